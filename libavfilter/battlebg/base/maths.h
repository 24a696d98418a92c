/*
 * Small pieces of arithmetic that the core shares
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_MATHS_H
#define AVFILTER_BATTLEBG_BASE_MATHS_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#define BB_TAU 6.28318530717958647692

#define BB_MIN(a, b)    ((a) < (b) ? (a) : (b))
#define BB_MAX(a, b)    ((a) > (b) ? (a) : (b))
#define BB_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define BB_ALWAYS_INLINE inline __attribute__((always_inline))
#define BB_NOINLINE      __attribute__((noinline))
#define BB_UNUSED        __attribute__((unused))

static inline int ff_bb_clip(int value, int low, int high)
{
    return BB_MIN(BB_MAX(value, low), high);
}

/* floor() and rint() without the call, which costs more than a row's plan. */
static inline double ff_bb_floor(double value)
{
    int64_t whole;

    if (!(fabs(value) < 0x1p52))
        return value;
    whole = (int64_t)value;
    return (double)(whole - ((double)whole > value));
}

static inline double ff_bb_round(double value)
{
    return fabs(value) < 0x1p52 ? (double)llrint(value) : value;
}

/** It absorbs timestamps that a container has rounded to milliseconds. */
#define BB_STEP_SLACK 0.125

/** The whole step at a position. */
static inline double ff_bb_step(double position)
{
    return ff_bb_floor(position + BB_STEP_SLACK);
}

/** value mod period, never negative. Within a period of 0 it is cheap. */
static inline int ff_bb_mod(int64_t value, int period)
{
    if (value < -(int64_t)period || value >= period)
        value %= period;
    return (int)(value + (value < 0 ? period : 0));
}

/** The same for a whole number of any size. */
static inline int ff_bb_mod_whole(double value, int period)
{
    return ff_bb_mod((int64_t)(fabs(value) < 0x1p62 ? value
                                                    : fmod(value, period)),
                     period);
}

static inline int64_t ff_bb_gcd(int64_t a, int64_t b)
{
    while (b) {
        const int64_t rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

/** Mix a word's bits, so that neighbouring words give unrelated ones. */
static inline uint32_t ff_bb_scramble(uint32_t word)
{
    word = (word ^ word >> 16) * 0x7FEB352D;
    word = (word ^ word >> 15) * 0x846CA68B;
    return word ^ word >> 16;
}

typedef struct BBSpot {
    int x, y;
} BBSpot;

/** Spot n of a sequence that covers an area evenly. Its steps are irrational parts of the sides. */
static inline BBSpot ff_bb_spread_spot(uint32_t n, int width, int height)
{
    return (BBSpot){ (int)((int64_t)(uint32_t)(n * 0xC13FA9A9) * width >> 32),
                     (int)((int64_t)(uint32_t)(n * 0x91E10DA5) * height >> 32) };
}

/** Add bytes to an FNV-1a hash, which may start as any number but 0. */
static inline uint64_t ff_bb_hash(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    return hash;
}

/**
 * The sine and cosine of an angle that advances in equal steps, at a tenth of
 * the cost of sin(). Each step adds an error of under 2^-51.
 */
typedef struct BBOscillator {
    double sin, cos;
    double step_sin, step_cos;
} BBOscillator;

static inline BBOscillator ff_bb_oscillator(double angle, double step)
{
    return (BBOscillator){ sin(angle), cos(angle), sin(step), cos(step) };
}

static inline void ff_bb_oscillator_advance(BBOscillator *o)
{
    const double next_sin = o->sin * o->step_cos + o->cos * o->step_sin;

    o->cos = o->cos * o->step_cos - o->sin * o->step_sin;
    o->sin = next_sin;
}

#endif /* AVFILTER_BATTLEBG_BASE_MATHS_H */

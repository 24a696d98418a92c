/*
 * The model's reading of an option string, at one moment.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_MODEL_LOOK_H
#define TESTS_MODEL_LOOK_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include <libavutil/dict.h>

enum { HORIZONTAL, INTERLACED, VERTICAL, ECCO };
enum { WRAP, SMEAR, MIRROR, BLANK };
enum { SINE, TRIANGLE, SQUARE, SAW };
enum { STILL, ROTATE, BOUNCE };

typedef struct Rate {
    double per_second;
    bool uses_time; /* it is an expression of t */
} Rate;

typedef struct Layer {
    int type, edge, shape, seed, tile;
    double amp, freq, compression, phase;
    double x, y, shear;
    bool is_centred;
    bool is_smooth; /* it is a tile, with interp=linear */
    int coarse_w;   /* the width of that tile in whole pixels */
    double ramp_start, ramp_end;
    double sin, cos; /* of the angle, to the precision that the manual gives */
    Rate speed, scroll_x, scroll_y;
    const char *expr; /* NULL for none */

    int colours;           /* 0 without a palette */
    uint32_t palette[256]; /* the top byte is 255 less the alpha */
    int cycle;
    Rate cycle_speed;
    int ranges; /* 0 for all */
    int first[16], last[16];
    double factor[16];
    bool fades;
    int swapped; /* the number of cycle_colors */
    uint32_t swaps[256];
} Layer;

typedef struct Look {
    AVDictionary *options; /* the caller frees it */
    int in_w, in_h, out_w, out_h;
    double t; /* after start and loop */
    double loop, tempo;
    int lines; /* the output's height if the option is 0 */
    int letterbox;
    bool linear, interleave, sum;
    double opacity, strength, horizon, reveal;
    int layers;
    Layer layer[2];
} Look;

void look_read(Look *look, const char *options, int in_w, int in_h,
               double seconds);

/* An expression's value; the last three are for `expr` alone. */
double look_evaluate(const Look *look, const char *expression, double line,
                     double angle, double amp);

/* How far a motion has come that repeats after `cycle` units, or never at 0. */
double look_travel(const Look *look, Rate rate, double cycle);

static inline double mod(double value, double period)
{
    const double rest = fmod(value, period);

    return rest < 0 ? rest + period : rest;
}

static inline double step(double value)
{
    return floor(value + 0.125);
}

#endif

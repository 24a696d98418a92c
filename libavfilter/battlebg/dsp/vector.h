/*
 * Vectors of VECTOR_BYTES bytes, and what C has no operator for
 *
 * A vector is made of lanes of 16 bytes. Whatever rearranges elements does so
 * within each lane, which is all that wide x86 vectors do quickly.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_VECTOR_H
#define AVFILTER_BATTLEBG_DSP_VECTOR_H

#include <stdlib.h>

#include "../base/maths.h"
#include "dsp.h"

#ifdef X86_FEATURES
#define TARGET __attribute__((target(X86_FEATURES)))
#else
#define TARGET
#endif
#define KERNEL         static TARGET
#define HELPER         static BB_ALWAYS_INLINE TARGET
#define UNROLL_BY_FOUR _Pragma("GCC unroll 4")

/* A loop of a few known rounds. Given a number, clang would unroll it too late to
 * keep its arrays in registers, and it would report each loop that it leaves. */
#ifdef __clang__
#define UNROLL _Pragma("clang loop unroll(full)")
#pragma clang diagnostic ignored "-Wpass-failed"
#else
#define UNROLL _Pragma("GCC unroll 8")
#endif

#define LANE_BYTES 16
#define CACHE_LINE 64
#define AHEAD      2048               ///< bytes of dst to prefetch: about a row
#define PIXELS     (VECTOR_BYTES / 4) ///< in a vector that has a word for each
#define VECTOR     __attribute__((vector_size(VECTOR_BYTES)))

typedef uint8_t Lane __attribute__((vector_size(LANE_BYTES)));
typedef uint8_t Bytes VECTOR;
typedef uint16_t Shorts VECTOR;
typedef uint32_t Words VECTOR;
typedef uint64_t Longs VECTOR;
typedef int32_t Ints VECTOR;
typedef float Floats VECTOR;
typedef double Doubles VECTOR;
/* These have as many elements as Doubles. */
typedef float FewFloats __attribute__((vector_size(VECTOR_BYTES / 2)));
typedef int32_t FewInts __attribute__((vector_size(VECTOR_BYTES / 2)));

HELPER Bytes load(const uint8_t *src)
{
    Bytes v;

    memcpy(&v, src, sizeof(v));
    return v;
}

/** For a vector that is used twice, which gcc would rather load twice. */
HELPER Bytes load_once(const uint8_t *src)
{
    Bytes v = load(src);

#ifdef X86_FEATURES
    __asm__("" : "+v"(v));
#endif
    return v;
}

HELPER void store(uint8_t *dst, Bytes v)
{
    memcpy(dst, &v, sizeof(v));
}

HELPER Lane load_lane(const uint8_t *src)
{
    Lane lane;

    memcpy(&lane, src, sizeof(lane));
    return lane;
}

/** Ask for the memory that lies distance bytes on, whether or not it is ours. */
HELPER void prefetch(const uint8_t *from, ptrdiff_t distance)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    __builtin_prefetch((const void *)((uintptr_t)from + (uintptr_t)distance));
}

/**
 * Where the block that is due at an offset starts, in a row of size bytes. The
 * last block overlaps the one before it, so no kernel needs a scalar tail.
 */
HELPER ptrdiff_t block_at(ptrdiff_t offset, ptrdiff_t size, ptrdiff_t block)
{
    return BB_MIN(offset, size - block);
}

/** A vector of the elements of a and then b that the indices name. */
#ifdef __clang__
#define PICK(Vector, a, b, ...) \
    __builtin_shufflevector((Vector)(a), (Vector)(b), __VA_ARGS__)
#else
#define PICK(Vector, a, b, ...) \
    __builtin_shuffle((Vector)(a), (Vector)(b), (Vector){ __VA_ARGS__ })
#endif

/* The indices f(0, n), f(1, n) and so on, of as many words as a vector holds. */
#define FOUR(f, i, n) f(i, n), f((i) + 1, n), f((i) + 2, n), f((i) + 3, n)
#if VECTOR_BYTES == 64
#define EACH_WORD(f, n) \
    FOUR(f, 0, n), FOUR(f, 4, n), FOUR(f, 8, n), FOUR(f, 12, n)
#elif VECTOR_BYTES == 32
#define EACH_WORD(f, n) FOUR(f, 0, n), FOUR(f, 4, n)
#else
#define EACH_WORD(f, n) FOUR(f, 0, n)
#endif

/*
 * Either of the next two headers defines these:
 *
 * load_lanes, store_lanes  lanes that lie a given number of bytes apart
 * load_widened             samples of 1 or 2 bytes, as many as Ints holds
 * store_narrowed           the reverse; they must fit
 * shuffle, shuffle_lane    table[index] for an index below 16; 0 from 128 on
 * shuffle_words            table[index] across the lanes, if there are several
 * zip                      the elements of a size in two lanes' low or high halves, interleaved
 * pack16, pack32           two lanes' elements at half the width; they must fit,
 *                          as unsigned bytes or as signed 16-bit numbers
 * average8, average16      (a + b + 1) / 2
 * min16, subtract16        the lesser; a - b, but not below 0
 * multiply_high16          a * b >> 16
 * dot8, dot16              the sums of neighbouring products; the first operand
 *                          of dot8 is unsigned, and all others are signed
 */
#ifdef X86_FEATURES
#include "vector_x86.h"
#else
#include "vector_portable.h"
#endif

#ifndef floats_in_doubles
#define floats_in_doubles(v) __builtin_convertvector(v, Doubles)
#endif

HELPER Doubles load_floats(const uint8_t *src)
{
    FewFloats v;

    memcpy(&v, src, sizeof(v));
    return floats_in_doubles(v);
}

#define zip8(a, b, high)  zip(a, b, 1, high)
#define zip16(a, b, high) (Shorts) zip((Bytes)(a), (Bytes)(b), 2, high)

HELPER Words load_words(const uint32_t *src)
{
    return (Words)load((const uint8_t *)src);
}

/** Words below 2^31. */
HELPER Floats as_floats(Words v)
{
    return __builtin_convertvector((Ints)v, Floats);
}

/** Samples of 1 or 2 bytes, or floats. */
HELPER Floats load_as_floats(const uint8_t *src, int size)
{
    return size == 4 ? (Floats)load(src)
                     : as_floats((Words)load_widened(src, size));
}

#define EVERY_OTHER(i, first) (2 * (i) + (first))
#define INTERLEAVED(i, half)  ((i) / 2 + (i) % 2 * PIXELS + (half)*PIXELS / 2)

/** Pixels of 1, 2, 4 or 8 bytes from x on: the first word of each, and any second. */
HELPER void load_pixels(Words word[2], const uint8_t *row, ptrdiff_t x, int step)
{
    const uint8_t *const src = row + x * step;

    word[0] = step < 4 ? (Words)load_widened(src, step) : (Words)load(src);
    if (step == 8) {
        const Words a = word[0], b = (Words)load(src + VECTOR_BYTES);

        word[0] = PICK(Words, a, b, EACH_WORD(EVERY_OTHER, 0));
        word[1] = PICK(Words, a, b, EACH_WORD(EVERY_OTHER, 1));
    }
}

HELPER void store_pixels(uint8_t *row, const Words *word, ptrdiff_t x, int step)
{
    uint8_t *const dst = row + x * step;

    if (step < 4) {
        store_narrowed(dst, (Ints)word[0], step);
    } else if (step == 4) {
        store(dst, (Bytes)word[0]);
    } else {
        store(dst,
              (Bytes)PICK(Words, word[0], word[1], EACH_WORD(INTERLEAVED, 0)));
        store(dst + VECTOR_BYTES,
              (Bytes)PICK(Words, word[0], word[1], EACH_WORD(INTERLEAVED, 1)));
    }
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_H */

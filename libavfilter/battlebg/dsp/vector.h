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

#include "../base/maths.h"
#include "dsp.h"

#ifdef X86_FEATURES
#define TARGET __attribute__((target(X86_FEATURES)))
#else
#define TARGET
#endif
#define KERNEL static TARGET
#define HELPER static BB_ALWAYS_INLINE TARGET
#define UNROLL _Pragma("GCC unroll 8")

/* Unrolling is a wish, and clang would report each loop that it leaves. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#endif

#define LANE_BYTES 16
#define CACHE_LINE 64
#define VECTOR     __attribute__((vector_size(VECTOR_BYTES)))

typedef uint8_t Lane __attribute__((vector_size(LANE_BYTES)));
typedef int32_t LaneInts __attribute__((vector_size(LANE_BYTES)));
typedef float LaneFloats __attribute__((vector_size(LANE_BYTES)));
typedef uint8_t Bytes VECTOR;
typedef uint16_t Shorts VECTOR;
typedef uint32_t Words VECTOR;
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

/*
 * Either of the next two headers defines these:
 *
 * load_lanes, store_lanes  lanes that lie a given number of bytes apart
 * load_widened             samples of 1 or 2 bytes, as many as Ints holds
 * load_four, store_four    four such samples, as a lane
 * shuffle, shuffle_lane    table[index] for an index below 16; 0 from 128 on
 * zip8, zip16, zip32            the elements of two lanes' low or high halves in turn
 * pack16, pack32           two lanes' elements at half the width; they must fit,
 *                          as unsigned bytes or as signed 16-bit numbers
 * average8, average16      (a + b + 1) / 2
 * min16, subtract16        the lesser; a - b, but not below 0
 * multiply_high16          a * b >> 16
 * dot16_lane               dot16 on one lane
 * dot8, dot16              the sums of neighbouring products; the first operand
 *                          of dot8 is unsigned, and all others are signed
 */
#ifdef X86_FEATURES
#include "vector_x86.h"
#else
#include "vector_portable.h"
#endif

#ifndef ints_in_doubles
#define ints_in_doubles(v)   __builtin_convertvector(v, Doubles)
#define floats_in_doubles(v) __builtin_convertvector(v, Doubles)
#endif

HELPER Doubles load_floats(const uint8_t *src)
{
    FewFloats v;

    memcpy(&v, src, sizeof(v));
    return floats_in_doubles(v);
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_H */

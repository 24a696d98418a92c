/*
 * Vectors of VECTOR_BYTES bytes, and what C has no operator for
 *
 * A vector is made of lanes of 16 bytes. On x86 it is fastest to rearrange elements
 * within each lane, so some operations come in that form too.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_VECTOR_H
#define AVFILTER_BATTLEBG_DSP_VECTOR_H

#include <stdlib.h>

#include "dsp.h"

#ifdef X86_FEATURES
#define TARGET __attribute__((target(X86_FEATURES)))
#else
#define TARGET
#endif
#define KERNEL static TARGET
#define HELPER static BB_ALWAYS_INLINE TARGET

/* A loop of a few known rounds. Given a number, clang would unroll it too late to
 * keep its arrays in registers, and it would report each loop that it leaves. */
#ifdef __clang__
#define UNROLL _Pragma("clang loop unroll(full)")
#pragma clang diagnostic ignored "-Wpass-failed"
#else
#define UNROLL BB_UNROLL(8)
#endif

#define LANE_BYTES 16
#define CACHE_LINE 64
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
HELPER void prefetch(uintptr_t from, ptrdiff_t distance)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    __builtin_prefetch((const void *)(from + (uintptr_t)distance));
}

/** Ask for a block of the rows ahead. */
HELPER void fetch_ahead(BBAhead ahead, ptrdiff_t x, int block)
{
    UNROLL
    for (int line = 0; line < block; line += CACHE_LINE) {
        prefetch(ahead.in, x + line);
        prefetch(ahead.out, x + line);
    }
}

/**
 * Let x be the start of each block in a row of size elements. The last block
 * overlaps the one before it, so no kernel needs a scalar tail.
 */
#define FOR_EACH_BLOCK(x, size, block)                                      \
    for (ptrdiff_t x = 0; (x) <= (size) - (block) ||                        \
                          ((x) < (size) && ((x) = (size) - (block), true)); \
         (x) += (block))

/** A vector of the elements of a and then b that the indices name. */
#ifdef __clang__
#define PICK(Vector, a, b, ...) \
    __builtin_shufflevector((Vector)(a), (Vector)(b), __VA_ARGS__)
#else
#define PICK(Vector, a, b, ...) \
    __builtin_shuffle((Vector)(a), (Vector)(b), (Vector){ __VA_ARGS__ })
#endif

/* The indices f(i, n), f(i + 1, n) and so on, for all the elements of a vector. */
#define FOUR(f, i, n)  f(i, n), f((i) + 1, n), f((i) + 2, n), f((i) + 3, n)
#define EIGHT(f, i, n) FOUR(f, i, n), FOUR(f, (i) + 4, n)
#if VECTOR_BYTES == 64
#define EACH_WORD(f, i, n) EIGHT(f, i, n), EIGHT(f, (i) + 8, n)
#elif VECTOR_BYTES == 32
#define EACH_WORD EIGHT
#else
#define EACH_WORD FOUR
#endif
#define EACH_SHORT(f, i, n) EACH_WORD(f, i, n), EACH_WORD(f, (i) + PIXELS, n)
#define EACH_BYTE(f, i, n) \
    EACH_SHORT(f, i, n), EACH_SHORT(f, (i) + 2 * PIXELS, n)
#define ITSELF(i, n) (i)
#define BYTE_PLACES  ((Bytes){ EACH_BYTE(ITSELF, 0, 0) })
#define WORD_PLACES  ((Words){ EACH_WORD(ITSELF, 0, 0) })

/**
 * One of up to three vectors that are made of a and b, whose elements have 1, 2 or
 * 4 bytes. With n in a vector, element i of them all is element f(i, n) of a and b.
 */
#define REARRANGE(a, b, size, part, f)                \
    ((part) == 0   ? REARRANGE_PART(a, b, size, 0, f) \
     : (part) == 1 ? REARRANGE_PART(a, b, size, 1, f) \
                   : REARRANGE_PART(a, b, size, 2, f))
#define REARRANGE_PART(a, b, size, part, f)                               \
    ((size) == 1                                                          \
         ? PICK(Bytes, a, b, EACH_BYTE(f, (part)*4 * PIXELS, 4 * PIXELS)) \
     : (size) == 2                                                        \
         ? (Bytes)PICK(Shorts, a, b,                                      \
                       EACH_SHORT(f, (part)*2 * PIXELS, 2 * PIXELS))      \
         : (Bytes)PICK(Words, a, b, EACH_WORD(f, (part)*PIXELS, PIXELS)))

/** Take elements from a and b in turn: from their low halves, or their high ones. */
HELPER Bytes interleave(Bytes a, Bytes b, int size, bool high)
{
#define INTERLEAVED(i, n) ((i) / 2 % (n) + (i) % 2 * (n))
    return REARRANGE(a, b, size, high, INTERLEAVED);
}

/** The even elements of a and then of b, or the odd ones. */
HELPER Bytes deinterleave(Bytes a, Bytes b, int size, bool odd)
{
#define EVERY_OTHER(i, n) ((i) % (n)*2 + (i) / (n) % 2)
    return REARRANGE(a, b, size, odd, EVERY_OTHER);
}

/** The elements of a and then of b, cut to half their width: to size bytes. */
HELPER Bytes narrow(Bytes a, Bytes b, int size)
{
    return deinterleave(a, b, size, __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
}

/*
 * Either of the next two headers defines these:
 *
 * load_to_lanes          16 bytes, in every lane
 * choose                 the bytes of a where the mask has all ones, and of b where it has none
 * load_widened           samples of 1 or 2 bytes, as many as Ints holds
 * store_narrowed         the reverse; they must fit
 * shuffle                in each lane, table[index] for an index below 16; 0 from 128 on
 * lane_index             an index for which shuffle gives 0 from 16 on
 * shuffle_lane           shuffle for one lane, from memory to memory
 * shuffle_words          table[index] across the lanes
 * zip                    interleave() in each lane, for elements of 1 or 2 bytes
 * pack16, pack32         two lanes' elements at half the width; they must fit,
 *                        as unsigned bytes or as signed 16-bit numbers
 * average8, average16    (a + b + 1) / 2
 * min16, max32           the lesser, and the greater
 * subtract16             a - b, but not below 0
 * multiply_high16        a * b >> 16
 * dot8, dot16            the sums of neighbouring products; the first operand
 *                        of dot8 is unsigned, and all others are signed
 */
#ifdef X86_FEATURES
#include "vector_x86.h"
#else
#include "vector_portable.h"
#endif

#if VECTOR_BYTES == LANE_BYTES
HELPER Words shuffle_words(Words table, Words index)
{
    return (Words)shuffle((Bytes)table,
                          (Bytes)(index * 0x04040404) + BYTE_PLACES % 4);
}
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

#define zip16(a, b, high) (Shorts) zip((Bytes)(a), (Bytes)(b), 2, high)

HELPER Words load_words(const uint32_t *src)
{
    return (Words)load((const uint8_t *)src);
}

HELPER Shorts all_shorts(int64_t value)
{
    return (Shorts){ 0 } + (uint16_t)value;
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

/** Pixels of 1, 2, 4 or 8 bytes from x on: the first word of each, and any second. */
HELPER void load_pixels(Words word[2], const uint8_t *row, ptrdiff_t x, int step)
{
    const uint8_t *const src = row + x * step;

    word[0] = step < 4 ? (Words)load_widened(src, step) : (Words)load(src);
    UNROLL
    for (int i = 0; step == 8 && i < 2; i++)
        word[i] = (Words)deinterleave(load(src), load(src + VECTOR_BYTES), 4, i);
}

HELPER void store_pixels(uint8_t *row, const Words *word, ptrdiff_t x, int step)
{
    uint8_t *const dst = row + x * step;

    if (step < 4)
        store_narrowed(dst, (Ints)word[0], step);
    else if (step == 4)
        store(dst, (Bytes)word[0]);
    UNROLL
    for (int i = 0; step == 8 && i < 2; i++)
        store(dst + i * VECTOR_BYTES,
              interleave((Bytes)word[0], (Bytes)word[1], 4, i));
}

#endif /* AVFILTER_BATTLEBG_DSP_VECTOR_H */

/*
 * Row kernels in C
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "dsp.h"
#include "../base/maths.h"

static void copy_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    memcpy(dst, src, (size_t)size);
}

static void rotate_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                     ptrdiff_t skip, BB_UNUSED const uint8_t *next)
{
    if (skip < 0)
        skip += size;
    /* The source is read from left to right, which prefetches best. */
    copy_c(dst + size - skip, src, skip);
    copy_c(dst, src + skip, size - skip);
}

static void unroll_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                     ptrdiff_t before, ptrdiff_t after)
{
    copy_c(dst, src, size);
    if (before > 0)
        copy_c(dst - before, src + size - before, before);
    if (after > 0)
        copy_c(dst + size, src, after);
}

static void move_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    memmove(dst, src, (size_t)size);
}

static inline void reverse(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                           ptrdiff_t step)
{
    for (ptrdiff_t i = 0; i < size; i += step)
        memcpy(dst + i, src + size - step - i, (size_t)step);
}

static void reverse1_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    reverse(dst, src, size, 1);
}

static void reverse2_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    reverse(dst, src, size, 2);
}

static void reverse4_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    reverse(dst, src, size, 4);
}

static void mean2_8_c(uint8_t *restrict dst, const uint8_t *const *src,
                      ptrdiff_t size, BB_UNUSED int low_mask,
                      BB_UNUSED const uint8_t *next)
{
    const uint8_t *const a = src[0], *const b = src[1];

    for (ptrdiff_t i = 0; i < size; i++)
        dst[i] = (uint8_t)((a[i] + b[i] + 1) >> 1);
}

static void mean4_8_c(uint8_t *restrict dst, const uint8_t *const *src,
                      ptrdiff_t size, BB_UNUSED int low_mask,
                      BB_UNUSED const uint8_t *next)
{
    const uint8_t *const a = src[0], *const b = src[1];
    const uint8_t *const c = src[2], *const d = src[3];

    for (ptrdiff_t i = 0; i < size; i++)
        dst[i] = (uint8_t)((a[i] + b[i] + c[i] + d[i] + 2) >> 2);
}

static inline void weigh_8(uint8_t *restrict dst, const uint8_t *const *src,
                           ptrdiff_t size, const uint16_t *weight, int count)
{
    for (ptrdiff_t i = 0; i < size; i++) {
        uint16_t sum = BB_WEIGHT_U8 / 2;

        for (int n = 0; n < count; n++)
            sum = (uint16_t)(sum + src[n][i] * weight[n]);
        dst[i] = (uint8_t)(sum / BB_WEIGHT_U8);
    }
}

static void weigh_8_c(uint8_t *restrict dst, const uint8_t *const *src,
                      ptrdiff_t size, BB_UNUSED int low_mask,
                      const uint16_t *weight, int count,
                      BB_UNUSED const uint8_t *next)
{
    /* A constant count lets the plugins' compiler vectorise the loop. */
    if (count == 2)
        weigh_8(dst, src, size, weight, 2);
    else if (count == 4)
        weigh_8(dst, src, size, weight, 4);
    else
        weigh_8(dst, src, size, weight, count);
}

static inline int load16(const uint8_t *src)
{
    uint16_t sample;

    memcpy(&sample, src, sizeof(sample));
    return sample;
}

/** Store a sample, rounded half up to the bits above low_mask. */
static inline void store16(uint8_t *dst, int value, int low_mask)
{
    const uint16_t sample = (uint16_t)((value + (low_mask + 1) / 2) & ~low_mask);

    memcpy(dst, &sample, sizeof(sample));
}

static void mean2_16_c(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                       int low_mask, BB_UNUSED const uint8_t *next)
{
    for (ptrdiff_t i = 0; i < size; i += 2)
        store16(dst + i, (load16(src[0] + i) + load16(src[1] + i) + 1) >> 1,
                low_mask);
}

static void mean4_16_c(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                       int low_mask, BB_UNUSED const uint8_t *next)
{
    for (ptrdiff_t i = 0; i < size; i += 2) {
        const int sum = load16(src[0] + i) + load16(src[1] + i) +
                        load16(src[2] + i) + load16(src[3] + i);

        store16(dst + i, (sum + 2) >> 2, low_mask);
    }
}

static void weigh_16_c(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                       int low_mask, const uint16_t *weight, int count,
                       BB_UNUSED const uint8_t *next)
{
    for (ptrdiff_t i = 0; i < size; i += 2) {
        int sum = low_mask ? 0 : BB_WEIGHT_U16 / 2; // store16() rounds too

        for (int n = 0; n < count; n++)
            sum += load16(src[n] + i) * weight[n];
        store16(dst + i, sum / BB_WEIGHT_U16, low_mask);
    }
}

static inline uint64_t load64(const uint8_t *src)
{
    uint64_t word;

    memcpy(&word, src, sizeof(word));
    return word;
}

static bool differ_c(const uint8_t *a, const uint8_t *b, ptrdiff_t size,
                     const uint8_t mask[8])
{
    uint64_t difference = 0;

    for (ptrdiff_t i = 0; i < size; i += 8)
        difference |= load64(a + i) ^ load64(b + i);
    return difference & load64(mask);
}

static void quantize_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                       int black, int scale, int top)
{
    for (ptrdiff_t i = 0; i < size; i++) {
        const int band = BB_MAX(src[i] - black, 0) * scale >> 16;

        dst[i] = (uint8_t)BB_MIN(band, top);
    }
}

static void lookup_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                     const uint8_t *table, BB_UNUSED int entries)
{
    for (ptrdiff_t i = 0; i < size; i++)
        dst[i] = table[src[i]];
}

static void even_bytes_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    for (ptrdiff_t i = 0; i < size; i++)
        dst[i] = src[2 * i];
}

static void recolor32_c(uint8_t *restrict dst, const uint8_t *src,
                        ptrdiff_t size, const BBRecolor32 *recolor)
{
    for (ptrdiff_t i = 0; i < size; i += 4) {
        int brightness = 128, band;

        for (int n = 0; n < 4; n++)
            brightness += src[i + n] * recolor->weight[n];
        band = (brightness >> 8) * recolor->bands >> 8;
        for (int n = 0; n < 4; n++)
            dst[i + n] = (uint8_t)(recolor->table[n][band] |
                                   (src[i + n] & recolor->keep[n]));
    }
}

const BBDSP ff_bb_dsp_c = {
    .copy       = copy_c,
    .move       = move_c,
    .rotate     = rotate_c,
    .unroll     = unroll_c,
    .reverse    = { reverse1_c, reverse2_c, reverse4_c },
    .mean2      = { mean2_8_c, mean2_16_c },
    .mean4      = { mean4_8_c, mean4_16_c },
    .weigh      = { weigh_8_c, weigh_16_c },
    .differ     = differ_c,
    .quantize   = quantize_c,
    .lookup     = lookup_c,
    .even_bytes = even_bytes_c,
    .recolor32  = recolor32_c,
};

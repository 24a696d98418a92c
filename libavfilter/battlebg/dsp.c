/*
 * Row kernels in C
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "dsp.h"
#include "maths.h"

static void copy_c(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    memcpy(dst, src, (size_t)size);
}

static void copy_near_c(uint8_t *dst, const uint8_t *row, ptrdiff_t size,
                        BB_UNUSED int low_mask, const BBNear *shifts)
{
    const ptrdiff_t shift = shifts->shift[0];

    if (shift >= 0) {
        copy_c(dst, row + shift, size - shift);
        copy_c(dst + size - shift, shifts->after, shift);
    } else {
        copy_c(dst - shift, row, size + shift);
        copy_c(dst, shifts->before + BB_NEAR + shift, -shift);
    }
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
                      ptrdiff_t size, BB_UNUSED int low_mask)
{
    const uint8_t *const a = src[0], *const b = src[1];

    for (ptrdiff_t i = 0; i < size; i++)
        dst[i] = (uint8_t)((a[i] + b[i] + 1) >> 1);
}

static void mean4_8_c(uint8_t *restrict dst, const uint8_t *const *src,
                      ptrdiff_t size, BB_UNUSED int low_mask)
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
                      const uint16_t *weight, int count)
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
                       int low_mask)
{
    for (ptrdiff_t i = 0; i < size; i += 2)
        store16(dst + i, (load16(src[0] + i) + load16(src[1] + i) + 1) >> 1,
                low_mask);
}

static void mean4_16_c(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                       int low_mask)
{
    for (ptrdiff_t i = 0; i < size; i += 2) {
        const int sum = load16(src[0] + i) + load16(src[1] + i) +
                        load16(src[2] + i) + load16(src[3] + i);

        store16(dst + i, (sum + 2) >> 2, low_mask);
    }
}

void ff_bb_mean4_near_with(BBMeanFunc *mean4, uint8_t *dst, const uint8_t *row,
                           ptrdiff_t size, int low_mask, const BBNear *shifts)
{
    uint8_t left[3 * BB_NEAR], right[3 * BB_NEAR];
    const uint8_t *const part[] = { left, row, right };
    const ptrdiff_t bound[]     = { 0, BB_NEAR, size - BB_NEAR, size };

    memcpy(left, shifts->before, BB_NEAR);
    memcpy(left + BB_NEAR, row, 2 * BB_NEAR);
    memcpy(right, row + size - 2 * BB_NEAR, 2 * BB_NEAR);
    memcpy(right + 2 * BB_NEAR, shifts->after, BB_NEAR);

    for (int n = 0; n < BB_COUNT(part); n++) {
        const uint8_t *src[4];

        for (int i = 0; i < 4; i++)
            src[i] = part[n] + BB_NEAR + shifts->shift[i];
        mean4(dst + bound[n], src, bound[n + 1] - bound[n], low_mask);
    }
}

static void mean4_near_8_c(uint8_t *dst, const uint8_t *row, ptrdiff_t size,
                           int low_mask, const BBNear *shifts)
{
    ff_bb_mean4_near_with(mean4_8_c, dst, row, size, low_mask, shifts);
}

static void mean4_near_16_c(uint8_t *dst, const uint8_t *row, ptrdiff_t size,
                            int low_mask, const BBNear *shifts)
{
    ff_bb_mean4_near_with(mean4_16_c, dst, row, size, low_mask, shifts);
}

static void weigh_16_c(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                       int low_mask, const uint16_t *weight, int count)
{
    for (ptrdiff_t i = 0; i < size; i += 2) {
        int sum = low_mask ? 0 : BB_WEIGHT_U16 / 2; // store16() rounds too

        for (int n = 0; n < count; n++)
            sum += load16(src[n] + i) * weight[n];
        store16(dst + i, sum / BB_WEIGHT_U16, low_mask);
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
    .reverse    = { reverse1_c, reverse2_c, reverse4_c },
    .mean2      = { mean2_8_c, mean2_16_c },
    .mean4      = { mean4_8_c, mean4_16_c },
    .mean4_near = { mean4_near_8_c, mean4_near_16_c },
    .copy_near  = copy_near_c,
    .weigh      = { weigh_8_c, weigh_16_c },
    .lookup     = lookup_c,
    .even_bytes = even_bytes_c,
    .recolor32  = recolor32_c,
};

/*
 * Reading a shifted row under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_WARP_H
#define AVFILTER_BATTLEBG_WARP_H

#include <string.h>

#include "dsp.h"
#include "edge.h"
#include "format.h"

/** The rows of one plane of a picture. */
typedef struct BBSource {
    const BBDSP *dsp;
    const BBPlane *plane;   ///< as written
    const uint32_t *colors; ///< if not NULL, the rows hold indices into it
    int width;              ///< in luma pixels
    enum BBEdge edge;
} BBSource;

/** Copy any size, sparing the few bytes at a row's seam a call. */
static inline void ff_bb_copy(const BBDSP *dsp, uint8_t *dst,
                              const uint8_t *src, ptrdiff_t size)
{
    if (size >= BB_DSP_MIN_SIZE) {
        dsp->copy(dst, src, size);
    } else if (size >= 16) {
        memcpy(dst, src, 16);
        memcpy(dst + size - 16, src + size - 16, 16);
    } else if (size >= 4) {
        const ptrdiff_t inner = (size & 8) >> 1;

        memcpy(dst, src, 4);
        memcpy(dst + inner, src + inner, 4);
        memcpy(dst + size - 4 - inner, src + size - 4 - inner, 4);
        memcpy(dst + size - 4, src + size - 4, 4);
    } else if (size) {
        dst[0]        = src[0];
        dst[size / 2] = src[size / 2];
        dst[size - 1] = src[size - 1];
    }
}

/** Write count copies of a pixel of step bytes. */
void ff_bb_fill(uint8_t *dst, const uint8_t *pixel, int step, int count);

/**
 * Write count pixels of step bytes, where pixel X is pixel X + shift of src, a
 * row of width pixels that repeats without end. 0 <= shift < width.
 */
void ff_bb_warp_wrap(const BBDSP *dsp, uint8_t *dst, int count,
                     const uint8_t *src, int width, int shift, int step);

/**
 * Write count samples, where sample i is the one under luma position
 * x + (i << log2_w) of row. A NULL row is blank.
 */
void ff_bb_warp_row(const BBSource *source, uint8_t *dst, int count,
                    const uint8_t *row, int x);

#endif /* AVFILTER_BATTLEBG_WARP_H */

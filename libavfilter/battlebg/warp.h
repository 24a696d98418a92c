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

/** One plane of a picture, and how to read it. */
typedef struct BBSource {
    const BBDSP *dsp;
    const uint8_t *data;
    ptrdiff_t stride;
    const uint32_t *colors; ///< if not NULL, the rows hold indices into it
    int width;              ///< in luma pixels
    enum BBEdge edge;
    bool overwritten; ///< the output is this plane itself
    BBPlane plane;    ///< as written
} BBSource;

/** Copy any size, sparing the few bytes at a row's seam a call. */
static inline void ff_bb_copy(const BBDSP *dsp, uint8_t *dst,
                              const uint8_t *src, ptrdiff_t size)
{
    if (size >= BB_DSP_MIN_SIZE) {
        dsp->copy(dst, src, size);
    } else if (size >= 16) {
        const ptrdiff_t inner = (size & 32) >> 1;

        memcpy(dst, src, 16);
        memcpy(dst + inner, src + inner, 16);
        memcpy(dst + size - 16 - inner, src + size - 16 - inner, 16);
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
 * x + (i << log2_w) of the plane's row y, which may be BB_OUTSIDE.
 */
void ff_bb_warp_runs(const BBSource *source, uint8_t *dst, int count, int y, int x);

/** The same for a row that is not subsampled, in the picture itself. */
void ff_bb_warp_in_place(const BBSource *source, uint8_t *row, int y, int x,
                         uint8_t *scratch);

/**
 * As ff_bb_warp_runs(), with the usual case inline: a row that wraps at most
 * once at each end. log2_w is the plane's, and best a constant.
 */
static BB_ALWAYS_INLINE void ff_bb_warp_row(const BBSource *source, uint8_t *dst,
                                            int count, int y, int x, int log2_w)
{
    const int width      = source->width;
    const ptrdiff_t step = source->plane.step;
    const int left       = BB_MAX(-(x >> log2_w), 0);
    const int inside     = BB_MIN(ff_bb_subsampled(width - x, log2_w), count);
    const int beyond     = x + count * (1 << log2_w) - width;
    const uint8_t *row;

    if (source->edge != BB_EDGE_WRAP || source->colors || y == BB_OUTSIDE ||
        left >= inside || x < -width || beyond > width) {
        ff_bb_warp_runs(source, dst, count, y, x);
        return;
    }

    row = source->data + y * source->stride;
    if (inside < count)
        ff_bb_copy(source->dsp, dst + inside * step,
                   row + ((x + (inside << log2_w) - width) >> log2_w) * step,
                   (count - inside) * step);
    ff_bb_copy(source->dsp, dst + left * step, row + ((x >> log2_w) + left) * step,
               (inside - left) * step);
    if (left)
        ff_bb_copy(source->dsp, dst, row + ((x + width) >> log2_w) * step, left * step);
}

/** Those samples where they lie, if in the picture; else written to copy. */
static BB_ALWAYS_INLINE const uint8_t *
ff_bb_warp_window(const BBSource *source, uint8_t *copy, int count, int y, int x,
                  int log2_w)
{
    if (x >= 0 && x + ((count - 1) << log2_w) < source->width &&
        y != BB_OUTSIDE && !source->colors && !source->overwritten)
        return source->data + y * source->stride + (ptrdiff_t)(x >> log2_w) * source->plane.step;
    ff_bb_warp_row(source, copy, count, y, x, log2_w);
    return copy;
}

#endif /* AVFILTER_BATTLEBG_WARP_H */

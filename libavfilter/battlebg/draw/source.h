/*
 * Reading a row of a picture from any position on, under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_SOURCE_H
#define AVFILTER_BATTLEBG_DRAW_SOURCE_H

#include "../base/scene.h"
#include "../dsp/dsp.h"

/** One plane of a layer's picture, and how to read it. */
typedef struct BBSource {
    const BBDSP *dsp;
    const uint8_t *data;
    ptrdiff_t stride;
    const uint8_t *pixels; ///< if not NULL, the rows hold indices into it
    int width;             ///< of the picture, in luma pixels
    /**
     * The samples in a row, if it can be copied as it is. It is 0 for indices,
     * and where the picture's edge cuts a chroma sample in two.
     */
    int length;
    enum BBEdge edge;
    BBPlane plane; ///< as it is written
} BBSource;

/** Whole chroma samples, and no fewer of them than the kernels take. */
static inline int ff_bb_drawn_width(const BBFormat *format, int width)
{
    const int log2 = format->log2_chroma_w;

    return BB_MAX(ff_bb_subsampled(width, log2), BB_DSP_MIN) << log2;
}

/** Rows in scratch memory start on cache lines. */
static inline size_t ff_bb_align(size_t size)
{
    return (size + 63) & ~(size_t)63;
}

BBSource ff_bb_source(const BBScene *scene, const BBDSP *dsp, int layer, int p);

static inline const uint8_t *ff_bb_source_row(const BBSource *source, int y)
{
    return source->data + y * source->stride;
}

/** Write size bytes with one pixel of step bytes. */
void ff_bb_fill(uint8_t *dst, const uint8_t *pixel, int step, ptrdiff_t size);

/** As ff_bb_source_read(), which calls it when a row must be pieced together. */
void ff_bb_source_read_runs(const BBSource *source, uint8_t *dst, int count,
                            int y, int x);

/** Write the size bytes that lie just after a row, or just before it. */
static BB_ALWAYS_INLINE void ff_bb_source_read_beyond(const BBSource *source,
                                                      uint8_t *dst,
                                                      const uint8_t *row,
                                                      ptrdiff_t size, bool after)
{
    const int step           = source->plane.step;
    const uint8_t *const end = row + (ptrdiff_t)source->length * step;

    if (source->edge == BB_EDGE_WRAP)
        source->dsp->copy(dst, after ? row : end - size, size);
    else if (source->edge == BB_EDGE_MIRROR)
        source->dsp->reverse(dst, after ? end - size : row, size, step);
    else if (source->edge == BB_EDGE_SMEAR)
        ff_bb_fill(dst, after ? end - step : row, step, size);
    else
        ff_bb_fill(dst, source->plane.blank, step, size);
}

/**
 * Write count samples of the plane's row y, which may be BB_OUTSIDE. Sample i
 * is the one under luma position x + (i << log2_w).
 */
static BB_ALWAYS_INLINE void ff_bb_source_read(const BBSource *source,
                                               uint8_t *dst, int count, int y,
                                               int x)
{
    const ptrdiff_t step = source->plane.step;
    const int first      = x >> source->plane.log2_w;
    const int before     = BB_MAX(-first, 0);
    const int after      = BB_MAX(first + count - source->length, 0);
    const int inside     = count - before - after;
    const uint8_t *row;

    if (y == BB_OUTSIDE || inside <= 0 ||
        BB_MAX(before, after) > source->length) {
        ff_bb_source_read_runs(source, dst, count, y, x);
        return;
    }

    row = ff_bb_source_row(source, y);
    source->dsp->copy(dst + before * step, row + (first + before) * step,
                      inside * step);
    if (before)
        ff_bb_source_read_beyond(source, dst, row, before * step, false);
    if (after)
        ff_bb_source_read_beyond(source, dst + (count - after) * step, row,
                                 after * step, true);
}

#endif /* AVFILTER_BATTLEBG_DRAW_SOURCE_H */

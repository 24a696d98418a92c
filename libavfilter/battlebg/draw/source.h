/*
 * Reading a row of a picture from any position on, under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_SOURCE_H
#define AVFILTER_BATTLEBG_DRAW_SOURCE_H

#include <stdlib.h>

#include "../base/scene.h"
#include "../dsp/dsp.h"

/** One plane of a layer's picture, and how to read it. */
typedef struct BBSource {
    const BBDSP *dsp;
    const uint8_t *data;
    ptrdiff_t stride;
    const uint8_t *pixels; ///< if not NULL, the rows hold indices into it
    const BBTable *table;  ///< if not NULL, the same for the kernel
    int width;             ///< of the picture, in luma pixels
    /**
     * The samples in a row, if it can be copied as it is. It is 0 for indices,
     * and where the picture's edge cuts a chroma sample in two.
     */
    int length;
    int period; ///< the same if the kernel can wrap the row, and else 0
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

/** As ff_bb_source_read(), for any count, piece by piece. */
void ff_bb_source_read_runs(const BBSource *source, uint8_t *dst, int count,
                            int y, int x);

/**
 * Write count samples of the plane's row y, which may be BB_OUTSIDE. Sample i
 * is the one under luma position x + (i << log2_w).
 */
static BB_ALWAYS_INLINE void ff_bb_source_read(const BBSource *source,
                                               uint8_t *dst, int count, int y,
                                               int x)
{
    const BBDSP *const dsp = source->dsp;
    const ptrdiff_t step   = source->plane.step;
    const int first = x >> source->plane.log2_w, length = source->length;
    const int before = BB_MAX(-first, 0),
              after  = BB_MAX(first + count - length, 0);

    if (abs(first) < source->period) {
        dsp->wrap(dst, count * step, ff_bb_source_row(source, y), length * step,
                  first * step, source->stride);
    } else if (source->edge == BB_EDGE_MIRROR &&
               before + after < BB_MIN(length, count)) {
        const uint8_t *const row = ff_bb_source_row(source, y);

        dsp->copy(dst + before * step, row + (first + before) * step,
                  (count - before - after) * step);
        if (before)
            dsp->reverse(dst, row, before * step, (int)step);
        if (after)
            dsp->reverse(dst + (count - after) * step,
                         row + (length - after) * step, after * step, (int)step);
    } else {
        ff_bb_source_read_runs(source, dst, count, y, x);
    }
}

#endif /* AVFILTER_BATTLEBG_DRAW_SOURCE_H */

/*
 * Reading a shifted row under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_WARP_H
#define AVFILTER_BATTLEBG_DRAW_WARP_H

#include <stdlib.h>
#include <string.h>

#include "../dsp/dsp.h"
#include "../base/edge.h"
#include "../base/format.h"

/** One plane of a picture, and how to read it. */
typedef struct BBSource {
    const BBDSP *dsp;
    const uint8_t *data;
    ptrdiff_t stride;
    const uint32_t *colors; ///< if not NULL, the rows hold indices into it
    int width;              ///< in luma pixels
    enum BBEdge edge;
    bool overwritten; ///< the output is this plane itself
    int count;        ///< samples in a row of the output
    ptrdiff_t size;   ///< the same in bytes
    /**
     * Shifts of fewer samples than this take the quick way. It is 0 unless the
     * rows are as long as the output's, in whole samples, and not indices.
     */
    int reach;
    int least_margin; ///< samples that a window adds at an edge, if any
    /** A ring: the rows wrap, are as long as the output's, and suit the kernels. */
    bool is_ring;
    BBPlane plane; ///< as written
} BBSource;

static inline const uint8_t *ff_bb_source_row(const BBSource *source, int y)
{
    return source->data + y * source->stride;
}

void ff_bb_warp_blank(const BBPlane *plane, uint8_t *dst, int count);

/**
 * Write count samples, where sample i is the one under luma position
 * x + (i << log2_w) of the plane's row y, which may be BB_OUTSIDE.
 */
void ff_bb_warp_runs(const BBSource *source, uint8_t *dst, int count, int y,
                     int x);

/** The same for a whole row that is not subsampled, in the picture itself. */
void ff_bb_warp_in_place(const BBSource *source, uint8_t *row, int y, int x,
                         uint8_t *scratch);

void ff_bb_warp_fill_wide(uint8_t *dst, const uint8_t *pixel, int step,
                          ptrdiff_t size);

/** Write size bytes with one pixel of step bytes. */
static inline void ff_bb_warp_fill(uint8_t *dst, const uint8_t *pixel, int step,
                                   ptrdiff_t size)
{
    if (step == 1)
        memset(dst, *pixel, (size_t)size);
    else
        ff_bb_warp_fill_wide(dst, pixel, step, size);
}

void ff_bb_warp_reverse_any(const BBSource *source, uint8_t *dst,
                            const uint8_t *src, ptrdiff_t size);

/** Copy size bytes of pixels, last one first. */
static inline void ff_bb_warp_reverse(const BBSource *source, uint8_t *dst,
                                      const uint8_t *src, ptrdiff_t size)
{
    const int step = source->plane.step;

    if (step > 4 || step == 3)
        ff_bb_warp_reverse_any(source, dst, src, size);
    else
        (size >= BB_DSP_MIN_REVERSE ? source->dsp : &ff_bb_dsp_c)
            ->reverse[step >> 1](dst, src, size);
}

/** The size bytes just after a row, or before it: no more than the row has. */
static BB_ALWAYS_INLINE void ff_bb_warp_beyond(const BBSource *source,
                                               uint8_t *dst, const uint8_t *row,
                                               ptrdiff_t size, bool after)
{
    const uint8_t *const end = row + source->size;
    const int step           = source->plane.step;

    if (source->edge == BB_EDGE_WRAP)
        ff_bb_copy(source->dsp, dst, after ? row : end - size, size);
    else if (source->edge == BB_EDGE_MIRROR)
        ff_bb_warp_reverse(source, dst, after ? end - size : row, size);
    else if (source->edge == BB_EDGE_SMEAR)
        ff_bb_warp_fill(dst, after ? end - step : row, step, size);
    else
        ff_bb_warp_fill(dst, source->plane.blank, step, size);
}

/** ff_bb_warp_runs() for a whole row that is not subsampled. */
static BB_ALWAYS_INLINE void ff_bb_warp_row(const BBSource *source,
                                            uint8_t *dst, int y, int x)
{
    const ptrdiff_t skip = (ptrdiff_t)x * source->plane.step;
    const uint8_t *row;

    if (abs(x) >= source->reach || y == BB_OUTSIDE) {
        ff_bb_warp_runs(source, dst, source->count, y, x);
        return;
    }

    row = ff_bb_source_row(source, y);
    if (!skip) {
        /* libc wins on rows that are aligned alike, and on those alone. */
        memcpy(dst, row, (size_t)source->size);
    } else if (skip > 0) {
        ff_bb_copy(source->dsp, dst, row + skip, source->size - skip);
        ff_bb_warp_beyond(source, dst + source->size - skip, row, skip, true);
    } else {
        ff_bb_copy(source->dsp, dst - skip, row, source->size + skip);
        ff_bb_warp_beyond(source, dst, row, -skip, false);
    }
}

#endif /* AVFILTER_BATTLEBG_DRAW_WARP_H */

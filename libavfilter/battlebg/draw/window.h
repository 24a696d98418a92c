/*
 * Windows: a source row with what lies beyond its edges, to read at any shift
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_WINDOW_H
#define AVFILTER_BATTLEBG_DRAW_WINDOW_H

#include "warp.h"

/** Shifts this close, in samples, read one copy of their source row. */
#define BB_WINDOW_SPREAD 256

/** Scratch rows start on cache lines. */
static inline size_t ff_bb_scratch_align(size_t size)
{
    return (size + 63) & ~(size_t)63;
}

/** Bytes of a window before its copy of a row of size bytes, and after it. */
static inline size_t ff_bb_window_margin(ptrdiff_t size)
{
    return ff_bb_scratch_align((size_t)size);
}

/** Bytes of scratch for a window on a plane with rows of count samples. */
static inline size_t ff_bb_window_size(const BBPlane *plane, int count)
{
    return 3 * ff_bb_window_margin((ptrdiff_t)count * plane->step) +
           BB_WINDOW_SPREAD * (size_t)plane->step;
}

/**
 * Open a window on row y, from which the whole output row can be read at any
 * shift from first to last samples, BB_WINDOW_SPREAD apart at most.
 *
 * @param phase luma position within a sample; it matters at odd widths
 * @return where shift first begins, in the picture or in scratch
 */
static BB_ALWAYS_INLINE const uint8_t *ff_bb_window_open(const BBSource *source,
                                                         uint8_t *scratch,
                                                         int y, int first,
                                                         int last, int phase)
{
    const ptrdiff_t step = source->plane.step;
    const uint8_t *row;

    if (BB_MAX(-first, last) >= source->reach || y == BB_OUTSIDE) {
        ff_bb_warp_runs(source, scratch, source->count + last - first, y,
                        first * (1 << source->plane.log2_w) + phase);
        return scratch;
    }

    row = ff_bb_source_row(source, y);
    if (!first && !last && !source->overwritten)
        return row;

    scratch += ff_bb_window_margin(source->size);
    if (source->is_ring) {
        source->dsp->unroll(scratch, row, source->size, -first * step,
                            last * step);
        return scratch + first * step;
    }
    ff_bb_copy(source->dsp, scratch, row, source->size);
    /* More than is needed, so that no branch on the size is mispredicted. */
    if (first < 0) {
        const ptrdiff_t size = BB_MAX(-first, source->least_margin) * step;

        ff_bb_warp_beyond(source, scratch - size, row, size, false);
    }
    if (last > 0)
        ff_bb_warp_beyond(source, scratch + source->size, row,
                          BB_MAX(last, source->least_margin) * step, true);
    return scratch + first * step;
}

#endif /* AVFILTER_BATTLEBG_DRAW_WINDOW_H */

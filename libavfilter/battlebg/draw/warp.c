/*
 * Reading a shifted row under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "warp.h"

/** Samples that follow one another in the source. */
typedef struct Run {
    int first;     ///< index in the source row, or BB_OUTSIDE
    int direction; ///< 1, -1, or 0 for the same sample over and over
    int count;
} Run;

/** Extend the first filled bytes of dst to size, by doubling. */
static void repeat(uint8_t *dst, ptrdiff_t filled, ptrdiff_t size)
{
    for (; filled < size; filled *= 2)
        memcpy(dst + filled, dst, (size_t)BB_MIN(filled, size - filled));
}

void ff_bb_warp_fill_wide(uint8_t *dst, const uint8_t *pixel, int step,
                          ptrdiff_t size)
{
    if (size) {
        memcpy(dst, pixel, (size_t)step);
        repeat(dst, step, size);
    }
}

void ff_bb_warp_blank(const BBPlane *plane, uint8_t *dst, int count)
{
    ff_bb_warp_fill(dst, plane->blank, plane->step,
                    (ptrdiff_t)count * plane->step);
}

/**
 * Write count pixels of step bytes, where pixel X is pixel X + shift of src, a
 * row of width pixels that repeats without end. 0 <= shift < width.
 */
static void wrap(const BBDSP *dsp, uint8_t *dst, int count, const uint8_t *src,
                 int width, int shift, int step)
{
    const ptrdiff_t size   = (ptrdiff_t)count * step;
    const ptrdiff_t period = (ptrdiff_t)width * step;
    const ptrdiff_t skip   = (ptrdiff_t)shift * step;
    const ptrdiff_t head   = BB_MIN(period - skip, size);

    /* The source is read from left to right, which prefetches best. */
    ff_bb_copy(dsp, dst + head, src, BB_MIN(skip, size - head));
    ff_bb_copy(dsp, dst, src + skip, head);
    repeat(dst, period, size);
}

/** The run that starts at luma position x, cut to at most limit samples. */
static inline Run run_at(const BBSource *source, int x, int limit)
{
    const int width  = source->width;
    const int log2   = source->plane.log2_w;
    const int period = ff_bb_edge_period(source->edge, width);
    int pixel, direction, length;

    if (period)
        x = ff_bb_mod(x, period);

    if (x >= 0 && x < width) {
        pixel     = x;
        direction = 1;
        length    = width - x;
    } else if (period) {
        pixel     = period - 1 - x;
        direction = -1;
        length    = period - x;
    } else {
        pixel     = source->edge == BB_EDGE_BLANK ? BB_OUTSIDE
                                                  : ff_bb_clip(x, 0, width - 1);
        direction = 0;
        length    = x < 0 ? -x : limit << log2;
    }
    return (Run){
        .first     = pixel == BB_OUTSIDE ? BB_OUTSIDE : pixel >> log2,
        .direction = direction,
        .count     = BB_MIN(ff_bb_subsampled(length, log2), limit),
    };
}

void ff_bb_warp_reverse_any(const BBSource *source, uint8_t *dst,
                            const uint8_t *src, ptrdiff_t size)
{
    const int step = source->plane.step;

    for (ptrdiff_t i = 0; i < size; i += step)
        ff_bb_copy(source->dsp, dst + i, src + size - step - i, step);
}

static inline void write_run(const BBSource *source, uint8_t *dst,
                             const uint8_t *row, Run run)
{
    const int step       = source->plane.step;
    const ptrdiff_t size = (ptrdiff_t)run.count * step;
    const ptrdiff_t skip = (ptrdiff_t)run.first * step;

    if (run.first == BB_OUTSIDE) {
        ff_bb_warp_blank(&source->plane, dst, run.count);
    } else if (source->colors) {
        for (ptrdiff_t i = 0; i < run.count; i++)
            memcpy(dst + 4 * i,
                   &source->colors[row[run.first + i * run.direction]], 4);
    } else if (run.direction > 0) {
        ff_bb_copy(source->dsp, dst, row + skip, size);
    } else if (run.direction == 0) {
        ff_bb_warp_fill(dst, row + skip, step, size);
    } else {
        ff_bb_warp_reverse(source, dst, row + skip + step - size, size);
    }
}

void ff_bb_warp_runs(const BBSource *source, uint8_t *dst, int count, int y,
                     int x)
{
    const int step = source->plane.step;
    const int log2 = source->plane.log2_w;
    const uint8_t *row;

    if (y == BB_OUTSIDE) {
        ff_bb_warp_blank(&source->plane, dst, count);
        return;
    }

    row = ff_bb_source_row(source, y);
    if (source->edge == BB_EDGE_WRAP && !source->colors &&
        !(source->width & ((1 << log2) - 1))) {
        wrap(source->dsp, dst, count, row, source->width >> log2,
             ff_bb_mod(x, source->width) >> log2, step);
        return;
    }

    while (count) {
        const Run run = run_at(source, x, count);

        write_run(source, dst, row, run);
        dst += (ptrdiff_t)run.count * step;
        x += run.count << log2;
        count -= run.count;
    }
}

void ff_bb_warp_in_place(const BBSource *source, uint8_t *row, int y, int x,
                         uint8_t *scratch)
{
    const ptrdiff_t step   = source->plane.step;
    const int kept         = BB_MAX(source->width - abs(x), 0);
    const int added        = source->width - kept;
    const BBDSP *const dsp = ff_bb_dsp_for(source->dsp, kept * step);

    if (!x)
        return;
    if (abs(x) < source->reach)
        ff_bb_warp_beyond(source, scratch, row, added * step, x > 0);
    else
        ff_bb_warp_runs(source, scratch, added, y, x);
    if (x > 0) {
        dsp->move(row, row + added * step, kept * step);
        ff_bb_copy(source->dsp, row + kept * step, scratch, added * step);
    } else {
        dsp->move(row + added * step, row, kept * step);
        ff_bb_copy(source->dsp, row, scratch, added * step);
    }
}

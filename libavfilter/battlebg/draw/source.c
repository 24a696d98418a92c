/*
 * Reading a row of a picture from any position on, under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "source.h"

/** Samples that follow one another in the picture. */
typedef struct Run {
    int first;     ///< the place in the row, or BB_OUTSIDE
    int direction; ///< 1, -1, or 0 for the same sample over and over
    int count;
} Run;

BBSource ff_bb_source(const BBScene *scene, const BBDSP *dsp, int layer, int p)
{
    const BBImage *const picture = &scene->layer[layer].picture;
    const BBPlane *const plane   = &scene->format.plane[p];
    const bool expands           = picture->palette &&
                         scene->format.model != BB_MODEL_INDEXED;
    const int length    = expands || picture->width % (1 << plane->log2_w)
                              ? 0
                              : picture->width >> plane->log2_w;
    const bool can_wrap = scene->layer[layer].edge == BB_EDGE_WRAP &&
                          BB_MIN(length, scene->width) >= BB_DSP_MIN;

    return (BBSource){
        .dsp    = dsp,
        .data   = picture->data[expands ? 0 : p],
        .stride = picture->stride[expands ? 0 : p],
        .pixels = expands ? scene->layer[layer].expanded[p] : NULL,
        .width  = picture->width,
        .length = length,
        .period = can_wrap ? length : 0,
        .edge   = scene->layer[layer].edge,
        .plane  = *plane,
    };
}

/** Extend the first filled bytes of dst to size, by doubling. */
static void repeat(uint8_t *dst, ptrdiff_t filled, ptrdiff_t size)
{
    for (; filled < size; filled *= 2)
        memcpy(dst + filled, dst, (size_t)BB_MIN(filled, size - filled));
}

void ff_bb_fill(uint8_t *dst, const uint8_t *pixel, int step, ptrdiff_t size)
{
    if (step == 1) {
        memset(dst, *pixel, (size_t)size);
    } else if (size) {
        memcpy(dst, pixel, (size_t)step);
        repeat(dst, step, size);
    }
}

/** The run that starts at luma position x, cut to at most limit samples. */
static inline Run run_at(const BBSource *source, int x, int limit)
{
    const int width  = source->width;
    const int log2   = source->plane.log2_w;
    const int period = ff_bb_edge_period(source->edge, width);
    const int place  = period ? ff_bb_mod(x, period) : x;
    Run run          = { BB_OUTSIDE, 0, place < 0 ? -place : limit << log2 };

    if (place >= 0 && place < width)
        run = (Run){ place >> log2, 1, width - place };
    else if (period)
        run = (Run){ (period - 1 - place) >> log2, -1, period - place };
    else if (source->edge == BB_EDGE_SMEAR)
        run.first = place < 0 ? 0 : (width - 1) >> log2;
    run.count = BB_MIN(ff_bb_subsampled(run.count, log2), limit);
    return run;
}

static BB_NOINLINE void expand(const BBSource *source, uint8_t *restrict dst,
                               const uint8_t *row, Run run)
{
    const uint8_t *const pixels = source->pixels;

    BB_FOR_STEP(STEP, source->plane.step,
                for (ptrdiff_t i = 0; i < run.count; i++)
                    memcpy(dst + i * STEP,
                           pixels + STEP * row[run.first + i * run.direction],
                           (size_t)STEP));
}

void ff_bb_source_read_runs(const BBSource *source, uint8_t *dst, int count,
                            int y, int x)
{
    const uint8_t *const row = ff_bb_source_row(source, BB_MAX(y, 0));
    const int step           = source->plane.step;
    const int period         = ff_bb_edge_period(source->edge, source->width);
    /* After this many samples the rest is a copy, which a small tile needs. */
    const int distinct = period && period < count ? period : count;

    for (int done = 0; done < distinct;) {
        const Run run = run_at(source, x + (done << source->plane.log2_w),
                               distinct - done);
        const ptrdiff_t size = run.count * step, skip = run.first * step;
        uint8_t *const to = dst + done * step;

        if (y == BB_OUTSIDE || run.first == BB_OUTSIDE)
            ff_bb_fill(to, source->plane.blank, step, size);
        else if (source->table && run.direction > 0 && run.count >= BB_DSP_MIN)
            source->dsp->look_up(to, row + run.first, run.count, source->table,
                                 1,
                                 (BBAhead){ (uintptr_t)(row + run.first +
                                                        2 * source->stride),
                                            (uintptr_t)to });
        else if (source->pixels)
            expand(source, to, row, run);
        else if (run.direction > 0)
            source->dsp->copy(to, row + skip, size);
        else if (run.direction < 0)
            source->dsp->reverse(to, row + skip + step - size, size, step);
        else
            ff_bb_fill(to, row + skip, step, size);
        done += run.count;
    }
    repeat(dst, distinct * step, count * step);
}

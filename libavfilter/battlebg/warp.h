/*
 * Reading a shifted row under an edge rule
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_WARP_H
#define AVFILTER_BATTLEBG_WARP_H

#include <stdlib.h>
#include <string.h>

#include "dsp.h"
#include "edge.h"
#include "format.h"

/** Shifts this close, in samples, read one copy of their source row. */
#define BB_WINDOW_SPREAD 256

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
    /** The rows wrap, are as long as the output's, and suit the kernels. */
    bool is_ring;
    BBPlane plane; ///< as written
} BBSource;

static inline const uint8_t *ff_bb_source_row(const BBSource *source, int y)
{
    return source->data + y * source->stride;
}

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

void ff_bb_warp_blank(const BBPlane *plane, uint8_t *dst, int count);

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
static BB_ALWAYS_INLINE const uint8_t *ff_bb_warp_window(const BBSource *source,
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

#endif /* AVFILTER_BATTLEBG_WARP_H */

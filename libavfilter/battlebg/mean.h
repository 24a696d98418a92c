/*
 * The weighted mean of rows, in any pixel format
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_MEAN_H
#define AVFILTER_BATTLEBG_MEAN_H

#include "dsp.h"
#include "format.h"

/** Bilinear sampling of every luma pixel under the coarsest chroma. */
#define BB_MAX_TAPS (4 * BB_MAX_SUBSAMPLING * BB_MAX_SUBSAMPLING)

/** How rows of one plane are to be averaged, worked out once. */
typedef struct BBMean {
    int count; ///< at least 1
    uint32_t weight[BB_MAX_TAPS]; ///< any scale; the sum is 1 to 2^30
} BBMean;

/**
 * Write count pixels of a plane, rounded once, half up. Weights whose sum is a
 * power of two are rounded to what the kernels take. dst overlaps no source.
 */
void ff_bb_mean(const BBDSP *dsp, const BBFormat *format, int plane,
                uint8_t *dst, int count, const uint8_t *const *src,
                const BBMean *mean);

#endif /* AVFILTER_BATTLEBG_MEAN_H */

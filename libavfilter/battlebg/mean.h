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

#define BB_MEAN_BITS 26
#define BB_MEAN_PART (1U << BB_MEAN_BITS)

typedef struct BBMean {
    int count; ///< at least 1
    uint32_t weight[BB_MAX_TAPS];

    /* Set by ff_bb_mean_prepare(). */
    uint32_t total;
    int only; ///< the row that has all the weight, or -1
    bool by_kernel;
    uint16_t share[BB_MAX_TAPS + 1]; ///< the weights, as the kernels take them
} BBMean;

/** @param parts the weights add up to this many BB_MEAN_PART, 1 to 16 */
void ff_bb_mean_prepare(BBMean *mean, const BBPlane *plane, int parts);

/**
 * Write count pixels of a plane, rounded once, half up. dst overlaps no source.
 *
 * @param src the rows, with room for one more
 */
void ff_bb_mean(const BBDSP *dsp, const BBFormat *format, int plane,
                uint8_t *dst, int count, const uint8_t **src,
                const BBMean *mean);

#endif /* AVFILTER_BATTLEBG_MEAN_H */

/*
 * The weighted mean of rows, in any pixel format
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_MEAN_H
#define AVFILTER_BATTLEBG_DRAW_MEAN_H

#include "../dsp/dsp.h"
#include "../base/format.h"
#include "../base/maths.h"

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
static BB_ALWAYS_INLINE void ff_bb_mean_prepare(BBMean *mean,
                                                const BBPlane *plane, int parts)
{
    const int log2_parts = (parts > 1) + (parts > 2) + (parts > 4) + (parts > 8);
    const int bits       = plane->sample == BB_SAMPLE_U8 ? BB_WEIGHT_BITS_U8
                                                         : BB_WEIGHT_BITS_U16;
    const int drop       = BB_MEAN_BITS + log2_parts - bits;
    const int count      = mean->count;
    uint32_t rest        = 1U << drop >> 1;

    mean->total     = (uint32_t)parts << BB_MEAN_BITS;
    mean->only      = count == 1 ? 0 : -1;
    mean->by_kernel = plane->sample <= BB_SAMPLE_U16 && parts == 1 << log2_parts;

    /* What one share's rounding leaves goes to the next, so they add up. */
    for (int n = 0; mean->by_kernel && n < count; n++) {
        const uint32_t share = (rest + mean->weight[n]) >> drop;

        rest += mean->weight[n] - (share << drop);
        mean->share[n] = (uint16_t)share;
        if (share >> bits)
            mean->only = n;
    }
    mean->share[count] = 0;
}

/** ff_bb_mean() for what no kernel can do. */
void ff_bb_mean_slowly(const BBFormat *format, int plane, uint8_t *dst,
                       ptrdiff_t size, const uint8_t *const *src,
                       const BBMean *mean);

/**
 * Write count pixels of a plane, rounded once, half up. dst overlaps no source.
 *
 * @param src the rows, with room for one more
 * @param next a row to prefetch
 */
static BB_ALWAYS_INLINE void ff_bb_mean(const BBDSP *dsp, const BBFormat *format,
                                        int plane, uint8_t *dst, int count,
                                        const uint8_t **src, const BBMean *mean,
                                        const uint8_t *next)
{
    const BBPlane *const p = &format->plane[plane];
    const ptrdiff_t size   = (ptrdiff_t)count * p->step;

    dsp = ff_bb_dsp_for(dsp, size);
    if (mean->only >= 0) {
        dsp->copy(dst, src[mean->only], size);
    } else if (!mean->by_kernel) {
        ff_bb_mean_slowly(format, plane, dst, size, src, mean);
    } else if (mean->count == 2 && mean->share[0] == mean->share[1]) {
        dsp->mean2[p->sample](dst, src, size, p->low_mask, next);
    } else {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): count > 0
        src[mean->count] = src[0];
        dsp->weigh[p->sample](dst, src, size, p->low_mask, mean->share,
                              (mean->count + 1) & ~1, next);
    }
}

#endif /* AVFILTER_BATTLEBG_DRAW_MEAN_H */

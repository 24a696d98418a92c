/*
 * The weighted mean of rows, in any pixel format
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "mean.h"

static void mean_of_components(const BBFormat *format, int plane, uint8_t *dst,
                               ptrdiff_t size, const uint8_t *const *src,
                               const BBMean *mean)
{
    /* Bits that belong to no component follow the first row. */
    memcpy(dst, src[0], (size_t)size);

    for (int c = 0; c < format->nb_components; c++) {
        if (format->comp[c].plane != plane)
            continue;
        for (ptrdiff_t i = 0; i < size; i += format->comp[c].step) {
            double sum = 0;

            for (int n = 0; n < mean->count; n++)
                if (mean->weight[n])
                    sum += mean->weight[n] *
                           ff_bb_component_get(format, c, src[n] + i);
            ff_bb_component_put(format, c, dst + i, sum / mean->total);
        }
    }
}

static void mean_of_floats(uint8_t *dst, ptrdiff_t size,
                           const uint8_t *const *src, const BBMean *mean)
{
    const double scale = 1.0 / mean->total;

    for (ptrdiff_t i = 0; i < size; i += (ptrdiff_t)sizeof(float)) {
        double sum = 0;
        float sample;

        for (int n = 0; n < mean->count; n++) {
            memcpy(&sample, src[n] + i, sizeof(sample));
            if (mean->weight[n])
                sum += (double)sample * mean->weight[n];
        }
        sample = (float)(sum * scale);
        memcpy(dst + i, &sample, sizeof(sample));
    }
}

/** Round the weights to shares of what the weigh kernels take. */
static void share_out(BBMean *mean, int log2_total, int log2_shares)
{
    const uint64_t half = (uint64_t)1 << log2_total >> 1;
    uint64_t sum        = 0;
    int given           = 0;

    /* Rounding the running sum keeps the total exact. */
    for (int n = 0; n < mean->count; n++) {
        int share;

        sum += mean->weight[n];
        share = (int)(((sum << log2_shares) + half) >> log2_total) - given;
        given += share;
        mean->share[n] = (uint16_t)share;
        if (share >> log2_shares)
            mean->only = n;
    }
    mean->share[mean->count] = 0;
}

void ff_bb_mean_prepare(BBMean *mean, const BBPlane *plane, int parts)
{
    const int log2_parts = (parts > 1) + (parts > 2) + (parts > 4) + (parts > 8);

    mean->total     = (uint32_t)parts << BB_MEAN_BITS;
    mean->only      = mean->count == 1 ? 0 : -1;
    mean->by_kernel = plane->sample <= BB_SAMPLE_U16 && parts == 1 << log2_parts;
    if (mean->by_kernel)
        share_out(mean, BB_MEAN_BITS + log2_parts,
                  plane->sample == BB_SAMPLE_U8 ? BB_WEIGHT_BITS_U8
                                                : BB_WEIGHT_BITS_U16);
}

void ff_bb_mean(const BBDSP *dsp, const BBFormat *format, int plane,
                uint8_t *dst, int count, const uint8_t **src, const BBMean *mean)
{
    const BBPlane *const p = &format->plane[plane];
    const ptrdiff_t size   = (ptrdiff_t)count * p->step;
    const int low_mask     = (1 << p->low_bits) - 1;

    dsp = ff_bb_dsp_for(dsp, size);
    if (mean->only >= 0) {
        dsp->copy(dst, src[mean->only], size);
    } else if (p->sample == BB_SAMPLE_FLOAT) {
        mean_of_floats(dst, size, src, mean);
    } else if (!mean->by_kernel) {
        mean_of_components(format, plane, dst, size, src, mean);
    } else if (mean->count == 2 && mean->share[0] == mean->share[1]) {
        dsp->mean2[p->sample](dst, src, size, low_mask);
    } else {
        src[mean->count] = src[0];
        dsp->weigh[p->sample](dst, src, size, low_mask, mean->share,
                              (mean->count + 1) & ~1);
    }
}

/*
 * The weighted mean of rows, in any pixel format
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "mean.h"
#include "warp.h"

static void mean_of_components(const BBFormat *format, int plane, uint8_t *dst,
                               ptrdiff_t size, const uint8_t *const *src,
                               const BBMean *mean, uint32_t total)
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
                    sum += mean->weight[n] * ff_bb_component_get(format, c, src[n] + i);
            ff_bb_component_put(format, c, dst + i, sum / total);
        }
    }
}

static void mean_of_floats(uint8_t *dst, ptrdiff_t size,
                           const uint8_t *const *src, const BBMean *mean,
                           uint32_t total)
{
    const double scale = 1.0 / total;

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

static void mean_of_integers(const BBDSP *dsp, const BBPlane *plane,
                             uint8_t *dst, ptrdiff_t size,
                             const uint8_t *const *src, const BBMean *mean,
                             uint32_t total)
{
    const int wide     = plane->sample == BB_SAMPLE_U16;
    const int low_mask = (1 << plane->low_bits) - 1;
    const double scale = (double)(wide ? BB_WEIGHT_U16 : BB_WEIGHT_U8) / total;
    const uint8_t *row[BB_MAX_TAPS];
    uint16_t weight[BB_MAX_TAPS];
    uint32_t sum = 0;
    int given = 0, count = 0;

    /* Rounding the running sum keeps the total exact. */
    for (int n = 0; n < mean->count; n++) {
        int share;

        sum += mean->weight[n];
        share = (int)(sum * scale + 0.5) - given;
        given += share;
        row[count]    = src[n];
        weight[count] = (uint16_t)share;
        count += share != 0;
    }

    if (count == 1) {
        dsp->copy(dst, row[0], size);
    } else if (count == 2 && weight[0] == weight[1]) {
        dsp->mean2[wide](dst, row, size, low_mask);
    } else {
        if (count & 1) {
            row[count]      = src[0];
            weight[count++] = 0;
        }
        dsp->weigh[wide](dst, row, size, low_mask, weight, count);
    }
}

void ff_bb_mean(const BBDSP *dsp, const BBFormat *format, int plane,
                uint8_t *dst, int count, const uint8_t *const *src,
                const BBMean *mean)
{
    const BBPlane *const p = &format->plane[plane];
    const ptrdiff_t size   = (ptrdiff_t)count * p->step;
    uint32_t total         = 0;
    bool equal             = true;

    if (mean->count == 1) {
        ff_bb_copy(dsp, dst, src[0], size);
        return;
    }
    for (int n = 0; n < mean->count; n++) {
        total += mean->weight[n];
        equal &= mean->weight[n] == mean->weight[0];
    }

    dsp = ff_bb_dsp_for(dsp, size);
    if (p->sample == BB_SAMPLE_FLOAT)
        mean_of_floats(dst, size, src, mean, total);
    else if (p->sample == BB_SAMPLE_OTHER || total & (total - 1))
        mean_of_components(format, plane, dst, size, src, mean, total);
    else if (equal && mean->count == 4)
        dsp->mean4[p->sample](dst, src, size, (1 << p->low_bits) - 1);
    else
        mean_of_integers(dsp, p, dst, size, src, mean, total);
}

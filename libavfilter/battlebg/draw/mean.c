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

void ff_bb_mean_slowly(const BBFormat *format, int plane, uint8_t *dst,
                       ptrdiff_t size, const uint8_t *const *src,
                       const BBMean *mean)
{
    if (format->plane[plane].sample == BB_SAMPLE_FLOAT)
        mean_of_floats(dst, size, src, mean);
    else
        mean_of_components(format, plane, dst, size, src, mean);
}

/*
 * Blending the strips of two layers
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "mix.h"

static double component_at(const BBFormat *format, const BBImage *image, int c,
                           int x, int y)
{
    const BBComponent *const comp = &format->comp[c];
    const uint8_t *const row      = ff_bb_image_row(image, comp->plane, y);

    return ff_bb_component_get(format, c, row + (ptrdiff_t)x * comp->step);
}

/** Rows of packed bytes: redo the pixels where the layers' alphas differ. */
static BB_NOINLINE void weigh_packed_by_alpha(const BBFormat *format,
                                              uint8_t *dst,
                                              const uint8_t *const *src,
                                              int width, const BBMean *mean)
{
    const int colors      = format->nb_components - 1;
    const BBComponent top = format->comp[colors];

    for (ptrdiff_t i = 0; i < (ptrdiff_t)width * top.step; i += top.step) {
        const uint32_t a = src[0][i + top.offset], b = src[1][i + top.offset];
        const uint32_t wa = a * mean->share[0], wb = b * mean->share[1];

        if (a == b || !(wa + wb))
            continue;
        for (int c = 0; c < colors; c++) {
            const ptrdiff_t at = i + format->comp[c].offset;

            dst[at] = (uint8_t)((src[0][at] * wa + src[1][at] * wb +
                                 (wa + wb) / 2) /
                                (wa + wb));
        }
    }
}

/** The alpha of the luma pixels under sample (x, y) of a plane, summed. */
static double alpha_under(const BBFormat *format, const BBImage *image,
                          const BBPlane *plane, int x, int y, int rows)
{
    const int alpha  = format->nb_components - 1;
    const int right  = BB_MIN((x + 1) << plane->log2_w, image->width);
    const int bottom = BB_MIN((y + 1) << plane->log2_h, rows);
    double sum       = 0;

    for (int v = y << plane->log2_h; v < bottom; v++)
        for (int u = x << plane->log2_w; u < right; u++)
            sum += component_at(format, image, alpha, u, v);
    return sum;
}

/** The same for row y of plane p, in any format. */
static BB_NOINLINE void weigh_by_alpha(const BBFormat *format,
                                       const BBImage *dst, const BBImage *layer,
                                       int p, int y, int rows,
                                       const BBMean *mean)
{
    const BBPlane *const plane = &format->plane[p];

    for (int x = 0; x < ff_bb_subsampled(layer->width, plane->log2_w); x++) {
        const double a  = alpha_under(format, &layer[0], plane, x, y, rows);
        const double b  = alpha_under(format, &layer[1], plane, x, y, rows);
        const double wa = a * mean->weight[0], wb = b * mean->weight[1];
        uint8_t *const pixel = ff_bb_image_row(dst, p, y) +
                               (ptrdiff_t)x * plane->step;

        if (a == b || !(wa >= 0 && wb >= 0 && wa + wb > 0))
            continue;
        for (int c = 0; c < format->nb_components - 1; c++) {
            if (format->comp[c].plane == p) {
                const double sum = wa * component_at(format, &layer[0], c, x, y) +
                                   wb * component_at(format, &layer[1], c, x, y);

                ff_bb_component_put(format, c, pixel, sum / (wa + wb));
            }
        }
    }
}

/** Whether the alphas may differ. Where they are equal the plain mean is right. */
static bool alphas_differ(const BBScene *scene, const BBImage *layer, int rows)
{
    const BBComponent alpha = scene->format.comp[scene->format.nb_components - 1];
    const ptrdiff_t size    = (ptrdiff_t)layer->width * alpha.step;
    const ptrdiff_t words   = size & ~7;
    uint8_t mask[8]         = { 0 };

    if (8 % alpha.step || alpha.depth % 8)
        memset(mask, 0xFF, sizeof(mask));
    else
        for (int i = alpha.offset; i < 8; i += alpha.step)
            memset(mask + i, 0xFF, (size_t)alpha.depth / 8);

    for (int y = 0; y < rows; y++) {
        const uint8_t *const a = ff_bb_image_row(&layer[0], alpha.plane, y);
        const uint8_t *const b = ff_bb_image_row(&layer[1], alpha.plane, y);

        if (ff_bb_dsp_for(scene->dsp, words)->differ(a, b, words, mask))
            return true;
        for (ptrdiff_t i = words; i < size; i++)
            if ((a[i] ^ b[i]) & mask[i % 8])
                return true;
    }
    return false;
}

void ff_bb_mix_weights(BBMean *mean, const BBScene *scene)
{
    const int bits = scene->format.comp[0].depth <= 8 ? BB_WEIGHT_BITS_U8
                                                      : BB_WEIGHT_BITS_U16;

    mean->count     = BB_MAX_LAYERS;
    mean->weight[1] = (uint32_t)lrint(ldexp(scene->params.opacity, bits))
                      << (BB_MEAN_BITS - bits);
    mean->weight[0] = BB_MEAN_PART - mean->weight[1];
    ff_bb_mean_prepare(mean, &scene->format.plane[0], 1);
}

void ff_bb_mix_blend(const BBScene *scene, const BBMean *mean,
                     const BBImage *dst, const BBImage layer[BB_MAX_LAYERS],
                     int rows)
{
    const BBFormat *const format = &scene->format;
    const bool by_alpha = format->has_alpha && !format->premultiplied &&
                          alphas_differ(scene, layer, rows);

    for (int p = 0; p < format->nb_planes; p++) {
        const BBPlane *const plane = &format->plane[p];
        const int count = ff_bb_subsampled(layer->width, plane->log2_w);

        for (int y = 0; y < ff_bb_subsampled(rows, plane->log2_h); y++) {
            const uint8_t *src[BB_MAX_LAYERS + 1] = {
                ff_bb_image_row(&layer[0], p, y), ff_bb_image_row(&layer[1], p, y)
            };
            uint8_t *const out = ff_bb_image_row(dst, p, y);

            ff_bb_mean(scene->dsp, format, p, out, count, src, mean, out);
            if (by_alpha && format->nb_planes == 1 &&
                plane->sample == BB_SAMPLE_U8)
                weigh_packed_by_alpha(format, out, src, count, mean);
            else if (by_alpha)
                weigh_by_alpha(format, dst, layer, p, y, rows, mean);
        }
    }
}

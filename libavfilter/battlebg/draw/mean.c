/*
 * Weighted means of rows: the stage that samples, subsamples and blends
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/** Whether the format's alpha is laid out as the kernels expect. */
static bool has_alpha_kernel(const BBFormat *format)
{
    return format->plane[0].sample != BB_SAMPLE_OTHER &&
           !format->plane[0].low_mask;
}

bool ff_bb_is_opaque(const BBFormat *format, const BBDSP *dsp,
                     const uint8_t *row, int count)
{
    const BBComponent *const alpha = ff_bb_alpha_of(format);
    uint32_t full                  = format->is_float ? 0x3F800000 : UINT32_MAX;

    if (!has_alpha_kernel(format) || count < BB_DSP_MIN)
        return false;
    if (ff_bb_is_packed32(format))
        full = 0xFFU << ff_bb_byte_shift(alpha->offset);
    else if (format->plane[0].sample == BB_SAMPLE_U16)
        full = 0x10001 * ((1U << alpha->depth) - 1);
    return dsp->all_equal(row, (ptrdiff_t)count * alpha->step, full,
                          format->is_float ? UINT32_MAX : full);
}

static double component_at(const BBFormat *format, const BBTerm *term, int c,
                           ptrdiff_t x)
{
    const BBComponent *const comp = &format->comp[c];

    return ff_bb_component_get(format, c,
                               term->row[comp->plane] + x * comp->step);
}

static double mean_of_component(const BBFormat *format, const BBTerms *terms,
                                int c, ptrdiff_t x)
{
    const int alpha = format->nb_components - 1;
    double plain = 0, total = 0, weighted = 0, weights = 0;
    bool alphas_differ = false;

    for (const BBTerm *t = terms->term; t < terms->term + terms->count; t++) {
        const double value = component_at(format, t, c, x);

        plain += t->weight * value;
        total += t->weight;
        if (!terms->opaque && c != alpha) {
            const double coverage = component_at(format, t, alpha, x);

            alphas_differ |= coverage !=
                             component_at(format, terms->term, alpha, x);
            weighted += t->weight * fmax(coverage, 0) * value;
            weights += t->weight * fmax(coverage, 0);
        }
    }
    return alphas_differ && weights > 0 ? weighted / weights : plain / total;
}

BB_NOINLINE void ff_bb_mean_slowly(const BBFormat *format, uint8_t *const *dst,
                                   const BBPlanes *planes, const BBTerms *terms)
{
    /* Bits that belong to no component follow the first term. */
    for (int i = 0; i < planes->nb_planes; i++) {
        const int p = planes->plane[i];

        memcpy(dst[p], terms->term->row[p],
               (size_t)planes->count * (size_t)format->plane[p].step);
    }

    for (int c = 0; c < format->nb_components; c++) {
        const BBComponent *const comp = &format->comp[c];

        if (ff_bb_plane_is_subsampled(&format->plane[comp->plane]) !=
            planes->subsampled)
            continue;
        for (ptrdiff_t x = 0; x < planes->count; x++)
            ff_bb_component_put(format, c, dst[comp->plane] + x * comp->step,
                                mean_of_component(format, terms, c, x));
    }
}

static BB_NOINLINE void mean_by_alpha(const BBStrip *strip, uint8_t *const *dst,
                                      const BBPlanes *planes,
                                      const BBTerms *terms, int second_layer)
{
    const BBFormat *const format   = &strip->format;
    const BBComponent *const alpha = ff_bb_alpha_of(format);
    const BBPlane *const plane     = &format->plane[planes->plane[0]];
    const ptrdiff_t size           = (ptrdiff_t)planes->count * plane->step;
    const bool packed              = ff_bb_is_packed32(format);

    const BBAlphaMean mean = {
        .term         = terms->term,
        .count        = terms->count,
        .second_layer = second_layer,
        .opacity      = ff_bb_scene_opacity(strip->scene),
        .first_color  = planes->plane[planes->plane[0] == alpha->plane],
        .nb_colors    = planes->nb_planes - !planes->subsampled,
        .alpha        = packed ? alpha->offset : alpha->plane,
        .exact        = strip->scene->params.interp == BB_INTERP_NEAREST,
    };

    if (!has_alpha_kernel(format))
        ff_bb_mean_slowly(format, dst, planes, terms);
    else if (packed)
        strip->dsp->alpha_mean32(dst, &mean, size);
    else
        strip->dsp->alpha_mean[plane->sample](dst, &mean, size);
}

void ff_bb_mean_rows(const BBDSP *dsp, const BBPlane *plane, uint8_t *dst,
                     const uint8_t **src, ptrdiff_t size,
                     const uint16_t *weight, int rows)
{
    /* If the last row lies in the picture, the next to be read may follow it. */
    const uint8_t *const next = src[rows - 1] + size;
    const bool averages       = plane->sample != BB_SAMPLE_FLOAT && rows > 1 &&
                          weight[0] == weight[1];

    src[rows] = src[0];
    if (rows == 1 && src[0] != dst)
        dsp->copy(dst, src[0], size);
    else if (rows == 2 && averages)
        dsp->mean2[plane->sample](dst, src, size, plane->low_mask, next);
    else if (rows == 4 && averages && weight[1] == weight[2] &&
             weight[2] == weight[3])
        dsp->mean4[plane->sample](dst, src, size, plane->low_mask, next);
    else if (rows > 1)
        dsp->weigh[plane->sample](dst, src, size, plane->low_mask, weight,
                                  (rows + 1) & ~1, next);
}

static void mean_plainly(const BBStrip *strip, uint8_t *const *dst,
                         const BBPlanes *planes, const BBTerms *terms)
{
    /* The errors of more than four coarse weights could add up. */
    const int bits    = terms->count > 4 ? BB_WEIGHT_BITS_DEEP
                                         : ff_bb_weight_bits(&strip->format);
    const float scale = (float)(1 << bits) / terms->total;
    const uint8_t *src[BB_MAX_PLANES][BB_MAX_TERMS + 1];
    uint16_t weight[BB_MAX_TERMS + 1];
    int rows = 0, given = 0;
    float sum = 0;

    /* What one weight's rounding leaves goes to the next, so they add up. */
    for (const BBTerm *t = terms->term; t < terms->term + terms->count; t++) {
        const int share = (int)((sum += t->weight) * scale + 0.5F) - given;

        for (int i = 0; i < planes->nb_planes; i++)
            src[i][rows] = t->row[planes->plane[i]];
        weight[rows] = (uint16_t)(share << (BB_WEIGHT_BITS_DEEP - bits));
        given += share;
        rows += share > 0;
    }
    weight[rows] = 0;
    for (int i = 0; rows && i < planes->nb_planes; i++) {
        const BBPlane *const plane = &strip->format.plane[planes->plane[i]];

        ff_bb_mean_rows(strip->dsp, plane, dst[planes->plane[i]], src[i],
                        (ptrdiff_t)planes->count * plane->step, weight, rows);
    }
}

void ff_bb_mean(const BBStrip *strip, uint8_t *const *dst,
                const BBPlanes *planes, const BBTerms *terms)
{
    const int total = (int)terms->total;
    /* The kernels cannot divide by 3, as the edge of 4:1:0 may need. */
    const bool has_kernel = strip->format.plane[0].sample != BB_SAMPLE_OTHER &&
                            !(total & (total - 1));

    if (terms->count == 1 || (terms->opaque && has_kernel))
        mean_plainly(strip, dst, planes, terms);
    else if (terms->opaque)
        ff_bb_mean_slowly(&strip->format, dst, planes, terms);
    else
        mean_by_alpha(strip, dst, planes, terms, 0);
}

void ff_bb_resolve(BBStrip *strip, const BBPlanes *planes, BBTerms *terms)
{
    uint8_t *dst[BB_MAX_PLANES] = { 0 };

    if (terms->count > 1) {
        ff_bb_strip_take_rows(strip, dst, planes);
        ff_bb_mean(strip, dst, planes, terms);
        memcpy(terms->term->row, dst, sizeof(dst));
    }
    terms->count = 1;
    terms->total = terms->term->weight = 1;
}

static void append_scaled(BBTerms *all, const BBTerms *layer, float factor)
{
    for (int n = 0; factor > 0 && n < layer->count; n++) {
        all->term[all->count] = layer->term[n];
        all->term[all->count++].weight *= factor;
    }
    all->total += layer->total * factor;
}

void ff_bb_blend(BBStrip *strip, uint8_t *const *dst, const BBPlanes *planes,
                 BBTerms *first, BBTerms *second)
{
    const float opacity = ff_bb_scene_opacity(strip->scene);
    BBTerm room[BB_MAX_TERMS];
    BBTerms all = { .opaque = first->opaque && second->opaque, .term = room };

    /* Each layer is rounded, then the blend. With alpha, one kernel does all
     * that; it spares the first rounding where interp=linear allows. */
    if (all.opaque) {
        ff_bb_resolve(strip, planes, first);
        ff_bb_resolve(strip, planes, second);
    }
    if (!all.opaque && planes->subsampled && opacity > 0 && opacity < 1) {
        append_scaled(&all, first, 1);
        append_scaled(&all, second, 1);
        mean_by_alpha(strip, dst, planes, &all, first->count);
    } else {
        append_scaled(&all, first, 1 - opacity);
        append_scaled(&all, second, opacity);
        ff_bb_mean(strip, dst, planes, &all);
    }
}

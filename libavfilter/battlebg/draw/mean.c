/*
 * Weighted means of rows: the stage that samples, subsamples and blends
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "mean.h"

/** Whether the format's alpha is laid out as the kernels expect. */
static bool has_alpha_kernel(const BBFormat *format)
{
    return format->plane[0].sample != BB_SAMPLE_OTHER &&
           !format->plane[0].low_mask;
}

bool ff_bb_is_opaque(const BBStrip *strip, const uint8_t *row, int count)
{
    const BBFormat *const format   = &strip->format;
    const BBComponent *const alpha = ff_bb_alpha_of(format);
    const BBPlane *const plane     = &format->plane[alpha->plane];
    const int depth                = alpha->depth;
    uint8_t byte[4]                = { 0 };
    uint32_t value;

    if (!has_alpha_kernel(format))
        return false;
    if (ff_bb_is_packed32(format))
        byte[alpha->offset] = 0xFF;
    else if (format->is_float)
        memcpy(byte, &(float){ 1 }, 4);
    else
        memcpy(byte,
               &(uint32_t){ depth == 8 ? UINT32_MAX
                                       : 0x10001 * ((1U << depth) - 1) },
               4);
    memcpy(&value, byte, 4);
    return strip->dsp->all_equal(row, (ptrdiff_t)count * plane->step, value,
                                 format->is_float ? UINT32_MAX : value);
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

/** The way for what no kernel takes: one component of one pixel at a time. */
static BB_NOINLINE void mean_slowly(const BBFormat *format, uint8_t *const *dst,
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
        mean_slowly(format, dst, planes, terms);
    else if (packed)
        strip->dsp->alpha_mean32(dst, &mean, size);
    else
        strip->dsp->alpha_mean[plane->sample](dst, &mean, size);
}

/** The terms that count, with their weights as the kernels take them. */
typedef struct Shares {
    int count;
    bool are_equal;
    const BBTerm *term[BB_MAX_TERMS];
    uint16_t weight[BB_MAX_TERMS + 1];
} Shares;

/* What one weight's rounding leaves goes to the next, so they add up. */
static inline void round_weights(Shares *shares, const BBTerms *terms, int bits)
{
    const float scale = (float)(1 << bits) / terms->total;
    float sum         = 0;
    int given         = 0;

    shares->count     = 0;
    shares->are_equal = true;
    for (int n = 0; n < terms->count; n++) {
        const int share = (int)((sum += terms->term[n].weight) * scale + 0.5F) -
                          given;

        if (!share)
            continue;
        given += share;
        shares->term[shares->count] = &terms->term[n];
        shares->weight[shares->count++] =
            (uint16_t)(share << (BB_WEIGHT_BITS_DEEP - bits));
        shares->are_equal &= shares->weight[shares->count - 1] ==
                             shares->weight[0];
    }
    shares->weight[shares->count] = 0;
}

static inline void mean_of_plane(const BBStrip *strip, uint8_t *dst, int p,
                                 int count, const Shares *shares)
{
    const BBDSP *const dsp     = strip->dsp;
    const BBPlane *const plane = &strip->format.plane[p];
    const ptrdiff_t size       = (ptrdiff_t)count * plane->step;
    const bool averages = shares->are_equal && plane->sample != BB_SAMPLE_FLOAT;
    const int rows      = shares->count;
    const uint8_t *src[BB_MAX_TERMS + 1], *next;

    for (int n = 0; n < rows; n++)
        src[n] = shares->term[n]->row[p];
    src[rows] = src[0];
    /* If this row lies in the picture, the next to be read may well follow. */
    next = src[rows - 1] + size;

    if (rows == 1 && src[0] != dst)
        dsp->copy(dst, src[0], size);
    else if (rows == 2 && averages)
        dsp->mean2[plane->sample](dst, src, size, plane->low_mask, next);
    else if (rows == 4 && averages)
        dsp->mean4[plane->sample](dst, src, size, plane->low_mask, next);
    else if (rows > 1)
        dsp->weigh[plane->sample](dst, src, size, plane->low_mask,
                                  shares->weight, (rows + 1) & ~1, next);
}

void ff_bb_mean(const BBStrip *strip, uint8_t *const *dst,
                const BBPlanes *planes, const BBTerms *terms)
{
    const BBFormat *const format = &strip->format;
    const int total              = (int)terms->total;
    Shares shares;

    if (terms->count > 1 && !terms->opaque) {
        mean_by_alpha(strip, dst, planes, terms, 0);
    } else if (terms->count > 1 && (format->plane[0].sample == BB_SAMPLE_OTHER ||
                                    total & (total - 1))) {
        /* The kernels cannot divide by 3, as the edge of 4:1:0 may need. */
        mean_slowly(format, dst, planes, terms);
    } else {
        /* The errors of more than four coarse weights could add up. */
        round_weights(&shares, terms,
                      terms->count > 4 ? BB_WEIGHT_BITS_DEEP
                                       : ff_bb_weight_bits(format));
        for (int i = 0; i < planes->nb_planes; i++)
            mean_of_plane(strip, dst[planes->plane[i]], planes->plane[i],
                          planes->count, &shares);
    }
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

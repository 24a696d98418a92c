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
                     const uint8_t *const *rows, int x, int count)
{
    const int p          = ff_bb_alpha_of(format)->plane;
    const ptrdiff_t step = format->plane[p].step;

    return has_alpha_kernel(format) && count >= BB_DSP_MIN &&
           dsp->is_opaque(rows[p] + x * step, count * step, &format->plane[p]);
}

static double mean_of_component(const BBFormat *format, const BBTerms *terms,
                                int c, ptrdiff_t x)
{
    const int alpha = format->nb_components - 1;
    double sum = 0, total = 0;

    for (int n = 0; n < terms->count; n++) {
        const BBTerm *const t = &terms->term[n];
        double weight         = t->weight;

        if (terms->weights)
            weight = terms->weights[n / 2][x] >> n % 2 * 16 & 0xFFFF;
        if (!terms->opaque && c != alpha)
            weight *= fmax(ff_bb_term_get(t, format, alpha, x), BB_LEAST_ALPHA);
        sum += weight * ff_bb_term_get(t, format, c, x);
        total += weight;
    }
    return sum / total;
}

/** The way for what no kernel takes: one component of one pixel at a time. */
static BB_NOINLINE void mean_slowly(const BBFormat *format, uint8_t *const *dst,
                                    const BBPlanes *planes, const BBTerms *terms)
{
    FOR_EACH_PLANE (p, planes) {
        const int step = format->plane[p].step;

        /* Bits that belong to no component follow the first term. */
        memcpy(dst[p], terms->term->row[p], (size_t)planes->count * (size_t)step);
        for (int c = 0; c < format->nb_components; c++)
            for (ptrdiff_t x = 0;
                 format->comp[c].plane == p && x < planes->count; x++)
                ff_bb_component_put(format, c, dst[p] + x * step,
                                    mean_of_component(format, terms, c, x));
    }
}

/** The mean of four taps by their alpha, for the pixels from x up to end. */
static void weigh_taps_by_alpha(const BBStrip *strip, uint8_t *const *rows,
                                BBPlanes planes, const BBTerms *all, int x,
                                int end)
{
    uint32_t *const weights[] = { all->weights[0] + x, all->weights[1] + x };
    uint8_t *dst[BB_MAX_PLANES];
    BBTerm term[4];

    planes.count = end - x;
    FOR_EACH_PLANE (p, &planes) {
        const ptrdiff_t skip = (ptrdiff_t)x * strip->format.plane[p].step;

        dst[p] = rows[p] + skip;
        for (int n = 0; n < 4; n++)
            term[n].row[p] = all->term[n].row[p] + skip;
    }
    if (end > x)
        strip->dsp->mean_by_alpha(&(BBAlphaMean){
            &strip->format, &planes, &(BBTerms){ 4, 1, false, term, weights },
            dst, strip->ahead, false });
}

/**
 * Where the plain mean of four taps is opaque it stands, since weighing would change it
 * by less than a level. A margin or a blank edge leaves only a row's ends to weigh.
 */
static void interpolate(const BBStrip *strip, uint8_t *const *dst,
                        const BBPlanes *planes, const BBTerms *terms)
{
    const BBFormat *const format     = &strip->format;
    const BBDSP *const dsp           = strip->dsp;
    const uint8_t *const *const mean = (const uint8_t *const *)dst;
    const int block = BB_DSP_MIN, count = planes->count;
    int first = 0, end = count;

    if (terms->opaque || ff_bb_is_opaque(format, dsp, terms->term->row,
                                         (count - block) / 2, block)) {
        FOR_EACH_PLANE (p, planes)
            dsp->interpolate(dst[p], terms, p, count, &format->plane[p],
                             strip->ahead[p]);
        if (terms->opaque)
            return;
        while (end - first > block &&
               !ff_bb_is_opaque(format, dsp, mean, first, block))
            first += block;
        while (end - first > block &&
               !ff_bb_is_opaque(format, dsp, mean, end - block, block))
            end -= block;
        if (ff_bb_is_opaque(format, dsp, mean, first, end - first)) {
            weigh_taps_by_alpha(strip, dst, *planes, terms, 0, first);
            weigh_taps_by_alpha(strip, dst, *planes, terms, end, count);
            return;
        }
    }
    weigh_taps_by_alpha(strip, dst, *planes, terms, 0, count);
}

static void mean_plainly(const BBStrip *strip, uint8_t *const *dst,
                         const BBPlanes *planes, const BBTerms *terms)
{
    /* The errors of more than four coarse weights could add up. */
    const int bits    = terms->count > 4 ? BB_WEIGHT_BITS_DEEP
                                         : ff_bb_weight_bits(&strip->format);
    const float scale = (float)(1 << bits) / terms->total;
    const uint8_t *src[BB_MAX_PLANES][BB_MAX_TERMS];
    uint16_t weight[BB_MAX_TERMS];
    int rows = 0, given = 0;
    float sum = 0;

    /* What one weight's rounding leaves goes to the next, so they add up. */
    for (const BBTerm *t = terms->term; t < terms->term + terms->count; t++) {
        const int share = (int)((sum += t->weight) * scale + 0.5F) - given;

        FOR_EACH_PLANE (p, planes)
            src[p][rows] = t->row[p];
        weight[rows] = (uint16_t)(share << (BB_WEIGHT_BITS_DEEP - bits));
        given += share;
        rows += share > 0;
    }
    FOR_EACH_PLANE (p, planes) {
        const BBPlane *const plane = &strip->format.plane[p];
        const ptrdiff_t size       = (ptrdiff_t)planes->count * plane->step;

        if (rows > 1)
            strip->dsp->weigh(dst[p], src[p], weight, rows, size, plane,
                              strip->ahead[p]);
        else if (rows && dst[p] != src[p][0])
            strip->dsp->copy(dst[p], src[p][0], size);
    }
}

void ff_bb_mean(const BBStrip *strip, uint8_t *const *dst,
                const BBPlanes *planes, const BBTerms *terms)
{
    const int total = (int)terms->total;
    /* The kernels cannot divide by 3, as the edge of 4:1:0 may need. */
    const bool divides = strip->format.plane->sample != BB_SAMPLE_OTHER &&
                         !(total & (total - 1));
    const bool has_kernel = terms->opaque ? divides
                                          : has_alpha_kernel(&strip->format);

    if (terms->count > 1 && !has_kernel)
        mean_slowly(&strip->format, dst, planes, terms);
    else if (terms->weights)
        interpolate(strip, dst, planes, terms);
    else if (terms->count > 1 && !terms->opaque)
        strip->dsp->mean_by_alpha(&(BBAlphaMean){ &strip->format, planes, terms,
                                                  dst, strip->ahead, false });
    else
        mean_plainly(strip, dst, planes, terms);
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
    BBTerm term[BB_MAX_TERMS];
    BBTerms all = { .opaque = first->opaque && second->opaque, .term = term };

    /* Each layer is rounded before they meet, unless alpha weighs them. */
    if (all.opaque) {
        ff_bb_resolve(strip, planes, first);
        ff_bb_resolve(strip, planes, second);
    }
    append_scaled(&all, first, 1 - opacity);
    append_scaled(&all, second, opacity);
    ff_bb_mean(strip, dst, planes, &all);
}

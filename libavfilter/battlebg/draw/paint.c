/*
 * Painting: each band of brightness gets a colour of the palette
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/light.h"
#include "stages.h"

#define WEIGHT(luma) ((luma) << (BB_WEIGHT_BITS_DEEP - 8))

/** Brightness is a mean like any other. */
static const uint16_t luma_weight[3] = { WEIGHT(BB_LUMA_R), WEIGHT(BB_LUMA_G),
                                         WEIGHT(BB_LUMA_B) };

/** Whether a band's colour is the same bytes in every pixel. */
static bool has_tables(const BBFormat *format)
{
    return !format->premultiplied && format->plane[0].sample != BB_SAMPLE_OTHER;
}

static bool is_hdr(const BBFormat *format)
{
    return format->transfer == BB_TRANSFER_PQ ||
           format->transfer == BB_TRANSFER_HLG;
}

static uint8_t sdr_band(const BBFormat *format, double brightness, int bands)
{
    const double band = ff_bb_sdr_brightness(format, brightness) * bands;

    return (uint8_t)fmin(fmax(band, 0), bands - 1);
}

void ff_bb_paint_init(BBStrip *strip, int layer)
{
    const BBFormat *const format = &strip->format;
    const BBLayer *const from    = &strip->scene->layer[layer];
    BBPaint *const paint         = &strip->paint[layer];
    const int depth = format->is_float ? 16 : BB_MAX(format->comp[0].depth, 8);

    paint->bands = (BBBands){
        .bands = from->bands,
        .shift = format->comp[0].shift,
        .black = (int)ff_bb_component_black(format, 0),
        .levels = format->limited_range ? (219 << (depth - 8)) + 1 : 1LL << depth,
    };
    /* The kernels cut evenly, so HDR is cut finely and then sorted into bands. */
    if (is_hdr(format)) {
        paint->bands.bands = paint->band_of_step.bands = 256;
        for (int step = 0; step < 256; step++)
            paint->band_of_step.byte[0][step] = sdr_band(format,
                                                         (step + 0.5) / 256,
                                                         from->bands);
    }
    paint->clears = false;
    for (int band = 0; band < from->bands; band++)
        paint->clears |= from->colors[band] < BB_ALPHA;
    for (int p = 0; p < format->nb_planes; p++)
        paint->table[p] = (BBTable){ .bands     = from->bands,
                                     .has_alpha = paint->clears };
    memset(paint->weight, 0, sizeof(paint->weight));
    for (int c = 0; c < 3; c++)
        paint->weight[format->comp[c].offset >> format->plane->sample] =
            luma_weight[c];

    for (int band = 0; band < from->bands; band++) {
        uint8_t pixel[BB_MAX_PLANES][BB_MAX_STEP] = { { 0 } };

        ff_bb_convert_color(format, from->colors[band], paint->value[band]);
        if (paint->clears)
            paint->value[band][3] = (from->colors[band] >> 24) / 255.0 *
                                    ff_bb_component_max(format, 3);
        for (int c = 0; c < 3 + paint->clears; c++)
            ff_bb_component_put(format, c, pixel[format->comp[c].plane],
                                paint->value[band][c]);
        for (int p = 0; p < format->nb_planes; p++)
            for (int i = 0; i < BB_COUNT(paint->table->byte); i++)
                paint->table[p].byte[i][band] = pixel[p][i];
    }
}

/** What the colour of pixel x has been multiplied by. */
static double coverage(const BBFormat *format, const BBTerm *term, ptrdiff_t x)
{
    return format->premultiplied ? 1 / ff_bb_component_max(format, 3) *
                                       ff_bb_term_get(term, format, 3, x)
                                 : 1;
}

static void find_bands_slowly(const BBFormat *format, const BBBands *bands,
                              uint8_t *dst, const BBTerm *term, int count)
{
    const bool is_rgb   = format->model == BB_MODEL_RGB;
    const double levels = (double)bands->levels;
    const double full   = is_rgb ? levels - 1 : ff_bb_component_max(format, 0);

    for (ptrdiff_t x = 0; x < count; x++) {
        const double alpha = coverage(format, term, x);
        double level       = -bands->black, band;

        for (int c = 0; c < (is_rgb ? 3 : 1); c++)
            level += (is_rgb ? luma_weight[c] / (double)WEIGHT(256) : 1) *
                     (full / ff_bb_component_max(format, c) *
                      ff_bb_term_get(term, format, c, x));
        level  = floor(level / alpha + 0.5);
        band   = format->transfer == BB_TRANSFER_LINEAR
                     ? sdr_band(format, level / levels, bands->bands)
                     : level * bands->bands / levels;
        dst[x] = (uint8_t)(alpha > 0 && band > 0 ? BB_MIN(band, bands->bands - 1)
                                                 : 0);
    }
}

const uint8_t *ff_bb_paint_find_bands(BBStrip *strip, int layer,
                                      const BBTerm *term)
{
    const BBPaint *const paint   = &strip->paint[layer];
    const BBFormat *const format = &strip->format;
    const BBDSP *const dsp       = strip->dsp;
    const int count = strip->width, step = format->plane->step;
    uint8_t *const dst = ff_bb_strip_take(strip, count, 1), *spare;
    const uint8_t *rows[3];

    if (has_tables(format) && format->nb_planes == 1)
        return NULL;
    for (int c = 0; c < 3; c++)
        rows[c] = term->row[format->comp[c].plane];
    if (!has_tables(format) || format->transfer == BB_TRANSFER_LINEAR) {
        find_bands_slowly(format, &paint->bands, dst, term, count);
    } else if (format->is_float) {
        dsp->find_float_bands(dst, rows, count, paint->bands.bands);
    } else if (format->model == BB_MODEL_RGB) {
        spare = ff_bb_strip_take(strip, count, step);
        dsp->weigh(spare, rows, luma_weight, 3, (ptrdiff_t)count * step,
                   format->plane, strip->ahead[0]);
        dsp->find_bands(dst, spare, count, &paint->bands, step);
    } else {
        dsp->find_bands(dst, rows[0], count, &paint->bands, step);
    }
    if (!is_hdr(format))
        return dst;
    spare = ff_bb_strip_take(strip, count, 1);
    dsp->look_up(spare, dst, count, &paint->band_of_step, 1, strip->ahead[0]);
    return spare;
}

/** Paint count samples of plane p. Whatever else the term has there is kept. */
static BB_NOINLINE void paint_slowly(const BBFormat *format,
                                     const BBPaint *paint, uint8_t *dst, int p,
                                     const BBTerm *term, const uint8_t *bands,
                                     int count)
{
    const int step = format->plane[p].step;

    if (term->row[p])
        memcpy(dst, term->row[p], (size_t)count * (size_t)step);
    else
        memset(dst, 0, (size_t)count * (size_t)step);
    for (int c = 0; c < 3; c++) {
        const double black = ff_bb_component_black(format, c);

        for (ptrdiff_t x = 0; format->comp[c].plane == p && x < count; x++)
            ff_bb_component_put(format, c, dst + x * step,
                                black + (paint->value[bands[x]][c] - black) *
                                            coverage(format, term, x));
    }
}

/** Undo the painting of the samples that lie beyond a blank edge. */
static BB_NOINLINE void restore_blank(const BBStrip *strip,
                                      const BBLayerRow *row, uint8_t *dst,
                                      int p, int count, int column)
{
    const BBLayer *const layer = &strip->scene->layer[row->layer];
    const BBPlane *const plane = &strip->format.plane[p];
    const BBRow *const plan    = row->plan;
    const ptrdiff_t step       = plane->step;
    const int x                = plan->x + column;
    int first, end;

    for (int i = 0; row->is_blank && i < count; i++)
        if (row->is_blank[column + (i << plane->log2_w)])
            memcpy(dst + i * step, plane->blank, (size_t)step);
    if (row->is_blank)
        return;
    first = ff_bb_clip(ff_bb_subsampled(-x - (plan->frac_x != 0), plane->log2_w),
                       0, count);
    end = ff_bb_clip(ff_bb_subsampled(layer->picture.width - x, plane->log2_w),
                     first, count);
    if (plan->y == BB_OUTSIDE && (!plan->frac_y || plan->y_next == BB_OUTSIDE))
        end = first;
    ff_bb_fill(dst, plane->blank, plane->step, first * step);
    ff_bb_fill(dst + end * step, plane->blank, plane->step, (count - end) * step);
}

/** A row of the plane that has alpha, with its bands' alphas multiplied by the term's. */
static const uint8_t *times_own_alpha(BBStrip *strip, const uint8_t *painted,
                                      const BBTerm *term)
{
    const BBFormat *const format = &strip->format;
    const int p                  = ff_bb_alpha_of(format)->plane;
    const BBPlane *const plane   = &format->plane[p];
    const ptrdiff_t size         = (ptrdiff_t)strip->width * plane->step;
    uint8_t *dst;

    if (ff_bb_is_opaque(format, strip->dsp, term->row, 0, strip->width))
        return painted;
    dst = ff_bb_strip_take(strip, strip->width, plane->step);
    if (plane->sample == BB_SAMPLE_U8) {
        strip->dsp->multiply_alpha(dst, painted, term->row[p], size, plane);
        return dst;
    }
    memcpy(dst, painted, (size_t)size);
    for (ptrdiff_t x = 0; x < size; x += plane->step)
        ff_bb_component_put(format, 3, dst + x,
                            ff_bb_component_get(format, 3, dst + x) *
                                ff_bb_component_get(format, 3, term->row[p] + x) /
                                ff_bb_component_max(format, 3));
    return dst;
}

/** Alpha is painted before the colours, which may have to be multiplied by it. */
static void paint_alpha(BBStrip *strip, const BBPaint *paint, BBTerm *term,
                        const uint8_t *bands)
{
    const BBFormat *const format = &strip->format;
    const int p                  = ff_bb_alpha_of(format)->plane;
    const int count = strip->width, step = format->plane[p].step;
    uint8_t *const painted = ff_bb_strip_take(strip, count, step);

    if (has_tables(format)) {
        strip->dsp->look_up(painted, bands, count, &paint->table[p], step,
                            strip->ahead[p]);
    } else {
        memcpy(painted, term->row[p], (size_t)count * (size_t)step);
        for (ptrdiff_t x = 0; x < count; x++)
            ff_bb_component_put(format, 3, painted + x * step,
                                paint->value[bands[x]][3]);
    }
    term->row[p] = times_own_alpha(strip, painted, term);
}

void ff_bb_paint(BBStrip *strip, const BBLayerRow *row, BBTerm *term,
                 uint8_t *const *dst, const BBPlanes *planes,
                 const uint8_t *bands, int column)
{
    const BBFormat *const format = &strip->format;
    const BBPaint *const paint   = &strip->paint[row->layer];
    const int count              = planes->count;
    const bool clears_packed     = paint->clears && !bands;

    if (paint->clears && bands && planes == &strip->full)
        paint_alpha(strip, paint, term, bands);
    FOR_EACH_PLANE (p, planes) {
        const BBPlane *const plane = &format->plane[p];
        uint8_t *painted;

        if (format->comp[0].plane != p && format->comp[1].plane != p &&
            format->comp[2].plane != p)
            continue;
        painted = dst && !clears_packed
                      ? dst[p]
                      : ff_bb_strip_take(strip, count, plane->step);
        if (!has_tables(format))
            paint_slowly(format, paint, painted, p, term, bands, count);
        else if (bands)
            strip->dsp->look_up(painted, bands, count, &paint->table[p],
                                plane->step, strip->ahead[p]);
        else
            strip->dsp->paint(painted, term->row[0], count, paint->table,
                              paint->weight, plane, strip->ahead[0]);
        if (strip->scene->layer[row->layer].edge == BB_EDGE_BLANK)
            restore_blank(strip, row, painted, p, count, column);
        term->row[p] = clears_packed ? times_own_alpha(strip, painted, term)
                                     : painted;
    }
}

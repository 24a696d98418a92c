/*
 * Painting: each band of brightness gets a colour of the palette
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/light.h"
#include "stages.h"

static const uint8_t luma_weight[3] = { BB_LUMA_R, BB_LUMA_G, BB_LUMA_B };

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
    return (
        uint8_t)fmin(fmax(ff_bb_sdr_brightness(format, brightness) * bands, 0),
                     bands - 1);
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
    for (int p = 0; p < format->nb_planes; p++)
        paint->table[p] = (BBTable){ .bands = from->bands };

    for (int band = 0; band < from->bands; band++) {
        uint8_t pixel[BB_MAX_PLANES][BB_MAX_STEP] = { { 0 } };

        ff_bb_convert_color(format, from->colors[band], paint->value[band]);
        for (int c = 0; c < 3; c++)
            ff_bb_component_put(format, c, pixel[format->comp[c].plane],
                                paint->value[band][c]);
        for (int p = 0; p < format->nb_planes; p++)
            for (int i = 0; i < BB_COUNT(paint->table->byte); i++)
                paint->table[p].byte[i][band] = pixel[p][i];
    }
}

/** A component of a term's pixel x, on a scale from 0 to full. */
static double scaled_component(const BBFormat *format, const BBTerm *term,
                               int c, ptrdiff_t x, double full)
{
    const BBComponent *const comp = &format->comp[c];

    return full / ff_bb_component_max(format, c) *
           ff_bb_component_get(format, c,
                               term->row[comp->plane] + x * comp->step);
}

/** What the colour of pixel x has been multiplied by. */
static double coverage(const BBFormat *format, const BBTerm *term, ptrdiff_t x)
{
    return format->premultiplied ? scaled_component(format, term, 3, x, 1) : 1;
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
            level += (is_rgb ? luma_weight[c] / 256.0 : 1) *
                     scaled_component(format, term, c, x, full);
        level  = floor(level / alpha + 0.5);
        band   = format->transfer == BB_TRANSFER_LINEAR
                     ? sdr_band(format, level / levels, bands->bands)
                     : level * bands->bands / levels;
        dst[x] = (uint8_t)(alpha > 0 && band > 0 ? BB_MIN(band, bands->bands - 1)
                                                 : 0);
    }
}

static const uint8_t *find_bands(BBStrip *strip, const BBPaint *paint,
                                 const BBTerm *term)
{
    const BBFormat *const format = &strip->format;
    const BBPlane *const plane   = &format->plane[0];
    const int count              = strip->width;
    uint8_t *const dst           = ff_bb_strip_take(strip, count, 1);
    uint8_t *const sorted = is_hdr(format) ? ff_bb_strip_take(strip, count, 1)
                                           : dst;
    const BBBands *const bands = &paint->bands;
    const uint8_t *rows[4];

    for (int c = 0; c < 4; c++)
        rows[c] = term->row[format->comp[c % 3].plane];

    if (!has_tables(format) || format->transfer == BB_TRANSFER_LINEAR) {
        find_bands_slowly(format, bands, dst, term, count);
    } else if (format->is_float) {
        strip->dsp->find_float_bands(dst, rows, count, bands->bands);
    } else if (format->model == BB_MODEL_RGB) {
        /* Brightness is a mean like any other. */
        const int scale         = BB_WEIGHT_BITS_DEEP - 8;
        const uint16_t weight[] = { BB_LUMA_R << scale, BB_LUMA_G << scale,
                                    BB_LUMA_B << scale };
        uint8_t *const luma     = ff_bb_strip_take(strip, count, plane->step);

        strip->dsp->weigh(luma, rows, weight, 3, (ptrdiff_t)count * plane->step,
                          plane, strip->ahead[0]);
        strip->dsp->find_bands(dst, luma, count, bands, plane->step);
    } else {
        strip->dsp->find_bands(dst, rows[0], count, bands, plane->step);
    }
    if (sorted != dst)
        strip->dsp->look_up(sorted, dst, count, &paint->band_of_step, 1,
                            strip->ahead[0]);
    return sorted;
}

/** Paint count samples of plane p. Whatever else the term has there is kept. */
static void paint_slowly(const BBFormat *format, const BBPaint *paint,
                         uint8_t *dst, int p, const BBTerm *term,
                         const uint8_t *bands, int count)
{
    const int step = format->plane[p].step;

    if (term->row[p])
        memcpy(dst, term->row[p], (size_t)count * (size_t)step);
    for (int c = 0; c < 3; c++) {
        const double black = ff_bb_component_black(format, c);

        for (ptrdiff_t x = 0; format->comp[c].plane == p && x < count; x++)
            ff_bb_component_put(format, c, dst + x * step,
                                black + (paint->value[bands[x]][c] - black) *
                                            coverage(format, term, x));
    }
}

/** Undo the painting of the samples that lie beyond a blank edge. */
static void restore_blank(const BBStrip *strip, const BBLayerRow *row,
                          uint8_t *dst, int p, int count, int column)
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
    if (layer->edge != BB_EDGE_BLANK || row->is_blank)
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

/** @param bands NULL for packed RGB, whose kernel finds them itself */
static void paint_plane(const BBStrip *strip, const BBLayerRow *row,
                        uint8_t *dst, int p, const BBTerm *term,
                        const uint8_t *bands, int count)
{
    const BBFormat *const format = &strip->format;
    const BBPaint *const paint   = &strip->paint[row->layer];
    uint16_t weight[4]           = { 0 };

    if (!has_tables(format)) {
        paint_slowly(format, paint, dst, p, term, bands, count);
    } else if (bands) {
        strip->dsp->look_up(dst, bands, count, &paint->table[p],
                            format->plane[p].step, strip->ahead[p]);
    } else {
        for (int c = 0; c < 3; c++)
            weight[format->comp[c].offset >> format->plane->sample] =
                (uint16_t)(luma_weight[c] << (BB_WEIGHT_BITS_DEEP - 8));
        strip->dsp->paint(dst, term->row[0], count, paint->table, weight,
                          format->plane, strip->ahead[0]);
    }
}

static bool holds_color(const BBFormat *format, int p)
{
    return format->comp[0].plane == p || format->comp[1].plane == p ||
           format->comp[2].plane == p;
}

void ff_bb_paint_row(BBStrip *strip, BBLayerRow *row, uint8_t *const *dst)
{
    const BBFormat *const format = &strip->format;
    const BBTerm unpainted       = *row->pixels.term;

    row->bands = has_tables(format) && format->nb_planes == 1
                     ? NULL
                     : find_bands(strip, &strip->paint[row->layer], &unpainted);
    for (int i = 0; i < strip->full.nb_planes; i++) {
        const int p = strip->full.plane[i];
        uint8_t *painted;

        if (!holds_color(format, p))
            continue;
        painted = dst ? dst[p]
                      : ff_bb_strip_take(strip, strip->width,
                                         format->plane[p].step);
        paint_plane(strip, row, painted, p, &unpainted, row->bands, strip->width);
        restore_blank(strip, row, painted, p, strip->width, 0);
        row->pixels.term->row[p] = painted;
    }
}

void ff_bb_paint_chroma(BBStrip *strip, const BBLayerRow *row, BBTerm *term,
                        const BBPlanes *planes, const uint8_t *bands, int column)
{
    const int count             = planes->count;
    uint8_t *dst[BB_MAX_PLANES] = { 0 };

    ff_bb_strip_take_rows(strip, dst, planes);
    for (int i = 0; i < planes->nb_planes; i++) {
        const int p = planes->plane[i];

        paint_plane(strip, row, dst[p], p, term, bands, count);
        restore_blank(strip, row, dst[p], p, count, column);
        term->row[p] = dst[p];
    }
}

/*
 * The pipeline that draws any scene in any format: read, sample, paint, mix, store
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/**
 * No row of one layer takes more scratch rows than this, of all planes at full
 * width. The most is for two source rows, each copied and split, and alpha split again
 * for chroma, and a mean, its brightness, bands and colours, their alphas twice, and
 * the output.
 */
#define SCRATCH_ROWS 14

static bool is_turned(const BBScene *scene, int layer)
{
    return layer < scene->params.layers && scene->layer[layer].nb_turns &&
           !scene->layer[layer].is_on_grid;
}

size_t ff_bb_strip_scratch_size(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;
    /* The pixels to spare cover one more sample, and each row's alignment. */
    const size_t pixels = (size_t)ff_bb_drawn_width(format, scene->width) +
                          2 * BB_DSP_MIN;
    size_t size = 0;

    for (int p = 0; p < format->nb_planes; p++)
        size += pixels * (size_t)format->plane[p].step;
    size = ff_bb_align(size * SCRATCH_ROWS * BB_MAX_LAYERS
                       << format->log2_chroma_h);
    for (int i = 0; i < scene->params.layers; i++)
        size += is_turned(scene, i) ? ff_bb_turn_scratch_size(scene, i) : 0;
    return size;
}

static bool weighs_alpha(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;

    return format->has_alpha && !format->premultiplied &&
           (ff_bb_scene_blends(scene) ||
            scene->params.interp == BB_INTERP_LINEAR ||
            ff_bb_plane_is_subsampled(&format->plane[1]));
}

static bool needs_planes(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;
    const bool paints            = scene->layer[0].bands ||
                        (scene->params.layers > 1 && scene->layer[1].bands);
    const bool interpolates = scene->params.interp == BB_INTERP_LINEAR &&
                              (is_turned(scene, 0) || is_turned(scene, 1));

    if (format->nb_planes > 1 || format->plane->sample == BB_SAMPLE_OTHER ||
        format->nb_components == 1)
        return false;
    if (paints && (format->model != BB_MODEL_RGB || format->is_float ||
                   format->transfer != BB_TRANSFER_SDR))
        return true;
    return !ff_bb_is_packed_four(format) &&
           (interpolates || weighs_alpha(scene));
}

/** The rows of a smooth pattern are long enough for the kernel to look their bytes up. */
static void open_source(BBStrip *strip, int layer, int p)
{
    BBSource *const source = &strip->source[layer][p];
    BBTable *const table   = &strip->paint[layer].table[p];

    *source = ff_bb_source(strip->scene, strip->dsp, layer, p);
    if (source->pixels && source->plane.step == 1 &&
        strip->scene->layer[layer].softness > 0) {
        table->bands = BB_MAX_COLORS;
        memcpy(table->byte[0], source->pixels, BB_MAX_COLORS);
        source->table = table;
    }
}

void ff_bb_strip_init(BBStrip *strip, const BBScene *scene, const BBDSP *dsp,
                      uint8_t *scratch)
{
    BBFormat *const format = &strip->format;

    strip->scene = scene;
    strip->dsp   = dsp;
    strip->free  = scratch;
    for (int p = 0; p < BB_MAX_PLANES; p++)
        strip->ahead[p] = (BBAhead){ (uintptr_t)scratch, (uintptr_t)scratch };
    strip->format       = scene->format;
    strip->is_split     = needs_planes(scene);
    strip->weighs_alpha = weighs_alpha(scene);
    strip->width        = ff_bb_drawn_width(format, scene->width);
    strip->full         = (BBPlanes){ .count = strip->width };
    strip->chroma = (BBPlanes){ .count = strip->width >> format->log2_chroma_w };
    strip->between_bars = ff_bb_scene_between_bars(scene);
    if (strip->is_split)
        ff_bb_format_split(format);

    for (int p = 0; p < format->nb_planes; p++) {
        BBPlanes *const set = ff_bb_plane_is_subsampled(&format->plane[p])
                                  ? &strip->chroma
                                  : &strip->full;

        set->plane[set->nb_planes++] = p;
    }
    for (int i = 0; i < scene->params.layers; i++) {
        for (int p = 0; p < scene->format.nb_planes; p++)
            open_source(strip, i, p);
        if (scene->layer[i].bands)
            ff_bb_paint_init(strip, i);
        if (is_turned(scene, i))
            strip->turner[i] = ff_bb_turn_init(strip, i);
    }
}

/** Add the terms that row y of the picture, or rows drawn already, bring to a row. */
static BB_ALWAYS_INLINE void read_row(BBStrip *strip, BBLayerRow *row, int y,
                                      float weight)
{
    const BBFormat *const format = &strip->format;
    const BBSource *const source = strip->source[row->layer];
    const float next = (float)row->plan->frac_x / (1 << BB_FRAC_BITS);
    /* Between pixels it takes the next one, and chroma the rest of its sample's alphas. */
    const int count    = strip->width + ((next > 0) << format->log2_chroma_w);
    const int x        = row->plan->x;
    BBTerm *const term = &row->term[row->pixels.count];
    const bool enters_mean = weight < 1 || next > 0 || strip->chroma.nb_planes ||
                             ff_bb_scene_blends(strip->scene);
    /* Turned rows are drawn in the working format. */
    const bool splits = strip->is_split && !row->drawn[1];

    term[0] = (BBTerm){ .weight = weight * (1 - next) };
    FOR_EACH_PLANE (p, &strip->full)
        if (!splits || !p)
            term->row[p] = row->drawn[0] ? row->drawn[p]
                                         : ff_bb_strip_read(strip, &source[p],
                                                            count, y, x);
    if (splits)
        ff_bb_strip_split(strip, term->row, format->nb_planes, term->row[0],
                          count, format->plane[0].step);
    row->alphas[row->pixels.count > 0] = term->row[ff_bb_alpha_of(format)->plane];
    if (strip->weighs_alpha && row->pixels.opaque && enters_mean)
        row->pixels.opaque = ff_bb_is_opaque(format, strip->dsp, term->row, 0,
                                             strip->width + (next > 0));

    row->pixels.count += 1 + (next > 0);
    if (next > 0) {
        term[1] = (BBTerm){ .weight = weight * next };
        FOR_EACH_PLANE (p, &strip->full)
            term[1].row[p] = term->row[p] + format->plane[p].step;
    }
}

static void draw_bar(BBStrip *strip, BBLayerRow *row)
{
    const BBFormat *const format = &strip->scene->format;
    const int alpha              = format->nb_components - 1;

    for (int p = 0; p < format->nb_planes; p++) {
        const int step = format->plane[p].step;
        uint8_t pixel[BB_MAX_STEP];

        memcpy(pixel, format->plane[p].black, sizeof(pixel));
        if (format->model == BB_MODEL_INDEXED)
            pixel[0] = strip->scene->black_index;
        else if (format->has_alpha && format->comp[alpha].plane == p)
            ff_bb_component_put(format, alpha, pixel,
                                strip->scene->bar_alpha / 255.0 *
                                    ff_bb_component_max(format, alpha));
        row->drawn[p] = ff_bb_strip_take(strip, strip->width, step);
        ff_bb_fill(row->drawn[p], pixel, step, (ptrdiff_t)strip->width * step);
    }
}

/** @param dst where a painted or a turned row may go straight away, or NULL */
static void sample_row(BBStrip *strip, BBLayerRow *row, int layer, int y,
                       uint8_t *const *dst)
{
    static const BBRow unmoved = { 0 };
    const BBLayer *const from  = &strip->scene->layer[layer];
    const bool is_bar          = y < strip->between_bars.top ||
                        y >= strip->between_bars.bottom;
    const BBRow *const plan = is_bar || from->is_on_grid || from->nb_turns
                                  ? &unmoved
                                  : &from->plan[y];
    const float below       = (float)plan->frac_y / (1 << BB_FRAC_BITS);

    row->layer            = layer;
    row->plan             = plan;
    row->has_small_chroma = false;
    row->is_blank = row->bands = NULL;
    row->pixels = (BBTerms){ .total = 1, .opaque = true, .term = row->term };
    memset(row->drawn, 0, sizeof(row->drawn));
    if (is_bar)
        draw_bar(strip, row);
    else if (from->is_on_grid)
        memcpy(row->drawn, strip->enlarged[y % BB_STRIP_SPAN],
               sizeof(row->drawn));
    else if (from->nb_turns)
        ff_bb_turn_row(strip, row, y, from->bands ? NULL : dst);
    else if (y + 2 < strip->scene->height)
        ff_bb_strip_expect(strip, layer, plan[2].y);
    read_row(strip, row, plan->y, 1 - below);
    if (below > 0)
        read_row(strip, row, plan->y_next, below);

    if (from->bands && !is_bar) {
        ff_bb_resolve(strip, &strip->full, &row->pixels);
        row->bands = ff_bb_paint_find_bands(strip, layer, row->term);
        ff_bb_paint(strip, row, row->term, dst, &strip->full, row->bands, 0);
        row->pixels.opaque &= !(strip->weighs_alpha &&
                                strip->paint[layer].clears);
    }
}

/** Point dst at the output's row y, or at scratch if that must be stored later. */
static void aim(BBStrip *strip, uint8_t **dst, const BBPlanes *planes,
                const BBImage *out, int y)
{
    const bool is_direct = !strip->is_split && strip->width == out->width;

    FOR_EACH_PLANE (p, planes) {
        dst[p] = is_direct ? ff_bb_image_row(out, p, y) : NULL;
        /* Split planes are joined last, so their own row is still ahead. */
        strip->ahead[p].out = ff_bb_strip_address(strip, out, p,
                                                  y + !strip->is_split);
    }
    ff_bb_strip_take_rows(strip, dst, planes);
}

static void store(BBStrip *strip, uint8_t **drawn, const BBPlanes *planes,
                  const BBImage *out, int y)
{
    const BBPlane *const plane = strip->scene->format.plane;
    const bool is_wider        = strip->width != out->width;

    if (strip->is_split) {
        uint8_t *const joined = is_wider ? ff_bb_strip_take(strip, strip->width,
                                                            plane->step)
                                         : ff_bb_image_row(out, 0, y);

        strip->dsp->join(joined, (const uint8_t *const *)drawn,
                         planes->nb_planes, strip->width,
                         strip->format.plane[0].step);
        drawn[0] = joined;
    }
    FOR_EACH_PLANE (p, planes) {
        const ptrdiff_t count = ff_bb_subsampled(out->width, plane[p].log2_w);

        if (is_wider && p < strip->scene->format.nb_planes)
            strip->dsp->copy(ff_bb_image_row(out, p, y), drawn[p],
                             count * plane[p].step);
    }
}

void ff_bb_strip_draw(BBStrip *strip, const BBImage *out, int index)
{
    const int log2_h = strip->format.log2_chroma_h;
    /* In an interlaced frame the strips alternate between the fields. */
    const int pitch   = 1 + strip->scene->is_interlaced;
    const int top     = ff_bb_first_luma_row(pitch > 1, index, log2_h);
    const bool blends = ff_bb_scene_blends(strip->scene);
    BBLayerRow rows[BB_MAX_LAYERS][BB_MAX_SUBSAMPLING];
    uint8_t *dst[BB_MAX_PLANES] = { 0 };
    uint8_t *const free         = strip->free;
    int r                       = 0;

    for (int y = top; r < 1 << log2_h && y < out->height; y += pitch, r++) {
        aim(strip, dst, &strip->full, out, y);
        if (blends) {
            for (int i = 0; i < BB_MAX_LAYERS; i++)
                sample_row(strip, &rows[i][r], i, y, NULL);
            ff_bb_blend(strip, dst, &strip->full, &rows[0][r].pixels,
                        &rows[1][r].pixels);
        } else {
            sample_row(strip, &rows[0][r],
                       ff_bb_scene_layer_of_row(strip->scene, y), y, dst);
            ff_bb_mean(strip, dst, &strip->full, &rows[0][r].pixels);
        }
        store(strip, dst, &strip->full, out, y);
    }

    if (strip->chroma.nb_planes && index < ff_bb_subsampled(out->height, log2_h)) {
        aim(strip, dst, &strip->chroma, out, index);
        ff_bb_chroma_draw(strip, dst, rows, r);
        store(strip, dst, &strip->chroma, out, index);
    }
    strip->free = free;
}

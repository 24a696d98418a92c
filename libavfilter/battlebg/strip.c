/*
 * Drawing a strip: the rows that share one row of chroma
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "strip.h"
#include "taps.h"
#include "warp.h"

/** A strip being drawn. */
typedef struct Strip {
    const BBScene *scene;
    const BBLayer *const *owner;
    int y, rows;
    BBInkRow ink[BB_MAX_SUBSAMPLING]; ///< of the rows whose layer has bands
    uint8_t *scratch;                 ///< what is left of it
} Strip;

static size_t band_size(int width)
{
    return ff_bb_scratch_align((size_t)width + 1);
}

static size_t window_size(const BBPlane *plane, int count)
{
    return ff_bb_scratch_align((size_t)(count + BB_WINDOW_SPREAD) * (size_t)plane->step);
}

size_t ff_bb_strip_scratch_size(const BBFormat *format, int width)
{
    size_t windows = 0;

    for (int p = 0; p < format->nb_planes; p++) {
        const BBPlane *const plane = &format->plane[p];
        /* Each luma row reads two rows, at each position within a sample and
         * one more; a row to be recoloured comes on top. */
        const size_t most = ((size_t)2 * ((1U << plane->log2_w) + 1) << plane->log2_h) + 1;

        windows = BB_MAX(windows, most * window_size(plane, ff_bb_subsampled(width, plane->log2_w)));
    }
    return windows + (BB_MAX_SUBSAMPLING + 1) * band_size(width);
}

static inline BBSource source_of(const BBScene *scene, const BBLayer *layer, int p)
{
    const bool expand = layer->picture.palette && scene->format.model != BB_MODEL_INDEXED;

    return (BBSource){
        .dsp    = scene->dsp,
        .plane  = &scene->format.plane[p],
        .colors = expand ? layer->colors : NULL,
        .width  = layer->picture.width,
        .edge   = layer->edge,
    };
}

static inline const uint8_t *source_row(const BBLayer *layer, int p, int y)
{
    return y == BB_OUTSIDE ? NULL : ff_bb_image_row(&layer->picture, p, y);
}

/** The window's samples: in the picture if they lie in it, else in copy. */
static inline const uint8_t *open_window(const BBScene *scene, const BBWindow *w,
                                         int p, int count, uint8_t *copy)
{
    const BBSource source    = source_of(scene, w->layer, p);
    const uint8_t *const row = source_row(w->layer, p, w->y);
    const int log2           = source.plane->log2_w;
    const int x              = w->first * (1 << log2) + w->phase;

    count += w->last - w->first;
    if (row && !source.colors && x >= 0 && x + ((count - 1) << log2) < source.width)
        return row + (ptrdiff_t)w->first * source.plane->step;
    ff_bb_warp_row(&source, copy, count, row, x);
    return copy;
}

/** Point src at each tap's first sample. */
static inline void open_taps(const BBScene *scene, const BBTaps *taps, int p,
                             int count, uint8_t *scratch, const uint8_t **src)
{
    const BBPlane *const plane = &scene->format.plane[p];
    const uint8_t *start[BB_MAX_TAPS];

    for (int n = 0; n < taps->nb_windows; n++, scratch += window_size(plane, count))
        start[n] = open_window(scene, &taps->window[n], p, count, scratch);

    for (int n = 0; n < taps->mean.count; n++) {
        const BBTap tap = taps->tap[n];

        src[n] = start[tap.window] +
                 (ptrdiff_t)(tap.shift - taps->window[tap.window].first) * plane->step;
    }
}

/** Warp one row of a plane that is not subsampled. */
static inline void warp_full_row(const BBScene *scene, const BBLayer *layer,
                                 int y, int p, uint8_t *dst, uint8_t *scratch)
{
    const BBRow *const row = &layer->plan[y];
    const int width        = scene->out.width;

    if (row->frac_x | row->frac_y) {
        const uint8_t *src[BB_MAX_TAPS];
        BBTaps taps;

        ff_bb_taps_start(&taps, &scene->format.plane[p]);
        ff_bb_taps_add_row(&taps, layer, row, 0, 1);
        open_taps(scene, &taps, p, width, scratch, src);
        ff_bb_mean(scene->dsp, &scene->format, p, dst, width, src, &taps.mean);
    } else {
        const BBSource source = source_of(scene, layer, p);

        ff_bb_warp_row(&source, dst, width, source_row(layer, p, row->y), row->x);
    }
}

/** Undo the painting of samples from luma position x on that lie outside. */
static void restore_blank(const BBLayer *layer, const BBRow *row,
                          const BBPlane *plane, uint8_t *dst, int count, int x)
{
    const bool no_row = row->y == BB_OUTSIDE && (!row->frac_y || row->y_next == BB_OUTSIDE);
    const int left    = -row->x - (row->frac_x != 0) - x;
    const int right   = layer->picture.width - row->x - x;
    const int first   = ff_bb_clip(ff_bb_subsampled(left, plane->log2_w), 0, count);
    const int end     = no_row ? first : ff_bb_clip(ff_bb_subsampled(right, plane->log2_w), first, count);

    if (layer->edge != BB_EDGE_BLANK)
        return;
    ff_bb_fill(dst, plane->blank, plane->step, first);
    ff_bb_fill(dst + (ptrdiff_t)end * plane->step, plane->blank, plane->step, count - end);
}

/** Draw row r of the planes that are not subsampled, for a layer with bands. */
static void paint_full_row(Strip *s, int r, const BBImage *dst)
{
    const BBScene *const scene   = s->scene;
    const BBFormat *const format = &scene->format;
    const BBLayer *const layer   = s->owner[r];
    const int width = scene->out.width, y = s->y + r;
    BBInkRow *const ink = &s->ink[r];

    if (layer->ink.is_packed) {
        uint8_t *const warped = s->scratch;
        uint8_t *const out    = ff_bb_image_row(dst, 0, r);
        const ptrdiff_t size  = (ptrdiff_t)width * 4;

        warp_full_row(scene, layer, y, 0, warped, warped + window_size(format->plane, width));
        ff_bb_dsp_for(scene->dsp, width)->recolor32(out, warped, size, &layer->ink.packed);
        restore_blank(layer, &layer->plan[y], format->plane, out, width, 0);
        return;
    }

    *ink = (BBInkRow){ .dsp = scene->dsp, .format = format, .ink = &layer->ink, .band = s->scratch };
    s->scratch += band_size(width);
    ink->spare = s->scratch;

    for (int p = 0; p < format->nb_planes; p++) {
        if (!ff_bb_plane_is_subsampled(&format->plane[p])) {
            ink->plane[p] = ff_bb_image_row(dst, p, r);
            warp_full_row(scene, layer, y, p, ff_bb_image_row(dst, p, r), s->scratch);
        }
    }
    ff_bb_ink_measure(ink, width);
    for (int p = 0; p < format->nb_planes; p++) {
        if (!ff_bb_plane_is_subsampled(&format->plane[p])) {
            ff_bb_ink_paint(ink, p, ff_bb_image_row(dst, p, r), width, 0);
            restore_blank(layer, &layer->plan[y], &format->plane[p], ff_bb_image_row(dst, p, r), width, 0);
        }
    }
}

/** Draw count samples of each subsampled plane, each over cover luma columns. */
static void draw_chroma(Strip *s, const BBImage *dst, int first, int count, int cover)
{
    const BBScene *const scene   = s->scene;
    const BBFormat *const format = &scene->format;
    const BBPlane *const plane   = &format->plane[1];
    const int x                  = first << plane->log2_w;
    const size_t window          = window_size(plane, count);
    BBTaps taps;
    int nb_taps;

    ff_bb_taps_start(&taps, plane);
    for (int r = 0; r < s->rows; r++)
        if (!s->owner[r]->bands)
            ff_bb_taps_add_row(&taps, s->owner[r], &s->owner[r]->plan[s->y + r], x, cover);
    nb_taps = taps.mean.count;

    for (int p = 1; p <= format->comp[2].plane; p++) {
        uint8_t *painted = s->scratch + band_size(scene->out.width);
        const uint8_t *src[BB_MAX_TAPS];

        taps.mean.count = nb_taps;
        open_taps(scene, &taps, p, count, painted, src);
        painted += (size_t)taps.nb_windows * window;

        /* A painted row gives each of its pixels' own colour. */
        for (int r = 0; r < s->rows; r++) {
            const BBLayer *const layer = s->owner[r];

            for (int i = 0; layer->bands && i < cover; i++, painted += window) {
                s->ink[r].spare = s->scratch;
                ff_bb_ink_paint(&s->ink[r], p, painted, count, x + i);
                restore_blank(layer, &layer->plan[s->y + r], plane, painted, count, x + i);
                src[taps.mean.count]                = painted;
                taps.mean.weight[taps.mean.count++] = BB_TAP_UNIT;
            }
        }
        ff_bb_mean(scene->dsp, format, p, dst->data[p] + (ptrdiff_t)first * plane->step,
                   count, src, &taps.mean);
    }
}

void ff_bb_strip_draw(const BBScene *scene, const BBStrip *strip,
                      const BBLayer *const *owner, const BBImage *dst)
{
    const BBFormat *const format = &scene->format;
    const int whole = scene->out.width >> format->log2_chroma_w;
    const int rest  = scene->out.width - (whole << format->log2_chroma_w);
    Strip s;

    s.scene   = scene;
    s.owner   = owner;
    s.y       = strip->y;
    s.rows    = strip->rows;
    s.scratch = strip->scratch;

    for (int r = 0; r < s.rows; r++) {
        if (owner[r]->bands) {
            paint_full_row(&s, r, dst);
            continue;
        }
        for (int p = 0; p < format->nb_planes; p++)
            if (!ff_bb_plane_is_subsampled(&format->plane[p]))
                warp_full_row(scene, owner[r], s.y + r, p, ff_bb_image_row(dst, p, r), s.scratch);
    }

    if (!ff_bb_plane_is_subsampled(&format->plane[1]))
        return;
    if (whole)
        draw_chroma(&s, dst, 0, whole, 1 << format->log2_chroma_w);
    if (rest)
        draw_chroma(&s, dst, whole, 1, rest);
}

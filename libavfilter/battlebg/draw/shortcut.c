/*
 * The shortcut for scenes that only move whole pixels
 *
 * Most planes are then a shifted copy of each row, and a sample of 4:2:0 chroma has
 * four terms of equal weight. A row costs so little that listing its terms, as the
 * pipeline does, would double that.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "stages.h"

/** An output row: the planes of its layer's picture, and its plan's entry. */
typedef struct Row {
    const BBSource *planes;
    const BBRow *plan;
    const BBRow *next; ///< the entry below, whose row is worth prefetching
} Row;

bool ff_bb_shortcut_fits(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;

    for (int i = 0; i < scene->params.layers; i++) {
        const BBLayer *const layer = &scene->layer[i];

        if (layer->bands || layer->is_on_grid || layer->nb_turns ||
            (format->log2_chroma_w && layer->picture.width & 1) ||
            (format->log2_chroma_h &&
             (scene->is_interlaced || layer->picture.is_interlaced)))
            return false;
    }
    if (scene->params.interp != BB_INTERP_NEAREST)
        return false;
    if (!ff_bb_plane_is_subsampled(&format->plane[1]))
        return !ff_bb_scene_blends(scene);
    return format->log2_chroma_w == 1 && format->log2_chroma_h <= 1 &&
           !format->has_alpha &&
           scene->width == ff_bb_drawn_width(format, scene->width);
}

/** In place, what comes in at the edge waits in scratch, since it may be what leaves. */
static BB_ALWAYS_INLINE void shift_row(const BBStrip *strip, Row row, int p,
                                       uint8_t *dst, bool in_place)
{
    const BBSource *const source = &row.planes[p];
    const ptrdiff_t step         = source->plane.step;
    const int added              = BB_MIN(abs(row.plan->x), source->width);
    const int kept               = source->width - added;
    const bool leftwards         = row.plan->x > 0;

    if (!in_place && source->edge == BB_EDGE_WRAP &&
        source->length == strip->scene->width && source->length >= BB_DSP_MIN) {
        strip->dsp->rotate(dst, ff_bb_source_row(source, row.plan->y),
                           source->length * step, row.plan->x * step,
                           ff_bb_source_row(source, row.next->y));
    } else if (!in_place) {
        ff_bb_source_read(source, dst, strip->scene->width, row.plan->y,
                          row.plan->x);
    } else if (added) {
        if (kept)
            ff_bb_source_read_beyond(source, strip->free, dst, added * step,
                                     leftwards);
        else
            ff_bb_source_read_runs(source, strip->free, added, row.plan->y,
                                   row.plan->x);
        strip->dsp->copy(dst + !leftwards * added * step,
                         dst + leftwards * added * step, kept * step);
        strip->dsp->copy(dst + leftwards * kept * step, strip->free,
                         added * step);
    }
}

/** Find the chroma under the left pixels of two rows, and then under the right ones. */
static BB_ALWAYS_INLINE void read_chroma(BBStrip *strip, const uint8_t *reads[4],
                                         const Row row[2], int p)
{
    /* As a constant, the subsampling spares a row many shifts. */
    const BBPlane plane = { row->planes[p].plane.step, .log2_w = 1 };
    const int log2_h = strip->format.log2_chroma_h, count = strip->chroma.count;
    const int x[] = { row[0].plan->x, row[1].plan->x };
    const int y[] = { row[0].plan->y >> log2_h, row[1].plan->y >> log2_h };
    BBStretch upper, lower;

    /* The limit keeps a shared read within the scratch. In place it always holds. */
    if (row[0].planes == row[1].planes && y[0] == y[1] &&
        abs(x[0] - x[1]) <= 4 * strip->width) {
        upper = lower = ff_bb_strip_read_stretch(strip, &row->planes[p], count,
                                                 y[0], BB_MIN(x[0], x[1]),
                                                 BB_MAX(x[0], x[1]) + 1);
    } else {
        upper = ff_bb_strip_read_stretch(strip, &row[0].planes[p], count, y[0],
                                         x[0], x[0] + 1);
        lower = ff_bb_strip_read_stretch(strip, &row[1].planes[p], count, y[1],
                                         x[1], x[1] + 1);
    }
    for (int side = 0; side < 2; side++) {
        reads[2 * side]     = ff_bb_stretch_at(&upper, &plane, x[0] + side);
        reads[2 * side + 1] = ff_bb_stretch_at(&lower, &plane, x[1] + side);
    }
}

static BB_ALWAYS_INLINE void average_chroma(const BBStrip *strip, uint8_t *dst,
                                            const uint8_t *const reads[4],
                                            const uint8_t *next)
{
    const BBPlane *const plane = &strip->format.plane[1];
    const ptrdiff_t size       = (ptrdiff_t)strip->chroma.count * plane->step;

    /* Where the reads are equal in twos, the middle two are one of each. */
    if ((reads[0] == reads[2] && reads[1] == reads[3]) ||
        (reads[0] == reads[1] && reads[2] == reads[3]))
        strip->dsp->average(dst, reads + 1, 2, size, plane,
                            (BBAhead){ next, dst + 2048 });
    else
        strip->dsp->average(dst, reads, 4, size, plane,
                            (BBAhead){ next, dst + 2048 });
}

/**
 * Draw a strip of one or two rows to row y of dst. Luma goes between reading
 * chroma and averaging it, since a processor stalls on reading what it has only
 * just written at another alignment.
 */
static BB_ALWAYS_INLINE void draw_strip(BBStrip *strip, const Row row[2],
                                        const BBImage *dst, int y, bool in_place)
{
    const int log2_h = strip->format.log2_chroma_h;
    const int next_y = BB_MAX(row[1].next->y, 0) >> log2_h;

    _Pragma("GCC unroll 2") for (int r = 0; r < 2; r++)
    {
        const bool has_plane = r < strip->chroma.nb_planes;
        const uint8_t *reads[4];

        if (has_plane)
            read_chroma(strip, reads, row, 1 + r);
        if (!r || row[1].plan != row[0].plan)
            shift_row(strip, row[r], 0, ff_bb_image_row(dst, 0, y + r), in_place);
        if (has_plane)
            average_chroma(strip, ff_bb_image_row(dst, 1 + r, y >> log2_h),
                           reads, ff_bb_source_row(&row->planes[1 + r], next_y));
    }
}

/** @param layer the one to read, or -1 for the one that the row shows */
static inline Row row_of(const BBStrip *strip, int layer, int y)
{
    const int shown = layer < 0 ? ff_bb_scene_layer_of_row(strip->scene, y)
                                : layer;
    const BBRow *const plan = &strip->scene->layer[shown].plan[y];

    return (Row){ strip->source[shown], plan,
                  plan + (y + 1 < strip->scene->height) };
}

/** Draw each layer's rows from y to last aside, and blend them. */
static void blend_strip(BBStrip *strip, const BBImage *out, int y, int last)
{
    const int whole  = 1 << BB_WEIGHT_BITS_DEEP;
    const int second = (int)(ff_bb_scene_opacity(strip->scene) * (float)whole);
    const uint16_t weight[] = { (uint16_t)(whole - second), (uint16_t)second };
    BBImage aside[BB_MAX_LAYERS] = { 0 };

    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        aside[i].stride[0] = (ptrdiff_t)strip->width * strip->format.plane->step;
        aside[i].data[0] = ff_bb_strip_take(strip, 2, (int)aside[i].stride[0]);
        ff_bb_strip_take_rows(strip, aside[i].data, &strip->chroma);
        draw_strip(strip, (Row[]){ row_of(strip, i, y), row_of(strip, i, last) },
                   &aside[i], 0, false);
    }
    for (int p = 0; p < strip->format.nb_planes; p++) {
        const BBPlane *const plane = &strip->format.plane[p];

        for (int r = 0; r <= (last - y) >> plane->log2_h; r++) {
            const uint8_t *src[3] = { ff_bb_image_row(&aside[0], p, r),
                                      ff_bb_image_row(&aside[1], p, r) };

            ff_bb_mean_rows(strip->dsp, plane,
                            ff_bb_image_row(out, p, (y >> plane->log2_h) + r),
                            src + !weight[0],
                            (ptrdiff_t)(strip->width >> plane->log2_w) *
                                plane->step,
                            weight, 1 + (weight[0] && weight[1]),
                            (BBAhead){ src[1],
                                       ff_bb_image_row(out, p,
                                                       (y >> plane->log2_h) +
                                                           r + 1) });
        }
    }
}

void ff_bb_shortcut_draw(BBStrip *strip, const BBImage *out, int top, int bottom)
{
    const int log2_h    = strip->format.log2_chroma_h;
    const bool in_place = strip->source[0]->data == out->data[0];
    const bool blends   = ff_bb_scene_blends(strip->scene);
    uint8_t *const free = strip->free;

    for (int p = 0; !strip->chroma.nb_planes && p < strip->format.nb_planes; p++)
        for (int y = top; y < bottom; y++)
            shift_row(strip, row_of(strip, -1, y), p,
                      ff_bb_image_row(out, p, y), in_place);

    for (int y = top; strip->chroma.nb_planes && y < bottom; y += 1 << log2_h) {
        /* A lone row counts twice. */
        const int last = BB_MIN(y + log2_h, bottom - 1);

        if (blends)
            blend_strip(strip, out, y, last);
        else
            draw_strip(strip,
                       (Row[]){ row_of(strip, -1, y), row_of(strip, -1, last) },
                       out, y, in_place);
        strip->free = free;
    }
}

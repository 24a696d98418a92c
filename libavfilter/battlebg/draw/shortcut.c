/*
 * The shortcut for scenes that only move whole pixels
 *
 * Most planes are then a shifted copy of each row, and a sample of 4:2:0 chroma has
 * four terms of equal weight. A row costs so little that listing its terms, as the
 * pipeline does, would double that.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/** An output row: the planes of its layer's picture, and where it reads them. */
typedef struct Row {
    const BBSource *planes;
    int x, y;
} Row;

bool ff_bb_shortcut_fits(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;
    const float opacity          = ff_bb_scene_opacity(scene);

    for (int i = 0; i < scene->params.layers; i++) {
        const BBLayer *const layer = &scene->layer[i];

        if (layer->bands || layer->is_on_grid || layer->nb_turns ||
            (format->log2_chroma_w && layer->picture.width & 1) ||
            (format->log2_chroma_h &&
             (scene->is_interlaced || layer->picture.is_interlaced)))
            return false;
    }
    if (scene->params.interp != BB_INTERP_NEAREST || scene->params.letterbox)
        return false;
    if (!ff_bb_plane_is_subsampled(&format->plane[1]))
        return !ff_bb_scene_blends(scene);
    return format->log2_chroma_w == 1 && format->log2_chroma_h <= 1 &&
           !format->has_alpha &&
           (!ff_bb_scene_blends(scene) || (opacity > 0 && opacity < 1)) &&
           scene->width == ff_bb_drawn_width(format, scene->width);
}

/** @param layer the one to read, or -1 for the one that the row shows */
static inline Row row_of(const BBStrip *strip, int layer, int y)
{
    const int shown = layer < 0 ? ff_bb_scene_layer_of_row(strip->scene, y)
                                : layer;
    const BBRow *const plan = &strip->scene->layer[shown].plan[y];

    return (Row){ strip->source[shown], plan->x, plan->y };
}

/** In place, what comes in at the edge waits in scratch, since it may be what leaves. */
static BB_ALWAYS_INLINE void shift_row(const BBStrip *strip, Row row, int p,
                                       uint8_t *dst, bool in_place)
{
    const BBSource *const source = &row.planes[p];
    const ptrdiff_t step         = source->plane.step;
    const int added              = BB_MIN(abs(row.x), source->width);
    const int kept               = source->width - added;
    const bool leftwards         = row.x > 0;

    if (!in_place) {
        ff_bb_source_read(source, dst, strip->scene->width, row.y, row.x);
    } else if (added) {
        ff_bb_source_read_runs(source, strip->free, added, row.y,
                               row.x + leftwards * kept);
        strip->dsp->copy(dst + !leftwards * added * step,
                         dst + leftwards * added * step, kept * step);
        strip->dsp->copy(dst + leftwards * kept * step, strip->free,
                         added * step);
    }
}

/** Find plane p's chroma under the left pixels of two rows. */
static BB_ALWAYS_INLINE void read_chroma(BBStrip *strip, const uint8_t *left[2],
                                         Row upper, Row lower, int p)
{
    const int count = strip->chroma.count, step = strip->format.plane[1].step;
    const int y[]   = { upper.y >> strip->format.log2_chroma_h,
                        lower.y >> strip->format.log2_chroma_h };
    const int first = BB_MIN(upper.x, lower.x) >> 1,
              last  = (BB_MAX(upper.x, lower.x) + 1) >> 1;
    /* The limit keeps a shared read within the scratch. In place it always holds. */
    const bool shares = upper.planes == lower.planes && y[0] == y[1] &&
                        last - first <= 4 * count;

    if (shares) {
        const uint8_t *const row = ff_bb_strip_read(strip, &upper.planes[p],
                                                    count + last - first, y[0],
                                                    2 * first);

        left[0] = row + ((upper.x >> 1) - first) * step;
        left[1] = row + ((lower.x >> 1) - first) * step;
    } else {
        left[0] = ff_bb_strip_read(strip, &upper.planes[p],
                                   count + (upper.x & 1), y[0], upper.x);
        left[1] = ff_bb_strip_read(strip, &lower.planes[p],
                                   count + (lower.x & 1), y[1], lower.x);
    }
}

static BB_ALWAYS_INLINE void average_chroma(const BBStrip *strip,
                                            const BBImage *dst, int p, int y,
                                            const uint8_t *left[2], Row upper,
                                            Row lower)
{
    const BBPlane *const plane  = &strip->format.plane[1];
    const ptrdiff_t step        = plane->step;
    const uint8_t *const term[] = { left[0], left[1],
                                    left[0] + (upper.x & 1) * step,
                                    left[1] + (lower.x & 1) * step };
    /* Where the terms are equal in twos, the middle two are one of each. */
    const bool has_two = (term[0] == term[2] && term[1] == term[3]) ||
                         (term[0] == term[1] && term[2] == term[3]);
    const BBAhead ahead = { (uintptr_t)left[1] +
                                (uintptr_t)lower.planes[p].stride,
                            ff_bb_row_address(dst, p, y + 2) };

    strip->dsp->average(ff_bb_image_row(dst, p, y), term + has_two,
                        has_two ? 2 : 4, strip->chroma.count * step, plane,
                        ahead);
}

/**
 * Draw a strip of one or two rows to row y of dst. Luma goes between reading
 * chroma and averaging it, since a processor stalls on reading what it has only
 * just written at another alignment.
 */
static BB_ALWAYS_INLINE void draw_strip(BBStrip *strip, Row upper, Row lower,
                                        bool has_lower, const BBImage *dst,
                                        int y, bool in_place)
{
    uint8_t *const free = strip->free;

    BB_UNROLL(2)
    for (int r = 0; r < 2; r++) {
        const int p          = 1 + r;
        const bool has_plane = p < strip->format.nb_planes;
        const uint8_t *left[2];

        if (has_plane)
            read_chroma(strip, left, upper, lower, p);
        if (!r || has_lower)
            shift_row(strip, r ? lower : upper, 0,
                      ff_bb_image_row(dst, 0, y + r), in_place);
        if (has_plane)
            average_chroma(strip, dst, p, y >> strip->format.log2_chroma_h,
                           left, upper, lower);
        strip->free = free;
    }
}

/** Draw each layer's strips aside, and blend them. */
static void blend_strips(BBStrip *strip, const BBImage *out, int top, int bottom)
{
    const int whole  = 1 << BB_WEIGHT_BITS_DEEP,
              log2_h = strip->format.log2_chroma_h;
    const int second = (int)(ff_bb_scene_opacity(strip->scene) * (float)whole);
    const uint16_t weight[] = { (uint16_t)(whole - second), (uint16_t)second };
    BBImage aside[BB_MAX_LAYERS] = { 0 };

    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        aside[i].stride[0] = (ptrdiff_t)strip->width * strip->format.plane->step;
        aside[i].data[0] = ff_bb_strip_take(strip, 2, (int)aside[i].stride[0]);
        ff_bb_strip_take_rows(strip, aside[i].data, &strip->chroma);
    }
    for (int y = top; y < bottom; y += 1 << log2_h) {
        const int last = BB_MIN(y + log2_h, bottom - 1);

        for (int i = 0; i < BB_MAX_LAYERS; i++)
            draw_strip(strip, row_of(strip, i, y), row_of(strip, i, last),
                       last > y, &aside[i], 0, false);
        for (int p = 0; p < strip->format.nb_planes; p++) {
            const BBPlane *const plane = &strip->format.plane[p];
            const int size = (strip->width >> plane->log2_w) * plane->step;

            for (int r = 0; r <= (last - y) >> plane->log2_h; r++) {
                const int row              = (y >> plane->log2_h) + r;
                const uint8_t *const src[] = { ff_bb_image_row(&aside[0], p, r),
                                               ff_bb_image_row(&aside[1], p, r) };
                const BBAhead ahead        = { (uintptr_t)src[0],
                                               ff_bb_row_address(out, p, row + 1) };

                strip->dsp->weigh(ff_bb_image_row(out, p, row), src, weight, 2,
                                  size, plane, ahead);
            }
        }
    }
}

void ff_bb_shortcut_draw(BBStrip *strip, const BBImage *out, int top, int bottom)
{
    const int log2_h    = strip->format.log2_chroma_h;
    const bool in_place = strip->source[0]->data == out->data[0];
    uint8_t *const free = strip->free;

    if (ff_bb_scene_blends(strip->scene)) {
        blend_strips(strip, out, top, bottom);
    } else if (strip->chroma.nb_planes) {
        for (int y = top; y < bottom; y += 1 << log2_h) {
            /* A lone row counts twice. */
            const int last = BB_MIN(y + log2_h, bottom - 1);

            draw_strip(strip, row_of(strip, -1, y), row_of(strip, -1, last),
                       last > y, out, y, in_place);
        }
    } else {
        for (int p = 0; p < strip->format.nb_planes; p++)
            for (int y = top; y < bottom; y++)
                shift_row(strip, row_of(strip, -1, y), p,
                          ff_bb_image_row(out, p, y), in_place);
    }
    strip->free = free;
}

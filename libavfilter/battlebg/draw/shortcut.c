/*
 * The shortcut for scenes that only move whole pixels
 *
 * Most planes are then a shifted copy of each row. A sample of 4:2:0 chroma covers
 * two pixels of two rows, so it is the mean of four shifted reads. A row costs so
 * little that the work around it counts, and that is what this file spares.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "stages.h"

/*
 * Scratch memory is counted in rooms, each as long as a row of chroma. A copy of
 * such a row takes three, with its margins, and a strip makes up to four copies.
 * Then come two rooms for what enters a row of luma, and six for each layer.
 */
enum { EDGE_ROOM = 12, LAYER_ROOM = 14 };

/** What holds for a whole slice. */
typedef struct Slice {
    const BBScene *scene;
    const BBDSP *dsp;
    BBSource source[BB_MAX_LAYERS][BB_MAX_PLANES];
    ptrdiff_t size[BB_MAX_PLANES]; ///< bytes in an output row
    uint8_t *scratch;
    ptrdiff_t room; ///< in bytes
} Slice;

/** As constants, these rid a loop of its branches. */
typedef struct Traits {
    bool wraps; ///< the pictures wrap, and their rows are as long as the output's
    bool in_place;
    bool odd; ///< the output's width is odd
} Traits;

/** An output row: the planes of its layer's picture, and its plan entry. */
typedef struct Row {
    const BBSource *planes;
    const BBRow *plan;
    const BBRow *next; ///< the entry below, whose row is worth prefetching
} Row;

bool ff_bb_shortcut_fits(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;

    for (int i = 0; i < scene->params.layers; i++)
        if (scene->layer[i].bands || scene->layer[i].is_on_grid ||
            scene->layer[i].nb_turns ||
            ((scene->is_interlaced || scene->layer[i].picture.is_interlaced) &&
             format->log2_chroma_h))
            return false;
    if (scene->params.interp != BB_INTERP_NEAREST)
        return false;
    if (!ff_bb_plane_is_subsampled(&format->plane[1]))
        return !ff_bb_scene_blends(scene);
    return format->log2_chroma_w == 1 && format->log2_chroma_h <= 1 &&
           !format->has_alpha && scene->width >= 2 * BB_DSP_MIN;
}

/** What comes in at the edge waits in scratch, since it may be what leaves. */
static inline void shift_in_place(const BBDSP *dsp, const BBSource *source,
                                  uint8_t *row, const BBRow *plan,
                                  uint8_t *scratch)
{
    const ptrdiff_t step = source->plane.step;
    const int added      = BB_MIN(abs(plan->x), source->width);
    const int kept       = source->width - added;
    const bool leftwards = plan->x > 0;

    if (!added)
        return;
    if (kept)
        ff_bb_source_read_beyond(source, scratch, row, added * step, leftwards);
    else
        ff_bb_source_read_runs(source, scratch, added, plan->y, plan->x);
    dsp->move(row + !leftwards * added * step, row + leftwards * added * step,
              kept * step);
    ff_bb_copy(dsp, row + leftwards * kept * step, scratch, added * step);
}

static BB_ALWAYS_INLINE void shift_row(const Slice *s, Traits traits, Row row,
                                       int p, uint8_t *dst)
{
    const BBSource *const source = &row.planes[p];

    if (traits.in_place)
        shift_in_place(s->dsp, source, dst, row.plan,
                       s->scratch + EDGE_ROOM * s->room);
    else if (traits.wraps)
        s->dsp->rotate(dst, ff_bb_source_row(source, row.plan->y), s->size[p],
                       (ptrdiff_t)row.plan->x * source->plane.step,
                       ff_bb_source_row(source, row.next->y));
    else
        ff_bb_source_read(source, dst, s->scene->width, row.plan->y, row.plan->x);
}

/**
 * Make rows first to last, which read one row of chroma, ready to be read at
 * their shifts: row r's left pixels at reads[r], its right ones at reads[r + 2].
 */
static BB_ALWAYS_INLINE void fetch_chroma(const Slice *s, Traits traits,
                                          const uint8_t *reads[4],
                                          const Row *row, int first, int last,
                                          int p, int y)
{
    const BBSource *const source = &row[first].planes[p];
    const ptrdiff_t step         = source->plane.step;
    const int low  = BB_MIN(row[first].plan->x, row[last].plan->x) >> 1;
    const int high = (BB_MAX(row[first].plan->x, row[last].plan->x) + 1) >> 1;
    /* Past the edge of an odd width, odd positions differ from even ones. */
    const bool has_phases = traits.wraps ? traits.odd : source->width & 1;
    uint8_t *copy         = s->scratch + 6 * first * s->room;
    int origin            = low;

    if (traits.wraps) {
        copy += s->room;
        origin = 0;
    }
    for (int i = 0; i <= has_phases; i++) {
        /* The last sample of an odd width covers one pixel, so every other
         * position wraps without meeting it. */
        if (traits.wraps)
            s->dsp->pad(copy + 3 * i * s->room, ff_bb_source_row(source, y),
                        s->size[p] - i * step, -low * step, high * step);
        else
            ff_bb_source_read(source, copy + 3 * i * s->room,
                              ((s->scene->width + 1) >> 1) + high - low, y,
                              2 * low + i);
    }

    /* The second plane goes where the first was, so it is read alike. */
    for (int r = first; r <= last && p == 1; r++) {
        for (int side = 0; side < 2; side++) {
            const int x     = row[r].plan->x + side;
            const int which = has_phases && (x & 1) != (traits.wraps && x < 0);

            reads[r + 2 * side] = copy + 3 * which * s->room +
                                  ((x >> 1) - origin) * step;
        }
    }
}

static BB_ALWAYS_INLINE void fetch_pair(const Slice *s, Traits traits,
                                        const uint8_t *reads[4],
                                        const Row row[2], int p)
{
    const int log2_h = s->scene->format.log2_chroma_h;
    const int y[]    = { row[0].plan->y >> log2_h, row[1].plan->y >> log2_h };

    if (traits.wraps && !(row[0].plan->x | row[1].plan->x) && !traits.in_place) {
        for (int r = 0; r < 2; r++)
            reads[r] = reads[r + 2] = ff_bb_source_row(&row[r].planes[p], y[r]);
    } else if (row[0].planes == row[1].planes && y[0] == y[1] &&
               (traits.wraps ||
                abs(row[0].plan->x - row[1].plan->x) < s->scene->width)) {
        fetch_chroma(s, traits, reads, row, 0, 1, p, y[0]);
    } else {
        fetch_chroma(s, traits, reads, row, 0, 0, p, y[0]);
        fetch_chroma(s, traits, reads, row, 1, 1, p, y[1]);
    }
}

static BB_ALWAYS_INLINE void average_chroma(const Slice *s, Traits traits,
                                            uint8_t *dst,
                                            const uint8_t *const reads[4],
                                            const uint8_t *next)
{
    const BBPlane *const plane = &s->source[0][1].plane;
    const ptrdiff_t size       = s->size[1] - traits.odd * plane->step;

    /* The last sample of an odd width covers left pixels only. The kernel
     * writes more than that sample, so it goes first. */
    if (traits.odd) {
        const ptrdiff_t start       = s->size[1] - BB_DSP_MIN;
        const uint8_t *const left[] = { reads[0] + start, reads[1] + start };

        s->dsp->mean2[plane->sample](dst + start, left, BB_DSP_MIN,
                                     plane->low_mask, next);
    }
    /* Where the reads are equal in twos, the middle two are one of each. */
    if ((reads[0] == reads[2] && reads[1] == reads[3]) ||
        (reads[0] == reads[1] && reads[2] == reads[3]))
        s->dsp->mean2[plane->sample](dst, reads + 1, size, plane->low_mask, next);
    else
        s->dsp->mean4[plane->sample](dst, reads, size, plane->low_mask, next);
}

/**
 * Draw a strip of one or two rows to row y of dst. Luma goes between fetching
 * chroma and averaging it, since a processor stalls on reading what it has only
 * just written at another alignment.
 */
static BB_ALWAYS_INLINE void draw_strip(const Slice *s, Traits traits,
                                        const Row row[2], const BBImage *dst,
                                        int y)
{
    const int log2_h       = s->scene->format.log2_chroma_h;
    const bool has_v_plane = s->scene->format.nb_planes > 2;
    const int next_y       = BB_MAX(row[1].next->y, 0) >> log2_h;
    const uint8_t *reads[4];

    fetch_pair(s, traits, reads, row, 1);
    shift_row(s, traits, row[0], 0, ff_bb_image_row(dst, 0, y));
    average_chroma(s, traits, ff_bb_image_row(dst, 1, y >> log2_h), reads,
                   ff_bb_source_row(&row->planes[1], next_y));
    if (has_v_plane)
        fetch_pair(s, traits, reads, row, 2);
    if (row[1].plan != row[0].plan)
        shift_row(s, traits, row[1], 0, ff_bb_image_row(dst, 0, y + 1));
    if (has_v_plane)
        average_chroma(s, traits, ff_bb_image_row(dst, 2, y >> log2_h), reads,
                       ff_bb_source_row(&row->planes[2], next_y));
}

static inline Row row_of(const Slice *s, int layer, int y)
{
    const BBRow *const plan = &s->scene->layer[layer].plan[y];

    return (Row){ s->source[layer], plan, plan + (y + 1 < s->scene->height) };
}

static void blend_strip(const Slice *s, const BBImage *out, const BBImage *layer,
                        int y, int lower, const uint16_t weight[2])
{
    for (int p = 0; p < s->scene->format.nb_planes; p++) {
        const BBPlane *const plane = &s->source[0][p].plane;

        for (int r = 0; r <= (lower - y) >> plane->log2_h; r++) {
            const uint8_t *src[3] = { ff_bb_image_row(&layer[0], p, r),
                                      ff_bb_image_row(&layer[1], p, r) };

            ff_bb_mean_rows(s->dsp, plane,
                            ff_bb_image_row(out, p, (y >> plane->log2_h) + r),
                            src + !weight[0], s->size[p], weight,
                            1 + (weight[0] && weight[1]), src[1]);
        }
    }
}

static BB_ALWAYS_INLINE void draw_strips(const Slice *s, Traits traits,
                                         const BBImage *out, int top, int bottom)
{
    const BBScene *const scene = s->scene;
    const int log2_h           = scene->format.log2_chroma_h;
    const bool blends          = ff_bb_scene_blends(scene);
    const int whole            = 1 << BB_WEIGHT_BITS_DEEP;
    const int second        = (int)(ff_bb_scene_opacity(scene) * (float)whole);
    const uint16_t weight[] = { (uint16_t)(whole - second), (uint16_t)second };
    BBImage aside[BB_MAX_LAYERS];

    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        for (int p = 0; p < 3; p++) {
            aside[i].data[p] = s->scratch +
                               (LAYER_ROOM + 6 * i + (p ? 3 + p : 0)) * s->room;
            aside[i].stride[p] = 2 * s->room;
        }
    }
    for (int y = top; y < bottom; y += 1 << log2_h) {
        /* A lone row counts twice. */
        const int lower = BB_MIN(y + log2_h, bottom - 1);

        for (int i = 0; i <= blends; i++) {
            const Row row[] = {
                row_of(s, blends ? i : ff_bb_scene_layer_of_row(scene, y), y),
                row_of(s, blends ? i : ff_bb_scene_layer_of_row(scene, lower),
                       lower),
            };

            draw_strip(s, traits, row, blends ? &aside[i] : out, blends ? 0 : y);
        }
        if (blends)
            blend_strip(s, out, aside, y, lower, weight);
    }
}

static bool all_wrap(const Slice *s)
{
    for (int i = 0; i < s->scene->params.layers; i++)
        if (s->source[i]->edge != BB_EDGE_WRAP ||
            s->source[i]->length != s->scene->width)
            return false;
    return s->scene->width >= BB_DSP_MIN;
}

void ff_bb_shortcut_draw(const BBScene *scene, const BBDSP *dsp,
                         const BBImage *out, int top, int bottom,
                         uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    Slice s                      = { .scene = scene, .dsp = dsp };
    Traits traits;

    for (int p = 0; p < format->nb_planes; p++) {
        s.size[p] = (ptrdiff_t)ff_bb_subsampled(scene->width,
                                                format->plane[p].log2_w) *
                    format->plane[p].step;
        for (int i = 0; i < scene->params.layers; i++)
            s.source[i][p] = ff_bb_source(scene, dsp, i, p);
    }
    s.scratch = scratch;
    s.room    = (ptrdiff_t)ff_bb_align((size_t)s.size[1]);
    traits    = (Traits){ all_wrap(&s), s.source[0]->data == out->data[0],
                          scene->width & 1 };

    if (!format->log2_chroma_w) {
        for (int p = 0; p < format->nb_planes; p++)
            for (int y = top; y < bottom; y++)
                shift_row(&s, traits,
                          row_of(&s, ff_bb_scene_layer_of_row(scene, y), y), p,
                          ff_bb_image_row(out, p, y));
        return;
    }

    /* The usual kinds of frame each get a loop of their own. */
#define DRAW_IF(is_wrapped, is_in_place, is_odd)                               \
    if (traits.wraps == (is_wrapped) && traits.in_place == (is_in_place) &&    \
        traits.odd == (is_odd)) {                                              \
        draw_strips(&s, (Traits){ is_wrapped, is_in_place, is_odd }, out, top, \
                    bottom);                                                   \
        return;                                                                \
    }
    DRAW_IF(true, false, false)
    DRAW_IF(true, false, true)
    DRAW_IF(true, true, false)
    DRAW_IF(false, false, false)
    draw_strips(&s, traits, out, top, bottom);
}

/*
 * Reading a layer whose lines are turned
 *
 * Each pixel reads from a place of its own. So the part of the picture that the
 * next rows can reach is kept in a ring: under the edge rule already, and with all
 * the samples of a pixel side by side.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/** Strips of an interlaced frame go back by no more rows than this. */
#define LOOK_BACK (2 * BB_MAX_SUBSAMPLING)

/** The part of the endless picture that the output reads, relative to each pixel. */
typedef struct Window {
    int left, top, bottom; ///< the least and greatest shifts, with the next row
    int width;
    uint64_t ring; ///< its size in pixels, a power of two
} Window;

struct BBTurner {
    const BBScene *scene;
    const BBLayer *layer;
    BBFormat format; ///< of the layer's picture
    BBFormat packed; ///< of the ring
    BBSource source[BB_MAX_PLANES];
    int fields, width;
    Window window;
    BBGather gather;
    uint8_t *ring;
    int next_row;  ///< the first that is not yet in the ring
    uint8_t *work; ///< WORK_ROWS rows of work_size bytes
    size_t work_size;
};

/** A packed row, one for each of its samples, and two for chroma on its way. */
enum { WORK_ROWS = 7 };

/** Bytes in the first sample of a format that has several planes. */
static int sample_size(const BBFormat *format)
{
    return format->plane[0].step;
}

/** All planes' samples in one pixel, with room for four. */
static BBFormat pack_format(const BBFormat *format)
{
    BBFormat packed               = ff_bb_format_unsubsampled(format);
    int offset[BB_MAX_PLANES + 1] = { 0 };

    if (format->nb_planes == 1)
        return packed;
    packed.nb_planes     = 1;
    packed.plane[0].step = 4 * sample_size(format);
    for (int p = 0; p < format->nb_planes; p++) {
        memcpy(packed.plane[0].blank + offset[p], format->plane[p].blank,
               (size_t)format->plane[p].step);
        offset[p + 1] = offset[p] + format->plane[p].step;
    }
    for (BBComponent *c = packed.comp; c < packed.comp + format->nb_components;
         c++)
        *c = (BBComponent){ 0, packed.plane[0].step,
                            offset[c->plane] + c->offset, c->shift, c->depth };
    return packed;
}

static Window find_window(const BBScene *scene, int index)
{
    const BBLayer *const layer = &scene->layer[index];
    const int fields           = 1 + ff_bb_layer_has_fields(scene, index);
    Window window = { .width = ff_bb_layer_screen(scene, index).width,
                      .ring  = 1 };

    for (const BBTurn *turn = layer->turn; turn < layer->turn + layer->nb_turns;
         turn++) {
        BBRow low = *turn->entry, high = low;

        for (const BBRow *r = turn->entry; r < turn->entry + turn->count; r++) {
            low = (BBRow){ .x = BB_MIN(low.x, r->x), .y = BB_MIN(low.y, r->y) };
            high = (BBRow){ .x = BB_MAX(high.x, r->x),
                            .y = BB_MAX(high.y, r->y) };
        }
        window.left += low.x;
        window.width += high.x - low.x + 1;
        window.top += low.y * fields;
        window.bottom += (high.y + 1) * fields;
    }
    while (window.ring <
           (uint64_t)window.width *
               (uint64_t)(window.bottom - window.top + 1 + LOOK_BACK))
        window.ring *= 2;
    return window;
}

static size_t work_size(const BBScene *scene, int layer)
{
    const int width = BB_MAX(scene->layer[layer].size.width,
                             ff_bb_drawn_width(&scene->format, scene->width));

    return ff_bb_align(((size_t)width + BB_MAX_SUBSAMPLING) * BB_MAX_STEP);
}

size_t ff_bb_turn_scratch_size(const BBScene *scene, int layer)
{
    const BBTurn *const turn = scene->layer[layer].turn;
    const int nb_turns       = scene->layer[layer].nb_turns;
    uint64_t size;
    Window window;

    if (!nb_turns)
        return 0;
    window = find_window(scene, layer);
    size = ff_bb_align(sizeof(BBTurner)) + WORK_ROWS * work_size(scene, layer) +
           ff_bb_align(sizeof(BBReach) *
                       (size_t)(turn[0].count + turn[nb_turns - 1].count)) +
           (window.ring + (uint64_t)window.width) *
               (uint64_t)pack_format(&scene->format).plane[0].step +
           BB_MAX_STEP;
    /* A ring that cannot be addressed asks for more memory than there is. */
    return window.ring > UINT32_MAX || size > SIZE_MAX / 4
               ? SIZE_MAX / 4
               : ff_bb_align((size_t)size);
}

BBTurner *ff_bb_turn_init(const BBScene *scene, const BBDSP *dsp, int layer,
                          uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    BBTurner *const t            = (BBTurner *)scratch;
    BBReach *reach;

    *t = (BBTurner){
        .scene     = scene,
        .layer     = &scene->layer[layer],
        .format    = scene->layer[layer].is_on_grid
                         ? ff_bb_format_unsubsampled(format)
                         : *format,
        .packed    = pack_format(format),
        .fields    = 1 + ff_bb_layer_has_fields(scene, layer),
        .width     = ff_bb_layer_screen(scene, layer).width,
        .window    = find_window(scene, layer),
        .next_row  = INT32_MIN,
        .work      = scratch + ff_bb_align(sizeof(*t)),
        .work_size = work_size(scene, layer),
    };
    for (int p = 0; p < format->nb_planes; p++) {
        t->source[p]       = ff_bb_source(scene, dsp, layer, p);
        t->source[p].plane = t->format.plane[p];
    }

    reach = (BBReach *)(t->work + WORK_ROWS * t->work_size);
    for (int i = 0; i < t->layer->nb_turns; i++) {
        t->gather.wave[i].reach   = reach;
        t->gather.wave[i].advance = t->layer->turn[i].sin;
        for (const BBRow *r = t->layer->turn[i].entry;
             r < t->layer->turn[i].entry + t->layer->turn[i].count; r++)
            *reach++ = (BBReach){ (uint32_t)(r->y * t->fields) *
                                          (uint32_t)t->window.width +
                                      (uint32_t)r->x,
                                  r->frac_x | (uint32_t)r->frac_y << 16 };
    }
    t->gather.ring = t->ring = (uint8_t *)reach;
    t->gather.mask           = (uint32_t)(t->window.ring - 1);
    t->gather.down           = (uint32_t)(t->fields * t->window.width);
    t->gather.step           = t->packed.plane[0].step;
    t->gather.nb_waves       = t->layer->nb_turns;
    t->gather.sample_size    = 1 << format->plane[0].sample;
    t->gather.low_mask       = format->plane[0].low_mask;
    t->gather.opaque         = (int)fmin(ff_bb_component_max(format,
                                                             format->nb_components - 1),
                                         UINT16_MAX);
    t->gather.alpha          = format->has_alpha && !format->premultiplied
                                   ? ff_bb_alpha_of(&t->packed)->offset /
                                t->gather.sample_size
                                   : -1;
    return t;
}

static uint8_t *work_row(const BBTurner *t, int n)
{
    return t->work + (size_t)n * t->work_size;
}

/** The picture's row at a position below the output's top, or BB_OUTSIDE. */
static int picture_row(const BBTurner *t, int y)
{
    const int height     = t->layer->size.height;
    const double horizon = t->scene->params.horizon;

    return t->fields > 1 ? ff_bb_edge_field_row(t->layer->edge, y >> 1, y & 1,
                                                height, horizon)
                         : ff_bb_edge_row(t->layer->edge, y, height, horizon);
}

/** Pack row y of a picture that has several planes. It writes 64 pixels or more. */
static void pack_row(const BBTurner *t, uint8_t *dst, int y)
{
    const BBDSP *const dsp = t->source->dsp;
    const int size = sample_size(&t->format), width = t->layer->size.width;
    const uint8_t *samples[4] = { 0 };
    int n                     = 0;

    for (int p = 0; p < t->format.nb_planes; p++) {
        const BBSource *const source = &t->source[p];
        const int log2 = source->plane.log2_w, parts = source->plane.step / size;
        const int length       = ff_bb_subsampled(width, log2),
                  count        = BB_MAX(length, BB_DSP_MIN);
        const int row          = source->pixels ? y
                                                : ff_bb_chroma_row(&t->layer->picture, y,
                                                                   source->plane.log2_h);
        uint8_t *const own[]   = { work_row(t, 1 + n), work_row(t, 2 + n) };
        uint8_t *const aside[] = { work_row(t, 5),
                                   work_row(t, 5) + t->work_size / 2 };
        const uint8_t *src     = ff_bb_source_row(source, row);

        /* Indices are expanded, and a row that is too short for a kernel is padded. */
        if (source->pixels || length < count) {
            uint8_t *const copy = log2 || parts > 1 ? work_row(t, 6) : own[0];

            ff_bb_source_read_runs(source, copy, count, row, 0);
            src = copy;
        }
        if (parts > 1)
            dsp->split(log2 ? aside : own, parts, src, count, size);
        for (int i = 0; i <= (parts > 1); i++, n++) {
            const uint8_t *const part = parts == 1 ? src
                                        : log2     ? aside[i]
                                                   : own[i];

            samples[n] = log2 ? own[i] : part;
            if (log2)
                dsp->join(own[i],
                          (const uint8_t *const[]){ part, part, part, part },
                          1 << log2, count, size);
        }
    }
    for (; n < 4; n++)
        samples[n] = samples[0];
    dsp->join(dst, samples, 4, BB_MAX(width, BB_DSP_MIN), size);
}

/** Write row y of a picture that has several planes, as the window shows it. */
static void read_packed(const BBTurner *t, uint8_t *dst, int y)
{
    const int width = t->layer->size.width, step = t->gather.step;
    const int before = -t->window.left, after = t->window.width - before - width;
    const BBSource packed = {
        t->source->dsp, work_row(t, 0),    0, NULL, width, width,
        t->layer->edge, t->packed.plane[0]
    };

    /* A row that only needs margins is packed in its place. */
    if (y != BB_OUTSIDE && width >= BB_DSP_MIN && BB_MIN(before, after) >= 0 &&
        BB_MAX(before, after) <= width) {
        uint8_t *const row = dst + before * step;

        pack_row(t, row, y);
        ff_bb_source_read_beyond(&packed, dst, row, before * step, false);
        ff_bb_source_read_beyond(&packed, row + width * step, row, after * step,
                                 true);
        return;
    }
    if (y != BB_OUTSIDE)
        pack_row(t, work_row(t, 0), y);
    ff_bb_source_read(&packed, dst, t->window.width, y, t->window.left);
}

static void add_to_ring(const BBTurner *t, int y)
{
    const size_t step  = (size_t)t->gather.step;
    const size_t start = (uint32_t)y * (uint32_t)t->window.width &
                         t->gather.mask;
    const size_t end   = start + (size_t)t->window.width,
                 ring  = (size_t)t->window.ring;
    uint8_t *const row = t->ring + start * step;

    if (t->format.nb_planes > 1)
        read_packed(t, row, picture_row(t, y));
    else
        ff_bb_source_read(t->source, row, t->window.width, picture_row(t, y),
                          t->window.left);
    if (end > ring)
        memcpy(t->ring, t->ring + ring * step, (end - ring) * step);
}

/** Where a pixel reads the endless picture. */
static BBRow place_of(const BBTurner *t, int x, int y)
{
    const int mask = (1 << BB_FRAC_BITS) - 1;
    BBRow place    = { .x = x, .y = y };

    for (const BBTurn *turn = t->layer->turn;
         turn < t->layer->turn + t->layer->nb_turns; turn++) {
        const BBRow *const r =
            &turn->entry[((x * turn->sin + y * turn->cos) >> BB_FRAC_BITS) -
                         turn->first];
        const int frac_x = place.frac_x + r->frac_x,
                  frac_y = place.frac_y + r->frac_y;

        place.x += r->x + (frac_x >> BB_FRAC_BITS);
        place.y += (r->y + (frac_y >> BB_FRAC_BITS)) * t->fields;
        place.frac_x = (uint16_t)(frac_x & mask);
        place.frac_y = (uint16_t)(frac_y & mask);
    }
    place.y_next = place.y + t->fields;
    return place;
}

/** The way for formats that have no kernel: the four pixels are the terms of a mean. */
static void interpolate_slowly(const BBTurner *t, uint8_t *dst, int y)
{
    const BBGather *const g = &t->gather;
    const BBPlanes one      = { .nb_planes = 1, .count = 1 };

    for (int x = 0; x < t->width; x++, dst += g->step) {
        const BBRow place = place_of(t, x, y);
        const float right = ldexpf(place.frac_x, -BB_FRAC_BITS),
                    down  = ldexpf(place.frac_y, -BB_FRAC_BITS);
        BBTerm term[4];

        for (int i = 0; i < 4; i++) {
            const uint32_t pixel = (uint32_t)(i / 2 ? place.y_next : place.y) *
                                       (uint32_t)t->window.width +
                                   (uint32_t)(place.x - t->window.left + i % 2);

            term[i] = (BBTerm){
                { g->ring + (size_t)(pixel & g->mask) * (size_t)g->step },
                (i % 2 ? right : 1 - right) * (i / 2 ? down : 1 - down)
            };
        }
        ff_bb_mean_slowly(&t->packed, &dst, &one,
                          &(BBTerms){ 4, 1, g->alpha < 0, term });
    }
}

/** Whether all that a pixel reads lies beyond the edge. */
static bool is_blank(const BBTurner *t, BBRow place)
{
    return place.x + (place.frac_x > 0) < 0 || place.x >= t->layer->size.width ||
           (picture_row(t, place.y) == BB_OUTSIDE &&
            (!place.frac_y || picture_row(t, place.y_next) == BB_OUTSIDE));
}

/** Deal a packed row out to the planes of the strip's format. */
static void unpack_row(BBStrip *strip, const BBTurner *t, uint8_t **rows)
{
    const int size = sample_size(&t->format);
    const uint8_t *samples[4];

    ff_bb_strip_split(strip, samples, 4, work_row(t, 0), strip->width, size);
    for (int p = 0; p < t->format.nb_planes; p++)
        rows[p] = (uint8_t *)samples[p];
    if (t->format.plane[1].step > size) {
        rows[1] = ff_bb_strip_take(strip, strip->width, 2 * size);
        strip->dsp->join(rows[1], samples + 1, 2, strip->width, size);
    }
}

void ff_bb_turn_row(BBStrip *strip, BBLayerRow *row, int y, uint8_t *dst)
{
    BBTurner *const t    = strip->helpers.turner[row->layer];
    BBGather *const g    = &t->gather;
    const bool is_linear = t->scene->params.interp == BB_INTERP_LINEAR;
    uint8_t *packed      = dst;

    for (t->next_row = BB_MAX(t->next_row, y + t->window.top - LOOK_BACK);
         t->next_row <= y + t->window.bottom; t->next_row++)
        add_to_ring(t, t->next_row);
    g->start = (uint32_t)y * (uint32_t)t->window.width - (uint32_t)t->window.left;
    for (int i = 0; i < g->nb_waves; i++)
        g->wave[i].position = y * t->layer->turn[i].cos -
                              t->layer->turn[i].first * (1 << BB_FRAC_BITS);

    if (t->format.nb_planes > 1)
        packed = work_row(t, 0);
    else if (!dst || (is_linear && g->step != 4 * g->sample_size))
        packed = ff_bb_strip_take(strip, strip->width + 4, g->step);
    if (!is_linear)
        strip->dsp->gather(packed, g, t->width);
    else if (t->format.plane[0].sample != BB_SAMPLE_OTHER)
        strip->dsp->gather_between(packed, g, t->width);
    else
        interpolate_slowly(t, packed, y);
    ff_bb_fill(packed + (ptrdiff_t)t->width * g->step, packed, g->step,
               (ptrdiff_t)(strip->width - t->width) * g->step);

    row->drawn[0] = packed;
    if (t->format.nb_planes > 1)
        unpack_row(strip, t, row->drawn);
    if (t->layer->bands && t->layer->edge == BB_EDGE_BLANK) {
        uint8_t *const blank = ff_bb_strip_take(strip, strip->width, 1);

        for (int x = 0; x < strip->width; x++)
            blank[x] = x < t->width && is_blank(t, place_of(t, x, y));
        row->is_blank = blank;
    }
}

/*
 * The rows that a turned wave can reach, kept in a ring for each plane
 *
 * They lie there under the edge rule already, so a sample is read with no test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "turn.h"

/** A window that moves may hold this many screens, however small the picture. */
#define MAX_SCREENS 3
/** A fixed window has this many samples more at either end. */
#define MARGIN 2

static int fixed_length(enum BBEdge edge, int size, int log2)
{
    const int period = ff_bb_edge_period(edge, size);

    return ff_bb_subsampled(period ? period : size, log2) + 2 * MARGIN;
}

static int fold(enum BBEdge edge, int position, int size, int log2)
{
    const int length = fixed_length(edge, size, log2) - 2 * MARGIN;

    return MARGIN + (ff_bb_edge_period(edge, size)
                         ? ff_bb_mod(position, length)
                         : ff_bb_clip(position, -MARGIN, length));
}

uint32_t ff_bb_ring_fold(const BBRing *r, int x, int y)
{
    const BBSize size = r->layer->size;
    const int field = y & (r->fields - 1), log2 = r->fields - 1;
    const int row = fold(r->layer->edge, y >> log2,
                         ff_bb_subsampled(size.height - field, log2), r->log2_h);

    return (uint32_t)(row * r->fields + field) * (uint32_t)r->pitch +
           (uint32_t)fold(r->layer->edge, x, size.width, r->log2_w);
}

BBRing ff_bb_ring(const BBScene *scene, int index, bool is_chroma)
{
    const BBLayer *const layer = &scene->layer[index];
    const int fields           = 1 + ff_bb_layer_has_fields(scene, index);
    const int log2_w           = is_chroma ? scene->format.log2_chroma_w : 0;
    const int log2_h           = is_chroma ? scene->format.log2_chroma_h : 0;
    const int field_h     = ff_bb_subsampled(layer->size.height, fields - 1);
    const int64_t fixed_w = fixed_length(layer->edge, layer->size.width, log2_w);
    const int fixed_h     = fields * fixed_length(layer->edge, field_h, log2_h);
    const int64_t screen  = (int64_t)scene->width * scene->height;
    BBRing r = { layer, log2_w, log2_h, fields, .next_row = INT32_MIN };

    r.has_blocks   = true;
    r.height       = 1;
    r.width        = ff_bb_drawn_width(&scene->format, scene->width) >> log2_w;
    r.planes.count = r.width;
    for (const BBTurn *t = layer->turn; t < layer->turn + layer->nb_turns; t++) {
        r.left += t->low.x >> log2_w;
        r.top += (t->low.y >> log2_h) * fields;
        r.width += (t->high.x >> log2_w) - (t->low.x >> log2_w) + 1;
        r.height += ((t->high.y >> log2_h) - (t->low.y >> log2_h) + 1) * fields;
        r.has_blocks &= !t->sin || !t->cos;
    }
    r.is_fixed = (int64_t)r.width * r.height >
                 BB_MAX(fixed_w * fixed_h,
                        MAX_SCREENS * (screen >> (log2_w + log2_h)));
    if (r.is_fixed) {
        r.left       = -MARGIN;
        r.top        = -MARGIN * fields;
        r.width      = (int)fixed_w;
        r.height     = fixed_h;
        r.has_blocks = false;
    } else if (r.has_blocks) {
        r.height += BB_BLOCK_ROWS - 1;
    }
    r.width = ff_bb_drawn_width(&scene->format, r.width);
    /* Rows that are a power of two apart would crowd each other out of the cache. */
    r.pitch = (r.width + 31) / 32 * 32 + 16;
    /* The strips of an interlaced frame go back a little. */
    r.rows   = r.height + BB_STRIP_SPAN;
    r.period = (uint32_t)r.pitch * (uint32_t)r.rows;
    return r;
}

/** A ring's first rows follow it again, since a block's taps lie some rows below a place. */
static int stored_rows(const BBRing *r)
{
    return r->rows + 2 * r->fields + r->has_blocks * (BB_BLOCK_ROWS - 1);
}

size_t ff_bb_ring_size(const BBRing *r)
{
    return ff_bb_align((size_t)r->pitch * (size_t)stored_rows(r) + BB_RUN_BYTES);
}

int ff_bb_ring_picture_row(const BBRing *r, const BBScene *scene, int y)
{
    const enum BBEdge edge = r->layer->edge;
    const int height       = r->layer->size.height;
    const double horizon   = scene->params.horizon;

    return r->fields > 1
               ? ff_bb_edge_field_row(edge, y >> 1, y & 1, height, horizon)
               : ff_bb_edge_row(edge, y * (1 << r->log2_h), height, horizon);
}

/** Write row y of a plane as the window shows it, enlarged to the ring's size. */
static void read_plane(const BBRing *r, BBStrip *strip, uint8_t *dst,
                       const BBSource *source, int y)
{
    const int log2  = source->plane.log2_w - r->log2_w;
    const int count = r->width >> log2, left = r->left * (1 << r->log2_w);
    const int joins = r->joins_chroma;
    const uint8_t *column[BB_MAX_SUBSAMPLING];

    if (y != BB_OUTSIDE && !source->pixels)
        y = ff_bb_chroma_row(&r->layer->picture, y, source->plane.log2_h);
    if (!log2) {
        ff_bb_source_read(source, dst, count, y, left);
        return;
    }
    /* Joined chroma takes a sample from either plane in turn. */
    for (int i = 0; i < 1 << (log2 + joins); i++)
        column[i] = ff_bb_strip_read(strip, source + (i & joins), count, y,
                                     left + (i >> joins));
    strip->dsp->join(dst, column, 1 << (log2 + joins), count, source->plane.step);
}

static void read_row(const BBRing *r, BBStrip *strip, const BBSource *source,
                     int y, ptrdiff_t slot)
{
    uint8_t *const free = strip->free;
    uint8_t *dst[BB_MAX_PLANES];

    FOR_EACH_PLANE (p, &r->planes) {
        dst[p] = r->data[p] + slot * r->pitch * r->step[p];
        if (!strip->is_split)
            read_plane(r, strip, dst[p], &source[p], y);
    }
    if (strip->is_split)
        strip->dsp->split(dst, r->planes.nb_planes,
                          ff_bb_strip_read(strip, source, r->width, y, r->left),
                          r->width, r->step[0]);
    strip->free = free;
}

uint32_t ff_bb_ring_advance(BBRing *r, BBStrip *strip, int layer, int y)
{
    const int first = r->is_fixed ? 0 : y;

    for (r->next_row = BB_MAX(r->next_row, first - BB_STRIP_SPAN);
         r->next_row < first + r->height; r->next_row++) {
        const int row = ff_bb_ring_picture_row(r, strip->scene,
                                               r->top + r->next_row);

        for (int slot = ff_bb_mod(r->next_row, r->rows); slot < stored_rows(r);
             slot += r->rows)
            read_row(r, strip, strip->source[layer], row, slot);
    }
    if (!r->log2_w)
        ff_bb_strip_expect(strip, layer,
                           ff_bb_ring_picture_row(r, strip->scene,
                                                  r->top + r->next_row + 1));
    return (uint32_t)(first % r->rows) * (uint32_t)r->pitch;
}

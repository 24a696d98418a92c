/*
 * Reading a layer whose lines are turned: each plane's taps are gathered from a ring
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"
#include "turn.h"

/** The rows of taps that are kept: those of two blocks, and so of any strip. */
#define KEPT_ROWS (2 * BB_BLOCK_ROWS)

/** Draws the planes that have one size: that of the screen, or of its chroma. */
typedef struct Sampler {
    BBRing ring;
    BBPlaces places;
    bool takes_pairs; ///< whether left and right taps are gathered as one, and split later
    uint8_t *tap[BB_MAX_PLANES][KEPT_ROWS][2]; ///< the left ones and the right ones
} Sampler;

struct BBTurner {
    Sampler full, chroma; ///< the second has planes if chroma keeps its size
    int chroma_row;       ///< the one that drawn_chroma holds
    uint8_t *drawn_chroma[BB_MAX_PLANES];
};

/** Smooth waves may sample chroma at its own size, where no alpha weighs it. */
static bool keeps_chroma_small(const BBScene *scene, const BBLayer *layer)
{
    const BBFormat *const format = &scene->format;
    const int across = ff_bb_edge_period(layer->edge, layer->size.width);
    const int down   = ff_bb_edge_period(layer->edge, layer->size.height);

    return scene->params.interp == BB_INTERP_LINEAR && !layer->bands &&
           ff_bb_plane_is_subsampled(&format->plane[1]) && !format->has_alpha &&
           !scene->is_interlaced && !layer->picture.is_interlaced &&
           !(across % (1 << format->log2_chroma_w)) &&
           !(down % (1 << format->log2_chroma_h)) && layer->turn->is_smooth &&
           layer->turn[layer->nb_turns - 1].is_smooth;
}

size_t ff_bb_turn_scratch_size(const BBScene *scene, int index)
{
    size_t size = ff_bb_align(sizeof(BBTurner));

    for (int i = 0; i <= keeps_chroma_small(scene, &scene->layer[index]); i++) {
        const BBRing ring = ff_bb_ring(scene, index, i);
        const size_t row  = ff_bb_align((size_t)ring.width + 2 * BB_DSP_MIN);
        /* Besides the taps, a row may be copied on its way in. */
        const size_t samples = ff_bb_ring_size(&ring) + (2 * KEPT_ROWS + 1) * row;

        size += ff_bb_places_scratch_size(&ring);
        for (int p = 0; p < scene->format.nb_planes; p++)
            size += samples * (size_t)scene->format.plane[p].step;
    }
    return size;
}

static void add_plane(Sampler *s, BBStrip *strip, int p)
{
    BBRing *const r = &s->ring;

    r->planes.plane[r->planes.nb_planes++] = p;
    r->step[p] = strip->format.plane[p].step << (p == 1 && r->joins_chroma);
    r->data[p] = strip->free;
    strip->free += ff_bb_ring_size(r) * (size_t)r->step[p];
    /* Pairs fill a row's left taps and go on into its right ones. */
    for (int n = 0; n < 2 * KEPT_ROWS; n++)
        s->tap[p][n / 2][n % 2] =
            ff_bb_strip_take(strip, r->planes.count + BB_RUN_BYTES, r->step[p]);
}

/** @param with_chroma whether a sampler of the screen draws chroma too, enlarged */
static void start_sampler(Sampler *s, BBStrip *strip, int layer,
                          const BBPlanes *planes, bool with_chroma)
{
    s->ring = ff_bb_ring(strip->scene, layer, planes == &strip->chroma);
    s->ring.joins_chroma = with_chroma && strip->chroma.nb_planes == 2 &&
                           strip->format.log2_chroma_w == 1 &&
                           strip->scene->params.interp == BB_INTERP_NEAREST;
    FOR_EACH_PLANE (p, planes)
        add_plane(s, strip, p);
    FOR_EACH_PLANE (p, &strip->chroma)
        if (with_chroma && (p == 1 || !s->ring.joins_chroma))
            add_plane(s, strip, p);
    ff_bb_places_init(&s->places, strip, &s->ring);
    s->takes_pairs = s->places.right && !s->places.start &&
                     !(4 % strip->format.plane->step);
}

BBTurner *ff_bb_turn_init(BBStrip *strip, int layer)
{
    const BBLayer *const from = &strip->scene->layer[layer];
    const bool is_small       = keeps_chroma_small(strip->scene, from);
    BBTurner *const t = (BBTurner *)ff_bb_strip_take(strip, 1, sizeof(*t));

    *t = (BBTurner){ .chroma_row = -1 };
    start_sampler(&t->full, strip, layer, &strip->full,
                  !is_small && !from->bands);
    if (is_small)
        start_sampler(&t->chroma, strip, layer, &strip->chroma, false);
    return t;
}

/** Gather each plane's taps for some rows. Row 0 of them is kept in the given slot. */
static void gather_taps(const Sampler *s, const BBDSP *dsp, int slot, BBRows rows)
{
    const BBRing *const r = &s->ring;
    const int columns     = 1 + (s->places.right && !s->takes_pairs);
    BBGather g            = { .takes_pairs = s->takes_pairs,
                              .place       = s->places.place,
                              .count       = s->places.count,
                              .start       = s->places.start };

    FOR_EACH_PLANE (p, &r->planes) {
        for (int n = rows.top * columns; n < rows.bottom * columns; n++) {
            const ptrdiff_t row = n / columns, x = n % columns;

            if (g.nb_rows == BB_COUNT(g.dst) ||
                (g.nb_rows && g.step != r->step[p])) {
                dsp->gather(&g);
                g.nb_rows = 0;
            }
            g.step             = r->step[p];
            g.dst[g.nb_rows]   = s->tap[p][(slot + row) % KEPT_ROWS][x];
            g.src[g.nb_rows++] = r->data[p] + (row * r->pitch + x) * g.step;
        }
    }
    if (g.nb_rows)
        dsp->gather(&g);
}

/** Write the mean of a row's taps. One that has no weight gets its neighbour's row. */
static void interpolate(const Sampler *s, BBStrip *strip, int slot,
                        uint8_t *const *dst)
{
    const BBPlanes *const planes = &s->ring.planes;
    uint8_t *const free          = strip->free;
    BBTerm term[4]               = { 0 };

    FOR_EACH_PLANE (p, planes) {
        const uint8_t *column[2] = { 0 };

        for (int n = 0; n < 4; n += 2) {
            const int row = (slot + n / 2 * s->places.depth) % KEPT_ROWS;

            if (!n || s->places.depth) {
                column[1] = s->tap[p][row][s->places.right];
                ff_bb_strip_split(strip, column, 1 + s->takes_pairs,
                                  s->tap[p][row][0], planes->count,
                                  s->ring.step[p]);
            }
            term[n].row[p]     = column[0];
            term[n + 1].row[p] = column[1];
        }
    }
    ff_bb_mean(strip, dst, planes,
               &(BBTerms){ 4, 1, !strip->weighs_alpha, term, s->places.weights });
    strip->free = free;
}

/** Draw row y of the sampler's planes: to those in dst, or else to scratch. */
static void draw_row(Sampler *s, BBStrip *strip, int layer, int y, uint8_t **dst)
{
    BBRing *const r       = &s->ring;
    const uint32_t corner = ff_bb_ring_advance(r, strip, layer, y);
    const BBRows missing  = ff_bb_places_find(&s->places, strip, y, corner);
    const int slot        = r->has_blocks ? y % KEPT_ROWS : 0;
    const bool is_whole   = s->places.is_whole;

    ff_bb_strip_take_rows(strip, dst, &r->planes);
    /* With no fractions, the one tap is the row. */
    FOR_EACH_PLANE (p, &r->planes) {
        if (is_whole && (r->has_blocks || (p == 1 && r->joins_chroma)))
            dst[p] = s->tap[p][slot][0];
        else if (is_whole)
            s->tap[p][slot][0] = dst[p];
    }
    gather_taps(s, strip->dsp, slot, missing);
    if (!is_whole)
        interpolate(s, strip, slot, dst);
    else if (r->joins_chroma)
        ff_bb_strip_split(strip, (const uint8_t **)dst + 1, 2, dst[1],
                          r->planes.count, r->step[0]);
}

void ff_bb_turn_row(BBStrip *strip, BBLayerRow *row, int y, uint8_t *const *dst)
{
    BBTurner *const t        = strip->turner[row->layer];
    const BBRing *const full = &t->full.ring, *const chroma = &t->chroma.ring;

    FOR_EACH_PLANE (p, &strip->full)
        row->drawn[p] = dst ? dst[p] : NULL;
    draw_row(&t->full, strip, row->layer, y, row->drawn);

    row->has_small_chroma = chroma->planes.nb_planes;
    if (row->has_small_chroma && t->chroma_row != y >> chroma->log2_h) {
        t->chroma_row = y >> chroma->log2_h;
        memset(t->drawn_chroma, 0, sizeof(t->drawn_chroma));
        draw_row(&t->chroma, strip, row->layer, t->chroma_row, t->drawn_chroma);
    }
    FOR_EACH_PLANE (p, &chroma->planes)
        row->drawn[p] = t->drawn_chroma[p];

    if (full->layer->bands && full->layer->edge == BB_EDGE_BLANK) {
        uint8_t *const blank = ff_bb_strip_take(strip, strip->width, 1);

        for (int x = 0; x < strip->width; x++)
            blank[x] = ff_bb_place_is_blank(full, strip->scene, x, y);
        row->is_blank = blank;
    }
}

/*
 * Reading a layer whose lines are turned, plane by plane
 *
 * Each sample is gathered from a place of its own in a ring. At a right angle those
 * places form runs of columns, which are the same for every row.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "ring.h"
#include "stages.h"

/** A row is drawn wider than a narrow screen, and so reads past a turn's entries. */
#define SPARE_ENTRIES (BB_DSP_MIN * (BB_MAX_SUBSAMPLING + 1))
/** The fractions of both axes share a word, with these bits each. */
#define FRACTION_X 0x00003FFFU
#define FRACTION_Y 0x3FFF0000U

/** Draws the planes that have one size: that of the screen, or of its chroma. */
typedef struct Sampler {
    BBRing ring;
    /** What each position of each wave adds to a place, and to its fractions. */
    uint32_t *reach[BB_MAX_LAYERS], *reach_fractions[BB_MAX_LAYERS];
    uint32_t used; ///< the bits of the fractions that any wave has
    bool has_runs;
    int longest_run;

    /* The row that was drawn last. Its own wave is one that does not vary along it. */
    bool has_row;
    uint32_t own_fractions;
    uint32_t *whole, *fractions; ///< for each sample, from the other waves
    uint32_t *place, *weights[2], *start;
    BBGather gather;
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

static size_t size_of_words(int count)
{
    return ff_bb_align(sizeof(uint32_t) * (size_t)count);
}

size_t ff_bb_turn_scratch_size(const BBScene *scene, int index)
{
    const BBLayer *const layer = &scene->layer[index];
    size_t size                = ff_bb_align(sizeof(BBTurner));

    for (int i = 0; i <= keeps_chroma_small(scene, layer); i++) {
        const BBRing ring = ff_bb_ring(scene, index, i);

        size += 6 * size_of_words(ring.planes.count);
        for (int n = 0; n < layer->nb_turns; n++)
            size += 2 * size_of_words(layer->turn[n].count + 2 * SPARE_ENTRIES);
        /* A row may be copied on its way into a ring, in up to four parts with margins. */
        for (int p = 0; p < scene->format.nb_planes; p++)
            size += (size_t)scene->format.plane[p].step *
                    (ff_bb_ring_size(&ring) +
                     ff_bb_align((size_t)ring.width + 12 * BB_DSP_MIN));
    }
    return size;
}

static uint32_t *take_words(BBStrip *strip, int count)
{
    return memset(ff_bb_strip_take(strip, count, sizeof(uint32_t)), 0,
                  size_of_words(count));
}

/** An entry of a plan in a ring's samples. @return its fractions, in one word */
static uint32_t scale(int *x, int *y, const BBRing *r, const BBRow *entry)
{
    const int64_t one    = 1 << BB_FRAC_BITS;
    const int64_t across = (entry->x * one + entry->frac_x) >> r->log2_w;
    const int64_t down   = (entry->y * one + entry->frac_y) >> r->log2_h;

    *x = (int)(across >> BB_FRAC_BITS);
    *y = (int)(down >> BB_FRAC_BITS) * r->fields;
    return (uint32_t)((across & (one - 1)) | (down & (one - 1)) << 16);
}

/** The bits of those axes on which a word of fractions is not 0. */
static uint32_t axes_of(uint32_t fractions)
{
    return (fractions & FRACTION_X ? FRACTION_X : 0) |
           (fractions & FRACTION_Y ? FRACTION_Y : 0);
}

/** @return the axes on which the wave's fractions change */
static uint32_t plan_reaches(Sampler *s, BBStrip *strip, int wave)
{
    const BBTurn *const turn  = &s->ring.layer->turn[wave];
    const int count           = turn->count + 2 * SPARE_ENTRIES;
    uint32_t *const fractions = take_words(strip, count) + SPARE_ENTRIES;
    uint32_t changes          = 0;
    int left, top, x, y;

    s->reach[wave]           = take_words(strip, count) + SPARE_ENTRIES;
    s->reach_fractions[wave] = fractions;
    scale(&left, &top, &s->ring, &turn->low);
    for (int i = 0; i < turn->count; i++) {
        fractions[i] = scale(&x, &y, &s->ring, &turn->entry[i]);
        changes |= fractions[i] ^ fractions[0];
        s->reach[wave][i] = (uint32_t)(y - top) * (uint32_t)s->ring.pitch +
                            (uint32_t)(x - left);
    }
    s->used |= axes_of(changes | fractions[0]);
    return axes_of(changes);
}

static void add_planes(Sampler *s, BBStrip *strip, const BBPlanes *planes)
{
    for (int i = 0; i < planes->nb_planes; i++) {
        const int p = planes->plane[i], step = strip->format.plane[p].step;

        s->ring.planes.plane[s->ring.planes.nb_planes++] = p;
        s->ring.data[p]                                  = strip->free;
        strip->free += ff_bb_ring_size(&s->ring) * (size_t)step;
        s->longest_run = BB_MIN(s->longest_run, BB_RUN_BYTES / step);
    }
}

static void start_sampler(Sampler *s, BBStrip *strip, int layer, bool is_chroma)
{
    uint32_t **const rows[]  = { &s->whole,      &s->fractions,  &s->place,
                                 &s->weights[0], &s->weights[1], &s->start };
    const BBTurn *const turn = strip->scene->layer[layer].turn;
    const int nb_turns       = strip->scene->layer[layer].nb_turns;
    uint32_t changes[BB_MAX_LAYERS] = { 0 };

    s->ring        = ff_bb_ring(strip->scene, layer, is_chroma);
    s->has_runs    = !s->ring.is_fixed;
    s->longest_run = BB_LONGEST_RUN;
    for (int i = 0; i < BB_COUNT(rows); i++)
        *rows[i] = take_words(strip, s->ring.planes.count);
    for (int i = 0; i < nb_turns; i++)
        changes[i] = plan_reaches(s, strip, i);

    /* Runs need right angles, and no fractions whose sum may carry in some rows only. */
    for (int i = 0; i < nb_turns; i++)
        if (turn[i].sin ? turn[i].cos
                        : nb_turns > 1 && changes[i] & (changes[!i] |
                                                        *s->reach_fractions[!i]))
            s->has_runs = false;
    add_planes(s, strip, is_chroma ? &strip->chroma : &strip->full);
    s->gather.size  = (uint32_t)s->ring.pitch * (uint32_t)s->ring.rows;
    s->gather.count = s->ring.planes.count;
    s->gather.place = s->used ? s->place : s->whole;
}

BBTurner *ff_bb_turn_init(BBStrip *strip, int layer)
{
    BBTurner *const t = (BBTurner *)ff_bb_strip_take(strip, 1, sizeof(*t));

    *t = (BBTurner){ .chroma_row = -1 };
    start_sampler(&t->full, strip, layer, false);
    if (keeps_chroma_small(strip->scene, &strip->scene->layer[layer]))
        start_sampler(&t->chroma, strip, layer, true);
    else if (!strip->scene->layer[layer].bands)
        add_planes(&t->full, strip, &strip->chroma);
    return t;
}

/** Where a sample lies among a turn's entries, in 1 / (1 << BB_FRAC_BITS). */
static int position_of(const BBRing *r, const BBTurn *turn, int x, int y)
{
    return (x << r->log2_w) * turn->sin + (y << r->log2_h) * turn->cos -
           turn->first * (1 << BB_FRAC_BITS);
}

/** Move a sample to where it reads the endless picture. @return its fractions */
static uint32_t follow(int *x, int *y, const BBRing *r, const BBScene *scene)
{
    const int column = BB_MIN(*x, (scene->width - 1) >> r->log2_w), row = *y;
    uint32_t sum = 0;

    for (const BBTurn *t = r->layer->turn;
         t < r->layer->turn + r->layer->nb_turns; t++) {
        int across, down;

        sum += scale(&across, &down, r,
                     &t->entry[position_of(r, t, column, row) >> BB_FRAC_BITS]);
        *x += across;
        *y += down;
    }
    *x += (int)(sum >> BB_FRAC_BITS & 1);
    *y += (int)(sum >> (16 + BB_FRAC_BITS)) * r->fields;
    return sum & (FRACTION_X | FRACTION_Y);
}

/** Add up the waves for row y, unless the last row had the same runs. @return its own wave's fractions */
static uint32_t trace(Sampler *s, const BBStrip *strip, int y)
{
    const BBRing *const r = &s->ring;
    BBTrace whole = { .slope = 1 }, fractions = { 0 };
    uint32_t own = 0;

    for (int i = 0; r->is_fixed && i < r->planes.count; i++) {
        int x = i, row = y;

        s->fractions[i] = follow(&x, &row, r, strip->scene);
        s->whole[i]     = ff_bb_ring_fold(r, x, row);
    }
    if (r->is_fixed)
        return 0;

    for (int i = 0; i < r->layer->nb_turns; i++) {
        const BBTurn *const turn = &r->layer->turn[i];
        const int position       = position_of(r, turn, 0, y);
        const int advance        = turn->sin * (1 << r->log2_w);

        if (advance) {
            whole.wave[whole.nb_waves++] = (BBTraceWave){ s->reach[i], position,
                                                          advance };
            fractions.wave[fractions.nb_waves++] = (BBTraceWave){
                s->reach_fractions[i], position, advance
            };
        } else {
            s->gather.first += s->reach[i][position >> BB_FRAC_BITS];
            own += s->reach_fractions[i][position >> BB_FRAC_BITS];
        }
    }
    if (s->has_runs && s->has_row)
        return own;
    whole.first = s->has_runs ? 0 : s->gather.first;
    whole.size  = s->gather.size;
    strip->dsp->trace(s->whole, &whole, r->planes.count);
    if (s->used)
        strip->dsp->trace(s->fractions, &fractions, r->planes.count);
    return own;
}

static void cut_into_runs(Sampler *s)
{
    const uint32_t *const place = s->gather.place;
    int count                   = 1;

    for (uint32_t x = 1; x < (uint32_t)s->ring.planes.count; x++)
        if (place[x] != place[x - 1] + 1 ||
            x == s->start[count - 1] + (uint32_t)s->longest_run)
            s->start[count++] = x;
    s->gather.start = s->start;
    s->gather.count = count;
}

/** Find row y's places and weights, as far as they differ from the last row's. */
static void locate(Sampler *s, const BBStrip *strip, int y)
{
    const uint32_t own   = trace(s, strip, y);
    const bool has_moved = !s->has_row || !s->has_runs;

    if (s->used && (has_moved || own != s->own_fractions))
        strip->dsp->weigh_taps(has_moved ? s->place : NULL, s->weights,
                               s->whole, s->fractions, own,
                               (uint32_t)(s->ring.fields * s->ring.pitch),
                               s->ring.planes.count);
    if (s->has_runs && has_moved)
        cut_into_runs(s);
    s->own_fractions = own;
    s->has_row       = true;
}

/** Gather each plane's whole samples. Planes of one kind share a loop. */
static void gather_whole(Sampler *s, BBStrip *strip, uint8_t **dst)
{
    const BBPlanes *const planes = &s->ring.planes;
    BBGather *const g            = &s->gather;

    for (int i = 0; i < planes->nb_planes; i++) {
        const int p = planes->plane[i];

        g->step = strip->format.plane[p].step;
        if (!dst[p] || s->has_runs)
            dst[p] = ff_bb_strip_take(strip, planes->count + BB_RUN_BYTES,
                                      g->step);
        g->dst[g->nb_taps]   = dst[p];
        g->src[g->nb_taps++] = s->ring.data[p];
        if (i + 1 == planes->nb_planes ||
            strip->format.plane[planes->plane[i + 1]].step != g->step) {
            strip->dsp->gather(g);
            g->nb_taps = 0;
        }
    }
}

/** Give four terms the samples of plane p that lie around each place. */
static void gather_taps(Sampler *s, BBStrip *strip, BBTerm term[4], int p)
{
    const BBRing *const r = &s->ring;
    BBGather *const g     = &s->gather;
    /* Along an axis that has no fractions, the next sample has no weight. */
    const int rows = s->used & FRACTION_Y ? 2 : 1;
    int columns    = s->used & FRACTION_X ? 2 : 1;

    g->step        = strip->format.plane[p].step;
    g->takes_pairs = columns == 2 && !s->has_runs && !(4 % g->step);
    columns -= g->takes_pairs;
    g->nb_taps = rows * columns;
    for (int n = 0; n < g->nb_taps; n++) {
        const ptrdiff_t offset = n / columns * r->fields * r->pitch + n % columns;

        g->src[n] = r->data[p] + offset * g->step;
        g->dst[n] = ff_bb_strip_take(strip, r->planes.count + BB_RUN_BYTES,
                                     g->step << g->takes_pairs);
    }
    strip->dsp->gather(g);

    for (int n = 0; n < 4; n += 2) {
        uint8_t *const *const tap = &g->dst[n / 2 % rows * columns];
        const uint8_t *column[]   = { tap[0], tap[columns - 1] };

        if (g->takes_pairs)
            ff_bb_strip_split(strip, column, 2, tap[0], r->planes.count, g->step);
        term[n].row[p]     = column[0];
        term[n + 1].row[p] = column[1];
    }
}

/** Draw row y of the sampler's planes: to those in dst, or else to scratch. */
static void draw_row(Sampler *s, BBStrip *strip, int layer, int y, uint8_t **dst)
{
    const BBPlanes *const planes = &s->ring.planes;
    BBTerm term[4];
    BBTerms terms = { 4, 1, !strip->weighs_alpha, term, s->weights };
    uint8_t *free;

    s->gather.first = ff_bb_ring_advance(&s->ring, strip, layer, y);
    locate(s, strip, y);
    if (!s->used) {
        gather_whole(s, strip, dst);
        return;
    }
    ff_bb_strip_take_rows(strip, dst, planes);
    free = strip->free;
    for (int i = 0; i < planes->nb_planes; i++)
        gather_taps(s, strip, term, planes->plane[i]);
    ff_bb_mean(strip, dst, planes, &terms);
    strip->free = free;
}

/** Whether all that a pixel reads lies beyond the edge. */
static bool is_blank(const BBRing *r, const BBScene *scene, int x, int y)
{
    const uint32_t fractions = follow(&x, &y, r, scene);
    const int below          = fractions & FRACTION_Y ? y + r->fields : y;

    return x + !!(fractions & FRACTION_X) < 0 || x >= r->layer->size.width ||
           (ff_bb_ring_picture_row(r, scene, y) == BB_OUTSIDE &&
            ff_bb_ring_picture_row(r, scene, below) == BB_OUTSIDE);
}

void ff_bb_turn_row(BBStrip *strip, BBLayerRow *row, int y, uint8_t *const *dst)
{
    BBTurner *const t        = strip->turner[row->layer];
    const BBRing *const full = &t->full.ring, *const chroma = &t->chroma.ring;

    for (int i = 0; dst && i < strip->full.nb_planes; i++)
        row->drawn[strip->full.plane[i]] = dst[strip->full.plane[i]];
    draw_row(&t->full, strip, row->layer, y, row->drawn);

    row->has_small_chroma = chroma->planes.nb_planes;
    if (row->has_small_chroma && t->chroma_row != y >> chroma->log2_h) {
        t->chroma_row = y >> chroma->log2_h;
        memset(t->drawn_chroma, 0, sizeof(t->drawn_chroma));
        draw_row(&t->chroma, strip, row->layer, t->chroma_row, t->drawn_chroma);
    }
    for (int p = 1; p <= chroma->planes.nb_planes; p++)
        row->drawn[p] = t->drawn_chroma[p];

    if (full->layer->bands && full->layer->edge == BB_EDGE_BLANK) {
        uint8_t *const blank = ff_bb_strip_take(strip, strip->width, 1);

        for (int x = 0; x < strip->width; x++)
            blank[x] = is_blank(full, strip->scene, x, y);
        row->is_blank = blank;
    }
}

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

    /* The row that was drawn last. Its own wave is one that does not vary along it. */
    uint32_t own_fractions;
    int64_t origin; ///< where that wave puts it in the endless picture
    uint32_t *whole, *fractions; ///< for each sample, from the other waves
    uint32_t *place, *weights[2], *start;
    BBGather gather;
    /** Of each plane: upper left, upper right, lower left and lower right. */
    uint8_t *tap[BB_MAX_PLANES][4];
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
    return ff_bb_align(sizeof(uint32_t) * (size_t)(count + 2 * SPARE_ENTRIES));
}

static uint32_t *take_words(BBStrip *strip, int count)
{
    const size_t size = size_of_words(count);

    return (uint32_t *)memset(ff_bb_strip_take(strip, 1, (int)size), 0, size) +
           SPARE_ENTRIES;
}

size_t ff_bb_turn_scratch_size(const BBScene *scene, int index)
{
    const BBLayer *const layer = &scene->layer[index];
    size_t size                = ff_bb_align(sizeof(BBTurner));

    for (int i = 0; i <= keeps_chroma_small(scene, layer); i++) {
        const BBRing ring = ff_bb_ring(scene, index, i);
        /* There are four rows of taps, which may be pairs, and a row may be copied on its way in. */
        const size_t samples = ff_bb_ring_size(&ring) +
                               9 * ff_bb_align((size_t)ring.width +
                                               2 * BB_DSP_MIN);

        size += 6 * size_of_words(ring.planes.count);
        for (int n = 0; n < layer->nb_turns; n++)
            size += 2 * size_of_words(layer->turn[n].count);
        for (int p = 0; p < scene->format.nb_planes; p++)
            size += samples * (size_t)scene->format.plane[p].step;
    }
    return size;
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
    const BBTurn *const turn = &s->ring.layer->turn[wave];
    uint32_t *const reach = s->reach[wave] = take_words(strip, turn->count);
    uint32_t *const fractions              = s->reach_fractions[wave] =
        take_words(strip, turn->count);
    uint32_t changes = 0;
    int left, top, x, y, runs = 0;

    scale(&left, &top, &s->ring, &turn->low);
    for (int i = 0; i < turn->count; i++) {
        fractions[i] = scale(&x, &y, &s->ring, &turn->entry[i]);
        reach[i]     = (uint32_t)(y - top) * (uint32_t)s->ring.pitch +
                   (uint32_t)(x - left);
        changes |= fractions[i] ^ fractions[0];
        runs += reach[i] != reach[i - 1];
    }
    s->used |= axes_of(changes | fractions[0]);
    /* Runs need right angles, and whole pixels gain nothing by short ones. */
    if (turn->sin && (turn->cos || (!s->used && 2 * runs > turn->count)))
        s->has_runs = false;
    return axes_of(changes);
}

static void add_planes(Sampler *s, BBStrip *strip, const BBPlanes *planes)
{
    for (int i = 0; i < planes->nb_planes; i++) {
        const int p = planes->plane[i], step = strip->format.plane[p].step;

        s->ring.planes.plane[s->ring.planes.nb_planes++] = p;
        s->ring.data[p]                                  = strip->free;
        strip->free += ff_bb_ring_size(&s->ring) * (size_t)step;
        for (int n = 0; n < 4; n++)
            s->tap[p][n] = ff_bb_strip_take(strip, 2 * s->ring.planes.count,
                                            step);
    }
}

static void start_sampler(Sampler *s, BBStrip *strip, int layer, bool is_chroma)
{
    uint32_t **const rows[]   = { &s->whole,      &s->fractions,  &s->place,
                                  &s->weights[0], &s->weights[1], &s->start };
    const BBLayer *const from = &strip->scene->layer[layer];
    uint32_t changes[BB_MAX_LAYERS] = { 0 };

    s->ring     = ff_bb_ring(strip->scene, layer, is_chroma);
    s->has_runs = !s->ring.is_fixed;
    s->origin   = INT64_MIN;
    for (int i = 0; i < BB_COUNT(rows); i++)
        *rows[i] = take_words(strip, s->ring.planes.count);
    for (int i = 0; i < from->nb_turns; i++)
        changes[i] = plan_reaches(s, strip, i);
    /* Fractions whose sum carries in some rows only would move the runs' ends. */
    for (int i = 0; from->nb_turns > 1 && i < from->nb_turns; i++)
        if (!from->turn[i].sin &&
            changes[i] & (changes[!i] | *s->reach_fractions[!i]))
            s->has_runs = false;
    s->gather.count       = s->ring.planes.count;
    s->gather.takes_pairs = s->used & FRACTION_X && !s->has_runs &&
                            !(4 % strip->format.plane->step);
    add_planes(s, strip, is_chroma ? &strip->chroma : &strip->full);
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

/** Keep only the first place of each run, in whole, and note where the runs start. */
static void cut_into_runs(Sampler *s, const BBStrip *strip, const uint32_t *place)
{
    const int step =
        strip->format.plane[s->ring.planes.plane[s->ring.planes.nb_planes - 1]].step;
    const uint32_t longest = (uint32_t)BB_MIN(BB_LONGEST_RUN,
                                              BB_RUN_BYTES / step);
    int last               = 0;

    s->whole[0] = place[0];
    for (uint32_t x = 1; x < (uint32_t)s->ring.planes.count; x++) {
        const uint32_t length = x - s->start[last];

        if (place[x] != s->whole[last] + length || length == longest) {
            s->whole[++last] = place[x];
            s->start[last]   = x;
        }
    }
    s->gather.start = s->start;
    s->gather.count = last + 1;
}

/** Find row y's places and weights. Runs keep what the last row has in common with it. */
static void locate(Sampler *s, const BBStrip *strip, int y, uint32_t corner)
{
    const BBRing *const r  = &s->ring;
    const BBDSP *const dsp = strip->dsp;
    const bool is_new      = !s->gather.start;
    BBTrace whole          = { .slope = 1,
                               .size  = (uint32_t)r->pitch * (uint32_t)r->rows },
            fractions      = { 0 };
    uint32_t own = 0, own_fractions = 0;

    for (int i = 0; !r->is_fixed && i < r->layer->nb_turns; i++) {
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
            own += s->reach[i][position >> BB_FRAC_BITS];
            own_fractions += s->reach_fractions[i][position >> BB_FRAC_BITS];
        }
    }
    for (int i = 0; r->is_fixed && i < r->planes.count; i++) {
        int x = i, row = y;

        s->fractions[i] = follow(&x, &row, r, strip->scene);
        s->whole[i]     = ff_bb_ring_fold(r, x, row);
    }
    if (is_new && !r->is_fixed) {
        whole.first = s->has_runs ? 0 : corner + own;
        dsp->trace(s->whole, &whole, r->planes.count);
        if (s->used)
            dsp->trace(s->fractions, &fractions, r->planes.count);
    }
    if (s->used && (is_new || own_fractions != s->own_fractions))
        dsp->weigh_taps(is_new ? s->place : NULL, s->weights, s->whole,
                        s->fractions, own_fractions,
                        (uint32_t)(r->fields * r->pitch), r->planes.count);
    s->own_fractions = own_fractions;
    s->origin        = (int64_t)y * r->pitch + own;
    s->gather.place  = s->used || s->has_runs ? s->place : s->whole;
    if (!s->has_runs)
        return;
    if (is_new)
        cut_into_runs(s, strip, s->used ? s->place : s->whole);
    whole = (BBTrace){
        corner + own, 0, whole.size, 1, { { s->whole, 0, 1 << BB_FRAC_BITS } }
    };
    dsp->trace(s->place, &whole, BB_MAX(s->gather.count, BB_DSP_MIN));
}

/** Fill the taps that have a weight, from the first on. Planes of one kind share a loop. */
static void gather(Sampler *s, const BBStrip *strip, int first)
{
    const BBRing *const r = &s->ring;
    const int columns = s->used & FRACTION_X && !s->gather.takes_pairs ? 2 : 1;
    BBGather g        = s->gather;

    for (int i = 0; i < r->planes.nb_planes; i++) {
        const int p = r->planes.plane[i], step = strip->format.plane[p].step;

        for (int n = first; n < (s->used & FRACTION_Y ? 4 : 2);
             n += 2 / columns) {
            if (g.nb_rows == BB_COUNT(g.dst) || (g.nb_rows && g.step != step)) {
                strip->dsp->gather(&g);
                g.nb_rows = 0;
            }
            g.step             = step;
            g.dst[g.nb_rows]   = s->tap[p][n];
            g.src[g.nb_rows++] = r->data[p] +
                                 ((ptrdiff_t)(n / 2) * r->fields * r->pitch +
                                  n % 2) *
                                     step;
        }
    }
    strip->dsp->gather(&g);
}

/** Write the mean of the taps. One that has no weight gets its neighbour's row. */
static void interpolate(const Sampler *s, BBStrip *strip, uint8_t *const *dst)
{
    const BBPlanes *const planes = &s->ring.planes;
    uint8_t *const free          = strip->free;
    BBTerm term[4]               = { 0 };

    for (int i = 0; i < planes->nb_planes; i++) {
        const int p              = planes->plane[i];
        const uint8_t *column[2] = { 0 };

        for (int n = 0; n < 4; n += 2) {
            if (!n || s->used & FRACTION_Y) {
                column[1] = s->tap[p][n + !!(s->used & FRACTION_X)];
                ff_bb_strip_split(strip, column, 1 + s->gather.takes_pairs,
                                  s->tap[p][n], planes->count,
                                  strip->format.plane[p].step);
            }
            term[n].row[p]     = column[0];
            term[n + 1].row[p] = column[1];
        }
    }
    ff_bb_mean(strip, dst, planes,
               &(BBTerms){ 4, 1, !strip->weighs_alpha, term, s->weights });
    strip->free = free;
}

/** Draw row y of the sampler's planes: to those in dst, or else to scratch. */
static void draw_row(Sampler *s, BBStrip *strip, int layer, int y, uint8_t **dst)
{
    const BBPlanes *const planes = &s->ring.planes;
    const int64_t below = s->origin + (int64_t)s->ring.fields * s->ring.pitch;
    bool has_upper;

    locate(s, strip, y, ff_bb_ring_advance(&s->ring, strip, layer, y));
    /* Where runs lie just below the last row's, its lower taps are the upper ones. */
    has_upper = s->has_runs && s->used & FRACTION_Y && s->origin == below;
    for (int i = 0; i < planes->nb_planes; i++) {
        const int p         = planes->plane[i];
        uint8_t **const tap = s->tap[p];

        if (!dst[p] || (s->has_runs && !s->used))
            dst[p] = ff_bb_strip_take(strip, planes->count + BB_RUN_BYTES,
                                      strip->format.plane[p].step);
        if (!s->used)
            tap[0] = dst[p];
        else if (has_upper)
            memcpy(tap, (uint8_t *[]){ tap[2], tap[3], tap[0], tap[1] },
                   sizeof(s->tap[p]));
    }
    gather(s, strip, 2 * has_upper);
    if (s->used)
        interpolate(s, strip, dst);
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

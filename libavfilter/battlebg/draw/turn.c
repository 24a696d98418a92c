/*
 * Reading a layer whose lines are turned, plane by plane
 *
 * Each sample is gathered from a place of its own in a ring. At a right angle the picture
 * moves in blocks: runs of columns that are the same for every row, by a few rows.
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

/** The rows of taps that are kept: those of two blocks, and so of any strip. */
#define KEPT_ROWS (2 * BB_BLOCK_ROWS)

/** What a wave that does not vary along a row adds to its places, and to their fractions. */
typedef struct RowShift {
    uint32_t reach, fractions;
} RowShift;

/** Draws the planes that have one size: that of the screen, or of its chroma. */
typedef struct Sampler {
    BBRing ring;
    /** What each position of each wave adds to a place, and to its fractions. */
    uint32_t *reach[BB_MAX_LAYERS], *reach_fractions[BB_MAX_LAYERS];
    uint32_t used; ///< the bits of the fractions that any wave has
    /** The axes on which the two waves' fractions carry in some rows only. */
    uint32_t carrying;
    bool has_runs;

    RowShift shift;              ///< of the row that was drawn last
    uint32_t *whole, *fractions; ///< for each sample, from the other waves
    /** For blocks: whole with the carry, of each sample or run, and where runs start. */
    uint32_t *column, *start;
    uint32_t *place, *weights[2];
    BBGather gather;
    /** Each plane's left and right taps. A row's lower taps are the next row's upper ones. */
    uint8_t *tap[BB_MAX_PLANES][KEPT_ROWS][2];
    int top, end; ///< the rows whose taps have been gathered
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
        /* Besides the taps, a row may be copied on its way in. */
        const size_t samples = ff_bb_ring_size(&ring) +
                               (2 * KEPT_ROWS + 1) *
                                   ff_bb_align((size_t)ring.width +
                                               2 * BB_DSP_MIN);

        size += 7 * size_of_words(ring.planes.count);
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
    /* Short runs are slower than single samples. */
    s->has_runs &= !turn->sin || 2 * runs <= turn->count;
    return axes_of(changes);
}

static void add_planes(Sampler *s, BBStrip *strip, const BBPlanes *planes)
{
    for (int i = 0; i < planes->nb_planes - s->ring.joins_chroma; i++) {
        const int p    = planes->plane[i];
        const int step = s->ring.step[p] = strip->format.plane[p].step
                                           << s->ring.joins_chroma;

        s->ring.planes.plane[s->ring.planes.nb_planes++] = p;
        s->ring.data[p]                                  = strip->free;
        strip->free += ff_bb_ring_size(&s->ring) * (size_t)step;
        /* Pairs fill a row's left taps and go on into its right ones. */
        for (int n = 0; n < 2 * KEPT_ROWS; n++)
            s->tap[p][n / 2][n % 2] = ff_bb_strip_take(strip,
                                                       s->ring.planes.count +
                                                           BB_RUN_BYTES,
                                                       step);
    }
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

/** Keep only the first place of each run, and note where the runs start. */
static void cut_into_runs(Sampler *s)
{
    const int step         = BB_MAX(s->ring.step[0], s->ring.step[1]);
    const uint32_t longest = (uint32_t)BB_MIN(BB_LONGEST_RUN,
                                              BB_RUN_BYTES / step);
    int last               = 0;

    for (uint32_t x = 1; x < (uint32_t)s->ring.planes.count; x++) {
        const uint32_t length = x - s->start[last];

        if (s->column[x] != s->column[last] + length || length == longest) {
            s->column[++last] = s->column[x];
            s->start[last]    = x;
        }
    }
    s->gather.start = s->start;
    s->gather.count = last + 1;
}

static RowShift shift_of_row(const Sampler *s, int y)
{
    const BBRing *const r = &s->ring;
    RowShift shift        = { 0 };

    for (int i = 0; !r->is_fixed && i < r->layer->nb_turns; i++) {
        const BBTurn *const turn = &r->layer->turn[i];
        const int entry          = position_of(r, turn, 0, y) >> BB_FRAC_BITS;

        if (!turn->sin) {
            shift.reach += s->reach[i][entry];
            shift.fractions += s->reach_fractions[i][entry];
        }
    }
    return shift;
}

/** Find each sample's place and fractions, from the waves that vary along row y. */
static void trace_row(Sampler *s, const BBStrip *strip, int y, uint32_t first)
{
    const BBRing *const r = &s->ring;
    BBTrace whole = { first, 1, ff_bb_ring_period(r) }, fractions = { 0 };

    if (r->is_fixed) {
        for (int i = 0; i < r->planes.count; i++) {
            int x = i, row = y;

            s->fractions[i] = follow(&x, &row, r, strip->scene);
            s->whole[i]     = ff_bb_ring_fold(r, x, row);
        }
        return;
    }
    for (int i = 0; i < r->layer->nb_turns; i++) {
        const BBTurn *const turn = &r->layer->turn[i];
        const int position       = position_of(r, turn, 0, y);
        const int advance        = turn->sin * (1 << r->log2_w);

        if (!advance)
            continue;
        whole.wave[whole.nb_waves++] = (BBTraceWave){ s->reach[i], position,
                                                      advance };
        fractions.wave[fractions.nb_waves++] = (BBTraceWave){
            s->reach_fractions[i], position, advance
        };
    }
    strip->dsp->trace(s->whole, &whole, r->planes.count);
    if (s->used)
        strip->dsp->trace(s->fractions, &fractions, r->planes.count);
}

/** @param place gets the places with what the fractions carry, unless it is NULL */
static void weigh_taps(const Sampler *s, const BBStrip *strip, uint32_t *place)
{
    strip->dsp->weigh_taps(place, s->weights, s->whole, s->fractions,
                           s->shift.fractions,
                           (uint32_t)(s->ring.fields * s->ring.pitch),
                           s->ring.planes.count);
}

static void start_sampler(Sampler *s, BBStrip *strip, int layer, bool is_chroma)
{
    uint32_t **const rows[]   = { &s->whole,      &s->fractions,  &s->place,
                                  &s->weights[0], &s->weights[1], &s->column,
                                  &s->start };
    const BBLayer *const from = &strip->scene->layer[layer];
    uint32_t changes[BB_MAX_LAYERS] = { 0 };

    s->ring     = ff_bb_ring(strip->scene, layer, is_chroma);
    s->has_runs = s->ring.has_blocks;
    for (int i = 0; i < BB_COUNT(rows); i++)
        *rows[i] = take_words(strip, s->ring.planes.count);
    for (int i = 0; i < from->nb_turns; i++)
        changes[i] = plan_reaches(s, strip, i);
    for (int i = 0; from->nb_turns > 1 && i < from->nb_turns; i++)
        if (!from->turn[i].sin)
            s->carrying |= changes[i] &
                           (changes[!i] | axes_of(*s->reach_fractions[!i]));
    s->has_runs &= !s->carrying;
    s->gather.count       = s->ring.planes.count;
    s->gather.place       = s->used || s->ring.has_blocks ? s->place : s->whole;
    s->gather.takes_pairs = s->used & FRACTION_X && !s->has_runs &&
                            !(4 % strip->format.plane->step);
    add_planes(s, strip, is_chroma ? &strip->chroma : &strip->full);
    if (!from->bands && !keeps_chroma_small(strip->scene, from)) {
        s->ring.joins_chroma = s->ring.has_blocks && !s->used &&
                               strip->chroma.nb_planes == 2 &&
                               strip->format.log2_chroma_w == 1;
        add_planes(s, strip, &strip->chroma);
    }
    if (s->ring.has_blocks) {
        s->shift = shift_of_row(s, 0);
        trace_row(s, strip, 0, 0);
        weigh_taps(s, strip, s->column);
    }
    if (s->has_runs)
        cut_into_runs(s);
}

BBTurner *ff_bb_turn_init(BBStrip *strip, int layer)
{
    BBTurner *const t = (BBTurner *)ff_bb_strip_take(strip, 1, sizeof(*t));

    *t = (BBTurner){ .chroma_row = -1 };
    start_sampler(&t->full, strip, layer, false);
    if (keeps_chroma_small(strip->scene, &strip->scene->layer[layer]))
        start_sampler(&t->chroma, strip, layer, true);
    return t;
}

/** How many rows below a sample's upper taps its lower ones lie. */
static int depth_of(const Sampler *s)
{
    return s->used & FRACTION_Y ? s->ring.fields : 0;
}

/** Gather each plane's taps for the rows from first up to end. The places are row y's. */
static void gather_taps(const Sampler *s, const BBStrip *strip, int y,
                        int first, int end)
{
    const BBRing *const r = &s->ring;
    const int columns = 1 + (s->used & FRACTION_X && !s->gather.takes_pairs);
    BBGather g        = s->gather;

    for (const int *p = r->planes.plane;
         p < r->planes.plane + r->planes.nb_planes; p++) {
        const int step = r->step[*p];

        for (int n = first * columns; n < end * columns; n++) {
            const int row = n / columns, x = n % columns;

            if (g.nb_rows == BB_COUNT(g.dst) || (g.nb_rows && g.step != step)) {
                strip->dsp->gather(&g);
                g.nb_rows = 0;
            }
            g.step             = step;
            g.dst[g.nb_rows]   = s->tap[*p][row % KEPT_ROWS][x];
            g.src[g.nb_rows++] = r->data[*p] +
                                 ((ptrdiff_t)(row - y) * r->pitch + x) * step;
        }
    }
    strip->dsp->gather(&g);
}

/** Find row y's places and weights, and gather its taps as those of row 0. */
static void gather_row(Sampler *s, const BBStrip *strip, int y, uint32_t corner)
{
    s->shift = shift_of_row(s, y);
    trace_row(s, strip, y, corner + s->shift.reach);
    if (s->used)
        weigh_taps(s, strip, s->place);
    gather_taps(s, strip, 0, 0, 1 + depth_of(s));
}

static bool reads_same_columns(const Sampler *s, RowShift shift)
{
    return shift.reach == s->shift.reach &&
           !((shift.fractions ^ s->shift.fractions) & s->carrying);
}

/** Find row y's weights. Unless it has its taps already, gather those of its whole block. */
static void gather_block(Sampler *s, const BBStrip *strip, int y, uint32_t corner)
{
    const RowShift shift  = shift_of_row(s, y);
    const bool reweighs   = shift.fractions != s->shift.fractions;
    const BBTrace columns = { corner + shift.reach,
                              0,
                              ff_bb_ring_period(&s->ring),
                              1,
                              { { s->column, 0, 1 << BB_FRAC_BITS } } };
    int bottom            = y + 1;

    if (!reads_same_columns(s, shift) || y < s->top || y > s->end)
        s->end = y;
    s->shift = shift;
    if (reweighs)
        weigh_taps(s, strip, s->carrying ? s->column : NULL);
    if (s->end > y + depth_of(s))
        return;
    while (bottom % BB_BLOCK_ROWS &&
           reads_same_columns(s, shift_of_row(s, bottom)))
        bottom++;
    strip->dsp->trace(s->place, &columns, BB_MAX(s->gather.count, BB_DSP_MIN));
    gather_taps(s, strip, y, s->end, bottom + depth_of(s));
    s->top = y;
    s->end = bottom + depth_of(s);
}

/** Write the mean of row y's taps. One that has no weight gets its neighbour's row. */
static void interpolate(const Sampler *s, BBStrip *strip, int y,
                        uint8_t *const *dst)
{
    const BBPlanes *const planes = &s->ring.planes;
    uint8_t *const free          = strip->free;
    BBTerm term[4]               = { 0 };

    for (int i = 0; i < planes->nb_planes; i++) {
        const int p              = planes->plane[i];
        const uint8_t *column[2] = { 0 };

        for (int n = 0; n < 4; n += 2) {
            uint8_t *const *const tap =
                s->tap[p][(y + n / 2 * depth_of(s)) % KEPT_ROWS];

            if (!n || depth_of(s)) {
                column[1] = tap[!!(s->used & FRACTION_X)];
                ff_bb_strip_split(strip, column, 1 + s->gather.takes_pairs,
                                  tap[0], planes->count,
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
    const uint32_t corner = ff_bb_ring_advance(&s->ring, strip, layer, y);

    ff_bb_strip_take_rows(strip, dst, planes);
    /* With no fractions, the one tap is the row. */
    for (int i = 0; !s->used && i < planes->nb_planes; i++) {
        const int p = planes->plane[i];

        if (s->ring.has_blocks)
            dst[p] = s->tap[p][y % KEPT_ROWS][0];
        else
            s->tap[p][0][0] = dst[p];
    }
    if (s->ring.has_blocks)
        gather_block(s, strip, y, corner);
    else
        gather_row(s, strip, y, corner);
    if (s->used)
        interpolate(s, strip, s->ring.has_blocks ? y : 0, dst);
    else if (s->ring.joins_chroma)
        ff_bb_strip_split(strip, (const uint8_t **)dst + 1, 2, dst[1],
                          planes->count, s->ring.step[0]);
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

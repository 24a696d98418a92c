/*
 * Where each sample of a turned layer reads its ring
 *
 * At a right angle the picture moves in blocks: runs of columns that are the same for
 * every row, by a few rows. At any other angle each row is traced anew.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "turn.h"

/** A row is drawn wider than a narrow screen, and so reads past a turn's entries. */
#define SPARE_ENTRIES (BB_DSP_MIN * (BB_MAX_SUBSAMPLING + 1))
/** The bits of each axis in a word of fractions. */
#define FRACTION_X 0x00003FFFU
#define FRACTION_Y 0x3FFF0000U

static uint32_t *take_words(BBStrip *strip, int count)
{
    uint8_t *const words = ff_bb_strip_take(strip, count + 2 * SPARE_ENTRIES, 4);

    memset(words, 0, (size_t)(strip->free - words));
    return (uint32_t *)words + SPARE_ENTRIES;
}

size_t ff_bb_places_scratch_size(const BBRing *r)
{
    size_t words = 7 * (size_t)(r->planes.count + 3 * SPARE_ENTRIES);

    for (int i = 0; i < r->layer->nb_turns; i++)
        words += 2 * (size_t)(r->layer->turn[i].count + 3 * SPARE_ENTRIES);
    return ff_bb_align(sizeof(uint32_t) * words);
}

/** An entry of a plan in a ring's samples. @return its fractions */
static uint32_t scale(int *x, int *y, const BBRing *r, const BBRow *entry)
{
    const int64_t one    = 1 << BB_FRAC_BITS;
    const int64_t across = (entry->x * one + entry->frac_x) >> r->log2_w;
    const int64_t down   = (entry->y * one + entry->frac_y) >> r->log2_h;

    *x = (int)(across >> BB_FRAC_BITS);
    *y = (int)(down >> BB_FRAC_BITS) * r->fields;
    return (uint32_t)((across & (one - 1)) | (down & (one - 1)) << 16);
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

    for (int i = 0; i < r->layer->nb_turns; i++) {
        const BBTurn *const turn = &r->layer->turn[i];
        const int entry = position_of(r, turn, column, row) >> BB_FRAC_BITS;
        int across, down;

        sum += scale(&across, &down, r, &turn->entry[entry]);
        *x += across;
        *y += down;
    }
    *x += (int)(sum >> BB_FRAC_BITS & 1);
    *y += (int)(sum >> (16 + BB_FRAC_BITS)) * r->fields;
    return sum & (FRACTION_X | FRACTION_Y);
}

bool ff_bb_place_is_blank(const BBRing *r, const BBScene *scene, int x, int y)
{
    const uint32_t fractions = follow(&x, &y, r, scene);
    const int below          = fractions & FRACTION_Y ? y + r->fields : y;

    return x + !!(fractions & FRACTION_X) < 0 || x >= r->layer->size.width ||
           (ff_bb_ring_picture_row(r, scene, y) == BB_OUTSIDE &&
            ff_bb_ring_picture_row(r, scene, below) == BB_OUTSIDE);
}

/** The bits of those axes on which a word of fractions is not 0. */
static uint32_t axes_of(uint32_t fractions)
{
    return (fractions & FRACTION_X ? FRACTION_X : 0) |
           (fractions & FRACTION_Y ? FRACTION_Y : 0);
}

/** What a wave's entries are like. */
typedef struct Survey {
    uint32_t used, changing; ///< the axes on which its fractions are so
    bool is_steep; ///< its runs are so short that single samples are faster
} Survey;

static Survey tabulate(BBPlaces *s, BBStrip *strip, int wave)
{
    const BBTurn *const turn  = &s->ring->layer->turn[wave];
    uint32_t *const whole     = take_words(strip, turn->count);
    uint32_t *const fractions = take_words(strip, turn->count);
    uint32_t changes          = 0;
    int left, top, x, y, runs = 0;

    scale(&left, &top, s->ring, &turn->low);
    for (int i = 0; i < turn->count; i++) {
        fractions[i] = scale(&x, &y, s->ring, &turn->entry[i]);
        whole[i] = (uint32_t)((int64_t)(y - top) * s->ring->pitch + x - left);
        changes |= fractions[i] ^ fractions[0];
        runs += whole[i] != whole[i - 1];
    }
    s->wave_whole[wave]     = whole;
    s->wave_fractions[wave] = fractions;
    return (Survey){ axes_of(changes | fractions[0]), axes_of(changes),
                     turn->sin && 2 * runs > turn->count };
}

static BBReach shift_of_row(const BBPlaces *s, int y)
{
    const BBRing *const r = s->ring;
    BBReach shift         = { 0 };

    for (int i = 0; !r->is_fixed && i < r->layer->nb_turns; i++) {
        const int entry = position_of(r, &r->layer->turn[i], 0, y) >>
                          BB_FRAC_BITS;

        if (!r->layer->turn[i].sin) {
            shift.whole += s->wave_whole[i][entry];
            shift.fractions += s->wave_fractions[i][entry];
        }
    }
    return shift;
}

/** Find each sample's whole and fractions, from the waves that vary along row y. */
static void trace_row(BBPlaces *s, const BBStrip *strip, int y, uint32_t first)
{
    const BBRing *const r = s->ring;
    BBTrace whole = { first, 1, .size = r->period }, fractions = { 0 };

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
        BBTraceWave wave = { s->wave_whole[i], position_of(r, turn, 0, y),
                             turn->sin * (1 << r->log2_w) };

        if (!wave.advance)
            continue;
        whole.wave[whole.nb_waves++]         = wave;
        wave.table                           = s->wave_fractions[i];
        fractions.wave[fractions.nb_waves++] = wave;
    }
    strip->dsp->trace(s->whole, &whole, r->planes.count);
    if (!s->is_whole)
        strip->dsp->trace(s->fractions, &fractions, r->planes.count);
}

/** @param place gets the places with what the fractions carry, unless it is NULL */
static void weigh_taps(const BBPlaces *s, const BBStrip *strip, uint32_t *place)
{
    const uint32_t down = (uint32_t)(s->ring->fields * s->ring->pitch);

    strip->dsp->weigh_taps(place, s->weights, s->whole, s->fractions,
                           s->shift.fractions, down, s->ring->planes.count);
}

/** Keep only the first column of each run, and note where the runs start. */
static void cut_into_runs(BBPlaces *s, BBStrip *strip)
{
    const int step    = BB_MAX(s->ring->step[0], s->ring->step[1]);
    const int longest = BB_MIN(BB_LONGEST_RUN, BB_RUN_BYTES / step);
    int last          = 0;

    s->start = take_words(strip, s->count);
    for (uint32_t x = 1; x < (uint32_t)s->count; x++) {
        const uint32_t length = x - s->start[last];

        if (s->column[x] != s->column[last] + length || (int)length == longest) {
            s->column[++last] = s->column[x];
            s->start[last]    = x;
        }
    }
    s->count = last + 1;
}

void ff_bb_places_init(BBPlaces *s, BBStrip *strip, const BBRing *r)
{
    uint32_t **const rows[]    = { &s->whole, &s->fractions,  &s->column,
                                   &s->place, &s->weights[0], &s->weights[1] };
    Survey wave[BB_MAX_LAYERS] = { 0 };

    *s = (BBPlaces){ r, .count = r->planes.count };
    for (int i = 0; i < BB_COUNT(rows); i++)
        *rows[i] = take_words(strip, s->count);
    for (int i = 0; i < r->layer->nb_turns; i++)
        wave[i] = tabulate(s, strip, i);
    for (int i = 0; i < r->layer->nb_turns; i++)
        if (!r->layer->turn[i].sin)
            s->carrying |= wave[i].changing & wave[!i].used;
    s->right    = !!((wave[0].used | wave[1].used) & FRACTION_X);
    s->depth    = (wave[0].used | wave[1].used) & FRACTION_Y ? r->fields : 0;
    s->is_whole = !s->right && !s->depth;

    if (r->has_blocks) {
        s->shift = shift_of_row(s, 0);
        trace_row(s, strip, 0, 0);
        weigh_taps(s, strip, s->column);
        if (!s->carrying && !wave[0].is_steep && !wave[1].is_steep)
            cut_into_runs(s, strip);
    } else if (s->is_whole) {
        s->place = s->whole;
    }
}

static bool reads_same_columns(const BBPlaces *s, BBReach shift)
{
    return shift.whole == s->shift.whole &&
           !((shift.fractions ^ s->shift.fractions) & s->carrying);
}

/** A row's lower taps are the next row's upper ones, if that reads the same columns. */
static BBRows find_block(BBPlaces *s, const BBStrip *strip, int y,
                         uint32_t corner)
{
    const BBReach shift = shift_of_row(s, y);
    const bool reweighs = shift.fractions != s->shift.fractions;
    const bool follows = reads_same_columns(s, shift) && y >= s->gathered.top &&
                         y <= s->gathered.bottom;
    const int at_hand = follows ? s->gathered.bottom - y : 0;
    BBTrace columns   = { corner + shift.whole, .size = s->ring->period };
    int end           = y + 1;

    s->shift = shift;
    if (reweighs)
        weigh_taps(s, strip, s->carrying ? s->column : NULL);
    if (at_hand > s->depth)
        return (BBRows){ 0 };
    while (end % BB_BLOCK_ROWS && reads_same_columns(s, shift_of_row(s, end)))
        end++;
    columns.wave[columns.nb_waves++] = (BBTraceWave){ s->column, 0,
                                                      1 << BB_FRAC_BITS };
    strip->dsp->trace(s->place, &columns, BB_MAX(s->count, BB_DSP_MIN));
    s->gathered = (BBRows){ y, end + s->depth };
    return (BBRows){ at_hand, s->gathered.bottom - y };
}

BBRows ff_bb_places_find(BBPlaces *s, const BBStrip *strip, int y,
                         uint32_t corner)
{
    if (s->ring->has_blocks)
        return find_block(s, strip, y, corner);
    s->shift = shift_of_row(s, y);
    trace_row(s, strip, y, corner + s->shift.whole);
    if (!s->is_whole)
        weigh_taps(s, strip, s->place);
    return (BBRows){ 0, 1 + s->depth };
}

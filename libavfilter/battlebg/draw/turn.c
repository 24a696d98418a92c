/*
 * Reading a layer whose lines are turned
 *
 * Each pixel reads from a place of its own. So the part of the picture that the
 * next rows can reach is kept in a ring for each plane, under the edge rule already.
 * At a right angle every row reads the same runs of columns.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/** Strips of an interlaced frame go back by no more rows than this. */
#define LOOK_BACK (2 * BB_MAX_SUBSAMPLING)
/** A window may hold this many screens, however small the picture. */
#define MAX_SCREENS 3
/** A row is drawn wider than a narrow screen, and so reads past a turn's entries. */
#define SPARE_ENTRIES (BB_DSP_MIN * (BB_MAX_SUBSAMPLING + 1))
/** The fractions of both axes share a word, with these bits each. */
#define FRACTION_X 0x00003FFFU
#define FRACTION_Y 0x3FFF0000U

/** The part of the endless picture that an output row reads. */
typedef struct Window {
    int left, top; ///< from the row's first sample
    int width, height;
    /** The wave reaches so far that all rows share one window: a whole period. */
    bool is_fixed;
} Window;

/** Draws the planes that have one size: that of the screen, or of its chroma. */
typedef struct Sampler {
    const BBLayer *layer;
    int log2_w, log2_h;
    int fields; ///< 2 if a row reads only rows of its own field, else 1
    int width;  ///< the samples in a row of the screen
    BBPlanes planes;
    Window window;
    int pitch, rows; ///< of a ring, in samples
    uint8_t *ring[BB_MAX_PLANES];
    int next_row; ///< the first that is not yet in the rings
    /** What the samples at each position of each wave add to their place. */
    uint32_t *reach[BB_MAX_LAYERS], *reach_fractions[BB_MAX_LAYERS];
    /** The bits of any fraction that varies along a row, and of any at all. */
    uint32_t varying, fractional;
    int longest_run;
    bool has_runs; ///< all rows have the same reaches, but for a row's own

    /* Of each sample of the row that was drawn last. */
    uint32_t *whole, *fractions; ///< the sum of the reaches that vary along it
    uint32_t *place, *weights[2], *start;
    uint32_t row_fractions; ///< those of its own reach
    BBGather gather;
} Sampler;

struct BBTurner {
    Sampler full,
        chroma;     ///< the second has planes if it draws them at their size
    int chroma_row; ///< the one that was drawn last, to these rows:
    uint8_t *drawn_chroma[BB_MAX_PLANES];
};

/** An entry of a plan in the units of the sampler's planes. */
static BBRow scaled(const Sampler *s, const BBRow *entry)
{
    const int64_t one = 1 << BB_FRAC_BITS;
    const int64_t x   = (entry->x * one + entry->frac_x) >> s->log2_w;
    const int64_t y   = (entry->y * one + entry->frac_y) >> s->log2_h;

    return (BBRow){ .x      = (int32_t)(x >> BB_FRAC_BITS),
                    .y      = (int32_t)(y >> BB_FRAC_BITS),
                    .frac_x = (uint16_t)(x & (one - 1)),
                    .frac_y = (uint16_t)(y & (one - 1)) };
}

/** The least and the greatest whole shifts of a wave. */
static void find_extremes(BBRow *low, BBRow *high, const Sampler *s,
                          const BBTurn *turn)
{
    *low = *high = *turn->entry;
    for (const BBRow *r = turn->entry; r < turn->entry + turn->count; r++) {
        *low = (BBRow){ .x = BB_MIN(low->x, r->x), .y = BB_MIN(low->y, r->y) };
        *high = (BBRow){ .x = BB_MAX(high->x, r->x), .y = BB_MAX(high->y, r->y) };
    }
    *low  = scaled(s, low);
    *high = scaled(s, high);
}

/** Where a fixed window starts, along an axis on which the picture does not repeat. */
#define MARGIN 2

/** The samples of a fixed window along one axis, with the next after the last. */
static int fixed_length(enum BBEdge edge, int size, int log2)
{
    return ff_bb_subsampled(BB_MAX(ff_bb_edge_period(edge, size), size), log2) +
           2 * MARGIN;
}

/** The place in a fixed window that shows the same as a position, and its next too. */
static int fold(enum BBEdge edge, int position, int size, int log2)
{
    const int period = ff_bb_edge_period(edge, size) >> log2;

    return MARGIN + (period ? ff_bb_mod(position, period)
                            : ff_bb_clip(position, -MARGIN,
                                         ff_bb_subsampled(size, log2)));
}

static Window find_window(const Sampler *s, int screen_height)
{
    const BBLayer *const layer = s->layer;
    Window moving              = { .width = s->width, .height = 1 };
    const Window fixed         = {
                .left   = -MARGIN,
                .top    = -MARGIN * s->fields,
                .width  = fixed_length(layer->edge, layer->size.width, s->log2_w),
                .height = s->fields *
                          fixed_length(layer->edge,
                                       (layer->size.height + s->fields - 1) / s->fields,
                                       s->log2_h),
                .is_fixed = true,
    };

    for (int i = 0; i < layer->nb_turns; i++) {
        BBRow low, high;

        find_extremes(&low, &high, s, &layer->turn[i]);
        moving.left += low.x;
        moving.top += low.y * s->fields;
        moving.width += high.x - low.x + 1;
        moving.height += (high.y - low.y + 1) * s->fields;
    }
    return (int64_t)moving.width * moving.height >
                   BB_MAX((int64_t)fixed.width * fixed.height,
                          (int64_t)MAX_SCREENS * s->width * screen_height >>
                              s->log2_h)
               ? fixed
               : moving;
}

static Sampler measure(const BBScene *scene, int layer, bool is_chroma)
{
    const BBSize screen = ff_bb_layer_screen(scene, layer);
    Sampler s           = {
                  .layer  = &scene->layer[layer],
                  .log2_w = is_chroma ? scene->format.log2_chroma_w : 0,
                  .log2_h = is_chroma ? scene->format.log2_chroma_h : 0,
                  .fields = 1 + ff_bb_layer_has_fields(scene, layer),
    };

    s.width        = ff_bb_subsampled(screen.width, s.log2_w);
    s.planes.count = ff_bb_drawn_width(&scene->format, screen.width) >> s.log2_w;
    s.window       = find_window(&s, screen.height);
    s.window.width = ff_bb_drawn_width(&scene->format, s.window.width);
    /* Rows that are a power of two apart would crowd each other out of the cache. */
    s.pitch = (s.window.width + 31) / 32 * 32 + 16;
    s.rows  = s.window.height + LOOK_BACK;
    return s;
}

/** Smooth waves may sample chroma at its own size, where no alpha weighs it. */
static bool keeps_chroma_small(const BBScene *scene, int index)
{
    const BBFormat *const format = &scene->format;
    const BBLayer *const layer   = &scene->layer[index];
    const int across = ff_bb_edge_period(layer->edge, layer->size.width);
    const int down   = ff_bb_edge_period(layer->edge, layer->size.height);

    return scene->params.interp == BB_INTERP_LINEAR && !layer->bands &&
           ff_bb_plane_is_subsampled(&format->plane[1]) && !format->has_alpha &&
           !scene->is_interlaced && !layer->picture.is_interlaced &&
           !(across % (1 << format->log2_chroma_w)) &&
           !(down % (1 << format->log2_chroma_h)) && layer->turn->is_smooth &&
           layer->turn[layer->nb_turns - 1].is_smooth;
}

/** A ring is followed by its first rows again, and by what a run reads too much. */
static size_t ring_size(const Sampler *s, int step)
{
    return ff_bb_align((size_t)s->pitch * (size_t)(s->rows + 2 * s->fields) *
                           (size_t)step +
                       BB_RUN_BYTES);
}

size_t ff_bb_turn_scratch_size(const BBScene *scene, int layer)
{
    const BBFormat *const format = &scene->format;
    size_t size                  = ff_bb_align(sizeof(BBTurner));
    Sampler s;

    if (!scene->layer[layer].nb_turns)
        return 0;
    for (int i = 0; i <= keeps_chroma_small(scene, layer); i++) {
        s = measure(scene, layer, i);
        size += 6 * ff_bb_align(sizeof(uint32_t) * (size_t)s.planes.count);
        for (int n = 0; n < s.layer->nb_turns; n++)
            size += 2 * ff_bb_align(sizeof(uint32_t) *
                                    (size_t)(s.layer->turn[n].count +
                                             2 * SPARE_ENTRIES));
        /* Samples that get planes of their own take no more than this. */
        for (int p = 0; p < format->nb_planes; p++)
            size += (size_t)format->plane[p].step * ring_size(&s, 1);
    }
    return size;
}

static uint32_t *take_table(BBStrip *strip, const BBTurn *turn)
{
    const int count       = turn->count + 2 * SPARE_ENTRIES;
    uint32_t *const table = (uint32_t *)ff_bb_strip_take(strip, count,
                                                         sizeof(*table));

    memset(table, 0, sizeof(*table) * (size_t)count);
    return table + SPARE_ENTRIES;
}

static void plan_reaches(Sampler *s, BBStrip *strip, int wave)
{
    const BBTurn *const turn = &s->layer->turn[wave];
    uint32_t *const reach = s->reach[wave] = take_table(strip, turn);
    uint32_t *const fractions = s->reach_fractions[wave] = take_table(strip,
                                                                      turn);
    uint32_t any                                         = 0;
    BBRow low, high;

    find_extremes(&low, &high, s, turn);
    for (int i = 0; i < turn->count; i++) {
        const BBRow r = scaled(s, &turn->entry[i]);

        reach[i] = (uint32_t)((r.y - low.y) * s->fields) * (uint32_t)s->pitch +
                   (uint32_t)(r.x - low.x);
        any |= fractions[i] = r.frac_x | (uint32_t)r.frac_y << 16;
    }
    any = (any & FRACTION_X ? FRACTION_X : 0) |
          (any & FRACTION_Y ? FRACTION_Y : 0);
    s->fractional |= any;
    s->varying |= turn->sin ? any : 0;
    s->has_runs &= !turn->sin || !turn->cos;
}

static void add_planes(Sampler *s, BBStrip *strip, const BBPlanes *planes)
{
    for (int i = 0; i < planes->nb_planes; i++) {
        const int p = planes->plane[i], step = strip->format.plane[p].step;

        s->planes.plane[s->planes.nb_planes++] = p;
        s->ring[p]                             = strip->free;
        strip->free += ring_size(s, step);
        s->longest_run = BB_MIN(s->longest_run, BB_RUN_BYTES / step);
    }
}

static void start_sampler(Sampler *s, BBStrip *strip, int layer, bool is_chroma)
{
    uint32_t **const rows[] = { &s->whole,      &s->fractions,  &s->place,
                                &s->weights[0], &s->weights[1], &s->start };
    BBGather *const g       = &s->gather;

    *s          = measure(strip->scene, layer, is_chroma);
    s->next_row = INT32_MIN;
    s->has_runs = !s->window.is_fixed;
    for (int i = 0; i < BB_COUNT(rows); i++)
        *rows[i] = (uint32_t *)ff_bb_strip_take(strip, s->planes.count,
                                                sizeof(uint32_t));
    for (int i = 0; i < s->layer->nb_turns; i++)
        plan_reaches(s, strip, i);
    s->longest_run = BB_LONGEST_RUN;
    g->size        = (uint32_t)s->pitch * (uint32_t)s->rows;
    g->count       = s->planes.count;
    g->place       = s->fractional ? s->place : s->whole;
    add_planes(s, strip, is_chroma ? &strip->chroma : &strip->full);
}

BBTurner *ff_bb_turn_init(BBStrip *strip, int layer)
{
    BBTurner *const t = (BBTurner *)ff_bb_strip_take(strip, 1, sizeof(*t));

    *t = (BBTurner){ .chroma_row = -1 };
    start_sampler(&t->full, strip, layer, false);
    if (keeps_chroma_small(strip->scene, layer))
        start_sampler(&t->chroma, strip, layer, true);
    else if (!strip->scene->layer[layer].bands)
        add_planes(&t->full, strip, &strip->chroma);
    return t;
}

/** The picture's row at a position below the output's top, or BB_OUTSIDE. */
static int picture_row(const BBStrip *strip, const Sampler *s, int y)
{
    const BBLayer *const layer = s->layer;
    const double horizon       = strip->scene->params.horizon;

    return s->fields > 1 ? ff_bb_edge_field_row(layer->edge, y >> 1, y & 1,
                                                layer->size.height, horizon)
                         : ff_bb_edge_row(layer->edge, y * (1 << s->log2_h),
                                          layer->size.height, horizon);
}

/** Write row y of a plane as the window shows it, enlarged to the sampler's size. */
static void read_window(BBStrip *strip, const Sampler *s, uint8_t *dst,
                        const BBSource *source, int y)
{
    const int log2  = source->plane.log2_w - s->log2_w;
    const int count = s->window.width >> log2;
    const int left  = s->window.left * (1 << s->log2_w);
    const uint8_t *column[BB_MAX_SUBSAMPLING];

    if (y != BB_OUTSIDE && !source->pixels)
        y = ff_bb_chroma_row(&s->layer->picture, y, source->plane.log2_h);
    if (!log2) {
        ff_bb_source_read(source, dst, count, y, left);
        return;
    }
    for (int i = 0; i < 1 << log2; i++)
        column[i] = ff_bb_strip_read(strip, source, count, y, left + i);
    strip->dsp->join(dst, column, 1 << log2, count, source->plane.step);
}

static void add_to_rings(BBStrip *strip, const Sampler *s, int layer, int y)
{
    const BBPlane *const plane   = strip->format.plane;
    const BBSource *const source = strip->source[layer];
    const ptrdiff_t slot         = ff_bb_mod(y - s->window.top, s->rows),
                    row          = picture_row(strip, s, y);
    uint8_t *const free          = strip->free;
    uint8_t *dst[BB_MAX_PLANES];

    for (int i = 0; i < s->planes.nb_planes; i++) {
        const int p = s->planes.plane[i];

        dst[i] = s->ring[p] + slot * s->pitch * plane[p].step;
        if (!strip->is_split)
            read_window(strip, s, dst[i], &source[p], (int)row);
    }
    if (strip->is_split)
        strip->dsp->split(dst, s->planes.nb_planes,
                          ff_bb_strip_read(strip, source, s->window.width,
                                           (int)row, s->window.left),
                          s->window.width, plane->step);
    for (int i = 0; slot < 2 * s->fields && i < s->planes.nb_planes; i++) {
        const size_t step = (size_t)plane[s->planes.plane[i]].step;

        memcpy(dst[i] + s->gather.size * step, dst[i],
               (size_t)s->window.width * step);
    }
    strip->free = free;
}

/** Where a sample lies among a turn's entries, in 1 / (1 << BB_FRAC_BITS). */
static int position_of(const Sampler *s, const BBTurn *turn, int x, int y)
{
    return (x << s->log2_w) * turn->sin + (y << s->log2_h) * turn->cos -
           turn->first * (1 << BB_FRAC_BITS);
}

/** Where a sample reads the endless picture. */
static BBRow place_of(const Sampler *s, int x, int y)
{
    BBRow place = { .x = x, .y = y };

    for (int i = 0; i < s->layer->nb_turns; i++) {
        const BBTurn *const turn = &s->layer->turn[i];
        const BBRow r =
            scaled(s, &turn->entry[position_of(s, turn, x, y) >> BB_FRAC_BITS]);
        const int frac_x = place.frac_x + r.frac_x,
                  frac_y = place.frac_y + r.frac_y;

        place.x += r.x + (frac_x >> BB_FRAC_BITS);
        place.y += (r.y + (frac_y >> BB_FRAC_BITS)) * s->fields;
        place.frac_x = frac_x & FRACTION_X;
        place.frac_y = frac_y & FRACTION_X;
    }
    return place;
}

static void trace_in_fixed_window(const Sampler *s, int y)
{
    const BBLayer *const layer = s->layer;
    const int field            = y % s->fields;
    const int height = (layer->size.height + s->fields - 1 - field) / s->fields;

    for (int x = 0; x < s->planes.count; x++) {
        const BBRow place = place_of(s, BB_MIN(x, s->width - 1), y);
        const int row = fold(layer->edge, (place.y - field) / s->fields, height,
                             s->log2_h);

        s->whole[x]     = (uint32_t)((row * s->fields + field) * s->pitch +
                                 fold(layer->edge, place.x, layer->size.width,
                                          s->log2_w));
        s->fractions[x] = place.frac_x | (uint32_t)place.frac_y << 16;
    }
}

static void cut_into_runs(Sampler *s)
{
    const uint32_t *const place = s->gather.place;
    int count                   = 1;

    s->start[0] = 0;
    for (int x = 1, start = 0; x < s->planes.count; x++) {
        const bool cuts = (place[x] != place[x - 1] + 1) |
                          (x - start == s->longest_run);

        s->start[count] = (uint32_t)x;
        count += cuts;
        start = cuts ? x : start;
    }
    s->gather.start = s->start;
    s->gather.count = count;
}

/** Find where row y's samples read, as far as that differs from the last row. */
static void locate(Sampler *s, const BBDSP *dsp, int y, uint32_t first,
                   bool is_new)
{
    BBTrace whole = { .slope = 1 }, fractions = { 0 };
    uint32_t own = 0;

    for (int i = 0; i < s->layer->nb_turns && !s->window.is_fixed; i++) {
        const BBTurn *const turn = &s->layer->turn[i];
        const int position = position_of(s, turn, 0, y), n = whole.nb_waves;

        if (!turn->sin) {
            first += s->reach[i][position >> BB_FRAC_BITS];
            own += s->reach_fractions[i][position >> BB_FRAC_BITS];
            continue;
        }
        whole.wave[n].position  = position;
        whole.wave[n].advance   = turn->sin * (1 << s->log2_w);
        fractions.wave[n]       = whole.wave[n];
        whole.wave[n].table     = s->reach[i];
        fractions.wave[n].table = s->reach_fractions[i];
        fractions.nb_waves      = ++whole.nb_waves;
    }
    s->gather.first = first;
    if (!s->has_runs) {
        whole.first = first;
        whole.size  = s->gather.size;
        is_new      = true;
    }
    if (s->window.is_fixed) {
        trace_in_fixed_window(s, y);
    } else if (is_new) {
        dsp->trace(s->whole, &whole, s->planes.count);
        if (s->fractional)
            dsp->trace(s->fractions, &fractions, s->planes.count);
    }

    /* Fractions that add up to a whole sample move a place, and may cut a run. */
    is_new |= (own ^ s->row_fractions) &
              (s->varying | ~(FRACTION_X | FRACTION_Y));
    if (s->fractional && (is_new || own != s->row_fractions))
        dsp->weigh_taps(is_new ? s->place : NULL, s->weights, s->whole,
                        s->fractions, own, (uint32_t)(s->fields * s->pitch),
                        s->planes.count);
    s->row_fractions = own;
    if (s->has_runs && is_new)
        cut_into_runs(s);
}

/** Gather each plane's whole pixels. Planes of one kind share a loop. */
static void gather_whole(BBStrip *strip, Sampler *s, uint8_t **dst)
{
    BBGather *const g = &s->gather;

    g->nb_taps = 0;
    for (int i = 0; i < s->planes.nb_planes; i++) {
        const int p = s->planes.plane[i], step = strip->format.plane[p].step;

        if (i && step != g->step) {
            strip->dsp->gather(g);
            g->nb_taps = 0;
        }
        if (!dst[p] || s->has_runs)
            dst[p] = ff_bb_strip_take(strip, s->planes.count + BB_RUN_BYTES,
                                      step);
        g->step              = step;
        g->dst[g->nb_taps]   = dst[p];
        g->src[g->nb_taps++] = s->ring[p];
    }
    strip->dsp->gather(g);
}

/** Give four terms the samples of plane p that lie around each place. */
static void gather_taps(BBStrip *strip, Sampler *s, BBTerm term[4], int p)
{
    BBGather *const g = &s->gather;
    /* Along an axis that has no fractions, the next sample has no weight. */
    const int rows = s->fractional & FRACTION_Y ? 2 : 1;
    int columns    = s->fractional & FRACTION_X ? 2 : 1;

    g->step        = strip->format.plane[p].step;
    g->takes_pairs = columns == 2 && !s->has_runs && g->step <= 2;
    columns -= g->takes_pairs;
    g->nb_taps = rows * columns;
    for (int n = 0; n < g->nb_taps; n++) {
        g->src[n] = s->ring[p] + (ptrdiff_t)(n / columns * s->fields * s->pitch +
                                             n % columns) *
                                     g->step;
        g->dst[n] = ff_bb_strip_take(strip, s->planes.count + BB_RUN_BYTES,
                                     g->step << g->takes_pairs);
    }
    strip->dsp->gather(g);

    for (int r = 0; r < 2; r++) {
        uint8_t *const *const tap = &g->dst[r % rows * columns];
        const uint8_t *column[]   = { tap[0], tap[columns - 1] };

        if (g->takes_pairs)
            ff_bb_strip_split(strip, column, 2, tap[0], s->planes.count, g->step);
        term[2 * r].row[p]     = column[0];
        term[2 * r + 1].row[p] = column[1];
    }
}

/** Draw row y of the sampler's planes: to those in dst, or else to scratch. */
static void draw_row(BBStrip *strip, Sampler *s, int layer, int y, uint8_t **dst)
{
    const int top       = s->window.top + (s->window.is_fixed ? 0 : y);
    const bool is_first = s->next_row == INT32_MIN;
    BBTerm term[4];
    BBTerms terms = { 4, 1, true, term, s->weights };
    uint8_t *free;

    for (s->next_row = BB_MAX(s->next_row, top - LOOK_BACK);
         s->next_row < top + s->window.height; s->next_row++)
        add_to_rings(strip, s, layer, s->next_row);
    locate(s, strip->dsp, y,
           (uint32_t)ff_bb_mod(top - s->window.top, s->rows) * (uint32_t)s->pitch,
           is_first);

    if (!s->fractional) {
        gather_whole(strip, s, dst);
        return;
    }
    for (int i = 0; i < s->planes.nb_planes; i++)
        if (!dst[s->planes.plane[i]])
            dst[s->planes.plane[i]] =
                ff_bb_strip_take(strip, s->planes.count,
                                 strip->format.plane[s->planes.plane[i]].step);
    free = strip->free;
    for (int i = 0; i < s->planes.nb_planes; i++)
        gather_taps(strip, s, term, s->planes.plane[i]);
    for (int n = 0; n < 4; n++)
        terms.opaque = terms.opaque &&
                       ff_bb_term_is_opaque(strip, &term[n], s->planes.count);
    ff_bb_mean(strip, dst, &s->planes, &terms);
    strip->free = free;
}

/** Whether all that a pixel reads lies beyond the edge. */
static bool is_blank(const BBStrip *strip, const Sampler *s, BBRow place)
{
    return place.x + (place.frac_x > 0) < 0 || place.x >= s->layer->size.width ||
           (picture_row(strip, s, place.y) == BB_OUTSIDE &&
            (!place.frac_y ||
             picture_row(strip, s, place.y + s->fields) == BB_OUTSIDE));
}

void ff_bb_turn_row(BBStrip *strip, BBLayerRow *row, int y, uint8_t *const *dst)
{
    BBTurner *const t = strip->turner[row->layer];
    Sampler *const s  = &t->full;

    for (int i = 0; dst && i < strip->full.nb_planes; i++)
        row->drawn[strip->full.plane[i]] = dst[strip->full.plane[i]];
    draw_row(strip, s, row->layer, y, row->drawn);

    row->has_small_chroma = t->chroma.planes.nb_planes;
    if (row->has_small_chroma && t->chroma_row != y >> t->chroma.log2_h) {
        t->chroma_row = y >> t->chroma.log2_h;
        memset(t->drawn_chroma, 0, sizeof(t->drawn_chroma));
        draw_row(strip, &t->chroma, row->layer, t->chroma_row, t->drawn_chroma);
    }
    for (int p = 1; p <= t->chroma.planes.nb_planes; p++)
        row->drawn[p] = t->drawn_chroma[p];

    if (s->layer->bands && s->layer->edge == BB_EDGE_BLANK) {
        uint8_t *const blank = ff_bb_strip_take(strip, strip->width, 1);

        for (int x = 0; x < strip->width; x++)
            blank[x] = x < s->width && is_blank(strip, s, place_of(s, x, y));
        row->is_blank = blank;
    }
}

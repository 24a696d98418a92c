/*
 * The plan: where each row, or each turned line, reads the picture
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "plan.h"

/** A layer's waves and position, frozen at one time. */
typedef struct Moment {
    BBMovingWave wave[BB_MAX_LAYERS]; ///< two under mix=sum
    int nb_waves;
    enum BBEdge edge;
    double horizon;
    int in_w, in_h, out_w, out_h;
    int lines;
    bool has_fields, starts_below;
    BBDisplacement position; ///< x and y, with scrolling
} Moment;

/** Virtual pixels as real ones. Dividing last keeps the ties exact. */
static inline double to_pixels(const Moment *m, double length)
{
    return m->lines == m->out_h ? length : length * m->out_h / m->lines;
}

/** The whole shift nearest to zero that shows the same pixels as this one. */
static inline int reduce(double shift, enum BBEdge edge, int in, int out)
{
    const int period = ff_bb_edge_period(edge, in);
    int rest;

    if (fabs(shift) < in)
        return (int)shift;
    if (!period)
        return shift > 0 ? in : (int)fmax(shift, -out - 1);
    rest = ff_bb_mod_whole(shift, period);
    return rest > period / 2 ? rest - period : rest;
}

/** Split a shift into whole pixels, which it returns, and a fraction. */
static inline double split(double shift, uint16_t *fraction)
{
    int64_t fixed;

    *fraction = 0;
    if (!(fabs(shift) < 0x1p48))
        return ff_bb_round(shift);
    fixed     = llrint(shift * (1 << BB_FRAC_BITS));
    *fraction = (uint16_t)(fixed & ((1 << BB_FRAC_BITS) - 1));
    return (double)(fixed >> BB_FRAC_BITS);
}

/** How the whole shifts of a turned wave are kept close together along one axis. */
typedef struct Axis {
    int period;  ///< of the picture, or 0
    int limit;   ///< without a period, the greatest shift either way
    double base; ///< with one, the shift that the others stay near
} Axis;

static int32_t confine(double shift, Axis axis)
{
    const int half = axis.period / 2;

    if (!axis.period)
        return (int32_t)BB_MIN(BB_MAX(shift, -axis.limit), axis.limit);
    return ff_bb_mod_whole(axis.base, axis.period) +
           ff_bb_mod_whole(shift - axis.base + half, axis.period) - half;
}

/** The rows of a field after which both fields repeat, or else the frame's rows. */
static int period_down(const Moment *m)
{
    const int size = m->in_h / 2 * (m->in_h & 1 ? m->in_h / 2 + 1 : 1);

    return ff_bb_edge_period(m->edge, m->has_fields ? size : m->in_h);
}

/** How far a line reads from its own place: in pixels, and in rows of its field. */
typedef struct Shift {
    double x, y; ///< whole numbers
    uint16_t frac_x, frac_y;
} Shift;

/** One run of the planner: over the rows, or over the positions of one turned wave. */
typedef struct Run {
    BBRow *entry;
    int first, count;
    BBMovingWave *wave;
    int nb_waves;
    BBDisplacement position; ///< of the layer, if this run carries it
    Axis across, down;       ///< of a turned wave
    int below;               ///< the rows by which a turned wave starts lower
} Run;

static BB_ALWAYS_INLINE bool add_wave(BBDisplacement *sum, BBMovingWave *wave,
                                      int line, int row, bool is_linear)
{
    return is_linear ? ff_bb_wave_add_exact(sum, wave, row)
                     : ff_bb_wave_add_whole(sum, wave, line, row);
}

/** Ask the waves for their next line. @return whether their offsets are usable */
static BB_ALWAYS_INLINE bool find_shift(Shift *shift, const Moment *m,
                                        const Run *run, int line, int row,
                                        bool is_linear, bool is_turned)
{
    BBDisplacement d = is_turned ? (BBDisplacement){ 0 } : run->position;

    if (!add_wave(&d, run->wave, line, row, is_linear) ||
        (run->nb_waves > 1 && !add_wave(&d, run->wave + 1, line, row, is_linear)))
        return false;
    if (is_turned) {
        const double sine   = run->wave->sin / (double)(1 << BB_FRAC_BITS);
        const double cosine = run->wave->cos / (double)(1 << BB_FRAC_BITS);

        d = (BBDisplacement){
            run->position.along + d.along * cosine + d.across * sine,
            run->position.across + d.across * cosine - d.along * sine
        };
    }

    *shift = (Shift){ .x = to_pixels(m, d.along), .y = to_pixels(m, d.across) };
    if (is_linear) {
        shift->x = split(shift->x, &shift->frac_x);
        shift->y = split(m->has_fields ? shift->y / 2 : shift->y, &shift->frac_y);
        return true;
    }
    if (is_turned || m->lines != m->out_h)
        *shift = (Shift){ .x = ff_bb_round(shift->x),
                          .y = ff_bb_round(shift->y) };
    if (m->has_fields)
        shift->y = ff_bb_round(shift->y / 2);
    return true;
}

/** The picture's row that lies some whole rows of a row's own field below it. */
static int row_below(const Moment *m, int row, double shift)
{
    const int field  = m->has_fields ? row & 1 : 0;
    const int height = m->has_fields ? (m->in_h + 1 - field) / 2 : m->in_h;
    const int moved  = reduce(m->starts_below ? shift + height : shift, m->edge,
                             height, m->out_h);

    return m->has_fields
               ? ff_bb_edge_field_row(m->edge, row / 2 + moved, field, m->in_h,
                                      m->horizon)
               : ff_bb_edge_row(m->edge, row + moved, m->in_h, m->horizon);
}

/** Whole lines are asked once each, and with interp=linear every row is a line. */
static BB_ALWAYS_INLINE int plan_run(const Moment *m, const Run *run,
                                     bool is_linear, bool is_turned)
{
    const int rows = m->out_h, lines = is_linear ? rows : m->lines;
    const int end = run->first + run->count;
    /* Of the picture's first rows, so many are found without the edge rule. */
    const double plain   = m->has_fields || m->starts_below
                               ? 0
                               : ff_bb_horizon_row(m->horizon, m->in_h);
    BBRow *restrict next = run->entry;
    int row              = run->first;
    int line             = is_linear ? row : ff_bb_wave_line(run->wave, row);
    /* This is above 0 while a line has rows. */
    int ahead = (int)((line + 1LL) * rows - (int64_t)row * lines);

    for (; row < end; line++, ahead += rows) {
        BBRow r = { 0 };
        Shift shift;

        if (ahead <= 0) {
            for (int i = 0; i < run->nb_waves; i++)
                ff_bb_oscillator_advance(&run->wave[i].oscillator);
            continue;
        }
        if (!find_shift(&shift, m, run, line, row, is_linear, is_turned))
            return -1;
        r.frac_x = shift.frac_x;
        r.frac_y = shift.frac_y;
        r.x      = is_turned ? confine(shift.x, run->across)
                             : reduce(shift.x, m->edge, m->in_w, m->out_w);
        do {
            const double y = row + shift.y;

            r.y = is_turned ? confine(shift.y + run->below, run->down)
                  : y >= 0 && y < plain ? (int)y
                                        : row_below(m, row, shift.y);
            if (is_linear && !is_turned)
                r.y_next = row_below(m, row, shift.y + 1);
            *next++ = r;
            ahead -= lines;
        } while (++row < end && ahead > 0);
    }
    return 0;
}

/**
 * Plan one turned wave. The first also carries the layer's position, and may
 * have to bring back what the second has pushed beyond the edge.
 */
static int plan_turn(BBTurn *turn, Moment *m, int index, bool is_linear)
{
    BBMovingWave *const w = &m->wave[index];
    const int fields = 1 + m->has_fields, reaches = m->nb_waves - index;
    /* Chroma that is sampled at its own size must get past the edge too. */
    const int margin = index ? 0 : BB_MAX_SUBSAMPLING;
    Run run          = { turn->entry, .wave = w, .nb_waves = 1 };

    turn->sin       = w->sin;
    turn->cos       = w->cos;
    turn->is_smooth = !w->type.is_ecco && w->type.across[0] == w->type.across[1];
    turn->first = run.first = (int)floor(w->first);
    turn->count = run.count = (int)floor(w->first + w->extent) - turn->first;
    if (!index) {
        run.position = m->position;
        run.below    = m->starts_below ? m->in_h / fields : 0;
    }
    run.across = (Axis){ ff_bb_edge_period(m->edge, m->in_w),
                         reaches * (m->in_w + m->out_w) + margin,
                         ff_bb_round(to_pixels(m, run.position.along)) };
    run.down   = (Axis){ period_down(m),
                         reaches * (m->in_h + m->out_h) / fields + margin,
                         ff_bb_round(to_pixels(m, run.position.across) / fields) +
                             run.below };
    if (plan_run(m, &run, is_linear, true) < 0)
        return -1;

    turn->low = turn->high = (BBRow){ .x = turn->entry->x, .y = turn->entry->y };
    for (const BBRow *r = turn->entry; r < turn->entry + turn->count; r++) {
        turn->low.x  = BB_MIN(turn->low.x, r->x);
        turn->low.y  = BB_MIN(turn->low.y, r->y);
        turn->high.x = BB_MAX(turn->high.x, r->x);
        turn->high.y = BB_MAX(turn->high.y, r->y);
    }
    return 0;
}

static int plan_rows(BBRow *plan, Moment *m, bool is_linear)
{
    const Run run = { .entry    = plan,
                      .count    = m->out_h,
                      .wave     = m->wave,
                      .nb_waves = m->nb_waves,
                      .position = m->position };

    return is_linear ? plan_run(m, &run, true, false)
                     : plan_run(m, &run, false, false);
}

int ff_bb_plan(BBScene *scene, int index, const BBTravel travel[BB_MAX_LAYERS])
{
    const BBParams *const params = &scene->params;
    const BBSize screen          = ff_bb_layer_screen(scene, index);
    const bool is_linear         = params->interp == BB_INTERP_LINEAR;
    BBLayer *const layer         = &scene->layer[index];
    Moment m;

    m.nb_waves      = 1 + (params->mix == BB_MIX_SUM && params->layers > 1);
    layer->nb_turns = 0;
    for (int i = 0; i < m.nb_waves; i++) {
        ff_bb_wave_start(&m.wave[i], params, index + i, &travel[index + i],
                         screen);
        if (ff_bb_wave_is_turned(&m.wave[i]))
            layer->nb_turns = m.nb_waves;
    }
    m.edge         = params->layer[index].edge;
    m.horizon      = params->horizon;
    m.in_w         = layer->size.width;
    m.in_h         = layer->size.height;
    m.out_w        = screen.width;
    m.out_h        = screen.height;
    m.lines        = params->lines ? params->lines : screen.height;
    m.has_fields   = ff_bb_layer_has_fields(scene, index);
    m.starts_below = params->layer[index].starts_below;
    m.position     = (BBDisplacement){
            m.wave->p.x + travel[index].of[BB_RATE_SCROLL_X],
            m.wave->p.y + travel[index].of[BB_RATE_SCROLL_Y]
    };
    if (!is_linear)
        m.position = (BBDisplacement){ ff_bb_step(m.position.along),
                                       ff_bb_step(m.position.across) };

    for (int i = 0; i < layer->nb_turns; i++) {
        layer->turn[i].entry = scene->layer[index + i].plan;
        if (plan_turn(&layer->turn[i], &m, i, is_linear) < 0)
            return -1;
    }
    return layer->nb_turns ? 0 : plan_rows(layer->plan, &m, is_linear);
}

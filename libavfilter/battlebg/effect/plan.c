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
    double x, y; ///< the position, with scrolling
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

/** The picture's row that lies some whole rows of a row's own field below it. */
static int row_in_field(const Moment *m, int row, double shift)
{
    const int field = row & 1, height = (m->in_h + 1 - field) / 2;
    const int moved = reduce(shift + m->starts_below * height, m->edge, height,
                             m->out_h);

    return ff_bb_edge_field_row(m->edge, row / 2 + moved, field, m->in_h,
                                m->horizon);
}

/** Whether one plain wave is all that moves the rows, with one line to each. */
static bool only_waves(const Moment *m)
{
    const BBLayerParams *const p = &m->wave->p;

    return m->nb_waves == 1 && p->shear == 0 && p->compression == 1 &&
           p->center == 0 && p->ramp_start == p->ramp_end && !m->starts_below &&
           m->horizon == 1 && !(m->has_fields && m->wave->type.moves_down) &&
           m->lines == m->out_h && m->lines <= m->in_h &&
           ff_bb_step(m->x) == 0 && ff_bb_step(m->y) == 0;
}

/** The same plan as plan_nearest() makes of it, which small frames need sooner. */
static int plan_only_waves(BBRow *restrict plan, const Moment *m)
{
    const enum BBEdge edge = m->edge;
    const BBWaveType type  = m->wave->type;
    const int in           = type.moves_down ? m->in_h : m->in_w;
    BBOscillator sine      = m->wave->oscillator;

    for (int row = 0; row < m->out_h; row++) {
        int64_t offset;

        if (!ff_bb_wave_whole_offset(&offset, &sine, m->wave, row,
                                     m->wave->strength))
            return -1;
        if (!type.moves_down)
            offset *= type.across[row & 1];
        if (offset <= -in || offset >= in)
            offset = reduce((double)offset, edge, in,
                            type.moves_down ? m->out_h : m->out_w);
        plan[row] = type.moves_down
                        ? (BBRow){ .y = ff_bb_edge_pixel(edge,
                                                         row + (int)offset, in) }
                        : (BBRow){ .x = (int)offset, .y = row };
    }
    return 0;
}

static int plan_nearest(BBRow *restrict plan, Moment *m)
{
    const BBDisplacement position = { ff_bb_step(m->x), ff_bb_step(m->y) };
    /* This is (line + 1) * out_h - row * lines: above 0 while a line has rows. */
    int ahead = 0;

    for (int line = 0, row = 0; row < m->out_h; line++) {
        BBDisplacement d = position;
        int shift_x, shift_y;

        ahead += m->out_h;
        for (int i = 0; i < m->nb_waves; i++) {
            if (ahead <= 0)
                ff_bb_oscillator_advance(&m->wave[i].oscillator);
            else if (!ff_bb_wave_add_whole(&d, &m->wave[i], line, row))
                return -1;
        }
        if (m->lines != m->out_h)
            d = (BBDisplacement){ ff_bb_round(to_pixels(m, d.along)),
                                  ff_bb_round(to_pixels(m, d.across)) };

        shift_x = reduce(d.along, m->edge, m->in_w, m->out_w);
        shift_y = reduce(d.across + m->starts_below * m->in_h, m->edge, m->in_h,
                         m->out_h);
        for (; ahead > 0; ahead -= m->lines, row++)
            plan[row] = (BBRow){
                .x = shift_x,
                .y = m->has_fields
                         ? row_in_field(m, row, ff_bb_round(d.across / 2))
                         : ff_bb_edge_row(m->edge, row + shift_y, m->in_h,
                                          m->horizon),
            };
    }
    return 0;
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

static int plan_linear(BBRow *restrict plan, Moment *m)
{
    for (int row = 0; row < m->out_h; row++) {
        BBRow *const r   = &plan[row];
        BBDisplacement d = { m->x, m->y };
        double dy;
        int y;

        for (int i = 0; i < m->nb_waves; i++)
            if (!ff_bb_wave_add_exact(&d, &m->wave[i], row))
                return -1;
        r->x = reduce(split(to_pixels(m, d.along), &r->frac_x), m->edge,
                      m->in_w, m->out_w);
        if (m->has_fields) {
            dy        = split(to_pixels(m, d.across) / 2, &r->frac_y);
            r->y      = row_in_field(m, row, dy);
            r->y_next = row_in_field(m, row, dy + 1);
            continue;
        }
        dy = split(to_pixels(m, d.across), &r->frac_y) +
             m->starts_below * m->in_h;
        y         = row + reduce(dy, m->edge, m->in_h, m->out_h);
        r->y      = ff_bb_edge_row(m->edge, y, m->in_h, m->horizon);
        r->y_next = ff_bb_edge_row(m->edge, y + 1, m->in_h, m->horizon);
    }
    return 0;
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
        return (int32_t)fmin(fmax(shift, -axis.limit), axis.limit);
    return ff_bb_mod_whole(axis.base, axis.period) +
           ff_bb_mod_whole(shift - axis.base + half, axis.period) - half;
}

/** The rows of a field after which both fields repeat, or else the frame's rows. */
static int period_down(const Moment *m)
{
    const int size = m->in_h / 2 * (m->in_h & 1 ? m->in_h / 2 + 1 : 1);

    return ff_bb_edge_period(m->edge, m->has_fields ? size : m->in_h);
}

/**
 * Plan one turned wave. The first also carries the layer's position, and may
 * have to bring back what the second has pushed beyond the edge.
 */
static int plan_turn(BBTurn *turn, Moment *m, int index, bool is_linear)
{
    BBMovingWave *const w = &m->wave[index];
    const double sine     = ldexp(w->sin, -BB_FRAC_BITS),
                 cosine   = ldexp(w->cos, -BB_FRAC_BITS);
    const double x        = index ? 0 : is_linear ? m->x : ff_bb_step(m->x);
    const double y        = index ? 0 : is_linear ? m->y : ff_bb_step(m->y);
    const int fields      = 1 + m->has_fields,
              below       = !index && m->starts_below ? m->in_h / fields : 0;
    const Axis across     = { ff_bb_edge_period(m->edge, m->in_w),
                              (m->nb_waves - index) * (m->in_w + m->out_w) +
                                  !index * BB_MAX_SUBSAMPLING,
                              ff_bb_round(to_pixels(m, x)) };
    const Axis down       = { period_down(m),
                              (m->nb_waves - index) * (m->in_h + m->out_h) / fields +
                                  !index * BB_MAX_SUBSAMPLING,
                              ff_bb_round(to_pixels(m, y) / fields) + below };
    BBDisplacement d      = { 0 };
    int line;

    turn->sin       = w->sin;
    turn->cos       = w->cos;
    turn->is_smooth = !w->type.is_ecco && w->type.across[0] == w->type.across[1];
    turn->first     = (int)floor(w->first);
    turn->count     = (int)floor(w->first + w->extent) - turn->first;
    line            = ff_bb_wave_line(w, turn->first) - 1;

    for (int i = 0, row = turn->first; i < turn->count; i++, row++) {
        BBRow *const r = &turn->entry[i];
        double dx, dy;

        if (is_linear || line < ff_bb_wave_line(w, row)) {
            d = (BBDisplacement){ 0 };
            while (!is_linear && ++line < ff_bb_wave_line(w, row))
                ff_bb_oscillator_advance(&w->oscillator);
            if (!(is_linear ? ff_bb_wave_add_exact(&d, w, row)
                            : ff_bb_wave_add_whole(&d, w, line, row)))
                return -1;
        }
        dx = to_pixels(m, x + d.along * cosine + d.across * sine);
        dy = to_pixels(m, y + d.across * cosine - d.along * sine);
        if (!is_linear) {
            dx = ff_bb_round(dx);
            dy = ff_bb_round(ff_bb_round(dy) / fields) * fields;
        }
        r->x = confine(split(dx, &r->frac_x), across);
        r->y = confine(split(dy / fields, &r->frac_y) + below, down);
    }
    return 0;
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
    m.x            = m.wave->p.x + travel[index].of[BB_RATE_SCROLL_X];
    m.y            = m.wave->p.y + travel[index].of[BB_RATE_SCROLL_Y];

    for (int i = 0; i < layer->nb_turns; i++) {
        layer->turn[i].entry = scene->layer[index + i].plan;
        if (plan_turn(&layer->turn[i], &m, i, is_linear) < 0)
            return -1;
    }
    if (layer->nb_turns)
        return 0;
    if (is_linear)
        return plan_linear(layer->plan, &m);
    return only_waves(&m) ? plan_only_waves(layer->plan, &m)
                          : plan_nearest(layer->plan, &m);
}

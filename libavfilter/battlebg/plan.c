/*
 * The plan: where in the picture each output row comes from
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdbool.h>

#include "ecco.h"
#include "plan.h"

/** A layer's motion, frozen at one time. */
typedef struct Motion {
    const BBLayerParams *p;
    BBGeometry geometry;
    int lines;
    double turned; ///< speed * t
    double x, y;   ///< position with scrolling
    uint8_t ecco[BB_ECCO_STEPS];
} Motion;

static double angle_at(const Motion *m, double line)
{
    return m->p->freq * line + m->turned + m->p->phase;
}

static double shape_at(enum BBShape shape, double angle)
{
    double turn;

    if (shape == BB_SHAPE_SINE)
        return sin(angle);

    turn = angle / BB_TAU - floor(angle / BB_TAU);
    if (shape == BB_SHAPE_SQUARE)
        return turn < 0.5 ? 1 : -1;
    if (shape == BB_SHAPE_SAW)
        return turn < 0.5 ? 2 * turn : 2 * turn - 2;
    return turn < 0.25 ? 4 * turn : turn < 0.75 ? 2 - 4 * turn : 4 * turn - 4;
}

static bool is_plain_sine(const BBLayerParams *p)
{
    return !p->wave && p->type != BB_TYPE_ECCO && p->shape == BB_SHAPE_SINE;
}

/** The wave's offset at a position, which lies in the given whole line. */
static inline double wave_at(const Motion *m, double position, int line)
{
    const BBLayerParams *const p = m->p;

    if (p->wave)
        return p->wave(p->wave_opaque, position, angle_at(m, position));
    if (p->type == BB_TYPE_ECCO) {
        const double step = ff_bb_step(angle_at(m, line));

        return p->amp / BB_ECCO_PEAK *
               m->ecco[ff_bb_mod_whole(step, BB_ECCO_STEPS)];
    }
    return p->amp * shape_at(p->shape, angle_at(m, position));
}

static inline double horizontal_part(enum BBType type, double wave, int line)
{
    if (type == BB_TYPE_VERTICAL)
        return 0;
    return type == BB_TYPE_INTERLACED && (line & 1) ? -wave : wave;
}

/** Virtual pixels to real ones. Dividing last keeps the ties exact. */
static inline double to_pixels(const Motion *m, double length)
{
    if (m->lines == m->geometry.out_h)
        return length;
    return length * m->geometry.out_h / m->lines;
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

static int plan_nearest(BBRow *plan, const Motion *m)
{
    const BBLayerParams p = *m->p;
    const BBGeometry g    = m->geometry;
    const bool sine       = is_plain_sine(&p);
    const double x = ff_bb_step(m->x), y = ff_bb_step(m->y);
    /* How far the oscillator can be from the formula, which rounds its angle:
     * nearer than that to a tie, only the formula itself can decide. */
    const double largest = fabs(p.freq) * m->lines + fabs(m->turned) + fabs(p.phase);
    const double doubt   = fabs(p.amp) * (largest + m->lines + 4) * 0x1p-50;
    BBOscillator oscillator = ff_bb_oscillator(angle_at(m, 0), p.freq);
    int64_t ahead = 0; // (line + 1) * out_h - row * lines
    int row       = 0;

    for (int line = 0; line < m->lines; line++) {
        const double estimate = p.amp * oscillator.sin;
        double wave           = (double)llrint(estimate);
        double dx = x, dy = y;
        int shift_x, shift_y;

        ff_bb_oscillator_advance(&oscillator);
        ahead += g.out_h;
        if (ahead <= 0)
            continue;

        if (!sine || fabs(estimate - wave) + doubt >= 0.5) {
            wave = wave_at(m, line, line);
            if (!(fabs(wave) <= 2 * BB_MAX_NUMBER))
                return -1;
            wave = (double)llrint(wave);
        }

        if (p.shear != 0)
            dx += floor(p.shear * line);
        dx += horizontal_part(p.type, wave, line);
        if (p.type == BB_TYPE_VERTICAL)
            dy += floor(line * p.compression) - line + wave;
        if (m->lines != g.out_h) {
            dx = rint(to_pixels(m, dx));
            dy = rint(to_pixels(m, dy));
        }

        shift_x = reduce(dx, p.edge, g.in_w, g.out_w);
        shift_y = reduce(dy, p.edge, g.in_h, g.out_h);
        for (; ahead > 0; ahead -= m->lines, row++)
            plan[row] = (BBRow){
                .x = shift_x,
                .y = ff_bb_edge_pixel(p.edge, row + shift_y, g.in_h),
            };
    }
    return 0;
}

/** Split a shift into whole pixels, which it returns, and a fraction. */
static double split(double shift, uint16_t *fraction)
{
    const double one   = 1 << BB_FRAC_BITS;
    const double fixed = rint(shift * one);
    const double whole = floor(fixed / one);

    *fraction = (uint16_t)(fixed - whole * one);
    return whole;
}

static int plan_linear(BBRow *plan, const Motion *m)
{
    const BBLayerParams p = *m->p;
    const BBGeometry g    = m->geometry;
    const bool sine       = is_plain_sine(&p);
    const double pitch    = (double)m->lines / g.out_h;
    BBOscillator oscillator =
        ff_bb_oscillator(angle_at(m, 0.5 * pitch - 0.5), p.freq * pitch);

    for (int row = 0; row < g.out_h; row++) {
        const double position = (row + 0.5) * pitch - 0.5;
        const int line        = ff_bb_line_of_row(row, m->lines, g.out_h);
        const double wave = sine ? p.amp * oscillator.sin : wave_at(m, position, line);
        BBRow *const r = &plan[row];
        double dx = m->x + p.shear * position, dy = m->y;
        int y;

        ff_bb_oscillator_advance(&oscillator);
        if (!(fabs(wave) <= 2 * BB_MAX_NUMBER))
            return -1;

        dx += horizontal_part(p.type, wave, line);
        if (p.type == BB_TYPE_VERTICAL)
            dy += position * p.compression - position + wave;
        dx = split(to_pixels(m, dx), &r->frac_x);
        dy = split(to_pixels(m, dy), &r->frac_y);

        y         = row + reduce(dy, p.edge, g.in_h, g.out_h);
        r->x      = reduce(dx, p.edge, g.in_w, g.out_w);
        r->y      = ff_bb_edge_pixel(p.edge, y, g.in_h);
        r->y_next = ff_bb_edge_pixel(p.edge, y + 1, g.in_h);
    }
    return 0;
}

int ff_bb_plan(BBRow *plan, const BBParams *params, int layer,
               const BBGeometry *geometry, double t)
{
    const BBLayerParams *const p = &params->layer[layer];
    Motion m                     = {
        .p        = p,
        .geometry = *geometry,
        .lines    = params->lines ? params->lines : geometry->out_h,
        .turned   = p->speed * t,
        .x        = p->x + p->scroll_x * t,
        .y        = p->y + p->scroll_y * t,
    };

    if (p->type == BB_TYPE_ECCO)
        ff_bb_ecco_table(m.ecco, p->seed);
    return params->interp == BB_INTERP_LINEAR ? plan_linear(plan, &m)
                                              : plan_nearest(plan, &m);
}

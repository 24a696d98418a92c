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

    turn = angle / BB_TAU - ff_bb_floor(angle / BB_TAU);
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

/** ff_bb_step(angle) mod BB_ECCO_STEPS, in a few instructions. */
static inline unsigned ecco_index(double angle)
{
    const double position = angle + BB_STEP_SLACK;
    int64_t whole;

    /* Doubles this large are all multiples of the table's length. */
    if (!(fabs(position) < 0x1p62))
        return 0;
    whole = (int64_t)position;
    return (unsigned)(whole - ((double)whole > position)) % BB_ECCO_STEPS;
}

static inline double ecco_at(const Motion *m, int line)
{
    return m->p->amp / BB_ECCO_PEAK * m->ecco[ecco_index(angle_at(m, line))];
}

/** The wave's offset at a position, which lies in the given whole line. */
static BB_ALWAYS_INLINE double wave_at(const Motion *m, double position, int line)
{
    const BBLayerParams *const p = m->p;

    if (p->wave)
        return p->wave(p->wave_opaque, position, angle_at(m, position));
    if (p->type == BB_TYPE_ECCO)
        return ecco_at(m, line);
    return p->amp * shape_at(p->shape, angle_at(m, position));
}

/** Ecco's offsets reach twice the greatest amp. */
static inline bool is_usable(double offset)
{
    return fabs(offset) <= 2 * BB_MAX_NUMBER;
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

/** The wave at line after line, in whole pixels. */
typedef struct WholeWave {
    BBOscillator oscillator; ///< scaled by amp
    double sure;             ///< how near a whole number it needs no check
} WholeWave;

static WholeWave whole_wave(const Motion *m)
{
    const BBLayerParams *const p = m->p;
    /* The formula rounds its angle, and the oscillator drifts. Nearer to a tie
     * than the two can differ, only the formula can decide. */
    const double angle = fabs(p->freq) * m->lines + fabs(m->turned) +
                         fabs(p->phase);
    const double doubt = fabs(p->amp) * (angle + m->lines + 4) * 0x1p-50;
    WholeWave wave     = {
            .oscillator = ff_bb_oscillator(angle_at(m, 0), p->freq),
            .sure       = is_plain_sine(p) ? 0.5 - doubt : 0,
    };

    wave.oscillator.sin *= p->amp;
    wave.oscillator.cos *= p->amp;
    return wave;
}

/** Advance to the next line. @return false if only the formula knows it */
static BB_ALWAYS_INLINE bool next_sine(WholeWave *wave, int64_t *offset)
{
    const double value = wave->oscillator.sin;

    ff_bb_oscillator_advance(&wave->oscillator);
    *offset = llrint(value);
    return fabs(value - (double)*offset) < wave->sure;
}

/** Whether a built-in wave is all that moves the rows, one line to each. */
static bool only_waves(const Motion *m)
{
    const BBLayerParams *const p = m->p;

    return !p->wave && p->shear == 0 && p->compression == 1 &&
           m->lines == m->geometry.out_h && m->lines <= m->geometry.in_h &&
           ff_bb_step(m->x) == 0 && ff_bb_step(m->y) == 0;
}

/** What plan_nearest() comes to then, at a fraction of the cost. */
static BB_ALWAYS_INLINE void plan_waves(BBRow *restrict plan, const Motion *m,
                                        enum BBType type)
{
    const enum BBEdge edge = m->p->edge;
    const BBGeometry g     = m->geometry;
    const int in           = type == BB_TYPE_VERTICAL ? g.in_h : g.in_w;
    const int out          = type == BB_TYPE_VERTICAL ? g.out_h : g.out_w;
    WholeWave wave         = whole_wave(m);

    for (int row = 0; row < g.out_h; row++) {
        int64_t offset;

        if (type == BB_TYPE_ECCO)
            offset = llrint(ecco_at(m, row));
        else if (!next_sine(&wave, &offset))
            offset = llrint(wave_at(m, row, row));

        if (type == BB_TYPE_INTERLACED && (row & 1))
            offset = -offset;
        if (offset <= -in || offset >= in)
            offset = reduce((double)offset, edge, in, out);

        plan[row] = (BBRow){ .y = row };
        if (type == BB_TYPE_VERTICAL)
            plan[row].y = ff_bb_edge_pixel(edge, row + (int)offset, in);
        else
            plan[row].x = (int)offset;
    }
}

static int plan_nearest(BBRow *plan, const Motion *m)
{
    const BBLayerParams p = *m->p;
    const BBGeometry g    = m->geometry;
    const double x = ff_bb_step(m->x), y = ff_bb_step(m->y);
    WholeWave wave = whole_wave(m);
    int ahead      = 0; // (line + 1) * out_h - row * lines

    for (int line = 0, row = 0; row < g.out_h; line++) {
        double dx = x, dy = y;
        int shift_x, shift_y;
        int64_t offset;

        ahead += g.out_h;
        if (ahead <= 0) {
            ff_bb_oscillator_advance(&wave.oscillator);
            continue;
        }
        if (!next_sine(&wave, &offset)) {
            const double value = wave_at(m, line, line);

            if (!is_usable(value))
                return -1;
            offset = llrint(value);
        }

        if (p.shear != 0)
            dx += ff_bb_floor(p.shear * line);
        dx += horizontal_part(p.type, (double)offset, line);
        if (p.type == BB_TYPE_VERTICAL)
            dy += ff_bb_floor(line * p.compression) - line + (double)offset;
        if (m->lines != g.out_h) {
            dx = ff_bb_round(to_pixels(m, dx));
            dy = ff_bb_round(to_pixels(m, dy));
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

static int plan_linear(BBRow *plan, const Motion *m)
{
    const BBLayerParams p   = *m->p;
    const BBGeometry g      = m->geometry;
    const bool sine         = is_plain_sine(&p);
    const double pitch      = (double)m->lines / g.out_h;
    BBOscillator oscillator = ff_bb_oscillator(angle_at(m, 0.5 * pitch - 0.5),
                                               p.freq * pitch);

    for (int row = 0; row < g.out_h; row++) {
        const double position = (row + 0.5) * pitch - 0.5;
        const int line        = m->lines == g.out_h
                                    ? row
                                    : ff_bb_line_of_row(row, m->lines, g.out_h);
        const double wave     = sine ? p.amp * oscillator.sin
                                     : wave_at(m, position, line);
        BBRow *const r        = &plan[row];
        double dx = m->x + p.shear * position, dy = m->y;
        int y;

        ff_bb_oscillator_advance(&oscillator);
        if (!is_usable(wave))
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
    if (params->interp == BB_INTERP_LINEAR)
        return plan_linear(plan, &m);
    if (!only_waves(&m))
        return plan_nearest(plan, &m);

    /* A loop for each type, with no branch on it. */
    if (p->type == BB_TYPE_HORIZONTAL)
        plan_waves(plan, &m, BB_TYPE_HORIZONTAL);
    else if (p->type == BB_TYPE_INTERLACED)
        plan_waves(plan, &m, BB_TYPE_INTERLACED);
    else if (p->type == BB_TYPE_VERTICAL)
        plan_waves(plan, &m, BB_TYPE_VERTICAL);
    else
        plan_waves(plan, &m, BB_TYPE_ECCO);
    return 0;
}

/*
 * The plan of a layer: which row each output row shows, and at what shift
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "game_wave.h"
#include "plan.h"

/** A layer's wave and position, frozen at one time. */
typedef struct Moment {
    const BBLayerParams *p;
    BBWaveType type;
    int in_w, in_h, out_w, out_h;
    int lines;
    bool has_fields; ///< a row may read only rows of its own field
    double turned;   ///< the angle that the wave has travelled
    double x, y;     ///< the position, with scrolling
    uint8_t ecco[BB_ECCO_STEPS];
} Moment;

static double angle_at(const Moment *m, double line)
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

static bool is_sine(const Moment *m)
{
    return !m->p->expr.offset && !m->type.is_ecco &&
           m->p->shape == BB_SHAPE_SINE;
}

/** This is ff_bb_step(angle) mod BB_ECCO_STEPS, in a few instructions. */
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

/** The wave's offset at a position, which lies in the given whole line. */
static BB_ALWAYS_INLINE double wave_at(const Moment *m, double position, int line)
{
    const BBLayerParams *const p = m->p;

    if (p->expr.offset)
        return p->expr.offset(p->expr.opaque, position, angle_at(m, position));
    if (m->type.is_ecco)
        return p->amp / BB_ECCO_PEAK * m->ecco[ecco_index(angle_at(m, line))];
    return p->amp * shape_at(p->shape, angle_at(m, position));
}

/** Ecco's offsets reach twice the greatest amp. */
static inline bool is_usable(double offset)
{
    return fabs(offset) <= 2 * BB_MAX_NUMBER;
}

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
    const int moved = reduce(shift + m->p->starts_below * height, m->p->edge,
                             height, m->out_h);
    const int y     = ff_bb_edge_pixel(m->p->edge, row / 2 + moved, height);

    return y == BB_OUTSIDE ? y : 2 * y + field;
}

/** A sine at line after line, at a tenth of the cost of sin(). */
typedef struct QuickSine {
    BBOscillator oscillator; ///< scaled by amp
    /** A value this near to a whole number rounds as the formula's would. */
    double sure;
} QuickSine;

static QuickSine quick_sine(const Moment *m)
{
    const BBLayerParams *const p = m->p;
    /* The formula rounds its angle, and the oscillator drifts. This is the most
     * by which the two can differ. */
    const double angle = fabs(p->freq) * m->lines + fabs(m->turned) +
                         fabs(p->phase);
    const double doubt = fabs(p->amp) * (angle + m->lines + 4) * 0x1p-50;
    QuickSine sine     = { ff_bb_oscillator(angle_at(m, 0), p->freq),
                       is_sine(m) ? 0.5 - doubt : 0 };

    sine.oscillator.sin *= p->amp;
    sine.oscillator.cos *= p->amp;
    return sine;
}

/** The next line's offset in whole pixels. @return whether it is usable */
static BB_ALWAYS_INLINE bool whole_offset(int64_t *offset, QuickSine *sine,
                                          const Moment *m, int line)
{
    double value = sine->oscillator.sin;

    ff_bb_oscillator_advance(&sine->oscillator);
    *offset = llrint(value);
    if (fabs(value - (double)*offset) < sine->sure)
        return true;
    value = wave_at(m, line, line);
    if (!is_usable(value))
        return false;
    *offset = llrint(value);
    return true;
}

/** Whether the wave is all that moves the rows, with one line to each. */
static bool only_waves(const Moment *m)
{
    return m->p->shear == 0 && m->p->compression == 1 && !m->p->starts_below &&
           !(m->has_fields && m->type.moves_down) && m->lines == m->out_h &&
           m->lines <= m->in_h && ff_bb_step(m->x) == 0 && ff_bb_step(m->y) == 0;
}

/** The same plan as plan_nearest() makes of it, which small frames need sooner. */
static int plan_only_waves(BBRow *restrict plan, const Moment *m)
{
    const enum BBEdge edge = m->p->edge;
    const BBWaveType type  = m->type;
    const int in           = type.moves_down ? m->in_h : m->in_w;
    QuickSine sine         = quick_sine(m);

    for (int row = 0; row < m->out_h; row++) {
        int64_t offset;

        if (!whole_offset(&offset, &sine, m, row))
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

static int plan_nearest(BBRow *restrict plan, const Moment *m)
{
    const BBLayerParams p = *m->p;
    const double x = ff_bb_step(m->x), y = ff_bb_step(m->y);
    QuickSine sine = quick_sine(m);
    /* This is (line + 1) * out_h - row * lines: above 0 while a line has rows. */
    int ahead = 0;

    for (int line = 0, row = 0; row < m->out_h; line++) {
        double dx = x, dy = y;
        int shift_x, shift_y;
        int64_t offset;

        ahead += m->out_h;
        if (ahead <= 0) {
            ff_bb_oscillator_advance(&sine.oscillator);
            continue;
        }
        if (!whole_offset(&offset, &sine, m, line))
            return -1;

        if (p.shear != 0)
            dx += ff_bb_floor(p.shear * line);
        dx += (double)(offset *
                       m->type.across[(m->lines > m->out_h ? row : line) & 1]);
        if (m->type.moves_down)
            dy += ff_bb_floor(line * p.compression) - line + (double)offset;
        if (m->lines != m->out_h) {
            dx = ff_bb_round(to_pixels(m, dx));
            dy = ff_bb_round(to_pixels(m, dy));
        }

        shift_x = reduce(dx, p.edge, m->in_w, m->out_w);
        shift_y = reduce(dy + p.starts_below * m->in_h, p.edge, m->in_h,
                         m->out_h);
        for (; ahead > 0; ahead -= m->lines, row++)
            plan[row] = (BBRow){
                .x = shift_x,
                .y = m->has_fields
                         ? row_in_field(m, row, ff_bb_round(dy / 2))
                         : ff_bb_edge_pixel(p.edge, row + shift_y, m->in_h),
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

static int plan_linear(BBRow *restrict plan, const Moment *m)
{
    const BBLayerParams p   = *m->p;
    const bool sine         = is_sine(m);
    const double pitch      = (double)m->lines / m->out_h;
    BBOscillator oscillator = ff_bb_oscillator(angle_at(m, 0.5 * pitch - 0.5),
                                               p.freq * pitch);

    for (int row = 0; row < m->out_h; row++) {
        const double position = (row + 0.5) * pitch - 0.5;
        const int line        = m->lines == m->out_h
                                    ? row
                                    : ff_bb_line_of_row(row, m->lines, m->out_h);
        const double wave     = sine ? p.amp * oscillator.sin
                                     : wave_at(m, position, line);
        BBRow *const r        = &plan[row];
        double dx = m->x + p.shear * position, dy = m->y;
        int y;

        ff_bb_oscillator_advance(&oscillator);
        if (!is_usable(wave))
            return -1;

        dx += wave * m->type.across[(m->lines > m->out_h ? row : line) & 1];
        if (m->type.moves_down)
            dy += position * p.compression - position + wave;
        r->x = reduce(split(to_pixels(m, dx), &r->frac_x), p.edge, m->in_w,
                      m->out_w);
        if (m->has_fields) {
            dy        = split(to_pixels(m, dy) / 2, &r->frac_y);
            r->y      = row_in_field(m, row, dy);
            r->y_next = row_in_field(m, row, dy + 1);
            continue;
        }
        dy   = split(to_pixels(m, dy), &r->frac_y) + p.starts_below * m->in_h;
        y    = row + reduce(dy, p.edge, m->in_h, m->out_h);
        r->y = ff_bb_edge_pixel(p.edge, y, m->in_h);
        r->y_next = ff_bb_edge_pixel(p.edge, y + 1, m->in_h);
    }
    return 0;
}

int ff_bb_plan(const BBScene *scene, int layer, const double travel[BB_NB_RATES])
{
    const BBSize screen          = ff_bb_layer_screen(scene, layer);
    BBRow *const plan            = scene->layer[layer].plan;
    BBLayerParams params         = scene->params.layer[layer];
    const BBLayerParams *const p = &params;
    BBGameWave game;
    Moment m;

    if (p->game_motion)
        ff_bb_follow_game(&params, &game, travel[BB_RATE_GAME]);
    m = (Moment){
        .p          = p,
        .type       = ff_bb_wave_type(p->type),
        .in_w       = scene->layer[layer].size.width,
        .in_h       = scene->layer[layer].size.height,
        .out_w      = screen.width,
        .out_h      = screen.height,
        .lines      = scene->params.lines ? scene->params.lines : scene->height,
        .has_fields = !p->tile && scene->layer[layer].picture.is_interlaced &&
                      scene->layer[layer].picture.height > 1,
        .turned = travel[BB_RATE_WAVE],
        .x      = p->x + travel[BB_RATE_SCROLL_X],
        .y      = p->y + travel[BB_RATE_SCROLL_Y],
    };
    if (m.type.is_ecco)
        ff_bb_ecco_table(m.ecco, p->seed);
    if (scene->params.interp == BB_INTERP_LINEAR)
        return plan_linear(plan, &m);
    return only_waves(&m) ? plan_only_waves(plan, &m) : plan_nearest(plan, &m);
}

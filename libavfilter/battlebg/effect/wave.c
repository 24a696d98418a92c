/*
 * One layer's wave at one time: how far it displaces each line
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "wave.h"

static double angle_at(const BBMovingWave *w, double line)
{
    return w->p.freq * line + w->travel + w->p.phase;
}

static double shape_at(enum BBShape shape, double angle)
{
    const double cycles = angle / BB_TAU, part = cycles - ff_bb_floor(cycles);

    if (shape == BB_SHAPE_SINE)
        return sin(angle);
    if (shape == BB_SHAPE_SQUARE)
        return part < 0.5 ? 1 : -1;
    if (shape == BB_SHAPE_SAW)
        return part < 0.5 ? 2 * part : 2 * part - 2;
    return part < 0.25 ? 4 * part : part < 0.75 ? 2 - 4 * part : 4 * part - 4;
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

double ff_bb_wave_offset(const BBMovingWave *w, double position, int line)
{
    const BBLayerParams *const p = &w->p;

    if (p->expr.offset)
        return p->expr.offset(p->expr.opaque, position, angle_at(w, position));
    if (w->type.is_ecco)
        return p->amp / BB_ECCO_PEAK * w->ecco[ecco_index(angle_at(w, line))];
    return p->amp * shape_at(p->shape, angle_at(w, position));
}

static void set_direction(BBMovingWave *w, BBSize screen)
{
    const double angle = fmod(w->p.angle, 360) / 360 * BB_TAU,
                 unit  = 1 << BB_FRAC_BITS;
    double right, down;

    w->sin    = (int)lrint(sin(angle) * unit);
    w->cos    = (int)lrint(cos(angle) * unit);
    right     = w->sin / unit * (screen.width - 1);
    down      = w->cos / unit * (screen.height - 1);
    w->first  = fmin(right, 0) + fmin(down, 0);
    w->extent = fabs(right) + fabs(down) + 1;
}

static void start_whole_sine(BBMovingWave *w, int line)
{
    const BBLayerParams *const p = &w->p;
    const double lines           = w->extent * w->lines / w->rows + 1;
    /* The formula rounds its angle, and the oscillator drifts. This is the most
     * by which the two can differ. */
    const double angle = fabs(p->freq) * lines + fabs(w->travel) + fabs(p->phase);
    const double doubt = fabs(p->amp * w->strength) * (angle + lines + 4) *
                         0x1p-50;

    w->oscillator = ff_bb_oscillator(angle_at(w, line), p->freq);
    w->oscillator.sin *= p->amp;
    w->oscillator.cos *= p->amp;
    w->sure = ff_bb_wave_is_sine(w) ? 0.5 - doubt : 0;
}

void ff_bb_wave_start(BBMovingWave *w, const BBParams *params, int layer,
                      const BBTravel *travel, BBSize screen)
{
    int row;

    w->p = params->layer[layer];
    if (w->p.game_motion)
        ff_bb_follow_game(&w->p, &w->game, travel->of[BB_RATE_GAME]);
    w->type     = ff_bb_wave_type(w->p.type);
    w->strength = params->strength;
    w->travel   = travel->of[BB_RATE_WAVE];
    w->lines    = params->lines ? params->lines : screen.height;
    w->rows     = screen.height;
    if (w->type.is_ecco)
        ff_bb_ecco_table(w->ecco, w->p.seed);

    set_direction(w, screen);
    row = (int)floor(w->first);
    if (params->interp == BB_INTERP_LINEAR)
        w->oscillator = ff_bb_oscillator(angle_at(w, ff_bb_wave_position(w, row)),
                                         w->p.freq *
                                             ((double)w->lines / w->rows));
    else
        start_whole_sine(w, ff_bb_wave_line(w, row));
}

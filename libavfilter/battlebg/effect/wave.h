/*
 * One layer's wave at one time: how far it displaces each line
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_WAVE_H
#define AVFILTER_BATTLEBG_EFFECT_WAVE_H

#include "game_wave.h"
#include "rate.h"

#define BB_ECCO_STEPS 256
/** The table's values lie within this distance of its centre. */
#define BB_ECCO_PEAK 32

/** Seed 1440 gives the game's table. */
void ff_bb_ecco_table(uint8_t table[BB_ECCO_STEPS], int seed);

/** In virtual pixels, along the wave's lines and across them. */
typedef struct BBDisplacement {
    double along, across;
} BBDisplacement;

/** It may point into itself, so it must not be copied. */
typedef struct BBMovingWave {
    BBLayerParams p;
    BBWaveType type;
    double strength;
    double travel;   ///< the angle that time has added
    int lines, rows; ///< of the screen
    int sin, cos;    ///< of its lines' angle, as in a BBTurn
    /** The least position of a pixel across the lines, and how far they go. */
    double first, extent;

    /* A sine at line after line costs a tenth of what sin() does. */
    BBOscillator oscillator;
    /** A value this near to a whole number rounds as the formula's would. */
    double sure;
    BBGameWave game;
    uint8_t ecco[BB_ECCO_STEPS];
} BBMovingWave;

/**
 * Start a layer's wave at the first line of a screen. Lines must then be asked
 * for, or skipped, in order: whole ones, or with interp=linear one for each row.
 */
void ff_bb_wave_start(BBMovingWave *w, const BBParams *params, int layer,
                      const BBTravel *travel, BBSize screen);

/** The wave's offset at a position, which lies in the given whole line. */
double ff_bb_wave_offset(const BBMovingWave *w, double position, int line);

static inline bool ff_bb_wave_is_turned(const BBMovingWave *w)
{
    return w->sin || w->cos < 0;
}

static inline bool ff_bb_wave_is_sine(const BBMovingWave *w)
{
    return !w->p.expr.offset && !w->type.is_ecco && w->p.shape == BB_SHAPE_SINE;
}

/** The line of a row, which in a turned wave may be negative. */
static inline int ff_bb_wave_line(const BBMovingWave *w, int row)
{
    return w->lines == w->rows
               ? row
               : (int)ff_bb_floor_div((int64_t)row * w->lines, w->rows);
}

/** A row's place among the lines, as a real number. */
static inline double ff_bb_wave_position(const BBMovingWave *w, int row)
{
    return (row + 0.5) * ((double)w->lines / w->rows) - 0.5;
}

/** The strength at a position, after the ramp. */
static inline double ff_bb_wave_gain(const BBMovingWave *w, double position)
{
    double part;

    if (w->p.ramp_start == w->p.ramp_end)
        return w->strength;
    part = (((position + 0.5) * w->rows / w->lines - w->first) / w->extent -
            w->p.ramp_start) /
           (w->p.ramp_end - w->p.ramp_start);
    return w->strength * BB_MIN(BB_MAX(part, 0), 1);
}

/** Ecco's offsets reach twice the greatest amp. */
static inline bool ff_bb_offset_is_usable(double offset)
{
    return fabs(offset) <= 2 * BB_MAX_NUMBER;
}

static inline double ff_bb_wave_compression(const BBMovingWave *w, double gain)
{
    return gain == 1 ? w->p.compression : 1 + (w->p.compression - 1) * gain;
}

/** If there are more lines than rows, the rows alternate in their place. */
static inline int ff_bb_wave_sign(const BBMovingWave *w, int line, int row)
{
    return w->type.across[(w->lines > w->rows ? row : line) & 1];
}

/** Add the next line's displacement in whole pixels. @return whether it is usable */
static BB_ALWAYS_INLINE bool ff_bb_wave_add_whole(BBDisplacement *sum,
                                                  BBMovingWave *w, int line,
                                                  int row)
{
    const double gain = ff_bb_wave_gain(w, line);
    double value      = w->oscillator.sin * gain;
    int64_t offset    = llrint(value);

    ff_bb_oscillator_advance(&w->oscillator);
    if (!(fabs(value - (double)offset) < w->sure)) {
        value = ff_bb_wave_offset(w, line, line) * gain;
        if (!ff_bb_offset_is_usable(value))
            return false;
        offset = llrint(value);
    }
    if (w->p.center != 0)
        sum->along += ff_bb_step(w->p.center * gain);
    if (w->p.shear != 0)
        sum->along += ff_bb_floor(w->p.shear * gain * line);
    sum->along += (double)(offset * ff_bb_wave_sign(w, line, row));
    if (w->type.moves_down)
        sum->across += ff_bb_floor(line * ff_bb_wave_compression(w, gain)) -
                       line + (double)offset;
    return true;
}

/** Add the next row's displacement, unrounded. @return whether it is usable */
static BB_ALWAYS_INLINE bool ff_bb_wave_add_exact(BBDisplacement *sum,
                                                  BBMovingWave *w, int row)
{
    const double position = ff_bb_wave_position(w, row);
    const double gain     = ff_bb_wave_gain(w, position);
    const int line        = ff_bb_wave_line(w, row);
    const double offset   = gain * (ff_bb_wave_is_sine(w)
                                        ? w->p.amp * w->oscillator.sin
                                        : ff_bb_wave_offset(w, position, line));

    ff_bb_oscillator_advance(&w->oscillator);
    sum->along += w->p.center * gain;
    sum->along += w->p.shear * gain * position;
    sum->along += offset * ff_bb_wave_sign(w, line, row);
    if (w->type.moves_down)
        sum->across += position * ff_bb_wave_compression(w, gain) - position +
                       offset;
    return ff_bb_offset_is_usable(offset);
}

#endif /* AVFILTER_BATTLEBG_EFFECT_WAVE_H */

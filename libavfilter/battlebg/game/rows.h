/*
 * Turns a layer's motion into a plan, with the game's integer arithmetic.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_ROWS_H
#define AVFILTER_BATTLEBG_GAME_ROWS_H

#include "../base/scene.h"
#include "motion.h"

#define BB_SCREEN_LINES 224

/** The game's sine, by 1/256 turn: -127 to 127. */
typedef struct BBSine {
    int8_t value[256];
} BBSine;

void ff_bb_sine_init(BBSine *sine);

/** All that is needed to move another picture as one of the game's moves. */
typedef struct BBGameMotion {
    BBMotion motion;
    BBSine sine;
} BBGameMotion;

/** The pixels by which a distortion moves line r, apart from scrolling. */
int ff_bb_line_offset(const BBSine *sine, const BBDistortion *distortion,
                      BBVector scroll, int r);

/** The game's row table: each line's scroll on the axis that is distorted. */
void ff_bb_row_table(uint8_t table[BB_SCREEN_LINES], const BBSine *sine,
                     const BBDistortion *distortion, BBVector scroll);

/**
 * Plan a layer at a tick.
 *
 * @param table_tick when the row table was last built: tick, or the one before
 */
void ff_bb_motion_plan(BBRow plan[BB_SCREEN_LINES], const BBSine *sine,
                       const BBMotion *motion, int64_t tick, int64_t table_tick);

#endif /* AVFILTER_BATTLEBG_GAME_ROWS_H */

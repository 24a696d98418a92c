/*
 * The game's motion as a layer's wave and position
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_GAME_WAVE_H
#define AVFILTER_BATTLEBG_EFFECT_GAME_WAVE_H

#include "../game/rows.h"

/** One of the game's distortions at one tick. */
typedef struct BBGameWave {
    const BBSine *sine;
    BBDistortion distortion;
    BBVector scroll;
} BBGameWave;

/**
 * Replace the wave of a layer that has a game_motion by the game's, and add its
 * scrolling to the position. The params then point to wave.
 *
 * @param ticks sixtieths of a second
 */
void ff_bb_follow_game(BBLayerParams *p, BBGameWave *wave, double ticks);

#endif /* AVFILTER_BATTLEBG_EFFECT_GAME_WAVE_H */

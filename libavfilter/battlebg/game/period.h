/*
 * Works out when a battle's screen repeats.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_PERIOD_H
#define AVFILTER_BATTLEBG_GAME_PERIOD_H

#include "battle.h"

/** From tick start on, the screen is the same length ticks later. */
typedef struct BBLoop {
    int64_t start;
    int64_t length; ///< 1 if still; 0 if it is too long for 63 bits
} BBLoop;

/**
 * The shortest loop in which each layer's colours and each layer's motion
 * repeat. It allows for a picture that repeats within its 256 pixels, and for
 * colours and values that never show.
 */
BBLoop ff_bb_battle_loop(const BBBattle *battle);

#endif /* AVFILTER_BATTLEBG_GAME_PERIOD_H */

/*
 * A battle's screen: one or two backgrounds, and what they show at a tick.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_BATTLE_H
#define AVFILTER_BATTLEBG_GAME_BATTLE_H

#include "background.h"
#include "rows.h"

/** A screen colour is the first layer's index, plus this times the second's. */
#define BB_SECOND_LAYER_UNIT BB_BACKGROUND_COLORS

typedef struct BBBattle {
    int nb_layers;
    BBBackground layer[BB_MAX_LAYERS];
    BBSine sine;
} BBBattle;

/** What a battle shows at one tick: each layer's rows, and the blended colours. */
typedef struct BBScreen {
    BBRow plan[BB_MAX_LAYERS][BB_SCREEN_LINES];
    uint32_t palette[BB_MAX_COLORS]; ///< 0xFFRRGGBB; colour 0 is black
} BBScreen;

/**
 * Read the backgrounds of these numbers, which are not both 0. That is no
 * layer, so with the first 0 the second is shown alone.
 *
 * @return 0, or -1 with the cause in error and battle unusable
 */
int ff_bb_battle_read(BBBattle *battle, const BBRom *rom,
                      const int number[BB_MAX_LAYERS], BBError *error);

/** Whether the layers take turns to rebuild their row tables. */
static inline bool ff_bb_battle_takes_turns(const BBBattle *battle)
{
    return battle->nb_layers == 2 && battle->layer[1].halves_refresh;
}

/** Whether a layer still shows the row table of the tick before. */
static inline bool ff_bb_battle_holds_table(const BBBattle *battle, int layer,
                                            int64_t tick)
{
    return ff_bb_battle_takes_turns(battle) && (tick + layer) % 2;
}

/** Work out the screen at a tick, which may be negative. */
void ff_bb_battle_screen(BBScreen *screen, const BBBattle *battle, int64_t tick);

#endif /* AVFILTER_BATTLEBG_GAME_BATTLE_H */

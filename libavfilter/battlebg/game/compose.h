/*
 * Composes a battle's screen as one indexed picture.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_COMPOSE_H
#define AVFILTER_BATTLEBG_GAME_COMPOSE_H

#include "../dsp/dsp.h"
#include "battle.h"

/**
 * Write the screen as indices into its palette. A picture of BB_SCREEN_LINES
 * rows is BB_TILED_SIZE wide, after which the screen repeats. One of fewer rows
 * may have any width: it skips lines, and columns in the same proportion.
 */
void ff_bb_screen_compose(const BBImage *picture, const BBDSP *dsp,
                          const BBBattle *battle, const BBScreen *screen);

#endif /* AVFILTER_BATTLEBG_GAME_COMPOSE_H */

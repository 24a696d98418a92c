/*
 * One of the game's backgrounds, read from a file and checked.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_BACKGROUND_H
#define AVFILTER_BATTLEBG_GAME_BACKGROUND_H

#include "../base/palette.h"
#include "motion.h"
#include "picture.h"
#include "rom.h"

#define BB_BACKGROUND_COLORS 16

/** It holds no pointer into the file. */
typedef struct BBBackground {
    int number;
    int depth; ///< bits per pixel, 2 or 4
    BBTiledPicture picture;
    uint16_t color[BB_BACKGROUND_COLORS]; ///< 5 bits each, red lowest
    enum BBCycle cycle;
    BBRanges ranges; ///< none if the colours are still
    int cycle_ticks; ///< per step, at least 1 if there are ranges
    BBMotion motion;
    bool halves_refresh; ///< as a second layer: its distortion slot 0 is filled
} BBBackground;

/** @return 0, or -1 with the cause in error and background unusable */
int ff_bb_background_read(BBBackground *background, const BBRom *rom,
                          int number, BBError *error);

/** The palette at a tick, after cycling. */
void ff_bb_background_colors(const BBBackground *background, int64_t tick,
                             uint16_t color[BB_BACKGROUND_COLORS]);

#endif /* AVFILTER_BATTLEBG_GAME_BACKGROUND_H */

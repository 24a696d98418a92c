/*
 * Draws a battle's screen at any size, with hard pixels.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_DRAW_H
#define AVFILTER_BATTLEBG_GAME_DRAW_H

#include "../dsp/dsp.h"
#include "battle.h"

/** How to fill frames of one size. */
typedef struct BBCanvas {
    const BBDSP *dsp;
    int width, height;
    uint8_t column[BB_MAX_SIZE]; ///< of the wrapping screen, for each pixel
} BBCanvas;

/**
 * The screen's lines fill the height, and its pixels stay square: a wider
 * frame shows more of the picture. Each side is 1 to BB_MAX_SIZE.
 */
void ff_bb_canvas_init(BBCanvas *canvas, const BBDSP *dsp, int width, int height);

/** Write the screen's lines as indices into its palette. */
void ff_bb_screen_compose(BBTiledPicture *picture, const BBDSP *dsp,
                          const BBBattle *battle, const BBScreen *screen);

/**
 * @param pixels words from the screen's palette
 * @param stride in bytes, either sign
 */
void ff_bb_canvas_draw(const BBCanvas *canvas, uint8_t *pixels, ptrdiff_t stride,
                       const BBBattle *battle, const BBScreen *screen);

#endif /* AVFILTER_BATTLEBG_GAME_DRAW_H */

/*
 * Draws a battle's screen at any size, with hard pixels.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_DRAW_H
#define AVFILTER_BATTLEBG_GAME_DRAW_H

#include "../dsp.h"
#include "battle.h"

/** How to fill frames of one size and format. */
typedef struct BBCanvas {
    BBDSP dsp;
    int width, height;
    bool indexed; ///< pixels are bytes into the screen's palette, or its words
    uint8_t column[BB_MAX_SIZE]; ///< of the wrapping screen, for each pixel
    uint8_t strip_column[BB_MAX_SIZE]; ///< the same, from its strip's first
    int strip_columns; ///< the most that a strip of pixels spans
} BBCanvas;

/**
 * The screen's lines fill the height, and its pixels stay square: a wider
 * frame shows more of the picture. Each side is 1 to BB_MAX_SIZE.
 */
void ff_bb_canvas_init(BBCanvas *canvas, const BBDSP *dsp, int width,
                       int height, bool indexed);

/** @param stride in bytes, either sign */
void ff_bb_canvas_draw(const BBCanvas *canvas, uint8_t *pixels, ptrdiff_t stride,
                       const BBBattle *battle, const BBScreen *screen);

#endif /* AVFILTER_BATTLEBG_GAME_DRAW_H */

/*
 * Draws a battle's screen at any size, with hard pixels.
 *
 * Every layer wraps at 256 pixels, so a line of that many is all there is to
 * compose, whatever the frame's width. It is widened once, into the first row
 * that shows it, and copied to the others.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "draw.h"

void ff_bb_canvas_init(BBCanvas *canvas, const BBDSP *dsp, int width, int height)
{
    canvas->dsp    = dsp;
    canvas->width  = width;
    canvas->height = height;
    for (int x = 0; x < width; x++)
        canvas->column[x] = (uint8_t)ff_bb_line_of_row(x, BB_SCREEN_LINES,
                                                       height);
}

static void rotate(uint8_t line[BB_TILED_SIZE], const BBDSP *dsp,
                   const uint8_t *src, int x)
{
    ff_bb_copy(dsp, line, src + x, BB_TILED_SIZE - x);
    ff_bb_copy(dsp, line + BB_TILED_SIZE - x, src, x);
}

static void shift_layer(uint8_t line[BB_TILED_SIZE], const BBDSP *dsp,
                        const BBBackground *layer, const BBRow *row)
{
    if (row->y == BB_OUTSIDE)
        memset(line, 0, BB_TILED_SIZE);
    else
        rotate(line, dsp, layer->picture.index[row->y], row->x);
}

static void compose(uint8_t line[BB_TILED_SIZE], const BBDSP *dsp,
                    const BBBattle *battle, const BBScreen *screen, int r)
{
    uint8_t second[BB_TILED_SIZE];

    shift_layer(line, dsp, &battle->layer[0], &screen->plan[0][r]);
    if (battle->nb_layers == 1)
        return;
    shift_layer(second, dsp, &battle->layer[1], &screen->plan[1][r]);

    /* Eight pixels at a time: no byte's sum carries into the next. */
    for (size_t x = 0; x < BB_TILED_SIZE; x += sizeof(uint64_t)) {
        uint64_t a, b;

        memcpy(&a, line + x, sizeof(a));
        memcpy(&b, second + x, sizeof(b));
        a += b * BB_SECOND_LAYER_UNIT;
        memcpy(line + x, &a, sizeof(a));
    }
}

void ff_bb_screen_compose(BBTiledPicture *picture, const BBDSP *dsp,
                          const BBBattle *battle, const BBScreen *screen)
{
    for (int r = 0; r < BB_SCREEN_LINES; r++)
        compose(picture->index[r], dsp, battle, screen, r);
}

static void widen(uint8_t *restrict row, const BBCanvas *canvas,
                  const uint8_t line[BB_TILED_SIZE], const uint32_t *palette)
{
    for (ptrdiff_t x = 0; x < canvas->width; x++)
        memcpy(row + 4 * x, &palette[line[canvas->column[x]]], 4);
}

void ff_bb_canvas_draw(const BBCanvas *canvas, uint8_t *pixels, ptrdiff_t stride,
                       const BBBattle *battle, const BBScreen *screen)
{
    const ptrdiff_t size = (ptrdiff_t)4 * canvas->width;
    const uint8_t *drawn = NULL;
    int drawn_line       = -1;

    for (int y = 0; y < canvas->height; y++) {
        const int r  = ff_bb_line_of_row(y, BB_SCREEN_LINES, canvas->height);
        uint8_t *row = pixels + y * stride;
        uint8_t line[BB_TILED_SIZE];

        if (r == drawn_line) {
            ff_bb_copy(canvas->dsp, row, drawn, size);
            continue;
        }
        compose(line, canvas->dsp, battle, screen, r);
        widen(row, canvas, line, screen->palette);
        drawn      = row;
        drawn_line = r;
    }
}

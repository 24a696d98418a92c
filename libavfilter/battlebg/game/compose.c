/*
 * Composes a battle's screen as one indexed picture.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "compose.h"

static void shift_layer(uint8_t line[BB_TILED_SIZE], const BBDSP *dsp,
                        const BBBackground *layer, const BBRow *row)
{
    dsp->wrap(line, BB_TILED_SIZE, layer->picture.index[row->y], BB_TILED_SIZE,
              row->x, BB_TILED_SIZE);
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

void ff_bb_screen_compose(const BBImage *picture, const BBDSP *dsp,
                          const BBBattle *battle, const BBScreen *screen)
{
    const int height = picture->height;

    for (int y = 0; y < height; y++) {
        uint8_t *const row = ff_bb_image_row(picture, 0, y);
        uint8_t line[BB_TILED_SIZE];

        compose(height < BB_SCREEN_LINES ? line : row, dsp, battle, screen,
                ff_bb_line_of_row(y, BB_SCREEN_LINES, height));
        for (int x = 0; height < BB_SCREEN_LINES && x < picture->width; x++)
            row[x] = line[x * BB_SCREEN_LINES / height % BB_TILED_SIZE];
    }
}

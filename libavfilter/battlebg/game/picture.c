/*
 * Builds a background's indexed picture from its packed tiles and tile map.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "picture.h"
#include "unpack.h"

#define TILE_SIZE     8
#define TILES_ACROSS  (BB_TILED_SIZE / TILE_SIZE)
#define MAP_CELLS     (TILES_ACROSS * TILES_ACROSS)
#define MAP_BYTES     (2 * MAP_CELLS)
#define MAX_DEPTH     4
#define CELL_TILE     0x03FF
#define CELL_FLIP_X   0x4000
#define CELL_FLIP_Y   0x8000
#define MAX_SET_BYTES ((CELL_TILE + 1) * TILE_SIZE * MAX_DEPTH)

/** A tile holds its bit planes in pairs, which alternate row by row. */
static uint8_t tile_pixel(const uint8_t *tile, int depth, int x, int y)
{
    int index = 0;

    for (int plane = 0; plane < depth; plane++) {
        const int row = tile[plane / 2 * 2 * TILE_SIZE + 2 * y + plane % 2];

        index |= (row >> (TILE_SIZE - 1 - x) & 1) << plane;
    }
    return (uint8_t)index;
}

static void draw_tile(BBTiledPicture *picture, int left, int top,
                      const uint8_t *tile, int depth, unsigned cell)
{
    const int flip_x = cell & CELL_FLIP_X ? TILE_SIZE - 1 : 0;
    const int flip_y = cell & CELL_FLIP_Y ? TILE_SIZE - 1 : 0;

    for (int y = 0; y < TILE_SIZE; y++)
        for (int x = 0; x < TILE_SIZE; x++)
            picture->index[top + y][left + x] = tile_pixel(tile, depth,
                                                           x ^ flip_x,
                                                           y ^ flip_y);
}

int ff_bb_tiled_picture(BBTiledPicture *picture, BBBytes packed_tiles,
                        BBBytes packed_map, int depth, BBError *error)
{
    const int tile_bytes = TILE_SIZE * depth;
    uint8_t tiles[MAX_SET_BYTES], map[MAP_BYTES];
    int set_bytes, map_bytes;

    set_bytes = ff_bb_unpack(tiles, MAX_SET_BYTES, packed_tiles, error);
    if (set_bytes < 0)
        return ff_bb_error(error, ", in the tiles");
    map_bytes = ff_bb_unpack(map, MAP_BYTES, packed_map, error);
    if (map_bytes < 0)
        return ff_bb_error(error, ", in the tile map");
    if (map_bytes < MAP_BYTES)
        return ff_bb_error(error, "the tile map ends after %d of its %d bytes",
                           map_bytes, MAP_BYTES);

    for (int i = 0; i < MAP_CELLS; i++) {
        const uint16_t cell = ff_bb_read_word(map + (ptrdiff_t)2 * i);
        const int tile      = cell & CELL_TILE;

        if (tile >= set_bytes / tile_bytes)
            return ff_bb_error(error, "the tile map uses tile %d of a set of %d",
                               tile, set_bytes / tile_bytes);
        draw_tile(picture, i % TILES_ACROSS * TILE_SIZE,
                  i / TILES_ACROSS * TILE_SIZE,
                  tiles + (ptrdiff_t)tile * tile_bytes, depth, cell);
    }
    return 0;
}

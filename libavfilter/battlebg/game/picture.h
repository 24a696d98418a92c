/*
 * Builds a background's indexed picture from its packed tiles and tile map.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_PICTURE_H
#define AVFILTER_BATTLEBG_GAME_PICTURE_H

#include "bytes.h"
#include "../base/error.h"

/** Pixels on each side. The picture wraps, so a uint8_t is a coordinate. */
#define BB_TILED_SIZE 256

typedef struct BBTiledPicture {
    uint8_t index[BB_TILED_SIZE][BB_TILED_SIZE]; ///< colours, by row
} BBTiledPicture;

/**
 * @param depth bits per pixel, 2 or 4
 * @return 0, or -1 with the cause in error
 */
int ff_bb_tiled_picture(BBTiledPicture *picture, BBBytes packed_tiles,
                        BBBytes packed_map, int depth, BBError *error);

#endif /* AVFILTER_BATTLEBG_GAME_PICTURE_H */

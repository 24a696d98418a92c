/*
 * Resizing a picture to a tile
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_TILE_H
#define AVFILTER_BATTLEBG_DRAW_TILE_H

#include "source.h"

/** Bytes of scratch memory that resizing needs. */
size_t ff_bb_tile_scratch_size(const BBImage *tile, const BBImage *picture);

/**
 * Fill a tile from a picture in a format, by repeating pixels. Indices stay
 * indices. Otherwise the tile's format is ff_bb_format_unsubsampled().
 */
void ff_bb_tile_repeat(const BBImage *tile, const BBImage *picture,
                       const BBFormat *format);

/**
 * Fill a smaller tile with the means over its pixels' areas, weighted by alpha.
 * The layer's picture must not be indexed.
 */
void ff_bb_tile_reduce(const BBImage *tile, const BBScene *scene, int layer,
                       const BBDSP *dsp, uint8_t *scratch);

#endif /* AVFILTER_BATTLEBG_DRAW_TILE_H */

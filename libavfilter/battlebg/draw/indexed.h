/*
 * Tiles whose colours change while their pixels stay
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_INDEXED_H
#define AVFILTER_BATTLEBG_DRAW_INDEXED_H

#include "../base/scene.h"

/** Whether ff_bb_indexed_levels() takes a format: 8 bits of SDR at full range. */
bool ff_bb_indexed_takes(const BBFormat *format);

/**
 * Write each pixel's brightness as an index, by which a palette of 256 grays is
 * painted as the tile itself would be.
 *
 * @return false if a pixel is not opaque, which an index cannot tell
 */
bool ff_bb_indexed_levels(const BBImage *levels, const BBImage *tile,
                          const BBFormat *format);

/** Bytes that the shares of an indexed picture take, for a smaller tile. */
size_t ff_bb_indexed_shares_size(const BBImage *tile, const BBImage *picture);

/** Note how much of each pixel of the tile each index of the picture covers. */
void ff_bb_indexed_find_shares(void *shares, const BBImage *tile,
                               const BBImage *picture);

/**
 * Fill the tile with the means of a layer's expanded colours, weighted by their
 * shares and their alpha. Its format is ff_bb_format_unsubsampled().
 */
void ff_bb_indexed_reduce(const BBImage *tile, const void *shares,
                          const BBLayer *layer, const BBFormat *format);

#endif /* AVFILTER_BATTLEBG_DRAW_INDEXED_H */

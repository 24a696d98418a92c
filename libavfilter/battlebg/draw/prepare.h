/*
 * What is done to a layer's picture before it is drawn
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_PREPARE_H
#define AVFILTER_BATTLEBG_DRAW_PREPARE_H

#include "source.h"

/* recolor.c */

/** Copy a layer's picture to dst, with the colours that the layer replaces changed. */
void ff_bb_recolor(const BBImage *dst, const BBLayer *layer,
                   const BBFormat *format);

/* tile.c */

/**
 * Whether only the luma and alpha of a layer's tile are made. That is all that painting
 * needs of YUV, and at a smooth tile's size its chroma would be most of the work.
 */
static inline bool ff_bb_tile_is_luma(const BBScene *scene, int index)
{
    const BBLayer *const layer = &scene->layer[index];

    return layer->softness > 0 && !layer->picture.palette &&
           scene->params.layer[index].palette &&
           scene->grid.height == scene->height &&
           ff_bb_plane_is_subsampled(&scene->format.plane[1]);
}

/** Bytes of scratch memory that resizing needs. */
size_t ff_bb_tile_scratch_size(const BBImage *tile, const BBImage *picture);

/**
 * Fill a tile from a picture in a format, by repeating pixels. Indices stay
 * indices. Otherwise the tile's format is ff_bb_format_unsubsampled().
 */
void ff_bb_tile_repeat(const BBImage *tile, const BBImage *picture,
                       const BBFormat *format);

/**
 * Fill a tile with the means over its pixels' areas, weighted by alpha. In a larger
 * tile each area is grown to one of the picture's pixels, which interpolates.
 * The layer's picture must not be indexed.
 */
void ff_bb_tile_reduce(const BBImage *tile, const BBScene *scene, int layer,
                       const BBDSP *dsp, uint8_t *scratch);

/* indexed.c */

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

/** Whether no entry of an indexed picture is clear, or partly so. */
bool ff_bb_indexed_is_opaque(const BBImage *picture);

/**
 * Whether a layer's alpha would count in the scene's format, and be lost if the
 * layer were drawn as indices in the wanted one.
 *
 * @param is_opaque what ff_bb_indexed_levels() said, if the layer is not indexed
 */
bool ff_bb_indexed_loses_alpha(const BBScene *scene, int layer, bool is_opaque,
                               const BBFormat *wanted);

/** Copy a layer's indexed picture to dst, as its expanded colours. */
void ff_bb_indexed_expand(const BBImage *dst, const BBScene *scene, int layer,
                          const BBDSP *dsp);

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

#endif /* AVFILTER_BATTLEBG_DRAW_PREPARE_H */

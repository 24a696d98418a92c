/*
 * The rows that a turned wave can reach, kept in a ring for each plane
 *
 * They lie there under the edge rule already, so a sample is read with no test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_RING_H
#define AVFILTER_BATTLEBG_DRAW_RING_H

#include "strip.h"

/** The most output rows that are gathered at once. Neighbours read the same cache lines. */
#define BB_BLOCK_ROWS 4

/** Lengths are in samples: of the screen, or of chroma at its own size. */
typedef struct BBRing {
    const BBLayer *layer;
    int log2_w, log2_h;
    int fields; ///< 2 if a row reads only rows of its own field, else 1
    /* The window that an output row or a block reads, from its first sample. */
    int left, top, width, height;
    /** The wave reaches so far that all rows share one window: a whole period. */
    bool is_fixed;
    /** It does not, and each wave varies only along rows or only along columns. */
    bool has_blocks;
    int pitch, rows;
    int next_row; ///< the first that has not been read yet
    BBPlanes planes;
    /** Whether plane 1 holds plane 2's samples beside its own, so that they move as one. */
    bool joins_chroma;
    uint8_t *data[BB_MAX_PLANES];
    int step[BB_MAX_PLANES];
} BBRing;

/** A ring with no planes yet, for a layer's screen or for its chroma. */
BBRing ff_bb_ring(const BBScene *scene, int index, bool is_chroma);

/** The samples of memory that each plane needs. */
size_t ff_bb_ring_size(const BBRing *ring);

/** The number of places, after which they start again. */
static inline uint32_t ff_bb_ring_period(const BBRing *ring)
{
    return (uint32_t)ring->pitch * (uint32_t)ring->rows;
}

/** Read what output row y can reach. @return the place of its window's corner */
uint32_t ff_bb_ring_advance(BBRing *ring, BBStrip *strip, int layer, int y);

/** The place in a fixed window of a position in the endless picture. */
uint32_t ff_bb_ring_fold(const BBRing *ring, int x, int y);

/** The picture's row at a position below the output's top, or BB_OUTSIDE. */
int ff_bb_ring_picture_row(const BBRing *ring, const BBScene *scene, int y);

#endif /* AVFILTER_BATTLEBG_DRAW_RING_H */

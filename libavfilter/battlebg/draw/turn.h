/*
 * What the files that read a turned layer share
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_TURN_H
#define AVFILTER_BATTLEBG_DRAW_TURN_H

#include "strip.h"

/** The most output rows that are gathered at once. Neighbours read the same cache lines. */
#define BB_BLOCK_ROWS 4

/* ring.c */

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
    uint32_t period; ///< the places in those rows, after which they start again
    int next_row;    ///< the first that has not been read yet
    BBPlanes planes;
    bool joins_chroma; ///< whether plane 1 holds plane 2 too, so that they move as one
    uint8_t *data[BB_MAX_PLANES];
    int step[BB_MAX_PLANES];
} BBRing;

/** A ring with no planes yet, for a layer's screen or for its chroma. */
BBRing ff_bb_ring(const BBScene *scene, int index, bool is_chroma);

/** The samples of memory that each plane needs. */
size_t ff_bb_ring_size(const BBRing *ring);

/** Read what output row y can reach. @return the place of its window's corner */
uint32_t ff_bb_ring_advance(BBRing *ring, BBStrip *strip, int layer, int y);

/** The place in a fixed window of a position in the endless picture. */
uint32_t ff_bb_ring_fold(const BBRing *ring, int x, int y);

/** The picture's row at a position below the output's top, or BB_OUTSIDE. */
int ff_bb_ring_picture_row(const BBRing *ring, const BBScene *scene, int y);

/* places.c */

/** What waves add to a place. The fractions of x and y are a word's low and high half. */
typedef struct BBReach {
    uint32_t whole, fractions;
} BBReach;

/** Where the samples of a row lie in a ring, and how their taps are weighed. */
typedef struct BBPlaces {
    const BBRing *ring;
    /* What each position of each wave adds. */
    uint32_t *wave_whole[BB_MAX_LAYERS], *wave_fractions[BB_MAX_LAYERS];
    /** The bits of the axes on which two waves' fractions carry in some rows only. */
    uint32_t carrying;
    BBReach shift; ///< of the last row, from the waves that do not vary along it
    uint32_t *whole, *fractions; ///< of each sample, from the other waves
    uint32_t *column; ///< for blocks: whole with the carry, of each sample or run
    BBRows gathered; ///< for blocks: the rows whose taps are at hand

    /* The rest is what the taps are gathered and weighed by. */
    int right, depth; ///< from a place to its last tap
    bool is_whole;    ///< both are 0, since no wave has fractions
    uint32_t *place, *start, *weights[2];
    int count; ///< of places; with a start, each is that of a run
} BBPlaces;

size_t ff_bb_places_scratch_size(const BBRing *ring);

/** @param ring must have its planes */
void ff_bb_places_init(BBPlaces *places, BBStrip *strip, const BBRing *ring);

/** Find row y's weights and places. @return the rows of taps that are missing, from y on */
BBRows ff_bb_places_find(BBPlaces *places, const BBStrip *strip, int y,
                         uint32_t corner);

/** Whether all that a pixel reads lies beyond the edge. */
bool ff_bb_place_is_blank(const BBRing *ring, const BBScene *scene, int x, int y);

#endif /* AVFILTER_BATTLEBG_DRAW_TURN_H */

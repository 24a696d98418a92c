/*
 * Drawing a strip: the rows that share one row of chroma
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_STRIP_H
#define AVFILTER_BATTLEBG_STRIP_H

#include "scene.h"

/** Where a strip lies, and the memory that drawing it uses. */
typedef struct BBStrip {
    int y;    ///< first output row
    int rows; ///< luma rows; fewer at the bottom of an odd height
    uint8_t *scratch;
} BBStrip;

/** Scratch rows start on cache lines. */
static inline size_t ff_bb_scratch_align(size_t size)
{
    return (size + 63) & ~(size_t)63;
}

size_t ff_bb_strip_scratch_size(const BBFormat *format, int width);

/**
 * Warp and paint a strip into the first rows of dst.
 *
 * @param owner the layer of each of its rows
 */
void ff_bb_strip_draw(const BBScene *scene, const BBStrip *strip,
                      const BBLayer *const *owner, const BBImage *dst);

#endif /* AVFILTER_BATTLEBG_STRIP_H */

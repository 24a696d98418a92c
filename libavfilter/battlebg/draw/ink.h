/*
 * Painting true-colour rows by brightness band
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_INK_H
#define AVFILTER_BATTLEBG_DRAW_INK_H

#include "../dsp/dsp.h"
#include "../base/format.h"
#include "../base/palette.h"

/** A palette, converted to an RGB or YUV pixel format. */
typedef struct BBInk {
    int bands;
    bool is_packed; ///< paint with the recolor32 kernel and packed
    bool is_bytes;  ///< components are plain bytes
    bool is_words;  ///< components are plain 16-bit words

    /* For bytes and words only. */
    int black;  ///< the darkest level of brightness
    int levels; ///< from black to white
    /** Bands per level, with 16 bits of fraction for bytes and 32 for words. */
    uint64_t scale;

    BBRecolor32 packed;
    uint8_t band_of_level[256];
    uint8_t bytes[3][BB_MAX_COLORS];
    uint16_t words[3][BB_MAX_COLORS];
    double values[3][BB_MAX_COLORS];
} BBInk;

/** The 8-bit brightness of 0xRRGGBB. */
static inline int ff_bb_brightness(uint32_t color)
{
    return (int)(BB_LUMA_R * (color >> 16 & 0xFF) +
                 BB_LUMA_G * (color >> 8 & 0xFF) + BB_LUMA_B * (color & 0xFF) +
                 128) >>
           8;
}

/** colors are 0xRRGGBB; the top byte is ignored. */
void ff_bb_ink_init(BBInk *ink, const BBFormat *format, const uint32_t *colors,
                    int bands);

/** A row of luma pixels on its way to being painted. */
typedef struct BBInkRow {
    const BBDSP *dsp;
    const BBFormat *format;
    const BBInk *ink;
    const uint8_t *plane[BB_MAX_PLANES]; ///< chroma is not needed
    uint8_t *band;  ///< room for one per pixel, and one more
    uint8_t *spare; ///< as much again
} BBInkRow;

/** Find the band of each of the row's count pixels. */
void ff_bb_ink_measure(const BBInkRow *row, int count);

/**
 * Paint the colour components of count samples of a plane, sample i with the
 * band of luma pixel x + (i << log2_w). Alpha in dst is kept.
 */
void ff_bb_ink_paint(const BBInkRow *row, int plane, uint8_t *dst, int count,
                     int x);

#endif /* AVFILTER_BATTLEBG_DRAW_INK_H */

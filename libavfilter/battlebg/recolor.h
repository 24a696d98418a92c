/*
 * Painting true-colour rows by brightness band
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_RECOLOR_H
#define AVFILTER_BATTLEBG_RECOLOR_H

#include "dsp.h"
#include "format.h"
#include "palette.h"

/** A palette, converted to a pixel format. */
typedef struct BBInk {
    int bands;
    uint8_t band_of_luma[256]; ///< for 8-bit YUV
    union {
        BBRecolor32 packed;              ///< if ff_bb_ink_is_packed()
        uint8_t bytes[3][BB_MAX_COLORS]; ///< other 8-bit formats
        double values[3][BB_MAX_COLORS];
    };
} BBInk;

/** The format is RGB or YUV. colors are 0xRRGGBB; the top byte is ignored. */
void ff_bb_ink_init(BBInk *ink, const BBFormat *format, const uint32_t *colors,
                    int bands);

#endif /* AVFILTER_BATTLEBG_RECOLOR_H */

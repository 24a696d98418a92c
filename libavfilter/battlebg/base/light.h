/*
 * Between a palette's colours, which are SDR and BT.709, and those of a frame
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_LIGHT_H
#define AVFILTER_BATTLEBG_BASE_LIGHT_H

#include "format.h"

/**
 * The value of each colour component that shows 0xRRGGBB in an RGB or YUV
 * format, not yet rounded. In HDR, white is at 203 nits, as BT.2408 has it.
 */
void ff_bb_convert_color(const BBFormat *format, uint32_t color, double value[3]);

/** The brightness, from 0 to 1, that a format's own would have in SDR. */
double ff_bb_sdr_brightness(const BBFormat *format, double brightness);

#endif /* AVFILTER_BATTLEBG_BASE_LIGHT_H */

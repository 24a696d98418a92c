/*
 * Colours as the eye orders them: OKLab's lightness, chroma and hue
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_OKLAB_H
#define AVFILTER_BATTLEBG_BASE_OKLAB_H

#include <stdint.h>

typedef struct BBShade {
    double lightness; ///< from 0 for black to 1 for white
    double chroma;    ///< from 0 for gray to about 0.3
    double hue; ///< in degrees: red is 29, yellow 110, green 142 and blue 264
} BBShade;

/** @param color 0xRRGGBB in sRGB */
BBShade ff_bb_shade_of(uint32_t color);

/** @return 0xRRGGBB. A shade that sRGB lacks loses chroma until it fits. */
uint32_t ff_bb_shade_color(BBShade shade);

/** How different two shades look. Black and white are 1 apart. */
double ff_bb_shade_distance(BBShade a, BBShade b);

/** The shade a part of the way between two, going round by hue and not through gray. */
BBShade ff_bb_shade_between(BBShade from, BBShade to, double part);

#endif /* AVFILTER_BATTLEBG_BASE_OKLAB_H */

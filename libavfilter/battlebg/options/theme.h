/*
 * The palettes that a few colours make
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_THEME_H
#define AVFILTER_BATTLEBG_OPTIONS_THEME_H

#include <stdbool.h>

#include "../base/palette.h"

/**
 * Make a smooth ring of 16 colours from dark to light and back, which holds each
 * of the theme's. A built-in palette is its own ring.
 */
void ff_bb_theme_ring(BBPalette *ring, const BBPalette *theme);

/** Make a ramp of 16 from dark to light, which keeps a picture readable. */
void ff_bb_theme_ramp(BBPalette *ramp, const BBPalette *theme);

/**
 * Give a theme to a palette of lights on black. The black stays, and the lights
 * take the theme's colours, the brightest the lightest.
 *
 * @return false, with nothing written, if the palette has no black
 */
bool ff_bb_theme_lights(BBPalette *lights, const BBPalette *own,
                        const BBPalette *theme);

#endif /* AVFILTER_BATTLEBG_OPTIONS_THEME_H */

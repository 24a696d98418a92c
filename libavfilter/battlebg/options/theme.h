/*
 * The palettes that a few colours make
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_THEME_H
#define AVFILTER_BATTLEBG_OPTIONS_THEME_H

#include "../base/params.h"

/**
 * Make a layer's palette of a theme.
 *
 * @param own   the layer in the look's own colours
 * @param style that those colours are of, or `wallpaper` if it has none
 * @return whether its steps are so stark that they should fade as they cycle
 */
bool ff_bb_theme_layer(BBPalette *palette, const BBPalette *theme,
                       const BBLayerParams *own, enum BBLookStyle style,
                       int layer);

#endif /* AVFILTER_BATTLEBG_OPTIONS_THEME_H */

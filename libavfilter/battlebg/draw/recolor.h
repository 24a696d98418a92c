/*
 * cycle_colors on a picture that has no palette
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_RECOLOR_H
#define AVFILTER_BATTLEBG_DRAW_RECOLOR_H

#include "../base/scene.h"

/** Copy a layer's picture to dst, with the colours that the layer replaces changed. */
void ff_bb_recolor(const BBImage *dst, const BBLayer *layer,
                   const BBFormat *format);

#endif /* AVFILTER_BATTLEBG_DRAW_RECOLOR_H */

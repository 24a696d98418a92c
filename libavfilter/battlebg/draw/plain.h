/*
 * The fast way to draw a scene that only moves whole pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_PLAIN_H
#define AVFILTER_BATTLEBG_DRAW_PLAIN_H

#include "strip.h"

/** Whether it is such a scene, in 4:2:0, 4:2:2 or with no subsampling. */
bool ff_bb_plain_fits(const BBScene *scene);

/**
 * As ff_bb_strip_draw(), and to the same bytes. The strip may be any number of
 * rows high if one layer owns them all, and dst may be that layer's picture.
 */
void ff_bb_plain_draw(BBStrip *strip, const BBImage *dst);

#endif /* AVFILTER_BATTLEBG_DRAW_PLAIN_H */

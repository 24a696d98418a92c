/*
 * The shortcut for scenes that only move whole pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_SHORTCUT_H
#define AVFILTER_BATTLEBG_DRAW_SHORTCUT_H

#include "source.h"

/** Whether the scene can take the shortcut, which gives the same bytes. */
bool ff_bb_shortcut_fits(const BBScene *scene);

/**
 * Draw the output's rows from top up to bottom. If the plan keeps every row at
 * its height, the output may be the picture itself.
 */
void ff_bb_shortcut_draw(const BBScene *scene, const BBDSP *dsp,
                         const BBImage *out, int top, int bottom,
                         uint8_t *scratch);

#endif /* AVFILTER_BATTLEBG_DRAW_SHORTCUT_H */

/*
 * Blending the strips of two layers
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_MIX_H
#define AVFILTER_BATTLEBG_MIX_H

#include "scene.h"

/** Blend the first rows of two images into dst, weighted by their alpha. */
void ff_bb_mix_blend(const BBScene *scene, const BBImage *dst,
                     const BBImage layer[BB_MAX_LAYERS], int rows);

#endif /* AVFILTER_BATTLEBG_MIX_H */

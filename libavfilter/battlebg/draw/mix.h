/*
 * Blending the strips of two layers
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_MIX_H
#define AVFILTER_BATTLEBG_DRAW_MIX_H

#include "mean.h"
#include "../effect/scene.h"

/** The weights of the two layers at the scene's opacity. */
void ff_bb_mix_weights(BBMean *mean, const BBScene *scene);

/** Blend the first rows of two images into dst, weighted by alpha too. */
void ff_bb_mix_blend(const BBScene *scene, const BBMean *mean,
                     const BBImage *dst, const BBImage layer[BB_MAX_LAYERS],
                     int rows);

#endif /* AVFILTER_BATTLEBG_DRAW_MIX_H */

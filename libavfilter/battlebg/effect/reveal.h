/*
 * How much of each level `reveal` lets show
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_REVEAL_H
#define AVFILTER_BATTLEBG_EFFECT_REVEAL_H

#include "../base/scene.h"

/**
 * Write the share that shows of each index of a layer's pattern, or else of each of
 * its picture's bands.
 *
 * @param count the number of those bands
 */
void ff_bb_reveal(double shown[BB_MAX_COLORS], const BBScene *scene, int layer,
                  int count);

#endif /* AVFILTER_BATTLEBG_EFFECT_REVEAL_H */

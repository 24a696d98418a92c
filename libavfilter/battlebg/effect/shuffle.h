/*
 * Which look of a shuffle shows at a time, and how far it has melted
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_SHUFFLE_H
#define AVFILTER_BATTLEBG_EFFECT_SHUFFLE_H

#include "../base/scene.h"

typedef struct BBShuffle {
    int64_t look; ///< counted from 0
    /** The look into whose flat colour it melts: itself, or the one before. */
    int64_t melts_into;
    double melted; ///< from 0 for its own colours to 1 for the flat one
} BBShuffle;

/** @param t from ff_bb_effect_time() */
BBShuffle ff_bb_shuffle_at(const BBParams *params, double t);

/** Take a colour towards the flat one. Its top byte stays. */
uint32_t ff_bb_shuffle_melt(uint32_t color, BBMelt melt);

#endif /* AVFILTER_BATTLEBG_EFFECT_SHUFFLE_H */

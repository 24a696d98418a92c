/*
 * Colours that flow: the table of a smooth layer
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_FLOW_H
#define AVFILTER_BATTLEBG_EFFECT_FLOW_H

#include "../base/params.h"

/** A palette between two steps of its cycling. */
typedef struct BBFlow {
    int count;
    uint32_t now[BB_MAX_COLORS], next[BB_MAX_COLORS]; ///< as in a BBPalette
    double part[BB_MAX_COLORS]; ///< of each band, that the next colour has taken
    bool comes_from_above;      ///< it enters at a band's light end
} BBFlow;

/**
 * Write the colour of each of 256 fine levels, or of each index of an outline.
 *
 * @param softness the fine levels over which one colour gives way to the next
 */
void ff_bb_flow_paint(uint32_t table[BB_MAX_COLORS], const BBFlow *flow,
                      enum BBPattern pattern, double softness);

#endif /* AVFILTER_BATTLEBG_EFFECT_FLOW_H */

/*
 * Palettes and their cycling
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_PALETTE_H
#define AVFILTER_BATTLEBG_BASE_PALETTE_H

#include <stdint.h>

#include "choices.h"

#define BB_MAX_COLORS 256
#define BB_MAX_RANGES 64
#define BB_ALPHA      0xFF000000U

/** The top byte of a colour is how clear it is, so plain 0xRRGGBB is opaque. */
typedef struct BBPalette {
    int count;
    uint32_t color[BB_MAX_COLORS]; ///< for the darkest band first
} BBPalette;

typedef struct BBRange {
    uint8_t first, last; ///< inclusive
    double factor;       ///< of cycle_speed
} BBRange;

typedef struct BBRanges {
    int count;
    BBRange range[BB_MAX_RANGES]; ///< the earlier one wins an overlap
} BBRanges;

/** The top byte of a palette's clearest colour. It is 0 for no palette. */
static inline uint32_t ff_bb_palette_clearness(const BBPalette *palette)
{
    uint32_t most = 0;

    for (int i = 0; palette && i < palette->count; i++)
        most = palette->color[i] > most ? palette->color[i] : most;
    return most >> 24;
}

/** Steps after which a range of count colours is back where it began. */
static inline int ff_bb_cycle_period(enum BBCycle cycle, int count)
{
    return cycle == BB_CYCLE_BOUNCE ? 2 * count : count;
}

/**
 * Which of a range's count colours its place i shows after step steps.
 * The step may have either sign.
 */
int ff_bb_cycle_source(enum BBCycle cycle, int i, int count, int64_t step);

/** The colour that lies a part of the way between two of a palette. Each counts by its alpha. */
uint32_t ff_bb_color_fade(uint32_t from, uint32_t to, double part);

/** Places of a palette that cycle together, in order. */
typedef struct BBColorGroup {
    int count;
    uint8_t place[BB_MAX_COLORS];
} BBColorGroup;

/**
 * Give the group's places in dst the colours that they show after some steps.
 * Part of a step fades them towards the next.
 */
void ff_bb_cycle_group(uint32_t *dst, const uint32_t *src,
                       const BBColorGroup *group, enum BBCycle cycle,
                       double steps);

#endif /* AVFILTER_BATTLEBG_BASE_PALETTE_H */

/*
 * Palettes and their cycling
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "maths.h"
#include "palette.h"

int ff_bb_cycle_source(enum BBCycle cycle, int i, int count, int64_t step)
{
    const int period = ff_bb_cycle_period(cycle, count);
    const int moved  = ff_bb_mod(step, period);

    if (cycle == BB_CYCLE_ROTATE)
        return ff_bb_mod(i - moved, count);
    if (cycle == BB_CYCLE_BOUNCE) {
        const int along = (i + moved) % period;

        return BB_MIN(along, period - 1 - along);
    }
    return i;
}

uint32_t ff_bb_color_fade(uint32_t from, uint32_t to, double part)
{
    const double before = (0xFF - (from >> 24)) * (1 - part),
                 after  = (0xFF - (to >> 24)) * part;
    const double share  = (from ^ to) & BB_ALPHA && before + after > 0
                              ? after / (before + after)
                              : part;
    uint32_t color      = (uint32_t)(0xFF - before - after + 0.5) << 24;

    for (int shift = 0; shift < 24; shift += 8)
        color |= (uint32_t)((from >> shift & 0xFF) * (1 - share) +
                            (to >> shift & 0xFF) * share + 0.5)
                 << shift;
    return color;
}

void ff_bb_cycle_group(uint32_t *dst, const uint32_t *src,
                       const BBColorGroup *group, enum BBCycle cycle,
                       double steps)
{
    const double whole = ff_bb_floor(steps);
    const int moved    = ff_bb_mod_whole(whole,
                                         ff_bb_cycle_period(cycle, group->count));

    for (int i = 0; i < group->count; i++) {
        const uint32_t now =
            src[group->place[ff_bb_cycle_source(cycle, i, group->count, moved)]];
        const uint32_t next =
            src[group->place[ff_bb_cycle_source(cycle, i, group->count, moved + 1)]];

        dst[group->place[i]] = ff_bb_color_fade(now, next, steps - whole);
    }
}

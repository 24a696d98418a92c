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
    uint32_t color = 0;

    for (int shift = 0; shift < 24; shift += 8)
        color |= (uint32_t)((from >> shift & 0xFF) * (1 - part) +
                            (to >> shift & 0xFF) * part + 0.5)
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

        dst[group->place[i]] = (src[group->place[i]] & BB_ALPHA) |
                               ff_bb_color_fade(now, next, steps - whole);
    }
}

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

void ff_bb_cycle_group(uint32_t *dst, const uint32_t *src,
                       const BBColorGroup *group, enum BBCycle cycle,
                       double step)
{
    const int moved = ff_bb_mod_whole(step,
                                      ff_bb_cycle_period(cycle, group->count));

    for (int i = 0; i < group->count; i++) {
        const int to = group->place[i];
        const int from =
            group->place[ff_bb_cycle_source(cycle, i, group->count, moved)];

        dst[to] = (src[to] & BB_ALPHA) | (src[from] & ~BB_ALPHA);
    }
}

/*
 * Which look of a shuffle shows at a time, and how far it has melted
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "shuffle.h"

/** The seconds that a look takes to melt, and the next to grow. */
#define MELT_TIME 0.35

static double ease(double part)
{
    return part > 0 ? part * part * (3 - 2 * part) : 0;
}

BBShuffle ff_bb_shuffle_at(const BBParams *params, double t)
{
    double length = params->shuffle, in_loop = 0, look, since;

    if (length > 0 && params->loop > 0) {
        in_loop = fmin(rint(params->loop / length),
                       floor(params->loop / BB_SHORTEST_SHUFFLE));
        length  = in_loop > 1 ? params->loop / in_loop : 0;
    }
    if (length == 0 || t < 0)
        return (BBShuffle){ 0 };

    /* The count must fit its integer, however late the time. */
    t     = fmin(t, BB_MAX_NUMBER);
    look  = floor(t / length);
    since = fmin(fmax(t - look * length, 0), length);
    if (since > length / 2)
        return (BBShuffle){ (int64_t)look, (int64_t)look,
                            ease(1 - (length - since) / MELT_TIME) };
    /* Outside a loop, no look comes before the first. */
    if (look + in_loop == 0)
        return (BBShuffle){ 0 };
    return (BBShuffle){ (int64_t)look, (int64_t)(look > 0 ? look : in_loop) - 1,
                        ease(1 - since / MELT_TIME) };
}

void ff_bb_shuffle_melt(uint32_t colors[BB_MAX_COLORS], uint32_t flat,
                        double part)
{
    for (int i = 0; part > 0 && i < BB_MAX_COLORS; i++)
        colors[i] = (colors[i] & BB_ALPHA) |
                    ff_bb_color_fade(colors[i], flat, part);
}

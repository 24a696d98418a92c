/*
 * Time in a live host, where a rate may change while the picture moves
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "battlebg/effect/loop.h"
#include "motion.h"

void motion_tick(Motion *motion, uint64_t now)
{
    if (!motion->running)
        motion->began = now;
    motion->running = true;
    motion->now     = now;
}

static void prepare(const Motion *motion, BBScene *scene, BBParams params,
                    double t)
{
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        BBLayerParams *const layer = &params.layer[i];

        layer->phase += motion->carry[i][0];
        layer->x += motion->carry[i][1];
        layer->y += motion->carry[i][2];
        layer->cycle_phase += motion->carry[i][3];
    }
    /* Only a wave of the caller's own can fail. */
    ff_bb_scene_prepare(scene, &params, t);
}

/*
 * The rates are the scene's, since a loop moves them off the sliders' values.
 *
 * @return whether one has changed
 */
static bool follow_rates(Motion *motion, const BBParams *params, double t)
{
    bool changed = false;

    t = ff_bb_loop_time(t + params->start, params->loop);

    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        const BBLayerParams *const layer = &params->layer[i];
        const double rate[NB_RATES]      = { layer->speed, layer->scroll_x,
                                             layer->scroll_y, layer->cycle_speed };

        for (int r = 0; r < NB_RATES; r++) {
            if (motion->drawn && rate[r] != motion->rate[i][r]) {
                motion->carry[i][r] += (motion->rate[i][r] - rate[r]) * t;
                changed = true;
            }
            motion->rate[i][r] = rate[r];
        }
    }
    motion->drawn = true;
    return changed;
}

void motion_prepare(Motion *motion, BBScene *scene, const BBParams *params)
{
    const double t = (double)(motion->now - motion->began) / 1e9;

    prepare(motion, scene, *params, t);
    if (follow_rates(motion, &scene->params, t))
        prepare(motion, scene, *params, t);
}

/*
 * One moment of the effect: each layer's plan and colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "colors.h"
#include "loop.h"
#include "scene.h"

static bool shows_outside(const BBScene *scene)
{
    const BBLayer *const layer = &scene->layer[0];

    for (int y = 0; y < scene->height; y++) {
        const BBRow *const row = &layer->plan[y];

        if (row->y == BB_OUTSIDE || row->x < 0 ||
            row->x + scene->width > layer->picture.width)
            return true;
    }
    return false;
}

int ff_bb_scene_prepare(BBScene *scene, const BBParams *params, double t)
{
    BBUsage usage[BB_MAX_LAYERS];

    scene->params = *params;
    t             = ff_bb_loop_time(t + params->start, params->loop);

    for (int i = 0; i < params->layers; i++) {
        BBLayer *const layer = &scene->layer[i];

        ff_bb_colors_survey(&usage[i], layer, &params->layer[i]);
        layer->cycle_steps = ff_bb_colors_period(layer, &params->layer[i],
                                                 &usage[i]);
    }
    if (params->loop > 0)
        ff_bb_loop_fit(scene);

    for (int i = 0; i < params->layers; i++) {
        const BBLayerParams *const p = &scene->params.layer[i];
        const BBGeometry geometry    = ff_bb_scene_geometry(scene, i);
        BBLayer *const layer         = &scene->layer[i];

        if (ff_bb_plan(layer->plan, &scene->params, i, &geometry, t) < 0)
            return -1;
        layer->edge = p->edge;
        ff_bb_colors_update(layer, p, &usage[i], t);
    }

    if (scene->format.model == BB_MODEL_INDEXED &&
        scene->layer[0].edge == BB_EDGE_BLANK && shows_outside(scene))
        scene->format.plane[0].blank[0] =
            ff_bb_colors_claim_blank(&scene->layer[0], &usage[0]);
    return 0;
}

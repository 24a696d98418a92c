/*
 * One moment of the effect: each layer's plan and colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_SCENE_H
#define AVFILTER_BATTLEBG_EFFECT_SCENE_H

#include "plan.h"

/**
 * Work out the scene at time t, in seconds, applying start and loop. It reads
 * pixels of indexed pictures only: a GPU back end need give nothing but sizes
 * and a format.
 *
 * @return 0, or -1 if a layer's own wave gave an unusable number
 */
int ff_bb_scene_prepare(BBScene *scene, const BBParams *params, double t);

static inline BBGeometry ff_bb_scene_geometry(const BBScene *scene, int layer)
{
    return (BBGeometry){
        .in_w  = scene->layer[layer].picture.width,
        .in_h  = scene->layer[layer].picture.height,
        .out_w = scene->width,
        .out_h = scene->height,
    };
}

#endif /* AVFILTER_BATTLEBG_EFFECT_SCENE_H */

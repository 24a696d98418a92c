/*
 * One moment of the effect: each layer's plan and colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_SCENE_H
#define AVFILTER_BATTLEBG_EFFECT_SCENE_H

#include "../dsp/dsp.h"
#include "../base/format.h"
#include "plan.h"
#include "../draw/ink.h"

typedef struct BBLayer {
    /* Set by the caller. */
    BBImage picture; ///< in the scene's format, unless it is indexed
    BBRow *plan;     ///< room for one entry per output row

    /* Set by ff_bb_scene_prepare(). */
    enum BBEdge edge;
    int bands;                      ///< 0 if the pixels keep their colours
    uint32_t colors[BB_MAX_COLORS]; ///< 0xAARRGGBB of each band, or index
    double cycle_steps;             ///< until the colours repeat; 0 if still
    BBInk ink;
} BBLayer;

/**
 * An indexed picture can be drawn to an indexed output (one layer, nearest;
 * the output's palette is then layer[0].colors) or to words of 0xAARRGGBB.
 */
typedef struct BBScene {
    /* Set by the caller. */
    const BBDSP *dsp;
    BBFormat format;
    BBImage out;
    BBLayer layer[BB_MAX_LAYERS];

    /* Set by ff_bb_scene_prepare(). */
    BBParams params; ///< with the rates that params.loop chose
} BBScene;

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
        .out_w = scene->out.width,
        .out_h = scene->out.height,
    };
}

#endif /* AVFILTER_BATTLEBG_EFFECT_SCENE_H */

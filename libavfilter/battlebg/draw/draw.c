/*
 * Drawing a scene on the processor, in slices
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "draw.h"
#include "stages.h"

/** Waking a thread can cost as much as copying this many bytes. */
#define MIN_SLICE_BYTES 6000000
/** Roughly what it costs, in copies, to take means, to paint and to turn. */
#define MIXING_COST   2
#define PAINTING_COST 4
#define TURNING_COST  8

size_t ff_bb_draw_scratch_size(const BBScene *scene)
{
    return ff_bb_align(1) + ff_bb_strip_scratch_size(scene) +
           (ff_bb_scene_has_grid(scene) ? ff_bb_grid_scratch_size(scene) : 0);
}

bool ff_bb_draw_fits_in_place(const BBScene *scene)
{
    const BBLayer *const layer = &scene->layer[0];

    if (scene->params.layers > 1 || scene->params.layer[0].tile ||
        !ff_bb_shortcut_fits(scene) || layer->picture.width != scene->width ||
        layer->picture.height != scene->height ||
        (layer->picture.palette && scene->format.model != BB_MODEL_INDEXED))
        return false;

    for (int y = 0; y < scene->height; y++)
        if (layer->plan[y].y != y)
            return false;
    return true;
}

int ff_bb_draw_useful_slices(const BBScene *scene, bool in_place)
{
    const BBFormat *const format = &scene->format;
    int64_t cost                 = 0;

    for (const BBPlane *p = format->plane;
         p < format->plane + format->nb_planes; p++)
        cost += (int64_t)scene->width * scene->height * p->step >>
                (p->log2_w + p->log2_h);
    if (!ff_bb_shortcut_fits(scene) && !scene->layer[0].is_on_grid)
        cost *= MIXING_COST;
    if (!scene->layer[0].is_on_grid && scene->layer[0].nb_turns)
        cost *= TURNING_COST / MIXING_COST;
    if (scene->layer[0].bands)
        cost *= PAINTING_COST / MIXING_COST;
    return (int)BB_MAX((cost >> in_place) / MIN_SLICE_BYTES, 1);
}

void ff_bb_draw_slice(const BBScene *scene, const BBDSP *dsp, const BBImage *out,
                      int slice, int nb_slices, uint8_t *scratch)
{
    const int log2_h = scene->format.log2_chroma_h;
    /* Each field of an interlaced frame has strips of its own. */
    const int fields        = 1 + scene->is_interlaced;
    const int64_t nb_strips = fields * ff_bb_subsampled(scene->height,
                                                        log2_h + fields - 1);
    const int first         = (int)(nb_strips * slice / nb_slices);
    const int end           = (int)(nb_strips * (slice + 1) / nb_slices);
    BBStrip strip;

    scratch += ff_bb_align((uintptr_t)scratch) - (uintptr_t)scratch;
    if (ff_bb_scene_has_grid(scene)) {
        ff_bb_grid_draw(&strip, scene, dsp, out, first, end, scratch);
        return;
    }
    ff_bb_strip_init(&strip, scene, dsp, scratch);
    if (ff_bb_shortcut_fits(scene))
        ff_bb_shortcut_draw(&strip, out, first << log2_h,
                            BB_MIN(end << log2_h, scene->height));
    else
        for (int index = first; index < end; index++)
            ff_bb_strip_draw(&strip, out, index);
}

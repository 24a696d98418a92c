/*
 * How much of each level `reveal` lets show
 *
 * Levels fade in one after another. Each takes as much of the way from 0 to 1 as it
 * has of the screen, so the cover rises evenly.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "pattern.h"
#include "reveal.h"

enum { SAMPLES = 1 << 12 };

/** Count a pattern's indices at points that are spread evenly over what shows of it. */
static void count_indices(double area[BB_MAX_COLORS], const BBScene *scene,
                          int index)
{
    const BBLayer *const layer = &scene->layer[index];
    const BBSize tile          = layer->size;
    const BBSize screen        = ff_bb_layer_screen(scene, index);
    const bool is_centred      = scene->params.layer[index].anchor ==
                            BB_ANCHOR_CENTER;
    const int width = is_centred ? BB_MIN(tile.width, screen.width) : tile.width;
    const int height = is_centred ? BB_MIN(tile.height, screen.height)
                                  : tile.height;

    for (uint32_t i = 0; i < SAMPLES; i++) {
        const BBSpot spot = ff_bb_spread_spot(i, width, height);

        area[ff_bb_image_row(&layer->picture, 0,
                             (tile.height - height) / 2 +
                                 spot.y)[(tile.width - width) / 2 + spot.x]] +=
            1.0 / SAMPLES;
    }
}

/** @param first the level that comes first; those below it come last */
static void fade_in(double *shown, const double *area, int count, int first,
                    double reveal)
{
    for (int n = 0; n < count; n++) {
        const int i = (first + n) % count;

        shown[i] = reveal <= 0 ? 0 : reveal >= area[i] ? 1 : reveal / area[i];
        reveal -= area[i];
    }
}

/** A pixel on a mark's edge lies between the mark and the ground. */
static void reveal_smooth_outline(double shown[BB_MAX_COLORS],
                                  const double area[BB_MAX_COLORS],
                                  double reveal)
{
    double of_place[1 + BB_MARK_PLACES] = { 0 }, place_shown[1 + BB_MARK_PLACES];

    for (int i = 0; i < BB_MAX_COLORS; i++) {
        of_place[0] += area[i] * (1 - ff_bb_mark_cover(i));
        of_place[1 + ff_bb_mark_place(i)] += area[i] * ff_bb_mark_cover(i);
    }
    fade_in(place_shown, of_place, BB_COUNT(of_place), 1, reveal);
    for (int i = 0; i < BB_MAX_COLORS; i++)
        shown[i] = place_shown[0] * (1 - ff_bb_mark_cover(i)) +
                   place_shown[1 + ff_bb_mark_place(i)] * ff_bb_mark_cover(i);
}

/** Give each fine level the mean over about a pixel, as its colour has. */
static void soften(double shown[BB_MAX_COLORS], double softness, bool is_ring)
{
    const int reach = (int)ceil(softness / 2 - 0.5);
    double hard[BB_MAX_COLORS];

    memcpy(hard, shown, sizeof(hard));
    for (int i = 0; i < BB_MAX_COLORS; i++) {
        shown[i] = 0;
        for (int n = -reach; n <= reach; n++)
            shown[i] += fmin(softness / 2 + 0.5 - abs(n), 1) / softness *
                        hard[is_ring ? ff_bb_mod(i + n, BB_MAX_COLORS)
                                     : ff_bb_clip(i + n, 0, BB_MAX_COLORS - 1)];
    }
}

void ff_bb_reveal(double shown[BB_MAX_COLORS], const BBScene *scene, int layer,
                  int count)
{
    const enum BBPattern pattern = scene->params.layer[layer].pattern;
    const bool has_ground        = ff_bb_pattern_has_ground(pattern);
    const double softness        = scene->layer[layer].softness;
    double area[BB_MAX_COLORS]   = { 0 };

    /* A shader's picture has no pixels here, so its bands count as equally common. */
    for (int i = 0; !pattern && i < count; i++)
        area[i] = 1.0 / count;
    if (pattern)
        count_indices(area, scene, layer);

    if (has_ground && softness > 0) {
        reveal_smooth_outline(shown, area, scene->params.reveal);
        return;
    }
    fade_in(shown, area, BB_MAX_COLORS, has_ground, scene->params.reveal);
    if (softness > 0)
        soften(shown, softness, pattern);
}

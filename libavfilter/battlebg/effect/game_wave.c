/*
 * The game's motion as a layer's wave and position
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "game_wave.h"

static double offset_of_line(void *opaque, double line, BB_UNUSED double angle)
{
    const BBGameWave *const wave = opaque;

    return wave->distortion.style
               ? ff_bb_line_offset(wave->sine, &wave->distortion, wave->scroll,
                                   (int)ff_bb_floor(line + 0.5))
               : 0;
}

/** The whole pixels of a long scroll position, in as many bits as stay exact. */
static double whole_pixels(uint64_t position)
{
    return (double)((int64_t)(position << 8) >> 16);
}

void ff_bb_follow_game(BBLayerParams *p, BBGameWave *wave, double ticks)
{
    const BBMotion *const motion = &p->game_motion->motion;
    const int64_t tick           = (int64_t)ff_bb_step(ticks);
    uint64_t scroll[2];
    BBStyle style;

    ff_bb_long_scroll_at(scroll, motion, tick);
    *wave = (BBGameWave){ &p->game_motion->sine,
                          ff_bb_distortion_at(motion, tick),
                          ff_bb_scroll_at(motion, tick) };
    style = wave->distortion.style;

    /* The planner does the interlacing, since it knows when rows must stand in for lines. */
    if (style == BB_STYLE_INTERLACED)
        wave->distortion.style = BB_STYLE_HORIZONTAL;
    p->type        = style == BB_STYLE_VERTICAL     ? BB_TYPE_VERTICAL
                     : style == BB_STYLE_INTERLACED ? BB_TYPE_INTERLACED
                                                    : BB_TYPE_HORIZONTAL;
    p->expr        = (BBWave){ offset_of_line, wave };
    p->center      = 0;
    p->shear       = 0;
    p->compression = 1;
    p->x += whole_pixels(scroll[style == BB_STYLE_SHEAR]);
    p->y += whole_pixels(scroll[1]);
}

/*
 * Turns a layer's motion into a plan, with the game's integer arithmetic.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "rows.h"

void ff_bb_sine_init(BBSine *sine)
{
    for (int i = 0; i < 256; i++)
        sine->value[i] = (int8_t)ff_bb_clip((int)(128 * sin(BB_TAU * i / 256)),
                                            -127, 127);
}

/** Bits 8 to 15: the value divided by 256, rounded down, modulo 256. */
static uint8_t whole(int value)
{
    return (uint8_t)((unsigned)value >> 8);
}

int ff_bb_line_offset(const BBSine *sine, const BBDistortion *distortion,
                      BBVector scroll, int r)
{
    const BBRipple *ripple = &distortion->value;
    const bool has_ramp    = ff_bb_style_has_ramp(distortion->style);
    const bool interlaced  = distortion->style == BB_STYLE_INTERLACED ||
                            distortion->style == BB_STYLE_SHEAR;
    const uint8_t angle = (uint8_t)(ripple->phase +
                                    (has_ramp ? 0 : whole(scroll.y)) +
                                    whole(r * ripple->freq));
    const int wave      = whole(ripple->amp) * sine->value[angle] >> 8;

    return (has_ramp ? (r + 1) * (int16_t)ripple->comp >> 8 : 0) +
           (interlaced && r & 1 ? -wave : wave);
}

void ff_bb_row_table(uint8_t table[BB_SCREEN_LINES], const BBSine *sine,
                     const BBDistortion *distortion, BBVector scroll)
{
    const int base = whole(ff_bb_style_has_ramp(distortion->style) ? scroll.y
                                                                   : scroll.x);

    for (int r = 0; r < BB_SCREEN_LINES; r++)
        table[r] = (uint8_t)(base +
                             ff_bb_line_offset(sine, distortion, scroll, r));
}

void ff_bb_motion_plan(BBRow plan[BB_SCREEN_LINES], const BBSine *sine,
                       const BBMotion *motion, int64_t tick, int64_t table_tick)
{
    const BBVector scroll   = ff_bb_scroll_at(motion, tick);
    const BBDistortion held = ff_bb_distortion_at(motion, table_tick);
    /* The live style picks the axis, even if another one built the table. */
    const BBStyle style   = held.style ? ff_bb_distortion_at(motion, tick).style
                                       : BB_STYLE_NONE;
    const bool table_is_y = style == BB_STYLE_VERTICAL;
    const bool table_is_x = style && !table_is_y;
    uint8_t table[BB_SCREEN_LINES];

    ff_bb_row_table(table, sine, &held, ff_bb_scroll_at(motion, table_tick));
    for (int r = 0; r < BB_SCREEN_LINES; r++) {
        /* The console's first visible scanline is number 1. */
        plan[r] = (BBRow){
            .x = table_is_x ? table[r] : whole(scroll.x),
            .y = (uint8_t)(r + 1 + (table_is_y ? table[r] : whole(scroll.y))),
        };
    }
}

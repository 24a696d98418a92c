/*
 * The game's scroll and distortion sequences, in closed form: the state at
 * any tick, with no history.
 *
 * A tick is one frame of the console, and tick 0 the first update. The game
 * has nothing before it; here the motion extends backwards without a jump.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_MOTION_H
#define AVFILTER_BATTLEBG_GAME_MOTION_H

#include <stdbool.h>
#include <stdint.h>

#define BB_TICKS_PER_SECOND 60
#define BB_SLOTS            4

/** The order in which a background's four scroll or distortion slots play. */
typedef struct BBPlaylist {
    int count; ///< 0 if nothing plays
    uint8_t slot[BB_SLOTS];
    uint16_t duration[BB_SLOTS]; ///< ticks, in playing order
    int lap; ///< ticks until it starts again; 0 if the last runs for ever
} BBPlaylist;

/**
 * A pair in 1/256 pixel. Like all the game's sums, those of this file wrap at
 * their field's width, so negative values are held in two's complement.
 */
typedef struct BBVector {
    uint16_t x, y;
} BBVector;

typedef struct BBScroll {
    BBVector velocity;     ///< per tick
    BBVector acceleration; ///< per tick per tick
} BBScroll;

typedef enum BBStyle {
    BB_STYLE_NONE,
    BB_STYLE_HORIZONTAL,
    BB_STYLE_INTERLACED,
    BB_STYLE_VERTICAL,
    BB_STYLE_SHEAR, ///< the vertical arithmetic, interlaced, moving sideways
    BB_STYLES,
} BBStyle;

typedef struct BBRipple {
    uint16_t freq; ///< 1/65536 turn per row
    uint16_t amp;  ///< about 1/512 pixel; only the top byte is drawn
    uint16_t comp; ///< 1/256 pixel per row
    uint8_t phase; ///< 1/256 turn
} BBRipple;

typedef struct BBDistortion {
    BBStyle style;
    BBRipple value;
    BBRipple rate; ///< added to value on each tick
} BBDistortion;

/** Everything that moves a layer. The arrays are indexed by slot. */
typedef struct BBMotion {
    BBPlaylist scroll_list, distortion_list;
    BBScroll scroll[BB_SLOTS];
    BBDistortion distortion[BB_SLOTS];
} BBMotion;

/** @param duration ticks, by slot; 0 is for ever */
BBPlaylist ff_bb_playlist(const bool filled[BB_SLOTS],
                          const uint16_t duration[BB_SLOTS]);

/** The scroll position. The cost of this and the next is the same at any tick. */
BBVector ff_bb_scroll_at(const BBMotion *motion, int64_t tick);

/** The same x and y in 63 bits, for a picture that does not repeat after 256 pixels. */
void ff_bb_long_scroll_at(uint64_t position[2], const BBMotion *motion,
                          int64_t tick);

/** The live distortion, with its value brought up to the tick. */
BBDistortion ff_bb_distortion_at(const BBMotion *motion, int64_t tick);

/** Whether a style starts from the vertical scroll and the compression. */
static inline bool ff_bb_style_has_ramp(BBStyle style)
{
    return style >= BB_STYLE_VERTICAL;
}

/** Division that rounds down, for a positive divisor. */
static inline int64_t ff_bb_floor_div(int64_t n, int64_t divisor)
{
    return n / divisor - (n % divisor < 0);
}

#endif /* AVFILTER_BATTLEBG_GAME_MOTION_H */

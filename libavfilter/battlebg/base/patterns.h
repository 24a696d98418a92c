/*
 * The choices of the option `pattern`; effect/ draws them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_PATTERNS_H
#define AVFILTER_BATTLEBG_BASE_PATTERNS_H

#include <stdbool.h>

#include "choices.h"

/* clang-format off */
#define BB_PATTERNS(X, _)                                                      \
    X(_, NONE,      none,      "the layer's input",)                           \
    X(_, DIAMONDS,  diamonds,  "nested diamonds",)                             \
    X(_, RINGS,     rings,     "rings that meet in stars",)                    \
    X(_, PLASMA,    plasma,    "flowing blobs",)                               \
    X(_, CHECKS,    checks,    "a chessboard of nested squares",)              \
    X(_, SQUARES,   squares,   "nested squares",)                              \
    X(_, CIRCLES,   circles,   "overlapping circles",)                         \
    X(_, SCALES,    scales,    "fish scales",)                                 \
    X(_, CHEVRONS,  chevrons,  "zigzag bands",)                                \
    X(_, WEAVE,     weave,     "a basket weave",)                              \
    X(_, CELLS,     cells,     "cracked cells",)                               \
    X(_, MAZE,      maze,      "a maze of diagonals",)                         \
    X(_, SPIRAL,    spiral,    "mirrored spirals",)                            \
    X(_, TUNNEL,    tunnel,    "a square tunnel",)                             \
    X(_, STARS,     stars,     "four-pointed stars",)                          \
    X(_, WAVES,     waves,     "wavy bands",)                                  \
    X(_, STRIPES,   stripes,   "diagonal stripes",)                            \
    X(_, BRICKS,    bricks,    "a brick wall",)                                \
    X(_, HONEYCOMB, honeycomb, "hexagons",)                                    \
    X(_, TRIANGLES, triangles, "triangles, up and down",)                      \
    X(_, CROSSES,   crosses,   "nested crosses",)                              \
    X(_, FLOWERS,   flowers,   "six-petalled flowers",)                        \
    X(_, SUNBURST,  sunburst,  "rays from a centre",)                          \
    X(_, PIPES,     pipes,     "winding pipes",)                               \
    X(_, QUILT,     quilt,     "soft cushions",)                               \
    X(_, MARBLE,    marble,    "veins of marble",)                             \
    X(_, LANTERNS,  lanterns,  "swelling columns",)                            \
    X(_, BUBBLES,   bubbles,   "packed bubbles",)
enum BBPattern { BB_PATTERNS(BB_CHOICE_ID, BB_PATTERN_) };
/* clang-format on */

/** Whether `seed` varies a pattern. */
static inline bool ff_bb_pattern_has_chance(enum BBPattern pattern)
{
    return pattern == BB_PATTERN_PLASMA || pattern == BB_PATTERN_CELLS ||
           pattern == BB_PATTERN_MAZE || pattern == BB_PATTERN_PIPES ||
           pattern == BB_PATTERN_MARBLE || pattern == BB_PATTERN_BUBBLES;
}

#endif /* AVFILTER_BATTLEBG_BASE_PATTERNS_H */

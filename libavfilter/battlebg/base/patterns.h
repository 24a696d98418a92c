/*
 * The choices of the option `pattern`; effect/ draws them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_PATTERNS_H
#define AVFILTER_BATTLEBG_BASE_PATTERNS_H

#include <stdbool.h>

#include "choices.h"

enum BBPatternKind {
    BB_RELIEF, ///< it repeats with no seam, and its levels are equally common
    BB_OUTLINE, ///< it repeats too: thin marks of levels from 1, on a ground of 0
    BB_FIGURE, ///< one shape that radiates from the middle, and does not repeat
};

typedef struct BBPatternTraits {
    enum BBPatternKind kind;
    bool has_chance; ///< `seed` varies it
    /**
     * The laps through its levels, in tenths, along one of its busier rows or
     * columns. The styles take sizes and speeds from it, so it is frozen too.
     */
    int detail;
} BBPatternTraits;

/** A figure of this size fills 224 lines at 21:9, with room for a wave. */
#define BB_FIGURE_TILE 576

/* clang-format off */

/** The rest of a row fills a BBPatternTraits. */
#define BB_PATTERNS(X, _)                                                      \
    X(_, NONE,      none,      "the layer's input",              RELIEF,  0,   0) \
    X(_, DIAMONDS,  diamonds,  "nested diamonds",                RELIEF,  0,  20) \
    X(_, RINGS,     rings,     "rings that meet in stars",       RELIEF,  0,  30) \
    X(_, PLASMA,    plasma,    "flowing blobs",                  RELIEF,  1,  30) \
    X(_, CHECKS,    checks,    "a chessboard of nested squares", RELIEF,  0,  30) \
    X(_, SQUARES,   squares,   "nested squares",                 RELIEF,  0,  20) \
    X(_, CIRCLES,   circles,   "overlapping circles",            RELIEF,  0,  30) \
    X(_, SCALES,    scales,    "fish scales",                    RELIEF,  0,  30) \
    X(_, CHEVRONS,  chevrons,  "zigzag bands",                   RELIEF,  0,  30) \
    X(_, WEAVE,     weave,     "a basket weave",                 RELIEF,  0,  30) \
    X(_, CELLS,     cells,     "cracked cells",                  RELIEF,  1,  60) \
    X(_, MAZE,      maze,      "a maze of diagonals",            RELIEF,  1,  90) \
    X(_, SPIRAL,    spiral,    "mirrored spirals",               RELIEF,  0,  50) \
    X(_, TUNNEL,    tunnel,    "a square tunnel",                RELIEF,  0,  30) \
    X(_, STARS,     stars,     "four-pointed stars",             RELIEF,  0,  20) \
    X(_, WAVES,     waves,     "wavy bands",                     RELIEF,  0,  35) \
    X(_, STRIPES,   stripes,   "diagonal stripes",               RELIEF,  0,  15) \
    X(_, BRICKS,    bricks,    "a brick wall",                   RELIEF,  0,  40) \
    X(_, HONEYCOMB, honeycomb, "hexagons",                       RELIEF,  0,  40) \
    X(_, TRIANGLES, triangles, "triangles, up and down",         RELIEF,  0,  60) \
    X(_, CROSSES,   crosses,   "nested crosses",                 RELIEF,  0,  20) \
    X(_, FLOWERS,   flowers,   "six-petalled flowers",           RELIEF,  0,  30) \
    X(_, SUNBURST,  sunburst,  "rays from a centre",             RELIEF,  0,  70) \
    X(_, PIPES,     pipes,     "winding pipes",                  RELIEF,  1,  90) \
    X(_, QUILT,     quilt,     "soft cushions",                  RELIEF,  0,  20) \
    X(_, MARBLE,    marble,    "veins of marble",                RELIEF,  1,  30) \
    X(_, LANTERNS,  lanterns,  "swelling columns",               RELIEF,  0,  30) \
    X(_, BUBBLES,   bubbles,   "packed bubbles",                 RELIEF,  1,  50) \
    X(_, SPARKS,    sparks,    "twinkling stars",                OUTLINE, 1,  40) \
    X(_, HOOPS,     hoops,     "thin linked rings",              OUTLINE, 0,  50) \
    X(_, WIRES,     wires,     "thin winding lines",             OUTLINE, 1,  40) \
    X(_, WEB,       web,       "a thin net of cells",            OUTLINE, 1,  40) \
    X(_, CONFETTI,  confetti,  "outlines of scattered shapes",   OUTLINE, 1,  70) \
    X(_, RAIN,      rain,      "slanting streaks",               OUTLINE, 1,  65) \
    X(_, BLOOM,     bloom,     "one flower",                     FIGURE,  1, 110) \
    X(_, NOVA,      nova,      "one star",                       FIGURE,  1, 145) \
    X(_, VORTEX,    vortex,    "one whirl",                      FIGURE,  1, 105) \
    X(_, SHAFT,     shaft,     "a view down a shaft",            FIGURE,  1,  95) \
    X(_, CORONA,    corona,    "one sun, with wavy rays",        FIGURE,  1, 130) \
    X(_, DARTBOARD, dartboard, "one chequered wheel",            FIGURE,  1, 155) \
    X(_, MANDALA,   mandala,   "rings of petals",                FIGURE,  1, 275) \
    X(_, RUBBLE,    rubble,    "rings of broken blocks",         FIGURE,  1, 100) \
    X(_, SWIRL,     swirl,     "a spiral that reveal closes",    FIGURE,  1,  20) \
    X(_, SHARDS,    shards,    "large splinters",                RELIEF,  1,  30) \
    X(_, BOLTS,     bolts,     "bands of lightning",             RELIEF,  0,  20)
enum BBPattern { BB_PATTERNS(BB_CHOICE_ID, BB_PATTERN_) };

#define BB_PATTERN_TRAITS(_, id, name, help, kind, ...) { BB_##kind, __VA_ARGS__ },

/* clang-format on */

static inline BBPatternTraits ff_bb_pattern_traits(enum BBPattern pattern)
{
    static const BBPatternTraits traits[] = { BB_PATTERNS(BB_PATTERN_TRAITS, _) };

    return traits[pattern];
}

/** Whether `seed` varies a pattern. */
static inline bool ff_bb_pattern_has_chance(enum BBPattern pattern)
{
    return ff_bb_pattern_traits(pattern).has_chance;
}

/** Whether a pattern is marks of levels from 1, on a ground of level 0. */
static inline bool ff_bb_pattern_has_ground(enum BBPattern pattern)
{
    return ff_bb_pattern_traits(pattern).kind == BB_OUTLINE ||
           pattern == BB_PATTERN_RUBBLE;
}

/** The `tile` that a pattern has unless it is given one. */
static inline int ff_bb_pattern_tile(enum BBPattern pattern)
{
    static const int tiles[] = {
        [BB_RELIEF] = 64, [BB_OUTLINE] = 128, [BB_FIGURE] = BB_FIGURE_TILE
    };

    return tiles[ff_bb_pattern_traits(pattern).kind];
}

#endif /* AVFILTER_BATTLEBG_BASE_PATTERNS_H */

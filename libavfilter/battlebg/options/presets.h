/*
 * The built-in palettes and presets
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_PRESETS_H
#define AVFILTER_BATTLEBG_OPTIONS_PRESETS_H

#include "options.h"

/* clang-format off */

/** ITEM(ID, name, help, 16 colours from the darkest band to the brightest) */
#define BB_PALETTES(ITEM)                                                      \
    ITEM(NONE, none, "keep the picture's colours", 0)                          \
    ITEM(PRISM, prism, "a ring of bright hues",                                \
         0x2B1B6B, 0x3236A8, 0x2864D2, 0x1E96DC, 0x22BEC8, 0x3CD296,           \
         0x78DC5A, 0xBEE146, 0xF5D741, 0xFAAA32, 0xF57832, 0xEB4646,           \
         0xD22D6E, 0xAA2391, 0x781E96, 0x4B1982)                               \
    ITEM(EMBER, ember, "coals that flare up and die down",                     \
         0x14040A, 0x2E0810, 0x520C14, 0x7C1414, 0xA82412, 0xD04010,           \
         0xEE6814, 0xFA982A, 0xFFD264, 0xF8A838, 0xE8741C, 0xC44414,           \
         0x962418, 0x68141C, 0x420C1C, 0x260614)                               \
    ITEM(LAGOON, lagoon, "deep blue through turquoise foam",                   \
         0x061034, 0x0A1C52, 0x0C2E72, 0x0E4690, 0x1064A8, 0x1486B8,           \
         0x22A8C2, 0x4CCACA, 0xAAF0DC, 0x62D8B8, 0x2EB49E, 0x188C88,           \
         0x106874, 0x0C4860, 0x0A2E50, 0x081A40)                               \
    ITEM(NEON, neon, "magenta and cyan lights in the dark",                    \
         0x0C0420, 0x28084A, 0x5A0E7E, 0xA818A8, 0xFF48C8, 0xB41E9E,           \
         0x621070, 0x2A0A44, 0x08082A, 0x0A1E56, 0x0C4888, 0x1490C0,           \
         0x50F0F0, 0x189CB4, 0x0E4E7C, 0x0A1E48)                               \
    ITEM(VENOM, venom, "acid green against violet",                            \
         0x10061E, 0x220C3C, 0x38145C, 0x52207A, 0x6E3492, 0x6A5A8E,           \
         0x5C8678, 0x62B254, 0x92D836, 0xD8F85A, 0x9AD42C, 0x5AA024,           \
         0x2E7028, 0x1A482C, 0x122A2C, 0x0E1426)                               \
    ITEM(SORBET, sorbet, "a ring of pastels",                                  \
         0x6E5AA8, 0x8C68BA, 0xB078C4, 0xD486C2, 0xF096B8, 0xFFAAAA,           \
         0xFFC2A2, 0xFFDCA6, 0xFAF0BA, 0xD6F0BE, 0xACE6C6, 0x8CD8D2,           \
         0x7AC2DA, 0x72A6D8, 0x6C88CA, 0x686EB6)                               \
    ITEM(DUSK, dusk, "a ramp from night blue to gold that keeps a picture readable", \
         0x0A0824, 0x161038, 0x26164C, 0x3A1A5C, 0x521E68, 0x6C226E,           \
         0x88286E, 0xA43068, 0xBE3E60, 0xD45256, 0xE66A4E, 0xF2864C,           \
         0xFAA456, 0xFEC26C, 0xFFDE92, 0xFFF6C8)

/** ITEM(ID, name, help, BB_SET(option, value), ...) */
#define BB_PRESETS(ITEM)                                                       \
    ITEM(NONE, none, "no preset", { 0 })                                       \
    ITEM(RIPPLE, ripple, "the classic sideways ripple",                        \
         BB_CONSOLE, BB_SET(AMP, 8), BB_SET(FREQ, 0.098), BB_SET(SPEED, 3))    \
    ITEM(SHIMMER, shimmer, "interlaced lines that pull the picture apart",     \
         BB_CONSOLE, BB_SET(TYPE, BB_TYPE_INTERLACED), BB_SET(AMP, 10),        \
         BB_SET(FREQ, 0.049), BB_SET(SPEED, 2))                                \
    ITEM(SQUEEZE, squeeze, "bands that stretch and squash vertically",         \
         BB_CONSOLE, BB_SET(TYPE, BB_TYPE_VERTICAL), BB_SET(AMP, 11),          \
         BB_SET(FREQ, 0.07), BB_SET(SPEED, 2.5))                               \
    ITEM(ECCO, ecco, "the water of Ecco the Dolphin",                          \
         BB_CONSOLE, BB_SET(TYPE, BB_TYPE_ECCO), BB_SET(X, -32))               \
    ITEM(WATER, water, "a gentle, smooth swell",                               \
         BB_SMOOTH, BB_SET(AMP, 2.5), BB_SET(FREQ, 0.09), BB_SET(SPEED, 1.6))  \
    ITEM(HAZE, haze, "hot air rising",                                         \
         BB_SMOOTH, BB_SET(AMP, 1.3), BB_SET(FREQ, 0.6), BB_SET(SPEED, 8),     \
         BB_SET(FREQ2, 0.37), BB_SET(SPEED2, 6))                               \
    ITEM(REFLECTION, reflection, "the picture upside down, as a lake shows it", \
         BB_SMOOTH, BB_SET(Y, BB_PICTURE_HEIGHT), BB_SET(AMP, 3.5), BB_SET(FREQ, 0.42), \
         BB_SET(SPEED, -3), BB_SET(AMP2, 2.5), BB_SET(FREQ2, 0.9),             \
         BB_SET(SPEED2, -4.5), BB_SET(OPACITY, 0.3))                           \
    ITEM(DREAM, dream, "a double image that drifts together and apart",        \
         BB_SMOOTH, BB_SET(AMP, 9), BB_SET(FREQ, 0.02), BB_SET(SPEED, 1.5),    \
         BB_SET(AMP2, -9), BB_SET(SPEED2, 1.5))                                \
    ITEM(SHATTER, shatter, "slabs that slide past each other",                 \
         BB_CONSOLE, BB_SET(SHAPE, BB_SHAPE_SQUARE), BB_SET(AMP, 9),           \
         BB_SET(FREQ, 0.14), BB_SET(SPEED, -4))                                \
    ITEM(ZIGZAG, zigzag, "sharp folds on a slanted picture",                   \
         BB_CONSOLE, BB_SET(SHAPE, BB_SHAPE_TRIANGLE), BB_SET(AMP, 10),        \
         BB_SET(FREQ, 0.2), BB_SET(SPEED, 3), BB_SET(SHEAR, 0.25),             \
         BB_SET(X, -28))                                                       \
    ITEM(BATTLE, battle, "two waves crossing in rotating rainbow colours",     \
         BB_CONSOLE, BB_CYCLING(PRISM, ROTATE, 8), BB_SET(AMP, 18),            \
         BB_SET(FREQ, 0.049), BB_SET(SPEED, 2), BB_SET(FREQ2, 0.074))          \
    ITEM(INFERNO, inferno, "flames that climb through two layers",             \
         BB_CONSOLE, BB_CYCLING(EMBER, ROTATE, 12), BB_SET(AMP, 6),            \
         BB_SET(FREQ, 0.15), BB_SET(SPEED, 6),                                 \
         BB_SET(TYPE2, BB_TYPE_VERTICAL), BB_SET(AMP2, 14),                    \
         BB_SET(FREQ2, 0.05), BB_SET(SPEED2, 3), BB_SET(OPACITY, 0.35))        \
    ITEM(ABYSS, abyss, "slow blue currents in two layers",                     \
         BB_CONSOLE, BB_CYCLING(LAGOON, BOUNCE, 6),                            \
         BB_SET(TYPE, BB_TYPE_VERTICAL), BB_SET(AMP, 18), BB_SET(FREQ, 0.035), \
         BB_SET(SPEED, 1.2), BB_SET(TYPE2, BB_TYPE_HORIZONTAL))                \
    ITEM(PSI, psi, "neon scanlines from two interleaved layers",               \
         BB_CONSOLE, BB_CYCLING(NEON, ROTATE, 8), BB_SET(AMP, 20),             \
         BB_SET(FREQ, 0.028), BB_SET(SPEED, 2.5), BB_SET(CYCLE_SPEED2, -8),    \
         BB_SET(MIX, BB_MIX_INTERLEAVE))                                       \
    ITEM(TOXIC, toxic, "an acid swirl that scrolls by",                        \
         BB_CONSOLE, BB_CYCLING(VENOM, ROTATE, -8),                            \
         BB_SET(TYPE, BB_TYPE_INTERLACED), BB_SET(AMP, 6), BB_SET(FREQ, 0.11), \
         BB_SET(SPEED, 3), BB_SET(SHEAR, -0.5), BB_SET(SCROLL_X, -64))

#define BB_SET(id, value) { BB_OPT_##id, value }
#define BB_CONSOLE BB_SET(LINES, 224), BB_SET(EDGE, BB_EDGE_MIRROR)
#define BB_SMOOTH  BB_CONSOLE, BB_SET(INTERP, BB_INTERP_LINEAR)
#define BB_CYCLING(palette, cycle, speed)                                      \
    BB_SET(PALETTE, BB_PALETTE_##palette), BB_SET(CYCLE, BB_CYCLE_##cycle),    \
    BB_SET(CYCLE_SPEED, speed)

#define BB_PALETTE_ID(id, ...) BB_PALETTE_##id,
enum { BB_PALETTES(BB_PALETTE_ID) };

/* clang-format on */

/** A value of y that no user can give: one picture down, whatever its size. */
#define BB_PICTURE_HEIGHT (2 * BB_MAX_NUMBER)

/** @return NULL for "none" */
const BBPalette *ff_bb_builtin_palette(int palette);

/** @return the value that a preset gives an option, or NULL if it gives none */
const double *ff_bb_preset_value(int preset, int id);

#endif /* AVFILTER_BATTLEBG_OPTIONS_PRESETS_H */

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
         0xFAA456, 0xFEC26C, 0xFFDE92, 0xFFF6C8)                               \
    ITEM(ORCHID, orchid, "calm: magenta and violet",                           \
         BB_RING(0x481060, 0x8C1C94, 0xD848C0, 0x7830A8))                      \
    ITEM(ROSE, rose, "calm: pink and raspberry",                               \
         BB_RING(0x601040, 0xA82868, 0xF070A0, 0xB03888))                      \
    ITEM(GARNET, garnet, "calm: dark reds",                                    \
         BB_RING(0x380818, 0x801028, 0xC83848, 0x701040))                      \
    ITEM(CORAL, coral, "calm: red and salmon",                                 \
         BB_RING(0x802030, 0xC84040, 0xF88868, 0xC84868))                      \
    ITEM(RUST, rust, "calm: burnt orange and brown",                           \
         BB_RING(0x481810, 0x903018, 0xE07028, 0xA04820))                      \
    ITEM(AMBER, amber, "calm: orange and honey",                               \
         BB_RING(0x803810, 0xC86818, 0xF8B040, 0xD08820))                      \
    ITEM(SAND, sand, "calm: ochre and straw",                                  \
         BB_RING(0x584020, 0x987030, 0xE0C068, 0xA89048))                      \
    ITEM(OLIVE, olive, "calm: moss and mustard",                               \
         BB_RING(0x283810, 0x586818, 0xA8B038, 0x708828))                      \
    ITEM(LIME, lime, "calm: fresh greens",                                     \
         BB_RING(0x185820, 0x489028, 0x98D848, 0x38A848))                      \
    ITEM(FOREST, forest, "calm: deep greens",                                  \
         BB_RING(0x082818, 0x105828, 0x389848, 0x106048))                      \
    ITEM(JADE, jade, "calm: green and mint",                                   \
         BB_RING(0x104840, 0x188860, 0x60D898, 0x209888))                      \
    ITEM(TEAL, teal, "calm: dark blue-greens",                                 \
         BB_RING(0x082C38, 0x0C6060, 0x28A8A0, 0x105878))                      \
    ITEM(GLACIER, glacier, "calm: turquoise and ice",                          \
         BB_RING(0x185078, 0x2890B0, 0x80D8E0, 0x4890C8))                      \
    ITEM(AZURE, azure, "calm: sky blues",                                      \
         BB_RING(0x102870, 0x1860B8, 0x48A8F0, 0x3058C8))                      \
    ITEM(MIDNIGHT, midnight, "calm: dark blues",                               \
         BB_RING(0x080C38, 0x142878, 0x3858C0, 0x282080))                      \
    ITEM(INDIGO, indigo, "calm: blue and violet",                              \
         BB_RING(0x201060, 0x3830A8, 0x7870E8, 0x5828A8))                      \
    ITEM(LILAC, lilac, "calm: pale purples",                                   \
         BB_RING(0x483080, 0x7060B8, 0xB8A0F0, 0x9060C0))                      \
    ITEM(PLUM, plum, "calm: dark purples",                                     \
         BB_RING(0x200838, 0x481470, 0x9038B0, 0x601868))

/** Colours that rise from dark to light through one tint, and fall through another. */
#define BB_RING(dark, rising, light, falling)                                  \
    BB_FADE(dark, rising), BB_FADE(rising, light), BB_FADE(light, falling),    \
    BB_FADE(falling, dark)
#define BB_FADE(a, b) a, BB_TINT(a, b, 1), BB_TINT(a, b, 2), BB_TINT(a, b, 3)
#define BB_TINT(a, b, quarters)                                                \
    (((a) & 0xFCFCFC) / 4 * (4 - (quarters)) + ((b) & 0xFCFCFC) / 4 * (quarters))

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
         BB_SET(SPEED, 3), BB_SET(SHEAR, -0.5), BB_SET(SCROLL_X, -64))         \
    ITEM(ENCOUNTER, encounter, "magenta diamonds under drifting rings",        \
         BB_PATTERNED(, DIAMONDS, 56, ORCHID, 8),                              \
         BB_WAVING(, HORIZONTAL, 12, 0.049, 2, 12, 8),                         \
         BB_PATTERNED(2, RINGS, 112, INDIGO, -6),                              \
         BB_WAVING(2, VERTICAL, 14, 0.037, 1.5, -8, 0),                        \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                            \
    ITEM(REEF, reef, "turquoise scales under slow bubbles",                    \
         BB_PATTERNED(, SCALES, 48, TEAL, 6),                                  \
         BB_WAVING(, HORIZONTAL, 10, 0.049, 1.6, 0, -8),                       \
         BB_PATTERNED(2, BUBBLES, 128, GLACIER, 5),                            \
         BB_WAVING(2, VERTICAL, 16, 0.037, 1.2, 6, 16),                        \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.3))                             \
    ITEM(FURNACE, furnace, "glowing cells behind rising chevrons",             \
         BB_PATTERNED(, CELLS, 112, RUST, 7),                                  \
         BB_WAVING(, VERTICAL, 14, 0.049, 2.2, 0, 12),                         \
         BB_PATTERNED(2, CHEVRONS, 64, GARNET, -9),                            \
         BB_WAVING(2, HORIZONTAL, 10, 0.074, 2, 0, 20),                        \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                            \
    ITEM(CIRCUIT, circuit, "a green maze over a chessboard",                   \
         BB_PATTERNED(, MAZE, 96, FOREST, 6),                                  \
         BB_WAVING(, HORIZONTAL, 14, 0.037, 1.4, 12, 12),                      \
         BB_PATTERNED(2, CHECKS, 112, JADE, -5),                               \
         BB_WAVING(2, VERTICAL, 18, 0.025, 1.1, -12, 0),                       \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.3))                             \
    ITEM(COSMOS, cosmos, "stars in a violet nebula",                           \
         BB_PATTERNED(, STARS, 56, MIDNIGHT, 7),                               \
         BB_WAVING(, VERTICAL, 12, 0.049, 1.5, -10, 6),                        \
         BB_PATTERNED(2, PLASMA, 128, PLUM, 6),                                \
         BB_WAVING(2, HORIZONTAL, 20, 0.025, 1.2, 8, -8),                      \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.4))                             \
    ITEM(BAZAAR, bazaar, "golden flowers on a woven rug",                      \
         BB_PATTERNED(, FLOWERS, 64, AMBER, 6),                                \
         BB_WAVING(, HORIZONTAL, 8, 0.074, 1.8, 8, -8),                        \
         BB_PATTERNED(2, WEAVE, 112, CORAL, -6),                               \
         BB_WAVING(2, VERTICAL, 14, 0.049, 1.4, -8, 0),                        \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.3))                             \
    ITEM(MOTIF, motif, "the picture as a small motif under flowing plasma",    \
         BB_TILED(48, AZURE),                                                  \
         BB_WAVING(, HORIZONTAL, 12, 0.049, 2, 12, 8),                         \
         BB_PATTERNED(2, PLASMA, 128, INDIGO, 7),                              \
         BB_WAVING(2, VERTICAL, 16, 0.037, 1.4, -8, 0),                        \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                            \
    ITEM(TAPESTRY, tapestry, "the picture as a motif under diamonds",          \
         BB_TILED(56, ROSE),                                                   \
         BB_WAVING(, VERTICAL, 12, 0.049, 1.6, -12, 6),                        \
         BB_PATTERNED(2, DIAMONDS, 112, PLUM, 8),                              \
         BB_WAVING(2, HORIZONTAL, 14, 0.037, 1.8, 8, 8),                       \
         BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                            \
    ITEM(LAKE, lake, "water below the horizon, with waves that grow nearby",   \
         BB_SMOOTH, BB_SET(HORIZON, 0.6), BB_SET(RAMP_START, 0.6),             \
         BB_SET(RAMP_END, 1), BB_SET(AMP, 3), BB_SET(FREQ, 0.55),              \
         BB_SET(SPEED, -3), BB_SET(MIX, BB_MIX_SUM),                           \
         BB_SET(TYPE2, BB_TYPE_VERTICAL), BB_SET(AMP2, 3),                     \
         BB_SET(FREQ2, 0.33), BB_SET(SPEED2, -2))                              \
    ITEM(FLAG, flag, "a flag in the wind, pinned at the left",                 \
         BB_UNFRAMED, BB_SET(ANGLE, 90), BB_SET(RAMP_END, 1), BB_SET(AMP, 12), \
         BB_SET(FREQ, 0.04), BB_SET(SPEED, -5))                                \
    ITEM(UNDERWATER, underwater, "a swell along both axes",                    \
         BB_SMOOTH, BB_BOTH_AXES, BB_SET(AMP, 3), BB_SET(FREQ, 0.07),          \
         BB_SET(SPEED, 1.8), BB_SET(FREQ2, 0.05), BB_SET(SPEED2, 1.4))         \
    ITEM(WOBBLE, wobble, "a gentle jelly, for a logo with alpha",              \
         BB_UNFRAMED, BB_BOTH_AXES, BB_SET(AMP, 3), BB_SET(FREQ, 0.03),        \
         BB_SET(SPEED, 4), BB_SET(FREQ2, 0.025), BB_SET(SPEED2, 3))

#define BB_SET(id, value) { BB_OPT_##id, value }
#define BB_CONSOLE BB_SET(LINES, 224), BB_SET(EDGE, BB_EDGE_MIRROR)
#define BB_SMOOTH  BB_CONSOLE, BB_SET(INTERP, BB_INTERP_LINEAR)
#define BB_UNFRAMED                                                            \
    BB_SET(LINES, 224), BB_SET(EDGE, BB_EDGE_BLANK),                           \
    BB_SET(INTERP, BB_INTERP_LINEAR)
#define BB_BOTH_AXES BB_SET(MIX, BB_MIX_SUM), BB_SET(ANGLE2, 90)
#define BB_CYCLING(palette, cycle, speed)                                      \
    BB_SET(PALETTE, BB_PALETTE_##palette), BB_SET(CYCLE, BB_CYCLE_##cycle),    \
    BB_SET(CYCLE_SPEED, speed)

#define BB_TILED(tile, palette)                                                \
    BB_SET(TILE, tile), BB_SET(EDGE, BB_EDGE_MIRROR),                          \
    BB_SET(PALETTE, BB_PALETTE_##palette)

/* The first argument of these is 2 for the second layer, and else empty. */
#define BB_PATTERNED(twin, pattern, tile, palette, speed)                      \
    BB_SET(PATTERN##twin, BB_PATTERN_##pattern), BB_SET(TILE##twin, tile),     \
    BB_SET(EDGE##twin, BB_EDGE_WRAP),                                          \
    BB_SET(PALETTE##twin, BB_PALETTE_##palette),                               \
    BB_SET(CYCLE##twin, BB_CYCLE_ROTATE), BB_SET(CYCLE_SPEED##twin, speed)
#define BB_WAVING(twin, type, amp, freq, speed, scroll_x, scroll_y)            \
    BB_SET(TYPE##twin, BB_TYPE_##type), BB_SET(AMP##twin, amp),                \
    BB_SET(FREQ##twin, freq), BB_SET(SPEED##twin, speed),                      \
    BB_SET(SCROLL_X##twin, scroll_x), BB_SET(SCROLL_Y##twin, scroll_y)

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

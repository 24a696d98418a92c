/*
 * The built-in palettes
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_PALETTES_H
#define AVFILTER_BATTLEBG_OPTIONS_PALETTES_H

#include "../base/palette.h"

/* clang-format off */

/** X(_, ID, name, help, 16 colours from the darkest band to the brightest) */
#define BB_PALETTES(X, _)                                                      \
    X(_, NONE, none, "keep the picture's colours", 0)                          \
    X(_, PRISM, prism, "a ring of bright hues",                                \
      0x2B1B6B, 0x3236A8, 0x2864D2, 0x1E96DC, 0x22BEC8, 0x3CD296,              \
      0x78DC5A, 0xBEE146, 0xF5D741, 0xFAAA32, 0xF57832, 0xEB4646,              \
      0xD22D6E, 0xAA2391, 0x781E96, 0x4B1982)                                  \
    X(_, EMBER, ember, "coals that flare up and die down",                     \
      0x14040A, 0x2E0810, 0x520C14, 0x7C1414, 0xA82412, 0xD04010,              \
      0xEE6814, 0xFA982A, 0xFFD264, 0xF8A838, 0xE8741C, 0xC44414,              \
      0x962418, 0x68141C, 0x420C1C, 0x260614)                                  \
    X(_, LAGOON, lagoon, "deep blue through turquoise foam",                   \
      0x061034, 0x0A1C52, 0x0C2E72, 0x0E4690, 0x1064A8, 0x1486B8,              \
      0x22A8C2, 0x4CCACA, 0xAAF0DC, 0x62D8B8, 0x2EB49E, 0x188C88,              \
      0x106874, 0x0C4860, 0x0A2E50, 0x081A40)                                  \
    X(_, NEON, neon, "magenta and cyan lights in the dark",                    \
      0x0C0420, 0x28084A, 0x5A0E7E, 0xA818A8, 0xFF48C8, 0xB41E9E,              \
      0x621070, 0x2A0A44, 0x08082A, 0x0A1E56, 0x0C4888, 0x1490C0,              \
      0x50F0F0, 0x189CB4, 0x0E4E7C, 0x0A1E48)                                  \
    X(_, VENOM, venom, "acid green against violet",                            \
      0x10061E, 0x220C3C, 0x38145C, 0x52207A, 0x6E3492, 0x6A5A8E,              \
      0x5C8678, 0x62B254, 0x92D836, 0xD8F85A, 0x9AD42C, 0x5AA024,              \
      0x2E7028, 0x1A482C, 0x122A2C, 0x0E1426)                                  \
    X(_, SORBET, sorbet, "a ring of pastels",                                  \
      0x6E5AA8, 0x8C68BA, 0xB078C4, 0xD486C2, 0xF096B8, 0xFFAAAA,              \
      0xFFC2A2, 0xFFDCA6, 0xFAF0BA, 0xD6F0BE, 0xACE6C6, 0x8CD8D2,              \
      0x7AC2DA, 0x72A6D8, 0x6C88CA, 0x686EB6)                                  \
    X(_, DUSK, dusk, "a ramp from night blue to gold that keeps a picture readable", \
      0x0A0824, 0x161038, 0x26164C, 0x3A1A5C, 0x521E68, 0x6C226E,              \
      0x88286E, 0xA43068, 0xBE3E60, 0xD45256, 0xE66A4E, 0xF2864C,              \
      0xFAA456, 0xFEC26C, 0xFFDE92, 0xFFF6C8)                                  \
    X(_, ORCHID, orchid, "calm: magenta and violet",                           \
      BB_RING(0x481060, 0x8C1C94, 0xD848C0, 0x7830A8))                         \
    X(_, ROSE, rose, "calm: pink and raspberry",                               \
      BB_RING(0x601040, 0xA82868, 0xF070A0, 0xB03888))                         \
    X(_, GARNET, garnet, "calm: dark reds",                                    \
      BB_RING(0x380818, 0x801028, 0xC83848, 0x701040))                         \
    X(_, CORAL, coral, "calm: red and salmon",                                 \
      BB_RING(0x802030, 0xC84040, 0xF88868, 0xC84868))                         \
    X(_, RUST, rust, "calm: burnt orange and brown",                           \
      BB_RING(0x481810, 0x903018, 0xE07028, 0xA04820))                         \
    X(_, AMBER, amber, "calm: orange and honey",                               \
      BB_RING(0x803810, 0xC86818, 0xF8B040, 0xD08820))                         \
    X(_, SAND, sand, "calm: ochre and straw",                                  \
      BB_RING(0x584020, 0x987030, 0xE0C068, 0xA89048))                         \
    X(_, OLIVE, olive, "calm: moss and mustard",                               \
      BB_RING(0x283810, 0x586818, 0xA8B038, 0x708828))                         \
    X(_, LIME, lime, "calm: fresh greens",                                     \
      BB_RING(0x185820, 0x489028, 0x98D848, 0x38A848))                         \
    X(_, FOREST, forest, "calm: deep greens",                                  \
      BB_RING(0x082818, 0x105828, 0x389848, 0x106048))                         \
    X(_, JADE, jade, "calm: green and mint",                                   \
      BB_RING(0x104840, 0x188860, 0x60D898, 0x209888))                         \
    X(_, TEAL, teal, "calm: dark blue-greens",                                 \
      BB_RING(0x082C38, 0x0C6060, 0x28A8A0, 0x105878))                         \
    X(_, GLACIER, glacier, "calm: turquoise and ice",                          \
      BB_RING(0x185078, 0x2890B0, 0x80D8E0, 0x4890C8))                         \
    X(_, AZURE, azure, "calm: sky blues",                                      \
      BB_RING(0x102870, 0x1860B8, 0x48A8F0, 0x3058C8))                         \
    X(_, MIDNIGHT, midnight, "calm: dark blues",                               \
      BB_RING(0x080C38, 0x142878, 0x3858C0, 0x282080))                         \
    X(_, INDIGO, indigo, "calm: blue and violet",                              \
      BB_RING(0x201060, 0x3830A8, 0x7870E8, 0x5828A8))                         \
    X(_, LILAC, lilac, "calm: pale purples",                                   \
      BB_RING(0x483080, 0x7060B8, 0xB8A0F0, 0x9060C0))                         \
    X(_, PLUM, plum, "calm: dark purples",                                     \
      BB_RING(0x200838, 0x481470, 0x9038B0, 0x601868))                         \
    X(_, CLASH, clash, "flat violet, pink and orange",                         \
      0x894FE9, 0x894FE9, 0x894FE9, 0x894FE9, 0x894FE9, 0x894FE9,              \
      0xF04398, 0xF04398, 0xEF770D, 0xEF770D, 0xEF770D, 0xEF770D,              \
      0xEF770D, 0xEF770D, 0xF04398, 0xF04398)                                  \
    X(_, LASER, laser, "a pink and a cyan line on black",                      \
      0x000000, 0x000000, 0x641065, 0xFF2DAA, 0x000000, 0x000000,              \
      0x000000, 0x000000, 0x000000, 0x000000, 0x0E5585, 0x5CEBFF,              \
      0x000000, 0x000000, 0x000000, 0x000000)                                  \
    X(_, CANDY, candy, "a light rainbow",                                      \
      0xC7B3FF, 0xDAB2EE, 0xECB1DE, 0xFFB0CE, 0xFEBCBC, 0xFEC9AA,              \
      0xFED5A2, 0xFEE29A, 0xFFEF92, 0xD3F2A7, 0xA8F5BC, 0x7DF8D1,              \
      0x8BE7E7, 0x9AD6FE, 0xA9CAFE, 0xB8BEFE)                                  \
    X(_, SLATE, slate, "blues that hardly differ",                             \
      BB_RING(0x182448, 0x24305C, 0x28446C, 0x1C3858))                         \
    X(_, RUBY, ruby, "three flat reds on black",                               \
      0x000000, 0x8C0A3C, 0x8C0A3C, 0x8C0A3C, 0x8C0A3C, 0x8C0A3C,              \
      0xF01E3C, 0xF01E3C, 0xF01E3C, 0xF01E3C, 0xFF78AA, 0xFF78AA,              \
      0xFF78AA, 0xF01E3C, 0xF01E3C, 0xF01E3C)

/** Colours that rise from dark to light through one tint, and fall through another. */
#define BB_RING(dark, rising, light, falling)                                  \
    BB_FADE(dark, rising), BB_FADE(rising, light), BB_FADE(light, falling),    \
    BB_FADE(falling, dark)
#define BB_FADE(a, b) a, BB_TINT(a, b, 1), BB_TINT(a, b, 2), BB_TINT(a, b, 3)
#define BB_TINT(a, b, quarters)                                                \
    (((a) & 0xFCFCFC) / 4 * (4 - (quarters)) + ((b) & 0xFCFCFC) / 4 * (quarters))

enum { BB_PALETTES(BB_CHOICE_ID, BB_PALETTE_) };

/* clang-format on */

/** @return NULL for "none" */
const BBPalette *ff_bb_builtin_palette(int palette);

#endif /* AVFILTER_BATTLEBG_OPTIONS_PALETTES_H */

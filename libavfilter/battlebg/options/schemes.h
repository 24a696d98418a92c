/*
 * The colours of the styles, and the ways in which they fill a palette
 *
 * They are frozen, as chooser.h says.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_SCHEMES_H
#define AVFILTER_BATTLEBG_OPTIONS_SCHEMES_H

#include "../base/palette.h"
#include "../base/styles.h"

#define BB_MAX_INKS 6

/** Colours that go together, as 0xRRGGBB. Those that it does not have are 0. */
typedef uint32_t BBScheme[BB_MAX_INKS];

/** How many schemes a style has. `wallpaper` has none. */
int ff_bb_scheme_count(enum BBLookStyle style);

const uint32_t *ff_bb_scheme(enum BBLookStyle style, int index);

/**
 * Fill a palette with a colour for each character of a layout:
 *
 *     a to f  the scheme's colours
 *     A to F  the same, dimmed
 *     .       black
 *     -       a step of a fade between the characters around it, in a ring
 */
void ff_bb_scheme_lay_out(BBPalette *palette, const uint32_t *scheme,
                          const char *layout);

#endif /* AVFILTER_BATTLEBG_OPTIONS_SCHEMES_H */

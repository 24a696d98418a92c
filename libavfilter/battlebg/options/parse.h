/*
 * Reading choices, colour lists and ranges as people type them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_PARSE_H
#define AVFILTER_BATTLEBG_OPTIONS_PARSE_H

#include "../base/error.h"
#include "options.h"

/*
 * Letter case and spaces around items do not matter. On failure each function
 * returns -1 and adds the cause to error.
 */

/** @return the place of the choice that text names or numbers */
int ff_bb_parse_choice(const BBChoice *choices, const char *text, BBError *error);

/** Add "use a, b or c" to error. @return -1 */
int ff_bb_parse_offer(const BBChoice *choices, BBError *error);

/** Read "c1|c2|...". */
int ff_bb_parse_palette(BBPalette *palette, const char *text, BBError *error);

/** Read "first-last|...", or "all" as no ranges. */
int ff_bb_parse_ranges(BBRanges *ranges, const char *text, BBError *error);

#endif /* AVFILTER_BATTLEBG_OPTIONS_PARSE_H */

/*
 * Reading choices, colour lists and ranges as people type them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_PARSE_H
#define AVFILTER_BATTLEBG_OPTIONS_PARSE_H

#include "../base/error.h"
#include "options.h"

#define BB_SPACES " \t\r\n"

/**
 * A copy with no spaces at its ends and no byte order mark, as a value that was
 * read from a file may have. The caller frees it. NULL means no memory.
 */
char *ff_bb_copy_trimmed(const char *text);

/** Change the letters A to Z in place. */
void ff_bb_lower_case(char *text);

/*
 * Letter case and spaces around items do not matter. On failure each function
 * returns -1 and adds the cause to any error. A list may be joined by '+' or ','
 * too, since FFmpeg's frei0r filter takes each '|' for itself.
 */

/** @return the place of the choice that text names or numbers, or -1 */
int ff_bb_parse_choice(const BBChoice *choices, const char *text);

/** @return 0xRRGGBB for a colour's name in lower case, or -1 */
int32_t ff_bb_color_by_name(const char *name);

/** @return 0xRRGGBB for a colour in lower case, in hex or by name, or -1 */
int32_t ff_bb_parse_color(const char *text);

/** Read one colour, or "c1|c2|...". */
int ff_bb_parse_palette(BBPalette *palette, const char *text, BBError *error);

/** Read "first-last[@factor]|...", or "all" as no ranges. */
int ff_bb_parse_ranges(BBRanges *ranges, const char *text, BBError *error);

/** Read "WIDTHxHEIGHT". */
int ff_bb_parse_size(BBSize *size, const char *text, BBError *error);

#endif /* AVFILTER_BATTLEBG_OPTIONS_PARSE_H */

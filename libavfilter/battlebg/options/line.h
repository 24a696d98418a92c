/*
 * A look as one line of text, in the syntax of the filter's options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_LINE_H
#define AVFILTER_BATTLEBG_OPTIONS_LINE_H

#include "look.h"

/** One name=value of a look. Both strings lie in the line. */
typedef struct BBPair {
    const char *name; ///< NULL if only the value was given
    const char *value;
} BBPair;

/** Pass over quotes around a whole look, and a filter's name. The line is changed in place. */
char *ff_bb_line_unwrap(char *line);

/**
 * Cut the next pair off a line, which is changed in place. A pair ends at a
 * colon, or at the space before the next one. Quotes and backslashes protect
 * what they do in FFmpeg.
 *
 * @return false at the end of the line
 */
bool ff_bb_line_next(char **line, BBPair *pair);

/** Append each of the values that has an origin. */
void ff_bb_line_write(BBText *text, const BBValue value[BB_NB_OPTIONS]);

/**
 * Append a look with what a preset, `random` and `theme` chose in their place.
 *
 * @param tempo the one at which it is shown
 */
void ff_bb_line_spell_out(BBText *text, const BBLook *look, double tempo);

#endif /* AVFILTER_BATTLEBG_OPTIONS_LINE_H */

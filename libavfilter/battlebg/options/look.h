/*
 * A look as one line of text, in the syntax of the filter's options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_LOOK_H
#define AVFILTER_BATTLEBG_OPTIONS_LOOK_H

#include "value.h"

/** One name=value of a look. Both strings lie in the line. */
typedef struct BBPair {
    const char *name; ///< NULL if only the value was given
    const char *value;
} BBPair;

/** Pass over quotes around a whole look, and a filter's name. The line is changed in place. */
char *ff_bb_look_unwrap(char *line);

/**
 * Cut the next pair off a line, which is changed in place. A pair ends at a
 * colon, or at the space before the next one. Quotes and backslashes protect
 * what they do in FFmpeg.
 *
 * @return false at the end of the line
 */
bool ff_bb_look_next(char **line, BBPair *pair);

/**
 * Append the options that were set.
 *
 * @param spelled_out whether to give what a preset, `random` and `theme` chose, in their place
 */
void ff_bb_look_write(BBText *text, const BBSettings *s, bool spelled_out);

#endif /* AVFILTER_BATTLEBG_OPTIONS_LOOK_H */

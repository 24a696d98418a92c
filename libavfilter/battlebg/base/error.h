/*
 * How the core says what is wrong with a value
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_ERROR_H
#define AVFILTER_BATTLEBG_BASE_ERROR_H

#include <stdio.h>

/** A message for the user, with no trailing newline. */
typedef struct BBError {
    char text[512];
} BBError;

/**
 * Append to the message, which must start as "". What does not fit is cut.
 *
 * @return -1, for the caller to pass on
 */
#if defined(__MINGW32__)
__attribute__((format(__MINGW_PRINTF_FORMAT, 2, 3)))
#elif defined(__GNUC__)
__attribute__((format(printf, 2, 3)))
#endif
int ff_bb_error(BBError *error, const char *format, ...);

#endif /* AVFILTER_BATTLEBG_BASE_ERROR_H */

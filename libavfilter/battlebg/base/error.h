/*
 * How the core says what is wrong with a value
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_ERROR_H
#define AVFILTER_BATTLEBG_BASE_ERROR_H

#include <stdio.h>

/** What functions return when they fail. */
enum BBFailure {
    BB_REFUSED   = -1, ///< a message gives the cause
    BB_NO_MEMORY = -2,
};

/** A message for the user, with no trailing newline. */
typedef struct BBError {
    char text[512];
} BBError;

#if defined(__MINGW32__)
#define BB_PRINTF(text, first) \
    __attribute__((format(__MINGW_PRINTF_FORMAT, text, first)))
#else
#define BB_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

/**
 * Append to the message, which must start as "". What does not fit is cut.
 *
 * @return -1, for the caller to pass on
 */
BB_PRINTF(2, 3) int ff_bb_error(BBError *error, const char *format, ...);

/** Text in a caller's buffer. Its length counts what did not fit too. */
typedef struct BBText {
    char *data;
    size_t size, length;
} BBText;

static inline BBText ff_bb_text(char *data, size_t size)
{
    if (size)
        *data = '\0';
    return (BBText){ data, size, 0 };
}

BB_PRINTF(2, 3) void ff_bb_append(BBText *text, const char *format, ...);

#endif /* AVFILTER_BATTLEBG_BASE_ERROR_H */

/*
 * Captures FFmpeg's log, so that tests can read what a user would.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "log.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <libavutil/avstring.h>
#include <libavutil/log.h>

/* FFmpeg's levels are 8 apart. */
enum { LEVEL_STEP = 8, TEXT_SIZE = 3000 };

static char everything[TEXT_SIZE];
static char ours[AV_LOG_VERBOSE / LEVEL_STEP + 1][TEXT_SIZE];

static bool is_our_filter(void *context)
{
    const AVClass *const class = context ? *(const AVClass **)context : NULL;

    return class && class->item_name &&
           strstr(class->item_name(context), "battlebg");
}

av_printf_format(3, 0) static void record(void *context, int level,
                                          const char *format, va_list args)
{
    char message[TEXT_SIZE];

    level &= 0xff; /* drop the colour */
    if (level > AV_LOG_VERBOSE)
        return;
    vsnprintf(message, sizeof(message), format, args);
    av_strlcat(everything, message, TEXT_SIZE);
    if (is_our_filter(context))
        av_strlcat(ours[level / LEVEL_STEP], message, TEXT_SIZE);
}

void log_capture(void)
{
    everything[0] = '\0';
    for (int i = 0; i <= AV_LOG_VERBOSE / LEVEL_STEP; i++)
        ours[i][0] = '\0';
    av_log_set_level(AV_LOG_VERBOSE);
    av_log_set_callback(record);
}

const char *log_text(void)
{
    return everything;
}

const char *log_ours(int level)
{
    return ours[level / LEVEL_STEP];
}

int log_count(int level)
{
    int lines = 0;

    for (const char *c = log_ours(level); *c; c++)
        lines += *c == '\n';
    return lines;
}

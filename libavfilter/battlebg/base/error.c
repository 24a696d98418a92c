/*
 * How the core says what is wrong with a value
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "error.h"

int ff_bb_error(BBError *error, const char *format, ...)
{
    const size_t used = strlen(error->text);
    va_list args;

    va_start(args, format);
    vsnprintf(error->text + used, sizeof(error->text) - used, format, args);
    va_end(args);
    return -1;
}

void ff_bb_append(BBText *text, const char *format, ...)
{
    const size_t left = text->length < text->size ? text->size - text->length
                                                  : 0;
    va_list args;

    va_start(args, format);
    text->length += (size_t)vsnprintf(left ? text->data + text->length : NULL,
                                      left, format, args);
    va_end(args);
}

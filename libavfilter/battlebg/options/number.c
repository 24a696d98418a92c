/*
 * Numbers and times as people type them, whatever the locale
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../base/maths.h"
#include "number.h"
#include "parse.h"

#define DIGITS  "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/** As strtod() in the C locale. @return what follows the number and spaces */
static const char *scan_number(double *value, const char *text, bool takes_comma)
{
    const char *const point = localeconv()->decimal_point;
    const size_t whole      = strcspn(text, ".,");
    const bool has_point   = text[whole] == '.' || (text[whole] && takes_comma);
    const char *const rest = has_point ? text + whole + 1 : "";
    char local[400], *end;
    size_t length;

    snprintf(local, sizeof(local), "%.*s%s%.*s",
             (int)BB_MIN(whole, sizeof(local)), text, has_point ? point : "",
             (int)strcspn(rest, ".,"), rest);
    *value = strtod(local, &end);
    length = (size_t)(end - local);
    if (length > whole)
        length -= strlen(point) - 1;
    return length ? text + length + strspn(text + length, BB_SPACES) : NULL;
}

bool ff_bb_read_number(double *value, const char *text, bool takes_comma)
{
    const char *const rest = scan_number(value, text, takes_comma);

    if (!rest || !*rest)
        return rest;
    *value *= *rest == 'M' ? 1e6 : 1e3;
    return strchr("kKM", *rest) && !rest[1];
}

/** Skip "HH:" and "MM:". @return the seconds that they stand for, or -1 */
static int64_t scan_clock(const char **text)
{
    int64_t seconds = 0;

    for (int field = 0; field < 2; field++) {
        const size_t digits = strspn(*text, DIGITS);
        const int64_t count = digits > 9 ? -1 : strtoll(*text, NULL, 10);

        if (!digits || (*text)[digits] != ':')
            break;
        if (count < 0 || (field && count > 59))
            return -1;
        seconds = (seconds + count) * 60;
        *text += digits + 1;
    }
    return seconds;
}

/** Whole seconds are counted apart from their fraction, so none is lost. */
static bool read_duration(BBTime *time, const char *text, bool takes_comma)
{
    const char *const start = text + (*text == '-' || *text == '+');
    const char *seconds     = start, *unit;
    const int64_t clock     = scan_clock(&seconds);
    const size_t digits     = strspn(seconds, DIGITS);
    const int sign          = *text == '-' ? -1 : 1;
    double value, divisor = 1, fraction;

    if (clock < 0 || strchr("+-", *seconds) ||
        !(unit = scan_number(&value, seconds, takes_comma)) ||
        (seconds != start && value >= 60))
        return false;
    if (!strcmp(unit, "ms") || !strcmp(unit, "us"))
        divisor = *unit == 'm' ? 1e3 : 1e6;
    else if (*unit && strcmp(unit, "s") != 0)
        return false;

    value /= divisor;
    if (!(value + (double)clock < 0x1p63 / 1e6))
        return false;
    fraction = value - floor(value);
    if (divisor == 1 && seconds[digits] == '.' && !strpbrk(seconds, "eE"))
        scan_number(&fraction, seconds + digits, false);
    time->microseconds = sign *
                         ((clock + (int64_t)rint(value - fraction)) * 1000000 +
                          llrint(fraction * 1e6));
    time->seconds = clock || divisor > 1 ? (double)time->microseconds / 1e6
                                         : sign * value;
    return true;
}

int ff_bb_read_time(BBTime *time, const char *text, bool takes_comma,
                    BBError *error)
{
    double above, below;
    const char *const slash = scan_number(&above, text, takes_comma);

    if (slash && *slash == '/' &&
        ff_bb_read_number(&below, slash + 1, takes_comma) &&
        fabs(above * 1e6 / below) < 0x1p63) {
        *time = (BBTime){ above / below, (int64_t)ceil(above * 1e6 / below) };
        return 0;
    }
    if (read_duration(time, text, takes_comma))
        return 0;
    return ff_bb_error(error,
                       "use a finite duration such as 2.5, 200ms, 01:30 or 256/60");
}

static bool is_word(const char *text, size_t length, const char *list)
{
    for (; *list; list += strcspn(list, " ") + 1)
        if (!strncmp(text, list, length) && list[length] == ' ')
            return true;
    return false;
}

int ff_bb_refuse_suffixes(const char *text, BBError *error)
{
    while (*text) {
        const char *letters;
        double value;
        int length, digits;

        if (strchr(LETTERS, *text)) {
            text += strspn(text, LETTERS DIGITS);
            continue;
        }
        if (!strchr("." DIGITS, *text) ||
            !(letters = scan_number(&value, text, false))) {
            text++;
            continue;
        }
        length = (int)strspn(letters, LETTERS DIGITS);
        digits = (int)BB_MIN((size_t)(letters - text), strcspn(text, BB_SPACES));
        if (!length || !strchr(LETTERS, *letters) ||
            is_word(letters, (size_t)length, "k K M dB ")) {
            text = letters;
        } else if (is_word(letters, (size_t)length, "pi Pi PI ")) {
            return ff_bb_error(error, "write %.*s*PI", digits, text);
        } else if (letters[length] == '(' ||
                   is_word(letters, (size_t)length,
                           "t w h l a amp lines E PHI ")) {
            return ff_bb_error(error, "write %.*s*%.*s", digits, text, length,
                               letters);
        } else {
            return ff_bb_error(error, "write %.*s, with no '%.*s'", digits,
                               text, length, letters);
        }
    }
    return 0;
}

void ff_bb_write_number(char text[32], double value)
{
    const char *const point = localeconv()->decimal_point;
    char *found;

    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, 32, "%.*g", digits, value + 0);
        if (strtod(text, NULL) == value)
            break;
    }
    if ((found = strstr(text, point))) {
        *found = '.';
        memmove(found + 1, found + strlen(point),
                strlen(found + strlen(point)) + 1);
    }
}

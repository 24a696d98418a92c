/*
 * Options written as name=value, in the filter's own units
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define _POSIX_C_SOURCE 200809L

#include "pairs.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME_CHARS "abcdefghijklmnopqrstuvwxyz0123456789_"

static int set_number(BBSettings *settings, int id, const char *text,
                      BBError *why)
{
    const int whole = (int)strcspn(text, ".,");
    char local[64], *end;
    const int length   = text[whole]
                             ? snprintf(local, sizeof(local), "%.*s%s%s", whole,
                                        text, localeconv()->decimal_point,
                                        text + whole + 1)
                             : snprintf(local, sizeof(local), "%s", text);
    const double value = strtod(local, &end);

    if (end == local || end[strspn(end, SPACES)] || length >= (int)sizeof(local))
        return ff_bb_error(why, "the plugin takes plain numbers only");
    return ff_bb_settings_set_number(settings, id, value, why);
}

static int set_value(BBSettings *settings, int id, const char *text, BBError *why)
{
    switch (ff_bb_options[id].kind) {
    case BB_KIND_NUMBER:
    case BB_KIND_INTEGER:
    case BB_KIND_TIME:
        return set_number(settings, id, text, why);
    case BB_KIND_WAVE:
        return ff_bb_error(why, "only the FFmpeg filter has expressions");
    default:
        return ff_bb_settings_set_text(settings, id, text, why);
    }
}

void pairs_set(BBSettings *settings, int id, const char *text, BBError *notes)
{
    BBError why = { "" };

    if (set_value(settings, id, text, &why) < 0)
        ff_bb_error(notes, "ignoring %s=%.40s: %s\n", ff_bb_options[id].name,
                    text, why.text);
}

/** Where the = is if text starts with "name=" or "name =", else 0. */
static size_t equals_sign(const char *text)
{
    const size_t name = strspn(text, NAME_CHARS);
    const size_t sign = name + strspn(text + name, SPACES);

    return name && text[sign] == '=' ? sign : 0;
}

/** A pair ends at a colon, or at the space before the next one. */
static size_t pair_length(const char *pair)
{
    size_t length = strcspn(pair, ":" SPACES);

    while (pair[length] && pair[length] != ':' && !equals_sign(pair + length + 1))
        length += 1 + strcspn(pair + length + 1, ":" SPACES);
    return length;
}

static void parse_pair(BBSettings *settings, char *pair, BBError *notes)
{
    const size_t sign = equals_sign(pair);
    int id;

    if (!sign) {
        ff_bb_error(notes, "ignoring '%.40s' in options: write name=value\n",
                    pair);
        return;
    }
    pair[strspn(pair, NAME_CHARS)] = '\0';
    id                             = ff_bb_option_find(pair);
    if (id < 0)
        ff_bb_error(notes, "ignoring %.40s: the plugin has no such option\n",
                    pair);
    else
        pairs_set(settings, id, pair + sign + 1, notes);
}

void pairs_parse(BBSettings *settings, const char *list, BBError *notes)
{
    char *const copy = strdup(list);
    char *pair       = copy;

    if (!copy) {
        ff_bb_error(notes, "ignoring options: out of memory\n");
        return;
    }
    while (*(pair += strspn(pair, ":" SPACES))) {
        char *end = pair + pair_length(pair);

        if (*end)
            *end++ = '\0';
        parse_pair(settings, pair, notes);
        pair = end;
    }
    free(copy);
}

/*
 * A look as one line of text, in the syntax of the filter's options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "look.h"
#include "parse.h"
#include "presets.h"

#define NAME_CHARS "abcdefghijklmnopqrstuvwxyz0123456789_"

/** Where the = is if text starts with "name=" or "name =", else 0. */
static size_t equals_sign(const char *text)
{
    const size_t name = strspn(text, NAME_CHARS);
    const size_t sign = name + strspn(text + name, BB_SPACES);

    return name && text[sign] == '=' ? sign : 0;
}

/** The colon of a time such as 01:30 needs no protection. */
static bool ends_pair(const char *at, const BBPair *pair)
{
    if (*at == ':')
        return !pair->name || at[1] < '0' || at[1] > '9' || equals_sign(at + 1);
    return strchr(BB_SPACES, *at) && equals_sign(at + 1);
}

bool ff_bb_look_next(char **line, BBPair *pair)
{
    char *from        = *line + strspn(*line, ":" BB_SPACES), *to;
    const size_t sign = equals_sign(from);
    bool is_quoted    = false;

    if (!*from)
        return false;
    pair->name = sign ? from : NULL;
    if (sign) {
        from[strspn(from, NAME_CHARS)] = '\0';
        from += sign + 1;
    }

    for (pair->value = to = from;
         *from && (is_quoted || !ends_pair(from, pair)); from++) {
        if (*from == '\'') {
            is_quoted = !is_quoted;
            continue;
        }
        if (*from == '\\' && from[1] && !is_quoted)
            from++;
        *to++ = *from;
    }
    *line = from + (*from != '\0');
    *to   = '\0';
    return true;
}

void ff_bb_look_write(BBText *text, const BBSettings *s, bool spelled_out)
{
    const int preset      = (int)s->value[BB_OPT_PRESET].number;
    const char *separator = "";

    /* The preset comes first, then the first layer, the rest, and the twins. */
    for (int i = -1; i < BB_NB_OPTIONS; i++) {
        const int id = i < 0         ? BB_OPT_PRESET
                       : i < BB_TWIN ? i
                                     : BB_TWIN + i % (BB_NB_OPTIONS - BB_TWIN);
        /* A filter graph would cut an expression at its commas. */
        const char *const quote = s->value[id].text ? "'" : "";

        if (id == BB_OPT_PRESET
                ? spelled_out || i >= 0 || !preset
                : !s->value[id].given &&
                      !(spelled_out && ff_bb_preset_value(preset, id)))
            continue;
        ff_bb_append(text, "%s%s=%s", separator, ff_bb_options[id].name, quote);
        ff_bb_value_write(text, s, id);
        ff_bb_append(text, "%s", quote);
        separator = ":";
    }
}

/*
 * A look as one line of text, in the syntax of the filter's options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "line.h"
#include "parse.h"

/** FFmpeg reads a value twice, and its second reading needs these escaped. */
#define ESCAPED ":\\'"
#define NAME_CHARS \
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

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

char *ff_bb_line_unwrap(char *line)
{
    static const char *const filters[] = { "battlebg=", "battlebgsrc=" };
    const size_t length                = strlen(line);

    if (length > 1 && strchr("\"'`", *line) && line[length - 1] == *line &&
        equals_sign(line + 1)) {
        line[length - 1] = '\0';
        line++;
    }
    for (int i = 0; i < BB_COUNT(filters); i++)
        if (!strncmp(line, filters[i], strlen(filters[i])))
            return line + strlen(filters[i]);
    return line;
}

bool ff_bb_line_next(char **line, BBPair *pair)
{
    char *from        = *line + strspn(*line, ":" BB_SPACES), *to;
    const size_t sign = equals_sign(from);
    bool is_quoted    = false;

    if (!*from)
        return false;
    pair->name = sign ? from : NULL;
    if (sign) {
        from[strspn(from, NAME_CHARS)] = '\0';
        ff_bb_lower_case(from);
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

    for (from = to = (char *)pair->value; *from; *to++ = *from++)
        from += *from == '\\' && from[1] && strchr(ESCAPED, from[1]);
    *to = '\0';
    return true;
}

static void write_pair(BBText *text, const BBValue *value, int id)
{
    const char *const typed = value->text;

    ff_bb_append(text, "%s%s=", text->length ? ":" : "", ff_bb_options[id].name);
    if (!typed) {
        ff_bb_value_write(text, value, id);
        return;
    }
    /* An expression may have commas, and a path anything. */
    ff_bb_append(text, "'");
    for (const char *c = typed; *c; c++)
        if (*c == '\'')
            ff_bb_append(text, "\\'\\''");
        else
            ff_bb_append(text, "%s%c", strchr(ESCAPED, *c) ? "\\" : "", *c);
    ff_bb_append(text, "'");
}

static bool chooses_look(int id)
{
    return id == BB_OPT_PRESET || id == BB_OPT_RANDOM;
}

void ff_bb_line_write(BBText *text, const BBValue value[BB_NB_OPTIONS])
{
    /* What chooses a look comes first, then the first layer, the rest, and the twins. */
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (chooses_look(id) && value[id].number > 0)
            write_pair(text, &value[id], id);

    for (int i = 0; i < BB_NB_OPTIONS; i++) {
        const int id = i < BB_TWIN ? i : BB_TWIN + i % (BB_NB_OPTIONS - BB_TWIN);

        if (!chooses_look(id) && value[id].origin)
            write_pair(text, &value[id], id);
    }
}

void ff_bb_line_spell_out(BBText *text, const BBLook *look, double tempo)
{
    BBValue value[BB_NB_OPTIONS] = { 0 };

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        /* No typed value does what these do, so its preset is named. */
        if (look->stated[id].role == BB_ROLE_WAVE_CENTER ||
            look->stated[id].role == BB_ROLE_ONE_PICTURE_DOWN)
            value[BB_OPT_PRESET] = look->value[BB_OPT_PRESET];
        else if (look->stated[id].origin && !chooses_look(id) &&
                 ff_bb_options[id].group != BB_GROUP_MAIN)
            value[id] = look->value[id];
    }
    if (tempo != 1)
        value[BB_OPT_TEMPO] = (BBValue){ .origin = BB_FROM_USER,
                                         .number = tempo };
    ff_bb_line_write(text, value);
}

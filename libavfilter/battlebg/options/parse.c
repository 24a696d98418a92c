/*
 * Reading choices, colour lists and ranges as people type them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../base/maths.h"
#include "number.h"
#include "parse.h"

#define MAX_FACTOR 1000
#define JOINERS    "|+,"
#define HEX_DIGITS "0123456789abcdef"
#define BOM        "\xEF\xBB\xBF"

char *ff_bb_copy_trimmed(const char *text)
{
    size_t length;
    char *copy;

    text += strncmp(text, BOM, strlen(BOM)) ? 0 : strlen(BOM);
    text += strspn(text, BB_SPACES);
    for (length = strlen(text); length && strchr(BB_SPACES, text[length - 1]);)
        length--;
    copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

/* Not tolower(): a host's locale may map I to something other than i. */
void ff_bb_lower_case(char *text)
{
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text += 'a' - 'A';
}

/** One item of a list, trimmed and in lower case. */
typedef struct Item {
    char text[48];
} Item;

/**
 * Read up to the next of the separators. An item too long to be valid is cut.
 *
 * @return what follows the separator, or NULL if that is nothing but spaces
 */
static const char *read_item(Item *item, const char *text, const char *separators)
{
    const char *const start = text + strspn(text, BB_SPACES);
    const char *const stop  = start + strcspn(start, separators);
    size_t length           = (size_t)(stop - start);

    while (length && strchr(BB_SPACES, start[length - 1]))
        length--;
    length = BB_MIN(length, sizeof(item->text) - 1);

    memcpy(item->text, start, length);
    item->text[length] = 0;
    ff_bb_lower_case(item->text);
    return *stop && stop[1 + strspn(stop + 1, BB_SPACES)] ? stop + 1 : NULL;
}

/** @return the value of up to five decimal digits, or -1 */
static int small_number(const char *text)
{
    const size_t digits = strspn(text, "0123456789");

    return digits && digits <= 5 && !text[digits] ? (int)strtol(text, NULL, 10)
                                                  : -1;
}

int ff_bb_parse_choice(const BBChoice *choices, const char *text)
{
    Item item;

    read_item(&item, text, "");
    for (int i = 0; choices[i].name; i++)
        if (!strcmp(item.text, choices[i].name) || small_number(item.text) == i)
            return i;
    return -1;
}

static size_t prefix_length(const char *color)
{
    return color[0] == '#' ? 1 : strncmp(color, "0x", 2) ? 0 : 2;
}

int32_t ff_bb_parse_color(const char *text)
{
    const char *const hex = text + prefix_length(text);
    const size_t digits   = strspn(hex, HEX_DIGITS);
    const int32_t value   = digits > 6 || hex[digits]
                                ? -1
                                : (int32_t)strtol(hex, NULL, 16);

    if (value >= 0 && digits == 3 && text[0] == '#')
        return ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) *
               0x11;
    return value >= 0 && digits == 6 ? value : ff_bb_color_by_name(text);
}

/** Cut any alpha off a colour: "@0.5", "@0x80" or two more hex digits. @return 0 to 255, or -1 */
static int cut_alpha(char *text)
{
    char *const at  = strchr(text, '@');
    char *const hex = text + prefix_length(text);
    double alpha    = 1;

    if (at) {
        *at = '\0';
        if (!ff_bb_read_number(&alpha, at + 1, false))
            return -1;
        alpha /= strstr(at + 1, "0x") ? 255 : 1;
    } else if (strspn(hex, HEX_DIGITS) == 8 && !hex[8]) {
        alpha  = (double)strtol(hex + 6, NULL, 16) / 255;
        hex[6] = '\0';
    }
    return alpha >= 0 && alpha <= 1 ? (int)lrint(alpha * 255) : -1;
}

int ff_bb_parse_palette(BBPalette *palette, const char *text, BBError *error)
{
    *palette = (BBPalette){ 0 };
    while (text) {
        Item item, opaque;
        int32_t color;
        int alpha;

        text   = read_item(&item, text, JOINERS);
        opaque = strcmp(item.text, "transparent") ? item : (Item){ "black@0" };
        alpha  = cut_alpha(opaque.text);
        color  = ff_bb_parse_color(opaque.text);
        if (color < 0)
            return ff_bb_error(
                error,
                "'%s' is not a colour (#rrggbb, #rgb, 0xrrggbb or a name such as navy)",
                item.text);
        if (alpha < 0)
            return ff_bb_error(error,
                               "in '%s' the alpha after '@' must be from 0 to 1",
                               item.text);
        if (palette->count == BB_MAX_COLORS)
            return ff_bb_error(error, "there are too many colours");
        palette->color[palette->count++] = (uint32_t)color |
                                           (uint32_t)(255 - alpha) << 24;
    }
    return 0;
}

int ff_bb_parse_ranges(BBRanges *ranges, const char *text, BBError *error)
{
    Item item;

    *ranges = (BBRanges){ 0 };
    read_item(&item, text, "");
    if (!strcmp(item.text, "all"))
        return 0;

    while (text) {
        int first, last = -1;
        double factor = 1;

        text  = read_item(&item, text, "-");
        first = small_number(item.text);
        if (text) {
            Item end;
            const char *after;

            text  = read_item(&item, text, JOINERS);
            after = read_item(&end, item.text, "@");
            last  = small_number(end.text);
            if (strchr(item.text, '@') &&
                !(after && ff_bb_read_number(&factor, after, false) &&
                  fabs(factor) <= MAX_FACTOR))
                return ff_bb_error(
                    error,
                    "after '@' give a factor for cycle_speed within %d either way, as in 8-15@-0.5",
                    MAX_FACTOR);
        }
        if (first < 0 || last <= first || last >= BB_MAX_COLORS ||
            ranges->count == BB_MAX_RANGES)
            return ff_bb_error(
                error,
                "use all, or up to %d ranges first-last joined by '|', with 0 <= first < last <= %d",
                BB_MAX_RANGES, BB_MAX_COLORS - 1);
        ranges->range[ranges->count++] = (BBRange){ (uint8_t)first,
                                                    (uint8_t)last, factor };
    }
    return 0;
}

int ff_bb_parse_size(BBSize *size, const char *text, BBError *error)
{
    Item item;

    text        = read_item(&item, text, "xX");
    size->width = small_number(item.text);
    read_item(&item, text ? text : "", "");
    size->height = small_number(item.text);
    if (BB_MIN(size->width, size->height) < 1 ||
        BB_MAX(size->width, size->height) > BB_MAX_SIZE)
        return ff_bb_error(error, "use WIDTHxHEIGHT, each from 1 to %d",
                           BB_MAX_SIZE);
    return 0;
}

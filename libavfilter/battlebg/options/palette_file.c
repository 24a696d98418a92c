/*
 * Palette files, as GIMP, Paint Shop Pro, Paint.NET and others save them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../base/file.h"
#include "palette_file.h"
#include "parse.h"

#define MAX_FILE_SIZE (1 << 20)
#define DIGITS        "0123456789"
/** Paint.NET fills a palette up to this many colours with white. */
#define PAINT_NET_COLORS 96

enum Kind { HEX_LIST, GIMP, JASC };

typedef struct Reader {
    const uint8_t *at, *end;
    int unit, low_byte; ///< bytes in a character, and which of them holds ASCII
    int number;         ///< of the line
    char line[64]; ///< its start, in lower case, with '?' for what is not ASCII
} Reader;

static Reader start_reading(const uint8_t *file, size_t size)
{
    Reader r = { file, file + size, .unit = 1 };

    if (size >= 3 && !memcmp(file, "\xEF\xBB\xBF", 3))
        r.at += 3;
    else if (size >= 2 &&
             (!memcmp(file, "\xFF\xFE", 2) || !memcmp(file, "\xFE\xFF", 2)))
        r = (Reader){ file + 2, file + size / 2 * 2, .unit = 2,
                      .low_byte = *file == 0xFE };
    return r;
}

static int peek(const Reader *r)
{
    return r->unit == 2 && r->at[!r->low_byte] ? '?' : r->at[r->low_byte];
}

/** Move to the next line that is not blank. @return false at the end */
static bool next_line(Reader *r)
{
    size_t length = 0;

    while (!length && r->at < r->end) {
        int c = 0;

        for (r->number++; r->at < r->end && (c = peek(r)) != '\n' && c != '\r';
             r->at += r->unit) {
            c = c == '\t'              ? ' '
                : c < ' ' || c > '~'   ? '?'
                : c >= 'A' && c <= 'Z' ? c - 'A' + 'a'
                                       : c;
            if ((length || c != ' ') && length < sizeof(r->line) - 1 &&
                !(c == ' ' && r->line[length - 1] == ' '))
                r->line[length++] = (char)c;
        }
        if (r->at < r->end)
            r->at += r->unit;
        if (c == '\r' && r->at < r->end && peek(r) == '\n')
            r->at += r->unit;
    }
    r->line[length] = '\0';
    return length;
}

static bool starts_with(const char *line, const char *start)
{
    return !strncmp(line, start, strlen(start));
}

/** @return the colour of "red green blue", which a name may follow, or -1 */
static int32_t read_decimal(const char *line)
{
    int32_t color = 0;

    for (int i = 0; i < 3; i++) {
        const size_t digits = strspn(line, DIGITS);
        const long value = digits && digits <= 3 ? strtol(line, NULL, 10) : -1;

        if (value < 0 || value > 255 || (line[digits] && line[digits] != ' '))
            return -1;
        color = color << 8 | (int32_t)value;
        line += digits + (line[digits] == ' ');
    }
    return color;
}

/** @return the colour of a line's first word, or -1. Alpha is left out. */
static int32_t read_hex(const char *line)
{
    const size_t length = strcspn(line, " ;");
    const size_t digits = strspn(line + (*line == '#'), DIGITS "abcdef");
    char word[16]       = "";

    /* A second colour on the line would be lost, if it were taken for a name. */
    if (length >= sizeof(word) ||
        (line[length] == ' ' &&
         strspn(line + length + 1, "#" DIGITS "abcdef") >= 6))
        return -1;
    memcpy(word, line, length);
    /* Paint.NET writes AARRGGBB, and the web #RRGGBBAA. */
    if (digits == 8 && *line == '#')
        word[7] = '\0';
    return ff_bb_parse_color(word + (digits == 8 && length == 8 ? 2 : 0));
}

static bool is_comment(const char *line, enum Kind kind)
{
    if (kind == GIMP &&
        (starts_with(line, "name:") || starts_with(line, "columns:") ||
         starts_with(line, "channels:")))
        return true;
    /* In a list, a word of hex digits after # is a colour, if a mistyped one. */
    if (*line == '#')
        return kind != HEX_LIST || strcspn(line + 1, " ") < 3 ||
               strspn(line + 1, DIGITS "abcdef") < 3;
    return *line == ';' || starts_with(line, "//");
}

static void drop_filling(BBPalette *palette)
{
    int count = palette->count;

    while (count && palette->color[count - 1] == 0xFFFFFF)
        count--;
    if (palette->count == PAINT_NET_COLORS && count < PAINT_NET_COLORS - 1)
        palette->count = count;
}

int ff_bb_parse_palette_file(BBPalette *palette, const uint8_t *file,
                             size_t size, BBError *error)
{
    Reader r = start_reading(file, size), header = r;
    enum Kind kind = HEX_LIST;
    long promised  = -1;

    *palette = (BBPalette){ 0 };
    if (next_line(&header) && starts_with(header.line, "gimp palette")) {
        kind = GIMP;
    } else if (starts_with(header.line, "jasc-pal")) {
        kind = JASC;
        /* The version stands between the name and the count. */
        next_line(&header);
        if (!next_line(&header) || header.line[strspn(header.line, DIGITS " ")])
            return ff_bb_error(
                error, "line %d: a JASC palette has its number of colours here",
                header.number);
        promised = strtol(header.line, NULL, 10);
    } else if (starts_with(header.line, "riff")) {
        return ff_bb_error(
            error,
            "it is a binary RIFF palette; save it as a JASC .pal or a .gpl");
    }
    if (kind != HEX_LIST)
        r = header;

    while (next_line(&r)) {
        const int32_t color = kind == HEX_LIST ? read_hex(r.line)
                                               : read_decimal(r.line);

        if (color < 0 && is_comment(r.line, kind))
            continue;
        if (color < 0)
            return ff_bb_error(
                error, "line %d: '%.24s' is not %s", r.number, r.line,
                kind != HEX_LIST ? "three numbers from 0 to 255"
                : palette->count
                    ? "one colour in hex"
                    : "one colour in hex, nor the start of a GIMP or JASC palette");
        if (palette->count == BB_MAX_COLORS)
            return ff_bb_error(error, "line %d: there are over %d colours",
                               r.number, BB_MAX_COLORS);
        palette->color[palette->count++] = (uint32_t)color;
    }
    if (kind == JASC && promised != palette->count)
        return ff_bb_error(error, "line %d: it says %ld colours, but has %d",
                           header.number, promised, palette->count);
    if (kind == HEX_LIST && *header.line == ';')
        drop_filling(palette);
    return palette->count < 2
               ? ff_bb_error(error,
                             "it has fewer than 2 colours in its %d lines",
                             r.number)
               : 0;
}

int ff_bb_read_palette_file(BBPalette *palette, const char *path, BBError *error)
{
    uint8_t *file;
    size_t size;
    int ret = ff_bb_read_file(&file, &size, path, MAX_FILE_SIZE, error);

    if (ret >= 0)
        ret = ff_bb_parse_palette_file(palette, file, size, error);
    free(file);
    return ret;
}

/*
 * Palette files, as GIMP, Paint Shop Pro, Paint.NET and others save them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../base/file.h"
#include "../base/maths.h"
#include "palette_file.h"
#include "parse.h"

#define MAX_FILE_SIZE (1 << 20)
#define DIGITS        "0123456789"
#define HEX_DIGITS    DIGITS "abcdef"
#define SEPARATORS    " ;,|"
/** Paint.NET fills a palette up to this many colours with white. */
#define PAINT_NET_COLORS 96

#define SEVERAL "has several colours; put each on a line of its own"

/** What a file's lines say together, which one alone cannot. */
typedef struct Survey {
    enum Kind { HEX_LIST, NAME_LIST, GIMP, JASC } kind;
    long promised; ///< the number of colours, or 0
    bool is_paint_net;
    uint32_t common; ///< the bits that all words of eight digits have
} Survey;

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

/** @return the number in a word of eight digits, which has alpha too, or -1 */
static int64_t read_eight(const char *text)
{
    text += *text == '#';
    return strspn(text, HEX_DIGITS) == 8 && strcspn(text, SEPARATORS) == 8
               ? strtoll(text, NULL, 16)
               : -1;
}

/** @return the colour of a line's first word, by name or else in hex, or -1 */
static int32_t read_word(const char *line, bool by_name)
{
    char word[32] = "";

    memcpy(word, line, BB_MIN(strcspn(line, SEPARATORS), sizeof(word) - 1));
    return (ff_bb_color_by_name(word) >= 0) == by_name ? ff_bb_parse_color(word)
                                                       : -1;
}

static bool is_hex(const char *line)
{
    return read_eight(line) >= 0 || read_word(line, false) >= 0;
}

/** Why a line that starts with a colour in hex may mean something else, or NULL. */
static const char *doubt_about(const char *line)
{
    const size_t length    = strcspn(line, SEPARATORS);
    const char *const rest = line + length + strspn(line + length, SEPARATORS);

    if (is_hex(rest))
        return SEVERAL;
    /* "#add a few more" is a remark, but "#f80 orange" and "#fff white" are not. */
    if (length == 4 && line[4] == ' ' && rest == line + 5 && *rest &&
        strspn(line + 1, "abcdef") == 3 &&
        (line[1] != line[2] || line[2] != line[3]))
        return "may be a colour or a comment; write six digits, or a space after the #";
    return NULL;
}

static bool is_comment(const char *line, enum Kind kind)
{
    if (kind == GIMP &&
        (starts_with(line, "name:") || starts_with(line, "columns:") ||
         starts_with(line, "channels:")))
        return true;
    /* In a list, a word of hex digits after # is a colour, if a mistyped one. */
    if (*line == '#')
        return kind == GIMP || kind == JASC || strcspn(line + 1, " ") < 3 ||
               strspn(line + 1, HEX_DIGITS) < 3;
    return *line == ';' || starts_with(line, "//");
}

/** Among colours in hex, a name such as "Gold" may be a title. */
static Survey survey_list(Reader r)
{
    Survey file = { NAME_LIST, .common = UINT32_MAX };

    while (next_line(&r)) {
        if (is_hex(r.line))
            file.kind = HEX_LIST;
        /* Beside the web's #rrggbb, alpha does not come first. */
        file.common &= *r.line == '#' && read_word(r.line, false) >= 0
                           ? 0xFF
                           : (uint32_t)read_eight(r.line);
        file.is_paint_net |= *r.line == ';' && strstr(r.line, "paint.net");
        if (starts_with(r.line, ";colors:"))
            file.promised = strtol(strchr(r.line, ':') + 1, NULL, 10);
    }
    return file;
}

/** @return why a line is no colour in this file, or NULL */
static const char *read_color(int32_t *color, const char *line, Survey file)
{
    const char *const rest = line + strcspn(line, SEPARATORS);
    const int64_t eight    = read_eight(line);
    /* Paint.NET has alpha first and the web last. Else it is what is always ff. */
    const bool first = file.common >> 24 == 0xFF,
               last  = (file.common & 0xFF) == 0xFF;

    if (file.kind == GIMP || file.kind == JASC)
        return (*color = read_decimal(line)) < 0
                   ? "is not three numbers from 0 to 255"
                   : NULL;
    if (eight >= 0) {
        const bool leads = *line != '#' && (file.is_paint_net || first);

        *color = (int32_t)(leads ? eight & 0xFFFFFF : eight >> 8);
        if (*line == '#' ? first && !last : !file.is_paint_net && first == last)
            return "may have its alpha first or last; write six digits";
    }
    if (eight >= 0 || (*color = read_word(line, false)) >= 0)
        return doubt_about(line);
    if ((*color = read_word(line, true)) < 0)
        return "is not one colour in hex, nor the start of a GIMP or JASC palette";
    if (file.kind == HEX_LIST)
        return "may be a colour or a title; write it in hex, or put a ; before it";
    return read_word(rest + strspn(rest, SEPARATORS), true) >= 0 ? SEVERAL
                                                                 : NULL;
}

/** One last white is a colour, as are those that the file counts. */
static void drop_filling(BBPalette *palette, long promised)
{
    int count = palette->count;

    while (count > promised && palette->color[count - 1] == 0xFFFFFF)
        count--;
    if (palette->count == PAINT_NET_COLORS &&
        (promised || count < PAINT_NET_COLORS - 1))
        palette->count = count;
}

static int parse_text(BBPalette *palette, Reader r, BBError *error)
{
    Reader header = r;
    Survey file   = survey_list(r);

    *palette = (BBPalette){ 0 };
    if (next_line(&header) && starts_with(header.line, "gimp palette")) {
        file.kind = GIMP;
        r         = header;
    } else if (starts_with(header.line, "jasc-pal")) {
        file.kind = JASC;
        /* The version stands between the name and the count. */
        next_line(&header);
        if (!next_line(&header) || header.line[strspn(header.line, DIGITS " ")])
            return ff_bb_error(
                error, "line %d: a JASC palette has its number of colours here",
                header.number);
        file.promised = strtol(header.line, NULL, 10);
        r             = header;
    }

    while (next_line(&r)) {
        int32_t color;
        const char *const fault = read_color(&color, r.line, file);

        if (color < 0 && is_comment(r.line, file.kind))
            continue;
        if (fault)
            return ff_bb_error(error, "line %d: '%.24s' %s", r.number, r.line,
                               fault);
        if (palette->count == BB_MAX_COLORS)
            return ff_bb_error(error, "line %d: there are over %d colours",
                               r.number, BB_MAX_COLORS);
        palette->color[palette->count++] = (uint32_t)color;
    }
    if (file.kind == JASC && file.promised != palette->count)
        return ff_bb_error(error, "line %d: it says %ld colours, but has %d",
                           header.number, file.promised, palette->count);
    if (file.kind == HEX_LIST && *header.line == ';')
        drop_filling(palette, BB_MAX(file.promised, 0));
    return palette->count < 2
               ? ff_bb_error(error,
                             "it has fewer than 2 colours in its %d lines",
                             r.number)
               : 0;
}

/** Text has no control characters but tabs and the ends of lines and pages. */
static bool is_text(Reader r)
{
    for (; r.at < r.end; r.at += r.unit)
        if (peek(&r) < '\t' || (peek(&r) > '\r' && peek(&r) < ' '))
            return false;
    return true;
}

int ff_bb_parse_palette_file(BBPalette *palette, const uint8_t *file,
                             size_t size, BBError *error)
{
    const Reader r = start_reading(file, size);
    BBError cause  = { "" };

    if (parse_text(palette, r, &cause) >= 0)
        return 0;
    return ff_bb_error(
        error, "%s",
        is_text(r)
            ? cause.text
            : "it is not text; save it as a GIMP .gpl, a JASC .pal, a Paint.NET .txt or a .hex list");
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

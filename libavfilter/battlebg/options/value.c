/*
 * One option's value: read from text, checked, and written back
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"
#include "palette_file.h"
#include "parse.h"
#include "value.h"

/** The limits that a number may not leave. */
static BBSpan limits_of(const BBOption *o)
{
    BBSpan limits = { o->kind == BB_KIND_TIME && o->span.low == 0
                          ? 0
                          : -BB_MAX_NUMBER,
                      BB_MAX_NUMBER, NULL };

    if (o->kind == BB_KIND_INTEGER || o->is_bounded)
        return o->span;
    if (o->limit > 0)
        return (BBSpan){ -o->limit, o->limit, NULL };
    if (o->choices)
        for (limits.low = limits.high = 0; o->choices[(int)limits.high + 1].name;)
            limits.high++;
    return limits;
}

int ff_bb_value_from_number(BBValue *value, int id, double number,
                            enum BBSender sender, BBError *error)
{
    const BBOption *const o = &ff_bb_options[id];
    const BBSpan limits     = limits_of(o);
    const bool is_whole     = o->kind == BB_KIND_INTEGER || o->choices;

    if (!o->choices && !ff_bb_option_is_numeric(o) && o->kind != BB_KIND_WAVE)
        return ff_bb_error(error, "use text, not a number");

    /* Smooth keyframes overshoot, but a whole number past a limit was typed. */
    if ((sender == BB_KEYFRAMES
             ? isfinite(number)
             : o->is_clamped && fabs(number) <= BB_MAX_NUMBER) &&
        (o->is_bounded || o->limit > 0 || number != floor(number)))
        number = fmin(fmax(is_whole ? round(number) : number, limits.low),
                      limits.high);
    if (number > 0 && number < o->least) {
        if (sender == BB_TYPED)
            return ff_bb_error(error, "use %g or more, or 0", o->least);
        number = o->least;
    }

    if (number >= limits.low && number <= limits.high &&
        (!is_whole || number == floor(number))) {
        value->number       = number;
        value->microseconds = llrint(fmin(fmax(number * 1e6, -9e18), 9e18));
        return 0;
    }
    if (o->choices)
        return BB_REFUSED;
    return ff_bb_error(error, "use a %s number from %.10g to %.10g",
                       is_whole ? "whole" : "finite", limits.low, limits.high);
}

static int keep_list(BBValue *value, const void *list, size_t size, double number)
{
    void *const copy = malloc(size);

    if (!copy)
        return BB_NO_MEMORY;
    *value = (BBValue){ .number = number, .list = copy };
    memcpy(copy, list, size);
    return 0;
}

static int read_list(BBValue *value, int id, const char *text, double number,
                     BBError *error)
{
    const int fewest = (int)ff_bb_options[id].span.low,
              most   = (int)ff_bb_options[id].span.high;
    BBPalette list;
    int ret = ff_bb_parse_palette(&list, text, error);

    if (ret >= 0 && (list.count < fewest || list.count > most))
        ret = ff_bb_error(error, list.count < fewest
                                     ? "one colour is too few"
                                     : "there are too many colours");
    if (ret >= 0 && ff_bb_option_base(id) != BB_OPT_PALETTE &&
        ff_bb_palette_clearness(&list))
        return ff_bb_error(error, "only the colours of palette may be clear");
    if (ret < 0)
        return ff_bb_error(error, "; give %d to %d colours joined by '|' or '+'",
                           fewest, most);
    return keep_list(value, &list, sizeof(list), number);
}

/** The game's file is large, and is read only once all options are known. */
static int read_path(BBValue *value, int id, const char *path, BBError *error)
{
    BBPalette palette;
    int ret = 0;

    if (*path && id != BB_OPT_ROM &&
        (ret = ff_bb_read_palette_file(&palette, path, error)) >= 0)
        ret = keep_list(value, &palette, sizeof(palette), 0);
    return ret < 0 || !*path || (value->text = ff_bb_copy_trimmed(path))
               ? ret
               : BB_NO_MEMORY;
}

static int read_ranges(BBValue *value, const char *text, BBError *error)
{
    BBRanges ranges;

    if (ff_bb_parse_ranges(&ranges, text, error) < 0)
        return BB_REFUSED;
    return ranges.count ? keep_list(value, &ranges, sizeof(ranges), 0) : 0;
}

static int read_expression(BBValue *value, int id, const char *text,
                           enum BBSender sender,
                           const BBExpressions *expressions, BBError *error)
{
    const bool is_wave = ff_bb_options[id].kind == BB_KIND_WAVE;
    int ret;

    if (!expressions && is_wave)
        return ff_bb_error(error, "there are no expressions here");
    if (!expressions || ff_bb_options[id].is_plain)
        return ff_bb_error(error, "use a plain number, such as 2.5");
    if (ff_bb_refuse_suffixes(text, error) < 0)
        return ff_bb_error(error,
                           ": an expression takes no units, and needs its '*'");
    if ((ret = expressions->compile(value, text, is_wave, error)) < 0)
        return ret;
    if (value->expression && !(value->text = ff_bb_copy_trimmed(text)))
        return BB_NO_MEMORY;
    return ff_bb_value_from_number(value, id, value->number, sender, error);
}

int ff_bb_value_from_text(BBValue *value, int id, const char *text,
                          enum BBSender sender,
                          const BBExpressions *expressions, BBError *error)
{
    const BBOption *const o = &ff_bb_options[id];
    /* In expressions a comma parts a function's arguments. */
    const bool takes_comma = !expressions;
    double number;
    const bool is_number = ff_bb_read_number(&number, text, takes_comma);
    BBTime time;
    BBSize size;

    switch (o->kind) {
    case BB_KIND_PALETTE:
        if ((number = ff_bb_parse_choice(o->choices, text)) < 0)
            return read_list(value, id, text, BB_PALETTE_CUSTOM, error);
        break;
    case BB_KIND_RANGES:
        return read_ranges(value, text, error);
    case BB_KIND_SIZE:
        if (ff_bb_parse_size(&size, text, error) < 0)
            return BB_REFUSED;
        value->number = ff_bb_size_number(size);
        return 0;
    case BB_KIND_COLORS:
        return *text ? read_list(value, id, text, 0, error) : 0;
    case BB_KIND_PATH:
        return read_path(value, id, text, error);
    case BB_KIND_WAVE:
        return *text
                   ? read_expression(value, id, text, sender, expressions, error)
                   : 0;
    case BB_KIND_NUMBER:
        if (!is_number)
            return read_expression(value, id, text, sender, expressions, error);
        break;
    case BB_KIND_TIME:
        if (ff_bb_read_time(&time, text, takes_comma, error) < 0 ||
            ff_bb_value_from_number(value, id, time.seconds, sender, error) < 0)
            return BB_REFUSED;
        value->microseconds = time.microseconds;
        return 0;
    case BB_KIND_CHOICE:
        number = is_number ? number : ff_bb_parse_choice(o->choices, text);
        break;
    case BB_KIND_INTEGER:
        number = is_number ? number : NAN;
        break;
    }
    return ff_bb_value_from_number(value, id, number, sender, error);
}

void ff_bb_value_free(BBValue *value, const BBExpressions *expressions)
{
    if (value->expression)
        expressions->release(value->expression);
    free(value->text);
    free(value->list);
    *value = (BBValue){ 0 };
}

void ff_bb_value_write(BBText *text, const BBValue *value, int id)
{
    const BBOption *const o        = &ff_bb_options[id];
    const BBPalette *const palette = value->list;
    const BBRanges *const ranges   = value->list;
    const double number            = value->number;
    char digits[32];

    if (value->text) {
        ff_bb_append(text, "%s", value->text);
    } else if (o->kind == BB_KIND_RANGES) {
        ff_bb_append(text, "%s", ranges ? "" : "all");
        for (int i = 0; ranges && i < ranges->count; i++) {
            const BBRange range = ranges->range[i];

            ff_bb_write_number(digits, range.factor);
            ff_bb_append(text, "%s%d-%d", i ? "|" : "", range.first, range.last);
            if (range.factor != 1)
                ff_bb_append(text, "@%s", digits);
        }
    } else if (palette) {
        for (int i = 0; i < palette->count; i++) {
            ff_bb_append(text, "%s#%06x", i ? "|" : "",
                         (unsigned)(palette->color[i] & ~BB_ALPHA));
            if (palette->color[i] & BB_ALPHA)
                ff_bb_append(text, "%02x", (unsigned)(~palette->color[i] >> 24));
        }
    } else if (o->choices) {
        ff_bb_append(text, "%s", o->choices[(int)number].name);
    } else if (o->kind == BB_KIND_SIZE && number > 0) {
        ff_bb_append(text, "%dx%d", ff_bb_size_of(number).width,
                     ff_bb_size_of(number).height);
    } else if (ff_bb_option_is_numeric(o)) {
        ff_bb_write_number(digits, number);
        ff_bb_append(text, "%s", digits);
    }
}

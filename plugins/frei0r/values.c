/*
 * What the host has sent for each control, and the options that it makes
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define _POSIX_C_SOURCE 200809L

#include "values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void values_init(Values *values)
{
    *values = (Values){ .changed = true };
    for (int i = 0; control_option(i); i++)
        if (control_option(i)->frei0r.scale)
            values->number[i] = control_untouched(control_option(i));
}

void values_free(Values *values)
{
    for (int i = 0; i < MAX_CONTROLS; i++)
        free(values->text[i]);
}

void values_say(BB_UNUSED void *opaque, const BBMessage *message)
{
    if (message->level <= BB_MESSAGE_WARNING)
        fprintf(stderr, "battlebg: %s\n", message->line);
}

void values_set_number(Values *values, int place, double stored)
{
    values->changed |= values->number[place] != stored;
    values->number[place] = stored;
}

void values_set_text(Values *values, int place, const char *text)
{
    char *const copy = ff_bb_copy_trimmed(text ? text : "");

    if (!copy)
        return;
    values->changed |= !values->text[place] ||
                       strcmp(values->text[place], copy) != 0;
    free(values->text[place]);
    values->text[place] = copy;
}

static bool is_auto(const char *text)
{
    return !text || !*text || !strcasecmp(text, CONTROL_AUTO);
}

static void apply_number(Values *values, BB *bb, int place, int id)
{
    const BBOption *const o = &ff_bb_options[id];
    const BBSpan span       = ff_bb_option_widest_span(o);
    const double stored     = values->number[place];
    const double number     = control_value(o, stored);

    if (number == control_value(o, control_untouched(o)))
        return;
    /* No panel goes this far, so it was probably typed in real units. */
    if ((number < span.low || number > span.high) && o->frei0r.scale > 1 &&
        !values->told[place]) {
        fprintf(stderr,
                "battlebg: %s=%g stands for %g here; for %g write %s=%g, or put %s=%g in options\n",
                o->name, stored, number, stored, o->name,
                stored / o->frei0r.scale, o->name, stored);
        values->told[place] = true;
    }
    ff_bb_set_number(bb, id, number, BB_KEYFRAMES);
}

void values_apply(Values *values, BB *bb)
{
    if (!values->changed)
        return;
    ff_bb_reset(bb);
    for (int place = 0; place < MAX_CONTROLS; place++) {
        const int id = control_option_id(place);

        if (id >= 0 && ff_bb_options[id].frei0r.scale)
            apply_number(values, bb, place, id);
        else if (id >= 0 && !is_auto(values->text[place]))
            ff_bb_set(bb, id, values->text[place], BB_TYPED);
    }
    if (values->text[CONTROL_OPTIONS])
        ff_bb_set_look(bb, values->text[CONTROL_OPTIONS]);
    ff_bb_check(bb, &(BBLinks){ 0 });
    values->changed = false;
}

enum TimeUnit values_time_unit(Values *values)
{
    const char *const text = values->text[CONTROL_TIME_UNIT];

    if (is_auto(text))
        return TIME_UNIT_UNKNOWN;
    if (!strcasecmp(text, "s"))
        return TIME_UNIT_SECONDS;
    if (!strcasecmp(text, "ms"))
        return TIME_UNIT_MILLISECONDS;
    if (!values->told[CONTROL_TIME_UNIT])
        fprintf(stderr,
                "battlebg: ignoring time_unit=%.40s: use auto, s or ms. FFmpeg cuts options at each '|', so join a list with '+', as in palette=red+blue\n",
                text);
    values->told[CONTROL_TIME_UNIT] = true;
    return TIME_UNIT_UNKNOWN;
}

/*
 * What the host has sent for each control, and the settings that it makes
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define _POSIX_C_SOURCE 200809L

#include "values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "battlebg/options/review.h"
#include "pairs.h"

void values_init(Values *values)
{
    *values = (Values){ 0 };
    for (int i = 0; i < NB_CONTROLS; i++)
        if (controls[i].scale)
            values->number[i] = control_untouched(&controls[i]);
}

void values_free(Values *values)
{
    for (int i = 0; i < NB_CONTROLS; i++)
        free(values->text[i]);
}

void values_set_text(Values *values, int index, const char *text)
{
    char *const copy = strdup(text ? text + strspn(text, SPACES) : "");

    if (!copy)
        return;
    for (size_t end = strlen(copy); end && strchr(SPACES, copy[end - 1]);)
        copy[--end] = '\0';
    free(values->text[index]);
    values->text[index] = copy;
}

static bool is_auto(const char *text)
{
    return !text || !*text || !strcasecmp(text, CONTROL_AUTO);
}

static void set_number(BBSettings *settings, int index, double stored,
                       BBError *notes)
{
    const Control *const control = &controls[index];
    const int id                 = control_option_id(index);
    double value                 = control_value(control, stored);
    BBError why                  = { "" };

    if (value == control_value(control, control_untouched(control)))
        return;

    /* Keyframes pass between whole numbers, and smooth ones overshoot. */
    if (control->option->kind == BB_KIND_INTEGER)
        value = round(value);
    if (id == BB_OPT_OPACITY && isfinite(value))
        value = fmin(fmax(value, control->option->low), control->option->high);

    if (ff_bb_settings_set_number(settings, id, value, &why) < 0)
        ff_bb_error(notes, "ignoring %s=%g, which stands for %g: %s\n",
                    control->option->name, stored, value, why.text);
}

static void review(BBSettings *settings, BBError *notes)
{
    ff_bb_review_mend_ranges(settings, notes);
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const char *const why = ff_bb_review_unused(settings, id);

        if (why)
            ff_bb_error(notes, "%s has no effect: %s\n", ff_bb_options[id].name,
                        why);
    }
}

void values_to_settings(const Values *values, BBSettings *settings,
                        BBError *notes)
{
    *settings = (BBSettings){ 0 };
    for (int i = 0; i < NB_CONTROLS; i++) {
        const int id = control_option_id(i);

        if (controls[i].scale)
            set_number(settings, i, values->number[i], notes);
        else if (id >= 0 && !is_auto(values->text[i]))
            pairs_set(settings, id, values->text[i], notes);
    }
    if (values->text[CONTROL_OPTIONS])
        pairs_parse(settings, values->text[CONTROL_OPTIONS], notes);
    review(settings, notes);
}

enum TimeUnit values_time_unit(const Values *values, BBError *notes)
{
    const char *const text = values->text[CONTROL_TIME_UNIT];

    if (is_auto(text))
        return TIME_UNIT_UNKNOWN;
    if (!strcasecmp(text, "s"))
        return TIME_UNIT_SECONDS;
    if (!strcasecmp(text, "ms"))
        return TIME_UNIT_MILLISECONDS;
    ff_bb_error(notes, "ignoring time_unit=%s: use auto, s or ms\n", text);
    return TIME_UNIT_UNKNOWN;
}

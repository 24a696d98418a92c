/*
 * One option of the core as one control of a panel
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdio.h>

#include <obs-module.h>
#include <util/dstr.h>

#include "control.h"
#include "stored.h"

/** A slider has at least this many positions. */
#define SLIDER_STEPS 1000

/* The locale's text for OPTION.aspect, or else the fallback. */
static const char *text_for(int id, const char *aspect, const char *fallback)
{
    char key[64];
    const char *text;

    snprintf(key, sizeof(key), "%s.%s",
             ff_bb_options[ff_bb_option_base(id)].name, aspect);
    return obs_module_get_string(key, &text) ? text : fallback;
}

const char *control_label(int id)
{
    return obs_module_text(ff_bb_options[ff_bb_option_base(id)].name);
}

void control_list_choices(obs_property_t *list, int id)
{
    /* An editable list stores the text that it shows. */
    const bool editable = obs_property_list_type(list) ==
                          OBS_COMBO_TYPE_EDITABLE;
    struct dstr label = { 0 };

    obs_property_list_clear(list);
    if (stored_shows_only_given(id))
        obs_property_list_add_string(list, text_for(id, "unset", ""), "");
    for (const BBChoice *c = ff_bb_options[id].choices; c->name; c++) {
        dstr_printf(&label, "%s: %s", c->name, c->help);
        obs_property_list_add_string(list,
                                     editable
                                         ? c->name
                                         : text_for(id, c->name, label.array),
                                     c->name);
    }
    dstr_free(&label);
}

static obs_property_t *add_list(obs_properties_t *group, int id)
{
    obs_property_t *const list =
        obs_properties_add_list(group, ff_bb_options[id].name, control_label(id),
                                ff_bb_option_base(id) == BB_OPT_PALETTE
                                    ? OBS_COMBO_TYPE_EDITABLE
                                    : OBS_COMBO_TYPE_LIST,
                                OBS_COMBO_FORMAT_STRING);

    control_list_choices(list, id);
    return list;
}

static void offer_time(obs_property_t *list, int id, double seconds)
{
    struct dstr label = { 0 };

    dstr_printf(&label, "%g%s", seconds, text_for(id, "unit", ""));
    obs_property_list_add_float(list, label.array, seconds);
    dstr_free(&label);
}

/** A box for numbers cannot leave out those between 0 and the least, so this is a list. */
static void list_times(obs_property_t *list, int id, double in_force)
{
    static const double times[] = { 2, 5, 10, 20, 30, 60, 120, 300, 600 };
    bool is_listed              = in_force == 0;

    obs_property_list_clear(list);
    obs_property_list_add_float(list, text_for(id, "unset", ""), 0);
    for (size_t i = 0; i < OBS_COUNTOF(times); i++) {
        offer_time(list, id, times[i]);
        is_listed |= times[i] == in_force;
    }
    if (!is_listed)
        offer_time(list, id, in_force);
}

static double slider_step(const BBOption *option)
{
    const BBSpan span = ff_bb_option_widest_span(option);

    return pow(10, floor(log10((span.high - span.low) / SLIDER_STEPS)));
}

static obs_property_t *add_by_kind(obs_properties_t *group, int id)
{
    const BBOption *const o = &ff_bb_options[id];
    const char *const label = control_label(id);

    switch (o->kind) {
    case BB_KIND_NUMBER:
        return obs_properties_add_float_slider(group, o->name, label,
                                               o->span.low, o->span.high,
                                               slider_step(o));
    case BB_KIND_TIME:
        if (o->least > 0)
            return obs_properties_add_list(group, o->name, label,
                                           OBS_COMBO_TYPE_LIST,
                                           OBS_COMBO_FORMAT_FLOAT);
        return obs_properties_add_float(group, o->name, label, o->span.low,
                                        o->span.high, 0.1);
    case BB_KIND_INTEGER:
        return obs_properties_add_int(group, o->name, label, (int)o->span.low,
                                      (int)o->span.high, 1);
    case BB_KIND_CHOICE:
    case BB_KIND_PALETTE:
        return add_list(group, id);
    case BB_KIND_PATH:
        return obs_properties_add_path(group, o->name, label, OBS_PATH_FILE,
                                       NULL, NULL);
    default:
        return obs_properties_add_text(group, o->name, label, OBS_TEXT_DEFAULT);
    }
}

obs_property_t *control_add(obs_properties_t *group, int id)
{
    obs_property_t *const control = add_by_kind(group, id);

    obs_property_set_long_description(
        control, text_for(id, "help", ff_bb_options[ff_bb_option_base(id)].help));
    return control;
}

void control_fit(obs_property_t *control, const BBSetting *setting, int id)
{
    const BBSpan span  = setting->span;
    const bool is_ecco = span.unit != ff_bb_options[id].span.unit;

    if (ff_bb_options[id].least > 0)
        list_times(control, id, setting->number);
    if (obs_property_get_type(control) != OBS_PROPERTY_FLOAT)
        return;
    obs_property_float_set_limits(control, fmin(span.low, setting->number),
                                  fmax(span.high, setting->number),
                                  obs_property_float_step(control));
    obs_property_float_set_suffix(control,
                                  text_for(id, is_ecco ? "ecco_unit" : "unit",
                                           ""));
}

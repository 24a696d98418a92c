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

static obs_property_t *add_list(obs_properties_t *group, int id)
{
    const BBOption *const option = &ff_bb_options[id];
    /* An editable list stores the text that it shows. */
    const bool editable = option->kind == BB_KIND_PALETTE;
    obs_property_t *const list =
        obs_properties_add_list(group, option->name, control_label(id),
                                editable ? OBS_COMBO_TYPE_EDITABLE
                                         : OBS_COMBO_TYPE_LIST,
                                OBS_COMBO_FORMAT_STRING);
    struct dstr label = { 0 };

    for (const BBChoice *choice = option->choices; choice->name; choice++) {
        const char *shown;

        dstr_printf(&label, "%s: %s", choice->name, choice->help);
        shown = editable ? choice->name
                         : text_for(id, choice->name, label.array);
        obs_property_list_add_string(list, shown, choice->name);
    }
    dstr_free(&label);
    return list;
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

    if (obs_property_get_type(control) != OBS_PROPERTY_FLOAT)
        return;
    obs_property_float_set_limits(control, fmin(span.low, setting->number),
                                  fmax(span.high, setting->number),
                                  obs_property_float_step(control));
    obs_property_float_set_suffix(control,
                                  text_for(id, is_ecco ? "ecco_unit" : "unit",
                                           ""));
}

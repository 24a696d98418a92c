/*
 * The filter's panel, built from the core's table of options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <string.h>

#include <obs-module.h>
#include <util/dstr.h>

#include "control.h"
#include "look.h"
#include "panel.h"
#include "sound.h"
#include "stored.h"
#include "theme.h"

/* Controls that store nothing. */
#define KEY_DETACH   "detach"
#define KEY_REATTACH "reattach"
#define KEY_COPY     "copy_look"
#define KEY_PASTE    "paste_look"
#define KEY_CHECK    "check"
#define KEY_ERROR    "error"

/** The buttons that roll a look, and the enum BBPart that each keeps. */
static const struct {
    const char *key;
    unsigned kept;
} dice[] = {
    { "dice", 0 },
    { "keep_picture", BB_PART_PICTURE },
    { "keep_motion", BB_PART_MOTION },
    { "keep_colors", BB_PART_COLORS },
};

/** Whoever picks one of these wants to see it, and not earlier tweaks. */
static const int pickable[] = { BB_OPT_PRESET, BB_OPT_STYLE, BB_OPT_THEME,
                                BB_OPT_SHUFFLE };

typedef struct Panel {
    obs_weak_source_t *filter;
    bool is_source;
    /* OBS also calls back for controls that have not changed, so these tell. */
    bool is_shown;
    double shown[OBS_COUNTOF(pickable)];
} Panel;

static void note_refusal(void *errors, const BBMessage *message)
{
    if (message->level == BB_MESSAGE_REFUSAL)
        dstr_catf(errors, "%s\n", message->line);
}

static const char *group_key(char key[64], enum BBGroup group)
{
    snprintf(key, 64, "group.%s", ff_bb_groups[group].name);
    return key;
}

/** A group is on show if it is unfolded, and any of its controls has an effect. */
static void show_groups(obs_properties_t *props, BB *bb, bool unfolded)
{
    for (enum BBGroup g = BB_GROUP_MAIN + 1; g < BB_NB_GROUPS; g++) {
        char key[64];
        obs_property_t *const group = obs_properties_get(props,
                                                         group_key(key, g));
        bool has_any                = false;

        for (obs_property_t *p =
                 obs_properties_first(obs_property_group_content(group));
             p; obs_property_next(&p))
            has_any |= obs_property_visible(p);
        obs_property_set_visible(group,
                                 has_any && (unfolded ||
                                             (g == BB_GROUP_GAME &&
                                              ff_bb_get(bb, BB_OPT_ROM).given)));
    }
}

/*
 * A twin that follows the first layer has no control, but a place in a list:
 * OBS cannot move one slider along while another is being dragged.
 */
static void show_controls(obs_properties_t *props, BB *bb, const char *errors)
{
    const bool two_layers        = ff_bb_get(bb, BB_OPT_LAYERS).number > 1;
    obs_property_t *const detach = obs_properties_get(props, KEY_DETACH);
    obs_property_t *const error  = obs_properties_get(props, KEY_ERROR);

    obs_property_list_clear(detach);
    obs_property_list_add_string(detach, obs_module_text("detach.choose"), "");

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const char *const name        = ff_bb_options[id].name;
        obs_property_t *const control = obs_properties_get(props, name);
        const BBSetting setting       = ff_bb_get(bb, id);
        /* A theme that a palette hides can be picked again, or taken off. */
        bool visible = !setting.idle || (id == BB_OPT_THEME && setting.given);

        if (!control)
            continue;
        if (visible && setting.follows) {
            obs_property_list_add_string(detach, control_label(id), name);
            visible = false;
        }
        obs_property_set_visible(control, visible);
        control_fit(control, &setting, id);
    }

    obs_property_set_visible(detach, two_layers);
    obs_property_set_visible(obs_properties_get(props, KEY_REATTACH), two_layers);
    obs_property_set_visible(error, errors);
    obs_property_set_long_description(error, errors);
}

/** The user's choice in an option's list as a number, or -1. */
static double choice_of(BB *bb, int id)
{
    const BBSetting setting = ff_bb_get(bb, id);

    return stored_shows_only_given(id) && !setting.given ? -1 : setting.number;
}

static bool take_pick(const Panel *panel, BB *bb, obs_data_t *data, int id,
                      double time)
{
    for (size_t i = 0; i < OBS_COUNTOF(pickable); i++) {
        char text[BB_MAX_THEME_COLORS * sizeof("#rrggbb")] = "";

        if (id != pickable[i] || !panel->is_shown ||
            panel->shown[i] == choice_of(bb, id))
            continue;
        if (ff_bb_get(bb, id).given)
            ff_bb_get_text(bb, id, text, sizeof(text));
        /* OBS has stored the new value already, but the look on show is the old one's. */
        if (id == BB_OPT_SHUFFLE) {
            ff_bb_set_number(bb, id, panel->shown[i], BB_TYPED);
            ff_bb_seek(bb, time);
        }
        look_pick(bb, data, id, text);
        return true;
    }
    return false;
}

static void reattach_twins(obs_data_t *data)
{
    for (int id = BB_TWIN; ff_bb_option_is_twin(id); id++)
        obs_data_unset_user_value(data, ff_bb_options[id].name);
    obs_data_set_int(data, ff_bb_options[BB_OPT_LAYERS].name, BB_MAX_LAYERS);
}

/**
 * Do what the control of this key asks for, beyond holding a value.
 *
 * @param bb holds the settings, and may be left with others
 * @param time of the frame on show
 * @return whether the settings have changed
 */
static bool obey(const Panel *panel, const char *key, BB *bb, obs_data_t *data,
                 double time)
{
    const int detached = ff_bb_option_find(obs_data_get_string(data, KEY_DETACH));

    obs_data_erase(data, KEY_DETACH);
    for (size_t i = 0; i < OBS_COUNTOF(dice); i++) {
        if (!strcmp(key, dice[i].key)) {
            ff_bb_seek(bb, time);
            look_roll(bb, data, dice[i].kept);
            return true;
        }
    }
    if (detached >= 0)
        stored_keep(bb, data, detached);
    else if (!strcmp(key, KEY_REATTACH))
        reattach_twins(data);
    else
        return look_take_number(bb, data) || theme_take_picked(bb, data) ||
               take_pick(panel, bb, data, ff_bb_option_find(key), time);
    return true;
}

static double time_on_show(const Panel *panel)
{
    obs_source_t *const filter = obs_weak_source_get_source(panel->filter);
    calldata_t reply           = { 0 };
    double seconds;

    if (filter)
        proc_handler_call(obs_source_get_proc_handler(filter), PROC_GET_TIME,
                          &reply);
    seconds = calldata_float(&reply, "seconds");
    calldata_free(&reply);
    obs_source_release(filter);
    return seconds;
}

static void update_filter(const Panel *panel)
{
    obs_source_t *const filter = obs_weak_source_get_source(panel->filter);

    if (filter)
        obs_source_update(filter, NULL);
    obs_source_release(filter);
}

/* Called when a panel opens, and when a control changes what others mean. */
static bool refresh(void *opaque, obs_properties_t *props,
                    obs_property_t *changed, obs_data_t *data)
{
    Panel *const panel    = opaque;
    const char *const key = obs_property_name(changed);
    const double time     = time_on_show(panel);
    struct dstr errors    = { 0 };
    BB *const bb = stored_create(panel->is_source, note_refusal, &errors);
    bool is_new  = !strcmp(key, KEY_PASTE);

    if (!bb)
        return false;
    stored_lock();
    if (is_new) {
        look_paste(bb, data);
    } else {
        stored_read(bb, data);
        is_new = obey(panel, key, bb, data, time);
        /* The faults of the settings that were replaced are gone with them. */
        if (is_new)
            dstr_free(&errors);
    }
    if (is_new)
        stored_read(bb, data);
    stored_show_in_force(bb, data);
    look_show(bb, data);
    show_controls(props, bb, errors.array);
    theme_show(props, bb, data);
    show_groups(props, bb, obs_data_get_bool(data, KEY_SHOW_ALL));
    stored_unlock();
    sound_list_chosen(props, data);

    panel->is_shown = true;
    for (size_t i = 0; i < OBS_COUNTOF(pickable); i++)
        panel->shown[i] = choice_of(bb, pickable[i]);
    ff_bb_destroy(bb);
    dstr_free(&errors);
    if (is_new)
        update_filter(panel);
    return true;
}

static bool clicked(obs_properties_t *props, obs_property_t *button, void *opaque)
{
    Panel *const panel         = opaque;
    obs_source_t *const filter = obs_weak_source_get_source(panel->filter);
    obs_data_t *data;

    if (!filter)
        return false;
    data = obs_source_get_settings(filter);
    if (button == obs_properties_get(props, PROC_RESTART))
        proc_handler_call(obs_source_get_proc_handler(filter), PROC_RESTART,
                          &(calldata_t){ 0 });
    refresh(panel, props, button, data);
    obs_data_release(data);
    obs_source_release(filter);
    return true;
}

static void add_button(obs_properties_t *group, const char *name, Panel *panel)
{
    obs_properties_add_button2(group, name, obs_module_text(name), clicked,
                               panel);
}

static obs_property_t *add_text(obs_properties_t *group, const char *name,
                                enum obs_text_type type)
{
    return obs_properties_add_text(group, name, obs_module_text(name), type);
}

/* Refreshing rebuilds the panel, which would end a drag or move the cursor. */
static void add_option(obs_properties_t *group, int id, Panel *panel)
{
    obs_property_t *const control = control_add(group, id);

    if (obs_property_list_type(control) == OBS_COMBO_TYPE_LIST ||
        ff_bb_options[id].kind == BB_KIND_PATH || id == BB_OPT_LAYERS)
        obs_property_set_modified_callback2(control, refresh, panel);
}

/** The controls of BB_GROUP_MAIN, which choose a whole look. */
static void add_look(obs_properties_t *props, Panel *panel)
{
    add_option(props, BB_OPT_PRESET, panel);
    add_option(props, BB_OPT_STYLE, panel);
    /* A box for numbers would lose the cursor as the panel follows each digit. */
    obs_property_set_modified_callback2(
        obs_properties_add_text(props, KEY_NUMBER, control_label(BB_OPT_RANDOM),
                                OBS_TEXT_DEFAULT),
        refresh, panel);
    for (size_t i = 0; i < OBS_COUNTOF(dice); i++)
        add_button(props, dice[i].key, panel);
    add_option(props, BB_OPT_THEME, panel);
    theme_add_pickers(props, refresh, panel);
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (ff_bb_options[id].group == BB_GROUP_MAIN && id != BB_OPT_RANDOM &&
            !obs_properties_get(props, ff_bb_options[id].name))
            add_option(props, id, panel);
}

enum Place { ON_TOP, IN_GROUP, WITH_TWINS };

static void add_options(obs_properties_t *group, enum BBGroup which,
                        enum Place place, Panel *panel)
{
    const unsigned features = stored_features(panel->is_source);

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];

        if (o->group == which && !(o->needs & ~features) &&
            place == (ff_bb_option_is_twin(id) ? WITH_TWINS
                      : o->is_main             ? ON_TOP
                                               : IN_GROUP))
            add_option(group, id, panel);
    }
}

static void add_twins(obs_properties_t *group, Panel *panel)
{
    obs_property_t *detach;

    for (enum BBGroup g = 0; g < BB_NB_GROUPS; g++)
        add_options(group, g, WITH_TWINS, panel);

    detach = obs_properties_add_list(group, KEY_DETACH,
                                     obs_module_text(KEY_DETACH),
                                     OBS_COMBO_TYPE_LIST,
                                     OBS_COMBO_FORMAT_STRING);
    obs_property_set_long_description(detach, obs_module_text("detach.help"));
    obs_property_set_modified_callback2(detach, refresh, panel);
    add_button(group, KEY_REATTACH, panel);
}

static void free_panel(void *opaque)
{
    Panel *const panel = opaque;

    obs_weak_source_release(panel->filter);
    bfree(panel);
}

obs_properties_t *panel_create(obs_source_t *filter, bool is_source)
{
    Panel *const panel            = bmalloc(sizeof(*panel));
    obs_properties_t *const props = obs_properties_create_param(panel,
                                                                free_panel);
    obs_properties_t *group[BB_NB_GROUPS];

    *panel = (Panel){ .filter    = obs_source_get_weak_source(filter),
                      .is_source = is_source };
    add_look(props, panel);
    for (enum BBGroup g = BB_GROUP_MAIN + 1; g < BB_NB_GROUPS; g++)
        add_options(props, g, ON_TOP, panel);
    obs_property_set_long_description(add_text(props, KEY_LOOK, OBS_TEXT_DEFAULT),
                                      obs_module_text(KEY_LOOK ".help"));
    add_button(props, KEY_COPY, panel);
    add_button(props, KEY_PASTE, panel);
    obs_property_text_set_info_type(add_text(props, KEY_ERROR, OBS_TEXT_INFO),
                                    OBS_TEXT_INFO_WARNING);
    obs_property_set_modified_callback2(
        obs_properties_add_bool(props, KEY_SHOW_ALL,
                                obs_module_text(KEY_SHOW_ALL)),
        refresh, panel);

    for (enum BBGroup g = BB_GROUP_MAIN + 1; g < BB_NB_GROUPS; g++) {
        char key[64];

        group_key(key, g);
        group[g] = obs_properties_create();
        add_options(group[g], g, IN_GROUP, panel);
        obs_properties_add_group(props, key, obs_module_text(key),
                                 OBS_GROUP_NORMAL, group[g]);
    }
    add_twins(group[BB_GROUP_LAYERS], panel);
    sound_add_controls(group[BB_GROUP_WAVE]);
    obs_properties_add_bool(group[BB_GROUP_TIME], KEY_RESTART,
                            obs_module_text(KEY_RESTART));
    add_button(group[BB_GROUP_TIME], PROC_RESTART, panel);
    add_button(group[BB_GROUP_COLOUR], KEY_CHECK, panel);
    return props;
}

/*
 * The filter's panel, built from the core's table of options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <obs-module.h>

#include "battlebg/options/review.h"
#include "control.h"
#include "panel.h"
#include "stored.h"

/* Controls that store nothing. */
#define KEY_DETACH   "detach"
#define KEY_REATTACH "reattach"
#define KEY_CHECK    "check"
#define KEY_ERROR    "error"

#define NOT_SHOWN (-1)

typedef struct Panel {
    obs_weak_source_t *filter;
    int preset; ///< the one on show, or NOT_SHOWN
} Panel;

typedef struct Group {
    const char *name;
    int count;
    int id[8];
} Group;

#define GROUP(name, ...)                                    \
    {                                                       \
        name, sizeof((int[]){ __VA_ARGS__ }) / sizeof(int), \
        {                                                   \
            __VA_ARGS__                                     \
        }                                                   \
    }

enum { WAVE, PLACE, COLOUR, LAYERS, SCREEN, TIME, NB_GROUPS };

/* The twins follow the options of LAYERS, in the order of their own. */
static const Group groups[NB_GROUPS] = {
    [WAVE]   = GROUP("group.wave", BB_OPT_TYPE, BB_OPT_SHAPE, BB_OPT_AMP,
                     BB_OPT_FREQ, BB_OPT_SPEED, BB_OPT_PHASE, BB_OPT_COMPRESSION,
                     BB_OPT_SEED),
    [PLACE]  = GROUP("group.place", BB_OPT_SCROLL_X, BB_OPT_SCROLL_Y, BB_OPT_X,
                     BB_OPT_Y, BB_OPT_SHEAR, BB_OPT_EDGE),
    [COLOUR] = GROUP("group.colour", BB_OPT_PALETTE, BB_OPT_CYCLE,
                     BB_OPT_CYCLE_SPEED, BB_OPT_CYCLE_RANGE),
    [LAYERS] = GROUP("group.layers", BB_OPT_LAYERS, BB_OPT_MIX, BB_OPT_OPACITY),
    [SCREEN] = GROUP("group.screen", BB_OPT_LINES, BB_OPT_INTERP),
    [TIME]   = GROUP("group.time", BB_OPT_START, BB_OPT_LOOP),
};

/* The settings as they would be with an option set to its value in force. */
static BBSettings with_given(const BBSettings *s, int id)
{
    BBSettings copy = *s;

    copy.value[id] = ff_bb_settings_get(s, id);
    copy.given[id] = true;
    return copy;
}

static bool has_effect(const BBSettings *s, int id)
{
    const BBSettings copy = with_given(s, id);

    return !ff_bb_review_unused(&copy, id);
}

static bool follows_first_layer(const BBSettings *s, int twin)
{
    const BBSettings copy = with_given(s, twin - BB_TWIN);

    return ff_bb_settings_origin(&copy, twin) == twin - BB_TWIN;
}

/*
 * A twin that follows the first layer has no control, but a place in a list:
 * OBS cannot move one slider along while another is being dragged.
 */
static void show_controls(obs_properties_t *props, const Stored *stored)
{
    const BBSettings *const s    = &stored->settings;
    const bool two_layers        = ff_bb_settings_get(s, BB_OPT_LAYERS) > 1;
    obs_property_t *const detach = obs_properties_get(props, KEY_DETACH);
    obs_property_t *const error  = obs_properties_get(props, KEY_ERROR);

    obs_property_list_clear(detach);
    obs_property_list_add_string(detach, obs_module_text("detach.choose"), "");

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const char *const name        = ff_bb_options[id].name;
        obs_property_t *const control = obs_properties_get(props, name);
        const bool twin               = ff_bb_option_is_twin(id);
        bool visible;

        if (!control)
            continue;
        visible = (two_layers || !twin) && has_effect(s, id);
        if (visible && twin && follows_first_layer(s, id)) {
            obs_property_list_add_string(detach, control_label(id), name);
            visible = false;
        }
        obs_property_set_visible(control, visible);
        control_fit(control, s, id);
    }

    obs_property_set_visible(detach, two_layers);
    obs_property_set_visible(obs_properties_get(props, KEY_REATTACH), two_layers);
    obs_property_set_visible(error, *stored->error.text);
    obs_property_set_long_description(error, stored->error.text);
}

static void unset_all_but_preset(obs_data_t *data)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (id != BB_OPT_PRESET)
            obs_data_unset_user_value(data, ff_bb_options[id].name);
}

/* Called when a panel opens, and when a choice changes what others mean. */
static bool refresh(void *opaque, obs_properties_t *props,
                    obs_property_t *changed, obs_data_t *data)
{
    Panel *const panel = opaque;
    Stored stored;
    int preset, detached;
    bool picked;

    stored_lock();
    stored_read(&stored, data);

    /* Whoever picks a preset wants to see it, not the last one's tweaks. */
    preset = (int)ff_bb_settings_get(&stored.settings, BB_OPT_PRESET);
    picked = panel->preset != NOT_SHOWN && panel->preset != preset &&
             ff_bb_option_find(obs_property_name(changed)) == BB_OPT_PRESET;
    if (picked)
        unset_all_but_preset(data);

    detached = ff_bb_option_find(obs_data_get_string(data, KEY_DETACH));
    if (detached >= 0)
        stored_keep(&stored, data, detached);
    obs_data_erase(data, KEY_DETACH);

    stored_read(&stored, data);
    stored_show_in_force(&stored, data);
    stored_unlock();
    show_controls(props, &stored);

    if (picked) {
        obs_source_t *const filter = obs_weak_source_get_source(panel->filter);

        if (filter)
            obs_source_update(filter, NULL);
        obs_source_release(filter);
    }
    panel->preset = preset;
    return true;
}

static void reattach_twins(obs_source_t *filter, obs_data_t *data)
{
    stored_lock();
    for (int id = BB_TWIN; ff_bb_option_is_twin(id); id++)
        obs_data_unset_user_value(data, ff_bb_options[id].name);
    obs_data_set_int(data, ff_bb_options[BB_OPT_LAYERS].name, BB_MAX_LAYERS);
    stored_unlock();
    obs_source_update(filter, NULL);
}

static bool clicked(obs_properties_t *props, obs_property_t *button, void *opaque)
{
    Panel *const panel         = opaque;
    obs_source_t *const filter = obs_weak_source_get_source(panel->filter);
    obs_data_t *data;

    if (!filter)
        return false;
    data = obs_source_get_settings(filter);
    if (button == obs_properties_get(props, KEY_REATTACH))
        reattach_twins(filter, data);
    else if (button == obs_properties_get(props, PROC_RESTART))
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

    if (ff_bb_options[id].kind == BB_KIND_CHOICE || id == BB_OPT_LAYERS)
        obs_property_set_modified_callback2(control, refresh, panel);
}

static void add_twins(obs_properties_t *group, Panel *panel)
{
    obs_property_t *detach;

    for (const Group *g = &groups[WAVE]; g <= &groups[COLOUR]; g++)
        for (int i = 0; i < g->count; i++)
            add_option(group, g->id[i] + BB_TWIN, panel);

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

obs_properties_t *panel_create(obs_source_t *filter)
{
    Panel *const panel            = bmalloc(sizeof(*panel));
    obs_properties_t *const props = obs_properties_create_param(panel,
                                                                free_panel);
    obs_properties_t *group[NB_GROUPS];
    obs_property_t *size, *error;

    *panel = (Panel){ obs_source_get_weak_source(filter), NOT_SHOWN };
    add_option(props, BB_OPT_PRESET, panel);

    for (int g = 0; g < NB_GROUPS; g++) {
        group[g] = obs_properties_create();
        for (int i = 0; i < groups[g].count; i++)
            add_option(group[g], groups[g].id[i], panel);
        obs_properties_add_group(props, groups[g].name,
                                 obs_module_text(groups[g].name),
                                 OBS_GROUP_NORMAL, group[g]);
    }
    add_twins(group[LAYERS], panel);

    size = add_text(group[SCREEN], KEY_SIZE, OBS_TEXT_DEFAULT);
    obs_property_set_long_description(size, obs_module_text("size.help"));
    obs_properties_add_bool(group[TIME], KEY_RESTART,
                            obs_module_text(KEY_RESTART));
    add_button(group[TIME], PROC_RESTART, panel);

    add_button(group[COLOUR], KEY_CHECK, panel);
    error = add_text(group[COLOUR], KEY_ERROR, OBS_TEXT_INFO);
    obs_property_text_set_info_type(error, OBS_TEXT_INFO_WARNING);
    return props;
}

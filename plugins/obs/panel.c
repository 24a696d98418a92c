/*
 * The filter's panel, built from the core's table of options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>

#include <obs-module.h>
#include <util/dstr.h>
#include <util/platform.h>

#include "control.h"
#include "panel.h"
#include "sound.h"
#include "stored.h"

/* Controls that store nothing. */
#define KEY_DETACH   "detach"
#define KEY_REATTACH "reattach"
#define KEY_DICE     "dice"
#define KEY_LOOK     "look"
#define KEY_COPY     "copy_look"
#define KEY_PASTE    "paste_look"
#define KEY_CHECK    "check"
#define KEY_ERROR    "error"

#define NOT_SHOWN (-1)
/** The dice stay below this, so that a number is easy to pass on. */
#define DICE_SIDES 99999

typedef struct Panel {
    obs_weak_source_t *filter;
    bool is_source;
    int preset; ///< the one on show, or NOT_SHOWN
} Panel;

static void note_refusal(void *errors, enum BBMessage kind, const char *line)
{
    if (kind == BB_MESSAGE_REFUSAL)
        dstr_catf(errors, "%s\n", line);
}

static const char *group_key(char key[64], enum BBGroup group)
{
    snprintf(key, 64, "group.%s", ff_bb_groups[group].name);
    return key;
}

/** A group is on show if it is unfolded, and any of its controls has an effect. */
static void show_groups(obs_properties_t *props, const BB *bb, bool unfolded)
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
static void show_controls(obs_properties_t *props, const BB *bb,
                          const char *errors)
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
        bool visible                  = !setting.idle;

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

/** Make way for a new look, which the option kept stands for. */
static void unset_look(obs_data_t *data, int kept)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (id != kept && id != BB_OPT_SIZE && id != BB_OPT_ROM &&
            (id != BB_OPT_LETTERBOX || kept != BB_OPT_RANDOM))
            obs_data_unset_user_value(data, ff_bb_options[id].name);
}

/** Replace the settings by a look, whose faults bb then tells of. */
static void take_look(BB *bb, obs_data_t *data)
{
    ff_bb_reset(bb);
    if (ff_bb_set_look(bb, obs_data_get_string(data, KEY_LOOK)) < 0 &&
        !ff_bb_get_look(bb, false, NULL, 0))
        return;
    unset_look(data, -1);
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (ff_bb_get(bb, id).given)
            stored_keep(bb, data, id);
}

/** As a default, the text is on show but is not saved with the scene. */
static void show_look(const BB *bb, obs_data_t *data)
{
    const size_t size = ff_bb_get_look(bb, false, NULL, 0) + 1;
    char *const look  = bmalloc(size);

    ff_bb_get_look(bb, false, look, size);
    obs_data_erase(data, KEY_LOOK);
    obs_data_set_default_string(data, KEY_LOOK, look);
    bfree(look);
}

/* Called when a panel opens, and when a choice changes what others mean. */
static bool refresh(void *opaque, obs_properties_t *props,
                    obs_property_t *changed, obs_data_t *data)
{
    Panel *const panel = opaque;
    struct dstr errors = { 0 };
    BB *const bb       = stored_create(panel->is_source, note_refusal, &errors);
    int preset, detached;
    const bool pasted = changed == obs_properties_get(props, KEY_PASTE);
    bool picked, unfolded;

    if (!bb)
        return false;
    stored_lock();
    if (pasted)
        take_look(bb, data);
    stored_read(bb, data);

    /* Whoever picks a preset wants to see it, not the last one's tweaks. */
    preset = (int)ff_bb_get(bb, BB_OPT_PRESET).number;
    picked = panel->preset != NOT_SHOWN && panel->preset != preset &&
             ff_bb_option_find(obs_property_name(changed)) == BB_OPT_PRESET;
    if (picked)
        unset_look(data, BB_OPT_PRESET);

    detached = ff_bb_option_find(obs_data_get_string(data, KEY_DETACH));
    if (detached >= 0)
        stored_keep(bb, data, detached);
    obs_data_erase(data, KEY_DETACH);

    stored_read(bb, data);
    stored_show_in_force(bb, data);
    show_look(bb, data);
    unfolded = obs_data_get_bool(data, KEY_SHOW_ALL);
    stored_unlock();
    show_controls(props, bb, picked ? NULL : errors.array);
    show_groups(props, bb, unfolded);
    ff_bb_destroy(bb);
    dstr_free(&errors);

    if (picked || pasted) {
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

static void roll_dice(obs_source_t *filter, obs_data_t *data)
{
    const char *const name = ff_bb_options[BB_OPT_RANDOM].name;
    const uint32_t throw   = ff_bb_scramble((uint32_t)os_gettime_ns()) %
                           (DICE_SIDES - 1);

    stored_lock();
    unset_look(data, BB_OPT_RANDOM);
    /* It steps on from the last number, so that it never shows that one again. */
    obs_data_set_int(data, name,
                     (obs_data_get_int(data, name) + throw) % DICE_SIDES + 1);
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
    else if (button == obs_properties_get(props, KEY_DICE))
        roll_dice(filter, data);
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

    if (ff_bb_options[id].kind == BB_KIND_CHOICE ||
        ff_bb_options[id].kind == BB_KIND_PATH || id == BB_OPT_LAYERS)
        obs_property_set_modified_callback2(control, refresh, panel);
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

static bool list_if_audible(void *list, obs_source_t *source)
{
    if (obs_source_get_output_flags(source) & OBS_SOURCE_AUDIO)
        obs_property_list_add_string(list, obs_source_get_name(source),
                                     obs_source_get_name(source));
    return true;
}

static void add_sound(obs_properties_t *group)
{
    obs_property_t *const list =
        obs_properties_add_list(group, KEY_SOUND, obs_module_text(KEY_SOUND),
                                OBS_COMBO_TYPE_LIST, OBS_COMBO_FORMAT_STRING);

    obs_property_set_long_description(list, obs_module_text(KEY_SOUND ".help"));
    obs_property_list_add_string(list, obs_module_text(KEY_SOUND ".none"), "");
    obs_enum_sources(list_if_audible, list);
    obs_property_float_set_suffix(
        obs_properties_add_float_slider(group, KEY_SENSITIVITY,
                                        obs_module_text(KEY_SENSITIVITY), -20,
                                        60, 0.5),
        " dB");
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

    *panel = (Panel){ obs_source_get_weak_source(filter), is_source, NOT_SHOWN };
    for (enum BBGroup g = 0; g < BB_NB_GROUPS; g++) {
        add_options(props, g, ON_TOP, panel);
        if (g == BB_GROUP_MAIN)
            add_button(props, KEY_DICE, panel);
    }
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
    add_sound(group[BB_GROUP_WAVE]);
    obs_properties_add_bool(group[BB_GROUP_TIME], KEY_RESTART,
                            obs_module_text(KEY_RESTART));
    add_button(group[BB_GROUP_TIME], PROC_RESTART, panel);
    add_button(group[BB_GROUP_COLOUR], KEY_CHECK, panel);
    return props;
}

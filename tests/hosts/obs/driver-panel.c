/*
 * The calls that OBS's filter window makes as a user works a panel
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "driver.h"

static obs_properties_t *panel;
static bool reload_asked;

static void ask_reload(void *unused, calldata_t *arguments)
{
    (void)unused;
    (void)arguments;
    reload_asked = true;
}

void panel_close(void)
{
    obs_properties_destroy(panel);
    panel = NULL;
}

void panel_open(void)
{
    panel_close();
    panel        = obs_source_properties(filter);
    reload_asked = false;
    signal_handler_connect(obs_source_get_signal_handler(filter),
                           "update_properties", ask_reload, NULL);
}

static obs_property_t *visible_control(const char *name)
{
    obs_property_t *const control = obs_properties_get(panel, name);

    if (!obs_property_visible(control))
        fail("no such control on show", name);
    return control;
}

void panel_change(char *option)
{
    obs_data_t *const data = obs_source_get_settings(filter);

    store_options(data, option); /* which ends option after its name */
    obs_source_update(filter, data);
    if (obs_property_modified(visible_control(option), data) &&
        obs_property_get_type(visible_control(option)) == OBS_PROPERTY_FLOAT)
        fail("rebuilding the panel would end the drag of", option);
    obs_data_release(data);
}

void panel_type(char *text)
{
    obs_data_t *const data = obs_source_get_settings(filter);
    char *const typed      = text + strcspn(text, "=");

    *typed = '\0';
    obs_data_set_string(data, text, typed + 1);
    obs_property_modified(visible_control(text), data);
    obs_data_release(data);
}

void panel_paste(char *look)
{
    obs_data_t *const data = obs_source_get_settings(filter);

    obs_data_set_string(data, "look", look);
    obs_data_release(data);
    obs_property_button_clicked(visible_control("paste_look"), filter);
}

void panel_press(char *button)
{
    obs_property_button_clicked(visible_control(button), filter);
}

void panel_defaults(void)
{
    obs_data_t *const data = obs_source_get_settings(filter);

    obs_data_clear(data);
    obs_source_update(filter, NULL);
    obs_data_release(data);
}

static bool holds_numbers(obs_property_t *list)
{
    return obs_property_list_format(list) == OBS_COMBO_FORMAT_FLOAT;
}

/* OBS would replace a value that its list does not offer by the first item. */
static bool is_offered(obs_property_t *list, obs_data_t *data)
{
    const char *const name = obs_property_name(list);

    for (size_t i = 0; i < obs_property_list_item_count(list); i++)
        if (holds_numbers(list) ? obs_property_list_item_float(list, i) ==
                                      obs_data_get_double(data, name)
                                : !strcmp(obs_property_list_item_string(list, i),
                                          obs_data_get_string(data, name)))
            return true;
    return false;
}

/* NAME=VALUE, a tab, the label, and after more tabs a list's choices. */
static void list_control(FILE *file, obs_property_t *control, obs_data_t *data)
{
    const char *const name            = obs_property_name(control);
    const enum obs_property_type type = obs_property_get_type(control);

    if (obs_property_list_type(control) == OBS_COMBO_TYPE_LIST &&
        !is_offered(control, data))
        fail("showing the panel would lose the value of", name);
    fprintf(file, "%s=", name);
    if (type == OBS_PROPERTY_INT || type == OBS_PROPERTY_FLOAT ||
        holds_numbers(control))
        fprintf(file, "%g", obs_data_get_double(data, name));
    else if (type == OBS_PROPERTY_COLOR)
        fprintf(file, "%#x", (unsigned)obs_data_get_int(data, name));
    else if (type == OBS_PROPERTY_TEXT &&
             obs_property_text_type(control) == OBS_TEXT_INFO)
        fputs(obs_property_long_description(control), file);
    else
        fputs(obs_data_get_string(data, name), file);

    fprintf(file, "\t%s", obs_property_description(control));
    for (size_t i = 0; i < obs_property_list_item_count(control); i++)
        if (holds_numbers(control))
            fprintf(file, "\t%g", obs_property_list_item_float(control, i));
        else
            fprintf(file, "\t%s", obs_property_list_item_string(control, i));
    fputc('\n', file);
}

void panel_list(char *name)
{
    obs_data_t *const data = obs_source_get_settings(filter);
    FILE *const file       = create_file(name, "txt");

    if (reload_asked)
        panel_open();
    for (obs_property_t *top = obs_properties_first(panel); top;
         obs_property_next(&top)) {
        if (!obs_property_visible(top))
            continue;
        list_control(file, top, data);
        for (obs_property_t *control =
                 obs_properties_first(obs_property_group_content(top));
             control; obs_property_next(&control))
            if (obs_property_visible(control))
                list_control(file, control, data);
    }
    fclose(file);
    obs_data_release(data);
}

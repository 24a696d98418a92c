/*
 * The theme's controls: a list, and a colour picker for each of the user's colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <string.h>

#include <obs-module.h>

#include "control.h"
#include "theme.h"

#define THEME_KEY ff_bb_options[BB_OPT_THEME].name
/** The length of "#rrggbb|". */
#define COLOR_CHARS 8

typedef struct Theme {
    int count; ///< 0 for none, and for a palette's name
    uint32_t color[BB_MAX_THEME_COLORS]; ///< 0xRRGGBB; past count, what would come next
} Theme;

typedef struct Text {
    char text[BB_MAX_THEME_COLORS * COLOR_CHARS + 1];
} Text;

static Theme theme_of(BB *bb)
{
    Theme theme = { .color = { 0x2A2FB0, 0xFF5A36, 0xFFD166, 0x06B6A0, 0xD6338C,
                               0x14103C, 0x7FD1FF, 0xFFF4E0 } };
    const BBSetting setting = ff_bb_get(bb, BB_OPT_THEME);

    if (setting.number == BB_PALETTE_CUSTOM) {
        theme.count = setting.colors->count;
        memcpy(theme.color, setting.colors->color,
               (size_t)theme.count * sizeof(*theme.color));
    }
    return theme;
}

/** The first colours as the core writes them, so that the list finds its value. */
static Text text_of(const Theme *theme, int count)
{
    Text colors;
    BBText text = ff_bb_text(colors.text, sizeof(colors.text));

    for (int i = 0; i < count; i++)
        ff_bb_append(&text, "%s#%06x", i ? "|" : "", (unsigned)theme->color[i]);
    return colors;
}

/** The key of picker or list item i, which is that of its label too. */
static Text key_of(const char *kind, int i)
{
    Text key;

    snprintf(key.text, sizeof(key.text), "theme.%s%d", kind, i + 1);
    return key;
}

/** OBS holds a colour as 0xAABBGGRR. */
static uint32_t swap_red_and_blue(uint32_t color)
{
    return (color & 0xFF) << 16 | (color & 0xFF00) | (color >> 16 & 0xFF);
}

void theme_add_pickers(obs_properties_t *group,
                       obs_property_modified2_t changed, void *opaque)
{
    for (int i = 0; i < BB_MAX_THEME_COLORS; i++) {
        const Text key = key_of("color", i);

        obs_property_set_modified_callback2(
            obs_properties_add_color(group, key.text, obs_module_text(key.text)),
            changed, opaque);
    }
}

bool theme_take_picked(BB *bb, obs_data_t *data)
{
    Theme theme = theme_of(bb);
    bool picked = false;

    for (int i = 0; i < theme.count; i++) {
        const Text key = key_of("color", i);

        if (!obs_data_has_user_value(data, key.text))
            continue;
        theme.color[i] = swap_red_and_blue(
            (uint32_t)obs_data_get_int(data, key.text));
        picked = true;
    }
    if (picked)
        obs_data_set_string(data, THEME_KEY, text_of(&theme, theme.count).text);
    return picked;
}

void theme_show(obs_properties_t *props, BB *bb, obs_data_t *data)
{
    obs_property_t *const list = obs_properties_get(props, THEME_KEY);
    const Theme theme          = theme_of(bb);

    control_list_choices(list, BB_OPT_THEME);
    for (int i = 0; i < BB_MAX_THEME_COLORS; i++) {
        const Text key = key_of("color", i);

        obs_property_list_insert_string(list, (size_t)i + 1,
                                        obs_module_text(key_of("own", i).text),
                                        text_of(&theme, i + 1).text);
        obs_data_erase(data, key.text);
        obs_data_set_default_int(data, key.text,
                                 BB_ALPHA | swap_red_and_blue(theme.color[i]));
        obs_property_set_visible(obs_properties_get(props, key.text),
                                 i < theme.count && obs_property_visible(list));
    }
}

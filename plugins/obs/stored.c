/*
 * A filter's settings as OBS stores them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <util/dstr.h>

#include "battlebg/options/review.h"
#include "stored.h"

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

void stored_lock(void)
{
    pthread_mutex_lock(&mutex);
}

void stored_unlock(void)
{
    pthread_mutex_unlock(&mutex);
}

static bool is_blank(const char *text)
{
    return !text[strspn(text, " \t")];
}

static bool is_text(const BBOption *option)
{
    return option->choices || option->kind == BB_KIND_RANGES;
}

static int read_text(BBSettings *s, int id, const char *text, BBError *why)
{
    char *end;
    double number;

    if (is_blank(text))
        return 0;
    if (is_text(&ff_bb_options[id]))
        return ff_bb_settings_set_text(s, id, text, why);

    number = strtod(text, &end);
    if (!is_blank(end))
        return ff_bb_error(why, "must be a number; OBS has no expressions");
    return ff_bb_settings_set_number(s, id, number, why);
}

static void read_option(Stored *stored, obs_data_item_t *item, int id)
{
    const BBOption *const option = &ff_bb_options[id];
    BBSettings *const s          = &stored->settings;
    BBError why                  = { "" };

    if (option->kind == BB_KIND_WAVE) {
        ff_bb_error(&stored->error, "%s: OBS has no expressions\n", option->name);
    } else if (obs_data_item_gettype(item) == OBS_DATA_NUMBER) {
        const double number = obs_data_item_get_double(item);

        if (ff_bb_settings_set_number(s, id, number, &why) < 0)
            ff_bb_error(&stored->error, "%s=%g: %s\n", option->name, number,
                        why.text);
    } else {
        const char *const text = obs_data_item_get_string(item);

        if (read_text(s, id, text, &why) < 0)
            ff_bb_error(&stored->error, "%s=%.40s: %s\n", option->name, text,
                        why.text);
    }
}

static void read_size(Stored *stored, const char *text)
{
    char *end;
    const long width = strtol(text, &end, 10);
    long height      = 0;

    if (is_blank(text))
        return;
    end += strspn(end, " ");
    if (*end == 'x' || *end == 'X')
        height = strtol(end + 1, &end, 10);

    if (!is_blank(end) || width < 1 || width > BB_MAX_SIZE || height < 1 ||
        height > BB_MAX_SIZE) {
        ff_bb_error(&stored->error,
                    KEY_SIZE "=%.40s: must be WIDTHxHEIGHT, each 1 to %d\n",
                    text, BB_MAX_SIZE);
        return;
    }
    stored->width  = (int)width;
    stored->height = (int)height;
}

void stored_read(Stored *stored, obs_data_t *data)
{
    *stored = (Stored){
        .restart_on_show = obs_data_get_bool(data, KEY_RESTART),
    };
    read_size(stored, obs_data_get_string(data, KEY_SIZE));

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        obs_data_item_t *item = obs_data_item_byname(data,
                                                     ff_bb_options[id].name);

        if (obs_data_item_has_user_value(item))
            read_option(stored, item, id);
        obs_data_item_release(&item);
    }

    ff_bb_review_mend_ranges(&stored->settings, &stored->error);
}

/* The value in force of a text option, as the user would type it. */
static void spell(struct dstr *text, const BBSettings *s, int id)
{
    const BBOption *const option = &ff_bb_options[id];
    const int choice             = (int)ff_bb_settings_get(s, id);
    BBParams params;
    const BBLayerParams *const layer = &params.layer[ff_bb_option_is_twin(id)];

    ff_bb_settings_resolve(s, &params);
    if (option->kind == BB_KIND_RANGES) {
        if (!layer->ranges)
            dstr_copy(text, "all");
        for (int i = 0; layer->ranges && i < layer->ranges->count; i++)
            dstr_catf(text, "%s%d-%d", i ? "|" : "",
                      layer->ranges->range[i].first,
                      layer->ranges->range[i].last);
    } else if (choice == BB_PALETTE_CUSTOM) {
        for (int i = 0; layer->palette && i < layer->palette->count; i++)
            dstr_catf(text, "%s#%06x", i ? "|" : "", layer->palette->color[i]);
    } else {
        dstr_copy(text, option->choices[choice].name);
    }
}

static void write_in_force(const BBSettings *s, obs_data_t *data, int id,
                           bool as_default)
{
    const BBOption *const option = &ff_bb_options[id];
    const double value           = ff_bb_settings_get(s, id);

    if (is_text(option)) {
        struct dstr text = { 0 };

        spell(&text, s, id);
        (as_default ? obs_data_set_default_string
                    : obs_data_set_string)(data, option->name, text.array);
        dstr_free(&text);
    } else if (option->kind == BB_KIND_INTEGER) {
        (as_default ? obs_data_set_default_int
                    : obs_data_set_int)(data, option->name, (long long)value);
    } else if (option->kind != BB_KIND_WAVE) {
        (as_default ? obs_data_set_default_double
                    : obs_data_set_double)(data, option->name, value);
    }
}

void stored_keep(const Stored *stored, obs_data_t *data, int id)
{
    obs_data_erase(data, ff_bb_options[id].name);
    write_in_force(&stored->settings, data, id, false);
}

/* A script may give a choice as a number, or a number as text. */
static bool suits_control(obs_data_t *data, const BBOption *option)
{
    obs_data_item_t *item = obs_data_item_byname(data, option->name);
    const bool text       = obs_data_item_gettype(item) == OBS_DATA_STRING;

    obs_data_item_release(&item);
    return text == is_text(option);
}

void stored_show_in_force(const Stored *stored, obs_data_t *data)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const option = &ff_bb_options[id];

        if (stored->settings.given[id] &&
            (option->kind == BB_KIND_CHOICE || !suits_control(data, option)) &&
            obs_data_has_user_value(data, option->name))
            stored_keep(stored, data, id);
        write_in_force(&stored->settings, data, id, true);
    }
}

/*
 * A filter's settings as OBS stores them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <pthread.h>
#include <string.h>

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

BB *stored_create(bool is_source,
                  void (*say)(void *opaque, const BBMessage *message),
                  void *opaque)
{
    return ff_bb_create(&(BBHost){ .features     = stored_features(is_source),
                                   .is_forgiving = true,
                                   .say          = say,
                                   .opaque       = opaque });
}

void stored_read(BB *bb, obs_data_t *data)
{
    ff_bb_reset(bb);
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        obs_data_item_t *item  = obs_data_item_byname(data,
                                                      ff_bb_options[id].name);
        const char *const text = obs_data_item_get_string(item);
        const bool is_given    = obs_data_item_has_user_value(item);

        if (is_given && obs_data_item_gettype(item) == OBS_DATA_NUMBER)
            ff_bb_set_number(bb, id, obs_data_item_get_double(item), BB_TYPED);
        else if (is_given && text[strspn(text, BB_SPACES)])
            ff_bb_set(bb, id, text, BB_TYPED);
        obs_data_item_release(&item);
    }
    ff_bb_check(bb, &(BBLinks){ 0 });
}

static void write_in_force(BB *bb, obs_data_t *data, int id, bool as_default)
{
    const BBOption *const option = &ff_bb_options[id];
    const double number          = ff_bb_get(bb, id).number;

    if (!ff_bb_option_is_numeric(option)) {
        const size_t size = ff_bb_get_text(bb, id, NULL, 0) + 1;
        char *const text  = bzalloc(size);

        if (!as_default || !stored_shows_only_given(id))
            ff_bb_get_text(bb, id, text, size);
        (as_default ? obs_data_set_default_string
                    : obs_data_set_string)(data, option->name, text);
        bfree(text);
    } else if (option->kind == BB_KIND_INTEGER) {
        (as_default ? obs_data_set_default_int
                    : obs_data_set_int)(data, option->name, (long long)number);
    } else {
        (as_default ? obs_data_set_default_double
                    : obs_data_set_double)(data, option->name, number);
    }
}

void stored_keep(BB *bb, obs_data_t *data, int id)
{
    obs_data_erase(data, ff_bb_options[id].name);
    write_in_force(bb, data, id, false);
}

/* A script may give a choice as a number, or a number as text. */
static bool suits_control(obs_data_t *data, const BBOption *option)
{
    obs_data_item_t *item = obs_data_item_byname(data, option->name);
    const bool text       = obs_data_item_gettype(item) == OBS_DATA_STRING;

    obs_data_item_release(&item);
    return text == !ff_bb_option_is_numeric(option);
}

void stored_show_in_force(BB *bb, obs_data_t *data)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const option = &ff_bb_options[id];

        if (!ff_bb_has(bb, id))
            continue;
        /* OBS resets a list whose value is not spelled as one of its items. */
        if (ff_bb_get(bb, id).given &&
            (option->kind == BB_KIND_CHOICE || id == BB_OPT_THEME ||
             !suits_control(data, option)) &&
            obs_data_has_user_value(data, option->name))
            stored_keep(bb, data, id);
        if (option->kind != BB_KIND_PATH)
            write_in_force(bb, data, id, true);
    }
}

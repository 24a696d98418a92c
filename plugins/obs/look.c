/*
 * The settings as one look: shown as text, pasted, picked or rolled
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include <util/platform.h>

#include "look.h"
#include "stored.h"

/**
 * Store the options that bb has now. One that it had and has no more is unset, and
 * so is any that it refused, but for a file, which may only be away for a while.
 */
static void store_settings(BB *bb, obs_data_t *data,
                           const bool had[BB_NB_OPTIONS])
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (ff_bb_get(bb, id).given)
            stored_keep(bb, data, id);
        else if (had[id] || ff_bb_options[id].kind != BB_KIND_PATH)
            obs_data_unset_user_value(data, ff_bb_options[id].name);
}

static void note_given(BB *bb, bool given[BB_NB_OPTIONS])
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        given[id] = ff_bb_get(bb, id).given;
}

void look_paste(BB *bb, obs_data_t *data)
{
    const char *const size             = ff_bb_options[BB_OPT_SIZE].name;
    const bool replaced[BB_NB_OPTIONS] = {
        [BB_OPT_PALETTE_FILE] = true, [BB_OPT_PALETTE_FILE2] = true
    };

    ff_bb_reset(bb);
    if (ff_bb_set_look(bb, obs_data_get_string(data, KEY_LOOK)) < 0 &&
        !ff_bb_get_look(bb, NULL, 0))
        return;
    /* The size and the game's file belong to this scene, so a look need not give them. */
    if (!ff_bb_get(bb, BB_OPT_SIZE).given && *obs_data_get_string(data, size))
        ff_bb_set(bb, BB_OPT_SIZE, obs_data_get_string(data, size), BB_TYPED);
    store_settings(bb, data, replaced);
}

void look_roll(BB *bb, obs_data_t *data, unsigned kept)
{
    const uint32_t last = (uint32_t)ff_bb_get(bb, BB_OPT_RANDOM).number;
    const uint32_t step = ff_bb_scramble((uint32_t)os_gettime_ns()) %
                          (BB_DICE_SIDES - 1);
    bool had[BB_NB_OPTIONS];

    note_given(bb, had);
    /* It steps on from the last number, so that it never shows that one again. */
    if (ff_bb_roll(bb, (int)((last + step) % BB_DICE_SIDES) + 1, kept) >= 0)
        store_settings(bb, data, had);
}

void look_pick(BB *bb, obs_data_t *data, int id, const char *text)
{
    bool had[BB_NB_OPTIONS];

    note_given(bb, had);
    if (ff_bb_pick(bb, id, text, 0) >= 0)
        store_settings(bb, data, had);
}

bool look_take_number(BB *bb, obs_data_t *data)
{
    const char *const text = obs_data_get_string(data, KEY_NUMBER);
    char *end;
    const long long number = strtoll(text, &end, 10);

    /* As in a box for numbers, a key that makes no number is not taken. */
    if (!obs_data_has_user_value(data, KEY_NUMBER) || number < 0 ||
        number > BB_LAST_LOOK || end[strspn(end, BB_SPACES)])
        return false;
    look_pick(bb, data, BB_OPT_RANDOM, number ? text : "");
    return true;
}

void look_show(BB *bb, obs_data_t *data)
{
    const BBSetting random = ff_bb_get(bb, BB_OPT_RANDOM);
    const size_t size      = ff_bb_get_look(bb, NULL, 0) + 1;
    char *const look       = bmalloc(size);
    char number[16]        = "";

    ff_bb_get_look(bb, look, size);
    obs_data_erase(data, KEY_LOOK);
    obs_data_set_default_string(data, KEY_LOOK, look);
    bfree(look);

    if (random.given && random.number > 0)
        ff_bb_get_text(bb, BB_OPT_RANDOM, number, sizeof(number));
    obs_data_erase(data, KEY_NUMBER);
    obs_data_set_default_string(data, KEY_NUMBER, number);
}

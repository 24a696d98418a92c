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

/** The size and the game's file belong to this scene, so a look need not give them. */
static void replace_settings(BB *bb, obs_data_t *data, const char *look)
{
    ff_bb_reset(bb);
    if (ff_bb_set_look(bb, look) < 0 && !ff_bb_get_look(bb, false, NULL, 0))
        return;
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (ff_bb_get(bb, id).given)
            stored_keep(bb, data, id);
        else if (id != BB_OPT_SIZE && id != BB_OPT_ROM)
            obs_data_unset_user_value(data, ff_bb_options[id].name);
}

void look_paste(BB *bb, obs_data_t *data)
{
    replace_settings(bb, data, obs_data_get_string(data, KEY_LOOK));
}

void look_roll(BB *bb, obs_data_t *data, unsigned kept)
{
    const uint32_t last = (uint32_t)ff_bb_get(bb, BB_OPT_RANDOM).number;
    const uint32_t step = ff_bb_scramble((uint32_t)os_gettime_ns()) %
                          (BB_DICE_SIDES - 1);
    /* It steps on from the last number, so that it never shows that one again. */
    const int number  = (int)((last + step) % BB_DICE_SIDES) + 1;
    const size_t size = ff_bb_roll(bb, number, kept, NULL, 0) + 1;
    char *const look  = bmalloc(size);

    ff_bb_roll(bb, number, kept, look, size);
    replace_settings(bb, data, look);
    bfree(look);
}

static bool would_hide(int id, int picked)
{
    if (picked == BB_OPT_THEME)
        return ff_bb_option_base(id) == BB_OPT_PALETTE ||
               ff_bb_option_base(id) == BB_OPT_PALETTE_FILE;
    if (picked == BB_OPT_STYLE && (id == BB_OPT_RANDOM || id == BB_OPT_SHUFFLE))
        return false;
    return id != picked && !ff_bb_outlasts_look(id);
}

void look_make_way(obs_data_t *data, int picked)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (would_hide(id, picked))
            obs_data_unset_user_value(data, ff_bb_options[id].name);
}

bool look_take_number(obs_data_t *data)
{
    const char *const name = ff_bb_options[BB_OPT_RANDOM].name;
    const char *const text = obs_data_get_string(data, KEY_NUMBER);
    char *end;
    const long long number = strtoll(text, &end, 10);

    /* As in a box for numbers, a key that makes no number is not taken. */
    if (!obs_data_has_user_value(data, KEY_NUMBER) || number < 0 ||
        number > BB_LAST_LOOK || end[strspn(end, BB_SPACES)])
        return false;
    obs_data_erase(data, name);
    if (number)
        obs_data_set_int(data, name, number);
    return true;
}

void look_show(const BB *bb, obs_data_t *data)
{
    const BBSetting random = ff_bb_get(bb, BB_OPT_RANDOM);
    const size_t size      = ff_bb_get_look(bb, false, NULL, 0) + 1;
    char *const look       = bmalloc(size);
    char number[16]        = "";

    ff_bb_get_look(bb, false, look, size);
    obs_data_erase(data, KEY_LOOK);
    obs_data_set_default_string(data, KEY_LOOK, look);
    bfree(look);

    if (random.given && random.number > 0)
        ff_bb_get_text(bb, BB_OPT_RANDOM, number, sizeof(number));
    obs_data_erase(data, KEY_NUMBER);
    obs_data_set_default_string(data, KEY_NUMBER, number);
}

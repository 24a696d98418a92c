/*
 * Going from one look of a shuffle to the next
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "instance.h"

/** Each colour counts by its alpha. */
static uint32_t mean_color(const uint32_t *color, int count)
{
    uint32_t mean = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t sum = 0, total = 0;

        for (int i = 0; i < count; i++) {
            sum += (color[i] >> shift & 0xFF) * (~color[i] >> 24);
            total += ~color[i] >> 24;
        }
        mean |= sum / BB_MAX(total, 1) << shift;
    }
    return mean;
}

static int go_to_look(BB *bb, int64_t look)
{
    if (bb->nb_shuffled == look)
        return 0;
    bb->nb_shuffled = look;
    ff_bb_touch(bb);
    return ff_bb_game_check(bb);
}

static BBShuffle shuffle_at(BB *bb, double time)
{
    const BBParams *const params = &ff_bb_look(bb)->params;

    return ff_bb_shuffle_at(params, ff_bb_effect_time(time, params->start,
                                                      params->loop));
}

/** The flat colour of the look in force: the mean of its first layer's. */
static uint32_t flat_color(BB *bb)
{
    const BBPalette *palette = ff_bb_look(bb)->params.layer[0].palette;
    BBPalette of_game;

    if (ff_bb_game_is_on_show(bb)) {
        ff_bb_game_sample(bb, &of_game);
        palette = &of_game;
    }
    return palette ? mean_color(palette->color, palette->count) : 0;
}

int ff_bb_shuffle_update(BB *bb, double time)
{
    const BBShuffle now  = shuffle_at(bb, time);
    const int64_t before = bb->nb_shuffled;
    int ret              = 0;

    if (!bb->is_prepared)
        bb->flat_look = -1;
    if (now.melted > 0 && bb->flat_look != now.melts_into) {
        ret           = go_to_look(bb, now.melts_into);
        bb->melt.flat = flat_color(bb);
        bb->flat_look = ret < 0 ? -1 : now.melts_into;
    }
    /* What a live host's changes added to the last look's travel ends with it. */
    if (now.look != before)
        bb->rates = (BBRates){ .is_live = bb->rates.is_live };
    bb->melt.part = now.melted;
    return ret < 0 ? ret : go_to_look(bb, now.look);
}

int ff_bb_seek(BB *bb, double time)
{
    const int ret = go_to_look(bb, shuffle_at(bb, time).look);

    return ret < 0 ? ret : ff_bb_look(bb)->number;
}

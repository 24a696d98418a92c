/*
 * The game's scroll and distortion sequences, in closed form.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "motion.h"

/** Where a playlist stands. The counts only matter modulo a power of two. */
typedef struct Cursor {
    uint64_t laps;
    int index;        ///< of the live entry, in playing order
    uint64_t updates; ///< that the live entry has had
} Cursor;

static void append(BBPlaylist *list, int slot, uint16_t duration)
{
    list->slot[list->count]       = (uint8_t)slot;
    list->duration[list->count++] = duration;
}

BBPlaylist ff_bb_playlist(const bool filled[BB_SLOTS],
                          const uint16_t duration[BB_SLOTS])
{
    BBPlaylist list = { 0 };

    /* The game moves its cursor before the first load, so slot 0 plays last. */
    for (int slot = 1; slot < BB_SLOTS && filled[slot]; slot++) {
        append(&list, slot, duration[slot]);
        if (!duration[slot])
            return list;
    }
    if (filled[0]) {
        append(&list, 0, duration[0]);
        for (int i = 0; duration[0] && i < list.count; i++)
            list.lap += list.duration[i];
    }
    return list;
}

static Cursor seek(const BBPlaylist *list, int64_t tick)
{
    const int64_t laps = list->lap ? ff_bb_floor_div(tick, list->lap) : 0;
    int index          = 0;

    tick -= laps * list->lap;
    while (index < list->count - 1 && tick >= list->duration[index])
        tick -= list->duration[index++];
    return (Cursor){ (uint64_t)laps, index, (uint64_t)tick + 1 };
}

/** Move a position by an entry that runs for some ticks, several times over. */
static void travel(uint64_t position[2], const BBScroll *scroll, uint64_t ticks,
                   uint64_t times)
{
    /* Halving after a wrap loses only bit 63, which is not used. */
    const uint64_t by_acceleration = times * (ticks * (ticks + 1) / 2);
    const uint64_t by_velocity     = times * ticks;

    position[0] += by_velocity * (uint64_t)(int16_t)scroll->velocity.x +
                   by_acceleration * (uint64_t)(int16_t)scroll->acceleration.x;
    position[1] += by_velocity * (uint64_t)(int16_t)scroll->velocity.y +
                   by_acceleration * (uint64_t)(int16_t)scroll->acceleration.y;
}

void ff_bb_long_scroll_at(uint64_t position[2], const BBMotion *motion,
                          int64_t tick)
{
    const BBPlaylist *list = &motion->scroll_list;
    const Cursor at        = seek(list, tick);

    position[0] = position[1] = 0;
    for (int i = 0; i < list->count; i++) {
        const BBScroll *scroll = &motion->scroll[list->slot[i]];

        travel(position, scroll, list->duration[i], at.laps + (i < at.index));
        if (i == at.index)
            travel(position, scroll, at.updates, 1);
    }
}

BBVector ff_bb_scroll_at(const BBMotion *motion, int64_t tick)
{
    uint64_t position[2];

    ff_bb_long_scroll_at(position, motion, tick);
    return (BBVector){ (uint16_t)position[0], (uint16_t)position[1] };
}

BBDistortion ff_bb_distortion_at(const BBMotion *motion, int64_t tick)
{
    const BBPlaylist *list = &motion->distortion_list;
    const Cursor at        = seek(list, tick);
    BBDistortion live;

    if (!list->count)
        return (BBDistortion){ .style = BB_STYLE_NONE };

    live = motion->distortion[list->slot[at.index]];
    live.value.freq += (uint16_t)(at.updates * live.rate.freq);
    live.value.amp += (uint16_t)(at.updates * live.rate.amp);
    live.value.comp += (uint16_t)(at.updates * live.rate.comp);
    live.value.phase += (uint8_t)(at.updates * live.rate.phase);
    return live;
}

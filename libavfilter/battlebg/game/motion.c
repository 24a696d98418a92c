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

/** Move position by an entry that runs for some ticks, several times over. */
static void travel(BBVector *position, const BBScroll *scroll, uint64_t ticks,
                   uint64_t times)
{
    /* Halving after a wrap loses only bit 63, and 16 bits are kept. */
    const uint64_t by_acceleration = times * (ticks * (ticks + 1) / 2);
    const uint64_t by_velocity     = times * ticks;

    position->x += (uint16_t)(by_velocity * scroll->velocity.x +
                              by_acceleration * scroll->acceleration.x);
    position->y += (uint16_t)(by_velocity * scroll->velocity.y +
                              by_acceleration * scroll->acceleration.y);
}

BBVector ff_bb_scroll_at(const BBMotion *motion, int64_t tick)
{
    const BBPlaylist *list = &motion->scroll_list;
    const Cursor at        = seek(list, tick);
    BBVector position      = { 0, 0 };

    for (int i = 0; i < list->count; i++) {
        const BBScroll *scroll = &motion->scroll[list->slot[i]];

        travel(&position, scroll, list->duration[i], at.laps + (i < at.index));
        if (i == at.index)
            travel(&position, scroll, at.updates, 1);
    }
    return position;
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

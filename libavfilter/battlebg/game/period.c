/*
 * Works out when a battle's screen repeats.
 *
 * Each clock has a period that is easy to name and far too long, because its
 * sums wrap at 16 bits. The true one divides it, so prime factors are taken
 * out for as long as the clock still repeats.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "period.h"

#define WRAP_TICKS INT64_C(65536)

/** A layer, from the tick at which its playlists have settled. */
typedef struct Clock {
    const BBBackground *layer;
    int64_t start;
    bool takes_turns;
    bool scroll_x_shows;
    unsigned colors_shown; ///< a bit for each index
} Clock;

typedef bool RepeatTest(const Clock *clock, int64_t period);

/** 0 stands for a number that is too large, in and out. */
static int64_t lcm(int64_t a, int64_t b)
{
    int64_t factor;

    if (!a || !b)
        return 0;
    factor = a / ff_bb_gcd(a, b);
    return factor > INT64_MAX / b ? 0 : factor * b;
}

/** @param period a known one, with no prime factor beyond a lap's length */
static int64_t shortest_period(const Clock *clock, RepeatTest *repeats,
                               int64_t period)
{
    int64_t unfactored = period;

    for (int64_t prime = 2; unfactored > 1; prime++) {
        if (unfactored % prime)
            continue;
        while (unfactored % prime == 0)
            unfactored /= prime;
        while (period % prime == 0 && repeats(clock, period / prime))
            period /= prime;
    }
    return period;
}

static unsigned colors_shown(const BBTiledPicture *picture)
{
    unsigned used = 0;

    for (int y = 0; y < BB_TILED_SIZE; y++)
        for (int x = 0; x < BB_TILED_SIZE; x++)
            used |= 1U << picture->index[y][x];
    return used & ~1U; /* index 0 is transparent */
}

static int64_t color_lap(const BBBackground *layer)
{
    int64_t steps = 1;

    for (int i = 0; i < layer->ranges.count; i++) {
        const BBRange range = layer->ranges.range[i];

        steps = lcm(steps, ff_bb_cycle_period(layer->cycle,
                                              range.last - range.first + 1));
    }
    return layer->ranges.count ? steps * layer->cycle_ticks : 1;
}

static bool colors_repeat(const Clock *clock, int64_t period)
{
    const int64_t lap = color_lap(clock->layer);

    for (int64_t tick = 0; tick < lap; tick++) {
        uint16_t now[BB_BACKGROUND_COLORS], later[BB_BACKGROUND_COLORS];

        ff_bb_background_colors(clock->layer, tick, now);
        ff_bb_background_colors(clock->layer, tick + period, later);
        for (int i = 0; i < BB_BACKGROUND_COLORS; i++)
            if (clock->colors_shown >> i & 1 && now[i] != later[i])
                return false;
    }
    return true;
}

/** Whether moving the picture by whole pixels leaves it as it was. */
static bool survives_shift(const BBTiledPicture *picture, size_t dx, size_t dy)
{
    for (size_t y = 0; y < BB_TILED_SIZE; y++) {
        const uint8_t *row   = picture->index[y];
        const uint8_t *moved = picture->index[(y + dy) % BB_TILED_SIZE];

        if (memcmp(row, moved + dx, BB_TILED_SIZE - dx) != 0 ||
            memcmp(row + BB_TILED_SIZE - dx, moved, dx) != 0)
            return false;
    }
    return true;
}

/**
 * The same for a drift in 1/256 pixel. A fraction moves the picture by one
 * more pixel on some ticks, so it has to survive both.
 */
static bool survives_drift(const BBTiledPicture *picture, uint16_t dx,
                           uint16_t dy)
{
    return survives_shift(picture, dx >> 8, dy >> 8) &&
           (!(dx & 0xFF) || survives_shift(picture, 1, 0)) &&
           (!(dy & 0xFF) || survives_shift(picture, 0, 1));
}

/** Style 4 ignores it, and so does a picture of plain rows. */
static bool scroll_x_shows(const BBBackground *layer)
{
    const BBMotion *motion = &layer->motion;
    const BBPlaylist *list = &motion->distortion_list;
    const int first        = list->lap ? 0 : BB_MAX(list->count - 1, 0);
    bool used              = !list->count;

    for (int i = first; i < list->count; i++)
        used |= motion->distortion[list->slot[i]].style != BB_STYLE_SHEAR;
    return used && !survives_shift(&layer->picture, 1, 0);
}

static BBVector drift(const Clock *clock, int64_t tick, int64_t period)
{
    const BBMotion *motion = &clock->layer->motion;
    const BBVector now     = ff_bb_scroll_at(motion, tick);
    const BBVector later   = ff_bb_scroll_at(motion, tick + period);

    return (BBVector){ clock->scroll_x_shows ? (uint16_t)(later.x - now.x) : 0,
                       (uint16_t)(later.y - now.y) };
}

/**
 * Ticks on which to compare a playlist with itself. A single entry's values
 * differ from their later selves by a linear function, which two ticks fix.
 */
static int ticks_to_check(const BBPlaylist *list)
{
    return list->lap ? list->lap + 1 : 2;
}

/** Whether two row tables differ by no more than the scroll that they hold. */
static bool same_ripple(const BBDistortion *now, const BBDistortion *later,
                        uint16_t drift_y)
{
    const bool has_ramp   = ff_bb_style_has_ramp(now->style);
    const int advance     = later->value.phase - now->value.phase;
    const uint16_t turned = (uint16_t)(256 * advance + (has_ramp ? 0 : drift_y));

    if (now->style != later->style || !now->style)
        return now->style == later->style;
    if (now->value.amp != later->value.amp ||
        (has_ramp && now->value.comp != later->value.comp))
        return false;
    if (now->value.amp < 256 && !now->rate.amp)
        return true; /* a flat wave */
    return now->value.freq == later->value.freq && !turned;
}

/** The same as survives_drift(), for a drift that reaches it through a table. */
static bool table_survives(const BBTiledPicture *picture, BBVector moved,
                           BBStyle built_by, BBStyle shown_by)
{
    const uint16_t table = ff_bb_style_has_ramp(built_by) ? moved.y : moved.x;

    if (!built_by || !shown_by)
        return survives_drift(picture, moved.x, moved.y);
    return shown_by == BB_STYLE_VERTICAL
               ? survives_drift(picture, moved.x, table)
               : survives_drift(picture, table, moved.y);
}

/** The scroll must drift evenly, by what the picture and the wave cannot show. */
static bool motion_repeats(const Clock *clock, int64_t period)
{
    const BBMotion *motion              = &clock->layer->motion;
    const BBVector moved                = drift(clock, clock->start, period);
    bool survived[BB_STYLES][BB_STYLES] = { { false } };
    BBStyle before = ff_bb_distortion_at(motion, clock->start).style;

    for (int i = 1; i < ticks_to_check(&motion->scroll_list); i++) {
        const BBVector next = drift(clock, clock->start + i, period);

        if (next.x != moved.x || next.y != moved.y)
            return false;
    }
    for (int i = 0; i < ticks_to_check(&motion->distortion_list); i++) {
        const int64_t tick       = clock->start + i;
        const BBDistortion now   = ff_bb_distortion_at(motion, tick);
        const BBDistortion later = ff_bb_distortion_at(motion, tick + period);
        const BBStyle built_by   = clock->takes_turns ? before : now.style;

        if (!same_ripple(&now, &later, moved.y))
            return false;
        if (!survived[built_by][now.style] &&
            (!table_survives(&clock->layer->picture, moved, built_by, now.style) ||
             !table_survives(&clock->layer->picture, moved, now.style, now.style)))
            return false;
        survived[built_by][now.style] = true;
        before                        = now.style;
    }
    return true;
}

/** The ticks that a playlist takes to reach an entry that runs for ever. */
static int64_t lead_in(const BBPlaylist *list)
{
    int64_t ticks = 0;

    for (int i = 0; !list->lap && i < list->count - 1; i++)
        ticks += list->duration[i];
    return ticks;
}

static BBLoop layer_loop(const BBBattle *battle, int index)
{
    const BBBackground *layer    = &battle->layer[index];
    const BBPlaylist *scroll     = &layer->motion.scroll_list;
    const BBPlaylist *distortion = &layer->motion.distortion_list;

    const Clock clock = {
        .layer          = layer,
        .start          = BB_MAX(lead_in(scroll), lead_in(distortion)),
        .takes_turns    = ff_bb_battle_takes_turns(battle) && distortion->count,
        .scroll_x_shows = scroll_x_shows(layer),
        .colors_shown   = colors_shown(&layer->picture),
    };
    /* A lone entry's position is a triangular number, which takes two wraps. */
    const int64_t wrapped = lcm(WRAP_TICKS * BB_MAX(scroll->lap, 2),
                                BB_MAX(distortion->lap, 1));
    BBLoop loop           = { clock.start,
                              shortest_period(&clock, motion_repeats, wrapped) };

    /* If anything moves, the loop must keep to the turns, and start on one. */
    if (clock.takes_turns && (loop.length > 1 || loop.start || scroll->count)) {
        loop.start += ff_bb_battle_holds_table(battle, index, loop.start);
        loop.length = lcm(loop.length, 2);
    }
    loop.length = lcm(loop.length,
                      shortest_period(&clock, colors_repeat, color_lap(layer)));
    return loop;
}

BBLoop ff_bb_battle_loop(const BBBattle *battle)
{
    BBLoop loop = { 0, 1 };

    for (int i = 0; i < battle->nb_layers; i++) {
        const BBLoop layer = layer_loop(battle, i);

        loop.start  = BB_MAX(loop.start, layer.start);
        loop.length = lcm(loop.length, layer.length);
    }
    return loop;
}

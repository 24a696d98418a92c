/*
 * The game's arithmetic: vectors that were checked against its disassembly,
 * and the closed form against stepping.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "support/crc.h"
#include "test.h"

static Game game;

START_TEST(the_sine_is_the_games)
{
    static const int8_t start[] = { 0, 3, 6, 9, 12, 15, 18, 21, 24, 28 };
    BBSine sine;

    ff_bb_sine_init(&sine);
    ck_assert_mem_eq(sine.value, start, sizeof(start));
    ck_assert_uint_eq(crc32_of(sine.value, sizeof(sine.value)), 0x4fe718ab);
}
END_TEST

static const struct {
    int tick, x, y, freq, amp, phase, comp;
} states[] = {
    { 0, 65444, 410, 703, 12395, 14, 99 },
    { 1000, 57288, 52188, 3703, 62395, 150, 64635 },
};

/* For each style, at each of the states. */
static const struct {
    uint8_t first_rows[6], last_row;
    uint32_t crc;
} tables[] = {
    { { 7, 8, 10, 11, 12, 14 }, 6, 0x26f58ff3 },
    { { 50, 15, 231, 187, 150, 120 }, 205, 0x663efe64 },
    { { 7, 246, 10, 243, 12, 240 }, 248, 0x6ca5c653 },
    { { 50, 175, 231, 3, 150, 70 }, 241, 0x799945c4 },
    { { 9, 10, 12, 14, 15, 17 }, 95, 0x39eee716 },
    { { 137, 101, 78, 67, 72, 91 }, 37, 0x7b90521c },
    { { 9, 248, 12, 246, 15, 245 }, 79, 0x3f3beedc },
    { { 137, 33, 78, 53, 72, 15 }, 71, 0x67672d55 },
};

START_TEST(vectors_match)
{
    const int style = 1 + _i / 2, s = _i % 2;
    uint8_t table[BB_SCREEN_LINES];

    game.scroll[1]     = (ScrollEntry){ 7, 300, -200, 3, 5 };
    game.scroll[2]     = (ScrollEntry){ 11, -90, 410, -2, 0 };
    game.distortion[1] = (DistortionEntry){ 0,   style, 700, 12345, 9,
                                            100, 3,     50,  5,     -1 };
    game.background[1] = (BackgroundEntry){ .depth      = 4,
                                            .scroll     = { 1, 2 },
                                            .distortion = { 1 } };

    const BBBattle *const battle = read_battle(&game, 1, 0);
    const BBMotion *const motion = &battle->layer[0].motion;
    const BBVector scroll        = ff_bb_scroll_at(motion, states[s].tick);
    const BBDistortion live      = ff_bb_distortion_at(motion, states[s].tick);

    ck_assert_int_eq(scroll.x, states[s].x);
    ck_assert_int_eq(scroll.y, states[s].y);
    ck_assert_int_eq(live.value.freq, states[s].freq);
    ck_assert_int_eq(live.value.amp, states[s].amp);
    ck_assert_int_eq(live.value.phase, states[s].phase);
    ck_assert_int_eq(live.value.comp, states[s].comp);

    ff_bb_row_table(table, &battle->sine, &live, scroll);
    ck_assert_mem_eq(table, tables[_i].first_rows, 6);
    ck_assert_int_eq(table[223], tables[_i].last_row);
    ck_assert_uint_eq(crc32_of(table, sizeof(table)), tables[_i].crc);
}
END_TEST

/* Each entry lasts a tick, but Z lasts for ever. A dot is no entry. */
static const struct {
    const char *slots, *plays;
} orders[] = {
    { "A...", "AAAAAA" }, { "AB..", "BABABA" }, { "ABCD", "BCDABC" },
    { "AB.D", "BABABA" }, { ".BC.", "BCCCCC" }, { "..C.", "......" },
    { "ABZD", "BZZZZZ" }, { "ZB..", "BZZZZZ" },
};

START_TEST(slots_play_in_the_games_order)
{
    char played[7] = "";

    game.background[1] = still_background(PICTURE_BANDS);
    for (int slot = 0; slot < 4; slot++) {
        const uint8_t name = (uint8_t)orders[_i].slots[slot];

        game.distortion[name] = (DistortionEntry){ .duration = name != 'Z',
                                                   .style    = 1,
                                                   .phase    = name };
        game.background[1].distortion[slot] = name == '.' ? 0 : name;
    }

    const BBMotion *const motion = &read_battle(&game, 1, 0)->layer[0].motion;
    for (int tick = 0; tick < 6; tick++) {
        const BBDistortion live = ff_bb_distortion_at(motion, tick);

        played[tick] = (char)(live.style ? live.value.phase : '.');
    }
    ck_assert_str_eq(played, orders[_i].plays);
}
END_TEST

static bool agrees(const BBMotion *motion, const Model *m)
{
    const ModelLayer *const l      = &m->layer[0];
    const DistortionEntry *const d = &l->distortion;
    const BBVector scroll          = ff_bb_scroll_at(motion, m->tick);
    const BBDistortion live        = ff_bb_distortion_at(motion, m->tick);

    if (scroll.x != l->x || scroll.y != l->y ||
        (int)live.style != (d->style > 4 ? 4 : d->style))
        return false;
    return !d->style ||
           (live.value.freq == d->freq && live.value.amp == d->amp &&
            live.value.phase == d->phase && live.value.comp == d->comp);
}

START_TEST(closed_form_equals_stepping)
{
    game_wild(&game, (uint64_t)_i);
    for (int number = 1; number <= 40; number++) {
        const BBBattle *const battle = read_battle(&game, number, 0);
        Model m;

        model_start(&m, &game, number, 0);
        /* Every tick at first, then in strides past the 16-bit wraps. */
        for (int tick = 0; tick < 150000; tick += tick < 130 ? 1 : 9973) {
            model_run_to(&m, tick);
            if (!agrees(&battle->layer[0].motion, &m))
                ck_abort_msg("background %d differs at tick %d", number, tick);
        }
    }
}
END_TEST

/* Velocity and position follow the game's rule where stepping cannot go. */
START_TEST(motion_is_smooth_at_any_time)
{
    static const int64_t ticks[] = { -((int64_t)1 << 50), -2, -1,
                                     ((int64_t)1 << 32) - 2, (int64_t)1 << 50 };
    const int64_t tick           = ticks[_i];

    game.scroll[1]     = (ScrollEntry){ .vx = 77, .ax = -3 };
    game.background[1] = (BackgroundEntry){ .depth = 4, .scroll = { 1 } };

    const BBMotion *const motion = &read_battle(&game, 1, 0)->layer[0].motion;
    const int moved              = ff_bb_scroll_at(motion, tick).x -
                      ff_bb_scroll_at(motion, tick - 1).x;

    ck_assert_int_eq((uint16_t)moved, (uint16_t)(77 - 3 * (tick + 1)));
}
END_TEST

TEST_GROUP(motion)
{
    tcase_add_test(tc, the_sine_is_the_games);
    add_table_test(tc, vectors_match, tables);
    add_table_test(tc, slots_play_in_the_games_order, orders);
    tcase_add_loop_test(tc, closed_form_equals_stepping, 0, 5);
    tcase_add_loop_test(tc, motion_is_smooth_at_any_time, 0, 5);
}

/*
 * The length of the loop: worked examples, and the pictures as judge.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <inttypes.h>
#include <string.h>

#include "battlebg/game/compose.h"
#include "battlebg/game/period.h"
#include "support/random.h"
#include "test.h"

enum { WIDTH = 256, HEIGHT = 224 };

enum { RIGHT = 1, SLOW, DOWN, FALLING, TIMED, BRIEF, LONGEST };
enum { WAVE = 1, SHEAR, RESTARTING, BRIEF_WAVE, SWELLING };

static Game game = {
    .scroll = {
        [RIGHT] = { .vx = 256 },
        [SLOW] = { .vx = 1 },
        [DOWN] = { .vy = 512 },
        [FALLING] = { .ay = 1 },
        [TIMED] = { .duration = 90, .vx = 128, .ax = -1 },
        [LONGEST] = { .duration = 65535, .vx = 256 },
        [BRIEF] = { .duration = 7, .vy = 300 },
    },
    .distortion = {
        [WAVE] = { .style = 1, .freq = 256, .amp = 8192, .dphase = 2 },
        [SHEAR] = { .style = 4, .freq = 256, .amp = 8192, .dphase = 2 },
        [RESTARTING] = { 512, 3, .freq = 256, .amp = 8192, .dphase = 2 },
        [BRIEF_WAVE] = { 15, 2, .freq = 256, .amp = 8192, .dphase = 2 },
        [SWELLING] = { .style = 1, .freq = 256, .damp = 64 },
    },
};

#define QUILT    .picture = PICTURE_QUILT, .depth = 4
#define DIAMONDS .picture = PICTURE_DIAMONDS, .depth = 4
#define CYCLE(kind) \
    .cycle_kind = (kind), .range = { { 1, 7 }, { 9, 11 } }, .cycle_ticks = 5
#define BANDS .picture = PICTURE_BANDS, .depth = 2

static const struct {
    int64_t start, length;
    BackgroundEntry layer[2];
} worked[] = {
    { 0, 1, { { QUILT } } },
    { 0, 256, { { QUILT, .scroll = { RIGHT } } } },
    { 0, 256, { { QUILT, .scroll = { LONGEST } } } },
    { 0, 65536, { { QUILT, .scroll = { SLOW } } } },
    { 0, 131072, { { QUILT, .scroll = { FALLING } } } },
    { 7, 256, { { QUILT, .scroll = { RIGHT, BRIEF } } } },
    { 0, 128, { { QUILT, .distortion = { WAVE } } } },
    { 0, 128, { { QUILT, .distortion = { RESTARTING } } } },
    { 0, 1024, { { QUILT, .distortion = { SWELLING } } } },
    /* Style 4 hides the horizontal scroll. */
    { 0, 128, { { QUILT, .scroll = { TIMED }, .distortion = { SHEAR } } } },
    /* Pictures that repeat within themselves. */
    { 0, 1, { { BANDS, .scroll = { TIMED } } } },
    { 0, 16, { { BANDS, .scroll = { DOWN } } } },
    { 0, 32, { { DIAMONDS, .scroll = { DOWN } } } },
    /* Vertical scroll turns the wave, which here doubles its speed. */
    { 0, 64, { { DIAMONDS, .scroll = { DOWN }, .distortion = { WAVE } } } },
    /* Rotate, two ranges, bounce. */
    { 0, 35, { { QUILT, CYCLE(1) } } },
    { 0, 105, { { QUILT, CYCLE(2) } } },
    { 0, 70, { { QUILT, CYCLE(3) } } },
    /* Two layers; those that take turns need an even length. */
    { 0, 15, { { QUILT, .distortion = { BRIEF_WAVE } }, { BANDS } } },
    { 1, 30, { { BANDS }, { QUILT, .distortion = { BRIEF_WAVE } } } },
    { 1,
      1920,
      { { QUILT, .distortion = { BRIEF_WAVE } },
        { QUILT, .distortion = { WAVE } } } },
};

static bool same_picture(const BBBattle *battle, int64_t a, int64_t b)
{
    static uint8_t index[2][HEIGHT][WIDTH];
    static BBScreen screen[2];

    for (int i = 0; i < 2; i++) {
        const BBImage picture = { { index[i][0] }, { WIDTH }, WIDTH,
                                  HEIGHT,          NULL,      false };

        ff_bb_battle_screen(&screen[i], battle, i ? a : b);
        ff_bb_screen_compose(&picture, &ff_bb_dsp_portable, battle, &screen[i]);
    }
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (screen[0].palette[index[0][y][x]] !=
                screen[1].palette[index[1][y][x]])
                return false;
    return true;
}

/* Judged on the loop's first ticks, and on others anywhere in it. */
static bool repeats_after(const BBBattle *battle, BBLoop loop, int64_t period)
{
    Random r = { 1 };

    for (int64_t i = 0; i < 12; i++) {
        const uint64_t anywhere = random_bits(&r) % (uint64_t)loop.length;
        const int64_t tick      = loop.start + (i < 2 ? i : (int64_t)anywhere);

        if (!same_picture(battle, tick, tick + period))
            return false;
    }
    return true;
}

START_TEST(worked_loops_are_exact)
{
    memcpy(&game.background[1], worked[_i].layer, sizeof(worked[_i].layer));

    const BBBattle *const battle = read_battle(&game, 1,
                                               worked[_i].layer[1].depth ? 2 : 0);
    const BBLoop loop            = ff_bb_battle_loop(battle);

    ck_assert_int_eq(loop.length, worked[_i].length);
    ck_assert_int_eq(loop.start, worked[_i].start);
    ck_assert(repeats_after(battle, loop, loop.length));
    for (int factor = 2; factor <= 7; factor++)
        ck_assert(loop.length % factor ||
                  !repeats_after(battle, loop, loop.length / factor));
    ck_assert(same_picture(battle, 0, loop.length) == !loop.start);
}
END_TEST

/* Round values give short loops, in which coincidences are common. */
static void round_values(void)
{
    for (int i = 0; i < SCROLL_COUNT; i++) {
        ScrollEntry *const s = &game.scroll[i];

        *s = (ScrollEntry){ s->duration % 5, s->vx % 3 * 2048, s->vy % 3 * 2048,
                            s->ax % 2 * 1024, 0 };
    }
    for (int i = 0; i < DISTORTION_COUNT; i++) {
        DistortionEntry *const d = &game.distortion[i];

        d->duration %= 5;
        d->dphase = d->dphase % 3 * 8;
        d->dfreq = d->damp = 0;
        d->dcomp           = d->dcomp % 2 * 4096;
    }
}

START_TEST(random_loops_have_no_seam)
{
    int judged = 0;

    game_wild(&game, (uint64_t)_i);
    if (_i % 4)
        round_values();
    for (int first = 1; first <= 20; first++) {
        const BBBattle *const battle = read_battle(&game, first,
                                                   first % 2 ? 0 : 100 + first);
        const BBLoop loop            = ff_bb_battle_loop(battle);

        if (!loop.length || loop.length > INT64_MAX / 4)
            continue; /* no tick is that late */
        ck_assert_msg(repeats_after(battle, loop, loop.length),
                      "background %d has a seam after %" PRId64 " ticks", first,
                      loop.length);
        judged++;
    }
    ck_assert_int_ge(judged, 15);
}
END_TEST

START_TEST(a_loop_too_long_to_count_is_reported)
{
    static const int primes[] = { 65521, 65519, 65497, 65479 };

    for (int i = 1; i <= 2; i++) {
        game.scroll[i]     = (ScrollEntry){ primes[i - 1], .vx = 1, .ay = 1 };
        game.distortion[i] = (DistortionEntry){ primes[i + 1], 1, .amp = 999,
                                                .dfreq = 1 };
        game.background[i] = (BackgroundEntry){ QUILT, .scroll = { (uint8_t)i },
                                                .distortion = { (uint8_t)i } };
    }
    ck_assert_int_eq(ff_bb_battle_loop(read_battle(&game, 1, 2)).length, 0);
}
END_TEST

TEST_GROUP(period)
{
    add_table_test(tc, worked_loops_are_exact, worked);
    tcase_add_loop_test(tc, random_loops_have_no_seam, 0, 8);
    tcase_add_test(tc, a_loop_too_long_to_count_is_reported);
}

/*
 * The game's backgrounds under tempo, shuffle and style.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "support/frames.h"
#include "support/log.h"
#include "test.h"

static void save_calm_game(void)
{
    static Game game;

    game_calm(&game);
    save_game(&game, KIND_TRUNCATED);
}

static uint32_t first_frame_crc(const char *options)
{
    AVFrame *frame;
    uint32_t crc;
    Graph g;

    ck_assert_int_eq(open_source(&g, "%s", options), 0);
    ck_assert_int_eq(graph_pull(&g, &frame), 0);
    crc = frame_crc(frame);
    av_frame_free(&frame);
    graph_close(&g);
    return crc;
}

static const char *const equal[][2] = {
    { "layer1=1:tempo=2:start=1.3", "layer1=1:start=2.6" },
    { "layer1=1:tempo=0.125:start=7.5", "layer1=1:start=0.9375" },
    { "layer1=1:tempo=-1:start=2", "layer1=1:start=-2" },
    { "layer1=1:tempo=0:start=9", "layer1=1" },
    { "motion=1:tempo=2:start=1.3", "motion=1:start=2.6" },
    { "random=4:shuffle=3:start=7", "random=6:start=7" },
    { "shuffle=3:start=4", "random=2:start=4" },
    { "shuffle=3:start=2.999999", "shuffle=3:start=3" },
    { "random=5:style=neon", "random=5" },
};

START_TEST(two_ways_to_one_frame_agree)
{
    ck_assert_uint_eq(first_frame_crc(equal[_i][0]),
                      first_frame_crc(equal[_i][1]));
    ck_assert_uint_ne(first_frame_crc(equal[_i][0]),
                      first_frame_crc("layer1=1:start=0.4"));
}
END_TEST

START_TEST(style_says_that_it_has_no_effect)
{
    first_frame_crc("style=neon");
    ck_assert_ptr_nonnull(
        strstr(log_ours(AV_LOG_WARNING), "style has no effect"));
}
END_TEST

TEST_GROUP(tempo)
{
    tcase_add_checked_fixture(tc, save_calm_game, NULL);
    add_table_test(tc, two_ways_to_one_frame_agree, equal);
    tcase_add_test(tc, style_says_that_it_has_no_effect);
}

/*
 * The filter's frames against the model: files, sizes, formats and times.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <libavutil/cpu.h>

#include "support/random.h"
#include "test.h"

static const char *const letterboxes[] = { "none", "small", "medium", "large" };

static Game game;

/* The first frame, with more options or filters after these layers. */
static void expect_first_frame(int first, int second, const char *more)
{
    Graph g;
    Model m;

    ck_assert_int_eq(open_source(&g, "layer1=%d:layer2=%d%s", first, second,
                                 more),
                     0);
    model_start(&m, &game, first, second);
    expect_frame(&g, &m, 0);
    graph_close(&g);
}

START_TEST(every_kind_of_file_gives_every_picture)
{
    game_calm(&game);
    save_game(&game, (FileKind)_i);
    for (int number = 1; number <= PICTURE_COUNT; number++)
        expect_first_frame(number, 0, "");
    expect_first_frame(BACKGROUND_COUNT - 1, PALETTE_COUNT - 1, "");
}
END_TEST

START_TEST(a_hack_may_have_more_pictures_and_any_title)
{
    static const char title[26] = "MY OWN HACK";

    game_calm(&game);
    game.background[1].picture = 251;
    game.background[1].palette = 255;

    const GameFile file = game_file(&game, KIND_HACK);
    memcpy(game_file_at(&file, AT_TITLE), title, sizeof(title));
    save_file(file);
    expect_first_frame(1, 0, "");
}
END_TEST

START_TEST(a_second_layer_alone_is_a_lone_layer)
{
    game_calm(&game);
    save_game(&game, KIND_DAT);
    expect_first_frame(0, 7, "");
}
END_TEST

static const char *const sizes[] = {
    "1x1",     "3x500",   "31x100",  "255x223", "256x224", "257x225",
    "398x224", "512x448", "700x300", "2500x9",  "40x2161", "1920x1080",
};

START_TEST(any_size_has_square_hard_pixels)
{
    char more[64];

    game_calm(&game);
    save_game(&game, KIND_TRUNCATED);
    snprintf(more, sizeof(more), ":size=%s", sizes[_i]);
    expect_first_frame(9, 2, more);
}
END_TEST

START_TEST(random_battles_match_the_model)
{
    Random r            = { (uint64_t)_i };
    const int first     = random_int(&r, 1, BACKGROUND_COUNT - 1);
    const int second    = _i % 3 ? random_int(&r, 1, BACKGROUND_COUNT - 1) : 0;
    const int letterbox = _i % 5 % COUNT(letterboxes);
    const int start     = _i % 2 ? random_int(&r, 0, 3000) : 0;
    const bool with_alpha = random_one_in(&r, 2);
    Graph g;
    Model m;

    if (random_one_in(&r, 3))
        av_force_cpu_flags(0);
    game_wild(&game, (uint64_t)_i);
    save_game(&game, KIND_TRUNCATED);
    ck_assert_int_eq(
        open_source(&g, "layer1=%d:layer2=%d:letterbox=%s:start=%d:s=48x224%s",
                    first, second, letterboxes[letterbox], start,
                    with_alpha ? ",format=bgra" : ""),
        0);
    model_start(&m, &game, first, second);
    for (int frame = 0; frame < 12; frame++) {
        model_run_to(&m, 60 * start + frame);
        ck_assert_int_eq(expect_frame(&g, &m, letterbox), frame);
    }
    graph_close(&g);
}
END_TEST

/* On a tick that a layer sits out, its old table drives the new style's axis. */
START_TEST(a_style_may_change_while_its_table_is_held)
{
    Graph g;
    Model m;

    game_calm(&game);
    for (int slot = 0; slot < 4; slot++) {
        game.distortion[1 + slot].duration  = 3;
        game.background[2].distortion[slot] = (uint8_t)(1 + slot);
        game.background[4].distortion[slot] = (uint8_t)(4 - slot);
    }
    save_game(&game, KIND_TRUNCATED);
    ck_assert_int_eq(open_source(&g, "layer1=2:layer2=4:s=32x224"), 0);
    model_start(&m, &game, 2, 4);
    for (int tick = 0; tick < 26; tick++) {
        model_run_to(&m, tick);
        expect_frame(&g, &m, 0);
    }
    graph_close(&g);
}
END_TEST

TEST_GROUP(picture)
{
    tcase_add_loop_test(tc, every_kind_of_file_gives_every_picture, 0,
                        KIND_COUNT);
    tcase_add_test(tc, a_hack_may_have_more_pictures_and_any_title);
    tcase_add_test(tc, a_second_layer_alone_is_a_lone_layer);
    add_table_test(tc, any_size_has_square_hard_pixels, sizes);
    tcase_add_loop_test(tc, random_battles_match_the_model, 0, 60);
    tcase_add_test(tc, a_style_may_change_while_its_table_is_held);
}

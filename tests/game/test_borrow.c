/*
 * What other pictures borrow from the game: motion, and random backgrounds.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <string.h>

#include "support/frames.h"
#include "support/log.h"
#include "test.h"

static Game game;

/* Each pixel holds its own column and row. */
static AVFrame *coordinates(int width, int height)
{
    AVFrame *const frame = frame_new(AV_PIX_FMT_RGB24, width, height);

    for (int i = 0; i < width * height; i++) {
        frame_row(frame, 0, i / width)[i % width * 3] = (uint8_t)(i % width);
        frame_row(frame, 0, i / width)[i % width * 3 + 1] = (uint8_t)(i / width);
    }
    return frame;
}

static int open_filter(Graph *g, const AVFrame *like, const char *options,
                       int motion)
{
    char filters[2048];

    snprintf(filters, sizeof(filters),
             "battlebg=rom='%s':motion=%d:size=8x224:%s", rom_path, motion,
             options);
    return graph_open(g,
                      &(GraphSetup){
                          .in[0] = { .like = like, .time_base = { 1, 60 } } },
                      filters);
}

static AVFrame *moved(Graph *g, AVFrame *in, int tick)
{
    AVFrame *out;

    in->pts = tick;
    ck_assert(!graph_push(g, 0, in) && !graph_pull(g, &out));
    return out;
}

START_TEST(rows_move_as_the_games_do)
{
    AVFrame *in = coordinates(256, 256);
    Graph g;
    Model m;

    game_wild(&game, (uint64_t)_i);
    save_game(&game, KIND_TRUNCATED);
    for (int number = 1; number < 12; number++) {
        ck_assert_int_eq(open_filter(&g, in, "", number), 0);
        model_start(&m, &game, number, 0);
        for (int tick = 0; tick < 3000; tick += 1 + tick / 2) {
            const ModelLayer *const layer = &m.layer[0];
            AVFrame *out                  = moved(&g, in, tick);

            model_run_to(&m, tick);
            for (int r = 0; r < 224; r++) {
                const int style = layer->distortion.style;
                const int h     = style && style != 3 ? layer->table[r]
                                                      : layer->x >> 8;
                const int v     = style == 3 ? layer->table[r] : layer->y >> 8;

                if (frame_row(out, 0, r)[0] != (h & 255) ||
                    frame_row(out, 0, r)[1] != ((r + v) & 255))
                    ck_abort_msg("background %d, tick %d, row %d", number, tick,
                                 r);
            }
            av_frame_free(&out);
        }
        graph_close(&g);
    }
    av_frame_free(&in);
}
END_TEST

START_TEST(scrolling_never_jumps_on_a_picture_of_another_size)
{
    AVFrame *in = coordinates(100, 70);
    Graph g;

    game.scroll[1]     = (ScrollEntry){ .vx = -3 * 256, .vy = 2 * 256 };
    game.background[1] = (BackgroundEntry){ .depth = 4, .scroll = { 1 } };
    save_game(&game, KIND_TRUNCATED);
    ck_assert_int_eq(open_filter(&g, in, "", 1), 0);
    for (int tick = 0; tick < 400; tick++) {
        AVFrame *out = moved(&g, in, tick);

        ck_assert_int_eq(out->data[0][0], 97 * (tick + 1) % 100);
        ck_assert_int_eq(out->data[0][1], 2 * (tick + 1) % 70);
        av_frame_free(&out);
    }
    graph_close(&g);
    av_frame_free(&in);
}
END_TEST

START_TEST(motion_needs_a_good_file_and_says_what_it_replaces)
{
    AVFrame *in = coordinates(8, 8);
    Graph g;

    game_calm(&game);
    save_game(&game, KIND_TRUNCATED);
    ck_assert_int_lt(graph_open(&g, &(GraphSetup){ .in[0].like = in },
                                "battlebg=motion=3"),
                     0);
    expect_error("rom=FILE");
    ck_assert_int_lt(open_filter(&g, in, "rom=Makefile", 3), 0);
    expect_error("Cannot use 'Makefile'");
    ck_assert_int_eq(open_filter(&g, in, "amp=3", 3), 0);
    ck_assert_ptr_nonnull(strstr(log_ours(AV_LOG_WARNING),
                                 "amp has no effect: motion replaces it"));
    graph_close(&g);
    av_frame_free(&in);
}
END_TEST

START_TEST(random_passes_over_damaged_backgrounds)
{
    game_calm(&game);
    for (int number = 1; number < BACKGROUND_COUNT; number++)
        if (number % 3 == 1)
            game.background[number].depth = 5;
    save_game(&game, KIND_TRUNCATED);
    for (int number = 1; number <= 30; number++) {
        AVFrame *out;
        Graph g;

        ck_assert_int_eq(open_source(&g, "random=%d", number), 0);
        ck_assert_ptr_nonnull(strstr(log_ours(AV_LOG_VERBOSE), "background "));
        ck_assert_int_eq(graph_pull(&g, &out), 0);
        ck_assert_mem_ne(out->data[0], out->data[0] + 4,
                         (size_t)out->linesize[0] * 200);
        av_frame_free(&out);
        graph_close(&g);
    }
}
END_TEST

TEST_GROUP(borrow)
{
    tcase_add_loop_test(tc, rows_move_as_the_games_do, 0, 8);
    tcase_add_test(tc, scrolling_never_jumps_on_a_picture_of_another_size);
    tcase_add_test(tc, motion_needs_a_good_file_and_says_what_it_replaces);
    tcase_add_test(tc, random_passes_over_damaged_backgrounds);
}

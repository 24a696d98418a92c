/*
 * Smooth looks: interp=linear on a pattern. The model checks it on pictures.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "flash.h"
#include "source.h"

#define STILL "amp=0:speed=0:"
#define FOUR  "palette=#000000|#550000|#aa0000|#ff0000:"

static int red_at(const AVFrame *frame, int x, int y)
{
    return (int)(((const uint32_t *)frame_row(frame, 0, y))[x] >> 16 & 255);
}

/* The share of the first frame's pixels that differ from the second's at their middles. */
static double share_apart(const AVFrame *small, const AVFrame *large,
                          int tolerance)
{
    const int scale = large->height / small->height;
    int apart       = 0;

    for (int y = 0; y < small->height; y++)
        for (int x = 0; x < small->width; x++)
            apart += abs(red_at(small, x, y) -
                         red_at(large, x * scale + scale / 2,
                                y * scale + scale / 2)) > tolerance;
    return (double)apart / small->width / small->height;
}

START_TEST(each_pattern_keeps_its_shapes_and_its_flat_colours)
{
    const char *names[MAX_CHOICES];

    for (int i = listed_choices("pattern", names) - 1; i >= 0; i--) {
        const char *const look = text(STILL FOUR "pattern=%s:tile=120:lines=120",
                                      names[i]);
        const AVFrame *const coarse = source_frame(text("%s:size=120x120", look));
        const AVFrame *const smooth = source_frame(
            text("%s:size=600x600:interp=linear", look));
        int flat = 0;

        for (int n = 0; n < 600 * 600; n++)
            flat += red_at(smooth, n % 600, n / 600) % 0x55 == 0;
        ck_assert_msg(share_apart(coarse, smooth, 0x2B) < 0.1, "%s moves: %g",
                      names[i], share_apart(coarse, smooth, 0x2B));
        ck_assert_msg(flat > 600 * 600 * 3 / 4, "%s is blurred: %d", names[i],
                      flat);
        ck_assert_msg(flat < 600 * 600, "%s has hard edges", names[i]);
    }
}
END_TEST

/* The column in which the first row first turns from dark to light, to a part of a pixel. */
static double contour(const AVFrame *frame)
{
    int x = 1;

    while (red_at(frame, x - 1, 0) >= 128 || red_at(frame, x, 0) < 128)
        ck_assert_int_lt(++x, frame->width);
    return x - (red_at(frame, x, 0) - 127.5) /
                   (red_at(frame, x, 0) - red_at(frame, x - 1, 0));
}

/* Each moves the contours of diagonal stripes by 24 pixels a second. */
static const char *const motions[] = { "cycle=rotate:cycle_speed=0.1",
                                       "scroll_x=-6" };

START_TEST(contours_move_evenly_by_parts_of_a_pixel)
{
    Graph g            = open_setup(&(GraphSetup){ 0 },
                                    text("battlebgsrc=" STILL
                                         "pattern=stripes:tile=120:lines=8:size=512x32:"
                                                    "palette=black|red:interp=linear:%s",
                                         motions[_i]));
    const double first = contour(pull(&g));

    for (int n = 1; n < 60; n++)
        ck_assert_double_eq_tol(contour(pull(&g)), first + 24.0 * n / 60, 1.5);
    graph_close(&g);
}
END_TEST

START_TEST(a_smooth_look_loops_with_no_seam_and_at_the_same_rates)
{
    const char *const look = text("style=all:random=%d:loop=%d:size=64x270",
                                  _i + 1, 2 + _i % 7);
    bool rocks;

    source_frame(look);
    rocks = strstr(log_ours(AV_LOG_INFO), "out and back");
    ck_assert(share_apart(source_frame(text("%s:interp=linear", look)),
                          source_frame(text("%s:interp=linear:start=-1us", look)),
                          2) == 0);
    ck_assert(rocks == !!strstr(log_ours(AV_LOG_INFO), "out and back"));
}
END_TEST

START_TEST(a_smooth_look_does_not_flash)
{
    static const char *const styles[] = { "any", "wallpaper", "wallpaper",
                                          "boss", "wallpaper" };
    static const char *const extras[] = { "", ":theme=black|white", ":loop=2",
                                          ":palette=navy|gold" };

    assert_no_flash(text("style=%s:random=%d:interp=linear%s",
                         styles[_i % COUNT(styles)], 24 + _i,
                         extras[_i % COUNT(extras)]),
                    NULL, 3);
}
END_TEST

START_TEST(an_interlaced_wave_keeps_its_lines)
{
    const AVFrame *const frame = source_frame(
        "pattern=squares:lines=64:size=256x256:interp=linear:type=interlaced:freq=0:phase=1:speed=0:" FOUR
        "amp=8");

    /* Around the middle of the tile, the squares' sides are upright. */
    ck_assert_mem_eq(frame_row(frame, 0, 128), frame_row(frame, 0, 129), 4 * 40);
    ck_assert_mem_ne(frame_row(frame, 0, 131), frame_row(frame, 0, 132), 4 * 40);
}
END_TEST

START_TEST(a_tile_past_the_limit_is_drawn_on_a_coarser_grid)
{
    const AVFrame *const frame = source_frame(
        "pattern=stripes:tile=2048:lines=100:size=64x1000:interp=linear");

    ck_assert_mem_eq(frame_row(frame, 0, 0), frame_row(frame, 0, 2), 4 * 64);
    ck_assert_mem_ne(frame_row(frame, 0, 0), frame_row(frame, 0, 999), 4 * 64);
}
END_TEST

TEST_GROUP(smooth)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, each_pattern_keeps_its_shapes_and_its_flat_colours);
    add_table_test(tc, contours_move_evenly_by_parts_of_a_pixel, motions);
    tcase_add_loop_test(tc,
                        a_smooth_look_loops_with_no_seam_and_at_the_same_rates,
                        0, how_many(300));
    tcase_add_loop_test(tc, a_smooth_look_does_not_flash, 0, how_many(400));
    tcase_add_test(tc, an_interlaced_wave_keeps_its_lines);
    tcase_add_test(tc, a_tile_past_the_limit_is_drawn_on_a_coarser_grid);
}

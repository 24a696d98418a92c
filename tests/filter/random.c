/*
 * The looks that random chooses: calm, and the same in every release.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdlib.h>

#include "source.h"

static Graph open_source(const char *options)
{
    return open_setup(&(GraphSetup){ 0 }, text("battlebgsrc=%s", options));
}

/* The mean and the standard deviation of a frame's brightness. */
static void measure(const AVFrame *frame, double *mean, double *deviation)
{
    const double pixels = frame->width * frame->height;
    int64_t sum = 0, squares = 0;

    for (int y = 0; y < frame->height; y++) {
        const uint32_t *const row = (const uint32_t *)frame_row(frame, 0, y);

        for (int x = 0; x < frame->width; x++) {
            const int64_t level = (77 * (row[x] >> 16 & 255) +
                                   150 * (row[x] >> 8 & 255) +
                                   29 * (row[x] & 255)) >>
                                  8;

            sum += level;
            squares += level * level;
        }
    }
    *mean      = (double)sum / pixels;
    *deviation = sqrt((double)squares / pixels - *mean * *mean);
}

/* The rate is no divisor of any cycling speed, so all steps are met. */
START_TEST(each_look_moves_and_is_neither_flat_nor_throbbing)
{
    for (int number = 10 * _i + 1; number <= 10 * _i + 10; number++) {
        Graph g = open_source(text("random=%d:duration=10:rate=31/10", number));
        double darkest = 255, brightest = 0, mean, deviation;
        AVFrame *frame, *last           = NULL;

        while (graph_pull(&g, &frame) >= 0) {
            measure(frame, &mean, &deviation);
            darkest   = fmin(darkest, mean);
            brightest = fmax(brightest, mean);
            ck_assert_msg(deviation > 6, "%d is flat: %g", number, deviation);
            ck_assert_msg(!last || !frames_equal(frame, last),
                          "%d stands still", number);
            av_frame_free(&last);
            last = frame;
        }
        ck_assert_msg(last && brightest - darkest <= 25, "%d swings by %g",
                      number, brightest - darkest);
        assert_warnings(0);
        av_frame_free(&last);
        graph_close(&g);
    }
}
END_TEST

/* A microsecond before its end, a loop with a seam would be far from its start. */
START_TEST(each_look_loops_with_no_seam)
{
    for (int number = 10 * _i + 1; number <= 10 * _i + 10; number++) {
        const char *const look = text("random=%d:loop=%d:size=64x224", number,
                                      2 + number % 9);

        ck_assert_msg(frames_equal(source_frame(look),
                                   source_frame(text("%s:start=-1us", look))),
                      "%s", look);
    }
}
END_TEST

/* People share these numbers. Never update the sums. At this tempo none is slowed. */
START_TEST(the_looks_are_frozen)
{
    AVFrame *const picture = keep(frame_new(AV_PIX_FMT_RGB24, 32, 24));
    uint32_t of_source = 0, of_filter = 0;

    for (int i = 0; i < 32 * 24 * 3; i++)
        frame_row(picture, 0, i / 96)[i % 96] = (uint8_t)(i * i / 7);
    for (int n = 1; n <= 300; n++) {
        const char *const look = text("random=%d:start=0.85:tempo=2:size=96x224",
                                      n > 200 ? n * 3333331 : n);

        of_source = of_source * 31 + frame_crc(source_frame(look));
        of_filter = of_filter * 31 + frame_crc(battlebg(look, picture, 0));
    }
    ck_assert_msg(of_source == 0x8dd51f8b && of_filter == 0xae475e9b,
                  "%08x %08x", of_source, of_filter);
}
END_TEST

START_TEST(explicit_options_win_over_random)
{
    const char *const rest =
        "layers=1:type=0:amp=9:freq=0.1:speed=3:scroll_x=0:scroll_y=0:shear=0:"
        "pattern=rings:tile=40:palette=jade:cycle=none:start=1";

    for (int number = 1; number < 20; number++)
        assert_same(source_frame(text("random=%d:%s", number, rest)),
                    source_frame(rest));
}
END_TEST

/* At this width an untagged picture is taken for BT.709, which the source draws in. */
START_TEST(the_source_is_the_filter_with_a_pattern_on_224_lines)
{
    Graph g = open_source("size=1280x100:type=1,format=yuv420p");

    assert_same(pull(&g), battlebg("type=1:lines=224:pattern=diamonds",
                                   noise(AV_PIX_FMT_YUV420P, 1280, 100), 0));
    ck_assert_int_ge(graph_command(&g, "random", "7"), 0);
    ck_assert_int_eq(pull(&g)->pts, 1);
    graph_close(&g);
}
END_TEST

TEST_GROUP(random)
{
    const int tens = how_many(100);

    add_filter_fixture(tc);
    tcase_add_loop_test(tc, each_look_moves_and_is_neither_flat_nor_throbbing,
                        0, tens);
    tcase_add_loop_test(tc, each_look_loops_with_no_seam, 0, tens);
    tcase_add_test(tc, the_looks_are_frozen);
    tcase_add_test(tc, explicit_options_win_over_random);
    tcase_add_test(tc, the_source_is_the_filter_with_a_pattern_on_224_lines);
}

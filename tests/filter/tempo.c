/*
 * The options tempo and shuffle.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "source.h"

static const char *const moving[] = {
    "preset=encounter",
    "random=7",
    "type=ecco:scroll_y=9",
    "cycle=bounce:cycle_range=0-7|8-15@-0.5:cycle_fade=on",
};

START_TEST(tempo_scales_time)
{
    const char *const look = moving[_i];

    assert_same(source_frame(text("%s:tempo=2:start=1.3", look)),
                source_frame(text("%s:start=2.6", look)));
    assert_same(source_frame(text("%s:tempo=-0.5:start=3", look)),
                source_frame(text("%s:start=-1.5", look)));
    assert_same(source_frame(text("%s:tempo=0:start=7", look)),
                source_frame(look));
    assert_differ(source_frame(text("%s:start=1.3", look)),
                  source_frame(text("%s:start=2.6", look)));
}
END_TEST

START_TEST(loops_and_expressions_stay_in_real_seconds)
{
    assert_same(source_frame("random=7:tempo=0.7:loop=4:start=5"),
                source_frame("random=7:tempo=0.7:loop=4:start=1"));
    assert_same(source_frame("random=7:tempo=0.7:loop=4:start=-1us"),
                source_frame("random=7:tempo=0.7:loop=4"));
    assert_same(source_frame("amp=0:x=10*t:tempo=3:start=2"),
                source_frame("amp=0:x=20"));
}
END_TEST

static const char *const refused[][2] = {
    { "tempo=101", "-100 to 100" }, { "tempo=1+t", "plain number" },
    { "shuffle=0.9", "1 or more" }, { "shuffle=2:shuffle_fade=-1", "from 0" },
    { "shuffle=-3", "from 0" },
};

START_TEST(bad_values_are_refused)
{
    Graph g;

    ck_assert_int_lt(graph_open(&g, &(GraphSetup){ 0 },
                                text("battlebgsrc=%s", refused[_i][0])),
                     0);
    assert_logged(AV_LOG_ERROR, refused[_i][1]);
}
END_TEST

/* A shuffle, and the plain look that it shows at its start. */
static const char *const shuffles[][2] = {
    { "shuffle=3", "random=1" },
    { "shuffle=3:start=-9", "random=1:start=-9" },
    { "random=7:shuffle=3:start=7", "random=9:start=7" },
    { "random=7:shuffle=3:start=7:tempo=2", "random=9:start=14" },
    { "random=7:shuffle=2:start=3:amp=2:theme=red",
      "random=8:start=3:amp=2:theme=red" },
    { "style=any:shuffle=1000:start=2500", "style=any:random=3:start=2500" },
    { "random=999999999:shuffle=2:start=3", "random=1:start=3" },
    { "shuffle=3:loop=10:start=19", "random=3:loop=10:start=9" },
    { "shuffle=2:loop=5.5:start=4.5", "random=2:loop=5.5:start=4.5" },
    { "shuffle=9:loop=4", "random=1:loop=4" },
    { "shuffle=1:loop=3:start=2.5", "random=3:loop=3:start=2.5" },
    { "shuffle=3:shuffle_fade=0.2:start=3.11", "random=2:start=3.11" },
};

START_TEST(each_look_is_that_of_the_next_number)
{
    assert_same(source_frame(shuffles[_i][0]), source_frame(shuffles[_i][1]));
}
END_TEST

static const char *const changes[] = {
    "shuffle=2:start=2",
    "style=any:shuffle=2.5:start=10",
    "shuffle=3:palette=red|blue:start=3",
    "shuffle=3:loop=10:start=10",
    "shuffle=1:shuffle_fade=0.1:start=5",
};

START_TEST(one_flat_colour_lies_between_two_looks)
{
    const char *const look = changes[_i];
    Graph g = open_setup(&(GraphSetup){ 0 }, text("battlebgsrc=%s", look));
    const AVFrame *const after = pull(&g);
    uint32_t colours[256];

    graph_close(&g);
    ck_assert_int_eq(list_colours(after, colours), 1);
    assert_same(after,
                source_frame(text("%s:start=%.6f", look,
                                  strtod(strrchr(look, '=') + 1, NULL) - 1e-6)));
}
END_TEST

/* With no motion, all that changes is the melt. */
START_TEST(playing_has_no_cut_and_equals_seeking)
{
    const char *const look = "style=any:shuffle=2:loop=6:tempo=0:size=48x224";
    Graph g = open_setup(&(GraphSetup){ 0 }, text("battlebgsrc=%s", look));
    const AVFrame *last = pull(&g);

    for (int n = 1; n < 7 * 60; n++) {
        const AVFrame *const frame = pull(&g);
        int step                   = 0;

        for (int y = 0; y < frame->height; y++)
            for (int x = 0; x < 4 * frame->width; x++)
                step = FFMAX(step, abs(frame_row(frame, 0, y)[x] -
                                       frame_row(last, 0, y)[x]));
        ck_assert_msg(step <= 20, "frame %d changes by %d", n, step);
        if (n % 15 == 0)
            assert_same(frame, source_frame(text("%s:start=%d/60", look, n)));
        last = frame;
    }
    graph_close(&g);
}
END_TEST

/* Beats a minute. Some bars begin exactly on a frame, where rounding could make them late. */
static const int tempos[] = { 128, 140, 120, 174, 110, 225 };

START_TEST(a_cut_falls_on_the_first_frame_of_each_bar)
{
    const int bpm = tempos[_i], rate = 30;
    Graph g = open_setup(
        &(GraphSetup){ 0 },
        text("battlebgsrc=tempo=0:size=8x224:rate=%d:shuffle=240/%d:shuffle_fade=0",
             rate, bpm));
    const AVFrame *look = NULL;

    for (int n = 0, last_bar = -1; n < 30 * rate; n++) {
        const int bar = n * bpm / (240 * rate);

        if (bar != last_bar)
            look = source_frame(text("tempo=0:size=8x224:random=%d", bar + 1));
        last_bar = bar;
        ck_assert_msg(frames_equal(pull(&g), look), "frame %d is not of bar %d",
                      n, bar);
    }
    graph_close(&g);
}
END_TEST

START_TEST(a_fade_is_at_most_as_long_as_a_look)
{
    const AVFrame *const longest = source_frame(
        "shuffle=2:shuffle_fade=2:start=2.5");

    assert_warnings(0);
    assert_differ(longest, source_frame("shuffle=2:start=2.5"));
    assert_same(longest, source_frame("shuffle=2:shuffle_fade=9:start=2.5"));
    assert_logged(AV_LOG_WARNING, "at most as long as shuffle");
}
END_TEST

START_TEST(an_indexed_picture_can_be_shuffled)
{
    const AVFrame *const in = noise(AV_PIX_FMT_PAL8, 16, 16);
    Graph g                 = open_graph("battlebg=shuffle=2", in);

    for (int64_t look = 0; look < 12; look++)
        assert_same(filter_at(&g, in, 2000 * look + 1000),
                    render(text("battlebg=shuffle=9999:random=%d", (int)look + 1),
                           in, 2000 * look + 1000));
    graph_close(&g);
}
END_TEST

TEST_GROUP(tempo)
{
    add_filter_fixture(tc);
    add_table_test(tc, tempo_scales_time, moving);
    tcase_add_test(tc, loops_and_expressions_stay_in_real_seconds);
    add_table_test(tc, bad_values_are_refused, refused);
    add_table_test(tc, each_look_is_that_of_the_next_number, shuffles);
    add_table_test(tc, one_flat_colour_lies_between_two_looks, changes);
    tcase_add_test(tc, playing_has_no_cut_and_equals_seeking);
    add_table_test(tc, a_cut_falls_on_the_first_frame_of_each_bar, tempos);
    tcase_add_test(tc, a_fade_is_at_most_as_long_as_a_look);
    tcase_add_test(tc, an_indexed_picture_can_be_shuffled);
}

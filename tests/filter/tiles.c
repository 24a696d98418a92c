/*
 * Tiles and patterns. The property tests hold tiles against the model.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "helpers.h"

static const enum AVPixelFormat unsubsampled[] = {
    AV_PIX_FMT_YUV444P, AV_PIX_FMT_GBRP, AV_PIX_FMT_GBRAP, AV_PIX_FMT_GRAY8
};

START_TEST(a_tile_is_drawn_small_and_then_enlarged)
{
    const char *const look =
        "lines=28:tile=12:type=1:amp=5:scroll_x=7:tile2=40:type2=2";
    const AVFrame *const in = noise(unsubsampled[_i], 50, 30);

    assert_same(battlebg(text("%s:size=210x84", look), in, 700),
                render(text("battlebg=%s:size=70x28,scale=210:84:flags=neighbor",
                            look),
                       in, 700));
}
END_TEST

START_TEST(indexed_art_stays_indexed_where_a_palette_is_wanted)
{
    const char *const look   = "battlebg=amp=0:size=64x56:lines=14:tile=14";
    const AVFrame *const in  = noise(AV_PIX_FMT_PAL8, 16, 14);
    const AVFrame *const out = render(text("%s,format=rgb8|gray|pal8", look),
                                      in, 0);
    const AVFrame *const rgb = render(look, in, 0);

    ck_assert_int_eq(out->format, AV_PIX_FMT_PAL8);
    ck_assert_int_eq(rgb->format, AV_PIX_FMT_RGB32);
    ck_assert_mem_eq(out->data[1], in->data[1], AVPALETTE_SIZE);
    for (int i = 0; i < 64 * 56; i++) {
        const uint8_t index = frame_row(in, 0, i / 256)[i % 64 / 4];

        ck_assert(frame_row(out, 0, i / 64)[i % 64] == index);
        ck_assert(((const uint32_t *)frame_row(rgb, 0, i / 64))[i % 64] ==
                  ((const uint32_t *)in->data[1])[index]);
    }
}
END_TEST

/* The levels of a pattern, as 17 times their number in the first of three bytes. */
static AVFrame *levels_of(const char *name, const char *options)
{
    return battlebg(text("amp=0:palette=none:pattern=%s:%s", name, options),
                    noise(AV_PIX_FMT_RGB24, 96, 96), 0);
}

/* The sum of the steps from a column, or a row, to the next. Levels go round. */
static int steps_after(const AVFrame *frame, int line, bool is_row)
{
    int sum = 0;

    for (int i = 0; i < 96; i++) {
        const int next = (line + 1) % 96;
        const int step =
            abs(frame_row(frame, 0, is_row ? line : i)[3 * (is_row ? i : line)] -
                frame_row(frame, 0, is_row ? next : i)[3 * (is_row ? i : next)]) /
            17;

        sum += FFMIN(step, 16 - step);
    }
    return sum;
}

START_TEST(patterns_differ_and_have_no_seam_and_no_rare_level)
{
    const char *names[MAX_CHOICES];
    const AVFrame *tile[MAX_CHOICES];
    const int count = listed_choices("pattern", names);
    bool is_relief  = true;

    ck_assert_int_ge(count, 24);
    for (int n = 0; n < count; n++) {
        int pixels[16] = { 0 };

        tile[n] = levels_of(names[n], "tile=96");
        /* Outlines and figures have tests of their own. */
        is_relief = !strcmp(names[n], "shards") ||
                    (is_relief && strcmp(names[n], "sparks") != 0);
        if (!is_relief)
            continue;
        for (int i = 0; i < 96 * 96; i++)
            pixels[frame_row(tile[n], 0, i / 96)[i % 96 * 3] / 17]++;
        for (int level = 0; level < 16; level++)
            ck_assert_msg(pixels[level] > 96 * 96 / 48 &&
                              pixels[level] < 96 * 96 / 8,
                          "%s has %d of level %d", names[n], pixels[level],
                          level);

        for (int is_row = 0; is_row < 2; is_row++) {
            int most = 0;

            for (int line = 0; line < 95; line++)
                most = FFMAX(most, steps_after(tile[n], line, is_row));
            ck_assert_msg(steps_after(tile[n], 95, is_row) <= most * 5 / 4,
                          "%s has a seam", names[n]);
        }
        for (int other = 0; other < n; other++)
            assert_differ(tile[n], tile[other]);
    }
}
END_TEST

START_TEST(seed_varies_a_pattern_or_says_that_it_cannot)
{
    const char *names[MAX_CHOICES];

    for (int n = listed_choices("pattern", names) - 1; n >= 0; n--) {
        const AVFrame *const usual = levels_of(names[n], "tile=64");
        const bool is_same         = frames_equal(usual,
                                                  levels_of(names[n], "tile=64:seed=5"));

        ck_assert_msg(is_same == log_count(AV_LOG_WARNING), "%s", names[n]);
    }
}
END_TEST

static const enum AVPixelFormat painted[] = {
    AV_PIX_FMT_YUV420P, AV_PIX_FMT_P010LE, AV_PIX_FMT_RGB48LE, AV_PIX_FMT_RGB24
};

/* So the model's word on tiles holds for patterns too. */
START_TEST(a_pattern_is_drawn_as_a_picture_of_its_levels_would_be)
{
    const char *const look =
        "lines=50:tile=96:palette=orchid:cycle=rotate:size=201x151:type=1";
    const AVFrame *const picture = render(text("scale,format=%s",
                                               av_get_pix_fmt_name(painted[_i])),
                                          levels_of("spiral", "tile=96"), 0);

    assert_same(battlebg(text("%s:pattern=spiral", look),
                         noise(painted[_i], 8, 8), 700),
                battlebg(look, picture, 700));
}
END_TEST

START_TEST(a_tile_past_its_limits_is_refused)
{
    const AVFrame *const thin = noise(AV_PIX_FMT_RGB24, 900, 1);
    Graph g;
    AVFrame *out;

    ck_assert_int_lt(graph_open(&g, &(GraphSetup){ .in[0].like = thin },
                                "battlebg=tile=2049"),
                     0);
    assert_logged(AV_LOG_ERROR, "tile '2049': use a whole number from 0 to 2048");

    g = open_graph("battlebg=tile=2000", thin);
    ck_assert(graph_push(&g, 0, thin) < 0 ||
              graph_pull(&g, &out) == AVERROR(EINVAL));
    assert_logged(AV_LOG_ERROR, "900x1 would be over 16384 wide");
    graph_close(&g);
}
END_TEST

TEST_GROUP(tiles)
{
    add_filter_fixture(tc);
    add_table_test(tc, a_tile_is_drawn_small_and_then_enlarged, unsubsampled);
    tcase_add_test(tc, indexed_art_stays_indexed_where_a_palette_is_wanted);
    tcase_add_test(tc, patterns_differ_and_have_no_seam_and_no_rare_level);
    tcase_add_test(tc, seed_varies_a_pattern_or_says_that_it_cannot);
    add_table_test(tc, a_pattern_is_drawn_as_a_picture_of_its_levels_would_be,
                   painted);
    tcase_add_test(tc, a_tile_past_its_limits_is_refused);
}

/*
 * The virtual screen, tiling and presets.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "source.h"
#include "support/options.h"

static const enum AVPixelFormat enlarged[] = {
    AV_PIX_FMT_YUV420P,
    AV_PIX_FMT_YUV444P,
    AV_PIX_FMT_GBRP,
    AV_PIX_FMT_YUVA444P,
};

/* `w`, `h` and `lines` would differ between the two orders. */
static bool suits_enlarging(const char *options)
{
    return !strstr(options, "lines") && !strstr(options, "linear") &&
           !strstr(options, "tile") && !strstr(options, "angle") &&
           !strstr(options, "horizon") && !strstr(options, "cycle_colors") &&
           !strstr(options, "letterbox") && !strstr(options, "w/") &&
           !strstr(options, "h-");
}

START_TEST(enlarging_and_filtering_commute)
{
    const AVFrame *const in   = noise(enlarged[_i % COUNT(enlarged)], 40, 28);
    Random r                  = { (uint64_t)_i };
    const int factor          = random_int(&r, 2, 5);
    const char *const enlarge = text("scale=iw*%d:ih*%d:flags=neighbor", factor,
                                     factor);
    char options[OPTIONS_SIZE];

    do
        random_options(&r, (Freedom){ true, true, false }, options);
    while (!suits_enlarging(options));

    AVFrame *const after  = render(enlarge, battlebg(options, in, 700), 0);
    AVFrame *const before = battlebg(text("%s:lines=28", options),
                                     render(enlarge, in, 0), 700);

    /* Subsampled chroma is finer in the large frame, so only luma is equal. */
    if (in->format == AV_PIX_FMT_YUV420P)
        before->format = after->format = AV_PIX_FMT_GRAY8;
    ck_assert_msg(frames_equal(before, after), "%d times: %.2000s", factor,
                  options);
}
END_TEST

START_TEST(a_small_tile_fills_a_1080p_frame)
{
    const char *const options = "size=1920x1080:type=1:scroll_x=9:scroll_y=5";
    const AVFrame *const tile = noise(AV_PIX_FMT_YUV420P, 30, 22);

    assert_model(options, tile, 0.7, battlebg(options, tile, 700));
}
END_TEST

START_TEST(the_presets_differ_and_move)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 256, 224);
    const char *names[MAX_CHOICES];
    const AVFrame *looks[MAX_CHOICES];
    const int count = listed_choices("preset", names);

    ck_assert_int_ge(count, 12);
    for (int i = 0; i < count; i++) {
        const char *const preset = text("preset=%s", names[i]);

        looks[i] = battlebg(preset, in, 700);
        assert_warnings(0);
        ck_assert_msg(!frames_equal(looks[i], battlebg(preset, in, 1000)),
                      "%s stands still", names[i]);
        for (int j = 0; j < i; j++)
            ck_assert_msg(!frames_equal(looks[i], looks[j]), "%s equals %s",
                          names[i], names[j]);
    }
}
END_TEST

/* Sets all that a preset can, mostly to the defaults: those must win too. */
#define EXPLICIT                                                              \
    "lines=0:interp=nearest:layers=2:mix=blend:opacity=0.5:"                  \
    "type=0:amp=16:freq=0.1:speed=3:compression=1:phase=0:edge=wrap:shape=0:" \
    "x=0:y=0:scroll_x=0:scroll_y=0:shear=0:palette=none:cycle=none:"          \
    "type2=0:amp2=5:freq2=0.1:speed2=3:compression2=1:phase2=0:edge2=wrap:"   \
    "shape2=0:x2=0:y2=0:scroll_x2=0:scroll_y2=0:shear2=0:palette2=none:"      \
    "cycle2=none:tile=0:pattern=none:tile2=0:pattern2=none:"                  \
    "horizon=1:angle=0:angle2=0:ramp_start=0:ramp_end=0:anchor=corner"

START_TEST(explicit_options_win_over_a_preset_in_any_order)
{
    const AVFrame *const in   = noise(AV_PIX_FMT_RGBA, 64, 56);
    const AVFrame *const want = battlebg(EXPLICIT, in, 700);
    const char *names[MAX_CHOICES];

    for (int i = listed_choices("preset", names) - 1; i >= 0; i--) {
        const char *const preset   = text("preset=%s", names[i]);
        const AVFrame *const moved = battlebg(text("x=9:%s", preset), in, 700);

        assert_same(battlebg(text("%s:" EXPLICIT, preset), in, 700), want);
        assert_same(battlebg(text(EXPLICIT ":%s", preset), in, 700), want);
        assert_differ(moved, battlebg(preset, in, 700));
        assert_differ(moved, battlebg("x=9", in, 700));
    }
}
END_TEST

static const char *const unframed[] = { "flag", "wobble", "title" };

START_TEST(a_blank_edge_is_for_pictures_and_a_pattern_fills_the_screen)
{
    const char *const preset = text("preset=%s", unframed[_i]);
    const AVFrame *const in  = noise(AV_PIX_FMT_RGBA, 64, 56);

    assert_same(source_frame(preset), source_frame(text("%s:edge=wrap", preset)));
    assert_differ(source_frame(preset),
                  source_frame(text("%s:edge=blank", preset)));
    assert_same(battlebg(preset, in, 700),
                battlebg(text("%s:edge=blank", preset), in, 700));
}
END_TEST

static const char *const screens[] = { "lines=0", "lines=100", "lines=448",
                                       "size=40x30" };

START_TEST(the_reflection_is_upside_down_on_any_screen)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 40, 56);

    assert_same(battlebg(text("preset=reflection:amp=0:amp2=0:%s", screens[_i]),
                         in, 700),
                render(text("vflip,battlebg=amp=0:%s", screens[_i]), in, 700));
}
END_TEST

/* With 224 lines on 112 or 56 rows, every row falls on an even line. */
START_TEST(interlacing_survives_on_few_rows)
{
    const AVFrame *const in   = noise(AV_PIX_FMT_RGB24, 40, 112 >> _i);
    const char *const still   = "freq=0:speed=0:speed2=0:phase=PI/2:amp=8";
    const AVFrame *const want = battlebg(text("type=1:edge=mirror:%s/%d", still,
                                              2 << _i),
                                         in, 0);

    assert_same(battlebg(text("preset=shimmer:layers=1:%s", still), in, 0), want);
    assert_same(battlebg(text("preset=psi:palette=none:cycle=none:%s:amp2=-8",
                              still),
                         in, 0),
                want);
}
END_TEST

TEST_GROUP(looks)
{
    add_filter_fixture(tc);
    tcase_add_loop_test(tc, enlarging_and_filtering_commute, 0, 40);
    tcase_add_test(tc, a_small_tile_fills_a_1080p_frame);
    tcase_add_test(tc, the_presets_differ_and_move);
    tcase_add_test(tc, explicit_options_win_over_a_preset_in_any_order);
    add_table_test(tc,
                   a_blank_edge_is_for_pictures_and_a_pattern_fills_the_screen,
                   unframed);
    add_table_test(tc, the_reflection_is_upside_down_on_any_screen, screens);
    tcase_add_loop_test(tc, interlacing_survives_on_few_rows, 0, 2);
}

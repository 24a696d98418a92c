/*
 * strength, angle, ramps, horizon and mix=sum, against other filters.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "helpers.h"

static const enum AVPixelFormat unsubsampled[] = {
    AV_PIX_FMT_RGB24, AV_PIX_FMT_RGBA, AV_PIX_FMT_YUV444P10LE, AV_PIX_FMT_GRAY8
};
static const char *const waves[] = {
    "type=0:amp=9",
    "type=1:edge=mirror:shear=0.4",
    "type=2:compression=1.3:edge=smear",
    "type=3:edge=blank:ramp_start=0.2:ramp_end=0.7",
    "preset=ecco:lines=0",
    "layers=2:type2=2:mix=sum",
};

START_TEST(a_right_angle_is_the_wave_on_the_transposed_picture)
{
    const AVFrame *const in = noise(unsubsampled[_i], 91, 70);

    for (int i = 0; i < COUNT(waves); i++)
        ck_assert_msg(
            frames_equal(battlebg(text("%s:angle=90", waves[i]), in, 700),
                         render(text("transpose=clock,battlebg=%s,transpose=cclock",
                                     waves[i]),
                                in, 700)),
            "%s", waves[i]);
}
END_TEST

static const char *const plain_presets[] = { "ripple", "shimmer",    "squeeze",
                                             "ecco",   "water",      "haze",
                                             "dream",  "shatter",    "zigzag",
                                             "flag",   "underwater", "wobble" };

START_TEST(at_no_strength_a_preset_gives_its_input_back)
{
    static const enum AVPixelFormat formats[] = {
        AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVA420P, AV_PIX_FMT_RGBA,
        AV_PIX_FMT_P010LE, AV_PIX_FMT_GBRPF32LE
    };

    for (int i = 0; i < COUNT(formats); i++) {
        const AVFrame *const in = noise(formats[i], 151, 37);

        ck_assert_msg(frames_equal(battlebg(text("preset=%s:strength=0",
                                                 plain_presets[_i]),
                                            in, 700),
                                   in),
                      "%s", av_get_pix_fmt_name(formats[i]));
    }
}
END_TEST

START_TEST(strength_scales_a_presets_centre_but_not_a_given_x)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 64, 224);

    assert_same(battlebg("preset=ecco:strength=0.5", in, 700),
                battlebg("preset=ecco:amp=16:x=-16", in, 700));
    assert_same(battlebg("preset=ecco:strength=0.5:x=8", in, 700),
                battlebg("preset=ecco:amp=16:x=8", in, 700));
}
END_TEST

START_TEST(the_horizon_mirrors_the_picture_before_the_wave)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 40, 60);

    assert_same(battlebg("type=2:horizon=0.5", in, 700),
                render("crop=40:30:0:0,split[a][b];[b]vflip[c];[a][c]vstack,battlebg=type=2",
                       in, 700));
}
END_TEST

START_TEST(the_lake_leaves_the_land_alone)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 40, 100);

    assert_same(render("battlebg=preset=lake,crop=40:60:0:0", in, 700),
                render("crop=40:60:0:0", in, 700));
}
END_TEST

START_TEST(a_sum_is_one_wave_and_leaves_indices_alone)
{
    const AVFrame *const in = noise(AV_PIX_FMT_PAL8, 40, 30);

    assert_same(battlebg("mix=sum:shape=square:amp=3:amp2=4:speed2=3", in, 700),
                battlebg("shape=square:amp=7", in, 700));
    battlebg("mix=sum:x2=5", in, 0);
    assert_logged(AV_LOG_WARNING, "x2 has no effect: mix=sum");
}
END_TEST

/* The ring of rows wraps many times only in a tall frame. */
START_TEST(a_tall_turned_frame_follows_the_model)
{
    const char *const look =
        text("angle=%d:type=1:amp=5:scroll_y=99:edge=%d:interp=%d",
             20 + 50 * _i, _i % 4, _i / 4);
    AVFrame *const in = noise(_i % 2 ? AV_PIX_FMT_NV12 : AV_PIX_FMT_RGBA, 270,
                              200);

    if (_i % 3 == 1)
        frame_interlace(in);
    assert_model(look, in, 0.7, battlebg(look, in, 700));
}
END_TEST

static const char *const beside_a_preset[] = {
    "tempo=1", "angle=30", "strength=0.4", "size=50x31",
    "pattern=maze:palette=black|white"
};

START_TEST(the_verbose_look_spells_a_preset_out)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 40, 224);
    const char *names[MAX_CHOICES];

    for (int i = listed_choices("preset", names) - 1; i >= 0; i--) {
        const AVFrame *const want = battlebg(text("preset=%s:phase='max(t,1)':%s",
                                                  names[i], beside_a_preset[_i]),
                                             in, 700);
        const char *const said    = strstr(log_ours(AV_LOG_VERBOSE), "Look: ");

        ck_assert(said && strstr(said, "lines="));
        ck_assert_msg(frames_equal(battlebg(text("%.*s",
                                                 (int)strcspn(said + 6, "\n"),
                                                 said + 6),
                                            in, 700),
                                   want),
                      "%s", names[i]);
    }
}
END_TEST

TEST_GROUP(directions)
{
    add_filter_fixture(tc);
    add_table_test(tc, a_right_angle_is_the_wave_on_the_transposed_picture,
                   unsubsampled);
    add_table_test(tc, at_no_strength_a_preset_gives_its_input_back,
                   plain_presets);
    tcase_add_test(tc, strength_scales_a_presets_centre_but_not_a_given_x);
    tcase_add_test(tc, the_horizon_mirrors_the_picture_before_the_wave);
    tcase_add_test(tc, the_lake_leaves_the_land_alone);
    tcase_add_test(tc, a_sum_is_one_wave_and_leaves_indices_alone);
    tcase_add_loop_test(tc, a_tall_turned_frame_follows_the_model, 0, 8);
    add_table_test(tc, the_verbose_look_spells_a_preset_out, beside_a_preset);
}

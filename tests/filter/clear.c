/*
 * Clear colours and `reveal` on patterns. The model checks them on pictures.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include "flash.h"
#include "source.h"

#define BUSY "pattern=maze:tile=32:cycle=rotate:"
#define WIDE "size=398x224:"

/* The first frame of the source, as 0xAARRGGBB. */
static AVFrame *clear_frame(const char *options)
{
    return source_frame(text("%s,format=rgb32", options));
}

static uint32_t pixel_of(const AVFrame *frame, int n)
{
    return ((const uint32_t *)frame_row(frame, 0,
                                        n / frame->width))[n % frame->width];
}

static double cover_of(const AVFrame *frame)
{
    double sum = 0;

    for (int n = 0; n < frame->width * frame->height; n++)
        sum += pixel_of(frame, n) >> 24;
    return sum / 255 / frame->width / frame->height;
}

static const char *const spellings[][2] = {
    { "lime@0.5", "#00ff0080" },    { "#00FF0080", "#00ff0080" },
    { "0x00ff0080", "#00ff0080" },  { "00ff00@0x80", "#00ff0080" },
    { "#0f0@1", "#00ff00" },        { "#00ff00ff", "#00ff00" },
    { "Transparent", "#00000000" }, { "red@0", "#ff000000" },
};

START_TEST(alpha_is_read_as_people_write_it)
{
    ck_assert_str_eq(printed_value(text("palette=%s|navy", spellings[_i][0]),
                                   "palette"),
                     text("%s|#000080", spellings[_i][1]));
}
END_TEST

static const char *const refused[][2] = {
    { "palette=lime@50|red", "must be from 0 to 1" },
    { "palette=lime@|red", "must be from 0 to 1" },
    { "palette=#00ff008|red", "is not a colour" },
    { "theme=lime@0.5|red", "only the colours of palette may be clear" },
    { "cycle_colors=#00ff0000|red", "only the colours of palette may be clear" },
};

START_TEST(a_bad_alpha_is_refused_with_its_cause)
{
    Graph g;

    ck_assert_int_lt(graph_open(&g, &(GraphSetup){ 0 },
                                text("battlebgsrc=%s", refused[_i][0])),
                     0);
    assert_logged(AV_LOG_ERROR, refused[_i][1]);
}
END_TEST

/* Each pixel only ever gains alpha, and has its final colour unless it is clear. */
static void assert_even_rise(const char *look, double tolerance)
{
    const AVFrame *const whole = clear_frame(look);
    const AVFrame *before      = clear_frame(text("%s:reveal=0", look));
    const bool is_plain = !strstr(look, "linear") && !strstr(look, "random");

    ck_assert_msg(cover_of(before) == 0, "%s shows at 0", look);
    assert_same(whole, clear_frame(text("%s:reveal=1+t", look)));
    for (int step = 1; step < 4; step++) {
        const AVFrame *const now = clear_frame(
            text("%s:reveal=%g", look, step / 4.0));

        ck_assert_msg(fabs(cover_of(now) - step / 4.0) < tolerance,
                      "%s covers %g at %g", look, cover_of(now), step / 4.0);
        for (int n = 0; n < now->width * now->height; n++) {
            const uint32_t pixel = pixel_of(now, n);

            if (pixel >> 24 < pixel_of(before, n) >> 24 ||
                (is_plain &&
                 pixel << 8 != (pixel >> 24 ? pixel_of(whole, n) << 8 : 0)))
                ck_abort_msg("%s has %08x at %g", look, pixel, step / 4.0);
        }
        before = now;
    }
}

START_TEST(each_pattern_appears_evenly)
{
    const char *names[MAX_CHOICES];

    for (int i = listed_choices("pattern", names) - 1; i >= 0; i--) {
        char look[100];

        snprintf(look, sizeof(look), WIDE "amp=0:pattern=%s:interp=%s",
                 names[i], _i ? "linear" : "nearest");
        assert_even_rise(look, 0.04);
    }
}
END_TEST

START_TEST(any_look_appears_evenly_with_its_bars)
{
    char look[100];

    snprintf(look, sizeof(look), WIDE "style=any:random=%d:letterbox=%d",
             1 + _i, _i % 2);
    assert_even_rise(look, 0.1);
}
END_TEST

START_TEST(reveal_does_not_cycle_with_the_colours)
{
    const char *const look   = "pattern=rings:amp=0:cycle=rotate:reveal=0.4";
    const AVFrame *const now = clear_frame(look), *const later = clear_frame(
                                                      text("%s:start=0.6", look));

    assert_differ(now, later);
    for (int n = 0; n < now->width * now->height; n++)
        if ((pixel_of(now, n) ^ pixel_of(later, n)) >> 24)
            ck_abort_msg("alpha has moved at pixel %d", n);
}
END_TEST

START_TEST(reveal_is_clamped)
{
    assert_same(clear_frame("reveal=1.5"), clear_frame("reveal=1"));
    assert_same(clear_frame("reveal=-3"), clear_frame("reveal=0"));
    assert_warnings(0);
}
END_TEST

START_TEST(an_unpainted_picture_stays_and_says_so)
{
    const AVFrame *const in    = noise(AV_PIX_FMT_RGBA, 40, 30);
    const AVFrame *const plain = battlebg("letterbox=1", in, 0);

    assert_same(plain, battlebg("letterbox=1:reveal=0.3", in, 0));
    assert_logged(AV_LOG_WARNING, "Option reveal has no effect");
}
END_TEST

static const char *const soft_looks[] = {
    "pattern=vortex:palette=white|white:reveal=0.5",
    "pattern=hoops:palette=white|white:reveal=0.05",
    "pattern=bubbles:palette=black@0|white",
    "pattern=hoops:palette=black@0|white:cycle=rotate:start=0.1:layers=2",
};

START_TEST(a_smooth_edge_is_soft_and_has_no_dark_fringe)
{
    const AVFrame *const frame = clear_frame(
        text("%s:size=400x672:interp=linear", soft_looks[_i]));
    int soft = 0, hard = 0;

    for (int n = 1; n < frame->width * frame->height; n++) {
        const uint32_t pixel = pixel_of(frame, n), alpha = pixel >> 24;

        if (alpha > 1 && (pixel & 0xFF) < 0xFE)
            ck_abort_msg("pixel %d is %08x", n, pixel);
        soft += alpha > 0 && alpha < 255;
        hard += (alpha ^ pixel_of(frame, n - 1) >> 24) == 255 && !(alpha % 255);
    }
    ck_assert_int_gt(soft, 10 * hard);
    ck_assert_int_gt(soft, 1000);
}
END_TEST

START_TEST(with_no_alpha_a_look_lies_over_black)
{
    const char *const look =
        "pattern=plasma:palette=red@0|lime@0.5|white:reveal=0.7";
    const AVFrame *const clear = clear_frame(look);
    const AVFrame *const flat  = source_frame(text("%s,format=bgr0", look));

    for (int n = 0; n < 3 * flat->width * flat->height; n++) {
        const uint32_t pixel = pixel_of(clear, n / 3);
        const int shift      = n % 3 * 8;

        if ((pixel_of(flat, n / 3) >> shift & 255) !=
            rint((pixel >> shift & 255) * (pixel >> 24) / 255.0))
            ck_abort_msg("%08x became %08x", pixel, pixel_of(flat, n / 3));
    }
}
END_TEST

static const char *const negotiated[][2] = {
    { "reveal=t,format=yuv420p|yuva420p", "yuva420p" },
    { "palette=black@0|red,fps=30,format=rgb24|rgba", "rgba" },
    { "reveal=0.5,format=yuv420p", "yuv420p" },
    { "reveal=1,format=yuv420p|yuva420p", "yuv420p" },
    { "palette=black|red,format=bgr0|rgba", "bgr0" },
};

START_TEST(the_source_gives_alpha_when_it_has_any)
{
    ck_assert_str_eq(av_get_pix_fmt_name(source_frame(negotiated[_i][0])->format),
                     negotiated[_i][1]);
}
END_TEST

START_TEST(a_picture_gains_alpha_for_a_filter_that_takes_nothing_else)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 64, 32);
    Graph g = open_setup(&(GraphSetup){ .in[0].like = in, .convert = true },
                         "battlebg=palette=red|blue:reveal=0,format=rgb32");

    ck_assert(cover_of(filter_at(&g, in, 0)) == 0);
    graph_close(&g);
}
END_TEST

START_TEST(a_clear_look_melts_through_nothing)
{
    const char *const look = "shuffle=2:palette=black@0|lime";

    ck_assert(cover_of(clear_frame(text("%s:start=1", look))) > 0.3);
    ck_assert(cover_of(clear_frame(text("%s:start=2", look))) == 0);
}
END_TEST

START_TEST(a_clear_look_is_as_calm_as_it_must_be_over_white)
{
    char tempo[16];

    snprintf(tempo, sizeof(tempo), "%s",
             printed_value(BUSY "palette=white|black", "tempo"));
    ck_assert_str_ne(tempo, "");
    ck_assert_str_eq(printed_value(BUSY "palette=black@0|black", "tempo"), tempo);
}
END_TEST

TEST_GROUP(clear)
{
    add_filter_fixture(tc);
    add_table_test(tc, alpha_is_read_as_people_write_it, spellings);
    add_table_test(tc, a_bad_alpha_is_refused_with_its_cause, refused);
    tcase_add_loop_test(tc, each_pattern_appears_evenly, 0, 2);
    tcase_add_loop_test(tc, any_look_appears_evenly_with_its_bars, 0,
                        how_many(300));
    tcase_add_test(tc, reveal_does_not_cycle_with_the_colours);
    tcase_add_test(tc, reveal_is_clamped);
    tcase_add_test(tc, an_unpainted_picture_stays_and_says_so);
    add_table_test(tc, a_smooth_edge_is_soft_and_has_no_dark_fringe, soft_looks);
    tcase_add_test(tc, with_no_alpha_a_look_lies_over_black);
    add_table_test(tc, the_source_gives_alpha_when_it_has_any, negotiated);
    tcase_add_test(tc,
                   a_picture_gains_alpha_for_a_filter_that_takes_nothing_else);
    tcase_add_test(tc, a_clear_look_melts_through_nothing);
    tcase_add_test(tc, a_clear_look_is_as_calm_as_it_must_be_over_white);
}

/*
 * The styles: their range, what each promises, and their frozen numbers.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "source.h"

static const char *const styles[] = { "duotone", "neon", "pastel", "quiet",
                                      "portal",  "any",  "boss" };
/* Those that come before `any` are what it draws from. */
enum { IN_ANY = 5 };

typedef struct Lab {
    double l, a, b;
} Lab;

static Lab to_cielab(uint32_t colour)
{
    /* From sRGB's light to XYZ, as parts of its white. */
    static const double weight[3][3] = { { 0.4339, 0.3762, 0.1899 },
                                         { 0.2126, 0.7152, 0.0722 },
                                         { 0.0177, 0.1095, 0.8728 } };
    double f[3]                      = { 0 };

    for (int c = 0; c < 3; c++) {
        const double value = (colour >> (16 - 8 * c) & 255) / 255.0;
        const double light = value <= 0.04045
                                 ? value / 12.92
                                 : pow((value + 0.055) / 1.055, 2.4);

        for (int i = 0; i < 3; i++)
            f[i] += weight[i][c] * light;
    }
    for (int i = 0; i < 3; i++)
        f[i] = f[i] > 0.008856 ? cbrt(f[i]) : 7.787 * f[i] + 16.0 / 116;
    return (Lab){ 116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2]) };
}

/* What a frame is like in CIELAB. */
typedef struct Measures {
    double lightness, lightest;
    double light_deviation, colour_deviation;
    double hue_deviation; /* in degrees, among pixels of chroma over 15 */
    double black_share;
} Measures;

/* It looks at every fifth pixel of every fifth row. */
static Measures measure(const AVFrame *frame)
{
    Lab sum = { 0 }, squares = { 0 }, hues = { 0 };
    double pixels = 0, coloured = 0;
    Measures m = { 0 };

    for (int y = 0; y < frame->height; y += 5) {
        for (int x = 0; x < frame->width; x += 5) {
            const Lab p = to_cielab(
                ((const uint32_t *)frame_row(frame, 0, y))[x]);
            const double chroma = hypot(p.a, p.b);

            pixels++;
            sum     = (Lab){ sum.l + p.l, sum.a + p.a, sum.b + p.b };
            squares = (Lab){ squares.l + p.l * p.l, squares.a + p.a * p.a,
                             squares.b + p.b * p.b };
            m.black_share += p.l < 6;
            m.lightest = fmax(m.lightest, p.l);
            if (chroma > 15) {
                coloured++;
                hues = (Lab){ 0, hues.a + p.a / chroma, hues.b + p.b / chroma };
            }
        }
    }
    m.black_share /= pixels;
    m.lightness        = sum.l / pixels;
    m.light_deviation  = sqrt(squares.l / pixels - m.lightness * m.lightness);
    m.colour_deviation = sqrt((squares.a + squares.b) / pixels -
                              (sum.a * sum.a + sum.b * sum.b) /
                                  (pixels * pixels));
    if (coloured > 0)
        m.hue_deviation = sqrt(-2 *
                               log(fmin(hypot(hues.a, hues.b) / coloured, 1))) *
                          180 / M_PI;
    return m;
}

static Measures measure_look(const char *style, int number, const char *rest)
{
    return measure(
        source_frame(text("style=%s:random=%d:%s", style, number, rest)));
}

/* The shares are those of the game's 314 backgrounds that are not blank. */
START_TEST(any_has_half_the_games_share_of_each_kind_of_frame)
{
    static const struct {
        const char *name;
        double share;
    } kinds[]               = { { "of several hues", 0.21 },
                                { "drawn in colour", 0.51 },
                                { "mostly black", 0.23 },
                                { "light", 0.14 },
                                { "quiet", 0.37 } };
    const int looks         = 300;
    int found[COUNT(kinds)] = { 0 };

    for (int number = 1; number <= looks; number++) {
        const Measures m = measure_look("any", number, "start=0");

        found[0] += m.hue_deviation > 25;
        found[1] += m.colour_deviation > 2 * m.light_deviation;
        found[2] += m.black_share > 0.4;
        found[3] += m.lightness > 70;
        found[4] += m.light_deviation < 5;
    }
    for (int i = 0; i < COUNT(kinds); i++)
        ck_assert_msg(found[i] >= looks * kinds[i].share / 2,
                      "only %d looks are %s", found[i], kinds[i].name);
}
END_TEST

/* White on a lightness under 49 has the contrast of 4.5 that WCAG asks of text. */
START_TEST(each_style_is_what_its_name_says)
{
    for (int number = 1; number <= FFMAX(how_many(50), 5); number++) {
        const Measures duotone = measure_look("duotone", number, "start=1"),
                       neon    = measure_look("neon", number, "start=1"),
                       pastel  = measure_look("pastel", number, "start=1"),
                       quiet   = measure_look("quiet", number, "start=1");

        ck_assert_msg(duotone.colour_deviation > 2 * duotone.light_deviation,
                      "duotone %d", number);
        ck_assert_msg(neon.black_share > 0.6 && neon.black_share < 0.98 &&
                          neon.lightest > 55,
                      "neon %d", number);
        ck_assert_msg(pastel.lightness > 75 && pastel.colour_deviation > 10,
                      "pastel %d", number);
        ck_assert_msg(quiet.light_deviation > 2 && quiet.light_deviation < 5 &&
                          quiet.lightest < 49,
                      "quiet %d", number);
    }
}
END_TEST

START_TEST(neons_ground_stays_black_under_a_theme)
{
    for (int number = 1; number <= FFMAX(how_many(30), 3); number++) {
        const Measures own    = measure_look("neon", number, "start=1");
        const Measures themed = measure_look("neon", number,
                                             "start=1:theme=orange|white");

        ck_assert_double_eq_tol(themed.black_share, own.black_share, 1e-9);
        ck_assert(themed.lightest > 99 && themed.lightness != own.lightness);
    }
}
END_TEST

static const char *const themes[] = {
    "#0b3d2e|#f2c14e", "#1b1464|#ff5a36",
    "#ffd1dc|#fff4d6", "#00a8a8",
    "black",           "white",
    "yellow",          "#264653|#2a9d8f|#e9c46a|#f4a261|#e76f51",
    "ember",
};

/* Black text has that contrast on a lightness over 49. */
START_TEST(pastel_stays_light_and_quiet_stays_quiet_under_a_theme)
{
    for (int number = 0; number <= FFMAX(how_many(30), 2); number++) {
        const Measures pastel = measure(source_frame(
            number ? text("style=pastel:random=%d:theme=%s", number, themes[_i])
                   : text("preset=daydream:theme=%s", themes[_i])));
        const Measures quiet  = measure(source_frame(
             number ? text("style=quiet:random=%d:theme=%s", number, themes[_i])
                    : text("preset=hush:theme=%s", themes[_i])));

        ck_assert_msg(pastel.lightness > 78 && pastel.light_deviation > 3 &&
                          pastel.light_deviation < 9,
                      "pastel %d", number);
        ck_assert_msg(quiet.light_deviation > 2 && quiet.light_deviation < 5.5 &&
                          (quiet.lightest < 49 || quiet.lightness > 70),
                      "quiet %d", number);
    }
}
END_TEST

START_TEST(pastel_and_quiet_take_the_themes_hues)
{
    uint32_t colours[256];

    for (int i = list_colours(source_frame("style=pastel:theme=green"), colours);
         i--;)
        ck_assert(to_cielab(colours[i]).a < -10);
    for (int i =
             list_colours(source_frame("style=quiet:theme=gold|navy"), colours);
         i--;)
        ck_assert(to_cielab(colours[i]).b < -20);
}
END_TEST

/* The second layer is hidden. */
START_TEST(boss_keeps_few_colours_and_its_black_under_a_theme)
{
    for (int number = 0; number <= FFMAX(how_many(30), 2); number++) {
        const AVFrame *frame[2];
        uint32_t colours[256];
        char look[40] = "preset=showdown";

        if (number)
            snprintf(look, sizeof(look), "style=boss:random=%d", number);
        for (int i = 0; i < 2; i++) {
            frame[i] = source_frame(
                text("%s:layers=1:theme=%s", look, i ? themes[_i] : "none"));
            ck_assert_int_le(list_colours(frame[i], colours), 4);
            ck_assert_int_ge(list_colours(frame[i], colours), 3);
        }
        assert_differ(frame[0], frame[1]);
        ck_assert(measure(frame[1]).black_share >= measure(frame[0]).black_share);
    }
}
END_TEST

START_TEST(boss_is_two_layers_that_part_and_half_are_rings_on_black)
{
    int rings = 0, interlaced = 0;

    for (int number = 1; number <= 20; number++) {
        const AVFrame *const frame = source_frame(
            text("style=boss:random=%d:start=0.3", number));
        const char *const look = log_ours(AV_LOG_VERBOSE);
        uint32_t colours[256];

        ck_assert_int_gt(list_colours(frame, colours), 4);
        ck_assert_int_le(list_colours(frame, colours), 16);
        interlaced += !!strstr(look, "type=interlaced");
        if (strstr(look, "pattern=rubble")) {
            ck_assert(measure(frame).black_share > 0.15);
            rings++;
        }
    }
    ck_assert_int_eq(rings, 10);
    ck_assert(interlaced > 0 && interlaced < 10);
}
END_TEST

/* None has a pattern, which the model does not know. */
static const char *const modelled[] = {
    "style=boss:random=2",
    "style=boss:random=3:loop=4",
    "style=boss:random=4:theme=navy|gold",
    "style=boss:random=6:interp=linear",
    "style=duotone:theme=#1b1464|#ff5a36",
    "style=pastel:theme=teal:interp=linear",
};

START_TEST(a_look_follows_the_model_as_it_is_spelled_out)
{
    const AVFrame *const in  = noise(AV_PIX_FMT_RGB24, 40, 30);
    const AVFrame *const out = battlebg(text("%s:size=64x448", modelled[_i]),
                                        in, 700);
    const char *const said   = strstr(log_ours(AV_LOG_VERBOSE), "Look: ") +
                             strlen("Look: ");

    assert_model(text("%.*s", (int)strcspn(said, "\n"), said), in, 0.7, out);
}
END_TEST

START_TEST(all_is_any_with_boss_at_every_seventh_number)
{
    for (int number = 1; number <= 14; number++)
        assert_same(source_frame(text("style=all:random=%d:start=1", number)),
                    source_frame(text("style=%s:random=%d:start=1",
                                      number % 7 ? "any" : "boss", number)));
}
END_TEST

START_TEST(a_portal_stays_in_the_middle_and_does_not_repeat)
{
    for (int number = 1; number <= FFMAX(how_many(30), 3); number++) {
        char look[64];

        snprintf(look, sizeof(look), "style=portal:random=%d:start=%d", number,
                 number);
        assert_same(source_frame(text("%s:size=536x224", look)),
                    source_frame(text("%s:size=536x224:edge=blank", look)));
        assert_same(source_frame(text("%s:size=536x224,crop=126:224", look)),
                    source_frame(text("%s:size=126x224", look)));
    }
}
END_TEST

START_TEST(any_draws_a_look_of_one_of_the_styles)
{
    int found[COUNT(styles)] = { 0 };

    for (int number = 1; number <= 12; number++) {
        const AVFrame *const frame = source_frame(
            text("style=any:random=%d", number));

        for (int i = 0; i < IN_ANY; i++)
            found[i] += frames_equal(frame,
                                     source_frame(text("style=%s:random=%d",
                                                       styles[i], number)));
    }
    for (int i = 0; i < IN_ANY; i++)
        ck_assert_int_eq(found[i], 2);
    assert_same(source_frame("style=wallpaper:random=9:start=1"),
                source_frame("random=9:start=1"));
}
END_TEST

START_TEST(the_input_stays_the_motif_and_moves)
{
    const AVFrame *const one   = noise(AV_PIX_FMT_RGB24, 32, 24);
    const AVFrame *const other = noise(AV_PIX_FMT_RGB24, 32, 24);

    for (int number = 1; number <= FFMAX(how_many(20), 2); number++) {
        const char *const look = text("style=%s:random=%d:size=64x224",
                                      styles[_i], number);

        assert_differ(battlebg(look, one, 0), battlebg(look, other, 0));
        assert_warnings(0);
        assert_differ(battlebg(look, one, 0), battlebg(look, one, 500));
    }
}
END_TEST

START_TEST(a_second_input_is_not_replaced_by_a_pattern)
{
    const AVFrame *const first = noise(AV_PIX_FMT_RGB24, 32, 24);
    const AVFrame *out[2];

    for (int i = 0; i < 2; i++) {
        Graph g = open_setup(&(GraphSetup){ .in = { { .like = first },
                                                    { .like = first } } },
                             text("battlebg=inputs=2:style=%s", styles[_i]));

        ck_assert_int_ge(graph_push(&g, 0, first), 0);
        ck_assert_int_ge(graph_push(&g, 1, noise(AV_PIX_FMT_RGB24, 32, 24)), 0);
        ck_assert_int_ge(graph_push(&g, 1, NULL), 0);
        out[i] = pull(&g);
        graph_close(&g);
    }
    assert_differ(out[0], out[1]);
}
END_TEST

/* The log marks a rate that rocks to and fro. Only a look that is slowed may have one. */
static bool rocks(void)
{
    return strstr(log_ours(AV_LOG_INFO), "out and back") &&
           !strstr(log_ours(AV_LOG_INFO), "would flash");
}

/* The picture is of 16:9. */
START_TEST(a_loop_of_five_seconds_goes_round_with_no_seam)
{
    const AVFrame *const picture = noise(AV_PIX_FMT_RGB24, 32, 18);

    for (int number = 1; number <= how_many(100); number++) {
        char look[64];

        snprintf(look, sizeof(look), "style=%s:random=%d:loop=5:size=16x224",
                 styles[_i], number);
        assert_same(source_frame(look),
                    source_frame(text("%s:start=-1us", look)));
        assert_logged(AV_LOG_INFO, "speed=");
        ck_assert_msg(!rocks(), "%s", look);
        battlebg(look, picture, 0);
        ck_assert_msg(!rocks(), "%s, of a picture", look);
    }
}
END_TEST

/* People share these numbers. Never update the sums. */
START_TEST(the_styles_are_frozen)
{
    static const uint32_t sums[COUNT(styles)][2] = {
        { 0xf43e1d76, 0x4fa55b1b }, { 0x61ac4dc7, 0xdf9337eb },
        { 0x03d36ec0, 0x041f140b }, { 0x53270a5f, 0x3a9c7b10 },
        { 0xa7c9d0b6, 0x6e9a1b8f }, { 0x9e993377, 0xbd02016e },
        { 0x150a8684, 0xd65b20aa },
    };
    AVFrame *const picture = keep(frame_new(AV_PIX_FMT_RGB24, 32, 24));
    uint32_t of_source = 0, of_filter = 0;

    for (int i = 0; i < 32 * 24 * 3; i++)
        frame_row(picture, 0, i / 96)[i % 96] = (uint8_t)(i * i / 7);
    for (int n = 1; n <= 50; n++) {
        const char *const look = text("style=%s:random=%d:start=1.7:size=96x224",
                                      styles[_i], n > 40 ? n * 19999999 : n);

        of_source = of_source * 31 + frame_crc(source_frame(look));
        of_filter = of_filter * 31 + frame_crc(battlebg(look, picture, 0));
    }
    ck_assert_msg(of_source == sums[_i][0] && of_filter == sums[_i][1],
                  "{ 0x%08x, 0x%08x }", of_source, of_filter);
}
END_TEST

TEST_GROUP(styles)
{
    add_filter_fixture(tc);
    if (getenv("TEST_ALL_LOOKS"))
        tcase_add_test(tc, any_has_half_the_games_share_of_each_kind_of_frame);
    tcase_add_test(tc, each_style_is_what_its_name_says);
    tcase_add_test(tc, neons_ground_stays_black_under_a_theme);
    add_table_test(tc, pastel_stays_light_and_quiet_stays_quiet_under_a_theme,
                   themes);
    tcase_add_test(tc, pastel_and_quiet_take_the_themes_hues);
    add_table_test(tc, boss_keeps_few_colours_and_its_black_under_a_theme,
                   themes);
    tcase_add_test(tc, boss_is_two_layers_that_part_and_half_are_rings_on_black);
    add_table_test(tc, a_look_follows_the_model_as_it_is_spelled_out, modelled);
    tcase_add_test(tc, all_is_any_with_boss_at_every_seventh_number);
    tcase_add_test(tc, a_portal_stays_in_the_middle_and_does_not_repeat);
    tcase_add_test(tc, any_draws_a_look_of_one_of_the_styles);
    add_table_test(tc, the_input_stays_the_motif_and_moves, styles);
    add_table_test(tc, a_second_input_is_not_replaced_by_a_pattern, styles);
    add_table_test(tc, a_loop_of_five_seconds_goes_round_with_no_seam, styles);
    add_table_test(tc, the_styles_are_frozen, styles);
}

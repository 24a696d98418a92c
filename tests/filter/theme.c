/*
 * The option theme.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "source.h"

enum { RING = 16 };

static void read_ring(uint32_t ring[RING], const char *options, const char *name)
{
    const char *const list = printed_value(options, name);

    ck_assert_uint_eq(strlen(list) + 1, RING * strlen("#rrggbb|"));
    for (size_t i = 0; i < RING; i++)
        ring[i] = (uint32_t)strtoul(list + 8 * i + 1, NULL, 16);
}

static int channel(uint32_t colour, int c)
{
    return (int)(colour >> 8 * c & 255);
}

static int luma(uint32_t colour)
{
    return 29 * channel(colour, 0) + 150 * channel(colour, 1) +
           77 * channel(colour, 2);
}

static const char *const themes[] = {
    "#ff5a36",
    "#000000",
    "#ffffff",
    "#1b1464|#ff5a36",
    "#0000ff|#ffff00",
    "#808080|#808080",
    "#00704a|#ffffff|#d4e9e2",
    "#000000|#010101|#020202|#030303|#040404|#050505|#060606|#ffffff",
    "#e40303|#ff8c00|#ffed00|#008026|#004dff|#750787|#000000|#ffffff",
};

START_TEST(the_ring_holds_each_colour_and_runs_from_dark_to_light_and_back)
{
    const char *const look = text("preset=encounter:theme=%s", themes[_i]);
    uint32_t ring[RING];

    read_ring(ring, look, "palette");
    for (const char *c = themes[_i]; (c = strchr(c, '#')); c++)
        ck_assert_msg(strstr(printed_value(text("theme=%s", themes[_i]),
                                           "palette"),
                             text("%.7s", c)),
                      "%.7s is missing", c);
    for (int i = 0; i < RING; i++) {
        ck_assert_int_ge(luma(ring[i]), luma(ring[0]) - 256 * 12);
        ck_assert_int_le(luma(ring[i]), luma(ring[RING / 2]));
    }
    ck_assert_int_gt(luma(ring[RING / 2]), luma(ring[0]) + 256 * 40);
    assert_warnings(0);
}
END_TEST

START_TEST(navy_and_orange_meet_in_small_steps_and_not_in_gray)
{
    uint32_t ring[RING];

    read_ring(ring, "theme=navy|orange", "palette");
    for (int i = 0; i < RING; i++) {
        const int b = channel(ring[i], 0), g = channel(ring[i], 1),
                  r = channel(ring[i], 2);

        ck_assert_int_gt(FFMAX3(r, g, b) - FFMIN3(r, g, b), 100);
        for (int c = 0; c < 3; c++)
            ck_assert_int_lt(abs(channel(ring[i], c) -
                                 channel(ring[(i + 1) % RING], c)),
                             70);
    }
}
END_TEST

START_TEST(the_order_of_the_colours_does_not_matter)
{
    assert_same(source_frame("preset=reef:theme=red|navy|gold|teal"),
                source_frame("preset=reef:theme=Gold|teal+RED|navy"));
}
END_TEST

START_TEST(both_layers_take_it_and_differ)
{
    uint32_t first[RING], second[RING];

    read_ring(first, "preset=encounter:theme=red", "palette");
    read_ring(second, "preset=encounter:theme=red", "palette2");
    ck_assert_mem_ne(first, second, sizeof(first));
    for (int i = 0; i < RING; i++)
        ck_assert_int_gt(channel(second[i], 2), channel(second[i], 0) + 50);
    ck_assert_str_eq(printed_value("theme=red", "palette2"), "");
}
END_TEST

START_TEST(the_printed_look_draws_the_same)
{
    const AVFrame *const themed = source_frame(
        "random=9:theme=navy|orange:start=1");
    const char *const line = strstr(log_ours(AV_LOG_VERBOSE), "Look: ") +
                             strlen("Look: ");

    assert_same(themed,
                source_frame(text("%.*s", (int)strcspn(line, "\n"), line)));
    assert_warnings(0);
}
END_TEST

START_TEST(a_built_in_palette_is_its_own_ring)
{
    assert_same(source_frame("theme=ember"), source_frame("palette=ember"));
}
END_TEST

static const char *const ramps[] = { "navy|orange", "teal", "ember", "dusk" };

START_TEST(a_picture_gets_a_ramp)
{
    const uint8_t *const row =
        battlebg(text("amp=0:theme=%s", ramps[_i]), gray_ramp(), 0)->data[0];
    int darkest = -1, last = -1;

    for (const uint8_t *p = row; p < row + (ptrdiff_t)3 * 256; p += 3) {
        const int level = 77 * p[0] + 150 * p[1] + 29 * p[2];

        ck_assert_int_ge(level, last);
        last    = level;
        darkest = darkest < 0 ? level : darkest;
    }
    ck_assert_int_gt(last, darkest + 256 * 80);
}
END_TEST

START_TEST(an_explicit_palette_wins_for_its_layer)
{
    ck_assert_str_eq(printed_value("preset=reef:theme=red:palette=jade",
                                   "palette"),
                     "jade");
    ck_assert_int_eq(*printed_value("preset=reef:theme=red:palette=jade",
                                    "palette2"),
                     '#');
    assert_warnings(0);
    assert_same(source_frame("palette=jade"),
                source_frame("theme=red:palette=jade"));
    source_frame("theme=red:palette=jade");
    assert_logged(AV_LOG_WARNING, "theme has no effect");
}
END_TEST

START_TEST(a_themes_black_puts_out_none_of_neons_lines)
{
    assert_same(source_frame("style=neon:random=4:theme=black|red|gold"),
                source_frame("style=neon:random=4:theme=red|gold"));
}
END_TEST

static const char *const duotones[] = { "style=duotone:random=1",
                                        "style=duotone:random=2",
                                        "style=duotone:random=3",
                                        "preset=carnival" };

static bool shows(const AVFrame *frame, uint32_t colour)
{
    uint32_t colours[256];

    for (int i = list_colours(frame, colours) - 1; i >= 0; i--)
        if (colours[i] == colour)
            return true;
    return false;
}

START_TEST(duotone_is_flat_in_exactly_the_themes_colours)
{
    static const uint32_t five[] = { 0x264653, 0x2a9d8f, 0xe9c46a, 0xf4a261,
                                     0xe76f51 };
    const AVFrame *const pair    = source_frame(
           text("%s:theme=#1b1464|#ff5a36:start=0.1", duotones[_i]));
    const AVFrame *const one = source_frame(
        text("%s:theme=#00a8a8", duotones[_i]));
    const AVFrame *const many = source_frame(
        text("%s:theme=#264653|#2a9d8f|#e9c46a|#f4a261|#e76f51", duotones[_i]));
    uint32_t colours[256];
    const int own = list_colours(source_frame(duotones[_i]), colours);

    ck_assert_int_eq(list_colours(pair, colours), own);
    ck_assert(shows(pair, 0x1b1464) && shows(pair, 0xff5a36));
    ck_assert_int_eq(list_colours(one, colours), own);
    ck_assert(shows(one, 0x00a8a8));
    ck_assert_int_eq(list_colours(many, colours), COUNT(five));
    for (int i = 0; i < COUNT(five); i++)
        ck_assert(shows(many, five[i]));
}
END_TEST

START_TEST(duotone_keeps_a_picture_readable)
{
    const uint8_t *const row =
        battlebg(text("style=duotone:random=%d:theme=#1b1464|#ff5a36:amp=0:tile=0:lines=0",
                      _i),
                 gray_ramp(), 0)
            ->data[0];

    ck_assert_mem_eq(row, "\x1b\x14\x64", 3);
    ck_assert_mem_eq(row + (ptrdiff_t)3 * 128, "\xff\x5a\x36", 3);
    for (const uint8_t *p = row; p < row + (ptrdiff_t)3 * 255; p += 3)
        ck_assert_int_le(p[0], p[3]);
}
END_TEST

/* The sum is that of release 0.3.0. Never update it. */
START_TEST(other_looks_keep_their_themed_pixels)
{
    static const char *const looks[] = {
        "random=3",
        "style=neon:random=4",
        "style=portal:random=2",
        "pattern=maze:cycle=rotate",
        "preset=arcade",
        "preset=wormhole",
        "preset=reef:style=quiet",
        "palette=clash:layers=2:pattern2=rings",
    };
    uint32_t sum = 0;

    for (int i = 0; i < COUNT(looks); i++)
        for (int t = 0; t <= COUNT(themes); t++)
            sum = sum * 31 + frame_crc(source_frame(
                                 text("%s:size=64x224:theme=%s", looks[i],
                                      t < COUNT(themes) ? themes[t] : "ember")));
    ck_assert_msg(sum == 0x7fe8cd87, "0x%08x", sum);
}
END_TEST

START_TEST(nine_colours_are_refused)
{
    Graph g;

    ck_assert_int_lt(
        graph_open(&g, &(GraphSetup){ 0 },
                   "battlebgsrc=theme=red|red|red|red|red|red|red|red|red"),
        0);
    assert_logged(AV_LOG_ERROR, "1 to 8");
}
END_TEST

TEST_GROUP(theme)
{
    add_filter_fixture(tc);
    add_table_test(tc,
                   the_ring_holds_each_colour_and_runs_from_dark_to_light_and_back,
                   themes);
    tcase_add_test(tc, navy_and_orange_meet_in_small_steps_and_not_in_gray);
    tcase_add_test(tc, the_order_of_the_colours_does_not_matter);
    tcase_add_test(tc, both_layers_take_it_and_differ);
    tcase_add_test(tc, the_printed_look_draws_the_same);
    tcase_add_test(tc, a_built_in_palette_is_its_own_ring);
    add_table_test(tc, a_picture_gets_a_ramp, ramps);
    tcase_add_test(tc, an_explicit_palette_wins_for_its_layer);
    tcase_add_test(tc, a_themes_black_puts_out_none_of_neons_lines);
    add_table_test(tc, duotone_is_flat_in_exactly_the_themes_colours, duotones);
    tcase_add_loop_test(tc, duotone_keeps_a_picture_readable, 1, 4);
    tcase_add_test(tc, other_looks_keep_their_themed_pixels);
    tcase_add_test(tc, nine_colours_are_refused);
}

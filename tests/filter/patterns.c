/*
 * Outlines and figures. tiles.c tests the reliefs.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "source.h"

static const char *const outlines[] = { "sparks", "hoops",    "wires",
                                        "web",    "confetti", "rain" };
static const char *const figures[] = { "bloom",  "nova",      "vortex", "shaft",
                                       "corona", "dartboard", "mandala" };

/* A tile's levels, as grays of 17 times their number. */
static AVFrame *levels_of(const char *name, int size)
{
    return source_frame(
        text("pattern=%s:amp=0:palette=none:lines=0:tile=%d:size=%dx%d", name,
             size, size, size));
}

static int level_at(const AVFrame *tile, int x, int y)
{
    return (int)(((const uint32_t *)frame_row(tile, 0, y))[x] & 255) / 17;
}

/* How many pixels turn from ground to mark or back, after a column or a row. */
static int changes_after(const AVFrame *tile, int line, bool is_row)
{
    const int next = (line + 1) % tile->width;
    int changes    = 0;

    for (int i = 0; i < tile->width; i++)
        changes += is_row ? !level_at(tile, i, line) != !level_at(tile, i, next)
                          : !level_at(tile, line, i) != !level_at(tile, next, i);
    return changes;
}

START_TEST(an_outline_is_thin_marks_of_every_level_with_no_seam)
{
    enum { SIZE = 160 };
    const AVFrame *const tile = levels_of(outlines[_i], SIZE);
    int pixels[16]            = { 0 };

    for (int i = 0; i < SIZE * SIZE; i++)
        pixels[level_at(tile, i % SIZE, i / SIZE)]++;
    ck_assert_int_gt(pixels[0], SIZE * SIZE * 3 / 4);
    for (int level = 1; level < 16; level++)
        ck_assert_int_gt(pixels[level], 0);

    for (int is_row = 0; is_row < 2; is_row++) {
        int most = 0;

        for (int line = 0; line < SIZE - 1; line++)
            most = FFMAX(most, changes_after(tile, line, is_row));
        ck_assert_int_le(changes_after(tile, SIZE - 1, is_row), most);
    }
}
END_TEST

/* Its levels take turns as they cycle, so the screen would throb if one were common. */
START_TEST(a_figure_shows_its_levels_about_equally)
{
    for (int seed = 1; seed <= 12; seed++) {
        const AVFrame *const screen = source_frame(
            text("pattern=%s:seed=%d:amp=0:palette=none", figures[_i], seed));
        const int even = screen->width * screen->height / 16;
        int pixels[16] = { 0 };

        for (int i = 0; i < 16 * even; i++)
            pixels[level_at(screen, i % screen->width, i / screen->width)]++;
        for (int level = 0; level < 16; level++)
            ck_assert_msg(pixels[level] > even / 2 && pixels[level] < even * 2,
                          "%s %d has %d of level %d", figures[_i], seed,
                          pixels[level], level);
    }
}
END_TEST

START_TEST(a_figure_is_large_and_centred_by_default)
{
    assert_same(source_frame(text("pattern=%s", figures[_i])),
                source_frame(
                    text("pattern=%s:tile=576:anchor=center", figures[_i])));
}
END_TEST

START_TEST(rubble_is_blocks_of_every_level_around_an_empty_middle)
{
    for (int seed = 1; seed <= 24; seed++) {
        const AVFrame *const screen = source_frame(
            text("pattern=rubble:seed=%d:amp=0:palette=none:size=398x224", seed));
        int pixels[16] = { 0 };

        for (int i = 0; i < 398 * 224; i++)
            pixels[level_at(screen, i % 398, i / 398)]++;
        ck_assert_int_eq(level_at(screen, 199, 112), 0);
        ck_assert(pixels[0] > 398 * 224 / 3 && pixels[0] < 398 * 224 * 3 / 4);
        for (int level = 1; level < 16; level++)
            ck_assert_int_gt(pixels[level], 0);
    }
}
END_TEST

START_TEST(the_swirl_rises_from_the_rim_to_the_middle)
{
    for (int seed = 1; seed <= 24; seed++) {
        const AVFrame *const screen = source_frame(
            text("pattern=swirl:seed=%d:amp=0:palette=none:size=398x224", seed));

        ck_assert_int_eq(level_at(screen, 199, 112), 15);
        ck_assert_int_le(level_at(screen, 0, 0), 6);
        for (int i = 1; i < 398 * 224; i++)
            if (i % 398 && abs(level_at(screen, i % 398, i / 398) -
                               level_at(screen, i % 398 - 1, i / 398)) > 1)
                ck_abort_msg("seed %d jumps at pixel %d", seed, i);
    }
}
END_TEST

START_TEST(a_figure_in_a_preset_is_large_centred_and_still)
{
    assert_same(
        source_frame("preset=encounter:pattern=vortex:start=3"),
        source_frame(
            "preset=encounter:pattern=vortex:start=3:tile=576:anchor=center:anchor2=corner:scroll_x=0:scroll_y=0"));
}
END_TEST

/* Saved looks show these shapes. Never update the sums. */
START_TEST(the_shapes_are_frozen_at_any_size)
{
    static const int sizes[]         = { 1, 2, 7, 64, 333 };
    static const char *const later[] = { "rubble",        "rubble:seed=2",
                                         "rubble:seed=3", "shards",
                                         "bolts",         "swirl",
                                         "swirl:seed=3" };
    uint32_t sum = 0, later_sum = 0;

    for (int s = 0; s < COUNT(sizes); s++) {
        for (int i = 0; i < COUNT(outlines); i++)
            sum = sum * 31 + frame_crc(levels_of(outlines[i], sizes[s]));
        for (int i = 0; i < COUNT(figures); i++)
            sum = sum * 31 + frame_crc(levels_of(figures[i], sizes[s]));
        for (int i = 0; i < COUNT(later); i++)
            later_sum = later_sum * 31 + frame_crc(levels_of(later[i], sizes[s]));
    }
    ck_assert_msg(sum == 0x67031c80, "0x%08x", sum);
    ck_assert_msg(later_sum == 0x181daee3, "0x%08x", later_sum);
}
END_TEST

TEST_GROUP(patterns)
{
    add_filter_fixture(tc);
    add_table_test(tc, an_outline_is_thin_marks_of_every_level_with_no_seam,
                   outlines);
    tcase_add_test(tc, the_swirl_rises_from_the_rim_to_the_middle);
    add_table_test(tc, a_figure_shows_its_levels_about_equally, figures);
    add_table_test(tc, a_figure_is_large_and_centred_by_default, figures);
    tcase_add_test(tc, rubble_is_blocks_of_every_level_around_an_empty_middle);
    tcase_add_test(tc, a_figure_in_a_preset_is_large_centred_and_still);
    tcase_add_test(tc, the_shapes_are_frozen_at_any_size);
}

/*
 * What the user did not ask to flash does not.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "flash.h"
#include "source.h"

#define BRAND "#1b1464|#ff5a36"

START_TEST(the_test_finds_a_strobe)
{
    ck_assert(flashing_share("palette=black|white:cycle=rotate:cycle_speed=8",
                             NULL, 2) > 0.99);
    ck_assert(flashing_share("preset=encounter:cycle_speed=8:palette=" BRAND,
                             NULL, 4) > 0.8);
    ck_assert(flashing_share("preset=encounter", NULL, 4) < 0.01);
}
END_TEST

static const char *const colourings[] = {
    "tempo=1",
    "palette=" BRAND,
    "palette=black|white",
    "palette=#1b1464|#ff5a36|white",
    "palette=black|white|red",
    "palette=black|yellow:palette2=white|navy|red",
    "theme=" BRAND,
    "theme=black|white",
};

/* A background is a preset that has a tile. Without a pattern, it is of a picture. */
START_TEST(no_background_preset_flashes)
{
    const AVFrame *const photo = source_frame(
        "pattern=plasma:tile=224:amp=0:palette=dusk");
    const char *names[MAX_CHOICES];
    const int count = listed_choices("preset", names);
    int backgrounds = 0;

    for (int i = 0; i < count; i++) {
        char preset[64];
        bool has_pattern;

        snprintf(preset, sizeof(preset), "preset=%s", names[i]);
        if (!*printed_value(preset, "tile"))
            continue;
        has_pattern = *printed_value(preset, "pattern");
        assert_no_flash(text("%s:%s", preset, colourings[_i]),
                        has_pattern ? NULL : photo, FFMAX(how_many(6), 2));
        backgrounds++;
    }
    ck_assert_int_ge(backgrounds, 8);
}
END_TEST

static const char *const plain[] = {
    "palette=black|white:cycle=rotate",
    "palette=black|white:cycle=bounce",
    "palette=black|white|red:cycle=rotate",
    "palette=black|white|red|blue:cycle=rotate:cycle_range=0-1",
    "palette=black|white:cycle=rotate:layers=2",
};

START_TEST(the_plain_default_does_not_flash)
{
    assert_no_flash(text("amp=0:%s", plain[_i]), NULL, 3);
}
END_TEST

/* Each look is drawn as it would be with these speeds given, at a tempo that is not slowed. */
static const char *const speeds[][2] = {
    { "palette=red|blue:cycle=rotate", "cycle_speed=4" },
    { "palette=red|blue|tan:cycle=rotate", "cycle_speed=6" },
    { "palette=red|blue:cycle=bounce", "cycle_speed=8" },
    { "palette=red|blue|tan|gray:cycle=rotate", "cycle_speed=8" },
    { "palette=ember:cycle=rotate:cycle_range=0-1", "cycle_speed=8" },
    { "palette=red|blue:cycle_colors=red|blue", "cycle_speed=8" },
    { "preset=ripple:palette=red|blue:cycle=rotate", "cycle_speed=4" },
    { "palette=red|blue:palette2=ember:cycle=rotate",
      "cycle_speed=4:cycle_speed2=8" },
    { "preset=encounter:palette=red|blue", "cycle_speed=1:cycle_speed2=-6" },
    { "preset=encounter:palette2=red|blue|tan|gray",
      "cycle_speed=8:cycle_speed2=-1.5" },
    { "preset=encounter:palette=ember", "cycle_speed=8:cycle_speed2=-6" },
    { "preset=battle:palette=red|blue", "cycle_speed=1:cycle_speed2=1" },
    { "palette=red|blue:cycle=rotate:cycle_speed=30:layers=2", "cycle_speed2=30" },
};

START_TEST(only_a_speed_that_was_not_given_is_slowed)
{
    for (int tenths = 3; tenths < 30; tenths += 2)
        assert_same(source_frame(
                        text("%s:tempo=2:start=%d/10", speeds[_i][0], tenths)),
                    source_frame(text("%s:%s:tempo=2:start=%d/10",
                                      speeds[_i][0], speeds[_i][1], tenths)));
}
END_TEST

START_TEST(a_lap_of_a_random_look_lasts_as_long_as_with_its_own_colours)
{
    for (int number = 1; number <= 30; number++) {
        const double own = strtod(printed_value(text("random=%d", number),
                                                "cycle_speed"),
                                  NULL);
        const size_t colours =
            (strlen(printed_value(text("random=%d", number), "palette")) + 1) /
            strlen("#rrggbb|");
        const double slowed =
            strtod(printed_value(text("random=%d:palette=red|blue", number),
                                 "cycle_speed"),
                   NULL);

        ck_assert_double_eq_tol(2 / slowed, (double)colours / own, 1e-9);
    }
}
END_TEST

/* Five looks, and the four melts between them. */
START_TEST(shuffle_adds_no_flash)
{
    assert_no_flash(text("style=any:shuffle=2:random=%d", 1 + 5 * _i), NULL, 10);
}
END_TEST

TEST_GROUP(flashing)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, the_test_finds_a_strobe);
    add_table_test(tc, no_background_preset_flashes, colourings);
    add_table_test(tc, the_plain_default_does_not_flash, plain);
    add_table_test(tc, only_a_speed_that_was_not_given_is_slowed, speeds);
    tcase_add_test(tc,
                   a_lap_of_a_random_look_lasts_as_long_as_with_its_own_colours);
    tcase_add_loop_test(tc, shuffle_adds_no_flash, 0, how_many(20));
}

/*
 * Generated looks, and the variations that the dice make, pass the flash test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "battlebg/battlebg.h"
#include "flash.h"
#include "source.h"
#include "support/random.h"

/* A test tries a batch of looks, so that it fits in its time. */
enum { SECONDS = 4, BATCH = 10 };

static const char *const styles[]  = { "wallpaper", "wallpaper", "wallpaper",
                                       "any",       "duotone",   "neon",
                                       "pastel",    "quiet",     "portal",
                                       "boss" };
static const char *const colours[] = {
    "",
    "",
    "",
    ":theme=white",
    ":theme=black|white",
    ":theme=#1b1464|#ff5a36",
    ":theme=prism",
    ":theme=navy|gold|teal|pink|red",
    ":palette=black|white",
    ":palette=navy|gold|red",
};
static const char *const times[] = {
    "",        "",          "",
    "",        ":loop=0.5", ":loop=1",
    ":loop=2", ":loop=3",   ":loop=4:tempo=-0.9",
    ":loop=10"
};

static const char *generated_look(Random *r)
{
    const char *presets[MAX_CHOICES], *patterns[MAX_CHOICES];
    const int preset = random_int(r, 0, listed_choices("preset", presets) - 1);
    const int pattern = random_int(r, 0, listed_choices("pattern", patterns) - 1);
    const int number         = random_int(r, 1, 99999);
    const char *const style  = RANDOM_PICK(r, styles);
    const char *const colour = RANDOM_PICK(r, colours);
    const char *const time   = RANDOM_PICK(r, times);

    return number % 8
               ? text("style=%s:random=%d%s%s", style, number, colour, time)
               : text("preset=%s:pattern=%s%s%s", presets[preset],
                      patterns[pattern], colour, time);
}

START_TEST(no_generated_look_flashes)
{
    Random r = { (uint64_t)_i };

    for (int i = 0; i < BATCH; i++)
        assert_no_flash(generated_look(&r), NULL, SECONDS);
}
END_TEST

/* Each flashes at full speed. */
static const char *const slowed[] = {
    "random=24",
    "random=30:loop=2",
    "style=neon:random=176:theme=white",
    "random=671:theme=navy|gold|teal|pink|red",
    "pattern=maze:tile=96:palette=black|white|red|white",
};

START_TEST(a_look_that_would_flash_is_slowed_from_the_same_first_frame)
{
    const char *const look = slowed[_i];

    ck_assert(flashing_share(text("%s:tempo=1.0001", look), NULL, 8) >
              FLASH_LIMIT);
    assert_no_flash(look, NULL, 8);
    assert_logged(AV_LOG_INFO, "would flash");
    assert_same(source_frame(look), source_frame(text("%s:tempo=2", look)));
}
END_TEST

START_TEST(a_calm_look_keeps_its_speed)
{
    Random r = { (uint64_t)_i };

    for (int i = 0; i < BATCH; i++) {
        char look[200];

        snprintf(look, sizeof(look), "%s", generated_look(&r));
        source_frame(look);
        if (strstr(log_ours(AV_LOG_INFO), "would flash") &&
            !strstr(look, "tempo"))
            ck_assert_msg(flashing_share(text("%s:tempo=1.000000001", look),
                                         NULL, 8) > 0.15,
                          "%s is slowed", look);
    }
}
END_TEST

START_TEST(boss_is_calm_as_it_is_chosen)
{
    assert_no_flash(text("style=boss:random=%d:tempo=1.0001", 1 + _i), NULL,
                    SECONDS);
}
END_TEST

static const char *const keyframed[] = {
    "amp=0",    "strength=0.1", "freq=0.001:x=9:shear=1",
    "angle=30", "size=64x36",   "interp=linear"
};

START_TEST(the_slowing_ignores_what_people_keyframe)
{
    const double tempo = strtod(printed_value("random=24", "tempo"), NULL);

    ck_assert(tempo > 0 && tempo < 1);
    ck_assert_double_eq(strtod(printed_value(text("random=24:%s", keyframed[_i]),
                                             "tempo"),
                               NULL),
                        tempo);
}
END_TEST

START_TEST(a_rate_that_is_given_ends_the_slowing)
{
    char look[64];

    snprintf(look, sizeof(look), "random=24:speed=%s",
             printed_value("random=24", "speed"));
    assert_same(source_frame(text("%s:start=2", look)),
                source_frame("random=24:tempo=2:start=1"));
}
END_TEST

START_TEST(a_busy_picture_does_not_flash_in_black_and_white)
{
    const AVFrame *const picture = source_frame(
        "pattern=marble:tile=112:amp=0:palette=dusk");

    assert_no_flash(text("random=%d:theme=black|white", 24 + _i), picture,
                    SECONDS);
    assert_no_flash(text("style=any:random=%d", 1 + _i), picture, SECONDS);
    assert_no_flash(text("style=boss:random=%d", 1 + _i), picture, SECONDS);
}
END_TEST

START_TEST(a_busy_picture_is_slowed_in_a_palette_too)
{
    const char *const look       = "random=24:palette=navy|gold|red|white";
    const AVFrame *const picture = source_frame(
        "pattern=marble:tile=112:amp=0:palette=dusk");

    ck_assert(flashing_share(text("%s:tempo=1.0001", look), picture, SECONDS) >
              FLASH_LIMIT);
    assert_no_flash(look, picture, SECONDS);
}
END_TEST

static const char *const varied[] = {
    "preset=encounter", "preset=arcade",        "preset=wormhole",
    "random=26",        "style=neon:random=21", "style=quiet:theme=navy|orange",
    "style=boss",
};

START_TEST(a_variation_does_not_flash)
{
    for (int number = 0; number < how_many(30); number++) {
        BB *const bb = ff_bb_create(&(BBHost){ .features = BB_IS_SOURCE });
        char look[1500];

        ck_assert_int_eq(ff_bb_set_look(bb, varied[_i]), 0);
        ck_assert_int_eq(ff_bb_roll(bb, number + 1, 1 + number % 6U), 0);
        ck_assert_uint_lt(ff_bb_get_look(bb, look, sizeof(look)), sizeof(look));
        ff_bb_destroy(bb);
        assert_no_flash(look, NULL, SECONDS);
    }
}
END_TEST

/* Kept parts are written out with their rates, which meet looks that nobody has seen. */
START_TEST(looks_that_keep_parts_do_not_flash)
{
    BB *const bb = ff_bb_create(&(BBHost){ .features = BB_IS_SOURCE });
    char look[1500];

    ck_assert_int_eq(ff_bb_roll(bb, 37 * (_i + 1), 0), 0);
    ck_assert_int_eq(ff_bb_pick(bb, BB_OPT_THEME, "black|white", 0), 0);
    ck_assert_int_eq(ff_bb_pick(bb, BB_OPT_STYLE, "wallpaper", 1 + _i % 6U), 0);
    ff_bb_get_look(bb, look, sizeof(look));
    assert_no_flash(look, NULL, SECONDS);

    ck_assert_int_eq(ff_bb_pick(bb, BB_OPT_SHUFFLE, "1", 1 + _i % 6U), 0);
    ff_bb_get_look(bb, look, sizeof(look));
    assert_no_flash(look, NULL, SECONDS);
    ff_bb_destroy(bb);
}
END_TEST

START_TEST(a_shuffle_is_slowed_in_spite_of_a_rate_and_is_held_so)
{
    const char *const shuffle = "random=24:speed=4:shuffle=100";
    BB *const bb = ff_bb_create(&(BBHost){ .features = BB_IS_SOURCE });
    char held[200];

    ck_assert(flashing_share("random=24:speed=4", NULL, 8) > FLASH_LIMIT);
    assert_no_flash(shuffle, NULL, 8);
    ck_assert_int_eq(ff_bb_set_look(bb, shuffle), 0);
    ck_assert_int_eq(ff_bb_pick(bb, BB_OPT_SHUFFLE, "0", 0), 0);
    ff_bb_get_look(bb, held, sizeof(held));
    ff_bb_destroy(bb);
    assert_same(source_frame(text("%s:start=7.3", held)),
                source_frame(text("%s:start=7.3", shuffle)));
}
END_TEST

TEST_GROUP(safety)
{
    add_filter_fixture(tc);
    tcase_add_loop_test(tc, no_generated_look_flashes, 0, how_many(2000) / BATCH);
    tcase_add_loop_test(tc, a_calm_look_keeps_its_speed, 0,
                        how_many(2000) / BATCH);
    add_table_test(tc,
                   a_look_that_would_flash_is_slowed_from_the_same_first_frame,
                   slowed);
    tcase_add_loop_test(tc, boss_is_calm_as_it_is_chosen, 0,
                        FFMAX(how_many(200), 2));
    add_table_test(tc, the_slowing_ignores_what_people_keyframe, keyframed);
    tcase_add_test(tc, a_rate_that_is_given_ends_the_slowing);
    tcase_add_loop_test(tc, a_busy_picture_does_not_flash_in_black_and_white, 0,
                        how_many(60));
    tcase_add_test(tc, a_busy_picture_is_slowed_in_a_palette_too);
    add_table_test(tc, a_variation_does_not_flash, varied);
    tcase_add_loop_test(tc, looks_that_keep_parts_do_not_flash, 0, how_many(120));
    tcase_add_test(tc, a_shuffle_is_slowed_in_spite_of_a_rate_and_is_held_so);
}

/*
 * Picks and the dice: what a new look keeps, and what it makes new.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "battlebg/battlebg.h"
#include "support/runner.h"

enum { LOOK_SIZE = 4096 };

static void fail_on_complaint(BB_UNUSED void *opaque, const BBMessage *message)
{
    ck_assert_msg(message->level > BB_MESSAGE_WARNING, "%s", message->line);
}

static BB *open_look(const char *look, bool is_source)
{
    BB *const bb = ff_bb_create(
        &(BBHost){ .features = BB_HAS_SIZE | (is_source ? BB_IS_SOURCE : 0),
                   .say      = fail_on_complaint });

    ck_assert_int_eq(ff_bb_set_look(bb, look), 0);
    return bb;
}

/* The options that are set. The instance is gone afterwards. */
static const char *close_look(BB *bb)
{
    static char look[LOOK_SIZE];

    ck_assert_uint_lt(ff_bb_get_look(bb, look, sizeof(look)), sizeof(look));
    ff_bb_destroy(bb);
    return look;
}

static const char *roll(const char *look, int number, unsigned kept)
{
    BB *const bb = open_look(look, true);

    ck_assert_int_eq(ff_bb_roll(bb, number, kept), 0);
    return close_look(bb);
}

static const char *const throws[][2] = {
    { "", "random=7:style=all" },
    { "style=any", "random=7:style=all" },
    { "style=all:random=14", "random=7:style=all" },
    { "style=boss", "random=7:style=boss" },
    { "preset=reef:amp=3:palette=jade:start=2", "random=7:style=all" },
    { "style=neon:random=3", "random=7:style=neon" },
    { "interp=linear:lines=100", "random=7:interp=linear:style=all" },
    { "style=wallpaper", "random=7:style=wallpaper" },
    { "rom=game.sfc:style=neon:layer1=5", "random=7:rom='game.sfc'" },
    { "shuffle=9:tempo=0.5:theme=jade:loop=4:size=64x48:letterbox=small:x=1",
      "random=7:letterbox=small:size=64x48:loop=4:style=all:theme=jade:"
      "tempo=0.5:shuffle=9" },
};

START_TEST(a_throw_keeps_the_style_and_what_is_the_users_own)
{
    ck_assert_str_eq(roll(throws[_i][0], 7, 0), throws[_i][1]);
}
END_TEST

/* Each is picked at 25 s. */
static const struct {
    const char *before;
    int id;
    const char *text, *after;
} picks[] = {
    { "style=neon:shuffle=9:amp=3:tempo=2:theme=jade", BB_OPT_PRESET, "Reef",
      "preset=reef:theme=jade:tempo=2" },
    { "preset=reef:amp=3:loop=4", BB_OPT_PRESET, "", "loop=4" },
    { "preset=reef:random=4:amp=3", BB_OPT_STYLE, "neon", "random=4:style=neon" },
    { "preset=reef:amp=3:style=any:shuffle=9", BB_OPT_RANDOM, "12",
      "random=12:style=any:shuffle=9" },
    { "random=4:amp=3", BB_OPT_RANDOM, "", "amp=3" },
    { "pattern=maze:palette=lime:palette2=jade", BB_OPT_THEME, "ember",
      "pattern=maze:layers=2:theme=ember" },
    { "theme=ember:palette=jade", BB_OPT_THEME, "", "palette=jade" },
    { "theme=ember:palette=jade", BB_OPT_THEME, "none", "palette=jade" },
    { "preset=reef:amp=3", BB_OPT_SHUFFLE, "8", "style=all:shuffle=8" },
    { "random=4:pattern=maze", BB_OPT_SHUFFLE, "8", "random=4:shuffle=8" },
    { "random=4:amp=3:shuffle=10", BB_OPT_SHUFFLE, "8",
      "random=4:amp=3:shuffle=8" },
    { "random=4:amp=3:shuffle=10", BB_OPT_SHUFFLE, "0", "random=6:amp=3" },
    { "style=neon:shuffle=10", BB_OPT_SHUFFLE, "", "random=3:style=neon" },
};

START_TEST(a_pick_unsets_what_would_hide_it)
{
    BB *const bb = open_look(picks[_i].before, true);

    ck_assert_int_ge(ff_bb_seek(bb, 25), 0);
    ck_assert_int_eq(ff_bb_pick(bb, picks[_i].id, picks[_i].text, 0), 0);
    ck_assert_str_eq(close_look(bb), picks[_i].after);
}
END_TEST

START_TEST(a_pick_that_is_refused_changes_nothing)
{
    BB *const bb = ff_bb_create(&(BBHost){ 0 });

    ck_assert_int_eq(ff_bb_set_look(bb, "amp=3"), 0);
    ck_assert_int_eq(ff_bb_pick(bb, BB_OPT_PRESET, "reeff", 0), BB_REFUSED);
    ck_assert_str_eq(close_look(bb), "amp=3");
}
END_TEST

static const char *const laid_over[] = { "style=portal", "style=quiet",
                                         "style=boss" };

START_TEST(no_pattern_hides_a_second_picture)
{
    BB *const bb = open_look(laid_over[_i], false);

    ck_assert_int_ne((int)ff_bb_get(bb, BB_OPT_PATTERN2).number, 0);
    ck_assert_int_eq(ff_bb_check(bb, &(BBLinks){ .nb_pictures = 2 }), 0);
    ck_assert_int_eq(ff_bb_roll(bb, 8, 0), 0);
    ck_assert_int_eq((int)ff_bb_get(bb, BB_OPT_PATTERN2).number, 0);
    ck_assert_int_eq((int)ff_bb_get(bb, BB_OPT_LAYERS).number, 2);
    ff_bb_destroy(bb);
}
END_TEST

static const char *const varied[] = {
    "random=5",
    "style=neon:random=2",
    "style=portal",
    "style=boss",
    "style=all:random=14",
    "preset=showdown",
    "preset=showdown:palette=black|red|gold",
    "preset=showdown:palette=black|red",
    "preset=encounter",
    "preset=battle",
    "preset=underwater",
    "type=ecco:palette=red|blue|navy:tile=40:cycle=bounce:cycle_range=0-1",
};

/* Some options of each enum BBPart, in the order of its bits. */
static const char *const parts[][8] = {
    { "pattern", "tile", "edge", "anchor", "pattern2", "tile2", "seed" },
    { "type", "amp", "freq", "speed", "scroll_x", "speed2", "angle2" },
    { "palette", "cycle", "cycle_speed", "cycle_range", "palette2" },
};

static bool has_same_part(BB *old, BB *next, int part)
{
    for (const char *const *name = parts[part]; *name; name++) {
        const int id = ff_bb_option_find(*name);
        char before[LOOK_SIZE], after[LOOK_SIZE];

        /* Else the seed belongs to the motion. */
        if (id == BB_OPT_SEED &&
            !ff_bb_pattern_has_chance(
                (enum BBPattern)ff_bb_get(old, BB_OPT_PATTERN).number))
            continue;
        ff_bb_get_text(old, id, before, sizeof(before));
        ff_bb_get_text(next, id, after, sizeof(after));
        if (!ff_bb_get(old, id).idle && strcmp(before, after) != 0)
            return false;
    }
    return true;
}

START_TEST(a_variation_keeps_its_parts_and_changes_the_others)
{
    BB *const old = open_look(varied[_i / 2], _i % 2);

    for (unsigned kept = 1; kept < 7; kept++) {
        int changes[3] = { 0 };

        for (int number = 1; number <= 8; number++) {
            BB *const next = open_look(varied[_i / 2], _i % 2);

            ck_assert_int_eq(ff_bb_roll(next, number, kept), 0);
            ck_assert_int_eq(ff_bb_check(next, &(BBLinks){ 0 }), 0);
            for (int part = 0; part < 3; part++)
                changes[part] += !has_same_part(old, next, part);
            ff_bb_destroy(next);
        }
        for (int part = 0; part < 3; part++)
            ck_assert_msg(kept >> part & 1 ? !changes[part] : changes[part] >= 4,
                          "%s, keeping %u: part %d changed %d times",
                          varied[_i / 2], kept, part, changes[part]);
    }
    ff_bb_destroy(old);
}
END_TEST

/* An explicit palette would win over the theme. */
START_TEST(kept_colours_stay_the_themes)
{
    ck_assert_ptr_null(
        strstr(roll("preset=reef:theme=jade", 7, BB_PART_COLORS), "palette"));
}
END_TEST

/* No other style has only blues in this theme. */
START_TEST(kept_colours_stay_quiet_under_a_theme)
{
    for (int number = 1; number <= 8; number++) {
        BB *const bb = open_look(_i ? "preset=hush:theme=navy|gold"
                                    : "preset=hush:theme=navy|gold:style=neon",
                                 true);
        const BBPalette *colors;

        ck_assert_int_eq(ff_bb_roll(bb, number, BB_PART_COLORS), 0);
        colors = ff_bb_get(bb, BB_OPT_PALETTE).colors;
        for (int i = 0; i < colors->count; i++)
            ck_assert_uint_gt(colors->color[i] & 0xFF,
                              2 * (colors->color[i] >> 16));
        ck_assert(ff_bb_get(bb, BB_OPT_PALETTE).given == !_i);
        ff_bb_destroy(bb);
    }
}
END_TEST

START_TEST(a_shuffle_keeps_parts_in_all_its_looks)
{
    const int part   = _i % 3;
    const char *look = _i < 3 ? "style=any:random=2" : "style=any:random=11";
    BB *const old = open_look(look, true), *const next = open_look(look, true);
    int changes = 0;

    ck_assert_int_eq(ff_bb_pick(next, BB_OPT_SHUFFLE, "2", 1U << part), 0);
    for (int time = 0; time < 400; time += 2) {
        ck_assert_int_gt(ff_bb_seek(next, time), 0);
        ck_assert(has_same_part(old, next, part));
        changes += !has_same_part(old, next, (part + 1) % 3);
    }
    ck_assert_int_gt(changes, 150);
    ff_bb_destroy(old);
    ff_bb_destroy(next);
}
END_TEST

START_TEST(another_style_keeps_the_parts_that_were_on_show)
{
    BB *const old  = open_look("style=neon:random=5", true);
    BB *const next = open_look("style=neon:random=5", true);

    ck_assert_int_eq(ff_bb_pick(next, BB_OPT_STYLE, "pastel", 1U << _i), 0);
    ck_assert(has_same_part(old, next, _i));
    ck_assert(!has_same_part(old, next, (_i + 1) % 3));
    ff_bb_destroy(old);
    ff_bb_destroy(next);
}
END_TEST

TEST_GROUP(dice)
{
    add_table_test(tc, a_throw_keeps_the_style_and_what_is_the_users_own, throws);
    add_table_test(tc, a_pick_unsets_what_would_hide_it, picks);
    tcase_add_test(tc, a_pick_that_is_refused_changes_nothing);
    add_table_test(tc, no_pattern_hides_a_second_picture, laid_over);
    tcase_add_loop_test(tc, a_shuffle_keeps_parts_in_all_its_looks, 0, 6);
    tcase_add_loop_test(tc, a_variation_keeps_its_parts_and_changes_the_others,
                        0, 2 * BB_COUNT(varied));
    tcase_add_loop_test(tc, another_style_keeps_the_parts_that_were_on_show, 0,
                        3);
    tcase_add_test(tc, kept_colours_stay_the_themes);
    tcase_add_loop_test(tc, kept_colours_stay_quiet_under_a_theme, 0, 2);
}

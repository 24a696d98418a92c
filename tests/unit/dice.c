/*
 * The dice: what a throw keeps, and what it makes new.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "battlebg/battlebg.h"
#include "support/runner.h"

enum { LOOK_SIZE = 4096 };

static void fail_on_complaint(BB_UNUSED void *opaque, enum BBMessage kind,
                              const char *line)
{
    ck_assert_msg(kind > BB_MESSAGE_WARNING, "%s", line);
}

static BB *open_look(const char *look, bool is_source)
{
    BB *const bb = ff_bb_create(
        &(BBHost){ .features = BB_HAS_SIZE | (is_source ? BB_IS_SOURCE : 0),
                   .say      = fail_on_complaint });

    ck_assert_int_eq(ff_bb_set_look(bb, look), 0);
    return bb;
}

static const char *roll(const BB *bb, int number, unsigned kept)
{
    static char look[LOOK_SIZE];

    ck_assert_uint_lt(ff_bb_roll(bb, number, kept, look, sizeof(look)),
                      sizeof(look));
    return look;
}

static const char *const throws[][2] = {
    { "", "random=7:style=any" },
    { "preset=reef:amp=3:palette=jade:start=2", "random=7:style=any" },
    { "style=neon:random=3", "random=7:style=neon" },
    { "style=wallpaper", "random=7:style=wallpaper" },
    { "rom=game.sfc:style=neon:layer1=5", "random=7:rom='game.sfc'" },
    { "shuffle=9:tempo=0.5:theme=jade:loop=4:size=64x48:letterbox=small:x=1",
      "random=7:letterbox=small:size=64x48:loop=4:style=any:theme=jade:"
      "tempo=0.5:shuffle=9" },
};

START_TEST(a_throw_keeps_the_style_and_what_is_the_users_own)
{
    BB *const bb = open_look(throws[_i][0], true);

    ck_assert_str_eq(roll(bb, 7, 0), throws[_i][1]);
    ff_bb_destroy(bb);
}
END_TEST

START_TEST(nothing_that_implies_random_outlasts_a_look)
{
    ck_assert(!ff_bb_outlasts_look(BB_OPT_STYLE));
    ck_assert(!ff_bb_outlasts_look(BB_OPT_SHUFFLE));
    ck_assert(ff_bb_outlasts_look(BB_OPT_PALETTE_FILE2));
}
END_TEST

static const char *const varied[] = {
    "random=5",
    "style=neon:random=2",
    "style=portal",
    "preset=encounter",
    "preset=battle",
    "preset=underwater",
    "type=ecco:palette=red|blue|navy:tile=40:cycle=bounce:cycle_range=0-1",
};

/* Some options of each enum BBPart, in the order of its bits. */
static const char *const parts[][8] = {
    { "pattern", "tile", "edge", "anchor", "pattern2", "tile2" },
    { "type", "amp", "freq", "speed", "scroll_x", "speed2", "angle2" },
    { "palette", "cycle", "cycle_speed", "cycle_range", "palette2" },
};

static bool has_same_part(const BB *old, const BB *next, int part)
{
    for (const char *const *name = parts[part]; *name; name++) {
        const int id = ff_bb_option_find(*name);
        char before[LOOK_SIZE], after[LOOK_SIZE];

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
            BB *const next = open_look(roll(old, number, kept), _i % 2);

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
    BB *const bb = open_look("preset=reef:theme=jade", true);

    ck_assert_ptr_null(strstr(roll(bb, 7, BB_PART_COLORS), "palette"));
    ff_bb_destroy(bb);
}
END_TEST

TEST_GROUP(dice)
{
    add_table_test(tc, a_throw_keeps_the_style_and_what_is_the_users_own, throws);
    tcase_add_test(tc, nothing_that_implies_random_outlasts_a_look);
    tcase_add_loop_test(tc, a_variation_keeps_its_parts_and_changes_the_others,
                        0, 2 * BB_COUNT(varied));
    tcase_add_test(tc, kept_colours_stay_the_themes);
}

/*
 * The styles, and the variations that the dice make, pass the flash test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "battlebg/battlebg.h"
#include "flash.h"
#include "source.h"

/* A wave's lines are at all its phases at once, so any second is much like another. */
enum { SECONDS = 2 };

static const char *const styles[] = { "duotone", "neon",   "pastel",
                                      "quiet",   "portal", "any" };

/* The frozen looks show that every build draws alike, so one need try them all. */
static int stride(void)
{
    return getenv("TEST_FEWER_LOOKS") ? 67 : 1;
}

static const AVFrame *busy_picture(void)
{
    return source_frame("pattern=marble:tile=112:amp=0:palette=dusk");
}

START_TEST(the_first_200_looks_of_a_style_do_not_flash)
{
    for (int number = 1; number <= 200; number += stride())
        assert_no_flash(text("style=%s:random=%d", styles[_i], number), NULL,
                        SECONDS);
}
END_TEST

START_TEST(the_first_looks_do_not_flash_in_black_and_white_or_of_a_picture)
{
    const AVFrame *const picture = busy_picture();

    for (int number = 1; number <= 30; number += stride()) {
        assert_no_flash(text("style=any:random=%d:theme=black|white", number),
                        NULL, SECONDS);
        assert_no_flash(text("style=any:random=%d", number), picture, SECONDS);
    }
}
END_TEST

static const char *const varied[] = {
    "preset=encounter", "preset=arcade",        "preset=wormhole",
    "random=26",        "style=neon:random=21", "style=quiet:theme=navy|orange",
};

START_TEST(a_variation_does_not_flash)
{
    BB *const bb = ff_bb_create(&(BBHost){ .features = BB_IS_SOURCE });

    ck_assert_int_eq(ff_bb_set_look(bb, varied[_i]), 0);
    for (int number = 0; number < 12; number += stride()) {
        char look[1500];

        ck_assert_uint_lt(ff_bb_roll(bb, number + 1, 1 + number % 6U, look,
                                     sizeof(look)),
                          sizeof(look));
        assert_no_flash(look, NULL, SECONDS);
    }
    ff_bb_destroy(bb);
}
END_TEST

TEST_GROUP(safety)
{
    add_filter_fixture(tc);
    add_table_test(tc, the_first_200_looks_of_a_style_do_not_flash, styles);
    tcase_add_test(tc,
                   the_first_looks_do_not_flash_in_black_and_white_or_of_a_picture);
    add_table_test(tc, a_variation_does_not_flash, varied);
}

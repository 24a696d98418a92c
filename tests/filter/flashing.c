/*
 * What the user did not ask to flash does not.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "flash.h"

START_TEST(the_test_finds_a_strobe)
{
    ck_assert(flashing_share("palette=black|white:cycle=rotate:cycle_speed=8",
                             NULL, 2) > 0.99);
    ck_assert(
        flashing_share("preset=encounter:palette=#1b1464|#ff5a36:cycle_speed=8",
                       NULL, 4) > 0.8);
    ck_assert(flashing_share("preset=encounter", NULL, 4) < 0.01);
}
END_TEST

TEST_GROUP(flashing)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, the_test_finds_a_strobe);
}

/*
 * The flash test, after the three-flashes rule of WCAG 2.3.1. It is no medical
 * test. docs/formulas.md defines it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_FILTER_FLASH_H
#define TESTS_FILTER_FLASH_H

#include "helpers.h"

/* A look flashes if a greater share of its blocks do. */
#define FLASH_LIMIT 0.25

/*
 * The greatest share of the blocks that turn more than six times in any one
 * second, over the first seconds of a look. It is drawn by battlebg from the
 * picture, or by battlebgsrc if that is NULL.
 */
double flashing_share(const char *look, const AVFrame *picture, int seconds);

#define assert_no_flash(look, picture, seconds)                            \
    do {                                                                   \
        const char *const look_ = (look);                                  \
        const double share_     = flashing_share(look_, picture, seconds); \
                                                                           \
        ck_assert_msg(share_ <= FLASH_LIMIT, "%s flashes in %.0f%% of it", \
                      look_, 100 * share_);                                \
    } while (0)

#endif

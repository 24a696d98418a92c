/*
 * Runs a test program's Check cases.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_RUNNER_H
#define TESTS_SUPPORT_RUNNER_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Adds a test that runs once for each row of a table; the row is `_i`. */
#define add_table_test(tc, test, table) \
    tcase_add_loop_test(tc, test, 0, COUNT(table))

typedef TCase *(*CaseMaker)(void);

/* Returns main()'s exit status, which is a failure if no test ran. */
int run_cases(const char *suite_name, const CaseMaker *makers, int count);

#endif

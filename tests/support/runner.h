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

/* Begins the function that adds a file's tests to `tc`, their group. */
#define TEST_GROUP(name)                                    \
    static void add_tests(TCase *tc);                       \
    __attribute__((constructor)) static void announce(void) \
    {                                                       \
        add_group(#name, add_tests);                        \
    }                                                       \
    static void add_tests(TCase *tc)

void add_group(const char *name, void (*add_tests)(TCase *tc));

/* Returns main()'s exit status, which is a failure if no test ran. */
int run_groups(const char *suite_name);

#endif

/*
 * Runs a test program's Check cases.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "runner.h"

#include <stdlib.h>

#include <libavutil/cpu.h>

/* Only catches hangs, so it leaves room for emulators and sanitizers. */
enum { TIMEOUT_SECONDS = 600 };

enum { MAX_GROUPS = 64 };

static struct {
    const char *name;
    void (*add_tests)(TCase *tc);
} groups[MAX_GROUPS];
static int nb_groups;

void add_group(const char *name, void (*add_tests)(TCase *tc))
{
    if (nb_groups == MAX_GROUPS)
        abort();
    groups[nb_groups].name        = name;
    groups[nb_groups++].add_tests = add_tests;
}

/* With CK_FORK=no, a test would inherit the instruction set of the one before. */
static void use_whole_cpu(void)
{
    av_force_cpu_flags(-1);
}

int run_groups(const char *suite_name)
{
    Suite *const suite = suite_create(suite_name);

    for (int i = 0; i < nb_groups; i++) {
        TCase *const tc = tcase_create(groups[i].name);

        groups[i].add_tests(tc);
        tcase_add_checked_fixture(tc, use_whole_cpu, NULL);
        tcase_set_timeout(tc, TIMEOUT_SECONDS);
        suite_add_tcase(suite, tc);
    }

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int passed = srunner_ntests_run(runner) > 0 &&
                       srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

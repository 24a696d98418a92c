/*
 * Runs a test program's Check cases.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "runner.h"

#include <stdlib.h>

/* Only catches hangs, so it leaves room for emulators and sanitizers. */
enum { TIMEOUT_SECONDS = 600 };

int run_cases(const char *suite_name, const CaseMaker *makers, int count)
{
    Suite *const suite = suite_create(suite_name);

    for (int i = 0; i < count; i++) {
        TCase *const tc = makers[i]();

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

/*
 * The groups of unit tests, one to a file.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_UNIT_CASES_H
#define TESTS_UNIT_CASES_H

#include "support/runner.h"

TCase *dsp_case(void);
TCase *plan_case(void);
TCase *format_case(void);
TCase *settings_case(void);
TCase *render_case(void);

#endif

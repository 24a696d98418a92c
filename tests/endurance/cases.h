/*
 * The groups of endurance tests, one to a file.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_ENDURANCE_CASES_H
#define TESTS_ENDURANCE_CASES_H

#include "support/runner.h"

TCase *allocation_case(void);
TCase *marathon_case(void);

#endif

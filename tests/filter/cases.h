/*
 * The groups of filter tests, one to a file.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_FILTER_CASES_H
#define TESTS_FILTER_CASES_H

#include "support/runner.h"

TCase *properties_case(void);
TCase *formats_case(void);
TCase *wave_case(void);
TCase *frames_case(void);
TCase *timing_case(void);
TCase *options_case(void);
TCase *commands_case(void);
TCase *looks_case(void);
TCase *loops_case(void);
TCase *layers_case(void);
TCase *alpha_case(void);
TCase *colours_case(void);
TCase *tiles_case(void);
TCase *random_case(void);
TCase *pace_case(void);
TCase *directions_case(void);
TCase *palettes_case(void);
TCase *media_case(void);

#endif

/*
 * Tests of memory and of long runs, under AddressSanitizer.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "cases.h"

int main(void)
{
    static const CaseMaker cases[] = { allocation_case, marathon_case };

    return run_cases("endurance", cases, COUNT(cases));
}

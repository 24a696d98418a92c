/*
 * Tests the core on its own, with no filter around it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "cases.h"

int main(void)
{
    static const CaseMaker cases[] = {
        dsp_case, plan_case, format_case, settings_case, render_case,
    };

    return run_cases("unit", cases, COUNT(cases));
}

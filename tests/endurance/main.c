/*
 * Tests of memory and of long runs, under AddressSanitizer.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "support/runner.h"

int main(void)
{
    return run_groups("endurance");
}

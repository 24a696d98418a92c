/*
 * Tests the core on its own, with no filter around it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "support/runner.h"

int main(void)
{
    return run_groups("unit");
}

/*
 * Tests battlebg through the public API of libavfilter.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "support/runner.h"

int main(void)
{
    return run_groups("filter");
}

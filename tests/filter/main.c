/*
 * Tests battlebg through the public API of libavfilter.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "cases.h"

int main(void)
{
    static const CaseMaker cases[] = {
        properties_case, formats_case,  wave_case,     frames_case,
        timing_case,     options_case,  commands_case, looks_case,
        loops_case,      layers_case,   alpha_case,    colours_case,
        media_case,      tiles_case,    random_case,   pace_case,
        directions_case, palettes_case,
    };

    return run_cases("filter", cases, COUNT(cases));
}

/*
 * The plugin's parameters, as projects and command lines store them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "controls.h"

#include <math.h>

int control_option_id(int place)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];

        if (!o->needs && place == (ff_bb_option_is_twin(id) ? o->frei0r.twin_place
                                                            : o->frei0r.place))
            return id;
    }
    return -1;
}

const BBOption *control_option(int place)
{
    static const BBOption look = {
        .name = "options",
        .help = "name=value pairs in real units, apart by spaces or colons",
    };
    static const BBOption time_unit = {
        .name = "time_unit",
        .help = "what the host counts time in: auto, s or ms",
    };
    const int id = control_option_id(place);

    if (id >= 0)
        return &ff_bb_options[id];
    return place == CONTROL_OPTIONS     ? &look
           : place == CONTROL_TIME_UNIT ? &time_unit
                                        : NULL;
}

int control_count(void)
{
    int count = 0;

    while (control_option(count))
        count++;
    return count;
}

double control_untouched(const BBOption *option)
{
    /* A panel would clamp a value past the end of its slider. */
    const int side = option->def < option->span.high ? 1 : -1;

    return (round(option->def / option->frei0r.scale * 1e6) + side) / 1e6;
}

double control_value(const BBOption *option, double stored)
{
    return round(stored * option->frei0r.scale * 1e9) / 1e9;
}

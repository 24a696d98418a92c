/*
 * Prints the part of the English locale file that comes from the option table
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>

#include "battlebg/battlebg.h"

int main(void)
{
    for (int g = BB_GROUP_MAIN + 1; g < BB_NB_GROUPS; g++)
        printf("group.%s=\"%s\"\n", ff_bb_groups[g].name, ff_bb_groups[g].help);

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];

        if (ff_bb_option_is_twin(id))
            continue;
        printf("%s=\"%s\"\n", o->name, o->label);
        if (o->span.unit)
            printf("%s.unit=\" %s\"\n", o->name, o->span.unit);
        if (o->ecco_span.unit)
            printf("%s.ecco_unit=\" %s\"\n", o->name, o->ecco_span.unit);
    }
    return fflush(stdout) != 0;
}

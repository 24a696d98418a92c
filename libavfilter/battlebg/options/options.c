/*
 * Every option's name, default, range and help, for all front ends
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "options.h"
#include "presets.h"

/* clang-format off */
#define NAME_AND_HELP(name, help, ...) { #name, help },
#define LISTED(...) NAME_AND_HELP(__VA_ARGS__, unused)

#define VALUE(id, name, kind, def, low, high, help, note)                      \
    { #name, help, BB_KIND_##kind, def, low, high, NULL },
#define PICK(id, name, kind, list, help)                                       \
    { #name, help, BB_KIND_##kind, 0, 0, 0,                                    \
      (const BBChoice[]){ list(LISTED) { NULL, NULL } } },
#define TWIN_VALUE(id, name, ...)  VALUE(id, name##2, __VA_ARGS__)
#define TWIN_PICK(id, name, ...)   PICK(id, name##2, __VA_ARGS__)

const BBOption ff_bb_options[BB_NB_OPTIONS] = {
    BB_LAYER_OPTIONS(VALUE, PICK)
    BB_LAYER_OPTIONS(TWIN_VALUE, TWIN_PICK)
    BB_GLOBAL_OPTIONS(VALUE, PICK)
};
/* clang-format on */

int ff_bb_option_find(const char *name)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (!strcmp(name, ff_bb_options[id].name))
            return id;
    return -1;
}

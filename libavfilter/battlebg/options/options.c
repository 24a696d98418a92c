/*
 * The option table as an array, for hosts to build their controls from
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "options.h"
#include "presets.h"

/* clang-format off */
#define LISTED(_, id, name, help, ...) { #name, help },
#define CHOICES(list) .choices = (const BBChoice[]){ list(LISTED, _) { NULL, NULL } }

#define ROW_WAVE_NUMBER(usual, ecco) .kind = BB_KIND_NUMBER, .def = (usual), .ecco_def = (ecco)
#define ROW_NUMBER(value)      ROW_WAVE_NUMBER(value, value)
#define ROW_INTEGER(value)     .kind = BB_KIND_INTEGER, .def = (value), .ecco_def = (value)
#define ROW_TIME(value)        .kind = BB_KIND_TIME, .def = (value)
#define ROW_CHOICE(list, Enum) .kind = BB_KIND_CHOICE, CHOICES(list)
#define ROW_PRESET()           ROW_CHOICE(BB_PRESETS, int)
#define ROW_PALETTE()          .kind = BB_KIND_PALETTE, CHOICES(BB_PALETTES)
#define ROW_COLORS()           .kind = BB_KIND_COLORS
#define ROW_RANGES()           .kind = BB_KIND_RANGES
#define ROW_WAVE()             .kind = BB_KIND_WAVE
#define ROW_PATH()             .kind = BB_KIND_PATH
#define ROW_SIZE()             .kind = BB_KIND_SIZE
#define ROW_INPUTS()           ROW_INTEGER(1)

#define ROW(Params, suffix, name, kind, help, label, group, ...)               \
    { #name suffix, help, label, BB_GROUP_##group, ROW_##kind, __VA_ARGS__,    \
      .field = offsetof(Params, name) },
#define LAYER_ROW(id, ...)  ROW(BBLayerParams, "",  __VA_ARGS__)
#define TWIN_ROW(id, ...)   ROW(BBLayerParams, "2", __VA_ARGS__)
#define GLOBAL_ROW(id, ...) ROW(BBParams,      "",  __VA_ARGS__)

/* A span need not name a unit. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

const BBOption ff_bb_options[BB_NB_OPTIONS] = {
    BB_LAYER_OPTIONS(LAYER_ROW)
    BB_LAYER_OPTIONS(TWIN_ROW)
    BB_GLOBAL_OPTIONS(GLOBAL_ROW)
};

const BBChoice ff_bb_groups[BB_NB_GROUPS] = { BB_GROUPS(LISTED, _) };
/* clang-format on */

int ff_bb_option_find(const char *name)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (!strcmp(name, ff_bb_options[id].name))
            return id;
    return -1;
}

/*
 * The built-in palettes and presets
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stddef.h>

#include "../base/maths.h"
#include "presets.h"

typedef struct Preset {
    const BBPresetEntry *entry;
    int count;
} Preset;

#define PALETTE(_, id, name, help, ...) \
    { BB_COUNT(((const uint32_t[]){ __VA_ARGS__ })), { __VA_ARGS__ } },
#define PRESET(_, id, name, help, ...)        \
    { (const BBPresetEntry[]){ __VA_ARGS__ }, \
      BB_COUNT(((const BBPresetEntry[]){ __VA_ARGS__ })) },

static const BBPalette palettes[] = { BB_PALETTES(PALETTE, _) };
static const Preset presets[]     = { BB_PRESETS(PRESET, _) };

const BBPalette *ff_bb_builtin_palette(int palette)
{
    return palette ? &palettes[palette] : NULL;
}

const BBPresetEntry *ff_bb_preset_entry(int preset, int index)
{
    return preset && index < presets[preset].count
               ? &presets[preset].entry[index]
               : NULL;
}

bool ff_bb_preset_is_background(int preset)
{
    for (int i = 0; preset && i < presets[preset].count; i++)
        if (presets[preset].entry[i].id == BB_OPT_TILE)
            return true;
    return false;
}

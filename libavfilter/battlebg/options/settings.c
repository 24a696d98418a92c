/*
 * What the user has set, and the parameters that follow from it
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "presets.h"
#include "settings.h"

#define CONSOLE_LINES 224

/** What the preset gives an option that the user did not, or NULL. */
static const BBPresetEntry *preset_entry(const BBSettings *s, int id)
{
    return s->value[id].given
               ? NULL
               : ff_bb_preset_entry((int)s->value[BB_OPT_PRESET].number, id);
}

int ff_bb_settings_look_number(const BBSettings *s)
{
    int64_t first = (int64_t)s->value[BB_OPT_RANDOM].number;

    if (!first)
        first = s->value[BB_OPT_STYLE].given;
    if (s->value[BB_OPT_SHUFFLE].number == 0)
        return (int)first;
    return ff_bb_mod(BB_MAX(first, 1) - 1 + s->nb_shuffled, BB_LAST_LOOK) + 1;
}

const double *ff_bb_settings_stated(const BBSettings *s, int id)
{
    const BBPresetEntry *const entry = preset_entry(s, id);

    if (s->adapted.value[id].given)
        return &s->adapted.value[id].number;
    if (entry)
        return &entry->value;
    if (s->value[id].given)
        return &s->value[id].number;
    return s->chosen.value[id].given ? &s->chosen.value[id].number : NULL;
}

bool ff_bb_settings_is_ecco(const BBSettings *s, int id)
{
    const double *type = ff_bb_option_is_twin(id)
                             ? ff_bb_settings_stated(s, BB_OPT_TYPE2)
                             : NULL;

    if (!type)
        type = ff_bb_settings_stated(s, BB_OPT_TYPE);
    return id < 2 * BB_TWIN && type &&
           ff_bb_wave_type((enum BBType) * type).is_ecco;
}

bool ff_bb_settings_follows(const BBSettings *s, int id)
{
    const BBOption *const o = &ff_bb_options[id];

    if (!ff_bb_option_is_twin(id) || ff_bb_settings_stated(s, id))
        return false;
    if (id == BB_OPT_PALETTE_FILE2 && ff_bb_settings_stated(s, BB_OPT_PALETTE2))
        return false;
    /* A number cannot pass between layers that would read it differently. */
    return (o->def == o->ecco_def && !o->ecco_span.unit) ||
           ff_bb_settings_is_ecco(s, id) ==
               ff_bb_settings_is_ecco(s, id - BB_TWIN);
}

int ff_bb_settings_source(const BBSettings *s, int id)
{
    return ff_bb_settings_follows(s, id) ? id - BB_TWIN : id;
}

static bool implies_second_layer(const BBSettings *s)
{
    for (int id = BB_TWIN; ff_bb_option_is_twin(id); id++)
        if (ff_bb_settings_stated(s, id))
            return true;
    return s->value[BB_OPT_INPUTS].number > 1;
}

/** The stated number of an option or of the one that it follows, else 0. */
static double stated_or_zero(const BBSettings *s, int id)
{
    const double *const found =
        ff_bb_settings_stated(s, ff_bb_settings_source(s, id));

    return found ? *found : 0;
}

bool ff_bb_settings_shows_game(const BBSettings *s)
{
    return stated_or_zero(s, BB_OPT_LAYER1) + stated_or_zero(s, BB_OPT_LAYER2) >
           0;
}

bool ff_bb_settings_has_motion(const BBSettings *s)
{
    return stated_or_zero(s, BB_OPT_MOTION) + stated_or_zero(s, BB_OPT_MOTION2) >
           0;
}

/** The pattern that the layer of an option states, or else none. */
static enum BBPattern stated_pattern(const BBSettings *s, int id)
{
    return (enum BBPattern)stated_or_zero(s, id - ff_bb_option_base(id) +
                                                 BB_OPT_PATTERN);
}

/** Whether the layer of an option shows a pattern, as those of a source must. */
static bool has_pattern(const BBSettings *s, int id)
{
    return s->is_source || stated_pattern(s, id);
}

static double default_of(const BBSettings *s, int id)
{
    if (id == BB_OPT_LAYERS && implies_second_layer(s))
        return BB_MAX_LAYERS;
    if (id == BB_OPT_LINES && (s->is_source || ff_bb_settings_has_motion(s)))
        return CONSOLE_LINES;
    if (ff_bb_option_base(id) == BB_OPT_PALETTE && has_pattern(s, id))
        return BB_PALETTE_ORCHID;
    if (ff_bb_option_base(id) == BB_OPT_ANCHOR &&
        ff_bb_pattern_traits(stated_pattern(s, id)).kind == BB_FIGURE)
        return BB_ANCHOR_CENTER;
    if (ff_bb_option_base(id) == BB_OPT_CYCLE &&
        ff_bb_settings_origin(s, id - BB_OPT_CYCLE + BB_OPT_CYCLE_COLORS)->list)
        return BB_CYCLE_ROTATE;
    return ff_bb_settings_is_ecco(s, id) ? ff_bb_options[id].ecco_def
                                         : ff_bb_options[id].def;
}

static enum BBRole role_of(const BBSettings *s, int id)
{
    const BBPresetEntry *const entry = preset_entry(s,
                                                    ff_bb_settings_source(s, id));

    return entry ? entry->role : BB_ROLE_PLAIN;
}

double ff_bb_settings_number(const BBSettings *s, int id)
{
    const int from = ff_bb_settings_source(s, id), base = ff_bb_option_base(id);
    const double *const found =
        ff_bb_settings_stated(s, role_of(s, id) == BB_ROLE_ONE_PICTURE_DOWN
                                     ? BB_OPT_LINES
                                     : from);
    const double number = found ? *found : default_of(s, id);

    /* A pattern cannot do without a shape and a size. */
    if (number == 0 && (base == BB_OPT_PATTERN || base == BB_OPT_TILE) &&
        has_pattern(s, id))
        return base == BB_OPT_TILE ? ff_bb_pattern_tile(stated_pattern(s, id))
                                   : BB_PATTERN_DIAMONDS;
    if (role_of(s, id) == BB_ROLE_PICTURE_EDGE && has_pattern(s, id))
        return BB_EDGE_WRAP;
    return id == BB_OPT_SPEED2 && from != id ? -number : number;
}

const BBValue *ff_bb_settings_origin(const BBSettings *s, int id)
{
    const int from              = ff_bb_settings_source(s, id);
    const BBValue *const chosen = &s->chosen.value[from];

    if (s->adapted.value[from].given)
        return &s->adapted.value[from];
    return ff_bb_settings_stated(s, from) == &chosen->number ? chosen
                                                             : &s->value[from];
}

static void fill_field(const BBSettings *s, int id, void *field)
{
    const void *const list = ff_bb_settings_origin(s, id)->list;
    const double number    = ff_bb_settings_number(s, id);

    switch (ff_bb_options[id].kind) {
    case BB_KIND_NUMBER:
    case BB_KIND_TIME:
        *(double *)field = number;
        break;
    case BB_KIND_INTEGER:
    case BB_KIND_CHOICE:
        *(int *)field = (int)number;
        break;
    case BB_KIND_PALETTE:
    case BB_KIND_COLORS:
        *(const BBPalette **)field = list ? list
                                          : ff_bb_builtin_palette((int)number);
        break;
    case BB_KIND_RANGES:
        *(const BBRanges **)field = list;
        break;
    case BB_KIND_PATH:
        *(const char **)field = ff_bb_settings_origin(s, id)->text;
        break;
    case BB_KIND_SIZE:
        *(BBSize *)field = ff_bb_size_of(number);
        break;
    case BB_KIND_WAVE:
        break;
    }
}

void ff_bb_settings_resolve(const BBSettings *s, BBParams *params)
{
    memset(params, 0, sizeof(*params));
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        char *const base = id < 2 * BB_TWIN
                               ? (char *)&params->layer[id / BB_TWIN]
                               : (char *)params;

        fill_field(s, id, base + ff_bb_options[id].field);
        params->uses_time[id] = ff_bb_settings_origin(s, id)->uses &
                                1 << BB_VAR_T;
    }
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        BBLayerParams *const p = &params->layer[i];
        const BBValue *const file =
            ff_bb_settings_origin(s, i * BB_TWIN + BB_OPT_PALETTE_FILE);

        if (file->list)
            p->palette = file->list;
        if (role_of(s, i * BB_TWIN + BB_OPT_X) == BB_ROLE_WAVE_CENTER) {
            p->center = p->x;
            p->x      = 0;
        }
        p->fallback_palette = ff_bb_builtin_palette(BB_PALETTE_PRISM);
        p->starts_below     = role_of(s, i * BB_TWIN + BB_OPT_Y) ==
                          BB_ROLE_ONE_PICTURE_DOWN;
        if (p->starts_below)
            p->y = 0;
    }
}

/*
 * What the user set, and how presets, twins and defaults complete it
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include "parse.h"
#include "presets.h"
#include "settings.h"

static bool is_choice_place(const BBChoice *choices, double value)
{
    for (int i = 0; choices[i].name; i++)
        if (value == i)
            return true;
    return false;
}

static int check_number(int id, double value, BBError *error)
{
    const BBOption *const o = &ff_bb_options[id];

    if (o->choices)
        return is_choice_place(o->choices, value)
                   ? 0
                   : ff_bb_parse_offer(o->choices, error);
    if (o->kind == BB_KIND_RANGES)
        return ff_bb_error(error, "use first-last");

    if (o->kind == BB_KIND_INTEGER &&
        !(value >= o->low && value <= o->high && value == floor(value)))
        return ff_bb_error(error, "use a whole number from %g to %g", o->low,
                           o->high);
    if (id == BB_OPT_OPACITY && !(value >= o->low && value <= o->high))
        return ff_bb_error(error, "use a number from %g to %g", o->low, o->high);
    if (id == BB_OPT_LOOP && value < 0)
        return ff_bb_error(error, "use a positive duration, or 0 for no loop");
    if (!(fabs(value) <= BB_MAX_NUMBER))
        return ff_bb_error(error, "use a finite number from %g to %g",
                           -BB_MAX_NUMBER, BB_MAX_NUMBER);
    return 0;
}

static int give(BBSettings *s, int id, double value)
{
    s->given[id] = true;
    s->value[id] = value;
    return 0;
}

int ff_bb_settings_set_number(BBSettings *s, int id, double value, BBError *error)
{
    return check_number(id, value, error) < 0 ? -1 : give(s, id, value);
}

static int set_palette(BBSettings *s, int id, const char *text, BBError *error)
{
    BBError builtins = { "" };
    BBPalette palette;
    const int builtin = ff_bb_parse_choice(ff_bb_options[id].choices, text,
                                           &builtins);

    if (builtin >= 0)
        return give(s, id, builtin);
    if (ff_bb_parse_palette(&palette, text, error) < 0)
        return ff_bb_error(error, "; give 2 to %d colours joined by '|', or %s",
                           BB_MAX_COLORS, builtins.text);
    s->palette[ff_bb_option_is_twin(id)] = palette;
    return give(s, id, BB_PALETTE_CUSTOM);
}

int ff_bb_settings_set_text(BBSettings *s, int id, const char *text,
                            BBError *error)
{
    const BBOption *const o = &ff_bb_options[id];
    BBRanges ranges;
    int place;

    switch (o->kind) {
    case BB_KIND_CHOICE:
        place = ff_bb_parse_choice(o->choices, text, error);
        return place < 0 ? -1 : give(s, id, place);
    case BB_KIND_PALETTE:
        return set_palette(s, id, text, error);
    case BB_KIND_RANGES:
        if (ff_bb_parse_ranges(&ranges, text, error) < 0)
            return -1;
        s->ranges[ff_bb_option_is_twin(id)] = ranges;
        return give(s, id, ranges.count);
    default:
        return ff_bb_error(error, "use a number");
    }
}

/** The value that the user or the preset gave, or NULL. */
static const double *stated(const BBSettings *s, int id)
{
    if (s->given[id])
        return &s->value[id];
    return s->given[BB_OPT_PRESET]
               ? ff_bb_preset_value((int)s->value[BB_OPT_PRESET], id)
               : NULL;
}

static bool is_ecco(const BBSettings *s, bool twin)
{
    const double *type = twin ? stated(s, BB_OPT_TYPE2) : NULL;

    if (!type)
        type = stated(s, BB_OPT_TYPE);
    return type && *type == BB_TYPE_ECCO;
}

static bool follows_first_layer(const BBSettings *s, int id)
{
    const bool has_type_units = id == BB_OPT_AMP2 || id == BB_OPT_FREQ2 ||
                                id == BB_OPT_SPEED2 || id == BB_OPT_PHASE2;

    return ff_bb_option_is_twin(id) && !stated(s, id) &&
           !(has_type_units && is_ecco(s, true) != is_ecco(s, false));
}

static bool implies_second_layer(const BBSettings *s)
{
    for (int id = BB_TWIN; ff_bb_option_is_twin(id); id++)
        if (stated(s, id))
            return true;
    return s->second_picture;
}

static double default_of(const BBSettings *s, int id)
{
    const bool twin = ff_bb_option_is_twin(id);

    switch (ff_bb_option_base(id)) {
    case BB_OPT_AMP:
        return is_ecco(s, twin) ? BB_ECCO_AMP : ff_bb_options[id].def;
    case BB_OPT_FREQ:
        return is_ecco(s, twin) ? BB_ECCO_FREQ : ff_bb_options[id].def;
    case BB_OPT_SPEED:
        return is_ecco(s, twin) ? BB_ECCO_SPEED : ff_bb_options[id].def;
    case BB_OPT_LAYERS:
        return implies_second_layer(s) ? BB_MAX_LAYERS : ff_bb_options[id].def;
    default:
        return ff_bb_options[id].def;
    }
}

double ff_bb_settings_get(const BBSettings *s, int id)
{
    const int from            = follows_first_layer(s, id) ? id - BB_TWIN : id;
    const double *const found = stated(s, from);
    const double value        = found ? *found : default_of(s, from);

    return id == BB_OPT_SPEED2 && from != id ? -value : value;
}

int ff_bb_settings_origin(const BBSettings *s, int id)
{
    const int from = follows_first_layer(s, id) ? id - BB_TWIN : id;

    return s->given[from] ? from : -1;
}

static void resolve_layer(const BBSettings *s, int base, BBLayerParams *p)
{
    const int palette       = (int)ff_bb_settings_get(s, base + BB_OPT_PALETTE);
    const int palette_layer = ff_bb_option_is_twin(
        ff_bb_settings_origin(s, base + BB_OPT_PALETTE));
    const int ranges_layer = ff_bb_option_is_twin(
        ff_bb_settings_origin(s, base + BB_OPT_CYCLE_RANGE));

#define GET(id) ff_bb_settings_get(s, base + BB_OPT_##id)
    *p = (BBLayerParams){
        .type        = (enum BBType)GET(TYPE),
        .shape       = (enum BBShape)GET(SHAPE),
        .edge        = (enum BBEdge)GET(EDGE),
        .seed        = (int)GET(SEED),
        .amp         = GET(AMP),
        .freq        = GET(FREQ),
        .speed       = GET(SPEED),
        .phase       = GET(PHASE),
        .compression = GET(COMPRESSION),
        .x           = GET(X),
        .y           = GET(Y),
        .scroll_x    = GET(SCROLL_X),
        .scroll_y    = GET(SCROLL_Y),
        .shear       = GET(SHEAR),
        .palette     = palette == BB_PALETTE_CUSTOM ? &s->palette[palette_layer]
                                                    : ff_bb_builtin_palette(palette),
        .ranges      = GET(CYCLE_RANGE) > 0 ? &s->ranges[ranges_layer] : NULL,
        .cycle       = (enum BBCycle)GET(CYCLE),
        .cycle_speed = GET(CYCLE_SPEED),
    };
#undef GET
}

void ff_bb_settings_resolve(const BBSettings *s, BBParams *params)
{
    *params = (BBParams){
        .layers  = (int)ff_bb_settings_get(s, BB_OPT_LAYERS),
        .lines   = (int)ff_bb_settings_get(s, BB_OPT_LINES),
        .interp  = (enum BBInterp)ff_bb_settings_get(s, BB_OPT_INTERP),
        .mix     = (enum BBMix)ff_bb_settings_get(s, BB_OPT_MIX),
        .opacity = ff_bb_settings_get(s, BB_OPT_OPACITY),
        .start   = ff_bb_settings_get(s, BB_OPT_START),
        .loop    = ff_bb_settings_get(s, BB_OPT_LOOP),
    };
    for (int layer = 0; layer < BB_MAX_LAYERS; layer++)
        resolve_layer(s, layer * BB_TWIN, &params->layer[layer]);
}

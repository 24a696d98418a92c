/*
 * What the user has set, and the look that follows from it
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "fit.h"
#include "random.h"

#define CONSOLE_LINES 224

int ff_bb_settings_number(const BBSettings *s, int64_t nb_shuffled)
{
    int64_t first = (int64_t)s->value[BB_OPT_RANDOM].number;

    if (!first && s->value[BB_OPT_STYLE].origin)
        first = 1;
    if (s->value[BB_OPT_SHUFFLE].number == 0)
        return (int)first;
    return ff_bb_mod(BB_MAX(first, 1) - 1 + nb_shuffled, BB_LAST_LOOK) + 1;
}

bool ff_bb_settings_has_motion(const BBSettings *s)
{
    return s->value[BB_OPT_MOTION].number + s->value[BB_OPT_MOTION2].number > 0;
}

/** What is stated for one of the options of id's layer, or else of the first layer. */
static const BBValue *in_layer(const BBLook *look, int id, int base)
{
    const BBValue *const own = &look->stated[id - ff_bb_option_base(id) + base];

    return own->origin ? own : &look->stated[base];
}

bool ff_bb_look_is_ecco(const BBLook *look, int id)
{
    return id < 2 * BB_TWIN &&
           ff_bb_wave_type((enum BBType)in_layer(look, id, BB_OPT_TYPE)->number)
               .is_ecco;
}

static bool follows(const BBLook *look, int id)
{
    const BBOption *const o = &ff_bb_options[id];

    if (!ff_bb_option_is_twin(id) || look->stated[id].origin ||
        (id == BB_OPT_PALETTE_FILE2 && look->stated[BB_OPT_PALETTE2].origin))
        return false;
    /* A number cannot pass between layers that would read it differently. */
    return (o->def == o->ecco_def && !o->ecco_span.unit) ||
           ff_bb_look_is_ecco(look, id) ==
               ff_bb_look_is_ecco(look, id - BB_TWIN);
}

static bool implies_second_layer(const BBLook *look)
{
    for (int id = BB_TWIN; ff_bb_option_is_twin(id); id++)
        if (look->stated[id].origin)
            return true;
    return look->stated[BB_OPT_INPUTS].number > 1;
}

/** The pattern that the layer of an option shows. Those of a source must have one. */
static enum BBPattern pattern_of(const BBLook *look, int id)
{
    const double stated = in_layer(look, id, BB_OPT_PATTERN)->number;

    return stated == 0 && look->is_source ? BB_PATTERN_DIAMONDS
                                          : (enum BBPattern)stated;
}

static double default_of(const BBLook *look, int id)
{
    const int base = ff_bb_option_base(id);

    if (id == BB_OPT_LAYERS && implies_second_layer(look))
        return BB_MAX_LAYERS;
    if (id == BB_OPT_LINES &&
        (look->is_source || look->stated[BB_OPT_MOTION].number > 0 ||
         look->stated[BB_OPT_MOTION2].number > 0))
        return CONSOLE_LINES;
    if (base == BB_OPT_PALETTE && pattern_of(look, id))
        return BB_PALETTE_ORCHID;
    if (base == BB_OPT_ANCHOR &&
        ff_bb_pattern_traits(pattern_of(look, id)).kind == BB_FIGURE)
        return BB_ANCHOR_CENTER;
    if (base == BB_OPT_CYCLE && in_layer(look, id, BB_OPT_CYCLE_COLORS)->list)
        return BB_CYCLE_ROTATE;
    return ff_bb_look_is_ecco(look, id) ? ff_bb_options[id].ecco_def
                                        : ff_bb_options[id].def;
}

static BBValue in_force(const BBLook *look, int id)
{
    const int base         = ff_bb_option_base(id);
    const bool is_follower = follows(look, id);
    BBValue value          = look->stated[is_follower ? base : id];

    value.follows = is_follower;
    if (!value.origin)
        value.number = default_of(look, id);
    if (id == BB_OPT_SPEED2 && is_follower)
        value.number = -value.number;
    if (base == BB_OPT_PATTERN)
        value.number = pattern_of(look, id);
    if (base == BB_OPT_TILE && value.number == 0 && pattern_of(look, id))
        value.number = ff_bb_pattern_tile(pattern_of(look, id));
    if (value.role == BB_ROLE_PICTURE_EDGE && pattern_of(look, id))
        value.number = BB_EDGE_WRAP;
    if (value.role == BB_ROLE_ONE_PICTURE_DOWN)
        value.number = look->stated[BB_OPT_LINES].number;
    return value;
}

static void fill_field(BBParams *params, int id, const BBValue *value)
{
    void *const field = (id < 2 * BB_TWIN ? (char *)&params->layer[id / BB_TWIN]
                                          : (char *)params) +
                        ff_bb_options[id].field;

    params->uses_time[id] = value->uses & 1 << BB_VAR_T;
    switch (ff_bb_options[id].kind) {
    case BB_KIND_NUMBER:
    case BB_KIND_TIME:
        *(double *)field = value->number;
        break;
    case BB_KIND_INTEGER:
    case BB_KIND_CHOICE:
        *(int *)field = (int)value->number;
        break;
    case BB_KIND_PALETTE:
    case BB_KIND_COLORS:
        *(const BBPalette **)field = ff_bb_value_palette(value);
        break;
    case BB_KIND_RANGES:
        *(const BBRanges **)field = value->list;
        break;
    case BB_KIND_PATH:
        *(const char **)field = value->text;
        break;
    case BB_KIND_SIZE:
        *(BBSize *)field = ff_bb_size_of(value->number);
        break;
    case BB_KIND_WAVE:
        break;
    }
}

void ff_bb_look_complete(BBLook *look)
{
    memset(&look->params, 0, sizeof(look->params));
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        look->value[id] = in_force(look, id);
        fill_field(&look->params, id, &look->value[id]);
    }
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        const BBValue *const value = &look->value[i * BB_TWIN];
        BBLayerParams *const p     = &look->params.layer[i];

        if (value[BB_OPT_PALETTE_FILE].list)
            p->palette = value[BB_OPT_PALETTE_FILE].list;
        if (value[BB_OPT_X].role == BB_ROLE_WAVE_CENTER) {
            p->center = p->x;
            p->x      = 0;
        }
        p->fallback_palette = ff_bb_builtin_palette(BB_PALETTE_PRISM);
        p->starts_below     = value[BB_OPT_Y].role == BB_ROLE_ONE_PICTURE_DOWN;
        if (p->starts_below)
            p->y = 0;
    }
}

void ff_bb_look_resolve(BBLook *look, const BBSettings *s, BBDraw draw)
{
    const int preset      = (int)s->value[BB_OPT_PRESET].number;
    BBValue *const stated = look->stated;
    BBValue own[2 * BB_TWIN];
    const BBPresetEntry *e;

    memset(look->stated, 0, sizeof(look->stated));
    memset(look->themed_as, 0, sizeof(look->themed_as));
    look->is_source = s->is_source;
    look->number    = draw.number;
    look->style     = BB_LOOK_WALLPAPER;
    if (draw.number && !draw.background[0])
        ff_bb_random_choose(look, s);
    for (int i = 0; i < BB_MAX_LAYERS && draw.background[i]; i++)
        stated[BB_OPT_LAYER1 + i] = (BBValue){ .origin = BB_FROM_RANDOM,
                                               .number = draw.background[i] };
    for (int i = 0; (e = ff_bb_preset_entry(preset, i)); i++)
        stated[e->id] = (BBValue){
            .origin = BB_FROM_PRESET,
            .role   = e->role,
            .number = e->value,
        };
    if (s->nb_pictures > 1)
        stated[BB_OPT_INPUTS] = (BBValue){ .origin = BB_FROM_FITTING,
                                           .number = s->nb_pictures };
    memcpy(own, stated, sizeof(own));
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (s->value[id].origin)
            stated[id] = s->value[id];
    ff_bb_look_complete(look);
    if (!ff_bb_look_shows_game(look)) {
        ff_bb_look_fit(look, own);
        ff_bb_look_complete(look);
    }
}

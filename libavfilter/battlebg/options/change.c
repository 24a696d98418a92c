/*
 * What a new look keeps of the old one
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "change.h"
#include "validate.h"

#define ALL_PARTS (BB_PART_PICTURE | BB_PART_MOTION | BB_PART_COLORS)
/** The most numbers that are tried, to find one that suits what is kept. */
#define TRIES 60

static bool outlasts_look(int id)
{
    switch (ff_bb_option_base(id)) {
    case BB_OPT_PALETTE_FILE:
    case BB_OPT_INTERP:
    case BB_OPT_REVEAL:
    case BB_OPT_LOOP:
    case BB_OPT_SIZE:
    case BB_OPT_LETTERBOX:
    case BB_OPT_ROM:
    case BB_OPT_INPUTS:
        return true;
    default:
        return ff_bb_options[id].group == BB_GROUP_MAIN && id != BB_OPT_PRESET;
    }
}

void ff_bb_clear_look(BBSettings *s)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (!outlasts_look(id))
            s->value[id] = (BBValue){ 0 };
}

/** The parts, of enum BBPart, of which any one keeps an option. */
static unsigned parts_of(const BBParams *params, int id)
{
    switch (ff_bb_option_base(id)) {
    case BB_OPT_LAYERS:
    case BB_OPT_MIX:
    case BB_OPT_OPACITY:
        return ALL_PARTS;
    case BB_OPT_LINES:
        return BB_PART_PICTURE | BB_PART_MOTION;
    case BB_OPT_EDGE:
    case BB_OPT_ANCHOR:
        return BB_PART_PICTURE;
    case BB_OPT_SEED:
        return ff_bb_pattern_has_chance(params->layer[id / BB_TWIN].pattern)
                   ? BB_PART_PICTURE
                   : BB_PART_MOTION;
    case BB_OPT_MOTION:
        return BB_PART_MOTION;
    default:
        break;
    }
    switch (ff_bb_options[id].group) {
    case BB_GROUP_PICTURE:
        return BB_PART_PICTURE;
    case BB_GROUP_WAVE:
    case BB_GROUP_PLACE:
        return BB_PART_MOTION;
    case BB_GROUP_COLOUR:
        return BB_PART_COLORS;
    default:
        return 0;
    }
}

static void resolve(BBLook *look, const BBSettings *s, int nb_shuffled)
{
    ff_bb_look_resolve(look, s,
                       (BBDraw){
                           .number = ff_bb_settings_number(s, nb_shuffled) });
}

/** Whether a look must be given an option, to show it as old does. */
static bool must_carry(const BBLook *look, const BBLook *old, int id,
                       double number)
{
    const BBValue *const now = &look->value[id], *const was = &old->value[id];
    const int base = ff_bb_option_base(id), palette = id - base + BB_OPT_PALETTE;
    const int layer        = ff_bb_option_is_twin(id);
    const bool is_by_theme = old->value[palette].origin == BB_FROM_FITTING &&
                             old->themed_as[layer] == look->themed_as[layer];

    /* A theme stays anyway. Beside any other palette, the cycling might be paced anew. */
    if ((base == BB_OPT_PALETTE || base == BB_OPT_CYCLE_SPEED) &&
        is_by_theme == (base == BB_OPT_PALETTE))
        return base == BB_OPT_CYCLE_SPEED;
    if (now->role == BB_ROLE_MARKS && was->role == BB_ROLE_MARKS)
        return false;
    return now->number != number || now->list != was->list ||
           now->text != was->text;
}

void ff_bb_keep_parts(BBSettings *next, const BBLook *old, unsigned kept,
                      double pace)
{
    /* So many looks of a shuffle show all the options that its style may choose. */
    const int nb_looks = next->value[BB_OPT_SHUFFLE].number > 0 ? TRIES : 1;
    BBLook look;

    for (int n = 0; n < nb_looks; n++) {
        resolve(&look, next, n);
        for (int id = 0; id < BB_NB_OPTIONS; id++) {
            const double number = old->value[id].number *
                                  (ff_bb_options[id].is_rate ? pace : 1);

            if (!(parts_of(&old->params, id) & kept) ||
                ff_bb_idle_reason(old, id) ||
                !must_carry(&look, old, id, number))
                continue;
            next->value[id]        = old->value[id];
            next->value[id].origin = BB_FROM_USER;
            next->value[id].role   = BB_ROLE_PLAIN;
            next->value[id].number = number;
            /* A twin that follows this option has changed with it. */
            resolve(&look, next, n);
        }
    }
    /* An option that the new parts leave idle would only bring a warning. */
    for (int id = 0; id < 2 * BB_TWIN; id++)
        if (!outlasts_look(id) && ff_bb_idle_reason(&look, id))
            next->value[id] = (BBValue){ 0 };
}

static bool has_black_ground(const BBLayerParams *p)
{
    return p->palette && !(p->palette->color[0] & ~BB_ALPHA) &&
           (p->cycle_range || !(p->palette->color[1] & ~BB_ALPHA));
}

/** The enum BBPatternKind of the last layer, or -1 if that shows a picture. */
static int kind_on_top(const BBParams *params)
{
    const enum BBPattern pattern = params->layer[params->layers - 1].pattern;

    return pattern ? (int)ff_bb_pattern_traits(pattern).kind : -1;
}

/**
 * How badly the parts of one look would go with those of another, from 0. A
 * figure must not scroll, an outline's ground must not cycle, and lines on black
 * need their large tiles.
 */
static int mismatch(const BBParams *a, const BBParams *b, unsigned kept)
{
    return (a->layers != b->layers) +
           2 * (kept != BB_PART_MOTION &&
                has_black_ground(a->layer) != has_black_ground(b->layer)) +
           2 * (kind_on_top(a) != kind_on_top(b));
}

void ff_bb_find_match(BBSettings *next, const BBLook *old, unsigned kept)
{
    const BBLayerParams *const was = old->params.layer;
    int best = (int)next->value[BB_OPT_RANDOM].number, fewest = INT32_MAX;
    const uint32_t start = ff_bb_scramble((uint32_t)best);
    BBLook look;

    for (uint32_t i = 0; i < TRIES && fewest; i++) {
        int faults;

        resolve(&look, next, 0);
        faults = mismatch(&old->params, &look.params, kept);
        /* A theme gives other colours in another style. */
        if (kept & BB_PART_COLORS && old->themed_as[0] != look.themed_as[0])
            faults += 8;
        /* What is not kept should be seen to change. */
        if (!(kept & BB_PART_PICTURE) &&
            was->pattern == look.params.layer->pattern)
            faults += was->pattern || was->tile == look.params.layer->tile;
        if (faults < fewest) {
            fewest = faults;
            best   = look.number;
        }
        ff_bb_give(next, BB_OPT_RANDOM,
                   1 + ff_bb_scramble(start + i) % BB_DICE_SIDES);
    }
    ff_bb_give(next, BB_OPT_RANDOM, best);
}

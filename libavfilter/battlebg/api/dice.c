/*
 * The dice: a new look, or a variation that keeps parts of the old one
 *
 * The result is always a style and a number, with what was kept beside them as
 * explicit options. So it is an ordinary look, and the next throw has its style.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../options/adapt.h"
#include "../options/flicker.h"
#include "../options/look.h"
#include "../options/random.h"
#include "../options/validate.h"
#include "instance.h"

#define ALL_PARTS (BB_PART_PICTURE | BB_PART_MOTION | BB_PART_COLORS)
/** The most numbers that a variation tries, to find one that suits what it keeps. */
#define TRIES 200
/** The faults of taste that one turn a second too many outweighs. */
#define FLASH_FAULTS 4

bool ff_bb_outlasts_look(int id)
{
    switch (ff_bb_option_base(id)) {
    case BB_OPT_THEME:
    case BB_OPT_PALETTE_FILE:
    case BB_OPT_TEMPO:
    case BB_OPT_LOOP:
    case BB_OPT_SIZE:
    case BB_OPT_LETTERBOX:
    case BB_OPT_ROM:
    case BB_OPT_INPUTS:
        return true;
    default:
        return false;
    }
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
    case BB_OPT_INTERP:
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

static void give(BBSettings *s, int id, double number)
{
    s->value[id] = (BBValue){ .given = true, .number = number };
}

/** Start next as a whole new look. It borrows the lists and texts of old. */
static void start_look(BBSettings *next, const BBSettings *old, int number)
{
    const BBValue *const style = &old->value[BB_OPT_STYLE];

    *next = (BBSettings){ .is_source = old->is_source };
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (ff_bb_outlasts_look(id) || id == BB_OPT_SHUFFLE)
            next->value[id] = old->value[id];
    give(next, BB_OPT_RANDOM, number);
    give(next, BB_OPT_STYLE, style->given ? style->number : BB_LOOK_ANY);
    ff_bb_random_choose(next);
    ff_bb_settings_adapt(next);
}

static bool are_alike(const BBSettings *a, const BBSettings *b, int id)
{
    const BBValue *const in_a = ff_bb_settings_origin(a, id);
    const BBValue *const in_b = ff_bb_settings_origin(b, id);

    return ff_bb_settings_number(a, id) == ff_bb_settings_number(b, id) &&
           in_a->list == in_b->list && in_a->text == in_b->text;
}

/** Whether a layer's colours are the theme's, which stays anyway. */
static bool is_themed(const BBSettings *s, int layer)
{
    const int id = layer * BB_TWIN + BB_OPT_PALETTE;

    return s->value[BB_OPT_THEME].number != 0 && !s->value[id].given &&
           !(ff_bb_settings_follows(s, id) && s->value[BB_OPT_PALETTE].given);
}

/** Whether next must be given an option, to show it as old does. */
static bool must_carry(const BBSettings *next, const BBSettings *old, int id)
{
    const int base = ff_bb_option_base(id);

    if (base == BB_OPT_PALETTE && is_themed(old, id / BB_TWIN))
        return false;
    /* Beside an explicit palette, a speed that is not explicit may be slowed. */
    if (base == BB_OPT_CYCLE_SPEED && !is_themed(old, id / BB_TWIN))
        return true;
    return !are_alike(next, old, id);
}

/** Give next each option of the kept parts in which it differs from old. */
static void keep_parts(BBSettings *next, const BBSettings *old,
                       const BBParams *was, unsigned kept)
{
    BBParams params;

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        if (!(parts_of(was, id) & kept) || ff_bb_idle_reason(old, was, id) ||
            !must_carry(next, old, id))
            continue;
        next->value[id]        = *ff_bb_settings_origin(old, id);
        next->value[id].given  = true;
        next->value[id].number = ff_bb_settings_number(old, id);
    }

    /* An option that the new parts leave idle would only bring a warning. */
    ff_bb_settings_resolve(next, &params);
    for (int id = 0; id < 2 * BB_TWIN; id++)
        if (!ff_bb_outlasts_look(id) && ff_bb_idle_reason(next, &params, id))
            next->value[id] = (BBValue){ 0 };
}

static bool has_black_ground(const BBLayerParams *p)
{
    return p->palette && !p->palette->color[0] &&
           (p->cycle_range || !p->palette->color[1]);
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
static int mismatch(const BBParams *a, const BBParams *b)
{
    return (a->layers != b->layers) +
           2 * (has_black_ground(a->layer) != has_black_ground(b->layer)) +
           2 * (kind_on_top(a) != kind_on_top(b));
}

static double flicker_of(const BBParams *params)
{
    double most = 0;

    for (int i = 0; i < params->layers; i++)
        most = fmax(most, ff_bb_flicker(&params->layer[i]));
    return most;
}

/** Make next the variation of a number. @return how badly it suits, from 0 */
static double vary(BBSettings *next, const BBSettings *old, int number,
                   unsigned kept)
{
    /* New motion can always be calm enough to leave the estimate a margin. */
    const int calm = BB_CALM_FLICKER - !(kept & BB_PART_MOTION);
    BBParams was, params;
    int faults;

    ff_bb_settings_resolve(old, &was);
    start_look(next, old, number);
    ff_bb_settings_resolve(next, &params);
    faults = mismatch(&was, &params);
    /* What is not kept should be seen to change. */
    if (!(kept & BB_PART_PICTURE) && was.layer->pattern == params.layer->pattern)
        faults += was.layer->pattern || was.layer->tile == params.layer->tile;

    keep_parts(next, old, &was, kept);
    ff_bb_settings_adapt(next);
    ff_bb_settings_resolve(next, &params);
    return faults + FLASH_FAULTS * fmax(flicker_of(&params) - calm, 0);
}

static void vary_at_best(BBSettings *next, const BBSettings *old, int number,
                         unsigned kept)
{
    const uint32_t start = ff_bb_scramble((uint32_t)number);
    double least         = vary(next, old, number, kept);

    for (uint32_t i = 0; i < TRIES && least > 0; i++) {
        const int other = 1 + (int)(ff_bb_scramble(start + i) % BB_DICE_SIDES);
        const double fault = vary(next, old, other, kept);

        if (fault < least) {
            least  = fault;
            number = other;
        }
    }
    vary(next, old, number, kept);
}

size_t ff_bb_roll(const BB *bb, int number, unsigned kept, char *text,
                  size_t size)
{
    const BBSettings *const old = &bb->settings;
    const int background        = 1 + number % BB_LAST_BACKGROUND;
    BBText written              = ff_bb_text(text, size);
    BBSettings next;

    if (kept && !ff_bb_settings_shows_game(old))
        vary_at_best(&next, old, number, kept);
    else
        start_look(&next, old, number);

    /* A source with a ROM shows the game, unless it takes only motion from it. */
    if (old->is_source && old->value[BB_OPT_ROM].given) {
        if (kept && ff_bb_settings_shows_game(old)) {
            give(&next, BB_OPT_LAYER1, ff_bb_settings_number(old, BB_OPT_LAYER1));
            give(&next, BB_OPT_LAYER2, background);
        } else if (kept && !ff_bb_settings_has_motion(&next)) {
            give(&next, BB_OPT_MOTION, background);
        }
        if (!ff_bb_settings_has_motion(&next))
            next.value[BB_OPT_STYLE].given = false;
    }
    ff_bb_look_write(&written, &next, false);
    return written.length;
}

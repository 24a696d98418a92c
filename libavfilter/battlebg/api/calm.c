/*
 * Slowing a look that would flash
 *
 * effect/flash.c measures. This file decides which looks it is asked about, and
 * sees that it is asked once for each.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../effect/flash.h"
#include "instance.h"

/**
 * The pattern that is measured for a picture, whose pixels may not change the speed.
 * One as busy as most photos will do for a look's own colours. The user's may be
 * stark, so they get one as busy as the busiest.
 */
static enum BBPattern stand_in(const BBLook *look)
{
    static const int colorings[] = { BB_OPT_THEME, BB_OPT_PALETTE,
                                     BB_OPT_PALETTE2, BB_OPT_PALETTE_FILE,
                                     BB_OPT_PALETTE_FILE2 };

    for (int i = 0; i < BB_COUNT(colorings); i++) {
        const BBValue *const value = &look->value[colorings[i]];

        if (value->origin == BB_FROM_USER && (value->number != 0 || value->list))
            return BB_PATTERN_PIPES;
    }
    return BB_PATTERN_BUBBLES;
}

/* A speed cannot have been chosen for looks that a shuffle has yet to bring. */
bool ff_bb_has_own_pace(const BBSettings *s)
{
    for (int id = 0; id < 2 * BB_TWIN; id++) {
        const BBOption *const o = &ff_bb_options[id];

        if (s->value[id].expression ? o->is_rate || o->kind == BB_KIND_WAVE
                                    : o->is_rate && s->value[id].origin &&
                                          s->value[BB_OPT_SHUFFLE].number == 0)
            return true;
    }
    return ff_bb_settings_has_motion(s);
}

/** Patterns are measured, and so is a picture that a preset or a number made its motif. */
static bool can_measure(const BBLook *look)
{
    const BBParams *const params = &look->params;

    for (int i = 0; i < ff_bb_drawn_layers(params); i++) {
        const BBLayerParams *const p = &params->layer[i];

        if (!p->pattern &&
            !(p->tile && p->palette && p->type != BB_TYPE_ECCO &&
              (look->number || ff_bb_preset_is_background(params->preset))))
            return false;
    }
    return !ff_bb_look_shows_game(look) && fabs(params->tempo) <= 1;
}

int ff_bb_measure(BB *bb, const BBLook *look, double *tempo)
{
    const BBSize size      = { BB_FLASH_WIDTH, BB_FLASH_HEIGHT };
    BBParams *const params = &bb->scene.params;
    BBFrame frame          = { 0 };
    int ret;

    *tempo = look->params.tempo;
    if (!can_measure(look))
        return 0;
    *params        = look->params;
    params->interp = BB_INTERP_NEAREST;
    params->reveal = 1;
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        if (!params->layer[i].pattern)
            params->layer[i].pattern = stand_in(look);
    ff_bb_format_rgba(&frame.format);
    if ((ret = ff_bb_set_up_scene(bb, &frame, size)) < 0 ||
        (ret = ff_bb_tiles_measure(bb, &frame)) < 0)
        return ret;
    *tempo = ff_bb_calm_tempo(&bb->scene);
    return 0;
}

static uint64_t hash_of(const BBLook *look)
{
    uint64_t hash = stand_in(look);

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBValue *const value     = &look->value[id];
        const BBPalette *const palette = value->list;
        const BBRanges *const ranges   = value->list;

        hash = ff_bb_hash(hash, &value->number, sizeof(value->number));
        if (ff_bb_options[id].kind != BB_KIND_RANGES && palette)
            hash = ff_bb_hash(hash, palette->color,
                              (size_t)palette->count * sizeof(*palette->color));
        else if (ranges)
            hash = ff_bb_hash(hash, ranges, sizeof(*ranges));
    }
    return hash;
}

int ff_bb_find_tempo(BB *bb, double *tempo)
{
    const BBLook *const look = ff_bb_look(bb);
    BBSettings steady        = bb->settings;
    BBError value            = { "" };
    BBLook measured;
    int ret;

    *tempo = look->params.tempo;
    if (ff_bb_has_own_pace(&steady) || !can_measure(look))
        return 0;
    /* A keyframed number must not change the speed, or the picture would jump. */
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if ((ff_bb_options[id].kind == BB_KIND_NUMBER &&
             !ff_bb_options[id].is_rate && id != BB_OPT_TEMPO) ||
            id == BB_OPT_START)
            steady.value[id] = (BBValue){ 0 };
    steady.value[BB_OPT_LAYERS] = (BBValue){ .origin = BB_FROM_USER,
                                             .number = look->params.layers };
    ff_bb_look_resolve(&measured, &steady, (BBDraw){ .number = look->number });

    if (bb->measured != hash_of(&measured)) {
        if ((ret = ff_bb_measure(bb, &measured, &bb->calm_tempo)) < 0)
            return ret;
        bb->measured = hash_of(&measured);
    }
    if (*tempo == bb->calm_tempo)
        return 0;
    *tempo = bb->calm_tempo;
    ff_bb_error(&value, "%g", *tempo);
    ff_bb_say(bb,
              (BBMessage){ BB_MESSAGE_INFO, BB_SLOWED, BB_OPT_TEMPO, value.text,
                           "it would flash", NULL },
              "The look would flash, so it runs at tempo=%s. Give %sa tempo over 1 to set its pace yourself",
              value.text, look->params.shuffle > 0 ? "" : "a speed or ");
    return 0;
}

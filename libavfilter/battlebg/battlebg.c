/*
 * An instance's life and its frames; api/ has the rest of battlebg.h
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "api/instance.h"
#include "draw/draw.h"
#include "effect/colors.h"

/** A turned wave that reaches far needs much scratch, so it gets one slice only. */
#define LARGE_SCRATCH (64 << 20)

BB *ff_bb_create(const BBHost *host)
{
    BB *const bb = calloc(1, sizeof(*bb));

    if (!bb)
        return NULL;
    bb->host               = *host;
    bb->dsp                = ff_bb_dsp_select(host->instructions);
    bb->settings.is_source = host->features & BB_IS_SOURCE;
    return bb;
}

void ff_bb_destroy(BB *bb)
{
    if (!bb)
        return;
    ff_bb_reset(bb);
    ff_bb_game_close(bb);
    ff_bb_tiles_free(bb);
    free(bb->plans.data);
    free(bb->scratch.data);
    free(bb);
}

int ff_bb_set_up_scene(BB *bb, const BBFrame *frame, BBSize size)
{
    BBScene *const scene = &bb->scene;
    ptrdiff_t rows;

    bb->draws_wanted     = false;
    scene->format        = frame->format;
    scene->width         = size.width ? size.width : frame->picture->width;
    scene->height        = size.height ? size.height : frame->picture->height;
    scene->is_interlaced = frame->picture->is_interlaced;

    /* Turned lines may run from corner to corner, and the game has 224 at any size. */
    rows = BB_MAX(scene->width + scene->height, 224);
    if (!ff_bb_reserve(&bb->plans, BB_MAX_LAYERS * sizeof(BBRow) * (size_t)rows))
        return BB_NO_MEMORY;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        scene->layer[i].picture = frame->picture[i];
        scene->layer[i].plan    = (BBRow *)bb->plans.data + i * rows;
    }
    return 0;
}

static double user_wave(void *opaque, double line, double angle)
{
    BBUserWave *const wave = opaque;
    double offset;

    wave->var[BB_VAR_L] = line;
    wave->var[BB_VAR_A] = angle;
    offset         = wave->expressions->evaluate(wave->expression, wave->var,
                                                 wave->is_first);
    wave->is_first = false;
    return fabs(offset) <= BB_MAX_NUMBER ? offset : NAN;
}

/**
 * Give the scene its params, with the values that expressions have at time t.
 *
 * @return -1, or the id of an option that has no usable value
 */
static int evaluate(BB *bb, double t)
{
    BBScene *const scene   = &bb->scene;
    const BBUserWave frame = {
        .expressions = bb->host.expressions,
        .var = { t, scene->layer->picture.width, scene->layer->picture.height },
        .is_first = true,
    };
    bool changed = false;

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];
        BBValue *const value    = &bb->look.stated[id];
        double number;

        if (!value->expression || o->kind == BB_KIND_WAVE)
            continue;
        number = frame.expressions->evaluate(value->expression, frame.var, true);
        if (!(fabs(number) <= BB_MAX_NUMBER))
            return id;
        value->number = o->is_bounded
                            ? fmin(fmax(number, o->span.low), o->span.high)
                            : number;
        changed       = true;
    }
    if (changed)
        ff_bb_look_complete(&bb->look);
    scene->params       = bb->look.params;
    scene->params.tempo = bb->tempo;
    scene->params.melt  = bb->melt;

    for (int i = 0; i < scene->params.layers; i++) {
        BBUserWave *const wave = &bb->wave[i];

        scene->params.layer[i].game_motion = ff_bb_game_motion(bb, i);
        *wave                              = frame;
        wave->expression = bb->look.value[i * BB_TWIN + BB_OPT_EXPR].expression;
        wave->var[BB_VAR_AMP]   = scene->params.layer[i].amp;
        wave->var[BB_VAR_LINES] = scene->params.lines ? scene->params.lines
                                                      : scene->height;
        if (wave->expression)
            scene->params.layer[i].expr = (BBWave){ user_wave, wave };
    }
    return -1;
}

/** @return 0, 1 if the options gave no usable scene, or an enum BBFailure */
static int prepare_effect(BB *bb, const BBFrame *frame)
{
    const double time = frame->time;
    const double t    = ff_bb_effect_time(time, bb->look.params.start,
                                          bb->look.params.loop);
    const int bad     = evaluate(bb, t);
    const int ret     = bad < 0 ? ff_bb_tiles_measure(bb, frame) : 0;

    if (ret < 0)
        return ret;
    bb->scene.params.strength *= 1 - frame->damping;
    if (bad < 0 && ff_bb_effect_prepare(&bb->scene, &bb->rates, t) >= 0) {
        if (!bb->is_prepared)
            ff_bb_say_timing(bb);
        bb->is_prepared         = true;
        bb->scene.params.layers = ff_bb_drawn_layers(&bb->scene.params);
        return 0;
    }
    if (!bb->told_unusable)
        ff_bb_remark(
            bb, BB_MESSAGE_WARNING,
            "%s is not a finite number within %g at t=%g; such frames are left undistorted",
            ff_bb_options[bad < 0 ? BB_OPT_EXPR : bad].name, BB_MAX_NUMBER,
            time);
    bb->told_unusable = true;
    return 1;
}

/** A source has no input to fall back on, so it shows its first layer at rest. */
static int prepare_undistorted(BB *bb, const BBFrame *frame)
{
    const BBLayerParams *const p = &bb->look.params.layer[0];
    BBScene *const scene         = &bb->scene;
    int ret;

    scene->params = (BBParams){ .layers = 1, .horizon = 1, .reveal = 1 };
    if (bb->settings.is_source) {
        scene->params.lines    = bb->look.params.lines;
        scene->params.layer[0] = (BBLayerParams){ .tile    = p->tile,
                                                  .pattern = p->pattern,
                                                  .seed    = p->seed,
                                                  .palette = p->palette };
    }
    ret = ff_bb_tiles_measure(bb, frame);
    return ret < 0 ? ret : ff_bb_effect_prepare(scene, &(BBRates){ 0 }, 0);
}

/** Do all that needs pixels, or memory to draw them in. */
static int prepare_drawing(BB *bb, const BBFrame *frame)
{
    BBScene *const scene  = &bb->scene;
    const bool is_indexed = scene->format.model == BB_MODEL_INDEXED;

    for (int i = 0; i < scene->params.layers; i++)
        if (scene->layer[i].picture.palette && !is_indexed)
            ff_bb_colors_expand(&scene->layer[i], &scene->format);
    if (ff_bb_tiles_fill(bb, frame) < 0)
        return BB_NO_MEMORY;
    if (is_indexed)
        ff_bb_colors_claim_blank(scene);

    bb->slice_size = ff_bb_draw_scratch_size(scene);
    bb->max_slices = bb->slice_size > LARGE_SCRATCH ? 1 : frame->max_slices;
    return ff_bb_reserve(&bb->scratch, bb->slice_size * (size_t)bb->max_slices)
               ? 0
               : BB_NO_MEMORY;
}

int ff_bb_prepare(BB *bb, const BBFrame *frame)
{
    int result, ret;

    if ((ret = ff_bb_shuffle_update(bb, frame->time)) < 0 ||
        (!bb->is_prepared && (ret = ff_bb_find_tempo(bb, &bb->tempo)) < 0) ||
        (ret = ff_bb_set_up_scene(bb, frame, ff_bb_look(bb)->params.size)) < 0)
        return ret;
    if (!bb->is_prepared && bb->host.wants_details && !frame->is_bypassed)
        ff_bb_say_details(bb);

    result = ff_bb_game_is_on_show(bb) ? ff_bb_game_prepare(bb, frame->time)
             : frame->is_bypassed      ? 1
                                       : prepare_effect(bb, frame);
    ret    = result > 0 ? prepare_undistorted(bb, frame) : result;
    if (ret >= 0 && frame->max_slices)
        ret = prepare_drawing(bb, frame);
    return ret < 0 ? ret : result;
}

const BBScene *ff_bb_scene(const BB *bb)
{
    return &bb->scene;
}

bool ff_bb_draws_wanted(const BB *bb)
{
    return bb->draws_wanted;
}

bool ff_bb_fits_in_place(const BB *bb)
{
    return ff_bb_draw_fits_in_place(&bb->scene);
}

int ff_bb_useful_slices(const BB *bb, bool in_place)
{
    return ff_bb_draw_useful_slices(&bb->scene, in_place);
}

void ff_bb_draw(const BB *bb, const BBImage *out, int slice, int nb_slices)
{
    const BBLayer *const first = &bb->scene.layer[0];

    if (slice >= bb->max_slices)
        return;
    ff_bb_draw_slice(&bb->scene, bb->dsp, out, slice,
                     BB_MIN(nb_slices, bb->max_slices),
                     (uint8_t *)bb->scratch.data +
                         (size_t)slice * bb->slice_size);
    if (!slice && out->palette)
        memcpy(out->palette, first->colors, sizeof(first->colors));
}

double ff_bb_live_time(BB *bb, uint64_t now)
{
    const BBValue *const value = bb->settings.value;
    int64_t look               = -1;

    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (value[id].origin)
            look = (int64_t)value[BB_OPT_STYLE].number << 48 |
                   (int64_t)value[BB_OPT_PRESET].number << 32 |
                   (int64_t)value[BB_OPT_RANDOM].number;

    /* A new look starts afresh, and not where the last had scrolled to. The
     * first option to be set is no new look. */
    if (!bb->is_running ||
        (look != bb->live_look && (look || bb->live_look > 0))) {
        bb->rates      = (BBRates){ .is_live = true };
        bb->began      = now;
        bb->is_running = true;
    }
    bb->live_look = look;
    return (double)(now - bb->began) / 1e9;
}

void ff_bb_restart(BB *bb)
{
    bb->is_running = false;
}

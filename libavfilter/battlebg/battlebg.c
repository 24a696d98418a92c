/*
 * An instance's life and its frames; api/ has the rest of battlebg.h
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "api/instance.h"
#include "draw/draw.h"

BB *ff_bb_create(const BBHost *host)
{
    BB *const bb = calloc(1, sizeof(*bb));

    if (!bb)
        return NULL;
    bb->host             = *host;
    bb->dsp              = ff_bb_dsp_select(host->instructions);
    bb->settings_are_new = true;
    return bb;
}

void ff_bb_destroy(BB *bb)
{
    if (!bb)
        return;
    ff_bb_reset(bb);
    free(bb->plans.data);
    free(bb->scratch.data);
    free(bb);
}

static bool reserve(BBBuffer *buffer, size_t size)
{
    if (size <= buffer->size)
        return true;
    free(buffer->data);
    buffer->data = malloc(size);
    buffer->size = buffer->data ? size : 0;
    /* Kernels prefetch past their rows, which is slow on pages never touched. */
    if (buffer->data)
        memset(buffer->data, 1, size);
    return buffer->data;
}

static int set_up_scene(BB *bb, const BBFrame *frame)
{
    BBScene *const scene = &bb->scene;
    const BBSize size    = bb->params.size;

    scene->format = frame->format;
    scene->width  = size.width ? size.width : frame->picture->width;
    scene->height = size.height ? size.height : frame->picture->height;

    bb->slice_size = ff_bb_draw_scratch_size(&scene->format, scene->width);
    if (!reserve(&bb->plans,
                 BB_MAX_LAYERS * sizeof(BBRow) * (size_t)scene->height) ||
        !reserve(&bb->scratch, bb->slice_size * (size_t)frame->max_slices))
        return BB_NO_MEMORY;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        scene->layer[i].picture = frame->picture[i];
        scene->layer[i].plan    = (BBRow *)bb->plans.data +
                               (ptrdiff_t)i * scene->height;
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
        BBValue *const value    = &bb->settings.value[id];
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
        ff_bb_settings_resolve(&bb->settings, &bb->params);
    scene->params = bb->params;

    for (int i = 0; i < scene->params.layers; i++) {
        BBUserWave *const wave = &bb->wave[i];

        *wave            = frame;
        wave->expression = ff_bb_settings_origin(&bb->settings,
                                                 i * BB_TWIN + BB_OPT_EXPR)
                               ->expression;
        wave->var[BB_VAR_AMP]   = scene->params.layer[i].amp;
        wave->var[BB_VAR_LINES] = scene->params.lines ? scene->params.lines
                                                      : scene->height;
        if (wave->expression)
            scene->params.layer[i].expr = (BBWave){ user_wave, wave };
    }
    return -1;
}

/** @return whether the options gave a usable scene */
static bool prepare_effect(BB *bb, double time)
{
    const double t = ff_bb_effect_time(time, bb->params.start, bb->params.loop);
    const int bad  = evaluate(bb, t);

    if (bad < 0 && ff_bb_effect_prepare(&bb->scene, &bb->motion, t) >= 0) {
        if (bb->settings_are_new)
            ff_bb_say_timing(bb);
        bb->settings_are_new = false;
        return true;
    }
    if (!bb->told_unusable)
        ff_bb_say(bb, BB_MESSAGE_WARNING,
                  "%s is not a finite number within %g at t=%g; such frames are left undistorted",
                  ff_bb_options[bad < 0 ? BB_OPT_EXPR : bad].name,
                  BB_MAX_NUMBER, time);
    bb->told_unusable = true;
    return false;
}

int ff_bb_prepare(BB *bb, const BBFrame *frame)
{
    if (bb->settings_are_new)
        ff_bb_settings_resolve(&bb->settings, &bb->params);
    if (set_up_scene(bb, frame) < 0)
        return BB_NO_MEMORY;
    if (!frame->is_bypassed && prepare_effect(bb, frame->time))
        return 0;

    bb->scene.params = (BBParams){ .layers = 1 };
    ff_bb_effect_prepare(&bb->scene, &(BBMotion){ 0 }, 0);
    return 1;
}

const BBScene *ff_bb_scene(const BB *bb)
{
    return &bb->scene;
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

    ff_bb_draw_slice(&bb->scene, bb->dsp, out, slice, nb_slices,
                     (uint8_t *)bb->scratch.data +
                         (size_t)slice * bb->slice_size);
    if (!slice && out->palette)
        memcpy(out->palette, first->colors, sizeof(first->colors));
}

double ff_bb_live_time(BB *bb, uint64_t now)
{
    int look = -1;

    for (int id = 0; id < BB_NB_OPTIONS; id++)
        if (bb->settings.value[id].given)
            look = (int)bb->settings.value[BB_OPT_PRESET].number;

    /* A new look starts afresh, and not where the last had scrolled to. The
     * first option to be set is no new look. */
    if (!bb->is_running || (look != bb->look && (look || bb->look > 0))) {
        bb->motion     = (BBMotion){ .is_live = true };
        bb->began      = now;
        bb->is_running = true;
    }
    bb->look = look;
    return (double)(now - bb->began) / 1e9;
}

void ff_bb_restart(BB *bb)
{
    bb->is_running = false;
}

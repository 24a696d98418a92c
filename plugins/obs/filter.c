/*
 * The OBS module and its filter: callbacks that tie settings, time and shader
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdatomic.h>

#include <obs-module.h>

#include "panel.h"
#include "shader.h"
#include "sound.h"
#include "stored.h"

OBS_DECLARE_MODULE()
OBS_MODULE_USE_DEFAULT_LOCALE("battlebg", "en-US")

/** After creation, only the graphics thread changes it, but for restart. */
typedef struct Filter {
    obs_source_t *source;
    BB *bb;
    BBSize size;    ///< of the output
    bool is_source; ///< it is the source, which has no picture to filter
    bool is_unset, restarts_on_show;
    atomic_bool restart;
    _Atomic double time; ///< of the frame on show, for the panel

    BBFrame frame;
    bool is_drawn; ///< the shader's result is this frame's
    Shader shader;
    Sound sound;
} Filter;

static const char *filter_name(void *type_data)
{
    (void)type_data;
    return obs_module_text("name");
}

/** @param is_source the type's data, which is NULL for the filter */
static void filter_defaults(void *is_source, obs_data_t *data)
{
    BB *const bb = stored_create(is_source, NULL, NULL);

    obs_data_set_default_double(data, KEY_SENSITIVITY, SOUND_SENSITIVITY);
    if (bb)
        stored_show_in_force(bb, data);
    ff_bb_destroy(bb);
}

static void log_refusal(void *source, const BBMessage *message)
{
    if (message->level == BB_MESSAGE_REFUSAL)
        blog(LOG_WARNING, "[battlebg: '%s'] %s", obs_source_get_name(source),
             message->line);
}

static void filter_update(void *opaque, obs_data_t *data)
{
    Filter *const f      = opaque;
    const bool was_unset = f->is_unset;
    char *sound;
    double sensitivity;

    stored_lock();
    stored_read(f->bb, data);
    f->restarts_on_show = obs_data_get_bool(data, KEY_RESTART);
    sound               = bstrdup(obs_data_get_string(data, KEY_SOUND));
    sensitivity         = obs_data_get_double(data, KEY_SENSITIVITY);
    stored_unlock();
    sound_choose(&f->sound, sound, sensitivity);
    bfree(sound);

    f->size     = ff_bb_size_of(ff_bb_get(f->bb, BB_OPT_SIZE).number);
    f->is_unset = !ff_bb_get_look(f->bb, NULL, 0);
    /* OBS's Defaults button calls none of the panel's callbacks. */
    if (f->is_unset && !was_unset)
        obs_source_update_properties(f->source);
}

/* The audio source may have been renamed since it was chosen. */
static void filter_save(void *opaque, obs_data_t *data)
{
    const Filter *const f = opaque;

    sound_save(&f->sound, data);
}

static void filter_restart(void *opaque, calldata_t *arguments)
{
    Filter *const f = opaque;

    (void)arguments;
    f->restart = true;
}

static void filter_get_time(void *opaque, calldata_t *arguments)
{
    const Filter *const f = opaque;

    calldata_set_float(arguments, "seconds", f->time);
}

static void filter_show(void *opaque)
{
    Filter *const f = opaque;

    /* OBS may have ticked us for this frame already. */
    if (f->restarts_on_show) {
        ff_bb_restart(f->bb);
        f->frame.time = ff_bb_live_time(f->bb, obs_get_video_frame_time());
    }
}

static void filter_destroy(void *opaque)
{
    Filter *const f = opaque;

    obs_enter_graphics();
    shader_uninit(&f->shader);
    obs_leave_graphics();
    sound_choose(&f->sound, "", 0);
    ff_bb_destroy(f->bb);
    bfree(f);
}

static void *filter_create(obs_data_t *data, obs_source_t *source)
{
    Filter *const f = bzalloc(sizeof(*f));
    bool compiled;

    f->is_source = obs_source_get_type(source) == OBS_SOURCE_TYPE_INPUT;
    obs_enter_graphics();
    compiled = shader_init(&f->shader);
    obs_leave_graphics();
    if (!compiled ||
        !(f->bb = stored_create(f->is_source, log_refusal, source))) {
        filter_destroy(f);
        return NULL;
    }

    f->source   = source;
    f->is_unset = true;
    ff_bb_format_rgba(&f->frame.format);
    filter_update(f, data);
    proc_handler_add(obs_source_get_proc_handler(source),
                     "void " PROC_RESTART "()", filter_restart, f);
    proc_handler_add(obs_source_get_proc_handler(source),
                     "void " PROC_GET_TIME "(out float seconds)",
                     filter_get_time, f);
    return f;
}

static obs_properties_t *filter_properties(void *opaque, void *is_source)
{
    const Filter *const f = opaque;

    return panel_create(f ? f->source : NULL, is_source);
}

/** The size of what is filtered or, for the source, of the canvas. */
static BBSize input_size(const Filter *f)
{
    struct obs_video_info canvas = { 0 };
    obs_source_t *target;

    if (f->is_source) {
        obs_get_video_info(&canvas);
        return (BBSize){ (int)canvas.base_width, (int)canvas.base_height };
    }
    target = obs_filter_get_target(f->source);
    return (BBSize){ (int)obs_source_get_base_width(target),
                     (int)obs_source_get_base_height(target) };
}

static uint32_t filter_width(void *opaque)
{
    const Filter *const f = opaque;

    return (uint32_t)(f->size.width ? f->size : input_size(f)).width;
}

static uint32_t filter_height(void *opaque)
{
    const Filter *const f = opaque;

    return (uint32_t)(f->size.width ? f->size : input_size(f)).height;
}

/* We draw in our target's space, and OBS converts from there. */
static enum gs_color_space filter_space(void *opaque, size_t count,
                                        const enum gs_color_space *preferred)
{
    static const enum gs_color_space spaces[] = { GS_CS_SRGB, GS_CS_SRGB_16F,
                                                  GS_CS_709_EXTENDED };
    const Filter *const f                     = opaque;

    (void)count;
    (void)preferred;
    return f->is_source
               ? GS_CS_SRGB
               : obs_source_get_color_space(obs_filter_get_target(f->source),
                                            OBS_COUNTOF(spaces), spaces);
}

static void filter_tick(void *opaque, float seconds)
{
    Filter *const f = opaque;

    f->frame.damping = 1 - sound_level(&f->sound, seconds);
    if (atomic_exchange(&f->restart, false))
        ff_bb_restart(f->bb);
    f->frame.time = ff_bb_live_time(f->bb, obs_get_video_frame_time());
    f->time       = f->frame.time;
    f->is_drawn   = false;
}

static bool draw_frame(Filter *f)
{
    const BBSize size     = input_size(f);
    const BBImage picture = { .width = size.width, .height = size.height };

    f->frame.picture[0] = f->frame.picture[1] = picture;
    return picture.width && picture.height &&
           ff_bb_prepare(f->bb, &f->frame) >= 0 &&
           shader_draw(&f->shader, ff_bb_scene(f->bb),
                       f->is_source ? NULL : f->source,
                       filter_space(f, 0, NULL));
}

/* Called for every view that shows the source, so several times a frame. */
static void filter_render(void *opaque, gs_effect_t *effect)
{
    Filter *const f = opaque;

    (void)effect;
    if (!f->is_drawn)
        f->is_drawn = draw_frame(f);
    if (f->is_drawn)
        shader_show(&f->shader);
    else if (!f->is_source)
        obs_source_skip_video_filter(f->source);
}

bool obs_module_load(void)
{
    static bool is_source       = true;
    struct obs_source_info info = {
        .id                    = "battlebg",
        .type                  = OBS_SOURCE_TYPE_FILTER,
        .output_flags          = OBS_SOURCE_VIDEO | OBS_SOURCE_SRGB,
        .get_name              = filter_name,
        .get_defaults2         = filter_defaults,
        .get_properties2       = filter_properties,
        .create                = filter_create,
        .destroy               = filter_destroy,
        .update                = filter_update,
        .save                  = filter_save,
        .show                  = filter_show,
        .activate              = filter_show, /* studio mode's transition */
        .get_width             = filter_width,
        .get_height            = filter_height,
        .video_get_color_space = filter_space,
        .video_tick            = filter_tick,
        .video_render          = filter_render,
    };

    obs_register_source(&info);

    info.id        = "battlebg_source";
    info.type      = OBS_SOURCE_TYPE_INPUT;
    info.type_data = &is_source;
    info.icon_type = OBS_ICON_TYPE_COLOR;
    info.output_flags |= OBS_SOURCE_CUSTOM_DRAW;
    obs_register_source(&info);
    return true;
}

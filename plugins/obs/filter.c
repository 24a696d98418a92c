/*
 * The OBS module and its filter: callbacks that tie settings, time and shader
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdatomic.h>
#include <string.h>

#include <obs-module.h>

#include "motion.h"
#include "panel.h"
#include "shader.h"
#include "stored.h"

OBS_DECLARE_MODULE()
OBS_MODULE_USE_DEFAULT_LOCALE("battlebg", "en-US")

/** After creation, only the graphics thread changes it, but for restart. */
typedef struct Filter {
    obs_source_t *source;
    Stored stored;
    Motion motion;
    atomic_bool restart;

    BBScene scene;
    bool uploaded; ///< the shader has this frame's scene
    Shader shader;
} Filter;

static const char *filter_name(void *type_data)
{
    (void)type_data;
    return obs_module_text("name");
}

static void filter_defaults(obs_data_t *data)
{
    stored_show_in_force(&(Stored){ 0 }, data);
}

static bool sets_nothing(const BBSettings *s)
{
    return !memchr(s->given, true, sizeof(s->given));
}

static void filter_update(void *opaque, obs_data_t *data)
{
    Filter *const f = opaque;
    Stored next;
    bool cleared;

    stored_lock();
    stored_read(&next, data);
    stored_unlock();

    if (*next.error.text && strcmp(next.error.text, f->stored.error.text) != 0)
        blog(LOG_WARNING, "[battlebg: '%s'] ignoring %s",
             obs_source_get_name(f->source), next.error.text);

    /* A new look starts afresh, and not where the last had scrolled to. */
    cleared = sets_nothing(&next.settings) && !sets_nothing(&f->stored.settings);
    if (cleared || ff_bb_settings_get(&next.settings, BB_OPT_PRESET) !=
                       ff_bb_settings_get(&f->stored.settings, BB_OPT_PRESET))
        f->motion = (Motion){ 0 };
    /* OBS's Defaults button calls none of the panel's callbacks. */
    if (cleared)
        obs_source_update_properties(f->source);
    f->stored = next;
}

static void filter_restart(void *opaque, calldata_t *arguments)
{
    Filter *const f = opaque;

    (void)arguments;
    f->restart = true;
}

static void filter_show(void *opaque)
{
    Filter *const f = opaque;

    /* OBS may have ticked us for this frame already. */
    if (f->stored.restart_on_show) {
        f->motion = (Motion){ 0 };
        motion_tick(&f->motion, obs_get_video_frame_time());
    }
}

static void filter_destroy(void *opaque)
{
    Filter *const f = opaque;

    obs_enter_graphics();
    shader_uninit(&f->shader);
    obs_leave_graphics();
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        bfree(f->scene.layer[i].plan);
    bfree(f);
}

static void *filter_create(obs_data_t *data, obs_source_t *source)
{
    Filter *const f = bzalloc(sizeof(*f));
    bool compiled;

    obs_enter_graphics();
    compiled = shader_init(&f->shader);
    obs_leave_graphics();
    if (!compiled) {
        filter_destroy(f);
        return NULL;
    }

    f->source = source;
    ff_bb_format_rgba(&f->scene.format);
    filter_update(f, data);
    proc_handler_add(obs_source_get_proc_handler(source),
                     "void " PROC_RESTART "()", filter_restart, f);
    return f;
}

static obs_properties_t *filter_properties(void *opaque)
{
    const Filter *const f = opaque;

    return panel_create(f ? f->source : NULL);
}

static uint32_t filter_width(void *opaque)
{
    const Filter *const f = opaque;

    return f->stored.width
               ? (uint32_t)f->stored.width
               : obs_source_get_base_width(obs_filter_get_target(f->source));
}

static uint32_t filter_height(void *opaque)
{
    const Filter *const f = opaque;

    return f->stored.height
               ? (uint32_t)f->stored.height
               : obs_source_get_base_height(obs_filter_get_target(f->source));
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
    return obs_source_get_color_space(obs_filter_get_target(f->source),
                                      OBS_COUNTOF(spaces), spaces);
}

static void filter_tick(void *opaque, float seconds)
{
    Filter *const f = opaque;

    (void)seconds;
    if (atomic_exchange(&f->restart, false))
        f->motion = (Motion){ 0 };
    motion_tick(&f->motion, obs_get_video_frame_time());
    f->uploaded = false;
}

static bool upload_frame(Filter *f)
{
    obs_source_t *const target = obs_filter_get_target(f->source);
    const BBImage picture      = {
             .width  = (int)obs_source_get_base_width(target),
             .height = (int)obs_source_get_base_height(target),
    };
    BBScene *const scene = &f->scene;
    BBParams params;

    if (!picture.width || !picture.height)
        return false;
    scene->width  = f->stored.width ? f->stored.width : picture.width;
    scene->height = f->stored.height ? f->stored.height : picture.height;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        BBLayer *const layer = &scene->layer[i];

        layer->picture = picture;
        layer->plan    = brealloc(layer->plan, scene->height * sizeof(BBRow));
    }

    ff_bb_settings_resolve(&f->stored.settings, &params);
    motion_prepare(&f->motion, scene, &params);
    return shader_upload(&f->shader, scene);
}

/* Called for every view that shows the source, so several times a frame. */
static void filter_render(void *opaque, gs_effect_t *effect)
{
    Filter *const f = opaque;

    (void)effect;
    if (!f->uploaded)
        f->uploaded = upload_frame(f);
    if (f->uploaded)
        shader_draw(&f->shader, &f->scene, f->source, filter_space(f, 0, NULL));
    else
        obs_source_skip_video_filter(f->source);
}

bool obs_module_load(void)
{
    static const struct obs_source_info info = {
        .id                    = "battlebg",
        .type                  = OBS_SOURCE_TYPE_FILTER,
        .output_flags          = OBS_SOURCE_VIDEO | OBS_SOURCE_SRGB,
        .get_name              = filter_name,
        .get_defaults          = filter_defaults,
        .get_properties        = filter_properties,
        .create                = filter_create,
        .destroy               = filter_destroy,
        .update                = filter_update,
        .show                  = filter_show,
        .activate              = filter_show, /* studio mode's transition */
        .get_width             = filter_width,
        .get_height            = filter_height,
        .video_get_color_space = filter_space,
        .video_tick            = filter_tick,
        .video_render          = filter_render,
    };

    obs_register_source(&info);
    return true;
}

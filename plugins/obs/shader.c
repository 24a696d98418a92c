/*
 * Drawing a scene on the GPU: its plan and colours as textures for the shader
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include <obs-module.h>

#include "shader.h"

#define EFFECT_FILE "battlebg.effect"

/** Two RGBA texels of the plan texture, whose rows hold one for each layer. */
typedef struct PlanEntry {
    float x, y, y_next, weight;
    float frac_x, frac_y, unused[2];
} PlanEntry;

#define PLAN_WIDTH (2 * BB_MAX_LAYERS)

bool shader_init(Shader *shader)
{
    char *const path = obs_module_file(EFFECT_FILE);

    shader->effect = gs_effect_create_from_file(path, NULL);
    shader->colors = gs_texture_create(BB_MAX_COLORS, BB_MAX_LAYERS, GS_BGRA, 1,
                                       NULL, GS_DYNAMIC);
    bfree(path);
    if (!shader->effect)
        blog(LOG_ERROR, "[battlebg] cannot load " EFFECT_FILE " from %s",
             obs_get_module_data_path(obs_current_module()));
    return shader->effect && shader->colors;
}

void shader_uninit(Shader *shader)
{
    gs_texture_destroy(shader->plan);
    gs_texture_destroy(shader->colors);
    gs_texrender_destroy(shader->result);
}

/* Interleaving is blending with weights of 0 and 1. */
static float second_layer_weight(const BBScene *scene, int y)
{
    return ff_bb_scene_blends(scene) ? ff_bb_scene_opacity(scene)
                                     : (float)ff_bb_scene_layer_of_row(scene, y);
}

static void write_plan_row(PlanEntry *entry, const BBScene *scene, int y)
{
    const float second = second_layer_weight(scene, y);

    memset(entry, 0, BB_MAX_LAYERS * sizeof(*entry));
    for (int i = 0; i < scene->params.layers; i++) {
        const BBRow *const row = &scene->layer[i].plan[y];

        entry[i] = (PlanEntry){
            .x      = (float)row->x,
            .y      = (float)row->y,
            .y_next = (float)row->y_next,
            .weight = i ? second : 1 - second,
            .frac_x = (float)row->frac_x / (1 << BB_FRAC_BITS),
            .frac_y = (float)row->frac_y / (1 << BB_FRAC_BITS),
        };
    }
}

static bool upload(Shader *shader, const BBScene *scene)
{
    const uint32_t height = (uint32_t)scene->height;
    uint8_t *data;
    uint32_t stride;

    if (!shader->plan || gs_texture_get_height(shader->plan) != height) {
        gs_texture_destroy(shader->plan);
        shader->plan = gs_texture_create(PLAN_WIDTH, height, GS_RGBA32F, 1,
                                         NULL, GS_DYNAMIC);
    }
    if (!shader->plan || !gs_texture_map(shader->plan, &data, &stride))
        return false;
    for (int y = 0; y < scene->height; y++, data += stride)
        write_plan_row((PlanEntry *)data, scene, y);
    gs_texture_unmap(shader->plan);

    if (!gs_texture_map(shader->colors, &data, &stride))
        return false;
    for (int i = 0; i < BB_MAX_LAYERS; i++, data += stride)
        memcpy(data, scene->layer[i].colors, sizeof(scene->layer[i].colors));
    gs_texture_unmap(shader->colors);
    return true;
}

static void set_pair(gs_effect_t *effect, const char *name, int x, int y)
{
    const struct vec2 pair = { .x = (float)x, .y = (float)y };

    gs_effect_set_vec2(gs_effect_get_param_by_name(effect, name), &pair);
}

/* Moving whole pixels needs no arithmetic on them, and is the cheaper shader. */
static const char *technique(const BBScene *scene)
{
    return scene->params.layers == 1 && !scene->layer[0].bands &&
                   scene->params.interp == BB_INTERP_NEAREST
               ? "Move"
               : "Draw";
}

static void set_uniforms(const Shader *shader, const BBScene *scene,
                         enum gs_color_space space)
{
    gs_effect_t *const effect  = shader->effect;
    const BBLayer *const layer = scene->layer;
    const struct vec3 luma = { .x = BB_LUMA_R, .y = BB_LUMA_G, .z = BB_LUMA_B };

    set_pair(effect, "image_size", layer->picture.width, layer->picture.height);
    set_pair(effect, "out_size", scene->width, scene->height);
    set_pair(effect, "edges", (int)layer[0].edge, (int)layer[1].edge);
    set_pair(effect, "bands", layer[0].bands, layer[1].bands);
    gs_effect_set_vec3(gs_effect_get_param_by_name(effect, "luma"), &luma);
    gs_effect_set_bool(gs_effect_get_param_by_name(effect, "eight_bits"),
                       space == GS_CS_SRGB);
    gs_effect_set_texture(gs_effect_get_param_by_name(effect, "plan"),
                          shader->plan);
    gs_effect_set_texture(gs_effect_get_param_by_name(effect, "colors"),
                          shader->colors);
}

static bool begin_result(Shader *shader, const BBScene *scene,
                         enum gs_color_space space)
{
    const enum gs_color_format format = gs_get_format_from_space(space);

    if (!shader->result || gs_texrender_get_format(shader->result) != format) {
        gs_texrender_destroy(shader->result);
        shader->result = gs_texrender_create(format, GS_ZS_NONE);
    }
    gs_texrender_reset(shader->result);
    return gs_texrender_begin_with_color_space(shader->result,
                                               (uint32_t)scene->width,
                                               (uint32_t)scene->height, space);
}

bool shader_draw(Shader *shader, const BBScene *scene, obs_source_t *filter,
                 enum gs_color_space space)
{
    /* This draws the filters before ours, which may use the same effect. */
    if (!obs_source_process_filter_begin_with_color_space(
            filter, gs_get_format_from_space(space), space,
            OBS_NO_DIRECT_RENDERING) ||
        !upload(shader, scene) || !begin_result(shader, scene, space))
        return false;

    set_uniforms(shader, scene, space);
    gs_ortho(0, (float)scene->width, 0, (float)scene->height, -100, 100);
    gs_blend_state_push();
    gs_enable_blending(false);
    obs_source_process_filter_tech_end(filter, shader->effect,
                                       (uint32_t)scene->width,
                                       (uint32_t)scene->height,
                                       technique(scene));
    gs_blend_state_pop();
    gs_texrender_end(shader->result);
    return true;
}

void shader_show(const Shader *shader)
{
    gs_effect_t *const effect   = shader->effect;
    gs_texture_t *const texture = gs_texrender_get_texture(shader->result);
    const bool was_srgb         = gs_framebuffer_srgb_enabled();

    gs_enable_framebuffer_srgb(true);
    gs_blend_state_push();
    gs_blend_function(GS_BLEND_ONE, GS_BLEND_INVSRCALPHA);
    gs_effect_set_texture_srgb(gs_effect_get_param_by_name(effect, "image"),
                               texture);
    set_pair(effect, "out_size", (int)gs_texture_get_width(texture),
             (int)gs_texture_get_height(texture));
    while (gs_effect_loop(effect, "Show"))
        gs_draw_sprite(texture, 0, 0, 0);
    gs_blend_state_pop();
    gs_enable_framebuffer_srgb(was_srgb);
}

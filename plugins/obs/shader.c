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
/** The texture of turns is folded into rows this long; the effect knows it too. */
#define TURNS_WIDTH 1024

bool shader_init(Shader *shader)
{
    char *const path = obs_module_file(EFFECT_FILE);

    shader->effect = gs_effect_create_from_file(path, NULL);
    shader->colors = gs_texture_create(BB_MAX_COLORS, 2 * BB_MAX_LAYERS,
                                       GS_BGRA, 1, NULL, GS_DYNAMIC);
    bfree(path);
    if (!shader->effect)
        blog(LOG_ERROR, "[battlebg] cannot load " EFFECT_FILE " from %s",
             obs_get_module_data_path(obs_current_module()));
    return shader->effect && shader->colors;
}

void shader_uninit(Shader *shader)
{
    gs_texture_destroy(shader->plan);
    gs_texture_destroy(shader->turns);
    gs_texture_destroy(shader->colors);
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        gs_texture_destroy(shader->indices[i]);
        gs_texrender_destroy(shader->tile[i]);
    }
    gs_texrender_destroy(shader->squashed);
    gs_texrender_destroy(shader->result);
}

/** Give a texture that the processor writes a size. @return false if there is no room */
static bool fit_texture(gs_texture_t **texture, int width, int height,
                        enum gs_color_format format)
{
    if (!*texture || gs_texture_get_width(*texture) != (uint32_t)width ||
        gs_texture_get_height(*texture) != (uint32_t)height) {
        gs_texture_destroy(*texture);
        *texture = gs_texture_create((uint32_t)width, (uint32_t)height, format,
                                     1, NULL, GS_DYNAMIC);
    }
    return *texture;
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
        const BBLayer *const layer = &scene->layer[i];
        const BBRow *const row =
            layer->nb_turns
                ? &(BBRow){ 0 }
                : &layer->plan[ff_bb_line_of_row(
                      y, ff_bb_layer_screen(scene, i).height, scene->height)];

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

/** The effect has a slot for each layer's wave. @return NULL if it is not turned */
static const BBTurn *turn_in_slot(const BBScene *scene, int slot)
{
    if (scene->layer[0].nb_turns > slot)
        return &scene->layer[0].turn[slot];
    return slot && scene->params.layers > 1 && scene->layer[1].nb_turns
               ? scene->layer[1].turn
               : NULL;
}

static int slot_size(const BBScene *scene)
{
    return scene->width + scene->height;
}

static bool upload_turns(Shader *shader, const BBScene *scene)
{
    uint8_t *data;
    uint32_t stride;

    if (!turn_in_slot(scene, 0) && !turn_in_slot(scene, 1))
        return true;
    if (!fit_texture(&shader->turns, TURNS_WIDTH,
                     BB_MAX_LAYERS * slot_size(scene) / TURNS_WIDTH + 1,
                     GS_RGBA32F) ||
        !gs_texture_map(shader->turns, &data, &stride))
        return false;
    for (int slot = 0; slot < BB_MAX_LAYERS; slot++) {
        const BBTurn *const turn = turn_in_slot(scene, slot);

        for (int i = 0; turn && i < turn->count; i++) {
            const size_t place = (size_t)slot * (size_t)slot_size(scene) +
                                 (size_t)i;
            const BBRow r       = turn->entry[i];
            const float texel[] = { (float)r.x, (float)r.y,
                                    ldexpf(r.frac_x, -BB_FRAC_BITS),
                                    ldexpf(r.frac_y, -BB_FRAC_BITS) };

            memcpy(data + place / TURNS_WIDTH * stride +
                       place % TURNS_WIDTH * sizeof(texel),
                   texel, sizeof(texel));
        }
    }
    gs_texture_unmap(shader->turns);
    return true;
}

static bool upload(Shader *shader, const BBScene *scene)
{
    uint8_t *data;
    uint32_t stride;

    for (int i = 0; i < scene->params.layers; i++) {
        const BBImage *const picture = &scene->layer[i].picture;
        const uint64_t id            = scene->layer[i].picture_id;

        /* A smooth pattern has megabytes, and stays the same from frame to frame. */
        if (!picture->palette || (id && id == shader->uploaded[i]))
            continue;
        shader->uploaded[i] = 0;
        if (!fit_texture(&shader->indices[i], picture->width, picture->height,
                         GS_R8))
            return false;
        gs_texture_set_image(shader->indices[i], picture->data[0],
                             (uint32_t)picture->stride[0], false);
        shader->uploaded[i] = id;
    }

    if (!fit_texture(&shader->plan, PLAN_WIDTH, scene->height, GS_RGBA32F) ||
        !gs_texture_map(shader->plan, &data, &stride))
        return false;
    for (int y = 0; y < scene->height; y++, data += stride)
        write_plan_row((PlanEntry *)data, scene, y);
    gs_texture_unmap(shader->plan);

    if (!gs_texture_map(shader->colors, &data, &stride))
        return false;
    for (int i = 0; i < BB_MAX_LAYERS; i++, data += stride)
        memcpy(data, scene->layer[i].colors, sizeof(scene->layer[i].colors));
    for (int i = 0; i < scene->params.layers; i++, data += stride)
        if (scene->layer[i].replaced)
            memcpy(data, scene->layer[i].replaced->color,
                   sizeof(scene->layer[i].colors));
    gs_texture_unmap(shader->colors);
    return upload_turns(shader, scene);
}

static void set_pair(gs_effect_t *effect, const char *name, int x, int y)
{
    const struct vec2 pair = { .x = (float)x, .y = (float)y };

    gs_effect_set_vec2(gs_effect_get_param_by_name(effect, name), &pair);
}

static void set_texture(gs_effect_t *effect, const char *name,
                        gs_texture_t *texture)
{
    gs_effect_set_texture(gs_effect_get_param_by_name(effect, name), texture);
}

/** Where a layer's pixels come from, as the effect numbers it. */
static int kind_of(const BBScene *scene, int layer)
{
    return layer >= scene->params.layers ? 0
           : scene->layer[layer].picture.palette
               ? 2
               : scene->params.layer[layer].tile > 0;
}

/* Moving whole pixels needs no arithmetic on them, and is the cheaper shader. */
static const char *technique(const BBScene *scene)
{
    return scene->params.layers == 1 && !scene->layer[0].bands &&
                   !scene->layer[0].nb_turns && !scene->layer[0].replaced &&
                   !kind_of(scene, 0) && !scene->params.letterbox &&
                   scene->params.interp == BB_INTERP_NEAREST
               ? "Move"
               : "Draw";
}

static int count_replaced(const BBScene *scene, int layer)
{
    return layer < scene->params.layers && scene->layer[layer].replaced
               ? scene->layer[layer].replaced->count
               : 0;
}

static void set_turns(const Shader *shader, const BBScene *scene)
{
    gs_effect_t *const effect  = shader->effect;
    const BBLayer *const layer = scene->layer;

    for (int slot = 0; slot < BB_MAX_LAYERS; slot++) {
        const BBTurn *const turn = turn_in_slot(scene, slot);
        struct vec4 value        = { 0 };

        if (turn)
            vec4_set(&value, (float)turn->sin, (float)turn->cos,
                     (float)(slot * slot_size(scene) - turn->first),
                     (float)gs_texture_get_height(shader->turns));
        gs_effect_set_vec4(gs_effect_get_param_by_name(effect, slot ? "turn2"
                                                                    : "turn1"),
                           &value);
    }
    set_pair(effect, "turn_counts", layer[0].nb_turns,
             scene->params.layers > 1 ? layer[1].nb_turns : 0);
    set_pair(effect, "horizons",
             ff_bb_horizon_row(scene->params.horizon, layer[0].size.height),
             ff_bb_horizon_row(scene->params.horizon, layer[1].size.height));
    set_texture(effect, "turns", shader->turns);
}

static void set_layers(const Shader *shader, const BBScene *scene)
{
    gs_effect_t *const effect  = shader->effect;
    const BBLayer *const layer = scene->layer;
    const BBRows shown         = ff_bb_scene_between_bars(scene);
    const struct vec3 luma = { .x = BB_LUMA_R, .y = BB_LUMA_G, .z = BB_LUMA_B };

    set_pair(effect, "between_bars", shown.top, shown.bottom);
    gs_effect_set_float(gs_effect_get_param_by_name(effect, "bar_alpha"),
                        (float)scene->bar_alpha / 255);
    set_pair(effect, "widths", layer[0].size.width, layer[1].size.width);
    set_pair(effect, "heights", layer[0].size.height, layer[1].size.height);
    set_pair(effect, "screens", ff_bb_layer_screen(scene, 0).height,
             ff_bb_layer_screen(scene, 1).height);
    set_pair(effect, "kinds", kind_of(scene, 0), kind_of(scene, 1));
    set_pair(effect, "edges", (int)layer[0].edge, (int)layer[1].edge);
    set_pair(effect, "bands", layer[0].bands, layer[1].bands);
    gs_effect_set_vec3(gs_effect_get_param_by_name(effect, "luma"), &luma);
    set_pair(effect, "swaps", count_replaced(scene, 0), count_replaced(scene, 1));
    set_turns(shader, scene);
    set_texture(effect, "plan", shader->plan);
    set_texture(effect, "colors", shader->colors);
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        set_texture(effect, i ? "tile2" : "tile1",
                    kind_of(scene, i) == 2 ? shader->indices[i]
                    : kind_of(scene, i)
                        ? gs_texrender_get_texture(shader->tile[i])
                        : NULL);
}

/** One run of a technique over a whole target. */
typedef struct Pass {
    gs_effect_t *effect;
    enum gs_color_space space;
    obs_source_t *filter; ///< its target is the effect's image; it may be NULL
} Pass;

static bool run(Pass pass, const char *name, gs_texrender_t **target,
                enum gs_color_format format, BBSize size)
{
    const uint32_t width = (uint32_t)size.width, height = (uint32_t)size.height;
    const bool was_srgb = gs_framebuffer_srgb_enabled();

    if (!*target || gs_texrender_get_format(*target) != format) {
        gs_texrender_destroy(*target);
        *target = gs_texrender_create(format, GS_ZS_NONE);
    }
    gs_texrender_reset(*target);
    if (!gs_texrender_begin_with_color_space(*target, width, height, pass.space))
        return false;

    set_pair(pass.effect, "out_size", size.width, size.height);
    gs_effect_set_bool(gs_effect_get_param_by_name(pass.effect, "eight_bits"),
                       pass.space == GS_CS_SRGB);
    gs_ortho(0, (float)width, 0, (float)height, -100, 100);
    gs_blend_state_push();
    gs_enable_blending(false);
    gs_enable_framebuffer_srgb(true);
    if (pass.filter)
        obs_source_process_filter_tech_end(pass.filter, pass.effect, width,
                                           height, name);
    else
        while (gs_effect_loop(pass.effect, name))
            gs_draw_sprite(NULL, 0, width, height);
    gs_enable_framebuffer_srgb(was_srgb);
    gs_blend_state_pop();
    gs_texrender_end(*target);
    return true;
}

static void set_resizing(gs_effect_t *effect, const BBLayer *layer)
{
    set_pair(effect, "image_size", layer->picture.width, layer->picture.height);
    gs_effect_set_bool(gs_effect_get_param_by_name(effect, "is_smooth"),
                       layer->softness > 0);
}

/** Resize down and then across, so that no pixel has to add up a whole area. */
static bool draw_tile(Shader *shader, Pass pass, const BBScene *scene, int index)
{
    const BBLayer *const layer   = &scene->layer[index];
    const BBImage *const picture = &layer->picture;

    set_resizing(pass.effect, layer);
    set_pair(pass.effect, "squashed_layer", index, count_replaced(scene, index));
    set_texture(pass.effect, "colors", shader->colors);
    if (!run(pass, "Squash", &shader->squashed, GS_RGBA32F,
             (BBSize){ picture->width, layer->size.height }))
        return false;
    set_resizing(pass.effect, layer);
    set_texture(pass.effect, "tile1", gs_texrender_get_texture(shader->squashed));
    pass.filter = NULL;
    return run(pass, "Narrow", &shader->tile[index], GS_RGBA32F, layer->size);
}

bool shader_draw(Shader *shader, const BBScene *scene, obs_source_t *filter,
                 enum gs_color_space space)
{
    const enum gs_color_format format = gs_get_format_from_space(space);
    const Pass pass                   = { shader->effect, space, filter };

    /* This draws the filters before ours, which may use the same effect. */
    if ((filter && !obs_source_process_filter_begin_with_color_space(
                       filter, format, space, OBS_NO_DIRECT_RENDERING)) ||
        !upload(shader, scene))
        return false;
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        if (kind_of(scene, i) == 1 && !draw_tile(shader, pass, scene, i))
            return false;
    set_layers(shader, scene);
    return run(pass, technique(scene), &shader->result, format,
               (BBSize){ scene->width, scene->height });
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

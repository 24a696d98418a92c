/*
 * Drawing a scene on the GPU: its plan and colours as textures for the shader
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_SHADER_H
#define BATTLEBG_OBS_SHADER_H

#include <obs.h>

#include "battlebg/battlebg.h"

/** Every function needs the graphics context. */
typedef struct Shader {
    gs_effect_t *effect; ///< OBS's own, shared by all instances
    gs_texture_t *plan;
    gs_texture_t *turns;
    gs_texture_t *colors;
    gs_texture_t *indices[BB_MAX_LAYERS]; ///< of a pattern, or of the game
    uint64_t uploaded[BB_MAX_LAYERS];     ///< the picture_id of each of those
    gs_texrender_t *tile[BB_MAX_LAYERS];
    gs_texrender_t *squashed; ///< the picture at the height of a tile
    gs_texrender_t *result;
} Shader;

/** @return false, with the cause in OBS's log, if it cannot be compiled */
bool shader_init(Shader *shader);

void shader_uninit(Shader *shader);

/**
 * Draw a filter's target, which is in the given space, as the scene says. The
 * result is kept at its own size, for shader_show().
 *
 * @param filter NULL if the scene needs no picture
 * @return false if the GPU has no room for it
 */
bool shader_draw(Shader *shader, const BBScene *scene, obs_source_t *filter,
                 enum gs_color_space space);

/** Show the result as OBS shows any picture: smoothly, if it is scaled or turned. */
void shader_show(const Shader *shader);

#endif /* BATTLEBG_OBS_SHADER_H */

/*
 * Drawing a scene on the GPU: its plan and colours as textures for the shader
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_SHADER_H
#define BATTLEBG_OBS_SHADER_H

#include <obs.h>

#include "battlebg/effect/scene.h"

/** Every function needs the graphics context. */
typedef struct Shader {
    gs_effect_t *effect; ///< OBS's own, shared by all instances
    gs_texture_t *plan;
    gs_texture_t *colors;
} Shader;

/** @return false, with the cause in OBS's log, if it cannot be compiled */
bool shader_init(Shader *shader);

void shader_uninit(Shader *shader);

/** @return false if the GPU has no room for the scene */
bool shader_upload(Shader *shader, const BBScene *scene);

/** Draw a filter's target, which is in the given space, as the scene says. */
void shader_draw(const Shader *shader, const BBScene *scene,
                 obs_source_t *filter, enum gs_color_space space);

#endif /* BATTLEBG_OBS_SHADER_H */

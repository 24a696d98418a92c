/*
 * The frei0r entry points: one instance draws frames of one size
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <frei0r.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "battlebg/draw/draw.h"
#include "battlebg/effect/scene.h"
#include "battlebg/base/version.h"
#include "host.h"
#include "values.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

#define PIXEL_BYTES 4

typedef struct Instance {
    Values values;
    Clock clock;
    BBScene scene;
    BBImage out;
    uint8_t *scratch;
    BBError told; ///< the notes that the user has last been given
} Instance;

EXPORT int f0r_init(void)
{
    return 1;
}

EXPORT void f0r_deinit(void)
{
}

EXPORT void f0r_get_plugin_info(f0r_plugin_info_t *info)
{
    char *dot;
    const int major = (int)strtol(BB_VERSION, &dot, 10);

    *info = (f0r_plugin_info_t){
        .name           = "battlebg",
        .author         = PLUGIN_AUTHOR,
        .plugin_type    = F0R_PLUGIN_TYPE_FILTER,
        .color_model    = F0R_COLOR_MODEL_RGBA8888,
        .frei0r_version = FREI0R_MAJOR_VERSION,
        .major_version  = major,
        .minor_version  = (int)strtol(dot + 1, NULL, 10),
        .num_params     = NB_CONTROLS,
        .explanation    = PLUGIN_SUMMARY,
    };
}

static bool is_control(int index)
{
    return index >= 0 && index < NB_CONTROLS;
}

EXPORT void f0r_get_param_info(f0r_param_info_t *info, int param_index)
{
    if (!is_control(param_index))
        return;
    *info = (f0r_param_info_t){
        .name = controls[param_index].option->name,
        .type = controls[param_index].scale ? F0R_PARAM_DOUBLE : F0R_PARAM_STRING,
        .explanation = controls[param_index].option->help,
    };
}

EXPORT void f0r_destruct(f0r_instance_t instance)
{
    Instance *const s = instance;

    if (!s)
        return;
    values_free(&s->values);
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        free(s->scene.layer[i].plan);
    free(s->scratch);
    free(s);
}

EXPORT f0r_instance_t f0r_construct(unsigned int width, unsigned int height)
{
    Instance *s;
    Host host;
    bool allocated;

    if (!width || !height || width > INT_MAX / PIXEL_BYTES / height ||
        !(s = calloc(1, sizeof(*s))))
        return NULL;

    host = host_examine(__builtin_return_address(0), (int)width);
    values_init(&s->values);
    s->clock.unit   = host.time_unit;
    s->scene.width  = (int)width;
    s->scene.height = (int)height;
    ff_bb_format_rgba(&s->scene.format);
    s->out = (BBImage){
        .stride = { (ptrdiff_t)host.row_pixels * PIXEL_BYTES },
        .width  = (int)width,
        .height = (int)height,
    };

    s->scratch = malloc(ff_bb_draw_scratch_size(&s->scene.format, (int)width));
    allocated  = s->scratch;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        s->scene.layer[i].picture = s->out;
        s->scene.layer[i].plan    = calloc(height, sizeof(BBRow));
        allocated                 = allocated && s->scene.layer[i].plan;
    }
    if (!allocated) {
        f0r_destruct(s);
        return NULL;
    }
    return s;
}

EXPORT void f0r_set_param_value(f0r_instance_t instance, f0r_param_t param,
                                int param_index)
{
    Instance *const s = instance;

    if (!is_control(param_index))
        return;
    if (controls[param_index].scale)
        s->values.number[param_index] = *(const double *)param;
    else
        values_set_text(&s->values, param_index, *(char *const *)param);
}

EXPORT void f0r_get_param_value(f0r_instance_t instance, f0r_param_t param,
                                int param_index)
{
    const Instance *const s = instance;

    if (!is_control(param_index))
        return;
    if (controls[param_index].scale)
        *(double *)param = s->values.number[param_index];
    else if (s->values.text[param_index])
        *(const char **)param = s->values.text[param_index];
    else
        *(const char **)param = "";
}

/** frei0r has no log, so notes go to stderr, each time that they change. */
static void tell_user(Instance *s, const BBError *notes)
{
    if (!strcmp(notes->text, s->told.text))
        return;
    s->told = *notes;
    for (const char *line = notes->text; *line; line += strspn(line, "\n")) {
        const int length = (int)strcspn(line, "\n");

        fprintf(stderr, "battlebg: %.*s\n", length, line);
        line += length;
    }
}

EXPORT void f0r_update(f0r_instance_t instance, double time,
                       const uint32_t *inframe, uint32_t *outframe)
{
    Instance *const s = instance;
    BBError notes     = { "" };
    BBSettings settings;
    BBParams params;
    double seconds;

    if (host_take_test_frame(time, inframe))
        return;

    values_to_settings(&s->values, &settings, &notes);
    ff_bb_settings_resolve(&settings, &params);
    seconds = clock_seconds(&s->clock, time,
                            values_time_unit(&s->values, &notes));
    if (s->clock.lost)
        ff_bb_error(&notes, "the host gives no usable time: counting frames\n");
    tell_user(s, &notes);

    s->out.data[0] = (uint8_t *)outframe;
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        s->scene.layer[i].picture.data[0] = (uint8_t *)inframe;
    /* Only an expression can make this fail. */
    ff_bb_scene_prepare(&s->scene, &params, seconds);
    ff_bb_draw_slice(&s->scene, ff_bb_dsp_select(BB_INSTRUCTIONS_ANY), &s->out,
                     0, 1, s->scratch);
}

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

#include "old_ffmpeg/host.h"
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
    BB *bb;
    BBFrame frame;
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
        .num_params     = control_count(),
        .explanation    = PLUGIN_SUMMARY,
    };
}

EXPORT void f0r_get_param_info(f0r_param_info_t *info, int param_index)
{
    const BBOption *const option = control_option(param_index);

    if (option)
        *info = (f0r_param_info_t){
            .name = option->name,
            .type = option->frei0r.scale ? F0R_PARAM_DOUBLE : F0R_PARAM_STRING,
            .explanation = option->help,
        };
}

EXPORT void f0r_destruct(f0r_instance_t instance)
{
    Instance *const s = instance;

    if (!s)
        return;
    values_free(&s->values);
    ff_bb_destroy(s->bb);
    free(s);
}

EXPORT f0r_instance_t f0r_construct(unsigned int width, unsigned int height)
{
    Instance *s;
    Host host;

    if (!width || !height || width > INT_MAX / PIXEL_BYTES / height ||
        !(s = calloc(1, sizeof(*s))))
        return NULL;

    host = host_examine(__builtin_return_address(0), (int)width);
    values_init(&s->values);
    s->clock.unit       = host.time_unit;
    s->frame.max_slices = 1;
    ff_bb_format_rgba(&s->frame.format);
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        s->frame.picture[i] = (BBImage){
            .stride = { (ptrdiff_t)host.row_pixels * PIXEL_BYTES },
            .width  = (int)width,
            .height = (int)height,
        };

    s->bb = ff_bb_create(&(BBHost){ .is_forgiving = true, .say = values_say });
    if (!s->bb) {
        f0r_destruct(s);
        return NULL;
    }
    return s;
}

EXPORT void f0r_set_param_value(f0r_instance_t instance, f0r_param_t param,
                                int param_index)
{
    const BBOption *const option = control_option(param_index);
    Instance *const s            = instance;

    if (option && option->frei0r.scale)
        values_set_number(&s->values, param_index, *(const double *)param);
    else if (option)
        values_set_text(&s->values, param_index, *(char *const *)param);
}

EXPORT void f0r_get_param_value(f0r_instance_t instance, f0r_param_t param,
                                int param_index)
{
    const BBOption *const option = control_option(param_index);
    const Values *const values   = &((const Instance *)instance)->values;

    if (option && option->frei0r.scale)
        *(double *)param = values->number[param_index];
    else if (option)
        *(const char **)param = values->text[param_index]
                                    ? values->text[param_index]
                                    : "";
}

EXPORT void f0r_update(f0r_instance_t instance, double time,
                       const uint32_t *inframe, uint32_t *outframe)
{
    Instance *const s   = instance;
    const bool was_lost = s->clock.lost;
    BBImage out         = s->frame.picture[0];

    if (host_take_test_frame(time, inframe))
        return;

    values_apply(&s->values, s->bb);
    s->frame.time = clock_seconds(&s->clock, time, values_time_unit(&s->values));
    if (s->clock.lost && !was_lost)
        fputs("battlebg: the host gives no usable time: counting frames\n",
              stderr);

    out.data[0] = (uint8_t *)outframe;
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        s->frame.picture[i].data[0] = (uint8_t *)inframe;
    /* A frame cannot fail, so one that cannot be drawn is left as it is. */
    if (ff_bb_prepare(s->bb, &s->frame) >= 0)
        ff_bb_draw(s->bb, &out, 0, 1);
    else
        memmove(outframe, inframe,
                (size_t)(out.stride[0] * (out.height - 1) +
                         (ptrdiff_t)out.width * PIXEL_BYTES));
}

/*
 * The core's option table, as AVOptions
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/opt.h"

#include "libavfilter/battlebg/options/presets.h"
#include "filter.h"

/*
 * The core's options are strings with no default, for two reasons: a preset
 * or a twin must know whether one was given, and a wrong value is to be
 * answered with what is allowed. The constants are there for the help.
 */

/* clang-format off */
#define OFFSET(field) offsetof(BattleBGContext, field)
#define FLAGS   (AV_OPT_FLAG_FILTERING_PARAM | AV_OPT_FLAG_VIDEO_PARAM)
#define RUNTIME (FLAGS | AV_OPT_FLAG_RUNTIME_PARAM)

#define TEXT(id, name, help, list)                                             \
    { name, help, OFFSET(text[id]), AV_OPT_TYPE_STRING, { .str = NULL },       \
      .flags = RUNTIME, .unit = (list) },

#define DEFAULT_NUMBER(def, note)  " (default " #def note ")"
#define DEFAULT_INTEGER            DEFAULT_NUMBER
#define DEFAULT_TIME               DEFAULT_NUMBER
#define DEFAULT_RANGES(def, note)  ""
#define DEFAULT_WAVE(def, note)    ""

#define VALUE(id, name, kind, def, low, high, help, note)                      \
    TEXT(BB_OPT_##id, #name, help DEFAULT_##kind(def, note), NULL)
#define PICK(id, name, kind, list, help)                                       \
    TEXT(BB_OPT_##id, #name, help " (default: the first listed)", #name)
#define TWIN(id, name, ...)                                                    \
    TEXT(BB_OPT_##id##2, #name "2", #name " of the second layer", NULL)

#define LISTED(list, name, help, ...)                                          \
    { #name, help, 0, AV_OPT_TYPE_CONST, .flags = RUNTIME, .unit = (list) },
#define TYPE(...)    LISTED("type",    __VA_ARGS__, 0)
#define EDGE(...)    LISTED("edge",    __VA_ARGS__, 0)
#define SHAPE(...)   LISTED("shape",   __VA_ARGS__, 0)
#define PALETTE(...) LISTED("palette", __VA_ARGS__, 0)
#define CYCLE(...)   LISTED("cycle",   __VA_ARGS__, 0)
#define PRESET(...)  LISTED("preset",  __VA_ARGS__, 0)
#define INTERP(...)  LISTED("interp",  __VA_ARGS__, 0)
#define MIX(...)     LISTED("mix",     __VA_ARGS__, 0)

static const AVOption battlebg_options[] = {
    BB_LAYER_OPTIONS(VALUE, PICK)
    BB_GLOBAL_OPTIONS(VALUE, PICK)
    { "size", "output size, a window on the picture (default the input's)",
      OFFSET(width), AV_OPT_TYPE_IMAGE_SIZE, { .str = NULL }, .flags = FLAGS },
    { "s", "short for size",
      OFFSET(width), AV_OPT_TYPE_IMAGE_SIZE, { .str = NULL }, .flags = FLAGS },
    { "inputs", "2 takes the second layer's picture from a second input",
      OFFSET(nb_inputs), AV_OPT_TYPE_INT, { .i64 = 1 }, 1, BB_MAX_LAYERS,
      .flags = FLAGS },
    BB_LAYER_OPTIONS(TWIN, TWIN)

    BB_TYPES(TYPE)
    BB_EDGES(EDGE)
    BB_SHAPES(SHAPE)
    BB_PALETTES(PALETTE)
    BB_CYCLES(CYCLE)
    BB_PRESETS(PRESET)
    BB_INTERPS(INTERP)
    BB_MIXES(MIX)
    { 0 }
};
/* clang-format on */

const AVClass ff_battlebg_class = {
    .class_name = "battlebg",
    .item_name  = av_default_item_name,
    .option     = battlebg_options,
    .version    = LIBAVUTIL_VERSION_INT,
    .category   = AV_CLASS_CATEGORY_FILTER,
};

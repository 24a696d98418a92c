/*
 * The core's option table, as AVOptions
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/opt.h"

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
#define FIXED(name, help, field)                                               \
    { name, help, OFFSET(field), AV_OPT_TYPE_STRING, { .str = NULL },          \
      .flags = FLAGS },
#define IMAGE_SIZE(name, help)                                                 \
    { name, help, OFFSET(width), AV_OPT_TYPE_IMAGE_SIZE, { .str = NULL },      \
      .flags = FLAGS },

/* Each kind picks the macro that makes its entry, and adds to its help. */
#define KIND_NUMBER(def)            AS_TEXT, " (default " #def ")"
#define KIND_WAVE_NUMBER(def, ecco) AS_TEXT, " (default " #def ", ecco " #ecco ")"
#define KIND_INTEGER                KIND_NUMBER
#define KIND_TIME                   KIND_NUMBER
#define KIND_CHOICE(list, Enum)     AS_CHOICE, ""
#define KIND_PRESET()               AS_CHOICE, ""
#define KIND_PALETTE()              AS_CHOICE, ""
#define KIND_COLORS()               AS_TEXT, ""
#define KIND_RANGES()               AS_TEXT, ""
#define KIND_WAVE()                 AS_TEXT, ""
#define KIND_PATH()                 AS_PATH, ""
#define KIND_SIZE()                 AS_SIZE, ""
#define KIND_INPUTS()               AS_INPUTS, ""

#define AS_TEXT(id, name, help, note) TEXT(id, name, help note, NULL)
#define AS_CHOICE(id, name, help, note)                                        \
    TEXT(id, name, help " (default: the first listed)", name)
#define AS_PATH(id, name, help, note) FIXED(name, help, text[id])
#define AS_SIZE(id, name, help, note) IMAGE_SIZE(name, help) IMAGE_SIZE("s", "short for size")
#define AS_INPUTS(id, name, help, note)                                        \
    { name, help, OFFSET(nb_inputs), AV_OPT_TYPE_INT, { .i64 = 1 }, 1,         \
      BB_MAX_LAYERS, .flags = FLAGS },

#define PICKED(id, name, help, entry, more) entry(id, name, help, more)
#define EXPANDED(...)                       PICKED(__VA_ARGS__)
#define OPTION(id, name, kind, help, ...)   EXPANDED(BB_OPT_##id, #name, help, KIND_##kind)
#define PICKED_TWIN(id, name, help, entry, more) TWIN_##entry(id, name, help)
#define EXPANDED_TWIN(...)                       PICKED_TWIN(__VA_ARGS__)
#define TWIN_AS_TEXT(id, name, help)             TEXT(id, name, help, NULL)
#define TWIN_AS_CHOICE                           TWIN_AS_TEXT
#define TWIN_AS_PATH(id, name, help)             FIXED(name, help, text[id])
#define TWIN(id, name, kind, ...)                                              \
    EXPANDED_TWIN(BB_OPT_##id##2, #name "2", #name " of the second layer", KIND_##kind)

/* The constants of an option that has choices. Other kinds have none. */
#define CONSTANT(option, id, name, help, ...)                                  \
    { #name, help, 0, AV_OPT_TYPE_CONST, .flags = RUNTIME, .unit = (option) },
#define NO_CHOICES(X, _)
#define LIST_OF_CHOICE(list, Enum) list
#define LIST_OF_PRESET()           BB_PRESETS
#define LIST_OF_PALETTE()          BB_PALETTES
#define LIST_OF_NUMBER(...)        NO_CHOICES
#define LIST_OF_WAVE_NUMBER(...)   NO_CHOICES
#define LIST_OF_INTEGER(...)       NO_CHOICES
#define LIST_OF_TIME(...)          NO_CHOICES
#define LIST_OF_COLORS()           NO_CHOICES
#define LIST_OF_RANGES()           NO_CHOICES
#define LIST_OF_WAVE()             NO_CHOICES
#define LIST_OF_PATH()             NO_CHOICES
#define CONSTANTS(id, name, kind, ...) LIST_OF_##kind(CONSTANT, #name)

#define PACE(default_rate, default_duration)                                   \
    FIXED("rate", "frames a second (default " default_rate ")", rate_text)     \
    FIXED("r", "short for rate", rate_text)                                    \
    FIXED("duration", "length of the output, negative for endless (default "   \
          default_duration ")", duration_text)                                 \
    FIXED("d", "short for duration", duration_text)

/* These follow the options whose positions differ between the two filters. */
#define SHARED_TAIL                                                            \
    BB_LAYER_OPTIONS(TWIN) BB_LOOK_OPTIONS(OPTION)                             \
    BB_LAYER_OPTIONS(CONSTANTS) BB_LETTERBOX_OPTIONS(CONSTANTS)                \
    BB_COMMON_OPTIONS(CONSTANTS) BB_LOOK_OPTIONS(CONSTANTS)

static const AVOption battlebg_options[] = {
    BB_LAYER_OPTIONS(OPTION)
    BB_COMMON_OPTIONS(OPTION)
    BB_SIZE_OPTIONS(OPTION)
    PACE("the input's, or 60 with duration", "the input's")
    BB_FILTER_OPTIONS(OPTION)
    BB_FILE_OPTIONS(OPTION)
    BB_LETTERBOX_OPTIONS(OPTION)
    SHARED_TAIL
    { 0 }
};

static const AVOption battlebgsrc_options[] = {
    BB_FILE_OPTIONS(OPTION)
    BB_SOURCE_OPTIONS(OPTION)
    BB_LETTERBOX_OPTIONS(OPTION)
    BB_SIZE_OPTIONS(OPTION)
    PACE("60", "endless")
    BB_COMMON_OPTIONS(OPTION)
    BB_LAYER_OPTIONS(OPTION)
    SHARED_TAIL
    { 0 }
};

#define DEFINE_CLASS(name)                                                     \
    const AVClass ff_##name##_class = {                                        \
        .class_name = #name,                                                   \
        .item_name  = av_default_item_name,                                    \
        .option     = name##_options,                                          \
        .version    = LIBAVUTIL_VERSION_INT,                                   \
        .category   = AV_CLASS_CATEGORY_FILTER,                                \
    }
/* clang-format on */

DEFINE_CLASS(battlebg);
DEFINE_CLASS(battlebgsrc);

/*
 * Parameters: the value in force of every option, in a field of its name
 *
 * Lengths are in virtual pixels, and angles in radians or in Ecco's steps.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_PARAMS_H
#define AVFILTER_BATTLEBG_BASE_PARAMS_H

#include <stdbool.h>

#include "palette.h"
#include "table.h"

#define BB_MAX_LAYERS 2
/** Limit of `lines` and of each side of `size`. */
#define BB_MAX_SIZE 16384
/** Limit of `tile`. */
#define BB_MAX_TILE 2048
/** The highest number of one of the game's backgrounds. */
#define BB_LAST_BACKGROUND 326
/** The highest number of a random look. */
#define BB_LAST_LOOK 999999999
/** The dice and variations go no higher, so that a number is easy to pass on. */
#define BB_DICE_SIDES 99999
/** The least value of `shuffle` but 0, in seconds. */
#define BB_SHORTEST_SHUFFLE 1
/** The most colours that `theme` takes. */
#define BB_MAX_THEME_COLORS 8
/** Limit of every number's magnitude: whole values stay exact in a double. */
#define BB_MAX_NUMBER 1e15

/** What a value of `type` does with the wave's offset. */
typedef struct BBWaveType {
    int across[2];   ///< its factor in the sideways shift of even and odd lines
    bool moves_down; ///< it is added to the source row, with `compression`
    bool is_ecco;    ///< it comes from Ecco's table, and angles are steps
} BBWaveType;

/** A wave of the user's own, in place of amp and shape. */
typedef struct BBWave {
    /** It is asked for a frame's lines in order. NULL is the built-in wave. */
    double (*offset)(void *opaque, double line, double angle);
    void *opaque;
} BBWave;

/** Both are 0 for the size of the input. */
typedef struct BBSize {
    int width, height;
} BBSize;

/** How far a look of a shuffle has melted. */
typedef struct BBMelt {
    double part;   ///< from 0 for its own colours to 1 for the flat one
    uint32_t flat; ///< 0xRRGGBB
} BBMelt;

/* clang-format off */
#define BB_FIELD_NUMBER(...)        double
#define BB_FIELD_WAVE_NUMBER(...)   double
#define BB_FIELD_TIME(...)          double
#define BB_FIELD_INTEGER(...)       int
#define BB_FIELD_INPUTS()           int
#define BB_FIELD_PRESET()           int
#define BB_FIELD_CHOICE(list, Enum) enum Enum
#define BB_FIELD_PALETTE()          const BBPalette * /* NULL for none */
#define BB_FIELD_COLORS()           const BBPalette * /* NULL for none */
#define BB_FIELD_RANGES()           const BBRanges *  /* NULL for all */
#define BB_FIELD_WAVE()             BBWave
#define BB_FIELD_PATH()             const char *      /* NULL for none */
#define BB_FIELD_SIZE()             BBSize
#define BB_FIELD(id, name, kind, ...) BB_FIELD_##kind name;

typedef struct BBLayerParams {
    BB_LAYER_OPTIONS(BB_FIELD)
    /** What cycles where the layer has no palette and its picture has none. */
    const BBPalette *fallback_palette;
    /** Whether y counts from the picture's bottom edge, not from its top. */
    bool starts_below;
    /** The x with which a preset centres its wave; x itself is then 0. */
    double center;
    /** What `motion` names, once it has been read from the game; else NULL. */
    const struct BBGameMotion *game_motion;
} BBLayerParams;

typedef struct BBParams {
    BB_GLOBAL_OPTIONS(BB_FIELD)
    BBLayerParams layer[BB_MAX_LAYERS];
    /** For each option, whether its value is an expression of the time. */
    bool uses_time[BB_NB_OPTIONS];
    BBMelt melt;
} BBParams;

#define BB_WAVE_TYPE(_, id, name, help, ...) { __VA_ARGS__ },
/* clang-format on */

static inline BBWaveType ff_bb_wave_type(enum BBType type)
{
    static const BBWaveType types[] = { BB_TYPES(BB_WAVE_TYPE, _) };

    return types[type];
}

/** The layers that have a picture. Under mix=sum the second has only a wave. */
static inline int ff_bb_drawn_layers(const BBParams *params)
{
    return params->mix == BB_MIX_SUM ? 1 : params->layers;
}

/** The palette that paints a layer's bands, or NULL if it keeps its colours. */
static inline const BBPalette *ff_bb_layer_palette(const BBLayerParams *p,
                                                   bool is_indexed)
{
    if (p->palette || p->cycle == BB_CYCLE_NONE || p->cycle_colors || is_indexed)
        return p->palette;
    return p->fallback_palette;
}

/** Whether a layer's colours are those of a palette or a pattern, and not a picture's own. */
static inline bool ff_bb_layer_is_painted(const BBLayerParams *p, bool is_indexed)
{
    return p->pattern || ff_bb_layer_palette(p, is_indexed);
}

#endif /* AVFILTER_BATTLEBG_BASE_PARAMS_H */

/*
 * A scene: one moment of the effect, as rows to fetch and colours to give them
 *
 * The effect writes a scene, and whatever draws only reads it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_SCENE_H
#define AVFILTER_BATTLEBG_BASE_SCENE_H

#include "edge.h"
#include "format.h"
#include "params.h"

/** Fractions of a pixel are in 1 / (1 << BB_FRAC_BITS). */
#define BB_FRAC_BITS 14

/**
 * One entry of a plan. Pixel X of the output row shows pixel X + x of the
 * picture's row y, under the edge rule.
 */
typedef struct BBRow {
    int32_t x;      ///< either sign; at most the two widths, or one period
    int32_t y;      ///< a row of the picture, or BB_OUTSIDE
    int32_t y_next; ///< the row after y under the edge rule, if frac_y is not 0
    uint16_t frac_x, frac_y; ///< the weights of the next pixel and the next row
} BBRow;

/**
 * The plan of a wave whose lines are turned. Pixel (X, Y) lies at the position
 * (X * sin + Y * cos) >> BB_FRAC_BITS. The x and y of that position's entry are
 * how far from there it reads the picture, before the edge rule. In a picture
 * that has fields, y counts the rows of one.
 */
typedef struct BBTurn {
    int sin, cos;     ///< in 1 / (1 << BB_FRAC_BITS)
    int first, count; ///< the least position, and the number of entries
    bool is_smooth;   ///< whether neighbouring lines are meant to move alike
    BBRow *entry;
    BBRow low, high; ///< the least and the greatest x and y of the entries
} BBTurn;

typedef struct BBLayer {
    /** It is indexed, or in the scene's format; on the grid, with full chroma. */
    BBImage picture;
    BBSize size; ///< of the picture, or of the tile that is to replace it
    /** If not 0, a number that changes whenever the pixels of that picture do. */
    uint64_t picture_id;
    /** In a smooth layer, the fine levels over which a contour is drawn; else 0. */
    double softness;
    BBSize coarse; ///< the size that a smooth layer's tile has in whole pixels
    /** Whether the layer is drawn on the scene's grid, and then enlarged. */
    bool is_on_grid;
    BBRow *plan; ///< one entry for each row of the output, or of the grid
    /** If not 0, the sum of these turns' entries stands in for the plan. */
    int nb_turns;
    BBTurn turn[BB_MAX_LAYERS];
    enum BBEdge edge;
    /** If not NULL, pixels of these colours take the same place's in colors. */
    const BBPalette *replaced;
    int bands;                      ///< 0 if the pixels keep their colours
    uint32_t colors[BB_MAX_COLORS]; ///< 0xAARRGGBB of each band, or index
    /** Where an indexed picture is expanded, each plane's pixel for each index. */
    uint8_t expanded[BB_MAX_PLANES][BB_MAX_COLORS * BB_MAX_STEP];
} BBLayer;

/**
 * An indexed picture can be drawn to any format. With one layer and whole pixels
 * it can also stay indexed; its palette is then layer[0].colors.
 */
typedef struct BBScene {
    BBFormat format;
    int width, height; ///< of the output
    bool is_interlaced;
    /** The virtual screen, in square pixels no smaller than real ones. A smooth look's is finer. */
    BBSize grid;
    uint8_t bar_alpha; ///< of the letterbox's bars, which appear with a painted look
    uint8_t black_index; ///< of those bars, in an indexed output
    BBParams params;
    BBLayer layer[BB_MAX_LAYERS];
} BBScene;

/** The rows from top up to bottom. */
typedef struct BBRows {
    int top, bottom;
} BBRows;

/**
 * The output's rows that lie between the letterbox's bars. All others are
 * black. The bars cover the same share of the height as the game's do of 224 lines.
 */
static inline BBRows ff_bb_scene_between_bars(const BBScene *scene)
{
    static const BBRows lines[] = {
        [BB_LETTERBOX_NONE]   = { 0, 224 },
        [BB_LETTERBOX_SMALL]  = { 47, 176 },
        [BB_LETTERBOX_MEDIUM] = { 57, 166 },
        [BB_LETTERBOX_LARGE]  = { 67, 156 },
    };
    const BBRows shown = lines[scene->params.letterbox];

    return (BBRows){ (shown.top * scene->height + 223) / 224,
                     (shown.bottom * scene->height + 223) / 224 };
}

/** Whether a row of a layer may read only rows of its own field. */
static inline bool ff_bb_layer_has_fields(const BBScene *scene, int layer)
{
    return !scene->params.layer[layer].tile &&
           scene->layer[layer].picture.is_interlaced &&
           scene->layer[layer].size.height > 1;
}

/** The size at which a layer is drawn. */
static inline BBSize ff_bb_layer_screen(const BBScene *scene, int layer)
{
    return scene->layer[layer].is_on_grid
               ? scene->grid
               : (BBSize){ scene->width, scene->height };
}

static inline bool ff_bb_scene_has_grid(const BBScene *scene)
{
    return scene->layer[0].is_on_grid ||
           (scene->params.layers > 1 && scene->layer[1].is_on_grid);
}

/** The line of the virtual screen that an output row belongs to. */
static inline int ff_bb_line_of_row(int row, int lines, int height)
{
    return lines ? (int)((int64_t)row * lines / height) : row;
}

/** Whether every pixel is a mean of both layers. */
static inline bool ff_bb_scene_blends(const BBScene *scene)
{
    return scene->params.layers > 1 && scene->params.mix == BB_MIX_BLEND;
}

/**
 * The layer that a row shows, where the layers are not blended. If there are
 * more lines than rows, the rows alternate, since lines of one kind may have none.
 */
static inline int ff_bb_scene_layer_of_row(const BBScene *scene, int y)
{
    const int lines = scene->params.lines;

    return scene->params.layers > 1 &&
           (lines > scene->height ? y
                                  : ff_bb_line_of_row(y, lines, scene->height)) &
               1;
}

/** The second layer's weight in a blend, at the precision of the format. */
static inline float ff_bb_scene_opacity(const BBScene *scene)
{
    const double steps = 1 << ff_bb_weight_bits(&scene->format);

    return (float)(rint(scene->params.opacity * steps) / steps);
}

#endif /* AVFILTER_BATTLEBG_BASE_SCENE_H */

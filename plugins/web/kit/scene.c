/*
 * A prepared scene as a game kit reads it: tiles, plans and colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../bridge.h"

/** The share of a row that is under a bar of the letterbox, less the bar's alpha. */
#define BAR 0xFF00

/** A layer of an effect, or one of the game's backgrounds. */
typedef struct Layer {
    BBImage picture;
    BBSize size; ///< of its tile
    const BBRow *plan;
    enum BBEdge edge;
    bool is_centered, is_pattern, is_turned, mixes_colors; ///< see scene.ts
} Layer;

static Layer layer_of(const BB *bb, int index)
{
    const BBLayer *const layer   = &ff_bb_scene(bb)->layer[index];
    const BBLayerParams *const p = &ff_bb_scene(bb)->params.layer[index];
    BBGameLayers game;

    if (ff_bb_game_layers(bb, &game))
        return (Layer){ .picture = game.picture[index],
                        .size = { game.picture->width, game.picture->height },
                        .plan = game.plan[index],
                        .edge = BB_EDGE_WRAP };
    return (Layer){ .picture      = layer->picture,
                    .size         = layer->size,
                    .plan         = layer->plan,
                    .edge         = layer->edge,
                    .is_centered  = p->anchor == BB_ANCHOR_CENTER,
                    .is_pattern   = p->pattern,
                    .is_turned    = layer->nb_turns,
                    .mixes_colors = layer->size.height < layer->picture.height &&
                                    (layer->replaced || layer->picture.palette) };
}

/** Tiles are drawn in lines and then enlarged, which the shader can do. */
static int rows_of(const BBScene *scene)
{
    for (int i = 0; i < scene->params.layers; i++)
        if (scene->params.layer[i].tile && scene->params.lines)
            return scene->params.lines;
    return scene->height;
}

/** The scene's `Outline` of scene.ts, as JSON. It lasts until the next call. */
EXPORT(kitOutline) const char *outline(const Instance *s)
{
    static char text[512];
    const BBScene *const scene = ff_bb_scene(s->bb);
    BBGameLayers game;
    const bool is_game = ff_bb_game_layers(s->bb, &game);
    const int count    = is_game ? game.count : scene->params.layers;
    BBText json        = ff_bb_text(text, sizeof(text));

    ff_bb_append(&json, "{\"rows\":%d,\"isGame\":%d,\"layers\":[",
                 rows_of(scene), is_game);
    for (int i = 0; i < count; i++) {
        const Layer layer = layer_of(s->bb, i);

        ff_bb_append(&json, "%s{\"width\":%d,\"height\":%d,\"edge\":%d,",
                     i ? "," : "", layer.size.width, layer.size.height,
                     layer.edge);
        ff_bb_append(&json, "\"isCentered\":%d,\"isPattern\":%d,",
                     layer.is_centered, layer.is_pattern);
        ff_bb_append(&json, "\"isTurned\":%d,\"mixesColors\":%d}",
                     layer.is_turned, layer.mixes_colors);
    }
    ff_bb_append(&json, "]}");
    return text;
}

/** The second layer's share of a row, in 256ths; or BAR plus an alpha. */
EXPORT(kitShare) int share(const Instance *s, int row)
{
    const BBScene *const scene = ff_bb_scene(s->bb);
    const BBRows shown         = ff_bb_scene_between_bars(scene);
    BBGameLayers game;

    if (row < shown.top || row >= shown.bottom)
        return BAR + scene->bar_alpha;
    if (ff_bb_game_layers(s->bb, &game))
        return 128 * (game.count - 1);
    return ff_bb_scene_blends(scene)
               ? (int)(256 * ff_bb_scene_opacity(scene))
               : 256 * ff_bb_scene_layer_of_row(scene, row);
}

/** The place among a layer's colours of a pixel of RGBA, or -1 if it keeps its own. */
static int place_of(const BBLayer *layer, const uint8_t *pixel)
{
    const uint32_t color = (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);

    if (layer->bands)
        return ff_bb_brightness(color) * layer->bands >> 8;
    for (int i = 0; layer->replaced && i < layer->replaced->count; i++)
        if ((layer->replaced->color[i] & ~BB_ALPHA) == color)
            return i;
    return -1;
}

/**
 * Write a layer's tile as the RGB of tiles.png, with rows `stride` bytes apart that
 * have room for twice its width. The scene must have been prepared with pixels.
 */
EXPORT(kitTile)
void tile(const Instance *s, int index, uint8_t *to, ptrdiff_t stride)
{
    const BBImage picture = layer_of(s->bb, index).picture;

    for (int y = 0; y < picture.height; y++) {
        const uint8_t *const row = picture.data[0] + y * picture.stride[0];

        for (ptrdiff_t x = 0; x < picture.width; x++) {
            uint8_t *const mark = to + y * stride + 3 * x;
            const int place     = picture.palette
                                      ? row[x]
                                      : place_of(&ff_bb_scene(s->bb)->layer[index],
                                                 row + 4 * x);

            mark[0] = (uint8_t)BB_MAX(place, 0);
            mark[1] = picture.palette ? UINT8_MAX : row[4 * x + 3];
            mark[2] = place < 0 ? UINT8_MAX : 0;
            for (int c = 0; place < 0 && c < 3; c++)
                mark[3 * picture.width + c] = row[4 * x + c];
        }
    }
}

/** Write the shift of each of a layer's rows, and then the tile's row or -1 for each. */
EXPORT(kitPlan) void plan(const Instance *s, int index, int32_t *to, int rows)
{
    const Layer layer = layer_of(s->bb, index);
    /* A kit is centred anew for each width that it fills. */
    const int centering = layer.is_centered
                              ? (layer.size.width - ff_bb_scene(s->bb)->width) / 2
                              : 0;
    const int period    = layer.edge == BB_EDGE_WRAP     ? layer.size.width
                          : layer.edge == BB_EDGE_MIRROR ? 2 * layer.size.width
                                                         : 0;

    for (int y = 0; y < rows; y++) {
        const int shift = layer.plan[y].x - centering;

        to[y]        = period ? (shift % period + period) % period : shift;
        to[rows + y] = layer.plan[y].y;
    }
}

/** A layer's 256 colours, as 0xAARRGGBB. */
EXPORT(kitColors) const uint32_t *colors(const Instance *s, int index)
{
    return ff_bb_scene(s->bb)->layer[index].colors;
}

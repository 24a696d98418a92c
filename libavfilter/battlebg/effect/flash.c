/*
 * The flash test of docs/formulas.md, on a sample of its blocks
 *
 * It reads the plans and colours of the real effect, and draws nothing. Its result
 * decides the speed of saved looks, so it is as frozen as the styles are.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "effect.h"
#include "flash.h"
#include "pattern.h"

enum { RATE = 60, SIDE = 4, MOST_TURNS = 6, LEVELS = BB_PATTERN_LEVELS };
/** A block's relative luminance is counted in these parts of white. */
enum { WHITE = 1 << 20, TURN = WHITE / 10 };
/** The screen is cut into so many parts, and one block is taken from each by chance. */
enum { ROWS = 28, COLUMNS = 7 };

/*
 * The test's limit is a quarter, and a look under 15% must keep its speed. One that
 * is nowhere near either shows that at a glance. Any other is watched for longer,
 * since its motions may take seconds to fall in with each other.
 */
enum { GLANCE = 2 * RATE, WATCH = 5 * RATE };
#define NEAR_SHARE  0.07
#define LIMIT_SHARE 0.205
/** A look that is slowed anyway gets only the glance, and so a wider margin. */
#define SLOWED_SHARE 0.125

typedef struct Block {
    int x;                      ///< of its first pixel
    int wrapped[BB_MAX_LAYERS]; ///< the same within the period of each layer's tile
    int extreme;    ///< the furthest that it has gone since it last turned
    int way;        ///< 1 for brighter, -1 for darker, or 0 at first
    uint64_t turns; ///< a bit for each frame of the last second
    int nb_turns;
} Block;

typedef struct Test {
    BBScene *scene;
    BBRates rates;
    BBParams params; ///< as they were, since preparing a scene changes its own
    int linear[3][256]; ///< a pixel's share of the luminance, by blue, green and red
    uint32_t ground;                        ///< what lies under clear colours
    uint32_t colors[BB_MAX_LAYERS][LEVELS]; ///< over that
    /** The same by each layer's level and, in a blend, by both: the second's is the high digit. */
    int alone[BB_MAX_LAYERS][LEVELS], blended[LEVELS * LEVELS];
    int top[ROWS]; ///< of each row of blocks
    Block block[ROWS][COLUMNS];
} Test;

static void tabulate_srgb(Test *test)
{
    static const double weight[] = { 0.0722, 0.7152, 0.2126 };

    for (int level = 0; level < 256; level++) {
        const double value = level / 255.0;
        const double light = value <= 0.04045
                                 ? value / 12.92
                                 : pow((value + 0.055) / 1.055, 2.4);

        for (int c = 0; c < 3; c++)
            test->linear[c][level] = (int)lrint(light * weight[c] * WHITE /
                                                SIDE / SIDE);
    }
}

/** @param weight of the second colour, in 256ths */
static int luminance(const Test *test, uint32_t first, uint32_t second,
                     uint32_t weight)
{
    const uint32_t ends = ((first & 0xFF00FF) * (256 - weight) +
                           (second & 0xFF00FF) * weight + 0x800080) >>
                          8;
    const uint32_t green = ((first & 0xFF00) * (256 - weight) +
                            (second & 0xFF00) * weight + 0x8000) >>
                           16;

    return test->linear[0][ends & 0xFF] + test->linear[1][green] +
           test->linear[2][ends >> 16 & 0xFF];
}

static void tabulate_colors(Test *test, bool is_first)
{
    const BBScene *const scene = test->scene;
    const uint32_t weight      = (uint32_t)lrint(scene->params.opacity * 256);
    bool is_new                = is_first;

    for (int i = 0; i < scene->params.layers; i++) {
        uint32_t colors[LEVELS];

        for (int level = 0; level < LEVELS; level++) {
            const uint32_t color = scene->layer[i].colors[level];

            colors[level] = color >= BB_ALPHA
                                ? color
                                : ff_bb_color_fade(test->ground,
                                                   color & ~BB_ALPHA,
                                                   (color >> 24) / 255.0);
        }
        if (!is_first && !memcmp(test->colors[i], colors, sizeof(colors)))
            continue;
        memcpy(test->colors[i], colors, sizeof(colors));
        for (int level = 0; level < LEVELS; level++)
            test->alone[i][level] = luminance(test, test->colors[i][level], 0, 0);
        is_new = true;
    }
    for (int i = 0; is_new && ff_bb_scene_blends(scene) && i < LEVELS * LEVELS;
         i++)
        test->blended[i] = luminance(test, test->colors[0][i % LEVELS],
                                     test->colors[1][i / LEVELS], weight);
}

/** The level that a layer shows at a pixel. What is blank counts as level 0. */
static uint32_t level_at(const BBScene *scene, const BBLayer *layer, int x, int y)
{
    BBRow from;

    if (layer->is_on_grid) {
        x = x * scene->grid.height / BB_FLASH_HEIGHT;
        y = y * scene->grid.height / BB_FLASH_HEIGHT;
    }
    from = layer->nb_turns ? (BBRow){ .y = y } : layer->plan[y];
    for (const BBTurn *turn = layer->turn; turn < layer->turn + layer->nb_turns;
         turn++) {
        const BBRow *const entry =
            &turn->entry[((x * turn->sin + y * turn->cos) >> BB_FRAC_BITS) -
                         turn->first];

        from.x += entry->x;
        from.y += entry->y;
    }
    if (layer->nb_turns)
        from.y = ff_bb_edge_row(layer->edge, from.y, layer->size.height,
                                scene->params.horizon);
    x = ff_bb_edge_pixel(layer->edge, x + from.x, layer->size.width);
    return x == BB_OUTSIDE || from.y == BB_OUTSIDE
               ? 0
               : ff_bb_image_row(&layer->picture, 0, from.y)[x];
}

/** The levels of a block's four pixels in a row, with the first in the lowest byte. */
static uint32_t read_pixels(const BBScene *scene, const BBLayer *layer, int x,
                            int y)
{
    uint32_t levels = 0;

    for (int i = 0; i < SIDE; i++)
        levels |= level_at(scene, layer, x + i, y) << 8 * i;
    return levels;
}

/** Add those levels, times a factor, for each block of a row. Most lie in one piece. */
static BB_ALWAYS_INLINE void read_row(uint32_t *levels, uint32_t factor,
                                      const BBScene *scene, int index,
                                      const Block *block, int y)
{
    const BBLayer *const layer = &scene->layer[index];
    const int width            = layer->size.width,
              period           = ff_bb_edge_period(layer->edge, width);
    const uint8_t *row;
    int shift;

    if (layer->nb_turns || layer->is_on_grid || !period) {
        for (int i = 0; i < COLUMNS; i++)
            levels[i] += factor * read_pixels(scene, layer, block[i].x, y);
        return;
    }
    row   = ff_bb_image_row(&layer->picture, 0, layer->plan[y].y);
    shift = ff_bb_mod(layer->plan[y].x, period);
    for (int i = 0; i < COLUMNS; i++) {
        const int sum     = block[i].wrapped[index] + shift;
        const int x       = sum - (sum >= period ? period : 0);
        const uint8_t *at = row + (x < width ? x : 0);

        if (x + SIDE <= width) {
            levels[i] += factor * (at[0] | at[1] << 8 | at[2] << 16 |
                                   (uint32_t)at[3] << 24);
        } else if (x >= width && x + SIDE <= period) {
            at = row + period - SIDE - x;
            levels[i] += factor * (at[3] | at[2] << 8 | at[1] << 16 |
                                   (uint32_t)at[0] << 24);
        } else {
            levels[i] += factor * read_pixels(scene, layer, block[i].x, y);
        }
    }
}

/** @return whether the block has turned too often in the last second */
static bool follow(Block *block, int light)
{
    const int change   = light - block->extreme;
    const bool goes_on = change * block->way > 0;
    const bool turns   = !goes_on && abs(change) >= TURN;

    block->nb_turns += turns - (int)(block->turns >> (RATE - 1) & 1);
    block->turns   = block->turns << 1 | turns;
    block->extreme = goes_on || turns ? light : block->extreme;
    block->way     = turns ? (change > 0) - (change < 0) : block->way;
    return block->nb_turns > MOST_TURNS;
}

/** @return how many of a row's blocks flash in the frame that is prepared */
static int follow_row(Test *test, int row, bool is_first)
{
    const BBScene *const scene = test->scene;
    const bool blends          = ff_bb_scene_blends(scene);
    Block *const block         = test->block[row];
    int light[COLUMNS] = { 0 }, flashing = 0;

    for (int y = test->top[row]; y < test->top[row] + SIDE; y++) {
        const int layer = blends ? 0 : ff_bb_scene_layer_of_row(scene, y);
        const int *const table   = blends ? test->blended : test->alone[layer];
        uint32_t levels[COLUMNS] = { 0 };

        read_row(levels, 1, scene, layer, block, y);
        if (blends)
            read_row(levels, LEVELS, scene, 1, block, y);
        for (int i = 0; i < COLUMNS; i++)
            light[i] += table[levels[i] & 0xFF] + table[levels[i] >> 8 & 0xFF] +
                        table[levels[i] >> 16 & 0xFF] + table[levels[i] >> 24];
    }
    for (int i = 0; i < COLUMNS; i++) {
        block[i].extreme = is_first ? light[i] : block[i].extreme;
        flashing += follow(&block[i], light[i]);
    }
    return flashing;
}

/** A block's first pixel, by chance in one of count equal parts of a side. */
static int place_in_part(int part, int count, int side, uint32_t *state)
{
    const int blocks = side / SIDE;

    return (part * blocks + (int)(ff_bb_scramble(++*state) % (uint32_t)blocks)) /
           count * SIDE;
}

static void place_blocks(Test *test)
{
    uint32_t state = 0;

    for (int row = 0; row < ROWS; row++) {
        test->top[row] = place_in_part(row, ROWS, BB_FLASH_HEIGHT, &state);
        for (int i = 0; i < COLUMNS; i++) {
            Block *const block = &test->block[row][i];

            *block = (Block){ .x = place_in_part(i, COLUMNS, BB_FLASH_WIDTH,
                                                 &state) };
            for (int n = 0; n < BB_MAX_LAYERS; n++) {
                const int period =
                    ff_bb_edge_period(test->params.layer[n].edge,
                                      test->scene->layer[n].size.width);

                block->wrapped[n] = period ? block->x % period : 0;
            }
        }
    }
}

/** @return the share of the blocks that flash in frame n. Frames come in order from 0. */
static double follow_frame(Test *test, int n)
{
    BBScene *const scene = test->scene;
    int flashing         = 0;

    scene->params = test->params;
    ff_bb_effect_prepare(scene, &test->rates,
                         ff_bb_effect_time((double)n / RATE, 0,
                                           test->params.loop));
    scene->params.layers = ff_bb_drawn_layers(&scene->params);
    if (!n)
        place_blocks(test);
    tabulate_colors(test, !n);
    for (int row = 0; row < ROWS; row++)
        flashing += follow_row(test, row, !n);
    return (double)flashing / (ROWS * COLUMNS);
}

/** @return the first frame in which over a share of the blocks flash, or 0 */
static int find_flash(Test *test, double share, int most_frames)
{
    int nb_frames = GLANCE;

    for (int n = 0; n < nb_frames; n++) {
        const double flashing = follow_frame(test, n);

        if (flashing > share)
            return n;
        if (flashing > NEAR_SHARE)
            nb_frames = most_frames;
    }
    return 0;
}

static void slow_down(Test *test)
{
    static const double tempos[] = { 0.8, 0.65, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0 };
    double *const tempo          = &test->params.tempo;
    const double *slower         = tempos;

    for (int flash = find_flash(test, LIMIT_SHARE, WATCH); flash && *tempo != 0;
         flash     = find_flash(test, SLOWED_SHARE, GLANCE)) {
        /* The turns that took these frames must come to take over a second. */
        while (*slower >= fabs(*tempo) * BB_MIN(flash + RATE / 5, RATE) / RATE)
            slower++;
        *tempo = copysign(*slower, *tempo);
    }
}

double ff_bb_calm_tempo(BBScene *scene)
{
    Test test = { .scene = scene, .params = scene->params };

    tabulate_srgb(&test);
    slow_down(&test);
    /* Anything may lie under clear colours, so the look must be calm over white too. */
    if (ff_bb_palette_clearness(test.params.layer[0].palette) ||
        ff_bb_palette_clearness(test.params.layer[1].palette)) {
        test.ground = 0xFFFFFF;
        slow_down(&test);
    }
    return test.params.tempo;
}

/*
 * Patterns in whole pixels: squares of 16 levels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define UNIT 1

#include "figure.h"
#include "outline_template.h"
#include "pattern.h"
#include "relief_template.h"
#include "rubble.h"

/** A value divided by this fits in a byte. */
#define ROUGH (SIDE / 256)

static int value_of_pixel(enum BBPattern pattern, const Luck *luck, int size,
                          int i)
{
    return wrap(
        relief_at(pattern, point_of_pixel(i % size, i / size, size, luck)));
}

/* Levels go by rank, so that the screen's brightness holds still as they cycle. */
static void draw_relief(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed)
{
    const int pixels = size * size;
    int count[SIDE]  = { 0 };
    uint8_t level[SIDE];
    Luck luck;

    draw_lots(&luck, seed);
    for (int i = 0; i < pixels; i++) {
        const int value = value_of_pixel(pattern, &luck, size, i);

        count[value]++;
        levels[i] = (uint8_t)(value / ROUGH);
    }
    for (int value = 0, below = 0; value < SIDE; below += count[value++])
        level[value] = (uint8_t)BB_MIN((below + count[value] / 2) *
                                           BB_PATTERN_LEVELS / pixels,
                                       BB_PATTERN_LEVELS - 1);
    /* A value is worked out again only if its rough one lies between two levels. */
    for (int i = 0; i < pixels; i++) {
        const int least = levels[i] * ROUGH;

        levels[i] = level[level[least] == level[least + ROUGH - 1]
                              ? least
                              : value_of_pixel(pattern, &luck, size, i)];
    }
}

static void draw_outline(uint8_t *levels, int size, enum BBPattern pattern,
                         int seed)
{
    const int pen = pen_of(size);
    Luck luck;

    draw_lots(&luck, seed);
    for (int i = 0; i < size * size; i++) {
        const Mark mark = mark_at(pattern,
                                  point_of_pixel(i % size, i / size, size, &luck),
                                  pen);

        levels[i] = mark.distance < pen
                        ? 1 + wrap(mark.along) * (BB_PATTERN_LEVELS - 1) / SIDE
                        : 0;
    }
}

void ff_bb_pattern_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed)
{
    switch (ff_bb_pattern_traits(pattern).kind) {
    case BB_RELIEF:
        draw_relief(levels, size, pattern, seed);
        break;
    case BB_OUTLINE:
        draw_outline(levels, size, pattern, seed);
        break;
    case BB_FIGURE:
        if (pattern == BB_PATTERN_RUBBLE)
            ff_bb_rubble_draw(levels, size, seed, false);
        else
            ff_bb_figure_draw(levels, size, pattern, seed);
        break;
    }
}

/*
 * The flash test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "flash.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 256, HEIGHT = 224, RATE = 60, SIDE = 4, MOST_TURNS = 6 };
enum { COLUMNS = WIDTH / SIDE, BLOCKS = COLUMNS * (HEIGHT / SIDE) };

/* Relative luminance is counted in these parts of white. */
enum { WHITE = 1 << 20, TURN = WHITE / 10 };

typedef struct Block {
    int extreme;    /* the furthest that it has gone since it last turned */
    int way;        /* 1 for brighter, -1 for darker, or 0 at first */
    uint64_t turns; /* a bit for each of the last second's frames */
} Block;

typedef int Luminances[3][256];

static void tabulate(Luminances table)
{
    static const double weight[] = { 0.0722, 0.7152, 0.2126 };

    for (int level = 0; level < 256; level++) {
        const double value = level / 255.0;
        const double light = value <= 0.04045
                                 ? value / 12.92
                                 : pow((value + 0.055) / 1.055, 2.4);

        for (int c = 0; c < 3; c++)
            table[c][level] = (int)lrint(light * weight[c] * WHITE / SIDE / SIDE);
    }
}

static void measure(int *luminance, const AVFrame *frame, Luminances table)
{
    for (int y = 0; y < HEIGHT; y++) {
        const uint8_t *bgr = frame_row(frame, 0, y);
        int *const row     = &luminance[(ptrdiff_t)(y / SIDE) * COLUMNS];

        for (int column = 0; column < COLUMNS; column++) {
            int sum = 0;

            for (int x = 0; x < SIDE; x++, bgr += 4)
                sum += table[0][bgr[0]] + table[1][bgr[1]] + table[2][bgr[2]];
            row[column] += sum;
        }
    }
}

/* Returns whether the block has turned too often in the last second. */
static bool follow(Block *block, int luminance)
{
    const int change = luminance - block->extreme;

    block->turns = block->turns << 1 & ((1ULL << RATE) - 1);
    if (change * block->way > 0) {
        block->extreme = luminance;
    } else if (abs(change) >= TURN) {
        block->extreme = luminance;
        block->way     = change > 0 ? 1 : -1;
        block->turns |= 1;
    }
    return __builtin_popcountll(block->turns) > MOST_TURNS;
}

double flashing_share(const char *look, const AVFrame *picture, int seconds)
{
    const GraphSetup setup = { .in[0].like = picture, .convert = true };
    Block block[BLOCKS]    = { 0 };
    Luminances table;
    char filters[2000];
    int most = 0;
    Graph g;

    snprintf(filters, sizeof(filters),
             "%s=%s:size=%dx%d:duration=%d,format=bgra",
             picture ? "battlebg" : "battlebgsrc", look, WIDTH, HEIGHT, seconds);
    g = open_setup(&setup, filters);
    if (picture) {
        ck_assert_int_ge(graph_push(&g, 0, picture), 0);
        ck_assert_int_ge(graph_push(&g, 0, NULL), 0);
    }
    tabulate(table);
    for (int n = 0; n < seconds * RATE; n++) {
        int luminance[BLOCKS] = { 0 }, flashing = 0;
        AVFrame *frame;

        if (graph_pull(&g, &frame) < 0)
            ck_abort_msg("%s has no frame %d", look, n);
        measure(luminance, frame, table);
        av_frame_free(&frame);
        for (int i = 0; i < BLOCKS; i++) {
            if (!n)
                block[i].extreme = luminance[i];
            flashing += follow(&block[i], luminance[i]);
        }
        most = FFMAX(most, flashing);
    }
    graph_close(&g);
    return (double)most / BLOCKS;
}

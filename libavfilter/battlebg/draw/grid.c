/*
 * Tiled layers: drawn on the virtual screen, then enlarged to hard, square pixels
 *
 * Their scene goes through the pipeline twice. The inner pass draws a line of the
 * virtual screen when it is first needed, and the outer pass takes that line,
 * enlarged, for a row of a picture.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/** Enlarged lines that are kept: a strip of one field spans no more than these. */
#define KEPT_LINES (2 * BB_MAX_SUBSAMPLING)

struct BBGrid {
    BBScene inner, outer;
    BBStrip strip; ///< of the inner pass
    uint8_t *scratch;
    BBImage line;         ///< one line, as the inner pass draws it
    int width;            ///< of the enlarged lines
    int *column;          ///< of the virtual screen, for each of their pixels
    int kept[KEPT_LINES]; ///< which line each place holds
    uint8_t *enlarged[KEPT_LINES][BB_MAX_PLANES];
};

static size_t row_size(const BBFormat *format, int p, int width)
{
    return ff_bb_align((size_t)(ff_bb_drawn_width(format, width) + 1) *
                       (size_t)format->plane[p].step);
}

size_t ff_bb_grid_scratch_size(const BBFormat *format, int width)
{
    const BBFormat inner = ff_bb_format_unsubsampled(format);
    size_t size          = ff_bb_align(sizeof(BBGrid)) +
                  ff_bb_pipeline_scratch_size(&inner, width) +
                  ff_bb_align(sizeof(int) *
                              (size_t)ff_bb_drawn_width(format, width));

    for (int p = 0; p < format->nb_planes; p++)
        size += (KEPT_LINES + 1) * row_size(format, p, width);
    return size;
}

/** If both layers are tiled they meet on the virtual screen, which is cheaper. */
static void part_scene(BBGrid *grid, const BBScene *scene)
{
    const bool meet = scene->params.layers == 1 ||
                      (scene->layer[0].is_on_grid && scene->layer[1].is_on_grid);
    BBScene *const inner = &grid->inner, *const outer = &grid->outer;
    const int tiled = !scene->layer[0].is_on_grid;

    *inner = *outer      = *scene;
    inner->format        = ff_bb_format_unsubsampled(&scene->format);
    inner->width         = scene->grid.width;
    inner->height        = scene->grid.height;
    inner->is_interlaced = false;
    if (tiled)
        inner->layer[0] = scene->layer[1];
    inner->layer[0].is_on_grid = inner->layer[1].is_on_grid = false;

    (meet ? outer : inner)->params.layers = 1;
    outer->layer[tiled].bands             = 0;
}

BBGrid *ff_bb_grid_init(const BBScene *scene, const BBDSP *dsp, uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    BBGrid *const grid           = (BBGrid *)scratch;

    part_scene(grid, scene);
    grid->width  = ff_bb_drawn_width(format, scene->width);
    grid->column = (int *)(scratch += ff_bb_align(sizeof(*grid)));
    scratch += ff_bb_align(sizeof(int) * (size_t)grid->width);
    for (int x = 0; x < grid->width; x++)
        grid->column[x] = BB_MIN(ff_bb_line_of_row(x, scene->grid.height,
                                                   scene->height),
                                 scene->grid.width - 1);

    /* With no stride, every line of the inner pass lands in the same place. */
    grid->line = (BBImage){ .width  = scene->grid.width,
                            .height = scene->grid.height };
    for (int p = 0; p < format->nb_planes; p++) {
        grid->line.data[p] = scratch;
        for (int i = 0; i < KEPT_LINES; i++)
            grid->enlarged[i][p] = scratch += row_size(format, p, scene->width);
        scratch += row_size(format, p, scene->width);
    }
    memset(grid->kept, -1, sizeof(grid->kept));
    grid->scratch = scratch;
    ff_bb_strip_init(&grid->strip, &grid->inner, dsp, NULL);
    return grid;
}

const BBScene *ff_bb_grid_outer_scene(const BBGrid *grid)
{
    return &grid->outer;
}

static BB_ALWAYS_INLINE void enlarge(size_t step, uint8_t *restrict dst,
                                     const uint8_t *src, const int *column,
                                     int width)
{
    for (int x = 0; x < width; x++)
        memcpy(dst + (size_t)x * step, src + (size_t)column[x] * step, step);
}

uint8_t *const *ff_bb_grid_row(BBGrid *grid, int y)
{
    const int line = ff_bb_line_of_row(y, grid->inner.height, grid->outer.height);
    uint8_t *const *const row = grid->enlarged[line % KEPT_LINES];

    if (grid->kept[line % KEPT_LINES] == line)
        return row;
    grid->kept[line % KEPT_LINES] = line;
    ff_bb_strip_draw(&grid->strip, &grid->line, line, grid->scratch);

    for (int p = 0; p < grid->inner.format.nb_planes; p++)
        BB_FOR_STEP(grid->inner.format.plane[p].step, enlarge, row[p],
                    grid->line.data[p], grid->column, grid->width);
    return row;
}

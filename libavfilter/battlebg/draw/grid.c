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
    BBImage line; ///< one line, as the inner pass draws it
    /* For each plane, how the spread kernel enlarges that line. */
    int *first[BB_MAX_PLANES];
    uint8_t *index[BB_MAX_PLANES];
    ptrdiff_t size[BB_MAX_PLANES];
    int kept[KEPT_LINES]; ///< which line each place holds
    uint8_t *enlarged[KEPT_LINES][BB_MAX_PLANES];
};

static size_t row_size(const BBFormat *format, int p, int width)
{
    return ff_bb_align((size_t)(ff_bb_drawn_width(format, width) + 16) *
                       (size_t)format->plane[p].step);
}

size_t ff_bb_grid_scratch_size(const BBFormat *format, int width)
{
    const BBFormat inner = ff_bb_format_unsubsampled(format);
    size_t size          = ff_bb_align(sizeof(BBGrid)) +
                  ff_bb_pipeline_scratch_size(&inner, width);

    for (int p = 0; p < format->nb_planes; p++)
        size += (KEPT_LINES + 3) * row_size(format, p, width);
    return size;
}

/** If both layers are tiled they meet on the virtual screen, which is cheaper. */
static void part_scene(BBGrid *grid, const BBScene *scene)
{
    const bool meet = scene->params.layers == 1 ||
                      (scene->layer[0].is_on_grid && scene->layer[1].is_on_grid);
    BBScene *const inner = &grid->inner, *const outer = &grid->outer;
    const int tiled = !scene->layer[0].is_on_grid;

    *inner = *outer         = *scene;
    inner->format           = ff_bb_format_unsubsampled(&scene->format);
    inner->width            = scene->grid.width;
    inner->height           = scene->grid.height;
    inner->is_interlaced    = false;
    inner->params.letterbox = BB_LETTERBOX_NONE;
    if (tiled)
        inner->layer[0] = scene->layer[1];
    inner->layer[0].is_on_grid = inner->layer[1].is_on_grid = false;

    (meet ? outer : inner)->params.layers = 1;
    outer->layer[tiled].bands             = 0;
}

/** Pixels only ever repeat, so any 16 bytes come from no more than 16. */
static void plan_enlarging(BBGrid *grid, const BBScene *scene, int p)
{
    const int step = scene->format.plane[p].step;
    /* This is x * lines - column * rows, for the pixel x that a byte is in. */
    int ahead = 0, column = 0, byte = 0;

    grid->size[p] = (ff_bb_drawn_width(&scene->format, scene->width) * step + 15) &
                    ~15;
    for (int start = 0; start < grid->size[p]; start += 16) {
        int from[16], least = INT32_MAX;

        for (int i = 0; i < 16; i++) {
            from[i] = BB_MIN(column, scene->grid.width - 1) * step + byte;
            least   = BB_MIN(least, from[i]);
            if (++byte < step)
                continue;
            byte = 0;
            ahead += scene->grid.height;
            column += ahead >= scene->height;
            ahead -= ahead >= scene->height ? scene->height : 0;
        }
        grid->first[p][start / 16] = least;
        for (int i = 0; i < 16; i++)
            grid->index[p][start + i] = (uint8_t)(from[i] - least);
    }
}

BBGrid *ff_bb_grid_init(const BBScene *scene, const BBDSP *dsp,
                        BBHelpers helpers, uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    BBGrid *const grid           = (BBGrid *)scratch;

    part_scene(grid, scene);
    scratch += ff_bb_align(sizeof(*grid));

    /* With no stride, every line of the inner pass lands in the same place. */
    grid->line = (BBImage){ .width  = scene->grid.width,
                            .height = scene->grid.height };
    for (int p = 0; p < format->nb_planes; p++) {
        const size_t size = row_size(format, p, scene->width);

        grid->line.data[p] = scratch;
        grid->first[p]     = (int *)(scratch += size);
        grid->index[p]     = scratch += size;
        for (int i = 0; i < KEPT_LINES; i++)
            grid->enlarged[i][p] = scratch += size;
        scratch += size;
        plan_enlarging(grid, scene, p);
    }
    memset(grid->kept, -1, sizeof(grid->kept));
    grid->scratch     = scratch;
    helpers.turner[0] = helpers.turner[!scene->layer[0].is_on_grid];
    ff_bb_strip_init(&grid->strip, &grid->inner, dsp, helpers);
    return grid;
}

const BBScene *ff_bb_grid_outer_scene(const BBGrid *grid)
{
    return &grid->outer;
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
        grid->strip.dsp->spread(row[p], grid->line.data[p], grid->size[p],
                                grid->first[p], grid->index[p]);
    return row;
}

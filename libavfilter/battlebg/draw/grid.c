/*
 * Drawing tiled layers on the virtual screen, and enlarging it to hard, square pixels
 *
 * Such a scene goes through the pipeline twice. The inner pass draws lines of the
 * virtual screen, and the outer one takes them, enlarged, for rows.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

typedef struct Grid {
    BBScene inner, outer;
    BBImage line; ///< it has no stride, so every line is drawn to the same place
    /* For each plane, how the spread kernel enlarges that line. */
    int *first[BB_MAX_PLANES];
    uint8_t *index[BB_MAX_PLANES];
    ptrdiff_t size[BB_MAX_PLANES];
    /* Line n is kept in place n % BB_STRIP_SPAN, with full chroma. */
    int kept[BB_STRIP_SPAN];
    uint8_t *enlarged[BB_STRIP_SPAN][BB_MAX_PLANES];
} Grid;

/** If both layers are tiled they meet on the virtual screen, which is cheaper. */
static void part_scene(Grid *grid, const BBScene *scene)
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

/** The spread kernel takes whole lanes of 16 bytes. */
static size_t row_size(const BBFormat *format, int p, int width)
{
    return ff_bb_align((size_t)(ff_bb_drawn_width(format, width) + 16) *
                       (size_t)format->plane[p].step);
}

size_t ff_bb_grid_scratch_size(const BBScene *scene)
{
    size_t size = ff_bb_align(sizeof(Grid));
    Grid grid;

    part_scene(&grid, scene);
    for (int p = 0; p < scene->format.nb_planes; p++)
        size += (BB_STRIP_SPAN + 3) * row_size(&scene->format, p, scene->width);
    return size + ff_bb_strip_scratch_size(&grid.inner);
}

/** Pixels only ever repeat, so any 16 bytes come from no more than 16. */
static void plan_enlarging(Grid *grid, const BBScene *scene, int p)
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

/** @return the scratch memory that is left */
static uint8_t *start_grid(Grid *grid, const BBScene *scene)
{
    uint8_t *scratch = (uint8_t *)grid + ff_bb_align(sizeof(*grid));

    part_scene(grid, scene);
    grid->line = (BBImage){ .width  = scene->grid.width,
                            .height = scene->grid.height };
    memset(grid->kept, -1, sizeof(grid->kept));
    memset(grid->enlarged, 0, sizeof(grid->enlarged));
    for (int p = 0; p < scene->format.nb_planes; p++) {
        const size_t size = row_size(&scene->format, p, scene->width);

        grid->line.data[p] = scratch;
        grid->first[p]     = (int *)(scratch += size);
        grid->index[p]     = scratch += size;
        for (int i = 0; i < BB_STRIP_SPAN; i++)
            grid->enlarged[i][p] = scratch += size;
        scratch += size;
        plan_enlarging(grid, scene, p);
    }
    return scratch;
}

/** Each plane of row y's line, enlarged. It is drawn only if it has not been kept. */
static uint8_t *const *enlarge_line(Grid *grid, BBStrip *inner, int y)
{
    const int line = ff_bb_line_of_row(y, grid->inner.height, grid->outer.height);
    uint8_t *const *const enlarged = grid->enlarged[line % BB_STRIP_SPAN];

    if (grid->kept[line % BB_STRIP_SPAN] != line) {
        grid->kept[line % BB_STRIP_SPAN] = line;
        ff_bb_strip_draw(inner, &grid->line, line);
        for (int p = 0; p < grid->inner.format.nb_planes; p++)
            inner->dsp->spread(enlarged[p], grid->line.data[p], grid->size[p],
                               grid->first[p], grid->index[p]);
    }
    return enlarged;
}

void ff_bb_grid_draw(BBStrip *outer, const BBScene *scene, const BBDSP *dsp,
                     const BBImage *out, int first, int end, uint8_t *scratch)
{
    const int log2_h = scene->format.log2_chroma_h;
    const int pitch  = 1 + scene->is_interlaced;
    Grid *const grid = (Grid *)scratch;
    BBStrip inner;

    scratch = start_grid(grid, scene);
    ff_bb_strip_init(outer, &grid->outer, dsp, scratch);
    ff_bb_strip_init(&inner, &grid->inner, dsp,
                     scratch + ff_bb_strip_scratch_size(scene));
    for (int index = first; index < end; index++) {
        const int top = ff_bb_first_luma_row(scene->is_interlaced, index, log2_h);

        for (int y = top; y < top + (pitch << log2_h); y += pitch)
            if (y >= outer->between_bars.top && y < outer->between_bars.bottom)
                outer->enlarged[y % BB_STRIP_SPAN] = enlarge_line(grid, &inner,
                                                                  y);
        ff_bb_strip_draw(outer, out, index);
    }
}

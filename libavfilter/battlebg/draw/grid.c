/*
 * Enlarging the lines of the virtual screen to hard, square pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "grid.h"

/** The spread kernel takes whole lanes of 16 bytes. */
static size_t row_size(const BBFormat *format, int p, int width)
{
    return ff_bb_align((size_t)(ff_bb_drawn_width(format, width) + 16) *
                       (size_t)format->plane[p].step);
}

size_t ff_bb_grid_scratch_size(const BBScene *scene)
{
    size_t size = 0;

    for (int p = 0; p < scene->format.nb_planes; p++)
        size += (BB_KEPT_LINES + 3) * row_size(&scene->format, p, scene->width);
    return size;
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

void ff_bb_grid_init(BBGrid *grid, const BBScene *scene, uint8_t *scratch)
{
    *grid = (BBGrid){ .line = { .width  = scene->grid.width,
                                .height = scene->grid.height } };
    memset(grid->kept, -1, sizeof(grid->kept));
    for (int p = 0; p < scene->format.nb_planes; p++) {
        const size_t size = row_size(&scene->format, p, scene->width);

        grid->line.data[p] = scratch;
        grid->first[p]     = (int *)(scratch += size);
        grid->index[p]     = scratch += size;
        for (int i = 0; i < BB_KEPT_LINES; i++)
            grid->enlarged[i][p] = scratch += size;
        scratch += size;
        plan_enlarging(grid, scene, p);
    }
}

void ff_bb_grid_keep(BBGrid *grid, const BBDSP *dsp, int line)
{
    grid->kept[line % BB_KEPT_LINES] = line;
    for (int p = 0; p < BB_MAX_PLANES && grid->size[p]; p++)
        dsp->spread(grid->enlarged[line % BB_KEPT_LINES][p], grid->line.data[p],
                    grid->size[p], grid->first[p], grid->index[p]);
}

/*
 * Drawing a scene on the processor, in slices
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "draw.h"
#include "stages.h"

/** Waking a thread can cost as much as copying this many bytes. */
#define MIN_SLICE_BYTES 6000000
/** Roughly what it costs, in copies, to take means, to paint and to turn. */
#define MIXING_COST   2
#define PAINTING_COST 4
#define TURNING_COST  8

/**
 * A scene with tiled layers goes through the pipeline twice. The inner pass draws
 * lines of the virtual screen, and the outer one takes them, enlarged, for rows.
 */
typedef struct Passes {
    BBScene inner, outer;
} Passes;

/** If both layers are tiled they meet on the virtual screen, which is cheaper. */
static void part_scene(Passes *passes, const BBScene *scene)
{
    const bool meet = scene->params.layers == 1 ||
                      (scene->layer[0].is_on_grid && scene->layer[1].is_on_grid);
    BBScene *const inner = &passes->inner, *const outer = &passes->outer;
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

size_t ff_bb_draw_scratch_size(const BBScene *scene)
{
    const size_t size = ff_bb_align(1) + ff_bb_strip_scratch_size(scene);
    Passes passes;

    if (!ff_bb_scene_has_grid(scene))
        return size;
    part_scene(&passes, scene);
    return size + ff_bb_strip_scratch_size(&passes.inner) +
           ff_bb_grid_scratch_size(scene) + ff_bb_align(sizeof(Passes));
}

bool ff_bb_draw_fits_in_place(const BBScene *scene)
{
    const BBLayer *const layer = &scene->layer[0];

    if (scene->params.layers > 1 || scene->params.layer[0].tile ||
        scene->params.letterbox || !ff_bb_shortcut_fits(scene) ||
        layer->picture.width != scene->width ||
        layer->picture.height != scene->height ||
        (layer->picture.palette && scene->format.model != BB_MODEL_INDEXED))
        return false;

    for (int y = 0; y < scene->height; y++)
        if (layer->plan[y].y != y)
            return false;
    return true;
}

int ff_bb_draw_useful_slices(const BBScene *scene, bool in_place)
{
    const BBFormat *const format = &scene->format;
    int64_t cost                 = 0;

    for (const BBPlane *p = format->plane;
         p < format->plane + format->nb_planes; p++)
        cost += (int64_t)scene->width * scene->height * p->step >>
                (p->log2_w + p->log2_h);
    if (!ff_bb_shortcut_fits(scene) && !scene->layer[0].is_on_grid)
        cost *= MIXING_COST;
    if (!scene->layer[0].is_on_grid && scene->layer[0].nb_turns)
        cost *= TURNING_COST / MIXING_COST;
    if (scene->layer[0].bands)
        cost *= PAINTING_COST / MIXING_COST;
    return (int)BB_MAX((cost >> in_place) / MIN_SLICE_BYTES, 1);
}

static void draw_on_grid(const BBScene *scene, const BBDSP *dsp,
                         const BBImage *out, int first, int end,
                         uint8_t *scratch)
{
    const int log2_h     = scene->format.log2_chroma_h,
              pitch      = 1 + scene->is_interlaced;
    const BBRows shown   = ff_bb_scene_between_bars(scene);
    Passes *const passes = (Passes *)scratch;
    BBStrip inner, outer;
    BBGrid grid;

    part_scene(passes, scene);
    scratch += ff_bb_align(sizeof(*passes));
    ff_bb_grid_init(&grid, scene, scratch);
    scratch += ff_bb_grid_scratch_size(scene);
    ff_bb_strip_init(&outer, &passes->outer, dsp, scratch);
    scratch += ff_bb_strip_scratch_size(scene);
    ff_bb_strip_init(&inner, &passes->inner, dsp, scratch);
    outer.grid = &grid;

    for (int index = first; index < end; index++) {
        const int top = ff_bb_first_luma_row(scene->is_interlaced, index, log2_h);

        for (int y = top; y < top + (pitch << log2_h) && y < shown.bottom;
             y += pitch) {
            const int line = ff_bb_line_of_row(y, scene->grid.height,
                                               scene->height);

            if (y >= shown.top && grid.kept[line % BB_KEPT_LINES] != line) {
                ff_bb_strip_draw(&inner, &grid.line, line);
                ff_bb_grid_keep(&grid, dsp, line);
            }
        }
        ff_bb_strip_draw(&outer, out, index);
    }
}

static void draw_strips(const BBScene *scene, const BBDSP *dsp,
                        const BBImage *out, int first, int end, uint8_t *scratch)
{
    const int log2_h   = scene->format.log2_chroma_h;
    const BBRows shown = ff_bb_scene_between_bars(scene);
    int from = end, to = end;
    BBStrip strip;

    ff_bb_strip_init(&strip, scene, dsp, scratch);
    /* The shortcut takes the strips that no bar touches. */
    if (ff_bb_shortcut_fits(scene)) {
        from = ff_bb_clip(ff_bb_subsampled(shown.top, log2_h), first, end);
        if (shown.bottom < scene->height)
            to = ff_bb_clip(shown.bottom >> log2_h, from, end);
        ff_bb_shortcut_draw(&strip, out, from << log2_h,
                            BB_MIN(to << log2_h, scene->height));
    }
    for (int index = first; index < end; index++)
        if (index < from || index >= to)
            ff_bb_strip_draw(&strip, out, index);
}

void ff_bb_draw_slice(const BBScene *scene, const BBDSP *dsp, const BBImage *out,
                      int slice, int nb_slices, uint8_t *scratch)
{
    const int log2_h = scene->format.log2_chroma_h;
    /* Each field of an interlaced frame has strips of its own. */
    const int fields        = 1 + scene->is_interlaced;
    const int64_t nb_strips = fields * ff_bb_subsampled(scene->height,
                                                        log2_h + fields - 1);
    const int first         = (int)(nb_strips * slice / nb_slices);
    const int end           = (int)(nb_strips * (slice + 1) / nb_slices);

    scratch += ff_bb_align((uintptr_t)scratch) - (uintptr_t)scratch;
    if (ff_bb_scene_has_grid(scene))
        draw_on_grid(scene, dsp, out, first, end, scratch);
    else
        draw_strips(scene, dsp, out, first, end, scratch);
}

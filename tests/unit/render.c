/*
 * Drawing in slices, within the output's rows and the scratch memory.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "battlebg/battlebg.h"
#include "battlebg/draw/draw.h"
#include "support/runner.h"
#include "support/guarded.h"
#include "support/random.h"

enum { MAX_HEIGHT = 24, MAX_WIDTH = 400 };

typedef struct Canvas {
    BBImage image;
    Guarded plane[BB_MAX_PLANES];
} Canvas;

static BBFormat random_format(Random *r)
{
    const int depth = random_one_in(r, 2) ? 8 : 16;
    BBFormat format = { .model = BB_MODEL_YUV, .kr = 0.299, .kb = 0.114 };

    if (random_one_in(r, 4)) {
        ff_bb_format_rgba(&format);
        return format;
    }
    format.has_alpha     = random_one_in(r, 3);
    format.nb_components = 3 + format.has_alpha;
    format.log2_chroma_w = random_int(r, 0, 2);
    format.log2_chroma_h = random_int(r, 0, 2);
    for (int c = 0; c < format.nb_components; c++)
        format.comp[c] = (BBComponent){ .plane = c,
                                        .step  = depth / 8,
                                        .depth = depth };
    ff_bb_format_derive(&format);
    return format;
}

static Canvas canvas_new(Random *r, const BBFormat *format, int w, int h)
{
    Canvas c = { .image = { .width = w, .height = h } };

    for (int p = 0; p < format->nb_planes; p++) {
        const BBPlane *const plane = &format->plane[p];
        const int rows             = ff_bb_subsampled(h, plane->log2_h);
        const size_t size = (size_t)ff_bb_subsampled(w, plane->log2_w) *
                            (size_t)plane->step;

        c.plane[p]        = guarded_alloc(size, rows,
                                          random_int(r, 0, PLACEMENT_COUNT - 1), 1);
        c.image.data[p]   = c.plane[p].data;
        c.image.stride[p] = c.plane[p].stride;
        for (int y = 0; y < rows; y++)
            random_fill(r, ff_bb_image_row(&c.image, p, y), size);
    }
    return c;
}

static void canvas_free(Canvas *c)
{
    for (int p = 0; p < BB_MAX_PLANES && c->plane[p].map; p++) {
        ck_assert(guarded_intact(&c->plane[p]));
        guarded_free(&c->plane[p]);
    }
}

static bool canvases_equal(const Canvas *a, const Canvas *b)
{
    for (int p = 0; p < BB_MAX_PLANES; p++)
        for (int y = 0; y < a->plane[p].rows; y++)
            if (memcmp(ff_bb_image_row(&a->image, p, y),
                       ff_bb_image_row(&b->image, p, y),
                       a->plane[p].row_size) != 0)
                return false;
    return true;
}

static void draw_settings(Random *r, BB *bb)
{
    static const struct {
        int id, most;
    } varied[] = {
        { BB_OPT_TYPE, 3 },    { BB_OPT_EDGE, 3 },     { BB_OPT_X, 99 },
        { BB_OPT_PALETTE, 2 }, { BB_OPT_INTERP, 1 },   { BB_OPT_LINES, 9 },
        { BB_OPT_TYPE2, 3 },   { BB_OPT_PALETTE2, 2 }, { BB_OPT_MIX, 2 },
        { BB_OPT_AMP, 900 },   { BB_OPT_SCROLL_Y, 9 }, { BB_OPT_TILE, 30 },
        { BB_OPT_TILE2, 9 },   { BB_OPT_PATTERN2, 1 }, { BB_OPT_ANGLE, 360 },
        { BB_OPT_ANGLE2, 9 },
    };

    for (int i = 0; i < COUNT(varied); i++)
        if (random_one_in(r, 3))
            ck_assert(!ff_bb_set_number(bb, varied[i].id,
                                        random_int(r, 0, varied[i].most),
                                        BB_TYPED));
}

/* Last slice first, each with other rubbish in its scratch memory. */
static void draw(Random *r, const BBScene *scene, const Canvas *out, int slices)
{
    const size_t size = ff_bb_draw_scratch_size(scene);
    Guarded scratch   = guarded_alloc(size, 1, PLACE_AT_END, 1);

    for (int slice = slices - 1; slice >= 0; slice--) {
        memset(scratch.data, random_int(r, 0, 255), size);
        ff_bb_draw_slice(scene, ff_bb_dsp_select(BB_INSTRUCTIONS_ANY),
                         &out->image, slice, slices, scratch.data);
    }
    ck_assert(guarded_intact(&scratch));
    guarded_free(&scratch);
}

static void check_scene(Random *r)
{
    const int w = random_int(r, 1, MAX_WIDTH), h = random_int(r, 1, MAX_HEIGHT);
    BB *const bb               = ff_bb_create(&(BBHost){ 0 });
    const BBScene *const scene = ff_bb_scene(bb);
    BBFrame frame = { .format = random_format(r), .time = 0.7, .max_slices = 1 };
    Canvas in     = canvas_new(r, &frame.format, w, h);
    Canvas whole  = canvas_new(r, &frame.format, w, h);
    Canvas sliced = canvas_new(r, &frame.format, w, h);

    draw_settings(r, bb);
    frame.picture[0] = frame.picture[1] = in.image;
    ck_assert_int_eq(ff_bb_prepare(bb, &frame), 0);

    draw(r, scene, &whole, 1);
    draw(r, scene, &sliced, random_int(r, 2, h + 2));
    ck_assert(canvases_equal(&sliced, &whole));
    if (ff_bb_fits_in_place(bb)) {
        draw(r, scene, &in, random_int(r, 1, 4));
        ck_assert(canvases_equal(&in, &whole));
    }
    ff_bb_destroy(bb);
    canvas_free(&in);
    canvas_free(&whole);
    canvas_free(&sliced);
}

START_TEST(slices_and_drawing_in_place_give_the_same_bytes)
{
    Random r = { (uint64_t)_i };

    for (int i = 0; i < 100; i++)
        check_scene(&r);
}
END_TEST

TEST_GROUP(render)
{
    tcase_add_loop_test(tc, slices_and_drawing_in_place_give_the_same_bytes, 0,
                        8);
}

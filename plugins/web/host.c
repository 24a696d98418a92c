/*
 * What the studio's page calls in the core, compiled to WebAssembly
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "bridge.h"

/** @return -1 if the user has not given a file of that name */
IMPORT(fileSize) int page_file_size(const char *name);
IMPORT(copyFile) void page_copy_file(const char *name, uint8_t *to);

typedef struct Instance {
    BB *bb;
    BBFrame frame;
    BBImage picture[BB_MAX_LAYERS], out;
    uint32_t palette[BB_MAX_LAYERS][BB_MAX_COLORS];
    uint64_t nb_pictures;
} Instance;

/* This stands in for the core's own, since a page has only the files it is handed. */
int ff_bb_read_file(uint8_t **data, size_t *size, const char *path,
                    size_t limit, BBError *error)
{
    const int length = page_file_size(path);

    *data = NULL;
    if (length < 0)
        return ff_bb_error(error, "add that file to the page first");
    if ((size_t)length > limit)
        return ff_bb_refuse_size(error, limit);
    *size = (size_t)length;
    if (!(*data = calloc(*size + 1, 1)))
        return BB_NO_MEMORY;
    page_copy_file(path, *data);
    return 0;
}

EXPORT(create) Instance *create(bool is_source)
{
    Instance *const s = calloc(1, sizeof(*s));
    const BBHost host = { .features = BB_HAS_SIZE |
                                      (is_source ? BB_IS_SOURCE : 0),
                          .is_forgiving = true,
                          .say          = page_say };

    if (!s || !(s->bb = ff_bb_create(&host))) {
        free(s);
        return NULL;
    }
    ff_bb_format_rgba(&s->frame.format);
    s->frame.max_slices = 1;
    return s;
}

EXPORT(destroy) void destroy(Instance *s)
{
    ff_bb_destroy(s->bb);
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        free(s->picture[i].data[0]);
    free(s->out.data[0]);
    free(s);
}

EXPORT(reset) void reset(Instance *s)
{
    ff_bb_reset(s->bb);
}

EXPORT(set) void set(Instance *s, const char *name, const char *text)
{
    ff_bb_set(s->bb, ff_bb_option_find(name), text, BB_TYPED);
}

/** With one picture, both layers show it. */
static const BBImage *input(const Instance *s, int layer)
{
    return &s->picture[s->picture[layer].data[0] ? layer : 0];
}

EXPORT(check) void check(Instance *s)
{
    ff_bb_check(s->bb, &(BBLinks){ .may_be_indexed = { input(s, 0)->palette,
                                                       input(s, 1)->palette } });
}

/** Give an image the memory for a size, with `step` bytes for each pixel. */
static bool resize(BBImage *image, int width, int height, int step)
{
    if (image->width == width && image->height == height &&
        image->stride[0] == step * width && image->data[0])
        return true;
    free(image->data[0]);
    *image = (BBImage){ .stride = { step * width },
                        .width  = width,
                        .height = height };
    if (width)
        image->data[0] = calloc((size_t)width * (size_t)height, (size_t)step);
    return image->data[0] || !width;
}

/**
 * Make room for a new picture. A width of 0 takes the picture away.
 *
 * @return the image that the page is to fill, or NULL
 */
EXPORT(pictureRoom)
BBImage *picture_room(Instance *s, int layer, int width, int height,
                      bool is_indexed)
{
    BBImage *const image = &s->picture[layer];

    if (!resize(image, width, height, is_indexed ? 1 : 4))
        return NULL;
    image->palette             = is_indexed ? s->palette[layer] : NULL;
    s->frame.picture_id[layer] = ++s->nb_pictures;
    return image;
}

/** Forget how far earlier speeds had brought the picture. */
EXPORT(rewind) void rewind_motion(Instance *s)
{
    ff_bb_restart(s->bb);
    ff_bb_live_time(s->bb, 0);
}

/**
 * Draw the frame at a time. A source that has no size is width by height.
 *
 * @return the output's BBImage, or NULL
 */
EXPORT(draw)
const BBImage *draw(Instance *s, double time, int width, int height, double level)
{
    const BBScene *const scene = ff_bb_scene(s->bb);
    BBFrame frame              = s->frame;

    frame.time    = time;
    frame.damping = 1 - level;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        const BBImage *const picture = input(s, i);

        frame.picture[i]    = picture->data[0]
                                  ? *picture
                                  : (BBImage){ .width = width, .height = height };
        frame.picture_id[i] = s->frame.picture_id[picture - s->picture];
    }
    if (ff_bb_prepare(s->bb, &frame) < 0 ||
        !resize(&s->out, scene->width, scene->height, 4))
        return NULL;
    ff_bb_draw(s->bb, &s->out, 0, 1);
    return &s->out;
}

/** The levels of a layer's pattern, with the colours that it was last drawn in. */
EXPORT(pattern) const BBImage *pattern(const Instance *s, int index)
{
    static uint32_t colors[BB_MAX_COLORS];
    static BBImage image;
    const BBLayer *const layer = &ff_bb_scene(s->bb)->layer[index];

    memcpy(colors, layer->colors, sizeof(colors));
    image         = layer->picture;
    image.palette = colors;
    return &image;
}

EXPORT(palette) const uint32_t *palette_of(const BBImage *image)
{
    return image->palette;
}

EXPORT(pixels) const uint8_t *pixels(const BBImage *image)
{
    return image->data[0];
}

EXPORT(width) int width_of(const BBImage *image)
{
    return image->width;
}

EXPORT(height) int height_of(const BBImage *image)
{
    return image->height;
}

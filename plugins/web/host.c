/*
 * What the studio's page calls in the core, compiled to WebAssembly
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "battlebg/battlebg.h"

/* The page is the only caller, so no header declares these. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name)))

IMPORT(say) void page_say(void *opaque, enum BBMessage kind, const char *line);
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

/** Text for the page, which copies it at once. */
static char reply[1 << 16];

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

EXPORT(set) void set(Instance *s, int id, const char *text)
{
    ff_bb_set(s->bb, id, text, BB_TYPED);
}

EXPORT(setLook) void set_look(Instance *s, const char *look)
{
    ff_bb_set_look(s->bb, look);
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

EXPORT(look) const char *look(const Instance *s)
{
    ff_bb_get_look(s->bb, false, reply, sizeof(reply));
    return reply;
}

EXPORT(text) const char *text_in_force(const Instance *s, int id)
{
    ff_bb_get_text(s->bb, id, reply, sizeof(reply));
    return reply;
}

/** The option table and how each option stands, as JSON. No label holds a quote. */
EXPORT(describe) const char *describe(const Instance *s)
{
    BBText json = ff_bb_text(reply, sizeof(reply));

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];
        const BBSetting now     = ff_bb_get(s->bb, id);
        const char *const kind  = ff_bb_option_is_numeric(o)  ? "number"
                                  : o->kind == BB_KIND_CHOICE ? "choice"
                                  : o->kind == BB_KIND_PATH   ? "file"
                                                              : "text";

        ff_bb_append(
            &json,
            "%s{\"id\":%d,\"name\":\"%s\",\"label\":\"%s\",\"help\":\"%s\",\"group\":\"%s\",\"kind\":\"%s\",",
            id ? "," : "[", id, o->name, o->label, o->help,
            ff_bb_groups[ff_bb_option_is_twin(id) ? BB_GROUP_LAYERS : o->group].help,
            kind);
        ff_bb_append(
            &json,
            "\"low\":%.17g,\"high\":%.17g,\"unit\":\"%s\",\"decimals\":%d,\"value\":%.17g,",
            now.span.low, now.span.high, now.span.unit ? now.span.unit : "",
            o->decimals, now.number);
        ff_bb_append(&json,
                     "\"isMain\":%s,\"isGiven\":%s,\"applies\":%s,\"choices\":[",
                     o->is_main && !ff_bb_option_is_twin(id) ? "true" : "false",
                     now.given ? "true" : "false",
                     ff_bb_has(s->bb, id) && !now.idle ? "true" : "false");
        for (const BBChoice *c = o->choices; c && c->name; c++)
            ff_bb_append(&json, "%s[\"%s\",\"%s\"]", c == o->choices ? "" : ",",
                         c->name, c->help);
        ff_bb_append(&json, "]}");
    }
    ff_bb_append(&json, "]");
    return reply;
}

/** A palette file's colours as a list, which a link can hold; or NULL. */
EXPORT(readPalette) const char *read_palette(const char *name)
{
    BBText list   = ff_bb_text(reply, sizeof(reply));
    BBError error = { "" };
    BBPalette palette;

    if (ff_bb_read_palette_file(&palette, name, &error) < 0) {
        page_say(NULL, BB_MESSAGE_REFUSAL, error.text);
        return NULL;
    }
    for (int i = 0; i < palette.count; i++)
        ff_bb_append(&list, "%s#%06x", i ? "|" : "", (unsigned)palette.color[i]);
    return reply;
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

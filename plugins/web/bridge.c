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

/** The kind is one of those in refusals.ts, and the option's name may be "". */
IMPORT(refuse)
void page_refuse(const char *kind, const char *option, const char *value,
                 const char *cause);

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

static void say(BB_UNUSED void *opaque, const BBMessage *message)
{
    static const char *const kinds[] = {
        [BB_BAD_VALUE]      = "bad value",
        [BB_MISFIT]         = "misfit",
        [BB_BAD_FILE]       = "bad file",
        [BB_NEEDS_ROM]      = "needs ROM",
        [BB_LACKED_OPTION]  = "lacked option",
        [BB_UNKNOWN_OPTION] = "unknown option",
        [BB_NO_NAME]        = "no name",
        [BB_NO_VALUE]       = "no value",
        [BB_WRONG_JOINER]   = "wrong joiner",
    };
    const char *const kind = (int)message->code < BB_COUNT(kinds)
                                 ? kinds[message->code]
                                 : NULL;

    if (message->level == BB_MESSAGE_REFUSAL)
        page_refuse(kind ? kind : "other",
                    message->option < 0 ? ""
                                        : ff_bb_options[message->option].name,
                    message->value, kind ? message->cause : message->line);
}

EXPORT(create) Instance *create(bool is_source)
{
    Instance *const s = calloc(1, sizeof(*s));
    const BBHost host = { .features = BB_HAS_SIZE |
                                      (is_source ? BB_IS_SOURCE : 0),
                          .is_forgiving = true,
                          .say          = say };

    if (!s || !(s->bb = ff_bb_create(&host))) {
        free(s);
        return NULL;
    }
    ff_bb_format_rgba(&s->frame.format);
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

/* Choosing a look */

EXPORT(reset) void reset(Instance *s)
{
    ff_bb_reset(s->bb);
}

EXPORT(set) void set(Instance *s, const char *name, const char *text)
{
    ff_bb_set(s->bb, ff_bb_option_find(name), text, BB_TYPED);
}

EXPORT(reveal) void reveal(Instance *s, double share)
{
    ff_bb_set_number(s->bb, BB_OPT_REVEAL, share, BB_KEYFRAMES);
}

EXPORT(setLook) void set_look(Instance *s, const char *look)
{
    ff_bb_set_look(s->bb, look);
}

EXPORT(check)
void check(Instance *s, int nb_pictures, bool first_is_indexed,
           bool second_is_indexed)
{
    ff_bb_check(s->bb, &(BBLinks){ .may_be_indexed = { first_is_indexed,
                                                       second_is_indexed },
                                   .nb_pictures    = nb_pictures });
}

EXPORT(seek) int seek(Instance *s, double time)
{
    return ff_bb_seek(s->bb, time);
}

/** Let a shuffle begin with the look from which it comes to a number at a time. */
EXPORT(arrive) void arrive(Instance *s, int number, double time)
{
    const int64_t first = BB_MAX((int64_t)ff_bb_get(s->bb, BB_OPT_RANDOM).number,
                                 1);
    const int64_t next  = first + number - ff_bb_seek(s->bb, time);

    ff_bb_set_number(s->bb, BB_OPT_RANDOM,
                     (double)((next - 1 + BB_LAST_LOOK) % BB_LAST_LOOK + 1),
                     BB_TYPED);
}

EXPORT(pick)
void pick(Instance *s, const char *name, const char *text, unsigned kept)
{
    ff_bb_pick(s->bb, ff_bb_option_find(name), text, kept);
}

EXPORT(roll) void roll(Instance *s, int number, unsigned kept)
{
    ff_bb_roll(s->bb, number, kept);
}

/* Reading a look */

EXPORT(look) const char *look_of(const Instance *s)
{
    ff_bb_get_look(s->bb, reply, sizeof(reply));
    return reply;
}

EXPORT(clears) bool clears(const Instance *s)
{
    return ff_bb_needs(s->bb).clears;
}

EXPORT(optionText) const char *option_text(const Instance *s, int id)
{
    ff_bb_get_text(s->bb, id, reply, sizeof(reply));
    return reply;
}

static const char *truth(bool is_true)
{
    return is_true ? "true" : "false";
}

/** Write colours as a JSON array of #rrggbb, or #rrggbbaa for one with alpha. NULL has none. */
static void append_colors(BBText *json, const BBPalette *palette)
{
    ff_bb_append(json, "[");
    for (int i = 0; palette && i < palette->count; i++) {
        const unsigned color = palette->color[i], alpha = ~color >> 24;

        ff_bb_append(json, "%s\"#%06x", i ? "," : "", color & 0xFFFFFF);
        if (alpha < 255)
            ff_bb_append(json, "%02x", alpha);
        ff_bb_append(json, "\"");
    }
    ff_bb_append(json, "]");
}

/** How an option stands, as JSON. */
EXPORT(optionState) const char *option_state(const Instance *s, int id)
{
    const BBSetting now = ff_bb_get(s->bb, id);
    BBText json         = ff_bb_text(reply, sizeof(reply));

    ff_bb_append(&json, "{\"value\":%.17g,\"low\":%g,\"high\":%.10g,",
                 now.number, now.span.low, now.span.high);
    ff_bb_append(&json, "\"unit\":\"%s\",\"isGiven\":%s,\"applies\":%s,",
                 now.span.unit ? now.span.unit : "", truth(now.given),
                 truth(ff_bb_has(s->bb, id) && !now.idle));
    ff_bb_append(&json, "\"colors\":");
    append_colors(&json, now.colors);
    ff_bb_append(&json, "}");
    return reply;
}

static const char *kind_of(const BBOption *o)
{
    return ff_bb_option_is_numeric(o)  ? "number"
           : o->kind == BB_KIND_CHOICE ? "choice"
           : o->kind == BB_KIND_PATH   ? "file"
                                       : "text";
}

/** The option table, as JSON. No label or help holds a quote. */
EXPORT(optionTable) const char *option_table(void)
{
    BBText json = ff_bb_text(reply, sizeof(reply));

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];

        ff_bb_append(&json,
                     "%s{\"id\":%d,\"name\":\"%s\",\"label\":\"%s\",\"help\":\"%s\",",
                     id ? "," : "[", id, o->name, o->label, o->help);
        ff_bb_append(&json, "\"group\":\"%s\",\"kind\":\"%s\",\"decimals\":%d,",
                     ff_bb_groups[o->group].name, kind_of(o), o->decimals);
        ff_bb_append(&json, "\"layer\":%d,\"choices\":[",
                     id < 2 * BB_TWIN ? 1 + id / BB_TWIN : 0);
        for (const BBChoice *c = o->choices; c && c->name; c++)
            ff_bb_append(&json, "%s[\"%s\",\"%s\"]", c == o->choices ? "" : ",",
                         c->name, c->help);
        ff_bb_append(&json, "]}");
    }
    ff_bb_append(&json, "]");
    return reply;
}

static const char *colors_of(const BBPalette *palette)
{
    BBText json = ff_bb_text(reply, sizeof(reply));

    append_colors(&json, palette);
    return reply;
}

/** The colours of a built-in palette, by its place from 1 among the choices. */
EXPORT(paletteBuiltIn) const char *palette_built_in(int place)
{
    return colors_of(ff_bb_builtin_palette(place));
}

/** The colours of a palette file. One that is refused has none. */
EXPORT(paletteInFile) const char *palette_in_file(const char *name)
{
    BBError error = { "" };
    BBPalette palette;

    if (ff_bb_read_palette_file(&palette, name, &error) >= 0)
        return colors_of(&palette);
    page_refuse("other", "", name, error.text);
    return colors_of(NULL);
}

/* Drawing */

/** With one picture, both layers show it. */
static const BBImage *input(const Instance *s, int layer)
{
    return &s->picture[s->picture[layer].data[0] ? layer : 0];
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
    s->frame.picture_id[layer] = ++s->nb_placed;
    return image;
}

/** Forget how far earlier speeds had brought the picture. */
EXPORT(rewind) void rewind_motion(Instance *s)
{
    ff_bb_restart(s->bb);
    ff_bb_live_time(s->bb, 0);
}

/**
 * Work out the scene at a time. A source that has no size is width by height.
 *
 * @param has_pixels whether it is to be drawn, or else only its plans and colours are wanted
 */
EXPORT(prepare)
bool prepare(Instance *s, double time, int width, int height, double level,
             bool has_pixels)
{
    BBFrame frame = s->frame;

    frame.time       = time;
    frame.damping    = 1 - level;
    frame.max_slices = has_pixels;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        const BBImage *const picture = input(s, i);

        frame.picture[i]    = picture->data[0]
                                  ? *picture
                                  : (BBImage){ .width = width, .height = height };
        frame.picture_id[i] = s->frame.picture_id[picture - s->picture];
    }
    return ff_bb_prepare(s->bb, &frame) >= 0;
}

/** Prepare a frame, and draw it. @return the output's BBImage, or NULL */
EXPORT(draw)
const BBImage *draw(Instance *s, double time, int width, int height, double level)
{
    const BBScene *const scene = ff_bb_scene(s->bb);

    if (!prepare(s, time, width, height, level, true) ||
        !resize(&s->out, scene->width, scene->height, 4))
        return NULL;
    ff_bb_draw(s->bb, &s->out, 0, 1);
    return &s->out;
}

/** The tempo of the frame that was last drawn, which is slow if the look would flash. */
EXPORT(tempo) double tempo_of(const Instance *s)
{
    return ff_bb_scene(s->bb)->params.tempo;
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

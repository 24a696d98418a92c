/*
 * A layer's colours at one moment: its palette, cycled
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/light.h"
#include "colors.h"
#include "flow.h"
#include "pattern.h"
#include "reveal.h"
#include "shuffle.h"

/** More equal entries than this in a row are filling, not art. */
#define LONGEST_RUN 16

/*
 * A decoder does not say how many entries a palette has. It fills the rest with
 * black, and FFmpeg's palettegen with copies of one colour.
 */
static void find_own_colors(BBColorGroup *group, const uint32_t *palette)
{
    group->count = 0;
    for (int first = 0, end; first < BB_MAX_COLORS; first = end) {
        int kept;

        for (end = first; end < BB_MAX_COLORS && palette[end] == palette[first];)
            end++;
        kept = end - first;
        if (end == BB_MAX_COLORS && kept > 1)
            /* Black is taken for the last of 16 colours, and else for filling. */
            kept = palette[first] != BB_ALPHA || first == 15;
        else if (kept > LONGEST_RUN)
            kept = 1;
        for (int i = 0; i < kept && palette[first] & BB_ALPHA; i++)
            group->place[group->count++] = (uint8_t)(first + i);
    }
}

/** The palette that paints a layer, or NULL. A smooth pattern's 16 grays flow as one. */
static const BBPalette *palette_of(const BBLayer *layer, const BBLayerParams *p)
{
    static const BBPalette grays = {
        BB_PATTERN_LEVELS,
        { 0x000000, 0x111111, 0x222222, 0x333333, 0x444444, 0x555555, 0x666666,
          0x777777, 0x888888, 0x999999, 0xAAAAAA, 0xBBBBBB, 0xCCCCCC, 0xDDDDDD,
          0xEEEEEE, 0xFFFFFF },
    };

    return layer->softness > 0 && p->pattern && !p->palette
               ? &grays
               : ff_bb_layer_palette(p, layer->picture.palette);
}

/** The list whose colours cycle, or NULL for an indexed picture's own. */
static const BBPalette *cycled_list(const BBLayer *layer, const BBLayerParams *p)
{
    return p->cycle_colors ? p->cycle_colors : palette_of(layer, p);
}

void ff_bb_colors_find_cycling(BBCycling *cycling, const BBLayer *layer,
                               const BBLayerParams *p)
{
    const BBPalette *const palette = cycled_list(layer, p);
    const BBRanges *const ranges   = p->cycle_range;
    const int colors               = palette ? palette->count : BB_MAX_COLORS;

    cycling->count = p->cycle == BB_CYCLE_NONE ? 0 : ranges ? ranges->count : 1;
    if (cycling->count && !palette && !ranges) {
        find_own_colors(cycling->group, layer->picture.palette);
        return;
    }
    for (int n = 0; n < cycling->count; n++) {
        const BBRange range       = ranges ? ranges->range[n]
                                           : (BBRange){ 0, UINT8_MAX, 1 };
        BBColorGroup *const group = &cycling->group[n];

        /* A range that reaches past the palette is cut short, maybe to nothing. */
        group->count = 0;
        for (int i = range.first; i <= range.last && i < colors; i++)
            group->place[group->count++] = (uint8_t)i;
    }
}

static uint32_t replace(uint32_t color, const BBPalette *from, const uint32_t *to)
{
    for (int i = 0; i < from->count; i++)
        if (from->color[i] == (color & ~BB_ALPHA))
            return (color & BB_ALPHA) | to[i];
    return color;
}

/** Write a table as it is once each group has cycled by its steps, which are rounded. */
static void cycle_table(uint32_t *cycled, const uint32_t *still,
                        const BBLayerParams *p, const BBCycling *cycling,
                        const double *steps, double (*rounded)(double))
{
    memcpy(cycled, still, BB_MAX_COLORS * sizeof(*cycled));
    for (int n = cycling->count - 1; n >= 0; n--)
        if (cycling->group[n].count > 1)
            ff_bb_cycle_group(cycled, still, &cycling->group[n], p->cycle,
                              rounded ? rounded(steps[n]) : steps[n]);
}

static double next_step(double steps)
{
    return ff_bb_floor(steps) + 1;
}

/** Replace the colours of a smooth layer's bands by those of its 256 fine levels. */
static void let_flow(uint32_t *bands, const BBLayer *layer,
                     const BBLayerParams *p, const BBCycling *cycling,
                     const double *steps)
{
    const BBPalette *const palette = palette_of(layer, p);
    BBFlow flow                    = { palette->count,
                                       .comes_from_above = p->cycle == BB_CYCLE_BOUNCE };

    memcpy(flow.now, bands, sizeof(flow.now));
    /* The places of cycle_colors are no neighbours in the palette, so those have faded. */
    if (!p->cycle_colors) {
        cycle_table(flow.now, palette->color, p, cycling, steps, ff_bb_floor);
        cycle_table(flow.next, palette->color, p, cycling, steps, next_step);
        for (int n = cycling->count - 1; n >= 0; n--)
            for (int i = 0; i < cycling->group[n].count; i++)
                flow.part[cycling->group[n].place[i]] = steps[n] -
                                                        ff_bb_floor(steps[n]);
    }
    ff_bb_flow_paint(bands, &flow, p->pattern, layer->softness);
}

/**
 * Write the colour of each band of the palette, as a BBPalette has them. With no
 * palette, write that of each of the picture's entries, or else of cycle_colors.
 */
static void cycle_colors(uint32_t *colors, const BBLayer *layer,
                         const BBLayerParams *p, const BBCycling *cycling,
                         const double *steps)
{
    const uint32_t *const own      = layer->picture.palette;
    const BBPalette *const palette = palette_of(layer, p);
    const BBPalette *const list    = cycled_list(layer, p);
    const bool is_smooth           = layer->softness > 0;
    uint32_t opaque[BB_MAX_COLORS], cycled[BB_MAX_COLORS];

    for (int i = 0; own && !palette && i < BB_MAX_COLORS; i++)
        opaque[i] = own[i] & ~BB_ALPHA;
    cycle_table(cycled, list ? list->color : opaque, p, cycling, steps,
                p->cycle_fade || is_smooth ? NULL : ff_bb_step);
    memcpy(colors, cycled, sizeof(cycled));
    for (int i = 0; p->cycle_colors && (palette || own) && i < BB_MAX_COLORS; i++)
        colors[i] = replace(palette ? palette->color[i] : opaque[i], list,
                            cycled);
    if (palette && is_smooth)
        let_flow(colors, layer, p, cycling, steps);
}

/**
 * The 0xAARRGGBB of a picture's entry, or of a band, of which only some may show.
 * What does not is black, where it is hidden and where there is no alpha.
 *
 * @param own   the entry as the picture has it, or NULL
 * @param cover from 0 to 255
 */
static uint32_t with_cover(uint32_t color, const uint32_t *own, uint32_t cover,
                           const BBFormat *format)
{
    const uint32_t alpha = own ? *own >> 24 : 0xFF;
    const bool has_alpha = format->has_alpha ||
                           format->model == BB_MODEL_INDEXED;

    if (cover < 0xFF && (!cover || !has_alpha || (own && format->premultiplied)))
        color = ff_bb_color_fade(0, color, cover / 255.0);
    return color | (has_alpha ? (alpha * cover + 127) / 255 : alpha) << 24;
}

void ff_bb_colors_update(BBScene *scene, int index, const BBCycling *cycling,
                         const double *steps)
{
    const BBLayerParams *const p   = &scene->params.layer[index];
    BBLayer *const layer           = &scene->layer[index];
    const uint32_t *const own      = layer->picture.palette;
    const BBPalette *const palette = palette_of(layer, p);
    const BBMelt melt              = scene->params.melt;
    const bool reveals             = scene->params.reveal < 1 &&
                         ff_bb_layer_is_painted(p, own);
    const int count = !palette              ? 0
                      : layer->softness > 0 ? BB_MAX_COLORS
                                            : palette->count;
    /* A few wide bands appear in parts, as the levels of a pattern do. */
    const int parts = reveals && count ? BB_MAX(BB_PATTERN_LEVELS / count, 1)
                                       : 1;
    /* Shapes that alpha makes must melt too, so all colours become as clear as the clearest. */
    const double clearest = ff_bb_palette_clearness(palette);
    uint32_t colors[BB_MAX_COLORS];
    double shown[BB_MAX_COLORS];

    layer->bands    = own ? 0 : count * parts;
    layer->replaced = palette || own ? NULL : p->cycle_colors;
    if (!cycled_list(layer, p) && !own)
        return;
    cycle_colors(colors, layer, p, cycling, steps);
    if (reveals) {
        ff_bb_reveal(shown, scene, index, count * parts);
        scene->bar_alpha = (uint8_t)lrint(scene->params.reveal * 0xFF);
    }

    for (int i = 0; i < BB_MAX_COLORS; i++) {
        int band = i;
        uint32_t color;
        double cover;

        /* Most of a pattern's entries are filling. */
        if (p->pattern && i && own && own[i] == own[i - 1]) {
            layer->colors[i] = layer->colors[i - 1];
            continue;
        }
        if (own && palette)
            band = ff_bb_brightness(own[i]) * count * parts >> 8;
        color = colors[band / parts];
        cover = 0xFF - (color >> 24) - (clearest - (color >> 24)) * melt.part;
        if (reveals)
            cover *= shown[p->pattern ? i : band];
        layer->colors[i] = with_cover(ff_bb_shuffle_melt(color & ~BB_ALPHA, melt),
                                      own ? &own[i] : NULL,
                                      (uint32_t)(cover + 0.5), &scene->format);
    }
}

void ff_bb_colors_expand(BBLayer *layer, const BBFormat *format)
{
    const int alpha = format->has_alpha ? format->nb_components - 1 : -1;
    double value[4];

    /* An unused byte reads as opaque alpha, and unused bits must be 0. */
    for (int p = 0; p < format->nb_planes; p++)
        memset(layer->expanded[p],
               format->plane[p].sample == BB_SAMPLE_U8 ? 0xFF : 0,
               BB_MAX_COLORS * (size_t)format->plane[p].step);
    for (int i = 0; i < BB_MAX_COLORS; i++) {
        if (!i || layer->colors[i] != layer->colors[i - 1])
            ff_bb_convert_color(format, layer->colors[i], value);
        if (alpha >= 0)
            value[alpha] = (layer->colors[i] >> 24) / 255.0 *
                           ff_bb_component_max(format, alpha);
        for (int c = 0; c < format->nb_components; c++)
            ff_bb_component_put(format, c,
                                layer->expanded[format->comp[c].plane] +
                                    i * format->comp[c].step,
                                value[c]);
    }
}

/** @return the first entry that no pixel uses and that is not taken, or -1 */
static int find_unused(const BBImage *picture, int taken)
{
    bool used[BB_MAX_COLORS] = { false };

    for (int y = 0; y < picture->height; y++) {
        const uint8_t *const row = ff_bb_image_row(picture, 0, y);

        for (int x = 0; x < picture->width; x++)
            used[row[x]] = true;
    }
    for (int i = 0; i < BB_MAX_COLORS; i++)
        if (!used[i] && i != taken)
            return i;
    return -1;
}

/**
 * Find an entry for black of some alpha: one that looks the same, else
 * one that is free, else the darkest. GIF can have only one that is transparent.
 */
static uint8_t claim_entry(BBLayer *layer, uint32_t color, int taken)
{
    uint32_t *const colors = layer->colors;
    int alike = -1, darkest = 0, claimed;

    for (int i = BB_MAX_COLORS - 1; i >= 0; i--) {
        if (colors[i] == color || !((colors[i] | color) & BB_ALPHA))
            alike = i;
        if (!(colors[darkest] & BB_ALPHA) ||
            (colors[i] & BB_ALPHA &&
             ff_bb_brightness(colors[i]) <= ff_bb_brightness(colors[darkest])))
            darkest = i;
    }
    claimed = alike >= 0 ? alike : find_unused(&layer->picture, taken);
    if (claimed < 0)
        return (uint8_t)darkest;
    colors[claimed] = color;
    return (uint8_t)claimed;
}

static bool shows_outside(const BBScene *scene)
{
    const BBLayer *const layer = &scene->layer[0];
    const BBSize screen        = ff_bb_layer_screen(scene, 0);

    if (layer->nb_turns)
        return true;
    for (const BBRow *row = layer->plan; row < layer->plan + screen.height; row++)
        if (row->y == BB_OUTSIDE || row->x < 0 ||
            row->x + screen.width > layer->size.width)
            return true;
    return false;
}

void ff_bb_colors_claim_blank(BBScene *scene)
{
    BBLayer *const layer = &scene->layer[0];
    int blank            = -1;

    if (layer->edge == BB_EDGE_BLANK && shows_outside(scene))
        blank = scene->format.plane[0].blank[0] = claim_entry(layer, 0, -1);
    if (scene->params.letterbox)
        scene->black_index = claim_entry(layer, (uint32_t)scene->bar_alpha << 24,
                                         blank);
}

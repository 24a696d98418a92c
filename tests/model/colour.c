/*
 * The model's colours: cycling and brightness bands.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "colour.h"

#include <string.h>

#include <libavutil/common.h>

#include "support/frames.h"

#define RGB_BITS 0xffffffU

Span span_stored(const Space *space, int channel, double low, double high)
{
    if (space->is_float) {
        const double precision = space->depth == 16 ? 1e-3 : 1e-6;

        return (Span){ low - precision, high + precision };
    }
    return (Span){ av_clipd(floor(low + 0.5), 0, space->max[channel]),
                   av_clipd(floor(high + 0.5), 0, space->max[channel]) };
}

/* Which of `count` places the colour at `place` comes from. */
static int cycled_place(const Look *look, const Layer *layer, int count,
                        int place)
{
    const int whole[]      = { 0, count - 1 };
    const int *const first = layer->ranges ? layer->first : &whole[0];
    const int *const last  = layer->ranges ? layer->last : &whole[1];
    const int ranges       = FFMAX(layer->ranges, 1);

    for (int r = 0; layer->cycle != STILL && r < ranges; r++) {
        const int c = last[r] - first[r] + 1, i = place - first[r];

        if (i < 0 || i >= c)
            continue;

        const double n = step(look_travel(look, layer->cycle_speed,
                                          layer->cycle == BOUNCE ? 2 * c : c));
        if (layer->cycle == ROTATE)
            return first[r] + (int)mod(i - n, c);

        const int u = (int)mod(i + n, 2 * c);
        return first[r] + FFMIN(u, 2 * c - 1 - u);
    }
    return place;
}

void cycled_palette(const Look *look, const Layer *layer, uint32_t out[256])
{
    for (int i = 0; i < layer->colours; i++)
        out[i] = layer->palette[cycled_place(look, layer, layer->colours, i)];
}

static double rgb_level(double r, double g, double b)
{
    return floor((77 * r + 150 * g + 29 * b + 128) / 256);
}

static int band_of(double level, double levels, int colours)
{
    return (int)av_clipd(floor(level * colours / levels), 0, colours - 1);
}

/* Lists the entries that take part in cycling, and returns their number. */
static int cycling_entries(const Layer *layer, const AVFrame *frame,
                           int entries[256])
{
    const uint32_t *const own = (const uint32_t *)frame->data[1];
    int count                 = 0;

    for (int i = 0; i < 256; i++) {
        int first = i, last = i;

        while (first > 0 && own[first - 1] == own[i])
            first--;
        while (last < 255 && own[last + 1] == own[i])
            last++;

        const bool ends    = last == 255 && first < last;
        const bool filling = ends && own[i] == 0xff000000 && first != 15
                                 ? true
                                 : (ends || last - first >= 16) && i > first;
        if (layer->ranges || (!filling && own[i] >> 24))
            entries[count++] = i;
    }
    return count;
}

void cycled_entries(const Look *look, const Layer *layer, const AVFrame *frame,
                    uint32_t out[256])
{
    const uint32_t *const own = (const uint32_t *)frame->data[1];

    memcpy(out, own, AVPALETTE_SIZE);
    if (layer->colours) {
        uint32_t bands[256];

        cycled_palette(look, layer, bands);
        for (int i = 0; i < 256; i++) {
            const double level = rgb_level(own[i] >> 16 & 255,
                                           own[i] >> 8 & 255, own[i] & 255);

            out[i] = (own[i] & ~RGB_BITS) |
                     bands[band_of(level, 256, layer->colours)];
        }
        return;
    }

    int entries[256];
    const int count = cycling_entries(layer, frame, entries);
    for (int i = 0; i < count; i++) {
        const int from = entries[cycled_place(look, layer, count, i)];

        out[entries[i]] = (own[entries[i]] & ~RGB_BITS) | (own[from] & RGB_BITS);
    }
}

static int band_of_pixel(const Space *s, int colours, double c0, double c1,
                         double c2)
{
    if (s->is_float)
        return band_of(rgb_level(c0 * 65535, c1 * 65535, c2 * 65535), 65536,
                       colours);
    if (s->is_rgb)
        return band_of(rgb_level(c0, c1, c2), s->max[0] + 1, colours);
    if (s->limited)
        return band_of(c0 - s->blank[0], ldexp(219, s->depth - 8) + 1, colours);
    return band_of(c0, s->max[0] + 1, colours);
}

/* One channel of a colour 0xRRGGBB, as a real number. */
static double convert(const Space *s, uint32_t colour, int channel)
{
    const double rgb[3] = { (colour >> 16 & 255) / 255.0,
                            (colour >> 8 & 255) / 255.0,
                            (colour & 255) / 255.0 };
    const double y      = s->kr * rgb[0] + (1 - s->kr - s->kb) * rgb[1] +
                     s->kb * rgb[2];
    const double yuv[3] = { y, (rgb[2] - y) / (2 - 2 * s->kb),
                            (rgb[0] - y) / (2 - 2 * s->kr) };
    const double scale  = s->limited ? ldexp(channel ? 224 : 219, s->depth - 8)
                                     : s->max[channel];

    return s->blank[channel] + scale * (s->is_rgb ? rgb : yuv)[channel];
}

void paint(const Space *space, const uint32_t *palette, int colours,
           Span pixel[CHANNELS])
{
    const double tie    = space->is_float ? 0 : 1e-6;
    const int darkest   = band_of_pixel(space, colours, pixel[0].low,
                                        pixel[1].low, pixel[2].low);
    const int brightest = band_of_pixel(space, colours, pixel[0].high,
                                        pixel[1].high, pixel[2].high);

    for (int c = 0; c < ALPHA; c++) {
        pixel[c] = (Span){ INFINITY, -INFINITY };
        for (int band = darkest; band <= brightest; band++) {
            const double value = convert(space, palette[band], c);

            pixel[c] = span_join(pixel[c], span_stored(space, c, value - tie,
                                                       value + tie));
        }
    }
}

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

static int place_after(const Layer *layer, int i, int c, double n)
{
    const int u = (int)mod(i + n, 2 * c);

    return layer->cycle == ROTATE ? (int)mod(i - n, c) : FFMIN(u, 2 * c - 1 - u);
}

/* A place of a list between two steps. */
typedef struct Change {
    uint32_t now, next;
    double part;
} Change;

static Change change_at(const Look *look, const Layer *layer,
                        const uint32_t *list, int count, int place)
{
    for (int r = 0; layer->cycle != STILL && r < FFMAX(layer->ranges, 1); r++) {
        const int first = layer->ranges ? layer->first[r] : 0;
        const int c     = (layer->ranges ? layer->last[r] + 1 : count) - first,
                  i     = place - first;
        Rate rate       = layer->cycle_speed;

        if (i < 0 || i >= c)
            continue;
        rate.per_second *= layer->ranges ? layer->factor[r] : 1;

        const double travel = look_travel(look, rate,
                                          layer->cycle == BOUNCE ? 2 * c : c);
        const double n      = layer->fades ? floor(travel) : step(travel);
        return (Change){ list[first + place_after(layer, i, c, n)],
                         list[first + place_after(layer, i, c, n + 1)],
                         layer->fades ? travel - n : 0 };
    }
    return (Change){ list[place], list[place], 0 };
}

static double alpha_of(uint32_t colour)
{
    return 255 - (colour >> 24);
}

/* The colour that shows at a place of a list. In a fade each counts by its alpha. */
static uint32_t cycled(const Look *look, const Layer *layer,
                       const uint32_t *list, int count, int place)
{
    const Change c     = change_at(look, layer, list, count, place);
    const double alpha = (1 - c.part) * alpha_of(c.now) +
                         c.part * alpha_of(c.next);
    const double part = c.now >> 24 == c.next >> 24 || alpha == 0
                            ? c.part
                            : c.part * alpha_of(c.next) / alpha;
    uint32_t mixed    = (uint32_t)floor(255 - alpha + 0.5) << 24;

    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)floor((1 - part) * (c.now >> shift & 255) +
                                 part * (c.next >> shift & 255) + 0.5)
                 << shift;
    return mixed;
}

static uint32_t swapped(const Look *look, const Layer *layer, uint32_t colour)
{
    for (int i = 0; i < layer->swapped; i++)
        if (layer->swaps[i] == (colour & RGB_BITS))
            return (colour & ~RGB_BITS) |
                   cycled(look, layer, layer->swaps, layer->swapped, i);
    return colour;
}

/* The mean colour over three of the 256 levels, of bands that each have two parts. */
static uint32_t flowing(const Change *band, const Layer *layer, int level)
{
    const double low = fmax(level - 1, 0), high = fmin(level + 2, 256),
                 width = 256.0 / layer->colours;
    double sum[3] = { 0 }, alpha = 0;
    uint32_t mean;

    for (int i = 0; i < 2 * layer->colours; i++) {
        const Change c     = band[i / 2];
        const bool bounces = layer->cycle == BOUNCE, is_upper = i % 2;
        const double start = floor(i / 2.0),
                     cut   = start + (bounces ? 1 - c.part : c.part);
        const double share = fmin((is_upper ? start + 1 : cut) * width, high) -
                             fmax((is_upper ? cut : start) * width, low);
        const uint32_t colour = is_upper == bounces ? c.next : c.now;
        const double weight = fmax(share, 0) / (high - low) * alpha_of(colour);

        alpha += weight;
        for (int n = 0; n < 3; n++)
            sum[n] += weight * (colour >> 8 * n & 255);
    }
    mean = (uint32_t)(255 - lrint(alpha)) << 24;
    for (int n = 0; n < 3 && alpha > 0; n++)
        mean |= (uint32_t)lrint(sum[n] / alpha) << 8 * n;
    return mean;
}

/* The share of one of the layer's bands that shows. A smooth one is a mean of three. */
static double revealed(const Look *look, const Layer *layer, int band)
{
    const int bands = bands_of(look, layer), reach = layer->is_smooth;
    double sum = 0;

    for (int i = band - reach; i <= band + reach; i++)
        sum += av_clipd(look->reveal * bands - av_clip(i, 0, bands - 1), 0, 1);
    return sum / (2 * reach + 1);
}

/* From a palette's colour to 0xAARRGGBB. Where there is no alpha it lies over black. */
static uint32_t covered(uint32_t colour, double shown, bool has_alpha)
{
    const double alpha = floor(alpha_of(colour) * shown + 0.5);
    uint32_t out       = (uint32_t)(has_alpha ? alpha : 255) << 24;

    for (int shift = 0; shift < 24; shift += 8)
        out |= (uint32_t)floor((colour >> shift & 255) *
                                   (has_alpha ? alpha > 0 : alpha / 255) +
                               0.5)
               << shift;
    return out;
}

void cycled_palette(const Look *look, const Layer *layer, bool has_alpha,
                    uint32_t out[256])
{
    Change band[256];
    uint32_t whole[256];

    for (int i = 0; i < layer->colours; i++) {
        whole[i] = layer->swapped
                       ? swapped(look, layer, layer->palette[i])
                       : cycled(look, layer, layer->palette, layer->colours, i);
        band[i]  = layer->swapped ? (Change){ whole[i], whole[i], 0 }
                                  : change_at(look, layer, layer->palette,
                                              layer->colours, i);
    }
    for (int i = 0; layer->colours && i < bands_of(look, layer); i++)
        out[i] = covered(layer->is_smooth
                             ? flowing(band, layer, i)
                             : whole[i * layer->colours / bands_of(look, layer)],
                         revealed(look, layer, i), has_alpha);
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

        cycled_palette(look, layer, true, bands);
        for (int i = 0; i < 256; i++) {
            const double level = rgb_level(own[i] >> 16 & 255,
                                           own[i] >> 8 & 255, own[i] & 255);
            const uint32_t band =
                bands[band_of(level, 256, bands_of(look, layer))];

            out[i] = (uint32_t)lrint((own[i] >> 24) * (band >> 24) / 255.0)
                         << 24 |
                     (band & RGB_BITS);
        }
        return;
    }

    for (int i = 0; layer->swapped && i < 256; i++)
        out[i] = swapped(look, layer, own[i]);

    int entries[256];
    uint32_t list[256];
    const int count = layer->swapped ? 0
                                     : cycling_entries(layer, frame, entries);
    for (int i = 0; i < count; i++)
        list[i] = own[entries[i]] & RGB_BITS;
    for (int i = 0; i < count; i++)
        out[entries[i]] = (own[entries[i]] & ~RGB_BITS) |
                          cycled(look, layer, list, count, i);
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

void paint(const Space *space, const uint32_t *palette, const Look *look,
           const Layer *layer, Span pixel[CHANNELS])
{
    const int colours = bands_of(look, layer);
    /* The colours of a smooth layer are means, whose ties may round either way. */
    const double tie    = layer->is_smooth  ? space->max[0] / 255
                          : space->is_float ? 0
                                            : 1e-6;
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

    Span alpha = { INFINITY, -INFINITY };
    for (int band = darkest; band <= brightest; band++)
        alpha = span_join(alpha,
                          (Span){ palette[band] >> 24, palette[band] >> 24 });
    /* A band's alpha is stored at the format's depth before it multiplies. */
    const bool rounds_twice = space->depth > 8 && !space->is_float &&
                              alpha.high * pixel[ALPHA].high > 0;
    const double error = fmax(tie, rounds_twice ? 0.5 : 0);
    if (alpha.low < 255)
        pixel[ALPHA] = span_stored(space, ALPHA,
                                   pixel[ALPHA].low * alpha.low / 255 - error,
                                   pixel[ALPHA].high * alpha.high / 255 + error);
}

/* The listed colour that a pixel has, compared at 8 bits, or -1. */
static int find_swap(const Layer *layer, const Space *s, const double *pixel)
{
    const double to_level = s->is_rgb ? 255 / s->max[0] : ldexp(1, 8 - s->depth);
    double nearest        = INFINITY;
    int found             = -1;

    for (int i = 0; i < layer->swapped; i++) {
        double sum = 0;

        for (int c = 0; c < ALPHA; c++) {
            const double off = fabs(
                fmin(floor(pixel[c] * to_level + 0.5), 255) -
                fmin(floor(convert(s, layer->swaps[i], c) * to_level + 0.5),
                     255));

            sum += off > !s->is_rgb ? INFINITY : off;
        }
        if (sum < nearest) {
            nearest = sum;
            found   = i;
        }
    }
    return found;
}

void swap_colours(const Look *look, const Layer *layer, const Space *s,
                  Picture *p)
{
    const int w = 1 << s->desc->log2_chroma_w, h = 1 << s->desc->log2_chroma_h,
              pitch = 1 + p->interlaced;

    for (int block = 0; block < (p->w + w - 1) / w * ((p->h + h - 1) / h);
         block++) {
        const int left    = block % ((p->w + w - 1) / w) * w,
                  row     = block / ((p->w + w - 1) / w);
        const int top     = row / pitch * h * pitch + row % pitch;
        double sum[ALPHA] = { 0 }, pixels = 0;

        for (int i = 0; i < w * h; i++) {
            const int x = left + i % w, y = top + i / w * pitch;

            if (x >= p->w || y >= p->h)
                continue;

            double *const pixel = p->pixel[y * p->w + x];
            const int found     = find_swap(layer, s, pixel);
            for (int c = 0; c < ALPHA; c++) {
                const double value = found < 0
                                         ? pixel[c]
                                         : convert(s,
                                                   cycled(look, layer,
                                                          layer->swaps,
                                                          layer->swapped, found),
                                                   c);

                sum[c] += s->is_float ? value : floor(value + 0.5);
                if (!c)
                    pixel[0] = s->is_float ? value : floor(value + 0.5);
            }
            pixels++;
        }
        for (int y = 0; y < p->h; y++)
            for (int x = left;
                 picture_chroma_row(p, s, y) == row && x < FFMIN(left + w, p->w);
                 x++)
                for (int c = 1; c < ALPHA; c++)
                    p->pixel[y * p->w + x][c] = s->is_float
                                                    ? sum[c]
                                                    : floor(sum[c] / pixels +
                                                            0.5);
    }
}

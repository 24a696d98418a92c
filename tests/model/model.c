/*
 * The reference model: a slow, per-pixel reading of docs/formulas.md.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "model.h"

#include <stdio.h>
#include <string.h>

#include <libavutil/avassert.h>
#include <libavutil/common.h>
#include <libavutil/mem.h>

#include "colour.h"
#include "geometry.h"
#include "support/frames.h"

/*
 * The error that interp=linear may make, as a share of the full range. It keeps
 * positions to 2^-14 of a pixel, which matters to a colour whose pixel is all
 * but transparent.
 */
static double linear_error(int channel, double alpha)
{
    const double documented = 2.0 / 255;

    return channel == ALPHA ? documented : fmax(documented, 0x1p-13 / alpha);
}

typedef struct Model {
    Look look;
    Space space;
    bool indexed_output, interlaced;
    Span (*drawn[2])[CHANNELS]; /* each layer, before chroma is subsampled */
} Model;

/* Values with weights, and the alphas that colours count by as well. */
typedef struct Mean {
    double sum, weights;
    double alpha_sum, alpha_weights;
} Mean;

static void mean_add(Mean *mean, double value, double weight, double alpha)
{
    mean->sum += weight * value;
    mean->weights += weight;
    mean->alpha_sum += weight * alpha * value;
    mean->alpha_weights += weight * alpha;
}

static double mean_of(const Mean *mean, int channel)
{
    return channel != ALPHA && mean->alpha_weights > 0
               ? mean->alpha_sum / mean->alpha_weights
               : mean->sum / mean->weights;
}

static int locate_mirrored(const Look *look, int edge, int y, double shift,
                           int height)
{
    const int horizon = (int)floor(look->horizon * height + 0.5),
              row     = locate(edge, y, shift, height);

    return row < horizon ? row : locate(edge, 0, 2 * horizon - 1 - row, height);
}

/* In an interlaced picture, below and shift count the rows of y's own field. */
static int locate_row(const Look *look, const Picture *picture, int edge, int y,
                      int below, double shift)
{
    if (!has_fields(picture))
        return locate_mirrored(look, edge, y + below, shift, picture->h);

    const int row = locate_mirrored(look, edge, y / 2 + below, shift,
                                    (picture->h + 1 - y % 2) / 2);
    return row == OUTSIDE ? row : 2 * row + y % 2;
}

/* The luma pixels that one sample covers. */
typedef struct Block {
    int x, y, w, h;
    int pitch; /* from one of its rows to the next */
} Block;

/*
 * Samples the picture's pixels that lie a block apart. Returns the share of the
 * sample that lies beyond a blank edge.
 */
static double sample(const Model *m, const Picture *picture, int edge, Block at,
                     Shift shift, Span pixel[CHANNELS])
{
    const double across = shift.x / at.w, down = shift.y / at.h;
    const double left = floor(across), top = floor(down);
    Mean mean[CHANNELS] = { { 0 } };
    double outside = 0, doubt[CHANNELS] = { 0 };

    for (int tap = 0; tap < (m->look.linear ? 4 : 1); tap++) {
        const int right = tap % 2, below = tap / 2;
        const double weight = (right ? across - left : 1 - (across - left)) *
                              (below ? down - top : 1 - (down - top));
        const int sx = locate(edge, at.x + right * at.w, left * at.w, picture->w);
        const int sy = locate_row(&m->look, picture, edge, at.y, below * at.h,
                                  top * at.h);
        const bool blank           = sx == OUTSIDE || sy == OUTSIDE;
        const double *const source = blank ? m->space.blank
                                           : picture_at(picture, sx, sy);

        outside += blank ? weight : 0;
        for (int c = 0; c < CHANNELS; c++) {
            mean_add(&mean[c], source[c], weight, source[ALPHA]);
            if (picture->doubt && !blank)
                doubt[c] = fmax(doubt[c],
                                picture->doubt[sy * picture->w + sx][c]);
        }
    }

    const double seen = mean_of(&mean[ALPHA], ALPHA) / m->space.max[ALPHA];
    for (int c = 0; c < CHANNELS; c++) {
        const double value = mean_of(&mean[c], c);
        const double error = m->look.linear
                                 ? (linear_error(c, seen) +
                                    (c != ALPHA && doubt[ALPHA] > 0
                                         ? doubt[ALPHA] / m->space.max[ALPHA] / seen
                                         : 0)) *
                                       m->space.max[c]
                                 : 0;

        if (m->space.component[c] < 0)
            pixel[c] = (Span){ m->space.blank[c], m->space.blank[c] };
        else
            pixel[c] = (Span){ fmax(value - error, 0),
                               fmin(value + error + doubt[c], m->space.max[c]) };
    }
    return outside;
}

/* A pixel that straddles a blank edge may be painted or left as it is. */
static void paint_inside(const Model *m, const uint32_t *palette,
                         const Layer *layer, double outside,
                         Span pixel[CHANNELS])
{
    Span painted[CHANNELS] = { pixel[0], pixel[1], pixel[2], pixel[3] };

    if (outside >= 1)
        return;
    paint(&m->space, palette, &m->look, layer, painted);
    for (int c = 0; c < CHANNELS; c++)
        pixel[c] = outside > 0 ? span_join(pixel[c], painted[c]) : painted[c];
}

/* A tiled layer is drawn on the virtual screen, whose pixels are then repeated. */
static Look screen_of(const Look *look, const Layer *layer)
{
    Look screen = *look;

    if (layer->tile && !layer->is_smooth && look->lines < look->out_h) {
        screen.out_h = look->lines;
        screen.out_w = (look->out_w - 1) * look->lines / look->out_h + 1;
    }
    return screen;
}

static int tile_height(const Look *look, const Layer *layer)
{
    return FFMAX((int)floor(1.0 * layer->tile * screen_of(look, layer).out_h /
                                look->lines +
                            0.5),
                 1);
}

static bool has_smooth_wave(const Layer *layer)
{
    return layer->type == HORIZONTAL || layer->type == VERTICAL;
}

static bool samples_chroma_at_its_size(const Model *m, const Layer *layer,
                                       const Picture *picture)
{
    const int w       = 1 << m->space.desc->log2_chroma_w;
    const int h       = 1 << m->space.desc->log2_chroma_h;
    const int repeats = layer->edge == WRAP ? 1 : layer->edge == MIRROR ? 2 : 0;

    return m->look.linear && is_turned(&m->look, layer) && w * h > 1 &&
           m->space.component[ALPHA] < 0 && !layer->colours && !layer->tile &&
           !m->interlaced && !picture->interlaced && has_smooth_wave(layer) &&
           (!m->look.sum || has_smooth_wave(layer + 1)) &&
           repeats * picture->w % w == 0 && repeats * picture->h % h == 0;
}

/* All pixels of a block get the chroma that its first one finds. */
static void sample_small_chroma(const Model *m, const Layer *layer,
                                const Picture *picture, int x, int y,
                                Span pixel[CHANNELS])
{
    const int w       = 1 << m->space.desc->log2_chroma_w;
    const int h       = 1 << m->space.desc->log2_chroma_h;
    const Block block = { x - x % w, y - y % h, w, h, 1 };
    Span found[CHANNELS];

    sample(m, picture, layer->edge, block,
           shift_of(&m->look, layer, picture, block.x, block.y), found);
    pixel[1] = found[1];
    pixel[2] = found[2];
}

static bool is_under_bar(const Look *look, int y)
{
    const int line = y * 224 / look->out_h, bar = 37 + 10 * look->letterbox;

    return look->letterbox && (line < bar || line >= 223 - bar);
}

/* Whether an indexed frame leaves an entry each for blank and for black. */
static bool has_spare_entries(const AVFrame *frame)
{
    bool used[256] = { false };
    int spare      = 256;

    for (int i = 0; i < frame->width * frame->height; i++) {
        const int entry = frame_row(frame, 0, i / frame->width)[i % frame->width];

        spare -= !used[entry];
        used[entry] = true;
    }
    return spare >= 2;
}

static bool has_clear_entries(const AVFrame *frame)
{
    for (int i = 0; i < 256; i++)
        if (((const uint32_t *)frame->data[1])[i] >> 24 < 255)
            return true;
    return false;
}

static void cover(const Model *m, bool has_black, Span pixel[CHANNELS])
{
    const Space *const space = &m->space;
    const bool is_painted    = m->look.layer[0].colours ||
                            m->look.layer[m->look.layers - 1].colours;
    const double alpha = is_painted && space->component[ALPHA] >= 0
                             ? rint(m->look.reveal * 255) / 255
                             : 1;

    for (int c = 0; c < CHANNELS; c++) {
        const double black = c == ALPHA ? alpha * space->max[c]
                                        : space->blank[c];

        pixel[c] = has_black ? span_stored(space, c, black, black)
                             : (Span){ 0, 255 };
    }
}

static void draw_layer(Model *m, int index, const AVFrame *frame)
{
    const Look *const look = &m->look;
    Layer *const layer     = &m->look.layer[index];
    const int height = layer->tile ? tile_height(look, layer) : frame->height;
    const bool takes_means = height < frame->height
                                 ? !m->indexed_output
                                 : height > frame->height && layer->is_smooth &&
                                       (frame->format != AV_PIX_FMT_PAL8 ||
                                        layer->colours);
    /* One that is smooth or has alpha loses its indices if it is averaged and then painted. */
    const bool indexed = frame->format == AV_PIX_FMT_PAL8 &&
                         !(takes_means && layer->colours &&
                           (layer->is_smooth || has_clear_entries(frame)));
    const bool has_black  = !m->indexed_output || has_spare_entries(frame);
    uint32_t palette[256] = { 0 };

    layer->coarse_w =
        FFMAX((int)floor(1.0 * frame->width * layer->tile / frame->height + 0.5),
              1);
    const Look screen = screen_of(look, layer);
    if (indexed)
        cycled_entries(look, layer, frame, palette);
    else
        cycled_palette(look, layer, m->space.component[ALPHA] >= 0, palette);

    Picture picture = picture_read(frame,
                                   indexed ? palette
                                           : (const uint32_t *)frame->data[1]);
    if (layer->swapped && !indexed && !layer->colours)
        swap_colours(look, layer, &m->space, &picture);
    if (layer->tile)
        picture_resize(&picture, &m->space, height, !takes_means);
    const bool has_small_chroma = samples_chroma_at_its_size(m, layer, &picture);
    m->drawn[index] = av_calloc((size_t)look->out_w * (size_t)look->out_h,
                                sizeof(*m->drawn[index]));
    av_assert0(m->drawn[index]);
    for (int y = 0; y < look->out_h; y++) {
        const int row = y * screen.out_h / look->out_h;
        Shift shift;

        for (int x = 0; x < look->out_w; x++) {
            if (!x || is_turned(&screen, &screen.layer[index]))
                shift = shift_of(&screen, &screen.layer[index], &picture,
                                 x * screen.out_h / look->out_h, row);

            Span *const pixel = m->drawn[index][y * look->out_w + x];
            const Block own = { x * screen.out_h / look->out_h, row, 1, 1, 1 };
            const double outside = sample(m, &picture, layer->edge, own, shift,
                                          pixel);

            if (has_small_chroma)
                sample_small_chroma(m, layer, &picture, x, y, pixel);
            if (layer->colours && !indexed)
                paint_inside(m, palette, layer, outside, pixel);
            /* Blank shares a transparent entry, which may then hide any colour. */
            if (m->indexed_output && layer->edge == BLANK && !pixel[ALPHA].high)
                pixel[0] = pixel[1] = pixel[2] = (Span){ 0, 255 };
            if (is_under_bar(look, y))
                cover(m, has_black, pixel);
        }
    }
    av_free(picture.pixel);
    av_free(picture.doubt);
}

enum { OWN_LINE = -1 };

static const Span *drawn_pixel(const Model *m, int layer, int x, int y)
{
    const int own = layer == OWN_LINE ? is_odd(&m->look, y) : layer;

    return m->drawn[own][y * m->look.out_w + x];
}

/*
 * The lowest or highest mean that a block's spans allow. Each round gives the
 * most alpha to the pixels that pull the last round's mean that way.
 */
static double block_limit(const Model *m, int layer, int channel, Block block,
                          bool high)
{
    double limit = high ? -INFINITY : INFINITY, before;
    int rounds   = block.w * block.h;

    do {
        Mean mean = { 0 };

        before = limit;
        for (int i = 0; i < block.w * block.h; i++) {
            const Span *const pixel = drawn_pixel(m, layer,
                                                  block.x + i % block.w,
                                                  block.y + i / block.w *
                                                                block.pitch);
            const double value = high ? pixel[channel].high : pixel[channel].low;
            const bool pulls   = high ? value >= limit : value <= limit;

            mean_add(&mean, value, 1,
                     pulls ? pixel[ALPHA].high : pixel[ALPHA].low);
        }
        limit = (high ? fmax : fmin)(limit, mean_of(&mean, channel));
    } while (limit != before && rounds--);
    return limit;
}

/* The mean of a layer's channel; OWN_LINE takes the layers line by line. */
static Span block_mean(const Model *m, int layer, int channel, Block block)
{
    if (block.w * block.h == 1)
        return drawn_pixel(m, layer, block.x, block.y)[channel];
    return (Span){ block_limit(m, layer, channel, block, false),
                   block_limit(m, layer, channel, block, true) };
}

/* A mean that alpha weighs may be a level off. */
static double alpha_error(const Model *m, int channel)
{
    return channel != ALPHA && m->space.component[ALPHA] >= 0 &&
           !m->space.is_float;
}

static Span block_sample(const Model *m, int layer, int channel, Block block)
{
    const Span mean    = block_mean(m, layer, channel, block);
    const double error = block.w * block.h > 1 ? alpha_error(m, channel) : 0;

    if (m->space.is_float)
        return m->look.layer[0].swapped || m->look.layer[1].swapped
                   ? span_stored(&m->space, channel, mean.low, mean.high)
                   : mean;
    return span_stored(&m->space, channel, mean.low - error, mean.high + error);
}

static double weighted(double a, double weight_a, double b, double weight_b)
{
    return (a * weight_a + b * weight_b) / (weight_a + weight_b);
}

static Span blend(const Model *m, int channel, Block block)
{
    const double scale  = m->space.depth <= 8 ? 256 : 16384;
    const double w      = rint(m->look.opacity * scale) / scale;
    const double pixels = block.w * block.h;
    const Span a        = block_sample(m, 0, channel, block);
    const Span b        = block_sample(m, 1, channel, block);
    const Span p        = block_mean(m, 0, ALPHA, block);
    const Span q        = block_mean(m, 1, ALPHA, block);
    Span result         = { INFINITY, -INFINITY };

    /* The result is monotonic in each alpha, so its ends are at theirs. */
    for (int corner = 0; corner < 4; corner++) {
        double weight_a = (1 - w) * ((corner % 2 ? p.high : p.low) * pixels);
        double weight_b = w * ((corner / 2 ? q.high : q.low) * pixels);

        if (channel == ALPHA || weight_a + weight_b == 0) {
            weight_a = 1 - w;
            weight_b = w;
        }
        result = span_join(result,
                           (Span){ weighted(a.low, weight_a, b.low, weight_b),
                                   weighted(a.high, weight_a, b.high, weight_b) });
    }
    /* Floats cannot tell a deep alpha's tie from what is next to it. */
    const double tie = fmax(alpha_error(m, channel),
                            m->space.max[channel] > 1023 &&
                                    m->space.component[ALPHA] >= 0
                                ? 0.01
                            : m->space.max[channel] > UINT16_MAX ? 1e-4
                                                                 : 0);
    return span_stored(&m->space, channel, result.low - tie, result.high + tie);
}

static Span expected(const Model *m, int channel, Block block)
{
    if (m->look.layers == 1)
        return block_sample(m, 0, channel, block);
    if (m->look.interleave)
        return block_sample(m, OWN_LINE, channel, block);
    return blend(m, channel, block);
}

/* Two tiled layers are blended pixel by pixel, before chroma is subsampled. */
static void blend_tiles(Model *m)
{
    for (int i = 0; i < m->look.out_w * m->look.out_h; i++) {
        Span pixel[CHANNELS];

        for (int c = 0; c < CHANNELS; c++)
            pixel[c] = blend(m, c,
                             (Block){ i % m->look.out_w, i / m->look.out_w, 1,
                                      1, 1 });
        memcpy(m->drawn[0][i], pixel, sizeof(pixel));
    }
    m->look.layers = 1;
}

static char objection[200];

static bool channel_agrees(const Model *m, const Picture *out, int channel)
{
    const bool chroma = channel == 1 || channel == 2;
    const int w       = chroma ? 1 << m->space.desc->log2_chroma_w : 1;
    const int h       = chroma ? 1 << m->space.desc->log2_chroma_h : 1;

    const int pitch = 1 + out->interlaced;

    /* The last row of a field may have no chroma of its own. */
    for (int row = 0; row < (out->h + h - 1) / h; row++) {
        const int y = row / pitch * h * pitch + row % pitch;

        for (int x = 0; x < out->w; x += w) {
            const Block block = { x, y, FFMIN(w, out->w - x),
                                  FFMIN(h, (out->h - y + pitch - 1) / pitch),
                                  pitch };
            const Span want   = expected(m, channel, block);
            const double got  = picture_at(out, x, y)[channel];

            if (got >= want.low && got <= want.high)
                continue;
            snprintf(objection, sizeof(objection),
                     "channel %d at (%d, %d) is %.10g, not %.10g to %.10g",
                     channel, x, y, got, want.low, want.high);
            return false;
        }
    }
    return true;
}

static bool format_agrees(const Model *m, const AVFrame *in, const AVFrame *out)
{
    const enum AVPixelFormat format = in->format == AV_PIX_FMT_PAL8 &&
                                              !m->indexed_output
                                          ? AV_PIX_FMT_RGB32
                                          : in->format;

    snprintf(objection, sizeof(objection), "got %dx%d %s, not %dx%d %s",
             out->width, out->height, av_get_pix_fmt_name(out->format),
             m->look.out_w, m->look.out_h, av_get_pix_fmt_name(format));
    return out->format == format && out->width == m->look.out_w &&
           out->height == m->look.out_h;
}

/* Where each sample has two bytes to itself, the bits that it leaves must be 0. */
static bool spare_bits_agree(const AVFrame *out)
{
    const AVPixFmtDescriptor *const desc     = av_pix_fmt_desc_get(out->format);
    const AVComponentDescriptor *const first = desc->comp;
    const bool shares_word = desc->nb_components == 3 && !desc->comp[2].plane &&
                             first->step == 4;
    AVPixFmtDescriptor whole = *desc;

    if (first->depth <= 8 || first->depth >= 16 || shares_word)
        return true;
    snprintf(objection, sizeof(objection), "a sample's spare bits are set");
    for (int c = 0; c < desc->nb_components; c++) {
        const AVComponentDescriptor comp = desc->comp[c];
        const bool is_chroma             = c == 1 || c == 2;
        const int w = AV_CEIL_RSHIFT(out->width, is_chroma * desc->log2_chroma_w);
        const int h = AV_CEIL_RSHIFT(out->height,
                                     is_chroma * desc->log2_chroma_h);

        whole.comp[c].shift = 0;
        whole.comp[c].depth = 16;
        for (int i = 0; i < w * h; i++) {
            uint16_t word;

            av_read_image_line(&word, (const uint8_t **)out->data,
                               out->linesize, &whole, i % w, i / w, c, 1, 0);
            if (word & ~(((1 << comp.depth) - 1) << comp.shift))
                return false;
        }
    }
    return true;
}

const char *model_objection(const char *options, const AVFrame *first,
                            const AVFrame *second, double seconds,
                            const AVFrame *out)
{
    Model m = { .space      = space_of(first),
                .interlaced = frame_is_interlaced(first) };

    look_read(&m.look, options, first->width, first->height, seconds);
    m.indexed_output = first->format == AV_PIX_FMT_PAL8 && !second &&
                       !m.look.linear && m.look.layers == 1 &&
                       !(m.look.layer[0].tile && out->format != AV_PIX_FMT_PAL8);
    draw_layer(&m, 0, first);
    if (m.look.layers == 2)
        draw_layer(&m, 1, second ? second : first);
    if (m.look.layers == 2 && m.look.layer[0].tile && m.look.layer[1].tile &&
        !m.look.interleave)
        blend_tiles(&m);

    const Picture got = picture_read(out, (const uint32_t *)out->data[1]);
    bool agrees       = format_agrees(&m, first, out) && spare_bits_agree(out);
    for (int c = 0; agrees && c < CHANNELS; c++)
        agrees = m.space.component[c] < 0 || channel_agrees(&m, &got, c);

    av_free(got.pixel);
    av_free(m.drawn[0]);
    av_free(m.drawn[1]);
    av_dict_free(&m.look.options);
    return agrees ? NULL : objection;
}

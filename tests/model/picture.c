/*
 * Frames as plain numbers, whatever their pixel format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "picture.h"

#include <math.h>
#include <string.h>

#include <libavutil/avassert.h>
#include <libavutil/common.h>
#include <libavutil/intfloat.h>
#include <libavutil/mem.h>

#include "support/frames.h"

static bool has_limited_range(const AVFrame *frame, const Space *s)
{
    const bool gray = s->desc->nb_components < 3;

    if (s->is_rgb || s->is_float || !strncmp(s->desc->name, "yuvj", 4))
        return false;
    return gray ? frame->color_range == AVCOL_RANGE_MPEG
                : frame->color_range != AVCOL_RANGE_JPEG;
}

static void set_matrix(Space *s, enum AVColorSpace matrix)
{
    if (matrix == AVCOL_SPC_BT709) {
        s->kr = 0.2126;
        s->kb = 0.0722;
    } else if (matrix == AVCOL_SPC_BT2020_NCL) {
        s->kr = 0.2627;
        s->kb = 0.0593;
    } else {
        s->kr = 0.299;
        s->kb = 0.114;
    }
}

Space space_of(const AVFrame *frame)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(
        frame->format == AV_PIX_FMT_PAL8 ? AV_PIX_FMT_RGBA : frame->format);
    const bool alpha  = desc->flags & AV_PIX_FMT_FLAG_ALPHA;
    const int colours = desc->nb_components < 3 ? 1 : 3;
    Space s           = {
                  .desc     = desc,
                  .depth    = desc->comp[0].depth,
                  .is_float = desc->flags & AV_PIX_FMT_FLAG_FLOAT,
                  .is_rgb   = (desc->flags & AV_PIX_FMT_FLAG_RGB) ||
                            !strncmp(desc->name, "xyz", 3),
    };

    s.limited        = has_limited_range(frame, &s);
    const bool is_hd = frame->width >= 1280 || frame->height > 576;
    set_matrix(&s, frame->colorspace == AVCOL_SPC_UNSPECIFIED && is_hd
                       ? AVCOL_SPC_BT709
                       : frame->colorspace);
    for (int c = 0; c < ALPHA; c++)
        s.component[c] = c < colours ? c : -1;
    s.component[ALPHA] = alpha ? colours : -1;
    for (int c = 0; c < CHANNELS; c++)
        s.max[c] = s.is_float || s.component[c] < 0
                       ? 1
                       : ldexp(1, desc->comp[s.component[c]].depth) - 1;
    s.blank[0] = s.limited ? ldexp(16, s.depth - 8) : 0;
    s.blank[1] = s.blank[2] = s.is_rgb ? 0 : ldexp(128, s.depth - 8);
    s.blank[ALPHA]          = alpha ? 0 : 1;
    return s;
}

static double half_to_double(uint32_t bits)
{
    const int exponent     = (int)(bits >> 10 & 31);
    const double fraction  = bits & 1023;
    const double magnitude = exponent ? ldexp(1024 + fraction, exponent - 25)
                                      : ldexp(fraction, -24);

    return bits >> 15 ? -magnitude : magnitude;
}

int picture_chroma_row(const Picture *p, const Space *s, int y)
{
    const int log2 = s->desc->log2_chroma_h;
    const int row  = p->interlaced ? (y / 2 >> log2) * 2 + y % 2 : y >> log2;

    return row < AV_CEIL_RSHIFT(p->h, log2) ? row : FFMAX(row - 2, 0);
}

static double read_channel(const AVFrame *frame, const Space *s, int c, int x,
                           int y, int chroma_y)
{
    const bool chroma = c == 1 || c == 2;
    uint32_t bits;

    if (s->component[c] < 0)
        return s->blank[c];
    av_read_image_line2(&bits, (const uint8_t **)frame->data, frame->linesize,
                        s->desc, chroma ? x >> s->desc->log2_chroma_w : x,
                        chroma ? chroma_y : y, s->component[c], 1, 0,
                        sizeof(bits));
    if (!s->is_float)
        return bits;
    return s->depth == 16 ? half_to_double(bits) : av_int2float(bits);
}

Picture picture_read(const AVFrame *frame, const uint32_t *palette)
{
    static const int palette_shift[CHANNELS] = { 16, 8, 0, 24 };
    const Space s                            = space_of(frame);
    Picture p                                = { .w          = frame->width,
                                                 .h          = frame->height,
                                                 .interlaced = frame_is_interlaced(frame) };

    p.pixel = av_calloc((size_t)p.w * (size_t)p.h, sizeof(*p.pixel));
    av_assert0(p.pixel);
    for (int i = 0; i < p.w * p.h; i++) {
        const int x = i % p.w, y = i / p.w;

        for (int c = 0; c < CHANNELS; c++)
            if (frame->format == AV_PIX_FMT_PAL8)
                p.pixel[i][c] = palette[frame_row(frame, 0, y)[x]] >>
                                    palette_shift[c] &
                                255;
            else
                p.pixel[i][c] = read_channel(frame, &s, c, x, y,
                                             picture_chroma_row(&p, &s, y));
    }
    return p;
}

/* How much of pixel i lies under part n of a side that is cut into parts, or under a pixel there. */
static double covered(int i, int n, int parts, int length)
{
    const double middle = (n + 0.5) * length / parts,
                 reach  = fmax(1.0 * length / parts, 1) / 2;
    const double share  = fmin(i + 1, middle + reach) - fmax(i, middle - reach);

    return share > 1e-9 ? share : 0;
}

static double area_mean(const Picture *p, const Space *space,
                        const Picture *tile, int x, int y, int c)
{
    double sum = 0, weights = 0;

    for (int v = FFMAX(y * p->h / tile->h - 1, 0);
         v < p->h && (v - 1) * tile->h < (y + 1) * p->h; v++) {
        for (int u = FFMAX(x * p->w / tile->w - 1, 0);
             u < p->w && (u - 1) * tile->w < (x + 1) * p->w; u++) {
            const double *const pixel = picture_at(p, u, v);
            const double weight       = covered(u, x, tile->w, p->w) *
                                  covered(v, y, tile->h, p->h) *
                                  (c == ALPHA ? 1 : pixel[ALPHA]);

            sum += weight * pixel[c];
            weights += weight;
        }
    }
    return weights > 0 ? sum / weights : space->blank[c];
}

void picture_resize(Picture *p, const Space *space, int height, bool picks)
{
    Picture tile = { .w = FFMAX((int)floor(1.0 * p->w * height / p->h + 0.5), 1),
                     .h = height };

    tile.pixel = av_calloc((size_t)tile.w * (size_t)tile.h, sizeof(*tile.pixel));
    tile.doubt = av_calloc((size_t)tile.w * (size_t)tile.h, sizeof(*tile.doubt));
    av_assert0(tile.pixel && tile.doubt);
    for (int i = 0; i < tile.w * tile.h; i++) {
        const int x = i % tile.w, y = i / tile.w;

        for (int c = 0; c < CHANNELS; c++) {
            if (picks || space->component[c] < 0) {
                tile.pixel[i][c] = picture_at(p,
                                              (2 * x + 1) * p->w / (2 * tile.w),
                                              (2 * y + 1) * p->h /
                                                  (2 * tile.h))[c];
                continue;
            }
            const double mean  = area_mean(p, space, &tile, x, y, c);
            const double error = space->max[c] *
                                 (space->is_float && space->depth == 16 ? 1e-3
                                                                        : 2e-6);
            const double low = space->is_float ? fmax(mean - error, 0)
                                               : floor(mean - error + 0.5);

            tile.pixel[i][c] = fmax(low, 0);
            tile.doubt[i][c] = (space->is_float ? mean + error
                                                : floor(mean + error + 0.5)) -
                               tile.pixel[i][c];
        }
    }
    av_free(p->pixel);
    *p = tile;
}

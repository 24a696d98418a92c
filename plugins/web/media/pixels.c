/*
 * What the studio does to a frame before and after the core draws it
 *
 * A picture here is four bytes of RGBA for each pixel, with straight alpha and
 * no gap between its rows.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "../bridge.h"

enum { RED, GREEN, BLUE, ALPHA };

static inline int channel(uint32_t pixel, int which)
{
    return (int)(pixel >> 8 * which & 255);
}

static uint32_t over(uint32_t top, uint32_t ground)
{
    const int top_weight    = 255 * channel(top, ALPHA);
    const int ground_weight = (255 - channel(top, ALPHA)) *
                              channel(ground, ALPHA);
    const int sum  = top_weight + ground_weight;
    uint32_t pixel = (uint32_t)(sum + 127) / 255 << 8 * ALPHA;

    if (!ground_weight)
        return top;
    if (!top_weight)
        return ground;
    for (int i = RED; i <= BLUE; i++)
        pixel |= (uint32_t)((channel(top, i) * top_weight +
                             channel(ground, i) * ground_weight + sum / 2) /
                            sum)
                 << 8 * i;
    return pixel;
}

/**
 * Lay a picture over a frame, with its corner at (x, y). What lies outside is left out.
 *
 * @param is_clear whether the frame is transparent, so that the picture is only copied
 */
EXPORT(layOver)
void lay_over(uint32_t *frame, int frame_width, int frame_height, bool is_clear,
              const uint32_t *picture, int width, int height, int x, int y)
{
    const int left  = BB_MAX(-x, 0),
              count = BB_MIN(width, frame_width - x) - left;
    const int end   = count > 0 ? BB_MIN(height, frame_height - y) : 0;

    for (int row = BB_MAX(-y, 0); row < end; row++) {
        uint32_t *const ground    = &frame[(y + row) * frame_width + x + left];
        const uint32_t *const top = &picture[row * width + left];

        if (is_clear)
            memcpy(ground, top, sizeof(*top) * (size_t)count);
        else
            for (int i = 0; i < count; i++)
                ground[i] = over(top[i], ground[i]);
    }
}

/** Multiply each colour by its alpha, which is how it looks on black. */
static void lay_on_black(uint32_t *row, int width)
{
    uint32_t common = UINT32_MAX;

    for (int x = 0; x < width; x++)
        common &= row[x];
    for (int x = 0; channel(common, ALPHA) < 255 && x < width; x++)
        row[x] = over(row[x], 255U << 8 * ALPHA);
}

/** Lay a frame of `area` pixels on black, and give it the alpha of a mask. */
EXPORT(cutOut) void cut_out(uint32_t *frame, const uint32_t *mask, int area)
{
    const uint32_t alpha = 255U << 8 * ALPHA;

    lay_on_black(frame, area);
    for (int i = 0; i < area; i++)
        frame[i] = (frame[i] & ~alpha) | (mask[i] & alpha);
}

/* The factors are those of BT.709 in the limited range, times 1 << 16. */

static void write_luma(uint8_t *restrict luma, const uint32_t *restrict row,
                       int width)
{
    for (int x = 0; x < width; x++)
        luma[x] = (uint8_t)((11966 * channel(row[x], RED) +
                             40254 * channel(row[x], GREEN) +
                             4064 * channel(row[x], BLUE) + (33 << 15)) >>
                            16);
}

static void write_chroma(uint8_t *restrict u, uint8_t *restrict v,
                         const uint32_t *restrict upper,
                         const uint32_t *restrict lower, int count)
{
    for (int x = 0; x < count; x++) {
        int sum[3];

        for (int i = RED; i <= BLUE; i++)
            sum[i] = channel(upper[2 * x], i) + channel(upper[2 * x + 1], i) +
                     channel(lower[2 * x], i) + channel(lower[2 * x + 1], i);
        u[x] = (uint8_t)((-6596 * sum[RED] - 22188 * sum[GREEN] +
                          28784 * sum[BLUE] + (257 << 17)) >>
                         18);
        v[x] = (uint8_t)((28784 * sum[RED] - 26145 * sum[GREEN] -
                          2639 * sum[BLUE] + (257 << 17)) >>
                         18);
    }
}

/**
 * Write the planes of 4:2:0 video, one after the other. Both sides are even.
 *
 * @param keeps_alpha a fourth plane takes the alpha; without it, the frame is
 *                    laid on black, in place
 */
EXPORT(toYuv)
void to_yuv(uint8_t *planes, uint32_t *frame, int width, int height,
            bool keeps_alpha)
{
    const int area   = width * height;
    uint8_t *const u = planes + area, *const v = u + area / 4,
                   *const alpha = v + area / 4;

    for (int y = 0; y < height; y += 2) {
        uint32_t *const rows = frame + y * width;

        if (!keeps_alpha)
            lay_on_black(rows, 2 * width);
        write_luma(planes + y * width, rows, 2 * width);
        write_chroma(u + y * width / 4, v + y * width / 4, rows, rows + width,
                     width / 2);
    }
    for (int i = 0; keeps_alpha && i < area; i++)
        alpha[i] = (uint8_t)channel(frame[i], ALPHA);
}

/** How YUV becomes RGB. The factors are times 1 << 16. */
typedef struct Matrix {
    int32_t black, luma, v_to_red, u_to_green, v_to_green, u_to_blue;
} Matrix;

static inline uint32_t as_byte(int scaled)
{
    const int level = scaled >> 16;

    return (uint32_t)(level < 0 ? 0 : level > 255 ? 255 : level);
}

/** Each chroma sample serves two pixels, and `step` bytes lie between samples. */
static inline void read_row(uint32_t *restrict row, const uint8_t *luma,
                            const uint8_t *u, const uint8_t *v, int step,
                            int width, Matrix m)
{
    for (int x = 0; x < width / 2; x++) {
        const int blue = u[x * step] - 128, red = v[x * step] - 128;

        for (int i = 2 * x; i < 2 * x + 2; i++) {
            const int y = (luma[i] - m.black) * m.luma + (1 << 15);

            row[i] = as_byte(y + m.v_to_red * red) |
                     as_byte(y - m.u_to_green * blue - m.v_to_green * red)
                         << 8 * GREEN |
                     as_byte(y + m.u_to_blue * blue) << 8 * BLUE |
                     255U << 8 * ALPHA;
        }
    }
}

/**
 * Read the planes of 4:2:0 video. Both sides are even.
 *
 * @param is_nv12     U and V alternate in one plane
 * @param red, blue   their shares of the brightness, which define the matrix
 */
EXPORT(fromYuv)
void from_yuv(uint32_t *frame, const uint8_t *planes, int width, int height,
              bool is_nv12, double red, double blue, bool is_full_range)
{
    const double chroma = (1 << 17) * (is_full_range ? 1 : 255.0 / 224),
                 green  = 1 - red - blue;
    const Matrix m      = {
             .black      = is_full_range ? 0 : 16,
             .luma       = is_full_range ? 1 << 16 : (255 << 16) / 219,
             .v_to_red   = (int32_t)(chroma * (1 - red)),
             .u_to_green = (int32_t)(chroma * (1 - blue) * blue / green),
             .v_to_green = (int32_t)(chroma * (1 - red) * red / green),
             .u_to_blue  = (int32_t)(chroma * (1 - blue)),
    };
    const int area = width * height;

    for (int y = 0; y < height; y++) {
        const uint8_t *const luma = planes + y * width;
        const uint8_t *const u    = planes + area +
                                 y / 2 * (is_nv12 ? width : width / 2);

        if (is_nv12)
            read_row(frame + y * width, luma, u, u + 1, 2, width, m);
        else
            read_row(frame + y * width, luma, u, u + area / 4, 1, width, m);
    }
}

/** Turn a picture clockwise by 90, 180 or 270 degrees. The size is that before. */
EXPORT(turn)
void turn(uint32_t *to, const uint32_t *from, int width, int height, int degrees)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            to[degrees == 90    ? x * height + height - 1 - y
               : degrees == 270 ? (width - 1 - x) * height + y
                                : (height - y) * width - 1 - x] =
                from[y * width + x];
}

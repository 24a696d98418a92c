/*
 * Painting true-colour rows by brightness band
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "ink.h"
#include "../base/maths.h"

/** The bit depth at which brightness is cut into bands. */
static int level_depth(const BBFormat *format)
{
    return format->is_float ? 16 : BB_MAX(format->comp[0].depth, 8);
}

/** Levels from black to white. */
static double level_count(const BBFormat *format)
{
    const double unit = 1 << (level_depth(format) - 8);

    return format->limited_range ? 219 * unit + 1 : 256 * unit;
}

/** The band of a whole level, counted from black. */
static int band_of(const BBFormat *format, double level, int bands)
{
    const double band = level * bands / level_count(format);

    return band > 0 ? (int)BB_MIN(band, bands - 1) : 0;
}

static void convert_color(const BBFormat *format, uint32_t color, double value[3])
{
    const double r = (color >> 16 & 0xFF) / 255.0;
    const double g = (color >> 8 & 0xFF) / 255.0;
    const double b = (color & 0xFF) / 255.0;
    const double y = format->kr * r + (1 - format->kr - format->kb) * g +
                     format->kb * b;
    const double rgb[3] = { r, g, b };
    const double yuv[3] = { y, (b - y) / (2 - 2 * format->kb),
                            (r - y) / (2 - 2 * format->kr) };

    for (int c = 0; c < 3; c++) {
        const double max  = ff_bb_component_max(format, c);
        const double span = format->limited_range
                                ? (c ? 224 : 219) * (max + 1) / 256
                                : max;
        const double part = format->model == BB_MODEL_YUV ? yuv[c] : rgb[c];

        value[c] = BB_MIN(ff_bb_component_black(format, c) + part * span, max);
    }
}

static void init_packed(BBInk *ink, const BBFormat *format)
{
    static const uint8_t weight[3] = { BB_LUMA_R, BB_LUMA_G, BB_LUMA_B };
    BBRecolor32 *const packed      = &ink->packed;

    *packed = (BBRecolor32){ .keep  = { 0xFF, 0xFF, 0xFF, 0xFF },
                             .bands = ink->bands };
    for (int c = 0; c < 3; c++) {
        const int byte = format->comp[c].offset;

        memcpy(packed->table[byte], ink->bytes[c], (size_t)ink->bands);
        packed->weight[byte] = weight[c];
        packed->keep[byte]   = 0;
    }
}

void ff_bb_ink_init(BBInk *ink, const BBFormat *format, const uint32_t *colors,
                    int bands)
{
    ink->bands    = bands;
    ink->is_bytes = format->plane[0].sample == BB_SAMPLE_U8 &&
                    !format->premultiplied;
    ink->is_words = format->plane[0].sample == BB_SAMPLE_U16 &&
                    !format->premultiplied;
    ink->is_packed = ink->is_bytes && format->model == BB_MODEL_RGB &&
                     format->plane[0].step == 4;

    if (ink->is_bytes || ink->is_words) {
        ink->black  = (int)ff_bb_component_black(format, 0);
        ink->levels = (int)level_count(format);
        /* Rounded up, it divides exactly at these sizes. */
        ink->scale = (uint64_t)bands << (ink->is_bytes ? 16 : 32);
        ink->scale = ink->scale / (unsigned)ink->levels + 1;
    }

    memset(ink->bytes, 0, sizeof(ink->bytes));
    for (int band = 0; band < bands; band++) {
        double value[3];

        convert_color(format, colors[band], value);
        for (int c = 0; c < 3; c++) {
            ink->values[c][band] = value[c];
            if (ink->is_bytes)
                ink->bytes[c][band] = (uint8_t)(value[c] + 0.5);
            if (ink->is_words)
                ink->words[c][band] = (uint16_t)((int)(value[c] + 0.5)
                                                 << format->comp[c].shift);
        }
    }

    if (ink->is_packed) {
        init_packed(ink, format);
    } else if (ink->is_bytes) {
        for (int level = 0; level < 256; level++)
            ink->band_of_level[level] = (uint8_t)band_of(format,
                                                         level - ink->black,
                                                         bands);
    }
}

static const uint8_t *pixel_of(const BBInkRow *row, int c, int x)
{
    const BBComponent *const comp = &row->format->comp[c];

    return row->plane[comp->plane] + (ptrdiff_t)x * comp->step;
}

/** What a pixel's colour has been multiplied by. */
static double coverage(const BBInkRow *row, int x)
{
    const BBFormat *const format = row->format;

    if (!format->premultiplied)
        return 1;
    return ff_bb_component_get(format, 3, pixel_of(row, 3, x)) /
           ff_bb_component_max(format, 3);
}

static void measure_any(const BBInkRow *row, int count)
{
    const BBFormat *const format = row->format;
    const double top             = ldexp(1, level_depth(format)) - 1;
    const double black           = ff_bb_component_black(format, 0);
    const int used               = format->model == BB_MODEL_RGB ? 3 : 1;
    double weight[3]             = { BB_LUMA_R / 256.0, BB_LUMA_G / 256.0,
                                     BB_LUMA_B / 256.0 };

    for (int c = 0; c < used; c++)
        weight[c] = used == 1
                        ? 1
                        : weight[c] * (top / ff_bb_component_max(format, c));

    for (int x = 0; x < count; x++) {
        const double alpha = coverage(row, x);
        double level       = -black;

        for (int c = 0; c < used; c++)
            level += weight[c] *
                     ff_bb_component_get(format, c, pixel_of(row, c, x));
        level        = alpha > 0 ? floor(level / alpha + 0.5) : 0;
        row->band[x] = (uint8_t)band_of(format, level, row->ink->bands);
    }
}

static void measure_bytes(const BBInkRow *row, int count)
{
    const BBComponent *const comp      = row->format->comp;
    const uint8_t *const band_of_level = row->ink->band_of_level;
    const uint8_t *const first         = pixel_of(row, 0, 0) + comp[0].offset;
    const ptrdiff_t step               = comp[0].step;
    uint8_t *const band                = row->band;

    if (row->format->model == BB_MODEL_RGB) {
        const uint8_t *const green = pixel_of(row, 1, 0) + comp[1].offset;
        const uint8_t *const blue  = pixel_of(row, 2, 0) + comp[2].offset;

        for (ptrdiff_t x = 0, i = 0; x < count; x++, i += step)
            band[x] = band_of_level[(BB_LUMA_R * first[i] + BB_LUMA_G * green[i] +
                                     BB_LUMA_B * blue[i] + 128) >>
                                    8];
    } else if (step == 1) {
        ff_bb_dsp_for(row->dsp, count)
            ->quantize(band, first, count, row->ink->black,
                       (int)row->ink->scale, row->ink->bands - 1);
    } else {
        for (ptrdiff_t x = 0; x < count; x++)
            band[x] = band_of_level[first[x * step]];
    }
}

/** Deep YUV, the other kind of video that is common. */
static void measure_words(const BBInkRow *row, int count)
{
    const BBComponent luma   = row->format->comp[0];
    const int black          = row->ink->black;
    const int levels         = row->ink->levels;
    const uint64_t scale     = row->ink->scale;
    const uint8_t *const src = pixel_of(row, 0, 0) + luma.offset;
    uint8_t *const band      = row->band;

    for (ptrdiff_t x = 0; x < count; x++) {
        uint16_t word;

        memcpy(&word, src + x * luma.step, sizeof(word));
        band[x] = (uint8_t)((unsigned)ff_bb_clip((word >> luma.shift) - black,
                                                 0, levels - 1) *
                                scale >>
                            32);
    }
}

void ff_bb_ink_measure(const BBInkRow *row, int count)
{
    if (row->ink->is_bytes)
        measure_bytes(row, count);
    else if (row->ink->is_words && row->format->model == BB_MODEL_YUV)
        measure_words(row, count);
    else
        measure_any(row, count);
}

static void paint_component(const BBInkRow *row, int c, uint8_t *dst, int count,
                            int x)
{
    const BBFormat *const format = row->format;
    const BBComponent comp       = format->comp[c];
    const BBInk *const ink       = row->ink;
    const int log2               = format->plane[comp.plane].log2_w;
    const BBDSP *const dsp       = ff_bb_dsp_for(row->dsp, count);
    const uint8_t *band          = row->band + x;

    if (ink->is_bytes && comp.step == 1 && log2 <= 1) {
        if (log2) {
            dsp->even_bytes(row->spare, band, count);
            band = row->spare;
        }
        dsp->lookup(dst, band, count, ink->bytes[c], ink->bands);
    } else if (ink->is_bytes) {
        for (ptrdiff_t i = 0; i < count; i++)
            dst[i * comp.step + comp.offset] = ink->bytes[c][band[i << log2]];
    } else if (ink->is_words) {
        for (ptrdiff_t i = 0; i < count; i++)
            memcpy(dst + i * comp.step + comp.offset,
                   &ink->words[c][band[i << log2]], 2);
    } else {
        const double black = ff_bb_component_black(format, c);

        for (int i = 0; i < count; i++, dst += comp.step) {
            const double value = ink->values[c][band[i << log2]];

            ff_bb_component_put(format, c, dst,
                                black + (value - black) *
                                            coverage(row, x + (i << log2)));
        }
    }
}

void ff_bb_ink_paint(const BBInkRow *row, int plane, uint8_t *dst, int count,
                     int x)
{
    for (int c = 0; c < 3; c++)
        if (row->format->comp[c].plane == plane)
            paint_component(row, c, dst, count, x);
}

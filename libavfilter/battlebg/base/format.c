/*
 * How pixels lie in memory
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "format.h"
#include "maths.h"

#define HALF_FRACTION_BITS 10
#define HALF_BIAS          15

/** Bytes in the word that holds a component. */
static int word_size(const BBComponent *comp)
{
    const int bits = comp->shift + comp->depth;

    return bits <= 8 ? 1 : bits <= 16 ? 2 : 4;
}

static enum BBSample sample_of(const BBFormat *format, const BBComponent *comp)
{
    const int size = word_size(comp);

    if (comp->depth == 8)
        return BB_SAMPLE_U8;
    if (comp->depth < 8 || comp->offset % size ||
        format->big_endian != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__))
        return BB_SAMPLE_OTHER;
    if (format->is_float)
        return size == 4 ? BB_SAMPLE_FLOAT : BB_SAMPLE_OTHER;
    return size == 2 ? BB_SAMPLE_U16 : BB_SAMPLE_OTHER;
}

double ff_bb_component_max(const BBFormat *format, int c)
{
    return format->is_float ? 1 : (double)((1ULL << format->comp[c].depth) - 1);
}

double ff_bb_component_black(const BBFormat *format, int c)
{
    const int depth = format->comp[c].depth;

    if (ff_bb_component_is_chroma(format, c))
        return ldexp(1, depth - 1);
    return c == 0 && format->limited_range ? ldexp(16, depth - 8) : 0;
}

/** Fill a plane's two pixels by repeating step bytes of another's, from an offset on. */
static void repeat_pixels(BBPlane *plane, const BBPlane *from, int offset)
{
    for (int i = 0; i < BB_MAX_STEP; i++) {
        plane->blank[i] = from->blank[offset + i % plane->step];
        plane->black[i] = from->black[offset + i % plane->step];
    }
}

void ff_bb_format_derive(BBFormat *format)
{
    memset(format->plane, 0, sizeof(format->plane));
    format->nb_planes = 0;

    for (int c = 0; c < format->nb_components; c++) {
        const BBComponent *const comp = &format->comp[c];
        const enum BBSample sample    = sample_of(format, comp);
        BBPlane *const plane          = &format->plane[comp->plane];

        /* An unused byte reads as opaque alpha, and unused bits must be 0. */
        if (!plane->step && sample == BB_SAMPLE_U8)
            memset(plane->black, UINT8_MAX, sizeof(plane->black));
        plane->sample   = !plane->step || plane->sample == sample
                              ? sample
                              : BB_SAMPLE_OTHER;
        plane->step     = comp->step;
        plane->low_mask = (1 << comp->shift) - 1;
        if (ff_bb_component_is_chroma(format, c)) {
            plane->log2_w = format->log2_chroma_w;
            plane->log2_h = format->log2_chroma_h;
        }
        ff_bb_component_put(format, c, plane->blank,
                            ff_bb_component_black(format, c));
        ff_bb_component_put(format, c, plane->black,
                            format->has_alpha && comp == ff_bb_alpha_of(format)
                                ? ff_bb_component_max(format, c)
                                : ff_bb_component_black(format, c));
        format->nb_planes = BB_MAX(format->nb_planes, comp->plane + 1);
    }
    for (int p = 0; p < format->nb_planes; p++)
        repeat_pixels(&format->plane[p], &format->plane[p], 0);
}

void ff_bb_format_rgba(BBFormat *format)
{
    *format = (BBFormat){ .model         = BB_MODEL_RGB,
                          .nb_components = 4,
                          .has_alpha     = true };
    for (int c = 0; c < 4; c++)
        format->comp[c] = (BBComponent){ .step = 4, .offset = c, .depth = 8 };
    ff_bb_format_derive(format);
}

BBFormat ff_bb_format_unsubsampled(const BBFormat *format)
{
    BBFormat full = *format;

    full.log2_chroma_w = full.log2_chroma_h = 0;
    for (int p = 0; p < full.nb_planes; p++)
        full.plane[p].log2_w = full.plane[p].log2_h = 0;
    return full;
}

void ff_bb_format_split(BBFormat *format)
{
    const BBPlane packed = format->plane[0];
    const int size       = 1 << packed.sample;

    format->nb_planes = packed.step / size;
    for (int p = 0; p < format->nb_planes; p++) {
        format->plane[p]      = packed;
        format->plane[p].step = size;
        repeat_pixels(&format->plane[p], &packed, p * size);
    }
    for (BBComponent *c = format->comp;
         c < format->comp + format->nb_components; c++)
        *c = (BBComponent){ c->offset / size, size, 0, c->shift, c->depth };
}

/** Where byte i of a component's word lies, counting from the lowest. */
static int byte_place(const BBFormat *format, const BBComponent *comp, int i)
{
    /* A narrow component of a big-endian format is in a word of two bytes. */
    const int last = BB_MAX(word_size(comp), 2) - 1;

    return comp->offset + (format->big_endian ? last - i : i);
}

static uint32_t read_word(const BBFormat *format, const BBComponent *comp,
                          const uint8_t *pixel)
{
    uint32_t word = 0;

    for (int i = 0; i < word_size(comp); i++)
        word |= (uint32_t)pixel[byte_place(format, comp, i)] << 8 * i;
    return word;
}

static double from_half(uint32_t bits)
{
    const int exponent = (int)(bits >> HALF_FRACTION_BITS & 31);
    const int fraction = (int)(bits & 1023) + (exponent ? 1024 : 0);
    const double size  = ldexp(fraction, BB_MAX(exponent, 1) - HALF_BIAS -
                                             HALF_FRACTION_BITS);

    return bits & 0x8000 ? -size : size;
}

static uint32_t to_half(double value)
{
    const double size  = fmin(fabs(value), 65504);
    const int exponent = ilogb(fmax(size, 0x1p-14));
    /* The leading 1 of the fraction adds the last 1 to the exponent. */
    const long bits = ((long)(exponent + HALF_BIAS - 1) << HALF_FRACTION_BITS) +
                      lrint(ldexp(size, HALF_FRACTION_BITS - exponent));

    return (uint32_t)bits | (value < 0 ? 0x8000U : 0);
}

static uint32_t depth_mask(const BBComponent *comp)
{
    return UINT32_MAX >> (32 - comp->depth);
}

double ff_bb_component_get(const BBFormat *format, int c, const uint8_t *pixel)
{
    const BBComponent *const comp = &format->comp[c];
    const uint32_t bits = read_word(format, comp, pixel) >> comp->shift &
                          depth_mask(comp);
    float single;

    if (!format->is_float)
        return bits;
    if (comp->depth == 16)
        return from_half(bits);
    memcpy(&single, &bits, sizeof(single));
    return single;
}

void ff_bb_component_put(const BBFormat *format, int c, uint8_t *pixel,
                         double value)
{
    const BBComponent *const comp = &format->comp[c];
    const float single            = (float)value;
    uint32_t bits, word;

    if (!format->is_float)
        bits = (uint32_t)(value + 0.5);
    else if (comp->depth == 16)
        bits = to_half(value);
    else
        memcpy(&bits, &single, sizeof(bits));

    word = read_word(format, comp, pixel) & ~(depth_mask(comp) << comp->shift);
    word |= bits << comp->shift;
    for (int i = 0; i < word_size(comp); i++)
        pixel[byte_place(format, comp, i)] = (uint8_t)(word >> 8 * i);
}

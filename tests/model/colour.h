/*
 * The model's colours: cycling and brightness bands.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_MODEL_COLOUR_H
#define TESTS_MODEL_COLOUR_H

#include "look.h"
#include "picture.h"

/* The right values of a sample: one, unless the manual allows an error. */
typedef struct Span {
    double low, high;
} Span;

static inline Span span_join(Span a, Span b)
{
    return (Span){ fmin(a.low, b.low), fmax(a.high, b.high) };
}

/* What a format can store for a real value between low and high. */
Span span_stored(const Space *space, int channel, double low, double high);

/* How many colours a layer is painted in. */
static inline int bands_of(const Look *look, const Layer *layer)
{
    if (layer->is_smooth)
        return 256;
    return look->reveal < 1 && layer->colours < 16
               ? 16 / layer->colours * layer->colours
               : layer->colours;
}

/* The 0xAARRGGBB of each of those at the look's moment. */
void cycled_palette(const Look *look, const Layer *layer, bool has_alpha,
                    uint32_t out[256]);

/* An indexed frame's entries, once the layer has repainted or cycled them. */
void cycled_entries(const Look *look, const Layer *layer, const AVFrame *frame,
                    uint32_t out[256]);

/* Applies cycle_colors to a picture that is neither indexed nor painted. */
void swap_colours(const Look *look, const Layer *layer, const Space *s,
                  Picture *p);

/* Replaces a pixel's colour with its band's, and multiplies their alphas. */
void paint(const Space *space, const uint32_t *palette, const Look *look,
           const Layer *layer, Span pixel[CHANNELS]);

#endif

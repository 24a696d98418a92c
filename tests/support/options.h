/*
 * Random, valid combinations of battlebg's options.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_OPTIONS_H
#define TESTS_SUPPORT_OPTIONS_H

#include <libavutil/dict.h>

#include "random.h"

enum { OPTIONS_SIZE = 8192 };

/* The colours that random options give cycle_colors, for a picture to hold. */
enum { COMMON_COLOURS = 16 };

static inline unsigned common_colour(int i)
{
    return 0x3B9ACBU * (unsigned)(i + 1) & 0xFFFFFF;
}

/* What the options may ask of the frames. */
typedef struct Freedom {
    bool arithmetic; /* interp=linear and two layers */
    bool palette;
    bool indexed; /* the picture has colours of its own to cycle */
} Freedom;

/*
 * Writes name='value':..., which may be empty, for the reference model to read
 * too. It leaves out `size`, `inputs` and `preset`.
 */
void random_options(Random *r, Freedom freedom, char text[OPTIONS_SIZE]);

/* Perhaps adds letterbox, anchor and tempo, which the model knows too. */
void add_random_framing(Random *r, char text[OPTIONS_SIZE]);

/* The pairs of name=value:..., in order; a value may be empty. */
AVDictionary *options_split(const char *text);

#endif

/*
 * Short ways to ask battlebgsrc for a frame, or for what it chose.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_FILTER_SOURCE_H
#define TESTS_FILTER_SOURCE_H

#include "helpers.h"

/* The first frame, in 32-bit RGB. */
AVFrame *source_frame(const char *options);

/* What -v verbose prints for an option, or "". It lasts until the next call. */
const char *printed_value(const char *options, const char *name);

/* The number of colours in a frame of 32-bit RGB, up to 256, and what they are. */
int list_colours(const AVFrame *frame, uint32_t colours[256]);

#endif

/*
 * Frames of random pixels, valid in their format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_NOISE_H
#define TESTS_SUPPORT_NOISE_H

#include <libavutil/frame.h>

#include "random.h"

/*
 * Unused bits are zero and floats lie from 0 to 1. Alpha is often none or
 * full. An indexed frame leaves some of its entries unused.
 */
AVFrame *frame_noise(Random *r, enum AVPixelFormat format, int w, int h);

#endif

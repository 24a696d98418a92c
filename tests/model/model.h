/*
 * The reference model: a slow, per-pixel reading of docs/formulas.md.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_MODEL_MODEL_H
#define TESTS_MODEL_MODEL_H

#include <libavutil/frame.h>

/*
 * Returns NULL if `out` is a right result, else says where it first is not,
 * in a buffer that the next call reuses.
 *
 * The model shares no code with the filter. It takes well-formed options,
 * written name=value, and knows no presets or built-in palettes. `second` is
 * NULL, or has the format of `first`. `seconds` is the frame's timestamp.
 */
const char *model_objection(const char *options, const AVFrame *first,
                            const AVFrame *second, double seconds,
                            const AVFrame *out);

#endif

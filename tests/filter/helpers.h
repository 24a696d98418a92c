/*
 * Short ways to run the filter; any error fails the running test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_FILTER_HELPERS_H
#define TESTS_FILTER_HELPERS_H

#include <libavutil/pixdesc.h>

#include "support/runner.h"
#include "support/frames.h"
#include "support/graph.h"
#include "support/log.h"

/* Has the frames of a group, see keep(), freed after each test. */
void add_filter_fixture(TCase *tc);

/* Frees the frame when the test ends. Frames returned here are all kept. */
AVFrame *keep(AVFrame *frame);

/* Other pixels at each call, and the same in each run of a test. */
AVFrame *noise(enum AVPixelFormat format, int w, int h);

/* 256x1 rgb24, where each pixel's level is its column. */
AVFrame *gray_ramp(void);

/* snprintf() into one of a few buffers that take turns. */
const char *text(const char *format, ...) av_printf_format(1, 2);

/*
 * How many of some looks to try: all in make check-looks, and else a sample. It is
 * smaller still in the other builds, since the frozen sums show that all draw alike.
 */
int how_many(int looks);

Graph open_setup(const GraphSetup *setup, const char *filters);

/* For frames like this one, with timestamps in milliseconds. */
Graph open_graph(const char *filters, const AVFrame *like);

AVFrame *pull(Graph *g);

/* Pushes a shared frame with this timestamp and pulls the result. */
AVFrame *filter_at(Graph *g, const AVFrame *in, int64_t pts);

/* One frame through a graph of its own. */
AVFrame *render(const char *filters, const AVFrame *in, int64_t ms);

/* The same for battlebg with these options. */
AVFrame *battlebg(const char *options, const AVFrame *in, int64_t ms);

/*
 * Fills `names` with the choices that -h lists for an option, less "none",
 * and returns their number.
 */
enum { MAX_CHOICES = 64 };
int listed_choices(const char *option, const char *names[MAX_CHOICES]);

#define assert_same(a, b) \
    ck_assert_msg(frames_equal(a, b), "%s differs from %s", #a, #b)
#define assert_differ(a, b) \
    ck_assert_msg(!frames_equal(a, b), "%s equals %s", #a, #b)

void assert_model(const char *options, const AVFrame *in, double seconds,
                  const AVFrame *out);

/* That what our filter logged at this level contains `part`. */
void assert_logged(int level, const char *part);
void assert_warnings(int count);

#endif

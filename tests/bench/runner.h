/*
 * Timing one filter graph
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_BENCH_RUNNER_H
#define TESTS_BENCH_RUNNER_H

#include <libavfilter/avfilter.h>

typedef struct Runner {
    AVFilterGraph *graph;
    AVFilterContext *source; ///< NULL if the graph makes its own frames
    AVFilterContext *sink;
    AVFrame *picture, *out;
    int64_t pts;
} Runner;

/** Seconds per frame. */
typedef struct Cost {
    double cpu, wall;
} Cost;

/** Print the failure and exit if ret is an error. */
void must(int ret, const char *what);

/** A picture with every brightness in it; opaque if it has alpha. */
AVFrame *make_picture(const char *format, int width, int height);

/** Feed picture, as a shared frame, to the filters. It may be NULL. */
void runner_open(Runner *r, const char *filters, AVFrame *picture, int threads);

Cost runner_time(Runner *r, int frames);

void runner_close(Runner *r);

#endif /* TESTS_BENCH_RUNNER_H */

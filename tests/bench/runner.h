/*
 * Timing one filter graph
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_BENCH_RUNNER_H
#define TESTS_BENCH_RUNNER_H

#include <stdbool.h>

#include <libavfilter/avfilter.h>

enum { MAX_RUNNERS = 5, MAX_ROUNDS = 31 };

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

/**
 * A picture like a photo. Soft alpha runs through all its values in every row;
 * without it the picture is opaque.
 */
AVFrame *make_picture(const char *format, int width, int height, bool soft_alpha);

AVFrame *convert_picture(AVFrame *from, const char *format);

/** Feed picture, as a shared frame, to the filters. It may be NULL. */
void runner_open(Runner *r, const char *filters, AVFrame *picture, int threads);

Cost runner_time(Runner *r, int frames);

/** Time each runner in each round, so that a round's ratios are of one moment. */
void take_turns(Runner *r, int count, int rounds, Cost cost[][MAX_ROUNDS]);

/** It sorts the values. */
double median(double *values, int count);

void runner_close(Runner *r);

#endif /* TESTS_BENCH_RUNNER_H */

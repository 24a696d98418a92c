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

/* The plain wave, as FFmpeg's own filters make it. The maps are made once. */
#define MAP_OF(level) "trim=end_frame=1,geq=" level
#define DISPLACE_WAVE                                                    \
    "split=3[a][b][c];[b]" MAP_OF("128+16*sin(0.1*Y)") "[x];[c]" MAP_OF( \
        "128") "[y];[a][x][y]displace=edge=wrap"
#define GEQ_WAVE "geq='p(mod(X+round(16*sin(0.1*Y/SH+3*T))*SW,W),Y)':i=n"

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
 * A picture like a photo. It is opaque, unless the format's name ends in "+": then
 * its alpha runs through all values in every row.
 */
AVFrame *make_picture(const char *format, int width, int height);

AVFrame *convert_picture(AVFrame *from, const char *format);

/** Feed picture, as a shared frame, to the filters. It may be NULL. */
void runner_open(Runner *r, const char *filters, AVFrame *picture, int threads);

Cost runner_time(Runner *r, int frames);

/** How many rounds a graph is worth: few, if it is slow. */
int runner_rounds(Runner *r);

/** Time each runner in each round, so that a round's ratios are of one moment. */
void take_turns(Runner *r, int count, int rounds, Cost cost[][MAX_ROUNDS]);

/** It sorts the values. */
double median(double *values, int count);

void runner_close(Runner *r);

#endif /* TESTS_BENCH_RUNNER_H */

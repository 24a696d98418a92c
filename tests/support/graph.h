/*
 * A filter graph driven through libavfilter's public API.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_GRAPH_H
#define TESTS_SUPPORT_GRAPH_H

#include <stdbool.h>

#include <libavfilter/avfilter.h>
#include <libavfilter/battlebg_features.h>
#include <libavutil/frame.h>

enum { GRAPH_MAX_INPUTS = 2 };

typedef struct GraphInput {
    const AVFrame *like;   /* gives the size, format and colour tags */
    AVRational time_base;  /* 1/1000 if left out */
    AVRational frame_rate; /* unknown if left out */
} GraphInput;

typedef struct GraphSetup {
    GraphInput in[GRAPH_MAX_INPUTS]; /* none for a source filter */
    int threads;                     /* 1 if left out */
    avfilter_execute_func *execute;  /* runs the slices in place of threads */
    bool convert;                    /* allow automatic format conversion */
} GraphSetup;

typedef struct Graph {
    AVFilterGraph *graph;
    AVFilterContext *source[GRAPH_MAX_INPUTS];
    AVFilterContext *sink;
} Graph;

/*
 * Builds `filters`, written as for -vf, and starts a new log capture.
 * Returns 0, or an AVERROR and leaves nothing to close.
 */
int graph_open(Graph *g, const GraphSetup *setup, const char *filters);
void graph_close(Graph *g);

/* The caller keeps its frame, so the filter sees a shared one. NULL is EOF. */
int graph_push(Graph *g, int input, const AVFrame *frame);

/* Hands the caller's reference over, so the filter may write to the frame. */
int graph_give(Graph *g, int input, AVFrame **frame);

/* Returns 0 and a new frame, or an AVERROR (EAGAIN and EOF too) and NULL. */
int graph_pull(Graph *g, AVFrame **frame);

/* Sends a command to the first filter that knows it. */
int graph_command(Graph *g, const char *option, const char *value);

#endif

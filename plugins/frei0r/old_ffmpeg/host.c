/*
 * Finding out where the calling host departs from the frei0r specification
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "host.h"

#include <stdio.h>
#include <string.h>

#include "module.h"

/* A clear row above white ones, cropped on the right, at 0 s and at 1 s. */
#define TEST_GRAPH                                            \
    "color=black@0:%dx1:1:2,format=rgba,pad=iw:%d:0:0:white," \
    "crop=%d:ih:0:0,frei0r=battlebg,nullsink"
#define WHITE 0xFFFFFFFF
/** In pixels. Also the test's count of white rows, which hold that many. */
#define MAX_PADDING 64
/** FFmpeg keeps the timestamps at this width, since it never repacks. */
#define ALIGNED_WIDTH 64

typedef struct Test {
    int width;
    double last_time;
    int row_pixels;
} Test;

/** A graph runs in the thread that asks it for frames. */
static _Thread_local Test *running;

bool host_take_test_frame(double time, const uint32_t *pixels)
{
    if (!running)
        return false;
    running->last_time = time;
    for (int x = running->width; x < running->width + MAX_PADDING; x++) {
        if (pixels[x] == WHITE) {
            running->row_pixels = x;
            break;
        }
    }
    return true;
}

/* These have kept their signatures since FFmpeg 2.0. */
typedef void *(*GraphAlloc)(void);
typedef int (*GraphParse)(void *, const char *, void **, void **, void *);
typedef int (*GraphConfig)(void *, void *);
typedef int (*GraphRequest)(void *);
typedef void (*GraphFree)(void **);

/** If it cannot run, the result is that of a host with no faults. */
static Test run_test(const Module *lavfi, int width, int cropped)
{
#define FIND(name) module_function(lavfi, "avfilter_graph_" name)
    const GraphAlloc alloc     = (GraphAlloc)FIND("alloc");
    const GraphParse parse     = (GraphParse)FIND("parse_ptr");
    const GraphConfig config   = (GraphConfig)FIND("config");
    const GraphRequest request = (GraphRequest)FIND("request_oldest");
    const GraphFree release    = (GraphFree)FIND("free");
#undef FIND
    Test test = { .width = width, .last_time = 1, .row_pixels = width };
    char text[sizeof(TEST_GRAPH) + 30];
    void *graph;

    if (!alloc || !parse || !config || !request || !release || !(graph = alloc()))
        return test;
    snprintf(text, sizeof(text), TEST_GRAPH, width + cropped, 1 + MAX_PADDING,
             width);

    running = &test;
    if (parse(graph, text, NULL, NULL, NULL) >= 0 && config(graph, NULL) >= 0)
        for (int frame = 0; frame < 2; frame++)
            request(graph);
    release(&graph);
    running = NULL;
    return test;
}

Host host_examine(const void *caller, int width)
{
    const Module module = module_at(caller);
    Host host = { .time_unit = TIME_UNIT_SECONDS, .row_pixels = width };

    if (running)
        return host;

    if (strstr(module.name, "avfilter")) {
        if (run_test(&module, ALIGNED_WIDTH, 0).last_time > 2)
            host.time_unit = TIME_UNIT_MILLISECONDS;
        /* Cropped, so that only a stride forced on every frame is seen. */
        host.row_pixels = run_test(&module, width, MAX_PADDING).row_pixels;
    } else if (!strncmp(module.name, "ff", 2)) {
        /* A statically linked ffmpeg or ffplay exports nothing to ask. */
        host.time_unit = TIME_UNIT_UNKNOWN;
    }
    return host;
}

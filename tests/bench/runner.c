/*
 * Timing one filter graph
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavutil/avstring.h>
#include <libavutil/mem.h>
#include <libavutil/pixdesc.h>

#include "runner.h"

void must(int ret, const char *what)
{
    if (ret < 0) {
        fprintf(stderr, "bench: %s: %s\n", what, av_err2str(ret));
        exit(EXIT_FAILURE);
    }
}

static void *allocated(void *memory)
{
    if (!memory) {
        fputs("bench: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

AVFrame *make_picture(const char *format, int width, int height)
{
    char *const filters = allocated(
        av_asprintf("testsrc2=s=%dx%d,scale=%d:%d,format=%s", width, height,
                    width, height, format));
    AVFrame *picture = allocated(av_frame_alloc());
    Runner r;

    runner_open(&r, filters, NULL, 1);
    must(av_buffersink_get_frame(r.sink, picture), filters);
    runner_close(&r);
    av_free(filters);
    return picture;
}

void runner_open(Runner *r, const char *filters, AVFrame *picture, int threads)
{
    AVFilterInOut *inputs = NULL, *outputs = NULL;
    char source[128] = "";
    char *text;

    if (picture)
        snprintf(source, sizeof(source),
                 "buffer@in=video_size=%dx%d:pix_fmt=%s:time_base=1/60,",
                 picture->width, picture->height,
                 av_get_pix_fmt_name(picture->format));
    text = allocated(av_asprintf("%s%s,buffersink@out", source, filters));

    *r = (Runner){
        .graph   = allocated(avfilter_graph_alloc()),
        .picture = picture,
        .out     = allocated(av_frame_alloc()),
    };
    r->graph->nb_threads = threads;
    must(avfilter_graph_parse2(r->graph, text, &inputs, &outputs), text);
    must(avfilter_graph_config(r->graph, NULL), text);
    r->source = avfilter_graph_get_filter(r->graph, "buffer@in");
    r->sink   = avfilter_graph_get_filter(r->graph, "buffersink@out");
    av_free(text);
}

static double seconds(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

Cost runner_time(Runner *r, int frames)
{
    const double cpu  = seconds(CLOCK_PROCESS_CPUTIME_ID);
    const double wall = seconds(CLOCK_MONOTONIC);

    for (int done = 0; done < frames;) {
        const int ret = av_buffersink_get_frame(r->sink, r->out);

        if (ret == AVERROR(EAGAIN) && r->picture) {
            r->picture->pts = r->pts++;
            must(av_buffersrc_write_frame(r->source, r->picture),
                 "sending a frame");
        } else {
            must(ret, "filtering");
            av_frame_unref(r->out);
            done++;
        }
    }
    return (Cost){
        .cpu  = (seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / frames,
        .wall = (seconds(CLOCK_MONOTONIC) - wall) / frames,
    };
}

void runner_close(Runner *r)
{
    avfilter_graph_free(&r->graph);
    av_frame_free(&r->out);
}

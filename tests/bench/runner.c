/*
 * Timing one filter graph
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavutil/avstring.h>
#include <libavutil/mem.h>
#include <libavutil/pixdesc.h>

#include "runner.h"
#include "support/random.h"

/** Seconds that one graph runs for in a round. */
#define TURN 0.004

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

/** Smooth shading, hard edges and grain, from 0 to 255. */
static uint8_t photo_level(Random *r, double x, double y, int channel)
{
    const double shade = sin(5 * x + 2 * y + channel) * cos(4 * y - x * channel);
    const double edges = sin(23 * x + 9 * sin(11 * y)) > 0.6 ? 40 : 0;

    return av_clip_uint8((int)(115 + 95 * shade + edges) +
                         random_int(r, -12, 12));
}

static AVFrame *make_photo(int width, int height, bool soft_alpha)
{
    AVFrame *const photo = allocated(av_frame_alloc());
    Random r             = { 1 };

    photo->format = AV_PIX_FMT_RGBA;
    photo->width  = width;
    photo->height = height;
    must(av_frame_get_buffer(photo, 0), "a picture");
    for (int y = 0; y < height; y++) {
        uint8_t *pixel = photo->data[0] + (ptrdiff_t)y * photo->linesize[0];

        for (int x = 0; x < width; x++, pixel += 4) {
            const double u = (double)x / width, v = (double)y / height;

            for (int c = 0; c < 3; c++)
                pixel[c] = photo_level(&r, u, v, c);
            pixel[3] = soft_alpha
                           ? av_clip_uint8((int)(128 + 150 * sin(9 * u + 5 * v)))
                           : 255;
        }
    }
    return photo;
}

AVFrame *convert_picture(AVFrame *from, const char *format)
{
    char *const filters = allocated(av_asprintf("scale,format=%s", format));
    AVFrame *picture    = allocated(av_frame_alloc());
    Runner r;

    runner_open(&r, filters, from, 1);
    must(av_buffersrc_write_frame(r.source, from), filters);
    must(av_buffersink_get_frame(r.sink, picture), filters);
    picture->colorspace  = AVCOL_SPC_UNSPECIFIED;
    picture->color_range = AVCOL_RANGE_UNSPECIFIED;
    runner_close(&r);
    av_free(filters);
    return picture;
}

AVFrame *make_picture(const char *format, int width, int height)
{
    AVFrame *photo = make_photo(width, height, strchr(format, '+'));
    AVFrame *picture;
    char name[32];

    snprintf(name, sizeof(name), "%.*s", (int)strcspn(format, "+"), format);
    picture = convert_picture(photo, name);
    av_frame_free(&photo);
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

int runner_rounds(Runner *r)
{
    runner_time(r, 1);
    return runner_time(r, 1).cpu > 0.04 ? 3 : MAX_ROUNDS;
}

void take_turns(Runner *r, int count, int rounds, Cost cost[][MAX_ROUNDS])
{
    int frames[MAX_RUNNERS];

    for (int i = 0; i < count; i++) {
        runner_time(&r[i], 1);
        frames[i] = (int)ceil(TURN / fmax(runner_time(&r[i], 1).cpu, 1e-5));
    }
    for (int n = 0; n < rounds; n++) {
        for (int i = 0; i < count; i++) {
            /* Frames that fit in the cache are brought there first. */
            runner_time(&r[i], frames[i] > 1);
            cost[i][n] = runner_time(&r[i], frames[i]);
        }
    }
}

static int compare(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;

    return (x > y) - (x < y);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof(*values), compare);
    return values[count / 2];
}

void runner_close(Runner *r)
{
    avfilter_graph_free(&r->graph);
    av_frame_free(&r->out);
}

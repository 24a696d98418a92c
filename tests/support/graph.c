/*
 * A filter graph driven through libavfilter's public API.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "graph.h"

#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavutil/avstring.h>

#include "log.h"

static int add_source(Graph *g, int index, const GraphInput *in,
                      const AVFilterInOut *pad)
{
    const AVFrame *const like = in->like;
    const AVRational tb       = in->time_base.den ? in->time_base
                                                  : (AVRational){ 1, 1000 };
    char args[256]            = "";

    if (!like)
        return AVERROR(EINVAL);
    av_strlcatf(args, sizeof(args),
                "video_size=%dx%d:pix_fmt=%d:time_base=%d/%d:sar=%d/%d",
                like->width, like->height, like->format, tb.num, tb.den,
                like->sample_aspect_ratio.num, like->sample_aspect_ratio.den);
    if (in->frame_rate.den)
        av_strlcatf(args, sizeof(args), ":frame_rate=%d/%d", in->frame_rate.num,
                    in->frame_rate.den);
#if BB_HAVE_LINK_COLORS
    av_strlcatf(args, sizeof(args), ":range=%d:colorspace=%d",
                like->color_range, like->colorspace);
#endif
#if BB_HAVE_LINK_ALPHA_MODE
    av_strlcatf(args, sizeof(args), ":alpha_mode=%d", like->alpha_mode);
#endif

    const int ret = avfilter_graph_create_filter(&g->source[index],
                                                 avfilter_get_by_name("buffer"),
                                                 "source", args, NULL, g->graph);
    if (ret < 0)
        return ret;
    return avfilter_link(g->source[index], 0, pad->filter_ctx,
                         (unsigned)pad->pad_idx);
}

static int add_sink(Graph *g, const AVFilterInOut *pad)
{
    if (!pad)
        return AVERROR(EINVAL);

    const AVFilter *const sink = avfilter_get_by_name("buffersink");
    const int ret = avfilter_graph_create_filter(&g->sink, sink, "sink", NULL,
                                                 NULL, g->graph);
    if (ret < 0)
        return ret;
    return avfilter_link(pad->filter_ctx, (unsigned)pad->pad_idx, g->sink, 0);
}

int graph_open(Graph *g, const GraphSetup *setup, const char *filters)
{
    AVFilterInOut *inputs = NULL, *outputs = NULL;

    log_capture();
    *g = (Graph){ .graph = avfilter_graph_alloc() };
    if (!g->graph)
        return AVERROR(ENOMEM);
    g->graph->nb_threads = setup->threads ? setup->threads : 1;
    g->graph->execute    = setup->execute;
    if (!setup->convert)
        avfilter_graph_set_auto_convert(g->graph,
                                        (unsigned)AVFILTER_AUTO_CONVERT_NONE);

    int ret = avfilter_graph_parse2(g->graph, filters, &inputs, &outputs);
    const AVFilterInOut *pad = inputs;
    for (int i = 0; ret >= 0 && pad && i < GRAPH_MAX_INPUTS; i++) {
        ret = add_source(g, i, &setup->in[i], pad);
        pad = pad->next;
    }
    if (ret >= 0)
        ret = add_sink(g, outputs);
    if (ret >= 0)
        ret = avfilter_graph_config(g->graph, NULL);

    avfilter_inout_free(&inputs);
    avfilter_inout_free(&outputs);
    if (ret < 0)
        graph_close(g);
    return FFMIN(ret, 0);
}

void graph_close(Graph *g)
{
    avfilter_graph_free(&g->graph);
}

int graph_push(Graph *g, int input, const AVFrame *frame)
{
    return av_buffersrc_write_frame(g->source[input], frame);
}

int graph_give(Graph *g, int input, AVFrame **frame)
{
    const int ret = av_buffersrc_add_frame(g->source[input], *frame);

    av_frame_free(frame);
    return ret;
}

int graph_pull(Graph *g, AVFrame **frame)
{
    *frame = av_frame_alloc();
    if (!*frame)
        return AVERROR(ENOMEM);

    const int ret = av_buffersink_get_frame(g->sink, *frame);
    if (ret < 0)
        av_frame_free(frame);
    return FFMIN(ret, 0);
}

int graph_command(Graph *g, const char *option, const char *value)
{
    char response[256];

    return avfilter_graph_send_command(g->graph, "all", option, value, response,
                                       sizeof(response), AVFILTER_CMD_FLAG_ONE);
}

/*
 * The row distortions of EarthBound's battle backgrounds and Ecco's water
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "battlebg_adapter/compat.h"
#include "battlebg_adapter/filter.h"
#include "video.h"

/** Containers round timestamps to milliseconds, so a frame may seem this late. */
#define TIMESTAMP_SLACK 0.0005

/**
 * Filter in, which is consumed, for a time in seconds. Sizes come from the
 * frames, since they may change without the links knowing.
 */
static int filter_frame(AVFilterContext *ctx, AVFrame *in, double time)
{
    BattleBGContext *const s    = ctx->priv;
    const BBScene *const scene  = ff_bb_scene(s->bb);
    const BBHeld *const second  = &s->held[ctx->nb_inputs - 1];
    AVFilterLink *const outlink = ctx->outputs[0];
    AVFrame *out                = NULL;
    BBFrame frame               = {
                      .picture     = { ff_bb_image_of(in),
                                       ff_bb_image_of(second->frame ? second->frame : in) },
                      .picture_id  = { s->held[0].id, second->id },
                      .time        = time,
                      .is_bypassed = ff_bb_pace_is_disabled(ctx, time),
                      .max_slices  = ff_filter_get_nb_threads(ctx),
    };
    int ret;

    s->nb_frames++;
    if (s->paints)
        in->colorspace = ff_bb_formats_matrix(outlink->format, in->colorspace,
                                              in->width, in->height);
    ff_bb_formats_describe(&frame.format, outlink->format, in);
    ret = ff_bb_prepare(s->bb, &frame);
    if (ret < 0) {
        av_frame_free(&in);
        return ff_bb_averror(ret);
    }
    if (ret > 0 && in->format == outlink->format && in->width == scene->width &&
        in->height == scene->height)
        return ff_filter_frame(outlink, in);
    if (av_frame_is_writable(in) && ff_bb_fits_in_place(s->bb)) {
        ff_bb_filter_draw(ctx, in, true);
        return ff_filter_frame(outlink, in);
    }

    out = ff_get_video_buffer(outlink, scene->width, scene->height);
    ret = out ? av_frame_copy_props(out, in) : AVERROR(ENOMEM);
    if (ret >= 0 && (out->width != in->width || out->height != in->height))
        ff_bb_forget_size(out);
    if (ret >= 0)
        ff_bb_filter_draw(ctx, out, false);
    else
        av_frame_free(&out);
    av_frame_free(&in);
    return ret < 0 ? ret : ff_filter_frame(outlink, out);
}

/** @return as ff_bb_pace_catch_up() */
static int catch_up_second(AVFilterContext *ctx, double time)
{
    const BattleBGContext *const s = ctx->priv;
    const int ret = ctx->nb_inputs > 1 ? ff_bb_pace_catch_up(ctx, 1, time) : 1;

    if (ret <= 0 || ctx->nb_inputs == 1 || s->held[1].frame)
        return ret;
    av_log(ctx, AV_LOG_ERROR, "The second input ended without a picture\n");
    return AVERROR_INVALIDDATA;
}

static int finish(AVFilterContext *ctx, int status, int64_t pts)
{
    for (unsigned i = 0; i < ctx->nb_inputs; i++)
        ff_inlink_set_status(ctx->inputs[i], status);
    ff_outlink_set_status(ctx->outputs[0], status, pts);
    return 0;
}

/** Make a frame for each one of the first input. */
static int follow_input(AVFilterContext *ctx)
{
    BattleBGContext *const s   = ctx->priv;
    AVFilterLink *const inlink = ctx->inputs[0];
    int64_t pts;
    AVFrame *in;
    int ret, status;

    if (ff_inlink_queued_frames(inlink)) {
        const double time = ff_bb_pace_time(ctx, 0,
                                            ff_inlink_peek_frame(inlink, 0));

        if ((ret = catch_up_second(ctx, time)) <= 0 ||
            (ret = ff_inlink_consume_frame(inlink, &in)) <= 0)
            return ret;
        s->held[0].time = time;
        ff_filter_set_ready(ctx, 100);
        return filter_frame(ctx, in, time);
    }
    if (ff_inlink_acknowledge_status(inlink, &status, &pts)) {
        if (s->nb_frames == 1)
            av_log(ctx, AV_LOG_INFO,
                   "The input was one picture; to animate it, add duration=SECONDS\n");
        return finish(ctx, status, pts);
    }
    FF_FILTER_FORWARD_WANTED(ctx->outputs[0], inlink);
    return FFERROR_NOT_READY;
}

/** Make frames at our own rate, each from the inputs' latest. */
static int keep_pace(AVFilterContext *ctx)
{
    BattleBGContext *const s  = ctx->priv;
    const BBHeld *const first = &s->held[0];
    AVFrame *in;
    int64_t pts;
    double time;
    int ret;

    if (!ff_outlink_frame_wanted(ctx->outputs[0]))
        return FFERROR_NOT_READY;
    if (!first->frame) {
        if ((ret = ff_bb_pace_catch_up(ctx, 0, -INFINITY)) <= 0)
            return ret;
        if (!first->frame)
            return finish(ctx, AVERROR_EOF, 0);
        s->first_pts = llrint(
            av_clipd(first->time * av_q2d(s->rate), -0x1p62, 0x1p62));
    }
    pts  = s->first_pts + s->nb_frames;
    time = (double)pts * av_q2d(av_inv_q(s->rate));
    if (ff_bb_pace_is_over(s))
        return finish(ctx, AVERROR_EOF, pts);
    if ((ret = ff_bb_pace_catch_up(ctx, 0, time + TIMESTAMP_SLACK)) <= 0 ||
        (ret = catch_up_second(ctx, time + TIMESTAMP_SLACK)) <= 0)
        return ret;
    if (!s->duration_text && s->nb_frames && time + TIMESTAMP_SLACK >= first->end)
        return finish(ctx, AVERROR_EOF, pts);

    if (!(in = av_frame_clone(first->frame)))
        return AVERROR(ENOMEM);
    /* Captions must not be shown again with each repeat. */
    av_frame_remove_side_data(first->frame, AV_FRAME_DATA_A53_CC);
    in->pts = pts;
    ff_bb_set_duration(in, 1);
    return filter_frame(ctx, in, time);
}

static int activate(AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;

    FF_FILTER_FORWARD_STATUS_BACK_ALL(ctx->outputs[0], ctx);
    return s->rate.num ? keep_pace(ctx) : follow_input(ctx);
}

static int config_output(AVFilterLink *outlink)
{
    AVFilterContext *const ctx     = outlink->src;
    const BattleBGContext *const s = ctx->priv;
    const AVFilterLink *const in   = ctx->inputs[0];
    const int ret                  = ff_bb_filter_check(ctx);

    outlink->w = s->width ? s->width : in->w;
    outlink->h = s->width ? s->height : in->h;
    if (s->paints)
        ff_bb_tag_links(outlink, ff_bb_guess_matrix(in->w, in->h));
    ff_bb_pace_config(outlink);
    return ret;
}

static av_cold int init(AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;
    AVFilterPad second = { .name = "second", .type = AVMEDIA_TYPE_VIDEO };
    int ret            = ff_bb_filter_init(ctx, BB_HAS_INPUTS);

    if (ret >= 0 && s->nb_inputs > 1)
        ret = ff_append_inpad(ctx, &second);
    return ret < 0 ? ret : ff_bb_filter_check(ctx);
}

/* Declared here, not in init(): MLT and mpv list only one-input filters. */
static const AVFilterPad inputs[] = {
    {
        .name = "default",
        .type = AVMEDIA_TYPE_VIDEO,
    },
};

static const AVFilterPad outputs[] = {
    {
        .name         = "default",
        .type         = AVMEDIA_TYPE_VIDEO,
        .config_props = config_output,
    },
};

/* clang-format off */
const BBFilter ff_vf_battlebg = {
    .BB_PUBLIC(name)        = "battlebg",
    .BB_PUBLIC(description) = NULL_IF_CONFIG_SMALL("Distort rows like a 16-bit game's battle background."),
    .BB_PUBLIC(priv_class)  = &ff_battlebg_class,
    .BB_PUBLIC(flags)       = AVFILTER_FLAG_DYNAMIC_INPUTS |
                              AVFILTER_FLAG_SLICE_THREADS |
                              AVFILTER_FLAG_SUPPORT_TIMELINE_INTERNAL,
    .priv_size              = sizeof(BattleBGContext),
    .init                   = init,
    .uninit                 = ff_bb_filter_uninit,
    .activate               = activate,
    .process_command        = ff_bb_filter_command,
    FILTER_INPUTS(inputs),
    FILTER_OUTPUTS(outputs),
    FILTER_QUERY_FUNC(ff_bb_formats_query),
};
/* clang-format on */

/*
 * The row distortions of EarthBound's battle backgrounds and Ecco's water
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/mem.h"

#include "battlebg_adapter/compat.h"
#include "battlebg_adapter/filter.h"
#include "video.h"

#define FALLBACK_FRAME_RATE 25

static double frame_time(AVFilterContext *ctx, const AVFrame *frame)
{
    BattleBGContext *const s = ctx->priv;
    AVFilterLink *const link = ctx->inputs[0];
    const AVRational rate    = BB_LINK(link)->frame_rate;
    const double period      = rate.num > 0 && rate.den > 0
                                   ? av_q2d(av_inv_q(rate))
                                   : 1.0 / FALLBACK_FRAME_RATE;

    if (frame->pts != AV_NOPTS_VALUE) {
        s->last_time = (double)frame->pts * av_q2d(link->time_base);
    } else {
        s->last_time = isnan(s->last_time) ? 0 : s->last_time + period;
        if (!s->told_no_pts)
            av_log(ctx, AV_LOG_WARNING,
                   "A frame has no timestamp; counting on by %g s a frame\n",
                   period);
        s->told_no_pts = true;
    }
    return s->last_time;
}

static int draw_slice(AVFilterContext *ctx, void *out, int job, int nb_jobs)
{
    const BattleBGContext *const s = ctx->priv;

    ff_bb_draw(s->bb, out, job, nb_jobs);
    return 0;
}

static void draw(AVFilterContext *ctx, const AVFrame *out, bool in_place)
{
    const BattleBGContext *const s = ctx->priv;
    BBImage image                  = ff_bb_image_of(out);
    int nb_jobs                    = ff_filter_get_nb_threads(ctx);

    /* A number of threads that was given to this very filter is obeyed. */
    if (!ctx->nb_threads)
        nb_jobs = FFMIN(nb_jobs, ff_bb_useful_slices(s->bb, in_place));
    if (nb_jobs > 1)
        ff_filter_execute(ctx, draw_slice, &image, NULL, nb_jobs);
    else
        draw_slice(ctx, &image, 0, 1);
}

/**
 * Filter in, which is consumed. second is the second layer's picture. Sizes come
 * from the frames, since they may change without the links knowing.
 */
static int filter_frame(AVFilterContext *ctx, AVFrame *in, const AVFrame *second)
{
    const BattleBGContext *const s = ctx->priv;
    const BBScene *const scene     = ff_bb_scene(s->bb);
    AVFilterLink *const outlink    = ctx->outputs[0];
    AVFrame *out                   = NULL;
    BBFrame frame                  = {
                         .picture     = { ff_bb_image_of(in), ff_bb_image_of(second) },
                         .time        = frame_time(ctx, in),
                         .is_bypassed = ff_bb_is_disabled(ctx, in),
                         .max_slices  = ff_filter_get_nb_threads(ctx),
    };
    int ret;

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
        draw(ctx, in, true);
        return ff_filter_frame(outlink, in);
    }

    out = ff_get_video_buffer(outlink, scene->width, scene->height);
    ret = out ? av_frame_copy_props(out, in) : AVERROR(ENOMEM);
    if (ret >= 0 && (out->width != in->width || out->height != in->height))
        ff_bb_forget_size(out);
    if (ret >= 0)
        draw(ctx, out, false);
    else
        av_frame_free(&out);
    av_frame_free(&in);
    return ret < 0 ? ret : ff_filter_frame(outlink, out);
}

static int filter_pair(FFFrameSync *fs)
{
    AVFilterContext *const ctx = fs->parent;
    AVFrame *in, *second;
    int ret;

    if ((ret = ff_framesync_get_frame(fs, 1, &second, 0)) < 0)
        return ret;
    if (!second) {
        av_log(ctx, AV_LOG_ERROR, "The second input ended without a picture\n");
        return AVERROR_INVALIDDATA;
    }
    if ((ret = ff_framesync_get_frame(fs, 0, &in, 1)) < 0)
        return ret;

    if (ff_bb_synced_without_pts(in))
        in->pts = AV_NOPTS_VALUE;
    else
        in->pts = av_rescale_q(in->pts, fs->time_base, fs->in[0].time_base);
    return filter_frame(ctx, in, second);
}

static int activate(AVFilterContext *ctx)
{
    BattleBGContext *const s    = ctx->priv;
    AVFilterLink *const inlink  = ctx->inputs[0];
    AVFilterLink *const outlink = ctx->outputs[0];
    AVFrame *in;
    int got;

    if (ctx->nb_inputs > 1)
        return ff_framesync_activate(&s->fs);

    FF_FILTER_FORWARD_STATUS_BACK(outlink, inlink);
    got = ff_inlink_consume_frame(inlink, &in);
    if (got > 0 && ff_inlink_queued_frames(inlink))
        ff_filter_set_ready(ctx, 100);
    if (got)
        return got < 0 ? got : filter_frame(ctx, in, in);
    FF_FILTER_FORWARD_STATUS(inlink, outlink);
    FF_FILTER_FORWARD_WANTED(outlink, inlink);
    return FFERROR_NOT_READY;
}

/** The first input sets the pace; the second is held before and after. */
static int config_framesync(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    FFFrameSync *const fs    = &s->fs;
    const int ret            = ff_framesync_init_dualinput(fs, ctx);

    if (ret < 0)
        return ret;
    fs->in[1].sync   = 0;
    fs->in[1].before = EXT_INFINITY;
    fs->on_event     = filter_pair;
    /* One that holds the first input's timestamps exactly, in any case. */
    fs->time_base = av_gcd_q(fs->in[0].time_base, fs->in[1].time_base, INT_MAX,
                             fs->in[0].time_base);
    return ff_framesync_configure(fs);
}

static int check_options(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    const BBLinks links      = ff_bb_formats_links(ctx);

    s->paints = ff_bb_needs(s->bb).paints;
    return ff_bb_averror(ff_bb_check(s->bb, &links));
}

static int config_output(AVFilterLink *outlink)
{
    AVFilterContext *const ctx     = outlink->src;
    const BattleBGContext *const s = ctx->priv;
    const int ret                  = check_options(ctx);

    if (ret < 0)
        return ret;
    if (s->paints)
        ff_bb_tag_links(outlink, ff_bb_formats_matrix(outlink->format,
                                                      AVCOL_SPC_UNSPECIFIED,
                                                      ctx->inputs[0]->w,
                                                      ctx->inputs[0]->h));
    if (s->width) {
        outlink->w = s->width;
        outlink->h = s->height;
    }
    return ctx->nb_inputs > 1 ? config_framesync(ctx) : 0;
}

static int process_command(AVFilterContext *ctx, const char *cmd,
                           const char *arg, av_unused char *res,
                           av_unused int res_len, av_unused int flags)
{
    BattleBGContext *const s = ctx->priv;
    const int id             = ff_bb_option_find(cmd);
    char *text;
    int ret;

    if (id < 0 || id == BB_OPT_SIZE || id == BB_OPT_INPUTS)
        return AVERROR(ENOSYS);
    if (!(text = av_strdup(arg ? arg : "")))
        return AVERROR(ENOMEM);
    /* MLT sends the values between its keyframes as commands. */
    if ((ret = ff_bb_set(s->bb, id, text, BB_KEYFRAMES)) >= 0)
        FFSWAP(char *, text, s->text[id]);
    av_free(text);
    s->paints |= ff_bb_needs(s->bb).paints;
    return ff_bb_averror(ret);
}

static av_cold int set_options(const BattleBGContext *s)
{
    char size[32];
    int ret = ff_bb_set_number(s->bb, BB_OPT_INPUTS, s->nb_inputs, BB_TYPED);

    snprintf(size, sizeof(size), "%dx%d", s->width, s->height);
    if (ret >= 0 && s->width)
        ret = ff_bb_set(s->bb, BB_OPT_SIZE, size, BB_TYPED);
    for (int id = 0; ret >= 0 && id < BB_NB_OPTIONS; id++)
        if (s->text[id])
            ret = ff_bb_set(s->bb, id, s->text[id], BB_TYPED);
    return ff_bb_averror(ret);
}

static av_cold int init(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    const BBHost host        = ff_bb_host(ctx);
    AVFilterPad second       = { .name = "second", .type = AVMEDIA_TYPE_VIDEO };
    int ret;

    av_log(ctx, AV_LOG_VERBOSE, "battlebg " BB_VERSION "\n");
    s->last_time = NAN;
    if (!(s->bb = ff_bb_create(&host)))
        return AVERROR(ENOMEM);
    if ((ret = set_options(s)) < 0)
        return ret;
    if (s->nb_inputs > 1 && (ret = ff_append_inpad(ctx, &second)) < 0)
        return ret;
    return check_options(ctx);
}

static av_cold void uninit(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;

    ff_bb_destroy(s->bb);
    ff_framesync_uninit(&s->fs);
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
    .uninit                 = uninit,
    .activate               = activate,
    .process_command        = process_command,
    FILTER_INPUTS(inputs),
    FILTER_OUTPUTS(outputs),
    FILTER_QUERY_FUNC(ff_bb_formats_query),
};
/* clang-format on */

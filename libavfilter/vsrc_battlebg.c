/*
 * EarthBound's battle backgrounds, from the user's own copy of the game
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "battlebg_adapter/compat.h"
#include "battlebg_adapter/filter.h"
#include "video.h"

static av_cold int init(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    int ret;

    if (!s->width && !s->height) {
        s->width  = 256;
        s->height = 224;
    }
    ret = ff_bb_filter_init(ctx, BB_IS_SOURCE);
    return ret < 0 ? ret : ff_bb_filter_check(ctx);
}

static int config_output(AVFilterLink *link)
{
    const BattleBGContext *const s = link->src->priv;

    link->w                   = s->width;
    link->h                   = s->height;
    link->sample_aspect_ratio = (AVRational){ 1, 1 };
    ff_bb_pace_config(link);
    return 0;
}

static int activate(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    AVFilterLink *const link = ctx->outputs[0];
    const BBImage screen     = { .width = link->w, .height = link->h };
    BBFrame frame            = {
                   .picture    = { screen, screen },
                   .time       = (double)s->nb_frames * av_q2d(link->time_base),
                   .max_slices = ff_filter_get_nb_threads(ctx),
    };
    AVFrame *out;
    int ret;

    if (!ff_outlink_frame_wanted(link))
        return FFERROR_NOT_READY;
    if (ff_bb_pace_is_over(s)) {
        ff_outlink_set_status(link, AVERROR_EOF, s->nb_frames);
        return 0;
    }
    if (!s->nb_frames && (ret = ff_bb_colors_guide_converter(ctx)) < 0)
        return ret;
    if (!(out = ff_get_video_buffer(link, link->w, link->h)))
        return AVERROR(ENOMEM);
    out->colorspace  = ff_bb_link_matrix(link);
    out->color_range = ff_bb_link_range(link);
    if (ff_bb_is_yuv(link->format) && out->color_range == AVCOL_RANGE_UNSPECIFIED)
        out->color_range = AVCOL_RANGE_MPEG;
    ff_bb_describe(&frame.format, out, ff_bb_colors_tag(ctx, out));
    ff_bb_colors_complete_tags(out);
    out->pts                 = s->nb_frames++;
    out->sample_aspect_ratio = link->sample_aspect_ratio;
    ff_bb_set_duration(out, 1);

    if ((ret = ff_bb_prepare(s->bb, &frame)) < 0) {
        av_frame_free(&out);
        return ff_bb_averror(ret);
    }
    ff_bb_filter_draw(ctx, out, false);
    return ff_filter_frame(link, out);
}

static const AVFilterPad outputs[] = {
    {
        .name         = "default",
        .type         = AVMEDIA_TYPE_VIDEO,
        .config_props = config_output,
    },
};

/* clang-format off */
const BBFilter ff_vsrc_battlebgsrc = {
    .BB_PUBLIC(name)        = "battlebgsrc",
    .BB_PUBLIC(description) = NULL_IF_CONFIG_SMALL("Draw a battle background from patterns, or from your EarthBound ROM."),
    .BB_PUBLIC(priv_class)  = &ff_battlebgsrc_class,
    .BB_PUBLIC(flags)       = AVFILTER_FLAG_SLICE_THREADS,
    .priv_size              = sizeof(BattleBGContext),
    .init                   = init,
    .uninit                 = ff_bb_filter_uninit,
    .activate               = activate,
    .process_command        = ff_bb_filter_command,
    FILTER_OUTPUTS(outputs),
    FILTER_QUERY_FUNC(ff_bb_formats_query),
};
/* clang-format on */

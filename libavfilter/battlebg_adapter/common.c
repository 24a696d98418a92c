/*
 * What the filter and the source do alike: options, commands and drawing
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/mem.h"

#include "compat.h"
#include "filter.h"
#include "libavfilter/video.h"

static av_cold int set_options(const BattleBGContext *s, unsigned features)
{
    char size[32];
    int ret = features & BB_HAS_INPUTS
                  ? ff_bb_set_number(s->bb, BB_OPT_INPUTS, s->nb_inputs, BB_TYPED)
                  : 0;

    snprintf(size, sizeof(size), "%dx%d", s->width, s->height);
    if (ret >= 0 && (s->width || s->height))
        ret = ff_bb_set(s->bb, BB_OPT_SIZE, size, BB_TYPED);
    for (int id = 0; ret >= 0 && id < BB_NB_OPTIONS; id++)
        if (s->text[id])
            ret = ff_bb_set(s->bb, id, s->text[id], BB_TYPED);
    return ff_bb_averror(ret);
}

av_cold int ff_bb_filter_init(AVFilterContext *ctx, unsigned features)
{
    BattleBGContext *const s = ctx->priv;
    const BBHost host        = ff_bb_host(ctx, features);
    int ret;

    av_log(ctx, AV_LOG_VERBOSE, "battlebg " BB_VERSION "\n");
    if (!(s->bb = ff_bb_create(&host)))
        return AVERROR(ENOMEM);
    ret = set_options(s, features);
    return ret < 0 ? ret : ff_bb_pace_init(ctx, features & BB_IS_SOURCE);
}

av_cold void ff_bb_filter_uninit(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;

    ff_bb_destroy(s->bb);
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        av_frame_free(&s->held[i].frame);
}

static void note_painting(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    const BBNeeds needs      = ff_bb_needs(s->bb);

    s->paints |= needs.paints;
    s->repaints = needs.repaints;
}

int ff_bb_filter_check(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    const BBLinks links      = ff_bb_formats_links(ctx);

    note_painting(ctx);
    return ff_bb_averror(ff_bb_check(s->bb, &links));
}

int ff_bb_filter_command(AVFilterContext *ctx, const char *cmd, const char *arg,
                         av_unused char *res, av_unused int res_len,
                         av_unused int flags)
{
    BattleBGContext *const s = ctx->priv;
    const int id             = ff_bb_option_find(cmd);
    char *text;
    int ret;

    /* No command may name a file, since commands can come from a network. */
    if (id < 0 || id == BB_OPT_SIZE || id == BB_OPT_INPUTS ||
        ff_bb_options[id].kind == BB_KIND_PATH || !ff_bb_has(s->bb, id))
        return AVERROR(ENOSYS);
    if (!(text = av_strdup(arg ? arg : "")))
        return AVERROR(ENOMEM);
    /* MLT sends the values between its keyframes as commands. */
    if ((ret = ff_bb_set(s->bb, id, text, BB_KEYFRAMES)) >= 0)
        FFSWAP(char *, text, s->text[id]);
    av_free(text);
    note_painting(ctx);
    return ff_bb_averror(ret);
}

static int draw_slice(AVFilterContext *ctx, void *out, int job, int nb_jobs)
{
    const BattleBGContext *const s = ctx->priv;

    ff_bb_draw(s->bb, out, job, nb_jobs);
    return 0;
}

void ff_bb_filter_draw(AVFilterContext *ctx, const AVFrame *out, bool in_place)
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

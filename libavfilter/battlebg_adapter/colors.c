/*
 * Which matrix YUV has, so that what we paint plays as it was asked for
 *
 * FFmpeg takes untagged YUV for BT.601, and players take it for BT.709 if it is
 * HD. So what we make is negotiated as BT.709 wherever no footage can suffer.
 * Footage keeps its tags, or its lack of them, and the paint adapts.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "libavutil/opt.h"

#include "compat.h"
#include "filter.h"

static bool is_hd(int64_t width, int64_t height)
{
    return width >= 1280 || height > 576;
}

/** Whether a source can give nothing but YUV, as a decoded video does. */
static bool is_footage(const AVFilterLink *link)
{
    const AVFilterFormats *const list = link->incfg.formats;

    return !link->src->nb_inputs && list && list->nb_formats == 1 &&
           ff_bb_is_yuv(list->formats[0]);
}

/** Whether FFmpeg and players disagree on footage. An unknown size counts as HD. */
static bool is_misread_footage(const AVFilterLink *link)
{
    int64_t width, height;

    if (!is_footage(link) || ff_bb_takes_matrix(&link->incfg, AVCOL_SPC_BT709) ||
        !ff_bb_takes_matrix(&link->incfg, AVCOL_SPC_UNSPECIFIED))
        return false;
    /* Links have no size yet, but a buffer source has. */
    return !link->src->filter->priv_class ||
           av_opt_get_int(link->src->priv, "width", 0, &width) < 0 ||
           av_opt_get_int(link->src->priv, "height", 0, &height) < 0 ||
           is_hd(width, height);
}

int ff_bb_colors_query(AVFilterContext *ctx)
{
    BattleBGContext *const s                = ctx->priv;
    const AVFilterFormatsConfig *const next = &ctx->outputs[0]->outcfg;
    /* Full range is a sign of JPEG, which is BT.601 whatever it is told. */
    const enum AVColorSpace matrix = ff_bb_must_be_full_range(next)
                                         ? AVCOL_SPC_BT470BG
                                         : AVCOL_SPC_BT709;

    /* A converter would carry our matrix over to footage that joins us. */
    s->yields = ff_bb_any_link(ctx->graph, ctx->nb_inputs ? is_footage
                                                          : is_misread_footage);
    if (s->yields)
        return 0;
    if (!ctx->nb_inputs)
        return ff_bb_offer_matrix(ctx, matrix);
    if (!ff_bb_needs(s->bb).paints)
        return 0;
    for (unsigned i = 0; i < ctx->nb_inputs; i++)
        if (!ff_bb_takes_matrix(&ctx->inputs[i]->incfg, matrix))
            return 0;
    return ff_bb_takes_matrix(next, matrix) ? ff_bb_offer_matrix(ctx, matrix)
                                            : 0;
}

static bool is_full_range(const AVFilterLink *link)
{
    return ff_bb_link_range(link) == AVCOL_RANGE_JPEG ||
           ff_bb_is_yuvj(link->format);
}

static bool is_converted(const AVFilterLink *link)
{
    return !strcmp(link->src->filter->name, "scale");
}

/** What becomes of untagged YUV on its way out of the graph. */
typedef struct Fate {
    enum AVColorSpace matrix; ///< with which its bytes will be read
    bool meets_converter;     ///< which would act on a tag
    bool is_alone;            ///< it is neither split nor joined
    bool leads; ///< it is not split, and gives its tags to what it is joined with
} Fate;

static Fate fate_of(const AVFilterLink *link)
{
    const bool was_full_range = is_full_range(link) && !is_converted(link);
    Fate fate                 = { .is_alone = true, .leads = true };

    for (unsigned n = link->dst->graph->nb_filters; n && ff_bb_link_after(link);
         n--) {
        const AVFilterContext *const next = link->dst;

        fate.is_alone &= next->nb_inputs == 1 && next->nb_outputs == 1;
        fate.leads &= next->inputs[0] == link && next->nb_outputs == 1;
        link = ff_bb_link_after(link);
        fate.meets_converter |= is_converted(link);

        if (!ff_bb_is_yuv(link->format) ||
            ff_bb_link_matrix(link) != AVCOL_SPC_UNSPECIFIED)
            return (Fate){ .matrix          = is_converted(link)
                                                  ? AVCOL_SPC_SMPTE170M
                                                  : ff_bb_link_matrix(link),
                           .meets_converter = fate.meets_converter };
    }
    /* What is converted to full range is most likely bound for JPEG. */
    if (is_full_range(link) && !was_full_range)
        return (Fate){ .matrix = AVCOL_SPC_SMPTE170M, .meets_converter = true };
    fate.matrix = is_hd(link->w, link->h) ? AVCOL_SPC_BT709
                                          : AVCOL_SPC_SMPTE170M;
    return fate;
}

void ff_bb_colors_complete_tags(AVFrame *frame)
{
    if (!ff_bb_is_yuv(frame->format) ||
        frame->colorspace == AVCOL_SPC_UNSPECIFIED)
        return;
    if (frame->color_primaries == AVCOL_PRI_UNSPECIFIED)
        frame->color_primaries = AVCOL_PRI_BT709;
    if (frame->color_trc == AVCOL_TRC_UNSPECIFIED)
        frame->color_trc = AVCOL_TRC_BT709;
}

enum AVColorSpace ff_bb_colors_tag(const AVFilterContext *ctx, AVFrame *frame)
{
    const BattleBGContext *const s = ctx->priv;
    const bool is_source           = !ctx->nb_inputs;
    Fate fate;

    if (!(s->paints || is_source) || !ff_bb_is_yuv(frame->format) ||
        frame->colorspace != AVCOL_SPC_UNSPECIFIED)
        return frame->colorspace;
    fate = fate_of(ctx->outputs[0]);
    /* A source yields only to HD footage, for which this tag is right too. */
    if (is_source && (!s->yields || (fate.leads && !fate.meets_converter)))
        return frame->colorspace = AVCOL_SPC_BT709;
    if (fate.is_alone && !fate.meets_converter)
        frame->colorspace = fate.matrix;
    return fate.matrix;
}

/** Whether some of what we pass on as RGB was YUV, and is not painted over. */
static bool shows_footage(const AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;

    if (s->repaints && !ctx->enable_str)
        return false;
    for (unsigned i = 0; i < ctx->nb_inputs; i++) {
        const AVFilterLink *link = ctx->inputs[i];

        for (unsigned n = ctx->graph->nb_filters; link && n;
             n--, link = ff_bb_link_before(link))
            if (ff_bb_is_yuv(link->format))
                return true;
    }
    return false;
}

int ff_bb_colors_guide_converter(const AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;
    AVFilterLink *link = ctx->outputs[0], *last = NULL;
    Fate fate;

    if (!(ctx->nb_inputs ? s->paints : s->yields) ||
        ff_bb_is_yuv(link->format) || shows_footage(ctx))
        return 0;
    /* Up to where another stream joins, all that is converted is ours. */
    for (unsigned n = ctx->graph->nb_filters; link && n;
         n--, link = link->dst->nb_inputs == 1 ? ff_bb_link_after(link) : NULL)
        if (is_converted(link))
            last = link;
    if (!last || !ff_bb_is_yuv(last->format) ||
        ff_bb_link_matrix(last) != AVCOL_SPC_UNSPECIFIED)
        return 0;
    fate = fate_of(last);
    if (fate.matrix != AVCOL_SPC_BT709 || fate.meets_converter)
        return 0;
    ff_bb_set_link_matrix(last, AVCOL_SPC_BT709);
    /* Before FFmpeg 8.0, a converter reads its link only when it is configured. */
    return last->srcpad->config_props(last);
}

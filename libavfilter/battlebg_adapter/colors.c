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

#include "compat.h"
#include "filter.h"

/** Whether a source can give nothing but YUV, as a decoded video does. */
static bool is_footage(const AVFilterLink *link)
{
    const AVFilterFormats *const list = link->incfg.formats;

    return link->type == AVMEDIA_TYPE_VIDEO && !link->src->nb_inputs && list &&
           list->nb_formats == 1 && ff_bb_is_yuv(list->formats[0]);
}

static bool has_footage(const AVFilterGraph *graph)
{
    for (unsigned i = 0; i < graph->nb_filters; i++)
        for (unsigned j = 0; j < graph->filters[i]->nb_outputs; j++)
            if (is_footage(graph->filters[i]->outputs[j]))
                return true;
    return false;
}

int ff_bb_colors_query(AVFilterContext *ctx)
{
    const BattleBGContext *const s          = ctx->priv;
    const AVFilterFormatsConfig *const next = &ctx->outputs[0]->outcfg;
    /* Full range is a sign of JPEG, which is BT.601 whatever it is told. */
    const enum AVColorSpace matrix = ff_bb_must_be_full_range(next)
                                         ? AVCOL_SPC_BT470BG
                                         : AVCOL_SPC_BT709;

    if (!ctx->nb_inputs)
        return ff_bb_offer_matrix(ctx, matrix);
    /* A converter would carry our matrix over to footage that joins us. */
    if (!ff_bb_needs(s->bb).paints || has_footage(ctx->graph))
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
    bool may_be_tagged;       ///< no filter would convert it because of a tag
} Fate;

static Fate fate_of(const AVFilterLink *link)
{
    const bool was_full_range = is_full_range(link) && !is_converted(link);
    bool may_be_tagged        = true;

    for (unsigned n = link->dst->graph->nb_filters; n && ff_bb_link_after(link);
         n--) {
        may_be_tagged &= link->dst->nb_inputs == 1 && link->dst->nb_outputs == 1;
        link = ff_bb_link_after(link);
        may_be_tagged &= !is_converted(link);

        if (!ff_bb_is_yuv(link->format) ||
            ff_bb_link_matrix(link) != AVCOL_SPC_UNSPECIFIED)
            return (Fate){ is_converted(link) ? AVCOL_SPC_SMPTE170M
                                              : ff_bb_link_matrix(link),
                           false };
    }
    /* What is converted to full range is most likely bound for JPEG. */
    if (is_full_range(link) && !was_full_range)
        return (Fate){ AVCOL_SPC_SMPTE170M, false };
    return (Fate){ link->w >= 1280 || link->h > 576 ? AVCOL_SPC_BT709
                                                    : AVCOL_SPC_SMPTE170M,
                   may_be_tagged };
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
    Fate fate;

    if (!s->paints || !ff_bb_is_yuv(frame->format) ||
        frame->colorspace != AVCOL_SPC_UNSPECIFIED)
        return frame->colorspace;
    fate = fate_of(ctx->outputs[0]);
    if (fate.may_be_tagged)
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

    if (!s->paints || ff_bb_is_yuv(link->format) || shows_footage(ctx))
        return 0;
    /* Up to where another stream joins, all that is converted is ours. */
    for (unsigned n = ctx->graph->nb_filters; link && n;
         n--, link = link->dst->nb_inputs == 1 ? ff_bb_link_after(link) : NULL)
        if (is_converted(link))
            last = link;
    if (!last || !ff_bb_is_yuv(last->format) ||
        ff_bb_link_matrix(last) != AVCOL_SPC_UNSPECIFIED ||
        fate_of(last).matrix != AVCOL_SPC_BT709)
        return 0;
    ff_bb_set_link_matrix(last, AVCOL_SPC_BT709);
    /* Before FFmpeg 8.0, a converter reads its link only when it is configured. */
    return last->srcpad->config_props(last);
}

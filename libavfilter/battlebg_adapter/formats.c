/*
 * Negotiating pixel formats
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "config_components.h"

#include "libavutil/pixdesc.h"

#include "compat.h"
#include "filter.h"
#include "libavfilter/formats.h"

/** What the options and the inputs ask of the pixel format. */
typedef struct Needs {
    bool arithmetic, color, alpha, is_float;
    int depth;
} Needs;

/** How much of something a pixel format has; for most, 1 or 0. */
typedef int (*Trait)(const AVPixFmtDescriptor *desc);

static int is_indexed(const AVPixFmtDescriptor *desc)
{
    return !!(desc->flags & AV_PIX_FMT_FLAG_PAL);
}

static int has_alpha(const AVPixFmtDescriptor *desc)
{
    return !!(desc->flags & AV_PIX_FMT_FLAG_ALPHA);
}

static int is_float(const AVPixFmtDescriptor *desc)
{
    return !!(desc->flags & AV_PIX_FMT_FLAG_FLOAT);
}

static int has_color(const AVPixFmtDescriptor *desc)
{
    return desc->nb_components >= 3;
}

static int depth_of(const AVPixFmtDescriptor *desc)
{
    return desc->comp[0].depth;
}

static bool is_taken(const AVPixFmtDescriptor *desc, const Needs *needs)
{
    const uint64_t foreign = AV_PIX_FMT_FLAG_HWACCEL |
                             AV_PIX_FMT_FLAG_BITSTREAM | AV_PIX_FMT_FLAG_BAYER |
                             AV_PIX_FMT_FLAG_PAL;
    const bool subsampled = desc->log2_chroma_w || desc->log2_chroma_h;
    const bool swapped    = !!(desc->flags & AV_PIX_FMT_FLAG_BE) !=
                         AV_HAVE_BIGENDIAN;
    BBFormat format;

    if (desc->flags & foreign ||
        (subsampled && desc->comp[1].plane == desc->comp[0].plane))
        return false;

    ff_bb_describe_layout(&format, desc);
    ff_bb_format_derive(&format);
    if (needs->color && format.model != BB_MODEL_RGB &&
        format.model != BB_MODEL_YUV)
        return false;
    if (needs->alpha > format.has_alpha || needs->is_float > format.is_float ||
        needs->depth > depth_of(desc))
        return false;
    /* The core can compute on these, but converting first is much faster. */
    if (format.plane[0].sample == BB_SAMPLE_OTHER &&
        (swapped || desc->comp[0].depth % 16))
        return !subsampled && !needs->arithmetic;
    return true;
}

BBLinks ff_bb_formats_links(const AVFilterContext *ctx)
{
    const AVFilterLink *const out = ctx->outputs[0];
    BBLinks links                 = { 0 };

    for (unsigned i = 0; ctx->nb_inputs && i < BB_MAX_LAYERS; i++) {
        const AVFilterLink *const in = ctx->inputs[FFMIN(i, ctx->nb_inputs - 1)];

        links.may_be_indexed[i] = !in || in->format < 0 ||
                                  in->format == AV_PIX_FMT_PAL8;
    }
    if (out && out->format >= 0)
        links.output = ff_bb_model_of(av_pix_fmt_desc_get(out->format));
    return links;
}

/** Whether negotiation has got as far as an input. */
static bool is_offered(const AVFilterLink *input)
{
    const AVFilterLink *link = ff_bb_link_before(input);

    /* Counted, because a graph may have a cycle. */
    for (unsigned n = input->dst->graph->nb_filters; link && n;
         n--, link = ff_bb_link_before(link))
        if (!link->incfg.formats || link->incfg.formats != link->outcfg.formats)
            return false;
    return input->incfg.formats;
}

typedef struct Offers {
    int least, most;
} Offers;

static Offers offers_of(const AVFilterLink *link, Trait trait)
{
    const AVFilterFormats *const list = link->incfg.formats;
    Offers offers                     = { INT_MAX, 0 };

    for (unsigned i = 0; i < list->nb_formats; i++) {
        const int amount = trait(av_pix_fmt_desc_get(list->formats[i]));

        offers = (Offers){ FFMIN(offers.least, amount),
                           FFMAX(offers.most, amount) };
    }
    return offers;
}

/** How much of a trait an input's pictures have, looking past filters like scale. */
static int carried(const AVFilterLink *link, Trait trait)
{
    Offers known = { 0, INT_MAX };

    for (unsigned n = link->dst->graph->nb_filters;
         link && n && link->type == AVMEDIA_TYPE_VIDEO &&
         known.least < known.most;
         n--, link = ff_bb_link_before(link)) {
        const Offers offers = offers_of(link, trait);

        known = (Offers){ av_clip(offers.least, known.least, known.most),
                          av_clip(offers.most, known.least, known.most) };
    }
    return known.least;
}

/** Whether the next filter has said that it takes alpha, in some or in all of its formats. */
static bool takes_alpha(const AVFilterLink *output, bool in_all)
{
    const AVFilterFormats *const list = output->outcfg.formats;
    unsigned count                    = 0;

    for (unsigned i = 0; list && i < list->nb_formats; i++) {
        const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(
            list->formats[i]);

        count += has_alpha(desc) && has_color(desc);
    }
    return count && (!in_all || count == list->nb_formats);
}

static Needs needs_of(const AVFilterContext *ctx, BBNeeds asked)
{
    Needs needs = { .arithmetic = asked.mixes || asked.paints || asked.tiles,
                    .color      = asked.paints,
                    .alpha = asked.clears && takes_alpha(ctx->outputs[0], true) };

    /* Left alone, the second input would take the format of the first. */
    for (unsigned i = 0; ctx->nb_inputs > 1 && i < ctx->nb_inputs; i++) {
        const AVFilterLink *const link = ctx->inputs[i];

        needs.color |= carried(link, has_color) || carried(link, is_indexed);
        needs.alpha |= carried(link, has_alpha);
        needs.is_float |= carried(link, is_float);
        needs.depth = FFMAX(needs.depth, carried(link, depth_of));
    }
    return needs;
}

static int set_true_color(AVFilterContext *ctx, const Needs *needs)
{
    AVFilterFormats *formats       = NULL;
    const AVPixFmtDescriptor *desc = NULL;
    int ret;

    while ((desc = av_pix_fmt_desc_next(desc)))
        if (is_taken(desc, needs) &&
            (ret = ff_add_format(&formats, av_pix_fmt_desc_get_id(desc))) < 0)
            return ret;
    return ff_set_common_formats(ctx, formats);
}

/** What FFmpeg would convert a format to for the next filter, if that has spoken. */
static enum AVPixelFormat wanted_for(const AVFilterLink *output,
                                     enum AVPixelFormat ours)
{
    const AVFilterFormats *const list = output->outcfg.formats;
    const int alpha                   = has_alpha(av_pix_fmt_desc_get(ours));
    enum AVPixelFormat best           = list ? AV_PIX_FMT_NONE : ours;

    for (unsigned i = 0; list && i < list->nb_formats && best != ours; i++)
        best = list->formats[i] == ours
                   ? ours
                   : av_find_best_pix_fmt_of_2(best, list->formats[i], ours,
                                               alpha, NULL);
    return best;
}

/**
 * The YUV format that a converter after us would make, if the core can draw it
 * straight from our input; else AV_PIX_FMT_NONE.
 */
static enum AVPixelFormat direct_yuv(const AVFilterContext *ctx,
                                     const Needs *needs, BBNeeds asked)
{
    const AVFilterFormats *const offered = ctx->inputs[0]->incfg.formats;
    const enum AVPixelFormat in          = offered->formats[0];
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(in);
    enum AVPixelFormat out;

    if (!CONFIG_SCALE_FILTER || !asked.is_indexed || ctx->enable_str ||
        ctx->nb_inputs > 1 || offered->nb_formats > 1)
        return AV_PIX_FMT_NONE;
    if (!is_indexed(desc) && (!is_taken(desc, needs) || depth_of(desc) != 8 ||
                              (ff_bb_is_yuv(in) && !ff_bb_is_yuvj(in))))
        return AV_PIX_FMT_NONE;
    out = wanted_for(ctx->outputs[0], in);
    return out != in && ff_bb_is_yuv(out) &&
                   is_taken(av_pix_fmt_desc_get(out), needs)
               ? out
               : AV_PIX_FMT_NONE;
}

static int offer_only(enum AVPixelFormat pix_fmt, AVFilterFormatsConfig *end)
{
    return ff_formats_ref(ff_make_formats_list_singleton(pix_fmt), &end->formats);
}

/** Whether the next filter takes a palette, and no format of true colour. */
static bool wants_palette(const AVFilterLink *output)
{
    const AVFilterFormats *const list = output->outcfg.formats;
    bool takes_palette                = false;

    for (unsigned i = 0; list && i < list->nb_formats; i++) {
        const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(
            list->formats[i]);

        if (has_color(desc) && depth_of(desc) >= 8)
            return false;
        takes_palette |= is_indexed(desc);
    }
    return takes_palette;
}

/*
 * Links have no size yet, so any tile may turn out to reduce its picture. That
 * takes means, unless the next filter could not keep them anyway.
 */
static enum AVPixelFormat output_for_indexed(const AVFilterContext *ctx,
                                             const Needs *needs, BBNeeds asked)
{
    if (needs->is_float || needs->depth > 16)
        return AV_PIX_FMT_GBRAPF32;
    if (needs->depth > 8)
        return AV_PIX_FMT_RGBA64;
    if (asked.mixes || ctx->nb_inputs > 1 ||
        (asked.tiles && !wants_palette(ctx->outputs[0])))
        return AV_PIX_FMT_RGB32;
    return AV_PIX_FMT_PAL8;
}

/* pal8 is taken only from an input that offers nothing else: libswscale would dither. */
static int query_pixel_formats(AVFilterContext *ctx)
{
    const BattleBGContext *const s  = ctx->priv;
    const BBNeeds asked             = ff_bb_needs(s->bb);
    const Needs needs               = needs_of(ctx, asked);
    const enum AVPixelFormat direct = direct_yuv(ctx, &needs, asked);
    bool any_indexed                = false;
    int ret;

    if (direct != AV_PIX_FMT_NONE) {
        ret = offer_only(ctx->inputs[0]->incfg.formats->formats[0],
                         &ctx->inputs[0]->outcfg);
        return ret < 0 ? ret : offer_only(direct, &ctx->outputs[0]->incfg);
    }
    for (unsigned i = 0; i < ctx->nb_inputs; i++) {
        if (!offers_of(ctx->inputs[i], is_indexed).least)
            continue;
        if ((ret = offer_only(AV_PIX_FMT_PAL8, &ctx->inputs[i]->outcfg)) < 0)
            return ret;
        any_indexed = true;
    }
    if (!any_indexed)
        return set_true_color(ctx, &needs);
    return ff_set_common_formats(ctx,
                                 ff_make_formats_list_singleton(
                                     output_for_indexed(ctx, &needs, asked)));
}

/** Whether a link has yet to choose among formats such as a GIF takes, gray too. */
static bool may_turn_gray(const AVFilterLink *link)
{
    return wants_palette(link) && link->outcfg.formats->nb_formats > 1;
}

/* pal8 would be exact, but an unmended GIF encoder garbles a changing palette. */
static int query_source_formats(AVFilterContext *ctx)
{
    static const int any[] = {
        AV_PIX_FMT_0RGB32,    AV_PIX_FMT_RGB32,     AV_PIX_FMT_RGBA,
        AV_PIX_FMT_RGB24,     AV_PIX_FMT_GBRP,      AV_PIX_FMT_YUV420P,
        AV_PIX_FMT_NV12,      AV_PIX_FMT_YUV422P,   AV_PIX_FMT_YUV444P,
        AV_PIX_FMT_YUV420P10, AV_PIX_FMT_YUV422P10, AV_PIX_FMT_P010,
        AV_PIX_FMT_YUVA420P,  AV_PIX_FMT_YUVA444P,  AV_PIX_FMT_NONE,
    };
    static const int with_alpha[] = {
        AV_PIX_FMT_RGB32,    AV_PIX_FMT_RGBA,       AV_PIX_FMT_YUVA420P,
        AV_PIX_FMT_YUVA444P, AV_PIX_FMT_YUVA444P10, AV_PIX_FMT_NONE,
    };
    const BattleBGContext *const s = ctx->priv;
    AVFilterLink *const link       = ctx->outputs[0];
    const int *const formats       = ff_bb_needs(s->bb).clears &&
                                       takes_alpha(link, false)
                                         ? with_alpha
                                         : any;
    const int *first               = formats;

    if (!ff_bb_any_link(ctx->graph, may_turn_gray))
        return ff_set_common_formats(ctx, ff_make_format_list(formats));
    /*
     * While its input is undecided a converter takes the first format that it
     * may, which for a GIF is gray. So the choice is made here.
     */
    while (*first != AV_PIX_FMT_NONE && wanted_for(link, *first) != *first)
        first++;
    return offer_only(*first != AV_PIX_FMT_NONE ? *first : *formats,
                      &link->incfg);
}

/** The first round is left to the other filters, so that we can see what they take. */
static bool must_wait(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    bool waits               = !s->has_waited;

    s->has_waited = true;
    for (unsigned i = 0; i < ctx->nb_inputs; i++)
        waits |= !is_offered(ctx->inputs[i]);
    return waits;
}

int ff_bb_formats_query(AVFilterContext *ctx)
{
    const int ret = must_wait(ctx)   ? AVERROR(EAGAIN)
                    : ctx->nb_inputs ? query_pixel_formats(ctx)
                                     : query_source_formats(ctx);

    return ret < 0 ? ret : ff_bb_colors_query(ctx);
}

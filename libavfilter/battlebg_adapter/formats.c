/*
 * Negotiating pixel formats, and describing them to the core
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/avstring.h"
#include "libavutil/csp.h"
#include "libavutil/pixdesc.h"

#include "compat.h"
#include "filter.h"
#include "libavfilter/formats.h"

/** What the options and the inputs ask of the pixel format. */
typedef struct Needs {
    bool arithmetic, color, alpha;
} Needs;

typedef bool (*Trait)(const AVPixFmtDescriptor *desc);

static bool is_indexed(const AVPixFmtDescriptor *desc)
{
    return desc->flags & AV_PIX_FMT_FLAG_PAL;
}

static bool has_alpha(const AVPixFmtDescriptor *desc)
{
    return desc->flags & AV_PIX_FMT_FLAG_ALPHA;
}

static bool has_color(const AVPixFmtDescriptor *desc)
{
    return desc->nb_components >= 3;
}

static enum BBModel model_of(const AVPixFmtDescriptor *desc)
{
    if (is_indexed(desc))
        return BB_MODEL_INDEXED;
    if (!has_color(desc))
        return BB_MODEL_GRAY;
    if (desc->flags & AV_PIX_FMT_FLAG_RGB)
        return BB_MODEL_RGB;
    return av_strstart(desc->name, "xyz", NULL) ? BB_MODEL_XYZ : BB_MODEL_YUV;
}

static void describe_layout(BBFormat *format, const AVPixFmtDescriptor *desc)
{
    *format = (BBFormat){
        .model         = model_of(desc),
        .nb_components = desc->nb_components,
        .log2_chroma_w = desc->log2_chroma_w,
        .log2_chroma_h = desc->log2_chroma_h,
        .has_alpha     = has_alpha(desc) && !is_indexed(desc),
        .is_float      = desc->flags & AV_PIX_FMT_FLAG_FLOAT,
        .big_endian    = desc->flags & AV_PIX_FMT_FLAG_BE,
    };
    for (int c = 0; c < desc->nb_components; c++) {
        const AVComponentDescriptor *const comp = &desc->comp[c];

        format->comp[c] = (BBComponent){ comp->plane, comp->step, comp->offset,
                                         comp->shift, comp->depth };
    }
}

void ff_bb_formats_describe(BBFormat *format, enum AVPixelFormat pix_fmt,
                            const AVFrame *tags)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(pix_fmt);
    const AVLumaCoefficients *luma       = av_csp_luma_coeffs_from_avcsp(
              tags->colorspace);

    if (!luma || tags->colorspace == AVCOL_SPC_RGB)
        luma = av_csp_luma_coeffs_from_avcsp(AVCOL_SPC_SMPTE170M);

    describe_layout(format, desc);
    format->kr            = av_q2d(luma->cr);
    format->kb            = av_q2d(luma->cb);
    format->premultiplied = format->has_alpha && ff_bb_is_premultiplied(tags);

    /* Untagged, YUV is limited and gray is full, as libswscale takes them. */
    if (format->model == BB_MODEL_YUV)
        format->limited_range = tags->color_range != AVCOL_RANGE_JPEG &&
                                !av_strstart(desc->name, "yuvj", NULL);
    else if (format->model == BB_MODEL_GRAY && !format->is_float)
        format->limited_range = tags->color_range == AVCOL_RANGE_MPEG;
    ff_bb_format_derive(format);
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

    describe_layout(&format, desc);
    ff_bb_format_derive(&format);
    if (needs->color && format.model != BB_MODEL_RGB &&
        format.model != BB_MODEL_YUV)
        return false;
    if (needs->alpha && !format.has_alpha)
        return false;
    /* The core can compute on these, but converting first is much faster. */
    if (format.plane[0].sample == BB_SAMPLE_OTHER &&
        (swapped || desc->comp[0].depth % 16))
        return !subsampled && !needs->arithmetic;
    return true;
}

BBImage ff_bb_image_of(const AVFrame *frame)
{
    BBImage image = { .width = frame->width, .height = frame->height };

    for (int p = 0; p < BB_MAX_PLANES; p++) {
        image.data[p]   = frame->data[p];
        image.stride[p] = frame->linesize[p];
    }
    if (frame->format == AV_PIX_FMT_PAL8)
        image.palette = (uint32_t *)frame->data[1];
    return image;
}

BBLinks ff_bb_formats_links(const AVFilterContext *ctx)
{
    const AVFilterLink *const out = ctx->outputs[0];
    BBLinks links                 = { 0 };

    for (unsigned i = 0; i < BB_MAX_LAYERS; i++) {
        const AVFilterLink *const in = ctx->inputs[FFMIN(i, ctx->nb_inputs - 1)];

        links.may_be_indexed[i] = !in || in->format < 0 ||
                                  in->format == AV_PIX_FMT_PAL8;
    }
    if (out && out->format >= 0)
        links.output = model_of(av_pix_fmt_desc_get(out->format));
    return links;
}

/** The link before this one, by way of each filter's first input. */
static const AVFilterLink *link_before(const AVFilterLink *link)
{
    return link->src->nb_inputs ? link->src->inputs[0] : NULL;
}

/** Whether negotiation has got as far as an input. */
static bool is_offered(const AVFilterLink *input)
{
    const AVFilterLink *link = link_before(input);

    /* Counted, because a graph may have a cycle. */
    for (unsigned n = input->dst->graph->nb_filters; link && n;
         n--, link = link_before(link))
        if (!link->incfg.formats || link->incfg.formats != link->outcfg.formats)
            return false;
    return input->incfg.formats;
}

static unsigned count_offers(const AVFilterLink *link, Trait trait)
{
    const AVFilterFormats *const offers = link->incfg.formats;
    unsigned count                      = 0;

    for (unsigned i = 0; i < offers->nb_formats; i++)
        count += trait(av_pix_fmt_desc_get(offers->formats[i]));
    return count;
}

static bool offers_only(const AVFilterLink *link, Trait trait)
{
    return count_offers(link, trait) == link->incfg.formats->nb_formats;
}

/** Whether an input's pictures have a trait, looking past filters like scale. */
static bool carries(const AVFilterLink *link, Trait trait)
{
    for (unsigned n = link->dst->graph->nb_filters; link && n;
         n--, link = link_before(link)) {
        if (link->type != AVMEDIA_TYPE_VIDEO || !count_offers(link, trait))
            break;
        if (offers_only(link, trait))
            return true;
    }
    return false;
}

static int set_true_color(AVFilterContext *ctx, BBNeeds asked)
{
    Needs needs              = { .arithmetic = asked.mixes || asked.paints,
                                 .color      = asked.paints };
    AVFilterFormats *formats = NULL;
    const AVPixFmtDescriptor *desc = NULL;

    /* Left alone, the second input would take the format of the first. */
    for (unsigned i = 0; ctx->nb_inputs > 1 && i < ctx->nb_inputs; i++) {
        needs.color |= carries(ctx->inputs[i], has_color);
        needs.alpha |= carries(ctx->inputs[i], has_alpha);
    }

    while ((desc = av_pix_fmt_desc_next(desc))) {
        const int ret = is_taken(desc, &needs)
                            ? ff_add_format(&formats,
                                            av_pix_fmt_desc_get_id(desc))
                            : 0;

        if (ret < 0)
            return ret;
    }
    return ff_set_common_formats(ctx, formats);
}

/*
 * pal8 is taken only from an input that offers nothing else. libswscale would
 * make it by dithering, and it alone may turn into another format on the way.
 */
int ff_bb_formats_query(AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;
    const BBNeeds asked            = ff_bb_needs(s->bb);
    bool any_indexed               = false;
    enum AVPixelFormat out;

    for (unsigned i = 0; i < ctx->nb_inputs; i++)
        if (!is_offered(ctx->inputs[i]))
            return AVERROR(EAGAIN);

    for (unsigned i = 0; i < ctx->nb_inputs; i++) {
        AVFilterLink *const link = ctx->inputs[i];

        if (offers_only(link, is_indexed)) {
            const int ret = ff_formats_ref(ff_make_formats_list_singleton(
                                               AV_PIX_FMT_PAL8),
                                           &link->outcfg.formats);
            if (ret < 0)
                return ret;
            any_indexed = true;
        }
    }

    if (!any_indexed)
        return set_true_color(ctx, asked);
    out = asked.mixes || ctx->nb_inputs > 1 ? AV_PIX_FMT_RGB32 : AV_PIX_FMT_PAL8;
    return ff_set_common_formats(ctx, ff_make_formats_list_singleton(out));
}

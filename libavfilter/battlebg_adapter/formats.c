/*
 * Negotiating pixel formats, and describing them to the core
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/avstring.h"
#include "libavutil/csp.h"
#include "libavutil/opt.h"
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

enum AVColorSpace ff_bb_formats_matrix(enum AVPixelFormat pix_fmt,
                                       enum AVColorSpace tag, int width,
                                       int height)
{
    if (tag != AVCOL_SPC_UNSPECIFIED ||
        model_of(av_pix_fmt_desc_get(pix_fmt)) != BB_MODEL_YUV)
        return tag;
    return ff_bb_guess_matrix(width, height);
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
    format->transfer  = tags->color_trc == AVCOL_TRC_SMPTE2084 ? BB_TRANSFER_PQ
                        : tags->color_trc == AVCOL_TRC_ARIB_STD_B67
                            ? BB_TRANSFER_HLG
                        : tags->color_trc == AVCOL_TRC_LINEAR ? BB_TRANSFER_LINEAR
                                                              : BB_TRANSFER_SDR;
    format->primaries = tags->color_primaries == AVCOL_PRI_BT2020
                            ? BB_PRIMARIES_2020
                        : tags->color_primaries == AVCOL_PRI_SMPTE432
                            ? BB_PRIMARIES_P3
                            : BB_PRIMARIES_709;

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
    if (needs->alpha > format.has_alpha || needs->is_float > format.is_float ||
        needs->depth > depth_of(desc))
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

    image.is_interlaced = ff_bb_is_interlaced(frame);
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

    for (unsigned i = 0; ctx->nb_inputs && i < BB_MAX_LAYERS; i++) {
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
         n--, link = link_before(link)) {
        const Offers offers = offers_of(link, trait);

        known = (Offers){ av_clip(offers.least, known.least, known.most),
                          av_clip(offers.most, known.least, known.most) };
    }
    return known.least;
}

static Needs needs_of(const AVFilterContext *ctx, BBNeeds asked)
{
    Needs needs = { .arithmetic = asked.mixes || asked.paints || asked.tiles,
                    .color      = asked.paints };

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

/** Links have no size yet, but the buffer that feeds them has been told its own. */
static bool may_be_reduced(const AVFilterLink *link, const BB *bb)
{
    int width, height;

    for (unsigned n = link->dst->graph->nb_filters; n && link_before(link); n--)
        link = link_before(link);
    if (av_opt_get_image_size(link->src, "video_size", AV_OPT_SEARCH_CHILDREN,
                              &width, &height) < 0)
        height = INT_MAX;
    return ff_bb_reduces(bb, height);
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
    Needs needs;

    for (unsigned i = 0; i < ctx->nb_inputs; i++)
        if (!is_offered(ctx->inputs[i]))
            return AVERROR(EAGAIN);

    for (unsigned i = 0; i < ctx->nb_inputs; i++) {
        AVFilterLink *const link = ctx->inputs[i];

        if (offers_of(link, is_indexed).least) {
            const int ret = ff_formats_ref(ff_make_formats_list_singleton(
                                               AV_PIX_FMT_PAL8),
                                           &link->outcfg.formats);
            if (ret < 0)
                return ret;
            any_indexed = true;
        }
    }

    needs = needs_of(ctx, asked);
    if (!any_indexed)
        return set_true_color(ctx, &needs);
    out = needs.is_float || needs.depth > 16 ? AV_PIX_FMT_GBRAPF32
          : needs.depth > 8                  ? AV_PIX_FMT_RGBA64
          : asked.mixes || ctx->nb_inputs > 1 ||
                  may_be_reduced(ctx->inputs[0], s->bb)
              ? AV_PIX_FMT_RGB32
              : AV_PIX_FMT_PAL8;
    return ff_set_common_formats(ctx, ff_make_formats_list_singleton(out));
}

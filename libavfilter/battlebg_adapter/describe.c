/*
 * Describing FFmpeg's pixel formats and frames to the core
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/avstring.h"
#include "libavutil/csp.h"

#include "compat.h"
#include "filter.h"

bool ff_bb_is_yuvj(enum AVPixelFormat pix_fmt)
{
    return av_strstart(av_get_pix_fmt_name(pix_fmt), "yuvj", NULL);
}

bool ff_bb_is_full_range(const AVFrame *frame)
{
    return frame->color_range == AVCOL_RANGE_JPEG ||
           ff_bb_is_yuvj(frame->format);
}

enum BBModel ff_bb_model_of(const AVPixFmtDescriptor *desc)
{
    if (desc->flags & AV_PIX_FMT_FLAG_PAL)
        return BB_MODEL_INDEXED;
    if (desc->nb_components < 3)
        return BB_MODEL_GRAY;
    if (desc->flags & AV_PIX_FMT_FLAG_RGB)
        return BB_MODEL_RGB;
    return av_strstart(desc->name, "xyz", NULL) ? BB_MODEL_XYZ : BB_MODEL_YUV;
}

bool ff_bb_is_yuv(enum AVPixelFormat pix_fmt)
{
    return ff_bb_model_of(av_pix_fmt_desc_get(pix_fmt)) == BB_MODEL_YUV;
}

void ff_bb_describe_layout(BBFormat *format, const AVPixFmtDescriptor *desc)
{
    *format = (BBFormat){
        .model         = ff_bb_model_of(desc),
        .nb_components = desc->nb_components,
        .log2_chroma_w = desc->log2_chroma_w,
        .log2_chroma_h = desc->log2_chroma_h,
        .has_alpha     = desc->flags & AV_PIX_FMT_FLAG_ALPHA &&
                     !(desc->flags & AV_PIX_FMT_FLAG_PAL),
        .is_float   = desc->flags & AV_PIX_FMT_FLAG_FLOAT,
        .big_endian = desc->flags & AV_PIX_FMT_FLAG_BE,
    };
    for (int c = 0; c < desc->nb_components; c++) {
        const AVComponentDescriptor *const comp = &desc->comp[c];

        format->comp[c] = (BBComponent){ comp->plane, comp->step, comp->offset,
                                         comp->shift, comp->depth };
    }
}

void ff_bb_describe(BBFormat *format, const AVFrame *frame,
                    enum AVColorSpace matrix)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(frame->format);
    const AVLumaCoefficients *luma = av_csp_luma_coeffs_from_avcsp(matrix);

    if (!luma || matrix == AVCOL_SPC_RGB)
        luma = av_csp_luma_coeffs_from_avcsp(AVCOL_SPC_SMPTE170M);

    ff_bb_describe_layout(format, desc);
    format->kr            = av_q2d(luma->cr);
    format->kb            = av_q2d(luma->cb);
    format->premultiplied = format->has_alpha && ff_bb_is_premultiplied(frame);
    format->transfer  = frame->color_trc == AVCOL_TRC_SMPTE2084 ? BB_TRANSFER_PQ
                        : frame->color_trc == AVCOL_TRC_ARIB_STD_B67
                            ? BB_TRANSFER_HLG
                        : frame->color_trc == AVCOL_TRC_LINEAR
                            ? BB_TRANSFER_LINEAR
                            : BB_TRANSFER_SDR;
    format->primaries = frame->color_primaries == AVCOL_PRI_BT2020
                            ? BB_PRIMARIES_2020
                        : frame->color_primaries == AVCOL_PRI_SMPTE432
                            ? BB_PRIMARIES_P3
                            : BB_PRIMARIES_709;

    /* Untagged, YUV is limited and gray is full, as libswscale takes them. */
    if (format->model == BB_MODEL_YUV)
        format->limited_range = !ff_bb_is_full_range(frame);
    else if (format->model == BB_MODEL_GRAY && !format->is_float)
        format->limited_range = frame->color_range == AVCOL_RANGE_MPEG;
    ff_bb_format_derive(format);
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

/*
 * Converting the frames that the core cannot draw in the output's format
 *
 * The output was negotiated for a look that the core can draw in any format. A
 * command, or a picture that turns out to be transparent, may still need this.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "config_components.h"

#include "filter.h"

/* Only the scale filter makes libavfilter link with libswscale. */
#if CONFIG_SCALE_FILTER

#include "libswscale/swscale.h"

void ff_bb_convert_uninit(BBConverter *converter)
{
    sws_freeContext(converter->sws);
    converter->sws = NULL;
    av_frame_free(&converter->drawn);
}

static int init(BBConverter *converter, enum AVPixelFormat pix_fmt,
                const AVFrame *out)
{
    AVFrame *const drawn = converter->drawn = av_frame_alloc();

    if (!drawn)
        return AVERROR(ENOMEM);
    drawn->format = pix_fmt;
    drawn->width  = out->width;
    drawn->height = out->height;
    if (av_frame_get_buffer(drawn, 0) < 0)
        return AVERROR(ENOMEM);
    converter->sws = sws_getContext(out->width, out->height, pix_fmt,
                                    out->width, out->height, out->format,
                                    SWS_BICUBIC, NULL, NULL, NULL);
    return converter->sws ? 0 : AVERROR(ENOMEM);
}

int ff_bb_convert_draw(AVFilterContext *ctx, const AVFrame *in,
                       const AVFrame *out, enum AVColorSpace out_matrix)
{
    BattleBGContext *const s     = ctx->priv;
    BBConverter *const converter = &s->converter;
    const int unchanged          = 1 << 16;
    int ret;

    if (!converter->sws || converter->drawn->width != out->width ||
        converter->drawn->height != out->height) {
        ff_bb_convert_uninit(converter);
        if ((ret = init(converter, in->format, out)) < 0)
            return ret;
        sws_setColorspaceDetails(converter->sws,
                                 sws_getCoefficients(in->colorspace),
                                 ff_bb_is_full_range(in),
                                 sws_getCoefficients(out_matrix),
                                 ff_bb_is_full_range(out), 0, unchanged,
                                 unchanged);
    }
    ff_bb_filter_draw(ctx, converter->drawn, false);
    ret = sws_scale(converter->sws,
                    (const uint8_t *const *)converter->drawn->data,
                    converter->drawn->linesize, 0, out->height, out->data,
                    out->linesize);
    return FFMIN(ret, 0);
}

#endif /* CONFIG_SCALE_FILTER */

/*
 * How pixels lie in memory
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_FORMAT_H
#define AVFILTER_BATTLEBG_BASE_FORMAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BB_MAX_PLANES 4
#define BB_MAX_STEP   16
/** At most this many rows, or columns, share a chroma sample. */
#define BB_MAX_SUBSAMPLING 4

/** Brightness weights of red, green and blue (BT.601), in 1/256. */
#define BB_LUMA_R 77
#define BB_LUMA_G 150
#define BB_LUMA_B 29

/** The precision of weights in a mean of 8-bit samples, and of deeper ones. */
#define BB_WEIGHT_BITS_BYTE 8
#define BB_WEIGHT_BITS_DEEP 14

enum BBModel {
    BB_MODEL_RGB,
    BB_MODEL_YUV,
    BB_MODEL_GRAY,
    BB_MODEL_XYZ,
    BB_MODEL_INDEXED,
};

enum BBTransfer {
    BB_TRANSFER_SDR,
    BB_TRANSFER_PQ,
    BB_TRANSFER_HLG,
    BB_TRANSFER_LINEAR
};
enum BBPrimaries { BB_PRIMARIES_709, BB_PRIMARIES_2020, BB_PRIMARIES_P3 };

/** What a plane is made of, as far as arithmetic on whole rows goes. */
enum BBSample {
    BB_SAMPLE_U8,
    BB_SAMPLE_U16,
    BB_SAMPLE_FLOAT,
    BB_SAMPLE_OTHER, ///< reached one component at a time
};

/** As libavutil's AVComponentDescriptor. */
typedef struct BBComponent {
    int plane, step, offset, shift, depth;
} BBComponent;

typedef struct BBPlane {
    int step;           ///< bytes per pixel
    int log2_w, log2_h; ///< subsampling
    enum BBSample sample;
    int low_mask;               ///< the unused bits at the bottom of a sample
    uint8_t blank[BB_MAX_STEP]; ///< a transparent black pixel, over and over
    uint8_t black[BB_MAX_STEP]; ///< the same for an opaque one
} BBPlane;

typedef struct BBFormat {
    enum BBModel model;
    int nb_components;
    BBComponent comp[4]; ///< R, G, B or Y, U, V; alpha is the last
    int log2_chroma_w, log2_chroma_h;
    bool has_alpha;
    bool premultiplied;
    bool is_float;
    bool big_endian;
    bool limited_range;
    double kr, kb; ///< luma weights of red and blue, for YUV
    enum BBTransfer transfer;
    enum BBPrimaries primaries;

    /* Set by ff_bb_format_derive(). */
    int nb_planes;
    BBPlane plane[BB_MAX_PLANES];
} BBFormat;

/** Strides may be negative. Nothing needs any alignment. */
typedef struct BBImage {
    uint8_t *data[BB_MAX_PLANES];
    ptrdiff_t stride[BB_MAX_PLANES];
    int width, height;
    uint32_t *palette;  ///< 256 of 0xAARRGGBB if indexed, else NULL
    bool is_interlaced; ///< even and odd rows are two fields, of chroma too
} BBImage;

/** Work out the planes from the fields before them. */
void ff_bb_format_derive(BBFormat *format);

/** Describe bytes in the order R, G, B, A, with straight alpha. */
void ff_bb_format_rgba(BBFormat *format);

/** The same format with a chroma sample for every pixel. */
BBFormat ff_bb_format_unsubsampled(const BBFormat *format);

/** Give each sample of a packed pixel a plane, unused samples too. */
void ff_bb_format_split(BBFormat *format);

/** The value of a component at full intensity. */
double ff_bb_component_max(const BBFormat *format, int c);

/** The value of a component in transparent black. */
double ff_bb_component_black(const BBFormat *format, int c);

static inline bool ff_bb_component_is_chroma(const BBFormat *format, int c)
{
    return format->model == BB_MODEL_YUV && (c == 1 || c == 2);
}

/** Component c of the pixel that starts at pixel, in its plane. */
double ff_bb_component_get(const BBFormat *format, int c, const uint8_t *pixel);

/** Store a value in range, rounding half up; other components are kept. */
void ff_bb_component_put(const BBFormat *format, int c, uint8_t *pixel,
                         double value);

static inline bool ff_bb_plane_is_subsampled(const BBPlane *plane)
{
    return plane->log2_w || plane->log2_h;
}

static inline const BBComponent *ff_bb_alpha_of(const BBFormat *format)
{
    return &format->comp[format->nb_components - 1];
}

/** Whether the format is one plane of four whole-numbered samples to a pixel. */
static inline bool ff_bb_is_packed_four(const BBFormat *format)
{
    return format->plane->sample <= BB_SAMPLE_U16 &&
           format->plane->step == 4 << format->plane->sample;
}

/** Where byte i of a 32-bit word lies in its value. */
static inline int ff_bb_byte_shift(int i)
{
    return 8 * (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 - i : i);
}

static inline int ff_bb_weight_bits(const BBFormat *format)
{
    return format->comp[0].depth <= 8 ? BB_WEIGHT_BITS_BYTE
                                      : BB_WEIGHT_BITS_DEEP;
}

/** The 8-bit brightness of 0xRRGGBB. */
static inline int ff_bb_brightness(uint32_t color)
{
    return (int)(BB_LUMA_R * (color >> 16 & 0xFF) +
                 BB_LUMA_G * (color >> 8 & 0xFF) + BB_LUMA_B * (color & 0xFF) +
                 128) >>
           8;
}

/** Samples that cover a length of luma pixels. */
static inline int ff_bb_subsampled(int length, int log2)
{
    return (length + (1 << log2) - 1) >> log2;
}

/**
 * The row of a subsampled plane that luma row y uses. The last row of a field
 * may have to make do with the one above it.
 */
static inline int ff_bb_chroma_row(const BBImage *image, int y, int log2_h)
{
    const int row = image->is_interlaced ? (y >> 1 >> log2_h) * 2 + (y & 1)
                                         : y >> log2_h;

    return row < ff_bb_subsampled(image->height, log2_h) ? row
           : row > 1                                     ? row - 2
                                                         : 0;
}

/** The first luma row that uses a row of chroma. In fields, the rows alternate. */
static inline int ff_bb_first_luma_row(bool is_interlaced, int row, int log2_h)
{
    return is_interlaced ? (row & ~1) << log2_h | (row & 1) : row << log2_h;
}

static inline uint8_t *ff_bb_image_row(const BBImage *image, int plane, int y)
{
    return image->data[plane] + y * image->stride[plane];
}

#endif /* AVFILTER_BATTLEBG_BASE_FORMAT_H */

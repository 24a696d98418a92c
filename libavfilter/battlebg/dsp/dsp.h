/*
 * Row kernels: the C reference, which SIMD versions equal byte for byte
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_DSP_H
#define AVFILTER_BATTLEBG_DSP_DSP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/** The least size that a SIMD kernel takes; the C kernels take any. */
#define BB_DSP_MIN_SIZE 64
/** The same for reverse, which mostly sees the few pixels past an edge. */
#define BB_DSP_MIN_REVERSE 16

/** What the weights of weigh[0] and weigh[1] add up to. */
#define BB_WEIGHT_BITS_U8  8
#define BB_WEIGHT_BITS_U16 14
#define BB_WEIGHT_U8       (1 << BB_WEIGHT_BITS_U8)
#define BB_WEIGHT_U16      (1 << BB_WEIGHT_BITS_U16)

/** Brightness weights of red, green and blue (BT.601), in 1/256. */
#define BB_LUMA_R 77
#define BB_LUMA_G 150
#define BB_LUMA_B 29

/** For four-byte pixels of one byte per component. Assembly knows the layout. */
typedef struct BBRecolor32 {
    uint8_t table[4][256]; ///< per byte of the pixel, its value in each band
    uint8_t weight[4];     ///< per byte, a BB_LUMA_*, or 0
    uint8_t keep[4];       ///< per byte, 0xFF to keep it (its table is 0), or 0
    int32_t bands;         ///< 2 to 256
} BBRecolor32;

typedef void BBCopyFunc(uint8_t *dst, const uint8_t *src, ptrdiff_t size);
typedef void BBRotateFunc(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                          ptrdiff_t skip, const uint8_t *next);
typedef void BBUnrollFunc(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                          ptrdiff_t before, ptrdiff_t after);
typedef void BBMeanFunc(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                        int low_mask, const uint8_t *next);
typedef bool BBDifferFunc(const uint8_t *a, const uint8_t *b, ptrdiff_t size,
                          const uint8_t mask[8]);
typedef void BBWeighFunc(uint8_t *dst, const uint8_t *const *src,
                         ptrdiff_t size, int low_mask, const uint16_t *weight,
                         int count, const uint8_t *next);
typedef void BBQuantizeFunc(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                            int black, int scale, int top);
typedef void BBLookupFunc(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                          const uint8_t *table, int entries);
typedef void BBRecolorFunc(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                           const BBRecolor32 *recolor);

/**
 * size is the number of bytes written, a whole number of samples. No kernel
 * touches a byte outside its rows or needs alignment, and dst overlaps no
 * source. Pairs are for 8-bit and 16-bit samples; of the latter, the bits in
 * low_mask (2^n - 1) are unused: zero in the sources, rounded away in dst.
 * next is only ever prefetched: any row that will be needed soon.
 */
typedef struct BBDSP {
    BBCopyFunc *copy;
    /** As copy, but the rows may overlap. */
    BBCopyFunc *move;
    /** dst[i] = src[(i + skip) mod size], for skip between -size and size. */
    BBRotateFunc *rotate;
    /**
     * dst[i] = src[i mod size], for i from -before to size + after. Neither is
     * over size, and either may be raised to BB_DSP_MIN_SIZE.
     */
    BBUnrollFunc *unroll;
    /** Copy pixels of 1, 2 or 4 bytes, last one first. */
    BBCopyFunc *reverse[3];
    /** dst[i] = src[2 * i]. src has 2 * size bytes. */
    BBCopyFunc *even_bytes;
    /** The mean of two rows, rounded half up. */
    BBMeanFunc *mean2[2];
    /** The mean of four rows, rounded once, half up. */
    BBMeanFunc *mean4[2];
    /**
     * The weighted mean of an even count of rows, rounded half up. The weights
     * add up to BB_WEIGHT_*, and each is less than that.
     */
    BBWeighFunc *weigh[2];
    /** Whether a[i] and b[i] differ in a bit of mask[i % 8]. 8 divides size. */
    BBDifferFunc *differ;
    /**
     * dst[i] = (src[i] - black) * scale >> 16, clipped to 0..top. black and top
     * fit in a byte, and scale is below 2^17.
     */
    BBQuantizeFunc *quantize;
    /** dst[i] = table[src[i]], where src[i] < entries. table has 256 bytes. */
    BBLookupFunc *lookup;
    /**
     * Paint each pixel with band (brightness * bands) >> 8. The SIMD versions
     * take no fewer than BB_DSP_MIN_SIZE pixels.
     */
    BBRecolorFunc *recolor32;
} BBDSP;

/** Declare the assembly for an instruction set. */
/* clang-format off */
#define BB_DECLARE_KERNELS(isa)                                                \
    BBCopyFunc ff_bb_copy_##isa, ff_bb_move_##isa, ff_bb_even_bytes_##isa,     \
               ff_bb_reverse1_##isa, ff_bb_reverse2_##isa,                     \
               ff_bb_reverse4_##isa;                                           \
    BBRotateFunc ff_bb_rotate_##isa;                                           \
    BBUnrollFunc ff_bb_unroll_##isa;                                           \
    BBMeanFunc ff_bb_mean2_8_##isa, ff_bb_mean2_16_##isa,                      \
               ff_bb_mean4_8_##isa, ff_bb_mean4_16_##isa;                      \
    BBDifferFunc ff_bb_differ_##isa;                                           \
    BBWeighFunc ff_bb_weigh_8_##isa, ff_bb_weigh_16_##isa;                     \
    BBQuantizeFunc ff_bb_quantize_##isa;                                       \
    BBLookupFunc ff_bb_lookup_##isa;                                           \
    BBRecolorFunc ff_bb_recolor32_##isa
/* clang-format on */

extern const BBDSP ff_bb_dsp_c;

/** The kernels to use for a run of size bytes. */
static inline const BBDSP *ff_bb_dsp_for(const BBDSP *dsp, ptrdiff_t size)
{
    return size >= BB_DSP_MIN_SIZE ? dsp : &ff_bb_dsp_c;
}

/** Copy any size, sparing the few bytes at a row's seam a call. */
static inline void ff_bb_copy(const BBDSP *dsp, uint8_t *dst,
                              const uint8_t *src, ptrdiff_t size)
{
    if (size >= BB_DSP_MIN_SIZE) {
        dsp->copy(dst, src, size);
    } else if (size >= 16) {
        const ptrdiff_t inner = (size & 32) >> 1;

        memcpy(dst, src, 16);
        memcpy(dst + inner, src + inner, 16);
        memcpy(dst + size - 16 - inner, src + size - 16 - inner, 16);
        memcpy(dst + size - 16, src + size - 16, 16);
    } else if (size >= 4) {
        const ptrdiff_t inner = (size & 8) >> 1;

        memcpy(dst, src, 4);
        memcpy(dst + inner, src + inner, 4);
        memcpy(dst + size - 4 - inner, src + size - 4 - inner, 4);
        memcpy(dst + size - 4, src + size - 4, 4);
    } else if (size) {
        dst[0]        = src[0];
        dst[size / 2] = src[size / 2];
        dst[size - 1] = src[size - 1];
    }
}

/* Replace kernels as av_get_cpu_flags() allows. Only in an FFmpeg build. */
void ff_bb_dsp_init_x86(BBDSP *dsp);
void ff_bb_dsp_init_aarch64(BBDSP *dsp);

#endif /* AVFILTER_BATTLEBG_DSP_DSP_H */

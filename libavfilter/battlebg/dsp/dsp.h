/*
 * Kernels: the loops over whole rows, built once for each instruction set
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DSP_DSP_H
#define AVFILTER_BATTLEBG_DSP_DSP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "../base/cpu.h"
#include "../base/format.h"

/** The least size or count that a kernel takes, unless it says otherwise. */
#define BB_DSP_MIN 64

/** The most rows in one mean: two layers, sampled bilinearly, in 4:1:0. */
#define BB_MAX_TERMS 80

/** A value of up to four bytes for each band, kept byte by byte. */
typedef struct BBTable {
    int bands; ///< 2 to 256
    uint8_t byte[4][256];
} BBTable;

/** The band of a sample is (sample - black) * bands / levels, clamped. */
typedef struct BBBands {
    int bands;
    int shift; ///< of a 16-bit sample, to the right, before all else
    int black;
    int64_t levels;
} BBBands;

/** One addend of a mean: a row of each plane, and its weight. */
typedef struct BBTerm {
    const uint8_t *row[BB_MAX_PLANES];
    float weight;
} BBTerm;

/** A mean in which each pixel counts by its term's weight times its alpha. */
typedef struct BBAlphaMean {
    const BBTerm *term; ///< their weights add up to 1, unless they are chroma
    int count;
    /**
     * If this is not 0, the terms before it and the terms from it on are two
     * layers. The colours of each are rounded before they meet, and the second
     * has the weight opacity.
     */
    int second_layer;
    float opacity;
    int first_color, nb_colors; ///< the planes that hold colour, in a run
    /** The plane that holds alpha or, in four-byte pixels, its byte. */
    int alpha;
    /** Whether results must be exact, and not just within a level. */
    bool exact;
} BBAlphaMean;

/** A weighted sum of rows of bytes, 16-bit samples or floats. */
typedef struct BBRowSum {
    const uint8_t **row;
    float *weight;
    int count;
    int sample_size;
    /** -1, or which of a pixel's four samples is an alpha that multiplies the others. */
    int alpha;
} BBRowSum;

/** Where the pixels at one position of a turned wave read, from their own place. */
typedef struct BBReach {
    uint32_t pixels;    ///< in the ring, modulo its size
    uint32_t fractions; ///< frac_x of a BBRow, and frac_y from bit 16 on
} BBReach;

/** A row whose pixels each come from another place in a ring of pixels. */
typedef struct BBGather {
    const uint8_t *ring; ///< a pixel and BB_MAX_STEP bytes follow its end
    uint32_t mask;       ///< its pixels, less one
    uint32_t start;      ///< the own place of the row's first pixel
    uint32_t down;       ///< pixels to the row below
    int step;            ///< bytes in a pixel
    int nb_waves;
    struct {
        const BBReach *reach;  ///< by position >> BB_WEIGHT_BITS_DEEP
        int position, advance; ///< of the first pixel, and to each next one
    } wave[2];

    /* Only interpolation needs these. A pixel has up to four samples. */
    int sample_size, low_mask;
    int alpha;  ///< the sample that the others count by, or -1
    int opaque; ///< the greatest alpha, in whole samples
} BBGather;

/**
 * Sizes are in bytes and counts in samples. No kernel needs alignment or
 * touches a byte outside its rows, and dst overlaps no source. Means round
 * half up. In 16-bit samples the bits of low_mask are unused: they are zero in
 * the sources, and are rounded away. next is only prefetched: it may be any
 * row that will be needed soon. Arrays of kernels are indexed by
 * enum BBSample.
 */
typedef struct BBDSP {
    void (*copy)(uint8_t *dst, const uint8_t *src, ptrdiff_t size);
    /** As copy, but the rows may overlap. It takes any size. */
    void (*move)(uint8_t *dst, const uint8_t *src, ptrdiff_t size);
    /** dst[i] = src[(i + skip) mod size], for skip between -size and size. */
    void (*rotate)(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                   ptrdiff_t skip, const uint8_t *next);
    /**
     * dst[i] = src[i mod size], for i from -before to size + after. Neither is
     * over size, and either may be raised to BB_DSP_MIN.
     */
    void (*pad)(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                ptrdiff_t before, ptrdiff_t after);
    /** Copy pixels of step bytes, the last one first. It takes any size. */
    void (*reverse)(uint8_t *dst, const uint8_t *src, ptrdiff_t size, int step);
    /**
     * dst[i] = src[first[i / 16] + index[i]], where each index is below 16 and size
     * is a multiple of that. It reads all 16 bytes from each first one on.
     */
    void (*spread)(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                   const int *first, const uint8_t *index);
    /** Deal samples of 1, 2 or 4 bytes out in turn to 2, 3 or 4 rows. */
    void (*split)(uint8_t *const *dst, int rows, const uint8_t *src,
                  ptrdiff_t count, int sample_size);
    /** The reverse of split. */
    void (*join)(uint8_t *dst, const uint8_t *const *src, int rows,
                 ptrdiff_t count, int sample_size);

    /** The mean of two rows, and of four. */
    void (*mean2[2])(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                     int low_mask, const uint8_t *next);
    void (*mean4[2])(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                     int low_mask, const uint8_t *next);
    /**
     * The weighted mean of an even number of rows. The weights add up to
     * 1 << BB_WEIGHT_BITS_DEEP, and each is less than that. Up to four rows
     * of bytes go fastest if the weights have only BB_WEIGHT_BITS_BYTE bits.
     */
    void (*weigh[3])(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                     int low_mask, const uint16_t *weight, int rows,
                     const uint8_t *next);

    /** Write the sums of count samples. */
    void (*add_rows)(float *sums, const BBRowSum *rows, ptrdiff_t count);

    /** Write count whole pixels, where no fraction is used. It takes any count. */
    void (*gather)(uint8_t *dst, const BBGather *gather, int count);
    /** The same, bilinearly. It may write four samples for the last pixel. */
    void (*gather_between)(uint8_t *dst, const BBGather *gather, int count);

    /** Whether the bits of mask equal those of value in all 32-bit words. */
    bool (*all_equal)(const uint8_t *src, ptrdiff_t size, uint32_t value,
                      uint32_t mask);
    /**
     * Write the colour planes of a mean, and the plain mean of the alphas
     * unless the colours are two planes of subsampled chroma. Where all alphas
     * are 0, the colours get their plain mean.
     */
    void (*alpha_mean[3])(uint8_t *const *dst, const BBAlphaMean *mean,
                          ptrdiff_t size);
    /** The same for pixels of four bytes, in plane 0. */
    void (*alpha_mean32)(uint8_t *const *dst, const BBAlphaMean *mean,
                         ptrdiff_t size);

    /** Write a byte for each sample of brightness: its band. */
    void (*find_bands[2])(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                          const BBBands *bands);
    /** The same for three rows of floats: red, green and blue. */
    void (*find_float_bands)(uint8_t *dst, const uint8_t *const *src,
                             ptrdiff_t count, int bands);
    /** Write the table's value of 1, 2 or 4 bytes for each band number. */
    void (*look_up)(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                    const BBTable *table, int value_size);
    /**
     * Both steps at once, for RGB pixels of four bytes. Each byte has its
     * weight in the brightness, in 1/256. The byte whose weight is 0 is kept,
     * and must be 0 in the table.
     */
    void (*paint32)(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                    const BBTable *table, const uint8_t weight[4]);
} BBDSP;

/** The kernels of each instruction set. Those of x86 exist only there. */
extern const BBDSP ff_bb_dsp_portable, ff_bb_dsp_sse4, ff_bb_dsp_avx2,
    ff_bb_dsp_avx512;

/** The fastest kernels that this processor runs and the limit allows. */
const BBDSP *ff_bb_dsp_select(enum BBInstructions limit);

/** Copy any size. The few bytes at a row's edge are not worth a call. */
static inline void ff_bb_copy(const BBDSP *dsp, uint8_t *dst,
                              const uint8_t *src, ptrdiff_t size)
{
    if (size >= BB_DSP_MIN) {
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

#endif /* AVFILTER_BATTLEBG_DSP_DSP_H */

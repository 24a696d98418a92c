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

/** The addends of a mean, whose weights add up to its total. */
typedef struct BBTerms {
    int count;
    float total;
    bool opaque; ///< whether alpha can be left out of the weights
    BBTerm *term;
    /** If not NULL, four terms have these weights instead, from weigh_taps. */
    uint32_t *const *weights;
} BBTerms;

/** An alpha of 0 counts as this, so that where all are 0 the mean is the plain one. */
#define BB_LEAST_ALPHA 0x1p-60F

/** A mean in which each pixel counts by its term's weight times its alpha. */
typedef struct BBAlphaMean {
    const BBTerms *terms;
    enum BBSample sample;
    /** Whether plane 0 has pixels of four whole-numbered samples, and in what order. */
    bool is_packed, alpha_is_first;
    int nb_colors;
    int plane[BB_MAX_PLANES]; ///< of alpha, and then of each colour
    /** In the same order. Alpha's may be NULL, and must be unless the total is 1. */
    uint8_t *dst[BB_MAX_PLANES];
    const uint8_t *next[BB_MAX_PLANES];
    /** Whether dst gets floats instead: the sums, of any number of terms, undivided. */
    bool gives_sums;
} BBAlphaMean;

typedef struct BBTraceWave {
    const uint32_t *table; ///< by position >> BB_WEIGHT_BITS_DEEP
    int position, advance; ///< of the first pixel, and to each next one
} BBTraceWave;

/** Pixel x of a row gets first + x * slope, plus its entry in each wave's table. */
typedef struct BBTrace {
    uint32_t first, slope;
    uint32_t size; ///< of a ring: a sum that reaches it starts again from 0
    int nb_waves;
    BBTraceWave wave[2];
} BBTrace;

/** The most pixels, and the most bytes, in a run that is gathered as one. */
#define BB_LONGEST_RUN 16
#define BB_RUN_BYTES   32

/** Up to four rows, whose pixels each come from a place of their own in a ring. */
typedef struct BBGather {
    int step; ///< bytes in a pixel
    int nb_taps;
    /** Whether each pixel, of 1, 2 or 4 bytes and in no run, brings its right neighbour. */
    bool takes_pairs;
    uint8_t *dst[4];
    const uint8_t *src[4]; ///< place 0
    const uint32_t *place; ///< of each pixel
    int count;             ///< of pixels, or of runs
    /**
     * If not NULL, the first pixel of each run, whose places follow one another.
     * They then count from first, in a ring of size pixels.
     */
    const uint32_t *start;
    uint32_t first, size;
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
    /** dst[i] = src[i mod size], for i from -BB_DSP_MIN to size + BB_DSP_MIN. */
    void (*pad)(uint8_t *dst, const uint8_t *src, ptrdiff_t size);
    /** Copy pixels of step bytes, the last one first. It takes any size. */
    void (*reverse)(uint8_t *dst, const uint8_t *src, ptrdiff_t size, int step);
    /**
     * dst[i] = src[first[i / 16] + index[i]], where each index is below 16 and size
     * is a multiple of that. It reads all 16 bytes from each first one on.
     */
    void (*spread)(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                   const int *first, const uint8_t *index);
    /** Deal samples of 1, 2 or 4 bytes out to 2, 3 or 4 rows. */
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

    /** Write the weighted sums of the terms' first rows, whose samples have 1, 2 or 4 bytes. */
    void (*add_rows)(float *sums, const BBTerms *terms, ptrdiff_t count,
                     int sample_size);

    /** Write those sums. It may read BB_DSP_MIN entries past the last that it needs. */
    void (*trace)(uint32_t *dst, const BBTrace *trace, ptrdiff_t count);
    /** Write those rows. It takes any count, and may copy BB_RUN_BYTES from the start of a run. */
    void (*gather)(const BBGather *gather);
    /**
     * Find the weights of the four taps around each pixel's place. weights[0] gets
     * those of the upper taps and weights[1] the lower, with the left one in a
     * word's low half. A word of fractions + more has x in its low half and y in
     * its high one, in 1 / (1 << BB_WEIGHT_BITS_DEEP). Unless place is NULL it gets
     * whole, plus 1 where x reaches a whole pixel and plus down where y does.
     */
    void (*weigh_taps)(uint32_t *place, uint32_t *const weights[2],
                       const uint32_t *whole, const uint32_t *fractions,
                       uint32_t more, uint32_t down, ptrdiff_t count);
    /** The mean of four taps, for pixels of one float or of 1, 2 or 4 other samples. */
    void (*interpolate)(uint8_t *dst, const uint8_t *const *taps,
                        uint32_t *const weights[2], ptrdiff_t count,
                        const BBPlane *plane);

    /** Whether the bits of mask equal those of value in all 64-bit words. */
    bool (*all_equal)(const uint8_t *src, ptrdiff_t size, uint64_t value,
                      uint64_t mask);
    /**
     * Write the colours, within a level, and the plain mean of the alphas. Where
     * all alphas are 0, the colours get their plain mean too.
     */
    void (*mean_by_alpha)(const BBAlphaMean *mean, ptrdiff_t count);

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

/** Copy any size. */
static inline void ff_bb_copy(const BBDSP *dsp, uint8_t *dst,
                              const uint8_t *src, ptrdiff_t size)
{
    if (size >= BB_DSP_MIN)
        dsp->copy(dst, src, size);
    else
        memcpy(dst, src, (size_t)size);
}

#endif /* AVFILTER_BATTLEBG_DSP_DSP_H */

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
#include "../base/maths.h"

/** The least size or count that a kernel takes, unless it says otherwise. */
#define BB_DSP_MIN 64

/** The most rows in one mean: two layers, sampled bilinearly, in 4:1:0. */
#define BB_MAX_TERMS 80

/*
 * Run a statement with name set to the one of a, b and c that equals value, or else to
 * the last. It is compiled once for each, so the loop that it inlines gets a constant.
 */
/* clang-format off */
#define BB_WITH(name, value, ...)  { const int name = (value); __VA_ARGS__; }
#define BB_IF(name, value, a, ...) if ((value) == (a)) BB_WITH(name, a, __VA_ARGS__) else
#define BB_FOR_TWO(name, value, a, b, ...)                                     \
    do { BB_IF(name, value, a, __VA_ARGS__) BB_WITH(name, b, __VA_ARGS__) } while (0)
#define BB_FOR_THREE(name, value, a, b, c, ...)                                \
    BB_IF(name, value, a, __VA_ARGS__) BB_FOR_TWO(name, value, b, c, __VA_ARGS__)
/* The same for the sizes of samples, and for those of pixels. */
#define BB_FOR_SIZE(name, size, ...) BB_FOR_THREE(name, size, 1, 2, 4, __VA_ARGS__)
#define BB_FOR_STEP(name, step, ...)                                           \
    BB_IF(name, step, 1, __VA_ARGS__) BB_IF(name, step, 2, __VA_ARGS__)        \
    BB_IF(name, step, 4, __VA_ARGS__) BB_IF(name, step, 8, __VA_ARGS__)        \
    BB_FOR_THREE(name, step, 3, 6, step, __VA_ARGS__)
/* clang-format on */

#define BB_PRAGMA(text)   _Pragma(#text)
#define BB_UNROLL(rounds) BB_PRAGMA(GCC unroll rounds)

/**
 * The addresses of rows that will soon be read and written. A kernel prefetches as
 * much of each as it writes itself, so they need not be valid.
 */
typedef struct BBAhead {
    uintptr_t in, out;
} BBAhead;

/** A value of up to eight bytes for each band, kept byte by byte. */
typedef struct BBTable {
    int bands;      ///< 2 to 256
    bool has_alpha; ///< of the bands' own
    uint8_t byte[8][256];
} BBTable;

/** The band of a sample is (sample - black) * bands / levels, clamped. */
typedef struct BBBands {
    int bands;
    int shift; ///< of a 16-bit sample, to the right, before all else
    int black;
    int64_t levels;
} BBBands;

/** Some planes of a format, which are drawn at one size. */
typedef struct BBPlanes {
    int nb_planes, plane[BB_MAX_PLANES];
    int count; ///< samples in a row of each
} BBPlanes;

/** Let p be the number of each of them in turn. */
#define FOR_EACH_PLANE(p, planes)                                        \
    for (int p##_index = 0, p; p##_index < (planes)->nb_planes &&        \
                               ((p) = (planes)->plane[p##_index], true); \
         p##_index++)

/** One addend of a mean: a row of each plane, and its weight. */
typedef struct BBTerm {
    const uint8_t *row[BB_MAX_PLANES];
    float weight;
    bool has_colors_of_next; ///< which spares a mean by alpha reading them twice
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
    const BBFormat *format; ///< planar, or with pixels of four whole-numbered samples
    /** Unless these are subsampled, alpha is among them, and the total must be 1. */
    const BBPlanes *planes;
    const BBTerms *terms; ///< each brings a row of alpha, as long as the others
    uint8_t *const *dst;
    const BBAhead *ahead; ///< for each plane, unless it gives sums
    /** Whether dst gets the undivided sums: a row of floats for each plane, or packed sample. */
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
    int nb_rows;
    /** Whether each pixel, of 1, 2 or 4 bytes and in no run, brings its right neighbour. */
    bool takes_pairs;
    uint8_t *dst[4];
    const uint8_t *src[4]; ///< place 0
    const uint32_t *place; ///< of each pixel, or of each run
    int count;             ///< of those places
    /** If not NULL, the first pixel of each run, whose places follow one another. */
    const uint32_t *start;
} BBGather;

/**
 * Sizes are in bytes and counts in samples. No kernel needs alignment or
 * touches a byte outside its rows, and dst overlaps no source. Means round
 * half up. In 16-bit samples the bits of a plane's low_mask are unused: they are zero in
 * the sources, and are rounded away.
 */
typedef struct BBDSP {
    /** As memmove(), for any size. */
    void (*copy)(uint8_t *dst, const uint8_t *src, ptrdiff_t size);
    /**
     * dst[i] = src[(i + skip) mod period], for skip between -period and period. It
     * prefetches the row that lies stride bytes on.
     */
    void (*wrap)(uint8_t *dst, ptrdiff_t size, const uint8_t *src,
                 ptrdiff_t period, ptrdiff_t skip, ptrdiff_t stride);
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
                  ptrdiff_t count, int size);
    /** The reverse of split. */
    void (*join)(uint8_t *dst, const uint8_t *const *src, int rows,
                 ptrdiff_t count, int size);

    /** The mean of two or four rows of whole numbers. */
    void (*average)(uint8_t *dst, const uint8_t *const *src, int rows,
                    ptrdiff_t size, const BBPlane *plane, BBAhead ahead);
    /**
     * The weighted mean of two or more rows. The weights are above 0, and add up to
     * 1 << BB_WEIGHT_BITS_DEEP. Up to four rows of bytes go fastest if the weights
     * have only BB_WEIGHT_BITS_BYTE bits.
     */
    void (*weigh)(uint8_t *dst, const uint8_t *const *src,
                  const uint16_t *weight, int rows, ptrdiff_t size,
                  const BBPlane *plane, BBAhead ahead);

    /** Write the weighted sums of the terms' first rows, whose samples have 1, 2 or 4 bytes. */
    void (*add_rows)(float *sums, const BBTerms *terms, ptrdiff_t count,
                     int size);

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
    /**
     * The mean of plane p of four taps, for pixels of one float or of 1, 2 or 4 other
     * samples. If the first tap's row is its neighbour's too, that axis has no fractions.
     */
    void (*interpolate)(uint8_t *dst, const BBTerms *taps, int p,
                        ptrdiff_t count, const BBPlane *plane, BBAhead ahead);

    /** Whether all pixels, of 1, 2, 4 or 8 bytes, have the alpha of the plane's black. */
    bool (*is_opaque)(const uint8_t *src, ptrdiff_t size, const BBPlane *plane);
    /** Write the colours within a level. Alpha gets its plain mean, and so do they where it is 0. */
    void (*mean_by_alpha)(const BBAlphaMean *mean);

    /** Copy pixels of one or four bytes, with their alphas multiplied by those of others. */
    void (*multiply_alpha)(uint8_t *dst, const uint8_t *src,
                           const uint8_t *others, ptrdiff_t size,
                           const BBPlane *plane);

    /** Write a byte for each sample of brightness, of 1 or 2 bytes: its band. */
    void (*find_bands)(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                       const BBBands *bands, int size);
    /** The same for three rows of floats: red, green and blue. */
    void (*find_float_bands)(uint8_t *dst, const uint8_t *const *src,
                             ptrdiff_t count, int bands);
    /** Write the table's value of 1, 2 or 4 bytes for each band number. */
    void (*look_up)(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                    const BBTable *table, int size, BBAhead ahead);
    /**
     * Both steps at once, for RGB pixels of three or four whole-numbered samples. Each has
     * its weight in the brightness, as weigh takes them. Of four, the first or the last has
     * none: unless the table has alpha that one is kept, and must be 0 there.
     */
    void (*paint)(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                  const BBTable *table, const uint16_t weight[4],
                  const BBPlane *plane, BBAhead ahead);
} BBDSP;

/** The kernels of each instruction set. Those of x86 exist only there. */
extern const BBDSP ff_bb_dsp_portable, ff_bb_dsp_sse4, ff_bb_dsp_avx2,
    ff_bb_dsp_avx512;

/** The fastest kernels that this processor runs and the limit allows. */
const BBDSP *ff_bb_dsp_select(enum BBInstructions limit);

#endif /* AVFILTER_BATTLEBG_DSP_DSP_H */

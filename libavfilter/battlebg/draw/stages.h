/*
 * The stages of the pipeline, and the ways to draw a slice
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_STAGES_H
#define AVFILTER_BATTLEBG_DRAW_STAGES_H

#include "strip.h"

/* mean.c */

/**
 * Whether count pixels from x on are opaque, in a row of each plane. Alpha must have
 * a plane of its own, or lie in pixels of four samples.
 */
bool ff_bb_is_opaque(const BBFormat *format, const BBDSP *dsp,
                     const uint8_t *const *rows, int x, int count);

/**
 * Write the mean of the terms to the rows in dst, rounded once. Unless they are
 * opaque, each colour counts by its alpha too. The terms of subsampled planes
 * then bring a row of alpha with as many samples.
 */
void ff_bb_mean(const BBStrip *strip, uint8_t *const *dst,
                const BBPlanes *planes, const BBTerms *terms);

/** Replace the terms by one: their mean, in scratch memory. */
void ff_bb_resolve(BBStrip *strip, const BBPlanes *planes, BBTerms *terms);

/** Write the blend of two layers' means. It uses their terms up. */
void ff_bb_blend(BBStrip *strip, uint8_t *const *dst, const BBPlanes *planes,
                 BBTerms *first, BBTerms *second);

/* paint.c */

/** Convert the palette of a layer that has bands to the working format. */
void ff_bb_paint_init(BBStrip *strip, int layer);

/** The band of each of a term's pixels; or NULL for packed RGB, whose kernel finds them. */
const uint8_t *ff_bb_paint_find_bands(BBStrip *strip, int layer,
                                      const BBTerm *term);

/**
 * Give some planes of a term the colours of its bands. A sample of chroma stands for
 * one pixel of the row: that in the given column for the first sample, and so on.
 *
 * @param term it must have its alphas already, if the format is premultiplied
 * @param dst  where to put each plane that is painted, or NULL for scratch
 */
void ff_bb_paint(BBStrip *strip, const BBLayerRow *row, BBTerm *term,
                 uint8_t *const *dst, const BBPlanes *planes,
                 const uint8_t *bands, int column);

/* chroma.c */

/**
 * Draw the strip's row of each subsampled plane to dst.
 *
 * @param rows the strip's nb_rows rows: of each layer, if the two are blended
 */
void ff_bb_chroma_draw(BBStrip *strip, uint8_t *const *dst,
                       BBLayerRow rows[][BB_MAX_SUBSAMPLING], int nb_rows);

/* turn.c */

/** Bytes of scratch memory that a layer's turns need. */
size_t ff_bb_turn_scratch_size(const BBScene *scene, int index);

/** Take from the strip's scratch what it needs to read a layer by its turns. */
BBTurner *ff_bb_turn_init(BBStrip *strip, int layer);

/**
 * Give a row of a turned layer what is drawn, and which of it is blank.
 *
 * @param dst where the planes that are not subsampled may go straight away, or NULL
 */
void ff_bb_turn_row(BBStrip *strip, BBLayerRow *row, int y, uint8_t *const *dst);

/* pipeline.c */

/** Bytes of scratch memory that one thread needs for a scene. */
size_t ff_bb_strip_scratch_size(const BBScene *scene);

/** @param scratch starts on a cache line */
void ff_bb_strip_init(BBStrip *strip, const BBScene *scene, const BBDSP *dsp,
                      uint8_t *scratch);

/** Draw the strip whose row of chroma this is, or would be. */
void ff_bb_strip_draw(BBStrip *strip, const BBImage *out, int index);

/* grid.c */

/** Bytes of scratch memory that tiled layers need, besides those of the scene's strip. */
size_t ff_bb_grid_scratch_size(const BBScene *scene);

/** Draw the strips from first up to end, of a scene that has a tiled layer. It sets outer up. */
void ff_bb_grid_draw(BBStrip *outer, const BBScene *scene, const BBDSP *dsp,
                     const BBImage *out, int first, int end, uint8_t *scratch);

/* shortcut.c */

/** Whether the scene can take the shortcut, which gives the same bytes. */
bool ff_bb_shortcut_fits(const BBScene *scene);

/**
 * Draw the output's rows from top up to bottom. If the plan keeps every row at
 * its height, the output may be the picture itself.
 */
void ff_bb_shortcut_draw(BBStrip *strip, const BBImage *out, int top, int bottom);

#endif /* AVFILTER_BATTLEBG_DRAW_STAGES_H */

/*
 * What to draw: every option resolved to a plain value
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_PARAMS_H
#define AVFILTER_BATTLEBG_BASE_PARAMS_H

#include "palette.h"

#define BB_MAX_LAYERS 2
/** Limit of `lines` and of each side of `size`. */
#define BB_MAX_SIZE 16384
/** Limit of every number's magnitude: whole values stay exact in a double. */
#define BB_MAX_NUMBER 1e15

enum BBType {
    BB_TYPE_HORIZONTAL,
    BB_TYPE_INTERLACED,
    BB_TYPE_VERTICAL,
    BB_TYPE_ECCO,
};

enum BBShape {
    BB_SHAPE_SINE,
    BB_SHAPE_TRIANGLE,
    BB_SHAPE_SQUARE,
    BB_SHAPE_SAW,
};

enum BBEdge {
    BB_EDGE_WRAP,
    BB_EDGE_SMEAR,
    BB_EDGE_MIRROR,
    BB_EDGE_BLANK,
};

enum BBInterp {
    BB_INTERP_NEAREST,
    BB_INTERP_LINEAR,
};

enum BBMix {
    BB_MIX_BLEND,
    BB_MIX_INTERLEAVE,
};

/**
 * A wave of the caller's own: the offset in pixels of a line at an angle.
 * It is called for a frame's lines in order, from the top.
 */
typedef double (*BBWaveFunc)(void *opaque, double line, double angle);

/**
 * Lengths are in virtual pixels (see BBParams.lines) and angles in radians,
 * or in table steps for BB_TYPE_ECCO.
 */
typedef struct BBLayerParams {
    enum BBType type;
    enum BBShape shape;
    enum BBEdge edge;
    int seed;
    double amp;
    double freq;  ///< angle per line
    double speed; ///< angle per second
    double phase;
    double compression;
    double x, y;
    double scroll_x, scroll_y; ///< per second
    double shear;              ///< per line

    BBWaveFunc wave; ///< replaces amp and shape, unless NULL
    void *wave_opaque;

    const BBPalette *palette; ///< NULL for none
    const BBRanges *ranges;   ///< NULL for all colours in use
    enum BBCycle cycle;
    double cycle_speed; ///< steps per second
    double cycle_phase; ///< steps; lets a host change the speed without a jump
} BBLayerParams;

typedef struct BBParams {
    BBLayerParams layer[BB_MAX_LAYERS];
    int layers;
    int lines; ///< height of the virtual screen; 0 is one line per row
    enum BBInterp interp;
    enum BBMix mix;
    double opacity; ///< 0 to 1
    double start;   ///< seconds
    double loop;    ///< seconds; 0 for none
} BBParams;

/** One layer that shows its picture as it is. */
#define BB_PARAMS_UNDISTORTED ((BBParams){ .layers = 1 })

#endif /* AVFILTER_BATTLEBG_BASE_PARAMS_H */

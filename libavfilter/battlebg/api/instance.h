/*
 * What an instance holds, for the files that implement battlebg.h
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_API_INSTANCE_H
#define AVFILTER_BATTLEBG_API_INSTANCE_H

#include "../battlebg.h"
#include "../dsp/dsp.h"
#include "../effect/effect.h"

/** Memory that is kept from frame to frame, and only ever grows. */
typedef struct BBBuffer {
    void *data;
    size_t size;
} BBBuffer;

/** A layer's expr, with the variables that hold for a whole frame. */
typedef struct BBUserWave {
    const BBExpressions *expressions;
    void *expression;
    double var[BB_NB_VARS];
    bool is_first;
} BBUserWave;

struct BB {
    BBHost host;
    const BBDSP *dsp;

    BBSettings settings;
    BBParams params; ///< of the settings, unless those are new
    bool settings_are_new;
    bool is_checked;
    BBLinks links;

    BBScene scene;
    BBMotion motion;
    BBUserWave wave[BB_MAX_LAYERS];
    BBBuffer plans, scratch;
    size_t slice_size; ///< bytes of scratch for each slice

    /* The live clock. */
    bool is_running;
    uint64_t began;
    int look; ///< the preset at the last tick, or -1 if no option was set

    /* What the host has been told, so that nothing is said in every frame. */
    uint32_t told[64]; ///< hashes of the latest warnings
    unsigned nb_told;
    BBError told_timing;
    bool told_unusable;
};

/**
 * Tell the host one line. A warning, or a refusal that stops nothing, is said
 * only if it has not been said lately.
 */
BB_PRINTF(3, 4)
void ff_bb_say(BB *bb, enum BBMessage kind, const char *format, ...);

/** Tell the rates that loop chose for the prepared scene, or else its period. */
void ff_bb_say_timing(BB *bb);

#endif /* AVFILTER_BATTLEBG_API_INSTANCE_H */

/*
 * The option table as an array, for hosts to build their controls from
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_OPTIONS_H
#define AVFILTER_BATTLEBG_OPTIONS_OPTIONS_H

#include <stddef.h>

#include "../base/params.h"

enum BBKind {
    BB_KIND_NUMBER,  ///< may be an expression where the host has them
    BB_KIND_INTEGER, ///< a whole number within its span
    BB_KIND_TIME,    ///< seconds
    BB_KIND_CHOICE,
    BB_KIND_PALETTE, ///< a choice, or a list of colours
    BB_KIND_COLORS,
    BB_KIND_RANGES,
    BB_KIND_WAVE, ///< always an expression
    BB_KIND_PATH,
    BB_KIND_SIZE,
};

/** What a host must be able to do, to have an option. */
enum BBFeature {
    BB_HAS_EXPRESSIONS = 1 << 0,
    BB_HAS_SIZE        = 1 << 1,
    BB_HAS_INPUTS      = 1 << 2,
    BB_IS_SOURCE = 1 << 3, ///< it has no input, so it shows patterns or the game
};

typedef struct BBChoice {
    const char *name;
    const char *help;
} BBChoice;

/** The values that are useful on a slider, and their unit or NULL. */
typedef struct BBSpan {
    double low, high;
    const char *unit;
} BBSpan;

typedef struct BBOption {
    const char *name;
    const char *help;
    const char *label; ///< a twin has that of the first layer's option
    enum BBGroup group;
    enum BBKind kind;
    const BBChoice *choices; ///< ends with a NULL name; NULL if it has none
    double def, ecco_def;
    BBSpan span;           ///< for a list of colours, how many it may have
    BBSpan ecco_span;      ///< for type=ecco, if its unit is not NULL
    bool is_bounded;       ///< a number that may not leave its span
    bool is_clamped;       ///< beyond that it is taken for the nearer end
    double limit;          ///< if not 0, the greatest magnitude of a number
    double least;          ///< a number may not lie between 0 and this
    bool is_plain;         ///< a number that may not be an expression
    bool is_rate;          ///< `tempo` multiplies it
    bool yields_to_motion; ///< the game's `motion` replaces it
    bool is_main;     ///< a panel shows it first, and may fold the others away
    bool is_advanced; ///< a short panel leaves it out
    /** The digits that a panel shows after the point. */
    int decimals;
    unsigned needs; ///< of enum BBFeature
    /**
     * Its place among frei0r's parameters, its twin's, and the value that 1
     * stands for there, which is 0 for text. New options take the next places.
     */
    struct {
        int place, twin_place;
        double scale;
    } frei0r;
    size_t field; ///< its offset in BBLayerParams or in BBParams
} BBOption;

/** Indexed by enum BBOptionId. */
extern const BBOption ff_bb_options[BB_NB_OPTIONS];

/** Indexed by enum BBGroup, with each group's label as its help. */
extern const BBChoice ff_bb_groups[BB_NB_GROUPS];

/** @return the id of the option with this name, or -1 */
int ff_bb_option_find(const char *name);

static inline bool ff_bb_option_is_twin(int id)
{
    return id >= BB_TWIN && id < 2 * BB_TWIN;
}

/** The option that id is the twin of, or else id. */
static inline int ff_bb_option_base(int id)
{
    return ff_bb_option_is_twin(id) ? id - BB_TWIN : id;
}

/** Whether an option's values are numbers, and not names or other text. */
static inline bool ff_bb_option_is_numeric(const BBOption *o)
{
    return o->kind == BB_KIND_NUMBER || o->kind == BB_KIND_INTEGER ||
           o->kind == BB_KIND_TIME;
}

/** The span of one slider that serves every type. */
static inline BBSpan ff_bb_option_widest_span(const BBOption *o)
{
    return o->ecco_span.unit
               ? (BBSpan){ o->ecco_span.low, o->ecco_span.high, o->span.unit }
               : o->span;
}

#endif /* AVFILTER_BATTLEBG_OPTIONS_OPTIONS_H */

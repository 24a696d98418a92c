/*
 * One option's value: read from text, checked, and written back
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_VALUE_H
#define AVFILTER_BATTLEBG_OPTIONS_VALUE_H

#include "../base/error.h"
#include "presets.h"

/** The number of a palette option that holds a list of colours. */
#define BB_PALETTE_CUSTOM (-1)

/** The variables of expressions. Those from BB_VAR_L on are for expr only. */
enum BBVariable {
    BB_VAR_T,
    BB_VAR_W,
    BB_VAR_H,
    BB_VAR_L,
    BB_VAR_LINES,
    BB_VAR_A,
    BB_VAR_AMP,
    BB_NB_VARS,
};

/** Who states a value. Each wins over those before it. */
enum BBOrigin {
    BB_FROM_DEFAULT, ///< nobody does
    BB_FROM_RANDOM,
    BB_FROM_PRESET,
    BB_FROM_FITTING, ///< the core, to suit what the user did give
    BB_FROM_USER,
};

/** One option's value. All zero is "not set". */
typedef struct BBValue {
    enum BBOrigin origin;
    bool follows; ///< it is a twin that takes the first layer's value and origin
    enum BBRole role;
    /** A choice's place in its list, or what an expression came to last. */
    double number;
    int64_t microseconds; ///< of a time, since a double cannot hold them all
    void *list;           ///< a BBPalette or a BBRanges, if it has one
    void *expression;     ///< the host's, if one was given
    char *text;           ///< of the expression, or a path
    unsigned uses;        ///< a bit for each enum BBVariable in the expression
} BBValue;

/** The colours of a value that lists or names some, or NULL. */
static inline const BBPalette *ff_bb_value_palette(const BBValue *value)
{
    return value->list ? value->list : ff_bb_builtin_palette((int)value->number);
}

/** A size as the number of its option. */
static inline double ff_bb_size_number(BBSize size)
{
    return size.width * 65536.0 + size.height;
}

static inline BBSize ff_bb_size_of(double number)
{
    return (BBSize){ (int)number >> 16, (int)number & 0xFFFF };
}

/** How a host came by a value. */
enum BBSender {
    BB_TYPED,
    /** A value between two keyframes is rounded, and kept within its limits. */
    BB_KEYFRAMES,
};

/** The expressions of a host that has them. */
typedef struct BBExpressions {
    /**
     * Give value its expression and its uses, or a number if it has no variable.
     *
     * @param is_wave whether the variables of lines are allowed too
     * @return 0 or an enum BBFailure; a refusal adds its cause to error
     */
    int (*compile)(BBValue *value, const char *text, bool is_wave,
                   BBError *error);
    /** @param is_first whether this is the expression's first use in a frame */
    double (*evaluate)(void *expression, const double var[BB_NB_VARS],
                       bool is_first);
    void (*release)(void *expression);
} BBExpressions;

/**
 * Make a value of option id from a number.
 *
 * @return 0, or BB_REFUSED with what is allowed, but for its choices, added to error
 */
int ff_bb_value_from_number(BBValue *value, int id, double number,
                            enum BBSender sender, BBError *error);

/**
 * The same from trimmed text. The value must be freed even after a failure.
 *
 * @param expressions NULL if the host has none
 * @return 0, or an enum BBFailure
 */
int ff_bb_value_from_text(BBValue *value, int id, const char *text,
                          enum BBSender sender,
                          const BBExpressions *expressions, BBError *error);

void ff_bb_value_free(BBValue *value, const BBExpressions *expressions);

/** Append a value of option id, as it could be typed. */
void ff_bb_value_write(BBText *text, const BBValue *value, int id);

#endif /* AVFILTER_BATTLEBG_OPTIONS_VALUE_H */

/*
 * One option's value: read from text, checked, and written back
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_VALUE_H
#define AVFILTER_BATTLEBG_OPTIONS_VALUE_H

#include "../base/error.h"
#include "settings.h"

/** Where a value comes from. */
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
 * @return 0, or BB_REFUSED with what is allowed added to error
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

/** Append the value in force of an option, as it could be typed. */
void ff_bb_value_write(BBText *text, const BBSettings *s, int id);

#endif /* AVFILTER_BATTLEBG_OPTIONS_VALUE_H */

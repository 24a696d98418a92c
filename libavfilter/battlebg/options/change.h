/*
 * What a new look keeps of the old one
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_CHANGE_H
#define AVFILTER_BATTLEBG_OPTIONS_CHANGE_H

#include "look.h"

/** The parts of a look that a new one can keep. */
enum BBPart {
    BB_PART_PICTURE = 1 << 0,
    BB_PART_MOTION  = 1 << 1,
    BB_PART_COLORS  = 1 << 2,
};

static inline void ff_bb_give(BBSettings *s, int id, double number)
{
    s->value[id] = (BBValue){ .origin = BB_FROM_USER, .number = number };
}

/** Unset all but the options that outlast a look, and those that choose a random one. */
void ff_bb_clear_look(BBSettings *s);

/**
 * Give next the options that it needs to show some parts as an old look does. It
 * borrows that look's lists and texts.
 *
 * @param kept of enum BBPart
 * @param pace the factor by which the old look is slowed
 */
void ff_bb_keep_parts(BBSettings *next, const BBLook *old, unsigned kept,
                      double pace);

/** Set next's number to one whose look goes well with the kept parts of an old one. */
void ff_bb_find_match(BBSettings *next, const BBLook *old, unsigned kept);

#endif /* AVFILTER_BATTLEBG_OPTIONS_CHANGE_H */

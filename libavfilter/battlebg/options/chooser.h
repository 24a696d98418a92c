/*
 * What the styles choose their looks with
 *
 * Users save and share the numbers of `random`, so what they choose is frozen:
 * no list may change, no range, nor the order of the throws. All arithmetic is
 * exact or exactly rounded. tests/filter/random.c and styles.c pin the looks.
 *
 * An argument `twin` is 0 for the first layer, and BB_TWIN for the second.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_CHOOSER_H
#define AVFILTER_BATTLEBG_OPTIONS_CHOOSER_H

#include "../base/maths.h"
#include "look.h"

/** The longest list that deal() takes. */
#define BB_MAX_CARDS 32

typedef struct BBChooser {
    BBLook *look; ///< whose values are stated
    bool has_second_picture;
    int number; ///< of the look
    int style;  ///< of enum BBLookStyle, once it is known
    uint32_t state;
} BBChooser;

/** A number from low to high, both included. Throw once in each statement. */
static inline int roll(BBChooser *d, int low, int high)
{
    d->state += 0x9E3779B9;
    return low + (int)(ff_bb_scramble(d->state) % (uint32_t)(high - low + 1));
}

#define LIST(type, ...) ((type const[]){ __VA_ARGS__ })

/** One of some numbers, or of some strings. */
#define PICK(d, ...)      PICK_OF(int, d, __VA_ARGS__)
#define PICK_TEXT(d, ...) PICK_OF(const char *, d, __VA_ARGS__)
#define PICK_OF(type, d, ...) \
    LIST(type, __VA_ARGS__)[roll(d, 0, BB_COUNT(LIST(type, __VA_ARGS__)) - 1)]

static inline int either_way(BBChooser *d, int size)
{
    return roll(d, 0, 1) ? size : -size;
}

/**
 * A number below count, as from a shuffled pack: each run of count looks has
 * every one once. So neighbouring looks seldom share what is dealt.
 */
static inline int deal(const BBChooser *d, int count)
{
    const int place = (d->number - 1) % count;
    BBChooser pack  = { .state = ff_bb_scramble((uint32_t)(d->number - place)) +
                                 (uint32_t)(d->style * BB_MAX_CARDS + count) };
    int card[BB_MAX_CARDS] = { 0 };

    for (int i = 0; i < count; i++) {
        const int other = roll(&pack, 0, i);

        card[i]     = card[other];
        card[other] = i;
    }
    return card[place];
}

#define DEAL(d, ...) \
    LIST(int, __VA_ARGS__)[deal(d, BB_COUNT(LIST(int, __VA_ARGS__)))]

static inline void choose(const BBChooser *d, int id, double number)
{
    d->look->stated[id] = (BBValue){ .origin = BB_FROM_RANDOM, .number = number };
}

static inline void choose_pattern(BBChooser *d, int twin, int pattern)
{
    choose(d, twin + BB_OPT_PATTERN, pattern);
    if (ff_bb_pattern_has_chance((enum BBPattern)pattern))
        choose(d, twin + BB_OPT_SEED, roll(d, 1, 9999));
}

/** Give a layer a list of colours. @return that list, to be filled */
static inline BBPalette *choose_palette(const BBChooser *d, int twin)
{
    BBPalette *const palette = &d->look->chosen[twin / BB_TWIN];

    choose(d, twin + BB_OPT_PALETTE, BB_PALETTE_CUSTOM);
    d->look->stated[twin + BB_OPT_PALETTE].list = palette;
    return palette;
}

/** Slow the stated options of a layer, by an estimate of how fast it flickers. */
void ff_bb_choose_calmer(BBValue *layer);

void ff_bb_choose_wallpaper(BBChooser *d);

/** Choose a look of any style but `wallpaper`, `any` and `all`. */
void ff_bb_choose_styled(BBChooser *d);

#endif /* AVFILTER_BATTLEBG_OPTIONS_CHOOSER_H */

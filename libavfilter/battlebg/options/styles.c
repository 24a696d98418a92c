/*
 * The styles `duotone`, `neon`, `pastel`, `quiet`, `portal` and `boss`
 *
 * They are frozen, as chooser.h says. Each rate makes at least half a cycle in
 * five seconds, so that a loop of that length does not rock to and fro.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "chooser.h"
#include "schemes.h"

#define P(name) BB_PATTERN_##name

/** A look that is being chosen, and the layer whose turn it is. */
typedef struct Look {
    BBChooser *d;
    const uint32_t *scheme;
    int twin;
    enum BBPattern pattern;
    int tile;
} Look;

static void set(const Look *l, int id, double number)
{
    choose(l->d, l->twin + id, number);
}

/** Show a pattern at a scale, in percent of the size that suits its detail. */
static void show_pattern(Look *l, int pattern, int scale)
{
    const BBPatternTraits traits = ff_bb_pattern_traits((enum BBPattern)pattern);
    const int fitting            = traits.kind == BB_OUTLINE ? 128
                                                             : 48 + traits.detail * 5 / 4;

    l->pattern = (enum BBPattern)pattern;
    /* A tile of over 200 could take too long to draw when `shuffle` brings it. */
    l->tile = traits.kind == BB_FIGURE ? BB_FIGURE_TILE
                                       : BB_MIN(fitting * scale / 800 * 8, 200);
    choose_pattern(l->d, l->twin, pattern);
    set(l, BB_OPT_TILE, l->tile);
    set(l, BB_OPT_ANCHOR,
        traits.kind == BB_FIGURE ? BB_ANCHOR_CENTER : BB_ANCHOR_CORNER);
}

static void show_picture(Look *l, int tile)
{
    l->tile = tile;
    set(l, BB_OPT_TILE, tile);
    set(l, BB_OPT_EDGE, BB_EDGE_MIRROR);
    set(l, BB_OPT_ANCHOR, BB_ANCHOR_CENTER);
}

static void paint(const Look *l, const char *layout)
{
    ff_bb_scheme_lay_out(choose_palette(l->d, l->twin), l->scheme, layout);
}

static void cycle(const Look *l, int least_speed, int most_speed)
{
    const int speed = roll(l->d, least_speed, most_speed);

    set(l, BB_OPT_CYCLE, BB_CYCLE_ROTATE);
    set(l, BB_OPT_CYCLE_SPEED, either_way(l->d, speed));
}

/**
 * Give a layer a wave.
 *
 * @param slope the steepest that it may be, in thousandths
 * @param speed the fastest, in tenths of a radian a second
 */
static void sway(const Look *l, int slope, int speed)
{
    const int type = roll(l->d, 0, 4) < 3 ? BB_TYPE_HORIZONTAL
                                          : BB_TYPE_VERTICAL;
    const int freq = PICK(l->d, 25, 37, 37, 49, 49, 74);
    /* A picture is easier to make out under a gentler wave. */
    const int amp = roll(l->d, slope / 2, slope) / freq * (l->pattern ? 3 : 2) /
                    3;

    speed = roll(l->d, speed / 2 + 2, speed);
    set(l, BB_OPT_TYPE, type);
    set(l, BB_OPT_FREQ, freq / 1000.0);
    set(l, BB_OPT_AMP, ff_bb_clip(amp, 3, 20));
    set(l, BB_OPT_SPEED, either_way(l->d, speed) / 10.0);
}

/**
 * Scroll along one axis, both or none, by a cycle in at most nine seconds. A
 * tile too large to do that slowly stays put. A picture only scrolls up or down,
 * since its width is not known, and its mirror image doubles its cycle.
 */
static void drift(const Look *l)
{
    const int period   = l->pattern ? l->tile : 2 * l->tile;
    const int speed    = period / roll(l->d, 7, 9) + 1;
    const int axes     = l->pattern ? PICK(l->d, 0, 1, 1, 2, 2, 3, 3)
                                    : PICK(l->d, 0, 2, 2);
    const bool is_slow = speed <= 26;

    set(l, BB_OPT_SCROLL_X, either_way(l->d, axes & 1 && is_slow ? speed : 0));
    set(l, BB_OPT_SCROLL_Y, either_way(l->d, axes & 2 && is_slow ? speed : 0));
}

/** Now and then, set a pattern at a slant. */
static void slant(const Look *l)
{
    const int quarters = l->pattern && l->pattern != P(SPARKS)
                             ? PICK(l->d, 0, 0, 0, 0, 1, 2)
                             : 0;

    set(l, BB_OPT_SHEAR, either_way(l->d, quarters) / 4.0);
}

/** @return false if that layer is taken, by a second input */
static bool begin_second_layer(Look *l, int percent)
{
    if (l->d->has_second_picture)
        return false;
    l->twin = BB_TWIN;
    choose(l->d, BB_OPT_OPACITY, percent / 100.0);
    set(l, BB_OPT_EDGE, BB_EDGE_WRAP);
    return true;
}

/** One of the reliefs whose shapes are bold enough for flat colours. */
static int bold_relief(const Look *l)
{
    return DEAL(l->d, P(DIAMONDS), P(RINGS), P(PLASMA), P(CHECKS), P(SQUARES),
                P(CIRCLES), P(SCALES), P(CHEVRONS), P(WEAVE), P(CELLS), P(MAZE),
                P(SPIRAL), P(STARS), P(WAVES), P(STRIPES), P(BRICKS),
                P(HONEYCOMB), P(TRIANGLES), P(CROSSES), P(FLOWERS), P(PIPES),
                P(QUILT), P(MARBLE), P(LANTERNS), P(BUBBLES));
}

static void duotone(Look *l)
{
    BBChooser *const d = l->d;

    if (d->look->is_source) {
        show_pattern(l, bold_relief(l), roll(d, 100, 160));
        paint(l, PICK_TEXT(d, "aaaaaaaabbbbbbbb", "aaaaaaccbbbbbbcc",
                           "aaaaaabbbbbccccc", "aaaaaaaccbbbbbbb",
                           "aaaabbbbaaaacccc", "ccaaaaaaabbbbbbb"));
        cycle(l, 4, 8);
    } else {
        show_picture(l, PICK(d, 96, 112, 140, 168, 224));
        paint(l, PICK_TEXT(d, "AAAaaaacccbbbbbb", "AAAaaaabbbbccccc",
                           "AAAaaabbbcccbbbb", "AAAcccaaabbbbbbb"));
    }
    sway(l, 800, 22);
    drift(l);
    slant(l);
}

/** Cycle all but the first colour, which is the ground. */
static void cycle_marks(const Look *l, int least_speed, int most_speed)
{
    cycle(l, least_speed, most_speed);
    set(l, BB_OPT_CYCLE_RANGE, 0);
    l->d->look->stated[l->twin + BB_OPT_CYCLE_RANGE].role = BB_ROLE_MARKS;
}

/** Light runs along the marks of an outline, while its ground stays black. */
static void neon_outline(Look *l, int pattern, int scale)
{
    show_pattern(l, pattern, scale);
    paint(l, PICK_TEXT(l->d, ".a---b--c---b--a", ".a--b--c--b--a-A",
                       ".aaa-b-ccc-b-aaa"));
    cycle_marks(l, 6, 10);
}

static void neon(Look *l)
{
    BBChooser *const d = l->d;
    const int pattern  = DEAL(d, P(SPARKS), P(SPARKS), P(MARBLE), P(WIRES),
                              P(WEB), P(CONFETTI), P(RAIN), P(DIAMONDS),
                              P(RINGS), P(PLASMA), P(SQUARES), P(SCALES),
                              P(CHEVRONS), P(CELLS), P(STARS), P(WAVES),
                              P(HONEYCOMB), P(SPIRAL), P(FLOWERS), P(QUILT),
                              P(HOOPS), P(LANTERNS), P(BUBBLES));
    bool drifts        = true;

    if (!d->look->is_source) {
        show_picture(l, PICK(d, 140, 168, 196, 224));
        paint(l, PICK_TEXT(d, ".....--B--b--......--a--..---ccc",
                           ".....B-b-B.....A-a-A.....C-c-ccc",
                           "....--c--C.......--b---a--....-a",
                           "......-a--A-.....-B-b--c--..--cc"));
    } else if (ff_bb_pattern_traits((enum BBPattern)pattern).kind == BB_OUTLINE) {
        neon_outline(l, pattern, roll(d, 115, 165));
        /* A streak that scrolled along itself would only shiver. */
        drifts = pattern != P(RAIN);
    } else {
        show_pattern(l, pattern, roll(d, 130, 190));
        paint(l, PICK_TEXT(d, "...a.......c....", "..Aa......Cc....",
                           "...b.......c....", "...Cc......Bb...",
                           "....ab......c...", "....Aa......b..."));
        /* A line that scrolled one way and cycled the other would jitter in place. */
        drifts = !roll(d, 0, 2);
        if (!drifts)
            cycle(l, 4, 6);
    }
    sway(l, 600, 18);
    if (drifts)
        drift(l);
    slant(l);
}

static void pastel(Look *l)
{
    BBChooser *const d = l->d;

    if (d->look->is_source) {
        show_pattern(l, bold_relief(l), roll(d, 120, 200));
        paint(l, PICK_TEXT(d, "a--b--c-d--e--f-", "aaabbbccdddeeeff",
                           "aa-bb-c-dd-ee-ff"));
        cycle(l, 4, 8);
    } else {
        show_picture(l, PICK(d, 112, 140, 168, 224));
        paint(l, PICK_TEXT(d, "a-b-c-d-e-f-a-b-c-d-e-f-",
                           "aabbccddeeffaabbccddeeff", "a---b--c--d--e--f---"));
        cycle(l, 3, 4);
        set(l, BB_OPT_CYCLE_FADE, BB_SWITCH_ON);
    }
    sway(l, 800, 20);
    drift(l);
    slant(l);
}

/** A flat picture would leave nothing to see, so a pattern lies over it. */
static void quiet(Look *l)
{
    BBChooser *const d = l->d;

    if (!d->look->is_source) {
        show_picture(l, PICK(d, 72, 96, 112, 168, 224));
        paint(l, "A---a--b---ccccc");
        sway(l, 600, 13);
        drift(l);
        if (!begin_second_layer(l, PICK(d, 20, 25, 30)))
            return;
    }
    show_pattern(l, bold_relief(l), roll(d, 100, 160));
    paint(l, PICK_TEXT(d, "a---b---c---b---", "aaaabbbbccccbbbb",
                       "a-------b------c", "aaa-bbbb-ccc-bb-"));
    cycle(l, 2, 4);
    set(l, BB_OPT_CYCLE_FADE, BB_SWITCH_ON);
    sway(l, 600, 13);
    drift(l);
    slant(l);
}

/** A picture shows in the middle, through the figure. */
static void portal(Look *l)
{
    BBChooser *const d = l->d;

    if (!d->look->is_source) {
        show_picture(l, 224);
        paint(l, "aa---b---c---ddd");
        sway(l, 330, 18);
        if (!begin_second_layer(l, PICK(d, 35, 40, 45)))
            return;
    }
    show_pattern(l,
                 DEAL(d, P(BLOOM), P(NOVA), P(DARTBOARD), P(SHAFT), P(CORONA),
                      P(VORTEX), P(MANDALA)),
                 100);
    paint(l, PICK_TEXT(d, "a--b--c-d-c--b--", "a----b----c----d",
                       "aaabbbccddccbbba", "a-b-c-d-a-b-c-b-",
                       "aaaabbbbccccdddd"));
    cycle(l, 6, 11);
    sway(l, 330, 20);
}

/** Paint a layer. Now and then the second layer gets the scheme's other hue instead. */
static void paint_pair(Look *l, const char *layout)
{
    const bool has_two_hues = !roll(l->d, 0, 2);
    const BBScheme other    = { l->scheme[0], l->scheme[4], l->scheme[5],
                                l->scheme[3] };

    paint(l, layout);
    if (has_two_hues)
        ff_bb_scheme_lay_out(choose_palette(l->d, BB_TWIN), other, layout);
}

/** Light runs through rings of blocks, on black. */
static void boss_rings(Look *l)
{
    show_pattern(l, P(RUBBLE), 100);
    paint_pair(l, PICK_TEXT(l->d, ".bbbbbccccdddccc", ".bbbbbcccccccddd",
                            ".bbbcccddbbbcccc", ".cccccccccdddbbb"));
    cycle_marks(l, 5, 8);
}

/** A picture lies under the rings, or else under its own ghost. */
static void boss_picture(Look *l, bool has_rings)
{
    show_picture(l, has_rings ? PICK(l->d, 196, 224) : PICK(l->d, 140, 168, 224));
    paint_pair(l, has_rings ? "....bbbccccddddd" : "aaaabbbccccddddd");
    sway(l, has_rings ? 450 : 900, 18);
    if (has_rings && begin_second_layer(l, PICK(l->d, 25, 30, 35)))
        boss_rings(l);
}

/** Large angular shapes, or their thin contours, on a deep ground. */
static void boss_shapes(Look *l, int pattern)
{
    BBChooser *const d       = l->d;
    const bool is_interlaced = !roll(d, 0, 2);

    show_pattern(l, pattern, roll(d, 200, 280));
    /* The thin contours of so many splinters would be a tangle. */
    paint_pair(l, pattern != P(SHARDS) && roll(d, 0, 1)
                      ? PICK_TEXT(d, "aaacaaaaaabdbaaa", "aabcaaaaaabdaaaa",
                                  "aaccaaaaaaddaaaa")
                      : PICK_TEXT(d, "aaaaaaaabbbccccd", "aaaaaaaaabbbcccc",
                                  "aaaaaaaaadcccbbb"));
    cycle(l, 3, 5);
    /* Interlacing doubles each layer, and four that went far apart would be a blur. */
    sway(l, is_interlaced ? 400 : 700, 20);
    if (is_interlaced)
        set(l, BB_OPT_TYPE, BB_TYPE_INTERLACED);
    else if (l->tile != BB_FIGURE_TILE)
        drift(l);
}

/** The second layer follows the first in all but its motion, which is the opposite. */
static void boss(Look *l)
{
    BBChooser *const d         = l->d;
    const BBValue *const first = d->look->stated;
    const int pattern = DEAL(d, P(RUBBLE), P(RUBBLE), P(RUBBLE), P(RUBBLE),
                             P(RUBBLE), P(RUBBLE), P(RUBBLE), P(RUBBLE),
                             P(RUBBLE), P(RUBBLE), P(SHARDS), P(SHARDS),
                             P(SHARDS), P(BOLTS), P(BOLTS), P(DIAMONDS),
                             P(CHEVRONS), P(HONEYCOMB), P(NOVA), P(SHAFT));

    if (!d->look->is_source) {
        boss_picture(l, pattern == P(RUBBLE));
    } else if (pattern == P(RUBBLE)) {
        boss_rings(l);
        sway(l, 450, 20);
        /* Rings that parted by more than their gaps would be lost in each other. */
        set(l, BB_OPT_AMP, ff_bb_clip((int)first[BB_OPT_AMP].number, 4, 8));
    } else {
        boss_shapes(l, pattern);
    }
    l->twin = BB_TWIN;
    set(l, BB_OPT_PHASE, 3.14);
    /* The waves mirror each other, or else run through each other, as interlaced ones must to show. */
    if (roll(d, 0, 1) && first[BB_OPT_TYPE].number != BB_TYPE_INTERLACED)
        set(l, BB_OPT_SPEED, first[BB_OPT_SPEED].number);
    for (int id = BB_OPT_SCROLL_X; id <= BB_OPT_SCROLL_Y; id++)
        if (first[id].number != 0)
            set(l, id, -first[id].number);
}

void ff_bb_choose_styled(BBChooser *d)
{
    static void (*const choosers[])(Look *) = {
        [BB_LOOK_DUOTONE] = duotone, [BB_LOOK_NEON] = neon,
        [BB_LOOK_PASTEL] = pastel,   [BB_LOOK_QUIET] = quiet,
        [BB_LOOK_PORTAL] = portal,   [BB_LOOK_BOSS] = boss,
    };
    const enum BBLookStyle style = (enum BBLookStyle)d->style;

    d->state = ff_bb_scramble(d->state + style);
    choosers[style](&(Look){
        .d      = d,
        .scheme = ff_bb_scheme(style, deal(d, ff_bb_scheme_count(style))) });
}

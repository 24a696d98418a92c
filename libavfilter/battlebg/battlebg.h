/*
 * The core of battlebg: all that a host includes
 *
 * A host makes an instance, gives it options, and then for each frame prepares a
 * scene and has it drawn:
 *
 *     BB *bb = ff_bb_create(&host);
 *     ff_bb_set_look(bb, "preset=ripple:amp=8");
 *     ff_bb_check(bb, &(BBLinks){ 0 });
 *
 *     ff_bb_prepare(bb, &frame);
 *     ff_bb_draw(bb, &out, 0, 1);
 *
 * Only ff_bb_draw() may run on an instance in several threads at once. Functions
 * that can fail return an enum BBFailure, which is negative.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BATTLEBG_H
#define AVFILTER_BATTLEBG_BATTLEBG_H

/*
 * Besides what is declared here, a host may use the types and constants of these
 * headers, and the functions that are named beside them. `make lint` checks that.
 */
#include "base/cpu.h"
/* ff_bb_error(), ff_bb_text(), ff_bb_append(); ff_bb_scramble() */
#include "base/error.h"
#include "base/maths.h"
/* A host with no files replaces ff_bb_read_file(), using ff_bb_refuse_size(). */
#include "base/file.h"
/*
 * To describe a format: ff_bb_format_rgba(), ff_bb_format_derive(). To read a scene:
 * ff_bb_layer_screen(), ff_bb_line_of_row(), ff_bb_horizon_row(), ff_bb_scene_blends(),
 * ff_bb_scene_opacity(), ff_bb_scene_layer_of_row(), ff_bb_scene_between_bars(),
 * ff_bb_brightness().
 */
#include "base/scene.h"
#include "base/version.h"
/* ff_bb_read_time(), ff_bb_read_palette_file(), ff_bb_copy_trimmed() */
#include "options/number.h"
#include "options/palette_file.h"
#include "options/parse.h"
/*
 * To build controls: ff_bb_options, ff_bb_groups, ff_bb_option_find(),
 * ff_bb_option_base(), ff_bb_option_is_twin(), ff_bb_option_is_numeric(),
 * ff_bb_option_widest_span(), ff_bb_builtin_palette(), ff_bb_size_of().
 */
#include "options/value.h"
/* enum BBPart */
#include "options/change.h"

typedef struct BB BB;

enum BBLevel {
    BB_MESSAGE_REFUSAL, ///< something was not taken
    BB_MESSAGE_WARNING,
    BB_MESSAGE_INFO,
    BB_MESSAGE_DETAIL,
};

/** What a message is about. */
enum BBCode {
    BB_REMARK,    ///< nothing that a host need tell apart
    BB_BAD_VALUE, ///< the option takes no such value
    BB_MISFIT, ///< the value does not go with the other options or the picture
    BB_BAD_FILE,  ///< the value names a file that cannot be used
    BB_NEEDS_ROM, ///< the look takes something from the game, and names no file
    BB_LACKED_OPTION,  ///< this host does not have the option
    BB_UNKNOWN_OPTION, ///< the value is a name that no option has
    BB_NO_NAME,        ///< the value stands in a look with no option's name
    BB_NO_VALUE,       ///< the option stands in a look with no value
    BB_WRONG_JOINER,   ///< the value runs on into the next option
    BB_NO_EFFECT,
    BB_SLOWED, ///< the look would flash, so it runs at the value's tempo
};

/** Its texts last as long as the call that hands it over. None ends a line. */
typedef struct BBMessage {
    enum BBLevel level;
    enum BBCode code;
    int option;        ///< of enum BBOptionId, or -1
    const char *value; ///< or ""
    /** The cause as a clause, with no list of the option's choices; or "". */
    const char *cause;
    const char *line; ///< all of it, for a host that has no words of its own
} BBMessage;

/** What a host can do, and what it lends to the core. */
typedef struct BBHost {
    unsigned features;                ///< of enum BBFeature
    const BBExpressions *expressions; ///< with BB_HAS_EXPRESSIONS, else NULL
    /** The host has no way to refuse a value, so a bad one is left out. */
    bool is_forgiving;
    /** It shows details, some of which take longer to work out than a frame lasts. */
    bool wants_details;
    enum BBInstructions instructions;
    void (*say)(void *opaque, const BBMessage *message); ///< it may be NULL
    void *opaque;
} BBHost;

/** Make an instance with no option set. It returns NULL if memory runs out. */
BB *ff_bb_create(const BBHost *host);

/** Free an instance and all that it holds. NULL is allowed. */
void ff_bb_destroy(BB *bb);

/* Options */

/**
 * Set an option, by its enum BBOptionId, from text as people type it. A value
 * that is refused changes nothing, and the host is told what is allowed.
 */
int ff_bb_set(BB *bb, int id, const char *text, enum BBSender sender);

/** The same for a number, a time in seconds, or a choice by its place. */
int ff_bb_set_number(BB *bb, int id, double number, enum BBSender sender);

/**
 * Set each option of a look such as "type=interlaced:amp=8". Spaces may stand
 * for the colons. A part that is refused, or that the host lacks, is named and
 * left out; the rest still applies, and the result is that part's failure.
 */
int ff_bb_set_look(BB *bb, const char *look);

/** Unset every option, and forget ff_bb_check(). Time goes on. */
void ff_bb_reset(BB *bb);

/** What is known of the pictures before any arrives. All zero is plain RGB. */
typedef struct BBLinks {
    bool may_be_indexed[BB_MAX_LAYERS];
    enum BBModel output;
    int nb_pictures; ///< 2 if a host that lacks `inputs` has a second picture
} BBLinks;

/**
 * Check the options against each other and against the pictures, read the files
 * that they name, and warn of those that have no effect. Call it once all are set. From then on each change
 * is checked alike, and refused if it does not fit.
 */
int ff_bb_check(BB *bb, const BBLinks *links);

/** Whether the host has an option at all. */
bool ff_bb_has(const BB *bb, int id);

/** How an option stands, for a control to show. */
typedef struct BBSetting {
    double number; ///< in force, be it from the user, a preset or a default
    const BBPalette *colors; ///< that it lists or names, until the next change; or NULL
    bool given;              ///< the user set it
    bool follows;     ///< it is a twin that takes the first layer's value
    const char *idle; ///< why it would have no effect, or NULL
    BBSpan span;      ///< with the unit of the layer's type
} BBSetting;

/** Tell how an option stands. */
BBSetting ff_bb_get(BB *bb, int id);

/**
 * Write the value in force of an option as it could be typed. As with
 * snprintf(), the result is the length that the whole text needs.
 */
size_t ff_bb_get_text(BB *bb, int id, char *text, size_t size);

/**
 * Write the options that were set as one line, which ff_bb_set_look() and FFmpeg
 * read back as the same look. The result is as for ff_bb_get_text().
 */
size_t ff_bb_get_look(const BB *bb, char *text, size_t size);

/* Choosing looks. These change the options that are set, which a host then stores. */

/**
 * Put in force the look that `shuffle` shows at a frame's time, as preparing that
 * frame would. It is the one that is then read, varied and held.
 *
 * @return its number, 0 if there is no random look, or a failure
 */
int ff_bb_seek(BB *bb, double time);

/**
 * Set an option as a user who picks it means it, and unset what would hide it. An
 * empty text unsets it. The theme, tempo, interp, reveal, loop, size and files
 * outlast any look.
 *
 *     preset   brings its whole look
 *     style    the same, but the number and `shuffle` stay
 *     random   the same, but the style and `shuffle` stay
 *     theme    takes the place of the layers' own palettes
 *     shuffle  lets whole looks come from this one on; 0 holds the look in force
 *
 * @param kept of enum BBPart, what a style or the looks of a shuffle keep of this one
 */
int ff_bb_pick(BB *bb, int id, const char *text, unsigned kept);

/**
 * Throw the dice, in the style that was chosen. None, or `any`, becomes `all`.
 *
 * @param number from 1 to BB_LAST_LOOK; the same one gives the same result
 * @param kept   of enum BBPart, the parts that stay as they are
 */
int ff_bb_roll(BB *bb, int number, unsigned kept);

/** What the options ask of a pixel format. */
typedef struct BBNeeds {
    bool mixes;  ///< pixels are averaged, which indices cannot be
    bool paints; ///< a palette gives new colours, which gray cannot hold
    bool tiles;  ///< a picture is resized, and so may be averaged
    bool clears; ///< a palette or `reveal` makes pixels clear, or else black
    /** Every layer is a pattern or has a palette, so no colour of a picture is left. */
    bool repaints;
    /** Every layer is a pattern or a painted tile at whole pixels, which any format can show. */
    bool is_indexed;
} BBNeeds;

/** Tell what the options ask of a pixel format, for a host that can choose one. */
BBNeeds ff_bb_needs(BB *bb);

/* Frames */

typedef struct BBFrame {
    BBFormat format; ///< of the output, and of the pictures that are not indexed
    /** If not NULL, the output's format whenever ff_bb_draws_wanted() says so. */
    const BBFormat *wanted;
    BBImage picture[BB_MAX_LAYERS]; ///< the same one twice, with one input
    /** If not 0, a number that changes whenever that picture does. */
    uint64_t picture_id[BB_MAX_LAYERS];
    double time;    ///< in seconds, before start and loop
    double damping; ///< the share of `strength` that is taken off, from 0 to 1
    bool is_bypassed; ///< the picture is to be left as it is
    /** The most slices that will be drawn; 0 if a shader does the drawing. */
    int max_slices;
} BBFrame;

/**
 * Work out the scene of a frame, and find the memory to draw it. A shader need
 * give no pixels, only sizes, and so does a source. The result is 1 if the scene leaves the picture as
 * it is, because the frame is bypassed or an expression gave no usable number.
 */
int ff_bb_prepare(BB *bb, const BBFrame *frame);

/**
 * The prepared scene: the output's size, and each layer's plan and colours,
 * which is all that a shader reads. It lasts until options or frames change.
 */
const BBScene *ff_bb_scene(const BB *bb);

/**
 * The game's backgrounds, before they are composed into a scene's one picture. The
 * first's index plus 16 times the second's is a place in that scene's colours.
 */
typedef struct BBGameLayers {
    int count;
    BBImage picture[BB_MAX_LAYERS]; ///< indexed; each repeats
    const BBRow *plan[BB_MAX_LAYERS]; ///< an entry for each of the scene's `lines`
} BBGameLayers;

/** Tell what the prepared scene was composed of. @return false if it is not the game's */
bool ff_bb_game_layers(const BB *bb, BBGameLayers *layers);

/**
 * Whether the prepared scene is drawn in the frame's wanted format. That takes
 * options that are BBNeeds.is_indexed, on pictures of 8 bits and full range whose
 * alpha would not be lost.
 */
bool ff_bb_draws_wanted(const BB *bb);

/** Whether the prepared scene may be drawn onto the first layer's own picture. */
bool ff_bb_fits_in_place(const BB *bb);

/** Into how many slices it pays to cut the prepared scene: at least 1. */
int ff_bb_useful_slices(const BB *bb, bool in_place);

/**
 * Draw one of nb_slices bands of the prepared scene, to an image of the scene's
 * size. The first slice also writes the palette of an indexed image.
 */
void ff_bb_draw(const BB *bb, const BBImage *out, int slice, int nb_slices);

/* Live hosts */

/**
 * The time of a frame by a clock of nanoseconds, counted from the first call.
 * Using it makes the instance live: when a rate changes, motion goes on from
 * where it is, and a new preset or `random` starts from time 0.
 */
double ff_bb_live_time(BB *bb, uint64_t now);

/** Let the next call of ff_bb_live_time() be time 0, with nothing scrolled. */
void ff_bb_restart(BB *bb);

#endif /* AVFILTER_BATTLEBG_BATTLEBG_H */

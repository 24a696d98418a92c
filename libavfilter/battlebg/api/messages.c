/*
 * What the user is told, and when
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdarg.h>
#include <string.h>

#include "../options/line.h"
#include "../options/validate.h"
#include "instance.h"

/** This holds a look with four full lists of colours. */
#define LONGEST_LINE 14000

/** Whether a line is new. It is then remembered. */
static bool is_news(BB *bb, const char *line)
{
    const uint64_t hash = ff_bb_hash(1, line, strlen(line));

    for (int i = 0; i < BB_COUNT(bb->told); i++)
        if (bb->told[i] == hash)
            return false;
    bb->told[bb->nb_told++ % BB_COUNT(bb->told)] = hash;
    return true;
}

void ff_bb_say(BB *bb, BBMessage message, const char *format, ...)
{
    const bool may_repeat = message.level == BB_MESSAGE_WARNING ||
                            message.code == BB_SLOWED ||
                            (message.level == BB_MESSAGE_REFUSAL &&
                             bb->host.is_forgiving);
    char line[LONGEST_LINE];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof(line), format, args);
    va_end(args);
    message.line = line;
    if (bb->host.say && (!may_repeat || is_news(bb, line)))
        bb->host.say(bb->host.opaque, &message);
}

int ff_bb_refuse(BB *bb, enum BBCode code, int id, const char *value,
                 const char *cause)
{
    const BBMessage message = { BB_MESSAGE_REFUSAL, code, id, value, cause, NULL };
    const BBChoice *const choices = code == BB_BAD_VALUE
                                        ? ff_bb_options[id].choices
                                        : NULL;
    BBError offer                 = { "" };

    for (const BBChoice *c = choices; c && c->name; c++)
        ff_bb_error(&offer, "%s%s",
                    c == choices ? (*cause ? ", or use " : "use ")
                    : c[1].name  ? ", "
                                 : " or ",
                    c->name);
    if (id < 0 || code == BB_NO_VALUE)
        ff_bb_say(bb, message, "ignoring '%.40s': %s", value, cause);
    else if (bb->host.is_forgiving)
        ff_bb_say(bb, message, "ignoring %s=%.*s: %s%s", ff_bb_options[id].name,
                  code == BB_BAD_FILE ? 200 : 40, value, cause, offer.text);
    else
        ff_bb_say(bb, message, "Invalid %s '%.200s': %s%s",
                  ff_bb_options[id].name, value, cause, offer.text);
    return BB_REFUSED;
}

static void warn_of_option(BB *bb, int id, const char *effect, const char *cause)
{
    char value[64];

    ff_bb_get_text(bb, id, value, sizeof(value));
    ff_bb_say(bb,
              (BBMessage){ BB_MESSAGE_WARNING, BB_NO_EFFECT, id, value, cause,
                           NULL },
              "Option %s has %s effect: %s", ff_bb_options[id].name, effect,
              cause);
}

void ff_bb_say_surprises(BB *bb)
{
    const BBLook *const look     = ff_bb_look(bb);
    const BBParams *const params = &look->params;

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const bool is_given   = bb->settings.value[id].origin;
        const char *const why = is_given ? ff_bb_idle_reason(look, id) : NULL;

        if (why)
            warn_of_option(bb, id, "no", why);
        /* Beside a preset that is a whole background, a number adds at most a slant. */
        else if (is_given && look->number && !ff_bb_look_shows_game(look) &&
                 (id == BB_OPT_RANDOM || id == BB_OPT_STYLE ||
                  id == BB_OPT_SHUFFLE) &&
                 ff_bb_preset_is_background(params->preset))
            warn_of_option(
                bb, id, "little or no",
                "the preset is a whole look, and wins over it; add preset=none");
    }
    if (params->shuffle > 0 && params->shuffle_fade > params->shuffle)
        warn_of_option(bb, BB_OPT_SHUFFLE_FADE, "less",
                       "a change takes at most as long as shuffle");
    if (params->shuffle > 0 && params->shuffle_fade > 0 &&
        !params->layer[0].palette && !ff_bb_look_shows_game(look))
        ff_bb_remark(
            bb, BB_MESSAGE_WARNING,
            "The looks of shuffle melt through their palettes, so with palette=none they are cut");
    for (int i = 0; i < ff_bb_drawn_layers(params); i++)
        if (params->layer[i].cycle != BB_CYCLE_NONE &&
            !params->layer[i].palette && !params->layer[i].pattern &&
            !params->layer[i].cycle_colors && !bb->links.may_be_indexed[i])
            ff_bb_remark(
                bb, BB_MESSAGE_WARNING,
                "The picture has no palette to cycle, so it is repainted in prism; palette=prism says that you mean that. "
                "A GIF, or an indexed picture after scale, arrives as RGB: name its colours in cycle_colors, and enlarge with tile");
}

static void describe_loop(BBError *message, const BB *bb)
{
    const BBParams *const params = &bb->scene.params;
    bool moves                   = false;

    ff_bb_error(message, "Rates for a loop of %.10g s:", params->loop);
    for (int i = 0; i < params->layers; i++) {
        for (int r = 0, last_id = -1; r < BB_NB_RATES; r++) {
            const BBRate *const rate = &bb->rates.rate[i][r];
            const int id             = i * BB_TWIN + ff_bb_rate_option(r);

            if (!rate->shows || (rate->per_second == 0 && !params->uses_time[id]))
                continue;
            if (id == last_id)
                ff_bb_error(message, "|");
            else
                ff_bb_error(message, " %s=", ff_bb_options[id].name);
            if (params->uses_time[id])
                ff_bb_error(message, "(as written)");
            else if (r == BB_RATE_GAME)
                ff_bb_error(message, "%d (out and back)",
                            params->layer[i].motion);
            else
                ff_bb_error(message, "%.10g%s", rate->per_second,
                            rate->round_trip > 0 ? " (out and back)" : "");
            last_id = id;
            moves   = true;
        }
    }
    ff_bb_error(message, "%s", moves ? "" : " nothing moves");
}

static void describe_period(BBError *message, const BB *bb)
{
    const BBParams *const params = &bb->scene.params;
    double period                = 0;

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        if (params->uses_time[id]) {
            ff_bb_error(message, "No natural period is known: %s depends on t",
                        ff_bb_options[id].name);
            return;
        }
    }
    for (int i = 0; i < params->layers; i++)
        for (int r = 0; r < BB_NB_RATES; r++)
            period = ff_bb_rate_common_period(&bb->rates.rate[i][r], period);

    if (period > 0)
        ff_bb_error(message, "Natural period: %.10g s", period);
    else if (period == 0)
        ff_bb_error(message, "No natural period: nothing moves");
    else
        ff_bb_error(message,
                    "No natural period within a day; loop=SECONDS makes one");
}

void ff_bb_say_timing(BB *bb)
{
    const bool loops = bb->scene.params.loop > 0;
    BBError message  = { "" };

    (loops ? describe_loop : describe_period)(&message, bb);
    if (strcmp(message.text, bb->told_timing.text) != 0)
        ff_bb_remark(bb, loops ? BB_MESSAGE_INFO : BB_MESSAGE_DETAIL, "%s",
                     message.text);
    bb->told_timing = message;
}

static void say_entries(BB *bb, const uint32_t *palette)
{
    int count = BB_MAX_COLORS;

    /* One entry stands for the run that fills the palette up. */
    while (count > 1 && palette[count - 1] == palette[count - 2])
        count--;
    for (int first = 0; first < count; first += 8) {
        BBError line = { "" };

        for (int i = first; i < BB_MIN(first + 8, count); i++)
            ff_bb_error(&line, " %d=#%06x%s", i,
                        (unsigned)(palette[i] & ~BB_ALPHA),
                        palette[i] & BB_ALPHA ? "" : "(clear)");
        ff_bb_remark(bb, BB_MESSAGE_DETAIL, "Palette entries:%s", line.text);
    }
}

void ff_bb_say_details(BB *bb)
{
    char line[LONGEST_LINE];
    BBText look = ff_bb_text(line, sizeof(line));

    ff_bb_line_spell_out(&look, &bb->look, bb->tempo);
    ff_bb_remark(bb, BB_MESSAGE_DETAIL, "Look: %s", line);
    for (int i = 0; i < bb->look.params.inputs; i++) {
        if (bb->scene.layer[i].picture.palette && !bb->told_entries[i])
            say_entries(bb, bb->scene.layer[i].picture.palette);
        bb->told_entries[i] = true;
    }
}

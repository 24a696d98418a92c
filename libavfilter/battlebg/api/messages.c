/*
 * What the user is told, and when
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdarg.h>
#include <string.h>

#include "../options/look.h"
#include "instance.h"

/** Whether a line is new, by its FNV-1a hash. It is then remembered. */
static bool is_news(BB *bb, const char *line)
{
    uint32_t hash = 2166136261;

    while (*line)
        hash = (hash ^ (uint8_t)*line++) * 16777619;
    for (int i = 0; i < BB_COUNT(bb->told); i++)
        if (bb->told[i] == hash)
            return false;
    bb->told[bb->nb_told++ % BB_COUNT(bb->told)] = hash;
    return true;
}

void ff_bb_say(BB *bb, enum BBMessage kind, const char *format, ...)
{
    const bool may_repeat = kind == BB_MESSAGE_WARNING ||
                            (kind == BB_MESSAGE_REFUSAL && bb->host.is_forgiving);
    char line[2 * sizeof(BBError)];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof(line), format, args);
    va_end(args);
    if (bb->host.say && (!may_repeat || is_news(bb, line)))
        bb->host.say(bb->host.opaque, kind, line);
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
        ff_bb_say(bb, loops ? BB_MESSAGE_INFO : BB_MESSAGE_DETAIL, "%s",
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
        ff_bb_say(bb, BB_MESSAGE_DETAIL, "Palette entries:%s", line.text);
    }
}

void ff_bb_say_details(BB *bb)
{
    /* This holds four full lists of colours. */
    char line[12000] = "Look: ";
    BBText look = ff_bb_text(line + strlen(line), sizeof(line) - strlen(line));

    ff_bb_look_write(&look, &bb->settings, true);
    bb->host.say(bb->host.opaque, BB_MESSAGE_DETAIL, line);
    for (int i = 0; i < bb->params.inputs; i++) {
        if (bb->scene.layer[i].picture.palette && !bb->told_entries[i])
            say_entries(bb, bb->scene.layer[i].picture.palette);
        bb->told_entries[i] = true;
    }
}

/*
 * The level of one of OBS's audio sources
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#include "sound.h"

/** Seconds in which the level falls to about a third. */
#define RELEASE 0.12
/** Audio comes in blocks, so a frame may pass with none. This is too long. */
#define LONGEST_GAP  0.1F
#define SEARCH_EVERY 0.25F
/** A level below this moves no pixel, and counts as silence. */
#define SILENCE 0.002

static void hear(void *opaque, obs_source_t *source,
                 const struct audio_data *audio, bool muted)
{
    Sound *const sound = opaque;
    float loudest      = 0;

    (void)source;
    for (int channel = 0;
         channel < MAX_AV_PLANES && audio->data[channel] && !muted; channel++) {
        const float *const samples = (const float *)audio->data[channel];
        float squares              = 0;

        for (uint32_t i = 0; i < audio->frames; i++)
            squares += samples[i] * samples[i];
        loudest = fmaxf(loudest, sqrtf(squares / (float)audio->frames));
    }
    sound->heard = fmaxf(sound->heard, loudest);
}

static void let_go(Sound *sound)
{
    obs_source_t *const source = obs_weak_source_get_source(sound->source);

    if (source)
        obs_source_remove_audio_capture_callback(source, hear, sound);
    obs_source_release(source);
    obs_weak_source_release(sound->source);
    sound->source = NULL;
}

void sound_choose(Sound *sound, const char *name, double decibels)
{
    sound->gain = pow(10, decibels / 20);
    if (!strcmp(name, sound->name ? sound->name : ""))
        return;
    let_go(sound);
    bfree(sound->name);
    sound->name         = *name ? bstrdup(name) : NULL;
    sound->until_search = 0;
}

/* A scene's sources load in any order, and may be removed and added again. */
static void keep_in_touch(Sound *sound, float seconds)
{
    obs_source_t *source = obs_weak_source_get_source(sound->source);

    if (!source || obs_source_removed(source))
        let_go(sound);
    obs_source_release(source);
    if (sound->source || (sound->until_search -= seconds) > 0)
        return;

    sound->until_search = SEARCH_EVERY;
    if ((source = obs_get_source_by_name(sound->name))) {
        sound->source = obs_source_get_weak_source(source);
        obs_source_add_audio_capture_callback(source, hear, sound);
        obs_source_release(source);
    }
}

double sound_level(Sound *sound, float seconds)
{
    const float heard = atomic_exchange(&sound->heard, -1);

    if (!sound->name)
        return 1;
    keep_in_touch(sound, seconds);
    sound->unheard_for = heard < 0 ? sound->unheard_for + seconds : 0;
    if (heard >= 0 || sound->unheard_for > LONGEST_GAP)
        sound->last_heard = fmaxf(heard, 0);

    sound->level = fmax(fmin(sound->last_heard * sound->gain, 1),
                        sound->level * exp(-seconds / RELEASE));
    return sound->level < SILENCE ? 0 : sound->level;
}

void sound_save(Sound *sound, obs_data_t *data, const char *key)
{
    obs_source_t *const source = obs_weak_source_get_source(sound->source);

    if (source)
        obs_data_set_string(data, key, obs_source_get_name(source));
    obs_source_release(source);
}

/*
 * The choice of one of OBS's audio sources, and its level
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#include <obs-module.h>
#include <util/dstr.h>

#include "sound.h"
#include "stored.h"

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

/** Listen to this source in place of the last one. It may be NULL. */
static void listen_to(Sound *sound, obs_source_t *source)
{
    obs_weak_source_t *const old_link = sound->source;
    obs_source_t *const old           = obs_weak_source_get_source(old_link);
    obs_weak_source_t *const link     = obs_source_get_weak_source(source);

    stored_lock();
    sound->source = link;
    stored_unlock();

    if (old)
        obs_source_remove_audio_capture_callback(old, hear, sound);
    if (source)
        obs_source_add_audio_capture_callback(source, hear, sound);
    obs_source_release(old);
    obs_weak_source_release(old_link);
}

void sound_choose(Sound *sound, const char *name, double decibels)
{
    sound->gain = pow(10, decibels / 20);
    if (!strcmp(name, sound->name ? sound->name : ""))
        return;
    listen_to(sound, NULL);
    bfree(sound->name);
    sound->name         = *name ? bstrdup(name) : NULL;
    sound->until_search = 0;
}

/* A scene's sources load in any order, and may be removed and added again. */
static void keep_in_touch(Sound *sound, float seconds)
{
    obs_source_t *source = obs_weak_source_get_source(sound->source);

    if (sound->source && (!source || obs_source_removed(source)))
        listen_to(sound, NULL);
    obs_source_release(source);
    if (sound->source || (sound->until_search -= seconds) > 0)
        return;

    sound->until_search = SEARCH_EVERY;
    source              = obs_get_source_by_name(sound->name);
    listen_to(sound, source);
    obs_source_release(source);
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

void sound_save(const Sound *sound, obs_data_t *data)
{
    obs_source_t *source;

    stored_lock();
    source = obs_weak_source_get_source(sound->source);
    if (source)
        obs_data_set_string(data, KEY_SOUND, obs_source_get_name(source));
    stored_unlock();
    obs_source_release(source);
}

static bool list_if_audible(void *list, obs_source_t *source)
{
    if (obs_source_get_output_flags(source) & OBS_SOURCE_AUDIO)
        obs_property_list_add_string(list, obs_source_get_name(source),
                                     obs_source_get_name(source));
    return true;
}

void sound_add_controls(obs_properties_t *group)
{
    obs_property_t *const list =
        obs_properties_add_list(group, KEY_SOUND, obs_module_text(KEY_SOUND),
                                OBS_COMBO_TYPE_LIST, OBS_COMBO_FORMAT_STRING);

    obs_property_set_long_description(list, obs_module_text(KEY_SOUND ".help"));
    obs_property_list_add_string(list, obs_module_text(KEY_SOUND ".none"), "");
    obs_enum_sources(list_if_audible, list);
    obs_property_float_set_suffix(
        obs_properties_add_float_slider(group, KEY_SENSITIVITY,
                                        obs_module_text(KEY_SENSITIVITY), -20,
                                        60, 0.5),
        " dB");
}

void sound_list_chosen(obs_properties_t *props, obs_data_t *data)
{
    obs_property_t *const list = obs_properties_get(props, KEY_SOUND);
    struct dstr label          = { 0 };
    bool is_listed             = false;
    const char *name;

    stored_lock();
    name = obs_data_get_string(data, KEY_SOUND);
    for (size_t i = 0; i < obs_property_list_item_count(list); i++)
        is_listed |= !strcmp(obs_property_list_item_string(list, i), name);
    if (!is_listed) {
        dstr_printf(&label, "%s %s", name, obs_module_text(KEY_SOUND ".missing"));
        obs_property_list_add_string(list, label.array, name);
    }
    stored_unlock();
    dstr_free(&label);
}

/*
 * An audio source named "tone", whose level the script sets
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include <util/platform.h>

#include "driver.h"

static obs_source_t *tone;
static float tone_level;

static const char *tone_name(void *unused)
{
    (void)unused;
    return "tone";
}

static void *tone_create(obs_data_t *data, obs_source_t *created)
{
    (void)data;
    return created;
}

static void tone_destroy(void *unused)
{
    (void)unused;
}

void tone_register(void)
{
    static const struct obs_source_info tone_info = {
        .id           = "tone",
        .output_flags = OBS_SOURCE_AUDIO,
        .get_name     = tone_name,
        .create       = tone_create,
        .destroy      = tone_destroy
    };

    obs_register_source(&tone_info);
}

void tone_play(char *level)
{
    tone_level = strtof(level, NULL);
    if (!tone && tone_level >= 0)
        tone = obs_source_create("tone", "tone", NULL, NULL);
    if (tone_level < 0) {
        obs_source_release(tone);
        tone = NULL;
    }
}

/* A square wave's level is its height. */
void tone_output(void)
{
    float samples[800];

    if (!tone)
        return;
    for (size_t i = 0; i < OBS_COUNTOF(samples); i++)
        samples[i] = i % 100 < 50 ? tone_level : -tone_level;
    obs_source_output_audio(tone, &(struct obs_source_audio){
                                      { (uint8_t *)samples, (uint8_t *)samples },
                                      OBS_COUNTOF(samples),
                                      SPEAKERS_STEREO,
                                      AUDIO_FORMAT_FLOAT_PLANAR,
                                      48000,
                                      os_gettime_ns() });
}

/*
 * The choice of one of OBS's audio sources, and its level
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_SOUND_H
#define BATTLEBG_OBS_SOUND_H

#include <obs.h>

/** The default gain in dB: speech or music at a usual level then reaches 1. */
#define SOUND_SENSITIVITY 15

/**
 * All zero is "no source". Only sound_save() may run beside its other functions.
 * No function of this file may be called under stored_lock().
 */
typedef struct Sound {
    char *name;                ///< NULL if none is chosen
    obs_weak_source_t *source; ///< NULL while it is missing; set under stored_lock()
    double gain, level;
    float until_search; ///< seconds until a missing source is looked for again
    _Atomic float heard; ///< by the audio thread, since the last frame; -1 if nothing
    float last_heard, unheard_for;
} Sound;

/** Listen to the source of this name from now on; "" is none, and frees all. */
void sound_choose(Sound *sound, const char *name, double decibels);

/**
 * The level for the next frame, from 0 to 1. It is 1 with no source chosen, and
 * falls to 0 if the source is missing, muted or silent.
 */
double sound_level(Sound *sound, float seconds);

/** Store the name that the source has now, if it is there. */
void sound_save(const Sound *sound, obs_data_t *data);

/** Add the list of audio sources, and the sensitivity. */
void sound_add_controls(obs_properties_t *group);

/** List the chosen source even if it is missing, or OBS would choose the first item. */
void sound_list_chosen(obs_properties_t *props, obs_data_t *data);

#endif /* BATTLEBG_OBS_SOUND_H */

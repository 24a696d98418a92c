/*
 * What the commands of the libobs driver share
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_HOSTS_OBS_DRIVER_H
#define TESTS_HOSTS_OBS_DRIVER_H

#include <stdio.h>

#include <obs.h>

/** The filter that the script added last. */
extern obs_source_t *filter;

_Noreturn void fail(const char *what, const char *detail);

FILE *create_file(const char *name, const char *extension);

/** Store NAME=VALUE:NAME=VALUE, as numbers, booleans or text by their look. */
void store_options(obs_data_t *data, char *options);

/* The audio source "tone": see the table in driver.c. It gives a frame's sound at a time. */
void tone_register(void);
void tone_play(char *level);
void tone_output(void);

/** Add a crowd of our sources with these options, and have saving_go_on() save it. */
void saving_start(char *options);

/** Save the scene once, as OBS does on its main thread. @return false if not started */
bool saving_go_on(void);

/** Write the number of saves to saves.txt, if there were any, and drop the crowd. */
void saving_end(void);

/** Do what must come before libobs starts. @return its graphics module */
const char *system_prepare(void);

/** @param paths pairs of a module and its data folder, then NULL */
void system_load_modules(char **paths);

/* What OBS's filter window does with the panel: see the table in driver.c. */
void panel_open(void);
void panel_change(char *option);
void panel_type(char *text);
void panel_paste(char *look);
void panel_press(char *button);
void panel_defaults(void);
void panel_list(char *name);
void panel_close(void);

#endif /* TESTS_HOSTS_OBS_DRIVER_H */

/*
 * Saving a scene over and over, while OBS draws
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdatomic.h>

#include "driver.h"

static obs_source_t *crowd[20];
static atomic_bool is_saving;
static long saves;

void saving_start(char *options)
{
    obs_data_t *const wanted = obs_data_create();

    store_options(wanted, options);
    for (size_t i = 0; i < OBS_COUNTOF(crowd); i++) {
        obs_data_t *const data = obs_data_create();
        char name[16];

        snprintf(name, sizeof(name), "crowd %d", (int)i);
        obs_data_apply(data, wanted);
        crowd[i] = obs_source_create("battlebg_source", name, data, NULL);
        obs_data_release(data);
    }
    obs_data_release(wanted);
    is_saving = true;
}

bool saving_go_on(void)
{
    obs_data_array_t *scene;

    if (!is_saving)
        return false;
    scene = obs_save_sources();
    saves += obs_data_array_count(scene) >= OBS_COUNTOF(crowd);
    obs_data_array_release(scene);
    return true;
}

void saving_end(void)
{
    FILE *file;

    if (!is_saving)
        return;
    file = create_file("saves", "txt");
    fprintf(file, "%ld\n", saves);
    fclose(file);
    for (size_t i = 0; i < OBS_COUNTOF(crowd); i++)
        obs_source_release(crowd[i]);
}

/*
 * What the libobs driver does differently on Linux and on Windows
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "driver.h"

#ifdef _WIN32

const char *system_prepare(void)
{
    return "libobs-d3d11";
}

/* OBS finds its plugins by such patterns, so this tests their layout too. */
void system_load_modules(char **paths)
{
    for (; paths[0] && paths[1]; paths += 2)
        obs_add_module_path(paths[0], paths[1]);
    obs_load_all_modules();
}

#else

#include <X11/Xlib.h>
#include <obs-nix-platform.h>

const char *system_prepare(void)
{
    Display *const display = XOpenDisplay(NULL);

    if (!display)
        fail("no display", "run this under xvfb-run");
    obs_set_nix_platform(OBS_NIX_PLATFORM_X11_EGL);
    obs_set_nix_platform_display(display);
    return getenv("OBS_GRAPHICS");
}

void system_load_modules(char **paths)
{
    for (; paths[0] && paths[1]; paths += 2) {
        obs_module_t *module;

        if (obs_open_module(&module, paths[0], paths[1]) != MODULE_SUCCESS ||
            !obs_init_module(module))
            fail("cannot load", paths[0]);
    }
}

#endif

/*
 * The loaded program or library that an address lies in
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define _GNU_SOURCE

#include "module.h"

#include <stdio.h>
#include <string.h>

static void set_name(Module *module, const char *path, char separator)
{
    const char *const last = strrchr(path, separator);

    snprintf(module->name, sizeof(module->name), "%.255s",
             last ? last + 1 : path);
}

#ifdef _WIN32

#include <windows.h>

Module module_at(const void *address)
{
    Module module = { 0 };
    HMODULE handle;
    char path[MAX_PATH];

    if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                               GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                           address, &handle) &&
        GetModuleFileNameA(handle, path, sizeof(path))) {
        set_name(&module, path, '\\');
        module.handle = handle;
    }
    return module;
}

ModuleFunc module_function(const Module *module, const char *name)
{
    return module->handle ? (ModuleFunc)GetProcAddress(module->handle, name)
                          : NULL;
}

#else

#include <dlfcn.h>

Module module_at(const void *address)
{
    Module module = { 0 };
    Dl_info info;

    if (dladdr(address, &info) && info.dli_fname) {
        set_name(&module, info.dli_fname, '/');
        module.handle = dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
        if (module.handle)
            dlclose(module.handle); /* its first opener keeps it valid */
    }
    return module;
}

ModuleFunc module_function(const Module *module, const char *name)
{
    const union {
        void *object;
        ModuleFunc function;
    } symbol = { module->handle ? dlsym(module->handle, name) : NULL };

    return symbol.function;
}

#endif

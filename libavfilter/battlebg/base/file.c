/*
 * Reading a file that the user names
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <windows.h>
#endif

#include "file.h"

/** Opening a pipe would wait for a writer, so only a regular file is opened. */
static FILE *open_regular(const char *path, int64_t *size)
{
#ifdef _WIN32
    wchar_t wide[4096] = { 0 };
    struct _stat64 status;

    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 4095);
    if (_wstat64(wide, &status))
        return NULL;
#define OPEN() _wfopen(wide, L"rb")
#else
    struct stat status;

    if (stat(path, &status))
        return NULL;
#define OPEN() fopen(path, "rb")
#endif
    *size = S_ISREG(status.st_mode) ? status.st_size : -1;
    return *size < 0 ? NULL : OPEN();
}

int ff_bb_read_file(uint8_t **data, size_t *size, const char *path,
                    size_t limit, BBError *error)
{
    int64_t length   = 0;
    FILE *const file = open_regular(path, &length);
    int ret          = 0;

    *data = NULL;
    if (!file)
        return ff_bb_error(error, "%s",
                           length < 0 ? "it is not a regular file"
                                      : strerror(errno));
    if ((uint64_t)length > limit)
        ret = ff_bb_refuse_size(error, limit);
    else if (!(*data = calloc((size_t)length + 1, 1)))
        ret = BB_NO_MEMORY;
    else
        *size = fread(*data, 1, (size_t)length, file);
    fclose(file);
    return ret;
}

// The C library's stat family. Before glibc 2.33 a call of stat is compiled to one of __xstat, and
// only those names are in the library. Programs of both kinds run here, on either kind of library.
#include "softgpu/preload/file_tree.h"
#include "softgpu/preload/interpose.h"

#include <fcntl.h>

// The C library's declarations name their parameters with reserved words.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

enum {
    STAT_VER_KERNEL = 0
}; // x86-64 has one layout, so the version says nothing

EXPORT int __fxstat(int version, int descriptor, struct stat *status);
EXPORT int __fxstatat(int version, int at, const char *path, struct stat *status, int flags);

int next_fstat(int descriptor, struct stat *status)
{
    __typeof__(&fstat) next = NEXT(fstat);
    return next ? next(descriptor, status) : NEXT(__fxstat)(STAT_VER_KERNEL, descriptor, status);
}

int next_fstatat(int at, const char *path, struct stat *status, int flags)
{
    __typeof__(&fstatat) next = NEXT(fstatat);
    return next ? next(at, path, status, flags)
                : NEXT(__fxstatat)(STAT_VER_KERNEL, at, path, status, flags);
}

static int status_of_descriptor(int descriptor, struct stat *status)
{
    int result = next_fstat(descriptor, status);
    if (result == 0)
        file_tree_adjust_status(status);
    return result;
}

static int status_of_path(int at, const char *path, struct stat *status, int flags)
{
    char buffer[PATH_MAX];
    return next_fstatat(at, file_tree_locate(path, buffer), status, flags);
}

EXPORT int fstat(int descriptor, struct stat *status)
{
    return status_of_descriptor(descriptor, status);
}
ALSO_NAMED(fstat64, fstat);

EXPORT int fstatat(int at, const char *path, struct stat *status, int flags)
{
    return status_of_path(at, path, status, flags);
}
ALSO_NAMED(fstatat64, fstatat);

EXPORT int stat(const char *path, struct stat *status)
{
    return status_of_path(AT_FDCWD, path, status, 0);
}
ALSO_NAMED(stat64, stat);

EXPORT int lstat(const char *path, struct stat *status)
{
    return status_of_path(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}
ALSO_NAMED(lstat64, lstat);

EXPORT int __fxstat(int version, int descriptor, struct stat *status)
{
    (void)version;
    return status_of_descriptor(descriptor, status);
}
ALSO_NAMED(__fxstat64, __fxstat);

EXPORT int __fxstatat(int version, int at, const char *path, struct stat *status, int flags)
{
    (void)version;
    return status_of_path(at, path, status, flags);
}
ALSO_NAMED(__fxstatat64, __fxstatat);

EXPORT int __xstat(int version, const char *path, struct stat *status)
{
    (void)version;
    return status_of_path(AT_FDCWD, path, status, 0);
}
ALSO_NAMED(__xstat64, __xstat);

EXPORT int __lxstat(int version, const char *path, struct stat *status)
{
    (void)version;
    return status_of_path(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}
ALSO_NAMED(__lxstat64, __lxstat);

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

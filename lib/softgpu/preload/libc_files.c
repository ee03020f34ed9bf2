// The C library's functions that take a path, but for stat's family. Each leads the driver's paths
// into the file tree, and passes every other call on unchanged.
#include "softgpu/preload/file_tree.h"
#include "softgpu/preload/interpose.h"

#include <dirent.h>
#include <fcntl.h>
#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

// The C library's declarations name their parameters with reserved words.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

// Defines a function whose parameter `path` only needs locating.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own
#define LOCATING(type, function, parameters, arguments) \
    EXPORT type function parameters                     \
    {                                                   \
        char buffer[PATH_MAX];                          \
        path = file_tree_locate(path, buffer);          \
        return NEXT(function) arguments;                \
    }
// NOLINTEND(bugprone-macro-parentheses)

typedef int entry_filter(const struct dirent *);
typedef int entry_order(const struct dirent **, const struct dirent **);

// clang-format off
LOCATING(DIR *, opendir, (const char *path), (path))
LOCATING(int, scandir, (const char *path, struct dirent ***list, entry_filter *keep,
                        entry_order *order), (path, list, keep, order))
LOCATING(int, chdir, (const char *path), (path))
LOCATING(int, statx, (int at, const char *path, int flags, unsigned mask, struct statx *status),
         (at, path, flags, mask, status))
LOCATING(ssize_t, readlink, (const char *path, char *target, size_t size), (path, target, size))
LOCATING(ssize_t, getxattr, (const char *path, const char *name, void *value, size_t size),
         (path, name, value, size))
LOCATING(ssize_t, lgetxattr, (const char *path, const char *name, void *value, size_t size),
         (path, name, value, size))
LOCATING(ssize_t, listxattr, (const char *path, char *list, size_t size), (path, list, size))
LOCATING(ssize_t, llistxattr, (const char *path, char *list, size_t size), (path, list, size))
// clang-format on

ALSO_NAMED(scandir64, scandir);

static bool is_refused(const char *path, int mode)
{
    return mode != F_OK && file_tree_forbids(path);
}

EXPORT int access(const char *path, int mode)
{
    char buffer[PATH_MAX];
    return is_refused(path, mode) ? result_or_errno(-EACCES)
                                  : NEXT(access)(file_tree_locate(path, buffer), mode);
}

EXPORT int euidaccess(const char *path, int mode)
{
    char buffer[PATH_MAX];
    return is_refused(path, mode) ? result_or_errno(-EACCES)
                                  : NEXT(euidaccess)(file_tree_locate(path, buffer), mode);
}
ALSO_NAMED(eaccess, euidaccess);

EXPORT int faccessat(int at, const char *path, int mode, int flags)
{
    char buffer[PATH_MAX];
    return is_refused(path, mode)
               ? result_or_errno(-EACCES)
               : NEXT(faccessat)(at, file_tree_locate(path, buffer), mode, flags);
}

static mode_t mode_argument(int flags, va_list arguments)
{
    return (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(arguments, mode_t) : 0;
}

EXPORT int openat(int at, const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = mode_argument(flags, arguments);
    va_end(arguments);
    return file_tree_concerns(path) ? file_tree_open(at, path, flags, mode)
                                    : NEXT(openat)(at, path, flags, mode);
}
ALSO_NAMED(openat64, openat);

EXPORT int open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = mode_argument(flags, arguments);
    va_end(arguments);
    return file_tree_concerns(path) ? file_tree_open(AT_FDCWD, path, flags, mode)
                                    : NEXT(open)(path, flags, mode);
}
ALSO_NAMED(open64, open);

// What open compiles to with _FORTIFY_SOURCE.
EXPORT int __openat_2(int at, const char *path, int flags)
{
    return file_tree_concerns(path) ? file_tree_open(at, path, flags, 0)
                                    : NEXT(__openat_2)(at, path, flags);
}
ALSO_NAMED(__openat64_2, __openat_2);

EXPORT int __open_2(const char *path, int flags)
{
    return file_tree_concerns(path) ? file_tree_open(AT_FDCWD, path, flags, 0)
                                    : NEXT(__open_2)(path, flags);
}
ALSO_NAMED(__open64_2, __open_2);

EXPORT FILE *fopen(const char *path, const char *mode)
{
    if (!file_tree_concerns(path))
        return NEXT(fopen)(path, mode);
    bool writes = mode[0] != 'r' || strchr(mode, '+');
    if (writes && path[0] != '/')
        return NEXT(fopen)(path, mode);

    int flags = (writes ? O_RDWR : O_RDONLY) | (strchr(mode, 'e') ? O_CLOEXEC : 0);
    int descriptor = file_tree_open(AT_FDCWD, path, flags, 0);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (!file && descriptor >= 0)
        close(descriptor);
    return file;
}
ALSO_NAMED(fopen64, fopen);

// The tree has no links, so a path that exists in it is as good as resolved.
EXPORT char *realpath(const char *path, char *resolved)
{
    // Before glibc 2.36, dlsym finds the old realpath, which cannot allocate.
    if (!file_tree_concerns(path) || path[0] != '/')
        return resolved ? NEXT(realpath)(path, resolved) : canonicalize_file_name(path);
    if (access(path, F_OK))
        return NULL;
    return resolved ? memcpy(resolved, path, strlen(path) + 1) : strdup(path);
}

EXPORT char *__realpath_chk(const char *path, char *resolved, size_t capacity)
{
    return file_tree_concerns(path) && capacity >= PATH_MAX
               ? realpath(path, resolved)
               : NEXT(__realpath_chk)(path, resolved, capacity);
}

static void *open_directory(const char *path)
{
    return opendir(path);
}

static struct dirent *read_directory(void *directory)
{
    return readdir(directory);
}

static void close_directory(void *directory)
{
    closedir(directory);
}

// The C library's glob does not call the exported functions unless it is handed them.
EXPORT int glob(const char *pattern, int flags, int (*on_error)(const char *, int), glob_t *found)
{
    if (file_tree_concerns(pattern) && !(flags & GLOB_ALTDIRFUNC)) {
        flags |= GLOB_ALTDIRFUNC;
        found->gl_opendir = open_directory;
        found->gl_readdir = read_directory;
        found->gl_closedir = close_directory;
        found->gl_stat = stat;
        found->gl_lstat = lstat;
    }
    return NEXT(glob)(pattern, flags, on_error, found);
}
ALSO_NAMED(glob64, glob);

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

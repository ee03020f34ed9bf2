// Walks a path one descriptor at a time, so that what was checked is what is used.
#include "base/directory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

enum {
    LINKS_MAX = 40,    // as Linux has it
    WALK_ATTEMPTS = 8, // another run may remove a directory that they share, once it is empty
    TREE_DEPTH_MAX = 16,
    PROC_SUPER_MAGIC = 0x9fa0,
    STEP_FLAGS = O_PATH | O_CLOEXEC,
};

struct walk {
    int at; // the directory so far; or AT_FDCWD
    unsigned links;
    bool is_own;    // it is in a directory of ours
    bool is_public; // it has been in one that everybody can write to
};

static void close_keeping_errno(int fd)
{
    int error = errno;
    if (fd >= 0)
        close(fd);
    errno = error;
}

static int move_to(struct walk *walk, int directory)
{
    if (directory < 0)
        return errno;
    close_keeping_errno(walk->at);
    walk->at = directory;
    return 0;
}

static bool may_follow(const struct walk *walk, const struct stat *link,
                       const struct stat *directory)
{
    if (walk->is_own)
        return false;
    return link->st_uid == geteuid() || link->st_uid == 0 ||
           (!walk->is_public &&
            (!(directory->st_mode & S_IWGRP) || link->st_uid == directory->st_uid));
}

static int walk_along(struct walk *walk, char *path, bool makes);

// Takes over `link`, a descriptor of the link itself.
// NOLINTNEXTLINE(misc-no-recursion): at most LINKS_MAX deep
static int follow(struct walk *walk, const char *name, int link)
{
    struct statfs system;
    if (!fstatfs(link, &system) && system.f_type == PROC_SUPER_MAGIC) { // its text is no path
        close(link);
        return move_to(walk, openat(walk->at, name, STEP_FLAGS | O_DIRECTORY));
    }
    char *target = calloc(1, PATH_MAX);
    int error = !target ? ENOMEM : readlinkat(link, "", target, PATH_MAX - 1) < 0 ? errno : 0;
    close(link);
    if (!error)
        error = walk_along(walk, target, false);
    free(target);
    return error;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int step(struct walk *walk, const char *name, bool makes)
{
    struct stat directory, status;
    if (fstatat(walk->at, "", &directory, AT_EMPTY_PATH))
        return errno;
    walk->is_public |= (directory.st_mode & S_IWOTH) != 0;
    walk->is_own |= !strncmp(name, OWN_DIRECTORY_PREFIX, strlen(OWN_DIRECTORY_PREFIX));
    // Without O_DIRECTORY, an automounter would not be set off.
    int next = openat(walk->at, name, STEP_FLAGS | O_NOFOLLOW | O_DIRECTORY);
    if (next < 0 && errno == ENOENT && makes) {
        if (mkdirat(walk->at, name, ACCESSPERMS) && errno != EEXIST)
            return errno;
        next = openat(walk->at, name, STEP_FLAGS | O_NOFOLLOW | O_DIRECTORY);
    }
    if (next >= 0 || errno != ENOTDIR)
        return move_to(walk, next);

    int link = openat(walk->at, name, STEP_FLAGS | O_NOFOLLOW);
    if (link < 0)
        return errno;
    bool is_link = !fstat(link, &status) && S_ISLNK(status.st_mode);
    if (is_link && may_follow(walk, &status, &directory) && walk->links++ < LINKS_MAX)
        return follow(walk, name, link);
    close(link);
    return is_link ? ELOOP : ENOTDIR;
}

// Cuts `path` up. Returns 0 or an errno.
// NOLINTNEXTLINE(misc-no-recursion)
static int walk_along(struct walk *walk, char *path, bool makes)
{
    int error = *path == '/' ? move_to(walk, open("/", STEP_FLAGS | O_DIRECTORY)) : 0;
    for (char *name; !error && (name = strsep(&path, "/"));)
        if (*name)
            error = step(walk, name, makes);
    return error;
}

int directory_open_parent(const char *path)
{
    int error = ENOENT;
    for (int attempt = 0; error == ENOENT && attempt < WALK_ATTEMPTS; attempt++) {
        char *parent;
        if (asprintf(&parent, "%.*s.", (int)(basename(path) - path), path) < 0)
            return -1;
        struct walk walk = {.at = AT_FDCWD};
        error = walk_along(&walk, parent, true);
        free(parent);
        if (!error)
            return walk.at;
        close_keeping_errno(walk.at);
    }
    errno = error;
    return -1;
}

int directory_open_file(const char *path, int flags, unsigned mode)
{
    for (int attempt = 1;; attempt++) {
        int parent = directory_open_parent(path);
        int fd =
            parent < 0 ? -1 : openat(parent, basename(path), flags | O_NOFOLLOW | O_CLOEXEC, mode);
        close_keeping_errno(parent);
        if (fd >= 0 || parent < 0 || errno != ENOENT || attempt == WALK_ATTEMPTS)
            return fd;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): at most TREE_DEPTH_MAX deep
static void remove_below(int parent, const char *name, dev_t device, int depth)
{
    if (!unlinkat(parent, name, 0) || !unlinkat(parent, name, AT_REMOVEDIR) ||
        depth == TREE_DEPTH_MAX)
        return;
    struct stat status;
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *entries = fd >= 0 && !fstat(fd, &status) && status.st_dev == device ? fdopendir(fd) : NULL;
    if (!entries) {
        close_keeping_errno(fd);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_below(fd, entry->d_name, device, depth + 1);
    closedir(entries);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void directory_remove_tree(int parent, const char *name)
{
    struct stat status;
    if (!fstatat(parent, "", &status, AT_EMPTY_PATH))
        remove_below(parent, name, status.st_dev, 0);
}

const char *directory_strerror(int error)
{
    return error == ELOOP ? "its path has a symbolic link that somebody else may have planted (if "
                            "you trust it, name its target), or a loop of links"
                          : strerror(error);
}

// Finds a program as execvp does.
#include "cli/executable.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DEFAULT_PATH "/bin:/usr/bin" // glibc's

static int check_file(const char *path, struct stat *status)
{
    if (stat(path, status) || faccessat(AT_FDCWD, path, X_OK, AT_EACCESS))
        return errno;
    return S_ISREG(status->st_mode) ? 0 : EACCES;
}

static int find(const char *name, struct stat *status)
{
    if (!*name || strchr(name, '/'))
        return check_file(name, status);
    const char *rest = getenv("PATH");
    int worst = ENOENT;
    for (rest = rest ? rest : DEFAULT_PATH;; rest++) {
        int length = (int)strcspn(rest, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s%s%s", length, rest, length ? "/" : "", name);
        int error = check_file(path, status);
        if (!error)
            return 0;
        worst = error == EACCES ? error : worst;
        if (!*(rest += length))
            return worst;
    }
}

int executable_check(const char *name)
{
    struct stat unused;
    return find(name, &unused);
}

bool executable_changes_identity(const char *name)
{
    struct stat status = {0};
    return !find(name, &status) && ((status.st_mode & S_ISUID && status.st_uid != getuid()) ||
                                    (status.st_mode & S_ISGID && status.st_gid != getgid()));
}

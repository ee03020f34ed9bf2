// Preloaded, it makes files under $REFUSING_DIRECTORY refuse what $REFUSED names, as some network
// file systems do: any of "mmap", "fallocate" and "locks".
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

static bool refuses(int fd, const char *what, int error)
{
    const char *directory = getenv("REFUSING_DIRECTORY"), *refused = getenv("REFUSED");
    char link[sizeof "/proc/self/fd/2147483647"], path[PATH_MAX] = "";
    if (fd < 0 || !directory || !refused || !strstr(refused, what))
        return false;
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (readlink(link, path, sizeof path - 1) < 0 ||
        strncmp(path, directory, strlen(directory)) != 0)
        return false;
    dprintf(STDERR_FILENO, "refused %s\n", what);
    errno = error;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved
void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset)
{
    return refuses(fd, "mmap", ENODEV) ? MAP_FAILED
                                       : REAL(mmap)(address, size, protection, flags, fd, offset);
}

int fallocate(int fd, int mode, off_t offset, off_t size)
{
    return refuses(fd, "fallocate", EOPNOTSUPP) ? -1 : REAL(fallocate)(fd, mode, offset, size);
}

int flock(int fd, int operation)
{
    return refuses(fd, "locks", ENOSYS) ? -1 : REAL(flock)(fd, operation);
}

int fcntl(int fd, int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    bool locks = command == F_GETLK || command == F_SETLK || command == F_SETLKW ||
                 command == F_OFD_GETLK || command == F_OFD_SETLK || command == F_OFD_SETLKW;
    return locks && refuses(fd, "locks", ENOLCK) ? -1 : REAL(fcntl)(fd, command, argument);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// Libraries that are built for large files use these names.
__typeof__(mmap64) mmap64 __attribute__((alias("mmap")));
__typeof__(fallocate64) fallocate64 __attribute__((alias("fallocate")));
__typeof__(fcntl64) fcntl64 __attribute__((alias("fcntl")));

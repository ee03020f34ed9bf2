// Preloaded, makes every file system one that has no locks and no shared mappings.
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the names are reserved ones
int fcntl(int fd, int command, ...)
{
    va_list arguments;
    va_start(arguments, command);
    long argument = va_arg(arguments, long);
    va_end(arguments);
    if (command != F_GETLK && command != F_SETLK && command != F_SETLKW)
        return (int)syscall(SYS_fcntl, fd, command, argument);
    errno = ENOLCK;
    return -1;
}

void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset)
{
    if (fd < 0 || !(flags & MAP_SHARED))
        return (void *)syscall(SYS_mmap, address, size, protection, flags, fd, offset);
    errno = ENODEV;
    return MAP_FAILED;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

__typeof__(fcntl) fcntl64 __attribute__((alias("fcntl")));
__typeof__(mmap) mmap64 __attribute__((alias("mmap"), nothrow, leaf));

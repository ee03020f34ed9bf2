// Preloaded, it lets a process add $FILLING_ROOM bytes to the files whose paths contain
// $FILLING_PATH. Then writing fails with the errno $FILLING_ERROR. With $FILLING_LATE it is closing
// that fails, as on a network file system. With $FILLING_TELLS each failure prints a line.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

static atomic_llong used;

static long long setting(const char *name)
{
    const char *text = getenv(name);
    return text ? strtoll(text, NULL, 10) : 0;
}

static bool is_on_disk(int fd)
{
    const char *part = getenv("FILLING_PATH");
    char link[sizeof "/proc/self/fd/-2147483648"], path[PATH_MAX] = "";
    struct stat status;
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    return part && !fstat(fd, &status) && S_ISREG(status.st_mode) &&
           readlink(link, path, sizeof path - 1) > 0 && strstr(path, part);
}

static bool fail(void)
{
    if (setting("FILLING_TELLS"))
        dprintf(STDOUT_FILENO, "refused\n");
    errno = (int)setting("FILLING_ERROR");
    return true;
}

// An offset of -1 means the file's end.
static bool is_full(int fd, off_t offset, size_t size)
{
    struct stat status;
    if (!is_on_disk(fd) || fstat(fd, &status))
        return false;
    long long growth = (long long)size + (offset < 0 ? 0 : offset - status.st_size);
    return growth > 0 && atomic_fetch_add(&used, growth) + growth > setting("FILLING_ROOM") &&
           !setting("FILLING_LATE") && fail();
}

static bool is_full_at_close(int fd)
{
    return setting("FILLING_LATE") && atomic_load(&used) > setting("FILLING_ROOM") &&
           is_on_disk(fd) && (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved
ssize_t write(int fd, const void *data, size_t size)
{
    return is_full(fd, -1, size) ? -1 : REAL(write)(fd, data, size);
}

ssize_t pwrite(int fd, const void *data, size_t size, off_t offset)
{
    return is_full(fd, offset, size) ? -1 : REAL(pwrite)(fd, data, size, offset);
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *file)
{
    return is_full(fileno(file), -1, size * count) ? 0 : REAL(fwrite)(data, size, count, file);
}

int fallocate(int fd, int mode, off_t offset, off_t size)
{
    return is_full(fd, offset, size) ? -1 : REAL(fallocate)(fd, mode, offset, size);
}

int close(int fd)
{
    bool fails = is_full_at_close(fd);
    return REAL(close)(fd) || (fails && fail()) ? -1 : 0;
}

int fclose(FILE *file)
{
    bool fails = is_full_at_close(fileno(file));
    return REAL(fclose)(file) || (fails && fail()) ? EOF : 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// Libraries that are built for large files use these names.
__typeof__(pwrite64) pwrite64 __attribute__((alias("pwrite")));
__typeof__(fallocate64) fallocate64 __attribute__((alias("fallocate")));

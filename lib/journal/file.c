// Creates, writes and maps the files of a journal.
#include "journal/file.h"

#include "base/array.h"
#include "base/directory.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

enum {
    HIGH_DESCRIPTOR = 900, // below the usual limit, and far from the numbers that programs expect
    ZEROS_SIZE = 64 << 10,
};

// The program may count on the numbers that it gets, and may write to one that it has closed.
static int move_high(int low)
{
    struct rlimit limit = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_NOFILE, &limit);
    int wanted = (int)MIN(HIGH_DESCRIPTOR, limit.rlim_cur - limit.rlim_cur / 4);
    int high = fcntl(low, F_DUPFD_CLOEXEC, wanted);
    if (high < 0 && low <= STDERR_FILENO)
        high = fcntl(low, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (high < 0)
        return low;
    close(low);
    return high;
}

static int open_high(const char *path, int flags, mode_t mode)
{
    int low = flags & O_CREAT ? directory_open_file(path, flags | O_RDWR, mode)
                              : open(path, flags | O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    return low < 0 ? low : move_high(low);
}

static int open_with(struct journal_file *file, const char *path, int flags, mode_t mode)
{
    int fd = open_high(path, flags, mode);
    if (fd < 0)
        return errno;
    struct stat status;
    char *copy = fstat(fd, &status) ? NULL : strdup(path);
    if (!copy) {
        close(fd);
        return ENOMEM;
    }
    *file = (struct journal_file){copy, fd, status.st_dev, status.st_ino,
                                  round_up(status.st_size ? status.st_size : 1, JOURNAL_PAGE)};
    return 0;
}

int journal_file_create(struct journal_file *file, const char *path, mode_t mode)
{
    return open_with(file, path, O_CREAT | O_EXCL, mode);
}

int journal_file_open(struct journal_file *file, const char *path)
{
    return open_with(file, path, 0, 0);
}

static bool is_ours(const struct journal_file *file, int fd)
{
    struct stat status;
    return !fstat(fd, &status) && status.st_dev == file->device && status.st_ino == file->inode;
}

static int regain_descriptor(struct journal_file *file)
{
    if (is_ours(file, file->fd))
        return 0;
    int fd = open_high(file->path, 0, 0);
    if (fd < 0)
        return errno;
    if (!is_ours(file, fd)) {
        close(fd);
        return ESTALE;
    }
    file->fd = fd;
    return 0;
}

void journal_file_disown(const struct journal_file *file)
{
    if (file->path && is_ours(file, file->fd))
        close(file->fd);
}

void journal_file_close(struct journal_file *file)
{
    journal_file_disown(file);
    free(file->path);
    file->path = NULL;
}

bool journal_file_suits_mapping(struct journal_file *file)
{
    // The f_type of statfs(2). The last three copy on write, so a reservation does not last.
    static const uint32_t unsuitable[] = {
        0x00006969, // NFS
        0x0bd00bd0, // Lustre
        0x47504653, // GPFS
        0x19830326, // BeeGFS
        0x00c36400, // Ceph
        0xaad7aaea, // PanFS
        0x20030528, // OrangeFS
        0x5346414f, // AFS
        0x01021997, // 9P
        0xff534d42, // CIFS
        0xfe534d42, // SMB 2
        0x65735546, // FUSE
        0x9123683e, // Btrfs
        0x2fc12fc1, // ZFS
        0xca451a4e, // bcachefs
    };
    struct statfs system;
    if (regain_descriptor(file) || fstatfs(file->fd, &system))
        return false;
    for (size_t i = 0; i < COUNT_OF(unsuitable); i++)
        if ((uint32_t)system.f_type == unsuitable[i])
            return false;
    return true;
}

static int prepare_to_reach(struct journal_file *file, uint64_t end)
{
    struct rlimit limit;
    if (!getrlimit(RLIMIT_FSIZE, &limit) && end > limit.rlim_cur)
        return EFBIG;
    return regain_descriptor(file);
}

int journal_file_write(struct journal_file *file, uint64_t offset, const void *data, size_t size)
{
    int error = prepare_to_reach(file, offset + size);
    for (size_t done = 0; !error && done < size;) {
        ssize_t written =
            pwrite(file->fd, (const char *)data + done, size - done, (off_t)(offset + done));
        if (written > 0)
            done += written;
        else if (written == 0 || errno != EINTR)
            error = written ? errno : ENOSPC;
    }
    return error;
}

int journal_file_append(struct journal_file *file, const struct journal_chunk *header,
                        const void *contents, size_t size)
{
    static char zeros[ZEROS_SIZE]; // never written, so it takes no memory
    struct journal_chunk chunk =
        journal_free_chunk(file->end, round_up(sizeof chunk + size, JOURNAL_PAGE), header->type);
    chunk.used = header->used;
    chunk.released_at = header->released_at;
    chunk.released_records = header->released_records;
    int error = journal_file_write(file, file->end, &chunk, sizeof chunk);
    size_t done = sizeof chunk;
    if (!error && contents) {
        error = journal_file_write(file, file->end + done, contents, size);
        done += size;
    }
    for (size_t step; !error && done < chunk.size; done += step) {
        step = MIN(sizeof zeros, chunk.size - done);
        error = journal_file_write(file, file->end + done, zeros, step);
    }
    uint64_t number = header->number;
    if (!error)
        error = journal_file_write(file, file->end + offsetof(struct journal_chunk, number),
                                   &number, sizeof number);
    // What a failure leaves is cut off, or else stays as a free chunk.
    if (!error || (is_ours(file, file->fd) && ftruncate(file->fd, (off_t)file->end)))
        file->end += chunk.size;
    return error;
}

int journal_file_map(struct journal_file *file, uint64_t offset, size_t size, void **memory)
{
    int error = prepare_to_reach(file, offset + size);
    if (error)
        return error;
    while (fallocate(file->fd, 0, (off_t)offset, (off_t)size))
        if (errno != EINTR)
            return errno;
    void *mapping = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file->fd, (off_t)offset);
    if (mapping == MAP_FAILED)
        return errno;
    madvise(mapping, size, MADV_DONTFORK);
    *memory = mapping;
    return 0;
}

int journal_file_restore(struct journal_file *file)
{
    if (!access(file->path, F_OK) || errno != ENOENT)
        return 0;
    struct journal_file copy = {0};
    struct stat status;
    int error = prepare_to_reach(file, file->end);
    if (!error) // as private as it was
        error = fstat(file->fd, &status)
                    ? errno
                    : journal_file_create(&copy, file->path, status.st_mode & DEFFILEMODE);
    off_t done = 0;
    for (ssize_t sent = 1; !error && sent;)
        if ((sent = sendfile(copy.fd, file->fd, &done, file->end - done)) < 0 && errno != EINTR)
            error = errno;
    journal_file_close(&copy);
    return error;
}

// The file behind every descriptor that the driver hands out.
#include "softgpu/driver/device_file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NODE_KIND_SHIFT = 56,
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int file = -1;
static uint64_t file_size;
static _Atomic dev_t file_device;
static _Atomic ino_t file_inode, parents_inode;

static enum node_kind owner_of(int descriptor)
{
    struct stat status;
    if (!file_device || fstat(descriptor, &status) || status.st_dev != file_device)
        return NODE_FOREIGN;
    if (status.st_ino == file_inode)
        return NODE_KFD;
    return status.st_ino == parents_inode ? NODE_INHERITED : NODE_FOREIGN;
}

// The program may have closed our descriptor, and its number may be another file's by now.
static int checked_file(void)
{
    if (file >= 0)
        return owner_of(file) == NODE_KFD ? file : -EBADF;

    struct stat status;
    int created = memfd_create(DEVICE_FILE_NAME, MFD_CLOEXEC);
    if (created < 0 || fstat(created, &status))
        return -errno;
    file_inode = status.st_ino;
    file_device = status.st_dev;
    return file = created;
}

int device_file_descriptor(void)
{
    pthread_mutex_lock(&lock);
    int descriptor = checked_file();
    pthread_mutex_unlock(&lock);
    return descriptor;
}

void device_file_label(int descriptor, struct node node)
{
    lseek(descriptor, (off_t)((uint64_t)node.kind << NODE_KIND_SHIFT | node.number), SEEK_SET);
}

struct node device_file_read_label(int descriptor)
{
    off_t position = lseek(descriptor, 0, SEEK_CUR);
    if (position < 0)
        return (struct node){.kind = NODE_FOREIGN};
    return (struct node){position >> NODE_KIND_SHIFT,
                         position & ((UINT64_C(1) << NODE_KIND_SHIFT) - 1)};
}

int device_file_open(struct node node, bool close_on_exec)
{
    int original = device_file_descriptor();
    if (original < 0)
        return original;

    char path[sizeof "/proc/self/fd/2147483647"];
    snprintf(path, sizeof path, "/proc/self/fd/%d", original);
    int descriptor = open(path, O_RDWR | (close_on_exec ? O_CLOEXEC : 0));
    if (descriptor < 0)
        return -errno;
    device_file_label(descriptor, node);
    return descriptor;
}

struct node device_file_identify(int descriptor)
{
    enum node_kind owner = owner_of(descriptor);
    return owner == NODE_KFD ? device_file_read_label(descriptor) : (struct node){.kind = owner};
}

static int extend(uint64_t size, uint64_t *offset, void **view)
{
    int descriptor = checked_file();
    if (descriptor < 0)
        return descriptor;
    *offset = file_size;

    // Passing the limit on file size would raise SIGXFSZ.
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) ||
        *offset + size > MIN(limit.rlim_cur, DEVICE_FILE_NOWHERE) ||
        ftruncate(descriptor, (off_t)(*offset + size)))
        return -ENOMEM;
    file_size = *offset + size;

    *view = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, (off_t)*offset);
    if (*view == MAP_FAILED)
        return -ENOMEM;
    madvise(*view, size, MADV_DONTFORK);
    return 0;
}

int device_file_allocate(uint64_t size, uint64_t *offset, void **view)
{
    pthread_mutex_lock(&lock);
    int result = extend(size, offset, view);
    pthread_mutex_unlock(&lock);
    return result;
}

// Offsets are not used again: the file is sparse, and a hole costs nothing.
void device_file_free(void *view, uint64_t size)
{
    madvise(view, size, MADV_REMOVE);
    munmap(view, size);
}

void device_file_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (file < 0)
        return;
    if (owner_of(file) == NODE_KFD)
        close(file);
    parents_inode = file_inode;
    file_inode = 0;
    file_size = 0;
    file = -1;
}

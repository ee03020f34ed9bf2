// Describes shared memory in the device file, and finds it from other processes through /proc.
#include "softgpu/driver/shares.h"

#include "softgpu/device/gfx90a.h"
#include "softgpu/driver/device_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <unistd.h>

#define DEVICE_FILE_LINK "/memfd:" DEVICE_FILE_NAME " (deleted)"
#define DESCRIPTION_MAGIC UINT64_C(0x6572616873757067) // "gpushare"

enum {
    HANDLE_TOKEN_MASK = (1 << 24) - 1,
};

struct description {
    uint64_t magic, token;
    struct shared_memory memory;
};

// The token tells a handle from one of an earlier process with the same id.
struct handle {
    uint64_t process : 32, descriptor : 32;
    uint64_t page_number : 40, token : 24;
};
_Static_assert(sizeof(struct handle) == SHARE_HANDLE_WORDS * sizeof(uint32_t), "KFD's size");

static bool set_lock(int descriptor, uint64_t page, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = (off_t)page, .l_len = 1};
    return fcntl(descriptor, F_OFD_SETLK, &lock) == 0;
}

static int describe(const struct share *share)
{
    struct description description = {DESCRIPTION_MAGIC, share->token, share->memory};
    ssize_t size = pwrite(share->descriptor, &description, sizeof description, (off_t)share->page);
    return size == sizeof description ? 0 : -ENOMEM;
}

int share_create(struct share *share, struct shared_memory memory)
{
    struct share created = {.descriptor = device_file_descriptor(), .memory = memory};
    void *view;
    int result = device_file_allocate(GPU_PAGE_SIZE, &created.page, &view);
    if (result)
        return result;
    munmap(view, GPU_PAGE_SIZE);
    if (getrandom(&created.token, sizeof created.token, 0) < 0 ||
        !set_lock(created.descriptor, created.page, F_RDLCK))
        return -errno;
    created.token |= 1;
    result = describe(&created);
    if (!result)
        *share = created;
    return result;
}

int share_set_runtime_flags(struct share *share, uint32_t flags)
{
    share->memory.runtime_flags = flags;
    return describe(share);
}

// Opens a process's descriptor anew, if it is a device file, and holds a page of it. To open
// anything else could block, or have effects.
static int open_and_hold(const char *process, unsigned descriptor, uint64_t page, int flags)
{
    char path[sizeof "/proc/4294967295/fd/4294967295"], target[sizeof DEVICE_FILE_LINK + 1] = "";
    snprintf(path, sizeof path, "/proc/%s/fd/%u", process, descriptor);
    if (readlink(path, target, sizeof target - 1) < 0)
        return errno == ENOENT ? -EINVAL : -errno;
    if (strcmp(target, DEVICE_FILE_LINK) != 0)
        return -EINVAL;
    int opened = open(path, O_RDWR | flags);
    if (opened < 0)
        return -errno;
    if (set_lock(opened, page, F_RDLCK))
        return opened;
    close(opened);
    return -EINVAL;
}

static int import(struct share *share, const char *process, unsigned descriptor, uint64_t page)
{
    int opened = open_and_hold(process, descriptor, page, O_CLOEXEC);
    if (opened < 0)
        return opened;
    struct description description;
    if (pread(opened, &description, sizeof description, (off_t)page) != sizeof description ||
        description.magic != DESCRIPTION_MAGIC) {
        close(opened);
        return -EINVAL;
    }
    *share = (struct share){opened, .is_import = true, page, description.token, description.memory};
    return 0;
}

int share_export_descriptor(const struct share *share, bool close_on_exec)
{
    int descriptor =
        open_and_hold("self", share->descriptor, share->page, close_on_exec ? O_CLOEXEC : 0);
    if (descriptor >= 0)
        device_file_label(descriptor, (struct node){NODE_DMABUF, share->page});
    return descriptor;
}

int share_import_descriptor(struct share *share, int descriptor)
{
    struct node node = device_file_read_label(descriptor);
    return node.kind == NODE_DMABUF ? import(share, "self", descriptor, node.number) : -EINVAL;
}

void share_export_handle(const struct share *share, uint32_t handle[SHARE_HANDLE_WORDS])
{
    struct handle fields = {getpid(), share->descriptor, share->page / GPU_PAGE_SIZE,
                            share->token & HANDLE_TOKEN_MASK};
    memcpy(handle, &fields, sizeof fields);
}

int share_import_handle(struct share *share, const uint32_t handle[SHARE_HANDLE_WORDS])
{
    struct handle fields;
    memcpy(&fields, handle, sizeof fields);
    char process[sizeof "4294967295"];
    snprintf(process, sizeof process, "%u", (unsigned)fields.process);
    int result =
        import(share, process, fields.descriptor, (uint64_t)fields.page_number * GPU_PAGE_SIZE);
    if (result || (share->token & HANDLE_TOKEN_MASK) == fields.token)
        return result;
    share_release(share);
    return -EINVAL;
}

static void punch_hole(int descriptor, uint64_t offset, uint64_t size)
{
    fallocate(descriptor, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)offset, (off_t)size);
}

// Each lets go before it tries, so that of two that leave together at least one succeeds.
void share_release(const struct share *share)
{
    int descriptor = share->is_import ? share->descriptor : device_file_descriptor();
    set_lock(descriptor, share->page, F_UNLCK);
    if (set_lock(descriptor, share->page, F_WRLCK)) {
        punch_hole(descriptor, share->page, GPU_PAGE_SIZE);
        punch_hole(descriptor, share->memory.offset, share->memory.size);
        set_lock(descriptor, share->page, F_UNLCK);
    }
    if (share->is_import)
        close(descriptor);
}

// The C library's functions through which a process talks to the driver, or behind its back.
#include "softgpu/device/guard.h"
#include "softgpu/driver/buffers.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/kfd.h"
#include "softgpu/driver/kfd_abi.h"
#include "softgpu/driver/queues.h"
#include "softgpu/driver/smi.h"
#include "softgpu/preload/interpose.h"

#include <drm.h>
#include <pthread.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

// The C library's declarations name their parameters with reserved words.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

extern struct next_definition __start_next_definitions[] __attribute__((visibility("hidden")));
extern struct next_definition __stop_next_definitions[] __attribute__((visibility("hidden")));

// Until then mmap and munmap make the system call themselves. dlsym may allocate, and it may be the
// allocator that is calling.
static atomic_bool is_loaded;

void start_driver(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, kfd_init);
}

__attribute__((constructor)) static void on_load(void)
{
    int saved_errno = errno;
    for (struct next_definition *next = __start_next_definitions; next != __stop_next_definitions;
         next++)
        find_next_definition(next);
    is_loaded = true;
    start_driver();
    errno = saved_errno;
}

static int driver_ioctl(struct node node, unsigned long request, void *argument)
{
    if (node.kind == NODE_INHERITED)
        return -EBADF;
    if (node.kind == NODE_RENDER && _IOC_TYPE(request) == DRM_IOCTL_BASE)
        return render_node_ioctl(request, argument);
    if (node.kind != NODE_KFD || _IOC_TYPE(request) != KFD_IOCTL_TYPE)
        return -ENOTTY;
    if (_IOC_NR(request) == AMDKFD_IOC_CREATE_QUEUE)
        guard_arm(NEXT(sigaction));
    return kfd_ioctl(request, argument);
}

EXPORT int ioctl(int descriptor, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);

    int saved_errno = errno;
    struct node node = {.kind = NODE_FOREIGN};
    if (_IOC_TYPE(request) == KFD_IOCTL_TYPE || _IOC_TYPE(request) == DRM_IOCTL_BASE)
        node = device_file_identify(descriptor);
    int result = node.kind == NODE_FOREIGN ? 0 : driver_ioctl(node, request, argument);
    errno = saved_errno;
    return node.kind == NODE_FOREIGN ? NEXT(ioctl)(descriptor, request, argument)
                                     : result_or_errno(result);
}

EXPORT void *mmap(void *address, size_t size, int protection, int flags, int descriptor,
                  off_t offset)
{
    if ((offset & KFD_MMAP_TYPE_DOORBELL) == KFD_MMAP_TYPE_DOORBELL &&
        device_file_identify(descriptor).kind == NODE_KFD)
        offset = (off_t)queues_resolve_doorbell_offset(offset);
    if ((offset & DEVICE_FILE_OPEN_TO_HOST) &&
        device_file_identify(descriptor).kind == NODE_RENDER) {
        offset &= ~(off_t)DEVICE_FILE_OPEN_TO_HOST;
        protection |= PROT_READ | PROT_WRITE;
    }
    if ((offset & DEVICE_FILE_IMPORTED) && device_file_identify(descriptor).kind == NODE_RENDER)
        buffers_resolve_import(&descriptor, (uint64_t *)&offset);
    return is_loaded ? NEXT(mmap)(address, size, protection, flags, descriptor, offset)
                     : (void *)syscall(SYS_mmap, address, size, (long)protection, (long)flags,
                                       (long)descriptor, offset);
}
ALSO_NAMED(mmap64, mmap);

// Stands for the kernel's notice to the driver. HIP frees managed memory with nothing more.
EXPORT int munmap(void *address, size_t size)
{
    kfd_notify_unmap(address, size);
    return is_loaded ? NEXT(munmap)(address, size) : (int)syscall(SYS_munmap, address, size);
}

EXPORT ssize_t read(int descriptor, void *data, size_t size)
{
    int result;
    return smi_read(descriptor, data, size, &result) ? result_or_errno(result)
                                                     : NEXT(read)(descriptor, data, size);
}

// What read compiles to with _FORTIFY_SOURCE.
EXPORT ssize_t __read_chk(int descriptor, void *data, size_t size, size_t capacity)
{
    int result;
    return size <= capacity && smi_read(descriptor, data, size, &result)
               ? result_or_errno(result)
               : NEXT(__read_chk)(descriptor, data, size, capacity);
}

EXPORT ssize_t write(int descriptor, const void *data, size_t size)
{
    int result;
    return smi_write(descriptor, data, size, &result) ? result_or_errno(result)
                                                      : NEXT(write)(descriptor, data, size);
}

EXPORT int sigaction(int number, const struct sigaction *action, struct sigaction *previous)
{
    return guard_exchange_action(number, action, previous)
               ? 0
               : NEXT(sigaction)(number, action, previous);
}

EXPORT sighandler_t signal(int number, sighandler_t handler)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, previous;
    return guard_exchange_action(number, &action, &previous) ? previous.sa_handler
                                                             : NEXT(signal)(number, handler);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

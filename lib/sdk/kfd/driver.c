// The ioctls on /dev/kfd, which is open only while they are made.
#include "sdk/kfd/driver.h"

#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define DEVICE_PATH "/dev/kfd"

struct kfd_ioctl_get_version_args {
    uint32_t major_version, minor_version;
};

struct kfd_ioctl_smi_events_args {
    uint32_t gpuid, anon_fd;
};

#define AMDKFD_IOC_GET_VERSION _IOR('K', 0x01, struct kfd_ioctl_get_version_args)
#define AMDKFD_IOC_SMI_EVENTS _IOWR('K', 0x1f, struct kfd_ioctl_smi_events_args)

enum {
    MAJOR_VERSION = 1,
    FIRST_MINOR_WITH_EVENTS = 10,
    // The stream grew during this version, so its early builds have the smaller one still.
    FIRST_MINOR_WITH_LARGE_STREAM = 17,
    SMALL_STREAM_BYTES = 1024,
    LARGE_STREAM_BYTES = 8192,

    FIRST_KEPT_DESCRIPTOR = 512,
    // All anonymous files have one inode, so ours are told apart by the signal that they would
    // raise if O_ASYNC were set. No program would choose this one for that.
    MARK = SIGWINCH,
};

static void close_keeping_errno(int descriptor)
{
    int saved_errno = errno;
    close(descriptor);
    errno = saved_errno;
}

static bool request(unsigned long number, void *arguments)
{
    int device = open(DEVICE_PATH, O_RDWR | O_CLOEXEC);
    if (device < 0)
        return false;
    int result = TEMP_FAILURE_RETRY(ioctl(device, number, arguments));
    close_keeping_errno(device);
    return result == 0;
}

bool driver_has_events(void)
{
    struct kfd_ioctl_get_version_args version = {0};
    if (!request(AMDKFD_IOC_GET_VERSION, &version)) {
        log_warning_once("the driver's events cannot be traced: " DEVICE_PATH
                         ": %s; amdgpu must be "
                         "loaded, and this user allowed to open that file",
                         strerror(errno));
        return false;
    }
    if (version.major_version == MAJOR_VERSION && version.minor_version >= FIRST_MINOR_WITH_EVENTS)
        return true;
    log_warning_once("the driver's events cannot be traced: they need KFD %d.%d or a later %d.x, "
                     "and this kernel has %u.%u",
                     MAJOR_VERSION, FIRST_MINOR_WITH_EVENTS, MAJOR_VERSION, version.major_version,
                     version.minor_version);
    return false;
}

int driver_open_stream(uint32_t gpu_id, size_t *capacity)
{
    struct kfd_ioctl_get_version_args version = {0};
    struct kfd_ioctl_smi_events_args stream = {.gpuid = gpu_id};
    if (!request(AMDKFD_IOC_GET_VERSION, &version) || !request(AMDKFD_IOC_SMI_EVENTS, &stream))
        return -1;
    *capacity = version.minor_version < FIRST_MINOR_WITH_LARGE_STREAM ? SMALL_STREAM_BYTES
                                                                      : LARGE_STREAM_BYTES;
    return descriptor_keep((int)stream.anon_fd);
}

int descriptor_keep(int descriptor)
{
    if (descriptor < 0)
        return -1;
    int kept = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_KEPT_DESCRIPTOR);
    if (kept < 0) // the limit on descriptors is lower
        kept = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close_keeping_errno(descriptor);
    if (kept < 0 || fcntl(kept, F_SETSIG, MARK) == 0)
        return kept;
    close_keeping_errno(kept);
    return -1;
}

bool descriptor_is_kept(int descriptor)
{
    return descriptor >= 0 && fcntl(descriptor, F_GETSIG) == MARK;
}

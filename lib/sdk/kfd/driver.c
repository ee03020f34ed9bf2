// Asking the driver for its streams of events.
#include "sdk/kfd/driver.h"

#include "base/log.h"
#include "sdk/agent/kfd.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct kfd_ioctl_smi_events_args {
    uint32_t gpuid, anon_fd;
};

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

bool driver_has_events(void)
{
    struct kfd_version version;
    int error = kfd_get_version(&version);
    if (error) {
        log_warning_once("the driver's events cannot be traced: " KFD_PATH ": %s; amdgpu must be "
                         "loaded, and this user allowed to open that file",
                         strerror(error));
        return false;
    }
    if (version.major == MAJOR_VERSION && version.minor >= FIRST_MINOR_WITH_EVENTS)
        return true;
    log_warning_once("the driver's events cannot be traced: they need KFD %d.%d or a later %d.x, "
                     "and this kernel has %u.%u",
                     MAJOR_VERSION, FIRST_MINOR_WITH_EVENTS, MAJOR_VERSION, version.major,
                     version.minor);
    return false;
}

int driver_open_stream(uint32_t gpu_id, size_t *capacity)
{
    struct kfd_version version;
    struct kfd_ioctl_smi_events_args stream = {.gpuid = gpu_id};
    int error = kfd_get_version(&version);
    if (!error)
        error = kfd_request(AMDKFD_IOC_SMI_EVENTS, &stream);
    if (error) {
        errno = error;
        return -1;
    }
    *capacity =
        version.minor < FIRST_MINOR_WITH_LARGE_STREAM ? SMALL_STREAM_BYTES : LARGE_STREAM_BYTES;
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

// The driver's file, which is open only during a request: the driver keeps a process's state when
// it is closed, and the program then meets no descriptor of ours.
#include "sdk/agent/kfd.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define AMDKFD_IOC_GET_VERSION _IOR('K', 0x01, struct kfd_version)

int kfd_request(unsigned long number, void *arguments)
{
    int saved_errno = errno, cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    int device = open(KFD_PATH, O_RDWR | O_CLOEXEC);
    int error = device < 0 || TEMP_FAILURE_RETRY(ioctl(device, number, arguments)) ? errno : 0;
    if (device >= 0)
        close(device);
    pthread_setcancelstate(cancellation, NULL);
    errno = saved_errno;
    return error;
}

int kfd_get_version(struct kfd_version *version)
{
    *version = (struct kfd_version){0};
    return kfd_request(AMDKFD_IOC_GET_VERSION, version);
}

// Event streams, as AMD's own build of the driver has them: with a notice of what was dropped.
//
// The lines wait here, and the program's read and write are led here. Its descriptor is one end of
// a socket pair, so that poll works: the socket holds one byte for as long as there are lines.
#include "softgpu/driver/smi.h"

#include "base/clock.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_STREAMS = 64,
};

struct stream {
    _Atomic ino_t inode; // of the program's end; 0 in an unused stream
    bool is_inherited;
    int own_end;
    ino_t own_inode;
    unsigned gpu;
    uint64_t mask;
    uint32_t dropped;
    size_t length;
    char lines[KFD_MAX_KFIFO_SIZE];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct stream streams[MOST_STREAMS];
static atomic_uint stream_limit; // none from here on has been used
static _Atomic dev_t socket_device;

// The calls on sockets are cancellation points, and the C library's munmap is not.
struct holding {
    int cancel_state, saved_errno;
};

static struct holding hold(void)
{
    struct holding holding = {.saved_errno = errno};
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &holding.cancel_state);
    pthread_mutex_lock(&lock);
    return holding;
}

static void release(struct holding holding)
{
    pthread_mutex_unlock(&lock);
    pthread_setcancelstate(holding.cancel_state, NULL);
    errno = holding.saved_errno;
}

// Returns 0 for anything but a socket.
static ino_t inode_of(int descriptor)
{
    int saved_errno = errno;
    struct stat status;
    bool is_socket = !fstat(descriptor, &status) && status.st_dev == socket_device;
    errno = saved_errno;
    return is_socket ? status.st_ino : 0;
}

// The program may have closed our descriptor, and its number may be another file's by now.
static bool has_own_end(const struct stream *stream)
{
    return !stream->is_inherited && inode_of(stream->own_end) == stream->own_inode;
}

static void forget_if_closed(struct stream *stream)
{
    struct pollfd end = {.fd = stream->own_end};
    if (stream->inode && has_own_end(stream) && poll(&end, 1, 0) > 0) {
        close(stream->own_end);
        stream->inode = 0;
    }
}

static int open_locked(unsigned gpu, uint32_t *descriptor)
{
    for (unsigned i = 0; i < stream_limit; i++)
        forget_if_closed(&streams[i]);
    unsigned index = 0;
    while (index < MOST_STREAMS && streams[index].inode)
        index++;
    if (index == MOST_STREAMS)
        return -ENOMEM;

    int ends[2];
    struct stat status;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) ||
        fstat(ends[0], &status))
        return -errno;
    fcntl(ends[0], F_SETFD, 0); // the driver's survives exec
    socket_device = status.st_dev;
    struct stream *stream = &streams[index];
    stream->is_inherited = false;
    stream->own_end = ends[1];
    stream->own_inode = inode_of(ends[1]);
    stream->gpu = gpu;
    stream->mask = stream->dropped = stream->length = 0;
    stream->inode = status.st_ino;
    stream_limit = MAX(stream_limit, index + 1);
    *descriptor = ends[0];
    return 0;
}

int smi_open(struct kfd_ioctl_smi_events_args *args)
{
    int gpu = topology_find_gpu(args->gpuid);
    if (gpu < 0)
        return -EINVAL;
    struct holding holding = hold();
    int result = open_locked(gpu, &args->anon_fd);
    release(holding);
    return result;
}

static struct stream *find(int descriptor)
{
    ino_t inode = stream_limit ? inode_of(descriptor) : 0;
    for (unsigned i = 0; inode && i < stream_limit; i++)
        if (streams[i].inode == inode)
            return &streams[i];
    return NULL;
}

static int begin_line(char line[KFD_SMI_EVENT_MSG_SIZE], enum kfd_smi_event event)
{
    return snprintf(line, KFD_SMI_EVENT_MSG_SIZE, "%x %" PRIu64 " -%d ", event,
                    clock_read(CLOCK_BOOTTIME), getpid());
}

static bool append(struct stream *stream, const char *line, size_t length)
{
    if (length > sizeof stream->lines - stream->length)
        return false;
    memcpy(stream->lines + stream->length, line, length);
    stream->length += length;
    return true;
}

// The notice of drops joins the stream after a read has made room, so it takes another to get it.
static int read_locked(struct stream *stream, int descriptor, void *data, size_t size)
{
    size = MIN(size, stream->length);
    if (stream->is_inherited)
        return -EBADF;
    if (!size)
        return -EAGAIN;
    if (!data)
        return -EFAULT;
    memcpy(data, stream->lines, size);
    stream->length -= size;
    memmove(stream->lines, stream->lines + size, stream->length);

    char line[KFD_SMI_EVENT_MSG_SIZE];
    if (stream->dropped) {
        int length = begin_line(line, KFD_SMI_EVENT_DROPPED_EVENT);
        length += snprintf(line + length, sizeof line - length, "%" PRIu32 "\n", stream->dropped);
        if (append(stream, line, length))
            stream->dropped = 0;
    }
    if (!stream->length)
        recv(descriptor, line, 1, MSG_DONTWAIT);
    return (int)size;
}

bool smi_read(int descriptor, void *data, size_t size, int *result)
{
    struct stream *stream = find(descriptor);
    if (!stream)
        return false;
    struct holding holding = hold();
    *result = read_locked(stream, descriptor, data, size);
    release(holding);
    return true;
}

bool smi_write(int descriptor, const void *data, size_t size, int *result)
{
    struct stream *stream = find(descriptor);
    if (!stream)
        return false;
    struct holding holding = hold();
    if (stream->is_inherited) {
        *result = -EBADF;
    } else if (!data || size < sizeof stream->mask) {
        *result = -EFAULT;
    } else {
        memcpy(&stream->mask, data, sizeof stream->mask);
        *result = sizeof stream->mask;
    }
    release(holding);
    return true;
}

void smi_report(unsigned gpu, enum kfd_smi_event event, const char *format, ...)
{
    if (!stream_limit)
        return;
    struct holding holding = hold();
    char line[KFD_SMI_EVENT_MSG_SIZE];
    int length = begin_line(line, event);
    va_list arguments;
    va_start(arguments, format);
    length += vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);
    length = MIN(length, (int)sizeof line - 1);

    for (struct stream *stream = streams; stream < streams + stream_limit; stream++) {
        if (!stream->inode || stream->gpu != gpu ||
            !(stream->mask & KFD_SMI_EVENT_MASK_FROM_INDEX(event)))
            continue;
        bool was_empty = !stream->length;
        if (stream->dropped || !append(stream, line, length))
            stream->dropped++;
        else if (was_empty && has_own_end(stream))
            send(stream->own_end, "", 1, MSG_NOSIGNAL);
    }
    release(holding);
}

// The parent's streams stay known, so that the child cannot take the bytes that wake their readers.
void smi_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    for (struct stream *stream = streams; stream < streams + stream_limit; stream++) {
        if (stream->inode && has_own_end(stream))
            close(stream->own_end);
        stream->is_inherited = true;
        stream->mask = 0;
    }
}

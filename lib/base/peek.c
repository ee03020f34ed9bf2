// The kernel does the reading, and reports a fault as an error.
#include "base/peek.h"

#include "base/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum {
    // No page ends inside an aligned run of this many bytes.
    TEXT_STEP = 512
};

// Slower, for sandboxes that forbid process_vm_readv.
static bool peek_through_pipe(char *to, const char *from, size_t size)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK))
        return false;
    int cancellation = cancellation_defer();
    bool is_whole = true;
    for (size_t at = 0; is_whole && at < size; at += PIPE_BUF) {
        ssize_t part = size - at < PIPE_BUF ? (ssize_t)(size - at) : PIPE_BUF;
        is_whole = write(ends[1], from + at, part) == part && read(ends[0], to + at, part) == part;
    }
    close(ends[0]);
    close(ends[1]);
    cancellation_restore(cancellation);
    return is_whole;
}

bool peek(void *to, const void *from, size_t size)
{
    int saved_errno = errno;
    ssize_t count = process_vm_readv(getpid(), &(struct iovec){to, size}, 1,
                                     &(struct iovec){(void *)from, size}, 1, 0);
    bool is_whole =
        count < 0 && errno != EFAULT ? peek_through_pipe(to, from, size) : count == (ssize_t)size;
    errno = saved_errno;
    return is_whole;
}

char *peek_text(const char *from, size_t limit)
{
    int saved_errno = errno;
    char *text = NULL;
    for (size_t length = 0;;) {
        size_t step = TEXT_STEP - (uintptr_t)(from + length) % TEXT_STEP;
        step = step < limit - length ? step : limit - length;
        char *longer = realloc(text, length + step + 1);
        if (!longer || !peek(longer + length, from + length, step)) {
            free(longer ? longer : text);
            text = NULL;
            break;
        }
        text = longer;
        bool has_ended = memchr(text + length, 0, step);
        length += step;
        text[length] = 0;
        if (has_ended || length == limit)
            break;
    }
    errno = saved_errno;
    return text;
}

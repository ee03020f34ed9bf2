// The control file, and the futexes in a journal's header.
#include "journal/control.h"

#include "base/clock.h"
#include "base/directory.h"
#include "base/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/futex.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define PAUSED "paused\n"
#define RECORDING "recording\n"
#define OPEN_FLAGS (O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)

static bool is_own_file(int fd, struct stat *status)
{
    return !fstat(fd, status) && S_ISREG(status->st_mode) && status->st_uid == geteuid();
}

bool control_file_says_paused(const char *directory, bool otherwise)
{
    char path[PATH_MAX], text[sizeof RECORDING + 1] = "";
    snprintf(path, sizeof path, "%s/" CONTROL_FILE, directory);
    int fd = open(path, O_RDONLY | OPEN_FLAGS);
    if (fd < 0)
        return otherwise;
    struct stat status;
    bool is_read = is_own_file(fd, &status) && !(status.st_mode & (S_IWGRP | S_IWOTH)) &&
                   read(fd, text, sizeof text - 1) > 0;
    close(fd);
    return is_read && (!strcmp(text, PAUSED) || !strcmp(text, RECORDING)) ? !strcmp(text, PAUSED)
                                                                          : otherwise;
}

int control_file_write(const char *directory, bool is_paused)
{
    char path[PATH_MAX], draft[PATH_MAX];
    snprintf(path, sizeof path, "%s/" CONTROL_FILE, directory);
    if (snprintf(draft, sizeof draft, "%s.%d", path, getpid()) >= (int)sizeof draft)
        return ENAMETOOLONG;
    int fd = directory_open_file(draft, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return errno;
    int error = dprintf(fd, "%s", is_paused ? PAUSED : RECORDING) < 0 ? errno : 0;
    if ((close(fd) || (!error && rename(draft, path))) && !error)
        error = errno;
    if (error)
        unlink(draft);
    return error;
}

static void wait_while_equal(_Atomic uint32_t *word, uint32_t value, uint64_t deadline)
{
    struct timespec until = clock_timespec(deadline);
    syscall(SYS_futex, word, FUTEX_WAIT_BITSET, value, deadline == NO_DEADLINE ? NULL : &until,
            NULL, FUTEX_BITSET_MATCH_ANY);
}

static void wake_all(_Atomic uint32_t *word)
{
    syscall(SYS_futex, word, FUTEX_WAKE, INT_MAX, NULL, NULL, 0);
}

void control_await_request(struct journal_control *control, uint32_t seen, uint64_t deadline)
{
    wait_while_equal(&control->requests, seen, deadline);
}

void control_give_answer(struct journal_control *control, uint32_t request,
                         const struct control_answer *answer)
{
    control->version++;
    control->answer = *answer;
    control->version++;
    control->answered = request;
    wake_all(&control->answered);
}

uint32_t control_ask(struct journal_control *control)
{
    uint32_t request = ++control->requests;
    wake_all(&control->requests);
    return request;
}

struct journal_control *control_map(const char *path)
{
    int fd = open(path, O_RDWR | OPEN_FLAGS);
    if (fd < 0)
        return NULL;
    struct stat status;
    char *page = MAP_FAILED;
    if (is_own_file(fd, &status) && status.st_size >= JOURNAL_PAGE)
        page = mmap(NULL, JOURNAL_PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    else
        errno = EPERM;
    int error = errno;
    close(fd);
    errno = error;
    return page == MAP_FAILED ? NULL : (struct journal_control *)(page + CONTROL_OFFSET);
}

void control_unmap(struct journal_control *control)
{
    if (control)
        munmap((char *)control - CONTROL_OFFSET, JOURNAL_PAGE);
}

bool control_await_answer(struct journal_control *control, uint32_t request, uint64_t deadline,
                          struct control_answer *answer)
{
    for (;;) {
        uint32_t answered = control->answered, version = control->version;
        bool is_answered = (int32_t)(answered - request) >= 0;
        *answer = control->answer;
        if (is_answered && version % 2 == 0 && atomic_fetch_add(&control->version, 0) == version)
            break;
        if (deadline_has_passed(deadline))
            return false;
        wait_while_equal(&control->answered, answered,
                         is_answered ? deadline_in(NS_PER_MS) : deadline);
    }
    if (answer->queue_count > CONTROL_QUEUES_MAX)
        answer->queue_count = CONTROL_QUEUES_MAX;
    return true;
}

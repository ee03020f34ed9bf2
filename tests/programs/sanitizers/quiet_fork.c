// Part of each test program under ASan. GCC 12's allocator takes no locks around a fork, so a child
// hangs if another thread was inside it, as one that has just started often is. So a fork first
// waits a little for the other threads to sleep.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    POLL_US = 2000,
    MOST_POLLS = 50
};

static int count_running_threads(void)
{
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; tasks && (task = readdir(tasks));) {
        char path[sizeof task->d_name + sizeof "/stat"], status[64] = "";
        snprintf(path, sizeof path, "%s/stat", task->d_name);
        int file = task->d_name[0] == '.' ? -1 : openat(dirfd(tasks), path, O_RDONLY | O_CLOEXEC);
        if (file < 0)
            continue;
        if (read(file, status, sizeof status - 1) > 0 &&
            (strstr(status, ") R ") || strstr(status, ") D ")))
            count++;
        close(file);
    }
    if (tasks)
        closedir(tasks);
    return count;
}

static void await_quiet(void)
{
    int saved_errno = errno;
    for (int polls = 0; polls < MOST_POLLS && count_running_threads() > 1; polls++)
        usleep(POLL_US);
    errno = saved_errno;
}

__attribute__((constructor)) static void on_load(void)
{
    pthread_atfork(await_quiet, NULL, NULL);
}

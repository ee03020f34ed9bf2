// For a program that is killed at a given instant, and whose test must know how far it had come.
#pragma once

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum {
    REPORTING_THREADS = 2,
    MICROSECONDS_PER_S = 1000000,
    NS_PER_MICROSECOND = 1000,
};

// In a shared mapping of a file, which outlives the process.
struct last_words {
    uint64_t pid;
    uint64_t finished[REPORTING_THREADS]; // how many rounds each thread has completed
};

static inline struct last_words *open_last_words(const char *path)
{
    int fd = open(path, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (fd < 0 || ftruncate(fd, sizeof(struct last_words)))
        abort();
    void *memory = mmap(NULL, sizeof(struct last_words), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (memory == MAP_FAILED)
        abort();
    close(fd);
    struct last_words *words = (struct last_words *)memory;
    words->pid = getpid();
    return words;
}

static inline void report_round(struct last_words *words, int thread)
{
    __atomic_fetch_add(&words->finished[thread], 1, __ATOMIC_SEQ_CST);
}

// The kernel sends the signal, wherever the threads are.
static inline void be_killed_in(long microseconds)
{
    struct sigevent event;
    memset(&event, 0, sizeof event);
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGKILL;
    struct itimerspec when = {{0, 0},
                              {microseconds / MICROSECONDS_PER_S,
                               microseconds % MICROSECONDS_PER_S * NS_PER_MICROSECOND + 1}};
    timer_t timer;
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) || timer_settime(timer, 0, &when, NULL))
        abort();
}

// Timing works on request.
#include "meter.h"

#include "base/clock.h"

#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <valgrind/callgrind.h>

// Time for other threads to finish what the work has asked of them, so that it is counted.
#define SETTLING_NS (3 * NS_PER_MS)

struct request {
    const struct work *work;
    unsigned threads;
    uint64_t count;
    pthread_barrier_t start;
    cpu_set_t cores; // that the process may use
    _Atomic unsigned placed;
};

void meter_require(int status, const char *step)
{
    if (!status)
        return;
    fprintf(stderr, "benchmark: cannot %s: status %d\n", step, status);
    exit(EXIT_FAILURE);
}

// A work is over too soon for the scheduler to spread its threads.
static void take_own_core(struct request *request)
{
    unsigned skipped = request->placed++ % CPU_COUNT(&request->cores);
    int core = 0;
    while (!CPU_ISSET(core, &request->cores) || skipped--)
        core++;
    cpu_set_t own;
    CPU_ZERO(&own);
    CPU_SET(core, &own);
    meter_require(sched_setaffinity(0, sizeof own, &own), "choose a core");
}

static void take_part(struct request *request)
{
    if (request->threads > 1)
        take_own_core(request);
    pthread_barrier_wait(&request->start);
    request->work->repeat(request->count);
}

// The other threads outlive a request, as the first does, so that all are equally warm.
static struct {
    unsigned size;
    struct request *request;
    sem_t asked, done;
} crew;

static void *serve_in_crew(void *unused)
{
    while (!sem_wait(&crew.asked)) {
        take_part(crew.request);
        sem_post(&crew.done);
    }
    return unused;
}

static void perform(struct request *request)
{
    const unsigned others = request->threads - 1;
    meter_require(sched_getaffinity(0, sizeof request->cores, &request->cores), "list the cores");
    pthread_barrier_init(&request->start, NULL, request->threads);
    crew.request = request;
    for (pthread_t thread; crew.size < others; crew.size++)
        meter_require(pthread_create(&thread, NULL, serve_in_crew, NULL), "start a thread");
    for (unsigned i = 0; i < others; i++)
        sem_post(&crew.asked);
    take_part(request);
    for (unsigned i = 0; i < others; i++)
        sem_wait(&crew.done);
    pthread_barrier_destroy(&request->start);
    sched_setaffinity(0, sizeof request->cores, &request->cores);
}

static void answer(struct request *request, const char *mode)
{
    bool is_heard = strcmp(mode, "plain") != 0;
    meter_require(is_heard && !(listener_start && listener_start(mode)), "listen in that mode");
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_ZERO_STATS;
    uint64_t processor = clock_read(CLOCK_PROCESS_CPUTIME_ID), start = clock_read(CLOCK_MONOTONIC);
    perform(request);
    if (is_heard)
        listener_deliver();
    uint64_t elapsed = clock_read(CLOCK_MONOTONIC) - start;
    CALLGRIND_DUMP_STATS;
    struct timespec settling = clock_timespec(SETTLING_NS);
    nanosleep(&settling, NULL);
    processor = clock_read(CLOCK_PROCESS_CPUTIME_ID) - processor;
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", processor, elapsed,
           is_heard ? listener_stop() : 0);
}

void meter_serve(const struct work *works)
{
    sem_init(&crew.asked, 0, 0);
    sem_init(&crew.done, 0, 0);
    setlinebuf(stdout);
    printf("%d\n", getpid());
    for (char line[BUFSIZ]; fgets(line, sizeof line, stdin);) {
        char *rest = line;
        const char *name = strsep(&rest, " "), *mode = strsep(&rest, " ");
        struct request request = {.work = works};
        while (request.work->name && strcmp(request.work->name, name) != 0)
            request.work++;
        request.threads = rest ? strtoul(rest, &rest, 10) : 0;
        meter_require(!request.work->name || !request.threads, "understand the request");
        request.count = strtoull(rest, NULL, 10);
        answer(&request, mode);
    }
}

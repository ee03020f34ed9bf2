// The threads that serve every queue of every GPU, and the order in which they do things.
//
// Each thread alternates between advancing all queues and running one turn of a job. So a small
// kernel is noticed, run and completed by one thread, with no hand-over. More threads are woken, up
// to one for each core, when work outlasts a few turns. Of the threads with nothing to do, the last
// one awake polls and the others sleep.
#include "softgpu/command/processor.h"

#include "base/clock.h"
#include "softgpu/command/aql.h"
#include "softgpu/command/bus.h"
#include "softgpu/command/job.h"
#include "softgpu/command/placement.h"
#include "softgpu/command/queue.h"
#include "softgpu/command/registers.h"
#include "softgpu/command/sdma.h"
#include "softgpu/device/futex.h"
#include "softgpu/perf/monitor.h"
#include "softgpu/shader/workgroup.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/prctl.h>

// Shorter work is over before a sleeping thread could join it.
#define BUSY_BEFORE_HELP (40 * NS_PER_US)
// An idle poller spins, then sleeps for a fixed part of the time that it has been idle.
#define IDLE_SPIN (60 * NS_PER_US)
#define SHORTEST_SLEEP (20 * NS_PER_US)
#define LONGEST_SLEEP (4 * NS_PER_MS)
#define IDLE_TIME_PER_SLEEP 16
#define TIMER_SLACK (2 * NS_PER_US)
// Sleeping waves are run for this long, then left alone for this long.
#define WAITING_SPIN (50 * NS_PER_US)
#define WAITING_SLEEP (150 * NS_PER_US)
#define PAUSES_PER_SPIN 16

TAILQ_HEAD(job_list, job);

static struct {
    pthread_mutex_t lock;
    pthread_cond_t help_wanted, turn_settled;
    TAILQ_HEAD(, queue) queues;
    struct job_list jobs, new_jobs;
    unsigned threads, sleeping_threads;
    uint64_t last_activity;
    _Atomic uint32_t poller_is_asleep;
} processor;

static cpu_set_t cores;
static unsigned core_count;
static _Thread_local bool is_processor_thread __attribute__((tls_model("initial-exec")));

static bool start_thread(void);

void processor_reset_after_fork(void)
{
    memset(&processor, 0, sizeof processor);
    // The lock is held briefly and often, so spinning for it beats sleeping.
    processor.lock = (pthread_mutex_t)PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
    pthread_cond_init(&processor.help_wanted, NULL);
    pthread_cond_init(&processor.turn_settled, NULL);
    TAILQ_INIT(&processor.queues);
    TAILQ_INIT(&processor.jobs);
    TAILQ_INIT(&processor.new_jobs);
    bus_reset_after_fork();
    placement_reset_after_fork();
    registers_reset_after_fork();
}

void processor_init(void)
{
    processor_reset_after_fork();
    core_count = sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores);
}

bool processor_owns_this_thread(void)
{
    return is_processor_thread;
}

// Of packets that may overlap and arrive together, the last gets the first turn. That is as legal
// as any order, and shows up a program that counts on the obvious one.
void job_submit(struct job *job)
{
    job->queue->jobs++;
    TAILQ_INSERT_HEAD(&processor.new_jobs, job, link);
}

static void remove_job(struct job *job)
{
    job->queue->jobs--;
    TAILQ_REMOVE(&processor.jobs, job, link);
    job->kind->destroy(job);
}

static unsigned gpus_with_dispatches(void)
{
    unsigned gpus = 0;
    const struct queue *queue;
    TAILQ_FOREACH(queue, &processor.queues, link)
        gpus |= (unsigned)(queue->is.kind == QUEUE_AQL && queue->jobs) << queue->is.gpu;
    return gpus;
}

static bool advance_queues(void)
{
    bool advanced = false;
    struct queue *queue;
    TAILQ_FOREACH(queue, &processor.queues, link) {
        if (queue_is_running(queue) && queue_poll(queue))
            advanced |= queue->is.kind == QUEUE_AQL ? aql_advance(queue) : sdma_advance(queue);
    }
    TAILQ_CONCAT(&processor.jobs, &processor.new_jobs, link);
    if (monitor_counting_gpus())
        monitor_set_busy_gpus(gpus_with_dispatches());
    return advanced;
}

static bool claim_turn(struct turn *turn)
{
    struct job *job;
    TAILQ_FOREACH(job, &processor.jobs, link) {
        if (!queue_is_running(job->queue) || !job->kind->claim(job, turn))
            continue;
        TAILQ_REMOVE(&processor.jobs, job, link);
        TAILQ_INSERT_TAIL(&processor.jobs, job, link);
        job->queue->running_turns++;
        turn->job = job;
        return true;
    }
    return false;
}

static enum turn_outcome settle_turn(struct turn *turn)
{
    struct job *job = turn->job;
    struct queue *queue = job->queue;
    enum turn_outcome outcome = job->kind->settle(job, turn);
    if (outcome == TURN_ENDED_JOB)
        remove_job(job);
    if (--queue->running_turns == 0 && queue->halted)
        pthread_cond_broadcast(&processor.turn_settled);
    turn->job = NULL;
    return outcome;
}

static void call_for_help(void)
{
    if (!processor.sleeping_threads && processor.threads >= core_count)
        return;
    struct job *job;
    TAILQ_FOREACH(job, &processor.jobs, link) {
        if (!queue_is_running(job->queue) || !job->kind->has_work(job))
            continue;
        if (processor.sleeping_threads)
            pthread_cond_signal(&processor.help_wanted);
        else
            start_thread();
        return;
    }
}

static void sleep_until_nudged(uint64_t ns)
{
    processor.poller_is_asleep = true;
    futex_wait(&processor.poller_is_asleep, true, clock_read(CLOCK_MONOTONIC) + ns, FUTEX_ANYONE);
    processor.poller_is_asleep = false;
}

void processor_nudge(void)
{
    if (processor.poller_is_asleep && atomic_exchange(&processor.poller_is_asleep, false))
        futex_wake(&processor.poller_is_asleep, FUTEX_ANYONE);
}

// Spinning never yields: a host thread that spins too would keep the core for milliseconds.
static void pause_between_polls(uint64_t idle)
{
    if (idle >= IDLE_SPIN || core_count == 1) {
        sleep_until_nudged(MAX(SHORTEST_SLEEP, MIN(idle / IDLE_TIME_PER_SLEEP, LONGEST_SLEEP)));
        return;
    }
#ifdef __x86_64__
    for (int i = 0; i < PAUSES_PER_SPIN; i++)
        __builtin_ia32_pause();
#endif
}

// Called with the lock, and returns without it.
static void idle(uint64_t now)
{
    if (processor.threads - processor.sleeping_threads > 1) {
        processor.sleeping_threads++;
        pthread_cond_wait(&processor.help_wanted, &processor.lock);
        processor.sleeping_threads--;
        pthread_mutex_unlock(&processor.lock);
        return;
    }
    uint64_t idle_time = now - processor.last_activity;
    pthread_mutex_unlock(&processor.lock);
    pause_between_polls(idle_time);
}

// Returns when there are no queues. Page tables are held before the lock is taken, never after.
static void serve_queues(struct turn *turn)
{
    uint64_t busy_since = clock_read(CLOCK_MONOTONIC), last_work = busy_since;
    for (;;) {
        gpu_memory_hold();
        pthread_mutex_lock(&processor.lock);
        if (TAILQ_EMPTY(&processor.queues))
            break;

        uint64_t now = clock_read(CLOCK_MONOTONIC);
        bool waited = false, had_turn = turn->job != NULL;
        if (had_turn)
            waited = settle_turn(turn) == TURN_WAITED;
        bool advanced = advance_queues();
        if (had_turn || advanced)
            processor.last_activity = now;
        if (!had_turn)
            busy_since = now;
        if (!waited || advanced)
            last_work = now;

        if (now - last_work > WAITING_SPIN) {
            pthread_mutex_unlock(&processor.lock);
            gpu_memory_release();
            sleep_until_nudged(WAITING_SLEEP);
        } else if (claim_turn(turn)) {
            if (!waited && now - busy_since > BUSY_BEFORE_HELP)
                call_for_help();
            pthread_mutex_unlock(&processor.lock);
            turn->job->kind->run(turn->job, turn);
            gpu_memory_release();
        } else if (advanced) {
            pthread_mutex_unlock(&processor.lock);
            gpu_memory_release();
        } else {
            gpu_memory_release();
            idle(now);
        }
    }
    processor.threads--;
    pthread_cond_broadcast(&processor.help_wanted);
    pthread_mutex_unlock(&processor.lock);
    gpu_memory_release();
}

// ThreadSanitizer's, if the program has it.
typedef void annotation(const char *file, int line);
extern annotation AnnotateIgnoreWritesBegin __attribute__((weak, visibility("default")));
extern annotation AnnotateIgnoreWritesEnd __attribute__((weak, visibility("default")));

// It would see this thread's memcpy but not the doorbells and signals that order it, and report
// races that no real device could show. A build that is itself instrumented wants to be seen.
static void annotate(annotation *function)
{
#ifdef __SANITIZE_THREAD__
    function = NULL;
#endif
    if (function)
        function(__FILE__, __LINE__);
}

static void *thread_main(void *core)
{
    is_processor_thread = true;
    pthread_setname_np(pthread_self(), "softgpu");
    prctl(PR_SET_TIMERSLACK, TIMER_SLACK);
    if (CPU_COUNT(&cores))
        sched_setaffinity(0, sizeof cores, &cores);

    annotate(AnnotateIgnoreWritesBegin);
    struct turn turn = {.core = core};
    STAILQ_INIT(&turn.workgroups);
    serve_queues(&turn);
    if (turn.spare_workgroup)
        workgroup_destroy(turn.spare_workgroup);
    shader_core_destroy(turn.core);
    annotate(AnnotateIgnoreWritesEnd);
    return NULL;
}

// The program's signals are never delivered to these threads; the guard's must be.
static bool start_thread(void)
{
    struct shader_core *core = shader_core_create();
    if (!core)
        return false;

    sigset_t blocked, before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    pthread_t thread;
    int error = pthread_create(&thread, NULL, thread_main, core);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error) {
        shader_core_destroy(core);
        return false;
    }
    pthread_detach(thread);
    processor.threads++;
    return true;
}

struct queue *processor_add_queue(const struct queue_description *description)
{
    struct queue *queue = queue_create(description);
    if (!queue)
        return NULL;

    pthread_mutex_lock(&processor.lock);
    bool is_served = processor.threads || start_thread();
    if (is_served) {
        TAILQ_INSERT_TAIL(&processor.queues, queue, link);
        processor.last_activity = clock_read(CLOCK_MONOTONIC);
    }
    pthread_mutex_unlock(&processor.lock);
    if (!is_served) {
        free(queue);
        return NULL;
    }
    processor_nudge();
    return queue;
}

void processor_remove_queue(struct queue *queue)
{
    pthread_mutex_lock(&processor.lock);
    queue->halted = true;
    while (queue->running_turns)
        pthread_cond_wait(&processor.turn_settled, &processor.lock);
    for (struct job *job = TAILQ_FIRST(&processor.jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        if (job->queue == queue)
            remove_job(job);
    }
    TAILQ_REMOVE(&processor.queues, queue, link);
    pthread_mutex_unlock(&processor.lock);
    free(queue);
    processor_nudge();
}

void processor_pause_queue(struct queue *queue, bool paused)
{
    pthread_mutex_lock(&processor.lock);
    queue->paused = paused;
    pthread_mutex_unlock(&processor.lock);
    processor_nudge();
}

void processor_set_cu_mask(struct queue *queue, const uint32_t mask[CU_MASK_WORDS])
{
    pthread_mutex_lock(&processor.lock);
    memcpy(queue->cu_mask, mask, sizeof queue->cu_mask);
    pthread_mutex_unlock(&processor.lock);
}

void processor_set_trap_handler(unsigned gpu, uint64_t code, uint64_t memory)
{
    pthread_mutex_lock(&processor.lock);
    bus_set_trap_handler(gpu, code, memory);
    pthread_mutex_unlock(&processor.lock);
    gpu_memory_await_holders();
}

// A thread holds the page tables from before it claims a turn until it has run it.
void processor_set_trap_interval(unsigned gpu, uint32_t microseconds)
{
    pthread_mutex_lock(&processor.lock);
    bus_set_trap_interval(gpu, microseconds);
    pthread_mutex_unlock(&processor.lock);
    gpu_memory_await_holders();
}

void processor_halt_gpu(unsigned gpu)
{
    struct queue *queue;
    TAILQ_FOREACH(queue, &processor.queues, link)
        queue->halted |= queue->is.gpu == gpu;
}

bool processor_runs_waves(unsigned gpu)
{
    const struct queue *queue;
    TAILQ_FOREACH(queue, &processor.queues, link)
        if (queue->is.gpu == gpu && queue->is.kind == QUEUE_AQL && queue->running_turns)
            return true;
    return false;
}

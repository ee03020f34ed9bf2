// Answering for the signals that we have replaced.
#include "sdk/hsa/signal_times.h"

#include "base/clock.h"
#include "base/map.h"
#include "base/wait.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/overlap.h"

#define POLL_NS (10 * NS_PER_US)

enum {
    SPINS = 10000, // a few microseconds, after which the holder may not be running
};

// Kept until its signal is destroyed, since programs use their signals over and over.
struct answer {
    bool is_valid;
    enum pending_kind kind;
    struct pending *source; // until the times are known; its `answer` leads back here
    uint64_t start, end;    // in nanoseconds
};

static atomic_bool is_locked;
static struct map answers;         // by the handle of the program's signal
_Atomic size_t signal_times_count; // changed under the lock

__attribute__((noinline)) static void wait_for_lock(void)
{
    for (int tries = 0; is_locked || atomic_exchange(&is_locked, true); tries++)
        if (tries >= SPINS)
            sleep_for(POLL_NS);
}

// It is taken twice for each kernel that has a signal, for a few instructions. A mutex would cost
// more than those.
static inline void lock(void)
{
    if (atomic_exchange_explicit(&is_locked, true, memory_order_acquire))
        wait_for_lock();
}

static inline void unlock(void)
{
    atomic_store_explicit(&is_locked, false, memory_order_release);
}

static void part_from_source(struct answer *answer)
{
    if (answer->source)
        answer->source->answer = NULL;
    answer->source = NULL;
}

static void invalidate(struct answer *answer)
{
    if (answer && answer->is_valid) {
        part_from_source(answer);
        *answer = (struct answer){0};
        signal_times_count--;
    }
}

void signal_times_expect(struct pending *pending)
{
    uint64_t key = pending->program_signal.handle;
    lock();
    struct answer *answer = map_get(&answers, key);
    if (!answer && (answer = calloc(1, sizeof *answer)) && !map_put(&answers, key, answer)) {
        free(answer);
        answer = NULL;
    }
    if (answer) {
        if (!answer->is_valid)
            signal_times_count++;
        part_from_source(answer);
        pending->answer = answer;
        *answer = (struct answer){.is_valid = true, .kind = pending->kind, .source = pending};
    } else {
        incident_count(&out_of_memory, 1);
    }
    unlock();
}

void signal_times_resolve(struct pending *pending, uint64_t start, uint64_t end)
{
    lock();
    struct answer *answer = pending->answer;
    if (answer) {
        part_from_source(answer);
        answer->start = start;
        answer->end = end;
    }
    unlock();
}

void signal_times_forget(hsa_signal_t signal)
{
    if (!signal.handle || !signal_times_are_kept())
        return;
    lock();
    invalidate(map_get(&answers, signal.handle));
    unlock();
}

// The runtime still uses the signal after changing its value, when the program may already be
// destroying it. The lock makes that wait.
void signal_complete(hsa_signal_t signal)
{
    lock();
    HSA(hsa_signal_subtract_screlease)(signal, 1);
    unlock();
}

static const struct answer *answer_for(hsa_signal_t signal, enum pending_kind kind)
{
    const struct answer *answer = map_get(&answers, signal.handle);
    return answer && answer->is_valid && answer->kind == kind ? answer : NULL;
}

static hsa_status_t hook_dispatch_time(hsa_agent_t agent, hsa_signal_t signal,
                                       hsa_amd_profiling_dispatch_time_t *time)
{
    lock();
    const struct answer *answer = answer_for(signal, PENDING_DISPATCH);
    hsa_status_t status = HSA(hsa_amd_profiling_get_dispatch_time)(
        agent, answer && answer->source ? answer->source->signal : signal, time);
    if (status == HSA_STATUS_SUCCESS && answer && !answer->source)
        *time = (hsa_amd_profiling_dispatch_time_t){ns_to_system_ticks(answer->start),
                                                    ns_to_system_ticks(answer->end)};
    unlock();
    return status;
}

static hsa_status_t hook_copy_time(hsa_signal_t signal, hsa_amd_profiling_async_copy_time_t *time)
{
    hsa_status_t status = HSA_STATUS_SUCCESS;
    lock();
    const struct answer *answer = time ? answer_for(signal, PENDING_COPY) : NULL;
    if (answer && !answer->source)
        *time = (hsa_amd_profiling_async_copy_time_t){ns_to_system_ticks(answer->start),
                                                      ns_to_system_ticks(answer->end)};
    else
        status = HSA(hsa_amd_profiling_get_async_copy_time)(
            answer ? answer->source->signal : signal, time);
    unlock();
    return status;
}

static hsa_status_t hook_destroy(hsa_signal_t signal)
{
    overlap_catch_up(); // a later packet may have told the program that its kernel has ended
    lock();
    struct answer *answer = map_remove(&answers, signal.handle);
    invalidate(answer);
    unlock();
    free(answer);
    return HSA(hsa_signal_destroy)(signal);
}

const struct hook signal_times_hooks[] = {
    HOOK(hsa_amd_profiling_get_dispatch_time, hook_dispatch_time),
    HOOK(hsa_amd_profiling_get_async_copy_time, hook_copy_time),
    HOOK(hsa_signal_destroy, hook_destroy),
    {0},
};

void signal_times_detach(void)
{
    size_t cursor = 0;
    lock();
    for (struct map_entry *entry; (entry = map_next(&answers, &cursor));) {
        invalidate(entry->value);
        free(entry->value);
    }
    map_free(&answers);
    unlock();
}

void signal_times_after_fork(void)
{
    unlock();
    answers = (struct map){0};
    signal_times_count = 0;
}

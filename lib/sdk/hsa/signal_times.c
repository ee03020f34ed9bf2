// Answering for the signals that we have replaced.
#include "sdk/hsa/signal_times.h"

#include "base/map.h"
#include "sdk/core/incidents.h"

// Kept until its signal is destroyed, since programs use their signals over and over.
struct answer {
    bool is_valid;
    enum pending_kind kind;
    const struct pending *source; // until the times are known
    hsa_amd_profiling_dispatch_time_t times;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map answers;         // by the handle of the program's signal
_Atomic size_t signal_times_count; // changed under the lock

static void invalidate(struct answer *answer)
{
    if (answer && answer->is_valid) {
        *answer = (struct answer){0};
        signal_times_count--;
    }
}

void signal_times_expect(struct pending *pending)
{
    uint64_t key = pending->program_signal.handle;
    pthread_mutex_lock(&lock);
    struct answer *answer = map_get(&answers, key);
    if (!answer && (answer = calloc(1, sizeof *answer)) && !map_put(&answers, key, answer)) {
        free(answer);
        answer = NULL;
    }
    if (answer) {
        if (!answer->is_valid)
            signal_times_count++;
        *answer = (struct answer){.is_valid = true, .kind = pending->kind, .source = pending};
    } else {
        incident_count(&out_of_memory, 1);
    }
    pthread_mutex_unlock(&lock);
}

void signal_times_resolve(struct pending *pending, uint64_t start, uint64_t end)
{
    pthread_mutex_lock(&lock);
    struct answer *answer = map_get(&answers, pending->program_signal.handle);
    if (answer && answer->source == pending) {
        answer->source = NULL;
        answer->times =
            (hsa_amd_profiling_dispatch_time_t){ns_to_system_ticks(start), ns_to_system_ticks(end)};
    }
    pthread_mutex_unlock(&lock);
}

void signal_times_forget(hsa_signal_t signal)
{
    if (!signal.handle || !signal_times_are_kept())
        return;
    pthread_mutex_lock(&lock);
    invalidate(map_get(&answers, signal.handle));
    pthread_mutex_unlock(&lock);
}

// The runtime still uses the signal after changing its value, when the program may already be
// destroying it. The lock makes that wait.
void signal_complete(hsa_signal_t signal)
{
    pthread_mutex_lock(&lock);
    HSA(hsa_signal_subtract_screlease)(signal, 1);
    pthread_mutex_unlock(&lock);
}

static const struct answer *answer_for(hsa_signal_t signal, enum pending_kind kind)
{
    const struct answer *answer = map_get(&answers, signal.handle);
    return answer && answer->is_valid && answer->kind == kind ? answer : NULL;
}

static hsa_status_t hook_dispatch_time(hsa_agent_t agent, hsa_signal_t signal,
                                       hsa_amd_profiling_dispatch_time_t *time)
{
    pthread_mutex_lock(&lock);
    const struct answer *answer = answer_for(signal, PENDING_DISPATCH);
    hsa_status_t status = HSA(hsa_amd_profiling_get_dispatch_time)(
        agent, answer && answer->source ? answer->source->signal : signal, time);
    if (status == HSA_STATUS_SUCCESS && answer && !answer->source)
        *time = answer->times;
    pthread_mutex_unlock(&lock);
    return status;
}

static hsa_status_t hook_copy_time(hsa_signal_t signal, hsa_amd_profiling_async_copy_time_t *time)
{
    hsa_status_t status = HSA_STATUS_SUCCESS;
    pthread_mutex_lock(&lock);
    const struct answer *answer = time ? answer_for(signal, PENDING_COPY) : NULL;
    if (answer && !answer->source)
        *time = (hsa_amd_profiling_async_copy_time_t){answer->times.start, answer->times.end};
    else
        status = HSA(hsa_amd_profiling_get_async_copy_time)(
            answer ? answer->source->signal : signal, time);
    pthread_mutex_unlock(&lock);
    return status;
}

static hsa_status_t hook_destroy(hsa_signal_t signal)
{
    pthread_mutex_lock(&lock);
    struct answer *answer = map_remove(&answers, signal.handle);
    invalidate(answer);
    pthread_mutex_unlock(&lock);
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
    pthread_mutex_lock(&lock);
    for (struct map_entry *entry; (entry = map_next(&answers, &cursor));)
        free(entry->value);
    map_free(&answers);
    signal_times_count = 0;
    pthread_mutex_unlock(&lock);
}

void signal_times_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    answers = (struct map){0};
    signal_times_count = 0;
}

// A producer must move a queue's write index, so the functions that do are watched.
#include "sdk/hsa/earlier_queues.h"

#include "sdk/core/incidents.h"
#include "sdk/core/listeners.h"
#include "sdk/hsa/queue.h"

static struct incident hsa_reached_late =
    INCIDENT(HSA_REACHED_LATE, UNSUPPORTED, LOG_INFO,
             "HSA runtimes were running before the SDK was loaded, so earlier calls, copies and "
             "allocations, and the host symbols of earlier kernels, are unknown: load the SDK "
             "first, as rocprofv3 exec does");

static struct incident queue_predates_sdk =
    INCIDENT(QUEUE_PREDATES_SDK, UNSUPPORTED, LOG_WARNING,
             "queues were created before the SDK was loaded, so their kernels are untraced: load "
             "the SDK before the first use of the GPU, as rocprofv3 exec does");

enum {
    MOST_COUNTED = 1024
};

static const hsa_queue_t *_Atomic counted[MOST_COUNTED];
static void *below[OPERATION_COUNT];

static void note_use(const hsa_queue_t *handle)
{
    if (!listeners_of(FIRST_OF_KERNEL_DISPATCH) || queue_find(handle) ||
        !(handle->features & HSA_QUEUE_FEATURE_KERNEL_DISPATCH))
        return;
    for (size_t i = 0; i < MOST_COUNTED; i++) {
        const hsa_queue_t *known = counted[i];
        if (!known && atomic_compare_exchange_strong(&counted[i], &known, handle)) {
            incident_count(&queue_predates_sdk, 1);
            return;
        }
        if (known == handle)
            return;
    }
}

#define WATCH(type, function, arguments, ...)                                \
    static type watch_##function(const hsa_queue_t *queue, __VA_ARGS__)      \
    {                                                                        \
        note_use(queue);                                                     \
        return ((pointer_to_##function)below[INDEX_OF_##function])arguments; \
    }

WATCH(void, hsa_queue_store_write_index_relaxed, (queue, index), uint64_t index)
WATCH(void, hsa_queue_store_write_index_screlease, (queue, index), uint64_t index)
WATCH(uint64_t, hsa_queue_add_write_index_relaxed, (queue, count), uint64_t count)
WATCH(uint64_t, hsa_queue_add_write_index_scacquire, (queue, count), uint64_t count)
WATCH(uint64_t, hsa_queue_add_write_index_screlease, (queue, count), uint64_t count)
WATCH(uint64_t, hsa_queue_add_write_index_scacq_screl, (queue, count), uint64_t count)
WATCH(uint64_t, hsa_queue_cas_write_index_relaxed, (queue, from, to), uint64_t from, uint64_t to)
WATCH(uint64_t, hsa_queue_cas_write_index_scacquire, (queue, from, to), uint64_t from, uint64_t to)
WATCH(uint64_t, hsa_queue_cas_write_index_screlease, (queue, from, to), uint64_t from, uint64_t to)
WATCH(uint64_t, hsa_queue_cas_write_index_scacq_screl, (queue, from, to), uint64_t from,
      uint64_t to)

static const struct hook watchers[] = {
    HOOK(hsa_queue_store_write_index_relaxed, watch_hsa_queue_store_write_index_relaxed),
    HOOK(hsa_queue_store_write_index_screlease, watch_hsa_queue_store_write_index_screlease),
    HOOK(hsa_queue_add_write_index_relaxed, watch_hsa_queue_add_write_index_relaxed),
    HOOK(hsa_queue_add_write_index_scacquire, watch_hsa_queue_add_write_index_scacquire),
    HOOK(hsa_queue_add_write_index_screlease, watch_hsa_queue_add_write_index_screlease),
    HOOK(hsa_queue_add_write_index_scacq_screl, watch_hsa_queue_add_write_index_scacq_screl),
    HOOK(hsa_queue_cas_write_index_relaxed, watch_hsa_queue_cas_write_index_relaxed),
    HOOK(hsa_queue_cas_write_index_scacquire, watch_hsa_queue_cas_write_index_scacquire),
    HOOK(hsa_queue_cas_write_index_screlease, watch_hsa_queue_cas_write_index_screlease),
    HOOK(hsa_queue_cas_write_index_scacq_screl, watch_hsa_queue_cas_write_index_scacq_screl),
    {0},
};

void earlier_queues_watch(void)
{
    incident_count(&hsa_reached_late, 1);
    for (const struct hook *hook = watchers; hook->function; hook++)
        below[hook->index] = next_functions[hook->index];
    table_hook_below_wrappers(watchers);
}

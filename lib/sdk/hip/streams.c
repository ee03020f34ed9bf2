// A map of streams under a lock, and a small cache of it in each thread.
#include "sdk/hip/streams.h"

#include "base/map.h"
#include "sdk/core/incidents.h"

#include <errno.h>
#include <pthread.h>

// HIP's handles that are not addresses. Older headers lack the first.
#define STREAM_LEGACY 1
#define STREAM_PER_THREAD 2

enum {
    CACHE_SIZE = 8
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map ids; // by stream; the values are numbers
static _Atomic uint64_t last_id;
static _Atomic uint64_t generation; // changes when a stream is destroyed

static __thread uint64_t own_stream_id;
static __thread struct stream_cache {
    uint64_t generation;
    uint32_t next;
    uint32_t ids[CACHE_SIZE];
    hipStream_t streams[CACHE_SIZE];
} cache;

static uint64_t look_up(hipStream_t stream)
{
    int saved_errno = errno;
    pthread_mutex_lock(&lock);
    uint64_t id = (uintptr_t)map_get(&ids, (uintptr_t)stream);
    if (!id && !map_put(&ids, (uintptr_t)stream, (void *)(id = ++last_id)))
        incident_count(&out_of_memory, 1);
    pthread_mutex_unlock(&lock);
    errno = saved_errno;
    return id;
}

uint64_t stream_id_of(hipStream_t stream, bool null_is_per_thread)
{
    if ((uintptr_t)stream == STREAM_PER_THREAD || (!stream && null_is_per_thread))
        return own_stream_id ? own_stream_id : (own_stream_id = ++last_id);
    if (!stream || (uintptr_t)stream == STREAM_LEGACY)
        return 0;

    uint64_t now = generation;
    if (cache.generation != now)
        cache = (struct stream_cache){.generation = now};
    for (int i = 0; i < CACHE_SIZE; i++)
        if (cache.streams[i] == stream)
            return cache.ids[i];
    uint32_t place = cache.next++ % CACHE_SIZE;
    cache.streams[place] = stream;
    return cache.ids[place] = look_up(stream);
}

void stream_use_notify(struct stream_use *use, rocprofiler_callback_phase_t phase)
{
    struct event *event = &use->event;
    bool is_entering = phase == ROCPROFILER_CALLBACK_PHASE_ENTER;
    if (is_entering) {
        *event = (struct event){.listeners = event->listeners,
                                .states = event->states,
                                .payload = &use->data,
                                .thread_id = this_thread->id};
        use->data.size = sizeof use->data;
        event_take_pushed_ids(this_thread, event);
    }
    rocprofiler_tracing_operation_t operation = event->listeners->operation;
    if (operation == ROCPROFILER_HIP_STREAM_SET)
        event_notify(this_thread, event, operation, phase);
    else if (!is_entering)
        event_notify(this_thread, event, operation, ROCPROFILER_CALLBACK_PHASE_NONE);
}

void stream_forget(hipStream_t stream)
{
    pthread_mutex_lock(&lock);
    if (map_remove(&ids, (uintptr_t)stream))
        generation++;
    pthread_mutex_unlock(&lock);
}

void streams_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    ids = (struct map){0};
    generation++;
}

// The public functions on buffers, and the handing out of lanes.
#include "sdk/core/buffer.h"

#include "base/clock.h"
#include "base/wait.h"
#include "sdk/core/batching.h"
#include "sdk/core/fork.h"
#include "sdk/core/incidents.h"
#include "sdk/core/listeners.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"

#include <rocprofiler/ext/keep_newest.h>

#include <errno.h>
#include <string.h>

static struct incident callback_stuck =
    INCIDENT(CALLBACK_STUCK, DROPPED, LOG_WARNING,
             "records were not delivered because a buffer's callback had not returned by the end");
static struct incident buffer_interrupted =
    INCIDENT(BUFFER_INTERRUPTED, DROPPED, LOG_WARNING,
             "writes or flushes failed in a signal handler that had interrupted the same buffer");

// How long the end of a tool waits for its callback to finish one more batch.
#define FINAL_PATIENCE_NS (30 * NS_PER_S)
// Far longer than another thread has a buffer's lock.
#define LOCK_PATIENCE_NS (200 * NS_PER_MS)

struct thread device_writer, driver_writer, settling_writer;
static struct registry buffers;

struct buffer *buffer_find(rocprofiler_buffer_id_t id)
{
    struct buffer *buffer = registry_get(&buffers, id.handle - 1);
    return buffer && !buffer->is_destroyed ? buffer : NULL;
}

// Set from before the thread asks for the lock until after it has released it.
static __thread struct {
    struct buffer *_Atomic first;
    _Atomic unsigned count;
} locks_held;

unsigned buffer_locks_held(void)
{
    return atomic_load_explicit(&locks_held.count, memory_order_relaxed);
}

void buffer_lock(struct buffer *buffer)
{
    unsigned count = buffer_locks_held();
    atomic_store_explicit(&locks_held.count, count + 1, memory_order_relaxed);
    if (!count)
        atomic_store_explicit(&locks_held.first, buffer, memory_order_relaxed);
    pthread_mutex_lock(&buffer->lock);
}

void buffer_unlock(struct buffer *buffer)
{
    pthread_mutex_unlock(&buffer->lock);
    atomic_store_explicit(&locks_held.count, buffer_locks_held() - 1, memory_order_relaxed);
}

static bool may_be_interrupted(const struct buffer *buffer)
{
    return buffer_locks_held() && locks_held.first == buffer;
}

bool buffer_lock_to_write(struct buffer *buffer)
{
    if (may_be_interrupted(buffer)) {
        incident_count(&buffer_interrupted, 1);
        return false;
    }
    buffer_lock(buffer);
    return true;
}

bool buffer_is_interrupted(struct buffer *buffer)
{
    if (!may_be_interrupted(buffer))
        return false;
    if (lock_until(&buffer->lock, deadline_in(LOCK_PATIENCE_NS))) {
        pthread_mutex_unlock(&buffer->lock);
        return false;
    }
    incident_count(&buffer_interrupted, 1);
    return true;
}

static void lane_give_up(struct lane *lane)
{
    struct buffer *buffer = lane->buffer;
    buffer_lock(buffer);
    lane->is_owned = false;
    if (buffer->is_destroyed && !buffer->is_storage)
        batching_free_memory(buffer);
    buffer_unlock(buffer);
}

void lanes_give_up(struct thread *thread)
{
    for (size_t i = 0; i < thread->lanes.count; i++)
        if (thread->lanes.items[i])
            lane_give_up(thread->lanes.items[i]);
    array_free(&thread->lanes);
}

// Only a lane's owner knows that it is not writing, so it alone can let a dead buffer's chunk go.
static void give_up_dead_lanes(struct thread *thread)
{
    for (size_t i = 0; i < thread->lanes.count; i++) {
        struct lane *lane = thread->lanes.items[i];
        if (lane && lane->buffer->is_destroyed) {
            thread->lanes.items[i] = NULL;
            lane_give_up(lane);
        }
    }
}

static struct lane *unowned_lane(struct buffer *buffer, enum lane_order order)
{
    for (size_t i = 0; i < buffer->lanes[order].count; i++)
        if (!buffer->lanes[order].items[i]->is_owned)
            return buffer->lanes[order].items[i];

    struct lane *lane = aligned_alloc(_Alignof(struct lane), sizeof *lane);
    if (!lane || !array_append(&buffer->lanes[order], lane)) {
        free(lane);
        return NULL;
    }
    memset(lane, 0, sizeof *lane);
    lane->buffer = buffer;
    return lane;
}

struct lane *lane_claim(struct thread *thread, struct buffer *buffer, enum lane_order order)
{
    if (buffer_locks_held()) {
        incident_count(&buffer_interrupted, 1);
        return NULL;
    }
    int saved_errno = errno;
    give_up_dead_lanes(thread);
    size_t index = lane_index(buffer, order);
    struct lane *lane = NULL;
    if (array_reserve(&thread->lanes, index + 1)) {
        while (thread->lanes.count <= index)
            thread->lanes.items[thread->lanes.count++] = NULL;
        buffer_lock(buffer);
        lane = unowned_lane(buffer, order);
        if (lane)
            lane->is_owned = true;
        buffer_unlock(buffer);
        thread->lanes.items[index] = lane;
    }
    if (!lane)
        incident_count(&out_of_memory, 1);
    errno = saved_errno;
    return lane;
}

static struct buffer *buffer_create(struct context *context)
{
    struct buffer *buffer = calloc(1, sizeof *buffer);
    if (buffer) {
        buffer->context = context;
        pthread_mutex_init(&buffer->lock, NULL);
    }
    return buffer;
}

static rocprofiler_status_t buffer_publish(struct buffer *buffer, rocprofiler_buffer_id_t *id)
{
    rocprofiler_status_t status = configuration_register(&buffers, buffer, &buffer->id.handle);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        *id = buffer->id;
    return status;
}

rocprofiler_status_t rocprofiler_create_buffer(rocprofiler_context_id_t context, size_t size,
                                               size_t watermark, rocprofiler_buffer_policy_t policy,
                                               rocprofiler_buffer_tracing_cb_t callback,
                                               void *callback_data,
                                               rocprofiler_buffer_id_t *buffer_id)
{
    if (!callback || !buffer_id || !size || watermark > size ||
        (policy != ROCPROFILER_BUFFER_POLICY_DISCARD &&
         policy != ROCPROFILER_BUFFER_POLICY_LOSSLESS &&
         policy != ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST))
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct context *owner = context_find(context);
    if (!owner)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;

    tools_keep_code(callback);
    struct buffer *buffer = buffer_create(owner);
    struct batching *batching =
        buffer ? batching_create(buffer, size, watermark, policy, callback, callback_data) : NULL;
    if (!batching) {
        free(buffer);
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    }
    buffer->batching = batching;
    rocprofiler_status_t status = buffer_publish(buffer, buffer_id);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        free(batching);
    return status;
}

rocprofiler_status_t rocprofiler_ext_create_storage_buffer(rocprofiler_context_id_t context,
                                                           const rocprofiler_ext_storage_t *storage,
                                                           rocprofiler_buffer_id_t *buffer_id)
{
    if (!storage || !buffer_id || storage->size < sizeof *storage || !storage->acquire ||
        !storage->release)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct context *owner = context_find(context);
    if (!owner)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    tools_keep_code(storage->acquire);
    tools_keep_code(storage->release);
    struct buffer *buffer = buffer_create(owner);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    buffer->is_storage = true;
    buffer->storage = *storage;
    return buffer_publish(buffer, buffer_id);
}

rocprofiler_status_t rocprofiler_ext_store_call_arguments(rocprofiler_buffer_id_t buffer_id)
{
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    if (!buffer->is_storage)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    configuration_lock();
    bool is_too_late = buffer->is_in_service;
    if (!is_too_late)
        buffer->stores_arguments = true;
    configuration_unlock();
    return is_too_late ? ROCPROFILER_STATUS_ERROR_CONFIGURATION_LOCKED : ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_flush_buffer(rocprofiler_buffer_id_t buffer_id)
{
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    if (!buffer->is_closed)
        sources_collect();
    return buffer->is_storage ? ROCPROFILER_STATUS_SUCCESS : batching_drain(buffer, NO_DEADLINE);
}

static void buffer_close(struct buffer *buffer)
{
    buffer->is_closed = true;
    if (!buffer->is_storage)
        batching_close(buffer);
}

// A flush that finds no memory can be tried again, unless the buffer has been closed.
static void flush_or_abandon(struct buffer *buffer, uint64_t patience)
{
    rocprofiler_status_t status = batching_drain(buffer, patience);
    if (status == ROCPROFILER_STATUS_ERROR_BUFFER_BUSY)
        batching_abandon(buffer, &callback_stuck);
    else if (status != ROCPROFILER_STATUS_SUCCESS && buffer->is_closed)
        batching_abandon(buffer, &out_of_memory);
}

rocprofiler_status_t rocprofiler_destroy_buffer(rocprofiler_buffer_id_t buffer_id)
{
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    rocprofiler_status_t status = rocprofiler_flush_buffer(buffer_id);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    buffer_close(buffer);
    configuration_lock();
    listeners_rebuild(); // failing costs only time: a closed buffer ignores its writers
    configuration_unlock();

    if (!buffer->is_storage)
        flush_or_abandon(buffer, NO_DEADLINE); // what other threads wrote meanwhile
    buffer_lock(buffer);
    buffer->is_destroyed = true;
    if (!buffer->is_storage)
        batching_free_memory(buffer);
    buffer_unlock(buffer);
    return ROCPROFILER_STATUS_SUCCESS;
}

void buffers_flush_all(const struct tool *tool)
{
    struct buffer *buffer;
    registry_each(&buffers, buffer) {
        if (buffer->context->tool != tool || buffer->is_storage || buffer->is_destroyed)
            continue;
        flush_or_abandon(buffer, FINAL_PATIENCE_NS);
    }
}

void buffers_deliver_now(uint64_t patience)
{
    struct buffer *buffer;
    registry_each(&buffers, buffer)
        if (!buffer->is_storage && !buffer->is_closed)
            batching_flush(buffer, patience);
}

void buffers_close_all(const struct tool *tool)
{
    struct buffer *buffer;
    registry_each(&buffers, buffer)
        if (buffer->context->tool == tool)
            buffer_close(buffer);
}

// What the parent had in its lanes is the parent's. Another thread may have been changing it, so
// the child does not even free it.
void buffers_after_fork(void)
{
    struct thread writers[] = {device_writer, driver_writer, settling_writer};
    fork_set_aside(writers, sizeof writers);
    device_writer = driver_writer = settling_writer = (struct thread){0};
    struct buffer *buffer;
    registry_each(&buffers, buffer) {
        pthread_mutex_init(&buffer->lock, NULL);
        fork_set_aside(buffer->lanes, sizeof buffer->lanes);
        memset(buffer->lanes, 0, sizeof buffer->lanes);
        if (!buffer->is_storage)
            batching_after_fork(buffer);
    }
}

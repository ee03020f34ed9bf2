// The recording that the SDK's unit tests share.
#include "recording.h"

#include "base/clock.h"
#include "base/wait.h"

#include <sys/syscall.h>
#include <unistd.h>

void call_test(void **function)
{
    ((void (*)(void)) * function)();
}

uint64_t own_thread_id(void)
{
    return syscall(SYS_gettid);
}

static marker_record copy_of(const rocprofiler_record_header_t *header)
{
    if (header->kind != RETIREMENTS)
        return *(marker_record *)header->payload;
    const rocprofiler_buffer_tracing_correlation_id_retirement_record_t *retirement =
        header->payload;
    return (marker_record){.kind = retirement->kind,
                           .correlation_id.internal = retirement->internal_correlation_id};
}

static void keep_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                       rocprofiler_record_header_t **headers, size_t count, void *data,
                       uint64_t drop_count)
{
    struct recording *recording = data;
    if (context.handle != recording->context.handle || buffer.handle != recording->buffer.handle)
        abort();
    recording->batches_begun++;
    pthread_mutex_lock(&recording->gate);
    pthread_mutex_unlock(&recording->gate);
    for (size_t i = 0; i < count; i++) {
        recording->is_misaligned |= (uintptr_t)headers[i]->payload % 8;
        if (headers[i]->category != ROCPROFILER_BUFFER_CATEGORY_TRACING ||
            !array_append(&recording->records, copy_of(headers[i])))
            abort();
        *(uint64_t *)headers[i]->payload = UINT64_MAX; // the records are the callback's to change
    }
    if (!array_append(&recording->batch_sizes, count))
        abort();
    recording->drop_count = drop_count;
    recording->delivering_thread = own_thread_id();
    if (recording->in_callback)
        recording->in_callback(recording);
    recording->batches_done++;
}

rocprofiler_context_id_t new_context(void)
{
    rocprofiler_context_id_t context = {0};
    OK(rocprofiler_create_context(&context));
    return context;
}

void recording_add(struct recording *recording, rocprofiler_buffer_tracing_kind_t kind)
{
    OK(rocprofiler_configure_buffer_tracing_service(recording->context, kind, NULL, 0,
                                                    recording->buffer));
}

struct recording *recording_start(size_t size, size_t watermark, rocprofiler_buffer_policy_t policy)
{
    struct recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        abort();
    pthread_mutex_init(&recording->gate, NULL);
    recording->context = new_context();
    OK(rocprofiler_create_buffer(recording->context, size, watermark, policy, keep_batch, recording,
                                 &recording->buffer));
    recording_add(recording, MARKS);
    OK(rocprofiler_start_context(recording->context));
    return recording;
}

size_t recording_finish(struct recording *recording)
{
    OK(rocprofiler_stop_context(recording->context));
    OK(rocprofiler_flush_buffer(recording->buffer));
    assert_false(recording->is_misaligned);
    return recording->records.count;
}

void make_marks(size_t count)
{
    for (size_t i = 0; i < count; i++)
        roctxMarkA("mark");
}

void on_threads(int count, void *(*function)(void *), void *argument)
{
    pthread_t threads[count];
    for (int i = 0; i < count; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, function, argument), 0);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
}

void await_count(_Atomic size_t *count, size_t wanted)
{
    for (uint64_t deadline = deadline_in(60 * NS_PER_S); *count < wanted; sleep_for(NS_PER_MS))
        assert_false(deadline_has_passed(deadline));
}

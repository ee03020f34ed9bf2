// A context with a buffer that keeps all that it is given, for tests to look at.
#pragma once

#include "cmocka_all.h"

#include "base/array.h"

#include <rocprofiler-sdk-roctx/roctx.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <pthread.h>
#include <stdatomic.h>

#define OK(call) assert_int_equal(call, ROCPROFILER_STATUS_SUCCESS)
#define GIVES(call, error) assert_int_equal(call, ROCPROFILER_STATUS_ERROR_##error)

// A test of the form `static void name(void)`.
#define TEST(name)                         \
    {                                      \
#name, call_test, NULL, NULL, name \
    }
void call_test(void **function);

#define MARKS ROCPROFILER_BUFFER_TRACING_MARKER_CORE_API
#define RANGES ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API
#define RETIREMENTS ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT
#define LOSSLESS ROCPROFILER_BUFFER_POLICY_LOSSLESS
#define DISCARD ROCPROFILER_BUFFER_POLICY_DISCARD
#define LARGE (1 << 20)

typedef rocprofiler_buffer_tracing_marker_api_record_t marker_record;
#define RECORD_SIZE sizeof(marker_record)

// A retirement has only its kind and id.
struct recording {
    rocprofiler_context_id_t context;
    rocprofiler_buffer_id_t buffer;
    ARRAY_OF(marker_record) records;
    ARRAY_OF(size_t) batch_sizes;
    _Atomic size_t batches_begun, batches_done;
    uint64_t drop_count, delivering_thread;
    bool is_misaligned;
    pthread_mutex_t gate; // the callback waits while a test holds it
    void (*in_callback)(struct recording *recording);
};

// Started, and tracing MARKS.
struct recording *recording_start(size_t size, size_t watermark,
                                  rocprofiler_buffer_policy_t policy);
void recording_add(struct recording *recording, rocprofiler_buffer_tracing_kind_t kind);

// Stops and flushes it, and returns how many records it has.
size_t recording_finish(struct recording *recording);

rocprofiler_context_id_t new_context(void);
uint64_t own_thread_id(void);
void make_marks(size_t count);

// Runs `function` on so many threads at once, and waits for them.
void on_threads(int count, void *(*function)(void *), void *argument);

// Fails the test unless the count is reached within a minute.
void await_count(_Atomic size_t *count, size_t wanted);

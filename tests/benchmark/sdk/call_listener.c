// The tool that listens to calls.c, with a context for each mode.
#include "meter.h"

#include "base/array.h"

#include <rocprofiler-sdk/ext/storage.h>
#include <rocprofiler-sdk/rocprofiler.h>

#include <stdatomic.h>
#include <string.h>
#include <valgrind/callgrind.h>

enum {
    BUFFER_SIZE = 1 << 20,
    CHUNK_SIZE = 1 << 18,
};

enum mode {
    STOPPED,
    FILTERED,
    CALLBACKS,
    BUFFERED,
    STORED,
    MODES,
};

static const char *const mode_names[MODES] = {"stopped", "filtered", "callbacks", "buffered",
                                              "stored"};

static const struct {
    rocprofiler_callback_tracing_kind_t callback_kind;
    rocprofiler_buffer_tracing_kind_t buffer_kind;
    rocprofiler_tracing_operation_t never_called;
} kinds[] = {
    {ROCPROFILER_CALLBACK_TRACING_HSA_CORE_API, ROCPROFILER_BUFFER_TRACING_HSA_CORE_API,
     ROCPROFILER_HSA_CORE_API_ID_hsa_isa_from_name},
    {ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API,
     ROCPROFILER_HIP_RUNTIME_API_ID_hipDeviceReset},
    {ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API,
     ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API,
     ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxGetThreadId},
};

static enum mode mode;
static rocprofiler_context_id_t contexts[MODES];
static rocprofiler_buffer_id_t buffers[MODES];
static _Atomic uint64_t events;
static uint64_t exits; // so callbacks are measured on one thread

static void on_call(rocprofiler_callback_tracing_record_t record,
                    rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    exits += record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT;
}

// It looks at each record, as any tool would.
static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count;
    uint64_t timed = 0;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_buffer_tracing_hsa_api_record_t *record = headers[i]->payload;
        timed += record->end_timestamp != 0;
    }
    events += timed;
}

// One chunk serves one thread, since no call is open when it is returned. So this is the cost of a
// storage buffer without that of fresh memory.
static uint64_t chunk[CHUNK_SIZE / sizeof(uint64_t)];
static size_t counted_words;

static void count_entries(void)
{
    uint64_t finished = 0;
    while (counted_words < COUNT_OF(chunk) && chunk[counted_words]) {
        rocprofiler_ext_entry_t entry = {.word = chunk[counted_words]};
        finished += entry.state == ROCPROFILER_EXT_ENTRY_FINISHED;
        counted_words += entry.length / sizeof *chunk;
    }
    events += finished;
}

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *lent, void *data)
{
    (void)min_size, (void)data;
    CALLGRIND_TOGGLE_COLLECT; // it would take each byte that is cleared for an instruction
    count_entries();
    counted_words = 0;
    *lent = (rocprofiler_ext_chunk_t){.data = memset(chunk, 0, sizeof chunk), .size = sizeof chunk};
    CALLGRIND_TOGGLE_COLLECT;
    return 0;
}

static void take_back(const rocprofiler_ext_chunk_t *lent, uint64_t used, void *data)
{
    (void)lent, (void)used, (void)data;
}

static int initialize(rocprofiler_client_finalize_t finalize, void *data)
{
    (void)finalize, (void)data;
    int status = 0;
    for (int i = 0; i < MODES; i++)
        status |= (int)rocprofiler_create_context(&contexts[i]);
    status |= (int)rocprofiler_create_buffer(contexts[BUFFERED], BUFFER_SIZE, BUFFER_SIZE / 2,
                                             ROCPROFILER_BUFFER_POLICY_LOSSLESS, on_batch, NULL,
                                             &buffers[BUFFERED]);
    rocprofiler_ext_storage_t storage = {sizeof storage, lend, take_back, NULL};
    status |=
        (int)rocprofiler_ext_create_storage_buffer(contexts[STORED], &storage, &buffers[STORED]);
    status |= (int)rocprofiler_ext_store_call_arguments(buffers[STORED]);
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        for (int i = STOPPED; i <= CALLBACKS; i++)
            status |= (int)rocprofiler_configure_callback_tracing_service(
                contexts[i], kinds[k].callback_kind, i == FILTERED ? &kinds[k].never_called : NULL,
                i == FILTERED, on_call, NULL);
        for (int i = BUFFERED; i <= STORED; i++)
            status |= (int)rocprofiler_configure_buffer_tracing_service(
                contexts[i], kinds[k].buffer_kind, NULL, 0, buffers[i]);
    }
    return status;
}

rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority, (void)client_id;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}

bool listener_start(const char *name)
{
    for (mode = 0; mode < MODES; mode++)
        if (!strcmp(name, mode_names[mode]))
            return mode == STOPPED || !rocprofiler_start_context(contexts[mode]);
    return false;
}

void listener_deliver(void)
{
    if (buffers[mode].handle)
        rocprofiler_flush_buffer(buffers[mode]);
}

uint64_t listener_stop(void)
{
    rocprofiler_stop_context(contexts[mode]);
    count_entries();
    events += exits;
    exits = 0;
    return atomic_exchange(&events, 0);
}

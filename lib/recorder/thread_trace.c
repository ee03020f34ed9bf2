// A launch is noted when it is chosen, and each stream when it is stored. So the export can name a
// kernel whose trace never came.
#include "recorder/thread_trace.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/log.h"
#include "journal/thread_trace_request.h"
#include "recorder/code_images.h"
#include "recorder/counter_plan/gpus.h"
#include "recorder/kernel_table.h"
#include "recorder/launches.h"
#include "recorder/own_journal.h"

#include <rocprofiler/experimental/thread_trace.h>
#include <rocprofiler/ext/counters.h>
#include <rocprofiler/rocprofiler.h>

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <sys/param.h>

#define PARAMETER(name, ...)                                                           \
    ((rocprofiler_thread_trace_parameter_t){ROCPROFILER_THREAD_TRACE_PARAMETER_##name, \
                                            {__VA_ARGS__}})

enum {
    // A stream is stored in pieces, which can be read one at a time, and lost one at a time.
    PIECE_SIZE = 4 << 20,
    PLAIN_PARAMETERS = 6,
};

// Set before the first launch.
static bool is_configured, is_keeping;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct kernel_table kernels;
static _Atomic uint64_t stored_bytes;

void thread_trace_learn_kernel(const rocprofiler_callback_tracing_record_t *record)
{
    if (!is_configured)
        return;
    pthread_mutex_lock(&lock);
    kernel_table_learn(&kernels, record);
    pthread_mutex_unlock(&lock);
}

static bool takes_launch(rocprofiler_kernel_id_t id)
{
    pthread_mutex_lock(&lock);
    const struct known_kernel *kernel = kernel_table_take_launch(&kernels, id);
    bool is_taken = kernel && (kernels.filter.ranges.count || kernel->launches == 1);
    pthread_mutex_unlock(&lock);
    return is_taken;
}

// Traces are never overwritten.
static bool has_room(void)
{
    uint64_t budget = own_journal_ring_size();
    if (!budget || stored_bytes < budget)
        return true;
    log_warning_once(
        "thread traces take as much room as the flight recorder, so no more launches are traced");
    return false;
}

static void begin_note(struct note_buffer *notes, const char *type, rocprofiler_agent_id_t gpu,
                       rocprofiler_dispatch_id_t dispatch_id)
{
    note_begin(notes, type);
    note_add_number(notes, "agent", gpu.handle);
    note_add_number(notes, "dispatch_id", dispatch_id);
    note_add_number(notes, "time", clock_read(CLOCK_BOOTTIME));
}

static void keep_note(struct note_buffer *notes)
{
    if (!note_end(notes))
        log_warning_once("out of memory: some thread traces are missing");
    own_journal_take_notes(notes);
}

static rocprofiler_thread_trace_control_flags_t
choose(rocprofiler_agent_id_t gpu, rocprofiler_queue_id_t queue,
       rocprofiler_async_correlation_id_t correlation_id, rocprofiler_kernel_id_t kernel_id,
       rocprofiler_dispatch_id_t dispatch_id, void *unused, rocprofiler_user_data_t *user_data)
{
    (void)queue, (void)unused;
    int saved_errno = errno;
    bool is_taken = takes_launch(kernel_id) && has_room();
    if (is_taken && is_keeping) {
        user_data->value = dispatch_id;
        struct note_buffer notes = {0};
        begin_note(&notes, "traced_launch", gpu, dispatch_id);
        note_add_number(&notes, "kernel_id", kernel_id);
        note_add_number(&notes, "correlation_id", correlation_id.internal);
        note_add_number(&notes, "thread_id", launches_thread_of(correlation_id.internal));
        keep_note(&notes);
    }
    errno = saved_errno;
    return is_taken ? ROCPROFILER_THREAD_TRACE_CONTROL_START_AND_STOP
                    : ROCPROFILER_THREAD_TRACE_CONTROL_NONE;
}

// If the disk fills, the note still tells of the pieces that were stored.
static void store(rocprofiler_agent_id_t gpu, int64_t shader_engine, void *data, size_t size,
                  rocprofiler_user_data_t user_data)
{
    if (!is_keeping)
        return;
    int saved_errno = errno;
    struct note_buffer notes = {0};
    begin_note(&notes, "thread_trace", gpu, user_data.value);
    note_add_number(&notes, "shader_engine", shader_engine);
    note_add_number(&notes, "size", size);
    stored_bytes += size;
    for (size_t done = 0; done < size && own_writer(); done += PIECE_SIZE) {
        const char *piece = (const char *)data + done;
        size_t length = MIN(size - done, PIECE_SIZE);
        uint64_t first_chunk = code_images_add_bytes(own_writer(), piece, length);
        if (!first_chunk)
            break;
        note_add(&notes, "piece", "%" PRIu64 " %zu %" PRIu64, first_chunk, length,
                 hash_bytes(piece, length));
    }
    keep_note(&notes);
    errno = saved_errno;
}

// Adds those that the GPU has to `parameters` and to the note, and returns how many that is.
static size_t add_counters(const struct thread_trace_request *request,
                           const rocprofiler_agent_v0_t *gpu,
                           rocprofiler_thread_trace_parameter_t *parameters,
                           struct note_buffer *notes)
{
    size_t count = 0;
    for (size_t i = 0; request->counter_period && i < request->counter_count; i++) {
        const struct thread_trace_counter *counter = &request->counters[i];
        rocprofiler_counter_id_t id;
        if (rocprofiler_ext_find_counter(gpu->id, counter->name, &id)) {
            note_add(notes, "unknown_counter", "%s", counter->name);
            continue;
        }
        parameters[count++] =
            PARAMETER(PERFCOUNTER, .counter_id = id, .simd_mask = counter->simd_mask);
        if (counter->simd_mask == THREAD_TRACE_ALL_SIMDS)
            note_add(notes, "counter", "%s", counter->name);
        else
            note_add(notes, "counter", "%s:%" PRIx64, counter->name, counter->simd_mask);
    }
    return count;
}

static bool configure_gpu(rocprofiler_context_id_t context, const rocprofiler_agent_v0_t *gpu,
                          const struct thread_trace_request *request, struct note_buffer *notes)
{
    note_begin(notes, "thread_tracer");
    note_add_number(notes, "agent", gpu->id.handle);
    note_add_number(notes, "target_cu", request->target_cu);
    note_add_number(notes, "simd_select", request->simd_select);
    note_add_number(notes, "shader_engine_mask", request->shader_engine_mask);
    rocprofiler_thread_trace_parameter_t parameters[PLAIN_PARAMETERS + THREAD_TRACE_COUNTERS_MAX];
    size_t count = add_counters(request, gpu, parameters, notes);
    uint64_t period = count ? request->counter_period : 0;
    parameters[count++] = PARAMETER(PERFCOUNTERS_CTRL, period);
    parameters[count++] = PARAMETER(TARGET_CU, request->target_cu);
    parameters[count++] = PARAMETER(SIMD_SELECT, request->simd_select);
    parameters[count++] = PARAMETER(BUFFER_SIZE, request->buffer_size);
    parameters[count++] = PARAMETER(SHADER_ENGINE_MASK, request->shader_engine_mask);
    parameters[count++] = PARAMETER(SERIALIZE_ALL, request->serializes_all);
    rocprofiler_status_t status = rocprofiler_configure_dispatch_thread_trace_service(
        context, gpu->id, parameters, count, choose, store, NULL);
    if (status == ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT)
        note_add(notes, "refusal", "%s",
                 "the --att options do not suit it; a warning at the program's start says why");
    else if (status)
        note_add(notes, "refusal", "%s", rocprofiler_get_status_string(status));
    note_end(notes);
    return !status;
}

static bool read_settings(struct thread_trace_request *request)
{
    char problem[FILTER_PROBLEM_MAX + THREAD_TRACE_PROBLEM_MAX];
    bool is_read =
        thread_trace_request_read(request, problem) && kernel_filter_read(&kernels.filter, problem);
    if (!is_read)
        log_error("%s; there will be no thread trace", problem);
    return is_read;
}

bool thread_trace_configure(rocprofiler_context_id_t context, bool keeps_traces,
                            struct note_buffer *notes)
{
    is_keeping = keeps_traces;
    struct thread_trace_request request;
    if (!read_settings(&request))
        return false;
    gpu_array gpus = {0};
    if (!list_gpus(&gpus))
        log_error("out of memory: some GPUs get no thread trace");
    for (size_t i = 0; i < gpus.count; i++) {
        size_t index = gpus.items[i]->logical_node_type_id;
        bool is_named = index < THREAD_TRACE_GPUS_MAX && request.is_named[index];
        if (is_named)
            request.is_named[index] = false;
        if (request.names_gpus ? is_named : gpus.items[i]->runtime_visibility.hsa)
            is_configured |= configure_gpu(context, gpus.items[i], &request, notes);
    }
    for (size_t index = 0; gpus.count && index < THREAD_TRACE_GPUS_MAX; index++)
        if (request.is_named[index])
            log_warning("--att-gpu-index names GPU %zu, but the GPUs here are 0 to %zu", index,
                        gpus.count - 1);
    array_free(&gpus);
    if (is_configured && launches_follow(context))
        log_warning("a cut by marker range may miss the thread traces of some kernels");
    return is_configured;
}

void thread_trace_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    stored_bytes = 0;
}

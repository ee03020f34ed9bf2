// The tables that have arrived, and who has heard of them.
#include "sdk/core/arrivals.h"

#include "base/clock.h"
#include "base/library.h"
#include "sdk/core/event.h"
#include "sdk/core/names.h"
#include "sdk/core/tools.h"

#include <rocprofiler/intercept_table.h>
#include <rocprofiler/version.h>

#include <errno.h>

// In the order of their bits.
static const struct {
    const char *name;
    rocprofiler_runtime_initialization_operation_t announces;
    const char *file; // how its name starts, for a runtime that may come without a version
} types[] = {
    {"HSA", ROCPROFILER_RUNTIME_INITIALIZATION_HSA, "libhsa-runtime64"},
    {"HIP (runtime)", ROCPROFILER_RUNTIME_INITIALIZATION_HIP, "libamdhip64"},
    {"HIP (compiler)", ROCPROFILER_RUNTIME_INITIALIZATION_NONE, "libamdhip64"},
    {"MARKER (ROCTx)", ROCPROFILER_RUNTIME_INITIALIZATION_MARKER, NULL},
    {"MARKER (ROCTx Control)", ROCPROFILER_RUNTIME_INITIALIZATION_NONE, NULL},
    {"MARKER (ROCTx Name)", ROCPROFILER_RUNTIME_INITIALIZATION_NONE, NULL},
    {"RCCL", ROCPROFILER_RUNTIME_INITIALIZATION_RCCL, NULL},
    {"rocDecode", ROCPROFILER_RUNTIME_INITIALIZATION_ROCDECODE, NULL},
    {"rocJPEG", ROCPROFILER_RUNTIME_INITIALIZATION_ROCJPEG, NULL},
};

static struct arrival {
    void *_Atomic table; // set last
    _Atomic uint64_t version, count;
} arrivals[COUNT_OF(types)];

struct interceptor {
    rocprofiler_intercept_library_cb_t callback;
    void *data;
    int wanted;
    struct tool *tool;
    _Atomic uint64_t heard[COUNT_OF(types)]; // the count at which it last heard of each
};

static struct registry interceptors;
static atomic_bool is_reporting;

static struct arrival *arrival_of(rocprofiler_intercept_table_t type)
{
    return &arrivals[__builtin_ctz(type)];
}

void arrival_set_version(rocprofiler_intercept_table_t type, uint64_t version)
{
    arrival_of(type)->version = version;
}

void arrival_add(rocprofiler_intercept_table_t type, void *table)
{
    arrival_of(type)->count++;
    arrival_of(type)->table = table;
}

void arrival_remove(rocprofiler_intercept_table_t type)
{
    arrival_of(type)->table = NULL;
}

bool arrival_has_happened(rocprofiler_intercept_table_t type)
{
    return arrival_of(type)->count > 0;
}

static uint64_t version_of(unsigned bit)
{
    enum {
        PART_LIMIT = 100 // HIP's third number is a build's, and far beyond this
    };
    unsigned parts[3];
    if (!arrivals[bit].version && types[bit].file && library_version(types[bit].file, parts))
        arrivals[bit].version = ROCPROFILER_SDK_COMPUTE_VERSION(
            parts[0], parts[1], (parts[2] < PART_LIMIT ? parts[2] : 0));
    return arrivals[bit].version;
}

static void tell_listener(struct thread *thread, const struct listener *listener,
                          rocprofiler_runtime_initialization_operation_t runtime, uint64_t version,
                          uint64_t instance)
{
    rocprofiler_callback_tracing_runtime_initialization_data_t payload = {sizeof payload, version,
                                                                          instance};
    listener_notify(thread, listener,
                    (rocprofiler_callback_tracing_record_t){
                        .thread_id = thread->id,
                        .kind = ROCPROFILER_CALLBACK_TRACING_RUNTIME_INITIALIZATION,
                        .operation = runtime,
                        .payload = &payload,
                    },
                    &(rocprofiler_user_data_t){0});
    rocprofiler_buffer_tracing_runtime_initialization_record_t record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_RUNTIME_INITIALIZATION,
        .operation = runtime,
        .thread_id = thread->id,
        .timestamp = clock_now(),
        .version = version,
        .instance = instance,
    };
    listener_write(thread, listener, LANE_ORDINARY, record.kind, &record, sizeof record);
}

static void report(struct thread *thread, unsigned bit, void *table)
{
    uint64_t count = arrivals[bit].count;
    rocprofiler_runtime_initialization_operation_t runtime = types[bit].announces;
    const struct listeners *listeners =
        runtime ? listeners_of(FIRST_OF_RUNTIME_INITIALIZATION + runtime) : NULL;
    for (uint32_t i = 0; listeners && i < listeners->count; i++)
        if (atomic_exchange(&listeners->items[i].context->heard_of_runtime[runtime], count) !=
            count)
            tell_listener(thread, &listeners->items[i], runtime, version_of(bit), count - 1);

    struct interceptor *interceptor;
    struct tool *outer;
    registry_each(&interceptors, interceptor) {
        if (!(interceptor->wanted >> bit & 1) ||
            atomic_exchange(&interceptor->heard[bit], count) == count ||
            !tool_enter(thread, interceptor->tool, TOOL_FINISHING, &outer))
            continue;
        interceptor->callback(1u << bit, version_of(bit), count - 1, (void *[]){table}, 1,
                              interceptor->data);
        tool_leave(thread, outer);
    }
}

void arrivals_report(void)
{
    struct thread *thread = is_reporting ? thread_current() : NULL;
    int saved_errno = errno;
    for (unsigned bit = 0; thread && bit < COUNT_OF(types); bit++) {
        void *table = arrivals[bit].table;
        if (table)
            report(thread, bit, table);
    }
    errno = saved_errno;
}

void arrivals_begin_reporting(void)
{
    is_reporting = true;
    arrivals_report();
}

rocprofiler_status_t
rocprofiler_at_intercept_table_registration(rocprofiler_intercept_library_cb_t callback, int libs,
                                            void *data)
{
    if (!callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    tools_keep_code(callback);
    struct interceptor *interceptor = malloc(sizeof *interceptor);
    if (!interceptor)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *interceptor = (struct interceptor){.callback = callback,
                                        .data = data,
                                        .wanted = libs ? libs : ~0,
                                        .tool = tool_of_caller(__builtin_return_address(0))};
    rocprofiler_status_t status = configuration_register(&interceptors, interceptor, NULL);
    arrivals_report();
    return status;
}

rocprofiler_status_t rocprofiler_query_intercept_table_name(rocprofiler_intercept_table_t kind,
                                                            const char **name, uint64_t *name_len)
{
    if (__builtin_popcount(kind) != 1 || kind > ROCPROFILER_TABLE_LAST)
        return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
    return answer_with_name(types[__builtin_ctz(kind)].name, name, name_len);
}

// A tool that prints each HIP call and each marker as it returns, with its arguments and duration.
//
//     LD_PRELOAD=./libcallback_tracing.so softgpu-run ./program
#include "check.h"

static int print_argument(rocprofiler_callback_tracing_kind_t kind,
                          rocprofiler_tracing_operation_t operation, uint32_t position,
                          const void *const address, int32_t indirection, const char *type,
                          const char *name, const char *value, int32_t dereferences, void *data)
{
    (void)kind, (void)operation, (void)address, (void)indirection, (void)type, (void)dereferences,
        (void)data;
    fprintf(stderr, "%s%s=%s", position ? ", " : "", name, value);
    return 0;
}

// It runs on the calling thread, once before the call and once after it.
static void on_call(rocprofiler_callback_tracing_record_t record,
                    rocprofiler_user_data_t *user_data, void *data)
{
    (void)data;
    rocprofiler_timestamp_t now;
    CHECK(rocprofiler_get_timestamp(&now));
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER) {
        user_data->value = now; // handed back at EXIT
        return;
    }

    const char *name = "?";
    CHECK(rocprofiler_query_callback_tracing_kind_operation_name(record.kind, record.operation,
                                                                 &name, NULL));
    flockfile(stderr);
    fprintf(stderr, "%s(", name);
    CHECK(
        rocprofiler_iterate_callback_tracing_kind_operation_args(record, print_argument, 1, NULL));
    fprintf(stderr, ") took %.1f us\n", (double)(now - user_data->value) / 1e3);
    funlockfile(stderr);
}

static int initialize(rocprofiler_client_finalize_t finalize_early, void *tool_data)
{
    (void)finalize_early, (void)tool_data;
    rocprofiler_context_id_t context = {0};
    CHECK(rocprofiler_create_context(&context));
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, NULL, 0, on_call, NULL));
    CHECK(rocprofiler_configure_callback_tracing_service(
        context, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API, NULL, 0, on_call, NULL));
    CHECK(rocprofiler_start_context(context));
    return 0;
}

// The SDK finds this function in the program and in every library that is loaded.
rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority;
    client_id->name = "callback tracing sample";
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialize, NULL, NULL};
    return &result;
}

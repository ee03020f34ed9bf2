// The table of kinds, each with the variable that asks for it.
#include "recorder/tracing.h"

#include "base/log.h"
#include "journal/flight_request.h"
#include "journal/settings.h"
#include "recorder/description.h"

#include <rocprofiler/rocprofiler.h>

enum {
    BY_DEFAULT = 1 << 0, // when none of the variables is set
    OUTLASTS_PAUSE = 1 << 1,
    EXPLAINS_HANGS = 1 << 2, // --hang-timeout turns it on, unless its variable is set
};

#define KINDS(name) ROCPROFILER_BUFFER_TRACING_##name, ROCPROFILER_CALLBACK_TRACING_##name

static const struct traced_kind {
    const char *variable;
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_callback_tracing_kind_t callback_kind;
    unsigned flags;
} traced_kinds[] = {
    {KERNEL_TRACE_VARIABLE, KINDS(KERNEL_DISPATCH), BY_DEFAULT | EXPLAINS_HANGS},
    {MEMORY_COPY_TRACE_VARIABLE, KINDS(MEMORY_COPY), BY_DEFAULT},
    {MEMORY_ALLOCATION_TRACE_VARIABLE, KINDS(MEMORY_ALLOCATION), 0},
    {SCRATCH_MEMORY_TRACE_VARIABLE, KINDS(SCRATCH_MEMORY), 0},
    {PAGE_MIGRATION_TRACE_VARIABLE, ROCPROFILER_BUFFER_TRACING_PAGE_MIGRATION,
     ROCPROFILER_CALLBACK_TRACING_NONE, 0},
    {HIP_RUNTIME_TRACE_VARIABLE, KINDS(HIP_RUNTIME_API), BY_DEFAULT | EXPLAINS_HANGS},
    {HIP_COMPILER_TRACE_VARIABLE, KINDS(HIP_COMPILER_API), 0},
    {HSA_CORE_TRACE_VARIABLE, KINDS(HSA_CORE_API), 0},
    {HSA_AMD_TRACE_VARIABLE, KINDS(HSA_AMD_EXT_API), 0},
    {HSA_IMAGE_TRACE_VARIABLE, KINDS(HSA_IMAGE_EXT_API), 0},
    {HSA_FINALIZER_TRACE_VARIABLE, KINDS(HSA_FINALIZE_EXT_API), 0},
    {RCCL_TRACE_VARIABLE, KINDS(RCCL_API), 0},
    {ROCDECODE_TRACE_VARIABLE, KINDS(ROCDECODE_API), 0},
    {ROCJPEG_TRACE_VARIABLE, KINDS(ROCJPEG_API), 0},
    {MARKER_TRACE_VARIABLE, KINDS(MARKER_CORE_RANGE_API), BY_DEFAULT | EXPLAINS_HANGS},
    {MARKER_TRACE_VARIABLE, KINDS(MARKER_CONTROL_API), BY_DEFAULT | OUTLASTS_PAUSE},
    {MARKER_TRACE_VARIABLE, KINDS(MARKER_NAME_API), BY_DEFAULT | OUTLASTS_PAUSE},
};

static rocprofiler_status_t configure(const struct traced_kind *row, const struct destination *to)
{
    rocprofiler_context_id_t context = row->flags & OUTLASTS_PAUSE ? to->constant : to->pausable;
    if (to->benchmark == BENCHMARK_CALLBACKS || to->benchmark == BENCHMARK_PROFILE)
        return row->callback_kind && !(row->flags & OUTLASTS_PAUSE)
                   ? benchmark_listen(to->benchmark, context, row->callback_kind)
                   : ROCPROFILER_STATUS_SUCCESS;
    rocprofiler_tracing_operation_t count = count_operations(row->kind), all[count + 1];
    for (int i = 0; i < count; i++)
        all[i] = i;
    bool is_kept_apart =
        row->kind == ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API && to->names.handle;
    return rocprofiler_configure_buffer_tracing_service(context, row->kind, all, count,
                                                        is_kept_apart ? to->names : to->buffer);
}

struct traced tracing_configure(const struct destination *to, bool collects_something_else,
                                struct note_buffer *notes)
{
    bool has_choice = collects_something_else;
    for (size_t i = 0; i < COUNT_OF(traced_kinds); i++)
        has_choice |= setting_text(traced_kinds[i].variable) != NULL;

    struct traced traced = {0};
    for (size_t i = 0; i < COUNT_OF(traced_kinds); i++) {
        const struct traced_kind *row = &traced_kinds[i];
        bool is_implied = has_choice
                              ? row->flags & EXPLAINS_HANGS && setting_text(HANG_TIMEOUT_VARIABLE)
                              : row->flags & BY_DEFAULT;
        if (setting_text(row->variable) ? !setting_is_true(row->variable) : !is_implied)
            continue;
        rocprofiler_status_t status = configure(row, to);
        if (status) {
            const char *name = "";
            rocprofiler_query_buffer_tracing_kind_name(row->kind, &name, NULL);
            log_error("cannot trace %s: %s", name, rocprofiler_get_status_string(status));
            continue;
        }
        describe_kind(notes, row->kind);
        traced.kernels |= row->kind == ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH;
        traced.hip_calls |= row->kind == ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API;
        traced.markers |= row->kind == ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API;
    }
    return traced;
}

// The groups that records are sorted into, and what each is called.
#include "export/trace.h"

// Each group that has statistics names its files after one stem.
#define STEMS(stem) stem "_trace.csv", stem "_stats.csv"

const struct group_names group_names[GROUP_COUNT] = {
    [GROUP_HSA] = {"HSA_API", "hsa_api", STEMS("hsa_api"), "HSA calls", "HSA call", "HSA calls",
                   "hsa"},
    [GROUP_HIP] = {"HIP_API", "hip_api", STEMS("hip_api"), "HIP calls", "HIP call", "HIP calls",
                   "hip"},
    [GROUP_RCCL] = {"RCCL_API", "rccl_api", STEMS("rccl_api"), "RCCL calls", "RCCL call",
                    "RCCL calls", "rccl"},
    [GROUP_ROCDECODE] = {"ROCDECODE_API", "rocdecode_api", STEMS("rocdecode_api"),
                         "rocDecode calls", "rocDecode call", "rocDecode calls", "rocdecode"},
    [GROUP_ROCJPEG] = {"ROCJPEG_API", "rocjpeg_api", STEMS("rocjpeg_api"), "rocJPEG calls",
                       "rocJPEG call", "rocJPEG calls", "rocjpeg"},
    [GROUP_MARKER] = {"MARKER_API", "marker_api", STEMS("marker_api"), "Markers", "range",
                      "markers", "marker"},
    [GROUP_KERNEL] = {"KERNEL_DISPATCH", "kernel_dispatch", STEMS("kernel"), "Kernels", "kernel",
                      "kernels", "kernel"},
    [GROUP_COPY] = {"MEMORY_COPY", "memory_copy", STEMS("memory_copy"), "Copies", "copy", "copies",
                    "copy"},
    [GROUP_ALLOCATION] = {"MEMORY_ALLOCATION", "memory_allocation", STEMS("memory_allocation"),
                          "Allocations", "allocation", "allocations", "allocation"},
    [GROUP_SCRATCH] = {"SCRATCH_MEMORY", "scratch_memory", STEMS("scratch_memory"),
                       "Scratch memory", "scratch event", "scratch events", "scratch"},
    [GROUP_PAGE_MIGRATION] = {.singular = "driver event",
                              .plural = "page migrations",
                              .word = "migration"},
    [GROUP_COUNTED] = {.category = "counter_collection",
                       .trace_stem = "counter_collection.csv",
                       .singular = "kernel",
                       .plural = "counter values",
                       .word = "counter"},
    [GROUP_HOST_TRAP] = {.trace_stem = "pc_sampling_host_trap.csv",
                         .singular = "PC sample",
                         .plural = "PC samples",
                         .word = "sample"},
    [GROUP_STOCHASTIC] = {.trace_stem = "pc_sampling_stochastic.csv",
                          .singular = "PC sample",
                          .plural = "PC samples",
                          .word = "sample"},
    [GROUP_THREAD_TRACE] = {.singular = "thread trace", .plural = "thread traces", .word = "att"},
};

static enum group group_of_tracing(uint32_t number)
{
    switch (number) {
    case ROCPROFILER_BUFFER_TRACING_HSA_CORE_API:
    case ROCPROFILER_BUFFER_TRACING_HSA_AMD_EXT_API:
    case ROCPROFILER_BUFFER_TRACING_HSA_IMAGE_EXT_API:
    case ROCPROFILER_BUFFER_TRACING_HSA_FINALIZE_EXT_API:
        return GROUP_HSA;
    case ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API:
    case ROCPROFILER_BUFFER_TRACING_HIP_COMPILER_API:
        return GROUP_HIP;
    case ROCPROFILER_BUFFER_TRACING_RCCL_API:
        return GROUP_RCCL;
    case ROCPROFILER_BUFFER_TRACING_ROCDECODE_API:
        return GROUP_ROCDECODE;
    case ROCPROFILER_BUFFER_TRACING_ROCJPEG_API:
        return GROUP_ROCJPEG;
    case ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API:
    case ROCPROFILER_BUFFER_TRACING_MARKER_CONTROL_API:
    case ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API:
        return GROUP_MARKER;
    case ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH:
        return GROUP_KERNEL;
    case ROCPROFILER_BUFFER_TRACING_MEMORY_COPY:
        return GROUP_COPY;
    case ROCPROFILER_BUFFER_TRACING_MEMORY_ALLOCATION:
        return GROUP_ALLOCATION;
    case ROCPROFILER_BUFFER_TRACING_SCRATCH_MEMORY:
        return GROUP_SCRATCH;
    case ROCPROFILER_BUFFER_TRACING_KFD_EVENT_PAGE_MIGRATE ... ROCPROFILER_BUFFER_TRACING_KFD_QUEUE:
    case ROCPROFILER_BUFFER_TRACING_PAGE_MIGRATION:
        return GROUP_PAGE_MIGRATION;
    default:
        return GROUP_COUNT;
    }
}

enum group group_of_kind(uint32_t category, uint32_t number)
{
    switch (category) {
    case ROCPROFILER_BUFFER_CATEGORY_TRACING:
        return group_of_tracing(number);
    case ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING:
        return number == ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE    ? GROUP_HOST_TRAP
               : number == ROCPROFILER_PC_SAMPLING_RECORD_STOCHASTIC_V0_SAMPLE ? GROUP_STOCHASTIC
                                                                               : GROUP_COUNT;
    case ROCPROFILER_BUFFER_CATEGORY_COUNTERS:
        return number == ROCPROFILER_COUNTER_RECORD_PROFILE_COUNTING_DISPATCH_HEADER ? GROUP_COUNTED
                                                                                     : GROUP_COUNT;
    default:
        return GROUP_COUNT;
    }
}

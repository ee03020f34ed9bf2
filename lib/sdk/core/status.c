// The public functions that belong to no service: versions, statuses, the time and the thread's id.
#include "base/clock.h"
#include "model/domains.h"
#include "sdk/core/thread.h"

#include <rocprofiler/rocprofiler.h>

#include <sys/syscall.h>
#include <unistd.h>

#define ERROR(name) [ROCPROFILER_STATUS_ERROR_##name]

// clang-format off
static const char *const explanations[ROCPROFILER_STATUS_LAST] = {
    [ROCPROFILER_STATUS_SUCCESS] = "Success",
    [ROCPROFILER_STATUS_ERROR] = "The operation failed",
    ERROR(CONTEXT_NOT_FOUND) = "No context has that id",
    ERROR(BUFFER_NOT_FOUND) = "No buffer has that id, or it has been destroyed",
    ERROR(KIND_NOT_FOUND) = "There is no such kind",
    ERROR(OPERATION_NOT_FOUND) = "That kind has no such operation",
    ERROR(THREAD_NOT_FOUND) = "No callback thread has that id",
    ERROR(AGENT_NOT_FOUND) = "No agent has that id",
    ERROR(COUNTER_NOT_FOUND) = "There is no such counter",
    ERROR(CONTEXT_ERROR) = "The context could not do that",
    ERROR(CONTEXT_INVALID) = "The context's services do not form a valid set",
    ERROR(CONTEXT_NOT_STARTED) = "The context has not been started",
    ERROR(CONTEXT_CONFLICT) = "Another context or service is using what this one needs",
    ERROR(CONTEXT_ID_NOT_ZERO) = "The variable that receives a context's id must hold 0 beforehand",
    ERROR(BUFFER_BUSY) = "The buffer's callback is running, and waiting for it here could deadlock",
    ERROR(SERVICE_ALREADY_CONFIGURED) = "The context already has that service",
    ERROR(CONFIGURATION_LOCKED) = "Another thread is starting tools",
    ERROR(NOT_IMPLEMENTED) = "This release does not implement that",
    ERROR(INCOMPATIBLE_ABI) = "The caller was built for a newer interface than this library's",
    ERROR(INVALID_ARGUMENT) = "An argument is null or out of range",
    ERROR(METRIC_NOT_VALID_FOR_AGENT) = "That agent does not have that counter",
    ERROR(FINALIZED) = "The tool has been finalised, or the program is exiting",
    ERROR(HSA_NOT_LOADED) = "That needs the HSA runtime, which has not been initialised",
    ERROR(DIM_NOT_FOUND) = "The counter has no such dimension",
    ERROR(PROFILE_COUNTER_NOT_FOUND) = "A counter of the configuration is unknown on its agent",
    ERROR(AST_GENERATION_FAILED) = "A counter's expression could not be parsed",
    ERROR(AST_NOT_FOUND) = "A counter has no expression",
    ERROR(AQL_NO_EVENT_COORD) = "aqlprofile did not say where a counter's instance lies",
    ERROR(INCOMPATIBLE_KERNEL) = "The GPU driver is too old for that",
    ERROR(OUT_OF_RESOURCES) = "Memory or another resource ran out",
    ERROR(PROFILE_NOT_FOUND) = "No counter configuration has that id",
    ERROR(AGENT_DISPATCH_CONFLICT) = "One context cannot count both by device and by dispatch",
    [ROCPROFILER_STATUS_INTERNAL_NO_AGENT_CONTEXT] = "The context does not count on that agent",
    ERROR(SAMPLE_RATE_EXCEEDED) = "The previous sample is still being taken",
    ERROR(NO_PROFILE_QUEUE) = "There is no queue on which to read the counters",
    ERROR(NO_HARDWARE_COUNTERS) = "The configuration needs no hardware counter",
    ERROR(AGENT_MISMATCH) = "The counter configuration was made for another agent",
    ERROR(NOT_AVAILABLE) = "The device or the runtime does not offer that now",
    ERROR(EXCEEDS_HW_LIMIT) = "The counters do not fit into one pass",
    ERROR(AGENT_ARCH_NOT_SUPPORTED) = "That GPU architecture is not supported",
    ERROR(PERMISSION_DENIED) = "This user is not permitted to do that",
};
// clang-format on

const char *rocprofiler_get_status_name(rocprofiler_status_t status)
{
    return status < ROCPROFILER_STATUS_LAST ? status_names[status] : NULL;
}

const char *rocprofiler_get_status_string(rocprofiler_status_t status)
{
    return status < ROCPROFILER_STATUS_LAST ? explanations[status] : NULL;
}

rocprofiler_status_t rocprofiler_get_version(uint32_t *major, uint32_t *minor, uint32_t *patch)
{
    if (major)
        *major = ROCPROFILER_SDK_VERSION_MAJOR;
    if (minor)
        *minor = ROCPROFILER_SDK_VERSION_MINOR;
    if (patch)
        *patch = ROCPROFILER_SDK_VERSION_PATCH;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_get_version_triplet(rocprofiler_version_triplet_t *info)
{
    if (!info)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    return rocprofiler_get_version(&info->major, &info->minor, &info->patch);
}

rocprofiler_status_t rocprofiler_get_timestamp(rocprofiler_timestamp_t *ts)
{
    if (!ts)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *ts = clock_now_ordered();
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_get_thread_id(rocprofiler_thread_id_t *tid)
{
    if (!tid)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct thread *thread = thread_current();
    *tid = thread ? thread->id : (uint64_t)syscall(SYS_gettid);
    return ROCPROFILER_STATUS_SUCCESS;
}

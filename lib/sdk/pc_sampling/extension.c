// Finding the extension, and what each release of it can do.
#include "sdk/pc_sampling/extension.h"

#include "base/clock.h"
#include "base/library.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/pc_sampling/plugs.h"
#include "sdk/pc_sampling/raw.h"

#define IN_EVERY_RELEASE "hsa_status_string"
#define NEW_IN_6_2 "hsa_ven_amd_pcs_create_from_id"
#define NEW_IN_7_0 "hsa_amd_portable_export_dmabuf_v2"

enum {
    EXTENSION_AMD_PC_SAMPLING = 0x203,
    METHOD_HOSTTRAP_V1 = 0,
    METHOD_STOCHASTIC_V1 = 1,
    UNITS_MICRO_SECONDS = 0,
    UNITS_CLOCK_CYCLES = 1,
    UNITS_INSTRUCTIONS = 2,
    BUFFER_HEADER_BYTES = 64,
    LATENCY_US = 1000, // no release uses it

    // ROCm 6 clears four times as much device memory as it allocates for the two halves and their
    // header. With this many, that stays inside the 2 MiB block that the allocation is cut from.
    CAPACITY_IN_ROCM_6 = 4000,
    LEAST_CAPACITY = 1 << 15,
    MOST_CAPACITY = 1 << 18,
    PERIODS_HELD = 8,
    MOST_CYCLES_PER_NS = 3,
};

// It works before the runtime has started.
static bool runtime_lacks(const char *function)
{
    struct dl_phdr_info runtime;
    return library_defining(IN_EVERY_RELEASE, 0, &runtime) &&
           !library_definition(&runtime, function);
}

bool extension_get(struct extension *extension)
{
    *extension = (struct extension){0};
    // The status says nothing: ROCm 6.3 gives an error after filling the table.
    HSA(hsa_system_get_major_extension_table)
    (EXTENSION_AMD_PC_SAMPLING, 1, sizeof *extension, extension);
    return extension->create_from_id && HSA(hsa_amd_queue_get_info);
}

const char *extension_obstacle(rocprofiler_pc_sampling_method_t method)
{
    struct extension extension;
    if (runtime_lacks(NEW_IN_6_2))
        return "the HSA runtime is too old; PC sampling needs ROCm 6.2 or later";
    // ROCm 6 accepts the method, and crashes at the first flush.
    if (method == ROCPROFILER_PC_SAMPLING_METHOD_STOCHASTIC && runtime_lacks(NEW_IN_7_0))
        return "the HSA runtime is too old for stochastic sampling; use host trap, or ROCm 7.0 or "
               "later";
    if (runtime_is_running() && !extension_get(&extension))
        return "the HSA runtime has PC sampling switched off; unset HSA_DISABLE_PC_SAMPLING, or "
               "use a build that has it";
    return NULL;
}

size_t extension_capacity(const rocprofiler_agent_t *gpu, struct choice choice, uint64_t period_ns)
{
    if (runtime_lacks(NEW_IN_7_0))
        return CAPACITY_IN_ROCM_6;
    // Each interval gives about one sample from each compute unit.
    uint64_t period = choice.unit == ROCPROFILER_PC_SAMPLING_UNIT_TIME
                          ? period_ns / NS_PER_US
                          : period_ns * MOST_CYCLES_PER_NS;
    uint64_t wanted = PERIODS_HELD * period * gpu->cu_count / choice.interval;
    return wanted < LEAST_CAPACITY  ? LEAST_CAPACITY
           : wanted > MOST_CAPACITY ? MOST_CAPACITY
                                    : wanted;
}

hsa_status_t extension_create(const struct extension *extension, uint32_t trace_id,
                              hsa_agent_t agent, struct choice choice, size_t capacity,
                              samples_ready_t ready, void *data, runtime_sampler *sampler)
{
    uint32_t method = choice.method == ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP
                          ? METHOD_HOSTTRAP_V1
                          : METHOD_STOCHASTIC_V1;
    uint32_t units = choice.unit == ROCPROFILER_PC_SAMPLING_UNIT_TIME     ? UNITS_MICRO_SECONDS
                     : choice.unit == ROCPROFILER_PC_SAMPLING_UNIT_CYCLES ? UNITS_CLOCK_CYCLES
                                                                          : UNITS_INSTRUCTIONS;
    size_t two_halves = 2 * capacity * sizeof(struct raw_sample);
    plug_list plugs = {0};
    hsa_status_t status = HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    if (!runtime_lacks(NEW_IN_7_0) || plugs_insert(&plugs, agent, BUFFER_HEADER_BYTES + two_halves))
        status = extension->create_from_id(trace_id, agent, method, units, choice.interval,
                                           LATENCY_US, two_halves, ready, data, sampler);
    plugs_remove(&plugs);
    return status;
}

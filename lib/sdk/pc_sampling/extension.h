// The runtime's half of sampling: its extension hsa_ven_amd_pc_sampling, which older headers lack.
#pragma once

#include "sdk/hsa/runtime.h"
#include "sdk/pc_sampling/driver.h"

typedef struct {
    uint64_t handle;
} runtime_sampler;

typedef hsa_status_t (*samples_copy_t)(void *token, size_t bytes, void *destination);

// Called on a thread of the runtime's or inside a flush, with the runtime's locks held.
typedef void (*samples_ready_t)(void *data, size_t bytes, size_t lost_count, samples_copy_t copy,
                                void *token);

// hsa_ven_amd_pc_sampling_1_00_pfn_t.
struct extension {
    void *iterate_configuration, *create;
    hsa_status_t (*create_from_id)(uint32_t trace_id, hsa_agent_t agent, uint32_t method,
                                   uint32_t units, size_t interval, size_t latency,
                                   size_t buffer_bytes, samples_ready_t ready, void *data,
                                   runtime_sampler *sampler);
    hsa_status_t (*destroy)(runtime_sampler sampler); // and the driver's reservation too
    hsa_status_t (*start)(runtime_sampler sampler);
    hsa_status_t (*stop)(runtime_sampler sampler);
    hsa_status_t (*flush)(runtime_sampler sampler);
};

// Why the runtime cannot sample by that method and what would; or NULL if it can, or if none has
// been loaded yet.
const char *extension_obstacle(rocprofiler_pc_sampling_method_t method);

// For a runtime that is running. Returns false if it has none.
bool extension_get(struct extension *extension);

// How many samples the device will hold between two flushes.
size_t extension_capacity(const rocprofiler_agent_t *gpu, struct choice choice, uint64_t period_ns);

hsa_status_t extension_create(const struct extension *extension, uint32_t trace_id,
                              hsa_agent_t agent, struct choice choice, size_t capacity,
                              samples_ready_t ready, void *data, runtime_sampler *sampler);

// For the counting samples: a GPU's configuration from counters' names, and totals from records.
#pragma once

#include "check.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_GPUS = 64
};

static const char *const COUNTER_NAMES[] = {"SQ_WAVES", "SQ_INSTS_VALU"};
#define COUNTER_COUNT (sizeof COUNTER_NAMES / sizeof *COUNTER_NAMES)

static struct gpu {
    rocprofiler_agent_id_t id;
    rocprofiler_counter_id_t counters[COUNTER_COUNT];
    rocprofiler_counter_config_id_t config; // 0, which counts nothing, if it could not be made
} gpus[MOST_GPUS];
static size_t gpu_count;

static rocprofiler_status_t pick_counters(rocprofiler_agent_id_t agent,
                                          rocprofiler_counter_id_t *counters, size_t count,
                                          void *data)
{
    (void)agent;
    struct gpu *gpu = data;
    for (size_t i = 0; i < count; i++) {
        rocprofiler_counter_info_v0_t info = {.name = ""};
        CHECK(
            rocprofiler_query_counter_info(counters[i], ROCPROFILER_COUNTER_INFO_VERSION_0, &info));
        for (size_t wanted = 0; wanted < COUNTER_COUNT; wanted++)
            if (!strcmp(info.name, COUNTER_NAMES[wanted]))
                gpu->counters[wanted] = counters[i];
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t add_gpus(rocprofiler_agent_version_t version, const void **agents,
                                     size_t count, void *data)
{
    (void)version, (void)data;
    for (size_t i = 0; i < count && gpu_count < MOST_GPUS; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        if (agent->type != ROCPROFILER_AGENT_TYPE_GPU || !agent->runtime_visibility.hsa)
            continue;
        struct gpu *gpu = &gpus[gpu_count++];
        gpu->id = agent->id;
        CHECK(rocprofiler_iterate_agent_supported_counters(gpu->id, pick_counters, gpu));
        CHECK(
            rocprofiler_create_counter_config(gpu->id, gpu->counters, COUNTER_COUNT, &gpu->config));
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static inline void make_configs(void)
{
    CHECK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, add_gpus,
                                             sizeof(rocprofiler_agent_t), NULL));
}

static inline const struct gpu *gpu_with_id(rocprofiler_agent_id_t id)
{
    static const struct gpu unknown;
    for (size_t i = 0; i < gpu_count; i++)
        if (gpus[i].id.handle == id.handle)
            return &gpus[i];
    return &unknown;
}

// A counter has a record for each copy of its block: here, for each shader engine.
static inline void add_to_totals(double totals[COUNTER_COUNT],
                                 const rocprofiler_counter_record_t *record)
{
    rocprofiler_counter_id_t counter = {0};
    CHECK(rocprofiler_query_record_counter_id(record->id, &counter));
    for (size_t i = 0; i < COUNTER_COUNT; i++)
        if (gpu_with_id(record->agent_id)->counters[i].handle == counter.handle)
            totals[i] += record->counter_value;
}

static inline void print_totals(const char *subject, uint64_t number,
                                const double totals[COUNTER_COUNT])
{
    fprintf(stderr, "%s %llu:", subject, (unsigned long long)number);
    for (size_t i = 0; i < COUNTER_COUNT; i++)
        fprintf(stderr, " %s=%.0f", COUNTER_NAMES[i], totals[i]);
    fputc('\n', stderr);
}

/** @file
 * The structs in which the HSA runtime reports scratch events, declared here if it lacks them.
 */
#pragma once

#include "runtime_types.h"
#include "scratch_memory_id.h"

#if !__has_include(<hsa/hsa_amd_tool.h>)
typedef struct {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
} hsa_amd_event_scratch_free_start_t;

typedef struct {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
} hsa_amd_event_scratch_free_end_t;

typedef struct {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
} hsa_amd_event_scratch_async_reclaim_start_t;

typedef struct {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
} hsa_amd_event_scratch_async_reclaim_end_t;

typedef struct {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
    uint64_t dispatch_id;
} hsa_amd_event_scratch_alloc_start_t;

typedef struct {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
    uint64_t dispatch_id;
    size_t size, num_slots;
} hsa_amd_event_scratch_alloc_end_t;
#endif

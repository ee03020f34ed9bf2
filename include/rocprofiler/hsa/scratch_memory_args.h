/** @file
 * The particulars of the HSA runtime's scratch events.
 */
#pragma once

#include "../defines.h"

#include <stddef.h>
#include <stdint.h>

typedef struct rocprofiler_scratch_memory_no_args {
    char empty;
} rocprofiler_scratch_memory_no_args;

/** One member for each step. A `dispatch_id` here is the packet's index in the device's ring. */
typedef union rocprofiler_scratch_memory_args_t {
    struct {
        uint64_t dispatch_id;
    } alloc_start;
    struct {
        uint64_t dispatch_id;
        size_t size;      ///< bytes
        size_t num_slots; ///< how many waves it serves at once
    } alloc_end;
    struct {
        rocprofiler_scratch_memory_no_args no_args;
    } free_start, free_end, async_reclaim_start, async_reclaim_end;
} rocprofiler_scratch_memory_args_t;

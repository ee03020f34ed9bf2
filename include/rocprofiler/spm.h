/** @file
 * Streaming performance monitoring: counters that the GPU itself samples at a fixed interval.
 * It is not implemented.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** One sample of every configured counter. */
typedef struct ROCPROFILER_SDK_EXPERIMENTAL rocprofiler_spm_record_t {
    rocprofiler_counter_record_t *counters;
    uint64_t counters_count;
} rocprofiler_spm_record_t;

/** Asks for a sample of `counter_config` in `buffer_id` every `interval`, while `context_id` is
 * active.
 * @retval NOT_IMPLEMENTED always, whatever the arguments */
ROCPROFILER_SDK_EXPERIMENTAL ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_spm_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_id_t buffer_id,
    rocprofiler_counter_config_id_t counter_config, uint64_t interval);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * The whole interface, and the few functions that belong to no service.
 *
 * Unless its description says otherwise, any function may be called from any thread at any time,
 * from inside a callback too. Statuses are named without the prefix `ROCPROFILER_STATUS_` or
 * `ROCPROFILER_STATUS_ERROR_`. Every function that returns one gives SUCCESS when it has done its
 * work, and INVALID_ARGUMENT for a null pointer that it needs.
 */
#pragma once

#include "agent.h"
#include "buffer.h"
#include "buffer_tracing.h"
#include "callback_tracing.h"
#include "context.h"
#include "counter_config.h"
#include "counters.h"
#include "defines.h"
#include "deprecated/profile_config.h"
#include "device_counting_service.h"
#include "dispatch_counting_service.h"
#include "external_correlation.h"
#include "fwd.h"
#include "hip.h"
#include "hsa.h"
#include "intercept_table.h"
#include "internal_threading.h"
#include "marker.h"
#include "ompt.h"
#include "pc_sampling.h"
#include "rccl.h"
#include "registration.h"
#include "rocdecode.h"
#include "rocjpeg.h"
#include "version.h"

ROCPROFILER_EXTERN_C_INIT

/** Stores the library's version in those of `major`, `minor` and `patch` that are not null. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_get_version(uint32_t *major, uint32_t *minor,
                                                             uint32_t *patch);

/** Stores the library's version in `info`. */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_get_version_triplet(rocprofiler_version_triplet_t *info) ROCPROFILER_NONNULL(1);

/** Stores in `ts` the time on the clock that records use. It is within a microsecond of
 * CLOCK_BOOTTIME and never goes backwards. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_get_timestamp(rocprofiler_timestamp_t *ts)
    ROCPROFILER_NONNULL(1);

/** Stores the calling thread's id in `tid`. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_get_thread_id(rocprofiler_thread_id_t *tid)
    ROCPROFILER_NONNULL(1);

/** @return the name of the enumerator `status`, or null if there is none. */
ROCPROFILER_API const char *rocprofiler_get_status_name(rocprofiler_status_t status);

/** @return a sentence that explains `status`, or null if there is no such status. */
ROCPROFILER_API const char *rocprofiler_get_status_string(rocprofiler_status_t status);

ROCPROFILER_EXTERN_C_FINI

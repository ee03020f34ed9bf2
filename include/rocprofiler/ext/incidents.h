/** @file
 * The SDK's account of what it dropped, repaired or could not trace in this process.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

typedef enum rocprofiler_ext_incident_class_t {
    ROCPROFILER_EXT_INCIDENT_DROPPED = 1,     ///< an event has no record, or no finished one
    ROCPROFILER_EXT_INCIDENT_REPAIRED = 2,    ///< a record was corrected
    ROCPROFILER_EXT_INCIDENT_UNSUPPORTED = 3, ///< something could not be traced
} rocprofiler_ext_incident_class_t;

/** One reason, and how often it has applied. Its strings stay valid until the process ends. */
typedef struct rocprofiler_ext_incident_t {
    uint64_t size; ///< of this struct
    rocprofiler_ext_incident_class_t incident_class;
    const char *name;        ///< for programs, such as "BUFFER_FULL"; never changes
    const char *description; ///< for people; reads well after the count
    uint64_t count;
} rocprofiler_ext_incident_t;

/** Receives a reason. Returns 0 to go on. */
typedef int (*rocprofiler_ext_incident_cb_t)(const rocprofiler_ext_incident_t *incident,
                                             void *data);

/** Calls `callback` with `data` for each reason whose count is not 0. The child of a fork counts
 * from 0. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_iterate_incidents(
    rocprofiler_ext_incident_cb_t callback, void *data) ROCPROFILER_NONNULL(1);

ROCPROFILER_EXTERN_C_FINI

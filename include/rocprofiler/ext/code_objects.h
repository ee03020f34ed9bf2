/** @file
 * How many callbacks follow that of a code object's loading.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Stores how many kernels a code object has, and how many of those have a host function. Call it
 * in a callback of the kind CODE_OBJECT, from a context that traces all that kind's operations: so
 * many registrations follow the LOAD, on the same thread.
 * @retval INVALID_ARGUMENT no code object with that id is loaded, or a pointer is NULL */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_count_code_object_symbols(
    uint64_t code_object_id, uint64_t *kernels, uint64_t *host_functions) ROCPROFILER_NONNULL(2, 3);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * The runtimes' tables of functions, for a tool that wraps them itself.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Receives a table, which already has the SDK's own wrappers. Read only as much of it as it says
 * that it has, and leave null slots alone.
 * @param lib_version as ROCPROFILER_SDK_COMPUTE_VERSION makes it, or 0 if neither the runtime nor
 * the name of its file says
 * @param lib_instance from 0; it rises when the HSA runtime is started again
 * @param tables,num_tables one pointer: to an HsaApiTable, a HipDispatchTable, and so on */
typedef void (*rocprofiler_intercept_library_cb_t)(rocprofiler_intercept_table_t type,
                                                   uint64_t lib_version, uint64_t lib_instance,
                                                   void **tables, uint64_t num_tables,
                                                   void *user_data);

/** Has `callback` called with `data` for each table in the mask `libs`, where 0 means all: as the
 * table arrives, or, for one that is there already, as soon as the tools have been started.
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_at_intercept_table_registration(
    rocprofiler_intercept_library_cb_t callback, int libs, void *data);

/** Stores the name of `kind` and its length in those of `name` and `name_len` that are not null.
 * @retval KIND_NOT_FOUND `kind` is not one table */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_intercept_table_name(
    rocprofiler_intercept_table_t kind, const char **name, uint64_t *name_len);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * How a tool is found, started and finished.
 *
 * The SDK looks for tools when a runtime or the marker library is first used, or when
 * rocprofiler_force_configure is called. It calls every tool's configure function, then every
 * initialiser, in this order: the forced tool, the libraries in `ROCP_TOOL_LIBRARIES` (separated by
 * colons), the program, the other loaded libraries. At exit each tool's buffers are flushed and its
 * finaliser runs, once; after that the tool gets no callback.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Identifies a tool. */
typedef struct rocprofiler_client_id_t {
    size_t size;
    const char *name; ///< the tool may set this
    const uint32_t handle;
} rocprofiler_client_id_t;

/** Finishes a tool before the program exits: stops its contexts, flushes its buffers and calls its
 * finaliser. Later calls do nothing. */
typedef void (*rocprofiler_client_finalize_t)(rocprofiler_client_id_t);

/** Where a tool usually creates its contexts and buffers. The result is ignored. */
typedef int (*rocprofiler_tool_initialize_t)(rocprofiler_client_finalize_t finalize_func,
                                             void *tool_data);

typedef void (*rocprofiler_tool_finalize_t)(void *tool_data);

/** A tool's answer to rocprofiler_configure. Either function may be null. */
typedef struct rocprofiler_tool_configure_result_t {
    size_t size; ///< of this struct
    rocprofiler_tool_initialize_t initialize;
    rocprofiler_tool_finalize_t finalize;
    void *tool_data; ///< passed to both
} rocprofiler_tool_configure_result_t;

/** Defined by a tool, not by the SDK.
 * @param version the SDK's, as ROCPROFILER_SDK_COMPUTE_VERSION makes it
 * @param runtime_version the same as text
 * @param priority how many tools were asked before this one
 * @param client_id stays valid until the process ends
 * @return null to stay out of this run */
ROCPROFILER_PUBLIC_API rocprofiler_tool_configure_result_t *
rocprofiler_configure(uint32_t version, const char *runtime_version, uint32_t priority,
                      rocprofiler_client_id_t *client_id);

typedef rocprofiler_tool_configure_result_t *(*rocprofiler_configure_func_t)(
    uint32_t version, const char *runtime_version, uint32_t priority,
    rocprofiler_client_id_t *client_id);

/** Starts the tool `configure_func` now, along with any other that has not been started yet. It may
 * be null. A tool that is already running is not started twice; one that stayed out is asked again.
 * @retval FINALIZED that tool has finished, or the program is exiting
 * @retval CONFIGURATION_LOCKED another thread has been starting tools for many seconds
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_force_configure(rocprofiler_configure_func_t configure_func);

/** Stores in `status` 0 before tools are first started, -1 while they are, and 1 afterwards. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_is_initialized(int *status) ROCPROFILER_NONNULL(1);

/** Stores in `status` -1 while tools are finished at exit, and on a thread that is finishing one
 * earlier; 1 when all have finished; and otherwise 0. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_is_finalized(int *status) ROCPROFILER_NONNULL(1);

ROCPROFILER_EXTERN_C_FINI

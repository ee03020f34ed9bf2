/** @file
 * Ids of the tool's own choosing, carried in the `external` field of its records.
 *
 * Each context has a stack of ids for each thread. A record carries the id that was on top when its
 * call or launch began, or that an ENTER callback pushed for it. A thread whose stack is empty uses
 * the top of the main thread's, or 0.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** The kinds of record for which a tool can be asked for an id. */
typedef enum rocprofiler_external_correlation_id_request_kind_t {
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_NONE = 0,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_CORE_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_AMD_EXT_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_IMAGE_EXT_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HSA_FINALIZE_EXT_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HIP_RUNTIME_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_HIP_COMPILER_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CORE_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CONTROL_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_NAME_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MEMORY_COPY,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_KERNEL_DISPATCH,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_SCRATCH_MEMORY,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_RCCL_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_OMPT,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MEMORY_ALLOCATION,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_ROCDECODE_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_ROCJPEG_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_MARKER_CORE_RANGE_API,
    ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_LAST,
} rocprofiler_external_correlation_id_request_kind_t;

/** Asked once for each call, launch or copy, before any callback for it.
 * @param external_corr_id_value receives the id
 * @return 0 if it was set; anything else uses the thread's stack */
typedef int (*rocprofiler_external_correlation_id_request_cb_t)(
    rocprofiler_thread_id_t thread_id, rocprofiler_context_id_t context_id,
    rocprofiler_external_correlation_id_request_kind_t kind,
    rocprofiler_tracing_operation_t operation, uint64_t internal_corr_id_value,
    rocprofiler_user_data_t *external_corr_id_value, void *data);

/** Has `callback` asked, with `callback_args`, for the external ids of `context_id`.
 * @param kinds,kinds_count the kinds to ask about; none means all
 * @retval CONTEXT_NOT_FOUND
 * @retval KIND_NOT_FOUND
 * @retval SERVICE_ALREADY_CONFIGURED
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_external_correlation_id_request_service(
    rocprofiler_context_id_t context_id,
    const rocprofiler_external_correlation_id_request_kind_t *kinds, size_t kinds_count,
    rocprofiler_external_correlation_id_request_cb_t callback, void *callback_args)
    ROCPROFILER_NONNULL(4);

/** Stores the name of `kind` and its length in those of `name` and `name_len` that are not null.
 * @retval KIND_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_external_correlation_id_request_kind_name(
    rocprofiler_external_correlation_id_request_kind_t kind, const char **name, uint64_t *name_len);

/** Pushes `external_correlation_id` on the stack that `context` has for the thread `tid`.
 * @retval CONTEXT_NOT_FOUND
 * @retval INVALID_ARGUMENT `tid` is not a thread of this process
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_push_external_correlation_id(
    rocprofiler_context_id_t context, rocprofiler_thread_id_t tid,
    rocprofiler_user_data_t external_correlation_id);

/** Pops that stack into `external_correlation_id`, which may be null. An empty stack gives 0.
 * @retval CONTEXT_NOT_FOUND
 * @retval INVALID_ARGUMENT `tid` is not a thread of this process
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_pop_external_correlation_id(
    rocprofiler_context_id_t context, rocprofiler_thread_id_t tid,
    rocprofiler_user_data_t *external_correlation_id);

ROCPROFILER_EXTERN_C_FINI

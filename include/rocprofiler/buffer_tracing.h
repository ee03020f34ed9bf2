/** @file
 * Tracing into buffers: one record for each finished call, dispatch or copy.
 */
#pragma once

#include "agent.h"
#include "defines.h"
#include "fwd.h"
#include "hip.h"
#include "hsa/scratch_memory_id.h"
#include "kfd/records.h"
#include "ompt.h"
#include "rccl.h"
#include "rocdecode.h"
#include "rocjpeg.h"

ROCPROFILER_EXTERN_C_INIT

/** A call of the kinds HSA_CORE_API, HSA_AMD_EXT_API, HSA_IMAGE_EXT_API and HSA_FINALIZE_EXT_API.
 */
typedef struct rocprofiler_buffer_tracing_hsa_api_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
} rocprofiler_buffer_tracing_hsa_api_record_t;

/** A call of the kinds HIP_RUNTIME_API and HIP_COMPILER_API. */
typedef struct rocprofiler_buffer_tracing_hip_api_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
} rocprofiler_buffer_tracing_hip_api_record_t;

/** The same with arguments and result: the kinds HIP_RUNTIME_API_EXT and HIP_COMPILER_API_EXT.
 * A `const char*` argument points to a copy that is never freed. Other pointers are the program's,
 * and may be stale. */
typedef struct rocprofiler_buffer_tracing_hip_api_ext_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
    rocprofiler_hip_api_args_t args; ///< the member named like the operation
    rocprofiler_hip_api_retval_t retval;
} rocprofiler_buffer_tracing_hip_api_ext_record_t;

/** A call of the kinds MARKER_CORE_API, MARKER_CONTROL_API and MARKER_NAME_API, or a whole range
 * of MARKER_CORE_RANGE_API. Its text reaches only callbacks and storage buffers. */
typedef struct rocprofiler_buffer_tracing_marker_api_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_tracing_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
} rocprofiler_buffer_tracing_marker_api_record_t;

/** An asynchronous copy that the HSA runtime was asked for: the kind MEMORY_COPY. */
typedef struct rocprofiler_buffer_tracing_memory_copy_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_memory_copy_operation_t operation;
    rocprofiler_async_correlation_id_t correlation_id;
    rocprofiler_thread_id_t thread_id; ///< the thread that asked for it
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_agent_id_t dst_agent_id;
    rocprofiler_agent_id_t src_agent_id;
    uint64_t bytes;
    rocprofiler_address_t dst_address;
    rocprofiler_address_t src_address;
} rocprofiler_buffer_tracing_memory_copy_record_t;

/** A kernel that has run: the kind KERNEL_DISPATCH. */
typedef struct rocprofiler_buffer_tracing_kernel_dispatch_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kernel_dispatch_operation_t operation;
    rocprofiler_async_correlation_id_t correlation_id;
    rocprofiler_thread_id_t thread_id; ///< the thread that launched it
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_kernel_dispatch_info_t dispatch_info;
} rocprofiler_buffer_tracing_kernel_dispatch_record_t;

/** A call of the HSA runtime's that allocates or frees: the kind MEMORY_ALLOCATION. */
typedef struct rocprofiler_buffer_tracing_memory_allocation_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_memory_allocation_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_thread_id_t thread_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_agent_id_t agent_id; ///< the memory's owner; 0 for a free
    rocprofiler_address_t address;   ///< a handle for virtual memory; 0 if the allocation failed
    uint64_t allocation_size;        ///< 0 for a free
} rocprofiler_buffer_tracing_memory_allocation_record_t;

/** Scratch that the runtime gave to a queue or took back: the kind SCRATCH_MEMORY. */
typedef struct rocprofiler_buffer_tracing_scratch_memory_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_scratch_memory_operation_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_agent_id_t agent_id;
    rocprofiler_queue_id_t queue_id;
    rocprofiler_thread_id_t thread_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_scratch_alloc_flag_t flags;
    uint64_t allocation_size; ///< 0 unless it was given
} rocprofiler_buffer_tracing_scratch_memory_record_t;

/** A runtime that is in the process: the kind RUNTIME_INITIALIZATION. */
typedef struct rocprofiler_buffer_tracing_runtime_initialization_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_runtime_initialization_operation_t operation;
    rocprofiler_correlation_id_t correlation_id; ///< all 0
    rocprofiler_thread_id_t thread_id;
    rocprofiler_timestamp_t timestamp; ///< when the context was told
    uint64_t version;                  ///< or 0 if the runtime did not say
    uint64_t instance;                 ///< from 0; it rises when the HSA runtime is started again
} rocprofiler_buffer_tracing_runtime_initialization_record_t;

/** Says that no later record will carry an id: the kind CORRELATION_ID_RETIREMENT. */
typedef struct rocprofiler_buffer_tracing_correlation_id_retirement_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_timestamp_t timestamp;
    uint64_t internal_correlation_id;
} rocprofiler_buffer_tracing_correlation_id_retirement_record_t;

/** Has `context_id` write records of `kind` to `buffer_id`.
 * @param operations,operations_count the operations wanted; none means all before LAST
 * @retval CONTEXT_NOT_FOUND
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND
 * @retval NOT_IMPLEMENTED this release does not trace that kind
 * @retval SERVICE_ALREADY_CONFIGURED the context already traces that kind in this way
 * @retval OUT_OF_RESOURCES
 * @retval INCOMPATIBLE_KERNEL the kind is the driver's, and that is missing, too old or not open to
 * this user; a warning says which
 * @retval BUFFER_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_buffer_tracing_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_tracing_kind_t kind,
    const rocprofiler_tracing_operation_t *operations, size_t operations_count,
    rocprofiler_buffer_id_t buffer_id);

/** Receives a kind. Returns 0 to go on. */
typedef int (*rocprofiler_buffer_tracing_kind_cb_t)(rocprofiler_buffer_tracing_kind_t kind,
                                                    void *data);

/** Receives an operation of a kind. Returns 0 to go on. */
typedef int (*rocprofiler_buffer_tracing_kind_operation_cb_t)(
    rocprofiler_buffer_tracing_kind_t kind, rocprofiler_tracing_operation_t operation, void *data);

/** Stores the name of `kind` and its length in those of `name` and `name_len` that are not null.
 * @retval KIND_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_buffer_tracing_kind_name(
    rocprofiler_buffer_tracing_kind_t kind, const char **name, uint64_t *name_len);

/** The same for an operation of `kind`.
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_buffer_tracing_kind_operation_name(
    rocprofiler_buffer_tracing_kind_t kind, rocprofiler_tracing_operation_t operation,
    const char **name, uint64_t *name_len);

/** Calls `callback` with `data` for each kind from NONE up to LAST. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_buffer_tracing_kinds(
    rocprofiler_buffer_tracing_kind_cb_t callback, void *data) ROCPROFILER_NONNULL(1);

/** Calls `callback` with `data` for each operation of `kind` from 0 up to LAST.
 * @retval KIND_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_buffer_tracing_kind_operations(
    rocprofiler_buffer_tracing_kind_t kind, rocprofiler_buffer_tracing_kind_operation_cb_t callback,
    void *data) ROCPROFILER_NONNULL(2);

/** Receives an argument of a call, as rocprofiler_callback_tracing_operation_args_cb_t does.
 * Returns 0 to go on. */
typedef int (*rocprofiler_buffer_tracing_operation_args_cb_t)(
    rocprofiler_buffer_tracing_kind_t kind, rocprofiler_tracing_operation_t operation,
    uint32_t arg_number, const void *const arg_value_addr, int32_t arg_indirection_count,
    const char *arg_type, const char *arg_name, const char *arg_value_str, void *data);

/** Calls `callback` with `user_data` for each argument of the call in `record`, which may be a copy
 * that the tool has kept. It follows no pointer but to a `const char*`'s text.
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND
 * @retval NOT_IMPLEMENTED the record's kind does not end in `_EXT` */
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_buffer_tracing_record_args(
    rocprofiler_record_header_t record, rocprofiler_buffer_tracing_operation_args_cb_t callback,
    void *user_data) ROCPROFILER_NONNULL(2);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * Tracing by callback: the tool is called as things happen.
 *
 * | kind | payload | phases, and the thread |
 * |---|---|---|
 * | calls: the other `_API` kinds | `..._api_data_t` | ENTER and EXIT, on the calling thread |
 * | MARKER_CORE_RANGE_API | `..._marker_api_data_t` | ENTER as a range opens, EXIT as it closes |
 * | CODE_OBJECT | by operation | LOAD and UNLOAD, on the thread that causes them |
 * | KERNEL_DISPATCH, ENQUEUE | `..._kernel_dispatch_data_t` | ENTER and EXIT, as it is submitted |
 * | KERNEL_DISPATCH, COMPLETE | the same, with times | NONE, on a thread of the SDK's |
 * | MEMORY_COPY | `..._memory_copy_data_t` | ENTER as it is submitted; EXIT as for COMPLETE |
 * | MEMORY_ALLOCATION | `..._memory_allocation_data_t` | ENTER and EXIT, on the calling thread |
 * | SCRATCH_MEMORY | `..._scratch_memory_data_t` | ENTER and EXIT, on the runtime's thread |
 * | HIP_STREAM | `..._hip_stream_data_t` | SET: ENTER and EXIT around a call; else NONE |
 * | HIP_GRAPH | `..._hip_graph_data_t` | EXEC_LAUNCH: ENTER and EXIT; else NONE |
 * | OMPT | `..._ompt_data_t` | see ompt.h |
 * | RUNTIME_INITIALIZATION | `..._runtime_initialization_data_t` | NONE |
 */
#pragma once

#include "defines.h"
#include "fwd.h"
#include "hip.h"
#include "hsa.h"
#include "marker.h"
#include "ompt.h"
#include "rccl.h"
#include "rocdecode.h"
#include "rocjpeg.h"

ROCPROFILER_EXTERN_C_INIT

#define ROCPROFILER_CODE_OBJECT_ID_NONE 0

/** Where a code object was loaded from. */
typedef enum rocprofiler_code_object_storage_type_t {
    ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_NONE = 0,
    ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_FILE,
    ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_MEMORY,
    ROCPROFILER_CODE_OBJECT_STORAGE_TYPE_LAST,
} rocprofiler_code_object_storage_type_t;

/** A call to the HSA runtime. */
typedef struct rocprofiler_callback_tracing_hsa_api_data_t {
    uint64_t size;                       ///< of this struct
    rocprofiler_hsa_api_args_t args;     ///< the member named like the operation
    rocprofiler_hsa_api_retval_t retval; ///< set at EXIT
} rocprofiler_callback_tracing_hsa_api_data_t;

/** A call to the HIP runtime. */
typedef struct rocprofiler_callback_tracing_hip_api_data_t {
    uint64_t size;                       ///< of this struct
    rocprofiler_hip_api_args_t args;     ///< the member named like the operation
    rocprofiler_hip_api_retval_t retval; ///< set at EXIT
} rocprofiler_callback_tracing_hip_api_data_t;

/** A call to the marker library. */
typedef struct rocprofiler_callback_tracing_marker_api_data_t {
    uint64_t size;                          ///< of this struct
    rocprofiler_marker_api_args_t args;     ///< the member named like the operation
    rocprofiler_marker_api_retval_t retval; ///< set at EXIT
} rocprofiler_callback_tracing_marker_api_data_t;

/** A code object on one agent: the operation ROCPROFILER_CODE_OBJECT_LOAD. A context that starts
 * after the load is told of it then. */
typedef struct rocprofiler_callback_tracing_code_object_load_data_t {
    uint64_t size;           ///< of this struct
    uint64_t code_object_id; ///< from 1
    __extension__ union {
        rocprofiler_agent_id_t rocp_agent; ///< the older name of `agent_id`
        rocprofiler_agent_id_t agent_id;
    };
    hsa_agent_t hsa_agent;
    const char *uri;    ///< `file://` or `memory://`, with offset and size; never freed
    uint64_t load_base; ///< the device address of its first segment
    uint64_t load_size;
    int64_t load_delta; ///< added to an address in the ELF file, gives the device's
    rocprofiler_code_object_storage_type_t storage_type;
    __extension__ union {
        struct {
            int storage_file; ///< for FILE: the descriptor that it was read from
        };
        struct {
            uint64_t memory_base; ///< for MEMORY: where its ELF image was
            uint64_t memory_size;
        };
    };
} rocprofiler_callback_tracing_code_object_load_data_t;

/** A kernel in a code object: the operation ROCPROFILER_CODE_OBJECT_DEVICE_KERNEL_SYMBOL_REGISTER.
 */
typedef struct rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t {
    uint64_t size; ///< of this struct
    uint64_t kernel_id;
    uint64_t code_object_id;
    const char *kernel_name; ///< mangled, ending in ".kd"; valid until the process ends
    uint64_t kernel_object;  ///< the address of its descriptor
    uint32_t kernarg_segment_size;
    uint32_t kernarg_segment_alignment;
    uint32_t group_segment_size;   ///< static LDS, in bytes
    uint32_t private_segment_size; ///< static scratch, in bytes a work-item
    uint32_t sgpr_count;           ///< as allocated, like the next two
    uint32_t arch_vgpr_count;
    uint32_t accum_vgpr_count;
    int64_t kernel_code_entry_byte_offset; ///< from the descriptor to the code
    rocprofiler_address_t kernel_address;  ///< of its first instruction
} rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t;

/** The host function that stands for a kernel in a HIP program: the operation
 * ROCPROFILER_CODE_OBJECT_HOST_KERNEL_SYMBOL_REGISTER. It follows the kernel's own report, and has
 * only the phase LOAD. */
typedef struct rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t {
    uint64_t size;             ///< of this struct
    uint64_t host_function_id; ///< from 1
    uint64_t kernel_id;
    uint64_t code_object_id;
    rocprofiler_address_t host_function; ///< what the program passes to hipLaunchKernel
    rocprofiler_address_t modules;       ///< HIP's handle of the fat binary
    const char *device_function;         ///< mangled; valid until the process ends
    uint32_t thread_limit;               ///< as the compiler gave it, like the rest; 0 if absent
    rocprofiler_dim3_t thread_ids;
    rocprofiler_dim3_t block_ids;
    rocprofiler_dim3_t block_dims;
    rocprofiler_dim3_t grid_dims;
    uint64_t workgroup_size;
} rocprofiler_callback_tracing_code_object_host_kernel_symbol_register_data_t;

/** A HIP stream that has been created or destroyed, or that a call names (SET). These callbacks
 * enclose the call's own, and have no internal correlation id. */
typedef struct rocprofiler_callback_tracing_hip_stream_data_t {
    uint64_t size;                      ///< of this struct
    rocprofiler_stream_id_t stream_id;  ///< never reused
    rocprofiler_address_t stream_value; ///< the hipStream_t
} rocprofiler_callback_tracing_hip_stream_data_t;

/** A launch of a kernel. */
typedef struct rocprofiler_callback_tracing_kernel_dispatch_data_t {
    uint64_t size;                           ///< of this struct
    rocprofiler_timestamp_t start_timestamp; ///< 0 until COMPLETE, like the end
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_kernel_dispatch_info_t dispatch_info;
} rocprofiler_callback_tracing_kernel_dispatch_data_t;

/** An asynchronous copy. */
typedef struct rocprofiler_callback_tracing_memory_copy_data_t {
    uint64_t size;                           ///< of this struct
    rocprofiler_timestamp_t start_timestamp; ///< 0 until EXIT, like the end
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_agent_id_t dst_agent_id;
    rocprofiler_agent_id_t src_agent_id;
    uint64_t bytes;
    rocprofiler_address_t dst_address;
    rocprofiler_address_t src_address;
} rocprofiler_callback_tracing_memory_copy_data_t;

/** An allocation or a free. */
typedef struct rocprofiler_callback_tracing_memory_allocation_data_t {
    uint64_t size;                           ///< of this struct
    rocprofiler_timestamp_t start_timestamp; ///< 0 until EXIT, like the end and a new address
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_agent_id_t agent_id; ///< the memory's owner; 0 for a free
    rocprofiler_address_t address;   ///< a handle for virtual memory; 0 if the allocation failed
    uint64_t allocation_size;        ///< 0 for a free
} rocprofiler_callback_tracing_memory_allocation_data_t;

/** A step in giving scratch to a queue or taking it back. */
typedef struct rocprofiler_callback_tracing_scratch_memory_data_t {
    uint64_t size; ///< of this struct
    rocprofiler_agent_id_t agent_id;
    rocprofiler_queue_id_t queue_id;
    rocprofiler_scratch_alloc_flag_t flags;
    hsa_amd_tool_event_kind_t args_kind; ///< says which member of `args` is set
    rocprofiler_scratch_memory_args_t args;
} rocprofiler_callback_tracing_scratch_memory_data_t;

/** A runtime that is in the process. A context that starts after its arrival is told then. */
typedef struct rocprofiler_callback_tracing_runtime_initialization_data_t {
    uint64_t size;     ///< of this struct
    uint64_t version;  ///< or 0 if the runtime did not say
    uint64_t instance; ///< from 0; it rises when the HSA runtime is started again
} rocprofiler_callback_tracing_runtime_initialization_data_t;

/** Receives an event.
 * @param user_data 0 at the first phase of an operation, and kept for its later ones */
typedef void (*rocprofiler_callback_tracing_cb_t)(rocprofiler_callback_tracing_record_t record,
                                                  rocprofiler_user_data_t *user_data,
                                                  void *callback_data);

/** Has `context_id` call `callback`, with `callback_args`, for events of `kind`.
 * @param operations,operations_count the operations wanted; none means all before LAST
 * @retval CONTEXT_NOT_FOUND
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND
 * @retval NOT_IMPLEMENTED this release does not trace that kind
 * @retval SERVICE_ALREADY_CONFIGURED the context already traces that kind in this way
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_configure_callback_tracing_service(
    rocprofiler_context_id_t context_id, rocprofiler_callback_tracing_kind_t kind,
    const rocprofiler_tracing_operation_t *operations, size_t operations_count,
    rocprofiler_callback_tracing_cb_t callback, void *callback_args);

/** Receives a kind. Returns 0 to go on. */
typedef int (*rocprofiler_callback_tracing_kind_cb_t)(rocprofiler_callback_tracing_kind_t kind,
                                                      void *data);

/** Receives an operation of a kind. Returns 0 to go on. */
typedef int (*rocprofiler_callback_tracing_kind_operation_cb_t)(
    rocprofiler_callback_tracing_kind_t kind, rocprofiler_tracing_operation_t operation,
    void *data);

/** Stores the name of `kind` and its length in those of `name` and `name_len` that are not null.
 * @retval KIND_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_callback_tracing_kind_name(
    rocprofiler_callback_tracing_kind_t kind, const char **name, uint64_t *name_len);

/** The same for an operation of `kind`.
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_callback_tracing_kind_operation_name(
    rocprofiler_callback_tracing_kind_t kind, rocprofiler_tracing_operation_t operation,
    const char **name, uint64_t *name_len);

/** Calls `callback` with `data` for each kind from NONE up to LAST. */
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_callback_tracing_kinds(
    rocprofiler_callback_tracing_kind_cb_t callback, void *data) ROCPROFILER_NONNULL(1);

/** Calls `callback` with `data` for each operation of `kind` from 0 up to LAST.
 * @retval KIND_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_callback_tracing_kind_operations(
    rocprofiler_callback_tracing_kind_t kind,
    rocprofiler_callback_tracing_kind_operation_cb_t callback, void *data) ROCPROFILER_NONNULL(2);

/** Receives an argument of a call. Returns 0 to go on.
 * @param arg_value_addr where the argument itself lies, with the type `arg_type`
 * @param arg_indirection_count how many pointers deep that type is
 * @param arg_value_str its value as text, valid until the callback returns
 * @param arg_dereference_count how many pointers were followed to make the text */
typedef int (*rocprofiler_callback_tracing_operation_args_cb_t)(
    rocprofiler_callback_tracing_kind_t kind, rocprofiler_tracing_operation_t operation,
    uint32_t arg_number, const void *const arg_value_addr, int32_t arg_indirection_count,
    const char *arg_type, const char *arg_name, const char *arg_value_str,
    int32_t arg_dereference_count, void *data);

/** Calls `callback` with `user_data` for each argument of the call in `record`. Use it inside the
 * tracing callback that received the record.
 * @param max_dereference_count how many pointers to follow for one argument. One that cannot be
 * read is shown as its address. A `const char*` is always shown as its text.
 * @retval KIND_NOT_FOUND
 * @retval OPERATION_NOT_FOUND
 * @retval NOT_IMPLEMENTED the record is not of a call */
ROCPROFILER_API rocprofiler_status_t rocprofiler_iterate_callback_tracing_kind_operation_args(
    rocprofiler_callback_tracing_record_t record,
    rocprofiler_callback_tracing_operation_args_cb_t callback, int32_t max_dereference_count,
    void *user_data) ROCPROFILER_NONNULL(2);

ROCPROFILER_EXTERN_C_FINI

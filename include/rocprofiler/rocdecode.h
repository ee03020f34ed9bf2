/** @file
 * The traced rocDecode functions: their ids, arguments and records.
 */
#pragma once

#include "fwd.h"
#include "rocdecode/api_args.h"
#include "rocdecode/api_id.h"
#include "rocdecode/api_trace.h"
#include "rocdecode/table_id.h"

ROCPROFILER_EXTERN_C_INIT

/** A call to rocDecode, as a callback's payload. */
typedef struct rocprofiler_callback_tracing_rocdecode_api_data_t {
    uint64_t size;                             ///< of this struct
    rocprofiler_rocdecode_api_args_t args;     ///< the member named like the operation
    rocprofiler_rocdecode_api_retval_t retval; ///< set at EXIT
} rocprofiler_callback_tracing_rocdecode_api_data_t;

/** A call of the kind ROCDECODE_API. */
typedef struct rocprofiler_buffer_tracing_rocdecode_api_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_rocdecode_api_id_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
} rocprofiler_buffer_tracing_rocdecode_api_record_t;

/** The same with arguments and result: the kind ROCDECODE_API_EXT. A `const char*` argument points
 * to a copy that is never freed. Other pointers are the program's, and may be stale. */
typedef struct rocprofiler_buffer_tracing_rocdecode_api_ext_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_rocdecode_api_id_t operation;
    rocprofiler_correlation_id_t correlation_id;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    rocprofiler_thread_id_t thread_id;
    rocprofiler_rocdecode_api_args_t args; ///< the member named like the operation
    rocprofiler_rocdecode_api_retval_t retval;
} rocprofiler_buffer_tracing_rocdecode_api_ext_record_t;

ROCPROFILER_EXTERN_C_FINI

/** @file
 * The arguments and results of the traced ROCTx functions.
 */
#pragma once

#include "../defines.h"
#include "../roctx/api_trace.h"
#include "../roctx/types.h"

ROCPROFILER_EXTERN_C_INIT

/** Stands for the arguments of a function that has none. */
typedef struct rocprofiler_marker_api_no_args {
    char empty;
} rocprofiler_marker_api_no_args;

/** A result. The member is named after the type that the function returns. */
typedef union rocprofiler_marker_api_retval_t {
    int32_t int32_t_retval;
    int64_t int64_t_retval;
    roctx_range_id_t roctx_range_id_t_retval;
} rocprofiler_marker_api_retval_t;

/** One struct for each function, named like it, with a member for each parameter. */
typedef union rocprofiler_marker_api_args_t {
#include "api_args.inc"
} rocprofiler_marker_api_args_t;

ROCPROFILER_EXTERN_C_FINI

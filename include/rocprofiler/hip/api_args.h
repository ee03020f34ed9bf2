/** @file
 * The arguments and results of the traced HIP functions.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"
#include "runtime_types.h"

ROCPROFILER_EXTERN_C_INIT

/** Stands for the arguments of a function that has none. */
typedef struct rocprofiler_hip_api_no_args {
    char empty;
} rocprofiler_hip_api_no_args;

/** A result. The member is named after the type that the function returns. */
typedef union rocprofiler_hip_api_retval_t {
    uint64_t uint64_t_retval;
    int int_retval;
    const char *const_charp_retval;
    hipError_t hipError_t_retval;
    hipChannelFormatDesc hipChannelFormatDesc_retval;
    void **voidpp_retval;
} rocprofiler_hip_api_retval_t;

/** One struct for each function, named like it, with a member for each parameter. */
typedef union rocprofiler_hip_api_args_t {
#include "api_args.inc"
} rocprofiler_hip_api_args_t;

ROCPROFILER_EXTERN_C_FINI

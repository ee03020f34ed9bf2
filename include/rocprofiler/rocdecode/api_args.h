/** @file
 * The arguments and results of the traced rocDecode functions.
 */
#pragma once

#include "../defines.h"
#include "library_types.h"

ROCPROFILER_EXTERN_C_INIT

/** Stands for the arguments of a function that has none. */
typedef struct rocprofiler_rocdecode_api_no_args {
    char empty;
} rocprofiler_rocdecode_api_no_args;

/** A result. The member is named after the type that the function returns. */
typedef union rocprofiler_rocdecode_api_retval_t {
    uint64_t uint64_t_retval;
    int32_t rocDecStatus_retval;
    const char *const_charp_retval;
} rocprofiler_rocdecode_api_retval_t;

/** One struct for each function, named like it, with a member for each parameter. */
typedef union rocprofiler_rocdecode_api_args_t {
#include "api_args.inc"
} rocprofiler_rocdecode_api_args_t;

ROCPROFILER_EXTERN_C_FINI

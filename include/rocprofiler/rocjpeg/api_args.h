/** @file
 * The arguments and results of the traced rocJPEG functions.
 */
#pragma once

#include "../defines.h"
#include "library_types.h"

ROCPROFILER_EXTERN_C_INIT

/** Stands for the arguments of a function that has none. */
typedef struct rocprofiler_rocjpeg_api_no_args {
    char empty;
} rocprofiler_rocjpeg_api_no_args;

/** A result. The member is named after the type that the function returns. */
typedef union rocprofiler_rocjpeg_api_retval_t {
    int32_t rocJpegStatus_retval;
    const char *const_charp_retval;
} rocprofiler_rocjpeg_api_retval_t;

/** One struct for each function, named like it, with a member for each parameter. */
typedef union rocprofiler_rocjpeg_api_args_t {
#include "api_args.inc"
} rocprofiler_rocjpeg_api_args_t;

ROCPROFILER_EXTERN_C_FINI

/** @file
 * RocJpegDispatchTable, for a tool that wraps the functions of rocJPEG itself.
 */
#pragma once

#include "../defines.h"
#include "library_types.h"

#if ROCPROFILER_SDK_USE_SYSTEM_ROCJPEG && __has_include(<rocjpeg/amd_detail/rocjpeg_api_trace.h>)
#include <rocjpeg/amd_detail/rocjpeg_api_trace.h>
#else
#define ROCJPEG_RUNTIME_API_TABLE_MAJOR_VERSION 0
#define ROCJPEG_RUNTIME_API_TABLE_STEP_VERSION 0

ROCPROFILER_EXTERN_C_INIT

#include "api_trace.inc"

ROCPROFILER_EXTERN_C_FINI
#endif

/** @file
 * RocDecodeDispatchTable, for a tool that wraps the functions of rocDecode itself.
 */
#pragma once

#include "../defines.h"
#include "library_types.h"

#if ROCPROFILER_SDK_USE_SYSTEM_ROCDECODE && __has_include(<rocdecode/amd_detail/rocdecode_api_trace.h>)
#include <rocdecode/amd_detail/rocdecode_api_trace.h>
#else
#define ROCDECODE_RUNTIME_API_TABLE_MAJOR_VERSION 0
#define ROCDECODE_RUNTIME_API_TABLE_STEP_VERSION 1

ROCPROFILER_EXTERN_C_INIT

#include "api_trace.inc"

ROCPROFILER_EXTERN_C_FINI
#endif

/** @file
 * rcclApiFuncTable, for a tool that wraps the functions of RCCL itself.
 */
#pragma once

#include "../defines.h"
#include "library_types.h"

#define RCCL_API_TRACE_VERSION_MAJOR 0
#define RCCL_API_TRACE_VERSION_PATCH 0

ROCPROFILER_EXTERN_C_INIT

#include "api_trace.inc"

ROCPROFILER_EXTERN_C_FINI

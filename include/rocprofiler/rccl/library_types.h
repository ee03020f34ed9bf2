/** @file
 * The types of RCCL: from its own header where that is installed, and otherwise declared here with
 * the same layout. Define ROCPROFILER_SDK_USE_SYSTEM_RCCL as 0 or 1 to choose.
 */
#pragma once

#include "../hip/runtime_types.h"

#include <stddef.h>

#ifndef ROCPROFILER_SDK_USE_SYSTEM_RCCL
#if __has_include(<rccl/rccl.h>)
#define ROCPROFILER_SDK_USE_SYSTEM_RCCL 1
#else
#define ROCPROFILER_SDK_USE_SYSTEM_RCCL 0
#endif
#endif

#if ROCPROFILER_SDK_USE_SYSTEM_RCCL
#include <rccl/rccl.h>
#endif

#ifndef NCCL_H_

#define NCCL_UNIQUE_ID_BYTES 128

typedef struct ncclComm *ncclComm_t;

typedef struct {
    char internal[NCCL_UNIQUE_ID_BYTES];
} ncclUniqueId;

typedef enum {
    ncclSuccess = 0,
    ncclUnhandledCudaError = 1,
    ncclSystemError = 2,
    ncclInternalError = 3,
    ncclInvalidArgument = 4,
    ncclInvalidUsage = 5,
    ncclRemoteError = 6,
    ncclInProgress = 7,
    ncclNumResults = 8,
} ncclResult_t;

typedef enum {
    ncclSum = 0,
    ncclProd = 1,
    ncclMax = 2,
    ncclMin = 3,
    ncclAvg = 4,
    ncclNumOps = 5,
    ncclMaxRedOp = 0x7fffffff,
} ncclRedOp_t;

typedef enum {
    ncclInt8 = 0,
    ncclChar = 0,
    ncclUint8 = 1,
    ncclInt32 = 2,
    ncclInt = 2,
    ncclUint32 = 3,
    ncclInt64 = 4,
    ncclUint64 = 5,
    ncclFloat16 = 6,
    ncclHalf = 6,
    ncclFloat32 = 7,
    ncclFloat = 7,
    ncclFloat64 = 8,
    ncclDouble = 8,
    ncclBfloat16 = 9,
    ncclFp8E4M3 = 10,
    ncclFp8E5M2 = 11,
    ncclNumTypes = 12,
} ncclDataType_t;

typedef enum {
    ncclScalarDevice = 0,
    ncclScalarHostImmediate = 1,
} ncclScalarResidence_t;

typedef struct ncclConfig_v21700 {
    size_t size;
    unsigned int magic;
    unsigned int version;
    int blocking;
    int cgaClusterSize;
    int minCTAs;
    int maxCTAs;
    const char *netName;
    int splitShare;
} ncclConfig_t;

#elif NCCL_VERSION_CODE < 21400
typedef struct ncclConfig_v21700 ncclConfig_t;
#endif

typedef int mscclAlgoHandle_t; // which only some releases declare

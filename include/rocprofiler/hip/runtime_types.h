/** @file
 * HIP's types, from any release since 5.2.
 *
 * A type that not every release has is used under a name with the prefix `rocprofiler_`. That is
 * HIP's own type where the headers at hand have it, and otherwise one that is passed the same way,
 * so records have one layout whatever the headers.
 */
#pragma once

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__ 1
#endif

#include <stdint.h>

#include <hip/hip_runtime.h>
#include <hip/hip_runtime_api.h>
#include <hip/hip_version.h>

#define ROCPROFILER_HIP_HEADERS (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR)

#if ROCPROFILER_HIP_HEADERS >= 600
#include <hip/amd_detail/amd_hip_gl_interop.h>
#include <hip/hip_deprecated.h>
typedef hipDeviceProp_tR0000 rocprofiler_hipDeviceProp_tR0000;
#else
typedef hipDeviceProp_t rocprofiler_hipDeviceProp_tR0000;
#endif

#if ROCPROFILER_HIP_HEADERS >= 503
typedef hipGraphMemAttributeType rocprofiler_hipGraphMemAttributeType;
typedef hipUserObject_t rocprofiler_hipUserObject_t;
#else
typedef uint32_t rocprofiler_hipGraphMemAttributeType;
typedef void *rocprofiler_hipUserObject_t;
#endif

#if ROCPROFILER_HIP_HEADERS >= 505
typedef hipExternalSemaphoreSignalNodeParams rocprofiler_hipExternalSemaphoreSignalNodeParams;
typedef hipExternalSemaphoreWaitNodeParams rocprofiler_hipExternalSemaphoreWaitNodeParams;
typedef hipFunctionLaunchParams rocprofiler_hipFunctionLaunchParams;
typedef hipMemAllocNodeParams rocprofiler_hipMemAllocNodeParams;
#else
typedef struct rocprofiler_hipExternalSemaphoreSignalNodeParams
    rocprofiler_hipExternalSemaphoreSignalNodeParams;
typedef struct rocprofiler_hipExternalSemaphoreWaitNodeParams
    rocprofiler_hipExternalSemaphoreWaitNodeParams;
typedef struct rocprofiler_hipFunctionLaunchParams rocprofiler_hipFunctionLaunchParams;
typedef struct rocprofiler_hipMemAllocNodeParams rocprofiler_hipMemAllocNodeParams;
#endif

#if ROCPROFILER_HIP_HEADERS >= 600
typedef hipDeviceProp_tR0600 rocprofiler_hipDeviceProp_tR0600;
typedef hipExternalMemoryMipmappedArrayDesc rocprofiler_hipExternalMemoryMipmappedArrayDesc;
#else
typedef struct rocprofiler_hipDeviceProp_tR0600 rocprofiler_hipDeviceProp_tR0600;
typedef struct rocprofiler_hipExternalMemoryMipmappedArrayDesc
    rocprofiler_hipExternalMemoryMipmappedArrayDesc;
#endif

#if ROCPROFILER_HIP_HEADERS >= 601
typedef hipGraphNodeParams rocprofiler_hipGraphNodeParams;
#else
typedef struct rocprofiler_hipGraphNodeParams rocprofiler_hipGraphNodeParams;
#endif

#if ROCPROFILER_HIP_HEADERS >= 602
typedef hipDriverProcAddressQueryResult rocprofiler_hipDriverProcAddressQueryResult;
typedef hipGraphEdgeData rocprofiler_hipGraphEdgeData;
typedef hipGraphInstantiateParams rocprofiler_hipGraphInstantiateParams;
typedef hipLaunchAttributeID rocprofiler_hipLaunchAttributeID;
typedef hipLaunchAttributeValue rocprofiler_hipLaunchAttributeValue;
#else
typedef uint32_t rocprofiler_hipDriverProcAddressQueryResult;
typedef struct rocprofiler_hipGraphEdgeData rocprofiler_hipGraphEdgeData;
typedef struct rocprofiler_hipGraphInstantiateParams rocprofiler_hipGraphInstantiateParams;
typedef uint32_t rocprofiler_hipLaunchAttributeID;
typedef struct rocprofiler_hipLaunchAttributeValue rocprofiler_hipLaunchAttributeValue;
#endif

#if ROCPROFILER_HIP_HEADERS >= 604
typedef hipBatchMemOpNodeParams rocprofiler_hipBatchMemOpNodeParams;
typedef hipStreamBatchMemOpParams rocprofiler_hipStreamBatchMemOpParams;
#else
typedef struct rocprofiler_hipBatchMemOpNodeParams rocprofiler_hipBatchMemOpNodeParams;
typedef struct rocprofiler_hipStreamBatchMemOpParams rocprofiler_hipStreamBatchMemOpParams;
#endif

#if ROCPROFILER_HIP_HEADERS >= 700
typedef HIP_LAUNCH_CONFIG rocprofiler_HIP_LAUNCH_CONFIG;
typedef hipJitInputType rocprofiler_hipJitInputType;
typedef hipLaunchConfig_t rocprofiler_hipLaunchConfig_t;
typedef hipLinkState_t rocprofiler_hipLinkState_t;
typedef hipMemRangeHandleType rocprofiler_hipMemRangeHandleType;
#else
typedef struct rocprofiler_HIP_LAUNCH_CONFIG rocprofiler_HIP_LAUNCH_CONFIG;
typedef uint32_t rocprofiler_hipJitInputType;
typedef struct rocprofiler_hipLaunchConfig_t rocprofiler_hipLaunchConfig_t;
typedef void *rocprofiler_hipLinkState_t;
typedef uint32_t rocprofiler_hipMemRangeHandleType;
#endif

#if ROCPROFILER_HIP_HEADERS < 600 || ROCPROFILER_HIP_HEADERS >= 700
// What HIP 6 takes in place of hipMemsetParams, in two functions.
typedef struct HIP_MEMSET_NODE_PARAMS HIP_MEMSET_NODE_PARAMS;
#endif

// After 7.0, the step of HIP's dispatch table says what its headers have.
#if ROCPROFILER_HIP_HEADERS > 700
#include <hip/amd_detail/hip_api_trace.hpp>
#define ROCPROFILER_HIP_TABLE_STEP HIP_RUNTIME_API_TABLE_STEP_VERSION
#else
#define ROCPROFILER_HIP_TABLE_STEP 0
#endif

#if ROCPROFILER_HIP_TABLE_STEP >= 14
typedef hipDriverEntryPointQueryResult rocprofiler_hipDriverEntryPointQueryResult;
typedef hipMemcpy3DBatchOp rocprofiler_hipMemcpy3DBatchOp;
typedef hipMemcpy3DPeerParms rocprofiler_hipMemcpy3DPeerParms;
typedef hipMemcpyAttributes rocprofiler_hipMemcpyAttributes;
#else
typedef uint32_t rocprofiler_hipDriverEntryPointQueryResult;
typedef struct rocprofiler_hipMemcpy3DBatchOp rocprofiler_hipMemcpy3DBatchOp;
typedef struct rocprofiler_hipMemcpy3DPeerParms rocprofiler_hipMemcpy3DPeerParms;
typedef struct rocprofiler_hipMemcpyAttributes rocprofiler_hipMemcpyAttributes;
#endif

#if ROCPROFILER_HIP_TABLE_STEP >= 15
typedef hipKernel_t rocprofiler_hipKernel_t;
typedef hipLibraryOption rocprofiler_hipLibraryOption;
typedef hipLibrary_t rocprofiler_hipLibrary_t;
#else
typedef void *rocprofiler_hipKernel_t;
typedef uint32_t rocprofiler_hipLibraryOption;
typedef void *rocprofiler_hipLibrary_t;
#endif

#if ROCPROFILER_HIP_TABLE_STEP >= 23
typedef hipArrayMemoryRequirements rocprofiler_hipArrayMemoryRequirements;
#else
typedef struct rocprofiler_hipArrayMemoryRequirements rocprofiler_hipArrayMemoryRequirements;
#endif

#if ROCPROFILER_HIP_TABLE_STEP >= 28
typedef hipDevResource rocprofiler_hipDevResource;
typedef hipDevResourceDesc_t rocprofiler_hipDevResourceDesc_t;
typedef hipDevResourceType rocprofiler_hipDevResourceType;
typedef hipDevSmResourceGroupParams rocprofiler_hipDevSmResourceGroupParams;
typedef hipExecutionCtx_t rocprofiler_hipExecutionCtx_t;
#else
typedef struct rocprofiler_hipDevResource rocprofiler_hipDevResource;
typedef void *rocprofiler_hipDevResourceDesc_t;
typedef uint32_t rocprofiler_hipDevResourceType;
typedef struct rocprofiler_hipDevSmResourceGroupParams rocprofiler_hipDevSmResourceGroupParams;
typedef void *rocprofiler_hipExecutionCtx_t;
#endif

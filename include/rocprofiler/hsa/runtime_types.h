/** @file
 * HSA's types, from any ROCm since 5.2.
 *
 * A type that not every release has is used under a name with the prefix `rocprofiler_`, as
 * hip/runtime_types.h describes.
 */
#pragma once

#include <stdint.h>

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ext_finalize.h>
#include <hsa/hsa_ext_image.h>
#include <hsa/hsa_ven_amd_loader.h>

#if HSA_AMD_INTERFACE_VERSION_MAJOR > 1 || HSA_AMD_INTERFACE_VERSION_MINOR >= 2
typedef hsa_amd_sdma_engine_id_t rocprofiler_hsa_amd_sdma_engine_id_t;
#else
typedef uint32_t rocprofiler_hsa_amd_sdma_engine_id_t;
#endif

#if HSA_AMD_INTERFACE_VERSION_MAJOR > 1 || HSA_AMD_INTERFACE_VERSION_MINOR >= 4
typedef hsa_amd_memory_access_desc_t rocprofiler_hsa_amd_memory_access_desc_t;
typedef hsa_amd_memory_type_t rocprofiler_hsa_amd_memory_type_t;
typedef hsa_amd_vmem_alloc_handle_t rocprofiler_hsa_amd_vmem_alloc_handle_t;
#else
typedef struct rocprofiler_hsa_amd_memory_access_desc_t rocprofiler_hsa_amd_memory_access_desc_t;
typedef uint32_t rocprofiler_hsa_amd_memory_type_t;
typedef struct {
    uint64_t handle;
} rocprofiler_hsa_amd_vmem_alloc_handle_t;
#endif

#if HSA_AMD_INTERFACE_VERSION_MAJOR > 1 || HSA_AMD_INTERFACE_VERSION_MINOR >= 6
typedef hsa_queue_info_attribute_t rocprofiler_hsa_queue_info_attribute_t;
#else
typedef uint32_t rocprofiler_hsa_queue_info_attribute_t;
#endif

/** @file
 * Agents: the CPUs and GPUs of this machine, as the driver describes them.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

#if __has_include(<hsakmt/hsakmttypes.h>)
#include <hsakmt/hsakmttypes.h>
#else
#include <hsakmttypes.h>
#endif

ROCPROFILER_EXTERN_C_INIT

/** The layouts of an agent. */
typedef enum rocprofiler_agent_version_t {
    ROCPROFILER_AGENT_INFO_VERSION_NONE = 0,
    ROCPROFILER_AGENT_INFO_VERSION_0,
    ROCPROFILER_AGENT_INFO_VERSION_LAST,
} rocprofiler_agent_version_t;

/** A cache. */
typedef struct rocprofiler_agent_cache_t {
    uint64_t processor_id_low; ///< the first core or SIMD that uses it
    uint64_t size;             ///< KiB
    uint32_t level;
    uint32_t cache_line_size; ///< bytes
    uint32_t cache_lines_per_tag;
    uint32_t association;
    uint32_t latency;  ///< nanoseconds
    HsaCacheType type; ///< data or instruction; CPU or GPU
} rocprofiler_agent_cache_t;

/** A direct link to another agent. */
typedef struct rocprofiler_agent_io_link_t {
    HSA_IOLINKTYPE type; ///< PCIe, XGMI and so on
    uint32_t version_major;
    uint32_t version_minor;
    uint32_t node_from;   ///< a `node_id`
    uint32_t node_to;     ///< a `node_id`
    uint32_t weight;      ///< relative distance
    uint32_t min_latency; ///< nanoseconds
    uint32_t max_latency;
    uint32_t min_bandwidth; ///< MB/s
    uint32_t max_bandwidth;
    uint32_t recommended_transfer_size; ///< bytes
    HSA_LINKPROPERTY flags;
} rocprofiler_agent_io_link_t;

/** A bank of memory. */
typedef struct rocprofiler_agent_mem_bank_t {
    HSA_HEAPTYPE heap_type;
    HSA_MEMORYPROPERTY flags;
    uint32_t width;       ///< of its bus, in bits
    uint32_t mem_clk_max; ///< MHz
    uint64_t size_in_bytes;
} rocprofiler_agent_mem_bank_t;

/** Which runtimes may use the agent, given ROCR_VISIBLE_DEVICES, HIP_VISIBLE_DEVICES,
 * CUDA_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL. */
typedef struct rocprofiler_agent_runtime_visiblity_t {
    uint32_t hsa : 1;
    uint32_t hip : 1;
    uint32_t rccl : 1;
    uint32_t rocdecode : 1;
    uint32_t reserved : 28;
} rocprofiler_agent_runtime_visiblity_t;

/** A way in which a chip can sample, as the early PC-sampling interface has it. The members are
 * those of rocprofiler_pc_sampling_configuration_t. */
struct rocprofiler_pc_sampling_configuration_s {
    rocprofiler_pc_sampling_method_t method;
    rocprofiler_pc_sampling_unit_t unit;
    size_t min_interval;
    size_t max_interval;
    uint64_t flags;
};

/** A CPU or GPU. It and all that it points to stay valid until the process ends. */
typedef struct rocprofiler_agent_v0_t {
    uint64_t size; ///< of this struct in the library
    rocprofiler_agent_id_t id;
    rocprofiler_agent_type_t type;
    uint32_t cpu_cores_count;
    uint32_t simd_count;       ///< 0 for a CPU
    uint32_t mem_banks_count;  ///< the length of `mem_banks`
    uint32_t caches_count;     ///< the length of `caches`
    uint32_t io_links_count;   ///< the length of `io_links`
    uint32_t cpu_core_id_base; ///< the APIC id of the first core
    uint32_t simd_id_base;
    uint32_t max_waves_per_simd;
    uint32_t lds_size_in_kb;
    uint32_t gds_size_in_kb;
    uint32_t num_gws; ///< global wave sync resources
    uint32_t wave_front_size;
    uint32_t num_xcc;          ///< compute dies; at least 1
    uint32_t cu_count;         ///< compute units, or the cores of a CPU
    uint32_t array_count;      ///< shader arrays
    uint32_t num_shader_banks; ///< shader engines
    uint32_t simd_arrays_per_engine;
    uint32_t cu_per_simd_array;
    uint32_t simd_per_cu;
    uint32_t max_slots_scratch_cu; ///< waves of one CU that may have scratch
    uint32_t gfx_target_version;   ///< 90010 for gfx90a
    uint16_t vendor_id;            ///< PCI
    uint16_t device_id;            ///< PCI
    uint32_t location_id;          ///< PCI bus, device and function
    uint32_t domain;               ///< PCI
    uint32_t drm_render_minor;     ///< the N of /dev/dri/renderDN
    uint32_t num_sdma_engines;
    uint32_t num_sdma_xgmi_engines;
    uint32_t num_sdma_queues_per_engine;
    uint32_t num_cp_queues;
    uint32_t max_engine_clk_ccompute; ///< the CPU's, in MHz
    uint32_t max_engine_clk_fcompute; ///< the GPU's, in MHz
    HSA_ENGINE_VERSION sdma_fw_version;
    HSA_ENGINE_ID fw_version;
    HSA_CAPABILITY capability;
    uint32_t cu_per_engine;
    uint32_t max_waves_per_cu;
    uint32_t family_id; ///< libdrm's family, or the CPU's
    uint32_t workgroup_max_size;
    uint32_t grid_max_size;
    uint64_t local_mem_size; ///< bytes
    uint64_t hive_id;        ///< shared by GPUs that XGMI joins
    uint64_t gpu_id;         ///< the driver's id; 0 for a CPU
    rocprofiler_dim3_t workgroup_max_dim;
    rocprofiler_dim3_t grid_max_dim;
    const rocprofiler_agent_mem_bank_t *mem_banks;
    const rocprofiler_agent_cache_t *caches;
    const rocprofiler_agent_io_link_t *io_links;
    const char *name;             ///< "gfx90a", or the model of a CPU
    const char *vendor_name;      ///< "AMD" or "CPU"
    const char *product_name;     ///< the marketing name
    const char *model_name;       ///< the driver's name for the chip
    uint32_t node_id;             ///< the number in the driver's topology
    int32_t logical_node_id;      ///< the position among the agents
    int32_t logical_node_type_id; ///< the position among the agents of its type
    rocprofiler_agent_runtime_visiblity_t runtime_visibility;
    rocprofiler_uuid_t uuid;

    // ROCprofiler-SDK 1.0.0's agent ends here.
    uint64_t num_pc_sampling_configs; ///< the length of `pc_sampling_configs`
    /** What this kind of chip can do. rocprofiler_query_pc_sampling_agent_configurations tells what
     * the driver, the runtime and other processes allow now. */
    const struct rocprofiler_pc_sampling_configuration_s *pc_sampling_configs;
} rocprofiler_agent_v0_t;

typedef rocprofiler_agent_v0_t rocprofiler_agent_t;

/** Receives `num_agents` pointers to agents of the layout `version`. */
typedef rocprofiler_status_t (*rocprofiler_query_available_agents_cb_t)(
    rocprofiler_agent_version_t version, const void **agents, size_t num_agents, void *user_data);

/** Calls `callback` once, with `user_data` and every agent; with none if there is no GPU driver. No
 * runtime needs to be running.
 * @param version ROCPROFILER_AGENT_INFO_VERSION_0
 * @param agent_size `sizeof(rocprofiler_agent_t)`
 * @return what the callback returns
 * @retval INVALID_ARGUMENT `version` is unknown
 * @retval INCOMPATIBLE_ABI the caller's agent is larger than the library's
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_query_available_agents(
    rocprofiler_agent_version_t version, rocprofiler_query_available_agents_cb_t callback,
    size_t agent_size, void *user_data) ROCPROFILER_NONNULL(2);

ROCPROFILER_EXTERN_C_FINI

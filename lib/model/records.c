// The members of the public records, agents, code objects and kernel symbols.
#include "model/records.h"

#include "base/array.h"
#include "model/domains.h"

#include <rocprofiler/buffer_tracing.h>
#include <rocprofiler/callback_tracing.h>

#include <string.h>

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types and member names
#define FIELD(type, member, field)                                                            \
    {#member, offsetof(type, member), sizeof(((type *)0)->member),                            \
     _Generic(((type *)0)->member, const char *: MEMBER_TEXT, int32_t: MEMBER_SIGNED,         \
              int64_t: MEMBER_SIGNED, default: MEMBER_UNSIGNED), field}
#define MEMBER(type, member) FIELD(type, member, FIELD_COUNT)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

typedef rocprofiler_buffer_tracing_hsa_api_record_t call_t; // HIP's and ROCTx's are the same
typedef rocprofiler_buffer_tracing_memory_copy_record_t copy_t;
typedef rocprofiler_buffer_tracing_kernel_dispatch_record_t dispatch_t;
typedef rocprofiler_agent_v0_t agent_t;
typedef rocprofiler_callback_tracing_code_object_load_data_t code_object_t;
typedef rocprofiler_callback_tracing_code_object_kernel_symbol_register_data_t symbol_t;

static const struct member call_members[] = {
    FIELD(call_t, operation, FIELD_OPERATION),
    FIELD(call_t, correlation_id.internal, FIELD_CORRELATION_ID),
    FIELD(call_t, correlation_id.external, FIELD_EXTERNAL_ID),
    FIELD(call_t, correlation_id.ancestor, FIELD_ANCESTOR_ID),
    FIELD(call_t, start_timestamp, FIELD_START),
    FIELD(call_t, end_timestamp, FIELD_END),
    FIELD(call_t, thread_id, FIELD_THREAD_ID),
};

static const struct member copy_members[] = {
    FIELD(copy_t, operation, FIELD_OPERATION),
    FIELD(copy_t, correlation_id.internal, FIELD_CORRELATION_ID),
    FIELD(copy_t, correlation_id.external, FIELD_EXTERNAL_ID),
    FIELD(copy_t, thread_id, FIELD_THREAD_ID),
    FIELD(copy_t, start_timestamp, FIELD_START),
    FIELD(copy_t, end_timestamp, FIELD_END),
    FIELD(copy_t, dst_agent_id.handle, FIELD_DESTINATION_AGENT),
    FIELD(copy_t, src_agent_id.handle, FIELD_SOURCE_AGENT),
    FIELD(copy_t, bytes, FIELD_BYTES),
    FIELD(copy_t, dst_address.handle, FIELD_DESTINATION_ADDRESS),
    FIELD(copy_t, src_address.handle, FIELD_SOURCE_ADDRESS),
};

static const struct member dispatch_members[] = {
    FIELD(dispatch_t, operation, FIELD_OPERATION),
    FIELD(dispatch_t, correlation_id.internal, FIELD_CORRELATION_ID),
    FIELD(dispatch_t, correlation_id.external, FIELD_EXTERNAL_ID),
    FIELD(dispatch_t, thread_id, FIELD_THREAD_ID),
    FIELD(dispatch_t, start_timestamp, FIELD_START),
    FIELD(dispatch_t, end_timestamp, FIELD_END),
    FIELD(dispatch_t, dispatch_info.agent_id.handle, FIELD_AGENT),
    FIELD(dispatch_t, dispatch_info.queue_id.handle, FIELD_QUEUE),
    FIELD(dispatch_t, dispatch_info.kernel_id, FIELD_KERNEL_ID),
    FIELD(dispatch_t, dispatch_info.dispatch_id, FIELD_DISPATCH_ID),
    FIELD(dispatch_t, dispatch_info.private_segment_size, FIELD_PRIVATE_SEGMENT_SIZE),
    FIELD(dispatch_t, dispatch_info.group_segment_size, FIELD_GROUP_SEGMENT_SIZE),
    FIELD(dispatch_t, dispatch_info.workgroup_size.x, FIELD_WORKGROUP_X),
    FIELD(dispatch_t, dispatch_info.workgroup_size.y, FIELD_WORKGROUP_Y),
    FIELD(dispatch_t, dispatch_info.workgroup_size.z, FIELD_WORKGROUP_Z),
    FIELD(dispatch_t, dispatch_info.grid_size.x, FIELD_GRID_X),
    FIELD(dispatch_t, dispatch_info.grid_size.y, FIELD_GRID_Y),
    FIELD(dispatch_t, dispatch_info.grid_size.z, FIELD_GRID_Z),
};

static const struct member agent_members[] = {
    MEMBER(agent_t, id.handle),
    MEMBER(agent_t, type),
    MEMBER(agent_t, cpu_cores_count),
    MEMBER(agent_t, simd_count),
    MEMBER(agent_t, mem_banks_count),
    MEMBER(agent_t, caches_count),
    MEMBER(agent_t, io_links_count),
    MEMBER(agent_t, cpu_core_id_base),
    MEMBER(agent_t, simd_id_base),
    MEMBER(agent_t, max_waves_per_simd),
    MEMBER(agent_t, lds_size_in_kb),
    MEMBER(agent_t, gds_size_in_kb),
    MEMBER(agent_t, num_gws),
    MEMBER(agent_t, wave_front_size),
    MEMBER(agent_t, num_xcc),
    MEMBER(agent_t, cu_count),
    MEMBER(agent_t, array_count),
    MEMBER(agent_t, num_shader_banks),
    MEMBER(agent_t, simd_arrays_per_engine),
    MEMBER(agent_t, cu_per_simd_array),
    MEMBER(agent_t, simd_per_cu),
    MEMBER(agent_t, max_slots_scratch_cu),
    MEMBER(agent_t, gfx_target_version),
    MEMBER(agent_t, vendor_id),
    MEMBER(agent_t, device_id),
    MEMBER(agent_t, location_id),
    MEMBER(agent_t, domain),
    MEMBER(agent_t, drm_render_minor),
    MEMBER(agent_t, num_sdma_engines),
    MEMBER(agent_t, num_sdma_xgmi_engines),
    MEMBER(agent_t, num_sdma_queues_per_engine),
    MEMBER(agent_t, num_cp_queues),
    MEMBER(agent_t, max_engine_clk_ccompute),
    MEMBER(agent_t, max_engine_clk_fcompute),
    MEMBER(agent_t, sdma_fw_version),
    MEMBER(agent_t, fw_version),
    MEMBER(agent_t, capability),
    MEMBER(agent_t, cu_per_engine),
    MEMBER(agent_t, max_waves_per_cu),
    MEMBER(agent_t, family_id),
    MEMBER(agent_t, workgroup_max_size),
    MEMBER(agent_t, grid_max_size),
    MEMBER(agent_t, local_mem_size),
    MEMBER(agent_t, hive_id),
    MEMBER(agent_t, gpu_id),
    MEMBER(agent_t, workgroup_max_dim.x),
    MEMBER(agent_t, workgroup_max_dim.y),
    MEMBER(agent_t, workgroup_max_dim.z),
    MEMBER(agent_t, grid_max_dim.x),
    MEMBER(agent_t, grid_max_dim.y),
    MEMBER(agent_t, grid_max_dim.z),
    MEMBER(agent_t, name),
    MEMBER(agent_t, vendor_name),
    MEMBER(agent_t, product_name),
    MEMBER(agent_t, model_name),
    MEMBER(agent_t, node_id),
    MEMBER(agent_t, logical_node_id),
    MEMBER(agent_t, logical_node_type_id),
    MEMBER(agent_t, runtime_visibility),
};

static const struct member code_object_members[] = {
    MEMBER(code_object_t, code_object_id),
    MEMBER(code_object_t, agent_id.handle),
    MEMBER(code_object_t, uri),
    MEMBER(code_object_t, load_base),
    MEMBER(code_object_t, load_size),
    MEMBER(code_object_t, load_delta),
    MEMBER(code_object_t, storage_type),
};

static const struct member symbol_members[] = {
    MEMBER(symbol_t, kernel_id),
    MEMBER(symbol_t, code_object_id),
    MEMBER(symbol_t, kernel_name),
    MEMBER(symbol_t, kernel_object),
    MEMBER(symbol_t, kernarg_segment_size),
    MEMBER(symbol_t, kernarg_segment_alignment),
    MEMBER(symbol_t, group_segment_size),
    MEMBER(symbol_t, private_segment_size),
    MEMBER(symbol_t, sgpr_count),
    MEMBER(symbol_t, arch_vgpr_count),
    MEMBER(symbol_t, accum_vgpr_count),
    MEMBER(symbol_t, kernel_code_entry_byte_offset),
    MEMBER(symbol_t, kernel_address.handle),
};

static const struct layout call_layout = {call_members, COUNT_OF(call_members)};
static const struct layout copy_layout = {copy_members, COUNT_OF(copy_members)};
static const struct layout dispatch_layout = {dispatch_members, COUNT_OF(dispatch_members)};
const struct layout agent_layout = {agent_members, COUNT_OF(agent_members)};
const struct layout code_object_layout = {code_object_members, COUNT_OF(code_object_members)};
const struct layout kernel_symbol_layout = {symbol_members, COUNT_OF(symbol_members)};

const struct layout *record_layout(rocprofiler_buffer_tracing_kind_t kind)
{
    if (kind == ROCPROFILER_BUFFER_TRACING_MEMORY_COPY)
        return &copy_layout;
    if (kind == ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH)
        return &dispatch_layout;
    const struct domain *domain = domain_of_buffer_kind(kind);
    return domain && domain->runtime != RUNTIME_NONE ? &call_layout : NULL;
}

enum field record_field_named(const char *name)
{
    for (int kind = 0; kind < ROCPROFILER_BUFFER_TRACING_LAST; kind++) {
        const struct layout *layout = record_layout(kind);
        for (size_t i = 0; layout && i < layout->count; i++)
            if (!strcmp(layout->members[i].name, name))
                return layout->members[i].field;
    }
    return FIELD_COUNT;
}

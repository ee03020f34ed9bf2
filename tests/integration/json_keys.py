"""The keys that each type must have in JSON, and the code that fills samples of those types.

A key is NAME[@MEMBER][?SELECTOR=VALUE][:TYPE], where ~ is a space. Names of the SDK's types lack
their prefix and suffix. A TYPE with * is reached through a pointer, and [TYPE,COUNT] is an array.

The generated code fills a struct with random bits, mends its pointers and counts, and prints each
member as the compiler reads it. `expected` makes of those the value that the JSON must have.
"""

import re
from collections import namedtuple

CALL = ("size kind operation correlation_id:correlation_id start_timestamp end_timestamp "
        "thread_id")
DEVICE_WORK = "size kind operation thread_id correlation_id:{} start_timestamp end_timestamp"
TIMES = "start_timestamp end_timestamp"
DISPATCH = "dispatch_info:kernel_dispatch_info"
COPY = "dst_agent_id:agent_id src_agent_id:agent_id bytes"
ALLOCATION = ("agent_id:agent_id starting_address@address.value address@address.value:hex "
              "allocation_size")
QUEUE = "queue_id@queue:*hsa_queue_t"
RANGE = "start_address:address end_address:address"
MIGRATION = (f"{RANGE} src_agent:agent_id dst_agent:agent_id prefetch_agent:agent_id "
             "preferred_agent:agent_id error_code")
MOVED = "start_addr end_addr from_agent:agent_id to_agent:agent_id"
SAMPLE = ("hw_id:pc_sampling_hw_id_v0 pc:pc exec_mask timestamp dispatch_id "
          "corr_id@correlation_id:async_correlation_id wrkgrp_id@workgroup_id:dim3 "
          "wave_in_grp@wave_in_group")
COUNTER = ("id:counter_id is_constant is_derived name:string description:string block:string "
           "expression:string")
PIPES = "valu matrix lds lds_direct scalar vmem_tex flat exp misc brmsg".split()
PAGE_EVENTS = ("page_migrate_start page_migrate_end page_fault_start page_fault_end queue_eviction "
               "queue_restore unmap_from_gpu").split()


def bits(names):
    return " ".join(f"{name}@ui32.{name}" for name in names.split())


KEYS = {
    **{name: "handle" for name in
       "context_id agent_id queue_id stream_id counter_id address hsa_agent_t".split()},
    "hsa_queue_t": "queue_id@id",
    "dim3": "x y z",
    "correlation_id": "internal external@external.value ancestor",
    "async_correlation_id": "internal external@external.value",

    "HsaCacheType": bits("Data Instruction CPU HSACU"),
    "HSA_LINKPROPERTY": bits("Override NonCoherent NoAtomics32bit NoAtomics64bit NoPeerToPeerDMA"),
    "HSA_MEMORYPROPERTY": bits("HotPluggable NonVolatile"),
    "HSA_ENGINE_VERSION": "uCodeSDMA uCodeRes",
    "HSA_ENGINE_ID": bits("uCode Major Minor Stepping"),
    "HSA_CAPABILITY": bits("""
        HotPluggable HSAMMUPresent SharedWithGraphics QueueSizePowerOfTwo QueueSize32bit
        QueueIdleEvent VALimit WatchPointsSupported WatchPointsTotalBits DoorbellType
        AQLQueueDoubleMap DebugTrapSupported WaveLaunchTrapOverrideSupported WaveLaunchModeSupported
        PreciseMemoryOperationsSupported DEPRECATED_SRAM_EDCSupport Mem_EDCSupport RASEventNotify
        ASICRevision SRAM_EDCSupport SVMAPISupported CoherentHostAccess DebugSupportedFirmware"""),
    "agent_runtime_visiblity": "hsa hip rccl rocdecode",
    "uuid": "bytes:bytes",
    "agent_cache": """processor_id_low size level cache_line_size cache_lines_per_tag association
        latency type:HsaCacheType""",
    "agent_io_link": """type version_major version_minor node_from node_to weight min_latency
        max_latency min_bandwidth max_bandwidth recommended_transfer_size flags:HSA_LINKPROPERTY""",
    "agent_mem_bank": "heap_type flags:HSA_MEMORYPROPERTY width mem_clk_max size_in_bytes",
    "agent_v0": """size id:agent_id type cpu_cores_count simd_count mem_banks_count caches_count
        io_links_count cpu_core_id_base simd_id_base max_waves_per_simd lds_size_in_kb
        gds_size_in_kb num_gws wave_front_size num_xcc cu_count array_count num_shader_banks
        simd_arrays_per_engine cu_per_simd_array simd_per_cu max_slots_scratch_cu gfx_target_version
        vendor_id device_id location_id domain drm_render_minor num_sdma_engines
        num_sdma_xgmi_engines num_sdma_queues_per_engine num_cp_queues max_engine_clk_ccompute
        max_engine_clk_fcompute sdma_fw_version:HSA_ENGINE_VERSION fw_version:HSA_ENGINE_ID
        capability:HSA_CAPABILITY cu_per_engine max_waves_per_cu family_id workgroup_max_size
        grid_max_size local_mem_size hive_id gpu_id workgroup_max_dim:dim3 grid_max_dim:dim3
        name:string vendor_name:string product_name:string model_name:string node_id logical_node_id
        logical_node_type_id runtime_visibility:agent_runtime_visiblity uuid:uuid
        mem_banks:[agent_mem_bank,mem_banks_count] caches:[agent_cache,caches_count]
        io_links:[agent_io_link,io_links_count]""",

    "callback_tracing_record":
        "context_id:context_id thread_id kind operation correlation_id:correlation_id phase",
    "hsa_api_retval": "uint64_t_retval",
    "hip_api_retval": "hipError_t_retval uint64_t_retval",
    "marker_api_retval": "int64_t_retval",
    "rccl_api_retval": "ncclResult_t_retval",
    "rocdecode_api_retval": "uint64_t_retval",
    "rocjpeg_api_retval": "rocJpegStatus_retval",
    **{name: keys for api in "hsa hip marker rccl rocdecode rocjpeg".split() for name, keys in [
        (f"callback_tracing_{api}_api_data", f"size retval:{api}_api_retval"),
        (f"buffer_tracing_{api}_api_record", CALL)]},
    "buffer_tracing_hip_api_ext_record": f"{CALL} args:arguments retval:hip_api_retval",
    "buffer_tracing_rocdecode_api_ext_record": f"{CALL} args:arguments retval:rocdecode_api_retval",
    "callback_tracing_hip_stream_data": "size stream_id:stream_id stream_value:address",
    "graph_exec_id": "handle",
    "callback_tracing_hip_graph_data": "size graph_exec_id:graph_exec_id graph_exec_value:address",
    "buffer_tracing_hip_graph_record": f"""{CALL} agent_id:agent_id queue_id:queue_id
        graph_exec_id:graph_exec_id kernel_dispatch_count""",

    "callback_tracing_ompt_data": "size",
    "buffer_tracing_ompt_target": "kind device@device_num task_id target_id",
    "buffer_tracing_ompt_target_data_op": "host_op_id optype src_device_num dst_device_num bytes",
    "buffer_tracing_ompt_target_kernel": "host_op_id device_num requested_num_teams",
    "buffer_tracing_ompt_record": f"""{CALL}
        target?operation=target_emi:buffer_tracing_ompt_target
        target_data_op?operation=target_data_op_emi:buffer_tracing_ompt_target_data_op
        target_kernel?operation=target_submit_emi:buffer_tracing_ompt_target_kernel""",

    "callback_tracing_code_object_load_data": """size code_object_id rocp_agent:agent_id
        hsa_agent:hsa_agent_t agent_id:agent_id uri:string load_base load_size load_delta
        storage_type storage_file?storage_type=1 memory_base?storage_type=2
        memory_size?storage_type=2""",
    "callback_tracing_code_object_kernel_symbol_register_data": """size kernel_id code_object_id
        kernel_name:string kernel_object kernarg_segment_size kernarg_segment_alignment
        group_segment_size private_segment_size sgpr_count arch_vgpr_count accum_vgpr_count
        kernel_code_entry_byte_offset kernel_address:address""",
    "callback_tracing_code_object_host_kernel_symbol_register_data": """size host_function_id
        kernel_id code_object_id host_function:address modules:address device_function:string
        thread_limit thread_ids:dim3 block_ids:dim3 block_dims:dim3 grid_dims:dim3
        workgroup_size""",

    "kernel_dispatch_info": """size agent_id:agent_id queue_id:queue_id kernel_id dispatch_id
        private_segment_size group_segment_size workgroup_size:dim3 grid_size:dim3""",
    "callback_tracing_kernel_dispatch_data": f"size {TIMES} {DISPATCH}",
    "buffer_tracing_kernel_dispatch_record":
        f"{DEVICE_WORK.format('async_correlation_id')} {DISPATCH}",
    "callback_tracing_memory_copy_data": f"size {TIMES} {COPY}",
    "buffer_tracing_memory_copy_record": f"{DEVICE_WORK.format('async_correlation_id')} {COPY}",
    "callback_tracing_memory_allocation_data": f"size {TIMES} {ALLOCATION}",
    "buffer_tracing_memory_allocation_record":
        f"{DEVICE_WORK.format('correlation_id')} {ALLOCATION}",

    "callback_tracing_scratch_memory_data":
        "size agent_id:agent_id queue_id:queue_id flags args_kind",
    "buffer_tracing_scratch_memory_record": f"""size kind operation agent_id:agent_id
        queue_id:queue_id thread_id {TIMES} correlation_id:correlation_id flags allocation_size""",
    "hsa_amd_event_scratch_alloc_start_t": f"{QUEUE} dispatch_id",
    "hsa_amd_event_scratch_alloc_end_t": f"{QUEUE} dispatch_id size num_slots flags",
    "hsa_amd_event_scratch_free_start_t": QUEUE,
    "hsa_amd_event_scratch_free_end_t": f"{QUEUE} flags",
    "hsa_amd_event_scratch_async_reclaim_start_t": QUEUE,
    "hsa_amd_event_scratch_async_reclaim_end_t": f"{QUEUE} flags",

    "callback_tracing_runtime_initialization_data": "size version instance",
    "buffer_tracing_runtime_initialization_record":
        "size kind operation correlation_id:correlation_id timestamp thread_id version instance",
    "buffer_tracing_correlation_id_retirement_record":
        "size kind timestamp internal_correlation_id",

    "buffer_tracing_kfd_event_page_migrate_record": f"size operation timestamp pid {MIGRATION}",
    "buffer_tracing_kfd_event_page_fault_record":
        "size operation timestamp pid agent_id:agent_id address:address",
    "buffer_tracing_kfd_event_queue_record": "size operation timestamp pid agent_id:agent_id",
    "buffer_tracing_kfd_event_unmap_from_gpu_record":
        f"size operation timestamp pid agent_id:agent_id {RANGE}",
    "buffer_tracing_kfd_event_dropped_events_record": "size operation timestamp pid count",
    "buffer_tracing_kfd_page_migrate_record": f"size operation {TIMES} pid {MIGRATION}",
    "buffer_tracing_kfd_page_fault_record":
        f"size operation {TIMES} pid agent_id:agent_id address:address",
    "buffer_tracing_kfd_queue_record": f"size operation {TIMES} pid agent_id:agent_id",

    "page_migration_page_migrate_start":
        f"{MOVED} prefetch_agent:agent_id preferred_agent:agent_id trigger",
    "page_migration_page_migrate_end": f"{MOVED} trigger",
    "page_migration_page_fault_start": "read_fault agent_id:agent_id address",
    "page_migration_page_fault_end": "migrated agent_id:agent_id address",
    "page_migration_queue_eviction": "agent_id:agent_id trigger",
    "page_migration_queue_restore": "rescheduled agent_id:agent_id",
    "page_migration_unmap_from_gpu": "start_addr end_addr agent_id:agent_id trigger",
    "buffer_tracing_page_migration_record": "size kind operation timestamp pid " + " ".join(
        f"{event}@args.{event}?operation={number}:page_migration_{event}"
        for number, event in enumerate(PAGE_EVENTS, 1)),

    "counter_record": "id counter_value:real dispatch_id",
    "dispatch_counting_service_data":
        f"size correlation_id:async_correlation_id {TIMES} {DISPATCH}",
    "dispatch_counting_service_record":
        f"size num_records correlation_id:async_correlation_id {TIMES} {DISPATCH}",
    "counter_record_dimension_info": "id instance_size name:string",
    "counter_dimension_info": "dimension_name:string index",
    "counter_record_dimension_instance_info":
        "instance_id counter_id dimensions:[*counter_dimension_info,dimensions_count]",
    "counter_info_v0": COUNTER,
    "counter_info_v1": f"""{COUNTER} dimensions:[*counter_record_dimension_info,dimensions_count]
        instances@dimensions_instances:[*counter_record_dimension_instance_info,\
dimensions_instances_count]""",

    "pc_sampling_configuration": "method unit min_interval max_interval flags",
    "pc": "code_object_id code_object_offset",
    "pc_sampling_hw_id_v0": """chiplet wave_id simd_id pipe_id cu_or_wgp_id shader_array_id
        shader_engine_id workgroup_id~@workgroup_id vm_id queue_id microengine_id""",
    "pc_sampling_record_invalid": "size",
    "pc_sampling_record_host_trap_v0": SAMPLE,
    "pc_sampling_record_stochastic_header": "has_mem_cnt@has_memory_counter",
    "pc_sampling_snapshot_v0": "stall_reason@reason_not_issued:reason dual_issue_valu " + " ".join(
        f"arb_state_{state}_{pipe}" for state in ("issue", "stall") for pipe in PIPES),
    "pc_sampling_record_stochastic_v0": f"""flags:pc_sampling_record_stochastic_header {SAMPLE}
        wave_issued inst_type:instruction wave_cnt@wave_count snapshot:pc_sampling_snapshot_v0""",

    "thread_trace_decoder_pc": "addr marker_id",
    "thread_trace_decoder_perfevent": "time events0 events1 events2 events3 CU bank",
    "thread_trace_decoder_occupancy": "pc:thread_trace_decoder_pc time cu simd slot start",
    "thread_trace_decoder_wave_state": "type duration",
    "thread_trace_decoder_inst": "category stall duration time pc:thread_trace_decoder_pc",
    "thread_trace_decoder_wave": """cu simd wave_id contexts begin_time end_time
        timeline@timeline_array:[thread_trace_decoder_wave_state,timeline_size]
        instructions@instructions_array:[thread_trace_decoder_inst,instructions_size]""",
}

ENUMERATORS = {
    "reason": ["ROCPROFILER_PC_SAMPLING_INSTRUCTION_NOT_ISSUED_REASON_" + name for name in """
        NONE NO_INSTRUCTION_AVAILABLE ALU_DEPENDENCY WAITCNT INTERNAL_INSTRUCTION BARRIER_WAIT
        ARBITER_NOT_WIN ARBITER_WIN_EX_STALL OTHER_WAIT SLEEP_WAIT""".split()],
    "instruction": ["ROCPROFILER_PC_SAMPLING_INSTRUCTION_TYPE_" + name for name in """
        NONE VALU MATRIX SCALAR TEX LDS LDS_DIRECT FLAT EXPORT MESSAGE BARRIER BRANCH_NOT_TAKEN
        BRANCH_TAKEN JUMP OTHER NO_INST DUAL_VALU""".split()],
}

# The texts of samples.cpp, and what each must become.
STRINGS = ["", "", "plain", 'a "quote", \\ and \t\n\x01', "é € 😀",
           "bad \ufffd, cut \ufffd\ufffd, long \ufffd\ufffd, "
           "surrogate \ufffd\ufffd\ufffd, end \ufffd"]

Key = namedtuple("Key", "name member selector value is_array is_pointer type count")


def keys_of(name):
    for word in KEYS[name].split():
        key, member, selector, value, array, pointer, kind, count = re.fullmatch(
            r"([\w~]+)(?:@([\w.]+))?(?:\?(\w+)=(\w+))?(?::(\[)?(\*)?(\w+)(?:,(\w+)\])?)?",
            word).groups()
        yield Key(key.replace("~", " "), member or key, selector, value, array, pointer, kind,
                  count)


def c_name(name):
    return name if name.startswith(("HSA", "Hsa")) or name.endswith("_t") else \
        f"rocprofiler_{name}_t"


def constant(value):
    return value if value.isdigit() else f"ROCPROFILER_OMPT_ID_{value}"


def mending(keys):
    choices = [constant(key.value) for key in keys if key.selector]
    if choices:
        selector = next(key.selector for key in keys if key.selector)
        yield f"choose(v.{selector}, {{0, {', '.join(dict.fromkeys(choices))}}});"
    for key in keys:
        if key.is_array:
            yield f"allocate(v.{key.member}, v.{key.count});"
        elif key.type == "arguments":  # real ones are checked with a real call
            yield "choose(v.operation, {-1});"


def printing(key):
    member = f"v.{key.member}"
    if key.is_array:
        return f"visit_array({member}, v.{key.count});"
    if key.is_pointer:
        return f"visit_pointer({member});"
    if key.type in KEYS:
        return f"visit({member});"
    if key.type in ("string", "real", "bytes"):
        return f"visit_{key.type}({member});"
    return "" if key.type == "arguments" else f"print({member});"


def visitors():
    """The C++ that samples.cpp includes."""
    yield from (f"static void visit({c_name(name)} &v);" for name in KEYS)
    yield "#include <visiting.hpp>"
    for name in KEYS:
        keys = list(keys_of(name))
        yield f"static void visit({c_name(name)} &v)\n{{"
        if name not in ("agent_cache", "hsa_amd_event_scratch_alloc_end_t", "hsa_queue_t"):
            yield "set_size(v, 0);"
        yield from mending(keys)
        for key in keys:
            if key.selector:
                yield f"if (print(v.{key.selector} == {constant(key.value)}))"
            yield printing(key)
        yield "}"
    yield "static void sample_all()\n{"
    yield from (f'sample<{c_name(name)}>("{name}", "{c_name(name)}");' for name in KEYS)
    yield "}"


def expected_value(key, printed):
    if key.is_array:
        present = (not key.is_pointer or next(printed) for _ in range(next(printed)))
        return [expected(key.type, printed) for is_present in present if is_present]
    if key.type in KEYS:
        return expected(key.type, printed) if not key.is_pointer or next(printed) else None
    if key.type == "arguments":
        return []
    if key.type == "bytes":
        return {f"value{i}": next(printed) for i in range(16)}
    number = next(printed)
    if key.type in ENUMERATORS:
        return dict(enumerate(ENUMERATORS[key.type])).get(number, "")
    if key.type == "real":
        return number / 8 if number % 4 else None
    if key.type == "hex":
        return f"0x{number:016x}"
    return STRINGS[number] if key.type == "string" else number


def expected(name, printed):
    """`printed` iterates over the numbers that the visitors printed."""
    return {key.name: expected_value(key, printed) for key in keys_of(name)
            if not key.selector or next(printed)}

"""The columns that each table and view of a rocpd database must have, in order."""

TABLES = {
    "rocpd_metadata": "id tag value",
    "rocpd_string": "id guid string",
    "rocpd_info_node": """id guid hash machine_id system_name hostname release version hardware_name
        domain_name""",
    "rocpd_info_process": "id guid nid ppid pid init fini start end command environment extdata",
    "rocpd_info_thread": "id guid nid ppid pid tid name start end extdata",
    "rocpd_info_agent": """id guid nid pid type absolute_index logical_index type_index uuid name
        model_name vendor_name product_name user_name extdata""",
    "rocpd_info_queue": "id guid nid pid name extdata",
    "rocpd_info_stream": "id guid nid pid name extdata",
    "rocpd_info_pmc": """id guid nid pid agent_id target_arch event_code instance_id name symbol
        description long_description component units value_type block expression is_constant
        is_derived extdata""",
    "rocpd_info_code_object": """id guid nid pid agent_id uri load_base load_size load_delta
        storage_type extdata""",
    "rocpd_info_kernel_symbol": """id guid nid pid code_object_id kernel_name display_name
        kernel_object kernarg_segment_size kernarg_segment_alignment group_segment_size
        private_segment_size sgpr_count arch_vgpr_count accum_vgpr_count extdata""",
    "rocpd_track": "id guid nid pid tid name_id extdata",
    "rocpd_event": """id guid category_id stack_id parent_stack_id correlation_id call_stack
        line_info extdata""",
    "rocpd_arg": "id guid event_id position type name value extdata",
    "rocpd_pmc_event": "id guid event_id pmc_id value extdata",
    "rocpd_region": "id guid nid pid tid start end name_id event_id extdata",
    "rocpd_sample": "id guid track_id timestamp event_id extdata",
    "rocpd_kernel_dispatch": """id guid nid pid tid agent_id kernel_id dispatch_id queue_id
        stream_id start end private_segment_size group_segment_size workgroup_size_x
        workgroup_size_y workgroup_size_z grid_size_x grid_size_y grid_size_z region_name_id
        event_id extdata""",
    "rocpd_memory_copy": """id guid nid pid tid start end name_id dst_agent_id dst_address
        src_agent_id src_address size queue_id stream_id region_name_id event_id extdata""",
    "rocpd_memory_allocate": """id guid nid pid tid agent_id type level start end address size
        queue_id stream_id event_id extdata""",
}

VIEWS = {
    "code_objects": """id guid nid pid agent_abs_index uri load_base load_size load_delta
        storage_type_str code_object_size storage_type memory_base memory_size""",
    "kernel_symbols": """id guid nid pid code_object_id kernel_name display_name kernel_object
        kernarg_segment_size kernarg_segment_alignment group_segment_size private_segment_size
        sgpr_count arch_vgpr_count accum_vgpr_count kernel_symbol_size kernel_id
        kernel_code_entry_byte_offset formatted_kernel_name demangled_kernel_name
        truncated_kernel_name kernel_address""",
    "processes": """nid machine_id system_name hostname system_release system_version guid ppid pid
        init start end fini command""",
    "threads": """nid machine_id system_name hostname system_release system_version guid ppid pid
        tid start end name""",
    "regions": """id guid category name nid pid tid start end duration event_id stack_id
        parent_stack_id corr_id extdata call_stack line_info""",
    "region_args": "id guid nid pid type name value",
    "samples": """id guid category name nid pid tid timestamp event_id stack_id parent_stack_id
        corr_id extdata call_stack line_info""",
    "sample_regions": """id guid category name nid pid tid start END duration event_id stack_id
        parent_stack_id corr_id extdata call_stack line_info""",
    "regions_and_samples": """id guid category name nid pid tid start end duration event_id stack_id
        parent_stack_id corr_id extdata call_stack line_info""",
    "kernels": """id guid tid category region name nid pid agent_abs_index agent_log_index
        agent_type_index agent_type code_object_id kernel_id dispatch_id stream_id queue_id queue
        stream start end duration grid_x grid_y grid_z workgroup_x workgroup_y workgroup_z lds_size
        scratch_size vgpr_count accum_vgpr_count sgpr_count static_lds_size static_scratch_size
        stack_id parent_stack_id corr_id""",
    "pmc_info": """id guid nid pid agent_abs_index is_constant is_derived name description block
        expression""",
    "pmc_events": """id guid pmc_id event_id category name nid pid dispatch_id start end duration
        counter_name counter_value""",
    "events_args": """event_id category stack_id parent_stack_id correlation_id arg_position
        arg_type arg_name arg_value call_stack line_info extdata""",
    "stream_args": """argument_id event_id arg_position arg_type arg_value stream_id nid pid
        stream_name extdata""",
    "memory_copies": """id guid category nid pid tid start end duration name region_name stream_id
        queue_id stream_name queue_name size dst_device dst_agent_abs_index dst_agent_log_index
        dst_agent_type_index dst_agent_type dst_address src_device src_agent_abs_index
        src_agent_log_index src_agent_type_index src_agent_type src_address stack_id parent_stack_id
        corr_id""",
    "memory_allocations": """id guid category nid pid tid start end duration type level agent_name
        agent_abs_index agent_log_index agent_type_index agent_type address size queue_id queue_name
        stream_id stream_name stack_id parent_stack_id corr_id""",
    "scratch_memory": """id guid nid pid operation agent_name agent_abs_index agent_log_index
        agent_type_index agent_type queue_id tid alloc_flags start end duration size address
        correlation_id stack_id parent_stack_id corr_id category event_extdata""",
    "counters_collection": """id guid dispatch_id kernel_id event_id correlation_id stack_id
        parent_stack_id pid tid agent_id agent_abs_index agent_log_index agent_type_index agent_type
        queue_id grid_size_x grid_size_y grid_size_z grid_size kernel_name kernel_region
        workgroup_size_x workgroup_size_y workgroup_size_z workgroup_size lds_block_size
        scratch_size vgpr_count accum_vgpr_count sgpr_count counter_name counter_symbol component
        description block expression value_type counter_id value start end is_constant is_derived
        duration category nid extdata code_object_id""",
    "top_kernels": "name total_calls total_duration average percentage",
    "busy": "agent_id type GpuTime WallTime Busy",
    "top": "name total_calls total_duration average percentage",
}

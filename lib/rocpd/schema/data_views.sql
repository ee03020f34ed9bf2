-- Records with their names, agents, processes and threads looked up. An id is unique only together
-- with its guid, so every join matches both. What a row may lack is joined from the left.
--
-- When a query joins two large views, SQLite makes an index, and takes quadratic time if it picks a
-- column with few different values. So those are written as (SELECT x), which it cannot pick, and
-- their tables are joined from the left too.

CREATE VIEW IF NOT EXISTS code_objects AS
SELECT object.id, object.guid, object.nid, process.pid,
    agent.absolute_index AS agent_abs_index,
    object.uri, object.load_base, object.load_size, object.load_delta,
    object.storage_type AS storage_type_str,
    json_extract(object.extdata, '$.size') AS code_object_size,
    json_extract(object.extdata, '$.storage_type') AS storage_type,
    json_extract(object.extdata, '$.memory_base') AS memory_base,
    json_extract(object.extdata, '$.memory_size') AS memory_size
FROM rocpd_info_code_object object
JOIN rocpd_info_process process ON (process.id, process.guid) = (object.pid, object.guid)
LEFT JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (object.agent_id, object.guid);

CREATE VIEW IF NOT EXISTS kernel_symbols AS
SELECT symbol.id, symbol.guid, symbol.nid, process.pid, symbol.code_object_id,
    symbol.kernel_name, symbol.display_name, symbol.kernel_object,
    symbol.kernarg_segment_size, symbol.kernarg_segment_alignment,
    symbol.group_segment_size, symbol.private_segment_size,
    symbol.sgpr_count, symbol.arch_vgpr_count, symbol.accum_vgpr_count,
    json_extract(symbol.extdata, '$.size') AS kernel_symbol_size,
    json_extract(symbol.extdata, '$.kernel_id') AS kernel_id,
    json_extract(symbol.extdata, '$.kernel_code_entry_byte_offset')
        AS kernel_code_entry_byte_offset,
    json_extract(symbol.extdata, '$.formatted_kernel_name') AS formatted_kernel_name,
    json_extract(symbol.extdata, '$.demangled_kernel_name') AS demangled_kernel_name,
    json_extract(symbol.extdata, '$.truncated_kernel_name') AS truncated_kernel_name,
    json_extract(symbol.extdata, '$.kernel_address.handle') AS kernel_address
FROM rocpd_info_kernel_symbol symbol
JOIN rocpd_info_process process ON (process.id, process.guid) = (symbol.pid, symbol.guid);

CREATE VIEW IF NOT EXISTS processes AS
SELECT node.id AS nid, node.machine_id, node.system_name, node.hostname,
    node."release" AS system_release, node.version AS system_version,
    process.guid, process.ppid, process.pid,
    process.init, process.start, process."end", process.fini, process.command
FROM rocpd_info_process process
JOIN rocpd_info_node node ON (node.id, node.guid) = (process.nid, process.guid);

CREATE VIEW IF NOT EXISTS threads AS
SELECT node.id AS nid, node.machine_id, node.system_name, node.hostname,
    node."release" AS system_release, node.version AS system_version,
    process.guid, process.ppid, process.pid, thread.tid, thread.start, thread."end", thread.name
FROM rocpd_info_thread thread
JOIN rocpd_info_process process ON (process.id, process.guid) = (thread.pid, thread.guid)
JOIN rocpd_info_node node ON (node.id, node.guid) = (thread.nid, thread.guid);

CREATE VIEW IF NOT EXISTS regions AS
SELECT region.id, (SELECT region.guid) AS guid, (SELECT category.string) AS category,
    (SELECT name.string) AS name, (SELECT region.nid) AS nid, (SELECT process.pid) AS pid,
    (SELECT thread.tid) AS tid, region.start, region."end", region."end" - region.start AS duration,
    region.event_id, event.stack_id, event.parent_stack_id, event.correlation_id AS corr_id,
    event.extdata, event.call_stack, event.line_info
FROM rocpd_region region
JOIN rocpd_event event ON (event.id, event.guid) = (region.event_id, region.guid)
LEFT JOIN rocpd_string name ON (name.id, name.guid) = (region.name_id, region.guid)
LEFT JOIN rocpd_info_process process ON (process.id, process.guid) = (region.pid, region.guid)
LEFT JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (region.tid, region.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

CREATE VIEW IF NOT EXISTS region_args AS
SELECT region.id, region.guid, region.nid, process.pid, arg.type, arg.name, arg.value
FROM rocpd_region region
JOIN rocpd_arg arg ON (arg.event_id, arg.guid) = (region.event_id, region.guid)
JOIN rocpd_info_process process ON (process.id, process.guid) = (region.pid, region.guid);

CREATE VIEW IF NOT EXISTS samples AS
SELECT sample.id, sample.guid, category.string AS category, name.string AS name,
    track.nid, process.pid, thread.tid, sample.timestamp,
    sample.event_id, event.stack_id, event.parent_stack_id, event.correlation_id AS corr_id,
    event.extdata, event.call_stack, event.line_info
FROM rocpd_sample sample
JOIN rocpd_event event ON (event.id, event.guid) = (sample.event_id, sample.guid)
JOIN rocpd_track track ON (track.id, track.guid) = (sample.track_id, sample.guid)
JOIN rocpd_info_process process ON (process.id, process.guid) = (track.pid, track.guid)
JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (track.tid, track.guid)
LEFT JOIN rocpd_string name ON (name.id, name.guid) = (track.name_id, track.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

-- The capitals of END are part of the format.
CREATE VIEW IF NOT EXISTS sample_regions AS
SELECT id, guid, category, name, nid, pid, tid,
    timestamp AS start, timestamp AS "END", 0 AS duration,
    event_id, stack_id, parent_stack_id, corr_id, extdata, call_stack, line_info
FROM samples;

CREATE VIEW IF NOT EXISTS regions_and_samples AS
SELECT * FROM regions UNION ALL SELECT * FROM sample_regions;

CREATE VIEW IF NOT EXISTS kernels AS
SELECT dispatch.id, (SELECT dispatch.guid) AS guid, (SELECT thread.tid) AS tid,
    (SELECT category.string) AS category, region.string AS region,
    (SELECT symbol.display_name) AS name, (SELECT dispatch.nid) AS nid, (SELECT process.pid) AS pid,
    agent.absolute_index AS agent_abs_index, agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index, agent.type AS agent_type, symbol.code_object_id,
    dispatch.kernel_id, dispatch.dispatch_id, dispatch.stream_id, dispatch.queue_id,
    queue.name AS queue, stream.name AS stream, dispatch.start, dispatch."end",
    dispatch."end" - dispatch.start AS duration, dispatch.grid_size_x AS grid_x,
    dispatch.grid_size_y AS grid_y, dispatch.grid_size_z AS grid_z,
    dispatch.workgroup_size_x AS workgroup_x, dispatch.workgroup_size_y AS workgroup_y,
    dispatch.workgroup_size_z AS workgroup_z, dispatch.group_segment_size AS lds_size,
    dispatch.private_segment_size AS scratch_size, symbol.arch_vgpr_count AS vgpr_count,
    symbol.accum_vgpr_count, symbol.sgpr_count, symbol.group_segment_size AS static_lds_size,
    symbol.private_segment_size AS static_scratch_size, event.stack_id, event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_kernel_dispatch dispatch
JOIN rocpd_event event ON (event.id, event.guid) = (dispatch.event_id, dispatch.guid)
LEFT JOIN rocpd_info_kernel_symbol symbol
    ON (symbol.id, symbol.guid) = (dispatch.kernel_id, dispatch.guid)
LEFT JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (dispatch.agent_id, dispatch.guid)
LEFT JOIN rocpd_info_process process ON (process.id, process.guid) = (dispatch.pid, dispatch.guid)
LEFT JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (dispatch.tid, dispatch.guid)
LEFT JOIN rocpd_info_queue queue ON (queue.id, queue.guid) = (dispatch.queue_id, dispatch.guid)
LEFT JOIN rocpd_info_stream stream ON (stream.id, stream.guid) = (dispatch.stream_id, dispatch.guid)
LEFT JOIN rocpd_string region ON (region.id, region.guid) = (dispatch.region_name_id, dispatch.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

CREATE VIEW IF NOT EXISTS pmc_info AS
SELECT pmc.id, pmc.guid, pmc.nid, process.pid, agent.absolute_index AS agent_abs_index,
    pmc.is_constant, pmc.is_derived, pmc.name, pmc.description, pmc.block, pmc.expression
FROM rocpd_info_pmc pmc
JOIN rocpd_info_process process ON (process.id, process.guid) = (pmc.pid, pmc.guid)
LEFT JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (pmc.agent_id, pmc.guid);

CREATE VIEW IF NOT EXISTS pmc_events AS
SELECT reading.id, reading.guid, reading.pmc_id, event.id AS event_id,
    category.string AS category, symbol.display_name AS name,
    dispatch.nid, process.pid, dispatch.dispatch_id,
    dispatch.start, dispatch."end", dispatch."end" - dispatch.start AS duration,
    pmc.name AS counter_name, reading.value AS counter_value
FROM rocpd_pmc_event reading
JOIN rocpd_info_pmc pmc ON (pmc.id, pmc.guid) = (reading.pmc_id, reading.guid)
JOIN rocpd_event event ON (event.id, event.guid) = (reading.event_id, reading.guid)
JOIN rocpd_kernel_dispatch dispatch
    ON (dispatch.event_id, dispatch.guid) = (reading.event_id, reading.guid)
JOIN rocpd_info_kernel_symbol symbol
    ON (symbol.id, symbol.guid) = (dispatch.kernel_id, dispatch.guid)
JOIN rocpd_info_process process ON (process.id, process.guid) = (dispatch.pid, dispatch.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

CREATE VIEW IF NOT EXISTS events_args AS
SELECT event.id AS event_id, category.string AS category,
    event.stack_id, event.parent_stack_id, event.correlation_id,
    arg.position AS arg_position, arg.type AS arg_type, arg.name AS arg_name,
    arg.value AS arg_value, event.call_stack, event.line_info, arg.extdata
FROM rocpd_arg arg
JOIN rocpd_event event ON (event.id, event.guid) = (arg.event_id, arg.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

CREATE VIEW IF NOT EXISTS stream_args AS
SELECT arg.id AS argument_id, arg.event_id, arg.position AS arg_position, arg.type AS arg_type,
    arg.value AS arg_value, json_extract(arg.extdata, '$.stream_id') AS stream_id,
    stream.nid, process.pid, stream.name AS stream_name, stream.extdata
FROM rocpd_arg arg
JOIN rocpd_info_stream stream
    ON (stream.id, stream.guid) = (json_extract(arg.extdata, '$.stream_id'), arg.guid)
JOIN rocpd_info_process process ON (process.id, process.guid) = (stream.pid, stream.guid)
WHERE arg.name = 'stream';

CREATE VIEW IF NOT EXISTS memory_copies AS
SELECT copy.id, (SELECT copy.guid) AS guid, (SELECT category.string) AS category,
    (SELECT copy.nid) AS nid, (SELECT process.pid) AS pid, (SELECT thread.tid) AS tid, copy.start,
    copy."end", copy."end" - copy.start AS duration, (SELECT name.string) AS name,
    region.string AS region_name, copy.stream_id, copy.queue_id, stream.name AS stream_name,
    queue.name AS queue_name, copy.size, dst.name AS dst_device,
    dst.absolute_index AS dst_agent_abs_index, dst.logical_index AS dst_agent_log_index,
    dst.type_index AS dst_agent_type_index, dst.type AS dst_agent_type, copy.dst_address,
    src.name AS src_device, src.absolute_index AS src_agent_abs_index,
    src.logical_index AS src_agent_log_index, src.type_index AS src_agent_type_index,
    src.type AS src_agent_type, copy.src_address, event.stack_id, event.parent_stack_id,
    event.correlation_id AS corr_id
FROM rocpd_memory_copy copy
JOIN rocpd_event event ON (event.id, event.guid) = (copy.event_id, copy.guid)
LEFT JOIN rocpd_string name ON (name.id, name.guid) = (copy.name_id, copy.guid)
LEFT JOIN rocpd_info_process process ON (process.id, process.guid) = (copy.pid, copy.guid)
LEFT JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (copy.tid, copy.guid)
LEFT JOIN rocpd_info_agent dst ON (dst.id, dst.guid) = (copy.dst_agent_id, copy.guid)
LEFT JOIN rocpd_info_agent src ON (src.id, src.guid) = (copy.src_agent_id, copy.guid)
LEFT JOIN rocpd_info_queue queue ON (queue.id, queue.guid) = (copy.queue_id, copy.guid)
LEFT JOIN rocpd_info_stream stream ON (stream.id, stream.guid) = (copy.stream_id, copy.guid)
LEFT JOIN rocpd_string region ON (region.id, region.guid) = (copy.region_name_id, copy.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

CREATE VIEW IF NOT EXISTS memory_allocations AS
SELECT memory.id, (SELECT memory.guid) AS guid, (SELECT category.string) AS category,
    (SELECT memory.nid) AS nid, (SELECT process.pid) AS pid, (SELECT thread.tid) AS tid,
    memory.start, memory."end", memory."end" - memory.start AS duration, memory.type, memory.level,
    agent.name AS agent_name, agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index, agent.type_index AS agent_type_index,
    agent.type AS agent_type, memory.address, memory.size, memory.queue_id,
    queue.name AS queue_name, memory.stream_id, stream.name AS stream_name, event.stack_id,
    event.parent_stack_id, event.correlation_id AS corr_id
FROM rocpd_memory_allocate memory
JOIN rocpd_event event ON (event.id, event.guid) = (memory.event_id, memory.guid)
LEFT JOIN rocpd_info_process process ON (process.id, process.guid) = (memory.pid, memory.guid)
LEFT JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (memory.tid, memory.guid)
LEFT JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (memory.agent_id, memory.guid)
LEFT JOIN rocpd_info_queue queue ON (queue.id, queue.guid) = (memory.queue_id, memory.guid)
LEFT JOIN rocpd_info_stream stream ON (stream.id, stream.guid) = (memory.stream_id, memory.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid);

CREATE VIEW IF NOT EXISTS scratch_memory AS
SELECT memory.id, memory.guid, memory.nid, process.pid, memory.type AS operation,
    agent.name AS agent_name, agent.absolute_index AS agent_abs_index,
    agent.logical_index AS agent_log_index, agent.type_index AS agent_type_index,
    agent.type AS agent_type, memory.queue_id, thread.tid,
    json_extract(memory.extdata, '$.flags') AS alloc_flags,
    memory.start, memory."end", memory."end" - memory.start AS duration,
    memory.size, memory.address,
    event.correlation_id, event.stack_id, event.parent_stack_id, event.correlation_id AS corr_id,
    category.string AS category, event.extdata AS event_extdata
FROM rocpd_memory_allocate memory
JOIN rocpd_event event ON (event.id, event.guid) = (memory.event_id, memory.guid)
JOIN rocpd_info_process process ON (process.id, process.guid) = (memory.pid, memory.guid)
LEFT JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (memory.tid, memory.guid)
LEFT JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (memory.agent_id, memory.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid)
WHERE memory.level = 'SCRATCH'
ORDER BY memory.start;

-- A counter's instances, summed for each dispatch. NaN is kept as NULL, which sum() would skip.
CREATE VIEW IF NOT EXISTS counters_collection AS
SELECT min(reading.id) AS id, reading.guid, dispatch.dispatch_id, dispatch.kernel_id,
    event.id AS event_id, event.correlation_id, event.stack_id, event.parent_stack_id,
    process.pid, thread.tid, dispatch.agent_id,
    agent.absolute_index AS agent_abs_index, agent.logical_index AS agent_log_index,
    agent.type_index AS agent_type_index, agent.type AS agent_type, dispatch.queue_id,
    dispatch.grid_size_x, dispatch.grid_size_y, dispatch.grid_size_z,
    dispatch.grid_size_x * dispatch.grid_size_y * dispatch.grid_size_z AS grid_size,
    symbol.display_name AS kernel_name, region.string AS kernel_region,
    dispatch.workgroup_size_x, dispatch.workgroup_size_y, dispatch.workgroup_size_z,
    dispatch.workgroup_size_x * dispatch.workgroup_size_y * dispatch.workgroup_size_z
        AS workgroup_size,
    dispatch.group_segment_size AS lds_block_size, dispatch.private_segment_size AS scratch_size,
    symbol.arch_vgpr_count AS vgpr_count, symbol.accum_vgpr_count, symbol.sgpr_count,
    pmc.name AS counter_name, pmc.symbol AS counter_symbol, pmc.component, pmc.description,
    pmc.block, pmc.expression, pmc.value_type, pmc.id AS counter_id,
    CASE WHEN count(reading.value) = count(*) THEN sum(reading.value) END AS value,
    dispatch.start, dispatch."end", pmc.is_constant, pmc.is_derived,
    dispatch."end" - dispatch.start AS duration, category.string AS category,
    dispatch.nid, event.extdata, symbol.code_object_id
FROM rocpd_pmc_event reading
JOIN rocpd_info_pmc pmc ON (pmc.id, pmc.guid) = (reading.pmc_id, reading.guid)
JOIN rocpd_event event ON (event.id, event.guid) = (reading.event_id, reading.guid)
JOIN rocpd_kernel_dispatch dispatch
    ON (dispatch.event_id, dispatch.guid) = (reading.event_id, reading.guid)
JOIN rocpd_info_kernel_symbol symbol
    ON (symbol.id, symbol.guid) = (dispatch.kernel_id, dispatch.guid)
JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (dispatch.agent_id, dispatch.guid)
JOIN rocpd_info_process process ON (process.id, process.guid) = (dispatch.pid, dispatch.guid)
LEFT JOIN rocpd_info_thread thread ON (thread.id, thread.guid) = (dispatch.tid, dispatch.guid)
LEFT JOIN rocpd_string region ON (region.id, region.guid) = (dispatch.region_name_id, dispatch.guid)
LEFT JOIN rocpd_string category ON (category.id, category.guid) = (event.category_id, event.guid)
GROUP BY reading.guid, dispatch.id, pmc.name;

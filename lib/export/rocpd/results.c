// results.db: the exporter, and the columns that it fills. The others have the schema's defaults.
#include "export/rocpd/results.h"

#include "export/owning_map.h"

#define STEM "results.db"

enum {
    CHUNKS_OF_A_LARGE_RUN = 64,
};

static const struct {
    const char *name, *columns;
} tables[TABLE_COUNT] = {
    [TABLE_STRING] = {"rocpd_string", "id, string"},
    [TABLE_NODE] = {"rocpd_info_node", "id, hash, machine_id, system_name, hostname, \"release\", "
                                       "version, hardware_name, domain_name"},
    [TABLE_PROCESS] = {"rocpd_info_process", "id, nid, ppid, pid, init, fini, start, \"end\", "
                                             "command, environment, extdata"},
    [TABLE_THREAD] = {"rocpd_info_thread", "id, nid, ppid, pid, tid, name"},
    [TABLE_AGENT] = {"rocpd_info_agent",
                     "id, nid, pid, type, absolute_index, logical_index, type_index, uuid, name, "
                     "model_name, vendor_name, product_name, user_name, extdata"},
    [TABLE_QUEUE] = {"rocpd_info_queue", "id, nid, pid, name"},
    [TABLE_STREAM] = {"rocpd_info_stream", "id, nid, pid, name"},
    [TABLE_COUNTER] = {"rocpd_info_pmc",
                       "id, nid, pid, agent_id, target_arch, name, symbol, description, component, "
                       "value_type, block, expression, is_constant, is_derived"},
    [TABLE_CODE_OBJECT] = {"rocpd_info_code_object",
                           "id, nid, pid, agent_id, uri, load_base, "
                           "load_size, load_delta, storage_type, extdata"},
    [TABLE_KERNEL] = {"rocpd_info_kernel_symbol",
                      "id, nid, pid, code_object_id, kernel_name, display_name, kernel_object, "
                      "kernarg_segment_size, kernarg_segment_alignment, group_segment_size, "
                      "private_segment_size, sgpr_count, arch_vgpr_count, accum_vgpr_count, "
                      "extdata"},
    [TABLE_TRACK] = {"rocpd_track", "id, nid, pid, tid, name_id"},
    [TABLE_EVENT] = {"rocpd_event",
                     "category_id, stack_id, parent_stack_id, correlation_id, extdata"},
    [TABLE_ARGUMENT] = {"rocpd_arg", "event_id, position, type, name, value, extdata"},
    [TABLE_COUNTER_VALUE] = {"rocpd_pmc_event", "event_id, pmc_id, value"},
    [TABLE_REGION] = {"rocpd_region", "id, nid, pid, tid, start, \"end\", name_id, event_id"},
    [TABLE_SAMPLE] = {"rocpd_sample", "id, track_id, timestamp, event_id"},
    [TABLE_DISPATCH] = {"rocpd_kernel_dispatch",
                        "id, nid, pid, tid, agent_id, kernel_id, dispatch_id, queue_id, stream_id, "
                        "start, \"end\", private_segment_size, group_segment_size, "
                        "workgroup_size_x, workgroup_size_y, workgroup_size_z, grid_size_x, "
                        "grid_size_y, grid_size_z, region_name_id, event_id"},
    [TABLE_COPY] = {"rocpd_memory_copy",
                    "nid, pid, tid, start, \"end\", name_id, dst_agent_id, dst_address, "
                    "src_agent_id, src_address, size, stream_id, event_id"},
    [TABLE_ALLOCATION] = {"rocpd_memory_allocate",
                          "nid, pid, tid, agent_id, type, level, start, \"end\", address, size, "
                          "queue_id, stream_id, event_id, extdata"},
    [TABLE_PC_SITE] = {"pc_sample_site", "id, function, instruction, source"},
    [TABLE_PC_SAMPLE] = {"pc_sample_record",
                         "pid, site_id, timestamp, dispatch_id, stack_id, exec_mask, "
                         "code_object_id, code_object_offset, wave_issued, instruction_type_id, "
                         "stall_reason_id, wave_count"},
};

struct cell json_cell(struct results *results)
{
    bool ok = sink_finish(&results->json.sink) == ROCPROFILER_STATUS_SUCCESS;
    return database_has_memory(&results->database, ok) ? TEXT(results->json.text.data) : NO_VALUE;
}

static void *begin(const struct target *target)
{
    struct results *results = calloc(1, sizeof *results);
    if (!results)
        return NULL;
    results->target = target;
    for (int table = 0; table < TABLE_COUNT; table++)
        results->tables[table].rows =
            (struct batch){.database = &results->database,
                           .table = tables[table].name,
                           .suffix = table < TABLE_PC_SITE ? results->database.suffix : "",
                           .columns = tables[table].columns};
    return results;
}

static void create(struct results *results)
{
    struct database *database = &results->database;
    const struct target *target = results->target;
    const char *path = output_path(target->outputs, STEM, 0);
    results->is_created = path;
    if (!path) {
        database_fail(database, "its directory cannot be written");
        return;
    }
    uint64_t chunks = results->trace->journal->header.entries_chunk_count * target->process_count;
    database_create(database, path, chunks >= CHUNKS_OF_A_LARGE_RUN);
    results->find_string = database_prepare(
        database, "SELECT id FROM rocpd_string%s WHERE string = ?", database->suffix);
    results->find_dispatch = database_prepare(
        database, "SELECT event_id FROM rocpd_kernel_dispatch%s WHERE id = ?", database->suffix);
}

static bool begin_process(void *state, struct trace *trace)
{
    struct results *results = state;
    results->trace = trace;
    results->has_events = false;
    return true;
}

static bool write_event(void *state, const struct event *event)
{
    struct results *results = state;
    if (!database_is_well(&results->database))
        return true;
    if (event->names_thread) {
        name_thread(results, event->record.fields[FIELD_THREAD_ID], event->name);
        return true;
    }
    if (!results->has_events) {
        results->has_events = true;
        if (!results->is_created)
            create(results);
        entities_begin_process(results);
    }
    if (event->site)
        pc_samples_add(results, event);
    else
        events_add(results, event);
    return true;
}

static bool end_process(void *state)
{
    struct results *results = state;
    if (results->has_events && !export_is_interrupted(results->target->settings)) {
        events_end_process(results);
        entities_end_process(results);
    }
    output_close_scratch(results->counted);
    results->counted = NULL;
    owning_map_free(&results->thread_names);
    for (struct table *table = results->tables; table < results->tables + TABLE_COUNT; table++) {
        map_free(&table->ids);
        table->base = table->next_base;
    }
    return !results->trace->out_of_memory;
}

static bool end(void *state)
{
    struct results *results = state;
    for (int table = 0; table < TABLE_COUNT; table++)
        batch_flush(rows_of(results, table));
    if (results->is_created)
        database_finish(&results->database);
    database_close(&results->database);
    if (!database_is_well(&results->database))
        output_fail(results->target->outputs, STEM, results->database.problem);
    for (int table = 0; table < TABLE_COUNT; table++)
        batch_free(rows_of(results, table));
    map_free(&results->nodes_by_host);
    map_free(&results->node_ids);
    map_free(&results->machine_ids);
    free(results->json.text.data);
    free(results);
    return true;
}

const struct exporter rocpd_exporter = {.groups = GROUPS_ALL & ~GROUP_BIT(GROUP_PAGE_MIGRATION),
                                        .begin = begin,
                                        .begin_process = begin_process,
                                        .write = write_event,
                                        .end_process = end_process,
                                        .end = end};

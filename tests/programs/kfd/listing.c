// Records of the driver's events as text.
#include "script.h"

#include <rocprofiler-sdk/ext/incidents.h>

#include <inttypes.h>

struct line {
    FILE *fields;
    bool is_foreign;
};

struct agent_search {
    rocprofiler_agent_id_t id;
    FILE *file;
};

static rocprofiler_status_t name_agent(rocprofiler_agent_version_t version, const void **agents,
                                       size_t count, void *data)
{
    (void)version;
    const struct agent_search *search = data;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        if (agent->id.handle == search->id.handle) {
            fprintf(search->file, " %s%d",
                    agent->type == ROCPROFILER_AGENT_TYPE_GPU ? "gpu" : "cpu",
                    agent->logical_node_type_id);
            return ROCPROFILER_STATUS_SUCCESS;
        }
    }
    return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
}

static void agent(struct line *line, rocprofiler_agent_id_t id)
{
    struct agent_search search = {id, line->fields};
    if (id.handle)
        SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, name_agent,
                                               sizeof(rocprofiler_agent_t), &search));
    else
        fputs(" none", line->fields);
}

static void number(struct line *line, int64_t value)
{
    fprintf(line->fields, " %" PRId64, value);
}

static void page(struct line *line, uint64_t address)
{
    uint64_t offset = address - (uintptr_t)region.base;
    CHECK_EQUAL(offset % PAGE, 0);
    line->is_foreign |= region.base && offset >= region.size;
    number(line, (int64_t)(offset / PAGE));
}

static void pages(struct line *line, uint64_t start, uint64_t end)
{
    page(line, start);
    fprintf(line->fields, "..%" PRIu64, (end - (uintptr_t)region.base) / PAGE);
}

#define LIST_MIGRATION(line, record)                                                \
    (pages(line, (record)->start_address.value, (record)->end_address.value),       \
     agent(line, (record)->src_agent), agent(line, (record)->dst_agent),            \
     agent(line, (record)->prefetch_agent), agent(line, (record)->preferred_agent), \
     number(line, (record)->error_code))

static void list_earlier(struct line *line, rocprofiler_page_migration_operation_t operation,
                         const rocprofiler_page_migration_args_t *args)
{
    switch (operation) {
    case ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_START:
        pages(line, args->page_migrate_start.start_addr, args->page_migrate_start.end_addr);
        agent(line, args->page_migrate_start.from_agent);
        agent(line, args->page_migrate_start.to_agent);
        agent(line, args->page_migrate_start.prefetch_agent);
        agent(line, args->page_migrate_start.preferred_agent);
        number(line, args->page_migrate_start.trigger);
        break;
    case ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_END:
        pages(line, args->page_migrate_end.start_addr, args->page_migrate_end.end_addr);
        agent(line, args->page_migrate_end.from_agent);
        agent(line, args->page_migrate_end.to_agent);
        number(line, args->page_migrate_end.trigger);
        number(line, args->page_migrate_end.error_code);
        break;
    case ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_START:
        agent(line, args->page_fault_start.agent_id);
        page(line, args->page_fault_start.address);
        number(line, args->page_fault_start.read_fault);
        break;
    case ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_END:
        agent(line, args->page_fault_end.agent_id);
        page(line, args->page_fault_end.address);
        number(line, args->page_fault_end.migrated);
        break;
    case ROCPROFILER_PAGE_MIGRATION_QUEUE_EVICTION:
        agent(line, args->queue_eviction.agent_id);
        number(line, args->queue_eviction.trigger);
        break;
    case ROCPROFILER_PAGE_MIGRATION_QUEUE_RESTORE:
        agent(line, args->queue_restore.agent_id);
        number(line, args->queue_restore.rescheduled);
        break;
    default:
        agent(line, args->unmap_from_gpu.agent_id);
        pages(line, args->unmap_from_gpu.start_addr, args->unmap_from_gpu.end_addr);
        number(line, args->unmap_from_gpu.trigger);
    }
}

union record {
    rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t migration_event;
    rocprofiler_buffer_tracing_kfd_event_page_fault_record_t fault_event;
    rocprofiler_buffer_tracing_kfd_event_queue_record_t queue_event;
    rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t unmap;
    rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t drop;
    rocprofiler_buffer_tracing_kfd_page_migrate_record_t migration;
    rocprofiler_buffer_tracing_kfd_page_fault_record_t fault;
    rocprofiler_buffer_tracing_kfd_queue_record_t queue;
    rocprofiler_buffer_tracing_page_migration_record_t earlier;
};

// Returns the size of the kind's record.
static size_t list_fields(struct line *line, const union record *record)
{
    switch (record->drop.kind) {
    case ROCPROFILER_BUFFER_TRACING_KFD_EVENT_PAGE_MIGRATE:
        LIST_MIGRATION(line, &record->migration_event);
        return sizeof record->migration_event;
    case ROCPROFILER_BUFFER_TRACING_KFD_EVENT_PAGE_FAULT:
        agent(line, record->fault_event.agent_id);
        page(line, record->fault_event.address.value);
        return sizeof record->fault_event;
    case ROCPROFILER_BUFFER_TRACING_KFD_EVENT_QUEUE:
        agent(line, record->queue_event.agent_id);
        return sizeof record->queue_event;
    case ROCPROFILER_BUFFER_TRACING_KFD_EVENT_UNMAP_FROM_GPU:
        agent(line, record->unmap.agent_id);
        pages(line, record->unmap.start_address.value, record->unmap.end_address.value);
        return sizeof record->unmap;
    case ROCPROFILER_BUFFER_TRACING_KFD_EVENT_DROPPED_EVENTS:
        number(line, record->drop.count);
        return sizeof record->drop;
    case ROCPROFILER_BUFFER_TRACING_KFD_PAGE_MIGRATE:
        LIST_MIGRATION(line, &record->migration);
        return sizeof record->migration;
    case ROCPROFILER_BUFFER_TRACING_KFD_PAGE_FAULT:
        agent(line, record->fault.agent_id);
        page(line, record->fault.address.value);
        return sizeof record->fault;
    case ROCPROFILER_BUFFER_TRACING_KFD_QUEUE:
        agent(line, record->queue.agent_id);
        return sizeof record->queue;
    default:
        list_earlier(line, record->earlier.operation, &record->earlier.args);
        return sizeof record->earlier;
    }
}

void list_record(size_t context, const void *data)
{
    const union record *record = data;
    rocprofiler_buffer_tracing_kind_t kind = record->drop.kind;
    char fields[256] = "";
    struct line line = {.fields = fmemopen(fields, sizeof fields, "w")};
    CHECK_EQUAL(list_fields(&line, record), record->drop.size);
    fclose(line.fields);

    const char *kind_name, *operation_name;
    SDK(rocprofiler_query_buffer_tracing_kind_name(kind, &kind_name, NULL));
    SDK(rocprofiler_query_buffer_tracing_kind_operation_name(kind, record->drop.operation,
                                                             &operation_name, NULL));
    bool is_range = kind >= ROCPROFILER_BUFFER_TRACING_KFD_PAGE_MIGRATE &&
                    kind <= ROCPROFILER_BUFFER_TRACING_KFD_QUEUE;
    if (!line.is_foreign)
        printf("record %zu %" PRIu64 " %" PRIu64 " %u %s %s%s\n", context, record->drop.timestamp,
               is_range ? record->queue.end_timestamp : record->drop.timestamp,
               is_range ? record->queue.pid : record->drop.pid, kind_name, operation_name, fields);
}

static int list_incident(const rocprofiler_ext_incident_t *incident, void *unused)
{
    (void)unused;
    printf("incident %s %" PRIu64 "\n", incident->name, incident->count);
    return 0;
}

void list_incidents(void)
{
    SDK(rocprofiler_ext_iterate_incidents(list_incident, NULL));
}

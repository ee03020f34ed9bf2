// The three forms of record: single events, ranges, and the earlier kind that has them all.
#include "sdk/kfd/records.h"

#include "sdk/agent/agents.h"
#include "sdk/core/event.h"
#include "sdk/core/incidents.h"

static struct incident unknown_gpu =
    INCIDENT(DRIVER_GPU_UNKNOWN, UNSUPPORTED, LOG_WARNING,
             "GPUs that the driver's events name are not in its topology, and were given the id 0");

#define EVENT(name) KFD_SMI_EVENT_MASK_FROM_INDEX(KFD_SMI_EVENT_##name)
#define MIGRATIONS (EVENT(MIGRATE_START) | EVENT(MIGRATE_END))
#define FAULTS (EVENT(PAGE_FAULT_START) | EVENT(PAGE_FAULT_END))
#define EVICTIONS (EVENT(QUEUE_EVICTION) | EVENT(QUEUE_RESTORE))

static const struct need {
    enum domain_id domain;
    bool is_range;
    uint64_t events;
} needs[] = {
    {DOMAIN_KFD_EVENT_PAGE_MIGRATE, false, MIGRATIONS},
    {DOMAIN_KFD_EVENT_PAGE_FAULT, false, FAULTS},
    {DOMAIN_KFD_EVENT_QUEUE, false, EVICTIONS},
    {DOMAIN_KFD_EVENT_UNMAP_FROM_GPU, false, EVENT(UNMAP_FROM_GPU)},
    {DOMAIN_KFD_EVENT_DROPPED_EVENTS, false, EVENT(DROPPED_EVENT)},
    {DOMAIN_KFD_PAGE_MIGRATE, true, MIGRATIONS},
    {DOMAIN_KFD_PAGE_FAULT, true, FAULTS},
    {DOMAIN_KFD_QUEUE, true, EVICTIONS},
    {DOMAIN_PAGE_MIGRATION, false, MIGRATIONS | FAULTS | EVICTIONS | EVENT(UNMAP_FROM_GPU)},
};

bool is_driver_domain(enum domain_id domain)
{
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (needs[i].domain == domain)
            return true;
    return false;
}

static bool is_heard(enum domain_id domain)
{
    for (unsigned operation = 0; operation < domains[domain].count; operation++)
        if (listeners_of(domains[domain].first + operation))
            return true;
    return false;
}

// The driver has little room, so it is not asked for what nobody wants.
uint64_t records_wanted_events(void)
{
    uint64_t events = 0;
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        events |= is_heard(needs[i].domain) ? needs[i].events : 0;
    return events;
}

bool records_want_range_of(enum kfd_smi_event type)
{
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (needs[i].is_range && (needs[i].events & KFD_SMI_EVENT_MASK_FROM_INDEX(type)))
            return is_heard(needs[i].domain);
    return false;
}

// The driver does not say which of the host's nodes it means, and gives each the id 0.
static rocprofiler_agent_id_t agent_at(uint32_t location)
{
    if (location == KFD_LOCATION_UNDEFINED)
        return (rocprofiler_agent_id_t){0};
    const rocprofiler_agent_t *agent;
    for (uint32_t node = 0; (agent = agent_at_runtime_node(node)); node++)
        if (agent->gpu_id == location)
            return agent->id;
    incident_count(&unknown_gpu, 1);
    return (rocprofiler_agent_id_t){0};
}

// Records are zeroed first, because their padding may reach a file.
union record {
    struct {
        uint64_t size;
        rocprofiler_buffer_tracing_kind_t kind;
        rocprofiler_tracing_operation_t operation;
        rocprofiler_timestamp_t timestamp;
        uint32_t pid;
    } event; // how those of single events begin
    struct {
        uint64_t size;
        rocprofiler_buffer_tracing_kind_t kind;
        rocprofiler_tracing_operation_t operation;
        rocprofiler_timestamp_t start_timestamp, end_timestamp;
        uint32_t pid;
    } range;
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

static void deliver(struct thread *thread, enum domain_id domain, unsigned operation,
                    union record *record, size_t size)
{
    record->event.size = size;
    record->event.kind = domains[domain].buffer_kind;
    record->event.operation = (rocprofiler_tracing_operation_t)operation;
    const struct listeners *listeners = listeners_of(domains[domain].first + operation);
    for (uint32_t i = 0; listeners && i < listeners->count; i++)
        listener_write(thread, &listeners->items[i], LANE_DRIVER, record->event.kind, record, size);
}

static void begin_event(union record *record, const struct driver_event *event)
{
    memset(record, 0, sizeof *record);
    record->event.timestamp = event->timestamp;
    record->event.pid = event->pid;
}

static void write_migration_event(struct thread *thread, const struct driver_event *event)
{
    bool is_start = event->type == KFD_SMI_EVENT_MIGRATE_START;
    union record record;
    begin_event(&record, event);
    rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t *fields = &record.migration_event;
    fields->start_address.value = event->start;
    fields->end_address.value = event->end;
    fields->src_agent = agent_at(event->from);
    fields->dst_agent = agent_at(event->to);
    if (is_start) {
        fields->prefetch_agent = agent_at(event->prefetch_location);
        fields->preferred_agent = agent_at(event->preferred_location);
    }
    fields->error_code = event->error_code;
    deliver(thread, DOMAIN_KFD_EVENT_PAGE_MIGRATE,
            is_start ? event->trigger : ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_END, &record,
            sizeof *fields);
}

static unsigned fault_operation(const struct driver_event *event)
{
    if (event->type == KFD_SMI_EVENT_PAGE_FAULT_START)
        return event->is_write ? ROCPROFILER_KFD_EVENT_PAGE_FAULT_START_WRITE_FAULT
                               : ROCPROFILER_KFD_EVENT_PAGE_FAULT_START_READ_FAULT;
    return event->is_migrated ? ROCPROFILER_KFD_EVENT_PAGE_FAULT_END_PAGE_MIGRATED
                              : ROCPROFILER_KFD_EVENT_PAGE_FAULT_END_PAGE_UPDATED;
}

static unsigned queue_operation(const struct driver_event *event)
{
    if (event->type == KFD_SMI_EVENT_QUEUE_EVICTION)
        return event->trigger;
    return event->is_rescheduled ? ROCPROFILER_KFD_EVENT_QUEUE_RESTORE_RESCHEDULED
                                 : ROCPROFILER_KFD_EVENT_QUEUE_RESTORE;
}

static void write_single(struct thread *thread, const struct driver_event *event)
{
    union record record;
    begin_event(&record, event);
    switch (event->type) {
    case KFD_SMI_EVENT_MIGRATE_START:
    case KFD_SMI_EVENT_MIGRATE_END:
        write_migration_event(thread, event);
        break;
    case KFD_SMI_EVENT_PAGE_FAULT_START:
    case KFD_SMI_EVENT_PAGE_FAULT_END:
        record.fault_event.agent_id = agent_at(event->gpu);
        record.fault_event.address.value = event->start;
        deliver(thread, DOMAIN_KFD_EVENT_PAGE_FAULT, fault_operation(event), &record,
                sizeof record.fault_event);
        break;
    case KFD_SMI_EVENT_QUEUE_EVICTION:
    case KFD_SMI_EVENT_QUEUE_RESTORE:
        record.queue_event.agent_id = agent_at(event->gpu);
        deliver(thread, DOMAIN_KFD_EVENT_QUEUE, queue_operation(event), &record,
                sizeof record.queue_event);
        break;
    case KFD_SMI_EVENT_UNMAP_FROM_GPU:
        record.unmap.agent_id = agent_at(event->gpu);
        record.unmap.start_address.value = event->start;
        record.unmap.end_address.value = event->end;
        deliver(thread, DOMAIN_KFD_EVENT_UNMAP_FROM_GPU, event->trigger, &record,
                sizeof record.unmap);
        break;
    case KFD_SMI_EVENT_DROPPED_EVENT:
        record.drop.count = event->dropped;
        deliver(thread, DOMAIN_KFD_EVENT_DROPPED_EVENTS, ROCPROFILER_KFD_EVENT_DROPPED_EVENTS,
                &record, sizeof record.drop);
        break;
    }
}

// Returns NONE for a drop, which that kind lacks.
static rocprofiler_page_migration_operation_t fill_earlier(const struct driver_event *event,
                                                           rocprofiler_page_migration_args_t *args)
{
    switch (event->type) {
    case KFD_SMI_EVENT_MIGRATE_START:
        args->page_migrate_start.start_addr = event->start;
        args->page_migrate_start.end_addr = event->end;
        args->page_migrate_start.from_agent = agent_at(event->from);
        args->page_migrate_start.to_agent = agent_at(event->to);
        args->page_migrate_start.prefetch_agent = agent_at(event->prefetch_location);
        args->page_migrate_start.preferred_agent = agent_at(event->preferred_location);
        args->page_migrate_start.trigger = (int)event->trigger;
        return ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_START;
    case KFD_SMI_EVENT_MIGRATE_END:
        args->page_migrate_end.start_addr = event->start;
        args->page_migrate_end.end_addr = event->end;
        args->page_migrate_end.from_agent = agent_at(event->from);
        args->page_migrate_end.to_agent = agent_at(event->to);
        args->page_migrate_end.trigger = (int)event->trigger;
        args->page_migrate_end.error_code = event->error_code;
        return ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_END;
    case KFD_SMI_EVENT_PAGE_FAULT_START:
        args->page_fault_start.read_fault = !event->is_write;
        args->page_fault_start.agent_id = agent_at(event->gpu);
        args->page_fault_start.address = event->start;
        return ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_START;
    case KFD_SMI_EVENT_PAGE_FAULT_END:
        args->page_fault_end.migrated = event->is_migrated;
        args->page_fault_end.agent_id = agent_at(event->gpu);
        args->page_fault_end.address = event->start;
        return ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_END;
    case KFD_SMI_EVENT_QUEUE_EVICTION:
        args->queue_eviction.agent_id = agent_at(event->gpu);
        args->queue_eviction.trigger = (int)event->trigger;
        return ROCPROFILER_PAGE_MIGRATION_QUEUE_EVICTION;
    case KFD_SMI_EVENT_QUEUE_RESTORE:
        args->queue_restore.rescheduled = event->is_rescheduled;
        args->queue_restore.agent_id = agent_at(event->gpu);
        return ROCPROFILER_PAGE_MIGRATION_QUEUE_RESTORE;
    case KFD_SMI_EVENT_UNMAP_FROM_GPU:
        args->unmap_from_gpu.start_addr = event->start;
        args->unmap_from_gpu.end_addr = event->end;
        args->unmap_from_gpu.agent_id = agent_at(event->gpu);
        args->unmap_from_gpu.trigger = (int)event->trigger;
        return ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU;
    default:
        return ROCPROFILER_PAGE_MIGRATION_NONE;
    }
}

void records_write_event(struct thread *thread, const struct driver_event *event)
{
    write_single(thread, event);
    if (!is_heard(DOMAIN_PAGE_MIGRATION))
        return;
    union record record;
    begin_event(&record, event);
    rocprofiler_page_migration_operation_t operation = fill_earlier(event, &record.earlier.args);
    if (operation != ROCPROFILER_PAGE_MIGRATION_NONE)
        deliver(thread, DOMAIN_PAGE_MIGRATION, operation, &record, sizeof record.earlier);
}

static unsigned whole_fault_operation(bool is_write, bool is_migrated)
{
    if (is_write)
        return is_migrated ? ROCPROFILER_KFD_PAGE_FAULT_WRITE_FAULT_MIGRATED
                           : ROCPROFILER_KFD_PAGE_FAULT_WRITE_FAULT_UPDATED;
    return is_migrated ? ROCPROFILER_KFD_PAGE_FAULT_READ_FAULT_MIGRATED
                       : ROCPROFILER_KFD_PAGE_FAULT_READ_FAULT_UPDATED;
}

void records_write_range(struct thread *thread, const struct driver_event *start,
                         const struct driver_event *end)
{
    union record record;
    memset(&record, 0, sizeof record);
    record.range.start_timestamp = start->timestamp;
    record.range.end_timestamp = end->timestamp;
    record.range.pid = start->pid;
    if (start->type == KFD_SMI_EVENT_MIGRATE_START) {
        record.migration.start_address.value = start->start;
        record.migration.end_address.value = start->end;
        record.migration.src_agent = agent_at(start->from);
        record.migration.dst_agent = agent_at(start->to);
        record.migration.prefetch_agent = agent_at(start->prefetch_location);
        record.migration.preferred_agent = agent_at(start->preferred_location);
        record.migration.error_code = end->error_code;
        deliver(thread, DOMAIN_KFD_PAGE_MIGRATE, start->trigger, &record, sizeof record.migration);
    } else if (start->type == KFD_SMI_EVENT_PAGE_FAULT_START) {
        record.fault.agent_id = agent_at(start->gpu);
        record.fault.address.value = start->start;
        deliver(thread, DOMAIN_KFD_PAGE_FAULT,
                whole_fault_operation(start->is_write, end->is_migrated), &record,
                sizeof record.fault);
    } else {
        record.queue.agent_id = agent_at(start->gpu);
        deliver(thread, DOMAIN_KFD_QUEUE, start->trigger, &record, sizeof record.queue);
    }
}

/** @file
 * The records of the kernel driver's events.
 *
 * `pid` is the number that the driver knows the process by, which is not getpid()'s inside a PID
 * namespace. A range of addresses excludes its end. Host memory is the first CPU agent, and a
 * location that is not set has the handle 0.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"
#include "kfd_id.h"

ROCPROFILER_EXTERN_C_INIT

/** A migration starts or ends: the kind KFD_EVENT_PAGE_MIGRATE. */
typedef struct rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_event_page_migrate_operation_t operation;
    rocprofiler_timestamp_t timestamp;
    uint32_t pid;
    rocprofiler_address_t start_address;
    rocprofiler_address_t end_address;
    rocprofiler_agent_id_t src_agent;
    rocprofiler_agent_id_t dst_agent;
    rocprofiler_agent_id_t
        prefetch_agent; ///< where the pages were last prefetched to; 0 at the end
    rocprofiler_agent_id_t preferred_agent; ///< where they are advised to be; 0 at the end
    int32_t error_code;                     ///< 0 or a negative errno; older drivers always give 0
} rocprofiler_buffer_tracing_kfd_event_page_migrate_record_t;

/** A fault starts or ends: the kind KFD_EVENT_PAGE_FAULT. */
typedef struct rocprofiler_buffer_tracing_kfd_event_page_fault_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_event_page_fault_operation_t operation;
    rocprofiler_timestamp_t timestamp;
    uint32_t pid;
    rocprofiler_agent_id_t agent_id;
    rocprofiler_address_t address; ///< of the page
} rocprofiler_buffer_tracing_kfd_event_page_fault_record_t;

/** The process's queues leave a GPU or return to it: the kind KFD_EVENT_QUEUE. */
typedef struct rocprofiler_buffer_tracing_kfd_event_queue_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_event_queue_operation_t operation;
    rocprofiler_timestamp_t timestamp;
    uint32_t pid;
    rocprofiler_agent_id_t agent_id;
} rocprofiler_buffer_tracing_kfd_event_queue_record_t;

/** Pages leave a GPU's page table: the kind KFD_EVENT_UNMAP_FROM_GPU. */
typedef struct rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_event_unmap_from_gpu_operation_t operation;
    rocprofiler_timestamp_t timestamp;
    uint32_t pid;
    rocprofiler_agent_id_t agent_id;
    rocprofiler_address_t start_address;
    rocprofiler_address_t end_address;
} rocprofiler_buffer_tracing_kfd_event_unmap_from_gpu_record_t;

/** The driver had no room for some events: the kind KFD_EVENT_DROPPED_EVENTS. */
typedef struct rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_event_dropped_events_operation_t operation;
    rocprofiler_timestamp_t timestamp;
    uint32_t pid;
    uint32_t count; ///< on one GPU, since its last such record
} rocprofiler_buffer_tracing_kfd_event_dropped_events_record_t;

/** A migration from its start to its end: the kind KFD_PAGE_MIGRATE. */
typedef struct rocprofiler_buffer_tracing_kfd_page_migrate_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_page_migrate_operation_t operation;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    uint32_t pid;
    rocprofiler_address_t start_address;
    rocprofiler_address_t end_address;
    rocprofiler_agent_id_t src_agent;
    rocprofiler_agent_id_t dst_agent;
    rocprofiler_agent_id_t prefetch_agent;  ///< where the pages were last prefetched to
    rocprofiler_agent_id_t preferred_agent; ///< where they are advised to be
    int32_t error_code;                     ///< 0 or a negative errno; older drivers always give 0
} rocprofiler_buffer_tracing_kfd_page_migrate_record_t;

/** A fault from its start to its end: the kind KFD_PAGE_FAULT. */
typedef struct rocprofiler_buffer_tracing_kfd_page_fault_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_page_fault_operation_t operation;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    uint32_t pid;
    rocprofiler_agent_id_t agent_id;
    rocprofiler_address_t address; ///< of the page
} rocprofiler_buffer_tracing_kfd_page_fault_record_t;

/** The process's queues from an eviction to its restore: the kind KFD_QUEUE. */
typedef struct rocprofiler_buffer_tracing_kfd_queue_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_kfd_queue_operation_t operation;
    rocprofiler_timestamp_t start_timestamp;
    rocprofiler_timestamp_t end_timestamp;
    uint32_t pid;
    rocprofiler_agent_id_t agent_id;
} rocprofiler_buffer_tracing_kfd_queue_record_t;

/** A migration starts. */
typedef struct rocprofiler_page_migration_page_migrate_start_t {
    uint64_t start_addr;
    uint64_t end_addr;
    rocprofiler_agent_id_t from_agent;
    rocprofiler_agent_id_t to_agent;
    rocprofiler_agent_id_t prefetch_agent;
    rocprofiler_agent_id_t preferred_agent;
    rocprofiler_page_migration_trigger_t trigger;
} rocprofiler_page_migration_page_migrate_start_t;

/** A migration ends. */
typedef struct rocprofiler_page_migration_page_migrate_end_t {
    uint64_t start_addr;
    uint64_t end_addr;
    rocprofiler_agent_id_t from_agent;
    rocprofiler_agent_id_t to_agent;
    rocprofiler_page_migration_trigger_t trigger;
    int32_t error_code; ///< 0 or a negative errno
} rocprofiler_page_migration_page_migrate_end_t;

/** A fault starts. */
typedef struct rocprofiler_page_migration_page_fault_start_t {
    uint32_t read_fault : 1; ///< else a write
    rocprofiler_agent_id_t agent_id;
    uint64_t address;
} rocprofiler_page_migration_page_fault_start_t;

/** A fault ends. */
typedef struct rocprofiler_page_migration_page_fault_end_t {
    uint32_t migrated : 1; ///< else the page was mapped where it was
    rocprofiler_agent_id_t agent_id;
    uint64_t address;
} rocprofiler_page_migration_page_fault_end_t;

/** The process's queues leave a GPU. */
typedef struct rocprofiler_page_migration_queue_eviction_t {
    rocprofiler_agent_id_t agent_id;
    rocprofiler_page_migration_queue_suspend_trigger_t trigger;
} rocprofiler_page_migration_queue_eviction_t;

/** They return to it. */
typedef struct rocprofiler_page_migration_queue_restore_t {
    uint32_t rescheduled : 1; ///< not yet: the driver will try again
    rocprofiler_agent_id_t agent_id;
} rocprofiler_page_migration_queue_restore_t;

/** Pages leave a GPU's page table. */
typedef struct rocprofiler_page_migration_unmap_from_gpu_t {
    uint64_t start_addr;
    uint64_t end_addr;
    rocprofiler_agent_id_t agent_id;
    rocprofiler_page_migration_unmap_from_gpu_trigger_t trigger;
} rocprofiler_page_migration_unmap_from_gpu_t;

/** What a PAGE_MIGRATION record says. Its operation names the member. */
typedef union rocprofiler_page_migration_args_t {
    rocprofiler_page_migration_page_migrate_start_t page_migrate_start;
    rocprofiler_page_migration_page_migrate_end_t page_migrate_end;
    rocprofiler_page_migration_page_fault_start_t page_fault_start;
    rocprofiler_page_migration_page_fault_end_t page_fault_end;
    rocprofiler_page_migration_queue_eviction_t queue_eviction;
    rocprofiler_page_migration_queue_restore_t queue_restore;
    rocprofiler_page_migration_unmap_from_gpu_t unmap_from_gpu;
    uint64_t reserved[16];
} rocprofiler_page_migration_args_t;

/** Any single event but a drop, in the form that preceded the KFD kinds: the kind PAGE_MIGRATION.
 */
typedef struct rocprofiler_buffer_tracing_page_migration_record_t {
    uint64_t size; ///< of this struct
    rocprofiler_buffer_tracing_kind_t kind;
    rocprofiler_page_migration_operation_t operation;
    rocprofiler_timestamp_t timestamp;
    uint32_t pid;
    rocprofiler_page_migration_args_t args;
} rocprofiler_buffer_tracing_page_migration_record_t;

ROCPROFILER_EXTERN_C_FINI

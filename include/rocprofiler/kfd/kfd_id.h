/** @file
 * The operations of the kinds that the kernel driver (KFD) reports.
 */
#pragma once

#include "../defines.h"

ROCPROFILER_EXTERN_C_INIT

/** A migration's start, by its cause, or its end. */
typedef enum rocprofiler_kfd_event_page_migrate_operation_t {
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_NONE = -1,
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_PREFETCH,      ///< the program asked for it
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_PAGEFAULT_GPU, ///< a GPU touched the pages
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_PAGEFAULT_CPU, ///< the host touched them
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_TTM_EVICTION,  ///< the driver needed their room on the GPU
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_END,
    ROCPROFILER_KFD_EVENT_PAGE_MIGRATE_LAST,
} rocprofiler_kfd_event_page_migrate_operation_t;

/** The start or the end of a GPU's fault that the driver can mend. */
typedef enum rocprofiler_kfd_event_page_fault_operation_t {
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_NONE = -1,
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_START, ///< never reported: a fault is a read or a write
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_START_READ_FAULT,
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_START_WRITE_FAULT,
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_END_PAGE_MIGRATED, ///< the pages were moved
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_END_PAGE_UPDATED,  ///< they were mapped where they were
    ROCPROFILER_KFD_EVENT_PAGE_FAULT_LAST,
} rocprofiler_kfd_event_page_fault_operation_t;

/** The process's queues are taken off a GPU, by the cause, or are put back. */
typedef enum rocprofiler_kfd_event_queue_operation_t {
    ROCPROFILER_KFD_EVENT_QUEUE_NONE = -1,
    ROCPROFILER_KFD_EVENT_QUEUE_EVICT_SVM,             ///< managed pages are moving
    ROCPROFILER_KFD_EVENT_QUEUE_EVICT_USERPTR,         ///< locked host pages are moving
    ROCPROFILER_KFD_EVENT_QUEUE_EVICT_TTM,             ///< the driver is moving a buffer
    ROCPROFILER_KFD_EVENT_QUEUE_EVICT_SUSPEND,         ///< the GPU is being suspended
    ROCPROFILER_KFD_EVENT_QUEUE_EVICT_CRIU_CHECKPOINT, ///< CRIU is saving the process
    ROCPROFILER_KFD_EVENT_QUEUE_EVICT_CRIU_RESTORE,    ///< CRIU is bringing it back
    ROCPROFILER_KFD_EVENT_QUEUE_RESTORE_RESCHEDULED,   ///< not yet: the driver will try again
    ROCPROFILER_KFD_EVENT_QUEUE_RESTORE,
    ROCPROFILER_KFD_EVENT_QUEUE_LAST,
} rocprofiler_kfd_event_queue_operation_t;

/** Why pages left a GPU's page table. */
typedef enum rocprofiler_kfd_event_unmap_from_gpu_operation_t {
    ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_NONE = -1,
    ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_MMU_NOTIFY,         ///< Linux changed the host's mapping
    ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_MMU_NOTIFY_MIGRATE, ///< they are migrating
    ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_UNMAP_FROM_CPU,     ///< the program freed them
    ROCPROFILER_KFD_EVENT_UNMAP_FROM_GPU_LAST,
} rocprofiler_kfd_event_unmap_from_gpu_operation_t;

/** The one operation of KFD_EVENT_DROPPED_EVENTS. */
typedef enum rocprofiler_kfd_event_dropped_events_operation_t {
    ROCPROFILER_KFD_EVENT_DROPPED_EVENTS_NONE = -1,
    ROCPROFILER_KFD_EVENT_DROPPED_EVENTS,
    ROCPROFILER_KFD_EVENT_DROPPED_EVENTS_LAST,
} rocprofiler_kfd_event_dropped_events_operation_t;

/** A whole migration, by the cause that its start gave. */
typedef enum rocprofiler_kfd_page_migrate_operation_t {
    ROCPROFILER_KFD_PAGE_MIGRATE_NONE = -1,
    ROCPROFILER_KFD_PAGE_MIGRATE_PREFETCH,
    ROCPROFILER_KFD_PAGE_MIGRATE_PAGEFAULT_GPU,
    ROCPROFILER_KFD_PAGE_MIGRATE_PAGEFAULT_CPU,
    ROCPROFILER_KFD_PAGE_MIGRATE_TTM_EVICTION,
    ROCPROFILER_KFD_PAGE_MIGRATE_LAST,
} rocprofiler_kfd_page_migrate_operation_t;

/** A whole fault, by how it started and how it ended. */
typedef enum rocprofiler_kfd_page_fault_operation_t {
    ROCPROFILER_KFD_PAGE_FAULT_NONE = -1,
    ROCPROFILER_KFD_PAGE_FAULT_READ_FAULT_MIGRATED,
    ROCPROFILER_KFD_PAGE_FAULT_READ_FAULT_UPDATED,
    ROCPROFILER_KFD_PAGE_FAULT_WRITE_FAULT_MIGRATED,
    ROCPROFILER_KFD_PAGE_FAULT_WRITE_FAULT_UPDATED,
    ROCPROFILER_KFD_PAGE_FAULT_LAST,
} rocprofiler_kfd_page_fault_operation_t;

/** The time from an eviction to its restore, by the eviction's cause. */
typedef enum rocprofiler_kfd_queue_operation_t {
    ROCPROFILER_KFD_QUEUE_NONE = -1,
    ROCPROFILER_KFD_QUEUE_EVICT_SVM,
    ROCPROFILER_KFD_QUEUE_EVICT_USERPTR,
    ROCPROFILER_KFD_QUEUE_EVICT_TTM,
    ROCPROFILER_KFD_QUEUE_EVICT_SUSPEND,
    ROCPROFILER_KFD_QUEUE_EVICT_CRIU_CHECKPOINT,
    ROCPROFILER_KFD_QUEUE_EVICT_CRIU_RESTORE,
    ROCPROFILER_KFD_QUEUE_LAST,
} rocprofiler_kfd_queue_operation_t;

/** The operations of PAGE_MIGRATION, the earlier kind that has one record for every event. Each
 * names the member of rocprofiler_page_migration_args_t that is filled in. */
typedef enum rocprofiler_page_migration_operation_t {
    ROCPROFILER_PAGE_MIGRATION_NONE = 0,
    ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_START,
    ROCPROFILER_PAGE_MIGRATION_PAGE_MIGRATE_END,
    ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_START,
    ROCPROFILER_PAGE_MIGRATION_PAGE_FAULT_END,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_EVICTION,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_RESTORE,
    ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU,
    ROCPROFILER_PAGE_MIGRATION_LAST,
} rocprofiler_page_migration_operation_t;

/** For PAGE_MIGRATION: the causes of rocprofiler_kfd_page_migrate_operation_t. */
typedef enum rocprofiler_page_migration_trigger_t {
    ROCPROFILER_PAGE_MIGRATION_TRIGGER_NONE = -1,
    ROCPROFILER_PAGE_MIGRATION_TRIGGER_PREFETCH,
    ROCPROFILER_PAGE_MIGRATION_TRIGGER_PAGEFAULT_GPU,
    ROCPROFILER_PAGE_MIGRATION_TRIGGER_PAGEFAULT_CPU,
    ROCPROFILER_PAGE_MIGRATION_TRIGGER_TTM_EVICTION,
    ROCPROFILER_PAGE_MIGRATION_TRIGGER_LAST,
} rocprofiler_page_migration_trigger_t;

/** For PAGE_MIGRATION: the causes of rocprofiler_kfd_queue_operation_t. */
typedef enum rocprofiler_page_migration_queue_suspend_trigger_t {
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_NONE = -1,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_SVM,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_USERPTR,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_TTM,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_SUSPEND,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_CRIU_CHECKPOINT,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_CRIU_RESTORE,
    ROCPROFILER_PAGE_MIGRATION_QUEUE_SUSPEND_TRIGGER_LAST,
} rocprofiler_page_migration_queue_suspend_trigger_t;

/** For PAGE_MIGRATION: the causes of rocprofiler_kfd_event_unmap_from_gpu_operation_t. */
typedef enum rocprofiler_page_migration_unmap_from_gpu_trigger_t {
    ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_NONE = -1,
    ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_MMU_NOTIFY,
    ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_MMU_NOTIFY_MIGRATE,
    ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_UNMAP_FROM_CPU,
    ROCPROFILER_PAGE_MIGRATION_UNMAP_FROM_GPU_TRIGGER_LAST,
} rocprofiler_page_migration_unmap_from_gpu_trigger_t;

ROCPROFILER_EXTERN_C_FINI

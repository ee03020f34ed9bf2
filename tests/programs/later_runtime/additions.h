// From hsa_api_trace.h and hsa_ext_amd.h of the interface's version 1.33.
#pragma once

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

struct queue_create_desc {
    uint16_t version, flags;
    uint8_t engine_type, reserved_header[3];
    uint32_t queue_size_bytes;
    hsa_amd_queue_priority_t priority;
    void (*callback)(hsa_status_t status, hsa_queue_t *source, void *data);
    void *callback_data;
    hsa_queue_t *queue;
    union {
        struct {
            const uint32_t *cu_mask;
            hsa_queue_type32_t type;
            uint32_t private_segment_size, cu_mask_count;
        } compute;
        uint8_t reserved[32];
    } engine;
    uint32_t traffic_class;
    uint8_t reserved[20];
};

// AmdExtTable, from hsa_amd_portable_export_dmabuf_v2 on.
struct later_table {
    uint32_t major_id, minor_id, step_id, reserved;
    void *of_rocm_7_0[74];
    void *ais_file_write, *ais_file_read;
    hsa_status_t (*counted_queue_acquire)(hsa_agent_t agent, hsa_queue_type_t type,
                                          hsa_amd_queue_priority_t priority,
                                          void (*callback)(hsa_status_t, hsa_queue_t *, void *),
                                          void *data, uint64_t flags, hsa_queue_t **queue);
    void *counted_queue_release;
    hsa_status_t (*memory_async_batch_copy)(const void *copy_ops, uint32_t num_copy_ops,
                                            uint32_t num_dep_signals,
                                            const hsa_signal_t *dep_signals);
    void *agent_preload, *svm_discard_batch_async, *signal_get_event_id;
    void *external_semaphore_handle_open, *external_semaphore_handle_close;
    void *vmem_export_fabric_handle, *vmem_import_fabric_handle;
    hsa_status_t (*queue_create)(hsa_agent_t agent, struct queue_create_desc *descs,
                                 uint32_t num_descs);
};

extern struct later_table later_table;

// What has reached the additions.
extern struct later_counts {
    unsigned batch_copies, extended_dispatches;
    uint64_t largest_batch;
    hsa_amd_queue_priority_t priority; // the last that was set
} later_counts;

// The amdkfd ioctls, version 1.17, with the kernel's names. The distributions' linux/kfd_ioctl.h is
// older than the runtimes and does not compile by itself. Where a structure has grown, only the
// part that every runtime passes is here.
#pragma once

#include <stdint.h>

enum {
    KFD_IOCTL_TYPE = 'K',
    KFD_IOCTL_MAJOR_VERSION = 1,
    KFD_IOCTL_MINOR_VERSION = 17,
};

enum kfd_ioctl_number {
#define KFD_IOCTL(name, number) AMDKFD_IOC_##name = (number),
#include "softgpu/device/kfd_ioctls.def"
#undef KFD_IOCTL
};

// The process and its devices

struct kfd_ioctl_get_version_args {
    uint32_t major_version, minor_version;
};

struct kfd_ioctl_set_memory_policy_args {
    uint64_t alternate_aperture_base, alternate_aperture_size;
    uint32_t gpu_id, default_policy, alternate_policy, pad;
};

struct kfd_ioctl_get_clock_counters_args {
    uint64_t gpu_clock_counter, cpu_clock_counter, system_clock_counter, system_clock_freq;
    uint32_t gpu_id, pad;
};

struct kfd_ioctl_set_scratch_backing_va_args {
    uint64_t va_addr;
    uint32_t gpu_id, pad;
};

struct kfd_ioctl_get_tile_config_args {
    uint64_t tile_config_ptr, macro_tile_config_ptr;
    uint32_t num_tile_configs, num_macro_tile_configs;
    uint32_t gpu_id, gb_addr_config, num_banks, num_ranks;
};

struct kfd_ioctl_set_trap_handler_args {
    uint64_t tba_addr, tma_addr;
    uint32_t gpu_id, pad;
};

struct kfd_process_device_apertures {
    uint64_t lds_base, lds_limit, scratch_base, scratch_limit, gpuvm_base, gpuvm_limit;
    uint32_t gpu_id, pad;
};

struct kfd_ioctl_get_process_apertures_new_args {
    uint64_t kfd_process_device_apertures_ptr;
    uint32_t num_of_nodes, pad;
};

struct kfd_ioctl_acquire_vm_args {
    uint32_t drm_fd, gpu_id;
};

struct kfd_ioctl_set_xnack_mode_args {
    int32_t xnack_enabled;
};

#define KFD_RUNTIME_ENABLE_CAPS_SUPPORTS_CORE_DUMP_MASK UINT32_C(0x80000000)

struct kfd_ioctl_runtime_enable_args {
    uint64_t r_debug;
    uint32_t mode_mask, capabilities_mask;
};

// Queues

enum {
    KFD_IOC_QUEUE_TYPE_SDMA = 1,
    KFD_IOC_QUEUE_TYPE_COMPUTE_AQL = 2,
    KFD_IOC_QUEUE_TYPE_SDMA_XGMI = 3,
    KFD_IOC_QUEUE_TYPE_SDMA_BY_ENG_ID = 4,
    KFD_MAX_QUEUE_PERCENTAGE = 100,
    KFD_MAX_QUEUE_PRIORITY = 15,
    KFD_MAX_NUM_OF_QUEUES_PER_PROCESS = 1024,
};

#define KFD_MMAP_TYPE_DOORBELL (UINT64_C(3) << 62)
#define KFD_MMAP_GPU_ID_SHIFT 46

struct kfd_ioctl_create_queue_args {
    uint64_t ring_base_address, write_pointer_address, read_pointer_address, doorbell_offset;
    uint32_t ring_size, gpu_id, queue_type, queue_percentage, queue_priority, queue_id;
    uint64_t eop_buffer_address, eop_buffer_size, ctx_save_restore_address;
    uint32_t ctx_save_restore_size, ctl_stack_size;
};

struct kfd_ioctl_destroy_queue_args {
    uint32_t queue_id, pad;
};

struct kfd_ioctl_update_queue_args {
    uint64_t ring_base_address;
    uint32_t queue_id, ring_size, queue_percentage, queue_priority;
};

struct kfd_ioctl_set_cu_mask_args {
    uint32_t queue_id, num_cu_mask;
    uint64_t cu_mask_ptr;
};

struct kfd_ioctl_alloc_queue_gws_args {
    uint32_t queue_id, num_gws, first_gws, pad;
};

// Events

enum {
    KFD_IOC_EVENT_SIGNAL = 0,
    KFD_IOC_EVENT_HW_EXCEPTION = 3,
    KFD_IOC_EVENT_DEBUG_EVENT = 5,
    KFD_IOC_EVENT_MEMORY = 8,
    KFD_SIGNAL_EVENT_LIMIT = 4096,
    KFD_FIRST_NONSIGNAL_EVENT_ID = 0x40000000,
};

enum {
    KFD_IOC_WAIT_RESULT_COMPLETE,
    KFD_IOC_WAIT_RESULT_TIMEOUT,
    KFD_IOC_WAIT_RESULT_FAIL,
};

#define KFD_EVENT_TIMEOUT_INFINITE UINT32_MAX
#define KFD_MMAP_TYPE_EVENTS (UINT64_C(2) << 62)

struct kfd_ioctl_create_event_args {
    uint64_t event_page_offset;
    uint32_t event_trigger_data, event_type, auto_reset, node_id, event_id, event_slot_index;
};

// For DESTROY_EVENT, SET_EVENT and RESET_EVENT.
struct kfd_ioctl_event_args {
    uint32_t event_id, pad;
};

struct kfd_hsa_memory_exception_data {
    uint32_t not_present, read_only, no_execute, imprecise;
    uint64_t va;
    uint32_t gpu_id, error_type;
};

enum {
    KFD_HW_EXCEPTION_WHOLE_GPU_RESET = 0,
    KFD_HW_EXCEPTION_GPU_HANG = 0,
};

struct kfd_hsa_hw_exception_data {
    uint32_t reset_type, reset_cause, memory_lost, gpu_id;
};

struct kfd_event_data {
    union {
        struct kfd_hsa_memory_exception_data memory_exception_data;
        struct kfd_hsa_hw_exception_data hw_exception_data;
        uint64_t last_event_age;
    };
    uint64_t kfd_event_data_ext;
    uint32_t event_id, pad;
};

struct kfd_ioctl_wait_events_args {
    uint64_t events_ptr;
    uint32_t num_events, wait_for_all, timeout, wait_result;
};

// Memory

enum {
    KFD_IOC_ALLOC_MEM_FLAGS_VRAM = 1 << 0,
    KFD_IOC_ALLOC_MEM_FLAGS_GTT = 1 << 1,
    KFD_IOC_ALLOC_MEM_FLAGS_USERPTR = 1 << 2,
    KFD_IOC_ALLOC_MEM_FLAGS_DOORBELL = 1 << 3,
    KFD_IOC_ALLOC_MEM_FLAGS_MMIO_REMAP = 1 << 4,
    KFD_IOC_ALLOC_MEM_FLAGS_UNCACHED = 1 << 25,
    KFD_IOC_ALLOC_MEM_FLAGS_COHERENT = 1 << 26,
    KFD_IOC_ALLOC_MEM_FLAGS_PUBLIC = 1 << 29,
};
#define KFD_IOC_ALLOC_MEM_FLAGS_WRITABLE (UINT32_C(1) << 31)

struct kfd_ioctl_alloc_memory_of_gpu_args {
    uint64_t va_addr, size, handle, mmap_offset;
    uint32_t gpu_id, flags;
};

struct kfd_ioctl_free_memory_of_gpu_args {
    uint64_t handle;
};

// For MAP_MEMORY_TO_GPU and UNMAP_MEMORY_FROM_GPU.
struct kfd_ioctl_map_memory_args {
    uint64_t handle, device_ids_array_ptr;
    uint32_t n_devices, n_success;
};

struct kfd_ioctl_get_available_memory_args {
    uint64_t available;
    uint32_t gpu_id, pad;
};

struct kfd_ioctl_export_dmabuf_args {
    uint64_t handle;
    uint32_t flags, dmabuf_fd;
};

struct kfd_ioctl_get_dmabuf_info_args {
    uint64_t size, metadata_ptr;
    uint32_t metadata_size, gpu_id, flags, dmabuf_fd;
};

struct kfd_ioctl_import_dmabuf_args {
    uint64_t va_addr, handle;
    uint32_t gpu_id, dmabuf_fd;
};

struct kfd_ioctl_ipc_export_handle_args {
    uint64_t handle;
    uint32_t share_handle[4], gpu_id, flags;
};

struct kfd_ioctl_ipc_import_handle_args {
    uint64_t handle, va_addr, mmap_offset;
    uint32_t share_handle[4], gpu_id, flags;
};

// Shared virtual memory

enum {
    KFD_IOCTL_SVM_OP_SET_ATTR,
    KFD_IOCTL_SVM_OP_GET_ATTR,
};

enum {
    KFD_IOCTL_SVM_ATTR_PREFERRED_LOC,
    KFD_IOCTL_SVM_ATTR_PREFETCH_LOC,
    KFD_IOCTL_SVM_ATTR_ACCESS,
    KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE,
    KFD_IOCTL_SVM_ATTR_NO_ACCESS,
    KFD_IOCTL_SVM_ATTR_SET_FLAGS,
    KFD_IOCTL_SVM_ATTR_CLR_FLAGS,
    KFD_IOCTL_SVM_ATTR_GRANULARITY,
};

enum {
    KFD_IOCTL_SVM_FLAG_HOST_ACCESS = 1 << 0,
    KFD_IOCTL_SVM_FLAG_COHERENT = 1 << 1,
    KFD_IOCTL_SVM_FLAG_GPU_RO = 1 << 3,
    KFD_IOCTL_SVM_FLAG_GPU_ALWAYS_MAPPED = 1 << 6,
};

#define KFD_IOCTL_SVM_LOCATION_SYSMEM UINT32_C(0)
#define KFD_IOCTL_SVM_LOCATION_UNDEFINED UINT32_MAX

struct kfd_ioctl_svm_attribute {
    uint32_t type, value;
};

struct kfd_ioctl_svm_args {
    uint64_t start_addr, size;
    uint32_t op, nattr;
    struct kfd_ioctl_svm_attribute attrs[];
};

// Event streams

enum kfd_smi_event {
    KFD_SMI_EVENT_MIGRATE_START = 5,
    KFD_SMI_EVENT_MIGRATE_END = 6,
    KFD_SMI_EVENT_PAGE_FAULT_START = 7,
    KFD_SMI_EVENT_PAGE_FAULT_END = 8,
    KFD_SMI_EVENT_QUEUE_EVICTION = 9,
    KFD_SMI_EVENT_QUEUE_RESTORE = 10,
    KFD_SMI_EVENT_UNMAP_FROM_GPU = 11,
    KFD_SMI_EVENT_DROPPED_EVENT = 14, // not in the mainline kernel
};

#define KFD_SMI_EVENT_MASK_FROM_INDEX(event) (UINT64_C(1) << ((event)-1))

enum {
    KFD_SMI_EVENT_MSG_SIZE = 96,
    KFD_MAX_KFIFO_SIZE = 8192,
};

enum kfd_migrate_trigger {
    KFD_MIGRATE_TRIGGER_PREFETCH = 0,
    KFD_MIGRATE_TRIGGER_PAGEFAULT_GPU = 1,
};

enum {
    KFD_QUEUE_EVICTION_TRIGGER_SVM = 0,
};

enum kfd_svm_unmap_trigger {
    KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY_MIGRATE = 1,
    KFD_SVM_UNMAP_TRIGGER_UNMAP_FROM_CPU = 2,
};

struct kfd_ioctl_smi_events_args {
    uint32_t gpuid, anon_fd;
};

// PC sampling, which only AMD's builds of the driver have

enum {
    KFD_IOCTL_PCS_MAJOR_VERSION = 1,
    KFD_IOCTL_PCS_MINOR_VERSION = 7,
    KFD_IOCTL_PCS_METHOD_HOSTTRAP = 1,
    KFD_IOCTL_PCS_TYPE_TIME_US = 0,
    KFD_IOCTL_PCS_QUERY_TYPE_FULL = 1,
};

enum kfd_ioctl_pc_sample_op {
    KFD_IOCTL_PCS_OP_QUERY_CAPABILITIES,
    KFD_IOCTL_PCS_OP_CREATE,
    KFD_IOCTL_PCS_OP_DESTROY,
    KFD_IOCTL_PCS_OP_START,
    KFD_IOCTL_PCS_OP_STOP,
};

struct kfd_pc_sample_info {
    uint64_t interval, interval_min, interval_max, flags;
    uint32_t method, type;
};

struct kfd_ioctl_pc_sample_args {
    uint64_t sample_info_ptr;
    uint32_t num_sample_info, op, gpu_id, trace_id, flags, version;
};

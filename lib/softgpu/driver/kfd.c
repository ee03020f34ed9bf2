// The driver's entry: the table of ioctls, and those that concern the process or a whole device.
#include "softgpu/driver/kfd.h"

#include "base/array.h"
#include "base/clock.h"
#include "base/log.h"
#include "softgpu/command/code_origin.h"
#include "softgpu/command/processor.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/injection.h"
#include "softgpu/driver/buffers.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/events.h"
#include "softgpu/driver/pc_sampling.h"
#include "softgpu/driver/queues.h"
#include "softgpu/driver/smi.h"
#include "softgpu/driver/svm.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/param.h>

static _Thread_local bool is_in_driver __attribute__((tls_model("initial-exec")));

static int check_gpu(uint32_t gpu_id)
{
    return topology_find_gpu(gpu_id) < 0 ? -EINVAL : 0;
}

// A runtime's first question.
static int get_version(struct kfd_ioctl_get_version_args *args)
{
    code_origin_find_runtime();
    *args = (struct kfd_ioctl_get_version_args){KFD_IOCTL_MAJOR_VERSION, KFD_IOCTL_MINOR_VERSION};
    return 0;
}

// This and the next have no effect on gfx9, where the page tables and the queue say it all.
static int set_memory_policy(struct kfd_ioctl_set_memory_policy_args *args)
{
    return check_gpu(args->gpu_id);
}

static int set_scratch_backing_va(struct kfd_ioctl_set_scratch_backing_va_args *args)
{
    return check_gpu(args->gpu_id);
}

static int get_clock_counters(struct kfd_ioctl_get_clock_counters_args *args)
{
    int gpu = topology_find_gpu(args->gpu_id);
    args->system_clock_counter = clock_read(CLOCK_BOOTTIME);
    args->gpu_clock_counter = gpu < 0 ? 0 : gpu_clock_at(gpu, args->system_clock_counter);
    args->cpu_clock_counter = clock_read(CLOCK_MONOTONIC_RAW);
    args->system_clock_freq = NS_PER_S;
    return 0;
}

static int get_tile_config(struct kfd_ioctl_get_tile_config_args *args)
{
    args->num_tile_configs = args->num_macro_tile_configs = 0;
    args->gb_addr_config = args->num_banks = args->num_ranks = 0;
    return check_gpu(args->gpu_id);
}

static int set_trap_handler(struct kfd_ioctl_set_trap_handler_args *args)
{
    int gpu = topology_find_gpu(args->gpu_id);
    if (gpu < 0)
        return -EINVAL;
    processor_set_trap_handler(gpu, args->tba_addr, args->tma_addr);
    return 0;
}

static int get_process_apertures(struct kfd_ioctl_get_process_apertures_new_args *args)
{
    struct kfd_process_device_apertures *apertures =
        (struct kfd_process_device_apertures *)args->kfd_process_device_apertures_ptr;
    if (!args->num_of_nodes) {
        args->num_of_nodes = topology_gpu_count();
        return 0;
    }
    if (!apertures)
        return -EFAULT;
    args->num_of_nodes = MIN(args->num_of_nodes, topology_gpu_count());
    for (unsigned gpu = 0; gpu < args->num_of_nodes; gpu++)
        apertures[gpu] = (struct kfd_process_device_apertures){
            .lds_base = LDS_APERTURE,
            .lds_limit = LDS_APERTURE + APERTURE_BYTES - 1,
            .scratch_base = SCRATCH_APERTURE,
            .scratch_limit = SCRATCH_APERTURE + APERTURE_BYTES - 1,
            .gpuvm_base = GPUVM_BASE,
            .gpuvm_limit = GPUVM_END - 1,
            .gpu_id = topology_gpu_id(gpu),
        };
    return 0;
}

static int acquire_vm(struct kfd_ioctl_acquire_vm_args *args)
{
    struct node node = device_file_identify((int)args->drm_fd);
    return node.kind == NODE_RENDER && topology_gpu_id(node.number) == args->gpu_id ? 0 : -EINVAL;
}

static int set_xnack_mode(struct kfd_ioctl_set_xnack_mode_args *args)
{
    if (args->xnack_enabled >= 0)
        gpu_memory_set_xnack(args->xnack_enabled);
    args->xnack_enabled = gpu_memory_xnack();
    return 0;
}

// ROCr would otherwise try to write a GPU core dump itself, through the debugger's ioctl.
static int runtime_enable(struct kfd_ioctl_runtime_enable_args *args)
{
    args->capabilities_mask = KFD_RUNTIME_ENABLE_CAPS_SUPPORTS_CORE_DUMP_MASK;
    return 0;
}

// Only the number selects an ioctl, because its size differs from one runtime to the next.
#define IOCTL(name, handler, type) \
    case AMDKFD_IOC_##name:        \
        return _IOC_SIZE(request) < sizeof(struct type) ? -EINVAL : handler((struct type *)argument)

static int run_ioctl(unsigned long request, void *argument)
{
    switch (_IOC_NR(request)) {
        IOCTL(GET_VERSION, get_version, kfd_ioctl_get_version_args);
        IOCTL(SET_MEMORY_POLICY, set_memory_policy, kfd_ioctl_set_memory_policy_args);
        IOCTL(SET_SCRATCH_BACKING_VA, set_scratch_backing_va,
              kfd_ioctl_set_scratch_backing_va_args);
        IOCTL(GET_CLOCK_COUNTERS, get_clock_counters, kfd_ioctl_get_clock_counters_args);
        IOCTL(GET_TILE_CONFIG, get_tile_config, kfd_ioctl_get_tile_config_args);
        IOCTL(SET_TRAP_HANDLER, set_trap_handler, kfd_ioctl_set_trap_handler_args);
        IOCTL(GET_PROCESS_APERTURES_NEW, get_process_apertures,
              kfd_ioctl_get_process_apertures_new_args);
        IOCTL(ACQUIRE_VM, acquire_vm, kfd_ioctl_acquire_vm_args);
        IOCTL(SET_XNACK_MODE, set_xnack_mode, kfd_ioctl_set_xnack_mode_args);
        IOCTL(RUNTIME_ENABLE, runtime_enable, kfd_ioctl_runtime_enable_args);

        IOCTL(CREATE_QUEUE, queues_create, kfd_ioctl_create_queue_args);
        IOCTL(DESTROY_QUEUE, queues_destroy, kfd_ioctl_destroy_queue_args);
        IOCTL(UPDATE_QUEUE, queues_update, kfd_ioctl_update_queue_args);
        IOCTL(SET_CU_MASK, queues_set_cu_mask, kfd_ioctl_set_cu_mask_args);
        IOCTL(ALLOC_QUEUE_GWS, queues_allocate_gws, kfd_ioctl_alloc_queue_gws_args);

        IOCTL(CREATE_EVENT, events_create, kfd_ioctl_create_event_args);
        IOCTL(DESTROY_EVENT, events_destroy, kfd_ioctl_event_args);
        IOCTL(SET_EVENT, events_set, kfd_ioctl_event_args);
        IOCTL(RESET_EVENT, events_reset, kfd_ioctl_event_args);
        IOCTL(WAIT_EVENTS, events_wait, kfd_ioctl_wait_events_args);

        IOCTL(ALLOC_MEMORY_OF_GPU, buffers_allocate, kfd_ioctl_alloc_memory_of_gpu_args);
        IOCTL(FREE_MEMORY_OF_GPU, buffers_free, kfd_ioctl_free_memory_of_gpu_args);
        IOCTL(MAP_MEMORY_TO_GPU, buffers_map, kfd_ioctl_map_memory_args);
        IOCTL(UNMAP_MEMORY_FROM_GPU, buffers_unmap, kfd_ioctl_map_memory_args);
        IOCTL(AVAILABLE_MEMORY, buffers_available_memory, kfd_ioctl_get_available_memory_args);
        IOCTL(EXPORT_DMABUF, buffers_export, kfd_ioctl_export_dmabuf_args);
        IOCTL(GET_DMABUF_INFO, buffers_describe_dmabuf, kfd_ioctl_get_dmabuf_info_args);
        IOCTL(IMPORT_DMABUF, buffers_import, kfd_ioctl_import_dmabuf_args);
        IOCTL(IPC_EXPORT_HANDLE, buffers_export_handle, kfd_ioctl_ipc_export_handle_args);
        IOCTL(IPC_IMPORT_HANDLE, buffers_import_handle, kfd_ioctl_ipc_import_handle_args);
        IOCTL(SVM, svm_ioctl, kfd_ioctl_svm_args);
        IOCTL(SMI_EVENTS, smi_open, kfd_ioctl_smi_events_args);
        IOCTL(PC_SAMPLE, pc_sampling_ioctl, kfd_ioctl_pc_sample_args);
    default:
        return -EINVAL;
    }
}

int kfd_ioctl(unsigned long request, void *argument)
{
    if (!argument)
        return -EFAULT;
    int injected_error = injection_count_ioctl(_IOC_NR(request));
    if (injected_error)
        return -injected_error;
    bool was_in_driver = is_in_driver;
    is_in_driver = true;
    int result = run_ioctl(request, argument);
    is_in_driver = was_in_driver;
    return result;
}

// Our own threads and calls unmap things too, by way of the allocator, and may hold our locks.
void kfd_notify_unmap(const void *address, size_t size)
{
    if (is_in_driver || processor_owns_this_thread())
        return;
    is_in_driver = true;
    svm_forget((uintptr_t)address, size);
    is_in_driver = false;
}

// Other threads may have been anywhere in the parent's state, so it is abandoned, not freed.
static void reset_after_fork(void)
{
    injection_reset_after_fork();
    device_file_reset_after_fork();
    gpu_memory_reset_after_fork();
    processor_reset_after_fork();
    buffers_reset_after_fork();
    svm_reset_after_fork();
    smi_reset_after_fork();
    events_reset_after_fork();
    queues_reset_after_fork();
    pc_sampling_reset_after_fork();
}

void kfd_init(void)
{
    log_init("softgpu", NULL);
    topology_gpu_count();
    injection_wanted();
    processor_init();
    gpu_memory_set_retry_handler(svm_retry);
    pthread_atfork(NULL, NULL, reset_after_fork);
}

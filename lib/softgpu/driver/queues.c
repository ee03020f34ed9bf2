// The process's queues. A queue's id is also its slot in its GPU's page of doorbells.
#include "softgpu/driver/queues.h"

#include "softgpu/command/processor.h"
#include "softgpu/driver/device_file.h"
#include "softgpu/driver/events.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <sys/param.h>

enum {
    DOORBELL_PAGE_BYTES = KFD_MAX_NUM_OF_QUEUES_PER_PROCESS * sizeof(uint64_t),
    SMALLEST_RING_BYTES = 1024,
    QUEUES_PER_GPU = 127,   // all that its scheduler takes from one process
    PERCENTAGE_MASK = 0xff, // the bits above choose an XCC
};

struct entry {
    struct queue *queue; // NULL in an unused entry
    unsigned gpu;
    enum queue_kind kind;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    struct entry entries[KFD_MAX_NUM_OF_QUEUES_PER_PROCESS];
    struct {
        void *doorbells;
        uint64_t doorbells_offset;
        struct entry *gws_owner;
    } gpus[MAX_GPUS];
    bool ever_used;
} queues;

void queues_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (queues.ever_used)
        memset(&queues, 0, sizeof queues);
}

static struct entry *find(uint32_t id)
{
    bool exists = id < KFD_MAX_NUM_OF_QUEUES_PER_PROCESS && queues.entries[id].queue;
    return exists ? &queues.entries[id] : NULL;
}

static bool is_valid_share(uint32_t percentage, uint32_t priority)
{
    return (percentage & PERCENTAGE_MASK) <= KFD_MAX_QUEUE_PERCENTAGE &&
           priority <= KFD_MAX_QUEUE_PRIORITY;
}

// As KFD has it. ROCm 5.2 counts on the low 32 bits being zero.
static uint64_t doorbell_page_name(unsigned gpu)
{
    return KFD_MMAP_TYPE_DOORBELL | (uint64_t)topology_gpu_id(gpu) << KFD_MMAP_GPU_ID_SHIFT;
}

uint64_t queues_resolve_doorbell_offset(uint64_t offset)
{
    pthread_mutex_lock(&lock);
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
        if (offset == doorbell_page_name(gpu) && queues.gpus[gpu].doorbells)
            offset = queues.gpus[gpu].doorbells_offset;
    pthread_mutex_unlock(&lock);
    return offset;
}

static unsigned count_queues(unsigned gpu)
{
    unsigned count = 0;
    for (uint32_t id = 0; id < KFD_MAX_NUM_OF_QUEUES_PER_PROCESS; id++)
        count += find(id) && queues.entries[id].gpu == gpu;
    return count;
}

static int create_locked(struct kfd_ioctl_create_queue_args *args, unsigned gpu,
                         enum queue_kind kind)
{
    if (count_queues(gpu) == QUEUES_PER_GPU)
        return -ENOSPC;
    queues.ever_used = true;
    uint32_t id = 0;
    while (find(id))
        id++;
    if (id == KFD_MAX_NUM_OF_QUEUES_PER_PROCESS)
        return -ENOMEM;
    if (!queues.gpus[gpu].doorbells) {
        void *view;
        int result =
            device_file_allocate(DOORBELL_PAGE_BYTES, &queues.gpus[gpu].doorbells_offset, &view);
        if (result)
            return result;
        queues.gpus[gpu].doorbells = view;
    }

    struct queue *queue = processor_add_queue(&(struct queue_description){
        .kind = kind,
        .gpu = gpu,
        .ring = args->ring_base_address,
        .ring_bytes = args->ring_size,
        .read_pointer = args->read_pointer_address,
        .write_pointer = args->write_pointer_address,
        .context_save_area = args->ctx_save_restore_address,
        .doorbell = (_Atomic uint64_t *)queues.gpus[gpu].doorbells + id,
        .doorbell_slot = id,
        .interrupts = &events_interrupt_handlers,
    });
    if (!queue)
        return -ENOMEM;
    if (!(args->queue_percentage & PERCENTAGE_MASK))
        processor_pause_queue(queue, true);
    queues.entries[id] = (struct entry){queue, gpu, kind};
    args->queue_id = id;
    args->doorbell_offset = doorbell_page_name(gpu) + id * sizeof(uint64_t);
    return 0;
}

int queues_create(struct kfd_ioctl_create_queue_args *args)
{
    int gpu = topology_find_gpu(args->gpu_id);
    if (gpu < 0 || !is_valid_share(args->queue_percentage, args->queue_priority) ||
        args->ring_size < SMALLEST_RING_BYTES || !powerof2(args->ring_size))
        return -EINVAL;
    bool is_aql = args->queue_type == KFD_IOC_QUEUE_TYPE_COMPUTE_AQL;
    if (!is_aql && args->queue_type != KFD_IOC_QUEUE_TYPE_SDMA &&
        args->queue_type != KFD_IOC_QUEUE_TYPE_SDMA_XGMI &&
        args->queue_type != KFD_IOC_QUEUE_TYPE_SDMA_BY_ENG_ID)
        return -EOPNOTSUPP;

    pthread_mutex_lock(&lock);
    int result = create_locked(args, gpu, is_aql ? QUEUE_AQL : QUEUE_SDMA);
    pthread_mutex_unlock(&lock);
    return result;
}

int queues_destroy(struct kfd_ioctl_destroy_queue_args *args)
{
    pthread_mutex_lock(&lock);
    struct entry *entry = find(args->queue_id);
    if (entry) {
        processor_remove_queue(entry->queue);
        entry->queue = NULL;
        if (queues.gpus[entry->gpu].gws_owner == entry)
            queues.gpus[entry->gpu].gws_owner = NULL;
    }
    pthread_mutex_unlock(&lock);
    return entry ? 0 : -EINVAL;
}

// All priorities are served alike, and no runtime moves a ring.
int queues_update(struct kfd_ioctl_update_queue_args *args)
{
    if (!is_valid_share(args->queue_percentage, args->queue_priority))
        return -EINVAL;
    pthread_mutex_lock(&lock);
    struct entry *entry = find(args->queue_id);
    if (entry)
        processor_pause_queue(entry->queue, !(args->queue_percentage & PERCENTAGE_MASK));
    pthread_mutex_unlock(&lock);
    return entry ? 0 : -EINVAL;
}

int queues_set_cu_mask(struct kfd_ioctl_set_cu_mask_args *args)
{
    if (!args->num_cu_mask || args->num_cu_mask % 32 || !args->cu_mask_ptr)
        return -EINVAL;
    uint32_t mask[CU_MASK_WORDS] = {0};
    memcpy(mask, (const void *)args->cu_mask_ptr, MIN(args->num_cu_mask / NBBY, sizeof mask));
    pthread_mutex_lock(&lock);
    struct entry *entry = find(args->queue_id);
    if (entry)
        processor_set_cu_mask(entry->queue, mask);
    pthread_mutex_unlock(&lock);
    return entry ? 0 : -EINVAL;
}

// One queue of a GPU at a time has all of its global wave sync.
int queues_allocate_gws(struct kfd_ioctl_alloc_queue_gws_args *args)
{
    pthread_mutex_lock(&lock);
    struct entry *entry = find(args->queue_id);
    int result = entry && entry->kind == QUEUE_AQL ? 0 : -EINVAL;
    if (!result) {
        struct entry **owner = &queues.gpus[entry->gpu].gws_owner;
        if (*owner && (args->num_gws || *owner != entry))
            result = -EBUSY;
        else
            *owner = args->num_gws ? entry : NULL;
    }
    pthread_mutex_unlock(&lock);
    args->first_gws = 0;
    return result;
}

// The driver's choices of where pages live, and its report of each step.
#include "softgpu/driver/residency.h"

#include "softgpu/device/gpu_memory.h"
#include "softgpu/driver/smi.h"
#include "softgpu/driver/topology.h"

#include <inttypes.h>

#define HOST KFD_IOCTL_SVM_LOCATION_SYSMEM
#define NOWHERE KFD_IOCTL_SVM_LOCATION_UNDEFINED

// The first page and the number of pages.
#define PAGES_FORMAT "@%" PRIx64 "(%" PRIx64 ")"
#define PAGES_OF(range) \
    (range)->base / GPU_PAGE_SIZE, ((range)->end - (range)->base) / GPU_PAGE_SIZE

static bool queues_are_evicted;

void residency_reset_after_fork(void)
{
    queues_are_evicted = false;
}

uint8_t gpu_bit(uint32_t location)
{
    int gpu = topology_find_gpu(location);
    return gpu < 0 ? 0 : 1U << gpu;
}

// Every GPU reports it, whether or not it has a queue.
static void evict_queues(void)
{
    for (unsigned gpu = 0; !queues_are_evicted && gpu < topology_gpu_count(); gpu++)
        smi_report(gpu, KFD_SMI_EVENT_QUEUE_EVICTION, "%x %d\n", topology_gpu_id(gpu),
                   KFD_QUEUE_EVICTION_TRIGGER_SVM);
    queues_are_evicted = true;
}

// A postponed restore would have an R. Some drivers print a zero byte, on which ROCr's reader
// trips.
void residency_restore_queues(void)
{
    for (unsigned gpu = 0; queues_are_evicted && gpu < topology_gpu_count(); gpu++)
        smi_report(gpu, KFD_SMI_EVENT_QUEUE_RESTORE, "%x 0\n", topology_gpu_id(gpu));
    queues_are_evicted = false;
}

// Every GPU that may reach the range reports it, if any has it mapped.
static void unmap(struct svm_range *range, enum kfd_svm_unmap_trigger trigger)
{
    for (unsigned gpu = 0; range->mapped && gpu < topology_gpu_count(); gpu++)
        if (reaching_gpus(&range->attributes) >> gpu & 1)
            smi_report(gpu, KFD_SMI_EVENT_UNMAP_FROM_GPU, PAGES_FORMAT " %x %d\n", PAGES_OF(range),
                       topology_gpu_id(gpu), trigger);
    range->mapped = 0;
}

static bool must_stay_mapped(const struct svm_range *range)
{
    return !gpu_memory_xnack() || (range->attributes.flags & KFD_IOCTL_SVM_FLAG_GPU_ALWAYS_MAPPED);
}

// One end is the host. While pages move no GPU may use them: one that can retry a fault loses its
// mapping, and otherwise all queues stop.
static void move(struct svm_range *range, uint32_t from, uint32_t to,
                 enum kfd_migrate_trigger trigger)
{
    unsigned gpu = topology_find_gpu(from == HOST ? to : from);
    smi_report(gpu, KFD_SMI_EVENT_MIGRATE_START, PAGES_FORMAT " %x->%x %x:%x %d\n", PAGES_OF(range),
               from, to, range->attributes.prefetch_location, range->attributes.preferred_location,
               trigger);
    if (!must_stay_mapped(range))
        unmap(range, KFD_SVM_UNMAP_TRIGGER_MMU_NOTIFY_MIGRATE);
    else if (range->mapped)
        evict_queues();
    range->location = to;
    smi_report(gpu, KFD_SMI_EVENT_MIGRATE_END, PAGES_FORMAT " %x->%x %d 0\n", PAGES_OF(range), from,
               to, trigger);
}

// Pages go from one GPU to another through the host. The driver does not know that all of a range
// is on a GPU already, so it goes through the motions. Returns whether it tried anything.
static bool migrate(struct svm_range *range, uint32_t to, enum kfd_migrate_trigger trigger)
{
    if (to == NOWHERE || (to == HOST && range->location == HOST))
        return false;
    if (range->location != HOST && range->location != to)
        move(range, range->location, HOST, trigger);
    if (to != HOST)
        move(range, HOST, to, trigger);
    return true;
}

// With XNACK, most GPUs are left to fault.
static uint8_t gpus_to_map(const struct svm_range *range)
{
    const struct svm_attributes *attributes = &range->attributes;
    if (!gpu_memory_xnack())
        return reaching_gpus(attributes);
    uint8_t gpus = attributes->access_in_place | (attributes->access & gpu_bit(range->location));
    return !gpus && (range->mapped || must_stay_mapped(range)) ? attributes->access : gpus;
}

void residency_update(struct svm_range *range, bool must_map)
{
    if (migrate(range, range->attributes.prefetch_location, KFD_MIGRATE_TRIGGER_PREFETCH) ||
        must_map)
        range->mapped |= gpus_to_map(range);
}

// All GPUs are of one hive, so each can use the memory of any.
static uint32_t location_for_fault(const struct svm_range *range, unsigned gpu)
{
    if (range->attributes.preferred_location != NOWHERE)
        return range->attributes.preferred_location;
    return range->attributes.access >> gpu & 1 ? topology_gpu_id(gpu) : range->location;
}

void residency_fault(struct svm_range *range, unsigned gpu, uint64_t address, bool writing)
{
    uint64_t page = address / GPU_PAGE_SIZE;
    smi_report(gpu, KFD_SMI_EVENT_PAGE_FAULT_START, "@%" PRIx64 "(%x) %c\n", page,
               topology_gpu_id(gpu), writing ? 'W' : 'R');
    bool migrated =
        migrate(range, location_for_fault(range, gpu), KFD_MIGRATE_TRIGGER_PAGEFAULT_GPU);
    range->mapped |= 1U << gpu;
    smi_report(gpu, KFD_SMI_EVENT_PAGE_FAULT_END, "@%" PRIx64 "(%x) %c\n", page,
               topology_gpu_id(gpu), migrated ? 'M' : 'U');
    residency_restore_queues();
}

void residency_end(struct svm_range *range)
{
    unmap(range, KFD_SVM_UNMAP_TRIGGER_UNMAP_FROM_CPU);
}

// Shared virtual memory. Attributes are kept and reported; pages never move.
#include "softgpu/driver/svm.h"

#include "base/array.h"
#include "softgpu/device/gpu_memory.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    DEFAULT_GRANULARITY = 9, // log2 of pages
    LARGEST_GRANULARITY = 0x3f,
};

struct attributes {
    uint32_t preferred_location, prefetch_location, flags, granularity;
    uint8_t access, access_in_place; // a bit for each GPU
};

struct range {
    uint64_t base, end;
    struct attributes attributes;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY_OF(struct range) ranges; // sorted and disjoint
static atomic_bool ever_used;

void svm_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    memset(&ranges, 0, sizeof ranges);
    ever_used = false;
}

// The C library's msync is a cancellation point, which an ioctl is not.
bool program_has_pages(uint64_t address, uint64_t size)
{
    return syscall(SYS_msync, address, size, MS_ASYNC) == 0;
}

static struct attributes default_attributes(void)
{
    return (struct attributes){
        .preferred_location = KFD_IOCTL_SVM_LOCATION_UNDEFINED,
        .prefetch_location = KFD_IOCTL_SVM_LOCATION_UNDEFINED,
        .flags = KFD_IOCTL_SVM_FLAG_HOST_ACCESS | KFD_IOCTL_SVM_FLAG_COHERENT,
        .granularity = DEFAULT_GRANULARITY,
        .access = gpu_memory_xnack() ? (1U << topology_gpu_count()) - 1 : 0,
    };
}

static uint8_t reaching_gpus(const struct attributes *attributes)
{
    return attributes->access | attributes->access_in_place;
}

static size_t first_ending_after(uint64_t address)
{
    size_t low = 0, high = ranges.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (ranges.items[middle].end <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool insert_at(size_t index, struct range range)
{
    if (!array_reserve(&ranges, ranges.count + 1))
        return false;
    struct range *place = &ranges.items[index];
    memmove(place + 1, place, (ranges.count++ - index) * sizeof *place);
    *place = range;
    return true;
}

static bool split_at(uint64_t address)
{
    size_t index = first_ending_after(address);
    if (index == ranges.count || ranges.items[index].base >= address)
        return true;
    if (!insert_at(index, ranges.items[index]))
        return false;
    ranges.items[index].end = ranges.items[index + 1].base = address;
    return true;
}

// Afterwards whole ranges, and only those, cover the addresses.
static bool cover(uint64_t base, uint64_t end)
{
    if (!split_at(base) || !split_at(end))
        return false;
    for (size_t index = first_ending_after(base); base < end; base = ranges.items[index++].end) {
        uint64_t gap_end = index < ranges.count ? MIN(ranges.items[index].base, end) : end;
        if (base < gap_end &&
            !insert_at(index, (struct range){base, gap_end, default_attributes()}))
            return false;
    }
    return true;
}

static bool is_valid(struct kfd_ioctl_svm_attribute attribute, bool setting)
{
    bool names_gpu = topology_find_gpu(attribute.value) >= 0;
    bool names_place = names_gpu || attribute.value == KFD_IOCTL_SVM_LOCATION_SYSMEM;
    switch (attribute.type) {
    case KFD_IOCTL_SVM_ATTR_PREFERRED_LOC:
        return !setting || names_place || attribute.value == KFD_IOCTL_SVM_LOCATION_UNDEFINED;
    case KFD_IOCTL_SVM_ATTR_PREFETCH_LOC:
        return !setting || names_place;
    case KFD_IOCTL_SVM_ATTR_ACCESS:
        return names_gpu;
    case KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE:
    case KFD_IOCTL_SVM_ATTR_NO_ACCESS:
        return setting && names_gpu;
    default:
        return attribute.type <= KFD_IOCTL_SVM_ATTR_GRANULARITY;
    }
}

static uint8_t gpu_bit(uint32_t gpu_id)
{
    int gpu = topology_find_gpu(gpu_id);
    return gpu < 0 ? 0 : 1U << gpu;
}

static void apply(struct attributes *to, struct kfd_ioctl_svm_attribute attribute)
{
    switch (attribute.type) {
    case KFD_IOCTL_SVM_ATTR_PREFERRED_LOC:
        to->preferred_location = attribute.value;
        break;
    case KFD_IOCTL_SVM_ATTR_PREFETCH_LOC:
        to->prefetch_location = attribute.value;
        break;
    case KFD_IOCTL_SVM_ATTR_SET_FLAGS:
        to->flags |= attribute.value;
        break;
    case KFD_IOCTL_SVM_ATTR_CLR_FLAGS:
        to->flags &= ~attribute.value;
        break;
    case KFD_IOCTL_SVM_ATTR_GRANULARITY:
        to->granularity = MIN(attribute.value, LARGEST_GRANULARITY);
        break;
    default:
        to->access &= ~gpu_bit(attribute.value);
        to->access_in_place &= ~gpu_bit(attribute.value);
        if (attribute.type == KFD_IOCTL_SVM_ATTR_ACCESS)
            to->access |= gpu_bit(attribute.value);
        else if (attribute.type == KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE)
            to->access_in_place |= gpu_bit(attribute.value);
    }
}

static void unmap_range(const struct range *range, uint8_t gpus)
{
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
        if (gpus >> gpu & 1)
            gpu_memory_unmap(gpu, range->base, range->end - range->base, NULL);
}

static bool map_range(const struct range *range, uint8_t gpus)
{
    struct gpu_mapping mapping = {range->base, range->end - range->base, (uint8_t *)range->base,
                                  .writable =
                                      !(range->attributes.flags & KFD_IOCTL_SVM_FLAG_GPU_RO)};
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
        if ((gpus >> gpu & 1) && !gpu_memory_map(gpu, mapping))
            return false;
    return true;
}

static int set_attributes(const struct kfd_ioctl_svm_args *args)
{
    uint64_t end = args->start_addr + args->size;
    ever_used = true;
    if (!cover(args->start_addr, end))
        return -ENOMEM;
    for (size_t index = first_ending_after(args->start_addr);
         index < ranges.count && ranges.items[index].base < end; index++) {
        struct range *range = &ranges.items[index];
        uint8_t before = reaching_gpus(&range->attributes);
        for (uint32_t i = 0; i < args->nattr; i++)
            apply(&range->attributes, args->attrs[i]);
        uint8_t after = reaching_gpus(&range->attributes);
        unmap_range(range, before & ~after);
        if (!map_range(range, after))
            return -ENOMEM;
    }
    return 0;
}

// What holds for every page of some ranges, and the flags that hold for none.
struct summary {
    struct attributes all;
    uint32_t clear_flags;
};

static struct summary summarise(uint64_t base, uint64_t end)
{
    size_t index = first_ending_after(base);
    bool any = index < ranges.count && ranges.items[index].base < end;
    struct attributes all = any ? ranges.items[index].attributes : default_attributes();
    uint32_t set_flags = all.flags;
    for (; index < ranges.count && ranges.items[index].base < end; index++) {
        const struct attributes *next = &ranges.items[index].attributes;
        if (all.preferred_location != next->preferred_location)
            all.preferred_location = KFD_IOCTL_SVM_LOCATION_UNDEFINED;
        if (all.prefetch_location != next->prefetch_location)
            all.prefetch_location = KFD_IOCTL_SVM_LOCATION_UNDEFINED;
        all.granularity = MIN(all.granularity, next->granularity);
        all.access &= next->access;
        all.access_in_place &= next->access_in_place;
        all.flags &= next->flags;
        set_flags |= next->flags;
    }
    return (struct summary){all, ~set_flags};
}

static void report(const struct summary *summary, struct kfd_ioctl_svm_attribute *attribute)
{
    switch (attribute->type) {
    case KFD_IOCTL_SVM_ATTR_PREFERRED_LOC:
        attribute->value = summary->all.preferred_location;
        break;
    case KFD_IOCTL_SVM_ATTR_PREFETCH_LOC:
        attribute->value = summary->all.prefetch_location;
        break;
    case KFD_IOCTL_SVM_ATTR_SET_FLAGS:
        attribute->value = summary->all.flags;
        break;
    case KFD_IOCTL_SVM_ATTR_CLR_FLAGS:
        attribute->value = summary->clear_flags;
        break;
    case KFD_IOCTL_SVM_ATTR_GRANULARITY:
        attribute->value = summary->all.granularity;
        break;
    default: // the answer to a question about access is the attribute's type
        if (summary->all.access_in_place & gpu_bit(attribute->value))
            attribute->type = KFD_IOCTL_SVM_ATTR_ACCESS_IN_PLACE;
        else if (!(summary->all.access & gpu_bit(attribute->value)))
            attribute->type = KFD_IOCTL_SVM_ATTR_NO_ACCESS;
    }
}

int svm_ioctl(struct kfd_ioctl_svm_args *args)
{
    bool setting = args->op == KFD_IOCTL_SVM_OP_SET_ATTR;
    if (!args->start_addr || !args->size || (args->start_addr | args->size) % GPU_PAGE_SIZE ||
        args->op > KFD_IOCTL_SVM_OP_GET_ATTR)
        return -EINVAL;
    for (uint32_t i = 0; i < args->nattr; i++)
        if (!is_valid(args->attrs[i], setting))
            return -EINVAL;
    if (!program_has_pages(args->start_addr, args->size))
        return -EFAULT;

    int result = 0;
    pthread_mutex_lock(&lock);
    if (setting) {
        result = set_attributes(args);
    } else {
        struct summary summary = summarise(args->start_addr, args->start_addr + args->size);
        for (uint32_t i = 0; i < args->nattr; i++)
            report(&summary, &args->attrs[i]);
    }
    pthread_mutex_unlock(&lock);
    return result;
}

// If memory runs out, the ranges at the two ends are forgotten whole.
void svm_forget(uint64_t address, uint64_t size)
{
    if (!ever_used || address % GPU_PAGE_SIZE || !size || size > GPUVM_END)
        return;
    uint64_t end = address + roundup(size, GPU_PAGE_SIZE);
    pthread_mutex_lock(&lock);
    split_at(address);
    split_at(end);
    size_t first = first_ending_after(address), after = first;
    for (; after < ranges.count && ranges.items[after].base < end; after++)
        unmap_range(&ranges.items[after], reaching_gpus(&ranges.items[after].attributes));
    if (after > first) {
        memmove(&ranges.items[first], &ranges.items[after],
                (ranges.count - after) * sizeof ranges.items[0]);
        ranges.count -= after - first;
    }
    pthread_mutex_unlock(&lock);
}

// Shared virtual memory. The ranges, their attributes, and the page tables that follow from them.
#include "softgpu/driver/svm.h"

#include "base/array.h"
#include "softgpu/driver/residency.h"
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
    WHOLE_RANGE_GRANULARITY = 18, // of LARGEST_RANGE
};

// A new range never crosses a multiple of this.
#define LARGEST_RANGE (UINT64_C(1) << 30)

// Device threads take `ranges_lock` while they hold the page tables, so the tables are changed
// only under the other, which is taken first. Those threads split ranges, and change no attribute.
static pthread_mutex_t change_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t ranges_lock = PTHREAD_MUTEX_INITIALIZER;
static ARRAY_OF(struct svm_range) ranges; // sorted and disjoint
static atomic_bool ever_used;

void svm_reset_after_fork(void)
{
    change_lock = ranges_lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    memset(&ranges, 0, sizeof ranges);
    ever_used = false;
    residency_reset_after_fork();
}

// The C library's msync is a cancellation point, which an ioctl is not.
bool program_has_pages(uint64_t address, uint64_t size)
{
    return syscall(SYS_msync, address, size, MS_ASYNC) == 0;
}

static struct svm_attributes default_attributes(void)
{
    return (struct svm_attributes){
        .preferred_location = KFD_IOCTL_SVM_LOCATION_UNDEFINED,
        .prefetch_location = KFD_IOCTL_SVM_LOCATION_UNDEFINED,
        .flags = KFD_IOCTL_SVM_FLAG_HOST_ACCESS | KFD_IOCTL_SVM_FLAG_COHERENT,
        .granularity = DEFAULT_GRANULARITY,
        .access = gpu_memory_xnack() ? (1U << topology_gpu_count()) - 1 : 0,
    };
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

static bool insert_at(size_t index, struct svm_range range)
{
    if (!array_reserve(&ranges, ranges.count + 1))
        return false;
    struct svm_range *place = &ranges.items[index];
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

// Makes a range of its own out of a part of one. Returns NULL when memory runs out.
static struct svm_range *isolate(uint64_t base, uint64_t end)
{
    return split_at(base) && split_at(end) ? &ranges.items[first_ending_after(base)] : NULL;
}

// Makes ranges for the addresses that have none.
static bool cover(uint64_t base, uint64_t end)
{
    for (size_t index = first_ending_after(base); base < end; base = ranges.items[index++].end) {
        uint64_t gap_end = MIN(end, base - base % LARGEST_RANGE + LARGEST_RANGE);
        if (index < ranges.count)
            gap_end = MIN(gap_end, ranges.items[index].base);
        struct svm_range gap = {base, gap_end, default_attributes(),
                                .location = KFD_IOCTL_SVM_LOCATION_SYSMEM};
        if (base < gap_end && !insert_at(index, gap))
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

static void apply(struct svm_attributes *to, struct kfd_ioctl_svm_attribute attribute)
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

// Makes the page tables agree with the attributes, for every GPU that may reach the pages, so
// that an access never has to wait for a change of the tables.
static bool update_tables(uint64_t base, uint64_t end, bool revokes)
{
    while (base < end) {
        pthread_mutex_lock(&ranges_lock);
        struct svm_range range = ranges.items[first_ending_after(base)];
        pthread_mutex_unlock(&ranges_lock);
        struct gpu_mapping mapping = {base, MIN(range.end, end) - base, (uint8_t *)base,
                                      .writable =
                                          !(range.attributes.flags & KFD_IOCTL_SVM_FLAG_GPU_RO)};
        for (unsigned gpu = 0; gpu < topology_gpu_count(); gpu++) {
            bool reaches = reaching_gpus(&range.attributes) >> gpu & 1;
            if (reaches && !gpu_memory_map(gpu, mapping))
                return false;
            if (!reaches && revokes)
                gpu_memory_unmap(gpu, mapping.base, mapping.size, NULL);
        }
        base += mapping.size;
    }
    return true;
}

static bool are_equal(const struct svm_attributes *one, const struct svm_attributes *other)
{
    return one->preferred_location == other->preferred_location &&
           one->prefetch_location == other->prefetch_location && one->flags == other->flags &&
           one->granularity == other->granularity && one->access == other->access &&
           one->access_in_place == other->access_in_place;
}

static bool sets(const struct kfd_ioctl_svm_args *args, uint32_t first_type, uint32_t last_type)
{
    for (uint32_t i = 0; i < args->nattr; i++)
        if (args->attrs[i].type >= first_type && args->attrs[i].type <= last_type)
            return true;
    return false;
}

// The driver works from the highest range down, and leaves whole those that would not change.
static bool change_ranges(const struct kfd_ioctl_svm_args *args)
{
    bool prefetches = sets(args, KFD_IOCTL_SVM_ATTR_PREFETCH_LOC, KFD_IOCTL_SVM_ATTR_PREFETCH_LOC);
    bool must_map = sets(args, KFD_IOCTL_SVM_ATTR_SET_FLAGS, KFD_IOCTL_SVM_ATTR_CLR_FLAGS) ||
                    (!gpu_memory_xnack() &&
                     sets(args, KFD_IOCTL_SVM_ATTR_ACCESS, KFD_IOCTL_SVM_ATTR_NO_ACCESS));
    for (uint64_t end = args->start_addr + args->size, base; end > args->start_addr; end = base) {
        struct svm_range *range = &ranges.items[first_ending_after(end - 1)];
        base = MAX(range->base, args->start_addr);
        struct svm_attributes changed = range->attributes;
        for (uint32_t i = 0; i < args->nattr; i++)
            apply(&changed, args->attrs[i]);
        if (!prefetches && range->mapped && are_equal(&changed, &range->attributes))
            continue;
        range = isolate(base, end);
        if (!range)
            return false;
        range->attributes = changed;
        residency_update(range, must_map);
    }
    return true;
}

static int set_attributes(const struct kfd_ioctl_svm_args *args)
{
    uint64_t end = args->start_addr + args->size;
    ever_used = true;
    pthread_mutex_lock(&change_lock);
    pthread_mutex_lock(&ranges_lock);
    bool is_done = cover(args->start_addr, end) && change_ranges(args);
    residency_restore_queues();
    pthread_mutex_unlock(&ranges_lock);
    bool revokes = sets(args, KFD_IOCTL_SVM_ATTR_NO_ACCESS, KFD_IOCTL_SVM_ATTR_NO_ACCESS);
    is_done = is_done && update_tables(args->start_addr, end, revokes);
    pthread_mutex_unlock(&change_lock);
    return is_done ? 0 : -ENOMEM;
}

// What holds for every page of some ranges, and the flags that hold for none.
struct summary {
    struct svm_attributes all;
    uint32_t clear_flags;
};

static struct summary summarise(uint64_t base, uint64_t end)
{
    size_t index = first_ending_after(base);
    bool any = index < ranges.count && ranges.items[index].base < end;
    struct svm_attributes all = any ? ranges.items[index].attributes : default_attributes();
    uint32_t set_flags = all.flags;
    for (; index < ranges.count && ranges.items[index].base < end; index++) {
        const struct svm_attributes *next = &ranges.items[index].attributes;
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

    if (setting)
        return set_attributes(args);
    pthread_mutex_lock(&ranges_lock);
    struct summary summary = summarise(args->start_addr, args->start_addr + args->size);
    pthread_mutex_unlock(&ranges_lock);
    for (uint32_t i = 0; i < args->nattr; i++)
        report(&summary, &args->attrs[i]);
    return 0;
}

// A fault concerns the aligned block around its address, of the range's granularity.
static struct svm_range *block_around(const struct svm_range *range, uint64_t address)
{
    uint64_t size = (uint64_t)GPU_PAGE_SIZE
                    << MIN(range->attributes.granularity, WHOLE_RANGE_GRANULARITY);
    uint64_t base = address - address % size;
    return isolate(MAX(base, range->base), MIN(base + size, range->end));
}

// Memory that is in no range raises no fault: the driver would make a range that ends with the
// program's mapping, and the program changes its mappings without our seeing it.
struct address_range svm_retry(unsigned gpu, uint64_t address, bool writing)
{
    pthread_mutex_lock(&ranges_lock);
    size_t index = first_ending_after(address);
    struct svm_range *range = index < ranges.count ? &ranges.items[index] : NULL;
    struct address_range alike = {index ? ranges.items[index - 1].end : 0,
                                  range ? range->base : UINT64_MAX};
    if (range && range->base <= address) {
        alike = (struct address_range){range->base, range->end};
        bool faults = (reaching_gpus(&range->attributes) & ~range->mapped) >> gpu & 1;
        struct svm_range *block = faults ? block_around(range, address) : NULL;
        if (block) {
            residency_fault(block, gpu, address, writing);
            alike = (struct address_range){block->base, block->end};
        }
    }
    pthread_mutex_unlock(&ranges_lock);
    return alike;
}

// If memory runs out, the ranges at the two ends are forgotten whole.
void svm_forget(uint64_t address, uint64_t size)
{
    if (!ever_used || address % GPU_PAGE_SIZE || !size || size > GPUVM_END)
        return;
    uint64_t end = address + roundup(size, GPU_PAGE_SIZE);
    pthread_mutex_lock(&change_lock);
    pthread_mutex_lock(&ranges_lock);
    split_at(address);
    split_at(end);
    size_t first = first_ending_after(address), after = first;
    for (; after < ranges.count && ranges.items[after].base < end; after++)
        residency_end(&ranges.items[after]);
    struct address_range gone = {0};
    if (after > first) {
        gone = (struct address_range){ranges.items[first].base, ranges.items[after - 1].end};
        memmove(&ranges.items[first], &ranges.items[after],
                (ranges.count - after) * sizeof ranges.items[0]);
        ranges.count -= after - first;
    }
    pthread_mutex_unlock(&ranges_lock);
    for (unsigned gpu = 0; gone.end && gpu < topology_gpu_count(); gpu++)
        gpu_memory_unmap(gpu, gone.base, gone.end - gone.base, NULL);
    pthread_mutex_unlock(&change_lock);
}

// Where the driver would keep a range of shared virtual memory, and the events that it would report
// on the way. This is book-keeping: the bytes stay in the host, and no queue stops.
// The caller holds the lock of the ranges.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A location is a GPU's id or one of KFD_IOCTL_SVM_LOCATION_*. Sets of GPUs have a bit for each.
struct svm_attributes {
    uint32_t preferred_location, prefetch_location, flags, granularity;
    uint8_t access, access_in_place;
};

struct svm_range {
    uint64_t base, end;
    struct svm_attributes attributes;
    uint32_t location;
    uint8_t mapped; // the GPUs that would reach it without a fault
};

static inline uint8_t reaching_gpus(const struct svm_attributes *attributes)
{
    return attributes->access | attributes->access_in_place;
}

// The set of one GPU, which is empty for any other location.
uint8_t gpu_bit(uint32_t location);

// After a change of attributes: goes to the prefetch location, if there is one. `must_map` says
// that the change concerns the page tables. An eviction lasts until residency_restore_queues.
void residency_update(struct svm_range *range, bool must_map);
void residency_restore_queues(void);

// Under XNACK, a GPU has touched an address of a range that it may reach and has not mapped.
void residency_fault(struct svm_range *range, unsigned gpu, uint64_t address, bool writing);

// The program has unmapped the range.
void residency_end(struct svm_range *range);

void residency_reset_after_fork(void);

// One hardware queue: its state, its way to memory and signals, and how it reports an error.
// Everything here is used under the processor's lock, with the page tables held.
#pragma once

#include "softgpu/command/processor.h"

#include <sys/queue.h>

enum {
    MAX_SCRATCH_SLOTS = 4096, // COMPUTE_TMPRING_SIZE.WAVES has 12 bits
};

// Byte offsets in amd_queue_t.
enum {
    AMD_QUEUE_READ_INDEX = 0x80,
    AMD_QUEUE_TMPRING_SIZE = 0x8c,
    AMD_QUEUE_SCRATCH_DESCRIPTOR = 0x90,
    AMD_QUEUE_SCRATCH_LOCATION = 0xa0,
    AMD_QUEUE_PROPERTIES = 0xb4,
    AMD_QUEUE_INACTIVE_SIGNAL = 0xc0,
};

enum {
    AMD_QUEUE_ENABLE_PROFILING = 1 << 3,
    AMD_QUEUE_USE_SCRATCH_ONCE = 1 << 4,
};

enum queue_error {
    QUEUE_ERROR_TRAP,
    QUEUE_ERROR_ILLEGAL_INSTRUCTION,
    QUEUE_ERROR_APERTURE_VIOLATION,
    QUEUE_ERROR_DIMENSIONS,
    QUEUE_ERROR_GROUP_SEGMENT_SIZE,
    QUEUE_ERROR_CODE,
    QUEUE_ERROR_PACKET,
    QUEUE_ERROR_WORKGROUP_SIZE,
    QUEUE_ERROR_REGISTERS,
    QUEUE_ERROR_VENDOR_PACKET,
};

enum packet_status {
    PACKET_BLOCKED, // it waits for something, or it has halted the queue
    PACKET_CONSUMED,
};

enum scratch_state {
    SCRATCH_SETTLED,
    SCRATCH_REQUESTED,
    SCRATCH_IN_USE_ONCE,
    SCRATCH_RETURNED,
};

// What is known of the packet at the read index, once it has begun. Zero before that.
struct packet_progress {
    bool begun;
    uint64_t start_time;
    uint32_t satisfied_dependencies;
    bool pm4_was_counted, pm4_hangs;
    uint32_t pm4_dwords_done;
    uint64_t pm4_atomic_result;
};

struct queue {
    TAILQ_ENTRY(queue) link;
    struct queue_description is;
    bool paused, halted;
    unsigned jobs, running_turns;

    // In packets for AQL, in bytes for SDMA. The write index is as of the last doorbell.
    uint64_t read_index, write_index;
    struct packet_progress packet;

    uint64_t last_times[2]; // of the latest dispatch that was timed
    uint32_t cu_mask[CU_MASK_WORDS];
    enum scratch_state scratch;
    uint64_t scratch_slots_in_use[MAX_SCRATCH_SLOTS / 64];
};

enum fence_scope {
    FENCE_SCOPE_NONE,
    FENCE_SCOPE_AGENT,
    FENCE_SCOPE_SYSTEM,
};

// How a packet tells that it has finished.
struct completion {
    uint64_t signal; // 0 for none
    bool profiled;
    uint64_t start_time;
    enum fence_scope release_scope;
    bool is_dispatch;
    uint32_t injected_faults;
};

// The result is released with free.
struct queue *queue_create(const struct queue_description *description);

static inline bool queue_is_running(const struct queue *queue)
{
    return !queue->paused && !queue->halted;
}

// The address of an AQL queue's amd_queue_t.
static inline uint64_t queue_descriptor(const struct queue *queue)
{
    return queue->is.read_pointer - AMD_QUEUE_READ_INDEX;
}

// Answers the doorbell, and returns whether the queue has anything to attend to.
bool queue_poll(struct queue *queue);

// These return false when an address is bad, having reported the page fault.
bool queue_read(struct queue *queue, uint64_t address, void *data, size_t size);
bool queue_write(struct queue *queue, uint64_t address, const void *data, size_t size);
bool queue_copy(struct queue *queue, uint64_t to, uint64_t from, size_t size);
bool queue_atomic(struct queue *queue, uint64_t address, enum gpu_atomic operation,
                  uint64_t *value);
bool queue_load_signal(struct queue *queue, uint64_t signal, int64_t *value);
bool queue_load_inactive_signal(struct queue *queue, int64_t *value);
bool queue_raise_inactive_signal(struct queue *queue, uint64_t code);

// Lets the GPU see what others have written.
void queue_acquire(struct queue *queue);

void queue_complete(struct queue *queue, const struct completion *completion);

// Each of these prints one message, tells the runtime as hardware would, and halts the queue. A
// page fault or a reset halts every queue of the GPU. They do nothing to a queue that has already
// halted.
void queue_fail(struct queue *queue, enum queue_error error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void queue_page_fault(struct queue *queue, struct page_fault fault, const char *culprit);
void queue_reset_gpu(struct queue *queue, const char *culprit);

// Provided by the processor, which knows all the queues.
void processor_halt_gpu(unsigned gpu);
bool processor_runs_waves(unsigned gpu);

// Helpers for the words of packets.
static inline uint32_t bit_field(uint32_t word, unsigned high, unsigned low)
{
    return (word >> low) & (UINT32_MAX >> (31 - high + low));
}

static inline uint64_t two_dwords(const uint32_t *low_then_high)
{
    return low_then_high[0] | (uint64_t)low_then_high[1] << 32;
}

// The comparison of PM4's WAIT_REG_MEM and SDMA's POLL_REGMEM.
bool poll_is_satisfied(unsigned function, uint32_t value, uint32_t reference);

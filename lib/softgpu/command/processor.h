// The command processor, as the driver sees it: it is given queues, and it raises interrupts.
// Any thread may call these.
#pragma once

#include "softgpu/device/gfx90a.h"
#include "softgpu/device/gpu_memory.h"

#include <stdatomic.h>

enum {
    CU_MASK_WORDS = (COMPUTE_UNITS + 31) / 32,
};

// Called on the processor's threads.
struct interrupt_handlers {
    // Something has written an event's mailbox. Only the low `id_bits` of the id are known.
    void (*mailbox)(uint32_t event_id, unsigned id_bits);
    void (*set_event)(uint32_t event_id);
    void (*page_fault)(unsigned gpu, struct page_fault fault);
    void (*reset)(unsigned gpu);
};

enum queue_kind {
    QUEUE_AQL,
    QUEUE_SDMA,
};

// Addresses are the device's.
struct queue_description {
    enum queue_kind kind;
    unsigned gpu;
    uint64_t ring, ring_bytes;
    uint64_t read_pointer, write_pointer;
    uint64_t context_save_area;
    _Atomic uint64_t *doorbell;
    uint32_t doorbell_slot;
    const struct interrupt_handlers *interrupts;
};

// Notes which cores the process may use, before the program can tie a thread to one of them.
void processor_init(void);

// Returns NULL when memory or threads run out.
struct queue *processor_add_queue(const struct queue_description *description);

// Kills the queue's waves. On return nothing of it runs or touches memory.
void processor_remove_queue(struct queue *queue);

void processor_pause_queue(struct queue *queue, bool paused);
void processor_set_cu_mask(struct queue *queue, const uint32_t mask[CU_MASK_WORDS]);

// Both hold for waves that already run, and on return no wave is in a trap that began before. An
// interval of 0 stops the traps.
void processor_set_trap_handler(unsigned gpu, uint64_t code, uint64_t memory);
void processor_set_trap_interval(unsigned gpu, uint32_t microseconds);

// Nothing reports a doorbell, so the processor polls, ever more slowly while it is idle. This makes
// it look now.
void processor_nudge(void);

bool processor_owns_this_thread(void);
void processor_reset_after_fork(void);

// One hardware queue's way to memory and signals, and how it reports an error.
#include "softgpu/command/queue.h"

#include "base/log.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/injection.h"
#include "softgpu/device/l2_cache.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Left in a doorbell, so that ringing it with the same value again shows.
#define DOORBELL_SILENT UINT64_MAX

// Byte offsets in amd_signal_t.
enum {
    AMD_SIGNAL_VALUE = 0x08,
    AMD_SIGNAL_MAILBOX = 0x10,
    AMD_SIGNAL_START_TIME = 0x20,
};

enum {
    CONTEXT_SAVE_ERROR_TARGET = 24, // in kfd_context_save_area_header
    CP_INTERRUPT_ID_BITS = 32,
    MESSAGE_CAPACITY = 1536,
};

struct event_target {
    uint64_t address;
    uint32_t event_id, reserved;
};

// A runtime that has asked the driver for exceptions gets a kfd_dbg_trap_exception_code. Any other
// gets a bit in the queue's inactive signal, from the firmware or its own trap handler.
static const struct {
    unsigned exception_code;
    uint64_t inactive_signal_bit;
} error_codes[] = {
    [QUEUE_ERROR_TRAP] = {2, 0x80000000},
    [QUEUE_ERROR_ILLEGAL_INSTRUCTION] = {4, 0x40000000},
    [QUEUE_ERROR_APERTURE_VIOLATION] = {6, 0x20000000},
    [QUEUE_ERROR_DIMENSIONS] = {16, 0x2},
    [QUEUE_ERROR_GROUP_SEGMENT_SIZE] = {17, 0x4},
    [QUEUE_ERROR_CODE] = {18, 0x8},
    [QUEUE_ERROR_PACKET] = {20, 0x20},
    [QUEUE_ERROR_WORKGROUP_SIZE] = {21, 0x40},
    [QUEUE_ERROR_REGISTERS] = {22, 0x80},
    [QUEUE_ERROR_VENDOR_PACKET] = {23, 0x100},
};

struct queue *queue_create(const struct queue_description *description)
{
    struct queue *queue = calloc(1, sizeof *queue);
    if (!queue)
        return NULL;
    queue->is = *description;
    memset(queue->cu_mask, UINT8_MAX, sizeof queue->cu_mask);
    *queue->is.doorbell = DOORBELL_SILENT;
    return queue;
}

bool queue_poll(struct queue *queue)
{
    if (atomic_load_explicit(queue->is.doorbell, memory_order_relaxed) != DOORBELL_SILENT) {
        atomic_exchange(queue->is.doorbell, DOORBELL_SILENT);
        if (!queue_read(queue, queue->is.write_pointer, &queue->write_index, sizeof(uint64_t)))
            return false;
    }
    return queue->read_index < queue->write_index || queue->scratch != SCRATCH_SETTLED;
}

static bool report_access(struct queue *queue, const struct page_fault *fault)
{
    queue_page_fault(queue, *fault,
                     queue->is.kind == QUEUE_AQL ? "the packet processor" : "the SDMA engine");
    return false;
}

static enum memory_path path_of(const struct queue *queue)
{
    return queue->is.kind == QUEUE_AQL ? THROUGH_L2 : AROUND_L2;
}

bool queue_read(struct queue *queue, uint64_t address, void *data, size_t size)
{
    struct page_fault fault;
    return gpu_memory_read(queue->is.gpu, path_of(queue), address, data, size, &fault) ||
           report_access(queue, &fault);
}

bool queue_write(struct queue *queue, uint64_t address, const void *data, size_t size)
{
    struct page_fault fault;
    return gpu_memory_write(queue->is.gpu, path_of(queue), address, data, size, &fault) ||
           report_access(queue, &fault);
}

bool queue_copy(struct queue *queue, uint64_t to, uint64_t from, size_t size)
{
    struct page_fault fault;
    return gpu_memory_copy(queue->is.gpu, path_of(queue), to, from, size, &fault) ||
           report_access(queue, &fault);
}

bool queue_atomic(struct queue *queue, uint64_t address, enum gpu_atomic operation, uint64_t *value)
{
    struct page_fault fault;
    return gpu_memory_atomic(queue->is.gpu, path_of(queue), address, operation, value, &fault) ||
           report_access(queue, &fault);
}

bool queue_load_signal(struct queue *queue, uint64_t signal, int64_t *value)
{
    return queue_read(queue, signal + AMD_SIGNAL_VALUE, value, sizeof *value);
}

// The mailbox is read first, because the owner may destroy the signal as soon as it changes.
static bool update_signal(struct queue *queue, uint64_t signal, enum gpu_atomic operation,
                          uint64_t operand)
{
    struct event_target mailbox;
    if (!queue_read(queue, signal + AMD_SIGNAL_MAILBOX, &mailbox, sizeof mailbox) ||
        !queue_atomic(queue, signal + AMD_SIGNAL_VALUE, operation, &operand))
        return false;
    if (!mailbox.address)
        return true;
    uint64_t event_id = mailbox.event_id;
    if (!queue_write(queue, mailbox.address, &event_id, sizeof event_id))
        return false;
    queue->is.interrupts->mailbox(mailbox.event_id, CP_INTERRUPT_ID_BITS);
    return true;
}

static bool find_inactive_signal(struct queue *queue, uint64_t *signal)
{
    return queue_read(queue, queue_descriptor(queue) + AMD_QUEUE_INACTIVE_SIGNAL, signal,
                      sizeof *signal);
}

bool queue_load_inactive_signal(struct queue *queue, int64_t *value)
{
    uint64_t signal;
    return find_inactive_signal(queue, &signal) && queue_load_signal(queue, signal, value);
}

bool queue_raise_inactive_signal(struct queue *queue, uint64_t code)
{
    uint64_t signal;
    return find_inactive_signal(queue, &signal) &&
           update_signal(queue, signal, GPU_ATOMIC_SWAP, code);
}

void queue_acquire(struct queue *queue)
{
    if (!processor_runs_waves(queue->is.gpu))
        l2_drop_clean_pages(queue->is.gpu);
    l2_invalidate(queue->is.gpu);
}

static void distort_times(const struct queue *queue, uint32_t faults, uint64_t times[2])
{
    uint64_t start = times[0], earlier = queue->last_times[0];
    uint64_t length = queue->last_times[1] > earlier ? queue->last_times[1] - earlier : 0;
    if (injection_includes(faults, INJECT_ZERO_TIMES)) {
        times[0] = times[1] = 0;
    } else if (injection_includes(faults, INJECT_BACKWARD_TIMES)) {
        times[0] = times[1];
        times[1] = start;
    } else if (injection_includes(faults, INJECT_NESTED_TIMES) && length) {
        times[0] = earlier + length / 4;
        times[1] = earlier + length - length / 4;
    } else if (injection_includes(faults, INJECT_OVERLAPPING_TIMES) && length) {
        times[0] = earlier + length / 2;
    }
}

void queue_complete(struct queue *queue, const struct completion *completion)
{
    if (completion->release_scope >= FENCE_SCOPE_SYSTEM)
        l2_write_back(queue->is.gpu);
    if (!completion->signal)
        return;
    if (completion->profiled) {
        // Nothing on a real device is over within one tick.
        uint64_t times[2] = {completion->start_time};
        do
            times[1] = gpu_clock_now(queue->is.gpu);
        while (times[1] == times[0]);
        if (completion->is_dispatch) {
            distort_times(queue, completion->injected_faults, times);
            memcpy(queue->last_times, times, sizeof times);
        }
        if (!queue_write(queue, completion->signal + AMD_SIGNAL_START_TIME, times, sizeof times))
            return;
    }
    update_signal(queue, completion->signal, GPU_ATOMIC_ADD, (uint64_t)-1);
}

static void raise_error(struct queue *queue, enum queue_error error)
{
    struct event_target target = {0};
    if (queue->is.context_save_area &&
        !queue_read(queue, queue->is.context_save_area + CONTEXT_SAVE_ERROR_TARGET, &target,
                    sizeof target))
        return;
    if (!target.address) {
        queue_raise_inactive_signal(queue, error_codes[error].inactive_signal_bit);
        return;
    }
    uint64_t bit = UINT64_C(1) << (error_codes[error].exception_code - 1);
    if (queue_atomic(queue, target.address, GPU_ATOMIC_OR, &bit))
        queue->is.interrupts->set_event(target.event_id);
}

void queue_fail(struct queue *queue, enum queue_error error, const char *format, ...)
{
    if (queue->halted)
        return;
    char message[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    log_error("GPU node %u: %s", gpu_node(queue->is.gpu), message);

    // An SDMA engine has no way to tell the runtime: it hangs.
    if (queue->is.kind == QUEUE_AQL)
        raise_error(queue, error);
    queue->halted = true;
}

void queue_page_fault(struct queue *queue, struct page_fault fault, const char *culprit)
{
    if (queue->halted)
        return;
    log_error("GPU node %u: %s address 0x%" PRIx64 " by %s", gpu_node(queue->is.gpu),
              fault.read_only ? "write to read-only" : "access to unmapped", fault.address,
              culprit);
    processor_halt_gpu(queue->is.gpu);
    queue->is.interrupts->page_fault(queue->is.gpu, fault);
}

void queue_reset_gpu(struct queue *queue, const char *culprit)
{
    if (queue->halted)
        return;
    log_error("GPU node %u: reset by %s", gpu_node(queue->is.gpu), culprit);
    processor_halt_gpu(queue->is.gpu);
    queue->is.interrupts->reset(queue->is.gpu);
}

bool poll_is_satisfied(unsigned function, uint32_t value, uint32_t reference)
{
    enum {
        ALWAYS,
        LESS,
        LESS_OR_EQUAL,
        EQUAL,
        NOT_EQUAL,
        GREATER_OR_EQUAL,
        GREATER
    };
    switch (function) {
    case ALWAYS:
        return true;
    case LESS:
        return value < reference;
    case LESS_OR_EQUAL:
        return value <= reference;
    case EQUAL:
        return value == reference;
    case NOT_EQUAL:
        return value != reference;
    case GREATER_OR_EQUAL:
        return value >= reference;
    case GREATER:
        return value > reference;
    default:
        return false;
    }
}

// Running packets on a queue of our own.
#include "sdk/programming/own_queue.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"
#include "sdk/hsa/fault.h"
#include "sdk/hsa/packet.h"

#include <string.h>

#define PATIENCE_NS (10 * NS_PER_S)
#define FAILURE_POLL_NS (50 * NS_PER_MS)

enum {
    RING_PACKETS = 64
};

// The runtime's own handler would abort the program.
static void on_error(hsa_status_t status, hsa_queue_t *source, void *data)
{
    (void)source;
    log_warning_once("a GPU has refused a packet of ours, with the status %#x", status);
    ((struct own_queue *)data)->has_failed = true;
}

bool own_queue_open(struct own_queue *queue, const rocprofiler_agent_t *gpu)
{
    if (queue->handle)
        return true;
    queue->gpu = gpu;
    if (gpu_has_failed(gpu) || HSA(hsa_amd_signal_create)(0, 0, NULL, 0, &queue->unfinished))
        return false;
    if (HSA(hsa_queue_create)(runtime_agent_of(gpu), RING_PACKETS, HSA_QUEUE_TYPE_SINGLE, on_error,
                              queue, UINT32_MAX, UINT32_MAX, &queue->handle)) {
        HSA(hsa_signal_destroy)(queue->unfinished);
        *queue = (struct own_queue){0};
        return false;
    }
    // So that a sample is not late when the program has more queues than the GPU has slots.
    HSA(hsa_amd_queue_set_priority)(queue->handle, HSA_AMD_QUEUE_PRIORITY_HIGH);
    return true;
}

void own_queue_close(struct own_queue *queue)
{
    if (queue->handle) {
        HSA(hsa_queue_destroy)(queue->handle);
        HSA(hsa_signal_destroy)(queue->unfinished);
    }
    *queue = (struct own_queue){0};
}

// The header goes last, since the device may be looking at the slot.
static void write_packet(hsa_queue_t *handle, uint64_t index, const void *packet)
{
    uint32_t *slot = (uint32_t *)((hsa_barrier_and_packet_t *)handle->base_address +
                                  (index & (handle->size - 1)));
    uint32_t first;
    memcpy(&first, packet, sizeof first);
    memcpy(slot + 1, (const char *)packet + sizeof first,
           sizeof(hsa_barrier_and_packet_t) - sizeof first);
    __atomic_store_n(slot, first, __ATOMIC_RELEASE);
}

static bool is_busy(const struct own_queue *queue)
{
    return HSA(hsa_signal_load_scacquire)(queue->unfinished) > 0;
}

static bool is_dead(const struct own_queue *queue)
{
    return queue->has_failed || gpu_has_failed(queue->gpu);
}

bool own_queue_submit(struct own_queue *queue, const aqlprofile_packet_t *packet)
{
    if (is_busy(queue) || is_dead(queue))
        return false;
    queue->deadline = deadline_in(PATIENCE_NS);
    // Its fence takes the packet's results out of the GPU's caches.
    hsa_barrier_and_packet_t barrier = {.header = HEADER_BARRIER_AND | HEADER_WAITS_FOR_EARLIER |
                                                  HEADER_SYSTEM_FENCES,
                                        .completion_signal = queue->unfinished};
    HSA(hsa_signal_silent_store_relaxed)(queue->unfinished, 1);
    uint64_t index = HSA(hsa_queue_add_write_index_relaxed)(queue->handle, 2);
    write_packet(queue->handle, index, packet);
    write_packet(queue->handle, index + 1, &barrier);
    HSA(hsa_signal_store_screlease)(queue->handle->doorbell_signal, (hsa_signal_value_t)index + 1);
    return true;
}

bool own_queue_wait(struct own_queue *queue)
{
    while (is_busy(queue)) {
        if (is_dead(queue))
            return false;
        if (deadline_has_passed(queue->deadline)) {
            log_warning_once("a GPU has not run a packet of ours in ten seconds; it may have hung");
            return false;
        }
        HSA(hsa_signal_wait_scacquire)
        (queue->unfinished, HSA_SIGNAL_CONDITION_LT, 1, ns_to_system_ticks(FAILURE_POLL_NS),
         HSA_WAIT_STATE_BLOCKED);
    }
    return true;
}

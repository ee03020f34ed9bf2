// Kernels of a known number of waves, for the HSA programs.
#pragma once

#include "rig.h"
#include "tally.h"

// The kernel "wait" sets `started`, and runs until `flag` is set.
struct waiter {
    uint32_t flag, started, unused;
};

static inline hsa_kernel_dispatch_packet_t waves_packet(unsigned gpu, uint32_t waves)
{
    uint32_t *sink = new_shared(sizeof *sink);
    return new_dispatch(gpu, "count", waves, LANES, (struct kernel_arguments){.out = sink});
}

static inline hsa_signal_t launch_waves(hsa_queue_t *queue, unsigned gpu, uint32_t waves)
{
    hsa_kernel_dispatch_packet_t packet = waves_packet(gpu, waves);
    submit(queue, &packet);
    return packet.completion_signal;
}

// One wave on GPU 0.
static inline hsa_signal_t launch_waiter(hsa_queue_t *queue, struct waiter *waiter,
                                         uint16_t workgroup_size)
{
    return launch(queue, "wait", 1, workgroup_size,
                  (struct kernel_arguments){.flag = &waiter->flag, .out = &waiter->started});
}

static inline struct waiter *new_waiter(uint32_t flag)
{
    struct waiter *waiter = new_shared(sizeof *waiter);
    waiter->flag = flag;
    return waiter;
}

static inline void check_waves(size_t result, uint32_t waves)
{
    CHECK_EQUAL(tally.results[result].totals[0], waves);
}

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

// Returns what COMPUTE_PERFCOUNT_ENABLE was for the queue's next packet, and clears it.
static inline uint32_t take_enable_flag(hsa_queue_t *queue)
{
    enum {
        IT_COPY_DATA = 0x40,
        IT_SET_SH_REG = 0x76,
        REGISTER_TO_MEMORY = 5 << 8,
        SH_REGISTERS = 0x2c00,
        COMPUTE_PERFCOUNT_ENABLE = 0x2e0b,
    };
    uint32_t *flag = new_shared(sizeof *flag);
    const uint32_t commands[] = {PM4(IT_COPY_DATA, 6),
                                 REGISTER_TO_MEMORY,
                                 COMPUTE_PERFCOUNT_ENABLE,
                                 0,
                                 ADDRESS(flag),
                                 PM4(IT_SET_SH_REG, 3),
                                 COMPUTE_PERFCOUNT_ENABLE - SH_REGISTERS,
                                 0};
    struct pm4_packet packet = new_pm4_packet(commands, sizeof commands);
    submit(queue, &packet);
    finish(packet.completion_signal);
    HSA(hsa_signal_destroy(packet.completion_signal));
    return peek(flag);
}

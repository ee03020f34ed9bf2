// Drives GPUs through the HSA runtime, packet by packet. Any failure ends the program.
#pragma once

#include "kernel_arguments.h"
#include "scenario.h"

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <stdatomic.h>
#include <stdbool.h>

#define HSA(call) CHECK_EQUAL(call, HSA_STATUS_SUCCESS)

enum {
    RING_PACKETS = 64,
    BARRIER_BIT = 1 << HSA_PACKET_HEADER_BARRIER,
};

struct gpu {
    hsa_agent_t agent;
    hsa_amd_memory_pool_t pool;
    hsa_executable_t executable;
};

extern struct rig {
    hsa_agent_t host;
    hsa_amd_memory_pool_t host_pool;
    struct gpu gpus[8];
    unsigned gpu_count;
    _Atomic hsa_status_t queue_error; // the last that any queue reported
} rig;

void rig_start(void);
void rig_stop(void);

hsa_queue_t *new_queue(unsigned gpu);
hsa_signal_t new_signal(hsa_signal_value_t value);

// Zeroed host memory that every GPU reaches, and memory of one GPU.
void *new_shared(size_t size);
void *new_vram(unsigned gpu, size_t size);

// A one-dimensional dispatch with a new completion signal.
hsa_kernel_dispatch_packet_t new_dispatch(unsigned gpu, const char *kernel, uint32_t workgroups,
                                          uint16_t workgroup_size,
                                          struct kernel_arguments arguments);

// Writes a packet and returns its index. Only `submit` rings the doorbell.
uint64_t enqueue(hsa_queue_t *queue, const void *packet);
void submit(hsa_queue_t *queue, const void *packet);

// Submits a new dispatch on GPU 0 and returns its completion signal.
hsa_signal_t launch(hsa_queue_t *queue, const char *kernel, uint32_t workgroups,
                    uint16_t workgroup_size, struct kernel_arguments arguments);

void finish(hsa_signal_t signal);

static inline bool is_pending(hsa_signal_t signal)
{
    return hsa_signal_load_scacquire(signal) > 0;
}

static inline uint32_t peek(const uint32_t *word)
{
    return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}

static inline void poke(uint32_t *word, uint32_t value)
{
    __atomic_store_n(word, value, __ATOMIC_RELEASE);
}

// A vendor packet that runs PM4 commands, and the header of such a command.
struct pm4_packet {
    uint16_t header, format;
    uint32_t jump[4], dwords_left, reserved[8];
    hsa_signal_t completion_signal;
};
struct pm4_packet new_pm4_packet(const uint32_t *commands, size_t size);

#define PM4(opcode, dwords) (3U << 30 | ((dwords)-2) << 16 | (opcode) << 8)
#define ADDRESS(pointer) (uint32_t)(uintptr_t)(pointer), (uint32_t)((uintptr_t)(pointer) >> 32)

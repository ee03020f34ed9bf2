// Hands each access to the part of the GPU that has the register, along with GRBM_GFX_INDEX, which
// chooses among the copies of a block. All queues of a GPU share that index.
#include "softgpu/command/registers.h"

#include "softgpu/command/placement.h"
#include "softgpu/device/pm4_format.h"
#include "softgpu/perf/monitor.h"
#include "softgpu/trace/trace_unit.h"

#include <stddef.h>

// The last two have no effect: no clock is gated, and the waves of every queue are counted.
static struct plain_registers {
    uint32_t gfx_index, perfmon_clock, perfcount_enable;
} gpus[MAX_GPUS];

void registers_reset_after_fork(void)
{
    for (unsigned gpu = 0; gpu < MAX_GPUS; gpu++)
        gpus[gpu] = (struct plain_registers){.gfx_index = GFX_INDEX_BROADCAST};
    monitor_reset_after_fork();
    trace_reset_after_fork();
}

static uint32_t *plain_register(unsigned gpu, uint32_t address)
{
    switch (address) {
    case GRBM_GFX_INDEX:
        return &gpus[gpu].gfx_index;
    case RLC_PERFMON_CLK_CNTL:
        return &gpus[gpu].perfmon_clock;
    case COMPUTE_PERFCOUNT_ENABLE:
        return &gpus[gpu].perfcount_enable;
    default:
        return NULL;
    }
}

static bool write_trace_register(unsigned gpu, unsigned pipe, uint32_t address, uint32_t value)
{
    bool was_tracing = tracing_engines[gpu];
    bool is_known = trace_write(gpu, gpus[gpu].gfx_index, pipe, address, value);
    if (was_tracing != (tracing_engines[gpu] != 0))
        placement_set_tracing(gpu, !was_tracing);
    return is_known;
}

bool register_write(unsigned gpu, unsigned pipe, uint32_t address, uint32_t value)
{
    uint32_t *plain = plain_register(gpu, address);
    if (plain)
        *plain = value;
    return plain || write_trace_register(gpu, pipe, address, value) ||
           monitor_write(gpu, gpus[gpu].gfx_index, address, value);
}

bool register_read(unsigned gpu, uint32_t address, uint32_t *value)
{
    const uint32_t *plain = plain_register(gpu, address);
    if (plain)
        *value = *plain;
    return plain || trace_read(gpu, gpus[gpu].gfx_index, address, value) ||
           monitor_read(gpu, gpus[gpu].gfx_index, address, value);
}

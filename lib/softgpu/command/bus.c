// What one GPU gives every wave that runs on it.
#include "softgpu/command/bus.h"

#include "base/clock.h"
#include "softgpu/device/gpu_clock.h"
#include "softgpu/device/l2_cache.h"

#include <string.h>

enum {
    SENDMSG_ID_BITS = 8, // all of an event's id that the device library puts in m0
    // Sampling's time passes only as waves execute, at about the interpreter's usual speed.
    INSTRUCTIONS_PER_MICROSECOND = 64,
    // Queues are on the first compute engine, where the driver keeps some of each pipe's.
    COMPUTE_MICRO_ENGINE = 1,
    PIPES = 4,
    QUEUES_PER_PIPE = 8,
    DRIVER_QUEUES_PER_PIPE = 2,
    PROCESS_VMID = 8,
};

static struct gpu {
    unsigned index;
    struct shader_bus bus;
    const struct interrupt_handlers *interrupts;
    struct global_wave_sync *gws; // NULL before the first dispatch
    uint64_t trap_handler, trap_memory, trap_period;
} gpus[MAX_GPUS];

static _Thread_local struct gpu_mapping shown_packet __attribute__((tls_model("initial-exec")));

void bus_reset_after_fork(void)
{
    memset(gpus, 0, sizeof gpus);
}

void bus_set_trap_handler(unsigned gpu, uint64_t code, uint64_t memory)
{
    gpus[gpu].trap_handler = code;
    gpus[gpu].trap_memory = memory;
}

void bus_set_trap_interval(unsigned gpu, uint32_t microseconds)
{
    gpus[gpu].trap_period = (uint64_t)microseconds * INSTRUCTIONS_PER_MICROSECOND;
}

void bus_update_timer(unsigned gpu, struct trap_timer *timer)
{
    timer->handler = gpus[gpu].trap_handler;
    timer->memory = gpus[gpu].trap_memory;
    if (timer->period != gpus[gpu].trap_period)
        trap_timer_set(timer, gpus[gpu].trap_period, clock_read(CLOCK_MONOTONIC));
}

void bus_show_packet(const void *packet, size_t size)
{
    shown_packet = (struct gpu_mapping){(uintptr_t)packet, size, .host = (uint8_t *)packet};
}

static bool translate(void *device, uint64_t address, bool writing, struct memory_span *span)
{
    unsigned gpu = ((struct gpu *)device)->index;
    struct gpu_mapping mapping = shown_packet;
    if (address - mapping.base >= mapping.size &&
        !gpu_memory_touch(gpu, address, writing, &mapping))
        return false;
    if (mapping.is_cacheable)
        l2_route(gpu, address, writing ? L2_STORE : L2_LOAD, &mapping);
    *span = (struct memory_span){mapping.base, mapping.size, mapping.host, mapping.writable};
    return true;
}

static uint64_t real_time(void *device)
{
    return gpu_clock_now(((struct gpu *)device)->index);
}

static uint64_t shader_time(void *device)
{
    return gpu_shader_clock_now(((struct gpu *)device)->index);
}

static void interrupt(void *device, uint32_t m0)
{
    const struct gpu *gpu = device;
    gpu->interrupts->mailbox(bit_field(m0, SENDMSG_ID_BITS - 1, 0), SENDMSG_ID_BITS);
}

static void write_back(void *device)
{
    l2_write_back(((struct gpu *)device)->index);
}

static void invalidate(void *device)
{
    l2_invalidate(((struct gpu *)device)->index);
}

static uint64_t code_generation(void *device)
{
    (void)device;
    return gpu_memory_code_generation();
}

unsigned bus_pipe(const struct queue *queue)
{
    return queue->is.doorbell_slot % PIPES;
}

bool bus_connect(const struct queue *queue, struct shader_dispatch *dispatch)
{
    struct gpu *gpu = &gpus[queue->is.gpu];
    if (!gpu->gws) {
        gpu->index = queue->is.gpu;
        gpu->bus = (struct shader_bus){.translate = translate,
                                       .real_time = real_time,
                                       .shader_time = shader_time,
                                       .interrupt = interrupt,
                                       .write_back_l2 = write_back,
                                       .invalidate_l2 = invalidate,
                                       .code_generation = code_generation,
                                       .device = gpu};
        gpu->interrupts = queue->is.interrupts;
        gpu->gws = global_wave_sync_create();
    }
    dispatch->bus = &gpu->bus;
    dispatch->gws = gpu->gws;
    dispatch->has_trap_handler = gpu->trap_handler != 0;
    dispatch->micro_engine = COMPUTE_MICRO_ENGINE;
    dispatch->pipe = bus_pipe(queue);
    dispatch->hardware_queue =
        DRIVER_QUEUES_PER_PIPE +
        queue->is.doorbell_slot / PIPES % (QUEUES_PER_PIPE - DRIVER_QUEUES_PER_PIPE);
    dispatch->vmid = PROCESS_VMID;
    dispatch->shared_aperture = LDS_APERTURE;
    dispatch->private_aperture = SCRATCH_APERTURE;
    return gpu->gws != NULL;
}

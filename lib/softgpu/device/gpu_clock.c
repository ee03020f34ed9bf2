// A device's clocks.
#include "softgpu/device/gpu_clock.h"

#include "base/clock.h"
#include "softgpu/device/gfx90a.h"

#define PARTS_PER_MILLION INT64_C(1000000)
#define HEAD_START_PER_NODE (1000 * NS_PER_S)

// Within the tolerance of an ordinary crystal.
static const int drift_ppm[MAX_GPUS] = {40, -30, 70, -60, 20, -90, 100, -10};

static uint64_t ticks_at(unsigned gpu, uint64_t boot_ns, unsigned mhz)
{
    unsigned __int128 ns = boot_ns + gpu_node(gpu) * HEAD_START_PER_NODE;
    uint64_t ticks_per_second = mhz * (PARTS_PER_MILLION + drift_ppm[gpu]);
    return (uint64_t)(ns * ticks_per_second / NS_PER_S);
}

uint64_t gpu_clock_at(unsigned gpu, uint64_t boot_ns)
{
    return ticks_at(gpu, boot_ns, GPU_CLOCK_MHZ);
}

uint64_t gpu_clock_now(unsigned gpu)
{
    return gpu_clock_at(gpu, clock_read(CLOCK_BOOTTIME));
}

uint64_t gpu_shader_clock_now(unsigned gpu)
{
    return ticks_at(gpu, clock_read(CLOCK_BOOTTIME), SHADER_CLOCK_MHZ);
}

// A device's clocks. Each GPU has a zero and a rate error of its own. Both are fixed functions of
// CLOCK_BOOTTIME, so every process on a machine sees the same clocks.
#pragma once

#include <stdint.h>

// The counter behind timestamps, nominally GPU_CLOCK_MHZ, at a given CLOCK_BOOTTIME.
uint64_t gpu_clock_at(unsigned gpu, uint64_t boot_ns);
uint64_t gpu_clock_now(unsigned gpu);

// Nominally SHADER_CLOCK_MHZ.
uint64_t gpu_shader_clock_now(unsigned gpu);

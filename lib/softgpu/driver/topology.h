// The machine that the driver describes: the host, and 1 to MAX_GPUS devices.
//
// The devices have a small BAR, so the host cannot reach their memory; KFD shows that by giving the
// host no link to them. Several devices form one XGMI hive, through which they reach each other's.
// Fine-grained memory is an exception, which buffers.c explains.
#pragma once

#include "softgpu/device/gfx90a.h"

#include <stdbool.h>
#include <stdio.h>

// How softgpu-run tells the library the number of GPUs.
#define GPU_COUNT_VARIABLE "SOFTGPU_GPUS"

enum {
    FIRST_RENDER_MINOR = 128,
    GPU_DEVICE_ID = 0x740f,
    GPU_MEMORY_BUS_BITS = 4096,
    GPU_MEMORY_CLOCK_MHZ = 1600,
    GPU_CUS_PER_ARRAY = 14, // of which 13 are enabled
    GPU_CACHES = 4,
};

// Returns 0 unless the text is a number from 1 to MAX_GPUS.
unsigned topology_parse_gpu_count(const char *text);

// From the environment, at the first call.
unsigned topology_gpu_count(void);

// The driver's name for a GPU, and back. Returns -1 for an id that no GPU has.
uint32_t topology_gpu_id(unsigned gpu);
int topology_find_gpu(uint32_t gpu_id);

// The contents of the `properties` files under /sys/class/kfd/kfd/topology. A GPU has one link for
// each GPU in the machine: the first is to the host, and the others to its peers.
void topology_print_system(FILE *file);
void topology_print_host(FILE *file, unsigned cores);
void topology_print_host_memory(FILE *file, uint64_t bytes);
void topology_print_gpu(FILE *file, unsigned gpu, unsigned gpu_count, bool is_unknown_model);
void topology_print_gpu_memory(FILE *file);
void topology_print_gpu_cache(FILE *file, unsigned gpu, unsigned cache);
void topology_print_gpu_link(FILE *file, unsigned gpu, unsigned link);

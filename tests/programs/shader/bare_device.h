// The least that a shader needs around it: one page range of code, which is read-only, and one of
// data. The kernel starts with the address of the data in s[0:1] and its group's id in s2.
#pragma once

#include "softgpu/shader/workgroup.h"

#include <stddef.h>

enum {
    BARE_CODE_ADDRESS = 0x100000,
    BARE_DATA_ADDRESS = 0x200000,
    BARE_CODE_SIZE = 0x10000,
    BARE_DATA_SIZE = 0x10000,
    BARE_LDS_SIZE = 0x2000,
};

// In the host, both ranges lie between pages that cannot be accessed.
struct bare_device {
    uint8_t *code, *data;
    uint64_t code_generation;
    unsigned interrupts;
    struct shader_bus bus;
    struct shader_dispatch dispatch;
    struct shader_core *core;
};

// Aborts when memory runs out. The dispatch has any number of groups of this size.
struct bare_device *bare_device_create(unsigned work_items);
void bare_device_destroy(struct bare_device *device);

void bare_device_load(struct bare_device *device, const void *code, size_t size);

// Wave N is placed in engine 5, unit 9, SIMD N % 4, slot N / 4.
void bare_device_start(struct bare_device *device, struct workgroup *group, uint32_t id);

// Writes PM4 commands into a buffer that grows.
#pragma once

#include "base/array.h"
#include "softgpu/aqlprofile/interface.h"

// Zeroed, it is empty.
struct commands {
    ARRAY_OF(uint32_t) dwords;
    bool is_incomplete; // memory ran out
};

void commands_set_register(struct commands *commands, uint32_t address, uint32_t value);
void commands_copy_register(struct commands *commands, uint32_t address, const uint32_t *to);
// `select` says whether `source` is an address, the value itself, or stands for the GPU's clock.
void commands_copy_to_register(struct commands *commands, unsigned select, uint64_t source,
                               uint32_t address);
void commands_store_clock(struct commands *commands, const uint64_t *to);
void commands_wait_while_register_is(struct commands *commands, uint32_t address, uint32_t mask,
                                     uint32_t value);
void commands_wait_for_idle(struct commands *commands);
void commands_flush_caches(struct commands *commands, const void *memory, size_t size);

// Makes a packet run commands that the device can read.
void packet_jump_to(struct pm4_packet *packet, const uint32_t *dwords, size_t count);

// Checked access to device memory and LDS, one address at a time.
#pragma once

#include "softgpu/shader/wave.h"

enum memory_space {
    DEVICE_MEMORY,
    LOCAL_MEMORY, // the workgroup's LDS: beyond its end, reads give zero and writes are dropped
};

enum direction {
    LOAD,
    STORE,
};

static inline bool span_holds(const struct memory_span *span, uint64_t address, uint64_t size)
{
    return address - span->base < span->size && size <= span->size - (address - span->base);
}

static inline uint8_t *span_host(const struct memory_span *span, uint64_t address)
{
    return span->host + (address - span->base);
}

const struct memory_span *memory_translate(struct workgroup *group, enum direction direction,
                                           uint64_t address);

// The mapping of device memory that holds an address, or NULL. Valid until the next call.
// The bus is asked again about a store to what it gave as read-only.
static inline const struct memory_span *memory_find(struct workgroup *group,
                                                    enum direction direction, uint64_t address)
{
    unsigned count = group->span_count < SPAN_CACHE_SIZE ? group->span_count : SPAN_CACHE_SIZE;
    for (unsigned i = 0; i < count; i++)
        if (address - group->spans[i].base < group->spans[i].size &&
            (direction == LOAD || group->spans[i].writable))
            return &group->spans[i];
    return memory_translate(group, direction, address);
}

// Faults the wave for an address that nothing is mapped at.
void memory_fault(struct wave *wave, uint64_t address) __attribute__((cold));

// These two return false if they faulted the wave.
bool memory_move(struct wave *wave, enum memory_space space, enum direction direction,
                 uint64_t address, void *bytes, unsigned size);

// Applies an atomic instruction's operation. `value` brings the data and takes back the old value.
bool memory_update(struct wave *wave, enum memory_space space, const struct opcode *opcode,
                   uint64_t address, uint64_t *value, uint64_t second);

// A way to watch waves execute. Waves that nobody watches run in a loop without these calls.
#pragma once

#include "softgpu/shader/memory.h"

// One piece of what an instruction reads or writes: `size` bytes for each lane of a set. A scalar
// instruction has only lane 0.
struct memory_access {
    enum memory_space space;
    unsigned size;
    const uint64_t *addresses;
    uint64_t lanes;
};

// Called on the thread inside workgroup_run. Each instruction is issued, makes any number of
// accesses, and retires. One that faults does not retire.
struct shader_observer {
    void (*issue)(struct shader_observer *self, const struct wave *wave,
                  const struct instruction *instruction);
    void (*access)(struct shader_observer *self, const struct wave *wave,
                   const struct memory_access *access);
    void (*retire)(struct shader_observer *self, const struct wave *wave);
    struct shader_observer *inner; // another that this one passes each call on to, or NULL
};

static inline bool is_observed(const struct wave *wave)
{
    return __builtin_expect(wave->group->observer != NULL, 0);
}

static inline void report_access(const struct wave *wave, enum memory_space space, unsigned size,
                                 const uint64_t *addresses, uint64_t lanes)
{
    if (is_observed(wave) && lanes && size)
        wave->group->observer->access(wave->group->observer, wave,
                                      &(struct memory_access){space, size, addresses, lanes});
}

// Each GPU's L2, as far as a program can tell that there is one: writes to coarse-grained memory
// stay in it until they are written back, and it keeps what it has read until it is invalidated.
//
// It holds the first few pages that are touched, and the rest go straight to memory, as if evicted
// at once. That bounds its cost. Waves use its pages in place, so while any wave of the GPU runs,
// pages are only added, and only until it is full: no page is ever reached by both ways at once.
//
// Any thread may call these while it holds the page tables.
#pragma once

#include "softgpu/device/gpu_memory.h"

enum l2_access {
    L2_PEEK, // a load that brings no page in; use the result at once
    L2_LOAD, // the result may be read-only, though the memory is not
    L2_STORE,
};

// Narrows a cacheable mapping to the cache's copy of the page with this address, or else to the
// pages around it that the cache lacks.
void l2_route(unsigned gpu, uint64_t address, enum l2_access access, struct gpu_mapping *mapping);

void l2_write_back(unsigned gpu);

// Reads anew every byte that the GPU has not written.
void l2_invalidate(unsigned gpu);

// For a dispatch with no acquire. Each page stays stale until the first store to it.
void l2_skip_acquire(unsigned gpu);

// These two make room, so no wave of the GPU may be running.
void l2_drop_clean_pages(unsigned gpu);
void l2_evict(unsigned gpu, const void *owner);

void l2_reset_after_fork(void);

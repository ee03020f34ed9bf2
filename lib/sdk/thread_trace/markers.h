// The packets that write into a trace where code objects lie, so that a decoder can turn addresses
// into ids and offsets. Any thread may call these functions.
#pragma once

#include "sdk/aqlprofile/aqlprofile.h"

struct loaded_code {
    rocprofiler_agent_id_t gpu;
    uint64_t id, address, size;
};

// One packet, however many code objects it marks: a program may have more than a queue has slots.
struct markers {
    aqlprofile_packet_t packet;
    size_t count; // with none, there is no packet

    // For markers.c.
    void *commands;
    _Atomic size_t users;
    unsigned runtime;
};

// Called under the lock on the code objects, once the list here has changed.
typedef void code_change_t(const struct loaded_code *code, bool is_unload);

// Begins to follow the loads and unloads. Returns false if memory runs out.
bool markers_follow_code(void);

// Called while the library is being loaded, and not later.
void markers_set_listener(code_change_t *listener);

// These two need a running runtime, and return NULL, which is counted, on failure. The first is for
// the start of a trace, and marks all that the GPU has loaded.
struct markers *markers_of_loaded(const rocprofiler_agent_t *gpu);
struct markers *markers_of_change(const rocprofiler_agent_t *gpu, const struct loaded_code *code,
                                  bool is_unload);

// Does nothing with NULL.
void markers_release(struct markers *markers);

// For a runtime that is about to stop.
void markers_detach(void);

void markers_after_fork(void);

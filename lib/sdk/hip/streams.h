// Numbering HIP's streams, and telling tools what is done with them. The default stream is 0.
#pragma once

#include "sdk/core/event.h"

uint64_t stream_id_of(hipStream_t stream, bool null_is_per_thread);

// What one call does with a stream: creates it, destroys it, or names it.
struct stream_use {
    struct event event; // its listeners are NULL if there are none
    rocprofiler_callback_tracing_hip_stream_data_t data;
};

void stream_use_notify(struct stream_use *use, rocprofiler_callback_phase_t phase);

// `listeners` are the call's, and `states` are for their stream listeners. The id is 0 unless they
// follow streams. For the functions whose names end in _spt, a null stream is the thread's own.
static inline void stream_use_begin(struct stream_use *use, const struct listeners *listeners,
                                    struct listener_state *states, hipStream_t stream,
                                    bool null_is_per_thread)
{
    bool is_default = !stream && !null_is_per_thread;
    use->data.stream_id.handle =
        !is_default && listeners->follows_streams ? stream_id_of(stream, null_is_per_thread) : 0;
    use->event.listeners = listeners->stream_listeners;
    if (__builtin_expect(use->event.listeners != NULL, 0)) {
        use->event.states = states;
        use->data.stream_value.ptr = stream;
        stream_use_notify(use, ROCPROFILER_CALLBACK_PHASE_ENTER);
    }
}

static inline void stream_use_end(struct stream_use *use)
{
    if (use->event.listeners)
        stream_use_notify(use, ROCPROFILER_CALLBACK_PHASE_EXIT);
}

// Call before the stream is destroyed, since a new one may get its address at once.
void stream_forget(hipStream_t stream);

void streams_after_fork(void);

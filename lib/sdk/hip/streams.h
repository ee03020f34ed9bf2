// Numbering HIP's streams. The default stream is 0.
#pragma once

#include "sdk/core/listeners.h"

uint64_t stream_id_of(hipStream_t stream, bool null_is_per_thread);

// 0 unless these listeners follow streams. For the functions whose names end in _spt, a null stream
// is the thread's own.
static inline uint64_t stream_id_for(const struct listeners *listeners, hipStream_t stream,
                                     bool null_is_per_thread)
{
    return listeners->follows_streams ? stream_id_of(stream, null_is_per_thread) : 0;
}

// Call before the stream is destroyed, since a new one may get its address at once.
void stream_forget(hipStream_t stream);

static inline void stream_created(const struct listeners *listeners, hipStream_t stream)
{
    stream_id_for(listeners, stream, false);
}

void streams_after_fork(void);

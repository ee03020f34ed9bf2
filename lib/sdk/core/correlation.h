// Internal correlation ids: issuing them, and retiring each once nothing more can carry it.
#pragma once

#include "base/cache_line.h"
#include "sdk/core/listeners.h"
#include "sdk/core/thread.h"

// The one word that all tracing threads write, on a cache line of its own.
extern struct id_counter {
    _Alignas(CACHE_LINE_BYTES) _Atomic uint64_t last;
} correlation_counter __attribute__((visibility("hidden")));

// An id, and one user's share in it. All but `id` are NULL if nobody wants to know of its
// retirement.
struct correlation {
    uint64_t id;
    const struct listeners *retirement;
    struct hold *hold; // counts the users, once there has been a second
};

static inline void correlation_issue_into(struct correlation *issued)
{
    issued->id = atomic_fetch_add_explicit(&correlation_counter.last, 1, memory_order_relaxed) + 1;
    issued->retirement = listeners_of(FIRST_OF_CORRELATION_ID_RETIREMENT);
    issued->hold = NULL;
}

static inline struct correlation correlation_issue(void)
{
    struct correlation issued;
    correlation_issue_into(&issued);
    return issued;
}

static inline uint64_t correlation_last_id(void)
{
    return correlation_counter.last;
}

// Another share in the id, which may be released on any thread.
struct correlation correlation_share(struct thread *thread, struct correlation *original);

void correlation_release_watched(struct thread *thread, const struct correlation *share);

// Call once for each share, after writing its last record.
static inline void correlation_release(struct thread *thread, const struct correlation *share)
{
    if (__builtin_expect(share->retirement != NULL, 0))
        correlation_release_watched(thread, share);
}

// Tells a tool whose buffers have been closed of an id that is still in use. `retirement` is that
// of the id. A storage buffer is not told, since its entry for the id can still be finished.
void correlation_retire_for(struct thread *thread, const struct tool *tool, uint64_t id,
                            const struct listeners *retirement);

void holds_give_up(struct thread *thread);

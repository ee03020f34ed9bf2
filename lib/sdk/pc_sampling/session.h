// The sampling of one GPU: its reservation in the driver, its sampler in the runtime, and the raw
// samples that wait to be parsed.
//
// The reservation is made at once, so that a refusal reaches the tool. The sampler exists while the
// runtime runs, and samples while the context is active.
#pragma once

#include "sdk/core/device_service.h"
#include "sdk/pc_sampling/extension.h"
#include "sdk/pc_sampling/parser.h"

typedef ARRAY_OF(struct raw_sample) raw_samples;

enum {
    MOST_STAGED = 1 << 19 // 32 MiB; the runtime hands over at most this many at once
};

// These are never freed.
struct session {
    const rocprofiler_agent_t *gpu;
    struct context *context;
    struct choice choice;
    _Atomic size_t capacity; // of the device, between two flushes
    atomic_bool is_open, has_sampler;
    atomic_bool may_hold_samples; // it has run since the last flush began

    // Under the lock in session.c.
    uint32_t trace_id; // 0 without a reservation
    runtime_sampler sampler;
    bool is_wanted, is_running;

    // The runtime hands samples over under its own locks, where nothing may wait for a tool.
    pthread_mutex_t staging_lock;
    raw_samples staged;

    // For drain.c. The first two are pushed to by any thread.
    struct stack placed, ended;
    struct parser parser;
    raw_samples parsing;
    struct fifo retiring;
    bool has_undelivered;
};

extern struct registry sessions;

// What is not SUCCESS has been logged. The session does not sample until it is asked to.
rocprofiler_status_t session_open(struct context *context, const rocprofiler_agent_t *gpu,
                                  struct choice choice, struct buffer *buffer,
                                  struct session **opened);
void session_close(struct session *session);

// Starts or stops a context's sessions, now or when the runtime runs.
rocprofiler_status_t sessions_set_wanted(const struct context *context, bool is_wanted);

// The runtime has started; it is about to stop; and that, once their samples have been drained.
void sessions_attach(void);
void sessions_halt(void);
void sessions_detach(void);

// The sampler's samples_ready_t. `data` is the session.
void session_stage(void *data, size_t bytes, size_t lost_count, samples_copy_t copy, void *token);

// Fetches all that the device has sampled so far, and exchanges it for the empty `parsing`.
void session_fetch(struct session *session);

void sessions_after_fork(void);

// How a device service takes part in a dispatch. Services do not know of each other.
//
// A service whose context is active is asked about each kernel, and may answer with a job: packets
// to run before and after the kernel, and whether it must have the GPU to itself (turns.h). Then:
//
//   placed, begin (if it runs alone)  ...  finish, notify, write, release
//
// The kernel's correlation id retires after `write`. A job whose kernel is never submitted, or
// never ends, goes straight to `release`; and so does one that is void, after `cancel`.
#pragma once

#include "sdk/core/device_service.h"
#include "sdk/hsa/pending.h"
#include "sdk/hsa/placement.h"

struct queue;

// A member of the service's own struct.
struct job {
    struct node link;
    const struct job_hooks *hooks;
    // aqlprofile's packets, whose commands are in host memory until the release. Only a job that
    // runs alone may have any after the kernel.
    const void *before, *after;
    uint32_t before_count, after_count;
    bool runs_alone;
    bool uses_counters; // only a kernel's first such job is kept
    bool has_callback;  // it wants `notify`
    bool is_void;       // its packets may have been skipped
};

// What a service is asked about.
struct launch {
    const rocprofiler_agent_t *gpu;
    const rocprofiler_kernel_dispatch_info_t *info;
    rocprofiler_async_correlation_id_t correlation_id; // with the external id of its context
    uint64_t stream_id;
    struct correlation *correlation; // to take a share in, for records that come after `write`
};

struct job_hooks {
    // Returns NULL to leave the kernel alone. Runs where the ENQUEUE callbacks do, just after them.
    struct job *(*claim)(struct thread *thread, struct device_service *service,
                         const struct launch *launch);

    // May be NULL. The kernel is about to enter the device's ring. It must not wait. Only a runtime
    // with the PC-sampling extension may have such jobs.
    void (*placed)(struct job *job, const struct placement *placement);

    // May be NULL. Under the settling lock, for a job that runs alone: its turn is put off while
    // this is false, up to the bound.
    bool (*is_ready)(const struct job *job);

    // These two run under the settling lock, so they neither wait nor run a callback. Its packets
    // are about to run; and they all have, and the record has its times. No other kernel that runs
    // alone begins in between, unless this one outlasts the bound.
    void (*begin)(struct job *job);
    void (*finish)(struct thread *thread, struct job *job,
                   const rocprofiler_buffer_tracing_kernel_dispatch_record_t *record);

    // May be NULL. It takes the place of `finish` for a job that is void.
    void (*cancel)(struct job *job);

    // Runs callbacks, on the collector's thread.
    void (*notify)(struct thread *thread, struct job *job);
    // Writes to LANE_DEVICE. A flush may bring it ahead of `notify`.
    void (*write)(struct thread *thread, struct job *job);
    void (*release)(struct job *job);
};

// Gives a packet that each queue of `gpu` is to run once, before its next one; or NULL for none.
// The packet stays as it is while the runtime runs.
typedef const void *queue_preamble_t(const rocprofiler_agent_t *gpu);

// Returns false when memory runs out. Adding one again does nothing.
bool queue_preamble_add(queue_preamble_t *preamble);

// The rest is for this folder.

extern struct registry queue_preambles;

void jobs_claim(struct thread *thread, struct pending *pending, const struct queue *queue);
void jobs_placed(struct pending *pending, const struct placement *placement);
void jobs_begin(struct pending *pending);
void jobs_finish(struct thread *thread, struct pending *pending);
void jobs_notify(struct thread *thread, struct pending *pending);
void jobs_write(struct thread *thread, struct pending *pending);
void jobs_release(struct pending *pending);

// Makes void those that have packets. Returns false if none was left.
bool jobs_void(struct pending *pending);

bool jobs_run_alone(const struct pending *pending);
bool jobs_are_ready(const struct pending *pending);
bool jobs_have_callback(const struct pending *pending);
size_t jobs_packet_count(const struct pending *pending);

// These two append to the queue's rewrite, which has room.
void jobs_append_before(struct pending *pending, struct queue *queue);
void jobs_append_after(const struct pending *pending, struct queue *queue);

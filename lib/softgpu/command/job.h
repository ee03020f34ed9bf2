// Work that takes time (a dispatch, a copy), and the short turns in which threads do it.
//
// One lock covers all queues and jobs. A thread claims a turn under that lock, runs it without, and
// settles it under the lock again. Jobs take turns in rotation, so none can hold up another.
#pragma once

#include "softgpu/device/gfx90a.h"
#include "softgpu/shader/host_trap.h"

#include <stdbool.h>
#include <sys/queue.h>

struct job;
struct queue;

enum turn_outcome {
    TURN_WORKED,
    TURN_WAITED, // its waves only slept
    TURN_ENDED_JOB,
};

// What one thread keeps from turn to turn.
struct turn {
    struct job *job;
    struct shader_core *core;
    struct workgroup *spare_workgroup;
    struct meter *meter; // NULL unless the GPU counts
    uint8_t tracing_engines;
    struct trap_timer timers[MAX_GPUS];
    STAILQ_HEAD(resident_list, resident) workgroups;
};

struct job_kind {
    // Whether a claim might succeed, and so whether another thread is worth waking.
    bool (*has_work)(const struct job *job);
    bool (*claim)(struct job *job, struct turn *turn);
    void (*run)(struct job *job, struct turn *turn);
    enum turn_outcome (*settle)(struct job *job, struct turn *turn);
    // Frees the job, ended or not. None of its turns is running.
    void (*destroy)(struct job *job);
};

struct job {
    TAILQ_ENTRY(job) link;
    const struct job_kind *kind;
    struct queue *queue;
};

// Called, under the lock, by a queue that has parsed a packet.
void job_submit(struct job *job);

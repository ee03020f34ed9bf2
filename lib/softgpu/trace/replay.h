// Gives times to what one shader engine's waves have executed, and writes their tokens. Used under
// the trace unit's lock; the functions that write tokens need the page tables held.
#pragma once

#include "softgpu/trace/samples.h"

struct replay_target {
    unsigned compute_unit, simd_mask; // whose instructions are written
};

// Returns NULL when memory runs out.
struct replay *replay_create(struct token_stream *stream, struct replay_target target,
                             const struct sampler *sampler);

// Gives up the logs that it has. Does nothing with NULL.
void replay_destroy(struct replay *replay);

// The replay has the log until its waves have ended there.
void replay_add(struct replay *replay, struct workgroup_log *log);

// Takes a turn's steps, and replays some if many are waiting. Returns false if memory runs out, or
// too many cannot be replayed.
bool replay_take_turn(struct replay *replay, struct workgroup_log *log,
                      const struct workgroup *group);

// For a workgroup that will not run again.
void replay_cut_short(struct replay *replay, struct workgroup_log *log);

// Replays all that can be. If no wave is left, time then moves on to `idle_until`.
void replay_catch_up(struct replay *replay, uint64_t idle_until);

// These two write at the present time.
void replay_put(struct replay *replay, struct token token);
void replay_put_program(struct replay *replay, const struct program *program);

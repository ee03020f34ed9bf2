// Each GPU's thread trace: its registers, and what the command processor tells it.
//
// A shader engine traces, whatever the queue, from when SQ_THREAD_TRACE_MODE turns it on until that
// turns it off. All but trace_abandon need the page tables held.
#pragma once

#include "softgpu/device/gfx90a.h"
#include "softgpu/trace/steps.h"

// Under the processor's lock, like the next four: bit n is set while engine n traces.
extern uint8_t tracing_engines[MAX_GPUS];

// `gfx_index` is the value of GRBM_GFX_INDEX. These return false if the register is not ours.
bool trace_write(unsigned gpu, uint32_t gfx_index, unsigned pipe, uint32_t address, uint32_t value);
bool trace_read(unsigned gpu, uint32_t gfx_index, uint32_t address, uint32_t *value);

// For a GPU that traces: a pipe has launched a dispatch, or run EVENT_WRITE.
void trace_dispatch(unsigned gpu, const struct shader_dispatch *dispatch);
void trace_event(unsigned gpu, unsigned pipe, unsigned event);

// These bracket a turn of a workgroup, on the thread that runs it, if its engine traced when the
// turn was claimed. `*log` is the workgroup's to keep, and NULL at first and after its end. The
// first returns the observer to run with; after NULL, the second must not be called.
struct shader_observer *trace_begin_turn(unsigned gpu, struct step_recorder *recorder,
                                         struct workgroup_log **log, const struct workgroup *group,
                                         bool is_new);
void trace_end_turn(unsigned gpu, const struct step_recorder *recorder, struct workgroup_log **log,
                    const struct workgroup *group);

// For a workgroup that has a log, and will not run again.
void trace_abandon(unsigned gpu, struct workgroup_log **log);

void trace_reset_after_fork(void);

// The tool that the scenarios share. Each launch has a number of lanes, which is also its external
// id: so a sample's execution mask tells, without the SDK, which launch it came from.
#pragma once

#include "rig.h"

#include <rocprofiler/ext/codeobj.h>
#include <rocprofiler/pc_sampling.h>
#include <rocprofiler/rocprofiler.h>

#define SDK(call) CHECK_EQUAL(call, ROCPROFILER_STATUS_SUCCESS)
#define HOST_TRAP ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP
#define TIME ROCPROFILER_PC_SAMPLING_UNIT_TIME

typedef rocprofiler_pc_sampling_record_host_trap_v0_t sample;

enum {
    INTERVAL = 4,
    // The software GPU runs 64 instructions in a microsecond, and the kernels' loop has four.
    ROUNDS_PER_SAMPLE = INTERVAL * 64 / 4,
    MOST_LAUNCHES = 1024,
    MOST_SAMPLES = 1 << 22,
};

struct launch {
    const char *kernel;
    unsigned lanes;
    uint32_t *has_worked, *may_end;
    hsa_signal_t signal;
    uint64_t code_object_id;
};

extern struct tool {
    rocprofiler_context_id_t context;
    rocprofiler_buffer_id_t buffer;
    const rocprofiler_agent_t *cpu, *gpus[8];
    sample *samples;
    _Atomic size_t sample_count;
    void (*_Atomic on_record)(const rocprofiler_record_header_t *header);

    struct launch launches[MOST_LAUNCHES]; // by dispatch id
    uint64_t launch_count;
    uint64_t code_object_ids[8], load_base; // of the latest loads
    size_t samples_at_unload;
    rocprofiler_ext_codeobj_t *code;
} tool;

// Makes the context and a lossless buffer, and configures nothing.
void tool_create(void);
rocprofiler_buffer_id_t tool_new_buffer(size_t watermark);
rocprofiler_status_t tool_configure(unsigned gpu);

// Starts the runtime with the kernels of this folder.
void start_runtime(void);
void reload_kernels(unsigned gpu);

// All three steps for GPU 0, with the context active.
void start_sampling(void);

enum launch_option {
    WITH_SIGNAL = 1,
    WITH_BARRIER = 2,
    HELD = 4, // until `may_end` is set
    ON_GPU_1 = 8,
};

// The kernel's loop is worth `samples` samples.
struct launch *launch_work(hsa_queue_t *queue, const char *kernel, unsigned lanes, unsigned samples,
                           unsigned options);

// Waits for all of a queue's kernels.
void synchronise(hsa_queue_t *queue);

// Flushes, and requires that every sample has its own launch's ids, code object and kernel.
void check_samples(void);

void keep_sample(const sample *arrived);
size_t samples_of(const struct launch *launch);
uint64_t incident(const char *name);

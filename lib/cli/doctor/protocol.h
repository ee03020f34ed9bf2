// What `rocprofv3 doctor` and its probe agree on. The probe is the program that is profiled:
//
//     doctor-probe survey
//     doctor-probe WORKLOAD GPU              GPU counts the HSA runtime's GPUs from 0
//     doctor-probe code-object NAME ROUNDS   writes the kernel for a GPU of that name
//
// It tells what it has found and done in facts: lines of a key, a space and a value.
#pragma once

#include <stdint.h>

#define PROBE_FILE "lib/rocprofiler-sdk/doctor-probe"

// In the folder of a GPU's device in sysfs.
#define POWER_LEVEL_FILE "power_dpm_force_performance_level"

#define FACT_STEP "step"               // what it is about to do, as in "starting HSA"
#define FACT_ERROR "error"             // why it gave up
#define FACT_UNAVAILABLE "unavailable" // why this machine cannot run the workload
#define FACT_REMEDY "remedy"           // for that, or for having no GPU
#define FACT_DONE "done"

// Of the survey.
#define FACT_LINE "line"             // for the report: a label, which may be empty, a tab and text
#define FACT_GPU "gpu"               // the heading of each GPU that the runtime has
#define FACT_AQLPROFILE "aqlprofile" // it is there

// Of a workload.
#define FACT_PCI_ADDRESS "pci-address" // the domain, above the driver's 32 bits of location_id
#define FACT_COMPUTE_UNITS "compute-units"
#define FACT_WAVE_SIZE "wave-size"
#define FACT_BEGAN "began" // each batch of launches, or each copy, on the boot clock
#define FACT_ENDED "ended"

// The kernel counts down from a number of rounds, and touches no memory:
//
//           s_mov_b32 s0, ROUNDS
//     loop: v_mov_b32 v0, 0
//           s_sub_u32 s0, s0, 1
//           s_cmp_lg_u32 s0, 0
//           s_cbranch_scc1 loop
//           s_endpgm
//
// The vector instruction reads no SGPR: on gfx12, the loop would then need s_wait_alu to be sure of
// seeing its own counter.
#define KERNEL_NAME "count_down"
enum {
    KERNEL_ADDRESS = 0x1000, // in its code object
    LOOP_ADDRESS = KERNEL_ADDRESS + 8,
    LOOP_INSTRUCTIONS = 4, // of which one is a vector instruction
    END_ADDRESS = LOOP_ADDRESS + 4 * LOOP_INSTRUCTIONS,
    WORKGROUP_SIZE = 256,
};

// Launches of the kernel on one queue. Only the last of a batch has a signal, and is waited for.
struct launches {
    const char *name;
    uint32_t rounds;
    uint32_t batches, batch_size;
    uint32_t workgroups_per_cu;
    uint32_t milliseconds; // there are further batches until so much time has passed
};

// Each launch of a batch has a size of its own, so that a record cannot pass for another.
static inline uint64_t launch_workgroups(const struct launches *launches, uint64_t compute_units,
                                         uint64_t number)
{
    return launches->workgroups_per_cu * compute_units + number % launches->batch_size + 1;
}

extern const struct launches timed_launches, counted_launches, sampled_launches, traced_launches;

// One batch of timed_launches, through HIP.
#define HIP_WORKLOAD "hip"

// A copy to the GPU, and one of its first part back.
#define COPY_WORKLOAD "copy"
enum {
    BYTES_TO_GPU = 3 << 20,
    BYTES_TO_HOST = 1 << 20,
};

// Faults that the user asks for. The variable holds NAME[:KEY=VALUE]..., with commas between
// faults. Any thread may call these.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FAULTS_VARIABLE "SOFTGPU_FAULTS"

enum injected_fault {
    // Of a dispatch
    INJECT_MEMORY_FAULT,
    INJECT_ILLEGAL_INSTRUCTION,
    INJECT_HANG,
    INJECT_RESET,
    INJECT_ZERO_TIMES,
    INJECT_BACKWARD_TIMES,
    INJECT_OVERLAPPING_TIMES,
    INJECT_NESTED_TIMES,
    // Of other occasions
    INJECT_COPY_HANG,
    INJECT_COMMAND_HANG,
    INJECT_IOCTL,
    // Lasting
    INJECT_MEMORY_LIMIT,
    INJECT_EVENT_LIMIT,
    INJECT_ZERO_COUNTERS,
    INJECT_UNKNOWN_MODEL,
    INJECT_NO_TOPOLOGY,
    INJECT_SHORT_TOPOLOGY,
    INJECT_NO_PERMISSION,
    INJECT_NO_DRIVER,
};

enum {
    INJECTION_COMPLAINT_CAPACITY = 1024,
};

// Returns false, and what is wrong, if this is no list of faults for a machine with so many GPUs.
bool injection_check(const char *text, unsigned gpu_count,
                     char complaint[INJECTION_COMPLAINT_CAPACITY]);

// The rest follow the environment, as it is at the first call. Sets have bit n for fault n.
uint32_t injection_wanted(void);

static inline bool injection_includes(uint32_t faults, enum injected_fault fault)
{
    return faults >> fault & 1;
}

static inline bool injection_has(enum injected_fault fault)
{
    return injection_includes(injection_wanted(), fault);
}

bool injection_affects(enum injected_fault fault, unsigned gpu);

// The least limit that is set for this GPU, or `otherwise` if that is less.
uint64_t injection_limit(enum injected_fault fault, unsigned gpu, uint64_t otherwise);

// Each of these counts an occasion, and says what befalls it: a set of faults, a hang, an errno.
uint32_t injection_count_dispatch(unsigned gpu, const char *kernel, bool is_runtimes_own);
bool injection_count_hang(enum injected_fault fault, unsigned gpu);
int injection_count_ioctl(unsigned number);

void injection_reset_after_fork(void);

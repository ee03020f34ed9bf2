// The settings of PC sampling, which both the launcher and the recorder read.
#pragma once

#include <rocprofiler/fwd.h>

#include <stdbool.h>

#define SAMPLING_VARIABLE "ROCPROF_PC_SAMPLING"
#define SAMPLING_METHOD_VARIABLE "ROCPROF_PC_SAMPLING_METHOD"
#define SAMPLING_UNIT_VARIABLE "ROCPROF_PC_SAMPLING_UNIT"
#define SAMPLING_INTERVAL_VARIABLE "ROCPROF_PC_SAMPLING_INTERVAL"

enum {
    SAMPLING_PROBLEM_MAX = 256,
};

// What is 0 is left to be chosen for each GPU.
struct sampling_request {
    rocprofiler_pc_sampling_method_t method;
    rocprofiler_pc_sampling_unit_t unit;
    uint64_t interval;
};

extern const char *const sampling_method_names[ROCPROFILER_PC_SAMPLING_METHOD_LAST];
extern const char *const sampling_unit_names[ROCPROFILER_PC_SAMPLING_UNIT_LAST];

// As SAMPLING_VARIABLE says; or, if that is not set, whether any of the others is.
bool sampling_is_requested(void);

// Returns false, with a sentence in `problem`, if a variable is malformed.
bool sampling_request_read(struct sampling_request *request, char problem[SAMPLING_PROBLEM_MAX]);

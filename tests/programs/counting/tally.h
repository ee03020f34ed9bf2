// Lets a test program count its own kernels, and look at the totals as it runs.
#pragma once

#include "scenario.h"

#include <rocprofiler-sdk/rocprofiler.h>

#define SDK(call) CHECK_EQUAL(call, ROCPROFILER_STATUS_SUCCESS)
#define REFUSED(call, status) CHECK_EQUAL(call, ROCPROFILER_STATUS_ERROR_##status)

ROCPROFILER_EXTERN_C_INIT

enum {
    LANES = 64,
    ENGINES = 8,             // so many records has an SQ counter
    UNCOUNTED_WORKGROUP = 1, // kernels with workgroups of this size are left alone
    MOST_COUNTERS = 8,
    MOST_RESULTS = 1 << 14,
};

struct result {
    rocprofiler_dispatch_counting_service_data_t dispatch;
    double totals[MOST_COUNTERS]; // in the order of the names
};

// The results are valid after `flush`.
extern struct tally {
    rocprofiler_context_id_t context;
    rocprofiler_buffer_id_t buffer; // for `flush`
    size_t gpu_count;
    rocprofiler_agent_id_t gpus[2];
    rocprofiler_counter_config_id_t configs[2]; // what `choose_config` answers
    size_t count;
    struct result results[MOST_RESULTS];
} tally;

// Makes the context, and each GPU's config of the counters `names`, which are separated by spaces.
// With NULL, the GPUs and configs are left to the caller.
void prepare_tally(const char *names);

// The same, and starts counting by callback.
void start_tally(const char *names);

rocprofiler_counter_config_id_t new_config(size_t gpu, const char *names);
void flush(void);

// The two callbacks. The user data is the dispatch's id, negated.
void choose_config(rocprofiler_dispatch_counting_service_data_t dispatch,
                   rocprofiler_counter_config_id_t *config, rocprofiler_user_data_t *user_data,
                   void *unused);
void add_result(rocprofiler_dispatch_counting_service_data_t dispatch,
                rocprofiler_counter_record_t *records, size_t count,
                rocprofiler_user_data_t user_data, void *unused);

// The count of one incident, or of all that lose something if `name` is NULL.
uint64_t incidents(const char *name);

ROCPROFILER_EXTERN_C_FINI

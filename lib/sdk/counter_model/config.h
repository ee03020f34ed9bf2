// A set of one GPU's counters that fits one pass: the events to program, and the way from their
// values to records. A config never changes, and any thread may use it.
//
// To count: give `events` to aqlprofile's pmc_create_packets; when the read packet has run, call
// counter_config_read and then counter_config_evaluate. Nothing here takes a lock, and only the
// last release of a destroyed config touches the heap.
#pragma once

#include "sdk/aqlprofile/aqlprofile.h"

#include <rocprofiler/fwd.h>

struct counter_config {
    rocprofiler_counter_config_id_t id; // never 0, and never reused
    const rocprofiler_agent_t *agent;   // aqlprofile_agent gives the library's handle for it

    // One for each instance of each event's block. There are none if every counter is a constant.
    const aqlprofile_pmc_event_t *events;
    uint32_t event_count;

    // The lengths of the three arrays below. Any may be 0.
    size_t raw_count, scratch_count, record_count;
};

// Takes a reference. Returns NULL if there is no such config, or the tool has destroyed it.
const struct counter_config *counter_config_acquire(rocprofiler_counter_config_id_t id);

// Takes another reference, for a caller that holds one.
void counter_config_retain(const struct counter_config *config);

void counter_config_release(const struct counter_config *config);

// Where in the raw array a value from aqlprofile's pmc_iterate_data goes, or SIZE_MAX if the config
// has no such event. Add the value to what is there: on some GPUs, several samples share a place.
size_t counter_config_raw_index(const struct counter_config *config, aqlprofile_pmc_event_t event,
                                uint64_t sample);

// Fills `raw` with what the read packet of `packets` stored. Returns false if aqlprofile fails.
bool counter_config_read(const struct counter_config *config, aqlprofile_handle_t packets,
                         uint64_t *raw);

// Writes a record for each instance of each counter, in the order in which the tool listed them.
// Sets `id`, `counter_value` and `agent_id`, and the other two fields to the values given.
void counter_config_evaluate(const struct counter_config *config, const uint64_t *raw,
                             double *scratch, rocprofiler_dispatch_id_t dispatch_id,
                             rocprofiler_user_data_t user_data,
                             rocprofiler_counter_record_t *records);

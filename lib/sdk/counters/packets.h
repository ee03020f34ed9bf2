// The packets that start, read and stop a config's counters, with the memory that they use.
//
// A GPU counts one thing at a time, and its results are read before it starts the next. So one set
// serves every use of a config, however many are queued. Any thread may call these functions.
#pragma once

#include "base/array.h"
#include "sdk/counter_model/config.h"

struct counter_packets {
    const struct counter_config *config;
    // With headers, and no signal. They are unused if the config has no events.
    aqlprofile_packet_t start, read_and_stop[2];

    // For packets.c.
    aqlprofile_handle_t handle;
    size_t users;
    uint64_t last_use;
    bool is_stale;
};

// For a running runtime. Returns NULL, which is counted, if the packets cannot be made. They keep a
// reference to the config.
struct counter_packets *packets_acquire(const struct counter_config *config);
void packets_release(struct counter_packets *packets);

// The memory for turning results into records. A zeroed one is empty.
struct counter_workspace {
    ARRAY_OF(uint64_t) raw;
    ARRAY_OF(double) scratch;
};

// Makes the config's records from what the read packet has stored. A failure is counted.
bool packets_evaluate(const struct counter_packets *packets, struct counter_workspace *workspace,
                      rocprofiler_dispatch_id_t dispatch_id, rocprofiler_user_data_t user_data,
                      rocprofiler_counter_record_t *records);

// For a runtime that is about to stop.
void packets_detach(void);

void packets_after_fork(void);

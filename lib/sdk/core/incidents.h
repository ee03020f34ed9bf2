// Counts of what was dropped, repaired or could not be traced, by reason.
#pragma once

#include "base/log.h"

#include <rocprofiler/ext/incidents.h>

#include <stdatomic.h>

// A reason. It is a static variable of whoever counts it.
struct incident {
    const char *name, *description; // the description follows a count, or "some"
    rocprofiler_ext_incident_class_t class;
    enum log_level level; // LOG_INFO where it is routine, or the tool is told some other way
    _Atomic uint64_t count;
    atomic_bool is_listed;
    struct incident *_Atomic next;
};

// clang-format off
#define INCIDENT(name, class, level, description) \
    {#name, description, ROCPROFILER_EXT_INCIDENT_##class, level, 0, false, NULL}
// clang-format on

extern struct incident out_of_memory, work_unfinished, runtime_refused, unknown_agent;

// Adds to the count. The first time, it also logs the reason.
void incident_count(struct incident *incident, uint64_t times) __attribute__((cold));

void incidents_after_fork(void);

// Counts of what was dropped, repaired or could not be traced, by reason.
#pragma once

#include <stdint.h>

enum incident {
    INCIDENT_BUFFER_FULL,
    INCIDENT_STORAGE_REFUSED,
    INCIDENT_OUT_OF_MEMORY,
    INCIDENT_CALLBACK_STUCK,
    INCIDENT_WORK_UNFINISHED,
    INCIDENT_RANGE_LEFT_OPEN,
    INCIDENT_RUNTIME_REFUSED,
    INCIDENT_DEVICE_TIME_MOVED,
    INCIDENT_DEVICE_TIME_MISSING,
    INCIDENT_TEXT_CUT,
    INCIDENT_UNKNOWN_AGENT,
    INCIDENT_UNKNOWN_KERNEL,
    INCIDENT_NO_SCRATCH_EVENTS,
    INCIDENT_HIP_UNREACHABLE,
    INCIDENT_HIP_REACHED_LATE,
    INCIDENT_COUNT,
};

// Adds to a count. The first time, it also warns, unless the tool is told some other way.
void incident_count(enum incident incident, uint64_t times) __attribute__((cold));

void incidents_after_fork(void);

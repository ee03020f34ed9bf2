// The reasons for which events are dropped or repaired, and their counts.
#include "sdk/core/incidents.h"

#include "base/log.h"

#include <rocprofiler/ext/incidents.h>

#define REASON(name, class, level, description) \
    [INCIDENT_##name] = {#name, description, ROCPROFILER_EXT_INCIDENT_##class, level}

static const struct {
    const char *name, *description;
    rocprofiler_ext_incident_class_t class;
    enum log_level level;
} reasons[INCIDENT_COUNT] = {
    REASON(BUFFER_FULL, DROPPED, LOG_INFO, "records were discarded by a full buffer"),
    REASON(STORAGE_REFUSED, DROPPED, LOG_INFO, "records were dropped for lack of storage"),
    REASON(OUT_OF_MEMORY, DROPPED, LOG_WARNING, "events went untraced because memory ran out"),
    REASON(CALLBACK_STUCK, DROPPED, LOG_WARNING,
           "batches were not delivered because a buffer's callback had not returned by the end"),
    REASON(WORK_UNFINISHED, DROPPED, LOG_WARNING,
           "dispatches or copies had not finished when their queue, runtime or process ended"),
    REASON(RANGE_LEFT_OPEN, DROPPED, LOG_INFO, "marker ranges were open when their thread ended"),
    REASON(RUNTIME_REFUSED, DROPPED, LOG_WARNING,
           "dispatches, copies or queues went untraced because the HSA runtime refused a request"),
    REASON(DEVICE_TIME_MOVED, REPAIRED, LOG_INFO,
           "device times were moved to lie between the submission and the sight of completion"),
    REASON(DEVICE_TIME_MISSING, REPAIRED, LOG_WARNING,
           "dispatches or copies had no device times, and were given the host's"),
    REASON(TEXT_CUT, REPAIRED, LOG_WARNING, "marker texts were cut at 16 MiB"),
    REASON(UNKNOWN_AGENT, UNSUPPORTED, LOG_WARNING,
           "queues or copies are untraced because their agent is not in the driver's topology"),
    REASON(UNKNOWN_KERNEL, UNSUPPORTED, LOG_WARNING,
           "dispatches have no kernel name because the loading of their code was not seen"),
    REASON(NO_SCRATCH_EVENTS, UNSUPPORTED, LOG_WARNING,
           "HSA runtimes are too old to report scratch memory: use ROCm 6.1 or later"),
    REASON(HIP_UNREACHABLE, UNSUPPORTED, LOG_WARNING,
           "HIP runtimes have no dispatch table, so their calls are untraced: link "
           "-lrocprofiler-sdk-hip-shim before HIP, or put librocprofiler-sdk-hip-shim.so in "
           "LD_PRELOAD"),
    REASON(HIP_REACHED_LATE, UNSUPPORTED, LOG_WARNING,
           "HIP runtimes were opened with dlopen and reached only as HSA started, so their first "
           "calls are untraced"),
};

static _Atomic uint64_t counts[INCIDENT_COUNT];

void incident_count(enum incident incident, uint64_t times)
{
    if (times && !atomic_fetch_add(&counts[incident], times))
        log_message(reasons[incident].level, "some %s", reasons[incident].description);
}

void incidents_after_fork(void)
{
    for (int i = 0; i < INCIDENT_COUNT; i++)
        counts[i] = 0;
}

rocprofiler_status_t rocprofiler_ext_iterate_incidents(rocprofiler_ext_incident_cb_t callback,
                                                       void *data)
{
    if (!callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    for (int i = 0; i < INCIDENT_COUNT; i++) {
        rocprofiler_ext_incident_t incident = {sizeof incident, reasons[i].class, reasons[i].name,
                                               reasons[i].description, counts[i]};
        if (incident.count && callback(&incident, data))
            break;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

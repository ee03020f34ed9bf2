// The list of reasons that have been counted.
#include "sdk/core/incidents.h"

struct incident out_of_memory =
    INCIDENT(OUT_OF_MEMORY, DROPPED, LOG_WARNING, "events went untraced because memory ran out");
struct incident work_unfinished =
    INCIDENT(WORK_UNFINISHED, DROPPED, LOG_WARNING,
             "dispatches or copies had not finished when their queue, runtime or process ended");
struct incident runtime_refused = INCIDENT(
    RUNTIME_REFUSED, DROPPED, LOG_WARNING,
    "dispatches, copies or queues went untraced because the HSA runtime refused a request");
struct incident unknown_agent =
    INCIDENT(UNKNOWN_AGENT, UNSUPPORTED, LOG_WARNING,
             "queues or copies are untraced because their agent is not in the driver's topology");

static struct incident *_Atomic first; // in the order in which they first happened

void incident_count(struct incident *incident, uint64_t times)
{
    if (!times || atomic_fetch_add(&incident->count, times))
        return;
    if (!atomic_exchange(&incident->is_listed, true)) {
        struct incident *_Atomic *end = &first;
        for (struct incident *taken = NULL; !atomic_compare_exchange_strong(end, &taken, incident);
             taken = NULL)
            end = &taken->next;
    }
    log_message(incident->level, "some %s", incident->description);
}

void incidents_after_fork(void)
{
    for (struct incident *incident = first; incident; incident = incident->next)
        incident->count = 0;
}

rocprofiler_status_t rocprofiler_ext_iterate_incidents(rocprofiler_ext_incident_cb_t callback,
                                                       void *data)
{
    if (!callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    for (const struct incident *each = first; each; each = each->next) {
        rocprofiler_ext_incident_t incident = {sizeof incident, each->class, each->name,
                                               each->description, each->count};
        if (incident.count && callback(&incident, data))
            break;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

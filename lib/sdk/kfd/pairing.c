// The starts that await their ends. An end takes the newest that fits, so a start whose end was
// lost spoils no later range. Older drivers report no end for a migration that moved nothing.
#include "sdk/kfd/pairing.h"

#include <string.h>

// Returns the count if there is none.
static size_t newest_like(const struct pairing *pairing, enum kfd_smi_event type,
                          const struct driver_event *event)
{
    for (size_t i = pairing->count; i-- > 0;) {
        const struct driver_event *start = &pairing->starts[i];
        if (start->type == type && start->pid == event->pid && start->start == event->start &&
            start->end == event->end && start->gpu == event->gpu && start->from == event->from &&
            start->to == event->to)
            return i;
    }
    return pairing->count;
}

static bool take(struct pairing *pairing, size_t index, struct driver_event *start)
{
    if (index == pairing->count)
        return false;
    struct driver_event *place = &pairing->starts[index];
    *start = *place;
    memmove(place, place + 1, (--pairing->count - index) * sizeof *place);
    return true;
}

// Evictions for different causes overlap. The same pages do not migrate or fault twice at once.
static enum pairing_outcome begin(struct pairing *pairing, const struct driver_event *start,
                                  struct driver_event *abandoned)
{
    bool abandons = (start->type != KFD_SMI_EVENT_QUEUE_EVICTION &&
                     take(pairing, newest_like(pairing, start->type, start), abandoned)) ||
                    (pairing->count == MOST_OPEN_STARTS && take(pairing, 0, abandoned));
    pairing->starts[pairing->count++] = *start;
    return abandons ? PAIRING_UNPAIRED : PAIRING_NOTHING;
}

static enum pairing_outcome finish(struct pairing *pairing, enum kfd_smi_event start_type,
                                   const struct driver_event *end, struct driver_event *other)
{
    if (take(pairing, newest_like(pairing, start_type, end), other))
        return PAIRING_PAIRED;
    *other = *end;
    return PAIRING_UNPAIRED;
}

enum pairing_outcome pairing_add(struct pairing *pairing, const struct driver_event *event,
                                 struct driver_event *other)
{
    switch (event->type) {
    case KFD_SMI_EVENT_MIGRATE_START:
    case KFD_SMI_EVENT_PAGE_FAULT_START:
    case KFD_SMI_EVENT_QUEUE_EVICTION:
        return begin(pairing, event, other);
    case KFD_SMI_EVENT_MIGRATE_END:
        return finish(pairing, KFD_SMI_EVENT_MIGRATE_START, event, other);
    case KFD_SMI_EVENT_PAGE_FAULT_END:
        return finish(pairing, KFD_SMI_EVENT_PAGE_FAULT_START, event, other);
    case KFD_SMI_EVENT_QUEUE_RESTORE:
        return event->is_rescheduled ? PAIRING_NOTHING
                                     : finish(pairing, KFD_SMI_EVENT_QUEUE_EVICTION, event, other);
    default:
        return PAIRING_NOTHING;
    }
}

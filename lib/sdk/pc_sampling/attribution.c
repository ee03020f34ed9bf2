// Choosing among the dispatches that have had one slot.
#include "sdk/pc_sampling/attribution.h"

#include "base/clock.h"
#include "sdk/core/incidents.h"

// The runtime converts each of the device's times with its estimate of the moment.
#define CLOCK_ERROR_NS (5 * NS_PER_US)

static struct incident ambiguous = INCIDENT(
    PC_SAMPLE_AMBIGUOUS, DROPPED, LOG_WARNING,
    "PC samples have no dispatch id, because two launches of their kernel ran at once from "
    "the same slot of a queue; a larger queue avoids that");

bool occupancy_add(struct occupancy *occupancy, struct occupant *occupant)
{
    occupant->later = NULL;
    struct occupant *last = map_get(&occupancy->oldest_in_slot, occupant->slot);
    if (!last)
        return map_put(&occupancy->oldest_in_slot, occupant->slot, occupant);
    while (last->later)
        last = last->later;
    last->later = occupant;
    return true;
}

void occupancy_remove(struct occupancy *occupancy, struct occupant *occupant)
{
    struct occupant *earlier = map_get(&occupancy->oldest_in_slot, occupant->slot);
    if (earlier == occupant) {
        map_remove(&occupancy->oldest_in_slot, occupant->slot);
        if (occupant->later) // there is room, since one has just left
            map_put(&occupancy->oldest_in_slot, occupant->slot, occupant->later);
        return;
    }
    while (earlier && earlier->later != occupant)
        earlier = earlier->later;
    if (earlier)
        earlier->later = occupant->later;
}

static uint64_t distance_from_run(const struct occupant *occupant, uint64_t time)
{
    uint64_t end = occupant->end, start = occupant->start;
    return time < start ? start - time : time > end ? time - end : 0;
}

static bool has_ended(const struct occupant *occupant)
{
    return occupant->end != UINT64_MAX;
}

// Of two that cannot have run together, the later one's start is the better boundary if it is
// known.
static bool later_is_nearer(const struct occupant *earlier, const struct occupant *later,
                            uint64_t time)
{
    return distance_from_run(earlier, time) >
           (has_ended(later) ? distance_from_run(later, time) : CLOCK_ERROR_NS);
}

const struct occupant *occupant_choose(const struct occupant *oldest, uint64_t time, uint64_t pc,
                                       const struct code_range *code)
{
    const struct occupant *best = oldest;
    bool is_tied = false;
    for (const struct occupant *rival = oldest->later; rival; rival = rival->later) {
        bool wins;
        if (rival->starts_behind > best->index || distance_from_run(best, time) > CLOCK_ERROR_NS ||
            distance_from_run(rival, time) > CLOCK_ERROR_NS) {
            wins = later_is_nearer(best, rival, time);
        } else if (rival->kernel_id != best->kernel_id) {
            wins = code && code_range_kernel_at(code, pc) == rival->kernel_id;
        } else {
            // One that has not ended is a whole ring behind, and as a rule has not started either.
            wins = later_is_nearer(best, rival, time);
            is_tied |= has_ended(rival) && !distance_from_run(best, time) &&
                       !distance_from_run(rival, time);
        }
        if (wins) {
            best = rival;
            is_tied = false;
        }
    }
    if (!is_tied)
        return best;
    incident_count(&ambiguous, 1);
    return NULL;
}

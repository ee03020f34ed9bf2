// Counting the packets in a ring whose read index cannot be seen.
#include "sdk/hsa/ring_room.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/wait.h"

#include <stdlib.h>
#include <string.h>

#define POLL_NS (50 * NS_PER_US)
#define QUIET_WAIT_NS (10 * NS_PER_S)

enum {
    CHECKPOINTS_PER_LAP = 8,
    CHECKPOINTS = 2 * CHECKPOINTS_PER_LAP, // so each has long completed when its turn comes again
};

struct ring_room {
    uint64_t size, written;
    uint64_t gone; // the read index is at least this
    uint64_t placed, passed, last_position;
    struct {
        hsa_signal_t signal;
        uint64_t position;
    } checkpoints[CHECKPOINTS];
};

struct ring_room *ring_room_create(uint32_t ring_size)
{
    struct ring_room *room = calloc(1, sizeof *room);
    for (int i = 0; room && i < CHECKPOINTS; i++) {
        if (HSA(hsa_amd_signal_create)(0, 0, NULL, HSA_AMD_SIGNAL_AMD_GPU_ONLY,
                                       &room->checkpoints[i].signal)) {
            ring_room_destroy(room);
            return NULL;
        }
    }
    if (room)
        room->size = ring_size;
    return room;
}

void ring_room_destroy(struct ring_room *room)
{
    for (int i = 0; room && i < CHECKPOINTS; i++)
        if (room->checkpoints[i].signal.handle)
            HSA(hsa_signal_destroy)(room->checkpoints[i].signal);
    free(room);
}

// This wait stands in for the program's own, and going on would abort it; so it has no bound.
static void pass_checkpoint(struct ring_room *room)
{
    size_t oldest = room->passed++ % CHECKPOINTS;
    uint64_t deadline = 0;
    while (HSA(hsa_signal_load_scacquire)(room->checkpoints[oldest].signal) > 0) {
        if (!deadline)
            deadline = deadline_in(QUIET_WAIT_NS);
        else if (deadline_has_passed(deadline))
            log_warning_once("a launch has waited ten seconds for room in its queue. If the queue "
                             "waits for this thread, make it larger or use ROCm 6 or later");
        sleep_for(POLL_NS);
    }
    room->gone = room->checkpoints[oldest].position;
}

size_t ring_room_admit(struct ring_room *room, hsa_kernel_dispatch_packet_t *packets, size_t count)
{
    bool adds_checkpoint =
        room->written + count - room->last_position >= room->size / CHECKPOINTS_PER_LAP;
    uint64_t end = room->written + count + adds_checkpoint;

    // The runtime wants a slot to spare.
    while (end - room->gone >= room->size && room->passed < room->placed)
        pass_checkpoint(room);
    room->written = end;
    if (!adds_checkpoint)
        return count;

    size_t newest = room->placed++ % CHECKPOINTS;
    room->last_position = room->checkpoints[newest].position = end - 1;
    HSA(hsa_signal_silent_store_relaxed)(room->checkpoints[newest].signal, 1);
    hsa_barrier_and_packet_t checkpoint = {
        .header = HSA_PACKET_TYPE_BARRIER_AND << HSA_PACKET_HEADER_TYPE,
        .completion_signal = room->checkpoints[newest].signal,
    };
    memcpy(&packets[count], &checkpoint, sizeof checkpoint);
    return count + 1;
}

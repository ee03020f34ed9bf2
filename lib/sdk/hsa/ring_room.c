// Counting the packets in a ring whose read index cannot be seen.
#include "sdk/hsa/ring_room.h"

#include "base/clock.h"
#include "base/registry.h"
#include "sdk/core/listeners.h"
#include "sdk/core/worker.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define POLL_NS (50 * NS_PER_US)
#define SLOW_POLL_NS NS_PER_MS

enum {
    QUICK_POLLS = 200,

    CHECKPOINTS_PER_LAP = 8,
    CHECKPOINTS = 2 * CHECKPOINTS_PER_LAP, // so each has long completed when its turn comes again

    // What one of the program's packets may become, with a checkpoint.
    PLAIN_GROWTH = 3,
    GROWTH_WITH_JOBS = 16,
};

// These are reused and never freed, so that they can be searched without a lock.
struct ring_room {
    struct worker ringer;
    pthread_mutex_t lock;              // held while the doorbell is rung
    const hsa_queue_t *_Atomic handle; // NULL once it is closed
    _Atomic uint64_t doorbell;
    _Atomic uint64_t asked, rung; // how often the ringer has been asked, and up to when it has rung
    bool is_taken;

    // The handler runs without the other lock if a device, or another handler, has rung.
    pthread_mutex_t count_lock;
    struct count {
        uint64_t size, written;
        uint64_t gone; // the read index is at least this
        uint64_t placed, passed, last_position;
        struct {
            hsa_signal_t signal;
            uint64_t position;
        } checkpoints[CHECKPOINTS];
    } count;
};

static struct registry rooms;
static __thread bool is_ringing;

static void ring_and_unlock(struct ring_room *room, hsa_signal_value_t value)
{
    is_ringing = true;
    if (room->handle)
        HSA(hsa_signal_store_screlease)((hsa_signal_t){room->doorbell}, value);
    is_ringing = false;
    pthread_mutex_unlock(&room->lock);
}

static bool is_asked(struct worker *ringer)
{
    const struct ring_room *room = (struct ring_room *)ringer;
    return room->asked != room->rung;
}

static void ring_as_asked(struct worker *ringer)
{
    struct ring_room *room = (struct ring_room *)ringer;
    uint64_t asked = room->asked;
    pthread_mutex_lock(&room->lock);
    ring_and_unlock(room, 0); // an intercept queue goes by its write index
    room->rung = asked;
}

static struct ring_room *take_unused(void)
{
    struct ring_room *room;
    registry_each(&rooms, room)
        if (!room->is_taken)
            return room;
    if (!(room = malloc(sizeof *room)))
        return NULL;
    *room = (struct ring_room){
        .ringer = {.name = "rocprof-ring", .has_work = is_asked, .work = ring_as_asked},
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .count_lock = PTHREAD_MUTEX_INITIALIZER,
    };
    if (registry_add(&rooms, room))
        return room;
    free(room);
    return NULL;
}

struct ring_room *ring_room_create(const hsa_queue_t *handle)
{
    struct ring_room *room = take_unused();
    if (!room)
        return NULL;
    room->count = (struct count){.size = handle->size};
    for (int i = 0; i < CHECKPOINTS; i++) {
        if (HSA(hsa_amd_signal_create)(0, 0, NULL, HSA_AMD_SIGNAL_AMD_GPU_ONLY,
                                       &room->count.checkpoints[i].signal)) {
            ring_room_destroy(room);
            return NULL;
        }
    }
    room->is_taken = true;
    room->doorbell = handle->doorbell_signal.handle;
    room->handle = handle;
    return room;
}

void ring_room_close(struct ring_room *room)
{
    if (!room)
        return;
    room->handle = NULL;
    if (!is_ringing) {
        pthread_mutex_lock(&room->lock);
        pthread_mutex_unlock(&room->lock);
    }
    room->doorbell = 0;
}

void ring_room_destroy(struct ring_room *room)
{
    if (!room)
        return;
    room->handle = NULL;
    room->doorbell = 0;
    for (int i = 0; i < CHECKPOINTS; i++)
        if (room->count.checkpoints[i].signal.handle)
            HSA(hsa_signal_destroy)(room->count.checkpoints[i].signal);
    room->is_taken = false;
}

// Whether so many more packets would leave the slot to spare that the runtime wants.
static bool has_room_for(struct count *count, uint64_t packets)
{
    while (count->written + packets - count->gone >= count->size) {
        size_t oldest = count->passed % CHECKPOINTS;
        if (count->passed == count->placed ||
            HSA(hsa_signal_load_scacquire)(count->checkpoints[oldest].signal) > 0)
            return false;
        count->gone = count->checkpoints[oldest].position;
        count->passed++;
    }
    return true;
}

// It leaves a quarter of the ring for what other threads add meanwhile.
static bool surely_fits(struct ring_room *room, const hsa_queue_t *handle)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_KERNEL_DISPATCH);
    uint64_t growth = listeners && (listeners->has_gates || listeners->has_jobs) ? GROWTH_WITH_JOBS
                                                                                 : PLAIN_GROWTH;
    uint64_t seen = HSA(hsa_queue_load_read_index_scacquire)(handle);
    uint64_t unseen = HSA(hsa_queue_load_write_index_scacquire)(handle) - seen;
    pthread_mutex_lock(&room->count_lock);
    bool fits = has_room_for(&room->count, unseen * growth + handle->size / 4);
    pthread_mutex_unlock(&room->count_lock);
    return fits;
}

static struct ring_room *room_of(hsa_signal_t doorbell)
{
    struct ring_room *room;
    registry_each(&rooms, room)
        if (room->doorbell == doorbell.handle)
            break;
    return room;
}

// Returns false if the ringer has been asked, since it may hold the lock for as long as it likes.
static bool lock_unless_asked(struct ring_room *room)
{
    while (!is_asked(&room->ringer))
        if (!pthread_mutex_trylock(&room->lock) ||
            lock_until(&room->lock, deadline_in(SLOW_POLL_NS)))
            return true;
    return false;
}

static bool ring_if_it_fits(struct ring_room *room, hsa_signal_value_t value)
{
    if (!lock_unless_asked(room))
        return false;
    const hsa_queue_t *handle = room->handle;
    bool fits = !handle || surely_fits(room, handle);
    if (fits)
        ring_and_unlock(room, value);
    else
        pthread_mutex_unlock(&room->lock);
    return fits;
}

bool ring_room_ring(hsa_signal_t doorbell, hsa_signal_value_t value)
{
    struct ring_room *room = room_of(doorbell);
    if (!room || is_ringing) // the runtime itself puts off a doorbell that a handler rings
        return false;
    int saved_errno = errno;
    if (!ring_if_it_fits(room, value)) {
        room->asked++;
        if (!worker_wake(&room->ringer))
            ring_as_asked(&room->ringer);
    }
    errno = saved_errno;
    return true;
}

static size_t add_packets(struct count *count, hsa_kernel_dispatch_packet_t *packets, size_t total)
{
    count->written += total;
    if (count->written - count->last_position < count->size / CHECKPOINTS_PER_LAP)
        return total;
    size_t newest = count->placed++ % CHECKPOINTS;
    count->last_position = count->checkpoints[newest].position = count->written++;
    HSA(hsa_signal_silent_store_relaxed)(count->checkpoints[newest].signal, 1);
    hsa_barrier_and_packet_t checkpoint = {
        .header = HSA_PACKET_TYPE_BARRIER_AND << HSA_PACKET_HEADER_TYPE,
        .completion_signal = count->checkpoints[newest].signal,
    };
    memcpy(&packets[total], &checkpoint, sizeof checkpoint);
    return total + 1;
}

// Going on without room would abort the program, so the wait lasts as long as the queue does. A
// ring with no checkpoint to wait for is all but empty.
size_t ring_room_admit(struct ring_room *room, hsa_kernel_dispatch_packet_t *packets, size_t total)
{
    struct count *count = &room->count;
    for (uint64_t polls = 0; room->handle; polls++) {
        pthread_mutex_lock(&room->count_lock);
        bool is_admitted = has_room_for(count, total + 1) || count->passed == count->placed;
        if (is_admitted)
            total = add_packets(count, packets, total);
        pthread_mutex_unlock(&room->count_lock);
        if (is_admitted)
            return total;
        sleep_for(polls < QUICK_POLLS ? POLL_NS : SLOW_POLL_NS);
    }
    return 0;
}

void ring_rooms_after_fork(void)
{
    rooms = (struct registry){0};
}

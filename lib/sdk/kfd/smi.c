// Opening and reading the streams, and the account of what they lose.
#include "sdk/kfd/smi.h"

#include "sdk/agent/agents.h"
#include "sdk/core/incidents.h"
#include "sdk/kfd/driver.h"
#include "sdk/kfd/pairing.h"
#include "sdk/kfd/records.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static struct incident dropped =
    INCIDENT(DRIVER_EVENTS_DROPPED, DROPPED, LOG_WARNING,
             "events were dropped by the driver, because they came faster than they were read");
static struct incident found_full =
    INCIDENT(DRIVER_STREAM_FULL, DROPPED, LOG_WARNING,
             "streams of the driver's events were found full, so it may have dropped events");
static struct incident stream_lost = INCIDENT(
    DRIVER_STREAM_LOST, UNSUPPORTED, LOG_WARNING,
    "streams of the driver's events could not be opened or read, or were closed by the program");
static struct incident malformed = INCIDENT(DRIVER_LINE_MALFORMED, DROPPED, LOG_WARNING,
                                            "events from the driver were malformed or cut short");
static struct incident unknown =
    INCIDENT(DRIVER_EVENT_UNKNOWN, UNSUPPORTED, LOG_WARNING,
             "events from the driver have a type or cause that this release does not know");
static struct incident unpaired = INCIDENT(
    DRIVER_EVENT_UNPAIRED, DROPPED, LOG_INFO,
    "migrations, faults or evictions have no range, because their start or end was not reported");

enum {
    // A read takes all that the driver holds, and its notice of drops is there for the next.
    READS_TO_CATCH_UP = 2,
    READ_BYTES = 1 << 16,
};

struct stream {
    uint32_t gpu_id;
    _Atomic int descriptor; // or -1; this and the next two change under the lock
    _Atomic size_t capacity;
    uint64_t mask;

    // For the thread that reads.
    struct thread *thread;
    struct partial_line partial;
    struct pairing pairing;
    bool was_full, tells_of_drops;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // never held while a record is written
static struct stream *streams[MOST_STREAMS];
static _Atomic size_t stream_count;

static void list_gpus(void)
{
    size_t position = 0;
    const rocprofiler_agent_t *agent;
    for (uint32_t node = 0; position < MOST_STREAMS && (agent = agent_at_runtime_node(node));
         node++) {
        if (agent->type != ROCPROFILER_AGENT_TYPE_GPU || position++ < stream_count)
            continue;
        struct stream *stream = calloc(1, sizeof *stream);
        if (!stream) {
            incident_count(&out_of_memory, 1);
            return;
        }
        stream->gpu_id = agent->gpu_id;
        stream->descriptor = -1;
        streams[stream_count] = stream;
        stream_count++;
    }
}

// Under the lock, as are the next two.
static void lose(struct stream *stream)
{
    if (descriptor_is_kept(stream->descriptor))
        close(stream->descriptor);
    stream->descriptor = -1;
    stream->mask = 0;
    incident_count(&stream_lost, 1);
}

static bool check_open(struct stream *stream)
{
    if (stream->descriptor >= 0 && !descriptor_is_kept(stream->descriptor))
        lose(stream);
    return stream->descriptor >= 0;
}

static void set_mask(struct stream *stream, uint64_t mask)
{
    if (mask == stream->mask || !check_open(stream))
        return;
    stream->mask = mask;
    if (write(stream->descriptor, &mask, sizeof mask) != sizeof mask)
        lose(stream);
}

bool smi_open(void)
{
    bool any = false;
    pthread_mutex_lock(&lock);
    list_gpus();
    for (size_t i = 0; i < stream_count; i++) {
        struct stream *stream = streams[i];
        size_t capacity = stream->capacity;
        if (!check_open(stream))
            stream->descriptor = driver_open_stream(stream->gpu_id, &capacity);
        stream->capacity = capacity;
        if (stream->descriptor < 0) {
            log_warning_once("the driver gives no stream of events for GPU %u: %s", stream->gpu_id,
                             strerror(errno));
            lose(stream);
        }
        set_mask(stream, stream->mask | records_wanted_events());
        any |= stream->descriptor >= 0;
    }
    pthread_mutex_unlock(&lock);
    return any;
}

size_t smi_to_poll(struct pollfd entries[MOST_STREAMS])
{
    size_t count = stream_count;
    for (size_t i = 0; i < count; i++)
        entries[i] = (struct pollfd){.fd = streams[i]->descriptor, .events = POLLIN};
    return count;
}

static void lose_unless_reopened(struct stream *stream, int descriptor)
{
    pthread_mutex_lock(&lock);
    if (stream->descriptor == descriptor)
        lose(stream);
    pthread_mutex_unlock(&lock);
}

void smi_drop_broken(const struct pollfd *entries, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (entries[i].revents & (POLLERR | POLLHUP))
            lose_unless_reopened(streams[i], entries[i].fd);
}

static void count_unpaired(const struct driver_event *event)
{
    incident_count(&unpaired, records_want_range_of(event->type));
}

// After a gap, a start could be matched with the end of a later range. Keeps the types in the mask.
static void abandon_starts(struct pairing *pairing, uint64_t kept_mask)
{
    size_t kept = 0;
    for (size_t i = 0; i < pairing->count; i++) {
        if (kept_mask & KFD_SMI_EVENT_MASK_FROM_INDEX(pairing->starts[i].type))
            pairing->starts[kept++] = pairing->starts[i];
        else
            count_unpaired(&pairing->starts[i]);
    }
    pairing->count = kept;
}

void smi_abandon_starts(void)
{
    for (size_t i = 0; i < stream_count; i++)
        abandon_starts(&streams[i]->pairing, 0);
}

// Most drivers drop in silence. One that tells does so first thing after the read that made room.
static void account_for_fullness(struct stream *stream)
{
    incident_count(&found_full, stream->was_full && !stream->tells_of_drops);
    stream->was_full = false;
}

static void take_line(enum line_verdict verdict, const struct driver_event *event, void *data)
{
    struct stream *stream = data;
    if (verdict != LINE_EVENT) {
        incident_count(verdict == LINE_UNKNOWN ? &unknown : &malformed, 1);
        return;
    }
    if (event->type == KFD_SMI_EVENT_DROPPED_EVENT) {
        stream->tells_of_drops = true;
        incident_count(&dropped, event->dropped);
        abandon_starts(&stream->pairing, 0);
    }
    records_write_event(stream->thread, event);

    struct driver_event other;
    enum pairing_outcome outcome = pairing_add(&stream->pairing, event, &other);
    if (outcome == PAIRING_PAIRED)
        records_write_range(stream->thread, &other, event);
    else if (outcome == PAIRING_UNPAIRED)
        count_unpaired(&other);
}

// The driver's read never blocks. Returns false if it gave nothing.
static bool read_once(struct stream *stream)
{
    static char bytes[READ_BYTES];
    pthread_mutex_lock(&lock);
    ssize_t size = check_open(stream) ? read(stream->descriptor, bytes, sizeof bytes) : 0;
    if (stream->descriptor >= 0 && (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)))
        lose(stream);
    pthread_mutex_unlock(&lock);

    if (size > 0)
        lines_feed(&stream->partial, bytes, size, take_line, stream);
    account_for_fullness(stream);
    stream->was_full = size > 0 && (size_t)size + KFD_SMI_EVENT_MSG_SIZE > stream->capacity;
    return size > 0;
}

void smi_read(struct thread *thread)
{
    for (size_t i = 0; i < stream_count; i++) {
        struct stream *stream = streams[i];
        stream->thread = thread;
        for (int reads = 0; reads < READS_TO_CATCH_UP && read_once(stream);)
            reads++;

        pthread_mutex_lock(&lock);
        set_mask(stream, records_wanted_events());
        uint64_t mask = stream->mask;
        bool is_lost = stream->descriptor < 0;
        pthread_mutex_unlock(&lock);
        abandon_starts(&stream->pairing, mask);
        if (is_lost) {
            incident_count(&malformed, stream->partial.length || stream->partial.is_too_long);
            stream->partial = (struct partial_line){0};
        }
    }
}

// The descriptors are the parent's streams: the child must neither read them nor set their masks.
void smi_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    for (size_t i = 0; i < stream_count; i++)
        if (descriptor_is_kept(streams[i]->descriptor))
            close(streams[i]->descriptor);
    stream_count = 0;
}

// The flight recorder's chunks, which stay mapped and are used again in the order in which they
// came back.
//
// The SDK returns a chunk only when all its entries have ended, so nothing in flight is
// overwritten, and whatever is overwritten ended before the header's `covered_from`. A chunk is
// also spared while it has the call that launched unfinished device work, or a range around that.
//
// A ring grows to its size as it is needed. It goes past that, by at most its allowance, only if
// lent and spared chunks would leave it less than a quarter for history.
#include "journal/writer_state.h"

#include "base/log.h"

#include <string.h>
#include <sys/param.h>

enum {
    CHUNKS_WANTED = 256, // so that many threads can each hold one
    CHUNKS_MAX = 16384,  // each is a mapping, of which a process may have 65,530
    HISTORY_SHARE = 4,
    LEAST_ALLOWANCE = 16 << 20,
    NAMES_RING_SIZE = 256 << 10,
};

static void ring_init(struct ring *ring, uint64_t size)
{
    uint64_t chunk_size = MAX(MIN(size / CHUNKS_WANTED, JOURNAL_CHUNK_SIZE), size / CHUNKS_MAX);
    *ring = (struct ring){.size = size,
                          .limit = size + MAX(size / HISTORY_SHARE, LEAST_ALLOWANCE),
                          .chunk_size = MAX(chunk_size / JOURNAL_PAGE, 1) * JOURNAL_PAGE};
    TAILQ_INIT(&ring->full);
    TAILQ_INIT(&ring->spared);
    TAILQ_INIT(&ring->vacant);
}

void rings_init(struct journal_writer *writer, uint64_t size)
{
    ring_init(&writer->rings[RING_OF_RECORDS], size);
    ring_init(&writer->rings[RING_OF_NAMES], size ? NAMES_RING_SIZE : 0);
}

// What is in flight. The caller holds `lock`, from here on.

// Whoever ends an entry stores its start meanwhile (sdk/core/event.h). Either value will do: a time
// that has moved from the launch to the start is of work that has ended.
static uint64_t field_of(const char *entry_start, rocprofiler_ext_entry_t entry, enum field field)
{
    const struct layout *layout = record_layout(entry.category, entry.kind);
    for (size_t i = 0; layout && i < layout->count; i++)
        if (layout->members[i].field == field && layout->members[i].size == sizeof(uint64_t))
            return __atomic_load_n(
                (const uint64_t *)(entry_start + sizeof entry + layout->members[i].offset),
                __ATOMIC_RELAXED);
    return 0;
}

static void survey_slot(struct in_flight *flying, struct slot *slot)
{
    const char *entries = (const char *)(slot->chunk + 1);
    size_t room = slot->size - sizeof *slot->chunk;
    rocprofiler_ext_entry_t entry;
    for (size_t at = slot->surveyed; (entry = entry_at(entries, at, room)).length;
         at += entry.length) {
        if (entry.state == ROCPROFILER_EXT_ENTRY_BEGUN && entry_is_device_work(entry)) {
            uint64_t time = field_of(entries + at, entry, FIELD_START);
            flying->earliest = MIN(flying->earliest, time);
            flying->latest = MAX(flying->latest, time);
            if (!array_append(&flying->ids, field_of(entries + at, entry, FIELD_CORRELATION_ID)))
                return;
        } else if (at == slot->surveyed) {
            slot->surveyed += entry.length;
        }
    }
}

// Once a lap. The spared chunks are judged afresh.
static void survey(struct journal_writer *writer, struct ring *ring)
{
    struct in_flight *flying = &writer->in_flight;
    flying->surveyed_at = clock_read(CLOCK_BOOTTIME);
    flying->ids.count = flying->latest = 0;
    flying->earliest = UINT64_MAX;
    struct slot *slot;
    TAILQ_FOREACH(slot, &writer->lent, link) {
        survey_slot(flying, slot);
    }
    launches_sort(&flying->ids);
    while ((slot = TAILQ_LAST(&ring->spared, slot_list))) {
        TAILQ_REMOVE(&ring->spared, slot, link);
        TAILQ_INSERT_HEAD(&ring->full, slot, link);
        ring->full_bytes += slot->size;
    }
}

static bool explains_work_in_flight(const struct in_flight *flying, const struct slot *slot)
{
    // The SDK's clock may be a microsecond behind ours.
    if (slot->chunk->released_at < flying->earliest || slot->lent_at > flying->latest + NS_PER_MS)
        return false;
    const char *entries = (const char *)(slot->chunk + 1);
    rocprofiler_ext_entry_t entry;
    for (size_t at = 0; (entry = entry_at(entries, at, slot->chunk->used)).length;
         at += entry.length) {
        const uint64_t *record = (const uint64_t *)(entries + at + sizeof entry);
        if (entry.category == ROCPROFILER_BUFFER_CATEGORY_TRACING &&
            launches_involve(&flying->ids, entry,
                             field_of(entries + at, entry, FIELD_CORRELATION_ID),
                             record[record[0] / sizeof *record]))
            return true;
    }
    return false;
}

// Overwriting

// The header changes first, so that a reader never takes the chunk for a missing one.
static void vacate(struct journal_writer *writer, struct ring *ring, struct slot *slot)
{
    struct journal_header *header = writer->header;
    if (ring == &writer->rings[RING_OF_RECORDS])
        header->covered_from = MAX(header->covered_from, slot->chunk->released_at);
    header->overwritten_chunks++;
    header->overwritten_records += slot->record_count;
    slot->chunk->number = 0;
    TAILQ_INSERT_TAIL(&ring->vacant, slot, link);
}

static struct slot *first_of_size(const struct slot_list *list, size_t size, uint64_t *passed)
{
    struct slot *slot;
    TAILQ_FOREACH(slot, list, link) {
        *passed += slot->size;
        if (slot->size == size)
            break;
    }
    return slot;
}

// Returns a vacant slot; or NULL, if the ring should grow or can give none.
static struct slot *reclaim(struct journal_writer *writer, struct ring *ring, size_t size)
{
    bool is_of_records = ring == &writer->rings[RING_OF_RECORDS];
    for (bool may_survey = is_of_records;;) {
        struct slot *slot = first_of_size(&ring->vacant, size, &(uint64_t){0});
        if (slot) {
            TAILQ_REMOVE(&ring->vacant, slot, link);
            return slot;
        }
        if (ring->bytes + size <= ring->size)
            return NULL;
        slot = TAILQ_FIRST(&ring->full);
        if (may_survey && (!slot || slot->chunk->released_at > writer->in_flight.surveyed_at)) {
            survey(writer, ring);
            may_survey = false;
        }
        uint64_t passed = 0;
        if (!first_of_size(&ring->full, size, &passed) ||
            (ring->full_bytes - passed < ring->size / HISTORY_SHARE &&
             ring->bytes + size <= ring->limit))
            return NULL;

        slot = TAILQ_FIRST(&ring->full);
        TAILQ_REMOVE(&ring->full, slot, link);
        ring->full_bytes -= slot->size;
        if (is_of_records && explains_work_in_flight(&writer->in_flight, slot))
            TAILQ_INSERT_TAIL(&ring->spared, slot, link);
        else
            vacate(writer, ring, slot);
    }
}

// Lets go of `lock` meanwhile.
static struct slot *grow(struct journal_writer *writer, struct ring *ring, size_t size)
{
    if (size > JOURNAL_CHUNK_MAX || ring->bytes + size > ring->limit) {
        log_warning_once("the flight recorder has no room, so records are being dropped: too much "
                         "is in flight, or a record is too long. Give --flight-recorder more");
        return NULL;
    }
    struct slot *slot = NULL;
    ring->bytes += size;
    pthread_mutex_unlock(&writer->lock);
    int error = prepare_slot(writer, size, &slot);
    pthread_mutex_lock(&writer->lock);
    if (!error)
        return slot;
    ring->bytes -= size;
    if (error == ETIMEDOUT || writer->state != OPEN)
        return NULL;
    if (!ring->bytes) {
        stop_recording(writer, error);
        return NULL;
    }
    log_warning_once("the flight recorder cannot grow: %s. It goes on in the %llu KiB that it has",
                     strerror(error), (unsigned long long)ring->bytes >> 10);
    ring->size = ring->limit = ring->bytes;
    return reclaim(writer, ring, size);
}

static struct slot *take_clean_slot(struct journal_writer *writer, struct ring *ring, size_t size)
{
    struct slot *slot = reclaim(writer, ring, size);
    if (!slot && !(slot = grow(writer, ring, size)))
        return NULL;
    struct journal_chunk *chunk = slot->chunk;
    pthread_mutex_unlock(&writer->lock);
    memset(chunk + 1, 0, chunk->used);
    chunk->used = chunk->released_at = chunk->released_records = 0;
    slot->surveyed = 0;
    slot->lent_at = clock_read(CLOCK_BOOTTIME);
    slot->ring = ring;
    pthread_mutex_lock(&writer->lock);
    if (writer->state == OPEN)
        return slot;
    TAILQ_INSERT_TAIL(&ring->vacant, slot, link);
    return NULL;
}

struct slot *ring_take(struct journal_writer *writer, struct ring *ring, uint64_t min_size)
{
    size_t size = ring->chunk_size; // or a power of two times that, so that few sizes are in use
    while (size < sizeof(struct journal_chunk) + min_size && size <= JOURNAL_CHUNK_MAX)
        size *= 2;
    return writer->stopped ? NULL : take_clean_slot(writer, ring, size);
}

void ring_take_back(struct journal_writer *writer, struct slot *slot, uint64_t used)
{
    slot->record_count = entries_count_records(slot->chunk + 1, used);
    pthread_mutex_lock(&writer->lock);
    if (writer->state == OPEN) {
        // In this order, which snapshot.c counts on.
        uint64_t total = writer->header->released_records + slot->record_count;
        slot->chunk->released_at = clock_read(CLOCK_BOOTTIME);
        slot->chunk->released_records = total;
        __atomic_store_n(&slot->chunk->used, used, __ATOMIC_RELEASE);
        __atomic_store_n(&writer->header->released_records, total, __ATOMIC_RELEASE);
        TAILQ_REMOVE(&writer->lent, slot, link);
        TAILQ_INSERT_TAIL(&slot->ring->full, slot, link);
        slot->ring->full_bytes += slot->size;
    }
    pthread_mutex_unlock(&writer->lock);
}

// The life of a chunk: ready (reserved, mapped, faulted in), lent, full, then unmapped.
//
// The keeper thread does the slow steps, and exists only while chunks are being filled. A thread
// that finds none ready does them itself. Where the journal cannot be mapped, chunks live in a
// bounded local file, the spool: full ones are appended to the journal and their places used again.
//
// The kernel's work for each page of a file costs more than the records in it. So a thread that has
// filled several chunks gets large ones, each a huge page of the file where the kernel has those.
#include "journal/writer_state.h"

#include "base/log.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23 // newer than the oldest headers that we build with
#endif

enum {
    SPOOL_BATCH = 32, // so many full chunks are appended without waiting for the second to end
    HUGE_PAGE = 2 << 20,
    // So a thread's unused room is no more than what it has used.
    CHUNKS_BEFORE_LARGE = HUGE_PAGE / JOURNAL_CHUNK_SIZE,
    LARGE = 0, // in place of a size: up to the end of one of the file's huge pages
};

static __thread size_t chunks_taken;

static const uint64_t KEEPER_PERIOD = NS_PER_S;
static const uint64_t FULL_SPOOL_REST = 10 * NS_PER_MS;

void stop_recording(struct journal_writer *writer, int error)
{
    if (atomic_exchange(&writer->stopped, true))
        return;
    writer->header->stop_error = error;
    log_error("cannot add to the journal in %s: %s. Recording stops; the program runs on",
              writer->directory, strerror(error));
}

// What a slot counts for, in ready_count and full_count.
static unsigned weight_of(const struct slot *slot)
{
    return slot->is_large ? slot->size / JOURNAL_CHUNK_SIZE : 1;
}

static struct slot *take_slot(struct slot_list *list, size_t size, bool may_be_large)
{
    struct slot *slot;
    TAILQ_FOREACH(slot, list, link) {
        if (slot->size >= size && (may_be_large || !slot->is_large)) {
            TAILQ_REMOVE(list, slot, link);
            break;
        }
    }
    return slot;
}

static void put_slot(struct journal_writer *writer, struct slot_list *list, struct slot *slot)
{
    pthread_mutex_lock(&writer->lock);
    TAILQ_INSERT_TAIL(list, slot, link);
    pthread_mutex_unlock(&writer->lock);
}

// The caller holds the mapped file's lock.
static int map_slot(struct journal_writer *writer, struct slot *slot, bool is_new)
{
    struct journal_file *file = &writer->mapped->file;
    if (is_new) {
        slot->offset = file->end;
        if (slot->is_large)
            slot->size = round_up(slot->offset + JOURNAL_CHUNK_SIZE, HUGE_PAGE) - slot->offset;
        if (is_spooling(writer) && !writer->header->ring_size &&
            slot->offset + slot->size > writer->spool_limit)
            return ENOSPC;
    }
    void *memory;
    int error = journal_file_map(file, slot->offset, slot->size, &memory);
    if (error)
        return error;
    if (slot->is_large && slot->size == HUGE_PAGE) {
        madvise(memory, slot->size, MADV_HUGEPAGE);
        // Or newer kernels take a file's hundredth fault for random access, and give small pages.
        madvise(memory, slot->size, MADV_SEQUENTIAL);
    }
    slot->chunk = memory;
    struct journal_chunk header = journal_free_chunk(slot->offset, slot->size, JOURNAL_ENTRIES);
    memcpy(memory, &header, sizeof header);
    if (is_new)
        file->end += slot->size;
    return 0;
}

int prepare_slot(struct journal_writer *writer, size_t size, struct slot **result)
{
    pthread_mutex_lock(&writer->lock);
    struct slot *slot = take_slot(&writer->vacant, size, false);
    pthread_mutex_unlock(&writer->lock);
    bool is_new = !slot;
    if (is_new) {
        if (!(slot = calloc(1, sizeof *slot)))
            return ENOMEM;
        slot->size = size;
        slot->is_large = size == LARGE;
    }
    int error = ETIMEDOUT;
    if (lock_file(writer->mapped)) {
        error = map_slot(writer, slot, is_new);
        pthread_mutex_unlock(&writer->mapped->lock);
    }
    if (error) {
        if (is_new)
            free(slot);
        else
            put_slot(writer, &writer->vacant, slot);
        return error;
    }
    // One call is quicker than a fault for each page, but needs Linux 5.14.
    if (madvise(slot->chunk, slot->size, MADV_POPULATE_WRITE) || !is_new)
        memset(slot->chunk + 1, 0, slot->size - sizeof *slot->chunk);
    *result = slot;
    return 0;
}

// The length of the entries of a chunk that its thread may still be filling.
static size_t measure_entries(const struct slot *slot)
{
    size_t used = 0, room = slot->size - sizeof *slot->chunk;
    for (size_t length; (length = entry_at(slot->chunk + 1, used, room).length);)
        used += length;
    return used;
}

// Copies a chunk from the spool to the journal, whose lock the caller holds.
static bool append_slot(struct journal_writer *writer, const struct slot *slot)
{
    size_t used = slot->chunk->used ? slot->chunk->used : measure_entries(slot);
    int error = journal_file_append(&writer->journal.file, slot->chunk, slot->chunk + 1, used);
    if (error)
        stop_recording(writer, error);
    return !error;
}

static int copy_header(struct journal_writer *writer)
{
    return journal_file_write(&writer->journal.file, 0, writer->header, sizeof *writer->header);
}

// When spooling, the caller holds the journal's lock. A chunk that cannot be appended stays in the
// spool, where a reader finds it.
static void retire_full_slots(struct journal_writer *writer)
{
    for (;;) {
        pthread_mutex_lock(&writer->lock);
        struct slot *slot = take_slot(&writer->full, 0, true);
        writer->full_count -= slot ? weight_of(slot) : 0;
        pthread_mutex_unlock(&writer->lock);
        if (!slot)
            return;
        bool reusable = is_spooling(writer) && append_slot(writer, slot);
        if (reusable)
            slot->chunk->number = 0;
        munmap(slot->chunk, slot->size);
        slot->chunk = NULL;
        if (reusable)
            put_slot(writer, &writer->vacant, slot);
        else
            free(slot);
    }
}

static void retire(struct journal_writer *writer)
{
    if (!is_spooling(writer)) {
        retire_full_slots(writer);
    } else if (lock_file(&writer->journal)) {
        retire_full_slots(writer);
        copy_header(writer);
        pthread_mutex_unlock(&writer->journal.lock);
    }
}

// The keeper

static bool should_retire(const struct journal_writer *writer)
{
    return writer->full_count >= (is_spooling(writer) ? SPOOL_BATCH : 1);
}

// Ends after a period with nothing to do, so an idle program has no thread of ours to wake or to
// outlive its own.
static void *keep(void *argument)
{
    struct journal_writer *writer = argument;
    pthread_setname_np(pthread_self(), "rocprof-journal");
    uint64_t period_end = deadline_in(KEEPER_PERIOD);
    bool worked = false, can_prepare = true;
    pthread_mutex_lock(&writer->lock);
    while (writer->state == OPEN) {
        bool period_ended = deadline_has_passed(period_end);
        if (should_retire(writer) || (period_ended && writer->full_count)) {
            pthread_mutex_unlock(&writer->lock);
            retire(writer);
            pthread_mutex_lock(&writer->lock);
            worked = can_prepare = true;
        }
        if (period_ended) {
            if (!worked && !writer->full_count)
                break;
            worked = false;
            period_end = deadline_in(KEEPER_PERIOD);
        }
        if (can_prepare && !writer->stopped && writer->ready_count < writer->ready_wanted) {
            writer->is_preparing = true;
            size_t size = writer->has_busy_thread ? LARGE : JOURNAL_CHUNK_SIZE;
            pthread_mutex_unlock(&writer->lock);
            struct slot *slot = NULL;
            can_prepare = !prepare_slot(writer, size, &slot);
            pthread_mutex_lock(&writer->lock);
            writer->is_preparing = false;
            pthread_cond_broadcast(&writer->prepared);
            if (slot) {
                TAILQ_INSERT_TAIL(&writer->ready, slot, link);
                writer->ready_count += weight_of(slot);
            }
        } else if (!should_retire(writer) || writer->journal.stalled) {
            wait_until(&writer->work, &writer->lock, period_end);
        }
    }
    writer->has_keeper = writer->has_busy_thread = false;
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

// The caller holds `lock`. Returns false if there can be no keeper.
static bool wake_keeper(struct journal_writer *writer)
{
    if (writer->has_keeper)
        return !pthread_cond_signal(&writer->work);
    pthread_t keeper; // inherits the intrusion's mask, and so takes none of the program's signals
    writer->has_keeper = !pthread_create(&keeper, NULL, keep, writer);
    if (writer->has_keeper)
        pthread_detach(keeper);
    return writer->has_keeper;
}

// Lending

static struct slot *prepare_now(struct journal_writer *writer, size_t size, bool is_busy)
{
    struct slot *slot = NULL;
    if (size > JOURNAL_CHUNK_MAX || writer->stopped)
        return NULL;
    if (is_busy && !prepare_slot(writer, LARGE, &slot))
        return slot;
    int error = prepare_slot(writer, size, &slot);
    if (error && is_spooling(writer)) { // a full spool is no reason to stop: it may empty again
        retire(writer);
        prepare_slot(writer, size, &slot);
    } else if (error && error != ETIMEDOUT) {
        stop_recording(writer, error);
    }
    return slot;
}

// The caller holds `lock`, for these two.
static struct slot *take_ready(struct journal_writer *writer, size_t size, bool is_busy)
{
    struct slot *slot = take_slot(&writer->ready, size, is_busy);
    writer->ready_count -= slot ? weight_of(slot) : 0;
    return slot;
}

// The spool's last free place may be in the keeper's hands.
static struct slot *take_from_keeper(struct journal_writer *writer, size_t size)
{
    uint64_t deadline = deadline_in(KEEPER_PERIOD);
    struct slot *slot;
    while (!(slot = take_ready(writer, size, false)) && writer->is_preparing &&
           !writer->spool.stalled && wait_until(&writer->prepared, &writer->lock, deadline)) {
    }
    if (!slot)
        log_warning_once("the journal's spool is full, so records are being dropped");
    return slot;
}

// The caller holds `lock`, which this may let go of for a while.
static struct slot *take_unused(struct journal_writer *writer, uint64_t min_size)
{
    size_t size = round_up(sizeof(struct journal_chunk) + min_size + !min_size, JOURNAL_CHUNK_SIZE);
    bool is_busy =
        chunks_taken++ >= CHUNKS_BEFORE_LARGE && size == JOURNAL_CHUNK_SIZE && !is_spooling(writer);
    writer->has_busy_thread |= is_busy;
    struct slot *slot = take_ready(writer, size, is_busy);
    if (slot)
        return slot;
    if (!writer->full_count && TAILQ_EMPTY(&writer->vacant) &&
        !deadline_has_passed(writer->spool_rests_until))
        return NULL;
    if (writer->has_keeper && writer->ready_wanted < READY_MAX)
        writer->ready_wanted *= 2;
    pthread_mutex_unlock(&writer->lock);
    slot = prepare_now(writer, size, is_busy);
    pthread_mutex_lock(&writer->lock);
    if (!slot && is_spooling(writer) && !writer->stopped)
        slot = take_from_keeper(writer, size);
    if (!slot && is_spooling(writer) && size == JOURNAL_CHUNK_SIZE)
        writer->spool_rests_until = deadline_in(FULL_SPOOL_REST);
    if (!slot || writer->state == OPEN)
        return slot;
    TAILQ_INSERT_TAIL(&writer->ready, slot, link);
    return NULL;
}

static int lend(struct journal_writer *writer, struct ring *ring, uint64_t min_size,
                rocprofiler_ext_chunk_t *chunk)
{
    struct intrusion intrusion = intrusion_begin();
    struct slot *slot = NULL;
    pthread_mutex_lock(&writer->lock);
    if (writer->state == UNOPENED)
        open_journal(writer);
    if (writer->state != OPEN)
        goto out;
    if (!(slot = ring->size ? ring_take(writer, ring, min_size) : take_unused(writer, min_size))) {
        writer->header->dropped_records++;
        goto out;
    }
    slot->chunk->number = writer->header->entries_chunk_count + 1;
    writer->header->entries_chunk_count++;
    TAILQ_INSERT_TAIL(&writer->lent, slot, link);
    *chunk =
        (rocprofiler_ext_chunk_t){slot->chunk + 1, slot->size - sizeof *slot->chunk, {.ptr = slot}};
    if (writer->has_keeper && writer->ready_count <= writer->ready_wanted / 2)
        wake_keeper(writer);
out:
    pthread_mutex_unlock(&writer->lock);
    intrusion_end(intrusion);
    return slot ? 0 : -1;
}

int journal_writer_acquire(struct journal_writer *writer, uint64_t min_size,
                           rocprofiler_ext_chunk_t *chunk)
{
    return lend(writer, &writer->rings[RING_OF_RECORDS], min_size, chunk);
}

int journal_writer_acquire_for_names(struct journal_writer *writer, uint64_t min_size,
                                     rocprofiler_ext_chunk_t *chunk)
{
    return lend(writer, &writer->rings[RING_OF_NAMES], min_size, chunk);
}

void journal_writer_release(struct journal_writer *writer, const rocprofiler_ext_chunk_t *chunk,
                            uint64_t used)
{
    struct intrusion intrusion = intrusion_begin();
    struct slot *slot = chunk->tag.ptr;
    if (slot->ring) {
        ring_take_back(writer, slot, used);
        intrusion_end(intrusion);
        return;
    }
    bool handed_over = true;
    // While the journal's disk is slow, full chunks wait in the spool and not in our memory.
    if (is_spooling(writer) && writer->full_count > SPOOL_BATCH)
        madvise(slot->chunk, slot->size, MADV_DONTNEED);
    pthread_mutex_lock(&writer->lock);
    if (writer->state == OPEN) {
        slot->chunk->released_at = clock_read(CLOCK_BOOTTIME);
        slot->chunk->used = used;
        TAILQ_REMOVE(&writer->lent, slot, link);
        TAILQ_INSERT_TAIL(&writer->full, slot, link);
        writer->full_count += weight_of(slot);
        // The keeper is otherwise woken for several chunks at once, as the ready ones run low.
        if (!writer->has_keeper || writer->full_count >= READY_MAX)
            handed_over = wake_keeper(writer);
    }
    // A keeper that is starved of the processor must not let the mappings pile up.
    bool is_behind = !is_spooling(writer) && writer->full_count > 2 * READY_MAX;
    pthread_mutex_unlock(&writer->lock);
    if (!handed_over || is_behind)
        retire(writer);
    intrusion_end(intrusion);
}

static void append_slots(struct journal_writer *writer, const struct slot_list *list)
{
    const struct slot *slot;
    TAILQ_FOREACH(slot, list, link) {
        append_slot(writer, slot);
    }
}

void empty_spool(struct journal_writer *writer)
{
    retire_full_slots(writer);
    append_slots(writer, &writer->lent);
    for (size_t i = 0; i < RING_COUNT; i++) {
        append_slots(writer, &writer->rings[i].spared);
        append_slots(writer, &writer->rings[i].full);
    }

    if (!writer->stopped)
        memset(writer->header->spool_path, 0, sizeof writer->header->spool_path);
    if (!copy_header(writer) && !writer->stopped)
        unlink(writer->spool.file.path);
}

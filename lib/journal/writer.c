// The life of a chunk: ready (reserved, mapped, faulted in), lent, full, then unmapped.
//
// The keeper thread does the slow steps, and exists only while chunks are being filled. A thread
// that finds none ready does them itself. Where the journal cannot be mapped, chunks live in a
// bounded local file, the spool: full ones are appended to the journal and their places used again.
//
// `lock` guards the lists and is never held across I/O, but for opening. Each file has a lock of
// its own, which is taken before `lock`.
#include "journal/writer.h"

#include "base/clock.h"
#include "base/log.h"
#include "journal/file.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READY_MIN = 2,
    READY_MAX = 16,
    NOTES_CHUNK_SIZE = 64 << 10,
    LAST_NOTES_ROOM = 4 << 10,
    SPOOL_BATCH = 32, // so many full chunks are appended without waiting for the second to end
};

static const uint64_t KEEPER_PERIOD = NS_PER_S;
static const uint64_t FILE_PATIENCE = 10 * NS_PER_S;

struct slot {
    TAILQ_ENTRY(slot) link;
    uint64_t offset;
    size_t size;
    struct journal_chunk *chunk; // NULL while unmapped
};
TAILQ_HEAD(slot_list, slot);

struct locked_file {
    pthread_mutex_t lock;
    atomic_bool stalled;
    struct journal_file file;
};

struct journal_writer {
    char *directory, *spool_directory;
    uint64_t spool_limit;

    pthread_mutex_t lock;
    pthread_cond_t work;
    enum {
        UNOPENED,
        OPEN,
        FAILED,
        CLOSED
    } state;
    struct note_buffer early_notes;
    struct slot_list ready, lent, full, vacant;
    unsigned ready_count, ready_wanted;
    atomic_uint full_count;
    bool has_keeper;
    atomic_bool stopped;

    struct journal_header *header; // of the mapped file
    struct locked_file journal, spool, *mapped;
    uint64_t notes_at, notes_end; // under the journal's lock
};

// A call on one of the program's threads. It leaves errno as it was, and can be neither cancelled
// nor interrupted: a signal handler that called exit would wait for our locks for ever.
struct intrusion {
    int saved_errno, cancel_state;
    sigset_t mask;
};

static struct intrusion intrusion_begin(void)
{
    struct intrusion intrusion = {.saved_errno = errno};
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &intrusion.cancel_state);
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &intrusion.mask);
    return intrusion;
}

static void intrusion_end(struct intrusion intrusion)
{
    pthread_sigmask(SIG_SETMASK, &intrusion.mask, NULL);
    pthread_setcancelstate(intrusion.cancel_state, NULL);
    errno = intrusion.saved_errno;
}

static bool is_spooling(const struct journal_writer *writer)
{
    return writer->mapped == &writer->spool;
}

// A file server that has gone away holds up the program once, not at every record.
static bool lock_file(struct locked_file *file)
{
    struct timespec deadline =
        clock_timespec(clock_read(CLOCK_MONOTONIC) + (file->stalled ? 0 : FILE_PATIENCE));
    bool locked = !pthread_mutex_clocklock(&file->lock, CLOCK_MONOTONIC, &deadline);
    file->stalled = !locked;
    return locked;
}

static void stop_recording(struct journal_writer *writer, int error)
{
    if (atomic_exchange(&writer->stopped, true))
        return;
    writer->header->stop_error = error;
    log_error("cannot add to the journal in %s: %s. Recording stops; the program runs on",
              writer->directory, strerror(error));
}

// Notes

static int add_notes_chunk(struct journal_writer *writer, size_t needed)
{
    struct journal_file *file = &writer->journal.file;
    size_t size = round_up(sizeof(struct journal_chunk) + needed, NOTES_CHUNK_SIZE);
    if (size > JOURNAL_CHUNK_MAX)
        return EFBIG;
    uint64_t offset = file->end;
    struct journal_chunk header = {.type = JOURNAL_NOTES,
                                   .number = writer->header->notes_chunk_count + 1};
    int error = journal_file_append(file, &header, NULL, size - sizeof header);
    if (error)
        return error;
    writer->header->notes_chunk_count++;
    writer->notes_at = offset + sizeof(struct journal_chunk);
    writer->notes_end = file->end;
    return 0;
}

// The caller holds the journal's lock.
static int write_notes(struct journal_writer *writer, const struct note_buffer *notes, size_t spare)
{
    if (!notes->count)
        return 0;
    struct journal_file *file = &writer->journal.file;
    const size_t word = sizeof(struct note);
    int error = 0;
    if (writer->notes_at + notes->count + spare > writer->notes_end)
        error = add_notes_chunk(writer, notes->count + spare);
    if (!error)
        error = journal_file_write(file, writer->notes_at + word, notes->items + word,
                                   notes->count - word);
    if (!error)
        error = journal_file_write(file, writer->notes_at, notes->items, word);
    if (!error)
        writer->notes_at += notes->count;
    return error;
}

static bool keep_for_later(struct journal_writer *writer, const struct note_buffer *notes)
{
    struct note_buffer *early = &writer->early_notes;
    if (!notes->count || !array_reserve(early, early->count + notes->count))
        return false;
    memcpy(early->items + early->count, notes->items, notes->count);
    early->count += notes->count;
    return true;
}

void journal_writer_note(struct journal_writer *writer, const struct note_buffer *notes)
{
    struct intrusion intrusion = intrusion_begin();
    pthread_mutex_lock(&writer->lock);
    bool is_open = writer->state == OPEN;
    if (writer->state == UNOPENED && !keep_for_later(writer, notes) && notes->count)
        log_warning_once("out of memory: some names will be missing");
    pthread_mutex_unlock(&writer->lock);

    if (is_open) {
        bool locked = lock_file(&writer->journal);
        if (!locked || write_notes(writer, notes, LAST_NOTES_ROOM))
            writer->header->dropped_notes++;
        if (locked)
            pthread_mutex_unlock(&writer->journal.lock);
    }
    intrusion_end(intrusion);
}

// Opening

static int map_header(struct journal_writer *writer, struct locked_file *file)
{
    if (!journal_file_suits_mapping(&file->file))
        return EOPNOTSUPP;
    void *header;
    int error = journal_file_map(&file->file, 0, JOURNAL_PAGE, &header);
    if (!error) {
        writer->header = header;
        writer->mapped = file;
    }
    return error;
}

static int open_spool(struct journal_writer *writer, struct journal_header *header)
{
    const char *places[] = {writer->spool_directory, "/dev/shm", setting_text("TMPDIR"), "/tmp"};
    int error = ENOENT;
    for (size_t i = 0; error && i < COUNT_OF(places); i++) {
        char *path = header->spool_path;
        if (!places[i] || places[i][0] != '/' ||
            snprintf(path, sizeof header->spool_path, "%s/rocprofv3-%d-%" PRIu64 ".spool",
                     places[i], getpid(), header->opened_at) >= (int)sizeof header->spool_path)
            continue;
        error = journal_file_create(&writer->spool.file, path, S_IRUSR | S_IWUSR);
        if (!error && (error = map_header(writer, &writer->spool))) {
            unlink(path);
            journal_file_close(&writer->spool.file);
        }
    }
    return error;
}

static int write_first_notes(struct journal_writer *writer)
{
    struct note_buffer process = {0};
    int error = process_describe(&process, NULL) ? 0 : ENOMEM;
    if (!error)
        error = write_notes(writer, &process, LAST_NOTES_ROOM);
    array_free(&process);

    // One at a time, since together they may be more than a chunk can hold.
    const struct note_buffer *early = &writer->early_notes;
    for (size_t at = 0; !error && at < early->count;) {
        struct note_buffer one = {.items = early->items + at};
        one.count = ((const struct note *)one.items)->length;
        error = write_notes(writer, &one, LAST_NOTES_ROOM);
        at += one.count;
    }
    return error;
}

static int create_files(struct journal_writer *writer)
{
    // The time keeps the name unique when a process execs, and when its pid is used again.
    struct journal_header header = {.magic = JOURNAL_MAGIC,
                                    .version = JOURNAL_VERSION,
                                    .opened_at = clock_read(CLOCK_BOOTTIME)};
    char *path;
    if (asprintf(&path, "%s/%d-%" PRIu64 JOURNAL_SUFFIX, writer->directory, getpid(),
                 header.opened_at) < 0)
        return ENOMEM;
    int error = journal_file_create(&writer->journal.file, path, DEFFILEMODE);
    free(path);
    if (!error && (writer->spool_directory || map_header(writer, &writer->journal)))
        error = open_spool(writer, &header);
    if (!error)
        error = journal_file_write(&writer->journal.file, 0, &header, sizeof header);
    if (!error && is_spooling(writer))
        error = journal_file_write(&writer->spool.file, 0, &header, sizeof header);
    return error ? error : write_first_notes(writer);
}

static void remove_file(struct journal_file *file)
{
    if (file->path)
        unlink(file->path);
    journal_file_close(file);
}

static void open_journal(struct journal_writer *writer)
{
    int error = create_files(writer);
    array_free(&writer->early_notes);
    writer->state = error ? FAILED : OPEN;
    if (!error)
        return;
    log_error("cannot write a journal in %s: %s. Nothing is recorded; the program runs on. Choose "
              "another directory with -d or " TMPDIR_VARIABLE,
              writer->directory, strerror(error));
    remove_file(&writer->journal.file);
    remove_file(&writer->spool.file);
}

// Chunks

static struct slot *take_slot(struct slot_list *list, size_t size)
{
    struct slot *slot;
    TAILQ_FOREACH(slot, list, link)
    {
        if (slot->size >= size) {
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
        if (is_spooling(writer) && slot->offset + slot->size > writer->spool_limit)
            return ENOSPC;
    }
    void *memory;
    int error = journal_file_map(file, slot->offset, slot->size, &memory);
    if (error)
        return error;
    slot->chunk = memory;
    struct journal_chunk header = journal_free_chunk(slot->offset, slot->size, JOURNAL_ENTRIES);
    memcpy(memory, &header, sizeof header);
    if (is_new)
        file->end += slot->size;
    return 0;
}

// Makes a chunk of at least `size` bytes ready.
static int prepare_slot(struct journal_writer *writer, size_t size, struct slot **result)
{
    pthread_mutex_lock(&writer->lock);
    struct slot *slot = take_slot(&writer->vacant, size);
    pthread_mutex_unlock(&writer->lock);
    bool is_new = !slot;
    if (is_new) {
        if (!(slot = calloc(1, sizeof *slot)))
            return ENOMEM;
        slot->size = size;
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
    while (used < room) {
        // Pairs with the release with which the SDK stores an entry's word.
        rocprofiler_ext_entry_t entry = {
            .word = __atomic_load_n((const uint64_t *)((const char *)(slot->chunk + 1) + used),
                                    __ATOMIC_ACQUIRE)};
        if (!entry.length || entry.length > room - used)
            break;
        used += entry.length;
    }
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
        struct slot *slot = take_slot(&writer->full, 0);
        writer->full_count -= slot != NULL;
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
    uint64_t period_end = clock_read(CLOCK_MONOTONIC) + KEEPER_PERIOD;
    bool worked = false, can_prepare = true;
    pthread_mutex_lock(&writer->lock);
    while (writer->state == OPEN) {
        bool period_ended = clock_read(CLOCK_MONOTONIC) >= period_end;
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
            period_end = clock_read(CLOCK_MONOTONIC) + KEEPER_PERIOD;
        }
        if (can_prepare && !writer->stopped && writer->ready_count < writer->ready_wanted) {
            pthread_mutex_unlock(&writer->lock);
            struct slot *slot = NULL;
            can_prepare = !prepare_slot(writer, JOURNAL_CHUNK_SIZE, &slot);
            pthread_mutex_lock(&writer->lock);
            if (slot) {
                TAILQ_INSERT_TAIL(&writer->ready, slot, link);
                writer->ready_count++;
            }
        } else if (!should_retire(writer) || writer->journal.stalled) {
            struct timespec deadline = clock_timespec(period_end);
            pthread_cond_clockwait(&writer->work, &writer->lock, CLOCK_MONOTONIC, &deadline);
        }
    }
    writer->has_keeper = false;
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

static struct slot *prepare_now(struct journal_writer *writer, size_t size)
{
    struct slot *slot = NULL;
    if (size > JOURNAL_CHUNK_MAX || writer->stopped)
        return NULL;
    int error = prepare_slot(writer, size, &slot);
    if (error && is_spooling(writer)) { // a full spool is no reason to stop: it may empty again
        retire(writer);
        if (prepare_slot(writer, size, &slot))
            log_warning_once("the journal's spool is full, so records are being dropped");
    } else if (error && error != ETIMEDOUT) {
        stop_recording(writer, error);
    }
    return slot;
}

int journal_writer_acquire(struct journal_writer *writer, uint64_t min_size,
                           rocprofiler_ext_chunk_t *chunk)
{
    struct intrusion intrusion = intrusion_begin();
    size_t size = round_up(sizeof(struct journal_chunk) + min_size + !min_size, JOURNAL_CHUNK_SIZE);
    struct slot *slot = NULL;
    pthread_mutex_lock(&writer->lock);
    if (writer->state == UNOPENED)
        open_journal(writer);
    if (writer->state != OPEN)
        goto out;

    if ((slot = take_slot(&writer->ready, size))) {
        writer->ready_count--;
    } else {
        if (writer->has_keeper && writer->ready_wanted < READY_MAX)
            writer->ready_wanted *= 2;
        pthread_mutex_unlock(&writer->lock);
        slot = prepare_now(writer, size);
        pthread_mutex_lock(&writer->lock);
        if (slot && writer->state != OPEN) {
            TAILQ_INSERT_TAIL(&writer->ready, slot, link);
            slot = NULL;
        }
    }
    if (!slot) {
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

void journal_writer_release(struct journal_writer *writer, const rocprofiler_ext_chunk_t *chunk,
                            uint64_t used)
{
    struct intrusion intrusion = intrusion_begin();
    struct slot *slot = chunk->tag.ptr;
    bool handed_over = true;
    // While the journal's disk is slow, full chunks wait in the spool and not in our memory.
    if (is_spooling(writer) && writer->full_count > SPOOL_BATCH)
        madvise(slot->chunk, slot->size, MADV_DONTNEED);
    pthread_mutex_lock(&writer->lock);
    if (writer->state == OPEN) {
        slot->chunk->used = used;
        TAILQ_REMOVE(&writer->lent, slot, link);
        TAILQ_INSERT_TAIL(&writer->full, slot, link);
        writer->full_count++;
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

// The beginning and the end

struct journal_writer *journal_writer_create(const struct journal_options *options)
{
    struct journal_writer *writer = malloc(sizeof *writer);
    char *directory = strdup(options->directory);
    if (!writer || !directory) {
        free(writer);
        free(directory);
        return NULL;
    }
    *writer = (struct journal_writer){
        .directory = directory,
        .spool_directory = options->spool_directory ? strdup(options->spool_directory) : NULL,
        .spool_limit = options->spool_limit ? options->spool_limit : JOURNAL_SPOOL_LIMIT,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .work = PTHREAD_COND_INITIALIZER,
        .ready_wanted = READY_MIN,
        .journal.lock = PTHREAD_MUTEX_INITIALIZER,
        .spool.lock = PTHREAD_MUTEX_INITIALIZER,
    };
    TAILQ_INIT(&writer->ready);
    TAILQ_INIT(&writer->lent);
    TAILQ_INIT(&writer->full);
    TAILQ_INIT(&writer->vacant);
    return writer;
}

// The caller holds the journal's lock. The list of lent chunks no longer changes.
static void empty_spool(struct journal_writer *writer)
{
    retire_full_slots(writer);
    const struct slot *slot;
    TAILQ_FOREACH(slot, &writer->lent, link)
    {
        append_slot(writer, slot);
    }

    if (!writer->stopped)
        memset(writer->header->spool_path, 0, sizeof writer->header->spool_path);
    if (!copy_header(writer) && !writer->stopped)
        unlink(writer->spool.file.path);
}

bool journal_writer_close(struct journal_writer *writer, const struct note_buffer *last_notes)
{
    struct intrusion intrusion = intrusion_begin();
    pthread_mutex_lock(&writer->lock);
    bool was_open = writer->state == OPEN;
    writer->state = CLOSED;
    pthread_cond_signal(&writer->work);
    pthread_mutex_unlock(&writer->lock);

    if (was_open && lock_file(&writer->journal)) {
        if (write_notes(writer, last_notes, 0))
            writer->header->dropped_notes++;
        writer->header->closed_at = clock_read(CLOCK_BOOTTIME);
        if (is_spooling(writer))
            empty_spool(writer);
        pthread_mutex_unlock(&writer->journal.lock);
    }
    intrusion_end(intrusion);
    return was_open;
}

void journal_writer_disown(const struct journal_writer *writer)
{
    int saved_errno = errno;
    journal_file_disown(&writer->journal.file);
    journal_file_disown(&writer->spool.file);
    errno = saved_errno;
}

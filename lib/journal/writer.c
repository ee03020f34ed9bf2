// Opening and closing a journal, and writing its notes and code.
#include "journal/writer_state.h"

#include "base/directory.h"
#include "base/log.h"
#include "journal/process.h"
#include "journal/settings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NOTES_CHUNK_SIZE = 64 << 10,
    EARLY_NOTES_MAX = 8 << 20, // a program may load many kernels during a long pause
    LAST_NOTES_ROOM = 4 << 10,
    CODE_CHUNK_SIZE = 1 << 20, // threads that need a chunk wait while one of these is written
};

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

static size_t length_at(const struct note_buffer *notes, size_t offset)
{
    return ((const struct note *)(notes->items + offset))->length;
}

void count_as_dropped(struct journal_writer *writer, const struct note_buffer *notes)
{
    for (size_t at = 0; at < notes->count; at += length_at(notes, at))
        writer->header->dropped_notes++;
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
    if (writer->state == UNOPENED && writer->early_notes.count + notes->count > EARLY_NOTES_MAX)
        open_journal(writer);
    bool is_open = writer->state == OPEN;
    if (writer->state == UNOPENED && !keep_for_later(writer, notes) && notes->count)
        log_warning_once("out of memory: some names will be missing");
    pthread_mutex_unlock(&writer->lock);

    if (is_open) {
        bool locked = lock_file(&writer->journal);
        if (!locked || write_notes(writer, notes, LAST_NOTES_ROOM))
            count_as_dropped(writer, notes);
        if (locked)
            pthread_mutex_unlock(&writer->journal.lock);
    }
    intrusion_end(intrusion);
}

// Code

static bool add_code_chunk(struct journal_writer *writer, const char *bytes, size_t size)
{
    if (!lock_file(&writer->journal))
        return false;
    struct journal_chunk header = {
        .type = JOURNAL_CODE, .number = writer->code_chunk_count + 1, .used = size};
    bool is_added = !journal_file_append(&writer->journal.file, &header, bytes, size);
    writer->code_chunk_count += is_added;
    pthread_mutex_unlock(&writer->journal.lock);
    return is_added;
}

uint64_t journal_writer_add_code(struct journal_writer *writer, const void *bytes, size_t size)
{
    struct intrusion intrusion = intrusion_begin();
    pthread_mutex_lock(&writer->lock);
    if (writer->state == UNOPENED)
        open_journal(writer);
    bool ok = writer->state == OPEN;
    pthread_mutex_unlock(&writer->lock);

    const size_t room = CODE_CHUNK_SIZE - sizeof(struct journal_chunk);
    uint64_t first = writer->code_chunk_count + 1;
    for (size_t done = 0; ok && done < size; done += room)
        ok = add_code_chunk(writer, (const char *)bytes + done, MIN(room, size - done));
    intrusion_end(intrusion);
    return ok ? first : 0;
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

    // In batches, since together they may be more than a chunk can hold.
    const struct note_buffer *early = &writer->early_notes;
    for (size_t at = 0; !error && at < early->count;) {
        struct note_buffer batch = {.items = early->items + at};
        for (; at < early->count && batch.count < JOURNAL_NOTES_BATCH_SIZE;
             at += length_at(early, at))
            batch.count += length_at(early, at);
        error = write_notes(writer, &batch, LAST_NOTES_ROOM);
    }
    return error;
}

static int create_files(struct journal_writer *writer)
{
    // The time keeps the name unique when a process execs, and when its pid is used again.
    struct journal_header header = {.magic = JOURNAL_MAGIC,
                                    .version = JOURNAL_VERSION,
                                    .opened_at = clock_read(CLOCK_BOOTTIME),
                                    .ring_size = writer->rings[RING_OF_RECORDS].size};
    char *path;
    if (asprintf(&path, "%s/%d-%" PRIu64 JOURNAL_SUFFIX, writer->directory, getpid(),
                 header.opened_at) < 0)
        return ENOMEM;
    int error = journal_file_create(&writer->journal.file, path,
                                    header.ring_size ? S_IRUSR | S_IWUSR : DEFFILEMODE);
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

void open_journal(struct journal_writer *writer)
{
    int error = create_files(writer);
    array_free(&writer->early_notes);
    writer->state = error ? FAILED : OPEN;
    if (!error)
        return;
    log_error("cannot write a journal in %s: %s. Nothing is recorded; the program runs on. Choose "
              "another directory with -d or " TMPDIR_VARIABLE,
              writer->directory, directory_strerror(error));
    remove_file(&writer->journal.file);
    remove_file(&writer->spool.file);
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
        .prepared = PTHREAD_COND_INITIALIZER,
        .ready_wanted = READY_MIN,
        .journal.lock = PTHREAD_MUTEX_INITIALIZER,
        .spool.lock = PTHREAD_MUTEX_INITIALIZER,
    };
    TAILQ_INIT(&writer->ready);
    TAILQ_INIT(&writer->lent);
    TAILQ_INIT(&writer->full);
    TAILQ_INIT(&writer->vacant);
    TAILQ_INIT(&writer->symbols.loaded);
    TAILQ_INIT(&writer->symbols.unloaded);
    rings_init(writer, options->ring_size);
    return writer;
}

void journal_writer_open(struct journal_writer *writer)
{
    struct intrusion intrusion = intrusion_begin();
    pthread_mutex_lock(&writer->lock);
    if (writer->state == UNOPENED)
        open_journal(writer);
    pthread_mutex_unlock(&writer->lock);
    intrusion_end(intrusion);
}

bool writer_is_open(struct journal_writer *writer)
{
    struct intrusion intrusion = intrusion_begin();
    pthread_mutex_lock(&writer->lock);
    bool result = writer->state == OPEN;
    pthread_mutex_unlock(&writer->lock);
    intrusion_end(intrusion);
    return result;
}

struct journal_control *journal_writer_control(struct journal_writer *writer)
{
    return writer_is_open(writer)
               ? (struct journal_control *)((char *)writer->header + CONTROL_OFFSET)
               : NULL;
}

const char *journal_writer_path(struct journal_writer *writer)
{
    return writer_is_open(writer) ? writer->journal.file.path : NULL;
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
            count_as_dropped(writer, last_notes);
        writer->header->closed_at = clock_read(CLOCK_BOOTTIME);
        if (is_spooling(writer))
            empty_spool(writer);
        // Programs clear their output directory, which is often ours too.
        int error = journal_file_restore(&writer->journal.file);
        if (error)
            log_error("the journal %s was deleted, and cannot be put back whole: %s. Choose a "
                      "directory that the program leaves alone with " TMPDIR_VARIABLE,
                      writer->journal.file.path, strerror(error));
        pthread_mutex_unlock(&writer->journal.lock);
    }
    intrusion_end(intrusion);
    return was_open;
}

void journal_writer_remove(const struct journal_writer *writer)
{
    int saved_errno = errno;
    unlink(writer->journal.file.path);
    if (is_spooling(writer))
        unlink(writer->spool.file.path);
    errno = saved_errno;
}

void journal_writer_disown(const struct journal_writer *writer)
{
    int saved_errno = errno;
    journal_file_disown(&writer->journal.file);
    journal_file_disown(&writer->spool.file);
    errno = saved_errno;
}

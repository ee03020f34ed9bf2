// Chooses the journal's directory, makes its writer when it is first needed, and lends its chunks.
#include "recorder/own_journal.h"

#include "base/array.h"
#include "journal/placeholders.h"
#include "journal/process.h"
#include "journal/settings.h"
#include "recorder/conversion.h"
#include "recorder/listening.h"

#include <errno.h>
#include <libgen.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

// Inherited by the child of a fork.
static char *launcher_directory, *spool_directory;
static uint64_t ring_size;
static void (*introduce_journal)(struct journal_writer *writer);

// This process's own.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct journal_writer *_Atomic writer;
static char *directory;

static char *copy_of_setting(const char *variable)
{
    return setting_text(variable) ? strdup(setting_text(variable)) : NULL;
}

bool own_journal_prepare(void (*introduce)(struct journal_writer *writer), uint64_t size_of_ring)
{
    ring_size = size_of_ring;
    introduce_journal = introduce;
    launcher_directory = copy_of_setting(JOURNAL_DIRECTORY_VARIABLE);
    spool_directory = copy_of_setting(SPOOL_VARIABLE);
    return launcher_directory || conversion_prepare();
}

static char *choose_directory(void)
{
    if (launcher_directory)
        return launcher_directory;
    struct note_buffer process = {0};
    char *chosen = NULL;
    if (process_describe(&process, NULL)) {
        struct placeholders values = placeholders_of((const struct note *)process.items);
        chosen = journal_directory_of(&values);
    }
    array_free(&process);
    return chosen;
}

struct journal_writer *own_writer(void)
{
    if (writer)
        return writer;
    int saved_errno = errno, cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    pthread_mutex_lock(&lock);
    if (!writer && (directory || (directory = choose_directory()))) {
        struct journal_writer *created = journal_writer_create(&(struct journal_options){
            .directory = directory, .spool_directory = spool_directory, .ring_size = ring_size});
        if (created)
            introduce_journal(created);
        writer = created;
    }
    pthread_mutex_unlock(&lock);
    pthread_setcancelstate(cancel_state, NULL);
    errno = saved_errno;
    return writer;
}

const char *own_journal_directory(void)
{
    pthread_mutex_lock(&lock);
    const char *chosen = directory ? directory : (directory = choose_directory());
    pthread_mutex_unlock(&lock);
    return chosen;
}

uint64_t own_journal_ring_size(void)
{
    return ring_size;
}

void own_journal_take_notes(struct note_buffer *notes)
{
    if (notes->count && own_writer())
        journal_writer_note(writer, notes);
    array_free(notes);
}

static int acquire_chunk(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *unused)
{
    (void)unused;
    if (listening_begin())
        return own_writer() ? journal_writer_acquire(writer, min_size, chunk) : -1;
    // Until a pause takes effect, each record goes into memory of its own, and no further.
    *chunk = (rocprofiler_ext_chunk_t){.data = calloc(1, min_size), .size = min_size};
    return chunk->data ? 0 : -1;
}

static int acquire_chunk_for_names(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *unused)
{
    (void)unused;
    listening_begin();
    return own_writer() ? journal_writer_acquire_for_names(writer, min_size, chunk) : -1;
}

static void release_chunk(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *unused)
{
    (void)unused;
    if (chunk->tag.ptr)
        journal_writer_release(writer, chunk, used);
    else
        free(chunk->data);
}

const rocprofiler_ext_storage_t own_journal_storage = {sizeof own_journal_storage, acquire_chunk,
                                                       release_chunk, NULL};
const rocprofiler_ext_storage_t own_journal_name_storage = {
    sizeof own_journal_name_storage, acquire_chunk_for_names, release_chunk, NULL};

void own_journal_close(const struct note_buffer *last_notes)
{
    if (writer && journal_writer_close(writer, last_notes) && !launcher_directory)
        conversion_run(directory);
}

void own_journal_discard(void)
{
    if (!writer || !journal_writer_close(writer, &(struct note_buffer){0}))
        return;
    journal_writer_remove(writer);
    if (!launcher_directory && !rmdir(directory))
        rmdir(dirname(directory));
}

void own_journal_after_fork(void)
{
    // It cannot be freed, since another thread may have been changing it. Nor is it a leak.
    static ARRAY_OF(struct journal_writer *) inherited;
    if (writer) {
        journal_writer_disown(writer);
        (void)array_append(&inherited, writer);
    }
    writer = NULL;
    if (directory != launcher_directory)
        free(directory);
    directory = NULL;
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
}

// Each thread has a stack of texts: at the bottom its latest mark outside any range, and above that
// its open ranges. A text goes into the journal only when a kernel is first named by it.
#include "recorder/renaming.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/map.h"
#include "recorder/launches.h"
#include "recorder/own_journal.h"

#include <rocprofiler/rocprofiler.h>

#include <pthread.h>
#include <string.h>
#include <sys/param.h>

enum {
    REMEMBERED_TEXTS = 1 << 16, // past this many, a text that comes again is noted again
    LEAST_BUDGET = 1 << 20,     // in bytes of notes, for a flight recorder
};

struct level {
    size_t offset; // of its text
    uint64_t id;   // its marker's correlation id, until it is noted: then the first with that text
    bool is_noted;
};

struct names {
    rocprofiler_thread_id_t thread_id;
    ARRAY_OF(struct level) levels; // only markers with some text have one
    ARRAY_OF(char) texts;
    size_t open_ranges;
};

static bool is_configured;
static pthread_key_t own_names;

// A thread that rings a shared queue's doorbell may ask about another's kernel, which then waits.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map threads; // by id
static struct map noted;   // ids, by the hash of their text
static uint64_t noted_bytes;

static void forget_thread(void *data)
{
    struct names *names = data;
    pthread_mutex_lock(&lock);
    map_remove(&threads, names->thread_id);
    pthread_mutex_unlock(&lock);
    array_free(&names->levels);
    array_free(&names->texts);
    free(names);
}

// The caller holds the lock, from here on. Returns NULL when memory runs out.
static struct names *names_of_this_thread(rocprofiler_thread_id_t thread_id)
{
    struct names *names = pthread_getspecific(own_names);
    if (names || !(names = calloc(1, sizeof *names)))
        return names;
    names->thread_id = thread_id;
    if (map_put(&threads, thread_id, names) && !pthread_setspecific(own_names, names))
        return names;
    map_remove(&threads, thread_id);
    free(names);
    return NULL;
}

static bool push(struct names *names, const char *text, uint64_t id)
{
    size_t length = strnlen(text, ROCPROFILER_EXT_TEXT_MAX), offset = names->texts.count;
    if (!array_reserve(&names->texts, offset + length + 1) ||
        !array_append(&names->levels, (struct level){.offset = offset, .id = id}))
        return false;
    *(char *)mempcpy(names->texts.items + offset, text, length) = '\0';
    names->texts.count += length + 1;
    return true;
}

static void pop(struct names *names)
{
    if (names->levels.count)
        names->texts.count = names->levels.items[--names->levels.count].offset;
}

// Returns false when memory runs out. `has_level` is kept from a range's opening to its closing.
static bool follow(struct names *names, const rocprofiler_callback_tracing_record_t *record,
                   uint64_t *has_level)
{
    bool is_range = record->operation == ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxThreadRangeA;
    if (record->phase == ROCPROFILER_CALLBACK_PHASE_EXIT) {
        if (is_range && names->open_ranges)
            names->open_ranges--;
        if (is_range && *has_level)
            pop(names);
        return true;
    }
    const rocprofiler_callback_tracing_marker_api_data_t *data = record->payload;
    const char *text =
        is_range ? data->args.roctxThreadRangeA.message : data->args.roctxMarkA.message;
    if (is_range)
        names->open_ranges++;
    else if (names->open_ranges)
        return true;
    else
        pop(names);
    if (!text || !*text)
        return true;
    return (*has_level = push(names, text, record->correlation_id.internal));
}

static void on_marker(rocprofiler_callback_tracing_record_t record,
                      rocprofiler_user_data_t *user_data, void *unused)
{
    (void)unused;
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER)
        user_data->value = false;
    pthread_mutex_lock(&lock);
    struct names *names = names_of_this_thread(record.thread_id);
    bool ok = names && follow(names, &record, &user_data->value);
    pthread_mutex_unlock(&lock);
    if (!ok)
        log_warning_once("out of memory: some kernels are not renamed");
}

static void note_level(struct level *level, const char *text)
{
    uint64_t hash = hash_bytes(text, strlen(text)), known = (uintptr_t)map_get(&noted, hash);
    level->is_noted = true;
    if (known) {
        level->id = known;
        return;
    }
    // Notes are never overwritten, so a text for each request would fill the disk.
    uint64_t budget = own_journal_ring_size();
    if (budget && noted_bytes >= MAX(budget, LEAST_BUDGET)) {
        log_warning_once(
            "the texts of --kernel-rename take as much room as the flight recorder, so "
            "new ones rename no kernels");
        level->id = 0;
        return;
    }
    if (noted.count == REMEMBERED_TEXTS)
        map_free(&noted);
    map_put(&noted, hash, (void *)(uintptr_t)level->id);

    struct note_buffer note = {0};
    note_begin(&note, "rename");
    note_add_number(&note, "id", level->id);
    note_add_text(&note, "text", text);
    if (!note_end(&note))
        log_warning_once("out of memory: some kernels are not renamed");
    noted_bytes += note.count;
    own_journal_take_notes(&note);
}

uint64_t renaming_id_for(rocprofiler_thread_id_t thread_id)
{
    if (!is_configured)
        return 0;
    uint64_t id = 0;
    pthread_mutex_lock(&lock);
    struct names *names = map_get(&threads, thread_id);
    if (names && names->levels.count) {
        struct level *level = &names->levels.items[names->levels.count - 1];
        if (!level->is_noted)
            note_level(level, names->texts.items + level->offset);
        id = level->id;
    }
    pthread_mutex_unlock(&lock);
    return id;
}

static void ignore(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *user_data,
                   void *unused)
{
    (void)record, (void)user_data, (void)unused;
}

rocprofiler_status_t renaming_configure(rocprofiler_context_id_t constant,
                                        rocprofiler_context_id_t pausable)
{
    if (pthread_key_create(&own_names, forget_thread))
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    is_configured = true;
    const rocprofiler_tracing_operation_t markers[] = {
        ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxMarkA,
        ROCPROFILER_MARKER_CORE_RANGE_API_ID_roctxThreadRangeA};
    rocprofiler_status_t status = rocprofiler_configure_callback_tracing_service(
        constant, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API, markers, COUNT_OF(markers),
        on_marker, NULL);

    // While any operation of graphs is traced, a kernel's id is asked for during its launch. In a
    // full queue it would otherwise be asked for later, when its range may have closed.
    const rocprofiler_tracing_operation_t rarest = ROCPROFILER_HIP_GRAPH_OPERATION_EXEC_CREATE;
    if (!status)
        status = rocprofiler_configure_callback_tracing_service(
            pausable, ROCPROFILER_CALLBACK_TRACING_HIP_GRAPH, &rarest, 1, ignore, NULL);
    return status ? status : launches_follow(pausable);
}

// The SDK drops the parent's open ranges too. Another thread may have been changing the maps, so
// they are left as they are.
void renaming_after_fork(void)
{
    if (is_configured)
        pthread_setspecific(own_names, NULL);
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    threads = noted = (struct map){0};
    noted_bytes = 0;
}

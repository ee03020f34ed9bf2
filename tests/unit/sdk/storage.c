// Buffers whose chunks the tool supplies, read as <rocprofiler/ext/storage.h> describes them.
#include "recording.h"

#include <rocprofiler/ext/incidents.h>
#include <rocprofiler/ext/storage.h>

#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHUNK_SIZE = 1024,
    MOST_CHUNKS = 1024,
    MARK_ENTRY = 8 + 64 + 8 + 8, // word, record, annex, and "mark" padded
    MARKS_PER_CHUNK = CHUNK_SIZE / MARK_ENTRY,
};

// Shared with forked children.
static struct store {
    _Atomic size_t lent, released;
    size_t limit;
    uint64_t used[MOST_CHUNKS]; // 0 until the chunk is released
    uint64_t chunks[MOST_CHUNKS][CHUNK_SIZE / 8];
} * store;
static rocprofiler_context_id_t context;

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    struct store *own = data;
    if (min_size > CHUNK_SIZE || own->lent >= own->limit)
        return 1;
    size_t index = own->lent++;
    *chunk = (rocprofiler_ext_chunk_t){own->chunks[index], CHUNK_SIZE, {index}};
    return 0;
}

static void take_back(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    struct store *own = data;
    own->used[chunk->tag.value] = used;
    own->released++;
}

static void start_storing(size_t limit)
{
    if (context.handle)
        OK(rocprofiler_stop_context(context));
    store = mmap(NULL, sizeof *store, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    store->limit = limit;
    context = new_context();
    rocprofiler_buffer_id_t buffer;
    rocprofiler_ext_storage_t storage = {sizeof storage, lend, take_back, store};
    OK(rocprofiler_ext_create_storage_buffer(context, &storage, &buffer));
    OK(rocprofiler_configure_buffer_tracing_service(context, RANGES, NULL, 0, buffer));
    OK(rocprofiler_start_context(context));
}

// Counts the entries with this state and text, in all chunks.
static size_t count_entries(rocprofiler_ext_entry_state_t state, const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < store->lent; i++) {
        const char *chunk = (const char *)store->chunks[i];
        const rocprofiler_ext_entry_t *entry;
        for (size_t at = 0; at < CHUNK_SIZE && (entry = (const void *)(chunk + at))->word;
             at += entry->length) {
            const marker_record *record = (const void *)(entry + 1);
            const rocprofiler_ext_annex_t *annex =
                (const void *)((const char *)record + record->size);
            assert_int_equal(entry->category, ROCPROFILER_BUFFER_CATEGORY_TRACING);
            assert_int_equal(entry->kind, record->kind);
            assert_int_equal(entry->state == ROCPROFILER_EXT_ENTRY_FINISHED,
                             record->end_timestamp >= record->start_timestamp);
            count += entry->state == state && !strcmp((const char *)(annex + 1), text);
        }
    }
    return count;
}

static void a_range_is_entered_as_it_opens_and_finished_in_place(void)
{
    start_storing(MOST_CHUNKS);
    roctxRangePushA("8 bytes.");
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_BEGUN, "8 bytes."), 1);
    roctxRangePop();
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_BEGUN, "8 bytes."), 0);
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_FINISHED, "8 bytes."), 1);
}

static void a_finished_range_has_the_last_id_issued_during_it(void)
{
    start_storing(MOST_CHUNKS);
    roctxRangePushA("outer");
    make_marks(3);
    roctxRangePop();
    make_marks(1);
    const marker_record *record = (const void *)&store->chunks[0][1];
    const rocprofiler_ext_annex_t *annex = (const void *)(record + 1);
    assert_int_equal(annex->last_correlation_id, record->correlation_id.internal + 3);
}

static void *stop_range(void *id)
{
    roctxRangeStop((uintptr_t)id);
    return NULL;
}

static void a_chunk_is_returned_only_when_its_last_entry_ends(void)
{
    start_storing(MOST_CHUNKS);
    roctx_range_id_t id = roctxRangeStartA("long");
    roctxRangePushA("nest");
    make_marks(3 * MARKS_PER_CHUNK);
    assert_int_equal(store->lent, 4);
    assert_int_equal(store->released, 2);
    roctxRangePop();
    assert_int_equal(store->used[0], 0);
    on_threads(1, stop_range, (void *)id);
    assert_int_equal(store->used[0], MARKS_PER_CHUNK * MARK_ENTRY);
    assert_int_equal(store->released, 3);
}

static void *mark_once(void *unused)
{
    make_marks(1);
    return unused;
}

static void short_lived_threads_share_chunks(void)
{
    start_storing(MOST_CHUNKS);
    for (int i = 0; i < 10 * MARKS_PER_CHUNK; i++)
        on_threads(1, mark_once, NULL);
    assert_int_equal(store->lent, 10);
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_FINISHED, "mark"), 10 * MARKS_PER_CHUNK);
}

static int read_refusals(const rocprofiler_ext_incident_t *incident, void *count)
{
    if (!strcmp(incident->name, "STORAGE_REFUSED") &&
        incident->incident_class == ROCPROFILER_EXT_INCIDENT_DROPPED)
        *(uint64_t *)count = incident->count;
    return 0;
}

static void records_that_find_no_storage_are_counted(void)
{
    start_storing(2);
    make_marks(100);
    uint64_t refused = 0;
    OK(rocprofiler_ext_iterate_incidents(read_refusals, &refused));
    assert_int_equal(refused, 100 - 2 * MARKS_PER_CHUNK);
    store->limit = 3;
    make_marks(1);
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_FINISHED, "mark"),
                     2 * MARKS_PER_CHUNK + 1);
}

static void a_killed_child_leaves_its_own_entries_and_not_the_parents_changed(void)
{
    start_storing(MOST_CHUNKS);
    roctxRangePushA("parent");
    pid_t child = fork();
    if (!child) {
        roctxRangePop();
        make_marks(2);
        roctxRangePushA("dying");
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(store->lent, 2);
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_BEGUN, "parent"), 1);
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_FINISHED, "mark"), 2);
    assert_int_equal(count_entries(ROCPROFILER_EXT_ENTRY_BEGUN, "dying"), 1);
    roctxRangePop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_range_is_entered_as_it_opens_and_finished_in_place),
        TEST(a_finished_range_has_the_last_id_issued_during_it),
        TEST(a_chunk_is_returned_only_when_its_last_entry_ends),
        TEST(short_lived_threads_share_chunks),
        TEST(records_that_find_no_storage_are_counted),
        TEST(a_killed_child_leaves_its_own_entries_and_not_the_parents_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

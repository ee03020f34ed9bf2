// What the writer is lent, the reader gives back: mapped, spooled, and while it is being written.
#include "base/clock.h"
#include "journal/reader.h"
#include "journal/writer.h"

#include <rocprofiler/buffer_tracing.h>

#include "cmocka_all.h"

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    KIND = ROCPROFILER_BUFFER_TRACING_MARKER_CORE_RANGE_API,
    RING_CHUNKS = 16,
    SMALL_RING = RING_CHUNKS * JOURNAL_PAGE,
    SMALL_SPOOL = JOURNAL_PAGE + 4 * JOURNAL_CHUNK_SIZE,
};

struct entry {
    rocprofiler_ext_entry_t word;
    rocprofiler_buffer_tracing_marker_api_record_t record;
    rocprofiler_ext_annex_t annex;
};

static char directory[sizeof "/tmp/journal-test-XXXXXX"];
static atomic_int refusals;

int __real_fallocate(int fd, int mode, off_t offset, off_t size);
int __wrap_fallocate(int fd, int mode, off_t offset, off_t size)
{
    if (!refusals)
        return __real_fallocate(fd, mode, offset, size);
    refusals--;
    errno = EOPNOTSUPP;
    return -1;
}

// Returns NULL if the directory has no such file.
static const char *file_ending_in(const char *suffix)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/*%s", directory, suffix);
    glob_t found;
    if (glob(path, 0, NULL, &found))
        return NULL;
    snprintf(path, sizeof path, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static int make_directory(void **state)
{
    (void)state;
    snprintf(directory, sizeof directory, "/tmp/journal-test-XXXXXX");
    return !mkdtemp(directory);
}

static int remove_directory(void **state)
{
    (void)state;
    for (const char *path; (path = file_ending_in("")) && !unlink(path);)
        continue;
    return rmdir(directory);
}

static struct journal_writer *create_writer_with(uint64_t spool_limit, uint64_t ring_size)
{
    struct journal_writer *writer = journal_writer_create(&(struct journal_options){
        directory, spool_limit ? directory : NULL, spool_limit, ring_size});
    static ARRAY_OF(struct journal_writer *) writers; // each lasts as long as the process
    assert_true(array_append(&writers, writer));
    struct note_buffer notes = {0};
    note_begin(&notes, "kind");
    note_add_number(&notes, "category", ROCPROFILER_BUFFER_CATEGORY_TRACING);
    note_add_number(&notes, "kind", KIND);
    note_add(&notes, "field", "%zu 8 correlation_id.internal",
             offsetof(rocprofiler_buffer_tracing_marker_api_record_t, correlation_id));
    assert_true(note_end(&notes));
    journal_writer_note(writer, &notes);
    array_free(&notes);
    return writer;
}

static struct journal_writer *create_writer(uint64_t spool_limit)
{
    return create_writer_with(spool_limit, 0);
}

// Lends a chunk, which must be zeroed, and writes one entry in it.
static rocprofiler_ext_chunk_t lend(struct journal_writer *writer, uint64_t id, size_t size)
{
    rocprofiler_ext_chunk_t chunk;
    assert_int_equal(journal_writer_acquire(writer, size, &chunk), 0);
    assert_true(chunk.size >= size);
    const char *bytes = chunk.data;
    assert_true(!bytes[0] && !memcmp(bytes, bytes + 1, chunk.size - 1));
    *(struct entry *)chunk.data =
        (struct entry){.word = {{sizeof(struct entry), KIND, ROCPROFILER_BUFFER_CATEGORY_TRACING,
                                 ROCPROFILER_EXT_ENTRY_FINISHED}},
                       .record = {.size = sizeof(rocprofiler_buffer_tracing_marker_api_record_t),
                                  .correlation_id.internal = id}};
    return chunk;
}

static void fill(struct journal_writer *writer, uint64_t first, uint64_t last)
{
    for (uint64_t id = first; id <= last; id++) {
        rocprofiler_ext_chunk_t chunk = lend(writer, id, sizeof(struct entry));
        journal_writer_release(writer, &chunk, sizeof(struct entry));
    }
}

static void close_writer(struct journal_writer *writer)
{
    assert_true(journal_writer_close(writer, &(struct note_buffer){0}));
}

// The records must have the ids 1, 2, ..., but for the first `missing`.
static uint64_t count_records(uint64_t missing)
{
    struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
    assert_non_null(journal);
    uint64_t count = 0;
    for (struct journal_record record; journal_next(journal, &record);)
        assert_int_equal(record.fields[FIELD_CORRELATION_ID], missing + ++count);
    assert_int_equal(journal->damage.missing_chunks, missing);
    assert_int_equal(journal->damage.unreadable_bytes, 0);
    assert_int_equal(note_number(journal->process, "pid"), getpid());
    journal_close(journal);
    return count;
}

static uint64_t size_of(const char *suffix)
{
    struct stat status = {0};
    const char *path = file_ending_in(suffix);
    assert_true(path && !stat(path, &status));
    return status.st_size;
}

static void notes_alone_make_no_file(void **state)
{
    (void)state;
    assert_false(journal_writer_close(create_writer(0), &(struct note_buffer){0}));
    assert_null(file_ending_in(""));
}

static void chunks_are_read_in_the_order_lent_even_before_closing(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(0);
    lend(writer, 1, sizeof(struct entry));
    fill(writer, 2, 40);
    lend(writer, 41, ROCPROFILER_EXT_TEXT_MAX + sizeof(struct entry));
    fill(writer, 42, 50);
    assert_int_equal(count_records(0), 50);
    close_writer(writer);
    assert_int_equal(count_records(0), 50);
}

static void *lend_second(void *writer)
{
    assert_true(lend(writer, 41, sizeof(struct entry)).size < JOURNAL_CHUNK_SIZE);
    return NULL;
}

static void only_a_busy_thread_gets_huge_pages(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(0);
    fill(writer, 1, 40);
    pthread_t second;
    assert_int_equal(pthread_create(&second, NULL, lend_second, writer), 0);
    pthread_join(second, NULL);
    // The small chunk has put the file's end out of line, which a later one mends.
    size_t size = 0;
    uint64_t id = 41;
    while (size + sizeof(struct journal_chunk) != 2 << 20 && id < 100)
        size = lend(writer, ++id, sizeof(struct entry)).size;
    assert_int_equal(size + sizeof(struct journal_chunk), 2 << 20);
    close_writer(writer);
    assert_int_equal(count_records(0), id);
}

static void a_spool_reuses_its_places_and_stays_within_its_limit(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(SMALL_SPOOL);
    lend(writer, 1, sizeof(struct entry));
    fill(writer, 2, 200);
    assert_true(size_of(".spool") <= SMALL_SPOOL);
    close_writer(writer);
    assert_null(file_ending_in(".spool"));
    assert_int_equal(count_records(0), 200);
}

// A new keeper races the next acquisition for the one free place, so this takes many writers.
static void the_spools_last_place_is_not_lost_to_the_keeper(void **state)
{
    for (int round = 0; round < 300; round++) {
        struct journal_writer *writer = create_writer(JOURNAL_PAGE + JOURNAL_CHUNK_SIZE);
        fill(writer, 1, 4);
        close_writer(writer);
        assert_int_equal(remove_directory(state) || make_directory(state), 0);
    }
}

static void a_spool_that_is_all_lent_drops_counts_and_recovers(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(SMALL_SPOOL);
    rocprofiler_ext_chunk_t chunk, refused;
    for (uint64_t id = 1; id <= 4; id++)
        chunk = lend(writer, id, sizeof(struct entry));
    errno = EDOM;
    assert_int_not_equal(journal_writer_acquire(writer, sizeof(struct entry), &refused), 0);
    assert_int_equal(errno, EDOM);
    journal_writer_release(writer, &chunk, sizeof(struct entry));
    fill(writer, 5, 100);
    close_writer(writer);

    assert_int_equal(count_records(0), 100);
    struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
    assert_int_equal(journal->header.dropped_records, 1);
    journal_close(journal);
}

static void full_chunks_leave_the_spool_unasked_and_so_survive_its_loss(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(JOURNAL_SPOOL_LIMIT);
    lend(writer, 1, sizeof(struct entry));
    fill(writer, 2, 3);
    assert_int_equal(unlink(file_ending_in(".spool")), 0);
    for (uint64_t counted = 0, patience = 1200; counted < 3; usleep(50000)) {
        assert_true(patience--);
        struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
        counted = journal->header.entries_chunk_count;
        journal_close(journal);
    }
    assert_int_equal(count_records(1), 2);
    close_writer(writer);
}

static void a_file_system_that_refuses_fallocate_gets_a_spool(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(0);
    refusals = 1;
    fill(writer, 1, 5);
    refusals = 0;
    struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
    assert_int_equal(access(journal->header.spool_path, F_OK), 0);
    close_writer(writer);
    assert_int_not_equal(access(journal->header.spool_path, F_OK), 0);
    journal_close(journal);
    assert_int_equal(count_records(0), 5);
}

static void notes_of_any_size_come_back_in_order(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(0);
    for (int i = 0; i < 100; i++) {
        if (i == 50)
            fill(writer, 1, 1);
        struct note_buffer notes = {0};
        note_begin(&notes, "test");
        note_add(&notes, "text", "%*s", i * i * 20, "");
        assert_true(note_end(&notes));
        journal_writer_note(writer, &notes);
        array_free(&notes);
    }
    close_writer(writer);
    struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
    assert_int_equal(journal->notes.count, 2 + 100);
    for (size_t i = 0; i < 100; i++)
        assert_int_equal(strlen(note_text(journal->notes.items[2 + i], "text")), i * i * 20);
    journal_close(journal);
}

static void megabytes_of_notes_go_to_disk_without_waiting_for_a_record(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer(0);
    struct note_buffer notes = {0};
    note_begin(&notes, "test");
    note_add(&notes, "text", "%*s", 1 << 20, "");
    assert_true(note_end(&notes));
    for (int i = 0; i < 10; i++) {
        assert_int_equal(file_ending_in(JOURNAL_SUFFIX) != NULL, i >= 8);
        journal_writer_note(writer, &notes);
    }
    array_free(&notes);
    close_writer(writer);
    struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
    assert_int_equal(journal->notes.count, 2 + 10);
    journal_close(journal);
}

// Names of several lengths, so that a short one takes the place of a longer.
static void load_code(struct journal_writer *writer, uint64_t id)
{
    struct note_buffer notes = {0};
    for (uint64_t i = 0; i <= id % 3; i++) {
        note_begin(&notes, "kernel");
        note_add_number(&notes, "kernel_id", id);
        note_add(&notes, "kernel_name", "%1500s", "");
        assert_true(note_end(&notes));
    }
    journal_writer_note_symbols(writer, id, &notes);
    array_free(&notes);
}

// Each has half a lap of records, with its id.
static void use_code_once_each(struct journal_writer *writer, uint64_t first, uint64_t last)
{
    for (uint64_t id = first; id <= last; id++) {
        load_code(writer, id);
        for (int i = 0; i < RING_CHUNKS / 2; i++)
            fill(writer, id, id);
        journal_writer_retire_symbols(writer, id);
        usleep(2000); // more than the writer allows for clocks that differ
    }
}

static bool is_named(uint64_t id)
{
    struct journal *journal = journal_open(file_ending_in(JOURNAL_SUFFIX));
    assert_non_null(journal);
    uint64_t count = 0;
    for (size_t i = 0; i < journal->notes.count; i++)
        count += note_number(journal->notes.items[i], "kernel_id") == id;
    assert_true(!count || count == id % 3 + 1);
    assert_int_equal(journal->damage.missing_chunks + journal->damage.unreadable_bytes, 0);
    journal_close(journal);
    return count;
}

static void a_ring_forgets_only_unloaded_code_that_no_record_needs(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer_with(0, SMALL_RING);
    load_code(writer, 1);
    use_code_once_each(writer, 2, 30);
    uint64_t early = size_of(JOURNAL_SUFFIX);
    for (uint64_t id = 31; id <= 90; id++) {
        use_code_once_each(writer, id, id);
        assert_true(is_named(id) && is_named(id - 1) && is_named(id - 2));
    }
    assert_in_range(size_of(JOURNAL_SUFFIX), early, early + 8 * JOURNAL_PAGE);
    close_writer(writer);
    assert_true(is_named(1) && !is_named(2) && !is_named(40) && is_named(90));
}

static void a_ring_keeps_the_name_of_a_kernel_that_outlasts_its_code(void **state)
{
    (void)state;
    struct journal_writer *writer = create_writer_with(0, SMALL_RING);
    struct dispatch {
        rocprofiler_ext_entry_t word;
        rocprofiler_buffer_tracing_kernel_dispatch_record_t record;
        rocprofiler_ext_annex_t annex;
    };
    load_code(writer, 1);
    rocprofiler_ext_chunk_t chunk = lend(writer, 1, sizeof(struct dispatch));
    struct dispatch *dispatch = chunk.data;
    *dispatch = (struct dispatch){
        .word = {{sizeof *dispatch, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH,
                  ROCPROFILER_BUFFER_CATEGORY_TRACING, ROCPROFILER_EXT_ENTRY_BEGUN}},
        .record = {.size = sizeof dispatch->record, .start_timestamp = clock_read(CLOCK_BOOTTIME)}};
    journal_writer_retire_symbols(writer, 1);
    use_code_once_each(writer, 2, 30);
    assert_true(is_named(1));

    dispatch->word.state = ROCPROFILER_EXT_ENTRY_FINISHED;
    journal_writer_release(writer, &chunk, sizeof *dispatch);
    use_code_once_each(writer, 31, 32);
    assert_true(is_named(1));
    use_code_once_each(writer, 33, 60);
    close_writer(writer);
    assert_false(is_named(1));
}

static void a_ring_that_was_deleted_comes_back_for_its_owner_alone(void **state)
{
    (void)state;
    umask(0);
    struct journal_writer *writer = create_writer_with(0, SMALL_RING);
    fill(writer, 1, 2);
    assert_int_equal(unlink(file_ending_in(JOURNAL_SUFFIX)), 0);
    close_writer(writer);
    struct stat status;
    assert_int_equal(stat(file_ending_in(JOURNAL_SUFFIX), &status), 0);
    assert_int_equal(status.st_mode & ALLPERMS, S_IRUSR | S_IWUSR);
}

#define IN_DIRECTORY(test) cmocka_unit_test_setup_teardown(test, make_directory, remove_directory)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_DIRECTORY(notes_alone_make_no_file),
        IN_DIRECTORY(chunks_are_read_in_the_order_lent_even_before_closing),
        IN_DIRECTORY(only_a_busy_thread_gets_huge_pages),
        IN_DIRECTORY(a_spool_reuses_its_places_and_stays_within_its_limit),
        IN_DIRECTORY(the_spools_last_place_is_not_lost_to_the_keeper),
        IN_DIRECTORY(a_spool_that_is_all_lent_drops_counts_and_recovers),
        IN_DIRECTORY(full_chunks_leave_the_spool_unasked_and_so_survive_its_loss),
        IN_DIRECTORY(a_file_system_that_refuses_fallocate_gets_a_spool),
        IN_DIRECTORY(notes_of_any_size_come_back_in_order),
        IN_DIRECTORY(megabytes_of_notes_go_to_disk_without_waiting_for_a_record),
        IN_DIRECTORY(a_ring_forgets_only_unloaded_code_that_no_record_needs),
        IN_DIRECTORY(a_ring_keeps_the_name_of_a_kernel_that_outlasts_its_code),
        IN_DIRECTORY(a_ring_that_was_deleted_comes_back_for_its_owner_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Buffers that keep their newest records.
#include "recording.h"

#include <rocprofiler/ext/incidents.h>
#include <rocprofiler/ext/keep_newest.h>

#include <malloc.h>
#include <stdio.h>
#include <string.h>

#define NEWEST ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST
#define SIZE ((size_t)64 * 1024)
#define KEPT (SIZE / RECORD_SIZE)
#define LOAD ROCPROFILER_HIP_RUNTIME_API_ID_hipModuleLoad

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count);

static uint64_t id_at(const struct recording *recording, size_t index)
{
    return recording->records.items[index].correlation_id.internal;
}

static int note_overwritten(const rocprofiler_ext_incident_t *incident, void *count)
{
    if (!strcmp(incident->name, "BUFFER_OVERWRITTEN"))
        *(uint64_t *)count = incident->count;
    return 0;
}

static void a_flush_has_exactly_the_newest_records_in_one_batch(void)
{
    const size_t sizes[] = {4096, SIZE, 8 * LARGE};
    uint64_t last_id = 0, overwritten = 0, counted = 0; // these are the process's first events
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t kept = sizes[i] / RECORD_SIZE, made = 2 * kept + 37;
        struct recording *recording = recording_start(sizes[i], 0, NEWEST);
        make_marks(made);
        last_id += made;
        overwritten += made - kept;
        assert_int_equal(recording->batches_begun, 0);
        assert_int_equal(recording_finish(recording), kept);
        assert_int_equal(recording->batch_sizes.count, 1);
        assert_int_equal(recording->drop_count, made - kept);
        for (size_t at = 0; at < kept; at++)
            assert_int_equal(id_at(recording, at), last_id - kept + 1 + at);
    }
    OK(rocprofiler_ext_iterate_incidents(note_overwritten, &counted));
    assert_int_equal(counted, overwritten);
}

static void a_flush_empties_the_buffer_and_destroying_it_delivers_the_rest(void)
{
    struct recording *recording = recording_start(SIZE, SIZE, NEWEST);
    make_marks(10);
    OK(rocprofiler_flush_buffer(recording->buffer));
    OK(rocprofiler_flush_buffer(recording->buffer));
    assert_int_equal(recording->records.count, 10);
    make_marks(KEPT);
    OK(rocprofiler_destroy_buffer(recording->buffer));
    assert_int_equal(recording->records.count, 10 + KEPT);
    assert_int_equal(recording->drop_count, 0);
    OK(rocprofiler_stop_context(recording->context));
}

static void *mark_many(void *count)
{
    make_marks((size_t)count);
    return NULL;
}

static void the_old_records_of_a_quiet_thread_make_way_for_those_of_others(void)
{
    struct recording *recording = recording_start(SIZE, 0, NEWEST);
    make_marks(10);
    on_threads(4, mark_many, (void *)KEPT);
    make_marks(3);
    size_t count = recording_finish(recording), own = 0;
    assert_int_equal(count, KEPT);
    assert_int_equal(recording->drop_count, 10 + 3 * KEPT + 3);
    for (size_t i = 0; i < count; i++)
        own += recording->records.items[i].thread_id == own_thread_id();
    assert_int_equal(own, 3);
}

static void *flush(void *recording)
{
    rocprofiler_flush_buffer(((struct recording *)recording)->buffer);
    return NULL;
}

static size_t bytes_allocated(void)
{
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

static void producers_neither_wait_nor_take_more_space_while_the_callback_is_stuck(void)
{
    struct recording *recording = recording_start(SIZE, 0, NEWEST);
    make_marks(KEPT);
    pthread_mutex_lock(&recording->gate);
    pthread_t flusher;
    pthread_create(&flusher, NULL, flush, recording);
    await_count(&recording->batches_begun, 1);
    make_marks(4 * KEPT);
    size_t before = bytes_allocated();
    make_marks(200 * KEPT);
    assert_true(bytes_allocated() <= before + 2 * SIZE);
    pthread_mutex_unlock(&recording->gate);
    pthread_join(flusher, NULL);
    assert_int_equal(recording_finish(recording), 2 * KEPT);
    assert_int_equal(recording->drop_count, 203 * KEPT);
}

static struct {
    uint64_t size;
    void *slots[ROCPROFILER_HIP_RUNTIME_API_ID_LAST];
} hip = {.size = sizeof hip};

static hipError_t refuse(void)
{
    return hipErrorInvalidValue;
}

// The number, at the end of `length` characters.
static char *name_of(size_t number, int length)
{
    char *name;
    if (asprintf(&name, "%0*zu", length, number) < 0)
        abort();
    return name;
}

static void load_modules(size_t first, size_t count, int length)
{
    for (size_t i = first; i < first + count; i++) {
        char *name = name_of(i, length);
        ((__typeof__(hipModuleLoad) *)hip.slots[LOAD])(NULL, name);
        memset(name, '?', length);
        free(name);
    }
}

static ARRAY_OF(char *) names;

static void copy_names(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                       rocprofiler_record_header_t **headers, size_t count, void *data,
                       uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_buffer_tracing_hip_api_ext_record_t *record = headers[i]->payload;
        if (!array_append(&names, strdup(record->args.hipModuleLoad.fname)))
            abort();
    }
}

static void assert_names_end_with(size_t last, size_t count, int length)
{
    assert_int_equal(names.count, count);
    for (size_t i = 0; i < count; i++) {
        char *expected = name_of(last + 1 - count + i, length);
        assert_string_equal(names.items[i], expected);
        free(expected);
        free(names.items[i]);
    }
    array_free(&names);
}

static void strings_are_kept_with_their_records_and_go_with_them(void)
{
    enum {
        LENGTH = 199,
        CALLS = 5000,
    };
    hip.slots[LOAD] = refuse;
    OK(rocprofiler_set_api_table("hip", 0, 0, (void *[]){&hip}, 1));
    rocprofiler_context_id_t context = new_context();
    rocprofiler_buffer_id_t buffer;
    OK(rocprofiler_create_buffer(context, SIZE, 0, NEWEST, copy_names, NULL, &buffer));
    OK(rocprofiler_configure_buffer_tracing_service(
        context, ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API_EXT, NULL, 0, buffer));
    OK(rocprofiler_start_context(context));

    load_modules(0, CALLS, LENGTH);
    size_t before = bytes_allocated();
    load_modules(CALLS, CALLS, LENGTH);
    assert_true(bytes_allocated() <= before + 2 * SIZE); // the names alone take 15 times SIZE
    OK(rocprofiler_flush_buffer(buffer));
    size_t each = sizeof(rocprofiler_buffer_tracing_hip_api_ext_record_t) + LENGTH + 1;
    assert_names_end_with(2 * CALLS - 1, SIZE / each, LENGTH);

    load_modules(0, 3, 3 * SIZE);
    OK(rocprofiler_flush_buffer(buffer));
    assert_names_end_with(2, 1, 3 * SIZE);
    OK(rocprofiler_stop_context(context));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_flush_has_exactly_the_newest_records_in_one_batch),
        TEST(a_flush_empties_the_buffer_and_destroying_it_delivers_the_rest),
        TEST(the_old_records_of_a_quiet_thread_make_way_for_those_of_others),
        TEST(producers_neither_wait_nor_take_more_space_while_the_callback_is_stuck),
        TEST(strings_are_kept_with_their_records_and_go_with_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

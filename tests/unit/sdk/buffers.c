// Buffers that deliver batches: many threads' chunks must behave as one buffer.
#include "recording.h"

#include "base/clock.h"
#include "base/map.h"
#include "base/wait.h"

#include <malloc.h>

#define SMALL 4096
#define PER_SMALL (SMALL / RECORD_SIZE)

static void *mark_many(void *count)
{
    make_marks((size_t)count);
    return NULL;
}

// Each id appears once, none is missing, and each thread's are in order.
static void assert_dense_and_in_order(const struct recording *recording)
{
    size_t count = recording->records.count;
    uint64_t lowest = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        if (recording->records.items[i].correlation_id.internal < lowest)
            lowest = recording->records.items[i].correlation_id.internal;
    struct map seen = {0}, latest_of_thread = {0};
    for (size_t i = 0; i < count; i++) {
        marker_record *record = &recording->records.items[i];
        const marker_record *before = map_get(&latest_of_thread, record->thread_id);
        assert_in_range(record->correlation_id.internal, lowest, lowest + count - 1);
        assert_true(!before || before->end_timestamp <= record->start_timestamp);
        assert_true(map_put(&seen, record->correlation_id.internal, record));
        assert_true(map_put(&latest_of_thread, record->thread_id, record));
    }
    assert_int_equal(seen.count, count);
    map_free(&seen);
    map_free(&latest_of_thread);
}

static void a_record_describes_its_call(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    uint64_t before = clock_read(CLOCK_BOOTTIME);
    roctxRangePop();
    uint64_t after = clock_read(CLOCK_BOOTTIME);
    assert_int_equal(recording_finish(recording), 1);

    const marker_record *record = &recording->records.items[0];
    assert_int_equal(record->size, 64);
    assert_int_equal(record->kind, MARKS);
    assert_int_equal(record->operation, ROCPROFILER_MARKER_CORE_API_ID_roctxRangePop);
    assert_int_equal(record->thread_id, own_thread_id());
    assert_int_equal(record->correlation_id.internal, 1); // this is the process's first event
    assert_in_range(record->start_timestamp, before - NS_PER_US, record->end_timestamp);
    assert_in_range(record->end_timestamp, record->start_timestamp, after + NS_PER_US);
    assert_int_not_equal(recording->delivering_thread, own_thread_id());
}

static void watermark_zero_delivers_each_record_by_itself(void)
{
    struct recording *recording = recording_start(LARGE, 0, LOSSLESS);
    make_marks(100);
    await_count(&recording->batches_done, 100);
    assert_int_equal(recording_finish(recording), 100);
    assert_int_equal(recording->batch_sizes.count, 100);
}

static pthread_barrier_t meeting;
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

static void *mark_ten_in_turn_then_block(void *unused)
{
    pthread_mutex_lock(&turn);
    make_marks(10);
    pthread_mutex_unlock(&turn);
    pthread_barrier_wait(&meeting);
    pthread_barrier_wait(&meeting);
    return unused;
}

static void the_watermark_counts_the_bytes_of_all_threads(void)
{
    enum {
        THREADS = 8,
        WATERMARK = THREADS * 10 + 5
    };
    struct recording *recording = recording_start(LARGE, WATERMARK * RECORD_SIZE, LOSSLESS);
    pthread_t threads[THREADS];
    pthread_barrier_init(&meeting, NULL, THREADS + 1);
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, mark_ten_in_turn_then_block, NULL);
    pthread_barrier_wait(&meeting);

    make_marks(5 + 3);
    await_count(&recording->batches_done, 1);
    assert_int_equal(recording_finish(recording), WATERMARK + 3);
    assert_int_equal(recording->batch_sizes.count, 2);
    assert_int_equal(recording->batch_sizes.items[0], WATERMARK);

    pthread_barrier_wait(&meeting);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

static void a_flush_collects_from_blocked_and_exited_threads(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    pthread_t blocked;
    pthread_barrier_init(&meeting, NULL, 2);
    pthread_create(&blocked, NULL, mark_ten_in_turn_then_block, NULL);
    pthread_barrier_wait(&meeting);
    for (int i = 0; i < 1000; i++)
        on_threads(1, mark_many, (void *)3);

    assert_int_equal(recording->batches_begun, 0);
    assert_int_equal(recording_finish(recording), 10 + 1000 * 3);
    pthread_barrier_wait(&meeting);
    pthread_join(blocked, NULL);
}

static void a_4096_byte_buffer_loses_nothing_from_64_threads(void)
{
    const size_t watermarks[] = {0, SMALL / 2, SMALL};
    for (size_t i = 0; i < COUNT_OF(watermarks); i++) {
        struct recording *recording = recording_start(SMALL, watermarks[i], LOSSLESS);
        on_threads(64, mark_many, (void *)500);
        assert_int_equal(recording_finish(recording), 64 * 500);
        assert_int_equal(recording->drop_count, 0);
        assert_dense_and_in_order(recording);
    }
}

static void no_batch_is_larger_than_the_buffer(void)
{
    struct recording *recording = recording_start(SMALL, SMALL, LOSSLESS);
    make_marks(10 * PER_SMALL + 1);
    recording_finish(recording);
    assert_int_equal(recording->batch_sizes.count, 11);
    for (int i = 0; i < 10; i++)
        assert_int_equal(recording->batch_sizes.items[i], PER_SMALL);
}

static _Atomic size_t marks_made;

static void *mark_and_count(void *count)
{
    for (; marks_made < (size_t)count; marks_made++)
        roctxMarkA("mark");
    return NULL;
}

static void a_lossless_producer_waits_for_the_callback(void)
{
    struct recording *recording = recording_start(SMALL, SMALL, LOSSLESS);
    pthread_mutex_lock(&recording->gate);
    pthread_t producer;
    pthread_create(&producer, NULL, mark_and_count, (void *)(10 * PER_SMALL));
    await_count(&marks_made, 2 * PER_SMALL); // one batch in the callback, and one behind it
    sleep_for(50 * NS_PER_MS);
    assert_int_equal(marks_made, 2 * PER_SMALL);
    pthread_mutex_unlock(&recording->gate);
    pthread_join(producer, NULL);
    assert_int_equal(recording_finish(recording), 10 * PER_SMALL);
}

static void a_full_discarding_buffer_counts_its_drops_cumulatively(void)
{
    struct recording *recording = recording_start(SMALL, SMALL / 2, DISCARD);
    for (size_t round = 1; round <= 2; round++) {
        pthread_mutex_lock(&recording->gate);
        make_marks(1000);
        pthread_mutex_unlock(&recording->gate);
        OK(rocprofiler_flush_buffer(recording->buffer));
        assert_int_equal(recording->records.count, round * PER_SMALL);
        assert_int_equal(recording->drop_count, round * (1000 - PER_SMALL));
    }
    recording_finish(recording);
}

static void drops_during_the_last_callback_are_still_reported(void)
{
    struct recording *recording = recording_start(SMALL, SMALL, DISCARD);
    pthread_mutex_lock(&recording->gate);
    make_marks(PER_SMALL);
    await_count(&recording->batches_begun, 1);
    make_marks(100);
    pthread_mutex_unlock(&recording->gate);
    size_t delivered = recording_finish(recording);
    assert_int_not_equal(recording->drop_count, 0);
    assert_int_equal(delivered + recording->drop_count, PER_SMALL + 100);
}

static void every_record_of_many_threads_is_delivered_or_counted(void)
{
    struct recording *recording = recording_start(SMALL, SMALL / 2, DISCARD);
    on_threads(16, mark_many, (void *)20000);
    size_t delivered = recording_finish(recording);
    assert_int_equal(delivered + recording->drop_count, 16 * 20000);
}

static rocprofiler_status_t inner_status;

static void overfill_and_flush_once(struct recording *recording)
{
    recording->in_callback = NULL;
    make_marks(5 * PER_SMALL);
    inner_status = rocprofiler_flush_buffer(recording->buffer);
}

static void a_callback_may_fill_and_flush_its_own_lossless_buffer(void)
{
    struct recording *recording = recording_start(SMALL, SMALL, LOSSLESS);
    recording->in_callback = overfill_and_flush_once;
    make_marks(1);
    OK(rocprofiler_flush_buffer(recording->buffer));
    GIVES(inner_status, BUFFER_BUSY);
    assert_int_equal(recording_finish(recording), 1 + 5 * PER_SMALL);
}

static struct recording *neighbour;

static void flush_neighbour(struct recording *recording)
{
    (void)recording;
    inner_status = rocprofiler_flush_buffer(neighbour->buffer);
}

static void a_callback_may_flush_another_buffer_of_its_thread(void)
{
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    neighbour = recording_start(LARGE, LARGE, LOSSLESS);
    recording->in_callback = flush_neighbour;
    make_marks(7);
    recording_finish(recording);
    OK(inner_status);
    assert_int_equal(neighbour->records.count, 7);
    recording_finish(neighbour);
}

static _Atomic size_t threads_announced, threads_made;

static void before_thread(rocprofiler_runtime_library_t library, void *data)
{
    threads_announced += library == ROCPROFILER_LIBRARY && data == &threads_made;
}

static void after_thread(rocprofiler_runtime_library_t library, void *data)
{
    (void)library;
    ++*(_Atomic size_t *)data;
}

static void a_buffer_with_its_own_thread_is_not_held_up_by_another(void)
{
    OK(rocprofiler_at_internal_thread_create(before_thread, after_thread, ROCPROFILER_LIBRARY,
                                             &threads_made));
    struct recording *stuck = recording_start(LARGE, 0, LOSSLESS);
    struct recording *apart = recording_start(LARGE, LARGE, LOSSLESS);
    rocprofiler_callback_thread_t thread;
    OK(rocprofiler_create_callback_thread(&thread));
    assert_int_equal(threads_made, 1);
    OK(rocprofiler_assign_callback_thread(apart->buffer, thread));

    pthread_mutex_lock(&stuck->gate);
    make_marks(3);
    assert_int_equal(recording_finish(apart), 3);
    pthread_mutex_unlock(&stuck->gate);
    assert_int_equal(recording_finish(stuck), 3);
    assert_int_not_equal(apart->delivering_thread, stuck->delivering_thread);
    assert_int_equal(threads_announced, 1);
    assert_int_equal(threads_made, 1);
}

static void *stop_a_range_and_start_the_next(void *unused)
{
    static _Atomic roctx_range_id_t open;
    for (int i = 0; i < 5000; i++)
        roctxRangeStop(atomic_exchange(&open, i < 4999 ? roctxRangeStartA("relay") : 0));
    return unused;
}

static void a_retirement_follows_the_record_of_its_id(void)
{
    struct recording *recording = recording_start(4 * SMALL, SMALL, LOSSLESS);
    recording_add(recording, RANGES);
    recording_add(recording, RETIREMENTS);
    on_threads(4, stop_a_range_and_start_the_next, NULL);
    size_t events = 4 * (4999 * 2 + 5000); // ranges, and the calls that start and stop them
    assert_int_equal(recording_finish(recording), 2 * events);

    struct map living = {0};
    for (size_t i = 0; i < recording->records.count; i++) {
        marker_record *record = &recording->records.items[i];
        if (record->kind == RETIREMENTS)
            assert_non_null(map_remove(&living, record->correlation_id.internal));
        else
            assert_true(map_put(&living, record->correlation_id.internal, record));
    }
    assert_int_equal(living.count, 0);
    map_free(&living);
}

static void destroying_a_buffer_delivers_its_records_and_frees_its_chunks(void)
{
    enum {
        SESSIONS = 500,
        RECORDS = 800
    };
    size_t before = mallinfo2().uordblks;
    for (int i = 0; i < SESSIONS; i++) {
        struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
        make_marks(RECORDS);
        OK(rocprofiler_destroy_buffer(recording->buffer));
        make_marks(1);
        OK(rocprofiler_stop_context(recording->context));
        GIVES(rocprofiler_flush_buffer(recording->buffer), BUFFER_NOT_FOUND);
        assert_int_equal(recording->records.count, RECORDS);
        array_free(&recording->records);
    }
    assert_true(mallinfo2().uordblks < before + SESSIONS * RECORDS * RECORD_SIZE / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_record_describes_its_call),
        TEST(destroying_a_buffer_delivers_its_records_and_frees_its_chunks),
        TEST(watermark_zero_delivers_each_record_by_itself),
        TEST(the_watermark_counts_the_bytes_of_all_threads),
        TEST(a_flush_collects_from_blocked_and_exited_threads),
        TEST(a_4096_byte_buffer_loses_nothing_from_64_threads),
        TEST(no_batch_is_larger_than_the_buffer),
        TEST(a_lossless_producer_waits_for_the_callback),
        TEST(a_full_discarding_buffer_counts_its_drops_cumulatively),
        TEST(drops_during_the_last_callback_are_still_reported),
        TEST(every_record_of_many_threads_is_delivered_or_counted),
        TEST(a_callback_may_fill_and_flush_its_own_lossless_buffer),
        TEST(a_callback_may_flush_another_buffer_of_its_thread),
        TEST(a_buffer_with_its_own_thread_is_not_held_up_by_another),
        TEST(a_retirement_follows_the_record_of_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

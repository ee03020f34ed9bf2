// Once warm, a traced call takes no lock and allocates nothing. This program defines the functions
// that would do either, so the library's calls come here.
#include "recording.h"

#include <rocprofiler/ext/storage.h>

#include <dlfcn.h>

#define EXPORTED __attribute__((visibility("default")))

enum {
    CALLS = 200, // they fit in one chunk
};

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

static __thread volatile size_t allocations, locks;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
EXPORTED void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

EXPORTED void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

EXPORTED void *realloc(void *memory, size_t size)
{
    allocations++;
    return __libc_realloc(memory, size);
}

EXPORTED int pthread_mutex_lock(pthread_mutex_t *mutex)
{
    static int (*real)(pthread_mutex_t *);
    if (!real)
        real = dlsym(RTLD_NEXT, "pthread_mutex_lock");
    locks++;
    return real(mutex);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void make_ranges(int count)
{
    for (int i = 0; i < count; i++) {
        roctxRangePushA("range");
        roctxRangePop();
    }
}

static void assert_only_the_first_range_costs(void)
{
    allocations = locks = 0;
    make_ranges(1);
    assert_true(allocations > 0 && locks > 0); // which shows that they are being counted
    allocations = locks = 0;
    make_ranges(CALLS);
    assert_int_equal(allocations, 0);
    assert_int_equal(locks, 0);
}

static void count_event(rocprofiler_callback_tracing_record_t record,
                        rocprofiler_user_data_t *user_data, void *count)
{
    (void)record, (void)user_data;
    ++*(int *)count;
}

static void callbacks_and_batches_need_no_lock_or_allocation(void)
{
    static int callbacks;
    struct recording *recording = recording_start(LARGE, LARGE, LOSSLESS);
    recording_add(recording, RANGES);
    recording_add(recording, RETIREMENTS);
    OK(rocprofiler_configure_callback_tracing_service(
        recording->context, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API, NULL, 0,
        count_event, &callbacks));
    assert_only_the_first_range_costs();
    assert_int_equal(callbacks, 2 * (CALLS + 1));
    assert_int_equal(recording_finish(recording), 2 * 3 * (CALLS + 1));
}

static int lend_once(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    (void)min_size, (void)data;
    static uint64_t memory[LARGE / 8];
    *chunk = (rocprofiler_ext_chunk_t){.data = memory, .size = sizeof memory};
    return 0;
}

static void never_returned(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    (void)chunk, (void)used, (void)data;
    fail();
}

static void storage_needs_no_lock_or_allocation(void)
{
    rocprofiler_context_id_t context = new_context();
    rocprofiler_buffer_id_t buffer;
    rocprofiler_ext_storage_t storage = {sizeof storage, lend_once, never_returned, NULL};
    OK(rocprofiler_ext_create_storage_buffer(context, &storage, &buffer));
    OK(rocprofiler_configure_buffer_tracing_service(context, RANGES, NULL, 0, buffer));
    OK(rocprofiler_start_context(context));
    assert_only_the_first_range_costs();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(callbacks_and_batches_need_no_lock_or_allocation),
        TEST(storage_needs_no_lock_or_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

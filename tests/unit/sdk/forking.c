// What the child of a fork inherits, and what it does not.
#include "recording.h"

#include "base/clock.h"
#include "base/wait.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static struct recording *recording;

// cmocka's assertions would resume the suite in the child, so a child only exits with a verdict.
static void assert_true_in_child(bool (*holds)(void))
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (!child) {
        alarm(60);
        exit(!holds());
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static bool records_only_its_own_marks(void)
{
    // The callback may have been running in the parent.
    pthread_mutex_init(&recording->gate, NULL);
    recording->records = (__typeof__(recording->records)){0};
    recording->batch_sizes = (__typeof__(recording->batch_sizes)){0};
    make_marks(300);
    bool holds = rocprofiler_flush_buffer(recording->buffer) == ROCPROFILER_STATUS_SUCCESS &&
                 recording->records.count == 300;
    for (size_t i = 0; i < recording->records.count; i++)
        holds &= recording->records.items[i].thread_id == (uint64_t)getpid();
    return holds;
}

static void the_parents_undelivered_records_stay_the_parents(void)
{
    recording = recording_start(LARGE, LARGE, LOSSLESS);
    make_marks(10);
    assert_true_in_child(records_only_its_own_marks);
    assert_int_equal(recording_finish(recording), 10);
}

static atomic_bool is_over;
static _Atomic size_t marks_made;

static void *mark_until_over(void *unused)
{
    for (; !is_over; marks_made++)
        roctxMarkA("busy");
    return unused;
}

static _Atomic size_t marks_delivered;

static void forget_records(struct recording *full)
{
    if (full->records.items[0].thread_id == (uint64_t)getpid())
        return; // the child's
    marks_delivered += full->records.count;
    full->records.count = full->batch_sizes.count = 0;
}

static void a_fork_in_the_thick_of_tracing_leaves_no_lock_held(void)
{
    recording = recording_start(4096, 0, LOSSLESS);
    recording->in_callback = forget_records;
    pthread_t threads[3];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_create(&threads[i], NULL, mark_until_over, NULL);
    await_count(&marks_made, 1000);
    for (int i = 0; i < 50; i++)
        assert_true_in_child(records_only_its_own_marks);
    is_over = true;
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], NULL);
    recording_finish(recording);
    assert_int_equal(marks_delivered, marks_made);
}

static int *finalised; // shared with the children
static rocprofiler_client_finalize_t finish_early;
static rocprofiler_client_id_t *client_id;
static _Atomic size_t finalisers_begun;

static int start_recording(rocprofiler_client_finalize_t finish, void *data)
{
    (void)data;
    finish_early = finish;
    recording = recording_start(LARGE, LARGE, LOSSLESS);
    return 0;
}

static void count_finaliser(void *data)
{
    (void)data;
    finalisers_begun++;
    sleep_for(20 * NS_PER_MS);
    ++*finalised;
}

static rocprofiler_tool_configure_result_t *configure(uint32_t version, const char *version_text,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *client)
{
    (void)version, (void)version_text, (void)priority;
    client_id = client;
    static rocprofiler_tool_configure_result_t result = {sizeof result, start_recording,
                                                         count_finaliser, NULL};
    return &result;
}

static bool does_nothing(void)
{
    return true;
}

static void a_child_finalises_the_tools_only_if_it_traced_something(void)
{
    finalised = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    OK(rocprofiler_force_configure(configure));
    make_marks(1);
    assert_true_in_child(does_nothing);
    assert_int_equal(*finalised, 0);
    assert_true_in_child(records_only_its_own_marks);
    assert_int_equal(*finalised, 1);
}

static bool ends_its_main_thread(void)
{
    records_only_its_own_marks();
    make_marks(1);
    pthread_exit(NULL);
}

static void a_process_ends_with_its_last_thread_whatever_threads_the_sdk_has(void)
{
    *finalised = 0;
    assert_true_in_child(ends_its_main_thread);
    assert_int_equal(*finalised, 1);
}

static void *finish_tool(void *unused)
{
    finish_early(*client_id);
    return unused;
}

static bool exits_during_the_finaliser(void)
{
    pthread_t thread;
    make_marks(1);
    pthread_create(&thread, NULL, finish_tool, NULL);
    await_count(&finalisers_begun, 1);
    return true;
}

static void exit_waits_for_a_finaliser_on_another_thread(void)
{
    *finalised = 0;
    assert_true_in_child(exits_during_the_finaliser);
    assert_int_equal(*finalised, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_parents_undelivered_records_stay_the_parents),
        TEST(a_fork_in_the_thick_of_tracing_leaves_no_lock_held),
        TEST(a_child_finalises_the_tools_only_if_it_traced_something),
        TEST(a_process_ends_with_its_last_thread_whatever_threads_the_sdk_has),
        TEST(exit_waits_for_a_finaliser_on_another_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Threads and processes that end or fork at awkward moments. A scenario that exits with 3 prints
// what its finalisers have seen.
#include "tool.h"

#include <signal.h>
#include <sys/wait.h>

#define MARK_CALLS ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API

static struct tally tally, other;
static _Atomic int step;

static void start_large(void)
{
    tally_start(&tally, MARKS, LOSSLESS, LARGE, LARGE);
}

static void start_small(void)
{
    tally_start(&tally, MARKS, LOSSLESS, SMALL, SMALL);
}

static void report(void)
{
    printf("%d records, %d lost\n", (int)tally.records, (int)incidents_named("CALLBACK_STUCK"));
}

static void exit_3(void)
{
    exit(3);
}

static void sleep_for_ever(void)
{
    for (;;)
        pause();
}

// Exit

static void a_tracing_callback_may_exit(void)
{
    SDK(force_tool(start_large, report));
    make_marks(5);
    at_first(MARK_CALLS, exit_3);
    make_marks(1);
}

static void exit_when_told(void)
{
    AWAIT(step);
    exit(3);
}

static void a_buffers_callback_may_exit_and_the_records_behind_it_are_counted(void)
{
    SDK(force_tool(start_small, report));
    tally.once = exit_when_told;
    make_marks(PER_SMALL + 5);
    step = 1;
    sleep_for_ever();
}

static void an_initialiser_may_exit_and_an_earlier_tool_is_finalised(void)
{
    SDK(force_tool(start_large, report));
    make_marks(5);
    force_tool(exit_3, NULL);
}

static void a_finaliser_may_exit_and_a_later_tool_is_finalised(void)
{
    SDK(force_tool(NULL, exit_3));
    SDK(force_tool(start_large, report));
    make_marks(5);
    exit(EXIT_SUCCESS);
}

static void report_slowly(void)
{
    step = 1;
    usleep(100000);
    report();
}

static void a_second_exit_waits_for_the_finalisers(void)
{
    SDK(force_tool(start_large, report_slowly));
    make_marks(5);
    pthread_detach(start_thread(exit_when_told));
    exit(3);
}

static void exit_from_handler(int number)
{
    (void)number;
    step = 1;
    exit(3); // NOLINT(bugprone-signal-handler): as many programs do
}

static pthread_t main_thread;

static void interrupt_the_producer(void)
{
    AWAIT(other.records == 2 * PER_SMALL + 1);
    linger();
    pthread_kill(main_thread, SIGUSR1);
    AWAIT(step);
}

static void count_entry(rocprofiler_callback_tracing_record_t record,
                        rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    other.records += record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT;
}

static void a_handler_may_exit_while_its_thread_waits_for_a_full_buffer(void)
{
    main_thread = pthread_self();
    signal(SIGUSR1, exit_from_handler);
    SDK(force_tool(start_small, report));
    watch(MARK_CALLS, count_entry, NULL);
    tally.once = interrupt_the_producer;
    make_marks(3 * PER_SMALL);
}

static void mark_five(void)
{
    make_marks(5);
}

static void exit_handlers_are_traced_until_the_tool_is_finished_and_harmless_after(void)
{
    atexit(mark_five);
    SDK(force_tool(start_large, report));
    atexit(mark_five);
    exit(3);
}

static void open_two_ranges_and_stay(void)
{
    roctxRangePushA("outer");
    roctxRangePushA("inner");
    step = 1;
    AWAIT(step == 2);
    roctxRangePop();
    step = 3;
    sleep_for_ever();
}

static void start_ranges(void)
{
    tally_start(&tally, RANGES, LOSSLESS, LARGE, LARGE);
    tally_add(&tally, RETIREMENTS);
}

static void start_other_ranges(void)
{
    tally_start(&other, RANGES, NEWEST, LARGE, 0);
    tally_add(&other, RETIREMENTS);
}

static void report_ranges_of(const struct tally *counted)
{
    printf("%d ranges, %d retired, %d left open\n", (int)counted->records,
           (int)counted->retirements, (int)incidents_named("RANGE_LEFT_OPEN"));
}

static void report_ranges(void)
{
    step = 2;
    AWAIT(step == 3);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    report_ranges_of(&tally);
}

static void report_other_ranges(void)
{
    report_ranges_of(&other);
}

// One of the other thread's is closed between the two tools' ends.
static void ranges_that_are_open_at_exit_are_retired_once_for_each_tool_and_counted_once(void)
{
    SDK(force_tool(start_ranges, report_ranges));
    SDK(force_tool(start_other_ranges, report_other_ranges));
    pthread_detach(start_thread(open_two_ranges_and_stay));
    AWAIT(step);
    roctxRangeStop(roctxRangeStartA("closed"));
    roctxRangeStartA("started");
    roctxRangePushA("pushed");
    exit(3);
}

// Fork

static pid_t child = -1;

static void fork_and_return(void)
{
    child = fork();
}

static void require_child_to_succeed(void)
{
    int status;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    CHECK_EQUAL(status, 0);
}

static void a_tracing_callback_may_fork_and_both_processes_go_on(void)
{
    start_large();
    make_marks(5);
    at_first(MARK_CALLS, fork_and_return);
    make_marks(2);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, child != 0 ? 5 + 2 : 2);
    if (child == 0)
        _exit(EXIT_SUCCESS);
    require_child_to_succeed();
}

static void require_childs_marks(void)
{
    CHECK_EQUAL(tally.records, PER_SMALL + (child != 0 ? 5 : 3 * PER_SMALL));
    step = 1;
}

static void require_finaliser(void)
{
    CHECK(step);
}

static void fork_and_mark_in_the_child(void)
{
    if ((child = fork()) == 0)
        make_marks(3 * PER_SMALL);
}

// The child's only thread is the SDK's, so it ends when the callback returns.
static void a_buffers_callback_may_fork_and_the_child_has_only_its_own_records(void)
{
    atexit(require_finaliser);
    SDK(force_tool(start_small, require_childs_marks));
    tally.once = fork_and_mark_in_the_child;
    make_marks(PER_SMALL + 5);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    require_child_to_succeed();
}

static void stay_until_told(void)
{
    step = 1;
    AWAIT(step == 2);
}

static void force_a_slow_tool(void)
{
    SDK(force_tool(stay_until_told, NULL));
}

static void force_and_use_a_tool(void)
{
    SDK(force_tool(start_large, NULL));
    make_marks(5);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, 5);
}

static void a_child_forked_while_another_thread_starts_a_tool_can_start_its_own(void)
{
    pthread_t thread = start_thread(force_a_slow_tool);
    AWAIT(step);
    CHECK_EQUAL(in_child(force_and_use_a_tool), 0);
    step = 2;
    pthread_join(thread, NULL);
}

static void a_child_forked_while_another_thread_finalises_a_tool_does_not_wait_for_it(void)
{
    SDK(force_tool(NULL, stay_until_told));
    pthread_t thread = start_thread(finish_first_tool);
    AWAIT(step);
    CHECK_EQUAL(in_child(force_and_use_a_tool), 0);
    step = 2;
    pthread_join(thread, NULL);
}

static void do_nothing(void)
{
}

static void terminate(void)
{
    raise(SIGTERM);
}

static void mark_and_terminate(void)
{
    make_marks(3);
    raise(SIGTERM);
}

static void a_child_that_exits_or_is_terminated_leaves_the_parents_records_alone(void)
{
    SDK(force_tool(start_large, report));
    make_marks(5);
    CHECK_EQUAL(in_child(do_nothing), 0);
    CHECK_EQUAL(in_child(terminate), SIGTERM);
    CHECK_EQUAL(in_child(mark_and_terminate), SIGTERM);
    exit(3);
}

static bool signals_children;

static void signal_if_told(void)
{
    if (signals_children)
        raise(SIGUSR1);
}

// Before the SDK's constructor, so that in a child this handler runs before the SDK's.
static void come_first_after_fork(void)
{
    pthread_atfork(NULL, NULL, signal_if_told);
}

__attribute__((used,
               section(".preinit_array"))) static void (*preinit)(void) = come_first_after_fork;

static void a_child_that_is_signalled_inside_fork_leaves_the_parents_records_alone(void)
{
    signal(SIGUSR1, exit_from_handler);
    SDK(force_tool(start_large, report));
    make_marks(5);
    signals_children = true;
    CHECK_EQUAL(in_child(do_nothing), W_EXITCODE(3, 0));
    exit(3);
}

// Threads

static pthread_key_t key;

// It asks to be run again, after the SDK's own destructors.
static void mark_in_destructor(void *rounds_left)
{
    roctxRangePushA("destructor");
    make_marks(1);
    roctxRangePop();
    pthread_setspecific(key, (char *)rounds_left - 1);
}

static void end_with_destructors(void)
{
    make_marks(1);
    pthread_setspecific(key, (void *)2);
}

static void calls_from_thread_local_destructors_are_recorded(void)
{
    start_ranges();
    make_marks(1);
    CHECK_EQUAL(pthread_key_create(&key, mark_in_destructor), 0);
    for (int i = 0; i < 10; i++)
        on_thread(end_with_destructors);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, 1 + 10 * (1 + 2 * 2));
    CHECK_EQUAL(tally.retirements, tally.records);
}

static void start_and_pass_a_cancellation_point(void)
{
    start_small();
    pthread_testcancel();
}

static void use_the_sdk_when_cancelled(void)
{
    pthread_cancel(pthread_self());
    SDK(force_tool(start_and_pass_a_cancellation_point, pthread_testcancel));
    make_marks(10 * PER_SMALL);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    watch(ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API, count_entry, NULL);
    roctxMarkA((char *)1); // for the warning
    finish_first_tool();
    step = 1;
    pthread_testcancel();
    step = 2;
}

static void no_function_of_the_sdk_is_a_cancellation_point(void)
{
    on_thread(use_the_sdk_when_cancelled);
    CHECK_EQUAL(step, 1);
    CHECK_EQUAL(tally.records, 10 * PER_SMALL + 1);
}

static void mark_until_cancelled(void)
{
    pthread_setspecific(key, (void *)1);
    make_marks(2);
    at_first(MARK_CALLS, pthread_testcancel);
    pthread_cancel(pthread_self());
    make_marks(1);
    CHECK(false);
}

static void a_thread_may_be_cancelled_inside_a_callback(void)
{
    SDK(force_tool(start_large, NULL));
    CHECK_EQUAL(pthread_key_create(&key, mark_in_destructor), 0);
    on_thread(mark_until_cancelled);
    finish_first_tool();
    CHECK_EQUAL(tally.records, 2 + 3);
}

static void end_thread(void)
{
    pthread_exit(NULL);
}

static void end_thread_when_told(void)
{
    step = 1;
    AWAIT(step == 2);
    end_thread();
}

// Three threads end in turn, with batches waiting behind them.
static void a_buffers_callback_may_end_its_thread_and_nothing_is_lost(void)
{
    start_small();
    tally.once = end_thread_when_told;
    make_marks(PER_SMALL);
    AWAIT(step);
    tally_start(&other, MARKS, LOSSLESS, SMALL, 0);
    tally.once = other.once = end_thread;
    make_marks(PER_SMALL);
    step = 2;
    SDK(rocprofiler_flush_buffer(tally.buffer));
    SDK(rocprofiler_flush_buffer(other.buffer));
    CHECK_EQUAL(tally.records, 2 * PER_SMALL);
    CHECK_EQUAL(other.records, PER_SMALL);
}

static void use_everything_and_end(void)
{
    roctx_thread_id_t id;
    roctxGetThreadId(&id);
    SDK(rocprofiler_push_external_correlation_id(tally.context, id, (rocprofiler_user_data_t){1}));
    roctxRangeStop(roctxRangeStartA("started"));
    roctxRangePushA("left open");
}

static void a_thousand_short_lived_threads_take_no_more_memory_than_a_hundred(void)
{
    tally_start(&tally, RANGES, LOSSLESS, SMALL, SMALL);
    tally_add(&tally, RETIREMENTS);
    tally_start(&other, MARKS, NEWEST, SMALL, 0);
    size_t before = 0;
    for (int i = 0; i < 1000; i++) {
        if (i == 100)
            before = resident_bytes();
        on_thread(use_everything_and_end);
    }
    printf("%zd\n", resident_bytes() - before);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, 1000 * 2);
    CHECK_EQUAL(incidents_named("RANGE_LEFT_OPEN"), 1000);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(a_tracing_callback_may_exit),
        SCENARIO(a_buffers_callback_may_exit_and_the_records_behind_it_are_counted),
        SCENARIO(an_initialiser_may_exit_and_an_earlier_tool_is_finalised),
        SCENARIO(a_finaliser_may_exit_and_a_later_tool_is_finalised),
        SCENARIO(a_second_exit_waits_for_the_finalisers),
        SCENARIO(a_handler_may_exit_while_its_thread_waits_for_a_full_buffer),
        SCENARIO(exit_handlers_are_traced_until_the_tool_is_finished_and_harmless_after),
        SCENARIO(ranges_that_are_open_at_exit_are_retired_once_for_each_tool_and_counted_once),
        SCENARIO(a_tracing_callback_may_fork_and_both_processes_go_on),
        SCENARIO(a_buffers_callback_may_fork_and_the_child_has_only_its_own_records),
        SCENARIO(a_child_forked_while_another_thread_starts_a_tool_can_start_its_own),
        SCENARIO(a_child_forked_while_another_thread_finalises_a_tool_does_not_wait_for_it),
        SCENARIO(a_child_that_exits_or_is_terminated_leaves_the_parents_records_alone),
        SCENARIO(a_child_that_is_signalled_inside_fork_leaves_the_parents_records_alone),
        SCENARIO(calls_from_thread_local_destructors_are_recorded),
        SCENARIO(no_function_of_the_sdk_is_a_cancellation_point),
        SCENARIO(a_thread_may_be_cancelled_inside_a_callback),
        SCENARIO(a_buffers_callback_may_end_its_thread_and_nothing_is_lost),
        SCENARIO(a_thousand_short_lived_threads_take_no_more_memory_than_a_hundred),
    };
    return RUN_SCENARIO(scenarios, argv);
}

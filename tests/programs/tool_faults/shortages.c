// A tool whose SDK is refused memory or threads.
#include "refusals.h"
#include "tool.h"

#include <rocprofiler-sdk/ext/storage.h>

#include <limits.h>
#include <signal.h>
#include <sys/mman.h>

enum {
    BURST = 100,
    EVENTS = 3 * (BURST + 2), // marks and ranges
    TRIES = 3,
};

static struct tally tallies[3], storage_tally;
static _Atomic uint64_t ends;
static uint64_t stored[LARGE / sizeof(uint64_t)];
static _Atomic size_t stored_words;
static bool is_set_up, is_finalised;

// A function that finds no memory says so, and can be tried again.
#define INSIST(call)                                                    \
    for (int tries = 1;; tries++) {                                     \
        rocprofiler_status_t status = call;                             \
        if (!status)                                                    \
            break;                                                      \
        CHECK_EQUAL(status, ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES); \
        CHECK(tries < TRIES || refusals.last == LONG_MAX);              \
        if (tries == TRIES)                                             \
            return;                                                     \
    }

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    (void)min_size, (void)data;
    size_t at = atomic_fetch_add(&stored_words, SMALL / sizeof *stored);
    *chunk = (rocprofiler_ext_chunk_t){.data = &stored[at], .size = SMALL};
    return 0;
}

static void take_back(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    (void)chunk, (void)used, (void)data;
}

static uint64_t count_stored(void)
{
    uint64_t count = 0;
    for (size_t at = 0; at < stored_words;) {
        rocprofiler_ext_entry_t entry = {.word = stored[at]};
        count += entry.state == ROCPROFILER_EXT_ENTRY_FINISHED;
        at += entry.word ? entry.length / sizeof *stored : 1;
    }
    return count;
}

static void count_end(rocprofiler_callback_tracing_record_t record,
                      rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    ends += record.phase == ROCPROFILER_CALLBACK_PHASE_EXIT;
}

static void set_up(void)
{
    static const rocprofiler_buffer_policy_t policies[] = {LOSSLESS, DISCARD, NEWEST};
    for (int i = 0; i < 3; i++) {
        struct tally *tally = &tallies[i];
        INSIST(rocprofiler_create_context(&tally->context));
        INSIST(rocprofiler_create_buffer(tally->context, 2 * SMALL, SMALL, policies[i], tally_count,
                                         tally, &tally->buffer));
        INSIST(rocprofiler_configure_buffer_tracing_service(tally->context, RANGES, NULL, 0,
                                                            tally->buffer));
    }
    rocprofiler_context_id_t *context = &storage_tally.context;
    rocprofiler_ext_storage_t storage = {sizeof storage, lend, take_back, NULL};
    rocprofiler_callback_thread_t thread;
    INSIST(rocprofiler_create_context(context));
    INSIST(rocprofiler_ext_create_storage_buffer(*context, &storage, &storage_tally.buffer));
    INSIST(rocprofiler_configure_buffer_tracing_service(*context, RANGES, NULL, 0,
                                                        storage_tally.buffer));
    INSIST(rocprofiler_configure_callback_tracing_service(
        *context, ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API, NULL, 0, count_end, NULL));
    INSIST(rocprofiler_configure_buffer_tracing_service(tallies[0].context, RETIREMENTS, NULL, 0,
                                                        tallies[0].buffer));
    INSIST(rocprofiler_create_callback_thread(&thread));
    INSIST(rocprofiler_assign_callback_thread(tallies[1].buffer, thread));
    INSIST(
        rocprofiler_push_external_correlation_id(*context, getpid(), (rocprofiler_user_data_t){1}));
    INSIST(rocprofiler_start_context(*context));
    for (int i = 0; i < 3; i++)
        INSIST(rocprofiler_start_context(tallies[i].context));
    is_set_up = true;
}

static void make_events(void)
{
    roctx_range_id_t id = roctxRangeStartA("started");
    roctxRangePushA("pushed");
    make_marks(BURST);
    roctxRangePop();
    roctxRangeStop(id);
}

static void require_account(uint64_t accounted)
{
    CHECK(accounted <= EVENTS);
    CHECK(accounted + incidents_named("OUT_OF_MEMORY") >= EVENTS);
}

static void check_accounts(void)
{
    is_finalised = true;
    if (!is_set_up)
        return;
    require_account(tallies[0].records);
    require_account(tallies[0].retirements);
    require_account(tallies[1].records + incidents_named("BUFFER_FULL"));
    require_account(tallies[2].records + incidents_named("BUFFER_OVERWRITTEN"));
    require_account(count_stored());
    require_account(ends);
}

static long *requests_made; // shared with the children

static void note_requests(void)
{
    CHECK(is_finalised || !is_set_up);
    *requests_made = refusals.requests;
}

static void trace(void)
{
    atexit(note_requests);
    rocprofiler_status_t forced = force_tool(set_up, check_accounts);
    CHECK(!forced || forced == ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES);
    if (!is_set_up)
        return;
    make_events();
    on_thread(make_events);
    make_events();
    INSIST(rocprofiler_flush_buffer(tallies[2].buffer));
    INSIST(rocprofiler_destroy_buffer(tallies[1].buffer));
    INSIST(rocprofiler_stop_context(tallies[0].context));
}

// Until a run makes too few requests to meet a refusal. Prints how many runs that took.
static void refuse_from_each_request(bool for_ever)
{
    requests_made =
        mmap(NULL, sizeof(long), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    long runs = 0;
    do {
        refusals.first = refusals.requests + ++runs;
        refusals.last = for_ever ? LONG_MAX : refusals.first;
        if (in_child(trace))
            check_failed(__FILE__, __LINE__, "the run with this refusal", runs, 0);
    } while (*requests_made >= refusals.first);
    refusals.last = 0;
    printf("%ld\n", runs);
}

static void any_one_request_may_be_refused(void)
{
    refuse_from_each_request(false);
}

static void all_requests_from_any_one_on_may_be_refused(void)
{
    refuse_from_each_request(true);
}

static void mark_and_flush(void)
{
    for (int i = 0; i < 20; i++) {
        make_marks(BURST);
        SDK(rocprofiler_flush_buffer(tallies[i % 2].buffer));
    }
}

static void without_threads_the_producers_deliver_every_record(void)
{
    refusals.refuses_threads = true;
    tally_start(&tallies[0], MARKS, LOSSLESS, SMALL, 0);
    tally_start(&tallies[1], MARKS, LOSSLESS, SMALL, SMALL);
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        threads[i] = start_thread(mark_and_flush);
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    refusals.refuses_threads = false;
    make_marks(1);
    for (int i = 0; i < 2; i++) {
        SDK(rocprofiler_flush_buffer(tallies[i].buffer));
        CHECK_EQUAL(tallies[i].records, 4 * 20 * BURST + 1);
    }
}

static void start_two_buffers(void)
{
    tally_start(&tallies[0], MARKS, NEWEST, SMALL, 0);
    tally_start(&tallies[1], RANGES, LOSSLESS, LARGE, LARGE);
}

static void check_the_other_buffer(void)
{
    CHECK(incidents_named("BUFFER_INTERRUPTED"));
    CHECK_EQUAL(rocprofiler_flush_buffer(tallies[0].buffer), ROCPROFILER_STATUS_ERROR_BUFFER_BUSY);
    printf("%d records\n", (int)tallies[1].records);
}

static void mark_and_exit(int number)
{
    (void)number;
    make_marks(1); // NOLINT(bugprone-signal-handler): as many programs do
    exit(3);       // NOLINT(bugprone-signal-handler)
}

static void terminate(void)
{
    raise(SIGTERM);
}

// The next request is for a batch, which is made under the buffer's lock.
static void a_handler_may_exit_while_its_thread_has_a_buffers_lock(void)
{
    signal(SIGTERM, mark_and_exit);
    SDK(force_tool(start_two_buffers, check_the_other_buffer));
    make_marks(5);
    refusals.before_request = terminate;
    for (int i = 0; i < PER_SMALL; i++)
        roctxRangePop();
}

static void print_records(void)
{
    printf("%d records\n", (int)tallies[1].records);
}

// Stopping a context makes its first request under the configuration's lock.
static void a_handler_may_exit_while_its_thread_stops_a_context(void)
{
    signal(SIGTERM, mark_and_exit);
    SDK(force_tool(start_two_buffers, print_records));
    make_marks(5);
    refusals.before_request = terminate;
    rocprofiler_stop_context(tallies[0].context);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(any_one_request_may_be_refused),
        SCENARIO(all_requests_from_any_one_on_may_be_refused),
        SCENARIO(without_threads_the_producers_deliver_every_record),
        SCENARIO(a_handler_may_exit_while_its_thread_has_a_buffers_lock),
        SCENARIO(a_handler_may_exit_while_its_thread_stops_a_context),
    };
    return RUN_SCENARIO(scenarios, argv);
}

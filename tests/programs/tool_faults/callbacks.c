// Tools that call the SDK from awkward places, or are closed, and programs that give it bad texts.
#include "tool.h"

#include <rocprofiler-sdk/ext/storage.h>

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#define MARK_CALLS ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_API

static struct tally tally;
static _Atomic int tours;

static rocprofiler_status_t ignore_agents(rocprofiler_agent_version_t version, const void **agents,
                                          size_t count, void *data)
{
    (void)version, (void)agents, (void)count, (void)data;
    return ROCPROFILER_STATUS_SUCCESS;
}

// Makes and uses a context of its own, and overfills the scenario's.
static void call_everything(void)
{
    static struct tally inner;
    tally_start(&inner, MARKS, LOSSLESS, SMALL, SMALL);
    SDK(rocprofiler_push_external_correlation_id(inner.context, syscall(SYS_gettid),
                                                 (rocprofiler_user_data_t){1}));
    make_marks(5 * PER_SMALL);
    SDK(rocprofiler_pop_external_correlation_id(inner.context, syscall(SYS_gettid), NULL));
    SDK(rocprofiler_flush_buffer(inner.buffer));
    CHECK_EQUAL(inner.records, 5 * PER_SMALL);

    rocprofiler_callback_thread_t thread;
    SDK(rocprofiler_create_callback_thread(&thread));
    SDK(rocprofiler_assign_callback_thread(inner.buffer, thread));
    SDK(rocprofiler_stop_context(inner.context));
    SDK(rocprofiler_destroy_buffer(inner.buffer));
    SDK(rocprofiler_stop_context(tally.context));
    SDK(rocprofiler_start_context(tally.context));
    rocprofiler_status_t status = rocprofiler_flush_buffer(tally.buffer);
    CHECK(!status || status == ROCPROFILER_STATUS_ERROR_BUFFER_BUSY);
    SDK(rocprofiler_force_configure(NULL));
    SDK(force_tool(NULL, NULL));
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, ignore_agents,
                                           sizeof(rocprofiler_agent_t), NULL));
    CHECK_EQUAL(incidents_named("OUT_OF_MEMORY"), 0);
    tours++;
}

static void start_tally(void)
{
    tally_start(&tally, MARKS, LOSSLESS, SMALL, 0);
}

static void check_tour(size_t other_marks)
{
    AWAIT(tours);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, 5 * PER_SMALL + other_marks);
}

static void a_tracing_callback_may_call_any_function(void)
{
    start_tally();
    at_first(MARK_CALLS, call_everything);
    make_marks(1);
    check_tour(1);
}

static void a_buffers_callback_may_call_any_function(void)
{
    start_tally();
    tally.once = call_everything;
    make_marks(1);
    check_tour(1);
}

static int tour_for_id(rocprofiler_thread_id_t thread, rocprofiler_context_id_t context,
                       rocprofiler_external_correlation_id_request_kind_t kind,
                       rocprofiler_tracing_operation_t operation, uint64_t internal,
                       rocprofiler_user_data_t *external, void *data)
{
    (void)thread, (void)context, (void)kind, (void)operation, (void)external, (void)data;
    if (internal == 1)
        call_everything();
    return 0;
}

static void a_request_for_an_external_id_may_call_any_function(void)
{
    start_tally();
    SDK(rocprofiler_configure_external_correlation_id_request_service(tally.context, NULL, 0,
                                                                      tour_for_id, NULL));
    make_marks(1);
    check_tour(1);
}

static void tour_for_table(rocprofiler_intercept_table_t type, uint64_t version, uint64_t instance,
                           void **tables, uint64_t count, void *data)
{
    (void)type, (void)version, (void)instance, (void)tables, (void)count, (void)data;
    call_everything();
}

static void a_receiver_of_tables_may_call_any_function(void)
{
    start_tally();
    SDK(rocprofiler_at_intercept_table_registration(tour_for_table, ROCPROFILER_MARKER_CORE_TABLE,
                                                    NULL));
    check_tour(0);
}

static void start_and_tour(void)
{
    start_tally();
    call_everything();
}

static void an_initialiser_may_call_any_function(void)
{
    SDK(force_tool(start_and_tour, NULL));
    check_tour(0);
}

static void start_on_another_thread(void)
{
    on_thread(start_tally);
}

static void an_initialiser_may_wait_for_a_thread_that_sets_it_up(void)
{
    SDK(force_tool(start_on_another_thread, NULL));
    make_marks(1);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, 1);
}

static _Atomic int finalisers;

static void finalise_calling_everything(void)
{
    int progress;
    rocprofiler_context_id_t context = {0};
    CHECK_EQUAL(tally.records, 3);
    SDK(rocprofiler_is_finalized(&progress));
    CHECK_EQUAL(progress, -1);
    SDK(rocprofiler_stop_context(tally.context));
    CHECK_EQUAL(rocprofiler_start_context(tally.context), ROCPROFILER_STATUS_ERROR_FINALIZED);
    make_marks(5 * PER_SMALL);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    SDK(rocprofiler_destroy_buffer(tally.buffer));
    rocprofiler_status_t status = rocprofiler_create_context(&context);
    CHECK(!status || status == ROCPROFILER_STATUS_ERROR_FINALIZED);
    status = rocprofiler_force_configure(NULL);
    CHECK(!status || status == ROCPROFILER_STATUS_ERROR_FINALIZED);
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, ignore_agents,
                                           sizeof(rocprofiler_agent_t), NULL));
    finish_first_tool();
    CHECK_EQUAL(tally.records, 3);
    CHECK_EQUAL(++finalisers, 1);
}

static void require_one_finaliser(void)
{
    CHECK_EQUAL(finalisers, 1);
}

static void a_finaliser_at_exit_may_call_any_function_and_runs_once(void)
{
    atexit(require_one_finaliser);
    SDK(force_tool(start_tally, finalise_calling_everything));
    make_marks(3);
}

static void an_early_finaliser_may_call_any_function_and_runs_once(void)
{
    a_finaliser_at_exit_may_call_any_function_and_runs_once();
    on_thread(finish_first_tool);
    require_one_finaliser();
}

static void dawdle(void)
{
    usleep(1200000); // longer than a callback waits for another
}

static void a_flush_waits_for_a_slow_callback_and_nothing_is_lost(void)
{
    start_tally();
    tally.once = dawdle;
    make_marks(PER_SMALL);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, PER_SMALL);
}

static void *open_plugin(void)
{
    void *plugin = dlopen(getenv("PLUGIN"), RTLD_NOW | RTLD_LOCAL);
    CHECK(plugin);
    return plugin;
}

static void a_tool_that_is_closed_goes_on_and_is_finalised(void)
{
    void *plugin = open_plugin();
    SDK(rocprofiler_force_configure(dlsym(plugin, "configure_plugin")));
    CHECK_EQUAL(dlclose(plugin), 0);
    make_marks(2);
}

static void a_library_that_is_closed_keeps_the_callback_that_it_lent(void)
{
    static _Atomic int events;
    void *plugin = open_plugin();
    watch(MARK_CALLS, dlsym(plugin, "count_event"), &events);
    CHECK_EQUAL(dlclose(plugin), 0);
    make_marks(2);
    CHECK_EQUAL(events, 4);
}

static void a_library_that_is_closed_keeps_the_buffers_callback_that_it_lent(void)
{
    static _Atomic int records;
    void *plugin = open_plugin();
    SDK(rocprofiler_create_context(&tally.context));
    SDK(rocprofiler_create_buffer(tally.context, SMALL, SMALL, LOSSLESS,
                                  dlsym(plugin, "count_records"), &records, &tally.buffer));
    CHECK_EQUAL(dlclose(plugin), 0);
    tally_add(&tally, MARKS);
    SDK(rocprofiler_start_context(tally.context));
    make_marks(2);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(records, 2);
}

static uint64_t stored[SMALL];
static _Atomic int stand_ins;

static int lend(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    (void)min_size, (void)data;
    *chunk = (rocprofiler_ext_chunk_t){.data = stored, .size = sizeof stored};
    return 0;
}

static void never_returned(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    (void)chunk, (void)used, (void)data;
    CHECK(false);
}

static int times_stored(const char *text)
{
    int count = 0;
    for (size_t i = 0; i + 2 < SMALL; i++)
        count += !memcmp(&stored[i], text, strlen(text) + 1);
    return count;
}

static void read_message(rocprofiler_callback_tracing_record_t record,
                         rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    const rocprofiler_callback_tracing_marker_api_data_t *payload = record.payload;
    stand_ins += !strcmp(payload->args.roctxMarkA.message, "(unreadable)");
}

static void a_markers_text_that_cannot_be_read_is_replaced_and_counted(void)
{
    size_t page = sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 3 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memset(pages, 'x', 2 * page);
    memcpy(pages + page - 2, "good", sizeof "good");
    CHECK_EQUAL(mprotect(pages + 2 * page, page, PROT_NONE), 0);
    const char *texts[] = {(char *)1, (char *)UINTPTR_MAX, pages + 2 * page, pages + 2 * page - 9,
                           pages + page - 2};
    enum {
        BAD = 4,
        STORED_EACH = 3 + 3 + 1, // ranges and marks, their calls, and the thread's name
    };

    rocprofiler_ext_storage_t storage = {sizeof storage, lend, never_returned, NULL};
    SDK(rocprofiler_create_context(&tally.context));
    SDK(rocprofiler_ext_create_storage_buffer(tally.context, &storage, &tally.buffer));
    tally_add(&tally, MARKS);
    tally_add(&tally, RANGES);
    tally_add(&tally, ROCPROFILER_BUFFER_TRACING_MARKER_NAME_API);
    SDK(rocprofiler_start_context(tally.context));
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i <= BAD; i++) {
            roctxMarkA(texts[i]);
            roctxRangePushA(texts[i]);
            roctxRangePop();
            roctxRangeStop(roctxRangeStartA(texts[i]));
            roctxNameOsThread(texts[i]);
        }
        watch(ROCPROFILER_CALLBACK_TRACING_MARKER_CORE_RANGE_API, read_message, NULL);
    }
    CHECK_EQUAL(times_stored("good"), 2 * STORED_EACH);
    CHECK_EQUAL(times_stored("(unreadable)"), 2 * BAD * STORED_EACH);
    CHECK_EQUAL(incidents_named("TEXT_UNREADABLE"), 2 * BAD * STORED_EACH);
    CHECK_EQUAL(stand_ins, BAD * 3 * 2);
}

static void stop_before_starting(void)
{
    SDK(rocprofiler_create_context(&tally.context));
    SDK(rocprofiler_stop_context(tally.context));
    SDK(rocprofiler_create_buffer(tally.context, SMALL, 0, LOSSLESS, tally_count, &tally,
                                  &tally.buffer));
    tally_add(&tally, MARKS);
    SDK(rocprofiler_stop_context(tally.context));
}

static void stopping_a_context_that_was_never_started_is_harmless(void)
{
    SDK(force_tool(stop_before_starting, NULL));
    SDK(rocprofiler_stop_context(tally.context));
    make_marks(1);
    SDK(rocprofiler_start_context(tally.context));
    make_marks(2);
    SDK(rocprofiler_flush_buffer(tally.buffer));
    CHECK_EQUAL(tally.records, 2);
}

int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance, void **tables,
                              uint64_t count);

static struct {
    dim3 blocks;
    size_t bytes;
    hipStream_t streams[2];
    int stream_count;
} arguments;

static int read_argument(rocprofiler_callback_tracing_kind_t kind,
                         rocprofiler_tracing_operation_t operation, uint32_t number,
                         const void *address, int32_t indirection, const char *type,
                         const char *name, const char *value, int32_t followed, void *data)
{
    (void)kind, (void)operation, (void)number, (void)indirection, (void)type, (void)value;
    (void)followed, (void)data;
    if (!strcmp(name, "numBlocks"))
        arguments.blocks = *(const dim3 *)address;
    else if (!strcmp(name, "sizeBytes"))
        arguments.bytes = *(const size_t *)address;
    else if (!strcmp(name, "stream"))
        arguments.streams[arguments.stream_count++] = *(const hipStream_t *)address;
    return 0;
}

static void read_arguments(rocprofiler_callback_tracing_record_t record,
                           rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data;
    if (record.phase == ROCPROFILER_CALLBACK_PHASE_ENTER)
        SDK(rocprofiler_iterate_callback_tracing_kind_operation_args(record, read_argument, 1,
                                                                     data));
}

static hipError_t succeed(void)
{
    return hipSuccess;
}

static void arguments_have_hips_names_and_the_addresses_of_their_values(void)
{
    static struct {
        uint64_t size;
        void *slots[ROCPROFILER_HIP_RUNTIME_API_ID_LAST];
    } hip = {.size = sizeof hip};
    void **launch = &hip.slots[ROCPROFILER_HIP_RUNTIME_API_ID_hipLaunchKernel];
    void **copy = &hip.slots[ROCPROFILER_HIP_RUNTIME_API_ID_hipMemcpyAsync];
    *launch = *copy = succeed;
    SDK(rocprofiler_set_api_table("hip", 0, 0, (void *[]){&hip}, 1));
    watch(ROCPROFILER_CALLBACK_TRACING_HIP_RUNTIME_API, read_arguments, NULL);

    const size_t bytes = (size_t)5 << 32;
    ((__typeof__(hipLaunchKernel) *)*launch)(NULL, (dim3){2, 3, 4}, (dim3){5, 6, 7}, NULL, 0,
                                             (hipStream_t)launch);
    ((__typeof__(hipMemcpyAsync) *)*copy)(NULL, NULL, bytes, hipMemcpyDefault, (hipStream_t)copy);
    CHECK(arguments.blocks.x == 2 && arguments.blocks.y == 3 && arguments.blocks.z == 4);
    CHECK_EQUAL(arguments.bytes, bytes);
    CHECK(arguments.streams[0] == (hipStream_t)launch && arguments.streams[1] == (hipStream_t)copy);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(a_tracing_callback_may_call_any_function),
        SCENARIO(a_buffers_callback_may_call_any_function),
        SCENARIO(a_request_for_an_external_id_may_call_any_function),
        SCENARIO(a_receiver_of_tables_may_call_any_function),
        SCENARIO(an_initialiser_may_call_any_function),
        SCENARIO(an_initialiser_may_wait_for_a_thread_that_sets_it_up),
        SCENARIO(a_finaliser_at_exit_may_call_any_function_and_runs_once),
        SCENARIO(an_early_finaliser_may_call_any_function_and_runs_once),
        SCENARIO(a_flush_waits_for_a_slow_callback_and_nothing_is_lost),
        SCENARIO(a_tool_that_is_closed_goes_on_and_is_finalised),
        SCENARIO(a_library_that_is_closed_keeps_the_callback_that_it_lent),
        SCENARIO(a_library_that_is_closed_keeps_the_buffers_callback_that_it_lent),
        SCENARIO(a_markers_text_that_cannot_be_read_is_replaced_and_counted),
        SCENARIO(stopping_a_context_that_was_never_started_is_harmless),
        SCENARIO(arguments_have_hips_names_and_the_addresses_of_their_values),
    };
    return RUN_SCENARIO(scenarios, argv);
}

// Tools in a program that runs kernels. As a library, it is a tool that starts and stops HSA.
#include "rig.h"
#include "tool.h"

#define DISPATCHES ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH

static struct tally tally;
static hsa_queue_t *queue;
static uint32_t *words;

static void start_tally(void)
{
    tally_start(&tally, DISPATCHES, LOSSLESS, LARGE, LARGE);
}

static void report(void)
{
    SDK(rocprofiler_stop_context(tally.context));
    SDK(rocprofiler_flush_buffer(tally.buffer));
    printf("%d kernels\n", (int)tally.records);
}

static void start_gpu(void)
{
    rig_start();
    queue = new_queue(0);
    words = new_shared(sizeof *words);
}

static void run_kernels(int count)
{
    for (int i = 0; i < count; i++)
        finish(launch(queue, "count", 1, 64, (struct kernel_arguments){.out = words}));
}

static void try_the_runtime(void)
{
    HSA(hsa_init());
    HSA(hsa_shut_down());
}

static void try_the_runtime_and_start(void)
{
    try_the_runtime();
    start_tally();
    try_the_runtime();
}

static int initialise(rocprofiler_client_finalize_t finish_tool, void *data)
{
    (void)finish_tool, (void)data;
    try_the_runtime_and_start();
    return 0;
}

static void finalise(void *data)
{
    (void)data;
    report();
}

// With EXPORTED_TOOL set, it is a tool that is found.
rocprofiler_tool_configure_result_t *rocprofiler_configure(uint32_t version,
                                                           const char *version_text,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *client)
{
    (void)version, (void)version_text, (void)client;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise, finalise, NULL};
    return getenv("EXPORTED_TOOL") && !priority ? &result : NULL;
}

static void the_first_hsa_init_starts_the_tool(void)
{
    start_gpu();
    run_kernels(3);
    exit(3);
}

static void forcing_null_starts_the_tool(void)
{
    int progress;
    SDK(rocprofiler_force_configure(NULL));
    SDK(rocprofiler_is_initialized(&progress));
    CHECK_EQUAL(progress, 1);
    the_first_hsa_init_starts_the_tool();
}

static void the_tool_is_forced_as_well_as_exported(void)
{
    SDK(rocprofiler_force_configure(rocprofiler_configure));
    SDK(rocprofiler_force_configure(rocprofiler_configure));
    the_first_hsa_init_starts_the_tool();
}

static void the_tool_is_forced_when_the_runtime_has_come_and_gone(void)
{
    try_the_runtime();
    SDK(force_tool(try_the_runtime_and_start, report));
    the_first_hsa_init_starts_the_tool();
}

static void start_keeping_the_newest(void)
{
    tally_start(&tally, DISPATCHES, NEWEST, SMALL, 0);
}

static void report_overwritten(void)
{
    enum {
        KEPT = SMALL / sizeof(rocprofiler_buffer_tracing_kernel_dispatch_record_t)
    };
    CHECK_EQUAL(tally.records, KEPT);
    printf("%d kernels\n", (int)(tally.records + tally.dropped));
}

static void the_newest_kernels_are_delivered_at_exit(void)
{
    SDK(force_tool(start_keeping_the_newest, report_overwritten));
    start_gpu();
    run_kernels(100);
    rig_stop();
    CHECK_EQUAL(tally.records, 0);
    exit(3);
}

static void exit_at_third_end(rocprofiler_callback_tracing_record_t record,
                              rocprofiler_user_data_t *user_data, void *data)
{
    (void)user_data, (void)data;
    static int ends;
    if (record.operation == ROCPROFILER_KERNEL_DISPATCH_COMPLETE && ++ends == 3)
        exit(3);
}

static void a_callback_for_a_kernels_end_exits(void)
{
    SDK(force_tool(start_tally, report));
    watch(ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, exit_at_third_end, NULL);
    start_gpu();
    run_kernels(3);
    for (;;)
        pause();
}

static void report_after_using_the_gpu(void)
{
    run_kernels(1);
    report();
}

static void a_finaliser_runs_a_kernel(void)
{
    SDK(force_tool(start_tally, report_after_using_the_gpu));
    the_first_hsa_init_starts_the_tool();
}

static void the_runtime_is_never_started(void)
{
    SDK(force_tool(start_tally, report));
    exit(3);
}

static void the_runtime_is_not_told_of_the_sdk(void)
{
    SDK(force_tool(start_tally, report));
    unsetenv("HSA_TOOLS_LIB");
    the_first_hsa_init_starts_the_tool();
}

// Prints how much resident memory has grown since the hundredth.
static void a_thousand_sessions(void)
{
    start_tally();
    tally_add(&tally, MARKS);
    SDK(rocprofiler_stop_context(tally.context));
    start_gpu();
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "count", 1, 64, (struct kernel_arguments){.out = words});
    size_t before = 0;
    for (int session = 1; session <= 1000; session++) {
        SDK(rocprofiler_start_context(tally.context));
        make_marks(100);
        hsa_signal_store_relaxed(packet.completion_signal, 1);
        submit(queue, &packet);
        while (hsa_signal_wait_scacquire(packet.completion_signal, HSA_SIGNAL_CONDITION_EQ, 0,
                                         UINT64_MAX, HSA_WAIT_STATE_BLOCKED))
            continue;
        SDK(rocprofiler_flush_buffer(tally.buffer));
        SDK(rocprofiler_stop_context(tally.context));
        CHECK_EQUAL(tally.records, session * (100 + 1));
        if (session == 100)
            before = resident_bytes();
    }
    printf("%zd\n", resident_bytes() - before);
}

// Prints how much resident memory each has taken since the hundredth.
static void a_thousand_sessions_with_contexts_of_their_own(void)
{
    start_gpu();
    size_t before = 0;
    for (int session = 1; session <= 1000; session++) {
        struct tally own = {0};
        tally_start(&own, ROCPROFILER_BUFFER_TRACING_HSA_CORE_API, LOSSLESS, LARGE, LARGE);
        tally_add(&own, ROCPROFILER_BUFFER_TRACING_HIP_RUNTIME_API);
        SDK(rocprofiler_force_configure(NULL));
        hsa_queue_load_read_index_relaxed(queue);
        hsa_queue_load_read_index_relaxed(queue);
        SDK(rocprofiler_stop_context(own.context));
        hsa_queue_load_write_index_relaxed(queue);
        SDK(rocprofiler_start_context(own.context));
        hsa_queue_load_read_index_relaxed(queue);
        hsa_queue_load_write_index_relaxed(queue);
        SDK(rocprofiler_stop_context(own.context));
        SDK(rocprofiler_destroy_buffer(own.buffer));
        CHECK_EQUAL(own.records, 4);
        if (session == 100)
            before = resident_bytes();
    }
    printf("%zd\n", (ssize_t)(resident_bytes() - before) / (1000 - 100));
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(the_first_hsa_init_starts_the_tool),
        SCENARIO(forcing_null_starts_the_tool),
        SCENARIO(the_tool_is_forced_as_well_as_exported),
        SCENARIO(the_tool_is_forced_when_the_runtime_has_come_and_gone),
        SCENARIO(the_newest_kernels_are_delivered_at_exit),
        SCENARIO(a_callback_for_a_kernels_end_exits),
        SCENARIO(a_finaliser_runs_a_kernel),
        SCENARIO(the_runtime_is_never_started),
        SCENARIO(the_runtime_is_not_told_of_the_sdk),
        SCENARIO(a_thousand_sessions),
        SCENARIO(a_thousand_sessions_with_contexts_of_their_own),
    };
    return RUN_SCENARIO(scenarios, argv);
}

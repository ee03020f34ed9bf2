// Scenarios: tracing single kernels. The test reads what they log.
#include "launching.h"
#include "wave_tally.h"

#include <sys/resource.h>
#include <sys/wait.h>

static void set_external_id(uint64_t id)
{
    rocprofiler_thread_id_t thread;
    SDK(rocprofiler_get_thread_id(&thread));
    SDK(rocprofiler_push_external_correlation_id(tally.context, thread,
                                                 (rocprofiler_user_data_t){id}));
}

static uint64_t free_device_memory(void)
{
    enum {
        HSA_AMD_AGENT_INFO_MEMORY_AVAILABLE = 0xa015
    };
    uint64_t bytes = 0;
    hsa_agent_get_info(rig.gpus[0].agent, (hsa_agent_info_t)HSA_AMD_AGENT_INFO_MEMORY_AVAILABLE,
                       &bytes);
    return bytes;
}

static long peak_resident_mib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

static void queued_kernels_share_one_buffer_that_is_barely_touched(void)
{
    enum {
        KERNELS = 40,
        BUFFER_MIB = 1024,
    };
    rig_start();
    prepare_tally("SQ_WAVES");
    rocprofiler_thread_trace_parameter_t size = {PARAMETER(BUFFER_SIZE), {BUFFER_MIB << 20}};
    SDK(trace_dispatches(tally.context, 0, &size, 1));
    SDK(rocprofiler_start_context(tally.context));
    hsa_queue_t *queues[] = {new_queue(0), new_queue(0), new_queue(0)};
    uint64_t free_before = free_device_memory();
    long peak_before = peak_resident_mib();
    for (uint32_t i = 1; i <= KERNELS; i++) {
        set_external_id(i);
        launch_waves(queues[i % 3], 0, i);
    }
    await_traces(KERNELS);
    for (uint32_t i = 1; i <= KERNELS; i++)
        check_trace(i, 0, i);
    if (free_before) // ROCm 5 does not say
        CHECK_EQUAL((free_before - free_device_memory()) >> 20 & -BUFFER_MIB, BUFFER_MIB);
    CHECK(peak_resident_mib() - peak_before < BUFFER_MIB / 8);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void only_chosen_kernels_on_chosen_gpus_of_an_active_context_are_traced(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    SDK(trace_dispatches(tally.context, 1, NULL, 0));
    hsa_queue_t *first = new_queue(0), *second = new_queue(1);
    set_external_id(1);
    finish(launch_waves(second, 1, 10));
    SDK(rocprofiler_start_context(tally.context));
    finish(launch_waves(first, 0, 20));
    finish(launch_waves(second, 1, 3));
    set_external_id(MOST_TRACES);
    finish(launch_waves(second, 1, 40));
    set_external_id(2);
    SDK(trace_dispatches(tally.context, 0, NULL, 0));
    hsa_signal_t queued = launch_waves(first, 0, 5);
    SDK(rocprofiler_stop_context(tally.context));
    finish(queued);
    finish(launch_waves(first, 0, 60));
    await_traces(2);
    check_trace(1, 1, 3);
    check_trace(2, 0, 5);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void untraced_kernels_overlap_unless_all_are_serialised(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    hsa_queue_t *queues[] = {new_queue(0), new_queue(0)};
    for (uint64_t serialises = 0; serialises < 2; serialises++) {
        tally.context = new_context();
        rocprofiler_thread_trace_parameter_t all = {PARAMETER(SERIALIZE_ALL), {serialises}};
        SDK(trace_dispatches(tally.context, 0, &all, 1));
        SDK(rocprofiler_start_context(tally.context));
        set_external_id(MOST_TRACES);
        struct waiter *waiter = new_waiter(0);
        launch_waiter(queues[0], waiter, LANES);
        AWAIT(peek(&waiter->started));
        hsa_signal_t other = launch_waves(queues[1], 0, 1);
        if (serialises) {
            linger();
            CHECK(is_pending(other));
            poke(&waiter->flag, 1);
        }
        finish(other);
        poke(&waiter->flag, 1);
        SDK(rocprofiler_stop_context(tally.context));
    }
    await_traces(0);
}

static atomic_bool may_deliver;

static void hold_delivery(void)
{
    AWAIT(may_deliver);
}

static void a_callback_that_waits_for_later_kernels_loses_no_trace(void)
{
    rig_start();
    start_tracing();
    before_each_stream = hold_delivery;
    hsa_queue_t *queue = new_queue(0);
    for (uint32_t i = 1; i <= 5; i++)
        finish(launch_waves(queue, 0, i));
    may_deliver = true;
    await_traces(5);
    for (uint32_t i = 1; i <= 5; i++)
        check_trace(i, 0, i);
    CHECK_EQUAL(incidents(NULL), 0);
}

// For longer than a flush waits for a callback.
static void dawdle(void)
{
    if (!traces[1].streams)
        usleep(300000);
}

static void a_kernels_trace_comes_before_its_code_is_unloaded(void)
{
    rig_start();
    start_tracing();
    before_each_stream = dawdle;
    finish(launch_waves(new_queue(0), 0, 1));
    HSA(hsa_executable_destroy(rig.gpus[0].executable));
    CHECK_EQUAL(traces[1].streams, ENGINES);
}

static void traces_that_overlap_past_the_bound_are_dropped(void)
{
    rig_start();
    start_tracing();
    struct waiter *waiter = new_waiter(0);
    hsa_queue_t *queue = new_queue(0);
    hsa_signal_t slow = launch_waiter(queue, waiter, LANES);
    AWAIT(peek(&waiter->started));
    finish(launch_waves(new_queue(0), 0, 2));
    poke(&waiter->flag, 1);
    finish(slow);
    AWAIT(incidents("THREAD_TRACE_OVERWRITTEN") == 2);
    finish(launch_waves(queue, 0, 3));
    await_traces(1);
    check_trace(3, 0, 3);
}

// The first two need each other, in one queue. The third is at its gate as they end.
static void the_trace_after_a_turn_abandoned_past_the_bound_is_whole(void)
{
    rig_start();
    start_tracing();
    struct waiter *waiter = new_waiter(0);
    hsa_queue_t *queue = new_queue(0);
    launch_waiter(queue, waiter, LANES);
    launch(queue, "count", 1, LANES, (struct kernel_arguments){.out = &waiter->flag});
    hsa_kernel_dispatch_packet_t later = waves_packet(0, 3);
    later.header |= 1 << HSA_PACKET_HEADER_BARRIER;
    submit(queue, &later);
    finish(later.completion_signal);
    await_traces(1);
    check_trace(3, 0, 3);
    CHECK_EQUAL(incidents("TURN_ABANDONED"), 2);
}

static size_t dispatch_records;

static void count_records(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                          rocprofiler_record_header_t **headers, size_t count, void *data,
                          uint64_t drop_count)
{
    (void)context, (void)buffer, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++)
        dispatch_records += headers[i]->category == ROCPROFILER_BUFFER_CATEGORY_TRACING;
}

static void a_kernel_is_traced_counted_timed_and_sampled_at_once(void)
{
    enum {
        WAVES = 500
    };
    rocprofiler_context_id_t sampling = new_context();
    rocprofiler_buffer_id_t buffer;
    start_tracing();
    SDK(rocprofiler_create_buffer(sampling, 1 << 20, 1 << 19, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                  count_records, NULL, &buffer));
    SDK(rocprofiler_configure_buffer_tracing_service(
        sampling, ROCPROFILER_BUFFER_TRACING_KERNEL_DISPATCH, NULL, 0, buffer));
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_config, NULL,
                                                                 add_result, NULL));
    rig_start();
    // ROCm 5 cannot sample.
    rocprofiler_status_t status = rocprofiler_configure_pc_sampling_service(
        sampling, tally.gpus[0], ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP,
        ROCPROFILER_PC_SAMPLING_UNIT_TIME, 1, buffer, 0);
    CHECK(!status || status == ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE);
    SDK(rocprofiler_start_context(sampling));
    finish(launch_waves(new_queue(0), 0, WAVES));
    await_traces(1);
    SDK(rocprofiler_flush_buffer(buffer));
    check_trace(1, 0, WAVES);
    check_waves(0, WAVES);
    CHECK_EQUAL(dispatch_records, 1);
}

// As when HIP copies a result back just after the launch.
static void a_copy_that_waits_for_the_next_kernel_holds_up_no_trace(void)
{
    enum {
        BYTES = 4096
    };
    rig_start();
    start_tracing();
    hsa_signal_t kernels_ended = new_signal(1), copied = new_signal(1);
    HSA(hsa_amd_memory_async_copy(new_shared(BYTES), rig.host, new_vram(0, BYTES),
                                  rig.gpus[0].agent, BYTES, 1, &kernels_ended, copied));
    hsa_queue_t *queue = new_queue(0);
    launch_waves(queue, 0, 1);
    finish(launch_waves(queue, 0, 2));
    hsa_signal_store_screlease(kernels_ended, 0);
    finish(copied);
    await_traces(2);
    check_trace(1, 0, 1);
    check_trace(2, 0, 2);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void reading_a_trace_adds_no_waves_to_the_counts(void)
{
    rig_start();
    start_tracing();
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_config, NULL,
                                                                 add_result, NULL));
    hsa_queue_t *queue = new_queue(0);
    launch_waves(queue, 0, 1);
    set_external_id(MOST_TRACES);
    struct waiter *waiter = new_waiter(0);
    hsa_signal_t counted = launch_waiter(queue, waiter, LANES);
    await_traces(1);
    poke(&waiter->flag, 1);
    finish(counted);
    AWAIT((flush(), tally.count == 2));
    check_waves(1, 1);
}

static void of_two_jobs_that_program_the_counters_the_first_wins(void)
{
    rig_start();
    start_tally("SQ_WAVES");
    rocprofiler_context_id_t context = new_context();
    SDK(trace_dispatches(context, 0, sampled_counter(), 2));
    SDK(rocprofiler_start_context(context));
    hsa_queue_t *queue = new_queue(0);
    finish(launch_waves(queue, 0, 3));
    SDK(rocprofiler_stop_context(tally.context));
    finish(launch_waves(queue, 0, 4));
    await_traces(1);
    check_waves(0, 3);
    check_trace(2, 0, 4);
    CHECK_EQUAL(incidents("COUNTERS_CONTESTED"), 1);
}

static void a_buffer_that_does_not_fit_leaves_the_kernel_untraced(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    rocprofiler_thread_trace_parameter_t size = {PARAMETER(BUFFER_SIZE), {UINT64_C(100) << 30}};
    SDK(trace_dispatches(tally.context, 0, &size, 1));
    SDK(rocprofiler_start_context(tally.context));
    finish(launch_waves(new_queue(0), 0, 1));
    await_traces(0);
    CHECK_EQUAL(incidents("THREAD_TRACE_UNAVAILABLE"), 1);
}

static void kernels_of_a_second_runtime_run_untraced(void)
{
    start_tracing();
    for (uint32_t round = 1; round <= 2; round++) {
        rig_start();
        hsa_queue_t *queue = new_queue(0);
        hsa_signal_t kernel = launch_waves(queue, 0, round);
        finish(kernel);
        HSA(hsa_signal_destroy(kernel));
        HSA(hsa_queue_destroy(queue));
        rig_stop();
        await_traces(1);
        check_trace(1, 0, 1);
        CHECK_EQUAL(incidents("THREAD_TRACE_RUNTIME_RESTARTED"), round - 1);
    }
}

static void a_forked_child_delivers_none_of_its_parents_traces(void)
{
    rig_start();
    start_tracing();
    struct waiter *waiter = new_waiter(0);
    hsa_signal_t running = launch_waiter(new_queue(0), waiter, LANES);
    AWAIT(peek(&waiter->started));
    pid_t child = fork();
    if (!child) {
        SDK(rocprofiler_stop_context(tally.context));
        await_traces(0);
        _exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && !status);
    poke(&waiter->flag, 1);
    finish(running);
    await_traces(1);
    check_trace(1, 0, 1);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(queued_kernels_share_one_buffer_that_is_barely_touched),
        SCENARIO(only_chosen_kernels_on_chosen_gpus_of_an_active_context_are_traced),
        SCENARIO(untraced_kernels_overlap_unless_all_are_serialised),
        SCENARIO(a_callback_that_waits_for_later_kernels_loses_no_trace),
        SCENARIO(a_kernels_trace_comes_before_its_code_is_unloaded),
        SCENARIO(traces_that_overlap_past_the_bound_are_dropped),
        SCENARIO(the_trace_after_a_turn_abandoned_past_the_bound_is_whole),
        SCENARIO(a_kernel_is_traced_counted_timed_and_sampled_at_once),
        SCENARIO(a_copy_that_waits_for_the_next_kernel_holds_up_no_trace),
        SCENARIO(reading_a_trace_adds_no_waves_to_the_counts),
        SCENARIO(of_two_jobs_that_program_the_counters_the_first_wins),
        SCENARIO(a_buffer_that_does_not_fit_leaves_the_kernel_untraced),
        SCENARIO(kernels_of_a_second_runtime_run_untraced),
        SCENARIO(a_forked_child_delivers_none_of_its_parents_traces),
    };
    return RUN_SCENARIO(scenarios, argv);
}

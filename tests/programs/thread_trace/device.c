// Scenarios: tracing a whole GPU. The test reads what they log.
#include "launching.h"
#include "wave_tally.h"

static void each_gpus_trace_has_the_kernels_of_all_its_queues_between_start_and_stop(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    hsa_queue_t *queues[] = {new_queue(0), new_queue(0), new_queue(1)};
    SDK(trace_device(tally.context, 0, 0, NULL, 0));
    SDK(trace_device(tally.context, 1, 1, NULL, 0));
    for (uint64_t round = 1; round <= 2; round++) {
        finish(launch_waves(queues[0], 0, 100));
        SDK(rocprofiler_start_context(tally.context));
        hsa_signal_t kernels[] = {launch_waves(queues[0], 0, 200), launch_waves(queues[1], 0, 30),
                                  launch_waves(queues[2], 1, 4)};
        for (size_t i = 0; i < 3; i++)
            finish(kernels[i]);
        SDK(rocprofiler_stop_context(tally.context));
        CHECK_EQUAL(traces[1].streams, round * ENGINES); // they came before it returned
        check_trace(0, 0, round * 230);
        check_trace(1, 1, round * 4);
    }
    CHECK_EQUAL(incidents(NULL), 0);
}

static void a_trace_starts_and_stops_while_a_kernel_runs(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    SDK(trace_device(tally.context, 0, 0, NULL, 0));
    struct waiter *waiter = new_waiter(0);
    hsa_signal_t running = launch_waiter(new_queue(0), waiter, 4 * LANES);
    AWAIT(peek(&waiter->started));
    hsa_queue_t *queue = new_queue(0);
    for (uint64_t round = 1; round <= 2; round++) {
        SDK(rocprofiler_start_context(tally.context));
        finish(launch_waves(queue, 0, 300));
        SDK(rocprofiler_stop_context(tally.context));
        check_trace(0, 0, round * 300);
    }
    poke(&waiter->flag, 1);
    finish(running);
}

// Loading code runs a kernel of the runtime's, on some releases.
static void a_context_that_outlives_the_runtime_traces_it_from_start_to_end(void)
{
    enum {
        WAVES = 10000
    };
    prepare_tally("SQ_WAVES");
    SDK(trace_device(tally.context, 0, 0, NULL, 0));
    SDK(rocprofiler_start_context(tally.context));
    rig_start();
    hsa_queue_t *queue = new_queue(0);
    hsa_signal_t kernel = launch_waves(queue, 0, WAVES);
    finish(kernel);
    HSA(hsa_signal_destroy(kernel));
    HSA(hsa_queue_destroy(queue));
    rig_stop();
    await_traces(1);
    CHECK_EQUAL(traces[0].waves / WAVES, 1);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void say_delivered(void)
{
    if (!traces[0].streams)
        puts("delivered");
}

static void a_trace_that_is_never_stopped_comes_at_exit(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    before_each_stream = say_delivered;
    SDK(rocprofiler_start_context(tally.context));
    SDK(trace_device(tally.context, 0, 0, NULL, 0));
    finish(launch_waves(new_queue(0), 0, 1));
}

static void choose_waves(rocprofiler_context_id_t context, rocprofiler_agent_id_t agent,
                         rocprofiler_device_counting_agent_cb_t set_config, void *data)
{
    (void)agent, (void)data;
    SDK(set_config(context, tally.configs[0]));
}

static void device_counting_excludes_only_a_trace_that_samples_counters(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    SDK(rocprofiler_configure_device_counting_service(tally.context, tally.buffer, tally.gpus[0],
                                                      choose_waves, NULL));
    SDK(rocprofiler_start_context(tally.context));
    rocprofiler_context_id_t sampling = new_context(), plain = new_context();
    SDK(trace_device(sampling, 0, 0, sampled_counter(), 2));
    SDK(trace_device(plain, 0, 1, NULL, 0));
    REFUSED(rocprofiler_start_context(sampling), CONTEXT_CONFLICT);
    SDK(rocprofiler_start_context(plain));
    hsa_queue_t *queue = new_queue(0);
    finish(launch_waves(queue, 0, 7));
    SDK(rocprofiler_stop_context(plain));
    check_trace(1, 0, 7);

    SDK(rocprofiler_stop_context(tally.context));
    SDK(rocprofiler_start_context(sampling));
    REFUSED(rocprofiler_start_context(tally.context), CONTEXT_CONFLICT);
    finish(launch_waves(queue, 0, 9));
    SDK(rocprofiler_stop_context(sampling));
    check_trace(0, 0, 9);
}

static void the_programs_queues_are_enabled_only_if_counters_are_sampled(void)
{
    rig_start();
    prepare_tally("SQ_WAVES");
    hsa_queue_t *older = new_queue(0);
    SDK(trace_device(tally.context, 0, 0, NULL, 0));
    CHECK_EQUAL(take_enable_flag(older), 0);
    SDK(trace_device(new_context(), 0, 0, sampled_counter(), 2));
    CHECK_EQUAL(take_enable_flag(older), 1);
    CHECK_EQUAL(take_enable_flag(new_queue(0)), 1);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(each_gpus_trace_has_the_kernels_of_all_its_queues_between_start_and_stop),
        SCENARIO(a_trace_starts_and_stops_while_a_kernel_runs),
        SCENARIO(a_context_that_outlives_the_runtime_traces_it_from_start_to_end),
        SCENARIO(a_trace_that_is_never_stopped_comes_at_exit),
        SCENARIO(device_counting_excludes_only_a_trace_that_samples_counters),
        SCENARIO(the_programs_queues_are_enabled_only_if_counters_are_sampled),
    };
    return RUN_SCENARIO(scenarios, argv);
}

// Counting for whole GPUs.
#include "launching.h"

static rocprofiler_device_counting_agent_cb_t kept_setter;

static void set_tally_config(rocprofiler_context_id_t context, rocprofiler_agent_id_t agent,
                             rocprofiler_device_counting_agent_cb_t set_config, void *unused)
{
    (void)unused;
    kept_setter = set_config;
    SDK(set_config(context, tally.configs[agent.handle != tally.gpus[0].handle]));
}

static rocprofiler_status_t add_gpu(rocprofiler_context_id_t context, size_t gpu)
{
    return rocprofiler_configure_device_counting_service(context, (rocprofiler_buffer_id_t){0},
                                                         tally.gpus[gpu], set_tally_config, NULL);
}

static rocprofiler_context_id_t new_context_on(size_t gpu)
{
    rocprofiler_context_id_t context = {0};
    SDK(rocprofiler_create_context(&context));
    SDK(add_gpu(context, gpu));
    return context;
}

static rocprofiler_status_t sample(rocprofiler_context_id_t context,
                                   rocprofiler_counter_record_t *records, size_t *count)
{
    return rocprofiler_sample_device_counting_service(
        context, (rocprofiler_user_data_t){42}, ROCPROFILER_COUNTER_FLAG_NONE, records, count);
}

static double waves_on(rocprofiler_context_id_t context, size_t gpu)
{
    rocprofiler_counter_record_t records[2 * ENGINES];
    size_t count = sizeof records / sizeof *records, found = 0;
    SDK(sample(context, records, &count));
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        CHECK(records[i].user_data.value == 42 && !records[i].dispatch_id);
        if (records[i].agent_id.handle == tally.gpus[gpu].handle) {
            total += records[i].counter_value;
            found++;
        }
    }
    CHECK_EQUAL(found, ENGINES);
    return total;
}

static void each_gpu_counts_all_its_queues_from_the_contexts_start(void)
{
    prepare_tally("SQ_WAVES");
    SDK(add_gpu(tally.context, 0));
    SDK(add_gpu(tally.context, 1));
    rig_start();
    hsa_queue_t *first = new_queue(0), *second = new_queue(0), *remote = new_queue(1);
    finish(launch_waves(first, 0, 100));
    SDK(rocprofiler_start_context(tally.context));
    finish(launch_waves(first, 0, 3));
    finish(launch_waves(remote, 1, 20));
    CHECK_EQUAL(waves_on(tally.context, 0), 3);
    finish(launch_waves(second, 0, 4));
    CHECK_EQUAL(waves_on(tally.context, 0), 3 + 4);
    CHECK_EQUAL(waves_on(tally.context, 1), 20);

    SDK(rocprofiler_stop_context(tally.context));
    REFUSED(sample(tally.context, NULL, NULL), CONTEXT_NOT_STARTED);
    SDK(rocprofiler_start_context(tally.context));
    finish(launch_waves(second, 0, 5));
    CHECK_EQUAL(waves_on(tally.context, 0), 5);
}

static void counters_run_whenever_the_runtime_does(void)
{
    prepare_tally("SQ_WAVES");
    SDK(add_gpu(tally.context, 0));
    SDK(rocprofiler_start_context(tally.context));
    for (uint32_t waves = 6; waves <= 7; waves++) {
        REFUSED(sample(tally.context, NULL, NULL), HSA_NOT_LOADED);
        rig_start();
        double loading = waves_on(tally.context, 0); // the runtime copies code with kernels
        hsa_queue_t *queue = new_queue(0);
        hsa_signal_t end = launch_waves(queue, 0, waves);
        finish(end);
        CHECK_EQUAL(waves_on(tally.context, 0) - loading, waves);
        HSA(hsa_signal_destroy(end)); // so that ROCm 5 names any signal that the SDK leaves
        HSA(hsa_queue_destroy(queue));
        HSA(hsa_shut_down());
    }
}

static _Atomic size_t buffered_count;
static double buffered_waves[100];

// It flushes too, which must not wait for a sampling thread that waits for it.
static void on_batch(rocprofiler_context_id_t context, rocprofiler_buffer_id_t buffer,
                     rocprofiler_record_header_t **headers, size_t count, void *data,
                     uint64_t drop_count)
{
    (void)context, (void)data, (void)drop_count;
    for (size_t i = 0; i < count; i++) {
        CHECK(headers[i]->category == ROCPROFILER_BUFFER_CATEGORY_COUNTERS &&
              headers[i]->kind == ROCPROFILER_COUNTER_RECORD_VALUE);
        const rocprofiler_counter_record_t *record = headers[i]->payload;
        CHECK_EQUAL(record->user_data.value, buffered_count / ENGINES);
        buffered_waves[record->user_data.value] += record->counter_value;
        buffered_count++;
    }
    rocprofiler_flush_buffer(buffer);
}

static void asynchronous_samples_reach_the_buffer_in_order(void)
{
    prepare_tally("SQ_WAVES");
    SDK(rocprofiler_create_buffer(tally.context, 4096, 0, ROCPROFILER_BUFFER_POLICY_LOSSLESS,
                                  on_batch, NULL, &tally.buffer));
    SDK(rocprofiler_configure_device_counting_service(tally.context, tally.buffer, tally.gpus[0],
                                                      set_tally_config, NULL));
    rig_start();
    SDK(rocprofiler_start_context(tally.context));
    finish(launch_waves(new_queue(0), 0, 9));
    for (uint64_t i = 0; i < 100; i++) {
        SDK(rocprofiler_sample_device_counting_service(tally.context, (rocprofiler_user_data_t){i},
                                                       ROCPROFILER_COUNTER_FLAG_ASYNC, NULL, NULL));
        if (!i) // with no further call
            AWAIT(buffered_count == ENGINES);
    }
    flush();
    CHECK_EQUAL(buffered_count, 100 * ENGINES);
    for (size_t i = 0; i < 100; i++)
        CHECK_EQUAL(buffered_waves[i], 9);
}

static void a_gpu_is_counted_by_one_context_at_a_time(void)
{
    prepare_tally("SQ_WAVES");
    rig_start();
    rocprofiler_context_id_t holder = new_context_on(1), both = new_context_on(0);
    SDK(add_gpu(both, 1));
    SDK(rocprofiler_start_context(holder));
    REFUSED(rocprofiler_start_context(both), CONTEXT_CONFLICT);
    rocprofiler_context_id_t other = new_context_on(0); // which the refused one has let go of
    SDK(rocprofiler_start_context(other));
    finish(launch_waves(new_queue(1), 1, 2));
    CHECK(waves_on(holder, 1) == 2 && waves_on(other, 0) == 0);
}

static void dispatches_go_uncounted_while_a_device_service_has_their_gpu(void)
{
    start_tally("SQ_WAVES");
    REFUSED(add_gpu(tally.context, 0), AGENT_DISPATCH_CONFLICT);
    rocprofiler_context_id_t device = new_context_on(0);
    REFUSED(rocprofiler_configure_callback_dispatch_counting_service(device, choose_config, NULL,
                                                                     add_result, NULL),
            AGENT_DISPATCH_CONFLICT);
    rig_start();
    hsa_queue_t *queue = new_queue(0);
    finish(launch_waves(queue, 0, 1));
    SDK(rocprofiler_start_context(device));
    finish(launch_waves(queue, 0, 10));
    finish(launch_waves(new_queue(1), 1, 2));
    CHECK_EQUAL(waves_on(device, 0), 10);
    SDK(rocprofiler_stop_context(device));
    finish(launch_waves(queue, 0, 3));
    flush();
    CHECK(tally.count == 3 && incidents("COUNTERS_BUSY") == 1);
    for (uint32_t i = 0; i < 3; i++)
        check_waves(i, i + 1);
}

static void set_badly(rocprofiler_context_id_t context, rocprofiler_agent_id_t agent,
                      rocprofiler_device_counting_agent_cb_t set_config, void *unused)
{
    REFUSED(set_config(context, tally.configs[1]), AGENT_MISMATCH);
    REFUSED(set_config(context, (rocprofiler_counter_config_id_t){99}), PROFILE_NOT_FOUND);
    REFUSED(set_config((rocprofiler_context_id_t){99}, tally.configs[0]), CONTEXT_INVALID);
    REFUSED(sample(context, NULL, NULL), CONTEXT_ERROR);
    set_tally_config(context, agent, set_config, unused);
}

static void each_mistake_has_its_status(void)
{
    prepare_tally("SQ_WAVES");
    rig_start();
    rocprofiler_context_id_t context = tally.context;
    const rocprofiler_buffer_id_t none = {0};
    REFUSED(sample(context, NULL, NULL), CONTEXT_INVALID);
    REFUSED(add_gpu((rocprofiler_context_id_t){99}, 0), CONTEXT_INVALID);
    REFUSED(rocprofiler_configure_device_counting_service(context, (rocprofiler_buffer_id_t){99},
                                                          tally.gpus[0], set_badly, NULL),
            BUFFER_NOT_FOUND);
    REFUSED(rocprofiler_configure_device_counting_service(
                context, none, (rocprofiler_agent_id_t){UINT64_MAX}, set_badly, NULL),
            AGENT_NOT_FOUND);
    SDK(rocprofiler_configure_device_counting_service(context, none, tally.gpus[0], set_badly,
                                                      NULL));
    REFUSED(add_gpu(context, 0), INVALID_ARGUMENT);
    SDK(rocprofiler_start_context(context));
    REFUSED(kept_setter(context, tally.configs[0]), CONFIGURATION_LOCKED);

    rocprofiler_counter_record_t records[ENGINES];
    size_t count = ENGINES - 1;
    REFUSED(sample(context, records, &count), OUT_OF_RESOURCES);
    CHECK_EQUAL(count, ENGINES);
    REFUSED(sample(context, records, NULL), INVALID_ARGUMENT);
    REFUSED(rocprofiler_sample_device_counting_service(context, (rocprofiler_user_data_t){0},
                                                       ROCPROFILER_COUNTER_FLAG_ASYNC, records,
                                                       &count),
            INVALID_ARGUMENT);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(each_gpu_counts_all_its_queues_from_the_contexts_start),
        SCENARIO(counters_run_whenever_the_runtime_does),
        SCENARIO(asynchronous_samples_reach_the_buffer_in_order),
        SCENARIO(a_gpu_is_counted_by_one_context_at_a_time),
        SCENARIO(dispatches_go_uncounted_while_a_device_service_has_their_gpu),
        SCENARIO(each_mistake_has_its_status),
    };
    return RUN_SCENARIO(scenarios, argv);
}

// Counting where a GPU is hidden or unknown, and while the context comes and goes.
#include "launching.h"

#include <pthread.h>

static rocprofiler_status_t check_visibility(rocprofiler_agent_version_t version,
                                             const void **agents, size_t count, void *unused)
{
    (void)version, (void)unused;
    for (size_t i = 0; i < count; i++) {
        const rocprofiler_agent_t *agent = agents[i];
        CHECK_EQUAL(agent->runtime_visibility.hsa, agent->id.handle != tally.gpus[0].handle);
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

static void check_only_result_is_the_second_gpus(uint32_t waves)
{
    flush();
    CHECK_EQUAL(tally.count, 1);
    check_waves(0, waves);
    CHECK_EQUAL(tally.results[0].dispatch.dispatch_info.agent_id.handle, tally.gpus[1].handle);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void values_belong_to_the_gpu_that_did_the_work_when_the_first_is_hidden(void)
{
    setenv("ROCR_VISIBLE_DEVICES", "1", 1);
    start_tally("SQ_WAVES");
    rig_start();
    finish(launch_waves(new_queue(0), 0, 5));
    check_only_result_is_the_second_gpus(5);
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, check_visibility,
                                           sizeof(rocprofiler_agent_t), NULL));
}

static rocprofiler_status_t count_where_possible(rocprofiler_agent_version_t version,
                                                 const void **agents, size_t count, void *unused)
{
    (void)version, (void)unused;
    for (size_t i = 0; i < 2; i++)
        tally.gpus[i] = ((const rocprofiler_agent_t *)agents[count - 2 + i])->id;
    tally.configs[1] = new_config(1, "SQ_WAVES");
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t expect_none(rocprofiler_agent_id_t agent,
                                        rocprofiler_counter_id_t *counters, size_t count,
                                        void *unused)
{
    (void)agent, (void)counters, (void)unused;
    CHECK_EQUAL(count, 0);
    return ROCPROFILER_STATUS_SUCCESS;
}

static void an_unknown_model_has_no_counters_and_the_other_gpu_counts(void)
{
    SDK(rocprofiler_query_available_agents(ROCPROFILER_AGENT_INFO_VERSION_0, count_where_possible,
                                           sizeof(rocprofiler_agent_t), NULL));
    REFUSED(rocprofiler_iterate_agent_supported_counters(tally.gpus[0], expect_none, NULL),
            AGENT_ARCH_NOT_SUPPORTED);
    start_tally(NULL);
    rig_start();
    finish(launch_waves(new_queue(0), 0, 3));
    finish(launch_waves(new_queue(1), 1, 4));
    check_only_result_is_the_second_gpus(4);
}

static void zeros_that_may_be_right_are_remarked_on_only_at_the_end(void)
{
    start_tally("SQ_INSTS_LDS");
    rig_start();
    finish(launch_waves(new_queue(0), 0, 3));
    flush();
    check_waves(0, 0);
    CHECK_EQUAL(incidents(NULL), 0);
}

enum {
    QUEUES = 16,
    LAUNCHES = 40,
};

static atomic_int launchers = QUEUES;

static void *launch_many(void *waves)
{
    hsa_queue_t *queue = new_queue(0);
    hsa_kernel_dispatch_packet_t packet = waves_packet(0, (uintptr_t)waves);
    packet.header |= (uintptr_t)waves & 1 ? BARRIER_BIT : 0;
    hsa_signal_store_relaxed(packet.completion_signal, LAUNCHES);
    for (int i = 0; i < LAUNCHES; i++, usleep(500))
        submit(queue, &packet);
    finish(packet.completion_signal);
    CHECK_EQUAL(peek(((struct kernel_arguments *)packet.kernarg_address)->out),
                LAUNCHES * (uintptr_t)waves);
    launchers--;
    return NULL;
}

static void counting_may_start_and_stop_while_sixteen_queues_launch(void)
{
    start_tally("SQ_WAVES");
    rig_start();
    finish(launch_waves(new_queue(0), 0, 1));
    pthread_t threads[QUEUES];
    for (uintptr_t i = 0; i < QUEUES; i++)
        CHECK_EQUAL(pthread_create(&threads[i], NULL, launch_many, (void *)(i + 1)), 0);
    while (launchers) {
        usleep(2000);
        SDK(rocprofiler_stop_context(tally.context));
        usleep(2000);
        SDK(rocprofiler_start_context(tally.context));
    }
    for (int i = 0; i < QUEUES; i++)
        pthread_join(threads[i], NULL);
    flush();
    CHECK(tally.count > 0 && !incidents(NULL));
    for (size_t i = 0; i < tally.count; i++)
        check_waves(i, tally.results[i].dispatch.dispatch_info.grid_size.x / LANES);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(values_belong_to_the_gpu_that_did_the_work_when_the_first_is_hidden),
        SCENARIO(an_unknown_model_has_no_counters_and_the_other_gpu_counts),
        SCENARIO(zeros_that_may_be_right_are_remarked_on_only_at_the_end),
        SCENARIO(counting_may_start_and_stop_while_sixteen_queues_launch),
    };
    return RUN_SCENARIO(scenarios, argv);
}

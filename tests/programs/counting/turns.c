// Counted kernels run alone, packet by packet. Scenarios named "past_the_bound" get a short one.
#include "launching.h"

#include <sys/wait.h>

static hsa_queue_t *first, *second;

static void set_up(void)
{
    start_tally("SQ_WAVES");
    rig_start();
    first = new_queue(0);
    second = new_queue(0);
}

static void check_only_result(uint32_t waves)
{
    flush();
    CHECK_EQUAL(tally.count, 1);
    check_waves(0, waves);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void submit_barrier(hsa_queue_t *queue, hsa_signal_t awaited)
{
    submit(queue, &(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND,
                                              .dep_signal = {awaited}});
}

static void a_running_kernel_ends_before_a_counted_one_starts(void)
{
    set_up();
    struct waiter *running = new_waiter(0);
    hsa_signal_t earlier = launch_waiter(first, running, UNCOUNTED_WORKGROUP);
    AWAIT(peek(&running->started));
    hsa_signal_t counted = launch_waves(second, 0, 5);
    linger();
    CHECK(is_pending(counted));
    poke(&running->flag, 1);
    finish(counted);
    finish(earlier);
    check_only_result(5);
}

static void so_does_one_that_was_launched_while_the_context_was_stopped(void)
{
    set_up();
    SDK(rocprofiler_stop_context(tally.context));
    struct waiter *running = new_waiter(0);
    launch_waiter(first, running, LANES);
    AWAIT(peek(&running->started));
    SDK(rocprofiler_start_context(tally.context));
    hsa_signal_t counted = launch_waves(second, 0, 5);
    linger();
    CHECK(is_pending(counted));
    poke(&running->flag, 1);
    finish(counted);
    check_only_result(5);
    CHECK_EQUAL(tally.results[0].dispatch.dispatch_info.dispatch_id, 1);
    CHECK_EQUAL(tally.results[0].dispatch.correlation_id.internal, 1);
}

static void kernels_are_held_while_a_counted_one_runs_but_not_on_another_gpu(void)
{
    set_up();
    struct waiter *counted = new_waiter(0), *queued = new_waiter(1), *later = new_waiter(1);
    hsa_signal_t opening = new_signal(1);
    submit_barrier(second, opening);
    hsa_signal_t queued_end = launch_waiter(second, queued, UNCOUNTED_WORKGROUP);
    hsa_signal_t counted_end = launch_waiter(first, counted, LANES);
    AWAIT(peek(&counted->started));
    hsa_signal_store_screlease(opening, 0);
    SDK(rocprofiler_stop_context(tally.context));
    hsa_signal_t later_end = launch_waiter(new_queue(0), later, LANES);
    SDK(rocprofiler_start_context(tally.context));
    finish(launch_waves(new_queue(1), 1, 7));
    flush();
    linger();
    CHECK(!peek(&queued->started) && !peek(&later->started));

    poke(&counted->flag, 1);
    finish(counted_end);
    finish(queued_end);
    finish(later_end);
    flush();
    CHECK_EQUAL(tally.count, 2);
    check_waves(0, 7);
    check_waves(1, 1);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void uncounted_kernels_overlap_while_no_counted_one_is_at_its_gate(void)
{
    set_up();
    hsa_queue_t *third = new_queue(0);
    hsa_signal_t opening = new_signal(1);
    submit_barrier(third, opening);
    hsa_signal_t counted = launch_waves(third, 0, 3);
    struct waiter *one = new_waiter(0), *other = new_waiter(0), *same_queue = new_waiter(0);
    launch_waiter(first, one, UNCOUNTED_WORKGROUP);
    hsa_kernel_dispatch_packet_t unordered = new_dispatch(
        0, "wait", 1, UNCOUNTED_WORKGROUP,
        (struct kernel_arguments){.flag = &same_queue->flag, .out = &same_queue->started});
    unordered.completion_signal.handle = 0;
    submit(second, &unordered);
    launch_waiter(second, other, UNCOUNTED_WORKGROUP);
    AWAIT(peek(&one->started) && peek(&other->started) && peek(&same_queue->started));
    poke(&one->flag, 1);
    poke(&other->flag, 1);
    poke(&same_queue->flag, 1);
    hsa_signal_store_screlease(opening, 0);
    finish(counted);
    check_only_result(3);
}

// Each queue's kernels wait for the other's, and all of the first's are launched first.
static void queues_that_wait_for_each_others_later_kernels_go_on(void)
{
    enum {
        ROUNDS = 3
    };
    set_up();
    hsa_kernel_dispatch_packet_t chain[2 * ROUNDS];
    for (uint32_t i = 0; i < 2 * ROUNDS; i++)
        chain[i] = waves_packet(0, i + 1);
    for (uint32_t i = 1; i < 2 * ROUNDS; i += 2) {
        submit_barrier(first, chain[i - 1].completion_signal);
        submit(first, &chain[i]);
    }
    for (uint32_t i = 0; i < 2 * ROUNDS; i += 2) {
        submit_barrier(second, i ? chain[i - 1].completion_signal : (hsa_signal_t){0});
        submit(second, &chain[i]);
    }
    finish(chain[2 * ROUNDS - 1].completion_signal);
    flush();
    CHECK_EQUAL(tally.count, 2 * ROUNDS);
    for (uint32_t i = 0; i < 2 * ROUNDS; i++)
        check_waves(i, i + 1);
    CHECK_EQUAL(incidents(NULL), 0);
}

static void the_programs_signal_has_the_kernels_times(void)
{
    set_up();
    struct waiter *counted = new_waiter(0);
    hsa_signal_t end = launch_waiter(first, counted, LANES);
    AWAIT(peek(&counted->started));
    uint64_t before = boot_ns();
    linger();
    uint64_t lingered = boot_ns() - before;
    poke(&counted->flag, 1);
    finish(end);
    hsa_amd_profiling_dispatch_time_t times;
    HSA(hsa_amd_profiling_get_dispatch_time(rig.gpus[0].agent, end, &times));
    CHECK(times.end - times.start > lingered / 2); // not those of a barrier
    check_only_result(1);
}

static void a_slow_counted_kernel_that_nobody_waits_for_may_go_past_the_bound(void)
{
    set_up();
    struct waiter *counted = new_waiter(0);
    hsa_signal_t end = launch_waiter(first, counted, LANES);
    AWAIT(peek(&counted->started));
    linger();
    poke(&counted->flag, 1);
    finish(end);
    check_only_result(1);
}

// Each round has another reason why the packets behind it would have waited anyway.
static void a_slow_counted_kernel_that_its_queue_waits_for_may_go_past_the_bound(void)
{
    set_up();
    for (size_t round = 0; round < 4; round++) {
        struct waiter *counted = new_waiter(0);
        hsa_signal_t end = launch_waiter(first, counted, LANES), other = new_signal(1);
        if (round == 0)
            submit(first, &(hsa_barrier_and_packet_t){.header = HSA_PACKET_TYPE_BARRIER_AND |
                                                                BARRIER_BIT});
        submit_barrier(first, round == 1 ? end : round == 2 ? other : new_signal(0));
        hsa_kernel_dispatch_packet_t later = waves_packet(0, 2);
        later.header |= round == 3 ? BARRIER_BIT : 0;
        submit(first, &later);
        AWAIT(peek(&counted->started));
        linger();
        poke(&counted->flag, 1);
        finish(end);
        hsa_signal_store_screlease(other, 0);
        finish(later.completion_signal);
        flush();
        CHECK_EQUAL(incidents(NULL), 0);
        CHECK_EQUAL(tally.count, 2 * round + 2);
        check_waves(2 * round, 1);
        check_waves(2 * round + 1, 2);
    }
}

static void past_the_bound_counted_kernels_run_beside_an_endless_one(void)
{
    set_up();
    struct waiter *endless = new_waiter(0);
    hsa_signal_t end = launch_waiter(first, endless, UNCOUNTED_WORKGROUP);
    AWAIT(peek(&endless->started));
    finish(launch_waves(second, 0, 5));
    finish(launch_waves(second, 0, 6));
    poke(&endless->flag, 1);
    finish(end);
    finish(launch_waves(second, 0, 7));
    flush();
    CHECK_EQUAL(tally.count, 3);
    check_waves(2, 7);
    CHECK_EQUAL(incidents("KERNEL_NOT_ALONE"), 2);
}

static rocprofiler_client_finalize_t finish_tool;
static const rocprofiler_client_id_t *tool_id;

static int start_tool(rocprofiler_client_finalize_t finalize, void *unused)
{
    (void)unused;
    finish_tool = finalize;
    start_tally("SQ_WAVES");
    return 0;
}

static rocprofiler_tool_configure_result_t *configure_tool(uint32_t version, const char *runtime,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *id)
{
    (void)version, (void)runtime, (void)priority;
    static rocprofiler_tool_configure_result_t result = {sizeof result, start_tool, NULL, NULL};
    tool_id = id;
    return &result;
}

static void ignore(rocprofiler_callback_tracing_record_t record, rocprofiler_user_data_t *user_data,
                   void *unused)
{
    (void)record, (void)user_data, (void)unused;
}

// The second such kernel is given the SDK's memory of the first, which had been given up on.
static void past_the_bound_each_kernel_from_before_counting_is_waited_for_afresh(void)
{
    const char *bound_ms = getenv("ROCPROFILER_ALONE_TIMEOUT_MS");
    CHECK(bound_ms != NULL);
    const uint64_t bound_ns = strtoull(bound_ms, NULL, 10) * 1000000;
    rocprofiler_context_id_t tracing = {0};
    SDK(rocprofiler_create_context(&tracing));
    SDK(rocprofiler_configure_callback_tracing_service(
        tracing, ROCPROFILER_CALLBACK_TRACING_KERNEL_DISPATCH, NULL, 0, ignore, NULL));
    SDK(rocprofiler_start_context(tracing));
    rig_start();
    second = new_queue(0);
    for (size_t round = 0; round < 2; round++) {
        struct waiter *endless = new_waiter(0);
        hsa_kernel_dispatch_packet_t packet = new_dispatch(
            0, "wait", 1, UNCOUNTED_WORKGROUP,
            (struct kernel_arguments){.flag = &endless->flag, .out = &endless->started});
        packet.header |= 1 << HSA_PACKET_HEADER_BARRIER;
        submit(new_queue(0), &packet);
        AWAIT(peek(&endless->started));
        if (round == 0)
            SDK(rocprofiler_force_configure(configure_tool));
        else
            start_tally("SQ_WAVES");

        rocprofiler_timestamp_t launched, ended;
        SDK(rocprofiler_get_timestamp(&launched));
        finish(launch_waves(second, 0, 5));
        SDK(rocprofiler_get_timestamp(&ended));
        CHECK(ended - launched >= bound_ns);
        flush();
        poke(&endless->flag, 1);
        finish(packet.completion_signal);
        flush();
        if (round == 0) {
            finish_tool(*tool_id);
            memset(&tally, 0, sizeof tally);
        }
    }
    CHECK_EQUAL(incidents("KERNEL_NOT_ALONE"), 2);
}

static void past_the_bound_a_counted_kernel_gets_the_one_that_it_waits_for(void)
{
    set_up();
    const uint16_t setters[] = {UNCOUNTED_WORKGROUP, LANES};
    for (size_t i = 0; i < 2; i++) {
        struct waiter *counted = new_waiter(0);
        hsa_signal_t end = launch_waiter(first, counted, LANES);
        AWAIT(peek(&counted->started));
        finish(launch(second, "count", 1, setters[i],
                      (struct kernel_arguments){.out = &counted->flag}));
        finish(end);
    }
    flush();
    CHECK_EQUAL(tally.count, 2);
    CHECK_EQUAL(incidents("KERNEL_NOT_ALONE"), 3);
    CHECK_EQUAL(incidents("COUNTERS_BUSY"), 1);
}

static void lose_counters_to(const char *counter)
{
    set_up();
    struct waiter *counted = new_waiter(0);
    hsa_signal_t end = launch_waiter(first, counted, LANES);
    AWAIT(peek(&counted->started));
    if (counter)
        tally.configs[0] = new_config(0, counter);
    finish(launch_waves(second, 0, 2));
    poke(&counted->flag, 1);
    finish(end);
    flush();
    CHECK_EQUAL(tally.count, 1);
    CHECK_EQUAL(tally.results[0].dispatch.dispatch_info.grid_size.x, 2 * LANES);
    CHECK_EQUAL(incidents("COUNTERS_BUSY"), 1);
}

static void past_the_bound_a_kernel_whose_counters_were_reprogrammed_has_no_values(void)
{
    lose_counters_to("SQ_INSTS_VALU");
}

static void past_the_bound_a_kernel_whose_counters_were_reset_has_no_values(void)
{
    lose_counters_to(NULL);
}

static void past_the_bound_kernels_of_one_queue_that_need_each_other_run_uncounted(void)
{
    set_up();
    const uint16_t sizes[][2] = {
        {LANES, UNCOUNTED_WORKGROUP}, {UNCOUNTED_WORKGROUP, LANES}, {LANES, LANES}};
    uint64_t abandoned = 0;
    for (size_t round = 0; round < 4 * 3; round++) {
        const uint16_t *size = sizes[round / 4];
        struct waiter *earlier = new_waiter(0);
        hsa_kernel_dispatch_packet_t packet = new_dispatch(
            0, "wait", 1, size[0],
            (struct kernel_arguments){.flag = &earlier->flag, .out = &earlier->started});
        packet.header |= round & 1 ? BARRIER_BIT : 0;
        if (round & 2)
            packet.completion_signal.handle = 0;
        submit(first, &packet);
        finish(
            launch(first, "count", 1, size[1], (struct kernel_arguments){.out = &earlier->flag}));
        if (packet.completion_signal.handle)
            finish(packet.completion_signal);

        hsa_kernel_dispatch_packet_t later = waves_packet(0, round + 2);
        later.header |= BARRIER_BIT;
        submit(first, &later);
        finish(later.completion_signal);
        flush();
        CHECK_EQUAL(tally.count, round + 1);
        check_waves(round, round + 2);
        abandoned += (size[0] == LANES) + (size[1] == LANES);
        CHECK_EQUAL(incidents("TURN_ABANDONED"), abandoned);
    }
}

static void destroying_a_queue_ends_its_kernels_turn(void)
{
    set_up();
    struct waiter *endless = new_waiter(0);
    launch_waiter(first, endless, LANES);
    launch_waves(first, 0, 2);
    AWAIT(peek(&endless->started));
    hsa_signal_t held = launch_waves(second, 0, 5);
    HSA(hsa_queue_destroy(first));
    finish(held);
    flush();
    CHECK_EQUAL(tally.count, 1);
    check_waves(0, 5);
    CHECK_EQUAL(incidents(NULL), 2);
    CHECK_EQUAL(incidents("WORK_UNFINISHED"), 2);
}

static void counting_goes_on_after_the_runtime_restarts_with_a_kernel_unfinished(void)
{
    set_up();
    finish(launch_waves(first, 0, 4));
    submit_barrier(second, new_signal(1));
    launch_waves(second, 0, 5);
    HSA(hsa_shut_down());
    CHECK_EQUAL(tally.count, 1);
    CHECK_EQUAL(incidents("WORK_UNFINISHED"), 1);
    rig_start();
    finish(launch_waves(new_queue(0), 0, 6));
    flush();
    CHECK_EQUAL(tally.count, 2);
    check_waves(1, 6);
}

static void a_child_forked_during_a_turn_leaves_it_to_the_parent(void)
{
    set_up();
    struct waiter *counted = new_waiter(0);
    hsa_signal_t end = launch_waiter(first, counted, LANES);
    AWAIT(peek(&counted->started));
    pid_t child = fork();
    if (!child) {
        flush();
        SDK(rocprofiler_stop_context(tally.context));
        _exit((int)tally.count);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    poke(&counted->flag, 1);
    finish(end);
    check_only_result(1);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(a_running_kernel_ends_before_a_counted_one_starts),
        SCENARIO(so_does_one_that_was_launched_while_the_context_was_stopped),
        SCENARIO(kernels_are_held_while_a_counted_one_runs_but_not_on_another_gpu),
        SCENARIO(uncounted_kernels_overlap_while_no_counted_one_is_at_its_gate),
        SCENARIO(queues_that_wait_for_each_others_later_kernels_go_on),
        SCENARIO(the_programs_signal_has_the_kernels_times),
        SCENARIO(a_slow_counted_kernel_that_nobody_waits_for_may_go_past_the_bound),
        SCENARIO(a_slow_counted_kernel_that_its_queue_waits_for_may_go_past_the_bound),
        SCENARIO(past_the_bound_counted_kernels_run_beside_an_endless_one),
        SCENARIO(past_the_bound_each_kernel_from_before_counting_is_waited_for_afresh),
        SCENARIO(past_the_bound_a_counted_kernel_gets_the_one_that_it_waits_for),
        SCENARIO(past_the_bound_a_kernel_whose_counters_were_reprogrammed_has_no_values),
        SCENARIO(past_the_bound_a_kernel_whose_counters_were_reset_has_no_values),
        SCENARIO(past_the_bound_kernels_of_one_queue_that_need_each_other_run_uncounted),
        SCENARIO(destroying_a_queue_ends_its_kernels_turn),
        SCENARIO(counting_goes_on_after_the_runtime_restarts_with_a_kernel_unfinished),
        SCENARIO(a_child_forked_during_a_turn_leaves_it_to_the_parent),
    };
    return RUN_SCENARIO(scenarios, argv);
}

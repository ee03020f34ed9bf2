// Scenarios: samples have the right place, dispatch and code object.
#include "sampler.h"

enum {
    LAPS = 4
};

// A period may straddle each end of the loop.
static void check_count(const struct launch *launch, size_t expected)
{
    size_t count = samples_of(launch);
    CHECK(count + 2 >= expected && count <= expected + 2);
}

// Held kernels make samples without end, and may fill the device if this process is starved.
static void check_at_least(size_t count, size_t least)
{
    CHECK(count + incident("PC_SAMPLES_LOST") >= least);
}

static void two_loops_are_sampled_in_proportion_on_their_lines(void)
{
    enum {
        WORKGROUPS = 3,
        WAVES = 2,
        ROUNDS = 8000,
    };
    start_sampling();
    uint32_t *lines = new_shared(2 * sizeof *lines);
    rocprofiler_timestamp_t before, after;
    SDK(rocprofiler_get_timestamp(&before));
    finish(launch(new_queue(0), "two_loops", WORKGROUPS, WAVES * 64,
                  (struct kernel_arguments){.out = lines, .value = ROUNDS}));
    SDK(rocprofiler_get_timestamp(&after));
    SDK(rocprofiler_flush_buffer(tool.buffer));

    size_t in_loop[2] = {0}, of_wave[WORKGROUPS][WAVES] = {0}, total = 0;
    for (size_t i = 0; i < tool.sample_count; i++) {
        const sample *each = &tool.samples[i];
        CHECK_EQUAL(each->dispatch_id, 1);
        CHECK_EQUAL(each->exec_mask, UINT64_MAX);
        const uint64_t clock_error = 1000000;
        CHECK(each->timestamp + clock_error > before && each->timestamp < after + clock_error);
        CHECK(each->workgroup_id.x < WORKGROUPS && !each->workgroup_id.y && !each->workgroup_id.z);
        CHECK(each->wave_in_group < WAVES);
        CHECK(each->hw_id.shader_engine_id < tool.gpus[0]->num_shader_banks);
        CHECK(each->hw_id.vm_id >= 8); // the driver keeps the lower ones for graphics
        of_wave[each->workgroup_id.x][each->wave_in_group]++;
        const rocprofiler_ext_codeobj_frame_t *frame;
        uint64_t address = each->pc.code_object_offset;
        CHECK(!rocprofiler_ext_codeobj_find_source(tool.code, address, &frame));
        // The compiler gives each loop's branch no line. Leaving those out would add chance.
        if (!frame->line)
            CHECK(!rocprofiler_ext_codeobj_find_source(tool.code, address - sizeof(uint32_t),
                                                       &frame));
        for (int loop = 0; loop < 2; loop++)
            in_loop[loop] += frame->line - lines[loop] < 2;
        total++;
    }
    printf("%zu and %zu of %zu\n", in_loop[0], in_loop[1], total);
    CHECK(total > 2000 && in_loop[0] + in_loop[1] > total * 99 / 100);
    CHECK(in_loop[0] > 2.7 * in_loop[1] && in_loop[0] < 3.3 * in_loop[1]);
    for (int wave = 0; wave < WORKGROUPS * WAVES; wave++)
        CHECK(of_wave[wave / WAVES][wave % WAVES] > total / WORKGROUPS / WAVES / 2);
}

// The first two have the same slot of different queues. None ends before all have done their work.
static void concurrent_kernels_never_cross(void)
{
    start_sampling();
    hsa_queue_t *queues[] = {new_queue(0), new_queue(0)};
    struct launch *launches[] = {launch_work(queues[0], "first", 1, 300, HELD),
                                 launch_work(queues[1], "second", 2, 300, HELD),
                                 launch_work(queues[0], "first", 3, 300, HELD),
                                 launch_work(queues[1], "first", 4, 300, HELD)};
    for (int i = 0; i < 4; i++)
        AWAIT(peek(launches[i]->has_worked));
    for (int i = 0; i < 4; i++)
        poke(launches[i]->may_end, 1);
    synchronise(queues[0]);
    synchronise(queues[1]);
    check_samples();
    for (int i = 0; i < 4; i++)
        check_at_least(samples_of(launches[i]), 150);
}

// The ring is full meanwhile, so each slot has its next kernel while the last still runs.
static void a_queue_wraps_with_kernels_in_order(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    for (unsigned i = 0; i < LAPS * RING_PACKETS; i++)
        launch_work(queue, "first", 1 + i % 61, 12, WITH_BARRIER | (i % 5 ? 0 : WITH_SIGNAL));
    synchronise(queue);
    check_samples();
    for (uint64_t id = 1; id <= tool.launch_count; id++)
        check_count(&tool.launches[id], 12);
}

static void a_kernel_outlasts_laps_of_itself(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    struct launch *lasting = launch_work(queue, "first", 64, 20, HELD);
    for (unsigned i = 0; i < LAPS * RING_PACKETS; i++) {
        struct launch *other = launch_work(queue, "first", 1 + i % 61, 20, 0);
        AWAIT(peek(other->has_worked));
    }
    poke(lasting->may_end, 1);
    synchronise(queue);
    check_samples();
    check_at_least(tool.sample_count, tool.launch_count * 18);
    check_at_least(samples_of(lasting), 10);
    CHECK_EQUAL(incident("PC_SAMPLE_AMBIGUOUS"), 0);
}

// A slot that is taken cannot be skipped, since the next few are taken too.
static void two_kernels_run_at_once_from_one_slot(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    for (unsigned i = 0; i < RING_PACKETS; i++) {
        struct launch *earlier = launch_work(queue, "first", 1 + i % 32, 1, i < 8 ? HELD : 0);
        AWAIT(peek(earlier->has_worked));
    }
    struct launch *intruder = launch_work(queue, "second", 64, 200, 0);
    AWAIT(peek(intruder->has_worked));
    for (uint64_t id = 1; id <= tool.launch_count; id++)
        poke(tool.launches[id].may_end, 1);
    synchronise(queue);
    check_samples();
    check_at_least(samples_of(intruder), 100);
}

static void a_new_queue_takes_an_old_one_s_doorbell(void)
{
    start_sampling();
    for (unsigned lanes = 1; lanes <= 8; lanes++) {
        hsa_queue_t *queue = new_queue(0);
        finish(launch_work(queue, "first", lanes, 50, WITH_SIGNAL)->signal);
        HSA(hsa_queue_destroy(queue));
    }
    check_samples();
    for (uint64_t id = 1; id <= tool.launch_count; id++)
        check_count(&tool.launches[id], 50);
}

static void a_code_object_takes_another_s_address(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    unsigned reuses = 0;
    for (unsigned lanes = 1; lanes <= 6; lanes++) {
        finish(launch_work(queue, "second", lanes, 50, WITH_SIGNAL)->signal);
        uint64_t base = tool.load_base;
        reload_kernels(0);
        reuses += base == tool.load_base;
        CHECK(tool.samples_at_unload >= lanes * (size_t)48);
    }
    CHECK(reuses > 0);
    check_samples();
    CHECK(tool.launches[1].code_object_id != tool.launches[2].code_object_id);
}

static void each_gpu_is_sampled_only_if_configured(void)
{
    start_sampling();
    hsa_queue_t *queues[] = {new_queue(0), new_queue(1)};
    struct launch *unsampled = launch_work(queues[1], "first", 1, 50, ON_GPU_1 | WITH_SIGNAL);
    finish(unsampled->signal);
    SDK(tool_configure(1));
    struct launch *on_0 = launch_work(queues[0], "first", 2, 50, WITH_SIGNAL);
    struct launch *on_1 = launch_work(queues[1], "second", 3, 80, ON_GPU_1 | WITH_SIGNAL);
    finish(on_0->signal);
    finish(on_1->signal);
    check_samples();
    CHECK_EQUAL(samples_of(unsampled), 0);
    check_count(on_0, 50);
    check_count(on_1, 80);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(two_loops_are_sampled_in_proportion_on_their_lines),
        SCENARIO(concurrent_kernels_never_cross),
        SCENARIO(a_queue_wraps_with_kernels_in_order),
        SCENARIO(a_kernel_outlasts_laps_of_itself),
        SCENARIO(two_kernels_run_at_once_from_one_slot),
        SCENARIO(a_new_queue_takes_an_old_one_s_doorbell),
        SCENARIO(a_code_object_takes_another_s_address),
        SCENARIO(each_gpu_is_sampled_only_if_configured),
    };
    return RUN_SCENARIO(scenarios, argv);
}

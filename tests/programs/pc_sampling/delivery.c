// Scenarios: when samples arrive, and the life of the service.
#include "sampler.h"

#include <rocprofiler/ext/storage.h>

#include <sys/wait.h>

static struct launch *run(hsa_queue_t *queue, unsigned samples)
{
    struct launch *launch =
        launch_work(queue, "first", 1 + tool.launch_count % 64, samples, WITH_SIGNAL);
    finish(launch->signal);
    return launch;
}

static void check_count(size_t count, size_t expected)
{
    CHECK(count + 2 >= expected && count <= expected + 2);
}

static void run_and_check(hsa_queue_t *queue, unsigned samples)
{
    struct launch *launch = run(queue, samples);
    check_samples();
    check_count(samples_of(launch), samples);
}

static void it_can_be_configured_while_the_runtime_and_the_context_run(void)
{
    tool_create();
    start_runtime();
    hsa_queue_t *queue = new_queue(0);
    SDK(rocprofiler_start_context(tool.context));
    SDK(tool_configure(0));
    run_and_check(queue, 100);
}

static hsa_status_t find_fine_grained(hsa_amd_memory_pool_t pool, void *found)
{
    uint32_t flags = 0;
    hsa_amd_memory_pool_get_info(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS, &flags);
    if (flags == HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED)
        *(hsa_amd_memory_pool_t *)found = pool;
    return HSA_STATUS_SUCCESS;
}

// ROCm 6 would put its buffer in the hole, and clear what follows.
static void configuring_leaves_the_program_s_device_memory_alone(void)
{
    enum {
        HOLE_BYTES = 600 << 10,
        PATTERN = 0x12345678,
    };
    setenv("HSA_FORCE_FINE_GRAIN_PCIE", "1", true);
    tool_create();
    start_runtime();
    hsa_amd_memory_pool_t pool = {0};
    HSA(hsa_amd_agent_iterate_memory_pools(rig.gpus[0].agent, find_fine_grained, &pool));
    void *hole, *neighbour;
    uint32_t *copy = new_shared(sizeof *copy);
    HSA(hsa_amd_memory_pool_allocate(pool, HOLE_BYTES, 0, &hole));
    HSA(hsa_amd_memory_pool_allocate(pool, sizeof *copy, 0, &neighbour));
    HSA(hsa_amd_memory_fill(neighbour, PATTERN, 1));
    HSA(hsa_amd_memory_pool_free(hole));
    SDK(tool_configure(0));
    HSA(hsa_memory_copy(copy, neighbour, sizeof *copy));
    CHECK_EQUAL(*copy, PATTERN);
}

static void a_flush_brings_the_samples_of_a_running_kernel(void)
{
    start_sampling();
    struct launch *launch = launch_work(new_queue(0), "first", 5, 100, HELD | WITH_SIGNAL);
    AWAIT(peek(launch->has_worked));
    SDK(rocprofiler_flush_buffer(tool.buffer));
    CHECK(tool.sample_count >= 98);
    poke(launch->may_end, 1);
    finish(launch->signal);
    check_samples();
}

static void samples_arrive_unasked_at_the_watermark(void)
{
    tool_create();
    tool.buffer = tool_new_buffer(0);
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    start_runtime();
    run(new_queue(0), 100);
    AWAIT(tool.sample_count >= 98);
}

static void samples_of_an_earlier_kernel_arrive_unasked(void)
{
    tool_create();
    tool.buffer = tool_new_buffer(0);
    start_runtime();
    struct launch *launch = launch_work(new_queue(0), "first", 5, 1, HELD | WITH_SIGNAL);
    AWAIT(peek(launch->has_worked));
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    AWAIT(tool.sample_count > 0);
    poke(launch->may_end, 1);
    finish(launch->signal);
    CHECK_EQUAL(tool.samples[0].dispatch_id, 0);
    CHECK_EQUAL(tool.samples[0].pc.code_object_id, launch->code_object_id);
    AWAIT(incident("PC_SAMPLE_WITHOUT_DISPATCH") > 0);
}

static void a_very_long_interval_does_not_become_a_short_one(void)
{
    tool_create();
    SDK(rocprofiler_configure_pc_sampling_service(tool.context, tool.gpus[0]->id, HOST_TRAP, TIME,
                                                  (UINT64_C(1) << 32) + INTERVAL, tool.buffer, 0));
    SDK(rocprofiler_start_context(tool.context));
    start_runtime();
    struct launch *launch = run(new_queue(0), 100);
    check_samples();
    check_count(samples_of(launch), 0);
}

static void it_samples_only_while_the_context_is_active(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    for (int round = 0; round < 3; round++) {
        struct launch *sampled = run(queue, 100);
        SDK(rocprofiler_stop_context(tool.context));
        struct launch *unsampled = run(queue, 100);
        SDK(rocprofiler_start_context(tool.context));
        check_samples();
        check_count(samples_of(sampled), 100);
        CHECK_EQUAL(samples_of(unsampled), 0);
    }
}

static void a_kernel_launched_before_the_start_has_its_ids(void)
{
    start_sampling();
    SDK(rocprofiler_stop_context(tool.context));
    struct launch *launch = launch_work(new_queue(0), "second", 7, 1, HELD | WITH_SIGNAL);
    AWAIT(peek(launch->has_worked));
    SDK(rocprofiler_start_context(tool.context));
    AWAIT(!rocprofiler_flush_buffer(tool.buffer) && tool.sample_count > 3);
    poke(launch->may_end, 1);
    finish(launch->signal);
    check_samples();
    CHECK(samples_of(launch) > 3);
}

static _Atomic size_t retired_count;

static void require_samples_before_retirement(const rocprofiler_record_header_t *header)
{
    if (header->category != ROCPROFILER_BUFFER_CATEGORY_TRACING)
        return;
    const rocprofiler_buffer_tracing_correlation_id_retirement_record_t *record = header->payload;
    check_count(samples_of(&tool.launches[record->internal_correlation_id]), 30);
    retired_count++;
}

static void check_retirement_into(rocprofiler_buffer_id_t buffer)
{
    enum {
        LAUNCHES = 40
    };
    tool.on_record = require_samples_before_retirement;
    SDK(rocprofiler_configure_buffer_tracing_service(
        tool.context, ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT, NULL, 0, buffer));
    hsa_queue_t *queue = new_queue(0);
    for (int i = 0; i < LAUNCHES; i++)
        run(queue, 30);
    SDK(rocprofiler_flush_buffer(buffer));
    CHECK_EQUAL(retired_count, LAUNCHES);
}

static void an_id_retires_after_its_samples(void)
{
    start_sampling();
    check_retirement_into(tool.buffer);
}

static void an_id_retires_into_another_buffer_after_its_samples(void)
{
    start_sampling();
    check_retirement_into(tool_new_buffer(0));
}

static atomic_bool is_blocked, may_return;

static void block(const rocprofiler_record_header_t *header)
{
    (void)header;
    is_blocked = true;
    AWAIT(may_return);
}

// After a restart the runtime's thread is gone, so nothing empties the device while the tool is
// stuck.
static void samples_that_the_device_cannot_hold_are_counted(void)
{
    enum {
        SAMPLES = 5000,
        KERNELS = 5,
    };
    start_sampling();
    SDK(rocprofiler_stop_context(tool.context));
    SDK(rocprofiler_start_context(tool.context));
    tool.on_record = block;
    hsa_queue_t *queue = new_queue(0);
    run(queue, SAMPLES);
    AWAIT(is_blocked);
    for (int i = 1; i < KERNELS; i++)
        run(queue, SAMPLES);
    may_return = true;
    check_samples();
    uint64_t lost = incident("PC_SAMPLES_LOST"), total = tool.sample_count + lost;
    CHECK(lost > 0);
    CHECK(total + KERNELS >= (size_t)KERNELS * SAMPLES && total <= (size_t)KERNELS * (SAMPLES + 1));
}

static void stop_from_callback(const rocprofiler_record_header_t *header)
{
    (void)header;
    tool.on_record = NULL;
    SDK(rocprofiler_stop_context(tool.context));
    may_return = true;
}

static void the_buffer_s_callback_may_stop_the_context(void)
{
    start_sampling();
    tool.on_record = stop_from_callback;
    hsa_queue_t *queue = new_queue(0);
    run(queue, 3000); // more than the buffer takes
    AWAIT(may_return);
    struct launch *later = run(queue, 100);
    check_samples();
    CHECK_EQUAL(samples_of(later), 0);
}

static rocprofiler_buffer_id_t other_buffer;

static void flush_the_other(const rocprofiler_record_header_t *header)
{
    (void)header;
    SDK(rocprofiler_flush_buffer(other_buffer));
}

// The samples wait for room in the buffer meanwhile, so no flush can wait for them.
static void the_buffer_s_callback_may_flush_for_every_sample(void)
{
    enum {
        SAMPLES = 3000
    };
    tool_create();
    other_buffer = tool.buffer;
    tool.buffer = tool_new_buffer(0);
    tool.on_record = flush_the_other;
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    start_runtime();
    run(new_queue(0), SAMPLES);
    AWAIT(tool.sample_count + 2 >= SAMPLES);
}

static _Alignas(8) uint8_t chunks[64][4096];
static _Atomic size_t chunks_used;

static int acquire(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data)
{
    (void)data;
    CHECK(min_size <= sizeof chunks[0] && chunks_used < 64);
    *chunk = (rocprofiler_ext_chunk_t){.data = chunks[chunks_used++], .size = sizeof chunks[0]};
    return 0;
}

static void release(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data)
{
    (void)chunk, (void)used, (void)data;
}

static void a_storage_buffer_gets_samples(void)
{
    tool_create();
    rocprofiler_ext_storage_t storage = {sizeof storage, acquire, release, NULL};
    SDK(rocprofiler_ext_create_storage_buffer(tool.context, &storage, &tool.buffer));
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    start_runtime();
    struct launch *launch = run(new_queue(0), 500);
    SDK(rocprofiler_flush_buffer(tool.buffer));
    for (size_t i = 0; i < chunks_used; i++) {
        const rocprofiler_ext_entry_t *entry;
        for (size_t at = 0; at < sizeof chunks[i] && (entry = (void *)&chunks[i][at])->word;
             at += entry->length) {
            CHECK_EQUAL(entry->category, ROCPROFILER_BUFFER_CATEGORY_PC_SAMPLING);
            CHECK_EQUAL(entry->kind, ROCPROFILER_PC_SAMPLING_RECORD_HOST_TRAP_V0_SAMPLE);
            CHECK_EQUAL(entry->state, ROCPROFILER_EXT_ENTRY_FINISHED);
            keep_sample((const sample *)(entry + 1));
        }
    }
    check_samples();
    check_count(samples_of(launch), 500);
}

static void it_goes_on_after_the_runtime_is_restarted(void)
{
    start_sampling();
    struct launch *before = run(new_queue(0), 100);
    HSA(hsa_shut_down());
    check_samples();
    check_count(samples_of(before), 100);
    start_runtime();
    run_and_check(new_queue(0), 100);
}

static void await_child(pid_t child)
{
    int status;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    CHECK_EQUAL(status, 0);
}

static void a_child_gets_none_of_the_parent_s_samples(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    struct launch *before = run(queue, 100);
    pid_t child = fork();
    if (!child) {
        SDK(rocprofiler_flush_buffer(tool.buffer));
        SDK(rocprofiler_stop_context(tool.context));
        CHECK_EQUAL(tool.sample_count, 0);
        _exit(0);
    }
    await_child(child);
    run_and_check(queue, 100);
    check_count(samples_of(before), 100);
}

static void a_child_that_starts_the_runtime_samples(void)
{
    tool_create();
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    pid_t child = fork();
    start_runtime();
    run_and_check(new_queue(0), 100);
    if (!child)
        _exit(0);
    await_child(child);
}

static rocprofiler_client_finalize_t finish_tool;
static rocprofiler_client_id_t client;

static int initialise(rocprofiler_client_finalize_t finalise, void *data)
{
    (void)data;
    finish_tool = finalise;
    tool_create();
    SDK(tool_configure(0));
    SDK(rocprofiler_start_context(tool.context));
    return 0;
}

static rocprofiler_tool_configure_result_t *configure(uint32_t version, const char *runtime_version,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *id)
{
    (void)version, (void)runtime_version, (void)priority;
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise, NULL, NULL};
    memcpy(&client, id, sizeof client);
    return &result;
}

static int initialise_next(rocprofiler_client_finalize_t finalise, void *data)
{
    (void)data;
    finish_tool = finalise;
    tool.context.handle = 0;
    SDK(rocprofiler_create_context(&tool.context));
    tool.buffer = tool_new_buffer(0);
    SDK(rocprofiler_configure_pc_sampling_service(tool.context, tool.gpus[0]->id, HOST_TRAP, TIME,
                                                  2 * (uint64_t)INTERVAL, tool.buffer, 0));
    SDK(rocprofiler_start_context(tool.context));
    return 0;
}

static rocprofiler_tool_configure_result_t *configure_next(uint32_t version,
                                                           const char *runtime_version,
                                                           uint32_t priority,
                                                           rocprofiler_client_id_t *id)
{
    (void)version, (void)runtime_version, (void)priority;
    memcpy(&client, id, sizeof client);
    static rocprofiler_tool_configure_result_t result = {sizeof result, initialise_next, NULL,
                                                         NULL};
    return &result;
}

// A function can be a tool only once.
#define SUCCESSOR(name)                                                   \
    static rocprofiler_tool_configure_result_t *name(                     \
        uint32_t version, const char *runtime_version, uint32_t priority, \
        rocprofiler_client_id_t *id)                                      \
    {                                                                     \
        return configure_next(version, runtime_version, priority, id);    \
    }

SUCCESSOR(second)
SUCCESSOR(third)
SUCCESSOR(fourth)
SUCCESSOR(fifth)

static void a_finished_tool_has_its_samples_and_leaves_the_gpu_to_the_next(void)
{
    SDK(rocprofiler_force_configure(configure));
    start_runtime();
    hsa_queue_t *queue = new_queue(0);
    struct launch *launch = run(queue, 100);
    finish_tool(client);
    check_count(samples_of(launch), 100);
    CHECK(tool_configure(0) != ROCPROFILER_STATUS_SUCCESS);

    // Each leaves the runtime on either half of the device's buffer, as its flushes happen to fall.
    const rocprofiler_configure_func_t successors[] = {second, third, fourth, fifth};
    for (size_t successor = 0; successor < sizeof successors / sizeof *successors; successor++) {
        SDK(rocprofiler_force_configure(successors[successor]));
        launch = run(queue, 100);
        for (size_t flushes = 0; flushes <= successor % 2; flushes++)
            check_samples();
        check_count(samples_of(launch), 50);
        finish_tool(client);
    }
}

// Run with a command hang, some fetches after those that the first kernel needs.
static void a_gpu_that_stops_answering_holds_up_no_call_for_ever(void)
{
    start_sampling();
    hsa_queue_t *queue = new_queue(0);
    run_and_check(queue, 20);
    while (!incident("PC_SAMPLES_STRANDED")) {
        SDK(rocprofiler_stop_context(tool.context));
        SDK(rocprofiler_start_context(tool.context));
        SDK(rocprofiler_flush_buffer(tool.buffer));
    }
    run(queue, 20);
    SDK(rocprofiler_stop_context(tool.context));
    CHECK_EQUAL(incident("PC_SAMPLES_STRANDED"), 1);
}

int main(int argc, char **argv)
{
    (void)argc;
    static const struct scenario scenarios[] = {
        SCENARIO(it_can_be_configured_while_the_runtime_and_the_context_run),
        SCENARIO(configuring_leaves_the_program_s_device_memory_alone),
        SCENARIO(a_flush_brings_the_samples_of_a_running_kernel),
        SCENARIO(samples_arrive_unasked_at_the_watermark),
        SCENARIO(samples_of_an_earlier_kernel_arrive_unasked),
        SCENARIO(a_very_long_interval_does_not_become_a_short_one),
        SCENARIO(it_samples_only_while_the_context_is_active),
        SCENARIO(a_kernel_launched_before_the_start_has_its_ids),
        SCENARIO(an_id_retires_after_its_samples),
        SCENARIO(an_id_retires_into_another_buffer_after_its_samples),
        SCENARIO(samples_that_the_device_cannot_hold_are_counted),
        SCENARIO(the_buffer_s_callback_may_stop_the_context),
        SCENARIO(the_buffer_s_callback_may_flush_for_every_sample),
        SCENARIO(a_storage_buffer_gets_samples),
        SCENARIO(it_goes_on_after_the_runtime_is_restarted),
        SCENARIO(a_gpu_that_stops_answering_holds_up_no_call_for_ever),
        SCENARIO(a_child_gets_none_of_the_parent_s_samples),
        SCENARIO(a_child_that_starts_the_runtime_samples),
        SCENARIO(a_finished_tool_has_its_samples_and_leaves_the_gpu_to_the_next),
    };
    return RUN_SCENARIO(scenarios, argv);
}

// Counting HIP's kernels. Every expected value follows from the kernel's text and its grid.
#include "tally.h"

#include <hip/hip_runtime.h>

#include <malloc.h>
#include <pthread.h>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)

constexpr unsigned MULTIPLIES = 7, ADDS = 3, SCALAR_MOVES = 5, LDS_OPERATIONS = 2;
constexpr const char *INSTRUCTION_COUNTERS =
    "SQ_WAVES SQ_INSTS_VALU SQ_INSTS_VALU_MUL_F32 SQ_INSTS_SALU SQ_INSTS_LDS";

// It has no other instruction but its end.
__global__ void known_instructions()
{
    asm volatile(
        ".rept %0\n v_mul_f32 v1, v0, v0\n .endr\n"
        ".rept %1\n v_add_u32 v1, v0, v0\n .endr\n"
        ".rept %2\n s_mov_b32 s0, 1\n .endr\n"
        ".rept %3\n ds_swizzle_b32 v1, v0\n .endr\n s_waitcnt lgkmcnt(0)" ::"n"(MULTIPLIES),
        "n"(ADDS), "n"(SCALAR_MOVES), "n"(LDS_OPERATIONS)
        : "v1", "s0");
}

__global__ void copy_words(const uint32_t *from, uint32_t *to)
{
    unsigned i = blockIdx.x * LANES + threadIdx.x;
    to[i] = from[i];
}

// The number of waves is also the launch's external id.
static void launch_waves(uint64_t waves, hipStream_t stream)
{
    rocprofiler_thread_id_t thread;
    SDK(rocprofiler_get_thread_id(&thread));
    SDK(rocprofiler_push_external_correlation_id(tally.context, thread, {waves}));
    known_instructions<<<waves, LANES, 0, stream>>>();
    SDK(rocprofiler_pop_external_correlation_id(tally.context, thread, nullptr));
}

static void check_instructions(const result &result, uint64_t waves)
{
    CHECK_EQUAL(result.totals[0], waves);
    CHECK_EQUAL(result.totals[1], waves * (MULTIPLIES + ADDS));
    CHECK_EQUAL(result.totals[2], waves * MULTIPLIES);
    CHECK_EQUAL(result.totals[3], waves * SCALAR_MOVES);
    CHECK_EQUAL(result.totals[4], waves * LDS_OPERATIONS);
}

constexpr uint64_t THREADS = 8, LAUNCHES = 25;

static void *launch_from_thread(void *argument)
{
    uint64_t thread = (uintptr_t)argument;
    HIP(hipSetDevice(thread % 2));
    hipStream_t stream;
    HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    for (uint64_t i = 0; i < LAUNCHES; i++) {
        launch_waves(i * THREADS + thread + 1, stream);
        known_instructions<<<50, UNCOUNTED_WORKGROUP, 0, stream>>>();
    }
    HIP(hipStreamSynchronize(stream));
    return nullptr;
}

static void eight_threads_on_two_gpus_get_exact_values()
{
    start_tally(INSTRUCTION_COUNTERS);
    pthread_t threads[THREADS];
    for (uintptr_t i = 0; i < THREADS; i++)
        CHECK(!pthread_create(&threads[i], nullptr, launch_from_thread, (void *)i));
    for (pthread_t thread : threads)
        pthread_join(thread, nullptr);
    flush();
    CHECK_EQUAL(tally.count, THREADS * LAUNCHES);
    bool was_seen[THREADS * LAUNCHES + 1] = {};
    for (size_t i = 0; i < tally.count; i++) {
        const result &result = tally.results[i];
        uint64_t waves = result.dispatch.correlation_id.external.value;
        CHECK(waves && waves <= THREADS * LAUNCHES && !was_seen[waves]);
        was_seen[waves] = true;
        check_instructions(result, waves);
        CHECK_EQUAL(result.dispatch.dispatch_info.agent_id.handle,
                    tally.gpus[(waves - 1) % 2].handle);
    }
    CHECK_EQUAL(incidents(nullptr), 0);
}

static void bytes_follow_from_the_access_pattern()
{
    constexpr size_t KIB = 1024, BYTES = 256 * KIB, WAVES = BYTES / sizeof(uint32_t) / LANES;
    start_tally("TA_FLAT_READ_WAVEFRONTS TA_FLAT_WRITE_WAVEFRONTS FETCH_SIZE");
    uint32_t *from, *to;
    HIP(hipMalloc(&from, BYTES));
    HIP(hipMalloc(&to, BYTES));
    copy_words<<<WAVES, LANES>>>(from, to);
    tally.configs[0] = new_config(0, "WRITE_SIZE");
    copy_words<<<WAVES / 2, LANES>>>(to, from);
    HIP(hipDeviceSynchronize());
    flush();
    CHECK_EQUAL(tally.count, 2);
    CHECK(tally.results[0].totals[0] == WAVES && tally.results[0].totals[1] == WAVES);
    CHECK_EQUAL(tally.results[0].totals[2] * KIB, BYTES);
    CHECK_EQUAL(tally.results[1].totals[0] * KIB, BYTES / 2);
}

// Resident memory will not do: the software GPU's grows as waves visit more of its slots.
struct weight {
    size_t heap_bytes, mappings;
};

static weight weigh()
{
    struct mallinfo2 heap = mallinfo2();
    weight result = {heap.uordblks + heap.hblkhd, 0};
    FILE *maps = fopen("/proc/self/maps", "r");
    for (int character; (character = getc(maps)) != EOF;)
        result.mappings += character == '\n';
    fclose(maps);
    return result;
}

constexpr uint64_t WEIGHING_STEP = 1000;
static weight weights[MOST_RESULTS / WEIGHING_STEP + 1];

static void add_and_weigh(rocprofiler_dispatch_counting_service_data_t dispatch,
                          rocprofiler_counter_record_t *records, size_t count,
                          rocprofiler_user_data_t user_data, void *)
{
    add_result(dispatch, records, count, user_data, nullptr);
    if (tally.count % WEIGHING_STEP == 0)
        weights[tally.count / WEIGHING_STEP] = weigh();
}

// Packets for each launch would take two mappings, and its records more than a KiB.
static void ten_thousand_launches_without_a_sync_get_their_own_values_in_flat_memory()
{
    constexpr uint64_t COUNT = 10000, WARM = 4000, SIZES = 7;
    prepare_tally(INSTRUCTION_COUNTERS);
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_config,
                                                                 nullptr, add_and_weigh, nullptr));
    SDK(rocprofiler_start_context(tally.context));
    for (uint64_t i = 0; i < COUNT; i++)
        launch_waves(i % SIZES + 1, nullptr);
    for (uint64_t step = WEIGHING_STEP; step <= COUNT; step += WEIGHING_STEP)
        AWAIT(__atomic_load_n(&tally.count, __ATOMIC_ACQUIRE) >= step);
    HIP(hipDeviceSynchronize());
    flush();
    CHECK_EQUAL(tally.count, COUNT);
    for (uint64_t i = 0; i < COUNT; i++)
        check_instructions(tally.results[i], i % SIZES + 1);
    weight warm = weights[WARM / WEIGHING_STEP], last = weights[COUNT / WEIGHING_STEP];
    CHECK(last.heap_bytes < warm.heap_bytes + (COUNT - WARM) * 768);
    CHECK(last.mappings < warm.mappings + (COUNT - WARM) / 10);
    CHECK_EQUAL(incidents(nullptr), 0);
}

static void streams_that_wait_for_each_other_keep_their_order_and_their_events_times()
{
    start_tally(INSTRUCTION_COUNTERS);
    hipStream_t streams[2];
    hipEvent_t events[21];
    for (hipStream_t &stream : streams)
        HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    for (hipEvent_t &event : events)
        HIP(hipEventCreate(&event));
    HIP(hipEventRecord(events[0], streams[0]));
    for (uint64_t i = 1; i <= 20; i++) {
        HIP(hipStreamWaitEvent(streams[i % 2], events[i - 1], 0));
        launch_waves(i, streams[i % 2]);
        HIP(hipEventRecord(events[i], streams[i % 2]));
    }
    HIP(hipDeviceSynchronize());
    flush();
    CHECK_EQUAL(tally.count, 20);
    uint64_t busy = 0;
    for (uint64_t i = 0; i < 20; i++) {
        const result &result = tally.results[i];
        check_instructions(result, i + 1);
        busy += result.dispatch.end_timestamp - result.dispatch.start_timestamp;
    }
    float milliseconds;
    HIP(hipEventElapsedTime(&milliseconds, events[0], events[20]));
    CHECK(milliseconds * 1e6 > busy && !incidents(nullptr));
}

static void a_graphs_kernels_are_counted_at_each_launch()
{
    prepare_tally(INSTRUCTION_COUNTERS);
    SDK(rocprofiler_configure_callback_dispatch_counting_service(tally.context, choose_config,
                                                                 nullptr, add_result, nullptr));
    SDK(rocprofiler_start_context(tally.context));
    hipStream_t stream;
    hipGraph_t graph;
    hipGraphExec_t runnable;
    HIP(hipStreamCreate(&stream));
    HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    for (uint64_t waves = 1; waves <= 3; waves++)
        launch_waves(waves, stream);
    HIP(hipStreamEndCapture(stream, &graph));
    HIP(hipGraphInstantiate(&runnable, graph, nullptr, nullptr, 0));
    HIP(hipGraphLaunch(runnable, stream));
    // While graphs are traced, kernels are announced on another path.
    SDK(rocprofiler_configure_buffer_tracing_service(
        tally.context, ROCPROFILER_BUFFER_TRACING_HIP_GRAPH, nullptr, 0, tally.buffer));
    HIP(hipGraphLaunch(runnable, stream));
    HIP(hipStreamSynchronize(stream));
    flush();
    CHECK_EQUAL(tally.count, 6);
    for (size_t i = 0; i < 6; i++)
        check_instructions(tally.results[i], i % 3 + 1);
}

int main(int, char **argv)
{
    static const scenario scenarios[] = {
        SCENARIO(eight_threads_on_two_gpus_get_exact_values),
        SCENARIO(bytes_follow_from_the_access_pattern),
        SCENARIO(ten_thousand_launches_without_a_sync_get_their_own_values_in_flat_memory),
        SCENARIO(streams_that_wait_for_each_other_keep_their_order_and_their_events_times),
        SCENARIO(a_graphs_kernels_are_counted_at_each_launch),
    };
    return RUN_SCENARIO(scenarios, argv);
}

// Scenarios: tracing HIP's kernels.
#include "wave_tally.h"

#include <hip/hip_runtime.h>

#include <pthread.h>

#define HIP(call) CHECK_EQUAL(call, hipSuccess)

__global__ void nothing()
{
}

// The number of waves is also the launch's external id.
static void launch_waves(uint64_t waves, hipStream_t stream)
{
    rocprofiler_thread_id_t thread;
    SDK(rocprofiler_get_thread_id(&thread));
    SDK(rocprofiler_push_external_correlation_id(tally.context, thread, {waves}));
    nothing<<<waves, LANES, 0, stream>>>();
    SDK(rocprofiler_pop_external_correlation_id(tally.context, thread, nullptr));
}

constexpr uint64_t THREADS = 8, LAUNCHES = 3;

static void *launch_from_thread(void *argument)
{
    uint64_t thread = (uintptr_t)argument;
    HIP(hipSetDevice(thread % 2));
    hipStream_t stream;
    HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    for (uint64_t i = 0; i < LAUNCHES; i++) {
        launch_waves(i * THREADS + thread + 1, stream);
        launch_waves(MOST_TRACES, stream);
    }
    HIP(hipStreamSynchronize(stream));
    return nullptr;
}

static void eight_threads_on_two_gpus_get_their_own_waves_alone()
{
    start_tracing();
    pthread_t threads[THREADS];
    for (uintptr_t i = 0; i < THREADS; i++)
        CHECK(!pthread_create(&threads[i], nullptr, launch_from_thread, (void *)i));
    for (pthread_t thread : threads)
        pthread_join(thread, nullptr);
    await_traces(THREADS * LAUNCHES);
    for (uint64_t waves = 1; waves <= THREADS * LAUNCHES; waves++)
        check_trace(waves, (waves - 1) % 2, waves);
    CHECK_EQUAL(incidents(nullptr), 0);
}

static void a_graphs_kernels_are_traced_at_each_launch()
{
    start_tracing();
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
    await_traces(6);
    for (uint64_t i = 0; i < 6; i++)
        check_trace(i + 1, 0, i % 3 + 1);
}

int main(int, char **argv)
{
    static const scenario scenarios[] = {
        SCENARIO(eight_threads_on_two_gpus_get_their_own_waves_alone),
        SCENARIO(a_graphs_kernels_are_traced_at_each_launch),
    };
    return RUN_SCENARIO(scenarios, argv);
}

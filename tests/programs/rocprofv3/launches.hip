// Launches kernels in the way that its argument names.
#include <hip/hip_runtime.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <csignal>
#include <cstdlib>
#include <string>
#include <unistd.h>

constexpr int LAUNCHES = 5, GRAPH_NODES = 3, REPLAYS = 2;
constexpr size_t COPY_SIZE = 4 << 20;

static void check(hipError_t error)
{
    if (error != hipSuccess)
        std::exit(1);
}

__global__ void quick()
{
}

__global__ void endless(volatile int *started)
{
    for (*started = 1; *started;)
        __threadfence_system();
}

static void launch_and_wait()
{
    for (int i = 0; i < LAUNCHES; i++)
        quick<<<1, 1>>>();
    check(hipDeviceSynchronize());
}

static void replay_graph()
{
    hipStream_t stream;
    hipGraph_t graph;
    hipGraphExec_t executable;
    check(hipStreamCreate(&stream));
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    for (int i = 0; i < GRAPH_NODES; i++)
        quick<<<1, 1, 0, stream>>>();
    check(hipStreamEndCapture(stream, &graph));
    check(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    for (int i = 0; i < REPLAYS; i++)
        check(hipGraphLaunch(executable, stream));
    check(hipStreamSynchronize(stream));
}

static void hang()
{
    int *started;
    check(hipHostMalloc(&started, sizeof *started));
    launch_and_wait();
    roctxRangePush("doomed");
    endless<<<1, 1>>>(started);
    check(hipDeviceSynchronize());
}

// Dies the instant that it knows, in the given way, that a copy and the kernels have ended.
static void die_after(const std::string &way)
{
    void *device, *host;
    hipStream_t stream;
    hipEvent_t event;
    check(hipStreamCreate(&stream));
    check(hipEventCreate(&event));
    check(hipMalloc(&device, COPY_SIZE));
    check(hipHostMalloc(&host, COPY_SIZE));
    for (int i = 0; i < LAUNCHES; i++)
        quick<<<1, 1, 0, stream>>>();
    check(hipMemcpyAsync(device, host, COPY_SIZE, hipMemcpyHostToDevice, stream));
    if (way == "device") {
        check(hipDeviceSynchronize());
    } else if (way == "stream") {
        check(hipStreamSynchronize(stream));
    } else if (way == "event") {
        check(hipEventRecord(event, stream));
        check(hipEventSynchronize(event));
    } else if (way == "query") {
        while (hipStreamQuery(stream) == hipErrorNotReady)
            usleep(1);
    } else {
        check(hipMemcpy(host, device, COPY_SIZE, hipMemcpyDeviceToHost));
    }
    std::raise(SIGKILL);
}

static void launch_around_a_range()
{
    quick<<<1, 1>>>();
    roctxRangePush("middle");
    quick<<<1, 1>>>();
    quick<<<1, 1>>>();
    roctxRangePop();
    launch_and_wait();
}

int main(int count, char **words)
{
    std::string mode = count > 1 ? words[1] : "";
    if (mode == "graph") {
        replay_graph();
    } else if (mode == "hang") {
        hang();
    } else if (mode == "die") {
        die_after(words[2]);
    } else if (mode == "ranges") {
        launch_around_a_range();
    } else if (mode == "paused") {
        roctxProfilerPause(0);
        launch_and_wait();
        roctxProfilerResume(0);
        launch_and_wait();
    } else {
        launch_and_wait();
    }
}

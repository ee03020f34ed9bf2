// hanging STEPS [graph]: launches a short kernel STEPS - 1 times, and then one that does not end
// until standard input does. Two kernels wait behind it in its stream, and one at a barrier in
// another. Meanwhile it makes enough records for many laps of a small ring, and prints its pid.
#include <hip/hip_runtime.h>
#include <rocprofiler/roctx/roctx.h>

#include <cstdio>
#include <cstdlib>
#include <thread>
#include <unistd.h>

#define CHECK(call) ((call) == hipSuccess ? (void)0 : (fprintf(stderr, "%s\n", #call), abort()))

constexpr int STEPS_BETWEEN_WAITS = 100, NOISE = 5000;

__global__ void step()
{
}

__global__ void bystander()
{
}

__global__ void stuck(const int *is_released)
{
    while (!__atomic_load_n(is_released, __ATOMIC_ACQUIRE))
        __builtin_amdgcn_s_sleep(127);
}

static void make_noise()
{
    for (int i = 0; i < NOISE; i++)
        roctxMarkA("noise");
}

static void launch_stuck(hipStream_t stream, int *is_released, bool uses_graph)
{
    if (uses_graph)
        CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    stuck<<<1, 1, 0, stream>>>(is_released);
    if (!uses_graph)
        return;
    static hipGraph_t graph;
    static hipGraphExec_t executable;
    CHECK(hipStreamEndCapture(stream, &graph));
    CHECK(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    CHECK(hipGraphLaunch(executable, stream));
}

int main(int count, char **words)
{
    int *is_released;
    hipStream_t first, second;
    hipEvent_t event;
    CHECK(hipHostMalloc(&is_released, sizeof *is_released, hipHostMallocCoherent));
    *is_released = 0;
    CHECK(hipStreamCreateWithFlags(&first, hipStreamNonBlocking));
    CHECK(hipStreamCreateWithFlags(&second, hipStreamNonBlocking));
    CHECK(hipEventCreate(&event));

    roctxRangePushA("serving");
    for (int i = 1; i < atoi(words[1]); i++) {
        step<<<1, 1, 0, first>>>();
        if (i % STEPS_BETWEEN_WAITS == 0)
            CHECK(hipStreamSynchronize(first));
    }
    // The noise puts this range in a chunk that nothing in flight holds.
    roctxRangePushA("submitting");
    make_noise();
    launch_stuck(first, is_released, count > 2);
    roctxRangePop();
    step<<<1, 1, 0, first>>>();
    step<<<1, 1, 0, first>>>();
    CHECK(hipEventRecord(event, first));
    CHECK(hipStreamWaitEvent(second, event, 0));
    bystander<<<1, 1, 0, second>>>();
    make_noise();

    roctxRangePushA("waiting");
    std::thread other([=] {
        make_noise();
        dprintf(STDOUT_FILENO, "%d\n", getpid());
        while (getchar() != EOF)
            continue;
        __atomic_store_n(is_released, 1, __ATOMIC_RELEASE);
    });
    CHECK(hipStreamSynchronize(second));
    other.join();
    roctxRangePop();
    roctxRangePop();
    CHECK(hipHostFree(is_released));
}

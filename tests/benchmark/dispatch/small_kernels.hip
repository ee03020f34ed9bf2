// usage: small_kernels ROUNDS [graph]
//
// A whole HIP program that does little but launch kernels: a thousand in each round, one by one or
// as launches of a graph, and then a wait.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>

#define CHECK(call) ((call) == hipSuccess ? (void)0 : std::abort())

constexpr int LAUNCHES = 1000, NODES = 10;

__global__ void increment(int *total)
{
    ++*total;
}

static void launch(int count, hipStream_t stream, int *total)
{
    for (int i = 0; i < count; i++)
        increment<<<1, 1, 0, stream>>>(total);
}

int main(int count, char **words)
{
    long rounds = count > 1 ? std::strtol(words[1], nullptr, 10) : 1;
    hipStream_t stream;
    int *total;
    CHECK(hipStreamCreate(&stream));
    CHECK(hipHostMalloc(&total, sizeof *total));
    *total = 0;

    hipGraphExec_t replay = nullptr;
    if (count > 2) {
        hipGraph_t graph;
        CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
        launch(NODES, stream, total);
        CHECK(hipStreamEndCapture(stream, &graph));
        CHECK(hipGraphInstantiate(&replay, graph, nullptr, nullptr, 0));
    }
    for (long round = 0; round < rounds; round++) {
        for (int i = 0; replay && i < LAUNCHES / NODES; i++)
            CHECK(hipGraphLaunch(replay, stream));
        launch(replay ? 0 : LAUNCHES, stream, total);
        CHECK(hipStreamSynchronize(stream));
    }
    std::printf("launched %d\n", *total);
    return *total != rounds * LAUNCHES;
}

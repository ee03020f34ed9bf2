// usage: small_kernels ROUNDS [graph]
//
// A whole HIP program that does little but launch kernels: a thousand in each round, one by one or
// as launches of a graph, and then a wait. With no rounds, it launches one kernel.
#include "peak_memory.h"

#include <hip/hip_runtime.h>
#include <valgrind/callgrind.h>

#include <chrono>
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

using Clock = std::chrono::steady_clock;

static double nanoseconds_since(Clock::time_point start)
{
    return std::chrono::duration<double, std::nano>(Clock::now() - start).count();
}

int main(int count, char **words)
{
    auto began = Clock::now();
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
    for (long round = -1; round < rounds; round++) { // the first loads the code
        if (!round)
            CALLGRIND_START_INSTRUMENTATION;
        int launches = rounds ? LAUNCHES : 1;
        auto start = Clock::now();
        for (int i = 0; replay && i < launches / NODES; i++)
            CHECK(hipGraphLaunch(replay, stream));
        launch(replay ? 0 : launches, stream, total);
        double launching = nanoseconds_since(start);
        CHECK(hipStreamSynchronize(stream));
        if (round >= 0)
            std::printf("launch_ns %.2f\n", launching / launches);
    }
    CALLGRIND_DUMP_STATS;
    std::printf("launched %d\ncounted %ld\nmain_ns %.0f\n", *total, rounds * LAUNCHES,
                nanoseconds_since(began));
    print_peak_memory();
    return *total != (rounds ? (rounds + 1) * LAUNCHES : 1);
}

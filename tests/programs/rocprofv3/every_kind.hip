// Causes every kind of record that rocprofv3 has, in amounts that can be read off this file.
// tests/integration/test_journal_format.py relies on them, also for a journal that is stored.
//
// It registers stand-ins for RCCL, rocDecode and rocJPEG. With an argument, it kills itself.
#include "../libraries/registering_libraries.h"

#include <hip/hip_runtime.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <csignal>
#include <cstdlib>

constexpr int WAVE = 64, WAVES = 3, TURNS = 2000, TABLE = 100;
constexpr size_t BYTES = 4 << 20, MANAGED_BYTES = 2 << 20;

static void check(hipError_t error)
{
    if (error != hipSuccess)
        std::exit(1);
}

__global__ void spins(int turns)
{
#pragma nounroll
    for (int i = 0; i < turns; i++)
        asm volatile(".rept 50\n v_add_f32 v1, v1, v1\n .endr" : : : "v1");
}

__global__ void spills(int *out, int index)
{
    volatile int table[TABLE];
    table[index] = index;
    *out = table[index];
}

// The first slots are ncclAllGather, rocDecCreateVideoParser and rocJpegStreamCreate.
static void call_libraries()
{
    static library_table rccl, decode, jpeg;
    register_table("rccl", 1, &rccl, 1);
    register_table("rocdecode", 1, &decode, 1);
    register_table("rocjpeg", 1, &jpeg, 1);
    using function = int (*)(long, long, long, long, long, long);
    reinterpret_cast<function>(rccl.slots[0])(0x10, 0x20, 256, 0, 0, 0);
    reinterpret_cast<function>(decode.slots[0])(0, 0, 0, 0, 0, 0);
    reinterpret_cast<function>(jpeg.slots[0])(0, 0, 0, 0, 0, 0);
}

int main(int count, char **)
{
    roctxNameOsThread("boss");
    roctxRangePush("outer");
    int *device, *host, *managed;
    hipStream_t stream;
    check(hipStreamCreate(&stream));
    check(hipMalloc(&device, BYTES));
    check(hipHostMalloc(&host, BYTES));
    check(hipMemcpyAsync(device, host, BYTES, hipMemcpyHostToDevice, stream));
    roctxRangePush("a \"new\", name");
    spins<<<WAVES, WAVE, 0, stream>>>(TURNS);
    roctxRangePop();
    check(hipStreamSynchronize(stream));
    roctxRangePop();

    spills<<<1, WAVE, 0, stream>>>(device, 1);
    check(hipStreamSynchronize(stream));
    check(hipMallocManaged(&managed, MANAGED_BYTES));
    check(hipMemPrefetchAsync(managed, MANAGED_BYTES, 0, stream));
    check(hipStreamSynchronize(stream));
    check(hipFree(device));
    call_libraries();

    roctxProfilerPause(0);
    roctxMark("unheard");
    roctxProfilerResume(0);
    roctxMark("last");
    roctxRangePush("left open");
    if (count > 1)
        std::raise(SIGKILL);
}

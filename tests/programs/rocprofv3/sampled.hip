// Runs kernels for rocprofv3 to sample, as its arguments say:
//
//   loops   a kernel with two loops whose work is 3:1
//   PATH    reads a code object into memory, runs its kernel `spin`, unloads it and wipes the
//   memory kill    waits until its input ends, and dies
#include <hip/hip_runtime.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

constexpr int WAVE = 64, WAVES = 4, TURNS = 2000;

static void check(hipError_t error)
{
    if (error != hipSuccess)
        std::exit(1);
}

__device__ inline void multiply()
{
    asm volatile(".rept 50\n v_mul_f32 v1, v1, v1\n .endr" : : : "v1"); // the short loop
}

__global__ void two_loops(int turns)
{
#pragma nounroll
    for (int i = 0; i < 3 * turns; i++)
        asm volatile(".rept 50\n v_add_f32 v1, v1, v1\n .endr" : : : "v1"); // the long loop
#pragma nounroll
    for (int i = 0; i < turns; i++)
        multiply(); // the call
}

static void run_module(const char *path)
{
    std::ifstream file(path, std::ios::binary);
    std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    hipModule_t module;
    hipFunction_t spin;
    check(hipModuleLoadData(&module, bytes.data()));
    check(hipModuleGetFunction(&spin, module, "spin"));
    check(hipModuleLaunchKernel(spin, 1, 1, 1, WAVE, 1, 1, 0, nullptr, nullptr, nullptr));
    check(hipDeviceSynchronize());
    check(hipModuleUnload(module));
    std::fill(bytes.begin(), bytes.end(), 0);
}

int main(int, char **words)
{
    while (*++words) {
        if (std::string(*words) == "loops") {
            two_loops<<<WAVES, WAVE>>>(TURNS);
            check(hipDeviceSynchronize());
        } else if (std::string(*words) == "kill") {
            std::getchar();
            std::raise(SIGKILL);
        } else {
            run_module(*words);
        }
    }
    std::puts("done");
}

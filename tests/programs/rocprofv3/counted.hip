// Launches kernels of known instructions, as its arguments say:
//
//   aN, mN    `adds` or `multiplies`, with N waves      gN   moves to GPU N
//   tN        N threads: thread i launches `adds` with i + 1 waves, three times
//   read      prints the sum of the bytes of its input, and launches `adds` with a wave for each
//   line pause, resume, kill
#include <hip/hip_runtime.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

constexpr int WAVE = 64, LAUNCHES_PER_THREAD = 3;

static void check(hipError_t error)
{
    if (error != hipSuccess)
        std::exit(1);
}

template <int Count> __global__ void adds()
{
    asm volatile(".rept %0\n v_add_f32 v0, v0, v0\n .endr" : : "n"(Count) : "v0");
}

__global__ void multiplies()
{
    asm volatile(".rept 5\n v_mul_f32 v0, v0, v0\n .endr" : : : "v0");
}

static void launch_from_threads(int count)
{
    std::vector<std::thread> threads;
    for (int i = 0; i < count; i++)
        threads.emplace_back([i] {
            hipStream_t stream;
            check(hipStreamCreate(&stream));
            for (int launch = 0; launch < LAUNCHES_PER_THREAD; launch++)
                adds<7><<<i + 1, WAVE, 0, stream>>>();
            check(hipStreamSynchronize(stream));
        });
    for (std::thread &thread : threads)
        thread.join();
}

static void launch_for_input()
{
    long sum = 0;
    int lines = 0;
    for (int byte; (byte = std::getchar()) != EOF; sum += byte)
        lines += byte == '\n';
    std::printf("%ld\n", sum);
    adds<7><<<lines, WAVE>>>();
}

// A counted kernel starts only when the one before it has been recorded.
static void die()
{
    multiplies<<<1, WAVE>>>();
    check(hipDeviceSynchronize());
    kill(getpid(), SIGKILL);
}

int main(int count, char **words)
{
    for (int i = 1; i < count; i++) {
        std::string word = words[i];
        int number = std::atoi(words[i] + 1);
        if (word == "read") {
            launch_for_input();
        } else if (word == "pause") {
            roctxProfilerPause(0);
        } else if (word == "resume") {
            roctxProfilerResume(0);
        } else if (word == "kill") {
            die();
        } else if (word[0] == 'a') {
            adds<7><<<number, WAVE>>>();
        } else if (word[0] == 'm') {
            multiplies<<<number, WAVE>>>();
        } else if (word[0] == 't') {
            launch_from_threads(number);
        } else if (word[0] == 'g') {
            check(hipDeviceSynchronize());
            check(hipSetDevice(number));
        }
    }
    check(hipDeviceSynchronize());
}

// Launches kernels of known instructions, as its arguments say:
//
//   aN, mN    `adds` or `multiplies`, with N waves      gN   moves to GPU N
//   tN        N threads: thread i launches `adds` with i + 1 waves, three times
//   read      prints the sum of the bytes of its input, and launches `adds` with a wave for each
//   line pause, resume, kill
//   +TEXT     pushes a range; `huge` one with a megabyte of text      -    pops it
//   !TEXT     makes a mark
//   wait      waits for its kernels, prints its pid, and reads a line
//   fN        launches `adds` N times while the GPU is held up, each in a range named by its number
#include <hip/hip_runtime.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

constexpr int WAVE = 64, LAUNCHES_PER_THREAD = 3, STALL_MICROSECONDS = 100000;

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

static void wait_for_line()
{
    check(hipDeviceSynchronize());
    dprintf(STDOUT_FILENO, "%d\n", getpid());
    for (int byte = 0; byte != '\n' && byte != EOF;)
        byte = std::getchar();
}

// A counted kernel starts only when the one before it has been recorded.
static void die()
{
    multiplies<<<1, WAVE>>>();
    check(hipDeviceSynchronize());
    kill(getpid(), SIGKILL);
}

__global__ void holds(volatile int *is_held)
{
    while (*is_held)
        __threadfence_system();
}

// The launches overflow the queue, and reach the GPU long after their ranges have closed. HIP may
// itself wait for the GPU on the way, which is then let go.
static void flood(int count)
{
    int *is_held;
    check(hipHostMalloc(&is_held, sizeof *is_held));
    *is_held = 1;
    holds<<<1, 1>>>(is_held);
    std::atomic<int> launched{0};
    std::thread releaser([&] {
        for (int seen = -1; seen != launched; usleep(STALL_MICROSECONDS))
            seen = launched;
        *static_cast<volatile int *>(is_held) = 0;
    });
    for (; launched < count; launched++) {
        roctxRangePush(std::to_string(launched).c_str());
        adds<7><<<1, WAVE>>>();
        roctxRangePop();
    }
    releaser.join();
}

int main(int count, char **words)
{
    for (int i = 1; i < count; i++) {
        std::string word = words[i];
        int number = std::atoi(words[i] + 1);
        if (word == "read") {
            launch_for_input();
        } else if (word == "wait") {
            wait_for_line();
        } else if (word == "pause") {
            roctxProfilerPause(0);
        } else if (word == "resume") {
            roctxProfilerResume(0);
        } else if (word == "kill") {
            die();
        } else if (word == "huge") {
            roctxRangePush(std::string(1 << 20, 'x').c_str());
        } else if (word[0] == '+') {
            roctxRangePush(words[i] + 1);
        } else if (word[0] == '-') {
            roctxRangePop();
        } else if (word[0] == '!') {
            roctxMark(words[i] + 1);
        } else if (word[0] == 'f') {
            flood(number);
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

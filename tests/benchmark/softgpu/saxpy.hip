// The software GPU's speed and its cost when idle, each against the host in the same run.
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <unistd.h>
#include <vector>

constexpr int COUNT = 16 << 20, GROUP = 256, ROUNDS = 9, IDLE_SECONDS = 3;
constexpr double MOST_TIMES_HOST = 25, MOST_IDLE_PERCENT = 2;

static void check(hipError_t status)
{
    if (status != hipSuccess) {
        fprintf(stderr, "HIP failed: %s\n", hipGetErrorString(status));
        exit(1);
    }
}

__global__ void saxpy(int count, float a, const float *x, float *y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        y[i] = a * x[i] + y[i];
}

__attribute__((noinline)) static void host_saxpy(int count, float a, const float *x, float *y)
{
    for (int i = 0; i < count; i++)
        y[i] = a * x[i] + y[i];
}

template <class Work> static double seconds(clockid_t clock, Work work)
{
    timespec start, end;
    clock_gettime(clock, &start);
    work();
    clock_gettime(clock, &end);
    return double(end.tv_sec - start.tv_sec) + double(end.tv_nsec - start.tv_nsec) / 1e9;
}

static double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

static bool report(const char *what, double value, double most)
{
    printf("%-34s %6.2f  (at most %g: %s)\n", what, value, most, value <= most ? "met" : "MISSED");
    return value <= most;
}

int main()
{
    std::vector<float> x(COUNT), y(COUNT, 1), result(COUNT);
    for (int i = 0; i < COUNT; i++)
        x[i] = float(i % 1000);
    float *device_x, *device_y;
    size_t size = COUNT * sizeof(float);
    check(hipMalloc(&device_x, size));
    check(hipMalloc(&device_y, size));
    check(hipMemcpy(device_x, x.data(), size, hipMemcpyHostToDevice));
    check(hipMemcpy(device_y, y.data(), size, hipMemcpyHostToDevice));
    hipStream_t stream;
    check(hipStreamCreate(&stream));

    std::vector<double> host, device;
    for (int round = 0; round < ROUNDS; round++) {
        host.push_back(seconds(CLOCK_MONOTONIC, [&] { host_saxpy(COUNT, 2, x.data(), y.data()); }));
        device.push_back(seconds(CLOCK_MONOTONIC, [&] {
            saxpy<<<COUNT / GROUP, GROUP, 0, stream>>>(COUNT, 2, device_x, device_y);
            check(hipStreamSynchronize(stream));
        }));
    }
    check(hipMemcpy(result.data(), device_y, size, hipMemcpyDeviceToHost));
    if (result != y) {
        fprintf(stderr, "the device's saxpy differs from the host's\n");
        return 1;
    }
    printf("saxpy over %d floats, median of %d: host %.1f ms, software GPU %.1f ms\n", COUNT,
           ROUNDS, 1e3 * median(host), 1e3 * median(device));
    bool met = report("times the host's loop", median(device) / median(host), MOST_TIMES_HOST);

    double idle = seconds(CLOCK_PROCESS_CPUTIME_ID, [] { sleep(IDLE_SECONDS); });
    met &= report("percent of a core when idle", 100 * idle / IDLE_SECONDS, MOST_IDLE_PERCENT);
    return !met;
}

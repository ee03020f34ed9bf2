// Programs with one bad habit each, and the same programs repaired.
//
// usage: habits HABIT bad|repaired
//
// A repaired one lacks the habit by its structure, so no timing can make a finding of it. Only the
// ranks are told apart by time, and their kernels last for as long as the host holds them.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <unistd.h>

#define CHECK(call)                                                            \
    do {                                                                       \
        hipError_t error = (call);                                             \
        if (error != hipSuccess) {                                             \
            std::fprintf(stderr, "%s: %s\n", #call, hipGetErrorString(error)); \
            std::exit(1);                                                      \
        }                                                                      \
    } while (0)

constexpr int STEPS = 30, ITEMS = 2000, TABLE = 64, WAVE = 64;
constexpr int CALLBACK_US = 2000, SHARE_US = 100000;

__global__ void tick()
{
}

__global__ void add_one(int *values)
{
    values[blockIdx.x * WAVE + threadIdx.x]++;
}

__global__ void look_up_in_table(int *values)
{
    volatile int table[TABLE];
    for (int i = 0; i < TABLE; i++)
        table[i] = i * i;
    int &value = values[blockIdx.x * WAVE + threadIdx.x];
    value = table[unsigned(value) % TABLE];
}

__global__ void compute_in_place(int *values)
{
    int &value = values[blockIdx.x * WAVE + threadIdx.x];
    value = (unsigned(value) % TABLE) * (unsigned(value) % TABLE);
}

__global__ void hold(volatile int *flags)
{
    flags[0] = 1;
    __threadfence_system();
    while (!flags[1])
        __builtin_amdgcn_s_sleep(127);
}

static int *values;

static void idle_in_call(bool is_bad)
{
    auto write_log = [](hipStream_t, hipError_t, void *) { usleep(CALLBACK_US); };
    for (int step = 0; step < STEPS; step++) {
        add_one<<<1, WAVE>>>(values);
        if (is_bad || step == STEPS - 1) {
            CHECK(hipStreamAddCallback(nullptr, write_log, nullptr, 0));
            CHECK(hipStreamSynchronize(nullptr));
        }
    }
}

static void launch_bound(bool is_bad)
{
    constexpr int COUNT = 12000;
    if (!is_bad)
        tick<<<COUNT, 1>>>();
    for (int i = 0; is_bad && i < COUNT; i++)
        tick<<<1, 1>>>();
}

static void small_copies(bool is_bad)
{
    constexpr int COUNT = 300;
    static int host[COUNT];
    if (!is_bad)
        CHECK(hipMemcpy(values, host, sizeof host, hipMemcpyHostToDevice));
    for (int i = 0; is_bad && i < COUNT; i++)
        CHECK(hipMemcpy(values + i, host + i, sizeof *host, hipMemcpyHostToDevice));
}

static void allocation_loop(bool is_bad)
{
    int *buffer = nullptr;
    for (int step = 0; step < 4 * STEPS; step++) {
        if (is_bad || step == 0)
            CHECK(hipMalloc(&buffer, 8 << 20));
        add_one<<<1, WAVE>>>(buffer);
        if (is_bad || step == 4 * STEPS - 1)
            CHECK(hipFree(buffer));
    }
}

static void sync_loop(bool is_bad)
{
    for (int step = 0; step < 10 * STEPS; step++) {
        add_one<<<1, WAVE>>>(values);
        if (is_bad)
            CHECK(hipDeviceSynchronize());
    }
}

static void scratch(bool is_bad)
{
    for (int step = 0; step < STEPS; step++)
        if (is_bad)
            look_up_in_table<<<ITEMS / WAVE, WAVE>>>(values);
        else
            compute_in_place<<<ITEMS / WAVE, WAVE>>>(values);
}

// Two ranks have eight shares of work between them.
static void slow_rank(bool is_bad)
{
    bool is_second = std::atoi(std::getenv("OMPI_COMM_WORLD_RANK")) == 1;
    volatile int *flags;
    CHECK(hipHostMalloc((void **)&flags, 2 * sizeof *flags, hipHostMallocCoherent));
    flags[0] = flags[1] = 0;
    hold<<<1, 1>>>(flags);
    while (!flags[0])
        usleep(1000);
    usleep(SHARE_US * (!is_bad ? 4 : is_second ? 7 : 1));
    flags[1] = 1;
}

int main(int count, char **words)
{
    static const struct {
        const char *name;
        void (*run)(bool is_bad);
    } habits[] = {{"idle-in-call", idle_in_call}, {"launch-bound", launch_bound},
                  {"small-copies", small_copies}, {"allocation-loop", allocation_loop},
                  {"sync-loop", sync_loop},       {"scratch", scratch},
                  {"slow-rank", slow_rank}};
    for (const auto &habit : habits) {
        if (count != 3 || std::strcmp(words[1], habit.name) != 0)
            continue;
        CHECK(hipMalloc(&values, ITEMS * sizeof *values));
        habit.run(!std::strcmp(words[2], "bad"));
        CHECK(hipGetLastError());
        CHECK(hipDeviceSynchronize());
        return 0;
    }
    std::fprintf(stderr, "usage: habits HABIT bad|repaired\n");
    return 2;
}

// Two threads launch kernels and copies and wait for them, in every way, until they are killed.
//
//   doomed_streams FILE MICROSECONDS   is killed that long after its streams are ready
//   doomed_streams FILE at WAY         does one round, waits in that way, and kills itself
//   doomed_streams FILE idle N         does round N - 1, says so, and waits for input
//   doomed_streams FILE exit           exits with 3 while kernels are in flight
//
// Round N of thread T is a copy of (T + 1) * COPY_SIZE bytes, and then KERNELS launches of N + 1
// workgroups of T + 1 work-items.
#include "last_words.h"

#include <hip/hip_runtime.h>

#include <atomic>
#include <cstdio>
#include <string>
#include <thread>

constexpr int KERNELS = 2, IN_FLIGHT = 50;
constexpr size_t COPY_SIZE = 2 << 20; // HIP would copy less with a kernel

enum Way {
    STREAM,
    DEVICE,
    EVENT,
    STREAM_QUERY,
    EVENT_QUERY,
    CALLBACK,
    OTHER_STREAM,
    FREE,
    WAYS
};

static void check(hipError_t error)
{
    if (error != hipSuccess)
        abort();
}

__global__ void step()
{
}

struct Worker {
    int index;
    hipStream_t stream, other;
    hipEvent_t event;
    void *device, *host;
    std::atomic<bool> was_called{false};
    last_words *dying_words = nullptr;

    explicit Worker(int number) : index(number)
    {
        check(hipStreamCreate(&stream));
        check(hipStreamCreate(&other));
        check(hipEventCreate(&event));
        check(hipMalloc(&device, REPORTING_THREADS * COPY_SIZE));
        check(hipHostMalloc(&host, REPORTING_THREADS * COPY_SIZE));
    }

    void launch(int round)
    {
        check(hipMemcpyAsync(device, host, (index + 1) * COPY_SIZE, hipMemcpyHostToDevice, stream));
        for (int i = 0; i < KERNELS; i++)
            step<<<round + 1, index + 1, 0, stream>>>();
    }

    void die()
    {
        report_round(dying_words, index);
        raise(SIGKILL);
    }

    void be_called()
    {
        if (dying_words)
            die();
        was_called = true;
    }

    void wait(int way)
    {
        void *spare;
        if (way == EVENT || way == EVENT_QUERY || way == OTHER_STREAM)
            check(hipEventRecord(event, stream));
        switch (way) {
        case STREAM:
            return check(hipStreamSynchronize(stream));
        case DEVICE:
            return check(hipDeviceSynchronize());
        case EVENT:
            return check(hipEventSynchronize(event));
        case STREAM_QUERY:
            while (hipStreamQuery(stream) == hipErrorNotReady)
                usleep(1);
            return;
        case EVENT_QUERY:
            while (hipEventQuery(event) == hipErrorNotReady)
                usleep(1);
            return;
        case CALLBACK:
            check(hipStreamAddCallback(
                stream, [](hipStream_t, hipError_t, void *self) { ((Worker *)self)->be_called(); },
                this, 0));
            while (!was_called.exchange(false))
                usleep(1);
            return;
        case OTHER_STREAM:
            check(hipStreamWaitEvent(other, event, 0));
            return check(hipStreamSynchronize(other));
        default:
            check(hipMalloc(&spare, 1));
            return check(hipFree(spare));
        }
    }

    void work_for_ever(last_words *words, int first_way)
    {
        for (int round = 0;; round++) {
            launch(round);
            wait((first_way + round) % WAYS);
            report_round(words, index);
        }
    }
};

int main(int count, char **arguments)
{
    if (count < 3)
        return 2;
    last_words *words = open_last_words(arguments[1]);
    std::string mode = arguments[2];
    static Worker first(0);
    if (mode == "exit") {
        for (int i = 0; i < IN_FLIGHT; i++)
            step<<<i + 1, 1, 0, first.stream>>>();
        exit(3);
    }
    if (mode == "idle") {
        first.launch(atoi(arguments[3]) - 1);
        first.wait(STREAM);
        return puts("ready") < 0 || fflush(stdout) || getchar() != EOF;
    }
    if (mode == "at") {
        first.dying_words = words;
        first.launch(0);
        first.wait(atoi(arguments[3]));
        first.die();
    }
    static Worker second(1);
    long microseconds = atol(arguments[2]);
    be_killed_in(microseconds);
    std::thread other([&] { second.work_for_ever(words, microseconds / WAYS % WAYS); });
    first.work_for_ever(words, microseconds % WAYS);
}

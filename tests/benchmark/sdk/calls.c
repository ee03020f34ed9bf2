// Makes the cheapest calls of the real HSA and HIP runtimes, and of ROCTx. It does not link the
// SDK.
#include "meter.h"

#include <hip/hip_runtime_api.h>
#include <hsa/hsa.h>
#include <rocprofiler-sdk-roctx/roctx.h>

#include <string.h>

static hsa_signal_t signal;

static void call_hsa(uint64_t count)
{
    while (count--)
        hsa_signal_load_relaxed(signal);
}

static void call_hip(uint64_t count)
{
    for (int device; count--;)
        (void)hipGetDevice(&device);
}

// HIP refuses a launch of nothing at once. It has a launch's arguments and names a stream.
static void call_hip_launch(uint64_t count)
{
    while (count--)
        (void)hipLaunchKernel(NULL, (dim3){1, 1, 1}, (dim3){1, 1, 1}, NULL, 0, NULL);
}

static void mark(uint64_t count)
{
    while (count--)
        roctxMarkA("a mark");
}

static void push_and_pop(uint64_t count)
{
    while (count--) {
        roctxRangePushA("a range");
        roctxRangePop();
    }
}

#ifdef UNDER_ROCPROFV3

// The driver counts the records, from rocprofv3's statistics.
bool listener_start(const char *mode)
{
    return !strcmp(mode, "journal") && !roctxProfilerResume(0);
}

void listener_deliver(void)
{
}

uint64_t listener_stop(void)
{
    roctxProfilerPause(0);
    return 0;
}

#endif

int main(void)
{
    roctxProfilerPause(0);
    meter_require(hipInit(0), "start HIP");
    meter_require(hsa_init(), "start HSA");
    meter_require(hsa_signal_create(0, 0, NULL, &signal), "create a signal");
    meter_serve((const struct work[]){{"hsa", call_hsa},
                                      {"hip", call_hip},
                                      {"launch", call_hip_launch},
                                      {"mark", mark},
                                      {"range", push_and_pop},
                                      {0}});
    return 0;
}

// Records a call with LTTng-UST as cheaply as it can be done: as one event, when it has ended.
#define LTTNG_UST_TRACEPOINT_CREATE_PROBES
#define LTTNG_UST_TRACEPOINT_DEFINE
#include "lttng_events.h"
#include "meter.h"

#include "base/clock.h"

#include <sys/syscall.h>
#include <unistd.h>

static _Atomic uint64_t last_id;

static void record(uint64_t count)
{
    uint64_t thread_id = syscall(SYS_gettid);
    while (count--) {
        uint64_t id = atomic_fetch_add_explicit(&last_id, 1, memory_order_relaxed) + 1;
        uint64_t start = clock_read(CLOCK_MONOTONIC);
        lttng_ust_tracepoint(bench, call, id, start, thread_id);
    }
}

int main(void)
{
    meter_serve((const struct work[]){{"call", record}, {0}});
    return 0;
}

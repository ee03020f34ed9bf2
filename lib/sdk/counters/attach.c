// Tying the counting services to the life of the runtime and the process.
#include "sdk/counters/attach.h"

#include "sdk/core/sources.h"
#include "sdk/counters/device_counting.h"
#include "sdk/counters/dispatch_counting.h"
#include "sdk/counters/hardware.h"
#include "sdk/counters/packets.h"
#include "sdk/counters/zeros.h"
#include "sdk/hsa/lifetime.h"

static void runtime_stopping(void)
{
    device_counting_suspend();
    hardware_detach();
    packets_detach();
}

static void tool_finishing(struct tool *tool)
{
    (void)tool;
    zeros_conclude();
}

static void after_fork(void)
{
    zeros_after_fork();
    packets_after_fork();
    hardware_after_fork();
    dispatch_counting_after_fork();
    device_counting_after_fork();
}

void counters_source_init(void)
{
    static const struct source source = {.collect = device_counting_collect,
                                         .tool_finishing = tool_finishing,
                                         .after_fork = after_fork};
    static const struct runtime_watcher watcher = {device_counting_resume, runtime_stopping};
    sources_add(&source);
    runtime_watcher_add(&watcher);
}

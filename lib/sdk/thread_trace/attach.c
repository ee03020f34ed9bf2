// Tying the thread-trace services to the life of the runtime, the tools and the process.
#include "sdk/thread_trace/attach.h"

#include "sdk/core/sources.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/programming/tenure.h"
#include "sdk/thread_trace/device_trace.h"
#include "sdk/thread_trace/dispatch_trace.h"
#include "sdk/thread_trace/markers.h"
#include "sdk/thread_trace/tracer.h"

static void runtime_stopping(void)
{
    device_trace_suspend();
    dispatch_trace_suspend();
    tracers_detach();
    markers_detach();
    aqlprofile_note_runtime_stopped();
}

// A tool may forget a code object when it hears of the unloading, which follows this.
static void code_changed(const struct loaded_code *code, bool is_unload)
{
    if (is_unload)
        dispatch_trace_await_delivery();
    device_trace_mark(code, is_unload);
}

static void after_fork(void)
{
    tenure_after_fork();
    markers_after_fork();
    tracers_after_fork();
    dispatch_trace_after_fork();
    device_trace_after_fork();
}

void thread_trace_source_init(void)
{
    static const struct source source = {.start_workers = dispatch_trace_start_reader,
                                         .tool_finishing = tracers_tool_finishing,
                                         .after_fork = after_fork};
    static const struct runtime_watcher watcher = {device_trace_resume, runtime_stopping};
    markers_set_listener(code_changed);
    sources_add(&source);
    runtime_watcher_add(&watcher);
}

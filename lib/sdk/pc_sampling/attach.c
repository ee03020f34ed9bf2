// What PC sampling does when the world around it changes.
#include "sdk/pc_sampling/attach.h"

#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/hsa/code_object.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/pc_sampling/drain.h"
#include "sdk/pc_sampling/session.h"

static void code_loaded(const rocprofiler_callback_tracing_code_object_load_data_t *load,
                        const kernel_symbol *kernels, size_t kernel_count)
{
    incident_count(&out_of_memory, !code_map_add(load, kernels, kernel_count));
}

// Its samples come before the tools hear of this, while they can still read its instructions.
static void code_unloading(const rocprofiler_callback_tracing_code_object_load_data_t *load)
{
    code_map_unload(load->code_object_id, clock_now());
    if (!drain_now())
        code_map_forget_unloaded(UINT64_MAX);
}

bool pc_sampling_watch_code(void)
{
    static const struct code_watcher watcher = {code_loaded, code_unloading};
    return code_objects_watch(&watcher);
}

static void runtime_stopping(void)
{
    sessions_halt();
    drain_now();
    sessions_detach();
}

// Its contexts have been stopped and flushed. The GPU is now free for others.
static void tool_finishing(struct tool *tool)
{
    struct session *session;
    registry_each(&sessions, session)
        if (session->context->tool == tool)
            session_close(session);
}

static void after_fork(void)
{
    code_map_after_fork();
    sessions_after_fork();
    drain_after_fork();
}

void pc_sampling_source_init(void)
{
    static const struct source source = {.collect = drain_for_flush,
                                         .start_workers = drain_start_thread,
                                         .tool_finishing = tool_finishing,
                                         .after_fork = after_fork};
    static const struct runtime_watcher watcher = {sessions_attach, runtime_stopping};
    sources_add(&source);
    runtime_watcher_add(&watcher);
}

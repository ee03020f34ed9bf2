// The hand-over of the HSA tables.
#include "sdk/hsa/attach.h"

#include "base/log.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"
#include "sdk/hsa/allocation.h"
#include "sdk/hsa/announce.h"
#include "sdk/hsa/code_object.h"
#include "sdk/hsa/collector.h"
#include "sdk/hsa/completion.h"
#include "sdk/hsa/copy.h"
#include "sdk/hsa/dispatch.h"
#include "sdk/hsa/forwarder.h"
#include "sdk/hsa/kernel.h"
#include "sdk/hsa/scratch.h"
#include "sdk/hsa/signal_times.h"
#include "sdk/hsa/wrappers.h"

// The runtime declares its tables only for C++.
struct table_version {
    uint32_t major_id;
    uint32_t minor_id; // the size of the table in bytes
    uint32_t step_id, reserved;
};

static const struct {
    enum domain_id domain;
    void *const *wrappers;
} parts[] = {
    // In the order of their pointers in the root table.
    {DOMAIN_HSA_CORE_API, hsa_core_wrappers},
    {DOMAIN_HSA_AMD_EXT_API, hsa_amd_ext_wrappers},
    {DOMAIN_HSA_FINALIZE_EXT_API, hsa_finalize_ext_wrappers},
    {DOMAIN_HSA_IMAGE_EXT_API, hsa_image_ext_wrappers},
};

#define TOOL_EVENTS COUNT_OF(parts) // the next table, which has no operations

static void *_Atomic attached_root;
static bool is_told_of_shut_down; // under rocprofiler-register we are not

// Successful calls of hsa_init that have not been undone. Only the first reaches the runtime's own
// count: so a tool may call hsa_init while it is started from inside that first call, where the
// runtime holds its lock, and we know which hsa_shut_down is the last.
static _Atomic int64_t references;

static hsa_status_t hook_init(void)
{
    for (int64_t count = references; count > 0;) {
        if (count == INT32_MAX)
            return HSA_STATUS_ERROR_REFCOUNT_OVERFLOW;
        if (atomic_compare_exchange_weak(&references, &count, count + 1))
            return HSA_STATUS_SUCCESS;
    }
    return HSA(hsa_init)();
}

// Threads that raced into the first hsa_init hold references that we never saw. So whether this is
// the end is known only afterwards, and our threads keep out of the runtime meanwhile.
static hsa_status_t shut_down_untold(void)
{
    collector_flush();
    completion_pause(true);
    forwarder_pause();
    hsa_status_t status = HSA(hsa_shut_down)();
    uint16_t version;
    bool has_gone = HSA(hsa_system_get_info)(HSA_SYSTEM_INFO_VERSION_MAJOR, &version) ==
                    HSA_STATUS_ERROR_NOT_INITIALIZED;
    if (has_gone)
        runtime_has_gone();
    forwarder_resume();
    completion_pause(false);
    if (has_gone)
        hsa_detach();
    return status;
}

static hsa_status_t hook_shut_down(void)
{
    int64_t count = references;
    while (count > 0 && !atomic_compare_exchange_weak(&references, &count, count - 1)) {
    }
    if (count > 1)
        return HSA_STATUS_SUCCESS;
    return is_told_of_shut_down ? HSA(hsa_shut_down)() : shut_down_untold();
}

static const struct hook lifetime_hooks[] = {
    HOOK(hsa_init, hook_init),
    HOOK(hsa_shut_down, hook_shut_down),
    {0},
};

static const struct hook *const hook_lists[] = {
    lifetime_hooks,     queue_hooks,       dispatch_hooks,   copy_hooks,
    signal_times_hooks, code_object_hooks, allocation_hooks,
};

static size_t words_after(const struct table_version *version)
{
    return version->minor_id < sizeof *version
               ? 0
               : (version->minor_id - sizeof *version) / sizeof(void *);
}

static struct table table_in(struct table_version *root, size_t part)
{
    struct table_version *version =
        part < words_after(root) ? ((struct table_version **)(root + 1))[part] : NULL;
    struct table table = {.domain = part < COUNT_OF(parts) ? &domains[parts[part].domain] : NULL};
    if (version) {
        table.slots = (void **)(version + 1);
        table.count = words_after(version);
    }
    return table;
}

void hsa_attach(void *root, bool runtime_calls_on_unload)
{
    void *before = NULL;
    if (!atomic_compare_exchange_strong(&attached_root, &before, root)) {
        if (before != root)
            log_warning("a second HSA runtime is in this process; only the first is traced");
        else
            is_told_of_shut_down |= runtime_calls_on_unload;
        return;
    }
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        table_save_originals(table_in(root, part));
    if (!HSA(hsa_amd_queue_intercept_register)) { // the newest function that is needed
        log_warning("this HSA runtime is older than ROCm 5.2, and is not traced");
        attached_root = NULL;
        return;
    }
    runtime_survey();
    code_objects_attach();
    // ROCm 6.0 mended the intercept queue, and also added the virtual-memory functions.
    queues_attach(HSA(hsa_amd_vmem_map) != NULL);
    references = 1;
    is_told_of_shut_down = runtime_calls_on_unload;

    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        for (size_t list = 0; list < COUNT_OF(hook_lists); list++)
            table_hook(table_in(root, part), hook_lists[list]);
        table_wrap(table_in(root, part), parts[part].wrappers);
    }
    struct table tool_events = table_in(root, TOOL_EVENTS);
    scratch_attach(tool_events.slots, tool_events.count);
    arrival_add(ROCPROFILER_HSA_TABLE, root);
    tools_start();
    sources_hsa_starting();
    tools_note_program_running();
}

void hsa_detach(void)
{
    if (!atomic_exchange(&attached_root, NULL))
        return;
    references = 0;
    arrival_remove(ROCPROFILER_HSA_TABLE);
    forwarder_detach();
    queues_detach();
    collector_flush();
    code_objects_detach();
    copies_detach();
    signal_times_detach();
    pending_destroy_signals();
}

static void context_started(struct context *context)
{
    code_objects_context_started(context);
    scratch_check_support();
}

static bool take_tables(const char *name, uint64_t version, void **tables, size_t count)
{
    (void)count;
    if (strcmp(name, "hsa") != 0)
        return false;
    arrival_set_version(ROCPROFILER_HSA_TABLE, version);
    hsa_attach(tables[0], false);
    return true;
}

// The child of a fork has none of the parent's queues, signals or code objects.
static void after_fork(void)
{
    attached_root = NULL;
    arrival_remove(ROCPROFILER_HSA_TABLE);
    queues_after_fork();
    pending_after_fork();
    completion_after_fork();
    collector_after_fork();
    forwarder_after_fork();
    copies_after_fork();
    signal_times_after_fork();
    code_objects_after_fork();
    kernels_after_fork();
}

void hsa_source_init(void)
{
    static const struct source source = {
        .collect = collector_flush,
        .settle = completion_settle,
        .in_flight = completion_in_flight,
        .context_started = context_started,
        .tool_finishing = code_objects_tool_finishing,
        .take_tables = take_tables,
        .after_fork = after_fork,
    };
    sources_add(&source);
    announce_to_old_runtime();
}

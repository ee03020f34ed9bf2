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
#include "sdk/hsa/earlier_queues.h"
#include "sdk/hsa/enqueue.h"
#include "sdk/hsa/fault.h"
#include "sdk/hsa/forwarder.h"
#include "sdk/hsa/handlers.h"
#include "sdk/hsa/kernel.h"
#include "sdk/hsa/later_runtimes.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/hsa/root.h"
#include "sdk/hsa/scratch.h"
#include "sdk/hsa/signal_times.h"
#include "sdk/hsa/turns.h"
#include "sdk/hsa/unfinished.h"
#include "sdk/hsa/wrappers.h"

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

#define AMD_EXT 1                   // of those parts
#define TOOL_EVENTS COUNT_OF(parts) // the next table, which has no operations

// Held while the tables are taken over, and never while a tool or the loader may run.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *_Atomic attached_root;
static atomic_bool is_hooked;
static bool has_parents_runtime;  // which the child of a fork cannot use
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
    runtime_set_running(false);
    turns_pause();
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
    if (has_gone) {
        hsa_detach();
    } else {
        turns_resume();
        runtime_set_running(true);
    }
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
    lifetime_hooks,     queue_hooks,       enqueue_hooks,    copy_hooks,
    signal_times_hooks, code_object_hooks, allocation_hooks, handler_hooks,
};

static struct table table_in(void *root, size_t part)
{
    return root_part(root, part, part < COUNT_OF(parts) ? &domains[parts[part].domain] : NULL);
}

// The first step, which a constructor may take: the next call through the tables starts the tools.
// Call under the lock.
static bool wrap(void *root)
{
    if (attached_root) {
        if (attached_root != root)
            log_warning_once("a second HSA runtime is in this process; only the first is traced");
        return attached_root == root;
    }
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        if (table_is_taken(table_in(root, part)))
            return false;
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        table_save_originals(table_in(root, part));
    if (!HSA(hsa_amd_queue_intercept_register)) { // the newest function that is needed
        log_warning_once("this HSA runtime is older than ROCm 5.2, and is not traced");
        return false;
    }
    for (size_t part = 0; part < COUNT_OF(parts); part++)
        table_wrap(table_in(root, part), parts[part].wrappers);
    attached_root = root;
    return true;
}

// The second step, which reads the topology. Call under the lock.
static void hook(void *root, bool is_late)
{
    runtime_survey();
    code_objects_attach();
    // ROCm 6.0 mended the intercept queue, and also added the virtual-memory functions.
    bool copes_with_full_ring = HSA(hsa_amd_vmem_map) != NULL;
    queues_attach(copes_with_full_ring);
    faults_attach();
    references = 1;
    is_told_of_shut_down = false;
    is_hooked = true;

    for (size_t list = 0; list < COUNT_OF(hook_lists); list++)
        table_hook_below_wrappers(hook_lists[list]);
    later_functions_attach(table_in(root, AMD_EXT));
    if (!copes_with_full_ring)
        table_hook_below_wrappers(enqueue_hooks_with_ring_room);
    if (code_objects_note_loaded() || is_late)
        earlier_queues_watch();
    struct table tool_events = table_in(root, TOOL_EVENTS);
    scratch_attach(tool_events.slots, tool_events.count);
    arrival_add(ROCPROFILER_HSA_TABLE, root);
}

void hsa_attach(void *root, bool runtime_calls_on_unload)
{
    bool is_late = sources_are_catching_up();
    // rocprofiler-register remembers the tables of a runtime that has shut down.
    if (!root_is_running(root) || (is_late && has_parents_runtime))
        return;
    pthread_mutex_lock(&lock);
    bool is_ours = wrap(root);
    if (is_ours && !is_hooked)
        hook(root, is_late);
    is_told_of_shut_down |= is_ours && runtime_calls_on_unload;
    pthread_mutex_unlock(&lock);
    if (is_ours)
        runtime_set_running(true);
    if (is_ours && !is_late) {
        tools_start();
        sources_hsa_starting();
        tools_note_program_running();
    }
}

static void catch_up(void)
{
    void *root = attached_root ? attached_root : root_of_running_runtime();
    if (root && root_is_running(root)) {
        hsa_attach(root, false);
    } else if (root && !is_hooked) { // it has shut down between the two steps
        attached_root = NULL;
    }
}

void hsa_detach(void)
{
    attached_root = NULL;
    if (!atomic_exchange(&is_hooked, false))
        return;
    references = 0;
    arrival_remove(ROCPROFILER_HSA_TABLE);
    runtime_set_running(false);
    forwarder_detach();
    turns_pause();
    queues_detach();
    turns_detach();
    turns_resume();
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
    pthread_mutex_init(&lock, NULL);
    has_parents_runtime |= attached_root != NULL;
    is_hooked = false;
    attached_root = NULL;
    arrival_remove(ROCPROFILER_HSA_TABLE);
    queues_after_fork();
    pending_after_fork();
    faults_after_fork();
    ring_rooms_after_fork();
    turns_after_fork();
    lifetime_after_fork();
    completion_after_fork();
    collector_after_fork();
    forwarder_after_fork();
    handlers_after_fork();
    copies_after_fork();
    signal_times_after_fork();
    code_objects_after_fork();
    kernels_after_fork();
}

static void start_workers(void)
{
    collector_wake();
    forwarder_wake();
}

// In this order, a kernel that leaves the backlog meanwhile is not missed.
static size_t count_in_flight(void)
{
    size_t backlog = listeners_of(FIRST_OF_KERNEL_DISPATCH) ? queues_backlog() : 0;
    return backlog + completion_in_flight();
}

void hsa_source_init(void)
{
    static const struct source source = {
        .collect = collector_flush,
        .settle = completion_settle,
        .in_flight = count_in_flight,
        .drain_failed = unfinished_name_all,
        .catch_up = catch_up,
        .context_started = context_started,
        .tool_finishing = code_objects_tool_finishing,
        .take_tables = take_tables,
        .start_workers = start_workers,
        .after_fork = after_fork,
    };
    sources_add(&source);
    announce_to_old_runtime();

    void *root = root_of_running_runtime();
    pthread_mutex_lock(&lock);
    if (root)
        wrap(root);
    pthread_mutex_unlock(&lock);
}

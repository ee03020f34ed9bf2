// Starting and finishing tools.
#include "sdk/core/tools.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/registry.h"
#include "base/wait.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/buffer.h"
#include "sdk/core/context.h"
#include "sdk/core/correlation.h"
#include "sdk/core/delivery.h"
#include "sdk/core/discovery.h"
#include "sdk/core/incidents.h"
#include "sdk/core/listeners.h"
#include "sdk/core/sources.h"
#include "sdk/core/worker.h"

#include <rocprofiler/version.h>

#include <errno.h>
#include <string.h>
#include <sys/auxv.h>

// Starting tools takes the loader's lock, which a thread that waits for the start may be holding.
#define START_PATIENCE_NS (10 * NS_PER_S)
#define CALLBACK_PATIENCE_NS (5 * NS_PER_S)
#define FINALISER_PATIENCE_NS (60 * NS_PER_S)
#define CALLBACK_POLL_NS (100 * NS_PER_US)

enum progress { // the values of rocprofiler_is_initialized and rocprofiler_is_finalized
    UNDER_WAY = -1,
    NOT_YET = 0,
    DONE = 1,
};

static pthread_mutex_t start_lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static bool is_starting;       // under start_lock
static uint32_t next_priority; // likewise
static struct registry tools;  // added to under start_lock
static _Atomic int initialised, finalised;
static __thread struct tool *tool_being_started;
static __thread bool is_starting_here, is_exiting_here;

// Owns what is created by code that belongs to no tool.
static struct tool no_tool = {.stage = TOOL_RUNNING};

// In the child of a fork, the last correlation id that the parent had issued.
static atomic_bool is_forked;
static uint64_t last_id_at_fork;

bool is_idle_child(void)
{
    return is_forked && correlation_last_id() == last_id_at_fork;
}

void tools_note_child_traced(void)
{
    is_forked = false;
}

static void await_callbacks(const struct tool *tool)
{
    uint64_t deadline = deadline_in(CALLBACK_PATIENCE_NS);
    do {
        sleep_for(CALLBACK_POLL_NS);
        if (!other_thread_is_inside(tool))
            return;
    } while (!deadline_has_passed(deadline));
    log_warning("a tool is being finished while one of its callbacks has not returned");
}

static __attribute__((noinline)) void run_catching(void (*step)(struct tool *tool),
                                                   struct tool *tool)
{
    __asm__("" : "+r"(step)); // so that nothing after the tool's return is in this frame
    step(tool);
    CATCH_TOOLS_EXCEPTIONS();
}

static void call_finaliser(struct tool *tool)
{
    if (tool->hooks.finalize)
        tool->hooks.finalize(tool->hooks.tool_data);
}

static void tool_finish(struct tool *tool)
{
    enum tool_stage running = TOOL_RUNNING;
    if (!atomic_compare_exchange_strong(&tool->stage, &running, TOOL_FINISHING))
        return;
    int cancellation = cancellation_defer();
    tool->finisher = pthread_self();
    tool->is_being_finished = true;
    if (contexts_stop_all(tool)) {
        // Records name kernels by id, so they are delivered before the kernels are unloaded.
        sources_collect();
        buffers_flush_all(tool);
        sources_tool_finishing(tool);
        tool->stage = TOOL_MUTED;
        buffers_close_all(tool);
        sources_tool_closed(tool);
        buffers_flush_all(tool);
        await_callbacks(tool);
    }
    tool->stage = TOOL_FINISHED;
    run_catching(call_finaliser, tool);
    tool->is_being_finished = false;
    cancellation_restore(cancellation);
}

// The process must not end under a finaliser that another thread is running.
static void await_finaliser(const struct tool *tool)
{
    uint64_t deadline = deadline_in(FINALISER_PATIENCE_NS);
    while (tool->is_being_finished && !pthread_equal(tool->finisher, pthread_self()) &&
           !deadline_has_passed(deadline))
        sleep_for(CALLBACK_POLL_NS);
}

static bool is_in_callback(void)
{
    return this_thread && this_thread->inside_tool;
}

// A callback does not wait for device work, which may be waiting behind that very callback.
static size_t drain_unless_in_callback(void)
{
    return is_in_callback() ? 0 : sources_drain();
}

static void finish_on_request(rocprofiler_client_id_t client_id)
{
    struct tool *tool = registry_get(&tools, client_id.handle - 1);
    if (!tool) {
        log_warning("no tool has the client id %u, so none is finalised", client_id.handle);
    } else if (tool->stage == TOOL_RUNNING) {
        drain_unless_in_callback();
        tool_finish(tool);
    }
}

// For a second thread that calls exit. The first may be waiting for one that is in a callback.
static void await_exiting_thread(void)
{
    uint64_t deadline = deadline_in(FINALISER_PATIENCE_NS);
    while (finalised != DONE && !is_in_callback() && !deadline_has_passed(deadline))
        sleep_for(CALLBACK_POLL_NS);
}

static void finish_at_exit(void)
{
    if (is_idle_child() || finalised == DONE)
        return;
    int not_yet = NOT_YET;
    if (atomic_compare_exchange_strong(&finalised, &not_yet, UNDER_WAY)) {
        is_exiting_here = true;
        sources_exiting();
        incident_count(&work_unfinished, drain_unless_in_callback());
    } else if (!is_exiting_here) {
        await_exiting_thread();
        return;
    }
    atexit(finish_at_exit); // for a finaliser or another thread that calls exit meanwhile
    tool_finish(&no_tool);
    struct tool *tool;
    registry_each(&tools, tool) {
        tool_finish(tool);
        await_finaliser(tool);
    }
    finalised = DONE;
}

static void finish_tools_in_program(void)
{
    struct tool *tool;
    registry_each(&tools, tool) {
        if (!is_idle_child() && range_holds(tool->code, getauxval(AT_ENTRY))) {
            sources_exiting();
            finish_on_request(tool->client_id);
        }
    }
}

void tools_note_program_running(void)
{
    static atomic_bool is_noted;
    if (!atomic_exchange(&is_noted, true))
        atexit(finish_tools_in_program);
}

void tools_note_library_opened(void)
{
    atexit(finish_at_exit);
}

static void finish_before_destruction(void *unused)
{
    (void)unused;
    finish_at_exit();
}

static struct tool *tool_with(rocprofiler_configure_func_t configure)
{
    struct tool *tool;
    registry_each(&tools, tool)
        if (tool->configure == configure)
            return tool;
    return NULL;
}

static bool tool_add(rocprofiler_configure_func_t configure)
{
    if (tool_with(configure))
        return true;

    struct tool found = {
        .configure = configure,
        .code = library_segments(configure, 0),
        .client_id = {.size = sizeof found.client_id, .handle = tools.count + 1},
    };
    struct tool *tool = malloc(sizeof *tool);
    if (tool && registry_add(&tools, memcpy(tool, &found, sizeof found))) {
        discovery_keep_loaded(configure);
        return true;
    }
    free(tool);
    log_error("a tool is left out because memory ran out");
    return false;
}

// One that has finished stays so: few initialisers could run twice.
static rocprofiler_status_t tool_force(rocprofiler_configure_func_t configure)
{
    struct tool *tool = tool_with(configure);
    if (!tool)
        return tool_add(configure) ? ROCPROFILER_STATUS_SUCCESS
                                   : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    if (tool->has_declined) {
        tool->stage = TOOL_FOUND;
        tool->has_declined = false;
    }
    return tool->stage < TOOL_FINISHING ? ROCPROFILER_STATUS_SUCCESS
                                        : ROCPROFILER_STATUS_ERROR_FINALIZED;
}

static void call_configure(struct tool *tool)
{
    const rocprofiler_tool_configure_result_t *result = tool->configure(
        ROCPROFILER_SDK_VERSION, ROCPROFILER_SDK_VERSION_STRING, next_priority++, &tool->client_id);
    if (!result)
        return;
    tool->hooks = *result; // every release has these four members, whatever size the tool gives
    tool->stage = TOOL_CONFIGURED;
}

static void tool_configure(struct tool *tool)
{
    run_catching(call_configure, tool);
    if (tool->stage == TOOL_CONFIGURED) {
        tools_keep_code(tool->hooks.initialize);
        tools_keep_code(tool->hooks.finalize);
        return;
    }
    contexts_stop_all(tool);
    tool->has_declined = true;
    tool->stage = TOOL_FINISHED;
}

static void call_initialiser(struct tool *tool)
{
    if (tool->hooks.initialize)
        tool->hooks.initialize(finish_on_request, tool->hooks.tool_data);
}

static struct tool *first_tool_at(enum tool_stage stage)
{
    struct tool *tool;
    registry_each(&tools, tool)
        if (tool->stage == stage)
            return tool;
    return NULL;
}

static void start_new_tools(void)
{
    if (initialised == NOT_YET) {
        initialised = UNDER_WAY;
        clock_enable_tsc();
    }
    discover_tools(tool_add);
    sources_catch_up();

    // Any of them may force another tool, which joins the list.
    for (struct tool *tool;
         (tool = first_tool_at(TOOL_FOUND)) || (tool = first_tool_at(TOOL_CONFIGURED));) {
        tool_being_started = tool;
        if (tool->stage == TOOL_FOUND) {
            tool_configure(tool);
        } else {
            tool->stage = TOOL_RUNNING;
            run_catching(call_initialiser, tool);
            library_before_destruction(tool->configure, finish_before_destruction);
        }
        tool_being_started = NULL;
    }

    if (workers_are_watched()) {
        deliverer_start(deliverer_default());
        sources_start_workers();
    }
    arrivals_begin_reporting();

    // Registered after the tools have run, so that it runs before their static objects are
    // destroyed.
    if (atexit(finish_at_exit))
        log_warning("atexit failed, so tools will not be finalised");
    initialised = DONE;
    listeners_stop_awaiting_tools();
}

static rocprofiler_status_t start(rocprofiler_configure_func_t forced, bool even_if_started)
{
    if (finalised != NOT_YET)
        return ROCPROFILER_STATUS_ERROR_FINALIZED;
    // A dlopen on another thread may be bringing this library, and a tool whose constructor forces
    // it. That must not find the lock held by a thread that is waiting for the loader.
    if (initialised == NOT_YET)
        libraries_await_loader();
    if (!lock_until(&start_lock, deadline_in(START_PATIENCE_NS))) {
        log_warning_once("tools are taking long to start; the program goes on without waiting");
        listeners_stop_awaiting_tools();
        return ROCPROFILER_STATUS_ERROR_CONFIGURATION_LOCKED;
    }
    int saved_errno = errno, cancellation = cancellation_defer();
    rocprofiler_status_t status = forced ? tool_force(forced) : ROCPROFILER_STATUS_SUCCESS;
    if (!is_starting && (even_if_started || initialised == NOT_YET)) {
        is_starting = is_starting_here = true;
        start_new_tools();
        is_starting = is_starting_here = false;
    }
    pthread_mutex_unlock(&start_lock);
    cancellation_restore(cancellation);
    errno = saved_errno;
    return status;
}

void tools_start(void)
{
    if (initialised != DONE)
        start(NULL, false);
}

bool tools_exist(void)
{
    return tools.count > 0;
}

bool tools_are_starting(void)
{
    return initialised == UNDER_WAY;
}

struct tool *tool_of_caller(const void *return_address)
{
    if (tool_being_started)
        return tool_being_started;
    struct tool *tool;
    registry_each(&tools, tool)
        if (tool->stage < TOOL_FINISHED && range_holds(tool->code, (uintptr_t)return_address))
            return tool;
    return &no_tool;
}

// The loader's lock is avoided where it can be: its holder may be waiting for this thread.
void tools_keep_code(const void *code)
{
    struct tool *tool;
    registry_each(&tools, tool)
        if (range_holds(tool->code, (uintptr_t)code))
            return;
    if (code && !range_holds(library_segments(code, 0), getauxval(AT_ENTRY)))
        discovery_keep_loaded(code);
}

// What other threads were doing to tools is never going to end here.
static void forget_other_threads(void)
{
    if (is_starting && !is_starting_here) {
        is_starting = false;
        initialised = DONE;
        listeners_stop_awaiting_tools();
    }
    if (finalised == UNDER_WAY && !is_exiting_here)
        finalised = DONE;
    struct tool *tool;
    registry_each(&tools, tool)
        if (tool->is_being_finished && !pthread_equal(tool->finisher, pthread_self()))
            tool->is_being_finished = false;
}

void tools_after_fork(void)
{
    forget_other_threads();
    start_lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    is_forked = initialised != NOT_YET;
    last_id_at_fork = correlation_last_id();
}

rocprofiler_status_t rocprofiler_force_configure(rocprofiler_configure_func_t configure_func)
{
    return start(configure_func, true);
}

rocprofiler_status_t rocprofiler_is_initialized(int *status)
{
    if (!status)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *status = initialised;
    return ROCPROFILER_STATUS_SUCCESS;
}

// Only the thread that finishes a tool is told of that, or the others might stop recording.
static enum progress progress_of_early_finishing(void)
{
    bool has_any_finished = false, is_any_left = false;
    struct tool *tool;
    registry_each(&tools, tool) {
        if (tool->is_being_finished && pthread_equal(tool->finisher, pthread_self()))
            return UNDER_WAY;
        if (tool->stage < TOOL_FINISHED || tool->is_being_finished)
            is_any_left = true;
        else
            has_any_finished |= !tool->has_declined;
    }
    return has_any_finished && !is_any_left ? DONE : NOT_YET;
}

rocprofiler_status_t rocprofiler_is_finalized(int *status)
{
    if (!status)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *status = finalised;
    if (*status == NOT_YET)
        *status = progress_of_early_finishing();
    return ROCPROFILER_STATUS_SUCCESS;
}

// Becoming the OpenMP runtime's tool, and asking it for the events that contexts want.
//
// A runtime takes one tool, as it starts. If no context wants its events then, any other tool goes
// first. If there is none, the SDK takes the place and asks for nothing until a context does.
#include "sdk/ompt/attach.h"

#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"
#include "sdk/ompt/wrappers.h"

#include <dlfcn.h>
#include <errno.h>

#define OPERATION_BIT(name) (UINT64_C(1) << ROCPROFILER_OMPT_ID_##name)
#define TASK_EVENTS (OPERATION_BIT(task_create) | OPERATION_BIT(task_schedule))

// The runtime reports the last of these for an idle thread only when it has more work.
#define HELD_BACK_EVENTS                                                                     \
    (OPERATION_BIT(thread_end) | OPERATION_BIT(implicit_task) | OPERATION_BIT(sync_region) | \
     OPERATION_BIT(sync_region_wait))

enum progress {
    UNDER_WAY = -1,
    NOT_YET = 0,
    DONE = 1,
};

static struct incident place_taken =
    INCIDENT(OPENMP_PLACE_TAKEN, UNSUPPORTED, LOG_WARNING,
             "contexts get no OpenMP events because the runtime was left to another tool as it "
             "started; configure them before its first use");

static struct incident thread_unfinished =
    INCIDENT(OPENMP_THREAD_UNFINISHED, DROPPED, LOG_INFO,
             "OpenMP threads could not be reached at exit, so their last events are missing");

static _Atomic int initialised, finalised;
static atomic_bool has_stood_aside;

// Set before `initialised` is DONE.
static ompt_set_callback_t set_callback;
static rocprofiler_ompt_callback_functions_t functions;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint64_t asked_for;                  // a bit for each operation; under the lock
static ARRAY_OF(struct context *) informed; // those that have had `functions`; likewise

// A bit for each operation.
static uint64_t wanted_operations(bool by_active_only)
{
    uint64_t wanted = 0;
    struct context *context;
    configuration_lock();
    registry_each(&contexts, context) {
        for (enum service_form form = 0; form < SERVICE_FORMS; form++) {
            const struct service *service = context->services[DOMAIN_OMPT][form];
            if (service && (context->is_active || !by_active_only))
                wanted |= service->wanted[0];
        }
    }
    configuration_unlock();
    return wanted;
}

// The events that the SDK needs in order to report these.
static uint64_t with_prerequisites(uint64_t wanted)
{
    // A task is an ancestor while it runs, and an untied one takes its regions with it.
    if (wanted & (OPERATION_BIT(task_create) | OPERATION_BIT(sync_region) |
                  OPERATION_BIT(sync_region_wait) | OPERATION_BIT(work)))
        wanted |= TASK_EVENTS;
    if (wanted & OPERATION_BIT(work)) // these show where an unreported end must have been
        wanted |= OPERATION_BIT(sync_region) | OPERATION_BIT(implicit_task);
    if (wanted & OPERATION_BIT(target_submit_emi)) // for its device
        wanted |= OPERATION_BIT(target_emi);
    if (wanted & HELD_BACK_EVENTS) // to know how many threads there are at exit
        wanted |= OPERATION_BIT(thread_begin) | OPERATION_BIT(thread_end);
    return wanted;
}

// Contexts that have yet to start count too: an offloading library copies the callbacks just once.
static void ask_for_events(void)
{
    uint64_t wanted = with_prerequisites(wanted_operations(false));
    pthread_mutex_lock(&lock);
    // From the last, so that no task's creation is heard of before its end can be.
    for (int operation = ROCPROFILER_OMPT_ID_LAST; operation-- > 0;) {
        const struct openmp_callback *callback = &openmp_callbacks[operation];
        if ((wanted & ~asked_for) >> operation & 1 && callback->function &&
            set_callback(callback->event, callback->function) < ompt_set_sometimes)
            log_info("this OpenMP runtime does not report %s",
                     operations[FIRST_OF_OMPT + operation].name);
    }
    asked_for |= wanted;
    pthread_mutex_unlock(&lock);
}

static bool mark_informed(struct context *context)
{
    bool is_new = true;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < informed.count; i++)
        is_new &= informed.items[i] != context;
    if (is_new)
        incident_count(&out_of_memory, !array_append(&informed, context));
    pthread_mutex_unlock(&lock);
    return is_new;
}

// Gives the runtime's inquiry functions to each context that wants them and has not had them.
static void hand_out_functions(void)
{
    const struct listeners *all =
        listeners_of(FIRST_OF_OMPT + ROCPROFILER_OMPT_ID_callback_functions);
    if (!all || !all->count)
        return;
    struct listeners *news = malloc(sizeof *all + all->count * sizeof *all->items);
    if (!news) {
        incident_count(&out_of_memory, 1);
        return;
    }
    *news = *all;
    news->count = 0;
    for (uint32_t i = 0; i < all->count; i++)
        if (mark_informed(all->items[i].context))
            news->items[news->count++] = all->items[i];
    openmp_payload payload = {.size = sizeof payload, .args.callback_functions = functions};
    if (news->count)
        openmp_tell(news, &payload);
    free(news);
}

static void catch_up(struct context *context)
{
    (void)context;
    if (initialised == DONE && finalised == NOT_YET) {
        ask_for_events();
        hand_out_functions();
    }
}

static void look_up_functions(ompt_function_lookup_t lookup)
{
#define LOOK_UP(name) (functions.name = (name##_t)lookup(#name))
    LOOK_UP(ompt_enumerate_states);
    LOOK_UP(ompt_enumerate_mutex_impls);
    LOOK_UP(ompt_get_thread_data);
    LOOK_UP(ompt_get_num_places);
    LOOK_UP(ompt_get_place_proc_ids);
    LOOK_UP(ompt_get_place_num);
    LOOK_UP(ompt_get_partition_place_nums);
    LOOK_UP(ompt_get_proc_id);
    LOOK_UP(ompt_get_state);
    LOOK_UP(ompt_get_parallel_info);
    LOOK_UP(ompt_get_task_info);
    LOOK_UP(ompt_get_task_memory);
    LOOK_UP(ompt_get_num_devices);
    LOOK_UP(ompt_get_num_procs);
    LOOK_UP(ompt_get_target_info);
    LOOK_UP(ompt_get_unique_id);
#undef LOOK_UP
}

// Returns 0 to decline.
static int initialise(ompt_function_lookup_t lookup, int initial_device, ompt_data_t *tool_data)
{
    (void)initial_device, (void)tool_data;
    ompt_set_callback_t setter = (ompt_set_callback_t)lookup("ompt_set_callback");
    int not_yet = NOT_YET;
    if (!setter || !atomic_compare_exchange_strong(&initialised, &not_yet, UNDER_WAY))
        return 0;
    int saved_errno = errno;
    tools_start();
    set_callback = setter;
    look_up_functions(lookup);
    initialised = DONE;
    catch_up(NULL);
    errno = saved_errno;
    return 1;
}

static void finalise(ompt_data_t *tool_data)
{
    (void)tool_data;
    finalised = DONE;
}

static void finish_thread(void *unused)
{
    (void)unused;
    openmp_finish_thread(functions.ompt_get_thread_data ? functions.ompt_get_thread_data() : NULL);
}

static void run_on_team(void (*function)(void *), unsigned threads)
{
    Dl_info object;
    void *runtime =
        dladdr(set_callback, &object) ? dlopen(object.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (!runtime) // it is in the program itself
        dlerror();
    void (*parallel)(void (*)(void *), void *data, unsigned threads, unsigned flags) =
        library_symbol(runtime ? runtime : RTLD_DEFAULT, "GOMP_parallel");
    if (parallel)
        parallel(function, NULL, threads, 0);
}

// The runtime shuts down in its destructor, when the tools have been finished. ompt_finalize_tool
// would bring that forward, but it frees the locks that the program's destructors may yet use. So
// idle threads are woken with one more parallel region, of which no tool is told.
static void finish_threads(void)
{
    static atomic_bool is_done;
    bool is_in_callback = this_thread && this_thread->inside_tool;
    if (initialised != DONE || finalised != NOT_YET || is_in_callback ||
        !(wanted_operations(true) & HELD_BACK_EVENTS) || atomic_exchange(&is_done, true))
        return;
    unsigned team_size = openmp_stop_reporting();
    if (team_size > 1)
        run_on_team(finish_thread, team_size);
    finish_thread(NULL);
    incident_count(&thread_unfinished, openmp_thread_count());
}

static rocprofiler_status_t prepare(enum domain_id domain)
{
    incident_count(&place_taken, domain == DOMAIN_OMPT && has_stood_aside && !initialised);
    return ROCPROFILER_STATUS_SUCCESS;
}

static void after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    openmp_events_after_fork();
}

void ompt_source_init(void)
{
    static const struct source source = {.prepare = prepare,
                                         .context_started = catch_up,
                                         .exiting = finish_threads,
                                         .after_fork = after_fork};
    sources_add(&source);
}

ompt_start_tool_result_t *rocprofiler_ompt_start_tool(unsigned int omp_version,
                                                      const char *runtime_version)
{
    (void)omp_version, (void)runtime_version;
    static ompt_start_tool_result_t result = {.initialize = initialise, .finalize = finalise};
    if (initialised == NOT_YET)
        return &result;
    log_warning_once("a second OpenMP runtime is in this process; only the first is traced");
    return NULL;
}

// Whether the runtime has more tools to try if no ompt_start_tool offers one. LLVM's tries its race
// detector in a program that is built with ThreadSanitizer.
static bool runtime_will_load_tool(void)
{
    const char *libraries = secure_getenv("OMP_TOOL_LIBRARIES");
    return (libraries && *libraries) || library_symbol(RTLD_DEFAULT, "__tsan_init");
}

ROCPROFILER_API ompt_start_tool_result_t *ompt_start_tool(unsigned int omp_version,
                                                          const char *runtime_version)
{
    int saved_errno = errno;
    ompt_start_tool_result_t *result = NULL;
    tools_start();
    if (!wanted_operations(false)) {
        typeof(&ompt_start_tool) next = library_symbol(RTLD_NEXT, "ompt_start_tool");
        result = next ? next(omp_version, runtime_version) : NULL;
        has_stood_aside = result || runtime_will_load_tool();
    } else {
        has_stood_aside = false;
    }
    if (!has_stood_aside)
        result = rocprofiler_ompt_start_tool(omp_version, runtime_version);
    errno = saved_errno;
    return result;
}

rocprofiler_status_t rocprofiler_ompt_is_initialized(int *status)
{
    if (!status)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *status = initialised;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t rocprofiler_ompt_is_finalized(int *status)
{
    if (!status)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *status = finalised;
    return ROCPROFILER_STATUS_SUCCESS;
}

// Choosing the way into HIP.
#include "sdk/hip/attach.h"

#include "base/library.h"
#include "base/log.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/hip/graphs.h"
#include "sdk/hip/locate.h"
#include "sdk/hip/registration.h"
#include "sdk/hip/wrappers.h"

#include <dlfcn.h>

static struct incident hip_reached_late =
    INCIDENT(HIP_REACHED_LATE, UNSUPPORTED, LOG_WARNING,
             "HIP runtimes were opened with dlopen and reached only as HSA started, so their first "
             "calls are untraced");

static struct incident hip_unreachable =
    INCIDENT(HIP_UNREACHABLE, UNSUPPORTED, LOG_WARNING,
             "HIP runtimes have no dispatch table, so their calls are untraced: link "
             "-lrocprofiler-sdk-hip-shim before HIP, or put librocprofiler-sdk-hip-shim.so in "
             "LD_PRELOAD");

#define HIP_LIBRARY "libamdhip64"
#define SIGN_OF_REGISTER "rocprofiler_register_library_api_table"

// Held while a table is found or wrapped, and not while the loader or HIP's start-up may run.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *_Atomic wrapped_tables[DOMAIN_COUNT];
static atomic_bool is_unreachable, was_reached_late, has_warned;

// A table that is handed over while we make HIP fill it is put aside here. Wrapped at once, it
// would carry our own call into the trace.
static __thread void **table_put_aside;

// Call under the lock.
static void wrap(enum domain_id domain, void *table)
{
    if (!wrapped_tables[domain]) {
        bool is_runtime = domain == DOMAIN_HIP_RUNTIME_API;
        struct table slots = table_after_size(domain, table);
        table_save_originals(slots);
        table_hook(slots, registration_hooks);
        table_hook(slots, graph_hooks);
        table_wrap(slots, is_runtime ? hip_runtime_wrappers : hip_compiler_wrappers);
        wrapped_tables[domain] = table;
        arrival_add(is_runtime ? ROCPROFILER_HIP_RUNTIME_TABLE : ROCPROFILER_HIP_COMPILER_TABLE,
                    table);
    } else if (wrapped_tables[domain] != table) {
        log_warning_once("a second HIP runtime is in this process; only the first is traced");
    }
}

static void attach_table(enum domain_id domain, void *table)
{
    if (table_put_aside) {
        *table_put_aside = table;
        return;
    }
    pthread_mutex_lock(&lock);
    wrap(domain, table);
    pthread_mutex_unlock(&lock);
}

static void look_for_table(void *hip, enum domain_id domain)
{
    void *table = NULL;
    table_put_aside = &table;
    void *function = wrapped_tables[domain] ? NULL : locate_fill_table(hip, domain);
    table_put_aside = NULL;

    pthread_mutex_lock(&lock);
    if (function && !wrapped_tables[domain] && (table || (table = locate_table(function, domain))))
        wrap(domain, table);
    pthread_mutex_unlock(&lock);
}

static bool is_attached(void)
{
    return wrapped_tables[DOMAIN_HIP_RUNTIME_API] != NULL;
}

// Whether the program's calls go to another library first: to the shim, which will come to us.
static bool is_interposed(void *hip)
{
    void *first = library_symbol(RTLD_DEFAULT, "hipMalloc");
    return first && first != library_symbol(hip, "hipMalloc");
}

// Filling its tables makes a HIP that was built with rocprofiler-register load libraries.
static void look_for_tables(bool may_load_libraries)
{
    void *hip = is_attached() || is_unreachable ? NULL : library_find(HIP_LIBRARY);
    if (!hip)
        return;
    if (may_load_libraries || !library_symbol(hip, SIGN_OF_REGISTER)) {
        look_for_table(hip, DOMAIN_HIP_COMPILER_API);
        look_for_table(hip, DOMAIN_HIP_RUNTIME_API);
        is_unreachable = !is_attached() && !is_interposed(hip);
    }
    dlclose(hip);
}

static void follow_first_shim(enum domain_id domain, void *table)
{
    table_follow(table_after_size(domain, table), table_after_size(domain, wrapped_tables[domain]));
}

// Wraps the shim's tables, unless HIP has its own.
static void attach_shim(void *runtime_table, void *compiler_table)
{
    static bool is_shim_wrapped; // under the lock
    look_for_tables(true);
    pthread_mutex_lock(&lock);
    if (!is_attached()) {
        is_unreachable = false;
        wrap(DOMAIN_HIP_COMPILER_API, compiler_table);
        wrap(DOMAIN_HIP_RUNTIME_API, runtime_table);
        is_shim_wrapped = true;
    } else if (is_shim_wrapped && wrapped_tables[DOMAIN_HIP_RUNTIME_API] != runtime_table) {
        follow_first_shim(DOMAIN_HIP_COMPILER_API, compiler_table);
        follow_first_shim(DOMAIN_HIP_RUNTIME_API, runtime_table);
    }
    pthread_mutex_unlock(&lock);
}

static bool wants_hip(struct context *context)
{
    static const enum domain_id served[] = {DOMAIN_HIP_RUNTIME_API, DOMAIN_HIP_COMPILER_API,
                                            DOMAIN_HIP_STREAM, DOMAIN_HIP_GRAPH};
    bool wants = false;
    for (size_t i = 0; i < COUNT_OF(served); i++)
        wants |= context_traces(context, served[i]);
    return wants && context->is_active;
}

static void report_what_is_missed(void)
{
    struct context *context;
    registry_each(&contexts, context)
        if ((is_unreachable || was_reached_late) && wants_hip(context) &&
            !atomic_exchange(&has_warned, true))
            incident_count(is_unreachable ? &hip_unreachable : &hip_reached_late, 1);
}

void hip_look_as_hsa_starts(void)
{
    if (is_attached())
        return;
    look_for_tables(true);
    was_reached_late = is_attached();
    report_what_is_missed();
}

static void context_started(struct context *context)
{
    if (!is_attached() && wants_hip(context))
        look_for_tables(true);
    report_what_is_missed();
}

static bool take_tables(const char *name, uint64_t version, void **tables, size_t count)
{
    if (!strcmp(name, "hip")) {
        arrival_set_version(ROCPROFILER_HIP_RUNTIME_TABLE, version);
        attach_table(DOMAIN_HIP_RUNTIME_API, tables[0]);
    } else if (!strcmp(name, "hip_compiler")) {
        arrival_set_version(ROCPROFILER_HIP_COMPILER_TABLE, version);
        attach_table(DOMAIN_HIP_COMPILER_API, tables[0]);
    } else if (!strcmp(name, "hip_shim") && count == 2) {
        attach_shim(tables[0], tables[1]);
        tools_start(); // now, so that a tool's own wrappers see the call that has brought us here
    } else {
        return false;
    }
    return true;
}

static void after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    streams_after_fork();
    graphs_after_fork();
}

void hip_source_init(void)
{
    static const struct source source = {
        .context_started = context_started,
        .take_tables = take_tables,
        .after_fork = after_fork,
    };
    sources_add(&source);
    look_for_tables(false);
}

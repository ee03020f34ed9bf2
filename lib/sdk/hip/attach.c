// Choosing the way into HIP.
#include "sdk/hip/attach.h"

#include "base/library.h"
#include "base/log.h"
#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/hip/locate.h"
#include "sdk/hip/wrappers.h"

#include <dlfcn.h>

#define HIP_LIBRARY "libamdhip64"

// Held while a table is found and wrapped. Recursive, since looking for one may bring it.
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static void *_Atomic wrapped_tables[DOMAIN_COUNT];
static atomic_bool is_unreachable, has_warned;

void hip_attach_table(enum domain_id domain, void *table)
{
    pthread_mutex_lock(&lock);
    if (!wrapped_tables[domain]) {
        table_wrap(table_after_size(domain, table),
                   domain == DOMAIN_HIP_RUNTIME_API ? hip_runtime_wrappers : hip_compiler_wrappers);
        wrapped_tables[domain] = table;
    } else if (wrapped_tables[domain] != table) {
        log_warning_once("a second HIP runtime is in this process; only the first is traced");
    }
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
    if (may_load_libraries || !library_symbol(hip, "rocprofiler_register_import_hip")) {
        struct hip_exports exports = locate_exports(hip); // takes the loader's lock
        pthread_mutex_lock(&lock);
        void *table = is_attached() ? NULL : locate_runtime_table(exports);
        if (table)
            hip_attach_table(DOMAIN_HIP_RUNTIME_API, table);
        if (!wrapped_tables[DOMAIN_HIP_COMPILER_API] && (table = locate_compiler_table(exports)))
            hip_attach_table(DOMAIN_HIP_COMPILER_API, table);
        pthread_mutex_unlock(&lock);
        is_unreachable = !is_attached() && !is_interposed(hip);
    }
    dlclose(hip);
}

void hip_attach_shim(void *runtime_table, void *compiler_table)
{
    look_for_tables(true);
    pthread_mutex_lock(&lock);
    if (!is_attached()) {
        is_unreachable = false;
        hip_attach_table(DOMAIN_HIP_COMPILER_API, compiler_table);
        hip_attach_table(DOMAIN_HIP_RUNTIME_API, runtime_table);
    }
    pthread_mutex_unlock(&lock);
}

static bool wants_hip(struct context *context)
{
    return context->is_active && (context_traces(context, DOMAIN_HIP_RUNTIME_API) ||
                                  context_traces(context, DOMAIN_HIP_COMPILER_API));
}

void hip_look_again(void)
{
    look_for_tables(true);
    struct context *context;
    registry_each(&contexts, context)
        if (is_unreachable && wants_hip(context) && !atomic_exchange(&has_warned, true))
            incident_count(INCIDENT_HIP_UNREACHABLE, 1);
}

static void context_started(struct context *context)
{
    if (!is_attached() && wants_hip(context))
        hip_look_again();
}

void hip_source_init(void)
{
    static const struct source source = {.context_started = context_started};
    sources_add(&source);
    look_for_tables(false);
}

void hip_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    streams_after_fork();
}

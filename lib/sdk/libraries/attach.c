// The hand-over of the tables of RCCL, rocDecode and rocJPEG. Each has one, which starts with its
// size in bytes and only ever grows at its end.
#include "sdk/libraries/attach.h"

#include "sdk/core/arrivals.h"
#include "sdk/core/discovery.h"
#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"
#include "sdk/libraries/wrappers.h"

static struct incident second_library =
    INCIDENT(SECOND_LIBRARY, UNSUPPORTED, LOG_WARNING,
             "copies of RCCL, rocDecode or rocJPEG are untraced because another came first");

static struct library {
    const char *name; // as it registers
    enum domain_id domain;
    rocprofiler_intercept_table_t type;
    void *const *wrappers;
    void *attached; // under the lock
} libraries[] = {
    {"rccl", DOMAIN_RCCL_API, ROCPROFILER_RCCL_TABLE, rccl_wrappers, NULL},
    {"rocdecode", DOMAIN_ROCDECODE_API, ROCPROFILER_ROCDECODE_TABLE, rocdecode_wrappers, NULL},
    {"rocjpeg", DOMAIN_ROCJPEG_API, ROCPROFILER_ROCJPEG_TABLE, rocjpeg_wrappers, NULL},
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// A table that arrives again is left alone.
static void attach(struct library *library, void *start, uint64_t version)
{
    struct table table = table_after_size(library->domain, start);
    void *function = NULL;
    // A second thread that brings the same table must not go on before it is wrapped.
    pthread_mutex_lock(&lock);
    if (!library->attached) {
        library->attached = start;
        for (size_t i = 0; !function && i < table.count; i++)
            function = table.slots[i];
        table_wrap(table, library->wrappers);
        arrival_set_version(library->type, version);
        arrival_add(library->type, start);
    }
    incident_count(&second_library, library->attached != start);
    pthread_mutex_unlock(&lock);
    // Later tools are given the table, and a library that was loaded anew could not be told from
    // one that registers twice.
    if (function)
        discovery_keep_loaded(function);
}

static bool take_tables(const char *name, uint64_t version, void **tables, size_t count)
{
    (void)count;
    for (struct library *library = libraries; library < libraries + COUNT_OF(libraries);
         library++) {
        if (tables[0] && !strcmp(name, library->name)) {
            attach(library, tables[0], version);
            tools_start(); // now, so that a tool's own wrappers see the first call
            return true;
        }
    }
    return false;
}

static void after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
}

void libraries_source_init(void)
{
    static const struct source source = {.take_tables = take_tables, .after_fork = after_fork};
    sources_add(&source);
}

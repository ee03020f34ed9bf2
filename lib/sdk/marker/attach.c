// The hand-over of the marker library's tables.
#include "sdk/marker/attach.h"

#include "base/library.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"
#include "sdk/marker/ranges.h"
#include "sdk/marker/roctracer.h"
#include "sdk/marker/wrappers.h"

#include <dlfcn.h>

static const struct {
    enum domain_id domain;
    void *const *wrappers;
} parts[] = {
    {DOMAIN_MARKER_CORE_API, marker_core_wrappers},
    {DOMAIN_MARKER_CONTROL_API, marker_control_wrappers},
    {DOMAIN_MARKER_NAME_API, marker_name_wrappers},
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *attached[COUNT_OF(parts)];

// The core, control and name tables, in that order. Tables that arrive again are left alone.
static void attach(void **tables, size_t count, uint64_t version)
{
    // A second thread that brings the same tables must not go on before they are wrapped.
    pthread_mutex_lock(&lock);
    if (!attached[0]) {
        for (size_t i = 0; i < count && i < COUNT_OF(parts); i++)
            table_wrap(table_after_size(parts[i].domain, tables[i]), parts[i].wrappers);
        ranges_attach(tables[0]);
        for (size_t i = 0; i < count && i < COUNT_OF(parts); i++) {
            attached[i] = tables[i];
            arrival_set_version(ROCPROFILER_MARKER_CORE_TABLE << i, version);
            arrival_add(ROCPROFILER_MARKER_CORE_TABLE << i, tables[i]);
        }
    } else if (attached[0] != tables[0]) { // a second marker library shares the first's ranges
        for (size_t i = 0; i < count && i < COUNT_OF(parts) && attached[i]; i++)
            table_follow(table_after_size(parts[i].domain, tables[i]),
                         table_after_size(parts[i].domain, attached[i]));
    }
    pthread_mutex_unlock(&lock);
}

static bool take_tables(const char *name, uint64_t version, void **tables, size_t count)
{
    if (strcmp(name, "roctx") != 0)
        return false;
    attach(tables, count, version);
    tools_start(); // now, so that a tool's own wrappers see the call that has brought us here
    return true;
}

static void context_started(struct context *context)
{
    (void)context;
    roctracer_markers_look();
}

static void after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    ranges_after_fork();
    roctracer_markers_after_fork();
}

void marker_source_init(void)
{
    static const struct source source = {.context_started = context_started,
                                         .take_tables = take_tables,
                                         .hsa_starting = roctracer_markers_look,
                                         .exiting = ranges_exiting,
                                         .tool_closed = ranges_tool_closed,
                                         .after_fork = after_fork};
    sources_add(&source);
    roctracer_markers_look();
    void *library = library_find("librocprofiler-sdk-roctx");
    if (!library)
        return;
    void **(*tables)(void) = library_symbol(library, "rocprofiler_ext_roctx_tables");
    if (tables)
        attach(tables(), COUNT_OF(parts), ROCTX_VERSION);
    dlclose(library);
}

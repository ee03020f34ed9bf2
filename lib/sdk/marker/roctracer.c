// libroctx64 has no tables. It reports each call to one callback, and ours repeats the call in our
// own marker library. A call that the loader has bound to our library never comes this way.
#include "sdk/marker/roctracer.h"

#include "base/library.h"
#include "base/map.h"
#include "sdk/core/incidents.h"

#include <rocprofiler/roctx/api_trace.h>

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define MARKER_LIBRARY "librocprofiler-sdk-roctx.so.1"

// These two are as in roctracer_roctx.h.
enum {
    ROCTX_API_ID_roctxMarkA,
    ROCTX_API_ID_roctxRangePushA,
    ROCTX_API_ID_roctxRangePop,
    ROCTX_API_ID_roctxRangeStartA,
    ROCTX_API_ID_roctxRangeStop,
};

struct roctx_api_data {
    const char *message;
    roctx_range_id_t id;
};

typedef int (*tracer_callback)(uint32_t domain, uint32_t operation, void *data);

static struct incident unreachable =
    INCIDENT(ROCTX64_UNREACHABLE, UNSUPPORTED, LOG_WARNING,
             "markers made with libroctx64 may be untraced; put " MARKER_LIBRARY " in LD_PRELOAD");

// The marker library's exported functions. Threads that race to find them store the same values.
static struct {
    _Atomic roctxMarkA_fn_t mark;
    _Atomic roctxRangePushA_fn_t push;
    _Atomic roctxRangePop_fn_t pop;
    _Atomic roctxRangeStartA_fn_t start;
    _Atomic roctxRangeStop_fn_t stop; // set last
} ours;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct map our_ids; // of the open ranges, by libroctx64's; under the lock

// The one that the process has, or else the one beside this library.
static void *open_marker_library(void)
{
    void *library = library_find("librocprofiler-sdk-roctx");
    char self[PATH_MAX], path[PATH_MAX + sizeof MARKER_LIBRARY];
    if (!library && library_path(&ours, self)) {
        snprintf(path, sizeof path, "%.*s" MARKER_LIBRARY, (int)(basename(self) - self), self);
        if (!(library = dlopen(path, RTLD_LAZY | RTLD_LOCAL)))
            log_warning("%s", dlerror());
    }
    return library;
}

static bool find_our_functions(void)
{
    static atomic_bool has_failed;
    void *library = has_failed ? NULL : open_marker_library();
    if (library) {
        ours.mark = library_symbol(library, "roctxMarkA");
        ours.push = library_symbol(library, "roctxRangePushA");
        ours.pop = library_symbol(library, "roctxRangePop");
        ours.start = library_symbol(library, "roctxRangeStartA");
        ours.stop = library_symbol(library, "roctxRangeStop");
    }
    has_failed = !ours.stop;
    incident_count(&unreachable, has_failed);
    return !has_failed;
}

static void start_range(const struct roctx_api_data *call)
{
    roctx_range_id_t id = ours.start(call->message); // never 0
    pthread_mutex_lock(&lock);
    incident_count(&out_of_memory, !map_put(&our_ids, call->id, (void *)id));
    pthread_mutex_unlock(&lock);
}

static void stop_range(const struct roctx_api_data *call)
{
    pthread_mutex_lock(&lock);
    roctx_range_id_t id = (roctx_range_id_t)map_remove(&our_ids, call->id);
    pthread_mutex_unlock(&lock);
    ours.stop(id);
}

static void repeat(uint32_t operation, const struct roctx_api_data *call)
{
    switch (operation) {
    case ROCTX_API_ID_roctxMarkA:
        ours.mark(call->message);
        break;
    case ROCTX_API_ID_roctxRangePushA:
        ours.push(call->message);
        break;
    case ROCTX_API_ID_roctxRangePop:
        ours.pop();
        break;
    case ROCTX_API_ID_roctxRangeStartA:
        start_range(call);
        break;
    case ROCTX_API_ID_roctxRangeStop:
        stop_range(call);
        break;
    default:
        break;
    }
}

static int on_call(uint32_t domain, uint32_t operation, void *data)
{
    (void)domain;
    int saved_errno = errno;
    if (ours.stop || find_our_functions())
        repeat(operation, data);
    errno = saved_errno;
    return 0;
}

void roctracer_markers_look(void)
{
    static atomic_bool is_found;
    // The handle is kept: the library would forget the callback if it were loaded anew.
    void *library = is_found ? NULL : library_find("libroctx64");
    if (!library || atomic_exchange(&is_found, true))
        return;
    void (*set_callback)(tracer_callback) = library_symbol(library, "roctxRegisterTracerCallback");
    if (set_callback)
        set_callback(on_call);
    else if (library_symbol(RTLD_DEFAULT, "roctxMarkA") == library_symbol(library, "roctxMarkA"))
        incident_count(&unreachable, 1);
}

void roctracer_markers_after_fork(void)
{
    pthread_mutex_init(&lock, NULL);
    our_ids = (struct map){0};
}

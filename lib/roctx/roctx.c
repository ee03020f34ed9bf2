// The marker library. By itself it only counts ranges. Every call goes through a table, which the
// first one offers to the SDK.
#include "base/array.h"
#include "base/library.h"
#include "base/log.h"

#include <rocprofiler/roctx/api_trace.h>
#include <rocprofiler/roctx/roctx.h>

#include <dlfcn.h>
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SDK_LIBRARY "librocprofiler-sdk.so.1"

static __thread int depth;
static _Atomic roctx_range_id_t last_range_id;

static void plain_mark(const char *message)
{
    (void)message;
}

static int plain_push(const char *message)
{
    (void)message;
    return depth++;
}

static int plain_pop(void)
{
    return depth ? --depth : -1;
}

static roctx_range_id_t plain_start(const char *message)
{
    (void)message;
    return atomic_fetch_add_explicit(&last_range_id, 1, memory_order_relaxed) + 1;
}

static void plain_stop(roctx_range_id_t id)
{
    (void)id;
}

static int plain_get_thread_id(roctx_thread_id_t *tid)
{
    if (!tid)
        return -1;
    *tid = syscall(SYS_gettid);
    return 0;
}

static int plain_control(roctx_thread_id_t tid)
{
    (void)tid;
    return 0;
}

static int plain_name_thread(const char *name)
{
    (void)name;
    return 0;
}

static int plain_name_agent(const char *name, const struct hsa_agent_s *agent)
{
    (void)name, (void)agent;
    return 0;
}

static int plain_name_device(const char *name, int device_id)
{
    (void)name, (void)device_id;
    return 0;
}

static int plain_name_stream(const char *name, const struct ihipStream_t *stream)
{
    (void)name, (void)stream;
    return 0;
}

static roctxCoreApiTable_t core = {sizeof core, plain_mark, plain_push,         plain_pop,
                                   plain_start, plain_stop, plain_get_thread_id};
static roctxControlApiTable_t control = {sizeof control, plain_control, plain_control};
static roctxNameApiTable_t names = {sizeof names, plain_name_thread, plain_name_agent,
                                    plain_name_device, plain_name_stream};
static void *tables[] = {&core, &control, &names};

// For an SDK that is loaded after the first call.
ROCTX_API void **rocprofiler_ext_roctx_tables(void)
{
    return tables;
}

// The SDK is loaded for a tool's sake, and otherwise used only if it is there.
static void *find_sdk(void)
{
    void *sdk = library_find(SDK_LIBRARY);
    const char *tools = secure_getenv("ROCP_TOOL_LIBRARIES");
    if (sdk || !((tools && *tools) || library_symbol(RTLD_DEFAULT, "rocprofiler_configure")))
        return sdk;
    sdk = dlopen(SDK_LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    if (!sdk) {
        log_init("roctx", "ROCTX_LOG_LEVEL");
        log_warning("markers are not traced: %s", dlerror());
    }
    return sdk;
}

// Several threads may do this at once. A lock could deadlock with the loader's, and the SDK takes
// the tables only once.
static __attribute__((cold)) void offer_tables(void)
{
    int saved_errno = errno;
    void *sdk = find_sdk();
    int (*set_api_table)(const char *, uint64_t, uint64_t, void **, uint64_t) =
        library_symbol(sdk ? sdk : RTLD_DEFAULT, "rocprofiler_set_api_table");
    if (set_api_table)
        set_api_table("roctx", ROCTX_VERSION, 0, tables, COUNT_OF(tables));
    errno = saved_errno;
}

static inline void connect_once(void)
{
    static atomic_bool has_offered;
    if (__builtin_expect(atomic_load_explicit(&has_offered, memory_order_acquire), 1))
        return;
    offer_tables();
    has_offered = true;
}

void roctxMarkA(const char *message)
{
    connect_once();
    core.roctxMarkA_fn(message);
}

int roctxRangePushA(const char *message)
{
    connect_once();
    return core.roctxRangePushA_fn(message);
}

int roctxRangePop(void)
{
    connect_once();
    return core.roctxRangePop_fn();
}

roctx_range_id_t roctxRangeStartA(const char *message)
{
    connect_once();
    return core.roctxRangeStartA_fn(message);
}

void roctxRangeStop(roctx_range_id_t id)
{
    connect_once();
    core.roctxRangeStop_fn(id);
}

int roctxGetThreadId(roctx_thread_id_t *tid)
{
    connect_once();
    return core.roctxGetThreadId_fn(tid);
}

int roctxProfilerPause(roctx_thread_id_t tid)
{
    connect_once();
    return control.roctxProfilerPause_fn(tid);
}

int roctxProfilerResume(roctx_thread_id_t tid)
{
    connect_once();
    return control.roctxProfilerResume_fn(tid);
}

int roctxNameOsThread(const char *name)
{
    connect_once();
    return names.roctxNameOsThread_fn(name);
}

int roctxNameHsaAgent(const char *name, const struct hsa_agent_s *agent)
{
    connect_once();
    return names.roctxNameHsaAgent_fn(name, agent);
}

int roctxNameHipDevice(const char *name, int device_id)
{
    connect_once();
    return names.roctxNameHipDevice_fn(name, device_id);
}

int roctxNameHipStream(const char *name, const struct ihipStream_t *stream)
{
    connect_once();
    return names.roctxNameHipStream_fn(name, stream);
}

// The ways into the library: being loaded, the HSA runtime's tool interface, and the hand-over of
// tables that rocprofiler-register defines, which our marker library and HIP shim use too.
#include "base/log.h"
#include "sdk/copies/election.h"
#include "sdk/copies/runtimes.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/fork.h"
#include "sdk/core/sources.h"
#include "sdk/counters/attach.h"
#include "sdk/hip/attach.h"
#include "sdk/hsa/attach.h"
#include "sdk/kfd/attach.h"
#include "sdk/libraries/attach.h"
#include "sdk/marker/attach.h"
#include "sdk/ompt/attach.h"
#include "sdk/pc_sampling/attach.h"
#include "sdk/register/client.h"
#include "sdk/thread_trace/attach.h"

#include <rocprofiler/defines.h>

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

// Another library's constructor may bring a table before ours has run.
static void initialise(void)
{
    static atomic_bool has_begun;
    if (atomic_exchange(&has_begun, true))
        return;
    int saved_errno = errno;
    log_init("rocprofiler-sdk", "ROCPROFILER_LOG_LEVEL");
    if (!election_hold()) {
        errno = saved_errno;
        return;
    }
    pthread_atfork(core_before_fork, core_after_fork_in_parent, core_after_fork_in_child);
    register_client_init(); // first: a table that is handed over need not be searched for
    hsa_source_init();
    counters_source_init();
    pc_sampling_source_init();
    thread_trace_source_init();
    hip_source_init();
    marker_source_init();
    kfd_source_init();
    libraries_source_init();
    ompt_source_init();
    runtimes_source_init();
    errno = saved_errno;
}

// It starts no thread, reads no file and runs no tool.
__attribute__((constructor)) static void on_library_load(void)
{
    initialise();
}

// The runtime loads tools in the order of this number, and a later one is nearer to the program.
ROCPROFILER_API const uint32_t HSA_AMD_TOOL_PRIORITY = 0;

ROCPROFILER_API bool OnLoad(void *table, uint64_t runtime_version, uint64_t failed_count,
                            const char *const *failed_names)
{
    (void)runtime_version, (void)failed_count, (void)failed_names;
    int saved_errno = errno;
    initialise();
    hip_look_as_hsa_starts();
    hsa_attach(table, true);
    arrivals_report();
    errno = saved_errno;
    return true;
}

ROCPROFILER_API void OnUnload(void)
{
    hsa_detach();
}

// Returns 0 if the tables were taken.
ROCPROFILER_API int rocprofiler_set_api_table(const char *name, uint64_t version, uint64_t instance,
                                              void **tables, uint64_t count)
{
    (void)instance;
    if (!name || !tables || !count)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (register_tables_are_stale(name, tables, count))
        return ROCPROFILER_STATUS_SUCCESS;
    int saved_errno = errno, status = ROCPROFILER_STATUS_SUCCESS;
    initialise();
    // rocprofiler-register drops a table that comes while it is busy with another, as HIP's may.
    if (!strcmp(name, "hsa") && !sources_are_catching_up())
        hip_look_as_hsa_starts();
    if (!sources_take_tables(name, version, tables, count)) {
        log_info("the library \"%s\" is not traced by this release", name);
        if (!sources_are_catching_up()) // or rocprofiler-register would hold back the rest
            status = ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
    }
    arrivals_report();
    errno = saved_errno;
    return status;
}

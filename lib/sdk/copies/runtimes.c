// Looks at the GPU libraries in the process as the HSA runtime starts, and as a tool is finished.
#include "sdk/copies/runtimes.h"

#include "base/array.h"
#include "base/library.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/buffer.h"
#include "sdk/core/context.h"
#include "sdk/core/incidents.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"
#include "sdk/hsa/root.h"

#include <string.h>

static struct incident second_runtime =
    INCIDENT(SECOND_RUNTIME, UNSUPPORTED, LOG_INFO,
             "GPU libraries were in the process twice; only one copy of a runtime is traced");
static struct incident hsa_unregistered =
    INCIDENT(HSA_UNREGISTERED, UNSUPPORTED, LOG_WARNING,
             "HSA runtimes ran without ever registering with the SDK, so their work is untraced: "
             "the program must leave HSA_TOOLS_LIB as it finds it");

// A wheel adds to a file's name. Libraries that only interpose have other names.
static struct library {
    const char *file, *symbol;
    atomic_bool is_named;
} libraries[] = {
    {"libhsa-runtime64", "hsa_system_get_info", false},
    {"libamdhip64", "hipRuntimeGetVersion", false},
    {"libamd_comgr", "amd_comgr_get_version", false},
};

static atomic_bool is_hsa_wanted, is_hsa_awaited;

static void name_clash(struct library *library)
{
    const char *first = NULL;
    struct dl_phdr_info copy;
    for (size_t skip = 0; library_defining(library->symbol, skip, &copy); skip++) {
        if (strncmp(basename(copy.dlpi_name), library->file, strlen(library->file)) != 0)
            continue;
        if (!first) {
            first = copy.dlpi_name;
        } else if (!atomic_exchange(&library->is_named, true)) {
            log_warning("both %s and %s are in the process, and may clash; see that the program "
                        "and its tools use one ROCm",
                        first, copy.dlpi_name);
            incident_count(&second_runtime, 1);
        }
    }
}

static void name_clashes(void)
{
    for (size_t i = 0; is_hsa_wanted && i < COUNT_OF(libraries); i++)
        name_clash(&libraries[i]);
}

// Whoever reads a storage buffer later can tell that it has no device work.
static void context_started(struct context *context)
{
    static const enum domain_id device_work[] = {DOMAIN_KERNEL_DISPATCH, DOMAIN_MEMORY_COPY};
    configuration_lock();
    for (size_t i = 0; i < COUNT_OF(device_work); i++) {
        const struct service *const *services = context->services[device_work[i]];
        const struct service *records = services[SERVICE_BUFFER];
        if (records || services[SERVICE_CALLBACK] || context->device_services)
            is_hsa_wanted = true;
        if (services[SERVICE_CALLBACK] || (records && !records->buffer->is_storage))
            is_hsa_awaited = true;
    }
    configuration_unlock();
}

static void tool_finishing(struct tool *tool)
{
    (void)tool;
    name_clashes();
    if (!is_hsa_wanted || arrival_has_happened(ROCPROFILER_HSA_TABLE) || hsa_unregistered.count)
        return;
    if (root_of_running_runtime())
        incident_count(&hsa_unregistered, 1);
    else if (is_hsa_awaited)
        log_warning_once("kernels or copies were to be traced, but the HSA runtime was never "
                         "started, or never registered with the SDK");
}

static void after_fork(void)
{
    is_hsa_awaited = false; // the parent says so
}

void runtimes_source_init(void)
{
    static const struct source source = {.context_started = context_started,
                                         .hsa_starting = name_clashes,
                                         .tool_finishing = tool_finishing,
                                         .after_fork = after_fork};
    sources_add(&source);
}

// Finding the aqlprofile library, and telling it of the GPUs.
#include "sdk/aqlprofile/aqlprofile.h"

#include "base/library.h"
#include "base/log.h"
#include "sdk/agent/agents.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define LIBRARY_NAME "libhsa-amd-aqlprofile64.so"

struct registration {
    aqlprofile_agent_handle_t handle;
    bool is_accepted;
};

static struct aqlprofile functions;
static bool is_usable;
static char failure[512];
static struct registration *registrations; // by logical node id

// `folder` is empty, for the loader's own search, or ends in a slash.
static void *open_in(const char *folder)
{
    static const char *const names[] = {LIBRARY_NAME, LIBRARY_NAME ".1"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s%s", folder, names[i]) >= (int)sizeof path)
            continue;
        void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
        if (library)
            return library;
        // A file that is there and does not load says more than one that is absent.
        const char *error = dlerror();
        if (error && (!failure[0] || !strstr(error, LIBRARY_NAME)))
            snprintf(failure, sizeof failure, "%s", error);
    }
    return NULL;
}

static void *open_beside_the_runtime(void)
{
    void *runtime = library_find("libhsa-runtime64.so");
    if (!runtime)
        return NULL;
    Dl_info info;
    char folder[PATH_MAX] = "";
    if (dladdr(library_symbol(runtime, "hsa_init"), &info) && strrchr(info.dli_fname, '/'))
        snprintf(folder, sizeof folder, "%.*s",
                 (int)(strrchr(info.dli_fname, '/') + 1 - info.dli_fname), info.dli_fname);
    dlclose(runtime);
    return folder[0] ? open_in(folder) : NULL;
}

static void *open_library(void)
{
    void *library = open_in("");
    if (!library)
        library = open_beside_the_runtime();
    if (library)
        return library;
    const char *rocm = secure_getenv("ROCM_PATH");
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/lib/", rocm && *rocm ? rocm : "/opt/rocm");
    return open_in(folder);
}

static void *needed_symbol(void *library, const char *name)
{
    void *symbol = library_symbol(library, name);
    if (!symbol) {
        snprintf(failure, sizeof failure, "the " LIBRARY_NAME " that was found lacks %s", name);
        is_usable = false;
    }
    return symbol;
}

static void register_gpus(void)
{
    const struct agents *agents = all_agents();
    registrations = calloc(agents->list.count + 1, sizeof *registrations);
    for (size_t i = 0; registrations && i < agents->list.count; i++) {
        const rocprofiler_agent_t *gpu = &agents->list.items[i].public;
        // The library divides by the numbers of engines and arrays.
        if (gpu->type != ROCPROFILER_AGENT_TYPE_GPU || gpu->num_shader_banks < gpu->num_xcc)
            continue;
        aqlprofile_agent_info_t info = {gpu->name, gpu->num_xcc, gpu->num_shader_banks,
                                        gpu->cu_count, gpu->simd_arrays_per_engine};
        registrations[i].is_accepted =
            functions.register_agent(&registrations[i].handle, &info) == HSA_STATUS_SUCCESS;
    }
}

static void load(void)
{
    int saved_errno = errno;
    void *library = open_library();
    if (library) {
        is_usable = true;
        functions = (struct aqlprofile){
            .register_agent = needed_symbol(library, "aqlprofile_register_agent"),
            .get_pmc_info = needed_symbol(library, "aqlprofile_get_pmc_info"),
            .iterate_event_coord = needed_symbol(library, "aqlprofile_iterate_event_coord"),
            .pmc_create_packets = needed_symbol(library, "aqlprofile_pmc_create_packets"),
            .pmc_delete_packets = needed_symbol(library, "aqlprofile_pmc_delete_packets"),
            .pmc_iterate_data = needed_symbol(library, "aqlprofile_pmc_iterate_data"),
            .v1_get_info = library_symbol(library, "hsa_ven_amd_aqlprofile_get_info"),
        };
    }
    if (is_usable)
        register_gpus();
    errno = saved_errno;
}

const struct aqlprofile *aqlprofile_get(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_usable ? &functions : NULL;
}

const struct aqlprofile *aqlprofile_require(void)
{
    const struct aqlprofile *library = aqlprofile_get();
    if (!library)
        log_warning_once("hardware counters cannot be read without AMD's aqlprofile library: %s. "
                         "Install a recent hsa-amd-aqlprofile, or add its folder to "
                         "LD_LIBRARY_PATH. Tracing is not affected.",
                         failure);
    return library;
}

bool aqlprofile_agent(const rocprofiler_agent_t *gpu, aqlprofile_agent_handle_t *handle)
{
    if (!aqlprofile_get() || !registrations)
        return false;
    *handle = registrations[gpu->logical_node_id].handle;
    return registrations[gpu->logical_node_id].is_accepted;
}

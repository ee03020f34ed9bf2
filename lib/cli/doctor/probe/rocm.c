// Finds ROCm's libraries, and the HSA runtime's agents.
#include "rocm.h"

#include "tell.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct rocr rocr;

static char problem[PATH_MAX];
static char hsa_folder[PATH_MAX]; // ends with a slash

const char *rocm_problem(void)
{
    return *problem ? problem : "not found";
}

// An empty `folder` lets the loader search. Returns whether the search is over: a file that is
// there and does not load is reported, since programs would meet it too.
static bool try_folder(const char *folder, const char *const *names, void **library)
{
    for (; *names; names++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s%s", folder, *names) >= (int)sizeof path ||
            (*folder && access(path, F_OK)))
            continue;
        if ((*library = dlopen(path, RTLD_LAZY | RTLD_GLOBAL)))
            return true;
        const char *error = dlerror();
        if (*folder || strncmp(error, path, strlen(path)) != 0) {
            snprintf(problem, sizeof problem, "%s", error);
            return true;
        }
    }
    return false;
}

static void *search(const char *const *names)
{
    const char *rocm = secure_getenv("ROCM_PATH");
    char chosen[PATH_MAX];
    void *library = NULL;
    *problem = '\0';
    snprintf(chosen, sizeof chosen, "%s/lib/", rocm ? rocm : "");
    if ((*hsa_folder && try_folder(hsa_folder, names, &library)) ||
        (rocm && *rocm == '/' && try_folder(chosen, names, &library)) ||
        try_folder("", names, &library))
        return library;
    try_folder("/opt/rocm/lib/", names, &library);
    return library;
}

static void *needed_function(void *library, const char *name)
{
    void *function = dlsym(library, name);
    if (!function)
        give_up(FACT_ERROR, "the HSA runtime lacks %s", name);
    return function;
}

char *rocm_library_path(void *library)
{
    struct link_map *object;
    char *path = dlinfo(library, RTLD_DI_LINKMAP, &object) ? NULL : realpath(object->l_name, NULL);
    if (!path)
        give_up(FACT_ERROR, "cannot tell where a library lies: %m");
    return path;
}

void *rocm_open_hsa(void)
{
    void *library = search((const char *const[]){"libhsa-runtime64.so.1", NULL});
    if (!library)
        return NULL;
#define BIND_FUNCTION(name) rocr.name = needed_function(library, #name);
    HSA_FUNCTIONS(BIND_FUNCTION)
    char *path = rocm_library_path(library);
    snprintf(hsa_folder, sizeof hsa_folder, "%.*s", (int)(basename(path) - path), path);
    free(path);
    return library;
}

void *rocm_open_hip(void)
{
    return search((const char *const[]){"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5",
                                        "libamdhip64.so", NULL});
}

void *rocm_open_comgr(void)
{
    return search((const char *const[]){"libamd_comgr.so.3", "libamd_comgr.so.2", NULL});
}

const char *rocm_status_text(hsa_status_t status)
{
    static char text[128];
    const char *sentence;
    if (rocr.hsa_status_string(status, &sentence))
        snprintf(text, sizeof text, "%#x", status);
    else
        snprintf(text, sizeof text, "%.*s", (int)strcspn(sentence, ":"), sentence);
    return text;
}

void rocm_require(hsa_status_t status, const char *function)
{
    if (status != HSA_STATUS_SUCCESS && status != HSA_STATUS_INFO_BREAK)
        give_up(FACT_ERROR, "%s returned %s", function, rocm_status_text(status));
}

static void ask(hsa_agent_t agent, int attribute, void *value)
{
    HSA(hsa_agent_get_info, agent, attribute, value);
}

static hsa_status_t add_agent(hsa_agent_t agent, void *data)
{
    struct agents *agents = data;
    hsa_device_type_t type;
    ask(agent, HSA_AGENT_INFO_DEVICE, &type);
    if (type == HSA_DEVICE_TYPE_CPU && !agents->host.handle)
        agents->host = agent;
    if (type != HSA_DEVICE_TYPE_GPU)
        return HSA_STATUS_SUCCESS;
    struct gpu gpu = {.agent = agent};
    ask(agent, HSA_AGENT_INFO_NAME, gpu.name);
    ask(agent, HSA_AMD_AGENT_INFO_PRODUCT_NAME, gpu.product_name);
    ask(agent, HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT, &gpu.compute_units);
    ask(agent, HSA_AMD_AGENT_INFO_DOMAIN, &gpu.domain);
    ask(agent, HSA_AMD_AGENT_INFO_BDFID, &gpu.location);
    gpu.product_name[sizeof gpu.product_name - 1] = '\0';
    return array_append(&agents->gpus, gpu) ? HSA_STATUS_SUCCESS
                                            : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

const struct agents *rocm_agents(void)
{
    static struct agents agents;
    if (!agents.host.handle)
        HSA(hsa_iterate_agents, add_agent, &agents);
    return &agents;
}

char *pci_address_text(char text[PCI_ADDRESS_MAX], uint32_t domain, uint32_t location)
{
    snprintf(text, PCI_ADDRESS_MAX, "%04x:%02x:%02x.%x", domain, location >> 8 & 0xff,
             location >> 3 & 0x1f, location & 7);
    return text;
}

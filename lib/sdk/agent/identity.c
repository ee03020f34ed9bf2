// Names and families: a GPU's from libdrm, a CPU's from /proc/cpuinfo.
#include "sdk/agent/identity.h"

#include "base/library.h"
#include "base/log.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define LIBDRM_AMDGPU "libdrm_amdgpu.so.1"

// The start of libdrm's struct amdgpu_gpu_info, with room for the rest.
struct gpu_info {
    uint32_t asic_id, chip_rev, chip_external_rev, family_id;
    uint64_t rest[256];
};

static const char *kept_or(const char *text, const char *otherwise)
{
    const char *copy = text ? strdup(text) : NULL;
    return copy ? copy : otherwise;
}

static void ask_libdrm(void *library, int render_node, rocprofiler_agent_t *agent)
{
    int (*initialize)(int, uint32_t *, uint32_t *, void **) =
        library_symbol(library, "amdgpu_device_initialize");
    int (*deinitialize)(void *) = library_symbol(library, "amdgpu_device_deinitialize");
    const char *(*marketing_name)(void *) = library_symbol(library, "amdgpu_get_marketing_name");
    int (*query_gpu_info)(void *, struct gpu_info *) =
        library_symbol(library, "amdgpu_query_gpu_info");

    void *device;
    uint32_t major, minor;
    if (!initialize || !deinitialize || !marketing_name || !query_gpu_info ||
        initialize(render_node, &major, &minor, &device))
        return;
    agent->product_name = kept_or(marketing_name(device), agent->product_name);
    struct gpu_info info;
    if (!query_gpu_info(device, &info))
        agent->family_id = info.family_id;
    deinitialize(device);
}

static void identify_gpu(struct agent *gpu)
{
    rocprofiler_agent_t *agent = &gpu->public;
    uint32_t version = agent->gfx_target_version;
    char text[64];
    snprintf(text, sizeof text, "gfx%u%x%x", version / 10000, version / 100 % 100, version % 100);
    agent->name = kept_or(text, "");
    agent->vendor_name = "AMD";
    agent->product_name = "unknown";

    snprintf(text, sizeof text, "/dev/dri/renderD%u", agent->drm_render_minor);
    int render_node = open(text, O_RDWR | O_CLOEXEC);
    if (render_node < 0) {
        log_info("the runtimes cannot use the GPU of node %u: %s: %m", agent->node_id, text);
        gpu->is_accessible = false;
        return;
    }
    // The process's own libdrm comes first. Ours is closed again, or the runtime, when it is
    // loaded, would be given it in place of the one that it was built with.
    if (library_symbol(RTLD_DEFAULT, "amdgpu_device_initialize")) {
        ask_libdrm(RTLD_DEFAULT, render_node, agent);
    } else {
        void *library = dlopen(LIBDRM_AMDGPU, RTLD_LAZY | RTLD_LOCAL);
        if (library) {
            ask_libdrm(library, render_node, agent);
            dlclose(library);
        } else {
            log_info("GPUs have no product name: %s", dlerror());
        }
    }
    close(render_node);
}

// The text after "KEY<blanks>: ", or NULL if the line is about something else.
static const char *value_of(const char *line, const char *key)
{
    size_t length = strlen(key);
    if (strncmp(line, key, length) != 0)
        return NULL;
    line += length + strspn(line + length, " \t");
    return *line == ':' ? line + 1 + strspn(line + 1, " ") : NULL;
}

// Each processor's family and model come before its APIC id. If none has the agent's, the last
// wins.
static void identify_cpu(rocprofiler_agent_t *agent)
{
    char *line = NULL, model[128] = "";
    size_t capacity = 0;
    FILE *file = fopen("/proc/cpuinfo", "re");
    while (file && getline(&line, &capacity, file) > 0) {
        const char *value;
        if ((value = value_of(line, "cpu family")))
            agent->family_id = strtoul(value, NULL, 10);
        else if ((value = value_of(line, "model name")))
            snprintf(model, sizeof model, "%.*s", (int)strcspn(value, "\n"), value);
        else if ((value = value_of(line, "apicid")) &&
                 strtoul(value, NULL, 10) == agent->cpu_core_id_base)
            break;
    }
    free(line);
    if (file)
        fclose(file);
    agent->name = agent->product_name = kept_or(model, "");
    agent->vendor_name = "CPU";
}

void agent_identify(struct agent *agent)
{
    agent->public.name = agent->public.product_name = agent->public.vendor_name = "";
    if (agent->public.type == ROCPROFILER_AGENT_TYPE_GPU)
        identify_gpu(agent);
    else if (agent->public.type == ROCPROFILER_AGENT_TYPE_CPU)
        identify_cpu(&agent->public);
}

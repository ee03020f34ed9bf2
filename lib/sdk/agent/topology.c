// The driver's topology: a folder for each node, whose `properties` files have a name and a decimal
// number on each line.
#include "sdk/agent/topology.h"

#include "base/log.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    FILE_CAPACITY = 16384,
    MOST_PARTS = 65536, // banks, caches or links of one node
    FIRMWARE_VERSION_MASK = 0x3ff,
    WORKGROUP_MAX_SIZE = 1024,
};

struct property {
    const char *name;
    size_t offset, size;
};

// clang-format off
#define NAMED(name, type, member) {name, offsetof(type, member), sizeof(((type *)0)->member)}
#define NODE(member) NAMED(#member, rocprofiler_agent_t, member)
#define BANK(member) NAMED(#member, rocprofiler_agent_mem_bank_t, member)
#define CACHE(member) NAMED(#member, rocprofiler_agent_cache_t, member)
#define LINK(member) NAMED(#member, rocprofiler_agent_io_link_t, member)

static const struct property node_properties[] = {
    NODE(cpu_cores_count), NODE(simd_count), NODE(mem_banks_count), NODE(caches_count),
    NODE(io_links_count), NODE(cpu_core_id_base), NODE(simd_id_base), NODE(max_waves_per_simd),
    NODE(lds_size_in_kb), NODE(gds_size_in_kb), NODE(num_gws), NODE(wave_front_size),
    NODE(num_xcc), NODE(array_count), NODE(simd_arrays_per_engine), NODE(cu_per_simd_array),
    NODE(simd_per_cu), NODE(max_slots_scratch_cu), NODE(gfx_target_version), NODE(vendor_id),
    NODE(device_id), NODE(location_id), NODE(domain), NODE(drm_render_minor), NODE(hive_id),
    NODE(num_sdma_engines), NODE(num_sdma_xgmi_engines), NODE(num_sdma_queues_per_engine),
    NODE(num_cp_queues), NODE(max_engine_clk_ccompute), NODE(max_engine_clk_fcompute),
    NODE(sdma_fw_version), NODE(fw_version), NODE(capability), NODE(local_mem_size),
    NAMED("unique_id", rocprofiler_agent_t, uuid), {0},
};
static const struct property bank_properties[] = {
    BANK(heap_type), BANK(flags), BANK(width), BANK(mem_clk_max), BANK(size_in_bytes), {0},
};
static const struct property cache_properties[] = {
    CACHE(processor_id_low), CACHE(size), CACHE(level), CACHE(cache_line_size),
    CACHE(cache_lines_per_tag), CACHE(association), CACHE(latency), CACHE(type), {0},
};
static const struct property link_properties[] = {
    LINK(type), LINK(version_major), LINK(version_minor), LINK(node_from), LINK(node_to),
    LINK(weight), LINK(min_latency), LINK(max_latency), LINK(min_bandwidth), LINK(max_bandwidth),
    LINK(recommended_transfer_size), LINK(flags), {0},
};
// clang-format on

// Returns false if the file is missing, unreadable or empty.
static bool read_text(const char *folder, const char *name, char text[FILE_CAPACITY])
{
    char path[PATH_MAX];
    text[0] = '\0';
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return false;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    size_t length = 0;
    for (ssize_t got; (got = read(file, text + length, FILE_CAPACITY - 1 - length)) > 0;)
        length += got;
    close(file);
    text[length] = '\0';
    return length > 0;
}

static bool read_properties(const char *folder, const char *name, const struct property *known,
                            void *target)
{
    char text[FILE_CAPACITY];
    if (!read_text(folder, name, text))
        return false;
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        const char *key = strsep(&line, " ");
        for (const struct property *property = known; line && property->name; property++) {
            if (strcmp(property->name, key) != 0)
                continue;
            uint64_t value = strtoull(line, NULL, 10); // little-endian, so its low part comes first
            memcpy((char *)target + property->offset, &value,
                   property->size < sizeof value ? property->size : sizeof value);
        }
    }
    return true;
}

// Reads `kind`/0, 1 and so on, and sets `*count` to how many of them could be read. The links to a
// hidden GPU cannot.
static const void *read_parts(const char *node, const char *kind, const struct property *known,
                              size_t part_size, uint32_t *count, bool *is_complete)
{
    uint32_t stated = *count < MOST_PARTS ? *count : MOST_PARTS;
    char *parts = stated ? calloc(stated, part_size) : NULL;
    *is_complete &= parts || !stated;
    *count = 0;
    for (uint32_t i = 0; parts && i < stated; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s/%u/properties", kind, i);
        *count += read_properties(node, name, known, parts + *count * part_size);
    }
    return parts;
}

static uint32_t quotient(uint32_t dividend, uint32_t divisor)
{
    return divisor ? dividend / divisor : 0;
}

static void derive(rocprofiler_agent_t *agent)
{
    // An APU's node has both cores and SIMDs, and the runtime runs kernels on it.
    agent->type = agent->simd_count && (agent->gpu_id || !agent->cpu_cores_count)
                      ? ROCPROFILER_AGENT_TYPE_GPU
                  : agent->cpu_cores_count ? ROCPROFILER_AGENT_TYPE_CPU
                                           : ROCPROFILER_AGENT_TYPE_NONE;
    if (!agent->num_xcc)
        agent->num_xcc = 1;
    if (agent->type != ROCPROFILER_AGENT_TYPE_GPU) {
        agent->cu_count = agent->cpu_cores_count;
        return;
    }
    agent->cu_count = quotient(agent->simd_count, agent->simd_per_cu);
    agent->num_shader_banks = quotient(agent->array_count, agent->simd_arrays_per_engine);
    agent->cu_per_engine = quotient(agent->cu_count, agent->num_shader_banks);
    agent->max_waves_per_cu = agent->simd_per_cu * agent->max_waves_per_simd;
    agent->fw_version.Value &= FIRMWARE_VERSION_MASK;
    agent->sdma_fw_version.Value &= FIRMWARE_VERSION_MASK;

    // The driver does not state these: they are the HSA runtime's limits for every GPU.
    agent->workgroup_max_size = WORKGROUP_MAX_SIZE;
    agent->workgroup_max_dim =
        (rocprofiler_dim3_t){WORKGROUP_MAX_SIZE, WORKGROUP_MAX_SIZE, WORKGROUP_MAX_SIZE};
    agent->grid_max_size = UINT32_MAX;
    agent->grid_max_dim = (rocprofiler_dim3_t){INT32_MAX, UINT16_MAX, UINT16_MAX};
}

static bool read_node(const char *node, rocprofiler_agent_t *agent, bool *is_complete)
{
    char text[FILE_CAPACITY];
    if (!read_properties(node, "properties", node_properties, agent))
        return false;
    read_text(node, "gpu_id", text);
    agent->gpu_id = strtoull(text, NULL, 10);
    read_text(node, "name", text);
    agent->model_name = strndup(text, strcspn(text, "\n"));
    *is_complete &= agent->model_name != NULL;

    agent->mem_banks = read_parts(node, "mem_banks", bank_properties, sizeof *agent->mem_banks,
                                  &agent->mem_banks_count, is_complete);
    agent->caches = read_parts(node, "caches", cache_properties, sizeof *agent->caches,
                               &agent->caches_count, is_complete);
    agent->io_links = read_parts(node, "io_links", link_properties, sizeof *agent->io_links,
                                 &agent->io_links_count, is_complete);
    derive(agent);
    return true;
}

struct agents topology_read(const char *nodes)
{
    struct agents agents = {.is_complete = true};
    int32_t count_of_type[ROCPROFILER_AGENT_TYPE_LAST] = {0};
    char node[PATH_MAX];
    for (uint32_t id = 0; snprintf(node, sizeof node, "%s/%u", nodes, id), !access(node, F_OK);
         id++) {
        if (!array_reserve(&agents.list, agents.list.count + 1)) {
            agents.is_complete = false;
            break;
        }
        rocprofiler_agent_t agent = {.size = sizeof agent, .node_id = id};
        if (!read_node(node, &agent, &agents.is_complete)) {
            log_info("%s cannot be read, so it is not listed as an agent", node);
            continue;
        }
        agent.logical_node_id = agents.list.count;
        agent.logical_node_type_id = count_of_type[agent.type]++;
        agent.id.handle = agents.list.count + 1;
        agents.list.items[agents.list.count++] = (struct agent){agent, true};
    }
    return agents;
}

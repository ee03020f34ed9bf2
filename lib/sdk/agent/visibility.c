// The runtimes' rules for their visibility variables.
//
// ROCR_VISIBLE_DEVICES picks and orders the GPUs that HSA shows. HIP's variable then picks from
// that list. Each holds positions or "GPU-" and the start of a UUID, with commas between, and ends
// at the first item that names no GPU.
#include "sdk/agent/visibility.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct gpus {
    rocprofiler_agent_t **items;
    size_t count;
};

static rocprofiler_agent_t *named_by_uuid(struct gpus from, const char *item, size_t length)
{
    rocprofiler_agent_t *found = NULL;
    for (size_t i = 0; i < from.count; i++) {
        uint64_t unique_id;
        memcpy(&unique_id, from.items[i]->uuid.bytes, sizeof unique_id);
        char uuid[32];
        snprintf(uuid, sizeof uuid, "GPU-%016" PRIx64, unique_id);
        if (strncasecmp(uuid, item, length) != 0)
            continue;
        if (found)
            return NULL;
        found = from.items[i];
    }
    return found;
}

static rocprofiler_agent_t *named_by(struct gpus from, const char *item, size_t length)
{
    while (length && item[length - 1] == ' ')
        length--;
    if (length > strlen("GPU-") && !strncasecmp(item, "GPU-", strlen("GPU-")))
        return named_by_uuid(from, item, length);
    char *end;
    unsigned long position = strtoul(item, &end, 10);
    return length && end == item + length && position < from.count ? from.items[position] : NULL;
}

// `into` has room for all of `from`.
static struct gpus pick(struct gpus from, const char *setting, rocprofiler_agent_t **into)
{
    if (!setting)
        return from;
    struct gpus picked = {into, 0};
    for (const char *item = setting; *item && picked.count < from.count;) {
        item += strspn(item, " ");
        size_t length = strcspn(item, ",");
        rocprofiler_agent_t *gpu = named_by(from, item, length);
        if (!gpu)
            break;
        bool is_repeated = false;
        for (size_t i = 0; i < picked.count; i++)
            is_repeated |= picked.items[i] == gpu;
        if (!is_repeated)
            picked.items[picked.count++] = gpu;
        item += length + (item[length] == ',');
    }
    return picked;
}

static const char *hip_setting(void)
{
    static const char *const names[] = {"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES",
                                        "GPU_DEVICE_ORDINAL"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *setting = getenv(names[i]);
        if (setting && *setting)
            return setting;
    }
    return NULL;
}

static void show_to_hip(rocprofiler_agent_t *agent)
{
    // RCCL and rocDecode are built on HIP.
    agent->runtime_visibility.hip = agent->runtime_visibility.rccl =
        agent->runtime_visibility.rocdecode = 1;
}

void visibility_apply(struct agents *agents)
{
    size_t count = agents->list.count;
    rocprofiler_agent_t **room = calloc(3 * count + 1, sizeof *room);
    if (!room) {
        agents->is_complete = false;
        return;
    }
    struct gpus all = {room, 0};
    for (size_t i = 0; i < count; i++) {
        rocprofiler_agent_t *agent = &agents->list.items[i].public;
        if (agent->type == ROCPROFILER_AGENT_TYPE_CPU) {
            agent->runtime_visibility.hsa = 1;
            show_to_hip(agent);
        } else if (agent->type == ROCPROFILER_AGENT_TYPE_GPU &&
                   agents->list.items[i].is_accessible) {
            all.items[all.count++] = agent;
        }
    }
    struct gpus in_hsa = pick(all, getenv("ROCR_VISIBLE_DEVICES"), room + count);
    struct gpus in_hip = pick(in_hsa, hip_setting(), room + 2 * count);
    for (size_t i = 0; i < in_hsa.count; i++)
        in_hsa.items[i]->runtime_visibility.hsa = 1;
    for (size_t i = 0; i < in_hip.count; i++)
        show_to_hip(in_hip.items[i]);
    free(room);
}

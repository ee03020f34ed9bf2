// Takes any bytes, cut at each '|', for the files of two nodes and for the visibility variables.
#include "scratch.h"

#include "sdk/agent/topology.h"
#include "sdk/agent/visibility.h"

#include <string.h>
#include <sys/stat.h>

enum {
    NODES = 2,
};

static const char *const variables[] = {"ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES"};
static const char *const folders[] = {"0",        "1",          "1/mem_banks", "1/mem_banks/0",
                                      "1/caches", "1/caches/0", "1/io_links",  "1/io_links/1"};
static const char *const files[] = {"0/properties",
                                    "1/properties",
                                    "1/gpu_id",
                                    "1/name",
                                    "1/mem_banks/0/properties",
                                    "1/caches/0/properties",
                                    "1/io_links/1/properties"};

struct piece {
    const char *bytes;
    size_t size;
};

static struct piece cut(struct piece *rest)
{
    const char *bar = memchr(rest->bytes, '|', rest->size);
    struct piece first = {rest->bytes, bar ? (size_t)(bar - rest->bytes) : rest->size};
    rest->bytes += first.size + (bar != NULL);
    rest->size -= first.size + (bar != NULL);
    return first;
}

static void check_and_free(const rocprofiler_agent_t *agent, size_t index)
{
    assert(agent->logical_node_id == (int32_t)index && agent->node_id < NODES);
    assert(agent->mem_banks_count <= 1 && agent->caches_count <= 1 && agent->io_links_count <= 1);
    assert(agent->num_xcc && !strchr(agent->model_name, '\n'));
    assert(agent->runtime_visibility.hip <= agent->runtime_visibility.hsa);
    free((void *)agent->model_name);
    free((void *)agent->mem_banks);
    free((void *)agent->caches);
    free((void *)agent->io_links);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct piece rest = {(const char *)data, size};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        mkdir(in_scratch(folders[i]), S_IRWXU);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct piece piece = cut(&rest);
        scratch_write(files[i], piece.bytes, piece.size);
    }
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        struct piece piece = cut(&rest);
        char *text = strndup(piece.bytes, piece.size);
        setenv(variables[i], text, true);
        free(text);
    }

    struct agents agents = topology_read(in_scratch("."));
    visibility_apply(&agents);
    assert(agents.is_complete && agents.list.count <= NODES);
    for (size_t i = 0; i < agents.list.count; i++)
        check_and_free(&agents.list.items[i].public, i);
    array_free(&agents.list);
    return 0;
}

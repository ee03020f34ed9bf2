// Taking the aqlprofile library's functions, and telling it of the GPUs.
#include "sdk/aqlprofile/aqlprofile.h"

#include "base/library.h"
#include "base/log.h"
#include "sdk/agent/agents.h"
#include "sdk/aqlprofile/search/search.h"
#include "sdk/core/tools.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

struct registration {
    aqlprofile_agent_handle_t handle;
    bool is_accepted;
};

// In a packet, the INDIRECT_BUFFER command follows the format. This is what follows its header.
struct jump {
    uint64_t address;
    uint32_t control;
} __attribute__((packed));

enum {
    JUMP_POSITION = 3,              // in pm4_command
    JUMP_SIZE_MASK = (1 << 20) - 1, // of `control`; in dwords
};

static struct aqlprofile functions;
static bool is_usable;
static char failure[AQLPROFILE_FAILURE_MAX];
static const char *missing_for_tracing;
static atomic_bool has_met_runtime, has_lost_runtime;
static struct registration *registrations; // by logical node id

static void *needed_symbol(void *library, const char *name, const char **missing)
{
    void *symbol = library_symbol(library, name);
    if (!symbol && !*missing)
        *missing = name;
    return symbol;
}

static void take_tracing_functions(void *library)
{
    const char **missing = &missing_for_tracing;
    functions.att_create_packets = needed_symbol(library, "aqlprofile_att_create_packets", missing);
    functions.att_codeobj_marker = needed_symbol(library, "aqlprofile_att_codeobj_marker", missing);
    functions.att_delete_packets = needed_symbol(library, "aqlprofile_att_delete_packets", missing);
    functions.att_iterate_data = needed_symbol(library, "aqlprofile_att_iterate_data", missing);
}

static void take_functions(void *library)
{
    functions = (struct aqlprofile){
        .register_agent = library_symbol(library, "aqlprofile_register_agent"),
        .get_pmc_info = library_symbol(library, "aqlprofile_get_pmc_info"),
        .iterate_event_coord = library_symbol(library, "aqlprofile_iterate_event_coord"),
        .pmc_create_packets = library_symbol(library, "aqlprofile_pmc_create_packets"),
        .pmc_delete_packets = library_symbol(library, "aqlprofile_pmc_delete_packets"),
        .pmc_iterate_data = library_symbol(library, "aqlprofile_pmc_iterate_data"),
        .v1_get_info = library_symbol(library, "hsa_ven_amd_aqlprofile_get_info"),
    };
    take_tracing_functions(library);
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
    void *library = aqlprofile_search(failure);
    if (library) {
        take_functions(library);
        is_usable = true;
        register_gpus();
        tools_note_library_opened();
    }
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

const struct aqlprofile *aqlprofile_require_tracing(void)
{
    const struct aqlprofile *library = aqlprofile_get();
    if (library && !missing_for_tracing)
        return library;
    log_warning_once("thread trace needs AMD's aqlprofile library: %s%s. Install a recent "
                     "hsa-amd-aqlprofile, or add its folder to LD_LIBRARY_PATH.",
                     library ? "the one that was found lacks " : "",
                     library ? missing_for_tracing : failure);
    return NULL;
}

bool aqlprofile_may_take_agents(void)
{
    has_met_runtime = true;
    return !has_lost_runtime;
}

void aqlprofile_note_runtime_stopped(void)
{
    has_lost_runtime = has_met_runtime;
}

const uint32_t *aqlprofile_packet_commands(const aqlprofile_packet_t *packet, size_t *count)
{
    struct jump jump;
    memcpy(&jump, &packet->pm4_command[JUMP_POSITION], sizeof jump);
    *count = jump.control & JUMP_SIZE_MASK;
    return (const uint32_t *)(uintptr_t)jump.address;
}

bool aqlprofile_packet_set_commands(aqlprofile_packet_t *packet, const uint32_t *commands,
                                    size_t count)
{
    if (count > JUMP_SIZE_MASK)
        return false;
    struct jump jump;
    memcpy(&jump, &packet->pm4_command[JUMP_POSITION], sizeof jump);
    jump = (struct jump){(uintptr_t)commands, (jump.control & ~JUMP_SIZE_MASK) | count};
    memcpy(&packet->pm4_command[JUMP_POSITION], &jump, sizeof jump);
    return true;
}

bool aqlprofile_agent(const rocprofiler_agent_t *gpu, aqlprofile_agent_handle_t *handle)
{
    if (!aqlprofile_get() || !registrations)
        return false;
    *handle = registrations[gpu->logical_node_id].handle;
    return registrations[gpu->logical_node_id].is_accepted;
}

// The floor for any tracer of dispatches: an HSA tool that makes each queue an intercept queue, and
// passes its packets on untouched.
#include <rocprofiler/hsa.h>

#include <stdbool.h>

// The start of the runtime's tables, whose own header is C++.
struct table {
    uint32_t major, size, step, reserved;
    void *entries[];
};
enum {
    CORE_TABLE,
    AMD_EXT_TABLE
};

static struct table *amd_ext;

static void pass_on(const void *packets, uint64_t count, uint64_t index, void *unused,
                    hsa_amd_queue_intercept_packet_writer write)
{
    (void)index, (void)unused;
    write(packets, count);
}

static hsa_status_t create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                           void (*on_error)(hsa_status_t, hsa_queue_t *, void *), void *data,
                           uint32_t private_size, uint32_t group_size, hsa_queue_t **queue)
{
    __typeof__(create) *make =
        amd_ext->entries[ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_intercept_create];
    hsa_status_t (*watch)(hsa_queue_t *, hsa_amd_queue_intercept_handler, void *) =
        amd_ext->entries[ROCPROFILER_HSA_AMD_EXT_API_ID_hsa_amd_queue_intercept_register];
    hsa_status_t status = make(agent, size, type, on_error, data, private_size, group_size, queue);
    return status ? status : watch(*queue, pass_on, NULL);
}

__attribute__((visibility("default"))) bool OnLoad(struct table *root)
{
    struct table *core = root->entries[CORE_TABLE];
    amd_ext = root->entries[AMD_EXT_TABLE];
    core->entries[ROCPROFILER_HSA_CORE_API_ID_hsa_queue_create] = create;
    return true;
}

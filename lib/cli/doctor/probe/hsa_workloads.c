// Launches and copies through the HSA runtime.
#include "base/clock.h"
#include "code_object.h"
#include "tell.h"
#include "workloads.h"

#include <string.h>

enum {
    QUEUE_PACKETS = 1024,
    DISPATCH_HEADER = HSA_PACKET_TYPE_KERNEL_DISPATCH | 1 << HSA_PACKET_HEADER_BARRIER |
                      HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
                      HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE,
};

const void *workload_code(const struct gpu *gpu, const struct launches *launches, size_t *size)
{
    struct kernel kernel;
    if (!kernel_encode(&kernel, gpu->name, launches->rounds)) {
        tell(FACT_REMEDY, "Report this GPU's name, so that the kernel can be added.");
        give_up(FACT_UNAVAILABLE, "there is no built-in kernel for %s", gpu->name);
    }
    tell_number(FACT_WAVE_SIZE, kernel.wave_size);
    return code_object_of(&kernel, size);
}

static uint64_t load_kernel(const struct gpu *gpu, hsa_code_object_reader_t reader,
                            hsa_executable_t *executable)
{
    hsa_profile_t profile;
    hsa_executable_symbol_t symbol;
    uint64_t kernel_object;
    HSA(hsa_agent_get_info, gpu->agent, HSA_AGENT_INFO_PROFILE, &profile);
    HSA(hsa_executable_create_alt, profile, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
        executable);
    HSA(hsa_executable_load_agent_code_object, *executable, gpu->agent, reader, NULL, NULL);
    HSA(hsa_executable_freeze, *executable, NULL);
    HSA(hsa_executable_get_symbol_by_name, *executable, KERNEL_NAME ".kd", &gpu->agent, &symbol);
    HSA(hsa_executable_symbol_get_info, symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT,
        &kernel_object);
    return kernel_object;
}

static void report_queue_error(hsa_status_t status, hsa_queue_t *queue, void *unused)
{
    (void)queue, (void)unused;
    tell(FACT_ERROR, "the queue stopped with %s", rocm_status_text(status));
    _Exit(EXIT_FAILURE);
}

// The doctor's time limit ends a wait that is in vain.
static void await(hsa_signal_t signal)
{
    while (rocr.hsa_signal_wait_scacquire(signal, HSA_SIGNAL_CONDITION_LT, 1, UINT64_MAX,
                                          HSA_WAIT_STATE_BLOCKED) > 0)
        continue;
}

// A batch never fills the queue.
static void submit(hsa_queue_t *queue, uint64_t kernel_object, uint32_t workgroups,
                   hsa_signal_t completion)
{
    const hsa_kernel_dispatch_packet_t packet = {.workgroup_size_x = WORKGROUP_SIZE,
                                                 .workgroup_size_y = 1,
                                                 .workgroup_size_z = 1,
                                                 .grid_size_x = workgroups * WORKGROUP_SIZE,
                                                 .grid_size_y = 1,
                                                 .grid_size_z = 1,
                                                 .kernel_object = kernel_object,
                                                 .completion_signal = completion};
    const uint32_t header_and_setup = DISPATCH_HEADER | 1 << 16; // one dimension
    uint64_t index = rocr.hsa_queue_add_write_index_relaxed(queue, 1);
    uint32_t *slot = (void *)((char *)queue->base_address + index % queue->size * sizeof packet);
    memcpy(slot + 1, &packet.workgroup_size_x, sizeof packet - sizeof *slot);
    __atomic_store_n(slot, header_and_setup, __ATOMIC_RELEASE); // the GPU may take it at once
    rocr.hsa_signal_store_screlease(queue->doorbell_signal, (hsa_signal_value_t)index);
}

static void launch_batch(const struct gpu *gpu, const struct launches *launches, hsa_queue_t *queue,
                         uint64_t kernel_object)
{
    hsa_signal_t signal, none = {0};
    HSA(hsa_signal_create, 1, 0, NULL, &signal);
    tell_number(FACT_BEGAN, clock_read(CLOCK_BOOTTIME));
    for (uint32_t i = 0; i < launches->batch_size; i++)
        submit(queue, kernel_object, launch_workgroups(launches, gpu->compute_units, i),
               i + 1 == launches->batch_size ? signal : none);
    await(signal);
    tell_number(FACT_ENDED, clock_read(CLOCK_BOOTTIME));
    HSA(hsa_signal_destroy, signal);
}

void launch_through_hsa(const struct gpu *gpu, const struct launches *launches)
{
    size_t size;
    const void *code = workload_code(gpu, launches, &size);
    hsa_code_object_reader_t reader;
    hsa_executable_t executable;
    hsa_queue_t *queue;
    tell(FACT_STEP, "loading the kernel");
    HSA(hsa_code_object_reader_create_from_memory, code, size, &reader);
    uint64_t kernel_object = load_kernel(gpu, reader, &executable);
    tell(FACT_STEP, "creating a queue");
    HSA(hsa_queue_create, gpu->agent, QUEUE_PACKETS, HSA_QUEUE_TYPE_MULTI, report_queue_error, NULL,
        0, 0, &queue);

    tell(FACT_STEP, "running the kernel");
    uint64_t until = clock_read(CLOCK_BOOTTIME) + launches->milliseconds * NS_PER_MS;
    for (uint32_t i = 0; i < launches->batches || clock_read(CLOCK_BOOTTIME) < until; i++)
        launch_batch(gpu, launches, queue, kernel_object);

    tell(FACT_STEP, "destroying the queue and the kernel");
    HSA(hsa_queue_destroy, queue);
    HSA(hsa_executable_destroy, executable);
    HSA(hsa_code_object_reader_destroy, reader);
}

static hsa_status_t choose_pool(hsa_amd_memory_pool_t pool, void *chosen)
{
    hsa_amd_segment_t segment;
    bool may_allocate;
    HSA(hsa_amd_memory_pool_get_info, pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT, &segment);
    HSA(hsa_amd_memory_pool_get_info, pool, HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED,
        &may_allocate);
    if (segment != HSA_AMD_SEGMENT_GLOBAL || !may_allocate)
        return HSA_STATUS_SUCCESS;
    *(hsa_amd_memory_pool_t *)chosen = pool;
    return HSA_STATUS_INFO_BREAK;
}

static void *allocate(hsa_agent_t owner, const struct gpu *user, size_t size)
{
    hsa_amd_memory_pool_t pool = {0};
    void *memory;
    HSA(hsa_amd_agent_iterate_memory_pools, owner, choose_pool, &pool);
    HSA(hsa_amd_memory_pool_allocate, pool, size, 0, &memory);
    HSA(hsa_amd_agents_allow_access, 1, &user->agent, NULL, memory);
    return memory;
}

static void copy(void *to, hsa_agent_t to_agent, const void *from, hsa_agent_t from_agent,
                 size_t size)
{
    hsa_signal_t signal;
    HSA(hsa_signal_create, 1, 0, NULL, &signal);
    tell_number(FACT_BEGAN, clock_read(CLOCK_BOOTTIME));
    HSA(hsa_amd_memory_async_copy, to, to_agent, from, from_agent, size, 0, NULL, signal);
    await(signal);
    tell_number(FACT_ENDED, clock_read(CLOCK_BOOTTIME));
    HSA(hsa_signal_destroy, signal);
}

void copy_both_ways(const struct gpu *gpu)
{
    hsa_agent_t host = rocm_agents()->host;
    tell(FACT_STEP, "allocating memory");
    uint32_t *sent = allocate(host, gpu, BYTES_TO_GPU);
    void *on_gpu = allocate(gpu->agent, gpu, BYTES_TO_GPU);
    void *received = memset(allocate(host, gpu, BYTES_TO_HOST), 0, BYTES_TO_HOST);
    for (uint32_t i = 0; i < BYTES_TO_GPU / sizeof *sent; i++)
        sent[i] = i;

    tell(FACT_STEP, "copying");
    copy(on_gpu, gpu->agent, sent, host, BYTES_TO_GPU);
    copy(received, host, on_gpu, gpu->agent, BYTES_TO_HOST);
    if (memcmp(sent, received, BYTES_TO_HOST) != 0)
        give_up(FACT_ERROR, "the bytes that came back are not those that were sent");
    HSA(hsa_amd_memory_pool_free, received);
    HSA(hsa_amd_memory_pool_free, on_gpu);
    HSA(hsa_amd_memory_pool_free, sent);
}

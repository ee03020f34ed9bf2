// Drives GPUs through the HSA runtime, packet by packet.
#include "rig.h"

#include <fcntl.h>
#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

enum {
    KERNARG_BYTES = 4096,
    SYSTEM_FENCES = HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
                    HSA_FENCE_SCOPE_SYSTEM << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE,
    IT_INDIRECT_BUFFER = 0x3f,
    INDIRECT_BUFFER_VALID = 1 << 23,
};

struct rig rig;

static hsa_status_t take_first_pool(hsa_amd_memory_pool_t pool, void *result)
{
    *(hsa_amd_memory_pool_t *)result = pool;
    return HSA_STATUS_INFO_BREAK;
}

static hsa_status_t add_agent(hsa_agent_t agent, void *unused)
{
    (void)unused;
    hsa_device_type_t type;
    HSA(hsa_agent_get_info(agent, HSA_AGENT_INFO_DEVICE, &type));
    if (type == HSA_DEVICE_TYPE_CPU) {
        rig.host = agent;
        hsa_amd_agent_iterate_memory_pools(agent, take_first_pool, &rig.host_pool);
    } else {
        struct gpu *gpu = &rig.gpus[rig.gpu_count++];
        *gpu = (struct gpu){.agent = agent};
        hsa_amd_agent_iterate_memory_pools(agent, take_first_pool, &gpu->pool);
    }
    return HSA_STATUS_SUCCESS;
}

static void load_kernels(struct gpu *gpu)
{
    int file = open(KERNELS, O_RDONLY);
    hsa_code_object_reader_t reader;
    HSA(hsa_code_object_reader_create_from_file(file, &reader));
    HSA(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
                                  &gpu->executable));
    HSA(hsa_executable_load_agent_code_object(gpu->executable, gpu->agent, reader, NULL, NULL));
    HSA(hsa_executable_freeze(gpu->executable, NULL));
    HSA(hsa_code_object_reader_destroy(reader));
    close(file);
}

void rig_start(void)
{
    rig.gpu_count = 0;
    HSA(hsa_init());
    HSA(hsa_iterate_agents(add_agent, NULL));
    for (unsigned i = 0; i < rig.gpu_count; i++)
        load_kernels(&rig.gpus[i]);
}

void rig_stop(void)
{
    for (unsigned i = 0; i < rig.gpu_count; i++)
        HSA(hsa_executable_destroy(rig.gpus[i].executable));
    HSA(hsa_shut_down());
}

static void on_queue_error(hsa_status_t status, hsa_queue_t *queue, void *unused)
{
    (void)queue, (void)unused;
    rig.queue_error = status;
}

hsa_queue_t *new_queue(unsigned gpu)
{
    hsa_queue_t *queue;
    HSA(hsa_queue_create(rig.gpus[gpu].agent, RING_PACKETS, HSA_QUEUE_TYPE_MULTI, on_queue_error,
                         NULL, 0, 0, &queue));
    return queue;
}

hsa_signal_t new_signal(hsa_signal_value_t value)
{
    hsa_signal_t signal;
    HSA(hsa_signal_create(value, 0, NULL, &signal));
    return signal;
}

void *new_shared(size_t size)
{
    void *memory;
    hsa_agent_t agents[8];
    for (unsigned i = 0; i < rig.gpu_count; i++)
        agents[i] = rig.gpus[i].agent;
    HSA(hsa_amd_memory_pool_allocate(rig.host_pool, size, 0, &memory));
    HSA(hsa_amd_agents_allow_access(rig.gpu_count, agents, NULL, memory));
    return memset(memory, 0, size);
}

void *new_vram(unsigned gpu, size_t size)
{
    void *memory;
    HSA(hsa_amd_memory_pool_allocate(rig.gpus[gpu].pool, size, 0, &memory));
    return memory;
}

hsa_kernel_dispatch_packet_t new_dispatch(unsigned gpu, const char *kernel, uint32_t workgroups,
                                          uint16_t workgroup_size,
                                          struct kernel_arguments arguments)
{
    hsa_kernel_dispatch_packet_t packet = {
        .header = HSA_PACKET_TYPE_KERNEL_DISPATCH | SYSTEM_FENCES,
        .setup = 1,
        .workgroup_size_x = workgroup_size,
        .workgroup_size_y = 1,
        .workgroup_size_z = 1,
        .grid_size_x = workgroups * workgroup_size,
        .grid_size_y = 1,
        .grid_size_z = 1,
        .kernarg_address = memcpy(new_shared(KERNARG_BYTES), &arguments, sizeof arguments),
        .completion_signal = new_signal(1),
    };
    char name[64];
    snprintf(name, sizeof name, "%s.kd", kernel);
    hsa_executable_symbol_t symbol;
    HSA(hsa_executable_get_symbol_by_name(rig.gpus[gpu].executable, name, &rig.gpus[gpu].agent,
                                          &symbol));
    HSA(hsa_executable_symbol_get_info(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT,
                                       &packet.kernel_object));
    HSA(hsa_executable_symbol_get_info(symbol,
                                       HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE,
                                       &packet.private_segment_size));
    return packet;
}

uint64_t enqueue(hsa_queue_t *queue, const void *packet)
{
    uint32_t words[16];
    memcpy(words, packet, sizeof words);
    uint64_t index = hsa_queue_add_write_index_relaxed(queue, 1);
    AWAIT(index - hsa_queue_load_read_index_scacquire(queue) < queue->size);
#ifdef __SANITIZE_THREAD__ // which cannot see that load
    __tsan_acquire(queue);
#endif
    uint32_t *slot = (uint32_t *)queue->base_address + index % queue->size * 16;
    memcpy(slot + 1, words + 1, sizeof words - sizeof words[0]);
    poke(slot, words[0]);
    return index;
}

void submit(hsa_queue_t *queue, const void *packet)
{
    hsa_signal_store_screlease(queue->doorbell_signal, (hsa_signal_value_t)enqueue(queue, packet));
}

hsa_signal_t launch(hsa_queue_t *queue, const char *kernel, uint32_t workgroups,
                    uint16_t workgroup_size, struct kernel_arguments arguments)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, kernel, workgroups, workgroup_size, arguments);
    submit(queue, &packet);
    return packet.completion_signal;
}

// Sleeps without a time limit, so a lost interrupt shows as a hang.
void finish(hsa_signal_t signal)
{
    while (hsa_signal_wait_scacquire(signal, HSA_SIGNAL_CONDITION_EQ, 0, UINT64_MAX,
                                     HSA_WAIT_STATE_BLOCKED))
        ;
}

struct pm4_packet new_pm4_packet(const uint32_t *commands, size_t size)
{
    void *buffer = memcpy(new_shared(size), commands, size);
    return (struct pm4_packet){.header = HSA_PACKET_TYPE_VENDOR_SPECIFIC,
                               .format = 1,
                               .jump = {PM4(IT_INDIRECT_BUFFER, 4), ADDRESS(buffer),
                                        size / sizeof *commands | INDIRECT_BUFFER_VALID},
                               .dwords_left = 10,
                               .completion_signal = new_signal(1)};
}

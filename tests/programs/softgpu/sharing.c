// Memory and signals of another process, which is at the other end of standard input.
#include "rig.h"

enum {
    SIZE = 4 << 20, // the runtime carves smaller allocations out of blocks that it keeps
    VALUE = 77,
};

struct handles {
    hsa_amd_ipc_memory_t memory, freed;
    hsa_amd_ipc_signal_t signal;
};

static void exports_to_a_peer(void)
{
    struct handles handles;
    hsa_signal_t stored;
    uint32_t *memory = new_vram(0, SIZE), *freed = new_vram(0, SIZE), *result = new_shared(SIZE);
    HSA(hsa_amd_signal_create(1, 0, NULL, HSA_AMD_SIGNAL_IPC, &stored));
    HSA(hsa_amd_ipc_signal_create(stored, &handles.signal));
    HSA(hsa_amd_ipc_memory_create(memory, SIZE, &handles.memory));
    HSA(hsa_amd_ipc_memory_create(freed, SIZE, &handles.freed));
    HSA(hsa_amd_memory_pool_free(freed));

    // The copy waits for the peer's kernel.
    hsa_signal_t copied = new_signal(1);
    HSA(hsa_amd_memory_async_copy(result, rig.host, memory, rig.gpus[0].agent, SIZE, 1, &stored,
                                  copied));
    CHECK_EQUAL(write(STDIN_FILENO, &handles, sizeof handles), sizeof handles);
    finish(copied);
    CHECK_EQUAL(result[63], VALUE);
    CHECK_EQUAL(result[64], 0);
}

static void imports_from_a_peer(void)
{
    struct handles handles;
    CHECK_EQUAL(read(STDIN_FILENO, &handles, sizeof handles), sizeof handles);
    unsigned gpu = rig.gpu_count - 1;
    const hsa_agent_t *agent = &rig.gpus[gpu].agent;
    void *memory, *other;
    CHECK(hsa_amd_ipc_memory_attach(&handles.freed, SIZE, 1, agent, &other));
    for (int word = 0; word < 4; word++) {
        hsa_amd_ipc_memory_t damaged = handles.memory;
        damaged.handle[word] ^= 1 << 30;
        CHECK(hsa_amd_ipc_memory_attach(&damaged, SIZE, 1, agent, &other));
    }
    HSA(hsa_amd_ipc_memory_attach(&handles.memory, SIZE, 1, agent, &memory));
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(gpu, "store", 1, 64, (struct kernel_arguments){.out = memory, .value = VALUE});
    HSA(hsa_amd_ipc_signal_attach(&handles.signal, &packet.completion_signal));
    submit(new_queue(gpu), &packet);
    finish(packet.completion_signal);

    CHECK_EQUAL(read(STDIN_FILENO, &handles, 1), 0);
    HSA(hsa_amd_ipc_memory_detach(memory));
    CHECK(hsa_amd_ipc_memory_attach(&handles.memory, SIZE, 1, agent, &other));
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(exports_to_a_peer),
        SCENARIO(imports_from_a_peer),
    };
    if (argc > 1)
        rig_start();
    _exit(RUN_SCENARIO(scenarios, argv));
}

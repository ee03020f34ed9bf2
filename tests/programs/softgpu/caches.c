// Coarse-grained memory under too weak a fence, and then under the right one. Needs two GPUs.
#include "rig.h"

enum {
    NONE = HSA_FENCE_SCOPE_NONE,
    AGENT = HSA_FENCE_SCOPE_AGENT,
    SYSTEM = HSA_FENCE_SCOPE_SYSTEM,
    PAGE = 4096,
};

static hsa_queue_t *queues[2];

static hsa_status_t find_coarse_pool(hsa_amd_memory_pool_t pool, void *result)
{
    uint32_t flags;
    HSA(hsa_amd_memory_pool_get_info(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS, &flags));
    *(hsa_amd_memory_pool_t *)result = pool;
    return flags & HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED ? HSA_STATUS_INFO_BREAK
                                                                  : HSA_STATUS_SUCCESS;
}

static uint32_t *for_both_gpus(void *memory)
{
    const hsa_agent_t both[] = {rig.gpus[0].agent, rig.gpus[1].agent};
    HSA(hsa_amd_agents_allow_access(2, both, NULL, memory));
    return memory;
}

static uint32_t *new_coarse(size_t size)
{
    hsa_amd_memory_pool_t pool;
    void *memory;
    CHECK_EQUAL(hsa_amd_agent_iterate_memory_pools(rig.host, find_coarse_pool, &pool),
                HSA_STATUS_INFO_BREAK);
    HSA(hsa_amd_memory_pool_allocate(pool, size, 0, &memory));
    return memset(for_both_gpus(memory), 0, size);
}

static uint16_t header(int type, int acquire, int release)
{
    return type | acquire << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
           release << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
}

static void run(unsigned gpu, const char *kernel, int acquire, int release,
                struct kernel_arguments arguments)
{
    hsa_kernel_dispatch_packet_t packet = new_dispatch(gpu, kernel, 1, 1, arguments);
    packet.header = header(HSA_PACKET_TYPE_KERNEL_DISPATCH, acquire, release);
    submit(queues[gpu], &packet);
    finish(packet.completion_signal);
}

static void barrier(int acquire, int release)
{
    hsa_barrier_and_packet_t packet = {header(HSA_PACKET_TYPE_BARRIER_AND, acquire, release),
                                       .completion_signal = new_signal(1)};
    submit(queues[0], &packet);
    finish(packet.completion_signal);
}

static void run_commands(const uint32_t *commands, size_t size, int release)
{
    struct pm4_packet packet = new_pm4_packet(commands, size);
    packet.header = header(HSA_PACKET_TYPE_VENDOR_SPECIFIC, NONE, release);
    submit(queues[0], &packet);
    finish(packet.completion_signal);
}

static uint32_t read_by_kernel(unsigned gpu, uint32_t *word, int acquire)
{
    uint32_t *result = new_shared(sizeof *result);
    run(gpu, "copy", acquire, AGENT, (struct kernel_arguments){.flag = word, .out = result});
    return *result;
}

static void copy_by_sdma(void *to, hsa_agent_t to_agent, const void *from, hsa_agent_t from_agent)
{
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_memory_async_copy(to, to_agent, from, from_agent, sizeof(uint32_t), 0, NULL, done));
    finish(done);
}

static uint32_t read_by_sdma(const uint32_t *word)
{
    uint32_t *result = new_shared(sizeof *result);
    copy_by_sdma(result, rig.host, word, rig.gpus[0].agent);
    return *result;
}

static void write_by_sdma(uint32_t *word, uint32_t value)
{
    void *source = memcpy(new_shared(sizeof value), &value, sizeof value);
    copy_by_sdma(word, rig.gpus[0].agent, source, rig.host);
}

static void the_host_sees_a_write_after_a_system_release(void)
{
    uint32_t *words = new_coarse(PAGE);
    run(0, "store", SYSTEM, AGENT, (struct kernel_arguments){.out = words, .value = 5});
    CHECK_EQUAL(read_by_kernel(0, words, AGENT), 5);
    CHECK_EQUAL(words[0], 0);
    words[1] = 6;
    barrier(NONE, SYSTEM);
    CHECK_EQUAL(words[0], 5);
    CHECK_EQUAL(words[1], 6);
}

static void sdma_and_peers_see_a_write_after_a_system_release(void)
{
    uint32_t *word = for_both_gpus(new_vram(0, PAGE));
    write_by_sdma(word, 4);
    run(0, "store", SYSTEM, AGENT, (struct kernel_arguments){.out = word, .value = 5});
    CHECK_EQUAL(read_by_sdma(word), 4);
    CHECK_EQUAL(read_by_kernel(1, word, SYSTEM), 4);
    run(0, "nothing", NONE, SYSTEM, (struct kernel_arguments){0});
    CHECK_EQUAL(read_by_sdma(word), 5);
    CHECK_EQUAL(read_by_kernel(1, word, SYSTEM), 5);
}

static void data_is_stale_until_an_acquire(void)
{
    uint32_t *word = new_coarse(PAGE), *result = new_shared(sizeof *result);
    CHECK_EQUAL(read_by_kernel(0, word, SYSTEM), 0);
    *word = 1;
    CHECK_EQUAL(read_by_kernel(0, word, NONE), 0);
    CHECK_EQUAL(read_by_kernel(0, word, SYSTEM), 1);
    *word = 2;
    barrier(SYSTEM, NONE);
    CHECK_EQUAL(read_by_kernel(0, word, NONE), 2);
    *word = 3;
    for (uint32_t acquires = 0; acquires < 2; acquires++) {
        run(0, "fetch", NONE, NONE, (struct kernel_arguments){word, result, acquires});
        CHECK_EQUAL(*result, 2 + acquires);
    }
}

static void an_acquire_keeps_what_the_gpu_wrote(void)
{
    uint32_t *words = new_coarse(PAGE);
    run(0, "store", SYSTEM, NONE, (struct kernel_arguments){.out = words, .value = 5});
    words[1] = 6;
    CHECK_EQUAL(read_by_kernel(0, words + 1, SYSTEM), 6);
    CHECK_EQUAL(read_by_kernel(0, words, SYSTEM), 5);
}

// The second kernel reads the page before it writes, and stores what the stale page holds.
static void a_store_to_a_stale_page_arrives(void)
{
    uint32_t *words = new_coarse(PAGE);
    CHECK_EQUAL(read_by_kernel(0, words, SYSTEM), 0);
    words[1] = UINT32_MAX;
    run(0, "copy", NONE, SYSTEM, (struct kernel_arguments){.flag = words, .out = words + 1});
    CHECK_EQUAL(words[1], 0);
}

// The host, SDMA, and two queues of one GPU and one of another each have a word, all in one page.
static void neighbours_in_a_page_keep_their_words(void)
{
    enum {
        KERNELS = 3,
        ROUNDS = 50
    };
    hsa_queue_t *writers[KERNELS] = {queues[0], new_queue(0), queues[1]};
    uint32_t *words = new_coarse(PAGE), *by_host = words + KERNELS, *by_sdma = by_host + 1;
    for (uint32_t round = 1; round <= ROUNDS; round++) {
        hsa_signal_t done[KERNELS];
        for (unsigned i = 0; i < KERNELS; i++) {
            hsa_kernel_dispatch_packet_t packet =
                new_dispatch(writers[i] == queues[1], "store", 1, 1,
                             (struct kernel_arguments){.out = words + i, .value = round});
            packet.header = header(HSA_PACKET_TYPE_KERNEL_DISPATCH, round % 2 * SYSTEM, SYSTEM);
            submit(writers[i], &packet);
            done[i] = packet.completion_signal;
        }
        poke(by_host, round);
        write_by_sdma(by_sdma, round);
        for (unsigned i = 0; i < KERNELS; i++)
            finish(done[i]);
        for (const uint32_t *word = words; word <= by_sdma; word++)
            CHECK_EQUAL(*word, round);
    }
}

static void arguments_are_stale_until_an_acquire(void)
{
    struct kernel_arguments *arguments = (struct kernel_arguments *)new_coarse(PAGE);
    uint32_t *result = new_shared(sizeof *result);
    const int acquires[] = {SYSTEM, NONE, SYSTEM}, expected[] = {0, 0, 2};
    *arguments = (struct kernel_arguments){.out = result};
    read_by_kernel(0, &arguments->value, SYSTEM);
    for (int i = 1; i < 3; i++) {
        hsa_kernel_dispatch_packet_t packet = new_dispatch(0, "store", 1, 1, *arguments);
        packet.header = header(HSA_PACKET_TYPE_KERNEL_DISPATCH, acquires[i], SYSTEM);
        packet.kernarg_address = arguments;
        arguments->value = i;
        submit(queues[0], &packet);
        finish(packet.completion_signal);
        CHECK_EQUAL(*result, expected[i]);
    }
}

static void a_running_kernel_publishes_with_a_fence(void)
{
    for (uint32_t releases = 0; releases < 2; releases++) {
        uint32_t *word = new_coarse(PAGE), *flags = new_shared(2 * sizeof *flags);
        hsa_signal_t done =
            launch(queues[0], "publish", 1, 1, (struct kernel_arguments){flags, word, releases});
        AWAIT(peek(flags + 1));
        CHECK_EQUAL(peek(word), releases);
        poke(flags, 1);
        finish(done);
        CHECK_EQUAL(*word, 1);
    }
}

static void a_kernel_that_polls_its_gpus_memory_sees_a_copy(void)
{
    uint32_t *word = new_vram(0, PAGE), *begun = new_shared(sizeof *begun);
    write_by_sdma(word, 0);
    hsa_signal_t done =
        launch(queues[0], "poll", 1, 1, (struct kernel_arguments){.flag = word, .out = begun});
    AWAIT(peek(begun));
    linger();
    write_by_sdma(word, 1);
    AWAIT(!is_pending(done));
}

static void a_pm4_write_needs_acquire_mem_or_a_release(void)
{
    enum {
        WRITE_DATA = 0x37,
        ACQUIRE_MEM = 0x58,
        TO_L2 = 2 << 8,
        TC_WB_ACTION = 1 << 18,
    };
    uint32_t *words = new_coarse(PAGE);
    const uint32_t first[] = {PM4(WRITE_DATA, 5), TO_L2, ADDRESS(words), 7};
    const uint32_t second[] = {PM4(WRITE_DATA, 5), TO_L2, ADDRESS(words + 1), 8};
    const uint32_t flush[] = {PM4(ACQUIRE_MEM, 7), TC_WB_ACTION, UINT32_MAX, UINT8_MAX, 0, 0, 0};
    run_commands(first, sizeof first, NONE);
    CHECK_EQUAL(words[0], 0);
    run_commands(flush, sizeof flush, NONE);
    CHECK_EQUAL(words[0], 7);
    run_commands(second, sizeof second, SYSTEM);
    CHECK_EQUAL(words[1], 8);
}

static void more_than_the_cache_holds_all_arrives(void)
{
    enum {
        GROUPS = 1000,
        WORDS = GROUPS * 256
    };
    uint32_t *from = new_coarse(WORDS * sizeof *from), *to = new_coarse((WORDS + 1) * sizeof *to);
    for (uint32_t i = 0; i < WORDS; i++)
        from[i] = i * 2654435761U;
    finish(launch(queues[0], "copy", GROUPS, 256,
                  (struct kernel_arguments){.flag = from, .out = to + 1}));
    CHECK(!memcmp(to + 1, from, WORDS * sizeof *from));
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(the_host_sees_a_write_after_a_system_release),
        SCENARIO(sdma_and_peers_see_a_write_after_a_system_release),
        SCENARIO(data_is_stale_until_an_acquire),
        SCENARIO(an_acquire_keeps_what_the_gpu_wrote),
        SCENARIO(a_store_to_a_stale_page_arrives),
        SCENARIO(neighbours_in_a_page_keep_their_words),
        SCENARIO(arguments_are_stale_until_an_acquire),
        SCENARIO(a_running_kernel_publishes_with_a_fence),
        SCENARIO(a_kernel_that_polls_its_gpus_memory_sees_a_copy),
        SCENARIO(a_pm4_write_needs_acquire_mem_or_a_release),
        SCENARIO(more_than_the_cache_holds_all_arrives),
    };
    if (argc > 1) {
        rig_start();
        queues[0] = new_queue(0);
        queues[1] = new_queue(1);
    }
    _exit(RUN_SCENARIO(scenarios, argv));
}

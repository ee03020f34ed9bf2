// Copies and fills, by the SDMA engines unless the runtime is told to use its kernels.
#include "rig.h"

static uint8_t pattern(size_t index)
{
    return (uint8_t)(index * 7 + index / 251);
}

static uint8_t *fill_with_pattern(uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = pattern(i);
    return bytes;
}

static void copy(void *to, hsa_agent_t to_agent, const void *from, hsa_agent_t from_agent,
                 size_t size)
{
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_memory_async_copy(to, to_agent, from, from_agent, size, 0, NULL, done));
    finish(done);
    HSA(hsa_signal_destroy(done));
}

static void a_copy_passes_through_every_gpu(void)
{
    enum {
        SIZE = 5 * 1024 * 1024 + 3
    }; // more than one packet holds
    uint8_t *source = fill_with_pattern(new_shared(SIZE + 1), SIZE + 1), *at = source + 1;
    hsa_agent_t holder = rig.host;
    for (unsigned gpu = 0; gpu < rig.gpu_count; gpu++) {
        uint8_t *next = new_vram(gpu, SIZE);
        if (gpu) {
            const hsa_agent_t both[] = {holder, rig.gpus[gpu].agent};
            HSA(hsa_amd_agents_allow_access(2, both, NULL, at));
            HSA(hsa_amd_agents_allow_access(2, both, NULL, next));
        }
        copy(next, rig.gpus[gpu].agent, at, holder, SIZE);
        at = next;
        holder = rig.gpus[gpu].agent;
    }
    uint8_t *result = new_shared(SIZE + 1);
    copy(result, rig.host, at, holder, SIZE);
    CHECK(!memcmp(result, source + 1, SIZE));
    CHECK_EQUAL(result[SIZE], 0);
}

// When the runtime makes these with its kernels, it keeps their arguments in a ring of 64.
static void a_burst_of_copies_within_one_gpu_all_arrive(void)
{
    enum {
        COPIES = 300,
        PIECE = 101,
        SIZE = COPIES * PIECE
    };
    hsa_agent_t gpu = rig.gpus[0].agent;
    uint8_t *source = fill_with_pattern(new_shared(SIZE), SIZE), *result = new_shared(SIZE);
    uint8_t *from = new_vram(0, SIZE), *to = new_vram(0, SIZE + 1);
    copy(from, gpu, source, rig.host, SIZE);
    for (size_t misalignment = 0; misalignment < 2; misalignment++) {
        hsa_signal_t done = new_signal(COPIES);
        for (size_t at = 0; at < SIZE; at += PIECE)
            HSA(hsa_amd_memory_async_copy(to + misalignment + at, gpu, from + at, gpu, PIECE, 0,
                                          NULL, done));
        finish(done);
        copy(result, rig.host, to + misalignment, gpu, SIZE);
        CHECK(!memcmp(result, source, SIZE));
    }
}

static void a_copy_waits_for_its_dependency_and_is_timed(void)
{
    enum {
        SIZE = 4096,
        ROUNDING_NS = 1000
    };
    HSA(hsa_amd_profiling_async_copy_enable(true));
    uint8_t *vram = new_vram(0, SIZE), *result = new_shared(SIZE);
    copy(vram, rig.gpus[0].agent, fill_with_pattern(new_shared(SIZE), SIZE), rig.host, SIZE);

    hsa_signal_t dependency = new_signal(1), done = new_signal(1);
    HSA(hsa_amd_memory_async_copy(result, rig.host, vram, rig.gpus[0].agent, SIZE, 1, &dependency,
                                  done));
    linger();
    CHECK(is_pending(done) && result[1] == 0);
    uint64_t released, finished;
    HSA(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &released));
    hsa_signal_store_screlease(dependency, 0);
    finish(done);
    HSA(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &finished));
    CHECK_EQUAL(result[1], pattern(1));

    hsa_amd_profiling_async_copy_time_t time;
    HSA(hsa_amd_profiling_get_async_copy_time(done, &time));
    CHECK(released - ROUNDING_NS <= time.start && time.start < time.end &&
          time.end <= finished + ROUNDING_NS);
}

static void copy_box(hsa_dim3_t from, hsa_dim3_t to, hsa_dim3_t range)
{
    enum {
        SIZE = 1 << 16,
        FROM_ROW = 64,
        FROM_SLICE = 1024,
        TO_ROW = 128,
        TO_SLICE = 4096
    };
    uint8_t *source = fill_with_pattern(new_shared(SIZE), SIZE), *result = new_shared(SIZE);
    uint8_t *vram = new_vram(0, SIZE);
    HSA(hsa_amd_memory_fill(vram, 0, SIZE / sizeof(uint32_t)));
    hsa_signal_t done = new_signal(1);
    HSA(hsa_amd_memory_async_copy_rect(&(hsa_pitched_ptr_t){vram, TO_ROW, TO_SLICE}, &to,
                                       &(hsa_pitched_ptr_t){source, FROM_ROW, FROM_SLICE}, &from,
                                       &range, rig.gpus[0].agent, hsaHostToDevice, 0, NULL, done));
    finish(done);
    copy(result, rig.host, vram, rig.gpus[0].agent, SIZE);
    for (unsigned i = 0; i < SIZE; i++) {
        unsigned x = i % TO_ROW - to.x, y = i % TO_SLICE / TO_ROW - to.y, z = i / TO_SLICE - to.z;
        bool in_box = x < range.x && y < range.y && z < range.z;
        CHECK_EQUAL(
            result[i],
            in_box ? pattern(from.x + x + (from.y + y) * FROM_ROW + (from.z + z) * FROM_SLICE) : 0);
    }
}

// In elements of 1, 2 and 16 bytes.
static void a_rectangular_copy_moves_only_its_box(void)
{
    copy_box((hsa_dim3_t){3, 2, 1}, (hsa_dim3_t){5, 7, 2}, (hsa_dim3_t){13, 5, 3});
    copy_box((hsa_dim3_t){2, 0, 0}, (hsa_dim3_t){6, 1, 0}, (hsa_dim3_t){10, 9, 1});
    copy_box((hsa_dim3_t){16, 1, 3}, (hsa_dim3_t){32, 0, 1}, (hsa_dim3_t){48, 4, 7});
}

// A copy takes at least 60 bytes of a ring of 1 MiB.
static void the_sdma_ring_wraps(void)
{
    enum {
        COPIES = 20000
    };
    uint8_t *source = fill_with_pattern(new_shared(COPIES), COPIES), *result = new_shared(COPIES);
    uint8_t *vram = new_vram(0, COPIES);
    hsa_signal_t done = new_signal(COPIES);
    for (int i = 0; i < COPIES; i++)
        HSA(hsa_amd_memory_async_copy(vram + i, rig.gpus[0].agent, source + i, rig.host, 1, 0, NULL,
                                      done));
    finish(done);
    copy(result, rig.host, vram, rig.gpus[0].agent, COPIES);
    CHECK(!memcmp(result, source, COPIES));
}

// Without the SVM interface, the device's address for locked memory is not the host's.
static void locked_memory_is_the_programs_own(void)
{
    enum {
        WORDS = 64 * 100
    };
    uint32_t *block = calloc(WORDS + 2, sizeof *block), *words = block + 1;
    void *on_device;
    HSA(hsa_amd_memory_lock(words, WORDS * sizeof *words, NULL, 0, &on_device));
    finish(launch(new_queue(0), "store", 100, 64, (struct kernel_arguments){NULL, on_device, 9}));
    for (int i = -1; i <= WORDS; i++)
        CHECK_EQUAL(words[i], i < 0 || i == WORDS ? 0 : 9);
    printf("%s address\n", on_device == words ? "same" : "second");
    HSA(hsa_amd_memory_unlock(words));
    free(block);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(a_copy_passes_through_every_gpu),
        SCENARIO(a_burst_of_copies_within_one_gpu_all_arrive),
        SCENARIO(a_copy_waits_for_its_dependency_and_is_timed),
        SCENARIO(a_rectangular_copy_moves_only_its_box),
        SCENARIO(the_sdma_ring_wraps),
        SCENARIO(locked_memory_is_the_programs_own),
    };
    if (argc > 1)
        rig_start();
    return RUN_SCENARIO(scenarios, argv);
}

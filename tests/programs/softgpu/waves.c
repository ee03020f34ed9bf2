// Where waves run, how many at once, and what they may wait for.
#include "rig.h"

#include <hsa/amd_hsa_queue.h>

// An MI210.
enum {
    ENGINES = 8,
    CUS = 104,
    WAVES_PER_CU = 4 * 8,
    WAVE_SLOTS = CUS * WAVES_PER_CU,
};

static hsa_queue_t *queue;
static uint32_t *flag, *out;

struct place {
    unsigned engine, cu, simd, slot;
};

static struct place place_of_wave(unsigned wave)
{
    AWAIT(peek(out + 1 + wave) != UINT32_MAX);
    uint32_t id = out[1 + wave];
    return (struct place){id >> 13 & 7, id >> 8 & 15, id >> 4 & 3, id & 15};
}

static hsa_signal_t report_places(hsa_queue_t *on, uint32_t workgroups, uint32_t lds_bytes)
{
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(0, "report_place", workgroups, 256, (struct kernel_arguments){flag, out, 0});
    packet.group_segment_size = lds_bytes;
    submit(on, &packet);
    return packet.completion_signal;
}

// Exactly this many waves become resident, each in a place of its own that the topology has.
static void check_residents(unsigned waves)
{
    AWAIT(peek(out) >= waves);
    linger();
    CHECK_EQUAL(peek(out), waves);
    static bool taken[ENGINES][CUS / ENGINES][4][8];
    for (unsigned wave = 0; wave < waves; wave++) {
        struct place place = place_of_wave(wave);
        CHECK(place.cu < CUS / ENGINES && place.slot < 8);
        CHECK(!taken[place.engine][place.cu][place.simd][place.slot]);
        taken[place.engine][place.cu][place.simd][place.slot] = true;
    }
}

static void release_and_count(hsa_signal_t done, unsigned waves)
{
    poke(flag, 1);
    finish(done);
    AWAIT(peek(out) == waves);
}

static void a_large_grid_fills_every_slot_once(void)
{
    hsa_signal_t done = report_places(queue, 1000, 0);
    check_residents(WAVE_SLOTS);
    release_and_count(done, 4000);
}

static void two_queues_share_no_slot(void)
{
    hsa_signal_t first = report_places(queue, 300, 0), second = report_places(new_queue(0), 400, 0);
    check_residents(700 * 4);
    release_and_count(first, 700 * 4);
    finish(second);
}

static void lds_limits_the_workgroups_of_a_compute_unit(void)
{
    hsa_signal_t done = report_places(queue, 500, 20000); // three fit in 64 KiB
    check_residents(CUS * 3 * 4);
    release_and_count(done, 2000);
}

// The driver deals the mask's bits to the shader engines in turn.
static void a_cu_mask_confines_waves(void)
{
    const uint32_t mask[4] = {1 << 11, 0, 0, 1 << (103 - 96)};
    HSA(hsa_amd_queue_cu_set_mask(queue, 128, mask));
    hsa_signal_t done = report_places(queue, 50, 0);
    check_residents(2 * WAVES_PER_CU);
    release_and_count(done, 200);
    for (unsigned wave = 0; wave < 200; wave++) {
        struct place place = place_of_wave(wave);
        unsigned bit = place.cu * ENGINES + place.engine;
        CHECK(bit == 11 || bit == 103);
    }
}

static void workgroups_of_one_dispatch_can_spin_for_each_other(void)
{
    finish(launch(queue, "rendezvous", CUS, 64, (struct kernel_arguments){NULL, out, CUS}));
}

static void kernels_on_different_queues_can_spin_for_each_other(void)
{
    enum {
        QUEUES = 12
    }; // more than the host has cores, as a rule
    hsa_signal_t done[QUEUES];
    for (int i = 0; i < QUEUES; i++)
        done[i] = launch(new_queue(0), "rendezvous", 2, 64,
                         (struct kernel_arguments){NULL, out, 2 * QUEUES});
    for (int i = 0; i < QUEUES; i++)
        finish(done[i]);
}

static void a_kernel_that_fills_the_gpu_stalls_no_other_queue(void)
{
    hsa_signal_t hog = launch(queue, "spin", 300, 1024, (struct kernel_arguments){flag, out, 0});
    AWAIT(peek(out) == WAVE_SLOTS / 16);

    uint32_t *vram = new_vram(0, 4096), one = 1;
    HSA(hsa_memory_copy(vram, &one, sizeof one));
    CHECK(is_pending(hog));
    finish(launch(new_queue(0), "store", 1, 1, (struct kernel_arguments){NULL, flag, 1}));
    finish(hog);
    CHECK_EQUAL(*out, 300);
}

static void run_with_scratch(const char *kernel, unsigned workgroups)
{
    enum {
        ENTRIES = 8
    };
    flag[0] = flag[1] = 0;
    hsa_signal_t done =
        launch(queue, kernel, workgroups, 64, (struct kernel_arguments){flag, out, ENTRIES});
    AWAIT(peek(flag + 1) == workgroups);
    poke(flag, 1);
    finish(done);
    for (unsigned id = 0; id < workgroups * 64; id++)
        CHECK_EQUAL(out[id], ENTRIES * id + ENTRIES * (ENTRIES - 1) / 2);
}

// The runtime keeps small scratch, and takes large scratch back after one dispatch.
static void scratch_is_requested_grown_and_returned(void)
{
    volatile amd_queue_t *descriptor = (amd_queue_t *)queue;
    CHECK_EQUAL(descriptor->compute_tmpring_size, 0);
    for (int round = 0; round < 2; round++) {
        run_with_scratch("small_scratch", 100);
        linger();
        CHECK(descriptor->compute_tmpring_size != 0);
        run_with_scratch("large_scratch", 20);
        AWAIT(descriptor->compute_tmpring_size == 0);
    }
}

static void scratch_slots_limit_the_waves(void)
{
    enum {
        SLOTS = 16,
        WAVES_MASK = 0xfff,
        WORKGROUPS = 100
    };
    run_with_scratch("small_scratch", 1);
    // As the runtime does when memory is short.
    volatile amd_queue_t *descriptor = (amd_queue_t *)queue;
    descriptor->compute_tmpring_size = (descriptor->compute_tmpring_size & ~WAVES_MASK) | SLOTS;

    flag[0] = flag[1] = 0;
    hsa_signal_t done =
        launch(queue, "small_scratch", WORKGROUPS, 64, (struct kernel_arguments){flag, out, 1});
    AWAIT(peek(flag + 1) >= SLOTS);
    linger();
    CHECK_EQUAL(peek(flag + 1), SLOTS);
    poke(flag, 1);
    finish(done);
    for (unsigned id = 0; id < WORKGROUPS * 64; id++)
        CHECK_EQUAL(out[id], id);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(a_large_grid_fills_every_slot_once),
        SCENARIO(two_queues_share_no_slot),
        SCENARIO(lds_limits_the_workgroups_of_a_compute_unit),
        SCENARIO(a_cu_mask_confines_waves),
        SCENARIO(workgroups_of_one_dispatch_can_spin_for_each_other),
        SCENARIO(kernels_on_different_queues_can_spin_for_each_other),
        SCENARIO(a_kernel_that_fills_the_gpu_stalls_no_other_queue),
        SCENARIO(scratch_is_requested_grown_and_returned),
        SCENARIO(scratch_slots_limit_the_waves),
    };
    if (argc > 1) {
        enum {
            OUT_BYTES = 1 << 16
        };
        rig_start();
        queue = new_queue(0);
        flag = new_shared(4096);
        out = memset(new_shared(OUT_BYTES), 0xff, OUT_BYTES);
        *out = 0;
    }
    return RUN_SCENARIO(scenarios, argv);
}

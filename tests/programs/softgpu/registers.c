// The counters' registers, driven by PM4 that is written here. The numbers are from the Linux
// driver's gc_9_4_2_offset.h and gc_9_4_2_sh_mask.h.
#include "rig.h"

enum {
    GRBM_GFX_INDEX = 0xc200,
    CP_PERFMON_CNTL = 0xd808,
    GRBM_SELECT = 0xd840,
    GRBM_LO = 0xd040,
    GRBM_LO_1 = 0xd043,
    SQ_SELECT = 0xd9c0,
    SQ_LO = 0xd1c0,
    SQ_CTRL = 0xd9e0,
    SQ_MASK = 0xd9e1,
    SPI_SELECT = 0xd980,
    SPI_HI = 0xd180, // before the low register, unlike any other block's
    TA_SELECT = 0xdac0,
    TA_LO = 0xd2c0,
};

enum {
    RESET = 0,
    START = 1,
    STOP = 2,
    SAMPLE = 0x400,
    CS_EN = 0x40,
    SQ_WAVES = 0x0f0ff000 | 4,
    SQ_LEVEL_WAVES = 0x0f0ff000 | 5,
    SQ_ITEMS = 0x0f0ff000 | 14,
    TA_FLAT_WRITE_WAVEFRONTS = 102,
    SPI_CSN_WAVE = 52,
    GRBM_COUNT = 0,
    GRBM_GUI_ACTIVE = 2,
    ENGINES = 8,
    UNITS = 104,
};

#define EVERYWHERE 0xe0000000U
#define ENGINE(engine) (0x60000000U | (engine) << 16)
#define UNIT(engine, instance) ((engine) << 16 | (instance))
#define SET(address, value) PM4(0x79, 3), (address)-0xc000, (value)
#define RUN(queue, ...) \
    run(queue, (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}))

static hsa_queue_t *queue;
static uint32_t *out;

static void run(hsa_queue_t *on, const uint32_t *commands, size_t size)
{
    struct pm4_packet packet = new_pm4_packet(commands, size);
    submit(on, &packet);
    finish(packet.completion_signal);
}

static uint64_t read_pair(uint32_t index, uint32_t low)
{
    static uint64_t *value;
    value = value ? value : new_shared(sizeof *value);
    RUN(queue, SET(GRBM_GFX_INDEX, index), PM4(0x40, 6), 5 << 8 | 1 << 16, low, 0, ADDRESS(value),
        SET(GRBM_GFX_INDEX, EVERYWHERE));
    return *value;
}

static uint64_t read_sq(void)
{
    uint64_t sum = 0;
    for (uint32_t engine = 0; engine < ENGINES; engine++)
        sum += read_pair(ENGINE(engine), SQ_LO);
    return sum;
}

static void control(uint32_t value)
{
    RUN(queue, SET(CP_PERFMON_CNTL, value));
}

static uint64_t sample_sq(void)
{
    control(START | SAMPLE);
    return read_sq();
}

static void start_sq(uint32_t event)
{
    RUN(queue, SET(SQ_CTRL, CS_EN), SET(SQ_SELECT, event), SET(CP_PERFMON_CNTL, START));
}

static void run_waves_on(hsa_queue_t *on, uint32_t waves)
{
    finish(launch(on, "store", waves, 64, (struct kernel_arguments){.out = out}));
}

static void run_waves(uint32_t waves)
{
    run_waves_on(queue, waves);
}

static void only_what_runs_between_start_and_stop_is_counted(void)
{
    run_waves(1);
    start_sq(SQ_WAVES);
    run_waves(2);
    control(STOP);
    run_waves(4);
    control(START);
    run_waves(8);
    CHECK_EQUAL(sample_sq(), 2 + 8);
    control(RESET);
    CHECK_EQUAL(read_sq(), 0);
    control(START);
    run_waves(16);
    CHECK_EQUAL(sample_sq(), 16);
}

static void results_change_only_when_sampled(void)
{
    start_sq(SQ_WAVES);
    run_waves(3);
    CHECK_EQUAL(read_sq(), 0);
    CHECK_EQUAL(sample_sq(), 3);
    run_waves(4);
    CHECK_EQUAL(read_sq(), 3);
    CHECK_EQUAL(sample_sq(), 7);
}

static void a_counter_keeps_its_value_when_its_event_changes(void)
{
    start_sq(SQ_WAVES);
    run_waves(3);
    RUN(queue, SET(SQ_SELECT, SQ_ITEMS));
    run_waves(2);
    CHECK_EQUAL(sample_sq(), 3 + 2 * 64);
}

static void other_queues_are_counted_and_other_gpus_are_not(void)
{
    start_sq(SQ_WAVES);
    run_waves_on(new_queue(0), 5);
    hsa_queue_t *elsewhere = new_queue(1);
    RUN(elsewhere, SET(CP_PERFMON_CNTL, RESET), SET(CP_PERFMON_CNTL, START));
    hsa_kernel_dispatch_packet_t packet =
        new_dispatch(1, "store", 7, 64, (struct kernel_arguments){.out = out});
    submit(elsewhere, &packet);
    finish(packet.completion_signal);
    CHECK_EQUAL(sample_sq(), 5);
}

static void the_index_steers_a_select_to_one_engine(void)
{
    RUN(queue, SET(GRBM_GFX_INDEX, ENGINE(3)), SET(SQ_SELECT, SQ_WAVES),
        SET(GRBM_GFX_INDEX, EVERYWHERE), SET(SQ_CTRL, CS_EN), SET(CP_PERFMON_CNTL, START));
    run_waves(UNITS);
    CHECK_EQUAL(sample_sq(), UNITS / ENGINES);
    CHECK_EQUAL(read_pair(ENGINE(3), SQ_LO), UNITS / ENGINES);
}

// Bit n of a CU mask is unit n / 8 of engine n % 8.
static void a_compute_unit_counts_its_own_waves(void)
{
    const uint32_t mask[4] = {1 << (2 * ENGINES + 5)};
    HSA(hsa_amd_queue_cu_set_mask(queue, 128, mask));
    RUN(queue, SET(TA_SELECT, TA_FLAT_WRITE_WAVEFRONTS), SET(SPI_SELECT, SPI_CSN_WAVE));
    start_sq(SQ_WAVES);
    run_waves(9);
    CHECK_EQUAL(sample_sq(), 9);
    CHECK_EQUAL(read_pair(ENGINE(5), SQ_LO), 9);
    CHECK_EQUAL(read_pair(ENGINE(5), SPI_HI), UINT64_C(9) << 32);
    CHECK_EQUAL(read_pair(UNIT(5, 2), TA_LO), 9);
    CHECK_EQUAL(read_pair(UNIT(2, 5), TA_LO), 0);
    CHECK_EQUAL(read_pair(UNIT(5, 3), TA_LO), 0);
}

static void the_sq_counts_only_the_units_and_shaders_that_it_is_told_to(void)
{
    start_sq(SQ_WAVES);
    RUN(queue, SET(SQ_MASK, 0x5));
    run_waves(UNITS);
    CHECK_EQUAL(sample_sq(), 2 * ENGINES);
    RUN(queue, SET(SQ_CTRL, 0));
    run_waves(UNITS);
    CHECK_EQUAL(sample_sq(), 2 * ENGINES);
}

static void a_running_kernel_shows_in_a_sample_and_holds_up_a_partial_flush(void)
{
    uint32_t *flag = new_shared(sizeof *flag);
    hsa_queue_t *other = new_queue(0);
    start_sq(SQ_LEVEL_WAVES);
    launch(other, "sleeper", 3, 128, (struct kernel_arguments){flag, out, 0});
    const uint32_t flush[] = {PM4(0x46, 2), 0x407};
    struct pm4_packet packet = new_pm4_packet(flush, sizeof flush);
    submit(other, &packet);
    AWAIT(sample_sq() == 6);
    run(queue, flush, sizeof flush);
    CHECK(is_pending(packet.completion_signal));
    poke(flag, 1);
    finish(packet.completion_signal);
    CHECK_EQUAL(sample_sq(), 0);
}

// The clock is 1.7 GHz, to within 100 ppm. 30 ms pass between two packets.
static void an_idle_gpu_counts_cycles_by_the_clock(void)
{
    uint64_t before = boot_ns();
    RUN(queue, PM4(0x79, 4), GRBM_SELECT - 0xc000, GRBM_COUNT, GRBM_GUI_ACTIVE,
        SET(CP_PERFMON_CNTL, START));
    control(START);
    uint64_t begun = boot_ns();
    linger();
    uint64_t least = boot_ns() - begun;
    control(STOP | SAMPLE);
    uint64_t most = boot_ns() - before, cycles = read_pair(EVERYWHERE, GRBM_LO);
    CHECK(cycles > least * 169 / 100 && cycles < most * 171 / 100);
    CHECK_EQUAL(read_pair(EVERYWHERE, GRBM_LO_1), 0);
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(only_what_runs_between_start_and_stop_is_counted),
        SCENARIO(results_change_only_when_sampled),
        SCENARIO(a_counter_keeps_its_value_when_its_event_changes),
        SCENARIO(other_queues_are_counted_and_other_gpus_are_not),
        SCENARIO(the_index_steers_a_select_to_one_engine),
        SCENARIO(a_compute_unit_counts_its_own_waves),
        SCENARIO(the_sq_counts_only_the_units_and_shaders_that_it_is_told_to),
        SCENARIO(a_running_kernel_shows_in_a_sample_and_holds_up_a_partial_flush),
        SCENARIO(an_idle_gpu_counts_cycles_by_the_clock),
    };
    if (argc > 1) {
        rig_start();
        queue = new_queue(0);
        out = new_shared(UNITS * 64 * sizeof *out);
    }
    return RUN_SCENARIO(scenarios, argv);
}

// What the shader promises the command processor, whatever code it is given.
#include "bare_device.h"
#include "cmocka_all.h"
#include "softgpu/shader/wave.h"

#include <fenv.h>
#include <stdlib.h>

#define S_NOP 0xbf800000
#define S_ENDPGM 0xbf810000
#define S_BRANCH_TO_ITSELF 0xbf82ffff
#define S_BRANCH_BACK_ONE 0xbf82fffe
#define S_SLEEP 0xbf8e0001
#define S_SENDMSG_INTERRUPT 0xbf900001
#define S_MOVK_S8 0xb0080000
#define V_MOV_V1_LITERAL 0x7e0202ff
#define V_ADD_F32_V1_ONE_V1 0x020202f2

static struct bare_device *device;
static struct workgroup *group;

static int set_up(void **state)
{
    (void)state;
    device = bare_device_create(2 * WAVE_LANES);
    group = workgroup_create();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    workgroup_destroy(group);
    bare_device_destroy(device);
    return 0;
}

#define START(...)                                   \
    do {                                             \
        const uint32_t code[] = {__VA_ARGS__};       \
        bare_device_load(device, code, sizeof code); \
        bare_device_start(device, group, 0);         \
    } while (0)

static enum workgroup_state run(int64_t budget)
{
    return workgroup_run(group, device->core, &budget);
}

static void the_budget_counts_every_instruction_of_every_wave(void **state)
{
    (void)state;
    START(S_NOP, S_SENDMSG_INTERRUPT, S_ENDPGM);
    int64_t budget = 100;
    assert_int_equal(workgroup_run(group, device->core, &budget), WORKGROUP_DONE);
    assert_int_equal(budget, 100 - 2 * 3);
    assert_int_equal(device->interrupts, 2);

    bare_device_start(device, group, 0);
    for (int step = 1; step < 2 * 3; step++)
        assert_int_equal(run(1), WORKGROUP_RUNNING);
    assert_int_equal(run(1), WORKGROUP_DONE);
}

static void a_spinning_group_runs_and_a_sleeping_one_waits(void **state)
{
    (void)state;
    START(S_BRANCH_TO_ITSELF);
    assert_int_equal(run(10000), WORKGROUP_RUNNING);
    START(S_SLEEP, S_BRANCH_BACK_ONE);
    assert_int_equal(run(10000), WORKGROUP_WAITING);
}

static void changed_code_is_seen_once_the_cache_is_invalidated(void **state)
{
    (void)state;
    START(S_MOVK_S8 | 1, S_ENDPGM);
    assert_int_equal(run(10), WORKGROUP_DONE);
    device->code[0] = 2;
    for (unsigned expected = 1; expected <= 2; expected++, device->code_generation++) {
        bare_device_start(device, group, 0);
        assert_int_equal(run(10), WORKGROUP_DONE);
        assert_int_equal(group->waves[0].sgpr[8], expected);
    }
}

static void the_host_threads_rounding_mode_is_neither_used_nor_changed(void **state)
{
    (void)state;
    START(V_MOV_V1_LITERAL, float_bits(0x1p-30F), V_ADD_F32_V1_ONE_V1, S_ENDPGM);
    fesetround(FE_UPWARD);
    assert_int_equal(run(10), WORKGROUP_DONE);
    volatile float tiny = 0x1p-30F, sum = 1 + tiny;
    fesetround(FE_TONEAREST);
    assert_int_equal(group->waves[0].vgpr[1][0], float_bits(1));
    assert_true(sum > 1);
}

static void a_partial_group_numbers_only_its_own_work_items(void **state)
{
    (void)state;
    memcpy(device->dispatch.workgroup_size, (uint32_t[]){8, 8, 4}, sizeof(uint32_t[3]));
    memcpy(device->dispatch.grid_size, (uint32_t[]){8 + 5, 7, 3}, sizeof(uint32_t[3]));
    assert_int_equal(workgroup_wave_count(&device->dispatch, (uint32_t[3]){1}), 2);
    bare_device_start(device, group, 1);
    assert_int_equal(wave_exec(&group->waves[1]), low_bits(5 * 7 * 3 - WAVE_LANES));
    for (unsigned item = 0; item < 5 * 7 * 3; item++)
        assert_int_equal(group->waves[item / WAVE_LANES].vgpr[0][item % WAVE_LANES],
                         item % 5 | item / 5 % 7 << 10 | item / 35 << 20);
}

static uint32_t random_word(void)
{
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return seed >> 32;
}

// Random values are almost never addresses, so most are chosen near the edges of something.
static uint32_t random_register(void)
{
    static const uint32_t edges[] = {0, BARE_LDS_SIZE, BARE_CODE_ADDRESS, BARE_DATA_ADDRESS,
                                     BARE_DATA_ADDRESS + BARE_DATA_SIZE};
    unsigned choice = random_word() % 6;
    return choice < 5 ? edges[choice] + random_word() % 64 - 32 : random_word();
}

static void fill_registers(struct wave *wave)
{
    static const uint32_t high_words[] = {0, 0, 0, 0, 0, 0, 1 << 16, 2 << 16, 1U << 31, 1 << 23};
    for (unsigned i = 0; i < SCALAR_REGISTERS; i++)
        wave->sgpr[i] = i % 2 ? high_words[random_word() % 10] : random_register();
    wave_set_pair(wave, EXEC,
                  random_word() % 2 ? ALL_LANES : join_dwords(random_word(), random_word()));
    wave->mode = random_word() % 2 ? wave->mode : random_word();
}

// The second wave never runs, so its registers show any stray write. Guard pages show the others.
static void no_instruction_reaches_outside_its_wave_and_its_memory(void **state)
{
    (void)state;
    enum {
        INSTRUCTIONS = 300000,
        REFILL_PERIOD = 2000
    };
    static const vector_register zeros[VECTOR_REGISTERS];
    unsigned executed = 0;
    for (unsigned round = 0; round < INSTRUCTIONS; round++) {
        // The long encodings are a small part of all words, and have the most to go wrong.
        uint32_t first = random_word() | (round % 2 ? 0xc0000000 : 0);
        START(first, random_word(), S_ENDPGM);
        struct wave *wave = &group->waves[0], neighbour;
        memcpy(&neighbour, &group->waves[1], sizeof neighbour);
        fill_registers(wave);
        for (unsigned i = 0; round % REFILL_PERIOD == 0 && i < VECTOR_REGISTERS * WAVE_LANES; i++)
            wave->vgpr[i / WAVE_LANES][i % WAVE_LANES] = i / WAVE_LANES % 2 ? 0 : random_register();
        executed += run(1) != WORKGROUP_FAULTED;
        assert_int_equal(memcmp(neighbour.sgpr, group->waves[1].sgpr, sizeof neighbour.sgpr), 0);
        assert_int_equal(memcmp(device->code, &first, sizeof first), 0);
        assert_true(wave->group == group && wave->vgpr == group->vgprs[0]);
    }
    assert_true(executed > INSTRUCTIONS / 4);
    assert_memory_equal(group->vgprs[0][VECTOR_REGISTERS], zeros, sizeof *zeros);
    assert_memory_equal(group->vgprs[1][1], zeros, sizeof zeros);
    assert_memory_equal(group->lds + BARE_LDS_SIZE, zeros, LDS_MAX_SIZE - BARE_LDS_SIZE);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_budget_counts_every_instruction_of_every_wave),
        TEST(a_spinning_group_runs_and_a_sleeping_one_waits),
        TEST(changed_code_is_seen_once_the_cache_is_invalidated),
        TEST(the_host_threads_rounding_mode_is_neither_used_nor_changed),
        TEST(a_partial_group_numbers_only_its_own_work_items),
        TEST(no_instruction_reaches_outside_its_wave_and_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

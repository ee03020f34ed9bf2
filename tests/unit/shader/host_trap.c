// What a trap handler finds, and what becomes of a wave whose handler is not a good one.
#include "softgpu/shader/host_trap.h"
#include "bare_device.h"
#include "cmocka_all.h"
#include "softgpu/shader/observer.h"

#define S_NOP 0xbf800000
#define S_ENDPGM 0xbf810000
#define S_BRANCH_TO_ITSELF 0xbf82ffff
#define S_BARRIER 0xbf8a0000
#define S_SENDMSG_INTERRUPT 0xbf900001
#define S_RFE_TTMP0 0xbe801f6c
#define S_SETREG_STATUS_LITERAL 0xba00f802
#define S_LOAD_TTMP2_FROM_TTMP14 0xc0021bbd, 0

enum {
    HANDLER_OFFSET = 0x100,
    UNMAPPED_MEMORY = 0x900000,
    STATUS_PRIV = 1 << 5,
    STATUS_HALT = 1 << 13,
    KERNEL_INSTRUCTIONS = 3,
};

static struct bare_device *device;
static struct workgroup *group;
static struct trap_timer timer;

static int set_up(void **state)
{
    (void)state;
    device = bare_device_create(WAVE_LANES);
    group = workgroup_create();
    const uint32_t kernel[KERNEL_INSTRUCTIONS] = {S_NOP, S_NOP, S_ENDPGM};
    bare_device_load(device, kernel, sizeof kernel);
    timer = (struct trap_timer){.handler = BARE_CODE_ADDRESS + HANDLER_OFFSET,
                                .memory = UNMAPPED_MEMORY};
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    workgroup_destroy(group);
    bare_device_destroy(device);
    return 0;
}

// A period of one traps before every instruction.
#define START_WITH_HANDLER(...)                                   \
    do {                                                          \
        const uint32_t code[] = {__VA_ARGS__};                    \
        memcpy(device->code + HANDLER_OFFSET, code, sizeof code); \
        device->code_generation++;                                \
        bare_device_start(device, group, 5);                      \
        trap_timer_set(&timer, 1, 0);                             \
        workgroup_set_timer(group, &timer);                       \
    } while (0)

static enum workgroup_state run(int64_t budget)
{
    return workgroup_run(group, device->core, &budget);
}

static void the_handler_finds_the_registers_that_the_driver_promises(void **state)
{
    (void)state;
    device->dispatch.ring_index = 77;
    START_WITH_HANDLER(S_RFE_TTMP0);
    assert_int_equal(run(2), WORKGROUP_RUNNING);
    const uint32_t *ttmp = &group->waves[0].sgpr[TTMP0];
    assert_int_equal(ttmp[0], BARE_CODE_ADDRESS + 4);
    assert_int_equal(ttmp[1], 0x01040000); // the host's trap, with id 4
    assert_int_equal(ttmp[6], 77);
    assert_int_equal(ttmp[8], 5);
    assert_true(ttmp[12] & STATUS_PRIV);
    assert_int_equal(ttmp[14], UNMAPPED_MEMORY);
    assert_int_equal(ttmp[15], 0);
}

static unsigned observed;

static void count_issue(struct shader_observer *self, const struct wave *wave,
                        const struct instruction *instruction)
{
    (void)self, (void)wave, (void)instruction;
    observed++;
}

static void ignore_retirement(struct shader_observer *self, const struct wave *wave)
{
    (void)self, (void)wave;
}

static void the_handler_uses_no_budget_and_is_not_observed(void **state)
{
    (void)state;
    START_WITH_HANDLER(S_SENDMSG_INTERRUPT, S_RFE_TTMP0);
    struct shader_observer observer = {.issue = count_issue, .retire = ignore_retirement};
    int64_t budget = KERNEL_INSTRUCTIONS;
    assert_int_equal(workgroup_run_observed(group, device->core, &budget, &observer),
                     WORKGROUP_DONE);
    assert_int_equal(device->interrupts, KERNEL_INSTRUCTIONS);
    assert_int_equal(observed, KERNEL_INSTRUCTIONS);
}

static void with_no_handler_a_trap_does_nothing(void **state)
{
    (void)state;
    timer.handler = 0;
    START_WITH_HANDLER(S_BRANCH_TO_ITSELF);
    assert_int_equal(run(KERNEL_INSTRUCTIONS), WORKGROUP_DONE);
}

static void assert_faults(enum shader_fault_kind kind, const char *text)
{
    assert_int_equal(run(KERNEL_INSTRUCTIONS), WORKGROUP_FAULTED);
    const struct shader_fault *fault = workgroup_fault(group);
    assert_int_equal(fault->kind, kind);
    assert_int_equal(fault->pc, BARE_CODE_ADDRESS);
    assert_non_null(strstr(fault->instruction, text));
}

static void a_handler_that_fails_is_named_at_the_interrupted_instruction(void **state)
{
    (void)state;
    START_WITH_HANDLER(S_LOAD_TTMP2_FROM_TTMP14, S_RFE_TTMP0);
    assert_faults(SHADER_FAULT_PAGE_NOT_PRESENT, "the trap handler's s_load_dword");
    START_WITH_HANDLER(S_SETREG_STATUS_LITERAL, STATUS_HALT, S_RFE_TTMP0);
    assert_faults(SHADER_FAULT_TRAP, "the trap handler's s_setreg_imm32_b32");
    START_WITH_HANDLER(S_BRANCH_TO_ITSELF);
    assert_faults(SHADER_FAULT_TRAP, "the trap handler did not return");
    START_WITH_HANDLER(S_BARRIER, S_RFE_TTMP0);
    assert_faults(SHADER_FAULT_TRAP, "the trap handler did not return");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_handler_finds_the_registers_that_the_driver_promises),
        TEST(the_handler_uses_no_budget_and_is_not_observed),
        TEST(with_no_handler_a_trap_does_nothing),
        TEST(a_handler_that_fails_is_named_at_the_interrupted_instruction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

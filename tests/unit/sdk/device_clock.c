// A kernel's length must not depend on when the runtime compares its clocks.
#include "cmocka_all.h"

#include "sdk/hsa/device_clock.h"

enum {
    NS_PER_TICK = 40,
    REACH = DEVICE_CLOCK_REACH,
    FIRST_TICK = 100 * REACH,
    JUMP_NS = 3000,
};

// As in the runtime, a tick that is too far past the last comparison brings on another.
static uint64_t last_trusted_tick, offset;
static unsigned conversions;

static hsa_status_t convert(hsa_agent_t gpu, uint64_t tick, uint64_t *system_tick)
{
    (void)gpu;
    conversions++;
    if (tick > last_trusted_tick) {
        last_trusted_tick = UINT64_MAX;
        offset += JUMP_NS;
    }
    *system_tick = offset + NS_PER_TICK * tick;
    return HSA_STATUS_SUCCESS;
}

void *original_functions[OPERATION_COUNT] = {
    [INDEX_OF_hsa_amd_profiling_convert_tick_to_system_domain] = convert};

uint64_t system_ticks_to_ns(uint64_t ticks)
{
    return ticks;
}

static struct device_times times_of(struct device_clock *clock, uint64_t start, uint64_t end)
{
    return device_clock_ns(clock, (hsa_agent_t){1}, (struct device_times){start, end});
}

// It has a line through FIRST_TICK.
static struct device_clock new_clock(void)
{
    struct device_clock clock = {0};
    last_trusted_tick = UINT64_MAX;
    times_of(&clock, FIRST_TICK - 1, FIRST_TICK);
    return clock;
}

static void a_jump_of_the_runtimes_line_changes_no_length(void **unused)
{
    (void)unused;
    const uint64_t starts[] = {FIRST_TICK - 3 * REACH, FIRST_TICK + REACH - 10,
                               FIRST_TICK + 2 * REACH};
    const uint64_t lengths[] = {25, REACH / 2, 3 * (uint64_t)REACH};
    for (size_t s = 0; s < 3; s++) {
        for (size_t l = 0; l < 3; l++) {
            struct device_clock clock = new_clock();
            last_trusted_tick = starts[s];
            struct device_times times = times_of(&clock, starts[s], starts[s] + lengths[l]);
            assert_int_equal(times.end - times.start, NS_PER_TICK * lengths[l]);
        }
    }
}

static void ticks_within_reach_get_the_runtimes_answer_without_asking(void **unused)
{
    (void)unused;
    struct device_clock clock = new_clock();
    conversions = 0;
    struct device_times times = times_of(&clock, FIRST_TICK - REACH, FIRST_TICK + REACH);
    assert_int_equal(times.start, offset + (uint64_t)NS_PER_TICK * (FIRST_TICK - REACH));
    assert_int_equal(times.end, offset + (uint64_t)NS_PER_TICK * (FIRST_TICK + REACH));
    assert_int_equal(conversions, 0);
}

static void a_missing_stamp_stays_missing(void **unused)
{
    (void)unused;
    struct device_clock clock = new_clock();
    assert_int_equal(times_of(&clock, 0, FIRST_TICK).start, 0);
    assert_int_equal(times_of(&clock, FIRST_TICK, 0).end, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_of_the_runtimes_line_changes_no_length),
        cmocka_unit_test(ticks_within_reach_get_the_runtimes_answer_without_asking),
        cmocka_unit_test(a_missing_stamp_stays_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

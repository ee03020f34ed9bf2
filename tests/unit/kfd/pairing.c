// Which start each end is matched with. Events are told apart by their times.
#include "sdk/kfd/pairing.h"
#include "cmocka_all.h"

static struct pairing pairing;
static struct driver_event other;

#define ADD(name, time, ...)                                                                    \
    pairing_add(                                                                                \
        &pairing,                                                                               \
        &(struct driver_event){.type = KFD_SMI_EVENT_##name, .timestamp = (time), __VA_ARGS__}, \
        &other)

static int empty(void **state)
{
    (void)state;
    pairing.count = 0;
    return 0;
}

static void expect(enum pairing_outcome outcome, enum pairing_outcome wanted, uint64_t other_time)
{
    assert_int_equal(outcome, wanted);
    assert_int_equal(other.timestamp, other_time);
}

static void overlapping_ranges_are_matched_by_their_pages_and_direction(void **state)
{
    (void)state;
    assert_int_equal(ADD(MIGRATE_START, 1, .start = 4096, .to = 9), PAIRING_NOTHING);
    assert_int_equal(ADD(MIGRATE_START, 2, .start = 8192, .to = 9), PAIRING_NOTHING);
    assert_int_equal(ADD(PAGE_FAULT_START, 3, .start = 4096), PAIRING_NOTHING);
    expect(ADD(MIGRATE_END, 4, .start = 4096, .from = 9), PAIRING_UNPAIRED, 4);
    expect(ADD(MIGRATE_END, 5, .start = 4096, .to = 9), PAIRING_PAIRED, 1);
    expect(ADD(PAGE_FAULT_END, 6, .start = 4096), PAIRING_PAIRED, 3);
    expect(ADD(MIGRATE_END, 7, .start = 8192, .to = 9), PAIRING_PAIRED, 2);
    expect(ADD(MIGRATE_END, 8, .start = 8192, .to = 9), PAIRING_UNPAIRED, 8);
}

static void a_start_with_no_end_gives_way_to_the_next(void **state)
{
    (void)state;
    ADD(MIGRATE_START, 1, .start = 4096);
    expect(ADD(MIGRATE_START, 2, .start = 4096), PAIRING_UNPAIRED, 1);
    expect(ADD(MIGRATE_END, 3, .start = 4096), PAIRING_PAIRED, 2);
}

static void evictions_nest_and_a_postponed_restore_ends_none(void **state)
{
    (void)state;
    ADD(QUEUE_EVICTION, 1, .trigger = 0);
    assert_int_equal(ADD(QUEUE_EVICTION, 2, .trigger = 1), PAIRING_NOTHING);
    assert_int_equal(ADD(QUEUE_RESTORE, 3, .is_rescheduled = true), PAIRING_NOTHING);
    expect(ADD(QUEUE_RESTORE, 4), PAIRING_PAIRED, 2);
    expect(ADD(QUEUE_RESTORE, 5), PAIRING_PAIRED, 1);
}

static void the_oldest_start_is_given_up_when_there_is_no_room(void **state)
{
    (void)state;
    for (uint64_t i = 0; i < MOST_OPEN_STARTS; i++)
        assert_int_equal(ADD(PAGE_FAULT_START, i, .start = i), PAIRING_NOTHING);
    for (uint64_t i = MOST_OPEN_STARTS; i < 1000; i++)
        expect(ADD(PAGE_FAULT_START, i, .start = i), PAIRING_UNPAIRED, i - MOST_OPEN_STARTS);
    expect(ADD(PAGE_FAULT_END, 1000, .start = 999), PAIRING_PAIRED, 999);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(overlapping_ranges_are_matched_by_their_pages_and_direction, empty),
        cmocka_unit_test_setup(a_start_with_no_end_gives_way_to_the_next, empty),
        cmocka_unit_test_setup(evictions_nest_and_a_postponed_restore_ends_none, empty),
        cmocka_unit_test_setup(the_oldest_start_is_given_up_when_there_is_no_room, empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The arithmetic of collection periods.
#include "journal/periods.h"

#include "cmocka_all.h"

static void check(const char *text, uint64_t elapsed, bool is_on, uint64_t end)
{
    period_array periods = {0};
    assert_true(periods_parse(text, &periods));
    struct phase phase = periods_phase_at(&periods, elapsed);
    assert_int_equal(phase.is_on, is_on);
    assert_int_equal(phase.end, end);
    array_free(&periods);
}

static void each_period_repeats_and_then_the_next_begins(void **state)
{
    (void)state;
    const char *text = "10:5:2;100:1:1";
    check(text, 0, false, 10);
    check(text, 9, false, 10);
    check(text, 10, true, 15);
    check(text, 15, false, 25);
    check(text, 29, true, 30);
    check(text, 30, false, 130);
    check(text, 130, true, 131);
    check(text, 131, false, PHASE_ENDLESS);
}

static void a_period_with_no_count_never_ends(void **state)
{
    (void)state;
    check("7:3:0;0:1000:1", 1000000000008, true, 1000000000010);
    check("5:5:1;0:1:0", 10, true, PHASE_ENDLESS);
    check("1:0:0", 10, false, PHASE_ENDLESS);
}

static void periods_of_no_length_or_of_centuries_are_harmless(void **state)
{
    (void)state;
    check("0:0:0;0:0:9;0:4:1", 0, true, 4);
    check("1:18446744073709551615:18446744073709551615", 5, true, PHASE_ENDLESS);
    check("18446744073709551615:1:1", 5, false, PHASE_ENDLESS);
}

static void anything_but_three_whole_numbers_is_refused(void **state)
{
    (void)state;
    const char *const texts[] = {"", ";", "1:2", "1:2:3:4", "1::3", "0.5:1:1", "-1:1:1", "1:1:1;x"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        period_array periods = {0};
        assert_false(periods_parse(texts[i], &periods));
        array_free(&periods);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_period_repeats_and_then_the_next_begins),
        cmocka_unit_test(a_period_with_no_count_never_ends),
        cmocka_unit_test(periods_of_no_length_or_of_centuries_are_harmless),
        cmocka_unit_test(anything_but_three_whole_numbers_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

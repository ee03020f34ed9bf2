// The doctor's verdicts on what the software GPU cannot be made to do.
#include "cmocka_all.h"

#include "cli/doctor/verdict.h"

#include <string.h>

enum {
    GFX942 = 90402,
    GFX1030 = 100300,
    GFX1100 = 110000,
    GFX1201 = 120001,
};

static void a_radeon_at_its_default_power_level_is_unavailable_and_not_broken(void **state)
{
    (void)state;
    static const struct {
        uint64_t target;
        const char *level;
        enum grade before, after;
    } cases[] = {
        {GFX1100, "auto", GRADE_FAIL, GRADE_UNAVAILABLE},
        {GFX1201, "high", GRADE_FAIL, GRADE_UNAVAILABLE},
        {GFX1100, "auto", GRADE_PASS, GRADE_PASS},
        {GFX1100, "profile_standard", GRADE_FAIL, GRADE_FAIL},
        {GFX1100, "", GRADE_FAIL, GRADE_FAIL},
        {GFX1030, "auto", GRADE_FAIL, GRADE_FAIL},
        {GFX942, "auto", GRADE_FAIL, GRADE_FAIL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct verdict verdict = {0};
        verdict_give(&verdict, cases[i].before, "SQ_WAVES 0");
        verdict_allow_for_power(&verdict, cases[i].target, cases[i].level);
        assert_int_equal(verdict.grade, cases[i].after);
        assert_non_null(strstr(verdict.found, "SQ_WAVES 0"));
        assert_int_equal(verdict.remedy != NULL, cases[i].after == GRADE_UNAVAILABLE);
    }
}

static void copies_whose_times_all_had_to_be_moved_are_a_fault(void **state)
{
    (void)state;
    struct child two_copies = {0};
    assert_true(array_append(&two_copies.facts, FACT_ENDED " 1000"));
    assert_true(array_append(&two_copies.facts, FACT_ENDED " 2000"));
    const struct evidence evidence = {.child = &two_copies};
    assert_true(evidence_excuses(&evidence, "DEVICE_TIME_MOVED", 1));
    assert_false(evidence_excuses(&evidence, "DEVICE_TIME_MOVED", 2));
    child_free(&two_copies);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_radeon_at_its_default_power_level_is_unavailable_and_not_broken),
        cmocka_unit_test(copies_whose_times_all_had_to_be_moved_are_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

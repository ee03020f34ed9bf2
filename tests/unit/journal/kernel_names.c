// The names of kernels under -M and -T. The symbols are in the Itanium C++ ABI's mangling.
#include "journal/kernel_name.h"

#include "cmocka_all.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(char *name, const char *expected)
{
    assert_string_equal(name, expected);
    free(name);
}

static void truncating_wins_over_mangling_which_keeps_the_suffix(void **state)
{
    (void)state;
    const char *symbol = "_ZN5space4addsILi7EEEvPf.kd";
    check(kernel_chosen_name(symbol, false, false), "void space::adds<7>(float*)");
    check(kernel_chosen_name(symbol, true, false), symbol);
    check(kernel_chosen_name(symbol, false, true), "adds");
    check(kernel_chosen_name(symbol, true, true), "adds");
    check(kernel_chosen_name("a\xff.kd", true, false), "a\xef\xbf\xbd.kd");
}

static void truncating_leaves_the_functions_own_name(void **state)
{
    (void)state;
    check(kernel_truncated_name("plain"), "plain");
    check(kernel_truncated_name("(anonymous namespace)::f(void (*)(int), a::b)"), "f");
    check(kernel_truncated_name("void a<b>::f<c<d::e> >(int) [clone .part]"), "f");
    check(kernel_truncated_name("void f[abi:cxx11]<(1>2), (3<4)>(int)"), "f");
    check(kernel_truncated_name("void f<g()::{lambda(int)#1}>(int)"), "f");
}

static void a_name_that_would_vanish_or_does_not_balance_is_kept(void **state)
{
    (void)state;
    check(kernel_truncated_name(""), "");
    check(kernel_truncated_name("(int)"), "(int)");
    check(kernel_truncated_name("f)"), "f)");
}

// Each parameter's type holds the one before it twice, so the name would have 2^36 parts.
static void a_name_with_no_practical_end_stays_mangled(void **state)
{
    (void)state;
    char symbol[BUFSIZ] = "_Z1f1AIiiE";
    for (const char *digit = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *digit; digit++)
        snprintf(symbol + strlen(symbol), sizeof "S_IS0_S0_E", "S_IS%c_S%c_E", *digit, *digit);
    check(kernel_displayed_name(symbol), symbol);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(truncating_wins_over_mangling_which_keeps_the_suffix),
        cmocka_unit_test(truncating_leaves_the_functions_own_name),
        cmocka_unit_test(a_name_that_would_vanish_or_does_not_balance_is_kept),
        cmocka_unit_test(a_name_with_no_practical_end_stays_mangled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

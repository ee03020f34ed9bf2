// The fast clock against the kernel's.
#include "cmocka_all.h"

#include "base/clock.h"

#include <pthread.h>

#define RUN_NS (200 * NS_PER_MS)

static void the_clock_stays_within_a_microsecond_of_boot_time(void **state)
{
    (void)state;
    for (uint64_t end = clock_read(CLOCK_BOOTTIME) + RUN_NS, after = 0; after < end;) {
        uint64_t before = clock_read(CLOCK_BOOTTIME);
        uint64_t now = clock_now();
        after = clock_read(CLOCK_BOOTTIME);
        assert_in_range(now, before - NS_PER_US, after + NS_PER_US);
    }
}

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static uint64_t latest, steps_back;

static void *take_turns_reading(void *unused)
{
    for (uint64_t end = clock_now() + RUN_NS, now = 0; now < end;) {
        pthread_mutex_lock(&turn);
        now = clock_now_ordered();
        steps_back += now < latest;
        latest = now;
        pthread_mutex_unlock(&turn);
    }
    return unused;
}

static void the_clock_never_goes_backwards_between_threads(void **state)
{
    (void)state;
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, take_turns_reading, NULL), 0);
    take_turns_reading(NULL);
    pthread_join(other, NULL);
    assert_int_equal(steps_back, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_never_goes_backwards_between_threads),
        cmocka_unit_test(the_clock_stays_within_a_microsecond_of_boot_time),
    };
    clock_enable_tsc();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The samples that wait between the runtime and the parser.
#include "sdk/pc_sampling/session.h"

#include "cmocka_all.h"

#include <rocprofiler/ext/incidents.h>

#include <string.h>

static uint64_t unread;

static int note_unread(const rocprofiler_ext_incident_t *incident, void *unused)
{
    (void)unused;
    if (!strcmp(incident->name, "PC_SAMPLES_UNREAD"))
        unread = incident->count;
    return 0;
}

static hsa_status_t leave_as_it_is(void *token, size_t bytes, void *destination)
{
    (void)token, (void)bytes, (void)destination;
    return HSA_STATUS_SUCCESS;
}

// Returns how many have been counted as unread.
static uint64_t hand_over(struct session *session, size_t count)
{
    session_stage(session, count * sizeof(struct raw_sample), 0, leave_as_it_is, NULL);
    rocprofiler_ext_iterate_incidents(note_unread, NULL);
    return unread;
}

static void samples_beyond_the_limit_are_counted_until_the_rest_are_taken(void **unused)
{
    (void)unused;
    struct session session = {.staging_lock = PTHREAD_MUTEX_INITIALIZER};
    assert_int_equal(hand_over(&session, MOST_STAGED - 5), 0);
    assert_int_equal(hand_over(&session, 6), 6);
    assert_int_equal(hand_over(&session, 5), 6);
    assert_int_equal(hand_over(&session, 1), 7);
    session_fetch(&session);
    assert_int_equal(session.parsing.count, MOST_STAGED);
    assert_int_equal(hand_over(&session, 3), 7);
    assert_int_equal(session.staged.count, 3);
    array_free(&session.staged);
    array_free(&session.parsing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_beyond_the_limit_are_counted_until_the_rest_are_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

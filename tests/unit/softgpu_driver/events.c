// The rules of KFD's events that the runtimes rely on without ever showing it.
#include "softgpu/driver/events.h"
#include "cmocka_all.h"
#include "softgpu/driver/buffers.h"
#include "softgpu/driver/topology.h"

#include <errno.h>

static uint64_t *mailboxes;

static int give_mailbox_page(void **state)
{
    (void)state;
    struct kfd_ioctl_alloc_memory_of_gpu_args page = {.size = KFD_SIGNAL_EVENT_LIMIT *
                                                              sizeof *mailboxes,
                                                      .gpu_id = topology_gpu_id(0),
                                                      .flags = KFD_IOC_ALLOC_MEM_FLAGS_GTT};
    if (buffers_allocate(&page))
        return -1;
    mailboxes = buffer_view(buffer_acquire(page.handle));
    return events_create(&(struct kfd_ioctl_create_event_args){.event_page_offset = page.handle});
}

static struct kfd_ioctl_event_args create(bool auto_reset)
{
    struct kfd_ioctl_create_event_args args = {.auto_reset = auto_reset};
    assert_int_equal(events_create(&args), 0);
    return (struct kfd_ioctl_event_args){.event_id = args.event_id};
}

static bool completes(struct kfd_event_data *records, uint32_t count, bool all)
{
    struct kfd_ioctl_wait_events_args args = {(uintptr_t)records, count, all, .timeout = 1};
    assert_int_equal(events_wait(&args), 0);
    return args.wait_result == KFD_IOC_WAIT_RESULT_COMPLETE;
}

static bool is_set(struct kfd_ioctl_event_args event)
{
    return completes(&(struct kfd_event_data){.event_id = event.event_id}, 1, true);
}

static void a_wait_consumes_only_an_event_that_resets_itself(void **state)
{
    (void)state;
    struct kfd_ioctl_event_args automatic = create(true), manual = create(false);
    assert_false(is_set(automatic) || is_set(manual));
    events_set(&automatic);
    events_set(&manual);
    assert_true(is_set(automatic) && is_set(manual));
    assert_false(is_set(automatic));
    assert_true(is_set(manual));
    events_reset(&manual);
    assert_false(is_set(manual));
}

static void a_waiter_that_knows_the_age_misses_nothing(void **state)
{
    (void)state;
    struct kfd_ioctl_event_args event = create(true);
    struct kfd_event_data record = {.last_event_age = 1, .event_id = event.event_id};
    assert_false(completes(&record, 1, true));
    events_set(&event);
    events_set(&event);
    assert_true(is_set(event)); // another waiter takes it
    assert_true(completes(&record, 1, true));
    assert_int_equal(record.last_event_age, 3);
    assert_false(completes(&record, 1, true));
}

static void a_wait_is_for_any_or_for_all(void **state)
{
    (void)state;
    struct kfd_ioctl_event_args first = create(false), second = create(false);
    struct kfd_event_data records[] = {{.event_id = first.event_id}, {.event_id = second.event_id}};
    events_set(&second);
    assert_true(completes(records, 2, false));
    assert_false(completes(records, 2, true));
    events_set(&first);
    assert_true(completes(records, 2, true));

    events_destroy(&first);
    struct kfd_ioctl_wait_events_args args = {(uintptr_t)records, .num_events = 2};
    assert_int_equal(events_wait(&args), -EINVAL);
}

static void an_interrupt_needs_a_written_mailbox(void **state)
{
    (void)state;
    struct kfd_ioctl_event_args event = create(true);
    events_interrupt_handlers.mailbox(event.event_id, 32);
    assert_false(is_set(event));
    mailboxes[event.event_id] = event.event_id;
    events_interrupt_handlers.mailbox(event.event_id, 32);
    assert_true(is_set(event));
    assert_true(mailboxes[event.event_id] == UINT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wait_consumes_only_an_event_that_resets_itself),
        cmocka_unit_test(a_waiter_that_knows_the_age_misses_nothing),
        cmocka_unit_test(a_wait_is_for_any_or_for_all),
        cmocka_unit_test(an_interrupt_needs_a_written_mailbox),
    };
    return cmocka_run_group_tests(tests, give_mailbox_page, NULL);
}

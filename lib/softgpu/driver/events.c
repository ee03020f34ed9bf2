// Events, with KFD's rules.
//
// Setting an event raises its age and releases everyone who waits for it. It also stays signalled
// for the next waiter, unless it resets itself and somebody was waiting. A waiter may instead pass
// the age that it last saw, and then misses nothing. An interrupt sets a signal event only if the
// device has written that event's slot in the mailbox page.
#include "softgpu/driver/events.h"

#include "softgpu/device/futex.h"
#include "softgpu/device/injection.h"
#include "softgpu/driver/buffers.h"
#include "softgpu/driver/topology.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define MAILBOX_EMPTY UINT64_MAX

enum {
    OTHER_EVENT_LIMIT = 256,
    EVENT_LIMIT = KFD_SIGNAL_EVENT_LIMIT + OTHER_EVENT_LIMIT,
    WATCHES_ON_STACK = 16,
};

struct event {
    uint64_t serial; // 0 in an unused entry; tells a waiter that the id is another event's by now
    uint64_t age;
    uint32_t type, waiters;
    bool auto_reset, signalled;
};

// One waiter's interest in one event.
struct watch {
    struct event *event;
    uint64_t serial, age;
    bool released;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic uint32_t wake_count; // the futex of all waiters, told apart by wake_bit
static struct {
    struct event table[EVENT_LIMIT]; // signal events by id, then the others
    uint64_t last_serial;
    _Atomic uint64_t *mailboxes;
    struct kfd_hsa_memory_exception_data last_fault;
    struct kfd_hsa_hw_exception_data last_reset;
} events;

void events_reset_after_fork(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (events.last_serial)
        memset(&events, 0, sizeof events);
}

static bool has_mailbox(uint32_t type)
{
    return type == KFD_IOC_EVENT_SIGNAL || type == KFD_IOC_EVENT_DEBUG_EVENT;
}

static struct event *find(uint32_t id)
{
    struct event *event = NULL;
    if (id < KFD_SIGNAL_EVENT_LIMIT)
        event = &events.table[id];
    else if (id - KFD_FIRST_NONSIGNAL_EVENT_ID < OTHER_EVENT_LIMIT)
        event = &events.table[KFD_SIGNAL_EVENT_LIMIT + id - KFD_FIRST_NONSIGNAL_EVENT_ID];
    return event && event->serial ? event : NULL;
}

static uint32_t wake_bit(const struct event *event)
{
    return UINT32_C(1) << ((event - events.table) % 32);
}

// Returns the bits to wake.
static uint32_t set(struct event *event)
{
    event->signalled = !event->auto_reset || !event->waiters;
    event->age++;
    return event->waiters ? wake_bit(event) : 0;
}

static void unlock_and_wake(uint32_t bits)
{
    wake_count += bits != 0;
    pthread_mutex_unlock(&lock);
    if (bits)
        futex_wake(&wake_count, bits);
}

// The page is kept for the life of the process. The buffers' lock is not taken under ours, because
// its holder may be waiting for a device thread that is about to raise an interrupt.
static int adopt_mailbox_page(uint64_t handle)
{
    size_t size = KFD_SIGNAL_EVENT_LIMIT * sizeof *events.mailboxes;
    struct buffer *page = buffer_acquire(handle);
    if (!page)
        return -EINVAL;
    pthread_mutex_lock(&lock);
    bool adopted = !events.mailboxes && buffer_size(page) >= size;
    if (adopted)
        events.mailboxes = memset(buffer_view(page), UINT8_MAX, size);
    pthread_mutex_unlock(&lock);
    if (!adopted)
        buffer_release(page);
    return adopted ? 0 : -EINVAL;
}

static int create_locked(struct kfd_ioctl_create_event_args *args)
{
    bool is_signal = has_mailbox(args->event_type);
    if (is_signal && !events.mailboxes)
        return -EINVAL;
    uint32_t index = is_signal ? 1 : KFD_SIGNAL_EVENT_LIMIT;
    uint32_t end = is_signal
                       ? 1 + injection_limit(INJECT_EVENT_LIMIT, 0, KFD_SIGNAL_EVENT_LIMIT - 1)
                       : EVENT_LIMIT;
    while (index < end && events.table[index].serial)
        index++;
    if (index == end)
        return -ENOSPC;

    events.table[index] = (struct event){.serial = ++events.last_serial,
                                         .age = 1,
                                         .type = args->event_type,
                                         .auto_reset = args->auto_reset};
    args->event_id =
        is_signal ? index : KFD_FIRST_NONSIGNAL_EVENT_ID + index - KFD_SIGNAL_EVENT_LIMIT;
    args->event_trigger_data = args->event_id;
    args->event_slot_index = is_signal ? index : 0;
    args->event_page_offset = is_signal ? KFD_MMAP_TYPE_EVENTS : 0;
    if (is_signal)
        events.mailboxes[index] = MAILBOX_EMPTY;
    return 0;
}

int events_create(struct kfd_ioctl_create_event_args *args)
{
    int result = args->event_page_offset ? adopt_mailbox_page(args->event_page_offset) : 0;
    if (result)
        return result;
    pthread_mutex_lock(&lock);
    result = create_locked(args);
    pthread_mutex_unlock(&lock);
    return result;
}

int events_destroy(struct kfd_ioctl_event_args *args)
{
    pthread_mutex_lock(&lock);
    struct event *event = find(args->event_id);
    uint32_t bits = event && event->waiters ? wake_bit(event) : 0;
    if (event)
        event->serial = 0;
    unlock_and_wake(bits);
    return event ? 0 : -EINVAL;
}

int events_set(struct kfd_ioctl_event_args *args)
{
    pthread_mutex_lock(&lock);
    struct event *event = find(args->event_id);
    bool valid = event && event->type == KFD_IOC_EVENT_SIGNAL;
    unlock_and_wake(valid ? set(event) : 0);
    processor_nudge(); // the host has changed a signal, which a packet may be waiting for
    return valid ? 0 : -EINVAL;
}

int events_reset(struct kfd_ioctl_event_args *args)
{
    pthread_mutex_lock(&lock);
    struct event *event = find(args->event_id);
    bool valid = event && event->type == KFD_IOC_EVENT_SIGNAL;
    if (valid)
        event->signalled = false;
    pthread_mutex_unlock(&lock);
    return valid ? 0 : -EINVAL;
}

static bool uses_age(const struct event *event, const struct kfd_event_data *record)
{
    return event->type == KFD_IOC_EVENT_SIGNAL && record->last_event_age;
}

static struct watch begin_watch(const struct kfd_event_data *record)
{
    struct event *event = find(record->event_id);
    bool has_aged = uses_age(event, record) && record->last_event_age != event->age;
    struct watch watch = {event, event->serial, event->age, event->signalled || has_aged};
    event->signalled &= !event->auto_reset;
    event->waiters++;
    return watch;
}

static void end_watch(const struct watch *watch, struct kfd_event_data *record, bool completed)
{
    struct event *event = watch->event;
    if (event->serial != watch->serial)
        return;
    event->waiters--;
    if (!completed || !watch->released)
        return;
    if (event->type == KFD_IOC_EVENT_MEMORY)
        record->memory_exception_data = events.last_fault;
    else if (event->type == KFD_IOC_EVENT_HW_EXCEPTION)
        record->hw_exception_data = events.last_reset;
    else if (uses_age(event, record))
        record->last_event_age = event->age;
}

// Says TIMEOUT while the wait must go on.
static uint32_t review(struct watch *watches, const struct kfd_ioctl_wait_events_args *args)
{
    uint32_t released = 0;
    for (uint32_t i = 0; i < args->num_events; i++) {
        if (watches[i].event->serial != watches[i].serial)
            return KFD_IOC_WAIT_RESULT_FAIL;
        watches[i].released |= watches[i].event->age != watches[i].age;
        released += watches[i].released;
    }
    bool complete = released == args->num_events || (released && !args->wait_for_all);
    return complete ? KFD_IOC_WAIT_RESULT_COMPLETE : KFD_IOC_WAIT_RESULT_TIMEOUT;
}

static int wait_locked(struct watch *watches, struct kfd_ioctl_wait_events_args *args)
{
    struct kfd_event_data *records = (struct kfd_event_data *)args->events_ptr;
    for (uint32_t i = 0; i < args->num_events; i++)
        if (!find(records[i].event_id))
            return -EINVAL;

    uint32_t bits = 0;
    for (uint32_t i = 0; i < args->num_events; i++) {
        watches[i] = begin_watch(&records[i]);
        bits |= wake_bit(watches[i].event);
    }
    uint64_t deadline = args->timeout == KFD_EVENT_TIMEOUT_INFINITE
                            ? FUTEX_FOREVER
                            : clock_read(CLOCK_MONOTONIC) + args->timeout * NS_PER_MS;
    while ((args->wait_result = review(watches, args)) == KFD_IOC_WAIT_RESULT_TIMEOUT &&
           clock_read(CLOCK_MONOTONIC) < deadline) {
        uint32_t seen = wake_count;
        pthread_mutex_unlock(&lock);
        futex_wait(&wake_count, seen, deadline, bits);
        pthread_mutex_lock(&lock);
    }
    for (uint32_t i = 0; i < args->num_events; i++)
        end_watch(&watches[i], &records[i], args->wait_result == KFD_IOC_WAIT_RESULT_COMPLETE);
    return args->wait_result == KFD_IOC_WAIT_RESULT_FAIL ? -EIO : 0;
}

int events_wait(struct kfd_ioctl_wait_events_args *args)
{
    args->wait_result = KFD_IOC_WAIT_RESULT_FAIL;
    if (args->num_events && !args->events_ptr)
        return -EFAULT;
    struct watch few[WATCHES_ON_STACK], *watches = few;
    if (args->num_events > WATCHES_ON_STACK && !(watches = calloc(args->num_events, sizeof *few)))
        return -ENOMEM;

    processor_nudge(); // whoever waits has probably just rung a doorbell
    pthread_mutex_lock(&lock);
    int result = wait_locked(watches, args);
    pthread_mutex_unlock(&lock);
    if (watches != few)
        free(watches);
    return result;
}

static void on_mailbox(uint32_t event_id, unsigned id_bits)
{
    uint32_t bits = 0;
    pthread_mutex_lock(&lock);
    for (uint64_t id = event_id; id < KFD_SIGNAL_EVENT_LIMIT; id += UINT64_C(1) << id_bits)
        if (find(id) && atomic_exchange(&events.mailboxes[id], MAILBOX_EMPTY) != MAILBOX_EMPTY)
            bits |= set(&events.table[id]);
    unlock_and_wake(bits);
}

static void on_set_event(uint32_t event_id)
{
    events_set(&(struct kfd_ioctl_event_args){.event_id = event_id});
}

static uint32_t set_all(uint32_t type)
{
    uint32_t bits = 0;
    for (size_t index = KFD_SIGNAL_EVENT_LIMIT; index < EVENT_LIMIT; index++)
        if (events.table[index].serial && events.table[index].type == type)
            bits |= set(&events.table[index]);
    return bits;
}

static void on_page_fault(unsigned gpu, struct page_fault fault)
{
    pthread_mutex_lock(&lock);
    // The hardware reports only the page.
    events.last_fault =
        (struct kfd_hsa_memory_exception_data){.not_present = !fault.read_only,
                                               .read_only = fault.read_only,
                                               .va = fault.address - fault.address % GPU_PAGE_SIZE,
                                               .gpu_id = topology_gpu_id(gpu)};
    unlock_and_wake(set_all(KFD_IOC_EVENT_MEMORY));
}

static void on_reset(unsigned gpu)
{
    pthread_mutex_lock(&lock);
    events.last_reset = (struct kfd_hsa_hw_exception_data){
        KFD_HW_EXCEPTION_WHOLE_GPU_RESET, KFD_HW_EXCEPTION_GPU_HANG, .memory_lost = true,
        .gpu_id = topology_gpu_id(gpu)};
    unlock_and_wake(set_all(KFD_IOC_EVENT_HW_EXCEPTION));
}

const struct interrupt_handlers events_interrupt_handlers = {on_mailbox, on_set_event,
                                                             on_page_fault, on_reset};

// OpenMP's instants, scopes and tasks.
//
// Scopes nest within a task, and an untied task takes its own from thread to thread. So each known
// task has a list of open scopes, and each thread has one for all other tasks. A scope is listed
// even if nobody listens, or its end would be taken for that of an outer one.
#include "sdk/ompt/events.h"

#include "base/clock.h"
#include "sdk/core/call.h"
#include "sdk/core/incidents.h"
#include "sdk/ompt/tasks.h"

#include <errno.h>

typedef rocprofiler_buffer_tracing_ompt_record_t openmp_record;

static struct incident end_missing =
    INCIDENT(OPENMP_END_MISSING, REPAIRED, LOG_INFO,
             "OpenMP regions were ended late because the runtime did not report their end");

// These are reused, with their arrays.
struct scope {
    struct node link; // to the scope that encloses it, or to the next spare one
    rocprofiler_ompt_operation_t operation;
    struct call call; // it has no listeners and no id if nobody listened as it began
    listener_states states;
    openmp_payload payload; // of its beginning
};

struct pool {
    struct stack shared;
    size_t item_size;
};

static struct pool scope_pool = {.item_size = sizeof(struct scope)};
static struct pool task_pool = {.item_size = sizeof(struct task)};

static __thread struct {
    struct node *scopes; // outside any known task
    struct node *tasks;  // the one that is running, then those that it has interrupted
    struct node *spare_scopes, *spare_tasks;
    bool is_counted;
} here;

static _Atomic unsigned thread_count;
static atomic_bool has_stopped;

static pthread_key_t exit_key;
static bool has_exit_key;

static void give_up_spares(void *unused)
{
    (void)unused;
    stack_push_list(&scope_pool.shared, here.spare_scopes);
    stack_push_list(&task_pool.shared, here.spare_tasks);
    here.spare_scopes = here.spare_tasks = NULL;
}

static void create_exit_key(void)
{
    has_exit_key = !pthread_key_create(&exit_key, give_up_spares);
}

static void *pool_take(struct pool *pool, struct node **spare)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!*spare && !pthread_once(&once, create_exit_key) && has_exit_key)
        pthread_setspecific(exit_key, &exit_key);
    void *item = stack_take_one(&pool->shared, spare);
    if (!item && !(item = calloc(1, pool->item_size)))
        incident_count(&out_of_memory, 1);
    return item;
}

static struct node **open_scopes(void)
{
    return here.tasks ? &((struct task *)here.tasks)->scopes : &here.scopes;
}

static uint64_t innermost_id_among(const struct node *scopes)
{
    for (; scopes; scopes = scopes->next)
        if (((const struct scope *)scopes)->call.event.correlation.id)
            return ((const struct scope *)scopes)->call.event.correlation.id;
    return 0;
}

// Makes the innermost traced scope or task the ancestor of what the thread does next.
static void update_ancestor(struct thread *thread)
{
    uint64_t id = 0, since = 0;
    for (const struct node *node = here.tasks; node && !id; node = node->next) {
        const struct task *task = (const struct task *)node;
        if (!(id = innermost_id_among(task->scopes)))
            id = task->correlation.id;
        since = task->resumed_after;
    }
    if (!id) {
        id = innermost_id_among(here.scopes);
        since = 0;
    }
    interval_set_innermost_region(thread, id, id > since ? id : since);
}

static uint64_t value_of(const ompt_data_t *data)
{
    return data ? data->value : 0;
}

static int enclosing_device(void)
{
    for (const struct node *node = *open_scopes(); node; node = node->next)
        if (((const struct scope *)node)->operation == ROCPROFILER_OMPT_ID_target_emi)
            return ((const struct scope *)node)->payload.args.target_emi.device_num;
    return 0;
}

static openmp_record record_of(const struct event *event, uint64_t start, uint64_t end)
{
    const rocprofiler_ompt_args_t *args = &((const openmp_payload *)event->payload)->args;
    openmp_record record = {
        .size = sizeof record,
        .kind = ROCPROFILER_BUFFER_TRACING_OMPT,
        .operation = event->listeners->operation,
        .correlation_id = {.internal = event->correlation.id, .ancestor = event->ancestor},
        .start_timestamp = start,
        .end_timestamp = end,
        .thread_id = event->thread_id,
        .reserved = {0},
    };
    if (record.operation == ROCPROFILER_OMPT_ID_target_emi) {
        record.target.kind = args->target_emi.kind;
        record.target.device_num = args->target_emi.device_num;
        record.target.task_id = value_of(args->target_emi.task_data);
        record.target.target_id = value_of(args->target_emi.target_data);
        record.target.codeptr_ra = args->target_emi.codeptr_ra;
    } else if (record.operation == ROCPROFILER_OMPT_ID_target_data_op_emi) {
        record.target_data_op.host_op_id = value_of(args->target_data_op_emi.host_op_id);
        record.target_data_op.optype = args->target_data_op_emi.optype;
        record.target_data_op.src_device_num = args->target_data_op_emi.src_device_num;
        record.target_data_op.dst_device_num = args->target_data_op_emi.dst_device_num;
        record.target_data_op.bytes = args->target_data_op_emi.bytes;
        record.target_data_op.codeptr_ra = args->target_data_op_emi.codeptr_ra;
    } else if (record.operation == ROCPROFILER_OMPT_ID_target_submit_emi) {
        record.target_kernel.host_op_id = value_of(args->target_submit_emi.host_op_id);
        record.target_kernel.device_num = enclosing_device();
        record.target_kernel.requested_num_teams = args->target_submit_emi.requested_num_teams;
    }
    return record;
}

static void identify(struct thread *thread, struct event *event)
{
    event->correlation = correlation_issue();
    event->ancestor = call_innermost_id(thread, thread->call);
    event->thread_id = thread->id;
    event_take_pushed_ids(thread, event);
    event_ask_external_ids(thread, event, event->listeners->operation);
}

// The caller releases the id.
static struct correlation report_instant(struct thread *thread, const struct listeners *listeners,
                                         openmp_payload *payload)
{
    if (!listeners)
        return (struct correlation){0};
    struct listener_state states[listeners->count];
    struct event event = {.listeners = listeners, .states = states, .payload = payload};
    identify(thread, &event);
    if (listeners->has_callback)
        event_notify(thread, &event, listeners->operation, ROCPROFILER_CALLBACK_PHASE_NONE);
    if (listeners->has_batches || listeners->has_storage) {
        uint64_t now = clock_now();
        openmp_record record = record_of(&event, now, now);
        for (uint32_t i = 0; i < listeners->count; i++) {
            record.correlation_id.external = states[i].external;
            listener_write(thread, &listeners->items[i], LANE_ORDINARY, record.kind, &record,
                           sizeof record);
        }
    }
    return event.correlation;
}

// Target operations may overlap, so each is known by the address of its data. NULL for the others.
static const void *key_of(rocprofiler_ompt_operation_t operation, const openmp_payload *payload)
{
    switch (operation) {
    case ROCPROFILER_OMPT_ID_target_emi:
        return payload->args.target_emi.target_data;
    case ROCPROFILER_OMPT_ID_target_data_op_emi:
        return payload->args.target_data_op_emi.host_op_id;
    case ROCPROFILER_OMPT_ID_target_submit_emi:
        return payload->args.target_submit_emi.host_op_id;
    default:
        return NULL;
    }
}

// Such a scope joins the thread's calls, so that its copy or kernel has its id.
static bool asks_for_device_work(rocprofiler_ompt_operation_t operation)
{
    return operation == ROCPROFILER_OMPT_ID_target_data_op_emi ||
           operation == ROCPROFILER_OMPT_ID_target_submit_emi;
}

static void scope_begin(struct thread *thread, rocprofiler_ompt_operation_t operation,
                        const struct listeners *listeners, const openmp_payload *payload)
{
    struct scope *scope = pool_take(&scope_pool, &here.spare_scopes);
    if (!scope)
        return;
    if (listeners && !array_reserve(&scope->states, listeners->count)) {
        incident_count(&out_of_memory, 1);
        listeners = NULL;
    }
    struct event *event = &scope->call.event;
    scope->operation = operation;
    scope->payload = *payload;
    scope->call = (struct call){.event = {.listeners = listeners,
                                          .states = scope->states.items,
                                          .payload = &scope->payload,
                                          .thread_id = thread->id}};
    scope->link.next = *open_scopes();
    *open_scopes() = &scope->link;
    if (!listeners)
        return;

    identify(thread, event);
    update_ancestor(thread);
    if (asks_for_device_work(operation)) {
        scope->call.outer = thread->call;
        thread->call = &scope->call;
    }
    if (listeners->has_callback)
        event_notify(thread, event, operation, ROCPROFILER_CALLBACK_PHASE_ENTER);
    scope->call.start = clock_now();
    if (listeners->has_storage) {
        openmp_record record = record_of(event, scope->call.start, 0);
        event_note(thread, event, &record, sizeof record, NULL);
    }
}

static void report_end(struct thread *thread, struct scope *scope, openmp_payload *payload)
{
    struct event *event = &scope->call.event;
    uint64_t end = clock_now();
    event->payload = payload;
    if (event->listeners->has_callback)
        event_notify(thread, event, scope->operation, ROCPROFILER_CALLBACK_PHASE_EXIT);
    openmp_record record = record_of(event, scope->call.start, end);
    event_finish_notes(thread, event, &record, sizeof record, ROCPROFILER_EXT_ENTRY_FINISHED);
    event_write(thread, event, LANE_ORDINARY, &record, sizeof record);
    for (struct call **call = &thread->call; *call; call = &(*call)->outer) {
        if (*call == &scope->call) {
            *call = scope->call.outer;
            break;
        }
    }
    correlation_release(thread, &event->correlation);
}

// `place` is the link that leads to the scope.
static void scope_end(struct thread *thread, struct node **place, openmp_payload *payload)
{
    struct scope *scope = (struct scope *)*place;
    *place = scope->link.next;
    if (scope->call.event.listeners) {
        update_ancestor(thread);
        report_end(thread, scope, payload);
    }
    // What another thread took goes back to all threads, or this one would hoard it.
    if (scope->call.event.thread_id == thread->id) {
        scope->link.next = here.spare_scopes;
        here.spare_scopes = &scope->link;
    } else {
        stack_push(&scope_pool.shared, &scope->link);
    }
}

// Ends the first scope of the list, with the arguments of its beginning.
static void end_unreported(struct thread *thread, struct node **scopes)
{
    struct scope *scope = (struct scope *)*scopes;
    const struct operation *described = &operations[FIRST_OF_OMPT + scope->operation];
    for (unsigned i = 0; i < described->argument_count; i++)
        if (!strcmp(described->arguments[i].name, "endpoint"))
            memcpy((char *)&scope->payload.args + described->arguments[i].offset,
                   &(ompt_scope_endpoint_t){ompt_scope_end}, sizeof(ompt_scope_endpoint_t));
    incident_count(&end_missing, scope->call.event.listeners && !has_stopped);
    scope_end(thread, scopes, &scope->payload);
}

// An end that matches nothing is of a scope that began before the runtime was asked for it.
static void end_matching(struct thread *thread, rocprofiler_ompt_operation_t operation,
                         openmp_payload *payload)
{
    const void *key = key_of(operation, payload);
    struct node **scopes = open_scopes();
    for (struct node **place = scopes; *place; place = &(*place)->next) {
        struct scope *scope = (struct scope *)*place;
        if (scope->operation != operation || key_of(operation, &scope->payload) != key)
            continue;
        while (!key && *scopes != &scope->link)
            end_unreported(thread, scopes);
        scope_end(thread, key ? place : scopes, payload);
        return;
    }
}

// Code from GCC does not tell the runtime where `single` ends. It has ended by the time of anything
// that it may not contain.
static void end_single_before(struct thread *thread, rocprofiler_ompt_operation_t operation,
                              const rocprofiler_ompt_args_t *args)
{
    const struct scope *scope = (const struct scope *)*open_scopes();
    if (!scope || scope->operation != ROCPROFILER_OMPT_ID_work ||
        scope->payload.args.work.work_type != ompt_work_single_executor)
        return;
    const ompt_data_t *task = scope->payload.args.work.task_data;
    bool is_worksharing = operation == ROCPROFILER_OMPT_ID_work && args->work.task_data == task &&
                          args->work.work_type != ompt_work_taskloop;
    bool is_barrier = operation == ROCPROFILER_OMPT_ID_sync_region &&
                      args->sync_region.task_data == task &&
                      args->sync_region.kind != ompt_sync_region_taskwait &&
                      args->sync_region.kind != ompt_sync_region_taskgroup;
    if (is_worksharing || is_barrier)
        end_unreported(thread, open_scopes());
}

// Does nothing unless this thread has the task in hand.
static void task_put_down(struct task *task)
{
    for (struct node **place = &here.tasks; *place; place = &(*place)->next) {
        if (*place == &task->link) {
            *place = task->link.next;
            task->interrupted = NULL;
            return;
        }
    }
}

static void task_end(struct thread *thread, struct task *task)
{
    if (!task)
        return;
    while (task->scopes)
        end_unreported(thread, &task->scopes);
    task_put_down(task);
    correlation_release(thread, &task->correlation);
    stack_push(&task_pool.shared, &task->link);
}

// Takes over the share in the id.
static void task_begin(struct thread *thread, const ompt_data_t *data,
                       struct correlation correlation)
{
    struct task *task = pool_take(&task_pool, &here.spare_tasks), *replaced;
    if (!task) {
        correlation_release(thread, &correlation);
        return;
    }
    *task = (struct task){.data = data, .correlation = correlation};
    bool is_added = tasks_add(task, &replaced);
    incident_count(&out_of_memory, !is_added);
    task_end(thread, is_added ? replaced : task);
}

static void task_switch(struct thread *thread, const ompt_data_t *prior, ompt_task_status_t status,
                        const ompt_data_t *next)
{
    struct task *running = (struct task *)here.tasks;
    if (status == ompt_task_complete || status == ompt_task_cancel || status == ompt_task_detach ||
        status == ompt_taskwait_complete) {
        task_end(thread, tasks_remove(prior));
    } else if (running && prior == running->data && next == running->interrupted) {
        task_put_down(running); // it is untied, and may go on elsewhere
    } else if (prior && next) {
        struct task *task = tasks_find(next);
        if (task && !task->interrupted) {
            task->interrupted = prior;
            task->resumed_after = correlation_last_id();
            task->link.next = here.tasks;
            here.tasks = &task->link;
        }
    }
    update_ancestor(thread);
}

static void instant(struct thread *thread, rocprofiler_ompt_operation_t operation,
                    const struct listeners *listeners, openmp_payload *payload)
{
    const rocprofiler_ompt_args_t *args = &payload->args;
    while (operation == ROCPROFILER_OMPT_ID_thread_end && here.scopes)
        end_unreported(thread, &here.scopes);
    struct correlation correlation = report_instant(thread, listeners, payload);
    if (operation == ROCPROFILER_OMPT_ID_task_create &&
        args->task_create.flags & ompt_task_explicit &&
        (listeners || args->task_create.flags & ompt_task_untied))
        task_begin(thread, args->task_create.new_task_data, correlation);
    else
        correlation_release(thread, &correlation);
    if (operation == ROCPROFILER_OMPT_ID_thread_end) {
        give_up_spares(NULL); // this may come after the key's destructor
        thread_count -= here.is_counted;
        here.is_counted = false;
    }
    if (operation == ROCPROFILER_OMPT_ID_task_schedule)
        task_switch(thread, args->task_schedule.prior_task_data,
                    args->task_schedule.prior_task_status, args->task_schedule.next_task_data);
}

// Waiting for the tools could deadlock, as one that is starting may be waiting for this thread.
static const struct listeners *listeners_to(rocprofiler_ompt_operation_t operation)
{
    const struct listeners *listeners = listeners_of(FIRST_OF_OMPT + operation);
    return listeners == &listeners_pending ? NULL : listeners;
}

void openmp_event(rocprofiler_ompt_operation_t operation, openmp_payload *payload,
                  ompt_scope_endpoint_t endpoint)
{
    struct thread *thread = thread_current();
    if (!thread)
        return;
    int saved_errno = *thread->errno_address;
    const struct listeners *listeners = has_stopped ? NULL : listeners_to(operation);
    if (!here.is_counted && !has_stopped) {
        here.is_counted = true;
        thread_count++;
    }

    // A nested lock has endpoints, but need not be released in order.
    if (endpoint == NO_ENDPOINT || operation == ROCPROFILER_OMPT_ID_nest_lock) {
        instant(thread, operation, listeners, payload);
    } else {
        if (endpoint != ompt_scope_end) {
            end_single_before(thread, operation, &payload->args);
            scope_begin(thread, operation, listeners, payload);
        }
        if (endpoint != ompt_scope_begin)
            end_matching(thread, operation, payload);
    }
    *thread->errno_address = saved_errno;
}

void openmp_tell(const struct listeners *listeners, openmp_payload *payload)
{
    struct thread *thread = thread_current();
    if (thread) {
        struct correlation correlation = report_instant(thread, listeners, payload);
        correlation_release(thread, &correlation);
    }
}

unsigned openmp_thread_count(void)
{
    return thread_count;
}

unsigned openmp_stop_reporting(void)
{
    has_stopped = true;
    return here.is_counted ? thread_count : 0;
}

void openmp_finish_thread(ompt_data_t *thread_data)
{
    struct thread *thread = here.is_counted ? thread_current() : NULL;
    openmp_payload payload = {.size = sizeof payload, .args.thread_end.thread_data = thread_data};
    if (thread)
        instant(thread, ROCPROFILER_OMPT_ID_thread_end,
                listeners_to(ROCPROFILER_OMPT_ID_thread_end), &payload);
}

// What was open at the fork is the parent's.
void openmp_events_after_fork(void)
{
    here.scopes = here.tasks = NULL;
    thread_count = here.is_counted;
    tasks_after_fork();
    if (this_thread)
        update_ancestor(this_thread);
}

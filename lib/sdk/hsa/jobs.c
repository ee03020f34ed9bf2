// The jobs of a dispatch.
#include "sdk/hsa/jobs.h"

#include "sdk/core/incidents.h"
#include "sdk/hsa/packet.h"
#include "sdk/hsa/queue.h"

static struct incident counters_contested = INCIDENT(
    COUNTERS_CONTESTED, DROPPED, LOG_WARNING,
    "kernels were to be both counted and traced with sampled counters, and got only one of "
    "the two: a GPU has one set of counters");

struct registry queue_preambles;

bool queue_preamble_add(queue_preamble_t *preamble)
{
    configuration_lock();
    void *known;
    registry_each(&queue_preambles, known)
        if (known == (void *)preamble)
            break;
    bool is_added = known || registry_add(&queue_preambles, (void *)preamble);
    configuration_unlock();
    struct queue *queue;
    registry_each(&queues, queue)
        queue->has_chores = true;
    return is_added;
}

void jobs_claim(struct thread *thread, struct pending *pending, const struct queue *queue)
{
    struct event *event = &pending->event;
    bool are_counters_used = false;
    for (uint32_t i = 0; i < event->listeners->count; i++) {
        struct launch launch = {
            .gpu = queue->gpu,
            .info = &pending->record.dispatch.dispatch_info,
            .correlation_id = {event->correlation.id, event->states[i].external},
            .stream_id = event->stream_id,
            .correlation = &event->correlation,
        };
        struct device_service *service = event->listeners->items[i].context->device_services;
        for (; service; service = service->next) {
            const struct job_hooks *hooks = service->type->job_hooks;
            if (event->listeners->items[i].is_stopped && !service->type->claims_while_stopped)
                continue;
            struct job *job = hooks ? hooks->claim(thread, service, &launch) : NULL;
            if (job && job->uses_counters && are_counters_used) {
                incident_count(&counters_contested, 1);
                hooks->release(job);
            } else if (job) {
                are_counters_used |= job->uses_counters;
                job->hooks = hooks;
                fifo_push(&pending->jobs, &job->link);
            }
        }
    }
}

void jobs_placed(struct pending *pending, const struct placement *placement)
{
    for (struct node *node = pending->jobs.first; node; node = node->next) {
        struct job *job = (struct job *)node;
        if (job->hooks->placed)
            job->hooks->placed(job, placement);
    }
}

void jobs_begin(struct pending *pending)
{
    for (struct node *node = pending->jobs.first; node; node = node->next) {
        struct job *job = (struct job *)node;
        if (job->runs_alone && !job->is_void)
            job->hooks->begin(job);
    }
}

void jobs_finish(struct thread *thread, struct pending *pending)
{
    (void)atomic_load_explicit(&pending->placed_id, memory_order_acquire); // see on_marker
    for (struct node *node = pending->jobs.first; node; node = node->next) {
        struct job *job = (struct job *)node;
        if (!job->is_void)
            job->hooks->finish(thread, job, &pending->record.dispatch);
        else if (job->hooks->cancel)
            job->hooks->cancel(job);
    }
}

void jobs_notify(struct thread *thread, struct pending *pending)
{
    for (struct node *node = pending->jobs.first; node; node = node->next) {
        struct job *job = (struct job *)node;
        if (job->has_callback)
            job->hooks->notify(thread, job);
    }
}

void jobs_write(struct thread *thread, struct pending *pending)
{
    for (struct node *node = pending->jobs.first; node; node = node->next)
        if (!((struct job *)node)->is_void)
            ((struct job *)node)->hooks->write(thread, (struct job *)node);
}

void jobs_release(struct pending *pending)
{
    for (struct job *job; (job = (struct job *)fifo_pop(&pending->jobs));)
        job->hooks->release(job);
}

bool jobs_void(struct pending *pending)
{
    bool has_changed = false;
    for (struct node *node = pending->jobs.first; node; node = node->next) {
        struct job *job = (struct job *)node;
        if (job->after_count && !job->is_void) {
            job->is_void = has_changed = true;
            job->has_callback = false;
        }
    }
    return has_changed;
}

bool jobs_run_alone(const struct pending *pending)
{
    const struct node *node = pending->jobs.first;
    while (node && !((const struct job *)node)->runs_alone)
        node = node->next;
    return node;
}

bool jobs_are_ready(const struct pending *pending)
{
    for (const struct node *node = pending->jobs.first; node; node = node->next) {
        const struct job *job = (const struct job *)node;
        if (job->hooks->is_ready && !job->hooks->is_ready(job))
            return false;
    }
    return true;
}

bool jobs_have_callback(const struct pending *pending)
{
    const struct node *node = pending->jobs.first;
    while (node && !((const struct job *)node)->has_callback)
        node = node->next;
    return node;
}

size_t jobs_packet_count(const struct pending *pending)
{
    size_t count = PLACEMENT_PACKETS;
    for (const struct node *node = pending->jobs.first; node; node = node->next)
        count += ((const struct job *)node)->before_count + ((const struct job *)node)->after_count;
    return count;
}

// The command processor runs these itself, in order, so they need no barrier bit. With it, they
// could not be skipped while a kernel of the queue runs.
static void append_commands(struct queue *queue, const void *packets, size_t count)
{
    queue_append(queue, packets, count);
    for (size_t i = queue->rewrite.count - count; i < queue->rewrite.count; i++)
        queue->rewrite.items[i].header &= ~HEADER_WAITS_FOR_EARLIER;
}

void jobs_append_before(struct pending *pending, struct queue *queue)
{
    bool wants_placement = false;
    for (const struct node *node = pending->jobs.first; node; node = node->next) {
        const struct job *job = (const struct job *)node;
        append_commands(queue, job->before, job->before_count);
        wants_placement |= job->hooks->placed != NULL;
    }
    if (wants_placement)
        placement_append(queue, pending);
}

void jobs_append_after(const struct pending *pending, struct queue *queue)
{
    for (const struct node *node = pending->jobs.first; node; node = node->next) {
        const struct job *job = (const struct job *)node;
        append_commands(queue, job->after, job->after_count);
    }
}

// Reads a journal twice: for what is unfinished, and then for what led to that.
#include "cli/live/present.h"

#include "base/clock.h"
#include "cli/errors.h"

#include <string.h>
#include <sys/param.h>

#define RATES_PERIOD (5 * NS_PER_S)

static char *copy_of(const char *text)
{
    char *copy = strdup(text);
    require_memory(copy);
    return copy;
}

static void add_span(span_array *spans, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    struct span span = {.group = event->group,
                        .spans_threads = strstr(event_operation_name(event), "ProcessRange"),
                        .thread_id = fields[FIELD_THREAD_ID],
                        .correlation_id = fields[FIELD_CORRELATION_ID],
                        .start = event->start};
    require_memory(array_append(spans, span));
    spans->items[spans->count - 1].name = copy_of(event->name);
}

static int compare_ids(const void *left, const void *right)
{
    const struct span *a = left, *b = right;
    return (a->correlation_id > b->correlation_id) - (a->correlation_id < b->correlation_id);
}

static int compare_threads(const void *left, const void *right)
{
    const struct span *a = left, *b = right;
    if (a->thread_id != b->thread_id)
        return a->thread_id < b->thread_id ? -1 : 1;
    return compare_ids(left, right);
}

static void add_unfinished_kernel(struct present *present, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    struct control_queue row = {.agent = fields[FIELD_AGENT],
                                .since = event->start,
                                .dispatch_id = fields[FIELD_DISPATCH_ID],
                                .kernel_id = fields[FIELD_KERNEL_ID],
                                .correlation_id = fields[FIELD_CORRELATION_ID],
                                .queue = fields[FIELD_QUEUE],
                                .thread_id = fields[FIELD_THREAD_ID]};
    for (size_t i = 0; i < present->queues.count; i++) {
        struct control_queue *known = &present->queues.items[i].row;
        if (known->queue != row.queue)
            continue;
        row.kernels_behind = ++known->kernels_behind;
        if (row.dispatch_id < known->dispatch_id)
            *known = row;
        return;
    }
    require_memory(array_append(&present->queues, (struct present_queue){.row = row}));
}

static void find_unfinished(struct present *present, bool finds_queues)
{
    for (struct event event; trace_next(&present->trace, &event);) {
        if (event.record.finished || event.names_thread)
            continue;
        if (event.group == GROUP_KERNEL && finds_queues)
            add_unfinished_kernel(present, &event);
        else if (GROUP_BIT(event.group) & (GROUPS_HOST | GROUP_BIT(GROUP_COPY)))
            add_span(&present->open, &event);
    }
    if (present->open.count)
        qsort(present->open.items, present->open.count, sizeof(struct span), compare_threads);
}

static bool was_open_at(const struct event *event, const struct control_queue *row)
{
    const uint64_t *fields = event->record.fields;
    if (fields[FIELD_CORRELATION_ID] > row->correlation_id ||
        (event->record.finished && event->last_correlation_id < row->correlation_id))
        return false;
    const char *operation = event_operation_name(event);
    return strstr(operation, "ProcessRange") ||
           (strstr(operation, "Range") && fields[FIELD_THREAD_ID] == row->thread_id);
}

static void relate(struct present_queue *queue, const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    if (event->group == GROUP_MARKER && was_open_at(event, &queue->row))
        add_span(&queue->ranges, event);
    if (GROUP_BIT(event->group) & GROUPS_CALLS && !queue->call &&
        fields[FIELD_CORRELATION_ID] == queue->row.correlation_id)
        queue->call = copy_of(event->name);
    if (event->group == GROUP_KERNEL && event->new_name && !queue->new_name &&
        fields[FIELD_DISPATCH_ID] == queue->row.dispatch_id)
        queue->new_name = copy_of(event->new_name);
}

static void find_causes_and_rates(struct present *present)
{
    for (struct event event; trace_next(&present->trace, &event);) {
        if (event.names_thread)
            continue;
        present->finished[event.group] +=
            event.record.finished && event.end > present->rates_from && event.end <= present->now;
        for (size_t i = 0; i < present->queues.count; i++)
            if (present->queues.items[i].row.dispatch_id)
                relate(&present->queues.items[i], &event);
    }
    for (size_t i = 0; i < present->queues.count; i++) {
        span_array *ranges = &present->queues.items[i].ranges;
        if (ranges->count)
            qsort(ranges->items, ranges->count, sizeof *ranges->items, compare_ids);
    }
}

void present_read(struct present *present, struct journal *journal, uint64_t now,
                  const struct control_queue *rows, size_t row_count)
{
    static const struct export_settings settings = {.kernel_rename = true};
    *present = (struct present){0};
    struct trace *trace = &present->trace;
    require_memory(trace_open(trace, journal, &(struct identity){.rank = -1}, &settings));
    for (size_t i = 0; i < row_count; i++)
        require_memory(array_append(&present->queues, (struct present_queue){.row = rows[i]}));
    find_unfinished(present, !rows);
    present->now = now ? now : trace->end;
    present->rates_from = MAX(MAX(journal->header.covered_from, trace->began_at),
                              present->now - MIN(present->now, RATES_PERIOD));
    trace_rewind(trace);
    find_causes_and_rates(present);
    require_memory(!trace->out_of_memory);
}

static void free_spans(span_array *spans)
{
    for (size_t i = 0; i < spans->count; i++)
        free(spans->items[i].name);
    array_free(spans);
}

void present_free(struct present *present)
{
    for (size_t i = 0; i < present->queues.count; i++) {
        free(present->queues.items[i].call);
        free(present->queues.items[i].new_name);
        free_spans(&present->queues.items[i].ranges);
    }
    array_free(&present->queues);
    free_spans(&present->open);
    trace_close(&present->trace);
}

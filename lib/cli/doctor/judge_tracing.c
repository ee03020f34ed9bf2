// Judges the records of kernels, copies and calls.
#include "base/clock.h"
#include "cli/doctor/verdict.h"
#include "export/text.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

enum {
    // The runtime estimates the GPU's clock, and is some microseconds out.
    CLOCK_TOLERANCE_NS = 20 * NS_PER_US,
    // No GPU is faster: a wave issues at most one instruction in a cycle.
    INSTRUCTIONS_PER_NS_MAX = 4,
    BYTES_PER_NS_MAX = 10000,
};

static bool is_our_kernel(const struct event *event)
{
    return event->group == GROUP_KERNEL && !strcmp(event->name, KERNEL_NAME);
}

// `window` numbers the probe's readings of the clock before and after the work.
static bool judge_times(const struct evidence *evidence, const struct event *event, size_t window,
                        uint64_t shortest, const char *what)
{
    uint64_t began = child_number(evidence->child, FACT_BEGAN, window);
    uint64_t ended = child_number(evidence->child, FACT_ENDED, window);
    verdict_expect(evidence->verdict,
                   "%s lasts at least %" PRIu64 " ns, within the %" PRIu64
                   " ns that the program waited",
                   what, shortest, ended - began);
    if (!event->record.finished)
        return verdict_give(evidence->verdict, GRADE_FAIL, "it has no end");
    if (event->start + CLOCK_TOLERANCE_NS < began || event->end > ended + CLOCK_TOLERANCE_NS ||
        event->end < event->start + shortest)
        return verdict_give(evidence->verdict, GRADE_FAIL,
                            "it is from %" PRId64 " to %" PRId64 " ns of that wait",
                            (int64_t)(event->start - began), (int64_t)(event->end - began));
    return true;
}

static bool judge_kernel(const struct evidence *evidence, const struct event *event, size_t number,
                         uint64_t previous_end)
{
    struct verdict *verdict = evidence->verdict;
    const struct launches *launches = evidence->launches;
    uint64_t work_items = evidence_work_items(evidence, number);
    char what[TEXT_NUMBER_MAX];
    snprintf(what, sizeof what, "kernel %zu", number + 1);
    verdict_expect(verdict, "%s has %" PRIu64 " work-items in groups of %d, on node %" PRIu64, what,
                   work_items, WORKGROUP_SIZE, evidence->gpu->node_id);
    if (event_grid_size(event) != work_items || event_workgroup_size(event) != WORKGROUP_SIZE ||
        event->agent != evidence->gpu)
        return verdict_give(
            verdict, GRADE_FAIL, "%" PRIu64 " in groups of %" PRIu64 ", on node %" PRIu64,
            event_grid_size(event), event_workgroup_size(event), event->agent->node_id);
    if (!judge_times(evidence, event, number / launches->batch_size,
                     launches->rounds * LOOP_INSTRUCTIONS / INSTRUCTIONS_PER_NS_MAX, what))
        return false;
    verdict_expect(verdict, "%s starts when the one before it has ended", what);
    return event->start + CLOCK_TOLERANCE_NS >= previous_end ||
           verdict_give(verdict, GRADE_FAIL, "it starts %" PRIu64 " ns earlier",
                        previous_end - event->start);
}

bool judge_kernels(const struct evidence *evidence)
{
    size_t expected = evidence_launch_count(evidence);
    size_t count = 0, others = 0;
    uint64_t previous_end = 0, shortest = UINT64_MAX, longest = 0;
    struct event event;
    trace_rewind(evidence->trace);
    while (trace_next(evidence->trace, &event)) {
        others += event.group == GROUP_KERNEL && !is_our_kernel(&event);
        if (!is_our_kernel(&event) || count++ >= expected)
            continue;
        if (!judge_kernel(evidence, &event, count - 1, previous_end))
            return false;
        previous_end = event.end;
        shortest = MIN(shortest, event.end - event.start);
        longest = MAX(longest, event.end - event.start);
    }
    verdict_expect(evidence->verdict, "%zu kernels named " KERNEL_NAME, expected);
    if (count != expected)
        return verdict_give(evidence->verdict, GRADE_FAIL, "%zu, and %zu with other names", count,
                            others);
    char from[TEXT_NUMBER_MAX], to[TEXT_NUMBER_MAX];
    return verdict_give(evidence->verdict, GRADE_PASS, "%zu of %zu kernels, in order, of %s to %s",
                        count, expected, text_of_time_in_prose(from, shortest),
                        text_of_time_in_prose(to, longest));
}

static bool judge_copy(const struct evidence *evidence, const struct event *event, size_t number)
{
    bool is_to_gpu = number == 0;
    const char *direction = is_to_gpu ? "HOST_TO_DEVICE" : "DEVICE_TO_HOST";
    uint64_t bytes = is_to_gpu ? BYTES_TO_GPU : BYTES_TO_HOST;
    const struct agent *gpu = is_to_gpu ? event->agent : event->source_agent;
    verdict_expect(evidence->verdict, "%" PRIu64 " bytes, %s, with node %" PRIu64, bytes, direction,
                   evidence->gpu->node_id);
    if (event->record.fields[FIELD_BYTES] != bytes ||
        !strstr(event_operation_name(event), direction) || gpu != evidence->gpu)
        return verdict_give(evidence->verdict, GRADE_FAIL,
                            "%" PRIu64 " bytes, %s, from node %" PRIu64 " to node %" PRIu64,
                            event->record.fields[FIELD_BYTES], event_operation_name(event),
                            event->source_agent->node_id, event->agent->node_id);
    return judge_times(evidence, event, number, bytes / BYTES_PER_NS_MAX, "the copy");
}

bool judge_copies(const struct evidence *evidence)
{
    size_t count = 0, expected = child_count(evidence->child, FACT_ENDED);
    struct event event;
    while (trace_next(evidence->trace, &event))
        if (event.group == GROUP_COPY && count++ < expected &&
            !judge_copy(evidence, &event, count - 1))
            return false;
    verdict_expect(evidence->verdict, "%zu copies", expected);
    if (count != expected)
        return verdict_give(evidence->verdict, GRADE_FAIL, "%zu", count);
    return verdict_give(evidence->verdict, GRADE_PASS,
                        "%d MiB to the GPU and %d MiB back, as sent and recorded",
                        BYTES_TO_GPU >> 20, BYTES_TO_HOST >> 20);
}

// Each launch is made by one call of `function`, and its kernel has that call's correlation id.
static bool judge_calls(const struct evidence *evidence, const char *function)
{
    size_t expected = evidence_launch_count(evidence);
    size_t calls = 0, linked = 0;
    struct map ids = {0};
    struct event event;
    while (trace_next(evidence->trace, &event))
        if (GROUP_BIT(event.group) & GROUPS_CALLS && event.record.finished &&
            !strcmp(event_operation_name(&event), function))
            calls += map_put(&ids, event.record.fields[FIELD_CORRELATION_ID], &ids);
    trace_rewind(evidence->trace);
    while (trace_next(evidence->trace, &event))
        linked += is_our_kernel(&event) && map_get(&ids, event.record.fields[FIELD_CORRELATION_ID]);
    map_free(&ids);
    verdict_expect(evidence->verdict, "%zu calls of %s, each with its kernel", expected, function);
    return verdict_give(evidence->verdict,
                        calls == expected && linked == expected ? GRADE_PASS : GRADE_FAIL,
                        "%zu of %zu %s, %zu with their kernels", calls, expected, function, linked);
}

bool judge_hsa_calls(const struct evidence *evidence)
{
    return judge_calls(evidence, "hsa_signal_store_screlease"); // which rings the doorbell
}

bool judge_hip_calls(const struct evidence *evidence)
{
    if (!judge_kernels(evidence))
        return false;
    trace_rewind(evidence->trace);
    return judge_calls(evidence, "hipModuleLaunchKernel");
}

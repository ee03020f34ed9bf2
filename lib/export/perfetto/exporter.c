// Perfetto: calls and markers on their threads' tracks, dispatches and copies on their streams' or
// queues', and a flow from each call to the work that it launched. Each process is a sequence of
// packets of its own.
#include "export/exporter.h"

#include "export/perfetto/counter_tracks.h"
#include "export/perfetto/device_tracks.h"
#include "export/perfetto/dispatch_counters.h"
#include "export/perfetto/thread_tracks.h"
#include "journal/process.h"

#include <stdio.h>

#define STEM "results.pftrace"

enum {
    FIRST_SEQUENCE = 2, // 0 is none, and 1 is Perfetto's own
};

struct perfetto {
    const struct target *target;
    struct trace *trace;
    bool is_open;
    struct packet_writer packets;
    struct thread_tracks threads;
    struct device_tracks devices;
    struct counter_tracks counters;
    struct dispatch_counters dispatch_counters;
};

static void *perfetto_begin(const struct target *target)
{
    struct perfetto *perfetto = calloc(1, sizeof *perfetto);
    if (!perfetto)
        return NULL;
    perfetto->target = target;
    perfetto->threads.packets = perfetto->devices.packets = &perfetto->packets;
    counter_tracks_init(&perfetto->counters, &perfetto->packets, target->outputs);
    dispatch_counters_init(&perfetto->dispatch_counters, target->outputs);
    return perfetto;
}

static bool perfetto_begin_process(void *state, struct trace *trace)
{
    struct perfetto *perfetto = state;
    perfetto->trace = trace;
    perfetto->threads.pid = trace->pid;
    perfetto->devices.by_stream = trace->uses_hip;
    return true;
}

// It tells whether there are streams, numbers the threads that tracks of copies are named after,
// and finds the counters of dispatches. The usual trace needs none of that.
static bool perfetto_needs_survey(const void *state)
{
    const struct perfetto *perfetto = state;
    return !perfetto->trace->uses_hip || perfetto->target->settings->group_by_queue ||
           perfetto->trace->counters.by_id.count;
}

static bool perfetto_survey(void *state, const struct event *event)
{
    struct perfetto *perfetto = state;
    perfetto->devices.by_stream |= event->group == GROUP_HIP || event->record.stream_id;
    if (perfetto->trace->counters.by_id.count)
        dispatch_counters_survey(&perfetto->dispatch_counters, event);
    return !(GROUP_BIT(event->group) & (GROUPS_HOST | GROUPS_DEVICE)) ||
           thread_of(&perfetto->threads, event);
}

// Returns a text from malloc, or NULL.
static char *name_process(const struct target *target, const struct trace *trace)
{
    const char *program = process_program(trace->journal->process);
    char *name;
    int length =
        trace->identity.rank >= 0
            ? asprintf(&name, "%s (rank %d on %s)", program, trace->identity.rank, trace->host)
        : target->is_merged ? asprintf(&name, "%s (pid %d on %s)", program, trace->pid, trace->host)
                            : asprintf(&name, "%s", program);
    return length < 0 ? NULL : name;
}

static bool open_process(struct perfetto *perfetto, bool is_first)
{
    const struct target *target = perfetto->target;
    const struct trace *trace = perfetto->trace;
    perfetto->devices.by_stream &= !target->settings->group_by_queue;
    perfetto->packets.clock_shift = target->clock_shift;
    dispatch_counters_join(&perfetto->dispatch_counters);

    // A process's own sequence is named after its pid, so that such files can be concatenated.
    uint32_t sequence = target->is_merged ? trace->identity.index : (uint32_t)trace->pid;
    char *name = name_process(target, trace);
    bool ok = name &&
              packet_begin_process(&perfetto->packets, FIRST_SEQUENCE + sequence,
                                   target->is_merged ? trace->identity.unique_pid : trace->pid,
                                   name, is_first ? target->clocks : NULL) &&
              thread_tracks_begin_process(&perfetto->threads);
    free(name);
    return ok;
}

static bool write_work(struct perfetto *perfetto, const struct thread *thread,
                       const struct event *event)
{
    uint64_t flow = thread_tracks_start_flow(&perfetto->threads, thread,
                                             event->record.fields[FIELD_CORRELATION_ID]);
    if (event->group == GROUP_KERNEL)
        return device_tracks_add(&perfetto->devices, event, thread->number, flow,
                                 dispatch_counters_next(&perfetto->dispatch_counters));
    return device_tracks_add(&perfetto->devices, event, thread->number, flow, NULL) &&
           counter_tracks_add(&perfetto->counters, event);
}

static bool perfetto_write(void *state, const struct event *event)
{
    struct perfetto *perfetto = state;
    if (event->names_thread)
        return thread_tracks_name(&perfetto->threads, event);
    bool is_first = !perfetto->is_open;
    if (is_first) {
        perfetto->is_open = true;
        perfetto->packets.file = output_open(perfetto->target->outputs, STEM);
    }
    if (!perfetto->packets.file)
        return true;
    if (!perfetto->packets.process_uuid && !open_process(perfetto, is_first))
        return false;
    if (!(GROUP_BIT(event->group) & (GROUPS_HOST | GROUPS_DEVICE)))
        return counter_tracks_add(&perfetto->counters, event);
    struct thread *thread = thread_of(&perfetto->threads, event);
    if (!thread)
        return false;
    return GROUP_BIT(event->group) & GROUPS_HOST
               ? thread_tracks_add(&perfetto->threads, thread, event)
               : write_work(perfetto, thread, event);
}

static bool perfetto_end_process(void *state)
{
    struct perfetto *perfetto = state;
    thread_tracks_end_process(&perfetto->threads);
    device_tracks_free(&perfetto->devices);
    int first = counter_tracks_end_process(&perfetto->counters);
    int second = dispatch_counters_clear(&perfetto->dispatch_counters);
    if (first || second)
        output_fail(perfetto->target->outputs, STEM, strerror(first ? first : second));
    packet_end_process(&perfetto->packets);
    return !perfetto->packets.failed;
}

static bool perfetto_end(void *state)
{
    struct perfetto *perfetto = state;
    thread_tracks_free(&perfetto->threads);
    free(perfetto);
    return true;
}

const struct exporter perfetto_exporter = {.groups = GROUPS_TIMED | GROUP_BIT(GROUP_COUNTED),
                                           .begin = perfetto_begin,
                                           .begin_process = perfetto_begin_process,
                                           .needs_survey = perfetto_needs_survey,
                                           .survey = perfetto_survey,
                                           .write = perfetto_write,
                                           .end_process = perfetto_end_process,
                                           .end = perfetto_end};

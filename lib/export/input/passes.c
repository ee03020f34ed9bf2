// Reads the later runs only as far as each partner, and holds the dispatches that it passes. So
// memory grows with how far the runs' orders differ, not with their length.
#include "export/input/passes.h"

#include "base/hash.h"
#include "export/owning_map.h"
#include "export/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    HELD_BYTES_MAX = 128 << 20, // for each run
    NAME_COLUMNS = 100,
};

// What says which launch a dispatch is.
struct launch {
    const char *name, *agent;
    uint64_t number, dispatch_id, group_segment_size, grid[3], workgroup[3];
};

struct held {
    struct launch launch;
    size_t count;
    struct counter_value instances[];
};

struct later_run {
    struct trace trace;
    struct map held; // by key_of
    size_t held_bytes;
    uint64_t previous_own_id,
        previous_dispatch_id;      // of the last partners: the first run's, and its
    char disorder[DIFFERENCE_MAX]; // counts only if there turns out to be one thread
};

static struct launch launch_of(const struct event *event)
{
    const uint64_t *fields = event->record.fields;
    return (struct launch){
        event->name,
        event->agent->label,
        event->number_among_alike,
        fields[FIELD_DISPATCH_ID],
        fields[FIELD_GROUP_SEGMENT_SIZE],
        {fields[FIELD_GRID_X], fields[FIELD_GRID_Y], fields[FIELD_GRID_Z]},
        {fields[FIELD_WORKGROUP_X], fields[FIELD_WORKGROUP_Y], fields[FIELD_WORKGROUP_Z]}};
}

static uint64_t key_of(const struct event *event)
{
    struct launch launch = launch_of(event);
    const uint64_t traits[] = {event->kernel->symbol_hash,
                               event->agent->logical_node_id,
                               launch.number,
                               launch.group_segment_size,
                               hash_bytes(launch.grid, sizeof launch.grid),
                               hash_bytes(launch.workgroup, sizeof launch.workgroup)};
    return hash_bytes(traits, sizeof traits);
}

static void describe(char *text, const struct launch *launch, size_t pass, const char *verb,
                     size_t other_pass)
{
    char name[4 * NAME_COLUMNS + 1];
    const uint64_t *grid = launch->grid, *workgroup = launch->workgroup;
    snprintf(text, DIFFERENCE_MAX,
             "dispatch %" PRIu64 " of pass %zu %s pass %zu.\n  It is launch %" PRIu64
             " of %s on %s with grid %" PRIu64 "x%" PRIu64 "x%" PRIu64 ", workgroup %" PRIu64
             "x%" PRIu64 "x%" PRIu64 " and %" PRIu64 " bytes of LDS",
             launch->dispatch_id, pass, verb, other_pass, launch->number,
             text_on_one_line(name, launch->name, NAME_COLUMNS), launch->agent, grid[0], grid[1],
             grid[2], workgroup[0], workgroup[1], workgroup[2], launch->group_segment_size);
}

static size_t pass_of_run(size_t index)
{
    return index + 2;
}

bool passes_add_run(struct passes *passes, struct journal *journal, const struct trace *first)
{
    struct later_run *run = calloc(1, sizeof *run);
    if (run && array_append(&passes->runs, run))
        return trace_open(&run->trace, journal, &first->identity, first->settings);
    free(run);
    journal_close(journal);
    return false;
}

void passes_rewind(struct passes *passes)
{
    for (size_t i = 0; i < passes->runs.count; i++) {
        struct later_run *run = passes->runs.items[i];
        owning_map_free(&run->held);
        run->held_bytes = run->previous_own_id = run->previous_dispatch_id = 0;
        trace_rewind(&run->trace);
    }
}

void passes_close(struct passes *passes)
{
    passes_rewind(passes);
    for (size_t i = 0; i < passes->runs.count; i++) {
        struct later_run *run = passes->runs.items[i];
        trace_close(&run->trace);
        journal_close(run->trace.journal);
        free(run);
    }
    array_free(&passes->runs);
}

static size_t size_of_held(size_t count)
{
    return sizeof(struct held) + count * sizeof(struct counter_value);
}

// Returns false at the run's end.
static bool hold_next(struct later_run *run)
{
    struct event event;
    do
        if (!trace_next(&run->trace, &event))
            return false;
    while (event.group != GROUP_COUNTED);
    size_t count = event.instances->count;
    struct held *held = malloc(size_of_held(count)), *twin = map_get(&run->held, key_of(&event));
    if (!held || !map_put(&run->held, key_of(&event), held)) {
        free(held);
        run->trace.out_of_memory = true;
        return false;
    }
    free(twin); // only in a damaged journal
    *held = (struct held){launch_of(&event), count};
    memcpy(held->instances, event.instances->items, count * sizeof *held->instances);
    run->held_bytes += size_of_held(count);
    return true;
}

// The caller frees it.
static struct held *take_partner(struct later_run *run, uint64_t key)
{
    struct held *partner;
    while (!(partner = map_remove(&run->held, key)))
        if (run->held_bytes > HELD_BYTES_MAX || !hold_next(run))
            return NULL;
    run->held_bytes -= size_of_held(partner->count);
    return partner;
}

// GPUs of different kinds may need different numbers of passes.
static bool counts_on(const struct trace *trace, const struct agent *gpu)
{
    for (size_t i = 0; i < trace->counters.members.count; i++)
        if (trace_agent(trace, trace->counters.members.items[i].agent)->logical_node_id ==
            gpu->logical_node_id)
            return true;
    return false;
}

bool passes_extend(struct passes *passes, struct trace *first, const struct event *event)
{
    struct launch launch = launch_of(event);
    uint64_t thread_id = event->record.fields[FIELD_THREAD_ID];
    passes->has_several_threads |= passes->thread_id && passes->thread_id != thread_id;
    passes->thread_id = thread_id;
    for (size_t i = 0; i < passes->runs.count; i++) {
        struct later_run *run = passes->runs.items[i];
        if (!counts_on(&run->trace, event->agent))
            continue;
        struct held *partner = take_partner(run, key_of(event));
        if (!partner) {
            if (!run->trace.out_of_memory)
                describe(passes->difference, &launch, 1, "has no counterpart in", pass_of_run(i));
            return false;
        }
        if (!run->disorder[0] && (launch.dispatch_id > run->previous_own_id) !=
                                     (partner->launch.dispatch_id > run->previous_dispatch_id))
            describe(run->disorder, &launch, 1, "comes in another order in", pass_of_run(i));
        run->previous_own_id = launch.dispatch_id;
        run->previous_dispatch_id = partner->launch.dispatch_id;
        bool ok = true;
        for (size_t value = 0; ok && value < partner->count; value++)
            ok = array_append(&first->instances, partner->instances[value]);
        free(partner);
        if (!ok)
            return false;
    }
    return counters_sum(&first->instances, &first->sums);
}

static bool has_leftover(struct passes *passes, size_t index)
{
    struct later_run *run = passes->runs.items[index];
    if (!run->held.count && !hold_next(run))
        return run->trace.out_of_memory;
    const struct launch *earliest = NULL;
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(&run->held, &cursor));) {
        const struct launch *launch = &((struct held *)entry->value)->launch;
        if (!earliest || launch->dispatch_id < earliest->dispatch_id)
            earliest = launch;
    }
    if (earliest)
        describe(passes->difference, earliest, pass_of_run(index), "has no counterpart in", 1);
    return true;
}

// A GPU's handle may differ between runs.
static bool adopt_passes(struct trace *first, const struct trace *later, uint64_t pass)
{
    for (size_t i = 0; i < later->counters.members.count; i++) {
        struct pass_member member = later->counters.members.items[i];
        int node = trace_agent(later, member.agent)->logical_node_id;
        for (size_t agent = 0; agent < first->agents.count; agent++)
            if (first->agents.items[agent].logical_node_id == node)
                member.agent = note_number(first->agents.items[agent].note, "id.handle");
        member.pass = pass;
        if (!array_append(&first->counters.members, member))
            return false;
    }
    return true;
}

static bool rotates(struct passes *passes, const struct trace *trace, size_t pass)
{
    if (trace->counters.collection == COLLECTION_ONE_PASS)
        return false;
    snprintf(passes->difference, DIFFERENCE_MAX,
             "pass %zu ran on GPUs that it was not planned for, and had to be rotated", pass);
    return true;
}

bool passes_check(struct passes *passes, struct trace *first)
{
    bool ok = !rotates(passes, first, 1);
    for (size_t i = 0; ok && i < passes->runs.count; i++)
        ok = !rotates(passes, &passes->runs.items[i]->trace, pass_of_run(i));
    for (struct event event; ok && trace_next(first, &event);)
        ok = event.group != GROUP_COUNTED || passes_extend(passes, first, &event);
    ok = ok && !first->out_of_memory;
    for (size_t i = 0; ok && i < passes->runs.count; i++) {
        const struct later_run *run = passes->runs.items[i];
        ok = !has_leftover(passes, i) && adopt_passes(first, &run->trace, pass_of_run(i));
        if (ok && run->disorder[0] && !passes->has_several_threads) {
            memcpy(passes->difference, run->disorder, sizeof passes->difference);
            ok = false;
        }
    }
    first->counters.collection = COLLECTION_MERGED;
    first->counters.pass_count = passes->runs.count + 1;
    trace_rewind(first);
    passes_rewind(passes);
    return ok;
}

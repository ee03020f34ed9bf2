// Judges what the sweep has measured, and puts it into words.
#include "export/analysis/findings.h"

#include "export/text.h"

#include <stdarg.h>
#include <string.h>
#include <sys/param.h>

enum {
    NAME_COLUMNS = 70,
    LATE_SPANS_ONE_IN = 100, // fewer do not change a verdict
};

const struct finding_texts finding_texts[FINDING_KIND_COUNT] = {
    [FINDING_IDLE_IN_CALL] =
        {"idle-in-call", "The GPU is idle while the host is inside a call", "idle time in calls",
         "idle time inside the call, without the three longest waits",
         "Move the call out of the loop, or queue more work before it. If it is a copy, use pinned "
         "memory and hipMemcpyAsync; if it waits, look for host callbacks or other users of the "
         "GPU."},
    [FINDING_LAUNCH_BOUND] = {"launch-bound", "Tiny kernels wait for their launches",
                              "launch-bound kernels", "idle time between these kernels",
                              "Fuse the kernels, give each more work, or launch them as a HIP "
                              "graph. Tracing itself adds a little to each gap."},
    [FINDING_SMALL_COPIES] =
        {"small-copies", "Many small copies", "small copies",
         "time in these copies while the GPU had no other work, without the three longest",
         "Gather the data and copy it in one piece, or keep it on the GPU."},
    [FINDING_ALLOCATION_LOOP] =
        {"allocation-loop", "Memory is allocated and freed in a loop", "allocation in a loop",
         "idle time inside these calls, without the three longest pairs",
         "Allocate once and use the memory again, or take it from a pool with hipMallocAsync."},
    [FINDING_SYNC_LOOP] =
        {"sync-loop", "The whole device is synchronized in a loop", "synchronizing in a loop",
         "idle time inside the waits and the launch after each, without the three longest",
         "A stream keeps its work in order by itself. Wait once, after the loop, or only for the "
         "event whose result the host needs."},
    [FINDING_SLOW_RANK] = {"slow-rank", "One rank is slower than the others", "a slow rank",
                           "what the others would gain if they did not have to wait for it",
                           "Share the work more evenly. If it is even already, look at that "
                           "rank's GPU clocks, its processor binding and its input."},
    [FINDING_SCRATCH] = {"scratch", "Kernels use scratch memory", "scratch use",
                         "all the time of these kernels, of which scratch costs only a part",
                         "Scratch holds spilled registers, stacks and arrays with a variable "
                         "index. Try __launch_bounds__, smaller arrays or shared memory."},
};

const char *finding_obstacle(enum finding_kind kind, const struct activity *activity)
{
    const struct sweep *sweep = &activity->sweep;
    const struct journal *journal = activity->trace->journal;
    uint32_t traced = activity->traced;
    bool has_calls = activity->follows_hip;
    if (!(traced & GROUP_BIT(GROUP_KERNEL)) &&
        !(kind == FINDING_SMALL_COPIES && traced & GROUP_BIT(GROUP_COPY)))
        return "without --kernel-trace";
    if (kind == FINDING_SCRATCH)
        return NULL;
    if (activity->is_disturbed)
        return "with counters or thread trace, which change the timing";
    if (journal->header.dropped_records || journal->damage.missing_chunks ||
        journal->damage.unreadable_bytes)
        return "with records missing";
    if (sweep->late_spans > sweep->device_spans / LATE_SPANS_ONE_IN)
        return "with records so far out of order";
    if (kind == FINDING_LAUNCH_BOUND || kind == FINDING_SLOW_RANK)
        return NULL;
    if (kind == FINDING_IDLE_IN_CALL)
        has_calls |= (traced & GROUP_BIT(GROUP_HSA)) != 0;
    if (kind == FINDING_SMALL_COPIES)
        has_calls |= (traced & GROUP_BIT(GROUP_COPY)) != 0;
    if (kind == FINDING_ALLOCATION_LOOP)
        has_calls |= (traced & GROUP_BIT(GROUP_ALLOCATION)) != 0;
    if (!has_calls && !(traced & GROUP_BIT(GROUP_HIP)))
        return "without --hip-runtime-trace";
    // A GPU that copies would seem idle.
    if (kind == FINDING_IDLE_IN_CALL && !(traced & GROUP_BIT(GROUP_COPY)))
        return "without --memory-copy-trace";
    return NULL;
}

// Each gives a text that lasts to the end of the block.
#define COUNT(count) text_of_count((char[TEXT_NUMBER_MAX]){0}, count)
#define TIME(time) text_of_time_in_prose((char[TEXT_NUMBER_MAX]){0}, time)
#define NAME(name) text_on_one_line((char[4 *NAME_COLUMNS + 1]){0}, name, NAME_COLUMNS)

__attribute__((format(printf, 2, 3))) static void say(struct finding *finding, const char *format,
                                                      ...)
{
    size_t length = strlen(finding->evidence);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->evidence + length, sizeof finding->evidence - length, format, arguments);
    va_end(arguments);
}

static bool is_at_least_percent(uint64_t part, uint64_t whole, unsigned percent)
{
    return 100 * (double)part >= percent * (double)whole;
}

// Sets the stake, if it is large enough.
static bool is_worth_telling(struct finding *finding, uint64_t stake)
{
    stake = MIN(stake, finding->working_time);
    if (stake >= STAKE_MIN_NS &&
        is_at_least_percent(stake, finding->working_time, STAKE_MIN_PERCENT))
        finding->stake = stake;
    return finding->stake;
}

static uint64_t stake_in_loop(const struct toll *toll, uint64_t repeats_min)
{
    return toll->count >= repeats_min ? toll_recurring(toll) : 0;
}

static uint64_t stalls_of(const struct subject *subject)
{
    return stake_in_loop(&subject->stalls, LOOP_MIN);
}

static uint64_t tiny_launches_of(const struct subject *subject)
{
    return subject->tiny_launches;
}

static uint64_t scratch_time_of(const struct subject *subject)
{
    return subject->scratch_time;
}

struct leader {
    const struct subject *subject; // NULL if the measure is 0 for all
    uint64_t total;
    size_t others; // for which it is not
};

static struct leader leader_by(const struct sweep *sweep,
                               uint64_t (*measure)(const struct subject *))
{
    struct leader leader = {0};
    for (size_t i = 0; i < sweep->subjects.count; i++) {
        const struct subject *subject = &sweep->subjects.items[i];
        if (!measure(subject))
            continue;
        leader.total += measure(subject);
        leader.others += leader.subject != NULL;
        if (!leader.subject || measure(subject) > measure(leader.subject))
            leader.subject = subject;
    }
    return leader;
}

static void look_for_idle_in_call(struct finding *finding, const struct activity *activity)
{
    struct leader leader = leader_by(&activity->sweep, stalls_of);
    if (!leader.subject || !is_worth_telling(finding, leader.total))
        return;
    const struct toll *stalls = &leader.subject->stalls;
    say(finding, "Between kernels, the GPU had nothing to do during %s: %s times, for %s in all.",
        NAME(leader.subject->name), COUNT(stalls->count), TIME(stalls->total));
    if (leader.others)
        say(finding, " %s in %zu other %s is at stake too.",
            TIME(leader.total - stalls_of(leader.subject)), leader.others,
            leader.others == 1 ? "function" : "functions");
}

static void look_for_launch_bound(struct finding *finding, const struct activity *activity)
{
    const struct gpu *worst = NULL;
    for (size_t i = 0; i < LANES_MAX; i++) {
        const struct gpu *gpu = activity->sweep.gpus[i];
        if (gpu && (!worst || gpu->runs.idle > worst->runs.idle))
            worst = gpu;
    }
    const struct subject *commonest = leader_by(&activity->sweep, tiny_launches_of).subject;
    if (!worst || !commonest || !is_worth_telling(finding, worst->runs.idle))
        return;
    const struct runs *runs = &worst->runs;
    say(finding,
        "%s kernels in %s %s on %s took %s each on average, with %s between them. The commonest "
        "tiny kernel is %s.",
        COUNT(runs->kernels), COUNT(runs->count), runs->count == 1 ? "run" : "runs",
        worst->agent->label, TIME((runs->length - runs->idle) / runs->kernels),
        TIME(runs->idle / (runs->kernels - runs->count)), NAME(commonest->name));
}

static void look_for_small_copies(struct finding *finding, const struct activity *activity)
{
    const struct toll *copies = &activity->sweep.small_copies;
    if (is_worth_telling(finding, stake_in_loop(copies, SMALL_COPIES_MIN)))
        say(finding, "%s copies moved %s bytes and cost %s each, on average.", COUNT(copies->count),
            COUNT(activity->small_copy_bytes / copies->count),
            TIME(finding->stake / (copies->count - ONE_OFFS)));
}

static void look_for_allocation_loop(struct finding *finding, const struct activity *activity)
{
    const struct toll *pairs = &activity->sweep.reallocations;
    if (activity->sweep.turns >= ALLOCATION_TURNS_MIN &&
        is_worth_telling(finding, stake_in_loop(pairs, LOOP_MIN)))
        say(finding,
            "Memory was freed and allocated again %s times. The GPU was idle for %s of those "
            "calls.",
            COUNT(pairs->count), TIME(pairs->total));
}

static void look_for_sync_loop(struct finding *finding, const struct activity *activity)
{
    const struct toll *waits = &activity->sweep.device_waits;
    if (is_worth_telling(finding, stake_in_loop(waits, LOOP_MIN)))
        say(finding,
            "hipDeviceSynchronize let the GPU run empty before its next kernel %s times, for %s "
            "in all.",
            COUNT(waits->count), TIME(waits->total));
}

static void look_for_scratch(struct finding *finding, const struct activity *activity)
{
    struct leader leader = leader_by(&activity->sweep, scratch_time_of);
    if (!leader.subject || !is_worth_telling(finding, activity->sweep.with_scratch.time))
        return;
    const struct subject *kernel = leader.subject;
    say(finding, "%s has %s bytes of scratch for each work-item, and ran for %s in %s %s.",
        NAME(kernel->name), COUNT(kernel->scratch_bytes), TIME(kernel->scratch_time),
        COUNT(kernel->scratch_launches), kernel->scratch_launches == 1 ? "launch" : "launches");
    if (leader.others)
        say(finding, " %s other %s scratch too.", COUNT(leader.others),
            leader.others == 1 ? "kernel has" : "kernels have");
    if (activity->scratch_allocations)
        say(finding, " Queues waited %s for it, in %s %s.", TIME(activity->scratch_allocation_time),
            COUNT(activity->scratch_allocations),
            activity->scratch_allocations == 1 ? "allocation" : "allocations");
}

void finding_look_for(struct finding *finding, enum finding_kind kind,
                      const struct activity *activity)
{
    static void (*const looks[FINDING_KIND_COUNT])(struct finding *, const struct activity *) = {
        [FINDING_IDLE_IN_CALL] = look_for_idle_in_call,
        [FINDING_LAUNCH_BOUND] = look_for_launch_bound,
        [FINDING_SMALL_COPIES] = look_for_small_copies,
        [FINDING_ALLOCATION_LOOP] = look_for_allocation_loop,
        [FINDING_SYNC_LOOP] = look_for_sync_loop,
        [FINDING_SCRATCH] = look_for_scratch};
    finding->kind = kind;
    finding->working_time = activity->sweep.work_end - activity->sweep.work_begin;
    memcpy(finding->process, activity->trace->label, sizeof finding->process);
    looks[kind](finding, activity);
}

// Ranks

typedef const struct process_figures *rank_pointer;

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_computing(const void *left, const void *right)
{
    return compare_numbers((*(rank_pointer *)left)->computing, (*(rank_pointer *)right)->computing);
}

static int by_communicating(const void *left, const void *right)
{
    return compare_numbers((*(rank_pointer *)left)->communicating,
                           (*(rank_pointer *)right)->communicating);
}

static int by_rank_then_most_computing(const void *left, const void *right)
{
    int order = compare_numbers((*(rank_pointer *)left)->rank, (*(rank_pointer *)right)->rank);
    return order ? order : by_computing(right, left);
}

static void blame(struct finding *finding, rank_pointer rank)
{
    finding->working_time = rank->working_time;
    memcpy(finding->process, rank->label, sizeof finding->process);
}

// Sharing its work out would bring it down to the mean.
static void look_for_most_work(struct finding *finding, rank_pointer *ranks, size_t count)
{
    qsort(ranks, count, sizeof *ranks, by_computing);
    rank_pointer slowest = ranks[count - 1];
    uint64_t median = ranks[(count - 1) / 2]->computing;
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += (double)ranks[i]->computing;
    uint64_t mean = MIN((uint64_t)(total / (double)count), slowest->computing);
    blame(finding, slowest);
    if (is_at_least_percent(slowest->computing - median, median, SLOW_RANK_MIN_PERCENT) &&
        is_worth_telling(finding, slowest->computing - mean))
        say(finding,
            "The kernels of rank %d ran for %s. The median of the %zu ranks is %s, and the mean "
            "%s.",
            slowest->rank, TIME(slowest->computing), count, TIME(median), TIME(mean));
}

// A rank that is late for another reason is the one that does not wait in collectives.
static void look_for_least_waiting(struct finding *finding, rank_pointer *ranks, size_t count)
{
    qsort(ranks, count, sizeof *ranks, by_communicating);
    uint64_t least = ranks[0]->communicating, next = ranks[1]->communicating;
    blame(finding, ranks[0]);
    if (least && is_at_least_percent(next - least, ranks[0]->working_time, SLOW_RANK_MIN_PERCENT) &&
        is_worth_telling(finding, next - least))
        say(finding,
            "RCCL's kernels ran for %s in rank %d and for at least %s in every other, so the "
            "others wait for it.",
            TIME(least), ranks[0]->rank, TIME(next));
}

bool finding_compare_ranks(struct finding *finding, const struct process_figures *processes,
                           size_t count)
{
    ARRAY_OF(rank_pointer) ranks = {0};
    if (!array_reserve(&ranks, count))
        return false;
    for (size_t i = 0; i < count; i++)
        if (processes[i].rank >= 0 && processes[i].is_comparable && processes[i].kernel_count)
            ranks.items[ranks.count++] = &processes[i];
    if (ranks.count)
        qsort(ranks.items, ranks.count, sizeof *ranks.items, by_rank_then_most_computing);
    size_t distinct = 0; // a rank's busiest process stands for it
    for (size_t i = 0; i < ranks.count; i++)
        if (!distinct || ranks.items[i]->rank != ranks.items[distinct - 1]->rank)
            ranks.items[distinct++] = ranks.items[i];

    finding->kind = FINDING_SLOW_RANK;
    if (distinct > 1)
        look_for_most_work(finding, ranks.items, distinct);
    if (distinct > 1 && !finding->stake)
        look_for_least_waiting(finding, ranks.items, distinct);
    finding->process_count = finding->stake != 0;
    array_free(&ranks);
    return true;
}

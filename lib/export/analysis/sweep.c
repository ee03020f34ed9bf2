// Follows the GPUs and the open calls through time.
#include "export/analysis/sweep.h"

#include <sys/param.h>

static void toll_add(struct toll *toll, uint64_t time)
{
    toll->count++;
    toll->total += time;
    for (size_t i = 0; i < ONE_OFFS; i++) {
        uint64_t shorter = MIN(time, toll->longest[i]);
        toll->longest[i] = MAX(time, toll->longest[i]);
        time = shorter;
    }
}

uint64_t toll_recurring(const struct toll *toll)
{
    uint64_t time = toll->total;
    for (size_t i = 0; i < ONE_OFFS; i++)
        time -= toll->longest[i];
    return time;
}

// How much of the time from `start` to `end` lies after `until`.
static uint64_t time_after(uint64_t until, uint64_t start, uint64_t end)
{
    start = MAX(start, until);
    return end > start ? end - start : 0;
}

static void cover_add(struct cover *cover, const struct span *span)
{
    cover->time += time_after(cover->until, span->start, span->end);
    cover->until = MAX(cover->until, span->end);
}

static void note_work(struct sweep *sweep, uint64_t start, uint64_t end)
{
    if (!sweep->work_end)
        sweep->work_begin = start;
    sweep->work_end = MAX(sweep->work_end, end);
}

// The host

static void note_stall(struct sweep *sweep, const struct open_call *call)
{
    if (call->idle < STALL_MIN_NS)
        return;
    struct subject *subject = &sweep->subjects.items[call->span.subject];
    if (!subject->pending_stall)
        sweep->out_of_memory |= !array_append(&sweep->stalled, call->span.subject);
    subject->pending_stall += call->idle;
}

// Allocations with no free before them are set-up, and frees with none after them are the end.
static void note_allocation(struct sweep *sweep, const struct open_call *call)
{
    if (!sweep->unmatched_frees) {
        note_stall(sweep, call);
        return;
    }
    sweep->turns += sweep->is_freeing;
    sweep->is_freeing = false;
    uint64_t in_free = sweep->idle_in_frees / sweep->unmatched_frees--;
    sweep->idle_in_frees -= in_free;
    toll_add(&sweep->reallocations, call->idle + in_free);
    note_work(sweep, call->span.end, call->span.end);
}

static void close_call(struct sweep *sweep, const struct open_call *call)
{
    enum role role = call->span.role;
    sweep->waits += role != ROLE_LAUNCH && role != ROLE_CALL;
    switch (role) {
    case ROLE_LAUNCH:
        sweep->idle_in_launches += call->idle;
        break;
    case ROLE_DEVICE_WAIT:
        sweep->idle_in_device_waits += call->idle;
        break;
    case ROLE_SMALL_COPY:
        toll_add(&sweep->small_copies, call->without_bulk);
        note_work(sweep, call->span.end, call->span.end);
        break;
    case ROLE_FREE:
        sweep->is_freeing = true;
        sweep->unmatched_frees++;
        sweep->idle_in_frees += call->idle;
        break;
    case ROLE_ALLOCATE:
        note_allocation(sweep, call);
        break;
    default:
        note_stall(sweep, call);
    }
}

// Nothing begins before `time`, so the GPUs are known to be idle once their present work ends.
static void advance(struct sweep *sweep, uint64_t time)
{
    while (sweep->call_count) {
        struct open_call *call = &sweep->calls[sweep->first_call];
        uint64_t stop = MIN(time, call->span.end);
        call->idle += time_after(sweep->busy.until, sweep->now, stop);
        call->without_bulk += time_after(sweep->bulk.until, sweep->now, stop);
        sweep->now = stop;
        if (call->span.end > time)
            return;
        close_call(sweep, call);
        sweep->first_call = (sweep->first_call + 1) % OPEN_CALLS_MAX;
        sweep->call_count--;
    }
    sweep->now = time;
}

static void open_call(struct sweep *sweep, const struct span *span)
{
    size_t place = sweep->first_call + sweep->call_count;
    struct open_call call = {.span = *span};
    if (sweep->call_count == OPEN_CALLS_MAX ||
        (sweep->call_count && span->end <= sweep->calls[(place - 1) % OPEN_CALLS_MAX].span.end)) {
        close_call(sweep, &call);
        return;
    }
    sweep->calls[place % OPEN_CALLS_MAX] = call;
    sweep->call_count++;
}

// The GPUs

// What came before the first kernel was start-up, and a pause hides what the GPUs were doing.
static void settle_wait_for_kernel(struct sweep *sweep)
{
    bool counts = sweep->kernel_count++ > 0;
    for (; sweep->next_switch < sweep->switches.count &&
           sweep->switches.items[sweep->next_switch] <= sweep->now;
         sweep->next_switch++)
        counts = false;
    for (size_t i = 0; i < sweep->stalled.count; i++) {
        struct subject *subject = &sweep->subjects.items[sweep->stalled.items[i]];
        if (counts)
            toll_add(&subject->stalls, subject->pending_stall);
        subject->pending_stall = 0;
    }
    if (counts && sweep->idle_in_device_waits)
        toll_add(&sweep->device_waits, sweep->idle_in_device_waits + sweep->idle_in_launches);
    sweep->stalled.count = sweep->idle_in_device_waits = sweep->idle_in_launches = 0;
}

static void end_run(struct gpu *gpu)
{
    const struct runs *run = &gpu->current;
    if (run->kernels >= RUN_MIN && 100 * run->idle >= RUN_IDLE_MIN_PERCENT * run->length) {
        gpu->runs.count++;
        gpu->runs.kernels += run->kernels;
        gpu->runs.length += run->length;
        gpu->runs.idle += run->idle;
    }
    gpu->current = (struct runs){0};
}

static bool is_tiny(const struct span *span)
{
    return span->end - span->start <= TINY_KERNEL_MAX_NS;
}

// A gap in which the host waited, copied or allocated is not the launch's fault, and a graph's
// kernels have no launches of their own.
static void follow_run(const struct sweep *sweep, struct gpu *gpu, const struct span *span)
{
    uint64_t until = gpu->meter.until[LAYER_ALL], gap = time_after(until, 0, span->start);
    bool belongs = is_tiny(span) && !span->is_in_graph;
    if (!belongs || gap > LAUNCH_GAP_MAX_NS || gpu->waits_seen != sweep->waits)
        end_run(gpu);
    gpu->waits_seen = sweep->waits;
    if (!belongs)
        return;
    if (!gpu->current.kernels++)
        gap = 0;
    gpu->current.idle += gap;
    gpu->current.length += gap + time_after(until, span->start, span->end);
}

static void begin_work(struct sweep *sweep, const struct span *span)
{
    struct gpu *gpu = sweep->gpus[span->lane];
    bool is_transfer = span->role == ROLE_TRANSFER || span->role == ROLE_SMALL_TRANSFER;
    if (!is_transfer && span->role != ROLE_RUNTIME_KERNEL) {
        settle_wait_for_kernel(sweep);
        follow_run(sweep, gpu, span);
        cover_add(span->role == ROLE_COLLECTIVE ? &sweep->communicating : &sweep->computing, span);
    }
    if (span->role == ROLE_SCRATCH_KERNEL)
        cover_add(&sweep->with_scratch, span);
    if (span->role != ROLE_SMALL_TRANSFER && !(span->role == ROLE_RUNTIME_KERNEL && is_tiny(span)))
        cover_add(&sweep->bulk, span);
    cover_add(&sweep->busy, span);
    lane_meter_add(&gpu->meter, span->start, span->end, !is_transfer);
    note_work(sweep, span->start, span->end);
}

void sweep_add(struct sweep *sweep, const struct span *span)
{
    bool is_on_device = span->role < ROLE_CALL, is_late = span->start < sweep->now;
    sweep->device_spans += is_on_device;
    sweep->late_spans += is_on_device && is_late;
    if (!is_late)
        advance(sweep, span->start);
    if (is_on_device)
        begin_work(sweep, span);
    else if (!is_late)
        open_call(sweep, span);
}

void sweep_end(struct sweep *sweep)
{
    advance(sweep, NEVER);
    for (size_t i = 0; i < LANES_MAX; i++)
        if (sweep->gpus[i])
            end_run(sweep->gpus[i]);
}

void sweep_free(struct sweep *sweep)
{
    for (size_t i = 0; i < LANES_MAX; i++)
        free(sweep->gpus[i]);
    array_free(&sweep->subjects);
    array_free(&sweep->switches);
    array_free(&sweep->stalled);
}

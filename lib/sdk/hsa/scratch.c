// The runtime calls one function as it starts to allocate, free or reclaim scratch, and another on
// the same thread when it has done so.
#include "sdk/hsa/scratch.h"

#include "base/clock.h"
#include "sdk/core/incidents.h"
#include "sdk/hsa/queue.h"

#include <errno.h>

static struct incident no_scratch_events =
    INCIDENT(NO_SCRATCH_EVENTS, UNSUPPORTED, LOG_WARNING,
             "HSA runtimes are too old to report scratch memory: use ROCm 6.1 or later");

// What the runtime passes. Only an allocation has the fourth member, and only its end the rest.
struct step {
    hsa_amd_tool_event_kind_t kind;
    const hsa_queue_t *queue;
    rocprofiler_scratch_alloc_flag_t flags;
    uint64_t dispatch_id;
    size_t size, num_slots;
};

typedef hsa_status_t (*step_handler)(const struct step *step);

enum {
    // The slots, like the kinds, are a start and an end for each operation in turn.
    FIRST_STEP = HSA_AMD_TOOL_EVENT_SCRATCH_ALLOC_START,
    STEP_COUNT = 6,
};

struct scratch_event {
    struct event event;
    rocprofiler_buffer_tracing_scratch_memory_record_t record;
    uint64_t dispatch_id; // of the start: by the end, the queue's read index may have moved on
    struct listener_state states[];
};

static step_handler other_tools[STEP_COUNT];
static atomic_bool is_unsupported, has_warned;
static __thread struct scratch_event *in_progress;

static void notify(struct thread *thread, struct scratch_event *scratch, const struct step *step,
                   rocprofiler_callback_phase_t phase)
{
    rocprofiler_callback_tracing_scratch_memory_data_t payload = {
        .size = sizeof payload,
        .agent_id = scratch->record.agent_id,
        .queue_id = scratch->record.queue_id,
        .flags = step->flags,
        .args_kind = step->kind,
    };
    if (step->kind == HSA_AMD_TOOL_EVENT_SCRATCH_ALLOC_START)
        payload.args.alloc_start.dispatch_id = scratch->dispatch_id = step->dispatch_id;
    else if (step->kind == HSA_AMD_TOOL_EVENT_SCRATCH_ALLOC_END)
        payload.args.alloc_end =
            (__typeof__(payload.args.alloc_end)){scratch->dispatch_id, step->size, step->num_slots};
    scratch->event.payload = &payload;
    event_notify(thread, &scratch->event, scratch->record.operation, phase);
    scratch->event.payload = NULL;
}

// The runtime usually does this on a thread of its own, outside any call. The id is then 0: one
// that no call has would be a gap to the tools that check their calls' ids.
static void identify(struct thread *thread, struct event *event, const struct listeners *listeners)
{
    struct origin origin;
    origin_capture(&origin, thread, listeners, true);
    event->listeners = listeners;
    event->correlation = origin.correlation;
    event->ancestor = origin.ancestor;
    event->thread_id = thread->id;
    event_take_pushed_ids(thread, event);
    event_ask_external_ids(thread, event, listeners->operation);
}

static struct scratch_event *begin(struct thread *thread, const struct listeners *listeners,
                                   const struct step *step)
{
    struct scratch_event *scratch =
        calloc(1, sizeof *scratch + listeners->count * sizeof *scratch->states);
    if (!scratch) {
        incident_count(&out_of_memory, 1);
        return NULL;
    }
    struct event *event = &scratch->event;
    event->states = scratch->states;
    identify(thread, event, listeners);
    const struct queue *queue = queue_find(step->queue);
    scratch->record = (rocprofiler_buffer_tracing_scratch_memory_record_t){
        .size = sizeof scratch->record,
        .kind = ROCPROFILER_BUFFER_TRACING_SCRATCH_MEMORY,
        .operation = listeners->operation,
        .correlation_id = {.internal = event->correlation.id, .ancestor = event->ancestor},
        .agent_id.handle = queue ? queue->gpu->id.handle : 0,
        .queue_id.handle = queue ? queue->id.handle : 0,
        .thread_id = thread->id,
        .flags = step->flags,
    };
    notify(thread, scratch, step, ROCPROFILER_CALLBACK_PHASE_ENTER);
    scratch->record.start_timestamp = clock_now();
    event_note(thread, event, &scratch->record, sizeof scratch->record, NULL);
    return scratch;
}

static void end(struct thread *thread, struct scratch_event *scratch, const struct step *step)
{
    rocprofiler_buffer_tracing_scratch_memory_record_t *record = &scratch->record;
    record->end_timestamp = clock_now();
    record->flags = step->flags;
    if (step->kind == HSA_AMD_TOOL_EVENT_SCRATCH_ALLOC_END)
        record->allocation_size = step->size;
    event_finish_notes(thread, &scratch->event, record, sizeof *record,
                       ROCPROFILER_EXT_ENTRY_FINISHED);
    notify(thread, scratch, step, ROCPROFILER_CALLBACK_PHASE_EXIT);
    event_write(thread, &scratch->event, LANE_ORDINARY, record, sizeof *record);
    correlation_release(thread, &scratch->event.correlation);
    free(scratch);
}

static hsa_status_t on_step(const struct step *step)
{
    unsigned slot = step->kind - FIRST_STEP;
    if (slot >= STEP_COUNT)
        return HSA_STATUS_SUCCESS;
    bool is_start = slot % 2 == 0;
    const struct listeners *listeners =
        listeners_of(FIRST_OF_SCRATCH_MEMORY + ROCPROFILER_SCRATCH_MEMORY_ALLOC + slot / 2);
    struct thread *thread =
        (is_start ? listeners != NULL : in_progress != NULL) ? thread_current() : NULL;

    int saved_errno = errno;
    if (thread && is_start) {
        in_progress = begin(thread, listeners, step);
    } else if (thread) {
        end(thread, in_progress, step);
        in_progress = NULL;
    }
    errno = saved_errno;
    return other_tools[slot] ? other_tools[slot](step) : HSA_STATUS_SUCCESS;
}

void scratch_attach(void **slots, size_t count)
{
    is_unsupported = count < STEP_COUNT;
    for (int i = 0; !is_unsupported && i < STEP_COUNT; i++) {
        other_tools[i] = slots[i];
        slots[i] = on_step;
    }
    scratch_check_support();
}

void scratch_check_support(void)
{
    for (int operation = 0; is_unsupported && operation < ROCPROFILER_SCRATCH_MEMORY_LAST;
         operation++)
        if (listeners_of(FIRST_OF_SCRATCH_MEMORY + operation) &&
            !atomic_exchange(&has_warned, true))
            incident_count(&no_scratch_events, 1);
}

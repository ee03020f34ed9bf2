// Retiring correlation ids.
#include "sdk/core/correlation.h"

#include "base/clock.h"
#include "sdk/core/event.h"
#include "sdk/core/incidents.h"

struct hold {
    struct node link;
    _Atomic uint32_t users;
};

struct id_counter correlation_counter;
static struct stack free_holds;

struct correlation correlation_share(struct thread *thread, struct correlation *original)
{
    if (original->retirement && !original->hold) {
        struct hold *hold = (struct hold *)stack_take_one(&free_holds, &thread->spare_holds);
        if (hold || (hold = malloc(sizeof *hold))) {
            atomic_init(&hold->users, 1);
            original->hold = hold;
        } else { // never retiring it is better than retiring it early
            incident_count(&out_of_memory, 1);
            original->retirement = NULL;
        }
    }
    if (original->hold)
        atomic_fetch_add_explicit(&original->hold->users, 1, memory_order_relaxed);
    return *original;
}

typedef rocprofiler_buffer_tracing_correlation_id_retirement_record_t retirement_record;

static retirement_record retirement_of(uint64_t id)
{
    return (retirement_record){
        .size = sizeof(retirement_record),
        .kind = ROCPROFILER_BUFFER_TRACING_CORRELATION_ID_RETIREMENT,
        .timestamp = clock_now_ordered(),
        .internal_correlation_id = id,
    };
}

void correlation_release_watched(struct thread *thread, const struct correlation *share)
{
    if (share->hold) {
        // Orders every other user's records before the retirement.
        if (atomic_fetch_sub_explicit(&share->hold->users, 1, memory_order_acq_rel) > 1)
            return;
        stack_push(&free_holds, &share->hold->link);
    }
    retirement_record record = retirement_of(share->id);
    for (uint32_t i = 0; i < share->retirement->count; i++)
        listener_write(thread, &share->retirement->items[i], LANE_LATE, record.kind, &record,
                       sizeof record);
}

void correlation_retire_for(struct thread *thread, const struct tool *tool, uint64_t id,
                            const struct listeners *retirement)
{
    retirement_record record = retirement_of(id);
    for (uint32_t i = 0; i < retirement->count; i++) {
        struct buffer *buffer = retirement->items[i].batches;
        if (buffer && buffer->context->tool == tool)
            batching_write_last(thread, buffer, record.kind, &record, sizeof record);
    }
}

void holds_give_up(struct thread *thread)
{
    stack_push_list(&free_holds, thread->spare_holds);
}

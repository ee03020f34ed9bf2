// External correlation ids: the stacks that tools push, and the callbacks that ask for one.
#pragma once

#include "sdk/core/context.h"
#include "sdk/core/thread.h"

// It never changes once it is in a context.
struct external_request {
    rocprofiler_external_correlation_id_request_cb_t callback;
    void *data;
    uint64_t kinds; // a bit for each
};

rocprofiler_user_data_t external_stack_top(const struct thread *thread, struct context *context);

// The id that a context has pushed for a thread.
static inline rocprofiler_user_data_t external_pushed_id(const struct thread *thread,
                                                         struct context *context)
{
    if (__builtin_expect(!atomic_load_explicit(&context->has_external_stacks, memory_order_relaxed),
                         1))
        return (rocprofiler_user_data_t){0};
    return external_stack_top(thread, context);
}

// The context's request service if it asks about `domain`, else NULL.
static inline const struct external_request *external_request_for(struct context *context,
                                                                  const struct domain *domain)
{
    // Pairs with the exchange that configures the service.
    const struct external_request *request =
        atomic_load_explicit(&context->external_request, memory_order_acquire);
    return request && request->kinds >> domain->request_kind & 1 ? request : NULL;
}

// Until a context has used either way, all its external ids are 0.
static inline bool external_ids_are_used(struct context *context)
{
    return atomic_load_explicit(&context->has_external_stacks, memory_order_relaxed) ||
           atomic_load_explicit(&context->external_request, memory_order_relaxed);
}

void external_stacks_free(struct thread *thread);

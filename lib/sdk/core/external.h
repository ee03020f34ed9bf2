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

// One context's stack for one thread. The thread reads the atomic members without the lock.
struct external_stack {
    struct external_stack *next;
    struct context *context;
    _Atomic uint64_t top;
    atomic_bool is_empty;
    ARRAY_OF(uint64_t) ids;
};

static inline struct external_stack *external_stack_find(const struct thread *thread,
                                                         const struct context *context)
{
    struct external_stack *stack = thread->external_stacks;
    while (stack && stack->context != context)
        stack = stack->next;
    return stack;
}

// The id that a context has pushed for a thread.
static inline rocprofiler_user_data_t external_pushed_id(const struct thread *thread,
                                                         struct context *context)
{
    if (__builtin_expect(!atomic_load_explicit(&context->has_external_stacks, memory_order_relaxed),
                         1))
        return (rocprofiler_user_data_t){0};
    const struct external_stack *stack = external_stack_find(thread, context);
    return (rocprofiler_user_data_t){stack && !stack->is_empty ? stack->top
                                                               : context->main_thread_external_id};
}

// The context's request service if it asks about `domain`, else NULL.
static inline const struct external_request *external_request_for(struct context *context,
                                                                  const struct domain *domain)
{
    // Pairs with the store that configures the service.
    const struct external_request *request =
        atomic_load_explicit(&context->external_request, memory_order_acquire);
    return request && request->kinds >> domain->request_kind & 1 ? request : NULL;
}

void external_stacks_free(struct thread *thread);

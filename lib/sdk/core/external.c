// The public functions on external correlation ids.
#include "sdk/core/external.h"

#include "sdk/core/tools.h"

#include "sdk/core/listeners.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

void external_stacks_free(struct thread *thread)
{
    for (struct external_stack *stack = thread->external_stacks, *next; stack; stack = next) {
        next = stack->next;
        array_free(&stack->ids);
        free(stack);
    }
}

static struct external_stack *ensure_stack(struct thread *thread, struct context *context)
{
    struct external_stack *stack = external_stack_find(thread, context);
    if (!stack && (stack = calloc(1, sizeof *stack))) {
        stack->next = thread->external_stacks;
        stack->context = context;
        stack->is_empty = true;
        thread->external_stacks = stack;
        context->has_external_stacks = true;
    }
    return stack;
}

enum change {
    PUSH,
    POP,
};

static bool change_stack(struct thread *thread, struct context *context, enum change change,
                         uint64_t *id)
{
    pthread_mutex_lock(&thread->external_lock);
    struct external_stack *stack = ensure_stack(thread, context);
    bool changed = stack && (change == POP || array_append(&stack->ids, *id));
    if (changed) {
        if (change == POP)
            *id = stack->ids.count ? stack->ids.items[--stack->ids.count] : 0;
        uint64_t top = stack->ids.count ? stack->ids.items[stack->ids.count - 1] : 0;
        stack->top = top;
        stack->is_empty = !stack->ids.count;
        if (thread->is_main)
            context->main_thread_external_id = top;
    }
    pthread_mutex_unlock(&thread->external_lock);
    return changed;
}

static bool is_thread_of_this_process(uint64_t id)
{
    int saved_errno = errno;
    bool exists = id <= INT32_MAX && !syscall(SYS_tgkill, getpid(), (pid_t)id, 0); // 0 only checks
    errno = saved_errno;
    return exists;
}

static rocprofiler_status_t change_stack_of(rocprofiler_context_id_t context_id, uint64_t thread_id,
                                            enum change change, uint64_t *id)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    struct thread *thread = thread_current();
    bool changed;
    if (thread && thread->id == thread_id) {
        changed = change_stack(thread, context, change, id);
    } else if (is_thread_of_this_process(thread_id)) {
        threads_lock();
        thread = threads_find(thread_id);
        changed = thread && change_stack(thread, context, change, id);
        threads_unlock();
    } else {
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    }
    return changed ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

rocprofiler_status_t
rocprofiler_push_external_correlation_id(rocprofiler_context_id_t context,
                                         rocprofiler_thread_id_t tid,
                                         rocprofiler_user_data_t external_correlation_id)
{
    return change_stack_of(context, tid, PUSH, &external_correlation_id.value);
}

rocprofiler_status_t
rocprofiler_pop_external_correlation_id(rocprofiler_context_id_t context,
                                        rocprofiler_thread_id_t tid,
                                        rocprofiler_user_data_t *external_correlation_id)
{
    uint64_t unwanted;
    return change_stack_of(context, tid, POP,
                           external_correlation_id ? &external_correlation_id->value : &unwanted);
}

rocprofiler_status_t rocprofiler_configure_external_correlation_id_request_service(
    rocprofiler_context_id_t context_id,
    const rocprofiler_external_correlation_id_request_kind_t *kinds, size_t kinds_count,
    rocprofiler_external_correlation_id_request_cb_t callback, void *callback_args)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    if (!callback || (!kinds && kinds_count))
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;

    const uint64_t all_but_none = ~(UINT64_C(1) << ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_NONE);
    uint64_t wanted = kinds_count ? 0 : all_but_none;
    for (size_t i = 0; i < kinds_count; i++) {
        if (kinds[i] == ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_NONE ||
            !name_of_request_kind(kinds[i]))
            return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
        wanted |= UINT64_C(1) << kinds[i];
    }

    tools_keep_code(callback);
    struct external_request *request = malloc(sizeof *request);
    if (!request)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *request = (struct external_request){callback, callback_args, wanted};
    configuration_lock();
    bool is_first = !context->external_request;
    if (is_first)
        context->external_request = request;
    // It stays even if this fails, since another thread may already be using it.
    bool is_noted = !is_first || !context->is_active || listeners_rebuild();
    configuration_unlock();
    if (is_first)
        return is_noted ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    free(request);
    return ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED;
}

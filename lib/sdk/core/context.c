// The public functions that create, configure, start and stop contexts.
#include "sdk/core/context.h"

#include "base/wait.h"
#include "sdk/core/arrivals.h"
#include "sdk/core/buffer.h"
#include "sdk/core/device_service.h"
#include "sdk/core/listeners.h"
#include "sdk/core/sources.h"
#include "sdk/core/tools.h"

#include <rocprofiler/context.h>

struct registry contexts;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sigset_t holders_mask; // under the lock

// Signals wait meanwhile: a handler that exits or forks would need the lock again.
bool configuration_lock_until(uint64_t deadline)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool is_locked =
        deadline == NO_DEADLINE ? !pthread_mutex_lock(&lock) : lock_until(&lock, deadline);
    if (is_locked)
        holders_mask = before;
    else
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    return is_locked;
}

void configuration_lock(void)
{
    configuration_lock_until(NO_DEADLINE);
}

sigset_t configuration_unlock_holding_signals(void)
{
    sigset_t before = holders_mask;
    pthread_mutex_unlock(&lock);
    return before;
}

void configuration_unlock(void)
{
    sigset_t before = configuration_unlock_holding_signals();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

rocprofiler_status_t configuration_register(struct registry *registry, void *item, uint64_t *handle)
{
    configuration_lock();
    if (handle)
        *handle = registry->count + 1;
    bool added = registry_add(registry, item);
    configuration_unlock();
    if (added)
        return ROCPROFILER_STATUS_SUCCESS;
    free(item);
    return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
}

struct context *context_find(rocprofiler_context_id_t id)
{
    return registry_get(&contexts, id.handle - 1);
}

bool context_traces(const struct context *context, enum domain_id domain)
{
    configuration_lock();
    bool traces = false;
    for (enum service_form form = 0; form < SERVICE_FORMS; form++)
        traces |= context->services[domain][form] != NULL;
    configuration_unlock();
    return traces;
}

rocprofiler_status_t rocprofiler_create_context(rocprofiler_context_id_t *context_id)
{
    if (!context_id)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    if (context_id->handle)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_ID_NOT_ZERO;
    if (!tools_are_starting()) // an initialiser may be waiting for this thread
        tools_start();
    tools_keep_code(__builtin_return_address(0));
    struct tool *tool = tool_of_caller(__builtin_return_address(0));
    if (tool->stage >= TOOL_FINISHING)
        return ROCPROFILER_STATUS_ERROR_FINALIZED;
    struct context *context = calloc(1, sizeof *context);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    context->tool = tool;
    rocprofiler_status_t status = configuration_register(&contexts, context, &context->id.handle);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        *context_id = context->id;
    return status;
}

// Tells a context that has started, or gained a service, of what is in the process already.
static void catch_up(struct context *context)
{
    sources_context_started(context);
    arrivals_report();
}

static rocprofiler_status_t set_active(struct context *context, bool active)
{
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    rocprofiler_status_t status = ROCPROFILER_STATUS_SUCCESS;
    if (active && !context->is_active && context->tool->stage < TOOL_FINISHING)
        status = device_services_start(context);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    sources_context_changing(context, active);
    configuration_lock();
    if (active && context->tool->stage >= TOOL_FINISHING) {
        status = ROCPROFILER_STATUS_ERROR_FINALIZED;
    } else if (context->is_active != active) {
        context->is_active = active;
        if (!listeners_rebuild()) {
            context->is_active = !active;
            status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
        }
    }
    configuration_unlock();
    if (!context->is_active)
        device_services_stop(context);
    return status;
}

rocprofiler_status_t rocprofiler_start_context(rocprofiler_context_id_t context_id)
{
    struct context *context = context_find(context_id);
    rocprofiler_status_t status = set_active(context, true);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        catch_up(context);
    return status;
}

rocprofiler_status_t rocprofiler_stop_context(rocprofiler_context_id_t context_id)
{
    return set_active(context_find(context_id), false);
}

bool contexts_stop_all(const struct tool *tool)
{
    bool has_any = false;
    struct context *context;
    registry_each(&contexts, context) {
        if (context->tool == tool) {
            set_active(context, false);
            has_any = true;
        }
    }
    return has_any;
}

rocprofiler_status_t rocprofiler_context_is_active(rocprofiler_context_id_t context_id, int *status)
{
    if (!status)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    struct context *context = context_find(context_id);
    *status = context && context->is_active;
    return context ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
}

rocprofiler_status_t rocprofiler_context_is_valid(rocprofiler_context_id_t context_id, int *status)
{
    if (!status)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    *status = context_find(context_id) != NULL;
    return *status ? ROCPROFILER_STATUS_SUCCESS : ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
}

static rocprofiler_status_t choose_operations(struct service *service, const struct domain *domain,
                                              const rocprofiler_tracing_operation_t *chosen,
                                              size_t count)
{
    if (!chosen && count)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    for (size_t i = 0; i < (count ? count : domain->listed); i++) {
        rocprofiler_tracing_operation_t operation = count ? chosen[i] : (int)i;
        if (!domain_operation(domain, operation))
            return ROCPROFILER_STATUS_ERROR_OPERATION_NOT_FOUND;
        service->wanted[operation / 64] |= UINT64_C(1) << operation % 64;
    }
    service->wanted[0] |= !domain->count; // such a domain is heard under the number 0
    return ROCPROFILER_STATUS_SUCCESS;
}

static rocprofiler_status_t add_service(struct context *context, const struct domain *domain,
                                        enum service_form form, struct service wanted,
                                        const rocprofiler_tracing_operation_t *chosen, size_t count)
{
    if (!domain)
        return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
    rocprofiler_status_t status = choose_operations(&wanted, domain, chosen, count);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        status = sources_prepare(domain - domains);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    struct service *service = malloc(sizeof *service);
    if (!service)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    *service = wanted;

    const struct service **place = &context->services[domain - domains][form];
    configuration_lock();
    if (*place) {
        status = ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED;
    } else {
        *place = service;
        if (!listeners_rebuild()) {
            *place = NULL;
            status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
        } else if (service->buffer) {
            service->buffer->is_in_service = true;
        }
    }
    configuration_unlock();

    if (status != ROCPROFILER_STATUS_SUCCESS)
        free(service);
    else if (context->is_active)
        catch_up(context);
    return status;
}

rocprofiler_status_t rocprofiler_configure_callback_tracing_service(
    rocprofiler_context_id_t context_id, rocprofiler_callback_tracing_kind_t kind,
    const rocprofiler_tracing_operation_t *operations_wanted, size_t operations_count,
    rocprofiler_callback_tracing_cb_t callback, void *callback_args)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    if (kind == ROCPROFILER_CALLBACK_TRACING_NONE || !name_of_callback_kind(kind))
        return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
    if (!callback)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    tools_keep_code(callback);
    return add_service(context, domain_of_callback_kind(kind), SERVICE_CALLBACK,
                       (struct service){.callback = callback, .callback_data = callback_args},
                       operations_wanted, operations_count);
}

rocprofiler_status_t rocprofiler_configure_buffer_tracing_service(
    rocprofiler_context_id_t context_id, rocprofiler_buffer_tracing_kind_t kind,
    const rocprofiler_tracing_operation_t *operations_wanted, size_t operations_count,
    rocprofiler_buffer_id_t buffer_id)
{
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    if (kind == ROCPROFILER_BUFFER_TRACING_NONE || !name_of_buffer_kind(kind))
        return ROCPROFILER_STATUS_ERROR_KIND_NOT_FOUND;
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    const struct domain *domain = domain_of_buffer_kind(kind);
    enum service_form form =
        domain && domain->extended_kind == kind ? SERVICE_EXTENDED : SERVICE_BUFFER;
    return add_service(context, domain, form, (struct service){.buffer = buffer}, operations_wanted,
                       operations_count);
}

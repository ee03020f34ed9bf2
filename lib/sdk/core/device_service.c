// A context's list of device services.
#include "sdk/core/device_service.h"

#include "sdk/core/listeners.h"

#include <stdlib.h>

// Pairs that one context cannot have.
static const struct {
    enum device_service_kind one, other;
    rocprofiler_status_t status;
} conflicts[] = {
    {DEVICE_SERVICE_DISPATCH_COUNTING, DEVICE_SERVICE_DEVICE_COUNTING,
     ROCPROFILER_STATUS_ERROR_AGENT_DISPATCH_CONFLICT},
    {DEVICE_SERVICE_PC_SAMPLING, DEVICE_SERVICE_DISPATCH_COUNTING,
     ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT},
    {DEVICE_SERVICE_PC_SAMPLING, DEVICE_SERVICE_DEVICE_COUNTING,
     ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT},
    {DEVICE_SERVICE_DISPATCH_TRACE, DEVICE_SERVICE_DEVICE_TRACE,
     ROCPROFILER_STATUS_ERROR_CONTEXT_INVALID},
    {DEVICE_SERVICE_TRACED_COUNTERS, DEVICE_SERVICE_DISPATCH_COUNTING,
     ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT},
    {DEVICE_SERVICE_TRACED_COUNTERS, DEVICE_SERVICE_DEVICE_COUNTING,
     ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT},
};

static rocprofiler_status_t check_conflicts(const struct context *context,
                                            enum device_service_kind added)
{
    for (const struct device_service *each = context->device_services; each; each = each->next) {
        enum device_service_kind present = each->type->kind;
        for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
            if ((conflicts[i].one == added && conflicts[i].other == present) ||
                (conflicts[i].one == present && conflicts[i].other == added))
                return conflicts[i].status;
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

struct device_service *device_service_find(const struct context *context,
                                           const struct device_service_type *type)
{
    struct device_service *service = context->device_services;
    while (service && service->type != type)
        service = service->next;
    return service;
}

// Call under the configuration lock.
static rocprofiler_status_t add(struct context *context, const struct device_service_type *type,
                                size_t size)
{
    rocprofiler_status_t status = check_conflicts(context, type->kind);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    struct device_service *service = calloc(1, size);
    if (!service)
        return ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    service->type = type;
    service->context = context;
    service->next = context->device_services;
    context->device_services = service;
    return ROCPROFILER_STATUS_SUCCESS;
}

rocprofiler_status_t device_service_obtain(struct context *context,
                                           const struct device_service_type *type, size_t size,
                                           struct device_service **service)
{
    configuration_lock();
    rocprofiler_status_t status =
        device_service_find(context, type) ? ROCPROFILER_STATUS_SUCCESS : add(context, type, size);
    if (status == ROCPROFILER_STATUS_SUCCESS && !listeners_rebuild())
        status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    configuration_unlock();
    *service = device_service_find(context, type);
    if (status == ROCPROFILER_STATUS_SUCCESS && context->is_active)
        status = type->start(*service);
    return status;
}

bool device_service_use_storage(struct device_service *service)
{
    configuration_lock();
    service->uses_storage = true;
    bool is_noted = listeners_rebuild();
    configuration_unlock();
    return is_noted;
}

rocprofiler_status_t device_services_start(struct context *context)
{
    for (struct device_service *each = context->device_services; each; each = each->next) {
        rocprofiler_status_t status = each->type->start(each);
        if (status != ROCPROFILER_STATUS_SUCCESS) {
            device_services_stop(context);
            return status;
        }
    }
    return ROCPROFILER_STATUS_SUCCESS;
}

void device_services_stop(struct context *context)
{
    for (struct device_service *each = context->device_services; each; each = each->next)
        each->type->stop(each);
}

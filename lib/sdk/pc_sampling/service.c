// The public functions that query and configure PC sampling.
#include "base/log.h"
#include "sdk/agent/agents.h"
#include "sdk/core/tools.h"
#include "sdk/hsa/lifetime.h"
#include "sdk/pc_sampling/attach.h"
#include "sdk/pc_sampling/drain.h"
#include "sdk/pc_sampling/session.h"

#include <errno.h>

#undef rocprofiler_configure_pc_sampling_service

static rocprofiler_status_t start(struct device_service *service)
{
    rocprofiler_status_t status = sessions_set_wanted(service->context, true);
    if (runtime_is_running())
        drain_expect_samples();
    return status;
}

static void stop(struct device_service *service)
{
    sessions_set_wanted(service->context, false);
    drain_now();
}

static const struct device_service_type service_type = {.kind = DEVICE_SERVICE_PC_SAMPLING,
                                                        .start = start,
                                                        .stop = stop,
                                                        .job_hooks = &sampling_job_hooks,
                                                        .claims_while_stopped = true};

static rocprofiler_status_t list_offers(const rocprofiler_agent_t *agent, struct offers *offers)
{
    const char *obstacle = agent->type == ROCPROFILER_AGENT_TYPE_GPU
                               ? extension_obstacle(ROCPROFILER_PC_SAMPLING_METHOD_HOST_TRAP)
                               : "it is not a GPU";
    if (obstacle) {
        log_info("%s cannot be sampled: %s", agent->name, obstacle);
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    rocprofiler_status_t status = driver_query(agent, offers);
    size_t kept = 0;
    for (size_t i = 0; status == ROCPROFILER_STATUS_SUCCESS && i < offers->count; i++)
        if (!extension_obstacle(offers->items[i].method))
            offers->items[kept++] = offers->items[i];
    offers->count = kept;
    return status;
}

rocprofiler_status_t rocprofiler_query_pc_sampling_agent_configurations(
    rocprofiler_agent_id_t agent_id, rocprofiler_available_pc_sampling_configurations_cb_t cb,
    void *user_data)
{
    if (!cb)
        return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
    const rocprofiler_agent_t *agent = agent_with_id(agent_id);
    if (!agent)
        return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
    struct offers offers;
    rocprofiler_status_t status = list_offers(agent, &offers);
    return status == ROCPROFILER_STATUS_SUCCESS ? cb(offers.items, offers.count, user_data)
                                                : status;
}

static rocprofiler_status_t check_arguments(const rocprofiler_agent_t *agent, struct choice choice)
{
    if (agent->type != ROCPROFILER_AGENT_TYPE_GPU) {
        log_warning("%s cannot be sampled: choose an agent whose type is GPU", agent->name);
        return ROCPROFILER_STATUS_ERROR_NOT_AVAILABLE;
    }
    if (choice.method && (unsigned)choice.method < ROCPROFILER_PC_SAMPLING_METHOD_LAST &&
        choice.unit && (unsigned)choice.unit < ROCPROFILER_PC_SAMPLING_UNIT_LAST)
        return ROCPROFILER_STATUS_SUCCESS;
    log_warning(
        "PC sampling has no method %d with unit %d; the methods are HOST_TRAP and STOCHASTIC, "
        "and the units TIME, CYCLES and INSTRUCTIONS",
        choice.method, choice.unit);
    return ROCPROFILER_STATUS_ERROR_INVALID_ARGUMENT;
}

// The service comes last, so that a refusal leaves the context as it was.
static rocprofiler_status_t configure(struct context *context, const rocprofiler_agent_t *gpu,
                                      struct choice choice, struct buffer *buffer)
{
    struct session *session;
    rocprofiler_status_t status = session_open(context, gpu, choice, buffer, &session);
    if (status != ROCPROFILER_STATUS_SUCCESS)
        return status;
    struct device_service *service;
    status = pc_sampling_watch_code()
                 ? device_service_obtain(context, &service_type, sizeof *service, &service)
                 : ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    if (status == ROCPROFILER_STATUS_SUCCESS && buffer->is_storage &&
        !device_service_use_storage(service))
        status = ROCPROFILER_STATUS_ERROR_OUT_OF_RESOURCES;
    if (status != ROCPROFILER_STATUS_SUCCESS)
        session_close(session);
    if (status == ROCPROFILER_STATUS_ERROR_CONTEXT_CONFLICT)
        log_warning("a context that collects counters cannot sample too; use a run for each");
    return status;
}

rocprofiler_status_t rocprofiler_configure_pc_sampling_service(
    rocprofiler_context_id_t context_id, rocprofiler_agent_id_t agent_id,
    rocprofiler_pc_sampling_method_t method, rocprofiler_pc_sampling_unit_t unit, uint64_t interval,
    rocprofiler_buffer_id_t buffer_id, int flags)
{
    (void)flags;
    const rocprofiler_agent_t *agent = agent_with_id(agent_id);
    if (!agent)
        return ROCPROFILER_STATUS_ERROR_AGENT_NOT_FOUND;
    struct context *context = context_find(context_id);
    if (!context)
        return ROCPROFILER_STATUS_ERROR_CONTEXT_NOT_FOUND;
    struct buffer *buffer = buffer_find(buffer_id);
    if (!buffer)
        return ROCPROFILER_STATUS_ERROR_BUFFER_NOT_FOUND;
    if (context->tool->stage >= TOOL_FINISHING)
        return ROCPROFILER_STATUS_ERROR_FINALIZED;

    int saved_errno = errno;
    // The driver accepts any time, but its timer keeps 32 bits: a long one could become very short.
    if (unit == ROCPROFILER_PC_SAMPLING_UNIT_TIME && interval > UINT32_MAX)
        interval = UINT32_MAX;
    struct choice choice = {method, unit, interval};
    rocprofiler_status_t status = check_arguments(agent, choice);
    if (status == ROCPROFILER_STATUS_SUCCESS)
        status = configure(context, agent, choice, buffer);
    errno = saved_errno;
    return status;
}

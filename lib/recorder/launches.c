// The runtime hands over the packets that overflow a queue on a thread of its own. There too, the
// request for an external id names the launching thread, and comes just before a device service's
// callback.
#include "recorder/launches.h"

#include "recorder/renaming.h"

#include <rocprofiler/rocprofiler.h>

static _Thread_local struct launch {
    uint64_t thread_id, correlation_id;
} latest;

static int note_launch(rocprofiler_thread_id_t thread_id, rocprofiler_context_id_t context,
                       rocprofiler_external_correlation_id_request_kind_t kind,
                       rocprofiler_tracing_operation_t operation, uint64_t correlation_id,
                       rocprofiler_user_data_t *external_id, void *unused)
{
    (void)context, (void)kind, (void)operation, (void)unused;
    latest = (struct launch){thread_id, correlation_id};
    external_id->value = renaming_id_for(thread_id);
    return 0;
}

rocprofiler_status_t launches_follow(rocprofiler_context_id_t context)
{
    const rocprofiler_external_correlation_id_request_kind_t dispatches =
        ROCPROFILER_EXTERNAL_CORRELATION_REQUEST_KERNEL_DISPATCH;
    rocprofiler_status_t status = rocprofiler_configure_external_correlation_id_request_service(
        context, &dispatches, 1, note_launch, NULL);
    return status == ROCPROFILER_STATUS_ERROR_SERVICE_ALREADY_CONFIGURED
               ? ROCPROFILER_STATUS_SUCCESS
               : status;
}

rocprofiler_thread_id_t launches_thread_of(uint64_t correlation_id)
{
    rocprofiler_thread_id_t thread_id = latest.thread_id;
    if (latest.correlation_id != correlation_id)
        rocprofiler_get_thread_id(&thread_id);
    return thread_id;
}

// Streaming performance monitoring, which tools may link against but cannot have.
#include <rocprofiler/spm.h>

rocprofiler_status_t
rocprofiler_configure_spm_service(rocprofiler_context_id_t context_id,
                                  rocprofiler_buffer_id_t buffer_id,
                                  rocprofiler_counter_config_id_t counter_config, uint64_t interval)
{
    (void)context_id;
    (void)buffer_id;
    (void)counter_config;
    (void)interval;
    return ROCPROFILER_STATUS_ERROR_NOT_IMPLEMENTED;
}

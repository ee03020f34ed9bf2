/** @file
 * The HSA runtime's name for an agent.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Stores in `handle` that of the `hsa_agent_t` that stands for `agent_id`, without making a call
 * that would be traced. Any thread may call it while the runtime runs, from the moment that the
 * runtime's table is offered. A runtime that starts again has new handles.
 * @retval INVALID_ARGUMENT `handle` is NULL
 * @retval AGENT_NOT_FOUND there is no such agent, or the runtime does not show it */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_get_hsa_agent(rocprofiler_agent_id_t agent_id,
                                                                   uint64_t *handle)
    ROCPROFILER_NONNULL(2);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * Contexts: sets of services that start and stop together.
 *
 * A call or a launch is reported whole to the contexts that were active when it began, even if they
 * stop before it ends. Services may be added to a context at any time.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

#define ROCPROFILER_CONTEXT_NONE ROCPROFILER_HANDLE_LITERAL(rocprofiler_context_id_t, 0)

/** Makes a stopped context with no services, and stores its id in `context_id`.
 * @retval CONTEXT_ID_NOT_ZERO `context_id` must hold 0 beforehand
 * @retval FINALIZED the tool has been finished
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_create_context(rocprofiler_context_id_t *context_id) ROCPROFILER_NONNULL(1);

/** Starts the services of `context_id`, unless they are running.
 * @retval CONTEXT_NOT_FOUND
 * @retval FINALIZED its tool has been finished
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_start_context(rocprofiler_context_id_t context_id);

/** Stops the services of `context_id`, if they are running.
 * @retval CONTEXT_NOT_FOUND
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_stop_context(rocprofiler_context_id_t context_id);

/** Stores in `status` 1 if `context_id` is started, else 0.
 * @retval CONTEXT_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_context_is_active(
    rocprofiler_context_id_t context_id, int *status) ROCPROFILER_NONNULL(2);

/** Stores in `status` 1 if `context_id` names a context, else 0.
 * @retval CONTEXT_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_context_is_valid(
    rocprofiler_context_id_t context_id, int *status) ROCPROFILER_NONNULL(2);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * The SDK's own threads. Each has all signals blocked, and starts when it first has work. If a tool
 * asks to be told of them, they start as soon as the tools have been initialised.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** A thread that runs buffers' callbacks. The default one, which all buffers share at first, is 0.
 */
typedef struct rocprofiler_callback_thread_t {
    uint64_t handle;
} rocprofiler_callback_thread_t;

typedef void (*rocprofiler_internal_thread_library_cb_t)(rocprofiler_runtime_library_t, void *);

/** Has `precreate` and `postcreate`, where not null, called with `data` on the creating thread
 * around the creation of each thread by the libraries in the mask `libs`, where 0 means all. Only
 * the threads of ROCPROFILER_LIBRARY, the SDK itself, are seen.
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_at_internal_thread_create(
    rocprofiler_internal_thread_library_cb_t precreate,
    rocprofiler_internal_thread_library_cb_t postcreate, int libs, void *data);

/** Makes a callback thread and stores its id in `cb_thread_id`.
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_create_callback_thread(
    rocprofiler_callback_thread_t *cb_thread_id) ROCPROFILER_NONNULL(1);

/** Has the batches of `buffer_id` delivered on `cb_thread_id` from now on.
 * @retval BUFFER_NOT_FOUND
 * @retval THREAD_NOT_FOUND */
ROCPROFILER_API rocprofiler_status_t rocprofiler_assign_callback_thread(
    rocprofiler_buffer_id_t buffer_id, rocprofiler_callback_thread_t cb_thread_id);

ROCPROFILER_EXTERN_C_FINI

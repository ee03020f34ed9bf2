/** @file
 * What each queue is doing now, and a watch for kernels that run too long.
 *
 * Only kernels that some context traces are seen. Of those that overlap in one queue, only the
 * oldest is known to be running.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

typedef enum rocprofiler_ext_queue_state_t {
    ROCPROFILER_EXT_QUEUE_IDLE = 1,    ///< it has no unfinished kernel
    ROCPROFILER_EXT_QUEUE_RUNNING = 2, ///< nothing in the queue holds its oldest kernel back
    /** Its oldest kernel waits at a barrier packet, or for its turn at the GPU's counters. */
    ROCPROFILER_EXT_QUEUE_BLOCKED = 3,
    /** Its oldest kernel follows a barrier packet that was not watched. */
    ROCPROFILER_EXT_QUEUE_RUNNING_OR_BLOCKED = 4,
} rocprofiler_ext_queue_state_t;

/** A queue, and its oldest unfinished kernel. In an idle one, all after `state` is 0. */
typedef struct rocprofiler_ext_queue_activity_t {
    uint64_t size; ///< of this struct
    rocprofiler_queue_id_t queue_id;
    rocprofiler_agent_id_t agent_id;
    rocprofiler_ext_queue_state_t state;
    /** When the kernel was first seen in this state, which is a few milliseconds after it was. */
    rocprofiler_timestamp_t since;
    rocprofiler_dispatch_id_t dispatch_id;
    rocprofiler_kernel_id_t kernel_id;
    uint64_t correlation_id;
    rocprofiler_thread_id_t thread_id; ///< that launched it
    uint64_t kernels_behind;           ///< in the device's ring; more may wait for room there
} rocprofiler_ext_queue_activity_t;

/** Receives a queue. Returns 0 to go on. */
typedef int (*rocprofiler_ext_queue_activity_cb_t)(const rocprofiler_ext_queue_activity_t *activity,
                                                   void *data);

/** Calls `callback` with `data` for each of the program's queues. Any thread may call it.
 * @retval INVALID_ARGUMENT `callback` is NULL */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_iterate_queue_activity(
    rocprofiler_ext_queue_activity_cb_t callback, void *data) ROCPROFILER_NONNULL(1);

/** Receives a queue whose kernel has run too long. It runs on the thread that collects finished
 * kernels, and so should be quick. */
typedef void (*rocprofiler_ext_long_kernel_cb_t)(const rocprofiler_ext_queue_activity_t *activity,
                                                 void *data);

/** Watches barrier packets from now on, which adds a packet after each that waits for a signal.
 * Unless `callback` is NULL, calls it with `data`, once, for each kernel that has been RUNNING for
 * `timeout` nanoseconds. Any thread may call it. The watch lasts as long as the tool of `context`.
 * @retval CONTEXT_NOT_FOUND
 * @retval INVALID_ARGUMENT there is a callback, and `timeout` is 0
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_ext_watch_queues(rocprofiler_context_id_t context, uint64_t timeout,
                             rocprofiler_ext_long_kernel_cb_t callback, void *data);

ROCPROFILER_EXTERN_C_FINI

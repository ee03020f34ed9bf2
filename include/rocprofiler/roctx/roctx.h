/** @file
 * ROCTx: marks and ranges that a program adds to its own trace.
 *
 * Link with `-lrocprofiler-sdk-roctx`. With no tool listening, each call does next to nothing. Any
 * thread may call any of these, and text is copied before the call returns.
 */
#pragma once

#include "defines.h"
#include "types.h"
#include "version.h"

ROCTX_EXTERN_C_INIT

/** Marks an instant with `message`. */
ROCTX_API void roctxMarkA(const char *message) ROCTX_NONNULL(1);

/** Opens a range named `message`, inside those that this thread has open.
 * @return its depth, from 0. */
ROCTX_API int roctxRangePushA(const char *message) ROCTX_NONNULL(1);

/** Closes this thread's innermost range.
 * @return its depth, or -1 if none is open. */
ROCTX_API int roctxRangePop(void);

/** Opens a range named `message` that may overlap others and be closed by any thread.
 * @return the id to give to roctxRangeStop. */
ROCTX_API roctx_range_id_t roctxRangeStartA(const char *message) ROCTX_NONNULL(1);

/** Closes the range `id`. An id that is not open is ignored. */
ROCTX_API void roctxRangeStop(roctx_range_id_t id);

/** Asks tools to stop recording the thread `tid`, or every thread if it is 0.
 * @return 0. */
ROCTX_API int roctxProfilerPause(roctx_thread_id_t tid);

/** Asks tools to go on recording the thread `tid`, or every thread if it is 0.
 * @return 0. */
ROCTX_API int roctxProfilerResume(roctx_thread_id_t tid);

/** Tells tools to call this thread `name`.
 * @return 0. */
ROCTX_API int roctxNameOsThread(const char *name) ROCTX_NONNULL(1);

/** Tells tools to call the HSA agent `agent` `name`.
 * @return 0. */
ROCTX_API int roctxNameHsaAgent(const char *name, const struct hsa_agent_s *agent)
    ROCTX_NONNULL(1, 2);

/** Tells tools to call the HIP device `device_id` `name`.
 * @return 0. */
ROCTX_API int roctxNameHipDevice(const char *name, int device_id) ROCTX_NONNULL(1);

/** Tells tools to call the HIP stream `stream` `name`.
 * @return 0. */
ROCTX_API int roctxNameHipStream(const char *name, const struct ihipStream_t *stream)
    ROCTX_NONNULL(1);

/** Stores the calling thread's id in `tid`.
 * @return 0, or -1 if `tid` is null. */
ROCTX_API int roctxGetThreadId(roctx_thread_id_t *tid) ROCTX_NONNULL(1);

ROCTX_EXTERN_C_FINI

#define roctxMark(message) roctxMarkA(message)
#define roctxRangePush(message) roctxRangePushA(message)
#define roctxRangeStart(message) roctxRangeStartA(message)

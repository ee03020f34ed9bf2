/** @file
 * Buffers: records gathered from all threads and handed to the tool in batches.
 */
#pragma once

#include "defines.h"
#include "fwd.h"

ROCPROFILER_EXTERN_C_INIT

/** Receives a batch, on the buffer's callback thread. One thread's records are in the order in
 * which they were finished. The records may be changed, and are gone when the callback returns.
 * @param drop_count how many records the buffer has dropped since it was created */
typedef void (*rocprofiler_buffer_tracing_cb_t)(rocprofiler_context_id_t context,
                                                rocprofiler_buffer_id_t buffer_id,
                                                rocprofiler_record_header_t **headers,
                                                size_t num_headers, void *data,
                                                uint64_t drop_count);

/** Makes a buffer.
 * @param context passed to the callback; its tool owns the buffer
 * @param size the most bytes of records in one batch, rounded up to a multiple of 4,096. A
 *        lossless buffer fills a second batch while the callback has the first.
 * @param watermark a batch is delivered once it has this many bytes; 0 delivers each record
 * @param policy DISCARD, LOSSLESS, or KEEP_NEWEST, which ext/keep_newest.h describes
 * @param callback,callback_data receive the batches
 * @param buffer_id receives the buffer's id
 * @retval CONTEXT_NOT_FOUND
 * @retval INVALID_ARGUMENT `size` is 0 or less than `watermark`, or `policy` is none of those
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_create_buffer(
    rocprofiler_context_id_t context, size_t size, size_t watermark,
    rocprofiler_buffer_policy_t policy, rocprofiler_buffer_tracing_cb_t callback,
    void *callback_data, rocprofiler_buffer_id_t *buffer_id) ROCPROFILER_NONNULL(5, 7);

/** Delivers the record of everything that finished before this call, on any thread or device, and
 * returns when the callback has had them.
 * @retval BUFFER_NOT_FOUND
 * @retval BUFFER_BUSY called from a buffer's callback, where waiting could deadlock. The records
 *         are delivered all the same, later.
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_flush_buffer(rocprofiler_buffer_id_t buffer_id);

/** Flushes `buffer_id`, then frees it. Services that wrote to it record nothing more.
 * @retval BUFFER_NOT_FOUND
 * @retval BUFFER_BUSY the flush could not wait; the buffer still exists
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_destroy_buffer(rocprofiler_buffer_id_t buffer_id);

ROCPROFILER_EXTERN_C_FINI

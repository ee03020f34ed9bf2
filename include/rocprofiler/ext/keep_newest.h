/** @file
 * A buffer policy for a flight recorder: the newest records, in fixed space.
 */
#pragma once

#include "../buffer.h"

/** For rocprofiler_create_buffer. The buffer keeps the newest `size` bytes of records over all
 * threads, and no producer ever waits for its callback.
 *
 * - The callback runs only for a flush, for rocprofiler_destroy_buffer and before the tool's
 *   finaliser. It gets what the buffer holds as one batch, and the buffer starts again empty.
 *   `watermark` has no effect.
 * - `drop_count` includes the records that were overwritten.
 * - Each thread keeps an unbroken run of its latest records. Between threads, age is told only to
 *   within a sixteenth of `size`.
 * - The strings that a record points to are kept beside it, and count towards `size`. They are gone
 *   with the record, when the callback returns.
 * - Counters stay with their header, so a batch that has them, or a string of kilobytes, may be
 *   larger than `size`.
 *
 * It is an enumerator of rocprofiler_buffer_policy_t, and a macro so that `#ifdef` can find it. */
#define ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST ROCPROFILER_EXT_BUFFER_POLICY_KEEP_NEWEST

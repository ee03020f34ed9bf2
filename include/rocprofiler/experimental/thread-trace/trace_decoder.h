/** @file
 * Turning a thread trace into waves and instructions.
 */
#pragma once

#include "../../defines.h"
#include "../../fwd.h"
#include "trace_decoder_types.h"

ROCPROFILER_EXTERN_C_INIT

/** A decoder, with the code objects that it has been given. */
typedef struct rocprofiler_thread_trace_decoder_id_t {
    uint64_t handle;
} rocprofiler_thread_trace_decoder_id_t;

/** Makes a decoder and stores its id in `handle`.
 * @param path the directory that holds the decoding library
 * @retval NOT_AVAILABLE there is no such library
 * @retval INCOMPATIBLE_ABI it is of another version */
ROCPROFILER_API rocprofiler_status_t rocprofiler_thread_trace_decoder_create(
    rocprofiler_thread_trace_decoder_id_t *handle, const char *path) ROCPROFILER_NONNULL(1, 2);

/** Frees the decoder `handle`. */
ROCPROFILER_API void
rocprofiler_thread_trace_decoder_destroy(rocprofiler_thread_trace_decoder_id_t handle);

/** Gives the decoder `handle` a code object. A trace holds few addresses, so the decoder needs the
 * code that ran in order to place each instruction.
 * @param load_id,load_addr,load_size as the kind CODE_OBJECT reported them
 * @param data,size the ELF file
 * @retval INVALID_ARGUMENT there is no such decoder
 * @retval ERROR the file cannot be read */
ROCPROFILER_API rocprofiler_status_t rocprofiler_thread_trace_decoder_codeobj_load(
    rocprofiler_thread_trace_decoder_id_t handle, uint64_t load_id, uint64_t load_addr,
    uint64_t load_size, const void *data, uint64_t size) ROCPROFILER_NONNULL(5);

/** Makes the decoder `handle` forget the code object `load_id`.
 * @retval INVALID_ARGUMENT there is no such decoder
 * @retval ERROR it has no such code object */
ROCPROFILER_API rocprofiler_status_t rocprofiler_thread_trace_decoder_codeobj_unload(
    rocprofiler_thread_trace_decoder_id_t handle, uint64_t load_id);

/** Receives an array of `trace_size` records of one type. */
typedef void (*rocprofiler_thread_trace_decoder_callback_t)(
    rocprofiler_thread_trace_decoder_record_type_t record_type_id, void *trace_events,
    uint64_t trace_size, void *userdata);

/** Decodes one shader engine's trace, the `size` bytes at `data`, with the decoder `handle`. Calls
 * `callback` on this thread with `userdata`, for GFXIP first.
 * @retval INVALID_ARGUMENT there is no such decoder
 * @retval AGENT_ARCH_NOT_SUPPORTED the trace is from a GPU that the decoder does not know
 * @retval ERROR the trace is malformed */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_trace_decode(rocprofiler_thread_trace_decoder_id_t handle,
                         rocprofiler_thread_trace_decoder_callback_t callback, void *data,
                         uint64_t size, void *userdata) ROCPROFILER_NONNULL(2, 3);

/** @return a sentence that explains `info`, which came from the decoder `handle`. */
ROCPROFILER_API const char *
rocprofiler_thread_trace_decoder_info_string(rocprofiler_thread_trace_decoder_id_t handle,
                                             rocprofiler_thread_trace_decoder_info_t info);

ROCPROFILER_EXTERN_C_FINI

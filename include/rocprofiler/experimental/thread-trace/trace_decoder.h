/** @file
 * Turning a thread trace of a gfx9 GPU into waves and instructions.
 *
 * The decoder is part of this library, and needs no GPU, runtime or context. Any thread may call
 * these functions at any time, the decoder's callback too.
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
 * @param path is not used: no other library is loaded
 * @retval INVALID_ARGUMENT `handle` is NULL
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_thread_trace_decoder_create(
    rocprofiler_thread_trace_decoder_id_t *handle, const char *path) ROCPROFILER_NONNULL(1, 2);

/** Frees the decoder `handle`. */
ROCPROFILER_API void
rocprofiler_thread_trace_decoder_destroy(rocprofiler_thread_trace_decoder_id_t handle);

/** Gives the decoder `handle` a code object. A trace holds few addresses, so the decoder needs the
 * code that ran in order to place each instruction. It replaces one that has the same id. Where a
 * trace has no markers, it also takes over the addresses of any that it overlaps.
 * @param load_id,load_addr,load_size `code_object_id`, `load_delta` and `load_size`, as the kind
 * CODE_OBJECT reported them
 * @param data,size the ELF file, of which the instructions are copied
 * @retval INVALID_ARGUMENT there is no such decoder
 * @retval ERROR it is no code object, or is damaged; a warning says which */
ROCPROFILER_API rocprofiler_status_t rocprofiler_thread_trace_decoder_codeobj_load(
    rocprofiler_thread_trace_decoder_id_t handle, uint64_t load_id, uint64_t load_addr,
    uint64_t load_size, const void *data, uint64_t size) ROCPROFILER_NONNULL(5);

/** Makes the decoder `handle` forget the code object `load_id`.
 * @retval INVALID_ARGUMENT there is no such decoder
 * @retval ERROR it has no such code object */
ROCPROFILER_API rocprofiler_status_t rocprofiler_thread_trace_decoder_codeobj_unload(
    rocprofiler_thread_trace_decoder_id_t handle, uint64_t load_id);

/** Receives an array of `trace_size` records of one type, which last until it returns. For GFXIP,
 * `trace_events` is the number itself, and `trace_size` is 0. */
typedef void (*rocprofiler_thread_trace_decoder_callback_t)(
    rocprofiler_thread_trace_decoder_record_type_t record_type_id, void *trace_events,
    uint64_t trace_size, void *userdata);

/** Decodes one shader engine's trace, the `size` bytes at `data`, with the decoder `handle`. Calls
 * `callback` on this thread with `userdata`, in this order: GFXIP; a WAVE as each wave ends; all of
 * OCCUPANCY; a WAVE for each that has not ended; all of PERFEVENT; any INFO. A trace that is cut or
 * damaged gives what can be decoded, then DATA_LOST, and succeeds.
 * @retval INVALID_ARGUMENT there is no such decoder
 * @retval AGENT_ARCH_NOT_SUPPORTED the trace does not begin as one of gfx9 does
 * @retval ERROR it is shorter than its header
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_trace_decode(rocprofiler_thread_trace_decoder_id_t handle,
                         rocprofiler_thread_trace_decoder_callback_t callback, void *data,
                         uint64_t size, void *userdata) ROCPROFILER_NONNULL(2, 3);

/** @return a sentence that explains `info`, which came from the decoder `handle`; or null if there
 * is no such decoder. */
ROCPROFILER_API const char *
rocprofiler_thread_trace_decoder_info_string(rocprofiler_thread_trace_decoder_id_t handle,
                                             rocprofiler_thread_trace_decoder_info_t info);

ROCPROFILER_EXTERN_C_FINI

/** @file
 * Storage buffers: records written in place, as they happen, into memory that the tool supplies.
 *
 * If that memory is a shared mapping of a file, the file holds every record at every instant,
 * whatever then happens to the process. A storage buffer is used wherever a buffer id is expected.
 * It has no callback; flushing it records the device work that has finished.
 *
 * The SDK asks for a chunk for each thread that records, and fills it with entries:
 *
 *     rocprofiler_ext_entry_t | the record | rocprofiler_ext_annex_t | text, NUL, padding
 *
 * Each part starts at a multiple of 8 bytes; the record's first word is its size. The entry's word
 * is stored last, with release order, so a reader takes entries until it finds a zero word or the
 * end of the chunk. Calls, ranges, dispatches and copies are entered as BEGUN when they begin, and
 * so are in order of beginning. Their times are then set and their word stored again, perhaps by
 * another thread. Only marks, ranges and the calls of MARKER_NAME_API have text.
 *
 * After rocprofiler_ext_store_call_arguments, the entry of a call or marker range goes on instead:
 *
 *     ... rocprofiler_ext_annex_t | arguments | result | text, NUL, text, NUL, ... padding
 *
 * The arguments and the result are the function's members of `args` and `retval` in a callback's
 * payload, each padded with zeros to a multiple of 8, and left out if it has none. The result is
 * set when the call ends. There is a text for each argument that is a string and is not null, as it
 * was when the call began. A runtime's string that cannot be read is given as its address, in
 * hexadecimal. OpenMP's events have no arguments here.
 *
 * In the category COUNTERS, a dispatch's header and its values are consecutive entries of one
 * chunk, entered when the kernel has ended; a reader finds all of them or none. So are the values
 * of one GPU's sample. A value is a rocprofiler_counter_record_t, which has no size word.
 * Dispatches have chunks of their own, which all threads fill in turn, and so are in order of
 * ending.
 */
#pragma once

#include "../defines.h"
#include "../fwd.h"

ROCPROFILER_EXTERN_C_INIT

typedef enum rocprofiler_ext_entry_state_t {
    /** Not finished. The start time is when the call began or the work was submitted. */
    ROCPROFILER_EXT_ENTRY_BEGUN = 1,
    ROCPROFILER_EXT_ENTRY_FINISHED = 2,
    /** Never happened: the runtime refused the work. Readers skip it. */
    ROCPROFILER_EXT_ENTRY_CANCELLED = 3,
} rocprofiler_ext_entry_state_t;

/** The first word of an entry. */
typedef union rocprofiler_ext_entry_t {
    __extension__ struct {
        uint32_t length;  ///< of the whole entry, in bytes; a multiple of 8
        uint16_t kind;    ///< as in rocprofiler_record_header_t
        uint8_t category; ///< likewise
        uint8_t state;    ///< a rocprofiler_ext_entry_state_t
    };
    uint64_t word;
} rocprofiler_ext_entry_t;

/** What is known of an event beyond its record. */
typedef union rocprofiler_ext_annex_t {
    /** The stream that a HIP call names, or that a dispatch or copy was asked of. Streams are
     * numbered from 1 as they are created or first seen. */
    rocprofiler_stream_id_t stream_id;
    /** Of a finished marker range: the last correlation id that had been issued when it ended. So
     * what was called or launched during it has the ids from its own to this one. */
    uint64_t last_correlation_id;
} rocprofiler_ext_annex_t;

/** Longer text is cut to this many bytes. */
#define ROCPROFILER_EXT_TEXT_MAX (16u << 20)

/** Memory for entries. */
typedef struct rocprofiler_ext_chunk_t {
    void *data;                  ///< zeroed, and aligned to 8 bytes
    uint64_t size;               ///< in bytes
    rocprofiler_user_data_t tag; ///< the tool's own
} rocprofiler_ext_chunk_t;

/** How a tool lends its memory. Both functions run on any thread, several at once, inside the
 * program's calls: they should be quick, and must not call a runtime or the SDK. */
typedef struct rocprofiler_ext_storage_t {
    uint64_t size; ///< of this struct

    /** Supplies a chunk of at least `min_size` bytes and returns 0. Any other result drops one
     * record, and the next record asks again. */
    int (*acquire)(uint64_t min_size, rocprofiler_ext_chunk_t *chunk, void *data);

    /** Returns a chunk that is full and whose entries have all ended; they take `used` bytes. A
     * chunk that is not returned must stay writable until the process ends. The child of a fork
     * forgets the parent's chunks: it neither writes nor returns them. */
    void (*release)(const rocprofiler_ext_chunk_t *chunk, uint64_t used, void *data);

    void *data; ///< passed to both
} rocprofiler_ext_storage_t;

/** Makes a storage buffer that belongs to the tool of `context`, and stores its id in `buffer_id`.
 * @retval CONTEXT_NOT_FOUND
 * @retval INVALID_ARGUMENT `storage` lacks a function, or its size is too small
 * @retval OUT_OF_RESOURCES */
ROCPROFILER_API rocprofiler_status_t rocprofiler_ext_create_storage_buffer(
    rocprofiler_context_id_t context, const rocprofiler_ext_storage_t *storage,
    rocprofiler_buffer_id_t *buffer_id) ROCPROFILER_NONNULL(2, 3);

/** Makes the entries of calls in a storage buffer carry their arguments and result. Any thread may
 * call it, before the buffer is given to a service.
 * @retval BUFFER_NOT_FOUND
 * @retval INVALID_ARGUMENT it is not a storage buffer
 * @retval CONFIGURATION_LOCKED a tracing service has it already */
ROCPROFILER_API rocprofiler_status_t
rocprofiler_ext_store_call_arguments(rocprofiler_buffer_id_t buffer_id);

ROCPROFILER_EXTERN_C_FINI

// Writes one process's journal, by lending chunks of a shared file mapping.
//
// Any thread may call these functions, and they keep errno. Failures are said once on stderr and
// counted in the journal. A writer is never freed, since lent chunks outlive its closing.
#pragma once

#include "journal/control.h"
#include "journal/note.h"

#include <rocprofiler/ext/storage.h>

enum {
    JOURNAL_CHUNK_SIZE = 256 << 10,
    JOURNAL_NOTES_BATCH_SIZE = 1 << 20, // so many bytes of notes are best written at once
    JOURNAL_SPOOL_LIMIT = 256 << 20,
};

struct journal_options {
    const char *directory;       // absolute; made when it is needed
    const char *spool_directory; // if not NULL, spool there whatever the file system
    uint64_t spool_limit;        // in bytes; 0 for JOURNAL_SPOOL_LIMIT
    uint64_t ring_size;          // if not 0, only the newest so many bytes of entries are kept
};

struct journal_writer;

// Touches no file: that waits for the first chunk, or for megabytes of notes. Returns NULL when
// memory runs out.
struct journal_writer *journal_writer_create(const struct journal_options *options);

// Creates the file now, if that has not been done.
void journal_writer_open(struct journal_writer *writer);

// These two return NULL unless the journal is open. What they return lasts.
struct journal_control *journal_writer_control(struct journal_writer *writer);
const char *journal_writer_path(struct journal_writer *writer);

// Adds whole notes.
void journal_writer_note(struct journal_writer *writer, const struct note_buffer *notes);

// In a flight recorder, for the notes of a code object. After the second is called, at its
// unloading, they are kept for as long as a record may refer to them.
void journal_writer_note_symbols(struct journal_writer *writer, uint64_t code_object_id,
                                 const struct note_buffer *notes);
void journal_writer_retire_symbols(struct journal_writer *writer, uint64_t code_object_id);

// Stores bytes in chunks of code with consecutive numbers, and returns the first; or 0 on failure.
// The caller serialises calls of this one.
uint64_t journal_writer_add_code(struct journal_writer *writer, const void *bytes, size_t size);

// The two halves of a rocprofiler_ext_storage_t.
int journal_writer_acquire(struct journal_writer *writer, uint64_t min_size,
                           rocprofiler_ext_chunk_t *chunk);
void journal_writer_release(struct journal_writer *writer, const rocprofiler_ext_chunk_t *chunk,
                            uint64_t used);

// For entries that name things, which a ring keeps apart from the rest.
int journal_writer_acquire_for_names(struct journal_writer *writer, uint64_t min_size,
                                     rocprofiler_ext_chunk_t *chunk);

// Adds `last_notes`, for which some room is kept even on a full disk, and marks the journal as
// complete. Returns whether there is a journal on disk.
bool journal_writer_close(struct journal_writer *writer, const struct note_buffer *last_notes);

// Deletes a journal that has been closed.
void journal_writer_remove(const struct journal_writer *writer);

// In the child of a fork: lets go of the parent's files. The writer must not be used again.
void journal_writer_disown(const struct journal_writer *writer);

// This process's journal. It reaches the disk with the first record; a forked child has its own.
#pragma once

#include "journal/writer.h"

// Reads the settings. Each process calls `introduce` once, to add the notes that begin its journal.
// Returns false when memory runs out.
bool own_journal_prepare(void (*introduce)(struct journal_writer *writer));

// Returns NULL when memory has run out.
struct journal_writer *own_writer(void);

// Adds the notes, if there are any, and frees them.
void own_journal_take_notes(struct note_buffer *notes);

// For a storage buffer.
extern const rocprofiler_ext_storage_t own_journal_storage;

// These two end it. The first exports it too, unless the launcher is going to.
void own_journal_close(const struct note_buffer *last_notes);
void own_journal_discard(void);

void own_journal_after_fork(void);

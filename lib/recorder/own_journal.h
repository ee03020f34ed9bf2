// This process's journal. It reaches the disk with the first record; a forked child has its own.
#pragma once

#include "journal/writer.h"

// Reads the settings. Each process calls `introduce` once, to add the notes that begin its journal.
// Returns false when memory runs out.
bool own_journal_prepare(void (*introduce)(struct journal_writer *writer), uint64_t size_of_ring);

// 0 unless it is a flight recorder's.
uint64_t own_journal_ring_size(void);

// Returns NULL when memory has run out.
const char *own_journal_directory(void);

// Returns NULL when memory has run out.
struct journal_writer *own_writer(void);

// Adds the notes, if there are any, and frees them.
void own_journal_take_notes(struct note_buffer *notes);

// For storage buffers. The second is for threads' names, in a flight recorder.
extern const rocprofiler_ext_storage_t own_journal_storage, own_journal_name_storage;

// These two end it. The first exports it too, unless the launcher is going to.
void own_journal_close(const struct note_buffer *last_notes);
void own_journal_discard(void);

void own_journal_after_fork(void);

// Copies a journal that may be changing into one that is not. The writer knows nothing of it.
#pragma once

#include "journal/reader.h"

#define SNAPSHOT_WHOLE UINT64_MAX

// Writes the copy to `fd`, a file open for reading and writing. Unless `full_bytes` is
// SNAPSHOT_WHOLE, it has no code, and only about so many bytes of the newest full chunks. Returns 0
// or an errno.
int journal_snapshot(const char *path, int fd, uint64_t full_bytes);

// Opens such a copy, in a temporary file. Returns NULL, having said why.
struct journal *journal_open_snapshot(const char *path, uint64_t full_bytes);

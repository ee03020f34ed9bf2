// A file that is written from inside somebody else's program. The program may close its descriptor
// or put another file in its place, and must never get SIGBUS or SIGXFSZ because of it.
//
// Functions that return an int return 0 or an errno. The caller serialises calls on one file.
#pragma once

#include "journal/format.h"

#include <stddef.h>
#include <sys/types.h>

struct journal_file {
    char *path; // NULL unless the file is open
    int fd;
    dev_t device;
    ino_t inode;
    uint64_t end; // where the next chunk goes
};

// Creates a file that must not exist yet, and the directories that lead to it.
int journal_file_create(struct journal_file *file, const char *path, mode_t mode);

// Opens an existing file, to add chunks after the last.
int journal_file_open(struct journal_file *file, const char *path);

void journal_file_close(struct journal_file *file);

// Closes only the descriptor, and is safe in the child of a fork.
void journal_file_disown(const struct journal_file *file);

// False on file systems where a store to a shared mapping may stall, or may fail for lack of space
// that was reserved.
bool journal_file_suits_mapping(struct journal_file *file);

int journal_file_write(struct journal_file *file, uint64_t offset, const void *data, size_t size);

// Writes a chunk at the file's end, `header` giving all but its size. It has room for
// `size` bytes, which are zero if `contents` is NULL.
int journal_file_append(struct journal_file *file, const struct journal_chunk *header,
                        const void *contents, size_t size);

// Reserves disk space for a range and maps it. The child of a fork does not inherit the mapping.
int journal_file_map(struct journal_file *file, uint64_t offset, size_t size, void **memory);

// If the file has been deleted or moved, puts a copy where it was.
int journal_file_restore(struct journal_file *file);

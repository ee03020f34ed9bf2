// A set of result files. They are written in a hidden directory, and take their own names,
// PREFIX_STEM, only when they are whole.
#pragma once

#include "base/array.h"
#include "base/map.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define JSON_STEM "results.json"
#define PERFETTO_STEM "results.pftrace"

enum {
    OUTPUT_BUFFER_SIZE = 256 << 10,
};

// Errors are kept until the set is published, so writers need not check for them.
struct output_file {
    int fd, error;
    uint64_t written; // the size, but for what is in the buffer
    size_t used;
    char buffer[OUTPUT_BUFFER_SIZE];
};

enum output_flags {
    // The hidden path ends in the stem itself, for a library that derives names from it. Otherwise
    // it has a further suffix, so that a search for results does not find it.
    OUTPUT_EXACT_NAME = 1,

    // Published in the set's `directory` under the stem alone, unless another process of the run
    // has taken that name.
    OUTPUT_NO_PREFIX = 2,
};

struct output_item {
    char *stem; // with its extension
    char *hidden_path;
    unsigned flags;
    struct output_file *file; // NULL if somebody else writes it
    bool failed, is_ready;
};

// Zeroed but for the first two, which are from malloc and stay the caller's, it is ready.
struct output_set {
    char *directory; // the output directory, empty or with a slash at its end
    char *prefix;    // directory and name
    int stream;      // if not 0, the descriptor that gets the text files instead
    bool is_merged;  // names say so last, where no pattern for a process's files matches them
    const char *obsolete_stem; // of an earlier run's file, which would misdescribe these; or NULL

    char *hidden_directory;
    int hidden_fd; // while there is one. Files are made through this, so no link can redirect them.
    char *lock;    // the path of the claim on `prefix`, while that is held
    ARRAY_OF(struct output_item) items;
    bool failed;
};

// The prefixes that one export has used, and what it must not replace.
struct output_names {
    uint64_t run_began;  // CLOCK_REALTIME_COARSE, as files are stamped. Newer ones are another's.
    struct map used;     // by their hashes
    FILE *announcements; // or NULL
    size_t published;    // how many files
};

// The three functions that make something return NULL, having said why and failed the set, if they
// cannot.
struct output_file *output_open(struct output_set *set, const char *stem);

// For a file or directory that the caller, or a library, makes and closes itself. The path lasts as
// long as the set, and all of a set's are in one directory. If nothing is made, nothing is
// published. What an earlier run left under the final name is replaced, even a directory.
const char *output_path(struct output_set *set, const char *stem, unsigned flags);

// Says why, unless that has been done, and keeps the stem from being published.
void output_fail(struct output_set *set, const char *stem, const char *reason);

// A file with no name, beside the results. Its descriptor can be read once it has been flushed.
struct output_file *output_open_scratch(struct output_set *set);
void output_close_scratch(struct output_file *scratch); // takes NULL

// Moves all that a scratch file holds, and its error if it has one, to the end of `file`.
void output_append_scratch(struct output_file *file, struct output_file *scratch);

// For a file that was made at an output_path. Returns 0 or an errno.
int output_write_fully(int fd, const void *bytes, size_t size);

void output_flush(struct output_file *file);
void output_write_through(struct output_file *file, const void *data, size_t size);

static inline void output_write(struct output_file *file, const void *data, size_t size)
{
    if (size > OUTPUT_BUFFER_SIZE - file->used) {
        output_write_through(file, data, size);
        return;
    }
    memcpy(file->buffer + file->used, data, size);
    file->used += size;
}

// For formatting in place: gives room for `size` bytes, which is at most the buffer's size. Then
// output_advance takes the end of what was put there.
static inline char *output_room(struct output_file *file, size_t size)
{
    if (size > OUTPUT_BUFFER_SIZE - file->used)
        output_flush(file);
    return file->buffer + file->used;
}

static inline void output_advance(struct output_file *file, const char *end)
{
    file->used = end - file->buffer;
}

// The name that a stem gets under the prefix so far. Returns false if PATH_MAX bytes are too few.
bool output_final_path(char *path, const struct output_set *set, const char *stem);

// The size so far of a file from output_open; 0 if there is none.
uint64_t output_size(const struct output_set *set, const char *stem);

// Makes the prefix final, for files that name others. If another process of this run has taken it,
// `pid` is added. Returns false, having said why.
bool output_claim_prefix(struct output_set *set, const struct output_names *names, int pid);

// Claims the prefix, gives the whole files their names and announces them. Returns false if any
// file was lost.
bool output_publish(struct output_set *set, struct output_names *names, int pid);

// Removes what was not published, and frees the set's files.
void output_discard(struct output_set *set);

void output_names_free(struct output_names *names);

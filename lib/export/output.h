// The result files of one process. They are written under hidden names, and take their own only
// when they are whole.
#pragma once

#include "base/array.h"

#include <stdint.h>
#include <string.h>

enum {
    OUTPUT_BUFFER_SIZE = 256 << 10,
};

struct output_file {
    const char *stem; // with its extension
    char *temporary_path;
    int fd, error;
    size_t used;
    char buffer[OUTPUT_BUFFER_SIZE];
};

struct output_set {
    char *prefix; // directory and name; the caller's
    ARRAY_OF(struct output_file *) files;
    const char *obsolete_stem; // of an earlier run's file, which would misdescribe these; or NULL
    bool failed;
};

// The prefixes that one export has used, and what it must not replace.
struct output_names {
    uint64_t run_began; // CLOCK_REALTIME_COARSE, as files are stamped. Newer ones are another's.
    ARRAY_OF(char *) used;
};

// `stem` must outlive the set. Returns NULL, having said why and failed the set, if it cannot.
struct output_file *output_open(struct output_set *set, const char *stem);

// Errors are kept until the set is published.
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

// Gives the whole files their names and announces them. If another process of this run has taken
// the prefix, `pid` is added to it. Returns false if any file was lost.
bool output_publish(struct output_set *set, struct output_names *names, int pid);

// Removes what was not published, and frees the set's files.
void output_discard(struct output_set *set);

void output_names_free(struct output_names *names);

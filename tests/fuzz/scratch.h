// A directory of the fuzzer's own, for parsers that read files.
#pragma once

#include <assert.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static char scratch_path[PATH_MAX];

static inline int remove_below_top(const char *path, const struct stat *status, int type,
                                   struct FTW *place)
{
    (void)status, (void)type;
    return place->level ? remove(path) : 0;
}

static inline void scratch_empty(void)
{
    enum {
        DESCRIPTORS = 8
    };
    int failed = nftw(scratch_path, remove_below_top, DESCRIPTORS, FTW_DEPTH | FTW_PHYS);
    assert(!failed);
}

static inline void scratch_remove(void)
{
    scratch_empty();
    remove(scratch_path);
}

// Returns the path of `name` in it, which lasts until the next call.
static inline const char *in_scratch(const char *name)
{
    if (!*scratch_path) {
        const char *parent = getenv("TMPDIR");
        snprintf(scratch_path, sizeof scratch_path, "%s/fuzz-XXXXXX", parent ? parent : P_tmpdir);
        const char *made = mkdtemp(scratch_path);
        assert(made);
        atexit(scratch_remove);
    }
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_path, name);
    return path;
}

static inline void scratch_write(const char *name, const void *data, size_t size)
{
    remove(in_scratch(name)); // some file systems write a file out when it is truncated
    FILE *file = fopen(in_scratch(name), "w");
    assert(file);
    size_t written = size ? fwrite(data, 1, size, file) : 0;
    int failed = fclose(file);
    assert(written == size && !failed);
}

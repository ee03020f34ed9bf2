// Which launches a device service applies to: by the kernel's name, and by the launch's number.
#pragma once

#include "base/array.h"

#include <stdint.h>

enum {
    FILTER_PROBLEM_MAX = 1024,
};

struct launch_range {
    uint64_t first, last;
};

// Zeroed, it takes everything. It never changes once it is read, so any thread may ask it.
struct kernel_filter {
    void *include, *exclude; // compiled patterns, or NULL
    ARRAY_OF(struct launch_range) ranges;
    bool sees_mangled, sees_truncated;
};

// Reads the environment. Returns false with a sentence in `problem` if a setting is malformed.
bool kernel_filter_read(struct kernel_filter *filter, char problem[FILTER_PROBLEM_MAX]);
void kernel_filter_free(struct kernel_filter *filter);

// Searches the name that the outputs show for `symbol`, renaming apart. It is slow: ask once for
// each kernel.
bool kernel_filter_takes_kernel(const struct kernel_filter *filter, const char *symbol);

// A kernel's launches are numbered from 1.
bool kernel_filter_takes_launch(const struct kernel_filter *filter, uint64_t number);

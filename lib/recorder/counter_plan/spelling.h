// The names that a misspelt one may have been meant for.
#pragma once

#include <stddef.h>

enum {
    NEAREST_MAX = 3,
};

// Zeroed but for `misspelt`, it has seen no name.
struct nearest {
    const char *misspelt;
    size_t count;
    struct suggestion {
        const char *name;
        size_t distance;
    } best[NEAREST_MAX]; // the nearest first
};

// Keeps `name`, which must outlive `nearest`, if it is near enough to be worth suggesting.
void nearest_consider(struct nearest *nearest, const char *name);

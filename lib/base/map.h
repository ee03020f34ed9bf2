// A hash map from 64-bit keys to pointers that are not NULL. Not thread-safe. A zeroed map is
// empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct map_entry {
    uint64_t key;
    void *value; // NULL in an unused entry
};

struct map {
    struct map_entry *entries;
    size_t count, capacity;
};

// Returns NULL for a key that is absent.
void *map_get(const struct map *map, uint64_t key);

// Adds or replaces. Returns false, leaving the map as it was, when memory runs out.
bool map_put(struct map *map, uint64_t key, void *value);

// Returns the value that was removed, or NULL.
void *map_remove(struct map *map, uint64_t key);

// Visits the entries in no particular order; `*cursor` starts at 0. Returns NULL after the last.
struct map_entry *map_next(const struct map *map, size_t *cursor);

void map_free(struct map *map);

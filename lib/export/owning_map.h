// Maps whose values are from malloc, and are theirs to free.
#pragma once

#include "base/map.h"

#include <stdlib.h>

// The value of `key`, which is `size` zeroed bytes if it is new. Returns NULL when memory runs out.
static inline void *owning_map_obtain(struct map *map, uint64_t key, size_t size)
{
    void *value = map_get(map, key);
    if (!value && (value = calloc(1, size)) && !map_put(map, key, value)) {
        free(value);
        return NULL;
    }
    return value;
}

static inline void owning_map_free(struct map *map)
{
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(map, &cursor));)
        free(entry->value);
    map_free(map);
}

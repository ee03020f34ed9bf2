// Open addressing with linear probing, at most half full.
#include "base/map.h"

#include <stdlib.h>

#define GOLDEN_RATIO_64 UINT64_C(0x9e3779b97f4a7c15)

static size_t home_of(const struct map *map, uint64_t key)
{
    return (key * GOLDEN_RATIO_64) >> (64 - __builtin_ctzll(map->capacity));
}

// The entry that holds the key, or the unused one where it belongs.
static struct map_entry *probe(const struct map *map, uint64_t key)
{
    size_t at = home_of(map, key);
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->entries[at];
}

static bool grow(struct map *map)
{
    struct map larger = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 16};
    larger.entries = calloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries)
        return false;
    size_t cursor = 0;
    for (struct map_entry *entry; (entry = map_next(map, &cursor));)
        *probe(&larger, entry->key) = *entry;
    free(map->entries);
    *map = larger;
    return true;
}

void *map_get(const struct map *map, uint64_t key)
{
    return map->count ? probe(map, key)->value : NULL;
}

bool map_put(struct map *map, uint64_t key, void *value)
{
    if ((map->count + 1) * 2 > map->capacity && !grow(map))
        return false;
    struct map_entry *entry = probe(map, key);
    map->count += !entry->value;
    *entry = (struct map_entry){key, value};
    return true;
}

void *map_remove(struct map *map, uint64_t key)
{
    void *value = map_get(map, key);
    if (!value)
        return NULL;
    // Later entries of the run move back into the gap, unless that would put them before their
    // home.
    size_t mask = map->capacity - 1, gap = probe(map, key) - map->entries;
    for (size_t at = (gap + 1) & mask; map->entries[at].value; at = (at + 1) & mask) {
        if (((at - home_of(map, map->entries[at].key)) & mask) >= ((at - gap) & mask)) {
            map->entries[gap] = map->entries[at];
            gap = at;
        }
    }
    map->entries[gap].value = NULL;
    map->count--;
    return value;
}

struct map_entry *map_next(const struct map *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        struct map_entry *entry = &map->entries[(*cursor)++];
        if (entry->value)
            return entry;
    }
    return NULL;
}

void map_free(struct map *map)
{
    free(map->entries);
    *map = (struct map){0};
}

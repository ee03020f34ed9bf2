// Growing a registry.
#include "base/registry.h"

#include <stdlib.h>
#include <string.h>

bool registry_add(struct registry *registry, void *item)
{
    size_t count = registry->count;
    if (count == registry->capacity) {
        // A reader may still hold the old array, so it is kept, linked from before the new one.
        size_t capacity = count ? count * 2 : 16;
        void **larger = calloc(capacity + 1, sizeof *larger);
        if (!larger)
            return false;
        if (count) {
            larger[0] = registry->items - 1;
            memcpy(larger + 1, registry->items, count * sizeof *larger);
        }
        registry->capacity = capacity;
        atomic_store_explicit(&registry->items, larger + 1, memory_order_release);
    }
    registry->items[count] = item;
    atomic_store_explicit(&registry->count, count + 1, memory_order_release);
    return true; // NOLINT(clang-analyzer-unix.Malloc): it does not follow the atomic store
}

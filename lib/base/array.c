// Growable arrays.
#include "base/array.h"

#include <string.h>

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t wanted = *capacity ? *capacity * 2 : 8;
    if (wanted < needed)
        wanted = needed;
    void *storage;
    memcpy(&storage, items, sizeof storage);
    storage = reallocarray(storage, wanted, item_size);
    if (!storage)
        return false;
    memcpy(items, &storage, sizeof storage);
    *capacity = wanted;
    return true;
}

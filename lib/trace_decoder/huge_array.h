// Arrays of array.h that may come to hold many megabytes. Fresh memory costs about as much as
// decoding into it, so a large one lies in huge pages, and grows without being copied.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Raises the capacity, to at most four times what it was once it is not small. `items` is the
// address of the array's pointer. Returns false, and changes nothing, when memory runs out.
bool huge_array_grow(void *items, size_t *capacity, size_t item_size);

// `size` is the capacity in bytes.
void huge_array_release(void *storage, size_t size);

#define huge_array_free(array) \
    huge_array_release((array)->items, (array)->capacity * sizeof *(array)->items)

// Growable arrays of any element type. Not thread-safe. A zeroed array is empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

#define ARRAY_OF(type)           \
    struct {                     \
        __typeof__(type) *items; \
        size_t count, capacity;  \
    }

// `items` is the address of the array's pointer.
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

// These two evaluate to false, leaving the array as it was, when memory runs out.
#define array_reserve(array, needed)  \
    ((needed) <= (array)->capacity || \
     array_grow(&(array)->items, &(array)->capacity, (needed), sizeof *(array)->items))
#define array_append(array, ...)                   \
    (array_reserve((array), (array)->count + 1) && \
     ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define array_free(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

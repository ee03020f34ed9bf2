// A list that only grows, and that any thread may read without a lock. A zeroed one is empty.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct registry {
    void **_Atomic items;
    _Atomic size_t count;
    size_t capacity;
};

// Callers must not add at the same time. Returns false when memory runs out.
bool registry_add(struct registry *registry, void *item);

// Returns NULL past the end.
static inline void *registry_get(struct registry *registry, size_t index)
{
    // Both loads pair with the releases in registry_add.
    if (index >= atomic_load_explicit(&registry->count, memory_order_acquire))
        return NULL;
    return atomic_load_explicit(&registry->items, memory_order_acquire)[index];
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): `item` is an lvalue
#define registry_each(registry, item) for (size_t at = 0; (item = registry_get(registry, at)); at++)

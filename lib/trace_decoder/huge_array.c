// An array is on the heap until it has HUGE_PAGE_SIZE bytes, and from then on a mapping of its own.
#include "trace_decoder/huge_array.h"

#include "base/array.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    GROWTH = 4,
};

// Not every kernel aligns a mapping so by itself. Returns NULL on failure.
static char *map_aligned(size_t size)
{
    char *wide = mmap(NULL, size + HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (wide == MAP_FAILED)
        return NULL;
    size_t lead = -(uintptr_t)wide % HUGE_PAGE_SIZE;
    if (lead)
        munmap(wide, lead);
    munmap(wide + lead + size, HUGE_PAGE_SIZE - lead);
    madvise(wide + lead, size, MADV_HUGEPAGE);
    return wide + lead;
}

bool huge_array_grow(void *items, size_t *capacity, size_t item_size)
{
    size_t old_size = *capacity * item_size;
    if (old_size * GROWTH < HUGE_PAGE_SIZE)
        return array_grow(items, capacity, *capacity + 1, item_size);
    size_t size = roundup(old_size * GROWTH, HUGE_PAGE_SIZE);
    void *storage = map_aligned(size), *old;
    if (!storage)
        return false;
    memcpy(&old, items, sizeof old);
    if (old_size < HUGE_PAGE_SIZE) {
        memcpy(storage, old, old_size);
        free(old);
    } else if (mremap(old, old_size, size, MREMAP_MAYMOVE | MREMAP_FIXED, storage) == MAP_FAILED) {
        return false; // the kernel may have unmapped `storage`, which could now be another's
    }
    memcpy(items, &storage, sizeof storage);
    *capacity = size / item_size;
    return true;
}

void huge_array_release(void *storage, size_t size)
{
    if (size < HUGE_PAGE_SIZE)
        free(storage);
    else
        munmap(storage, size);
}

// A cached page has a twin: what memory held when the two last agreed. A byte that differs from the
// twin's is dirty. So stores need no bookkeeping, and others may write the rest of the page.
#include "softgpu/device/l2_cache.h"

#include "softgpu/device/gfx90a.h"
#include "softgpu/device/guard.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/param.h>

// A page may hold more of the program's heap than it has locked, and waves write it meanwhile.
#define UNCHECKED __attribute__((no_sanitize("address", "thread")))

enum {
    CACHED_PAGES = 16,
    PAGE_WORDS = GPU_PAGE_SIZE / sizeof(uint64_t),
};

struct page {
    _Alignas(64) uint64_t data[PAGE_WORDS];
    uint64_t twin[PAGE_WORDS];
    uint64_t *memory;
    const void *owner;
    atomic_bool is_lost;      // accesses go to memory, and fault there
    atomic_bool may_be_stale; // a dispatch has begun without an acquire since it was read
};

static struct cache {
    pthread_mutex_t lock; // for all but a look-up
    atomic_uint used;
    uint8_t *_Atomic tags[CACHED_PAGES]; // each page's address in the host; NULL if it is free
    struct page pages[CACHED_PAGES];
} caches[MAX_GPUS];

void l2_reset_after_fork(void)
{
    for (struct cache *cache = caches; cache < caches + MAX_GPUS; cache++) {
        cache->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
        cache->used = 0;
        for (unsigned i = 0; i < CACHED_PAGES; i++)
            cache->tags[i] = NULL;
    }
}

static UNCHECKED bool differ(const uint64_t *one, const uint64_t *other)
{
    uint64_t difference = 0;
    for (size_t i = 0; i < PAGE_WORDS; i++)
        difference |= one[i] ^ other[i];
    return difference;
}

// All ones in each byte that is not zero.
static uint64_t nonzero_bytes(uint64_t word)
{
    const uint64_t low_bits = UINT64_C(0x7f7f7f7f7f7f7f7f);
    return (((((word & low_bits) + low_bits) | word) & ~low_bits) >> (NBBY - 1)) * UINT8_MAX;
}

static UNCHECKED void fill(void *argument)
{
    struct page *page = argument;
    for (size_t i = 0; i < PAGE_WORDS; i++)
        page->data[i] = page->twin[i] = __atomic_load_n(&page->memory[i], __ATOMIC_RELAXED);
}

static UNCHECKED void write_back(void *argument)
{
    struct page *page = argument;
    if (!differ(page->data, page->twin))
        return;
    for (size_t i = 0; i < PAGE_WORDS; i++) {
        uint64_t word = __atomic_load_n(&page->data[i], __ATOMIC_RELAXED);
        uint64_t dirty = nonzero_bytes(word ^ page->twin[i]);
        page->twin[i] = word;
        if (dirty == UINT64_MAX) {
            __atomic_store_n(&page->memory[i], word, __ATOMIC_RELAXED);
            continue;
        }
        // All at once, so that whoever polls the word never sees half of a store.
        uint64_t old = dirty ? __atomic_load_n(&page->memory[i], __ATOMIC_RELAXED) : 0;
        while (dirty &&
               !__atomic_compare_exchange_n(&page->memory[i], &old, (word & dirty) | (old & ~dirty),
                                            true, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
            ;
    }
}

static UNCHECKED void refresh(void *argument)
{
    struct page *page = argument;
    if (!differ(page->memory, page->twin))
        return;
    for (size_t i = 0; i < PAGE_WORDS; i++) {
        uint64_t fresh = __atomic_load_n(&page->memory[i], __ATOMIC_RELAXED), dirty;
        uint64_t word = __atomic_load_n(&page->data[i], __ATOMIC_RELAXED);
        if (fresh == page->twin[i])
            continue;
        do
            dirty = nonzero_bytes(word ^ page->twin[i]);
        while (!__atomic_compare_exchange_n(&page->data[i], &word,
                                            (word & dirty) | (fresh & ~dirty), true,
                                            __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
        page->twin[i] = fresh;
    }
}

// The memory may be the program's, and unmapped by now. Whatever is mapped there next is not ours.
static bool attempt(void (*operation)(void *), struct page *page)
{
    void *fault_address;
    if (!page->is_lost && !guard_call(operation, page, &fault_address))
        page->is_lost = true;
    return !page->is_lost;
}

static int find(const struct cache *cache, const uint8_t *host)
{
    for (int i = 0; i < CACHED_PAGES; i++)
        if (cache->tags[i] == host)
            return i;
    return -1;
}

static void add_page(struct cache *cache, uint8_t *host, const void *owner)
{
    pthread_mutex_lock(&cache->lock);
    int slot = find(cache, host) < 0 ? find(cache, NULL) : -1;
    if (slot >= 0) {
        cache->pages[slot].memory = (uint64_t *)host;
        cache->pages[slot].owner = owner;
        cache->pages[slot].is_lost = cache->pages[slot].may_be_stale = false;
        if (attempt(fill, &cache->pages[slot])) {
            cache->tags[slot] = host;
            cache->used++;
        }
    }
    pthread_mutex_unlock(&cache->lock);
}

// A store of the value that a stale page already has would not count as dirty.
static void prepare_for_stores(struct cache *cache, struct page *page)
{
    pthread_mutex_lock(&cache->lock);
    attempt(refresh, page);
    page->may_be_stale = false;
    pthread_mutex_unlock(&cache->lock);
}

void l2_route(unsigned gpu, uint64_t address, enum l2_access access, struct gpu_mapping *mapping)
{
    struct cache *cache = &caches[gpu];
    uint64_t page_address = address - address % GPU_PAGE_SIZE;
    uint8_t *host = mapping->host + (page_address - mapping->base);
    if (access != L2_PEEK && cache->used < CACHED_PAGES && find(cache, host) < 0)
        add_page(cache, host, mapping->owner);

    uintptr_t low = (uintptr_t)mapping->host, high = low + mapping->size;
    for (unsigned i = 0; i < CACHED_PAGES; i++) {
        uintptr_t tag = (uintptr_t)cache->tags[i];
        if (tag == (uintptr_t)host) {
            struct page *page = &cache->pages[i];
            if (page->may_be_stale && access == L2_STORE)
                prepare_for_stores(cache, page);
            else if (page->may_be_stale)
                mapping->writable = false;
            mapping->base = page_address;
            mapping->size = GPU_PAGE_SIZE;
            mapping->host = page->is_lost ? host : (uint8_t *)page->data;
            return;
        }
        if (tag < (uintptr_t)host)
            low = MAX(low, tag + GPU_PAGE_SIZE);
        else
            high = MIN(high, tag);
    }
    mapping->base += low - (uintptr_t)mapping->host;
    mapping->size = high - low;
    mapping->host = (uint8_t *)low;
}

// Even a cache that looks empty must be locked: a wave may be half way through reading a page.
static void for_each_page(unsigned gpu, void (*operation)(void *))
{
    struct cache *cache = &caches[gpu];
    pthread_mutex_lock(&cache->lock);
    for (unsigned i = 0; i < CACHED_PAGES; i++)
        if (cache->tags[i])
            attempt(operation, &cache->pages[i]);
    pthread_mutex_unlock(&cache->lock);
}

void l2_write_back(unsigned gpu)
{
    for_each_page(gpu, write_back);
}

void l2_invalidate(unsigned gpu)
{
    for_each_page(gpu, refresh);
}

static void suspect(void *argument)
{
    ((struct page *)argument)->may_be_stale = true;
}

void l2_skip_acquire(unsigned gpu)
{
    for_each_page(gpu, suspect);
}

static void drop(struct cache *cache, unsigned slot)
{
    cache->tags[slot] = NULL;
    cache->used--;
}

void l2_drop_clean_pages(unsigned gpu)
{
    struct cache *cache = &caches[gpu];
    for (unsigned i = 0; i < CACHED_PAGES && cache->used; i++)
        if (cache->tags[i] &&
            (cache->pages[i].is_lost || !differ(cache->pages[i].data, cache->pages[i].twin)))
            drop(cache, i);
}

void l2_evict(unsigned gpu, const void *owner)
{
    struct cache *cache = &caches[gpu];
    for (unsigned i = 0; i < CACHED_PAGES; i++) {
        if (cache->tags[i] && cache->pages[i].owner == owner) {
            attempt(write_back, &cache->pages[i]);
            drop(cache, i);
        }
    }
}
